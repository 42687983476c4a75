""" "Activación": the cards that it may play now, and the creatures that an encounter brings."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.decisions import DONE, Decision, Option, Rule
from engine.dungeon.dark import encounters, mustering, obstacles, placement, powers, reserve
from engine.dungeon.dark.components import Deck
from engine.dungeon.dark.content import CARDS, ENCOUNTERS, OBSTACLES, POWERS
from engine.dungeon.effects import changes
from engine.dungeon.events import LightChanged
from engine.dungeon.figures import Figure
from engine.dungeon.human import hand, lurking, recruiting
from engine.dungeon.human.events import PowerLapsed
from engine.dungeon.human.hand import human_of
from engine.dungeon.human.state import DARK, DISCARDS, SECTION, Muster, Scheme
from engine.dungeon.pieces import Section
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.terms import Light, square_of


def ask(state: State, kind: Scheme, options: list[Option]) -> Rule[Option]:
    """Behind the curtain, and even with a single option: how many it has is a secret too."""
    return (yield Decision(state.seats, DARK, kind, (*options, *discards(state)), private=True))


def discards(state: State) -> Iterator[Option]:
    human = human_of(state)
    for card in dict.fromkeys(human.hand) if human.form == "standard" else ():
        yield Option(f"discard:{card}", card, DISCARDS, (("gain", CARDS[card].discard),))


def trim(table: DungeonTable) -> Rule[None]:
    while hand.room(table.state) < 0:
        hand.discard(table, str((yield from ask(table.state, Scheme.TRIM, [])).piece))


def option_to_play(card: str, place: str) -> Option:
    return Option(f"play:{card}:{place}", card, place)


def plays(state: State) -> Iterator[Option]:
    """On a section that has just been revealed, or else in its own turn."""
    human = human_of(state)
    revealed = state.board.section(human.revealed) if human.revealed else None
    for card in dict.fromkeys(human.hand):
        if card in POWERS and POWERS[card].cost <= state.dark.reserve:
            suited = (one for one in state.creatures if powers.suits(state, POWERS[card], one))
            yield from (option_to_play(card, one.id) for one in suited)
        elif card in ENCOUNTERS:
            for section in _scenes_for(state, card, revealed):
                if recruiting.is_possible(state, recruiting.muster_for(state, card, section)):
                    yield option_to_play(card, SECTION + section.id)
        elif revealed and card in OBSTACLES and _may_darken(state, card, revealed):
            yield option_to_play(card, SECTION + revealed.id)


def play(table: DungeonTable, option: Option) -> Rule[list[str]]:
    """Returns the creatures that it has brought."""
    state, card, place = table.state, str(option.piece), str(option.place)
    if card in POWERS:
        yield from _empower(table, card, state.figures[place])
        return []
    section = state.board.section(place.removeprefix(SECTION))
    if card in ENCOUNTERS:
        hand.play(table, card, 0)
        return (yield from muster(table, recruiting.muster_for(state, card, section)))
    hand.play(table, card, obstacles.cost_of(state.dark, card))
    state.board = state.board.with_section(replace(section, light=Light.DARK))
    table.emit(LightChanged(section.id, Light.DARK))
    return []


def muster(table: DungeonTable, wanted: Muster) -> Rule[list[str]]:
    """One by one, each paid for as it is placed. A card that has been played brings at least one."""
    state, human = table.state, human_of(table.state)
    human.muster = wanted
    while True:
        options = [*recruiting.purchases(state, human.muster), *lurking.hidings(state, human.muster)]
        if human.muster.worth or human.muster.halved:
            options = [Option(DONE), *options, *recruiting.improvements(state)]
        chosen = yield from ask(state, Scheme.MUSTER, options)
        if chosen.verb == "buy":
            recruit = placement.figure_of(str(chosen.piece))
            figures = placement.settle(state, [recruit], [square_of(str(chosen.place))])
            reserve.gain_reserve(table, -int(chosen.detail("cost") or 0), "creatures")
            mustering.bring_on(table, figures)
            table.take_revealed()  # its own creature is no news to it, so the placing can be undone
            human.muster = recruiting.enlisted(table, human.muster, figures[0])
            hand.show(table)
        elif chosen.verb == "lurk":
            human.muster = lurking.hide(table, human.muster, chosen)
        elif chosen.verb in recruiting.VERBS:
            recruiting.improve(table, chosen)
        elif chosen.verb == "discard":
            hand.discard(table, str(chosen.piece))
        else:
            placed, human.muster = list(human.muster.placed), None
            return placed


def _scenes_for(state: State, card: str, revealed: Section | None) -> list[Section]:
    design = ENCOUNTERS[card]
    if revealed:
        return [revealed] * (design.arrives == "revealed")
    reinforces = design.deck is Deck.POWER and state.in_combat
    return list(dict.fromkeys(section for section, _ in encounters.ways_in(state))) * reinforces


def _may_darken(state: State, card: str, section: Section) -> bool:
    design = OBSTACLES[card]
    fits = design.kind == "darkness" and section.kind in design.places and section.light is not Light.DARK
    return fits and obstacles.cost_of(state.dark, card) <= state.dark.reserve


def _empower(table: DungeonTable, card: str, chosen: Figure) -> Rule[None]:
    state, power = table.state, POWERS[card]
    helped = [one for one in state.creatures if powers.suits(state, power, one)]
    helped = helped if power.whom == "all" else [chosen]
    hand.play(table, card, power.cost, tuple(one.id for one in helped))
    for creature in helped:
        if human_of(state).form == "classic":
            _lapse(table, creature)
        yield from powers.empower(table, card, creature)


def _lapse(table: DungeonTable, creature: Figure) -> None:
    """ "Limitaciones de la modalidad": a creature has the good of one power at a time."""
    borne = {one.source for one in creature.status.lasting}
    for card, power in POWERS.of(table.state.packs).items():
        if f"card:{card}" in borne or (power.fortune and creature.fortune):
            creature.fortune = 0 if power.fortune else creature.fortune
            table.emit(PowerLapsed(creature.id, card))
    changes.lift(table, creature, lambda one: one.source.removeprefix("card:") in POWERS)

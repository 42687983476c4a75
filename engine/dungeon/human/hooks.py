"""The moments at which the rest of the rules call on a human Dark Player."""

from dataclasses import replace

from engine.core.decisions import DONE, Option, Rule
from engine.dungeon import turns
from engine.dungeon.adventures import missions
from engine.dungeon.dark import encounters, leader, obstacles
from engine.dungeon.dark import hooks as artificial
from engine.dungeon.dark.components import Column
from engine.dungeon.dark.content import ENCOUNTERS
from engine.dungeon.dark.hooks import gain_reserve as gain_reserve
from engine.dungeon.dark.hooks import set_up as set_up
from engine.dungeon.figures import Figure
from engine.dungeon.human import hand, laying, playing, recruiting, scheming
from engine.dungeon.human.arming import threatened as threatened
from engine.dungeon.human.hand import human_of
from engine.dungeon.human.state import SECTION, Chance, Muster, Scheme
from engine.dungeon.pieces import Fixture, Obstacle, Section
from engine.dungeon.routes import is_watched
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Occasion, Square, place_of


def obstacle(
    table: DungeonTable, hero: Figure, occasion: Occasion, square: Square, on: str | None = None
) -> Rule[Obstacle | None]:
    """The sheet's own card comes first, then one that lies in wait. Searching a room gives it no chance."""
    state, human = table.state, human_of(table.state)
    if occasion is Occasion.SEARCH or (occasion is Occasion.FURNITURE and is_watched(state, square)):
        return None
    table.reveal()  # that nothing happened tells the heroes something too
    if found := obstacles.on_sheet(table, hero, square, on):
        return found
    section = state.board.section_at(square)
    kind = occasion.value if occasion in (Occasion.DOOR, Occasion.CHEST) else section.kind
    place = on if on and occasion is not Occasion.FURNITURE else SECTION + section.id
    chance = Chance(hero.id, square, place, kind)
    if (index := laying.due(state, chance)) is not None:
        card: str | None = human.orders[index].card
        hand.lift(human, index)
    else:
        card = (yield from _consult(table, chance)) if human.vigilant and human.hand else None
    if card and card in ENCOUNTERS:
        hand.play(table, card, 0)
        newcomers = yield from playing.muster(table, recruiting.muster_for(state, card))
        human.fresh = ()
        yield from turns.meet(table, newcomers, surprise=False)
    elif card is not None:
        hand.play(table, card, obstacles.cost_of(state.dark, card), (hero.id,))
        return obstacles.piece_of(state.dark, card, square, on)
    return None


def preset_trap(table: DungeonTable, hero: Figure, square: Square) -> Obstacle | None:
    """One of the sheet's, or one that a classic Dark Player has written on it. Either has but one chance."""
    dark, human, place = table.state.dark, human_of(table.state), place_of(square)
    index = next((at for at, order in enumerate(human.orders) if order.place == place), None)
    if index is None:
        return obstacles.preset_trap(table, hero, square)
    card = human.orders[index].card
    hand.lift(human, index)
    if obstacles.cost_of(dark, card) > dark.reserve:
        return None
    hand.play(table, card, obstacles.cost_of(dark, card), (hero.id,))
    return obstacles.piece_of(dark, card, square, None)


def section_revealed(
    table: DungeonTable, hero: Figure, section: Section, broke_door: bool
) -> Rule[list[str]]:
    """Returns the creatures that are found there."""
    state, human = table.state, human_of(table.state)
    missions.show(table, section)
    chief = leader.place(table, section, hero.square, human.item)
    placed = [chief.id] if chief else []
    human.revealed, human.fresh = section.id, tuple(placed)
    placed += encounters.posted(table, section, hero.square)
    if human.hand or chief:
        placed += yield from scheming.scheme(table, Scheme.PEOPLE)
    human.revealed, human.fresh = None, ()
    if section.main:
        state.dark.garrison = tuple(placed)
    return placed


def wake(table: DungeonTable, hero: Figure, fixture: Fixture) -> Rule[list[str]]:
    """What a card of wanderers would bring, at half the cost and with no card."""
    state = table.state
    card = next(name for name, one in ENCOUNTERS.items() if one.column is Column.WANDERERS)
    most, section = (
        recruiting.most_for(card, state.dark.party_value),
        state.board.section_at(fixture.squares[0]),
    )
    wanted = Muster(card, tuple(section.glyphs()), most, halved=True)
    if not recruiting.is_possible(state, wanted):
        wanted = replace(wanted, squares=tuple(state.board.grid.spread(fixture.squares)))
    placed = (yield from playing.muster(table, wanted)) if recruiting.is_possible(state, wanted) else []
    human_of(state).fresh = ()
    return placed


def figure_fell(table: DungeonTable, figure: Figure) -> Rule[None]:
    """A Leader's corpse holds its item, even if that was never shown."""
    state, human = table.state, human_of(table.state)
    if figure.leader and human.item:
        *others, corpse = state.corpses
        state.corpses, human.item = (*others, replace(corpse, loot=(*corpse.loot, human.item))), None
    yield from artificial.figure_fell(table, figure)
    if state.heroes:
        yield from playing.trim(table)


def _consult(table: DungeonTable, chance: Chance) -> Rule[str | None]:
    state, human = table.state, human_of(table.state)
    human.chance = chance
    while True:
        cards = [card for card in dict.fromkeys(human.hand) if laying.answers(state, card, chance)]
        options = [
            Option(DONE),
            *(playing.option_to_play(card, chance.place) for card in cards),
            Option("vigil"),
        ]
        chosen = yield from playing.ask(state, Scheme.CHANCE, options)
        if chosen.verb in (DONE, "play"):
            human.chance = None
            return chosen.piece
        yield from scheming.arrange(table, chosen)

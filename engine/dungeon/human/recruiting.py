""" "Cartas de Encuentro" and "Nivel de criaturas": which creatures a card may bring, and where."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.decisions import Option
from engine.dungeon.advanced import giants
from engine.dungeon.advanced import purchases as outfitting
from engine.dungeon.dark import encounters, placement, scaling
from engine.dungeon.dark.components import TROOP, Column, Extra
from engine.dungeon.dark.content import CREATURES, ENCOUNTERS, FACTIONS
from engine.dungeon.dark.state import Loot
from engine.dungeon.figures import Figure
from engine.dungeon.human.events import Improved
from engine.dungeon.human.hand import human_of
from engine.dungeon.human.state import Muster
from engine.dungeon.items import gear
from engine.dungeon.options import Options
from engine.dungeon.pieces import Section
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.terms import Square, place_of

VERBS = ("improve", "outfit")
USUAL_PARTY = 20
"""The value of the party for which a card's limit is as printed. It grows in step with a greater one."""


def most_for(card: str, party_value: int) -> int:
    """What the creatures of a card may be worth together. With 0, it brings one of any worth."""
    return ENCOUNTERS[card].most * max(USUAL_PARTY, party_value) // USUAL_PARTY


def bestiary(faction: str, options: Options) -> tuple[str, ...]:
    return (*FACTIONS[faction].creatures, *giants.wild(options))


def muster_for(state: State, card: str, section: Section | None = None) -> Muster:
    """With no `section`, wherever the card allows."""
    squares: list[Square]
    if ENCOUNTERS[card].arrives == "thief":
        squares = placement.for_thief(state, dict.fromkeys((hero.id for hero in state.heroes), 0))
    else:
        sections = [section] if section else [one for one, _ in encounters.ways_in(state)]
        squares = [square for one in sections for square in one.glyphs()]
    admitting = {one.id for one in state.board.sections if encounters.admits(state, one)}
    usable = (square for square in dict.fromkeys(squares) if state.board.section_at(square).id in admitting)
    return Muster(card, tuple(usable), most_for(card, state.dark.party_value))


def keeps_back(kind: str) -> bool:
    """It has a long weapon, or a ranged one that is not thrown."""
    weapons = [weapon for item in CREATURES[kind].hands if (weapon := gear.weapon_of(item))]
    return any(weapon.long or (weapon.shoots and not weapon.thrown) for weapon in weapons)


def charge(muster: Muster, worth: int) -> int:
    """What so much more takes from the Reserve."""
    if not muster.halved:
        return worth
    return max(1, (muster.worth + worth) // 2) - (max(1, muster.worth // 2) if muster.worth else 0)


def objection(state: State, muster: Muster, kind: str) -> str | None:
    """Why one more of this kind cannot be bought, as a refusal's key."""
    dark, human, card = state.dark, human_of(state), ENCOUNTERS[muster.card]
    creature, special = CREATURES[kind], card.column is Column.SPECIAL
    price = scaling.price_for(dark, creature)
    if card.arrives == "thief" and kind != FACTIONS[dark.faction].thief:
        return "not-for-this-card"
    if special and creature.level == TROOP:
        return "not-for-this-card"
    if muster.worth + price > muster.most if muster.most else muster.worth:
        return "card-is-full"
    if 2 * price > dark.budget:
        return "half-the-budget"
    if charge(muster, price) > dark.reserve:
        return "no-reserve"
    if creature.level != TROOP and not special and human.troops <= human.others + 1:
        return "too-few-troops"
    behind = sum(keeps_back(state.figures[name].kind) for name in muster.placed) + keeps_back(kind)
    return "too-many-shooters" if muster.most and 2 * behind > len(muster.placed) + 1 else None


def purchases(state: State, muster: Muster) -> Iterator[Option]:
    for kind in bestiary(state.dark.faction, state.options):
        if objection(state, muster, kind) is None:
            cost = (("cost", charge(muster, scaling.price_for(state.dark, CREATURES[kind]))),)
            for square in placement.open_squares(state, placement.figure_of(kind), muster.squares):
                yield Option(f"buy:{kind}:{place_of(square)}", kind, place_of(square), cost)


def is_possible(state: State, muster: Muster) -> bool:
    return next(purchases(state, muster), None) is not None


def enlisted(table: DungeonTable, muster: Muster, figure: Figure) -> Muster:
    """It has been paid for and placed. The rest of the card's creatures go to the same section."""
    state, human = table.state, human_of(table.state)
    human.troops += figure.level == TROOP
    human.others += figure.level != TROOP
    human.fresh += (figure.id,)
    if steals := ENCOUNTERS[muster.card].steals:
        state.dark.loot += (Loot(figure.id, steals),)
    section = state.board.section_at(figure.square)
    if not muster.worth and not muster.halved:
        state.dark.encounters += (section.id,)
    return replace(
        muster,
        squares=tuple(one for one in muster.squares if state.board.section_at(one).id == section.id),
        placed=(*muster.placed, figure.id),
        worth=muster.worth + scaling.price_for(state.dark, CREATURES[figure.kind]),
    )


def improvements(state: State) -> Iterator[Option]:
    """The options on the profiles of those just placed. Only the Leader's are free of the limits.

    Under the advanced rules, gear and steeds are bought for the last to be placed, or for the Leader.
    """
    dark, human = state.dark, human_of(state)
    for figure in [state.figures[name] for name in human.fresh if name in state.figures]:
        muster = human.muster if human.muster and figure.id in human.muster.placed else None
        for extra in CREATURES[figure.kind].extras if figure.leader or muster else ():
            within = muster is None or _is_within(state, muster, figure, extra)
            if within and extra.skill not in figure.skills and extra.cost <= dark.reserve:
                details = ("skill", extra.skill), ("cost", extra.cost)
                yield Option(f"improve:{figure.id}:{extra.skill}", figure.id, None, details)
        if figure.id == human.fresh[-1] or (figure.leader and human.muster is None):
            for design, cost in outfitting.offers(state, figure):
                yield Option(
                    f"outfit:{figure.id}:{design}", figure.id, None, (("design", design), ("cost", cost))
                )


def improve(table: DungeonTable, option: Option) -> None:
    state, human = table.state, human_of(table.state)
    if option.verb == "outfit":
        outfitting.buy(table, state.figures[str(option.piece)], str(option.detail("design")))
        return
    figure, skill, cost = state.figures[str(option.piece)], str(option.detail("skill")), option.detail("cost")
    assert isinstance(cost, int)
    figure.skills += (skill,)
    figure.value += cost
    state.dark.reserve -= cost
    if human.muster and figure.id in human.muster.placed:
        human.muster = replace(human.muster, worth=human.muster.worth + cost)
    table.emit(Improved(figure.id, skill, cost, state.dark.reserve))


def _is_within(state: State, muster: Muster, figure: Figure, extra: Extra) -> bool:
    creature = CREATURES[figure.kind]
    worth = figure.value - creature.value + scaling.price_for(state.dark, creature) + extra.cost
    return 2 * worth <= state.dark.budget and (not muster.most or muster.worth + extra.cost <= muster.most)

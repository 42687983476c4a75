""" "Activación de cartas de Encuentro"."""

from collections.abc import Sequence

from engine.dungeon.dark import generation, mustering, patterns, placement, reserve, scaling
from engine.dungeon.dark.components import Column, Deck
from engine.dungeon.dark.content import CREATURES, ENCOUNTERS, FACTIONS
from engine.dungeon.dark.events import Again, CreaturesGenerated, CreaturesLeftOut
from engine.dungeon.dark.state import Loot
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.figures import Figure
from engine.dungeon.items.content import FIXTURES
from engine.dungeon.pieces import Fixture, Section
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.terms import DoorState, Square

MOST_IN_A_SECTION = 2


def people(table: DungeonTable, hero: Figure, section: Section, *, broke_door: bool) -> list[str]:
    """The creatures, other than the Leader, of a section that has just been revealed."""
    state, dark = table.state, table.state.dark
    placed = posted(table, section, hero.square)
    if section.main:
        placed += _escort(table, section, hero.square)
    if not admits(state, section):
        return placed
    if section.large and not section.main and (card := reserve.draw(table, Deck.ENCOUNTER, "large_room")):
        placed += _play(table, card, section, hero.square)
    quiet = dark.empty_sections >= scaling.patience(dark.party_value)
    again: Again | None = "broken_door" if broke_door else "quiet" if quiet else None
    if state.round > 1 and reserve.calls_for(table, Deck.ENCOUNTER, "section", again):
        card = reserve.draw(table, Deck.ENCOUNTER, "die")
        assert card is not None
        placed += _play(table, card, section, hero.square)
    return placed


def play_unbidden(table: DungeonTable, card: str) -> list[str]:
    """A Thief, an Ambush or Reinforcements, which come from the other two decks."""
    if ENCOUNTERS[card].arrives == "thief":
        return _thief(table, card)
    if ways := ways_in(table.state):
        placed = _play(table, card, *table.dice.pick(ways))
        for name in placed:
            table.state.figures[name].status.called_in = True
        return placed
    reserve.discard(table, card, "no_room")
    return []


def wake(table: DungeonTable, fixture: Fixture) -> list[str]:
    """Wanderers at half their cost, as near to what woke them as they may stand."""
    state, dark = table.state, table.state.dark
    kinds = _generate(table, Column.WANDERERS, large=False, halved=True)
    squares = list(state.board.grid.spread(fixture.squares))
    figures = mustering.line_up(table, placement.in_order(kinds, corridor=False), squares)
    if figures:
        cost = generation.cost_of([one.kind for one in figures], dark.party_value, halved=True)
        reserve.gain_reserve(table, -cost, "creatures")
    return mustering.bring_on(table, figures)


def _play(table: DungeonTable, card: str, section: Section, viewer: Square) -> list[str]:
    state, design = table.state, ENCOUNTERS[card]
    revealed = design.arrives == "revealed"
    column = design.column if revealed or len(state.party) > 1 else Column.WANDERERS
    kinds = _generate(table, column, large=revealed and section.large)
    return _pay_for(table, card, _arrange(table, kinds, section, viewer), too_dear=not kinds)


def _thief(table: DungeonTable, card: str) -> list[str]:
    state, dark = table.state, table.state.dark
    kinds = [FACTIONS[dark.faction].thief]
    if not generation.affordable(dark, kinds):
        return _pay_for(table, card, [], too_dear=True)
    perception = {one.id: asking.attribute(state, one, Attribute.PERCEPTION) for one in state.heroes}
    squares = [
        square
        for square in placement.for_thief(state, perception)
        if admits(state, state.board.section_at(square))
    ]
    placed = _pay_for(table, card, mustering.line_up(table, kinds, squares), too_dear=False)
    dark.loot += tuple(Loot(thief, ENCOUNTERS[card].steals) for thief in placed)
    return placed


def _pay_for(table: DungeonTable, card: str, figures: list[Figure], *, too_dear: bool) -> list[str]:
    dark = table.state.dark
    if not figures:
        reserve.discard(table, card, "too_dear" if too_dear else "no_room")
        return []
    reserve.play(table, card, generation.cost_of([one.kind for one in figures], dark.party_value))
    dark.encounters += (table.state.board.section_at(figures[0].square).id,)
    return mustering.bring_on(table, figures)


def _escort(table: DungeonTable, section: Section, viewer: Square) -> list[str]:
    """The main room always holds what an Enemies card would bring, or wanderers for a lone hero."""
    column = Column.ENEMIES if len(table.state.party) > 1 else Column.WANDERERS
    figures = _arrange(table, _generate(table, column, large=section.large, main=True), section, viewer)
    if figures:
        cost = generation.cost_of([one.kind for one in figures], table.state.dark.party_value)
        reserve.gain_reserve(table, -cost, "creatures")
    return mustering.bring_on(table, figures)


def posted(table: DungeonTable, section: Section, viewer: Square) -> list[str]:
    dark, squares, placed = table.state.dark, section.glyphs(), []
    here = [post for post in dark.posts if post.square in squares and not post.leader]
    dark.posts = tuple(post for post in dark.posts if post not in here)
    for post in here:
        cost = 0 if dark.prepaid or post.free else scaling.price_for(dark, CREATURES[post.kind])
        if cost and cost > dark.reserve:
            table.emit(CreaturesLeftOut((post.kind,), "too_dear"))
            continue
        figures = mustering.line_up(
            table, [post.kind], [post.square, *patterns.from_the_back(squares, viewer)]
        )
        if figures and cost:
            reserve.gain_reserve(table, -cost, "posted")
        placed += mustering.bring_on(table, figures)
    return placed


def _generate(
    table: DungeonTable, column: Column, *, large: bool, main: bool = False, halved: bool = False
) -> tuple[str, ...]:
    dark = table.state.dark
    die, modifier = table.dice.die(), scaling.generation_modifier(dark.party_value, large=large)
    kinds, lowered = generation.generate(dark, FACTIONS[dark.faction], column, die + modifier, halved=halved)
    table.emit(CreaturesGenerated(column, die, modifier, lowered, kinds, main))
    return kinds


def _arrange(table: DungeonTable, kinds: Sequence[str], section: Section, viewer: Square) -> list[Figure]:
    ordered = placement.in_order(kinds, corridor=section.kind == "corridor")
    return mustering.line_up(table, ordered, placement.pattern(section, viewer, len(kinds)), section)


def admits(state: State, section: Section) -> bool:
    """Not where the heroes began, nor where an element forbids it, nor a third time."""
    squares = section.glyphs()
    if any(FIXTURES[one.kind].quiet and one.squares[0] in squares for one in state.board.fixtures):
        return False
    at_start = any(square in squares for square in state.plan.entrance)
    return not at_start and state.dark.encounters.count(section.id) < MOST_IN_A_SECTION


def ways_in(state: State) -> list[tuple[Section, Square]]:
    """Each explored section that adjoins the heroes', with the square from which they would look into it."""
    sections = state.board.grid.sections
    held = {sections[hero.square].id for hero in state.heroes}
    return [
        (sections[far], near)
        for door in state.board.doors
        if door.state is not DoorState.UNEXPLORED
        for near, far in (door.edges[0], door.edges[0][::-1])
        if sections[near].id in held and sections[far].id not in held and admits(state, sections[far])
    ]

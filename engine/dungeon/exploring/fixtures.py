"""Furniture and special elements ("Acciones" 12, 17, 19 and 20)."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.decisions import Option, Rule
from engine.dungeon import fortune, rolls, turns
from engine.dungeon.effects import asking
from engine.dungeon.effects.deeds import do
from engine.dungeon.effects.status import Term
from engine.dungeon.effects.terms import Attribute, Question, Trait, When
from engine.dungeon.events import FixtureChanged, FortuneGained
from engine.dungeon.exploring import traps
from engine.dungeon.exploring.attempts import pay_for_fumble, within_reach
from engine.dungeon.exploring.revealing import find_door, hidden_doors
from engine.dungeon.figures import Figure
from engine.dungeon.items import finding
from engine.dungeon.items.components import Furnishing, Outcome
from engine.dungeon.items.content import FIXTURES
from engine.dungeon.opponent import dark_player
from engine.dungeon.pieces import Fixture
from engine.dungeon.scene import Scene
from engine.dungeon.spending import has_action, use_action
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import DIRECTIONS, Ground, Occasion, Square, place_of, square_of

THREATENED = "threatened"
"""In `Fixture.served`, for the party's one threat."""


def options(scene: Scene, hero: Figure, calm: bool) -> Iterator[Option]:
    if not has_action(hero):
        return
    for fixture in scene.board.fixtures:
        kind, name = FIXTURES[fixture.kind], fixture.id
        if kind.group == "chest" or not within_reach(scene, hero, fixture.squares):
            continue
        if calm and kind.trigger == "examine" and has_something_for(fixture, hero):
            yield Option(f"examine:{name}", hero.id, name)
        if kind.trigger == "talk" and not fixture.used:
            for verb, mark in (("persuade", hero.id), ("threaten", THREATENED)):
                if mark not in fixture.served:
                    bonus = sum(term.by for term in _sway(scene, hero, fixture, verb))
                    yield Option(f"{verb}:{name}", hero.id, name, (("bonus", bonus), ("against", kind.wits)))
        if kind.movable and kind.height <= hero.size:
            for to in _shifts(scene, fixture):
                yield Option(f"shift:{name}:{place_of(to)}", name, place_of(to))


def has_something_for(fixture: Fixture, hero: Figure) -> bool:
    """It has not been searched, or what it gave is there for each hero."""
    if fixture.outcome is None:
        return not fixture.used and hero.id not in fixture.served
    return FIXTURES[fixture.kind].outcomes[fixture.outcome].shared and hero.id not in fixture.served


def perform(table: DungeonTable, hero: Figure, option: Option) -> Rule[None]:
    fixture = table.state.board.fixture(option.id.split(":")[1])
    assert fixture is not None
    use_action(hero)
    if option.verb == "examine":
        yield from _examine(table, hero, fixture)
    elif option.verb == "shift":
        yield from _shift(table, hero, fixture, square_of(str(option.place)))
    else:
        yield from _talk(table, hero, fixture, option.verb)


def enter_section(table: DungeonTable, hero: Figure) -> Rule[None]:
    """Some elements act on each hero who first comes into their section."""
    state = table.state
    section = state.board.section_at(hero.square)
    state.main_entered |= section.main
    for fixture in state.board.fixtures:
        waits = FIXTURES[fixture.kind].trigger == "enter" and hero.id not in fixture.served
        if waits and hero.here and state.board.section_at(fixture.squares[0]) is section:
            state.march = None
            yield from _examine(table, hero, replace(fixture, outcome=None))


def _examine(table: DungeonTable, hero: Figure, fixture: Fixture) -> Rule[None]:
    """Fortune cannot change this roll."""
    kind, row = FIXTURES[fixture.kind], fixture.outcome
    if row is None:
        row = _roll_row(table, hero, kind)
        barren = not (kind.outcomes[row].items or kind.outcomes[row].draws)
        if barren and kind.expert and asking.has(table.state, hero, kind.expert):
            row = _roll_row(table, hero, kind)
    fixture = replace(fixture, used=True, outcome=row, served=(*fixture.served, hero.id))
    _change(table, hero, fixture, "examined")
    yield from _befall(table, hero, fixture, kind.outcomes[row])


def _roll_row(table: DungeonTable, hero: Figure, kind: Furnishing) -> int:
    terms = asking.terms(table.state, hero, kind.attribute) if kind.attribute else ()
    terms += asking.terms(table.state, hero, Question.EXAMINING, frozenset(kind.kinds))
    roll = rolls.plain(table, hero.id, "examine", kind.dice, terms)
    if kind.trigger == "examine":
        pay_for_fumble(table, roll)
    return 0 if roll.fumble else next(at for at, one in enumerate(kind.outcomes) if roll.total <= one.up_to)


def _befall(table: DungeonTable, hero: Figure, fixture: Fixture, outcome: Outcome) -> Rule[None]:
    state, dark = table.state, dark_player(table)
    if outcome.fortune:
        hero.fortune += outcome.fortune
        table.emit(FortuneGained(hero.id, hero.fortune))
    if outcome.shows_doors:
        for door in hidden_doors(state):
            find_door(table, hero, door)
    if outcome.identifies:
        finding.identify_all(table)
    yield from finding.find(table, hero, outcome)
    if outcome.deeds:
        yield from do(table, outcome.deeds, None, hero, f"fixture:{fixture.kind}")
    if outcome.trap and (
        trap := (yield from dark.obstacle(table, hero, Occasion.FURNITURE, hero.square, fixture.id))
    ):
        yield from traps.meet_nearby(table, hero, trap)
    if outcome.wakes:
        yield from turns.meet(table, (yield from dark.wake(table, hero, fixture)), surprise=False)


def _sway(scene: Scene, hero: Figure, fixture: Fixture, verb: str) -> tuple[Term, ...]:
    kind = FIXTURES[fixture.kind]
    if verb == "threaten":
        to, extra = Attribute.STRENGTH, {"fearsome": int(asking.has(scene, hero, Trait.FEARSOME))}
    else:
        to = Attribute.INTELLIGENCE
        earlier = sum(name != THREATENED for name in fixture.served)
        extra = {"alignment": -kind.evil, "kinship": int(kind.race == hero.race), "asked_before": -earlier}
    own = asking.terms(scene, hero, to, frozenset({When.PERSUADING}))
    return (*own, *(Term(f"rule:{name}", by) for name, by in extra.items() if by))


def _talk(table: DungeonTable, hero: Figure, fixture: Fixture, verb: str) -> Rule[None]:
    """An opposed roll that a tie loses. After a fumble it will hear nobody."""
    kind = FIXTURES[fixture.kind]
    pair = [
        rolls.plain(table, hero.id, verb, terms=_sway(table.state, hero, fixture, verb)),
        rolls.plain(table, fixture.id, "resist", terms=[Term("rule:wits", kind.wits)]),
    ]
    if pair[0].rank <= pair[1].rank:
        pair = yield from fortune.offer(table, hero, pair, bad=True)
    won = pair[0].rank > pair[1].rank
    row = len(kind.outcomes) - 1 if won else 0
    served = (*fixture.served, hero.id if verb == "persuade" else THREATENED)
    fixture = replace(fixture, used=won or pair[0].fumble, outcome=row, served=served)
    _change(table, hero, fixture, "persuaded" if won else "refused")
    yield from _befall(table, hero, fixture, kind.outcomes[row])


def _shifts(scene: Scene, fixture: Fixture) -> Iterator[Square]:
    """Where its first square could go."""
    board = scene.board
    grid, (x, y) = board.grid, fixture.squares[0]
    taken = {square for other in board.fixtures if other.id != fixture.id for square in other.squares}
    taken |= {*board.exits, *(square for hero in scene.party for square in hero.squares)}
    for east, south in DIRECTIONS:
        if all(
            (to := (square[0] + east, square[1] + south)) in grid.steps(square)
            and grid.sections[to] is grid.sections[square]
            and grid.ground[to] is Ground.FLOOR
            and grid.floors[to] == grid.floors[square]
            and not (to in taken or scene.figure_at(to) or scene.figure_at(square) or board.trap_at(to))
            for square in fixture.squares
        ):
            yield x + east, y + south


def _shift(table: DungeonTable, hero: Figure, fixture: Fixture, to: Square) -> Rule[None]:
    heavy = FIXTURES[fixture.kind].height == hero.size
    if heavy and not (yield from rolls.test(table, hero, Attribute.STRENGTH, "shift")).passed:
        return
    east, south = to[0] - fixture.squares[0][0], to[1] - fixture.squares[0][1]
    squares = tuple((x + east, y + south) for x, y in fixture.squares)
    _change(table, hero, replace(fixture, squares=squares, moved=True), "moved")


def _change(table: DungeonTable, hero: Figure, fixture: Fixture, how: str) -> None:
    table.state.board = table.state.board.with_fixture(fixture)
    table.emit(FixtureChanged(hero.id, fixture, how))

"""What is impossible about a state or a journal. Saves are checked with these, and so is random play."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields

from engine.core.events import Event
from engine.dungeon.advanced import bonds
from engine.dungeon.advanced.faults import advanced_event_faults, advanced_faults
from engine.dungeon.campaign.events import BoardCleared
from engine.dungeon.campaign.faults import campaign_event_faults, campaign_faults
from engine.dungeon.careers.events import SheetChanged
from engine.dungeon.careers.faults import career_faults
from engine.dungeon.careers.sheet import is_hero
from engine.dungeon.combat.content import SKILLS, SPELLS
from engine.dungeon.companions.content import COMPANIONS, FORMS
from engine.dungeon.dark.content import CREATURES
from engine.dungeon.dark.faults import dark_event_faults, dark_faults
from engine.dungeon.events import Appeared, FixtureChanged, Found, GearChanged, SectionRevealed
from engine.dungeon.figures import Figure
from engine.dungeon.grid import GLYPHS
from engine.dungeon.human.faults import human_event_faults, human_faults, unsettled
from engine.dungeon.items import gear
from engine.dungeon.items.content import FIXTURES, TREASURES
from engine.dungeon.pieces import Door, Fixture, Section
from engine.dungeon.skills.events import CompanionJoined, Transformed
from engine.dungeon.state import State
from engine.dungeon.steps import SET_UP, STEPS
from engine.dungeon.terms import DIRECTIONS, HUGE, LARGE, MOST_HEROES, SMALL, Ground, Side, design_of, span
from engine.dungeon.towns import checks as towns
from engine.dungeon.turns import END_TURN, TURN
from engine.dungeon.turns import HEROES as HEROES_STEP

_SIDES = [(side.value,) for side in Side]
_ARGUMENTS: dict[str, Sequence[tuple[str, ...]]] = {
    SET_UP: [()],
    HEROES_STEP: [()],
    TURN: _SIDES,
    END_TURN: _SIDES,
}
_NAMING = ("who", "hero", "figure", "creature", "enemy", "thief", "instead")
"""The fields by which events name figures."""


def faults_in(state: State) -> list[str]:
    """Later checks lean on the earlier ones."""
    return list(_unknowns(state)) or list(_layout(state)) or [*_figures(state), *_belongings(state)]


def checkpoint_faults(state: State) -> list[str]:
    """Between steps, nothing is half done."""
    found = [f"no step is called {step.name}" for step in state.agenda if step.name not in STEPS]
    found += [
        f"the step {step.name} has the wrong arguments"
        for step in state.agenda
        if step.args not in _ARGUMENTS.get(step.name, [step.args])
    ]
    lingers = state.agenda and state.options.mode != "adventure"
    if bool(state.agenda) == (state.ending is not None) and not lingers:
        found.append("an adventure either goes on or has ended")
    if state.delving and state.agenda and (state.agenda[-1].name == SET_UP) == bool(state.board.sections):
        found.append("the dungeon is laid out once")
    return found + unsettled(state) + ["a roll lies unsettled"] * bool(state.rolls)


def journal_faults(state: State, events: Iterable[Event]) -> list[str]:
    return [fault for event in events for fault in _event_faults(event)]


def _unknowns(state: State) -> Iterator[str]:
    for name, figure in state.figures.items():
        yield from _sheet_faults(figure)
        seats = range(state.seats) if figure.is_hero else [state.seats if state.dark.human else None]
        if name != figure.id or figure.seat not in seats:
            yield f"{name} has the wrong name or seat"
        if figure.owner not in (None, *(hero.id for hero in (*state.party, *state.absent))):
            yield f"{name} follows nobody"
    for pieces in (state.plan, state.board):
        yield from _piece_faults(pieces.sections, pieces.doors, pieces.fixtures)
    yield from _item_faults(lying.item for lying in state.board.dropped)
    yield from _item_faults(
        item for corpse in state.corpses for item in (*corpse.loot, corpse.weapon) if item
    )
    yield from dark_faults(state)
    yield from advanced_faults(state)
    yield from human_faults(state)
    yield from career_faults(state)
    yield from campaign_faults(state)
    yield from towns.faults(state)
    for figure in (*state.absent, *state.aside, *state.apart):
        yield from _sheet_faults(figure)
    heroes = len(state.party) + sum(one.owner is None for one in (*state.aside, *state.apart))
    if not 1 <= state.seats <= heroes + len(state.absent) or heroes > MOST_HEROES:
        yield "the party does not fit its seats"
    if state.active not in (None, *state.figures):
        yield "the active figure does not exist"
    if min(state.round, state.achievements, state.dark_achievements, state.noise, state.serial) < 0:
        yield "a count is below nothing"


def _sheet_faults(figure: Figure) -> Iterator[str]:
    known = figure.kind in COMPANIONS if figure.owner else is_hero(figure.kind)
    if not (known if figure.is_hero else figure.kind in CREATURES and not figure.owner):
        yield f"there is no {figure.kind}"
    if guise := figure.status.guise:
        yield from _item_faults(guise.hands + guise.body + guise.pack)
        if guise.form not in FORMS or not (
            set(guise.skills) <= SKILLS.keys() and all(name in SPELLS for name in guise.spells)
        ):
            yield f"{figure.id} has no such shape"
    yield from (f"there is no skill {name}" for name in figure.skills if name not in SKILLS)
    yield from (f"there is no spell {name}" for name in figure.spells if name not in SPELLS)
    yield from _item_faults(figure.items)
    if min(figure.coins, figure.fortune, figure.wounds, figure.mana, figure.act.spent) < 0:
        yield f"{figure.id} has less than nothing"
    if figure.facing not in range(len(DIRECTIONS)) or not SMALL <= figure.size <= HUGE:
        yield f"{figure.id} has no such facing or size"


def _item_faults(items: Iterable[str]) -> Iterator[str]:
    return (f"there is no item {item}" for item in items if not gear.exists(item))


def _piece_faults(
    sections: Iterable[Section], doors: Iterable[Door], fixtures: Iterable[Fixture]
) -> Iterator[str]:
    for section in sections:
        if not "".join(section.rows).strip() or "".join(section.rows).strip(GLYPHS):
            yield f"the section {section.id} has unknown ground"
    for door in doors:
        if not door.edges or any(abs(a[0] - b[0]) + abs(a[1] - b[1]) != 1 for a, b in door.edges):
            yield f"the door {door.id} lies on no edge"
    for fixture in fixtures:
        kind = FIXTURES.get(fixture.kind)
        if kind is None or not fixture.squares or fixture.outcome not in (None, *range(len(kind.outcomes))):
            yield f"there is no such {fixture.kind}"


def _layout(state: State) -> Iterator[str]:
    board, ground = state.board, state.board.grid.ground
    planned = {one.id: (one.at, one.rows) for one in state.plan.sections}
    if any(planned.get(one.id) != (one.at, one.rows) for one in board.sections):
        yield "a section is not in the plan"
    squares = [square for one in board.fixtures for square in one.squares]
    squares += [square for one in board.obstacles for square in one.squares]
    squares += [
        *board.exits,
        *(one.square for one in board.dropped),
        *(square for square, _ in board.altered),
    ]
    if board.sections:
        squares += [square for figure in state.figures.values() for square in figure.squares]
    if not board.grid.sections.keys() >= set(squares):
        yield "something lies off the board"
    for door in board.doors:
        if sum(square in ground for square in door.squares) < len(door.edges) * (1 + door.is_open):
            yield f"the door {door.id} opens on nothing"


def _figures(state: State) -> Iterator[str]:
    if not state.board.sections:
        return
    grid, standing = state.board.grid, state.standing()
    filled = Counter(square for one in standing if not bonds.is_perched(state, one) for square in one.squares)
    yield from (f"two figures stand on {square}" for square, count in filled.items() if count > 1)
    for figure in standing:
        if grid.impassable(figure.square) or (grid.ground[figure.square] is Ground.CHASM and not state.rolls):
            yield f"{figure.id} stands on nothing"
        if len(figure.bulk) not in (0, 3 * (figure.size >= LARGE)) or any(
            span(figure.square, one) != 1 for one in figure.bulk
        ):
            yield f"{figure.id} is in pieces"
    for figure in state.figures.values():
        carried = state.figures.get(figure.carrying or "")
        if figure.carrying and (carried is None or carried.presence != "carried"):
            yield f"{figure.id} carries nobody"
        if not figure.is_hero and not figure.here:
            yield f"{figure.id} should have been removed"


def _belongings(state: State) -> Iterator[str]:
    owned = Counter(item for hero in state.party if not hero.status.guise for item in hero.items)
    owned.update(lying.item for lying in state.board.dropped if design_of(lying.item) != lying.item)
    yield from (f"{item} is in two places" for item, count in owned.items() if count > 1)
    for hero in state.party:
        kinds = [kind for item in hero.hands + hero.body if (kind := gear.magic_type(item))]
        if gear.free_hands(hero) < 0 or len(set(kinds)) < len(kinds):
            yield f"{hero.id} has too much equipped"
        if not set(hero.lit) <= set(hero.hands + hero.body):
            yield f"{hero.id} has a light that it does not hold"


def _event_faults(event: Event) -> Iterator[str]:
    if isinstance(event, Appeared | CompanionJoined | Transformed):
        yield from _sheet_faults(event.figure)
    elif isinstance(event, SheetChanged):
        yield from _sheet_faults(event.body)
    elif isinstance(event, BoardCleared):
        yield from (fault for figure in event.party for fault in _sheet_faults(figure))
    elif isinstance(event, SectionRevealed):
        yield from _piece_faults((event.section,), event.doors, event.fixtures)
    elif isinstance(event, FixtureChanged):
        yield from _piece_faults((), (), (event.fixture,))
    elif isinstance(event, GearChanged):
        yield from _item_faults((*event.hands, *event.body, *event.pack, *filter(None, [event.item])))
    elif isinstance(event, Found):
        yield from _item_faults(event.items)
        if event.treasure not in (None, *TREASURES):
            yield f"there is no treasure {event.treasure}"
    yield from dark_event_faults(event)
    yield from advanced_event_faults(event)
    yield from campaign_event_faults(event)
    yield from human_event_faults(event)
    yield from towns.event_faults(event)
    for one in fields(event):
        name = getattr(event, one.name)
        names_figure = one.name in _NAMING and isinstance(name, str) and name
        if (
            names_figure
            and not is_hero(name)
            and not any(design_of(name) in one for one in (CREATURES, COMPANIONS))
        ):
            yield f"there is no {name}"

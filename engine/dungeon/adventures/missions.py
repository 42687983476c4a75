"""What the heroes came to do. Its one option is  attend:X,Y  HERO -> square, at or beside an objective."""

from dataclasses import replace

from engine.core.decisions import Option, Rule
from engine.dungeon import ending, rolls, routes, spending
from engine.dungeon.adventures.events import QuestChanged, TimeRanOut
from engine.dungeon.adventures.state import Objective, Quest
from engine.dungeon.combat import zones
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Attribute, When
from engine.dungeon.figures import Figure
from engine.dungeon.pieces import Section
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.terms import USUAL_TARGET, Ending, Square, place_of, span, square_of
from engine.dungeon.views import View

VERB = "attend"


def options(scene: State | View, hero: Figure) -> list[Option]:
    quest, grid = scene.quest, scene.board.grid
    near = [
        one.square
        for one in quest.objectives
        if not one.done and (one.square == hero.square or grid.touching(hero.square, one.square))
    ]
    if not near or not spending.has_action(hero) or zones.beside(scene, hero):
        return []
    details: tuple[tuple[str, int], ...] = ()
    if quest.test is not None:
        bonus = asking.attribute(scene, hero, quest.test, _circumstances(quest) | {When.TEST})
        details = ("bonus", bonus), ("needs", USUAL_TARGET)
    return [Option(f"{VERB}:{place_of(square)}", hero.id, place_of(square), details) for square in near]


def perform(table: DungeonTable, hero: Figure, option: Option) -> Rule[None]:
    """A failed test may be tried again with another action."""
    quest, square = table.state.quest, square_of(option.id.partition(":")[2])
    spending.use_action(hero)
    if quest.test is not None:
        roll = yield from rolls.test(table, hero, quest.test, "objective", now=_circumstances(quest))
        if not roll.passed:
            return
    objectives = tuple(Objective(square, True) if one.square == square else one for one in quest.objectives)
    bearer = hero.id if quest.kind == "retrieve" else None
    change(table, replace(quest, objectives=objectives, bearer=bearer), "attended", hero.id, square)


def goals(scene: State | View) -> tuple[Square, ...]:
    """The known squares to head for. With none, the heroes must explore."""
    quest = scene.quest
    if scene.accomplished or quest.bearer is not None:
        return scene.board.exits
    if quest.kind == "escape":
        return tuple(square for square in scene.board.exits if square not in quest.entrance)
    if quest.kind == "slay":
        return tuple(one.square for one in scene.creatures if one.leader)
    return tuple(one.square for one in quest.objectives if not one.done)


def check(table: DungeonTable) -> None:
    state = table.state
    if state.accomplished or state.ending is not None:
        return
    if state.quest.bearer is not None and state.figures[state.quest.bearer].presence in ("fallen", "carried"):
        _drop(table, state.figures[state.quest.bearer])
    limit = state.quest.turn_limit
    if _is_complete(state):
        ending.accomplish(table)
    elif limit is not None and state.round > limit:
        table.emit(TimeRanOut(limit))
        ending.finish(table, Ending.FAILED)


def show(table: DungeonTable, section: Section) -> None:
    """The objectives of a section that has just been revealed."""
    dark = table.state.dark
    for square in [one for one in dark.objectives if one in section.glyphs()]:
        dark.objectives = tuple(one for one in dark.objectives if one != square)
        quest = table.state.quest
        change(table, replace(quest, objectives=(*quest.objectives, Objective(square))), "seen", None, square)


def change(
    table: DungeonTable, quest: Quest, how: str, who: str | None = None, square: Square | None = None
) -> None:
    table.state.quest = quest
    table.emit(QuestChanged(quest, how, who, square))


def _circumstances(quest: Quest) -> frozenset[When]:
    """A cage has a lock, so what helps with locks helps with it."""
    return frozenset({When.LOCK} if quest.test is Attribute.DEXTERITY else ())


def _is_complete(state: State) -> bool:
    quest = state.quest
    if quest.kind == "slay":
        return quest.leader_met and not any(one.leader for one in state.creatures)
    if quest.kind == "retrieve":
        return quest.bearer is not None and state.figures[quest.bearer].presence == "left"
    if quest.kind == "escape":
        through = [
            not set(one.squares).isdisjoint(state.plan.exits) for one in state.party if one.presence == "left"
        ]
        return not state.adventurers and bool(through) and all(through)
    return 0 < quest.needed == quest.done


def _drop(table: DungeonTable, bearer: Figure) -> None:
    """Where its bearer fell, or on the nearest firm ground."""
    state = table.state
    firm = (
        square
        for square in state.board.grid.ground
        if routes.can_stand(state, bearer, square) and not routes.is_drop(state, bearer, square)
    )
    square = min(
        firm, key=lambda one: (state.board.grid.distance(bearer.square, one), span(bearer.square, one))
    )
    quest = replace(state.quest, objectives=(Objective(square),), bearer=None)
    change(table, quest, "dropped", bearer.id, square)

"""The end of an adventure ("Final de aventura", "Victoria y Logros")."""

from engine.core.game import Result
from engine.dungeon.advanced import hooks
from engine.dungeon.companions import following
from engine.dungeon.dark.scaling import achievement_factor
from engine.dungeon.events import Accomplished, Ended
from engine.dungeon.scene import Scene
from engine.dungeon.skills import preparing
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.terms import Ending


def accomplish(table: DungeonTable) -> None:
    """The heroes have yet to leave."""
    if not table.state.accomplished:
        table.state.accomplished = True
        table.emit(Accomplished())


def finish(table: DungeonTable, ending: Ending) -> None:
    state = table.state
    state.agenda.clear()
    if state.ending is None:
        hooks.end_adventure(table)
        preparing.end(table)
        following.stand_down(table)
        state.ending, state.active, state.march = ending, None, None
        table.emit(Ended(ending))


def finish_if_deserted(table: DungeonTable) -> None:
    state = table.state
    if not state.adventurers:
        escaped = any(hero.presence == "left" for hero in state.party)
        finish(table, (Ending.WON if state.accomplished else Ending.WITHDREW) if escaped else Ending.FALLEN)


def score_of(scene: Scene) -> int:
    went = len(scene.party) + (0 if scene.campaign else len(scene.absent))
    return scene.achievements * achievement_factor(went)


def result_of(state: State) -> Result:
    """All seats win, or none."""
    winners = tuple(range(state.seats)) if state.ending is Ending.WON else ()
    score = state.campaign.score if state.campaign else score_of(state)
    return Result((score,) * state.seats, winners)


def with_dark_player(heroes: Result, state: State) -> Result:
    """A human one scores its own achievements, and wins whenever the heroes do not."""
    if not state.options.human_dark:
        return heroes
    score = state.campaign.dark_score if state.campaign else state.dark_achievements
    return Result((*heroes.scores, score), heroes.winners or (state.seats,))

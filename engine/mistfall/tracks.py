"""The Focus, Reinforcement and Time tracks, the pool of Resolve, and the locations' states."""

from engine.core.decisions import Option, Rule
from engine.mistfall import enemies
from engine.mistfall.asking import Ask, ask
from engine.mistfall.content import QUESTS
from engine.mistfall.ending import end_at_once
from engine.mistfall.events import (
    FocusMoved,
    ReinforcementMoved,
    ResolveMoved,
    TileChanged,
    TileRevealed,
    TimeMarked,
    TimeMoved,
)
from engine.mistfall.state import Hero, MistTable
from engine.mistfall.terms import (
    CALLING_FOCUS,
    DEGRADING_TIME,
    END_OF_TIME,
    ENRAGING_FOCUS,
    ENRAGING_TIME,
    FOCUS_AFTER_TOP,
    HEAD_START,
    MOST_REINFORCEMENT,
    OVERRUN,
    SAFE,
    SLOW_REINFORCEMENT,
    TOP_FOCUS,
    Difficulty,
    Ending,
    Section,
)

MIST = "mist"
FIRST_SPACE = HEAD_START[Difficulty.EASY]


def gain_resolve(table: MistTable, by: int, cause: str) -> None:
    state = table.state
    if by := max(by, -state.resolve):
        state.resolve += by
        table.emit(ResolveMoved(state.resolve, by, cause))


def set_focus(table: MistTable, hero: Hero, to: int) -> None:
    """No symbol on the track takes effect."""
    if to != hero.focus:
        table.emit(FocusMoved(hero.id, to, to - hero.focus))
        hero.focus = to


def move_focus(table: MistTable, hero: Hero, by: int) -> Rule[None]:
    start = hero.focus
    end = max(0, min(TOP_FOCUS, start + by))
    set_focus(table, hero, end)
    if end == TOP_FOCUS:
        set_focus(table, hero, FOCUS_AFTER_TOP)
    for space in range(start + 1, end + 1):
        if space in CALLING_FOCUS:
            yield from move_reinforcement(table, 1, hero.id)
        elif space in ENRAGING_FOCUS:
            yield from enemies.enrage(table, hero)


def move_reinforcement(table: MistTable, by: int, cause: str) -> Rule[None]:
    """A move to the right that ends on a Time symbol costs time, even one that the track's end blocks."""
    state = table.state
    to = max(0, min(MOST_REINFORCEMENT, state.reinforcement + by))
    if to != state.reinforcement:
        table.emit(ReinforcementMoved(to, to - state.reinforcement, cause))
        state.reinforcement = to
    if by > 0 and to in SLOW_REINFORCEMENT:
        yield from move_time(table, 1, Section.REINFORCEMENT)


def move_time(table: MistTable, by: int, cause: str) -> Rule[None]:
    state = table.state
    start = state.time
    state.time = end = max(FIRST_SPACE, min(END_OF_TIME, start + by))
    if end != start:
        table.emit(TimeMoved(end, end - start, cause))
    if end == END_OF_TIME:
        end_at_once(table, Ending.TIME)
    for space in range(start + 1, end + 1):
        if space in (*ENRAGING_TIME, *DEGRADING_TIME) and space not in state.fired:
            state.fired += (space,)
            table.emit(TimeMarked(space))
            if space in DEGRADING_TIME:
                yield from _let_mist_in(table)
            else:
                for hero in state.standing:
                    yield from enemies.enrage(table, hero)


def _let_mist_in(table: MistTable) -> Rule[None]:
    """The players degrade a revealed regular location that can still get worse, never their own."""
    state = table.state
    quest = QUESTS[state.quest]
    spots = [
        spot
        for spot, tile in state.tiles.items()
        if tile.face_up and tile.danger < OVERRUN and spot not in (state.spot, quest.start, quest.lair)
    ]
    if spots:
        chosen = yield from ask(None, Ask.DEGRADE, [Option(f"degrade:{spot}", MIST, spot) for spot in spots])
        change_tile(table, str(chosen.place), 1, Section.TIME)


def change_tile(table: MistTable, spot: str, by: int, cause: str) -> None:
    tile = table.state.tiles[spot]
    danger = max(SAFE, min(OVERRUN, tile.danger + by))
    if danger != tile.danger:
        tile.danger = danger
        table.emit(TileChanged(spot, danger, cause))


def reveal_tile(table: MistTable, spot: str) -> None:
    tile = table.state.tiles[spot]
    if not tile.face_up:
        tile.face_up = True
        table.emit(TileRevealed(spot, tile.location, tile.token))

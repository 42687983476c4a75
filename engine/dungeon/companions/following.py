"""Companions come into an adventure, change hands in it, and leave it."""

from engine.core.decisions import Option, Rule
from engine.dungeon import roster
from engine.dungeon.asking import Ask, ask
from engine.dungeon.companions import hiring, ties
from engine.dungeon.companions.content import COMPANIONS
from engine.dungeon.figures import Figure
from engine.dungeon.footing import has_room
from engine.dungeon.items import gear, handling
from engine.dungeon.skills.events import CompanionReassigned, SkillTold
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.terms import Square


def going(state: State, *, outdoors: bool) -> list[Figure]:
    """One that is only a mount comes where it may be ridden."""
    rides = state.options.mounts == "anywhere" or (outdoors and state.options.mounts == "outdoors")
    return [one for one in state.companions if rides or not COMPANIONS[one.kind].mount_only]


def party_value(state: State, *, outdoors: bool = False) -> int:
    """ "Valoración del grupo": the heroes, the companions who go with them, and what they all carry."""
    return gear.party_value([*state.party, *going(state, outdoors=outdoors)])


def wait(state: State) -> None:
    """They keep off the board while the heroes are placed."""
    for companion in state.companions:
        companion.presence, companion.square, companion.bulk = "left", state.plan.entrance[0], ()


def arrive(table: DungeonTable, spots: list[Square]) -> None:
    """On the first of these squares that are free."""
    state = table.state
    coming = going(state, outdoors=state.board.section_at(state.plan.entrance[0]).outdoors)
    for companion in state.companions:
        free = [
            one
            for one in spots
            if has_room(state.board.grid, companion.size, one) and not state.figure_at(one)
        ]
        if free and companion in coming:
            companion.square, companion.presence = free[0], "here"
            companion.facing = state.figures[str(companion.owner)].facing
            roster.enter(table, companion)
        else:
            table.emit(SkillTold(companion.id, "waits"))


def find_keeper(table: DungeonTable, companion: Figure) -> Rule[None]:
    """One whose hero has fallen or left follows another for the rest of the adventure."""
    state = table.state
    if companion.owner and ties.keeper_of(state, companion) is None and state.adventurers:
        options = [Option(f"select:{hero.id}", hero.id) for hero in state.adventurers]
        companion.status.keeper = hero = str((yield from ask(companion, Ask.ADOPT, options)).piece)
        table.emit(CompanionReassigned(companion.id, hero))


def stand_down(table: DungeonTable) -> None:
    """The slain are gone for good, and the rest give back what they were lent."""
    for companion in table.state.companions:
        if companion.presence == "fallen":
            hiring.release(table, companion, "slain")
        elif not ties.is_beast_of_burden(companion):
            for item in ties.lent(companion):
                handling.lose(table, companion, item, "gave")
                handling.receive(table, table.state.figures[str(companion.owner)], item)

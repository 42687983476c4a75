"""What Lost and Violent Storm do to a turn."""

from dataclasses import replace

from engine.core.decisions import Option, Rule
from engine.realm.asking import Ask, ask, place_of
from engine.realm.board import CLEARINGS, TERRAIN, is_cave, number_of, phases_to_enter, tile_of
from engine.realm.content import CONTENT
from engine.realm.day.improvising import forfeit_phase
from engine.realm.events import PhasesLost
from engine.realm.figures import is_mist, walks_woods
from engine.realm.magic.bewitching import spells_on
from engine.realm.rolls import roll_magic
from engine.realm.state import Individual, RealmTable
from engine.realm.terms import Activity, DiceTable


def _cancel(who: Individual, index: int) -> None:
    who.plan[index] = replace(who.plan[index], activity=Activity.BLANK, target=None, at=None)


def _remaining(who: Individual) -> list[int]:
    return [i for i in range(who.phases_begun, len(who.plan)) if who.plan[i].activity is not Activity.BLANK]


def wander(table: RealmTable, who: Individual) -> Rule[str | None]:
    """The Lost table: the clearing that a Move takes him to, if any. A climb costs his next Moves too."""
    state = table.state
    number = (yield from roll_magic(table, who.id, DiceTable.LOST)).amount
    near = [road.to for road in state.board.roads[who.place] if road.to in TERRAIN]
    near += CLEARINGS[tile_of(who.place)] if walks_woods(state, who.id) else ()
    ends = [end for end in dict.fromkeys(near) if number_of(end) == number and end != who.place]
    if not ends:
        return None
    end = place_of((yield from ask(who, Ask.LOST, [Option(f"go:{end}", who.id, end) for end in ends])))
    if more := phases_to_enter(end, state.calendar.climb) - 1:
        moves = [index for index in _remaining(who) if who.plan[index].activity is Activity.MOVE]
        table.reveal()
        for index in moves[:more]:
            _cancel(who, index)
        paid = len(moves[:more])
        paid += sum(who.improvising and forfeit_phase(state, who, Activity.MOVE) for _ in range(more - paid))
        if paid:
            table.emit(PhasesLost(who.id, paid, "lost"))
        if paid < more:
            return None
    return end


def weather_storm(table: RealmTable, who: Individual) -> Rule[None]:
    """Once a turn, on ending a phase in the open, he cancels so many of his remaining activities."""
    state = table.state
    storms = [c for c in spells_on(state, tile_of(who.place)) if c.spell == DiceTable.VIOLENT_STORM]
    if not storms or who.weathered or who.road or who.phantom or is_mist(state, who.id) or is_cave(who.place):
        return
    if any(
        place == who.place and CONTENT.dwellings[name].garrison for name, place in state.dwellings.items()
    ):
        return
    who.weathered, due = True, int(storms[0].result or 0)
    if who.improvising:
        lost = sum(forfeit_phase(state, who, Activity.BLANK) for _ in range(due))
    else:
        lost = min(due, len(_remaining(who)))
        for paid in range(lost):
            left = _remaining(who)
            options = [Option(f"cancel:{index}", f"phase:{index}", "cancelled") for index in left]
            chosen = (
                options[0]
                if len(left) <= lost - paid
                else (yield from ask(who, Ask.STORM, options, private=True))
            )
            _cancel(who, left[options.index(chosen)])
    table.emit(PhasesLost(who.id, lost, "violent_storm"))

"""10.A.5.1-2: dropping a belonging in plain sight. Losing one is the basic game's abandoning."""

from collections.abc import Sequence

from engine.core.decisions import DONE, Option, Rule
from engine.realm import belongings as gear
from engine.realm.asking import FINISH, Ask, ask, piece_of
from engine.realm.events import Dropped
from engine.realm.state import Individual, RealmTable, State
from engine.realm.terms import DROPPED, dropped_in

SET_DOWN = "set_down"


def may_drop(state: State, who: Individual) -> bool:
    """10.A.5.1.2: what is let go in the air is lost."""
    return state.variant.dropping and not who.road


def dropping_of(item: str) -> Option:
    return Option(f"{SET_DOWN}:{item}", item, DROPPED)


def drop(table: RealmTable, who: Individual, item: str) -> None:
    """10.A.5.2."""
    gear.give_up(table.state, who, item, dropped_in(who.place))
    table.state.in_front[item] = who.id
    table.emit(Dropped(who.id, who.place, item))


def shed(table: RealmTable, who: Individual, items: Sequence[str]) -> Rule[None]:
    """What he is about to leave behind as too heavy. He chose to go, so he may drop any of it."""
    state, left = table.state, list(items)
    while left and may_drop(state, who):
        private = any(gear.is_face_down(state, item) for item in left)
        options = [*map(dropping_of, left), FINISH]
        chosen = yield from ask(who, Ask.SHED, options, private=private, default=DONE)
        if chosen.id == DONE:
            break
        left.remove(piece_of(chosen))
        drop(table, who, piece_of(chosen))
    yield from gear.abandon(table, who, left, overweight=True)


def leave_behind_dropped(state: State) -> None:
    """10.A.5.2: nothing is in front of someone who has left its clearing."""
    for item, name in list(state.in_front.items()):
        who = state.individuals.get(name)
        if not who or who.road or item not in state.piles.get(dropped_in(who.place), ()):
            del state.in_front[item]

"""7.2, 8.8.5: what may be done before a phase, and after the evening's combat."""

from engine.core.decisions import DONE, Rule
from engine.realm.asking import FINISH, Ask, ask, piece_of, place_of
from engine.realm.belongings import active_items, has_cards, has_secret_options
from engine.realm.deals import deal_options, make_deal
from engine.realm.hiding import UNHIDE, unhide
from engine.realm.magic.energizing import (
    COLOUR_VERBS,
    colour_options,
    play_colour,
    protect,
    protection_options,
)
from engine.realm.magic.settling import settle
from engine.realm.natives.tasks import end_tasks, take_task, task_options, tasks_of
from engine.realm.obtaining import all_item_options, carry_out
from engine.realm.state import Individual, RealmTable, State
from engine.realm.variants.picking_up import PICK_UP, pick_up, pick_up_options


def _is_last_chance(state: State, who: Individual) -> bool:
    """9.3.1, 7.7.2a.4: tonight his belongings are scored, or a leader beside him takes his load away."""
    if who.employer:
        return False
    last_day = state.day if state.enders else state.last_day
    if state.day == last_day and (has_cards(who) or len(active_items(state, who)) < len(who.belongings)):
        return True
    leaders = [other for other in state.individuals_in(who.place) if other.employer == who.id]
    ends = {one.id: min(last_day, state.denizens[one.id].hired_until or last_day) for one in leaders}
    leaving = [one for one in leaders if state.day >= ends[one.id]]
    return any(leader.gold or leader.belongings for leader in leaving)


def rearrange_for_scoring(table: RealmTable) -> Rule[None]:
    """9.3.1: for a game that ends at a Midnight which nobody knew would be its last."""
    for who in sorted(table.state.characters, key=lambda who: who.seat):
        if _is_last_chance(table.state, who):
            yield from rearrange(table, who, Ask.CAMP)


def rearrange(table: RealmTable, who: Individual, kind: Ask, *, newly_here: bool = False) -> Rule[None]:
    """Any number of changes and deals.

    It is routine, unless he is `newly_here` and could take a task, or it is an evening's last chance.
    In the air he can only abandon things (7.2.2d).
    """
    state = table.state
    routine = not (kind is Ask.CAMP and _is_last_chance(state, who))
    while who.id in state.individuals and not (who.blocked or who.asleep):
        tasks = [task for task in task_options(state, who) if kind is Ask.REARRANGE or task.verb == "drop"]
        magic = colour_options(state, who) + protection_options(state, who) if kind is Ask.REARRANGE else []
        routine = routine and not (newly_here and any(task.verb == "take" for task in tasks))
        options = [
            *all_item_options(state, who),
            *pick_up_options(state, who, only_his=True),
            *deal_options(state, who),
            *tasks,
            *magic,
            *[UNHIDE] * who.hidden,
            FINISH,
        ]
        if who.aloft:
            options = [option for option in options if option.verb in ("abandon", DONE)]
        chosen = yield from ask(
            who, kind, options, private=has_secret_options(who), routine=routine, default=DONE
        )
        if chosen.id == DONE:
            return
        if chosen is UNHIDE:
            unhide(table, who)
        elif chosen.verb == "deal":
            yield from make_deal(table, who, state.individuals[place_of(chosen)])
        elif chosen.verb in COLOUR_VERBS:
            play_colour(table, who, chosen)
        elif chosen.verb == "protect":
            protect(table, who, chosen)
        elif chosen.verb == PICK_UP:
            yield from pick_up(table, who, piece_of(chosen))
        elif chosen.verb == "take":
            take_task(table, who, piece_of(chosen))
        elif chosen.verb == "drop":
            end_tasks(
                table, who, [chit for chit in tasks_of(state, who) if chit.face == chosen.piece], "abandoned"
            )
        else:
            yield from carry_out(table, who, chosen)
        yield from settle(table)
        routine = False

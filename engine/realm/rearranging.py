"""7.2, 8.8.5: what may be done before a phase, and after the evening's combat."""

from engine.core.decisions import DONE, Rule
from engine.realm.asking import FINISH, Ask, ask, piece_of, place_of
from engine.realm.belongings import active_items, has_cards
from engine.realm.deals import deal_options, make_deal
from engine.realm.hiding import UNHIDE, unhide
from engine.realm.natives.tasks import end_tasks, take_task, task_options, tasks_of
from engine.realm.obtaining import all_item_options, carry_out
from engine.realm.state import Individual, RealmTable


def rearrange(table: RealmTable, who: Individual, kind: Ask, *, newly_here: bool = False) -> Rule[None]:
    """Any number of changes and deals.

    It is routine, unless he is `newly_here` and could take a task, or it is the last chance to put his
    belongings in order for the score (9.3.1).
    """
    state = table.state
    last_chance = kind is Ask.CAMP and state.day == state.last_day
    routine = not (last_chance and (has_cards(who) or len(active_items(state, who)) < len(who.belongings)))
    while True:
        tasks = task_options(state, who) if kind is Ask.REARRANGE else []
        routine = routine and not (newly_here and any(task.verb == "take" for task in tasks))
        options = [
            *all_item_options(state, who),
            *deal_options(state, who),
            *tasks,
            *[UNHIDE] * who.hidden,
            FINISH,
        ]
        chosen = yield from ask(who, kind, options, private=has_cards(who), routine=routine, default=DONE)
        if chosen.id == DONE:
            return
        if chosen is UNHIDE:
            unhide(table, who)
        elif chosen.verb == "deal":
            yield from make_deal(table, who, state.individuals[place_of(chosen)])
        elif chosen.verb == "take":
            take_task(table, who, piece_of(chosen))
        elif chosen.verb == "drop":
            end_tasks(
                table, who, [chit for chit in tasks_of(state, who) if chit.face == chosen.piece], "abandoned"
            )
        else:
            yield from carry_out(table, who, chosen)
        routine = False

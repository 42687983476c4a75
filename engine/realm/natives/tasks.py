"""7.2.4: missions and campaigns."""

from collections.abc import Iterable

from engine.core.decisions import Option, Refusal
from engine.realm.board import Board
from engine.realm.components import Visitor
from engine.realm.content import CONTENT, DWELLINGS, MEMBERS, MONSTERS, kind_of
from engine.realm.events import TaskEnded, TaskTaken
from engine.realm.sets import counterpart
from engine.realm.state import Denizen, Individual, RealmTable, State, VisitorChit
from engine.realm.terms import EDGE, Curse
from engine.realm.variants.seasons import PLAIN, Calendar


def tasks_of(state: State, who: Individual) -> list[VisitorChit]:
    return [chit for chit in state.visitors if chit.holder == who.id]


def campaign_of(state: State, who: Individual) -> Visitor | None:
    for chit in state.visitors:
        if chit.holder == who.id and CONTENT.visitors[chit.face].kind == "campaign":
            return CONTENT.visitors[chit.face]
    return None


def foes_of(campaign: Visitor) -> list[str]:
    natives = [name for foe in campaign.foes for name in MEMBERS.get(foe, ())]
    return natives + [name for name in MONSTERS.of() if counterpart(kind_of(name), name) in campaign.foes]


def _foes(state: State, campaign: Visitor) -> list[Denizen]:
    return [state.denizens[name] for name in foes_of(campaign)]


def _has_foes_on_map(state: State, campaign: Visitor) -> bool:
    """7.2.4g: a living garrison counts, even before its dwelling is found."""
    garrisons = [
        name
        for d in DWELLINGS.of(state.realms).values()
        if d.garrison in campaign.foes
        for name in MEMBERS[d.garrison or ""]
    ]
    return any(foe.place for foe in _foes(state, campaign)) or any(
        not state.denizens[name].dead for name in garrisons
    )


def may_abandon(state: State, chit: VisitorChit) -> bool:
    """7.2.4j. A campaign that runs out like this is abandoned rather than failed, which is never worse."""
    task = CONTENT.visitors[chit.face]
    return task.kind == "campaign" and not _has_foes_on_map(state, task)


def refusal_to_take(state: State, who: Individual, face: str) -> Refusal | None:
    task = CONTENT.visitors[face]
    if who.employer or task.kind == "visitor":
        return Refusal("only-characters-take-tasks", "7.2.4")
    if left_out := state.variant.refusal_of_task(face):
        return left_out
    if Curse.DISGUST in who.curses or who.fame < task.fame_cost or who.notoriety < task.notoriety_cost:
        return Refusal("task-too-costly", "7.2.4c")
    if task.kind == "campaign" and campaign_of(state, who):
        return Refusal("one-campaign", "7.2.4a")
    if task.kind == "campaign" and not _has_foes_on_map(state, task):
        return Refusal("no-foes-on-map", "7.2.4g")
    return None


def task_options(state: State, who: Individual) -> list[Option]:
    options = []
    for chit in state.visitors:
        if chit.place == who.place and not refusal_to_take(state, who, chit.face):
            options.append(Option(f"take:{chit.face}", chit.face, "active"))
        elif chit.holder == who.id and may_abandon(state, chit):
            options.append(Option(f"drop:{chit.face}", chit.face, "ground"))
    return options


def distance(board: Board, start: str, end: str | None) -> int | None:
    """7.2.4e.1: the clearings entered on the shortest route, by roadways of any kind."""
    steps = {start: 0}
    queue = [start]
    for clearing in queue:
        for road in board.roads[clearing]:
            if road.to != EDGE and road.to not in steps:
                steps[road.to] = steps[clearing] + 1
                queue.append(road.to)
    return steps.get(end) if end else None


def mission_terms(
    board: Board, dwellings: dict[str, str], face: str, clearing: str, calendar: Calendar = PLAIN
) -> tuple[str, int]:
    """7.2.4e: where a mission taken here must go, and its pay."""
    task = CONTENT.visitors[face]
    (usual, other), pay = calendar.mission(face)
    destination = other if dwellings.get(usual) == clearing else usual
    clearings = distance(board, clearing, dwellings.get(destination))
    return destination, task.gold_if_no_route if clearings is None else clearings * pay


def take_task(table: RealmTable, who: Individual, face: str) -> None:
    state, task = table.state, CONTENT.visitors[face]
    chit = next(chit for chit in state.visitors if chit.face == face)
    who.fame -= task.fame_cost
    who.notoriety -= task.notoriety_cost
    chit.full_term = state.day + (task.days or 0) - 1
    chit.place, chit.holder, chit.deadline = None, who.id, min(state.last_day, chit.full_term)
    if task.kind == "mission":
        chit.destination, chit.reward = mission_terms(
            state.board, state.dwellings, face, who.place, state.calendar
        )
    table.emit(TaskTaken(who.id, face, chit.deadline, chit.destination, chit.reward))


def end_tasks(table: RealmTable, who: Individual, chits: Iterable[VisitorChit], outcome: str) -> None:
    """7.2.4d, 7.2.4j: success refunds the cost, and failure charges it again."""
    refunds = {"completed": 1, "abandoned": 0, "failed": -1}[outcome]
    for chit in list(chits):
        task, gold = CONTENT.visitors[chit.face], chit.reward if outcome == "completed" else 0
        who.fame += refunds * task.fame_cost
        who.notoriety += refunds * task.notoriety_cost
        who.gold += gold
        chit.place, chit.holder, chit.deadline, chit.destination, chit.reward = who.place, None, 0, None, 0
        table.emit(TaskEnded(who.id, chit.face, outcome, gold))


def expire_tasks(table: RealmTable, who: Individual, chits: Iterable[VisitorChit]) -> None:
    for chit in list(chits):
        end_tasks(table, who, [chit], "abandoned" if may_abandon(table.state, chit) else "failed")


def deliver_missions(table: RealmTable, who: Individual) -> None:
    """7.2.4e.4."""
    state = table.state
    there = [
        chit for chit in tasks_of(state, who) if state.dwellings.get(chit.destination or "") == who.place
    ]
    end_tasks(table, who, there, "completed")


def settle_campaigns(table: RealmTable) -> None:
    """7.2.4i: all its foes are dead at once, by whoever's hand."""
    state = table.state
    for chit in state.visitors:
        task = CONTENT.visitors[chit.face]
        if chit.holder and task.kind == "campaign" and all(foe.dead for foe in _foes(state, task)):
            end_tasks(table, state.individuals[chit.holder], [chit], "completed")

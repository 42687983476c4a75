"""Leads the player from whatever he has planned to the day that a lesson has in mind."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.realm import events as e
from engine.realm.content import MONSTERS
from engine.realm.day import plans
from engine.realm.state import Phase
from engine.realm.terms import EDGE, Activity
from game.learning.course import Cue
from game.realm import words
from game.realm.board.view import region_of
from game.realm.day.panel import ACTIVITIES
from game.realm.language import _
from game.realm.lessons.knowing import Now, me, own, yesterday


@dataclass(frozen=True, slots=True)
class Go:
    clearing: str
    why: str
    topic: str = "moving"


@dataclass(frozen=True, slots=True)
class Do:
    activity: Activity
    why: str
    topic: str = "phases"


def plan_day(now: Now, errands: Sequence[Go | Do], why_begin: str) -> Cue:
    """Anything but a Move may be added after the errands."""
    wanted, plan = _phases(now, errands), own(now).plan
    for index, phase in enumerate(plan):
        if index < len(wanted) and not _same(phase, wanted[index][0]):
            return _put_right(index, plan, _fault(phase, [one for one, _cue in wanted[index:]]))
        if index >= len(wanted) and phase.target:
            return _put_right(index, plan, _("That Move goes farther than you need today."))
    if len(plan) >= len(wanted):
        return Cue(_("Click Begin the day."), why_begin, "plan:begin", topic="planning")
    cue = wanted[len(plan)][1]
    if not plan and (setback := _setback(now)):
        return replace(cue, why=f"{setback} {cue.why}")
    return cue


def _same(one: Phase, other: Phase) -> bool:
    return (one.activity, one.target) == (other.activity, other.target)


def _label(phase: Phase) -> str:
    if phase.activity is Activity.MOVE and phase.target:
        return _("Move to {place}").format(place=words.name(phase.target))
    return _(ACTIVITIES[phase.activity].label) if phase.activity in ACTIVITIES else words.name(phase.activity)


def _fault(phase: Phase, due: Sequence[Phase]) -> str:
    if any(_same(phase, later) for later in due):
        text = _("{wrong} is right, but too early: phases happen in order, and {right} must come first.")
    else:
        text = _("You planned {wrong}, where this lesson needs {right}.")
    return text.format(wrong=_label(phase), right=_label(due[0]))


def _put_right(index: int, plan: Sequence[Phase], fault: str) -> Cue:
    why = _("{fault} A plan can be changed until the day begins.").format(fault=fault)
    if index < len(plan) - 1 and plan[index].target:  # the later Moves would lead from nowhere
        return Cue(_("Click Clear plan, and start afresh."), why, "plan:clear", topic="planning")
    text = _("Click the × on phase {number} to take it out.").format(number=index + 1)
    return Cue(text, why, f"remove:{index}", topic="planning")


def _setback(now: Now) -> str:
    if not me(now).road and yesterday(now, lambda event: isinstance(event, e.Blocked)):
        return _("You were seen and blocked yesterday, which cost the rest of your plan.")
    return ""


def _phases(now: Now, errands: Sequence[Go | Do]) -> list[tuple[Phase, Cue]]:
    """As many as the day has room for, each with the step that adds it."""
    board, budget = now.view.board, own(now).budget
    assert budget
    wanted: list[tuple[Phase, Cue]] = []
    for errand in (*_duties(now, errands), *errands):
        phases = [phase for phase, _cue in wanted]
        if isinstance(errand, Do):
            if plans.fits(budget, [*phases, Phase(errand.activity)]):
                wanted.append((Phase(errand.activity), _click(errand, phases)))
            continue
        way = [Phase(Activity.MOVE, to) for to in plans.route(board, budget, phases, errand.clearing) or ()]
        whole = len(way)
        while way and not (
            plans.fits(budget, phases + way)
            and plans.destination(board, budget, phases + way) == way[-1].target
        ):
            way.pop()
        wanted += [(phase, _drag(now, errand, way[-1].target or "")) for phase in way]
        if len(way) < whole:
            break
    return wanted


def _duties(now: Now, errands: Sequence[Go | Do]) -> list[Go | Do]:
    """7.8.4, 8.3.8d: what must come first in the day."""
    who, budget, duties = me(now), own(now).budget, list[Go | Do]()
    if budget and budget.must_rest:
        duties.append(Do(Activity.REST, _("With no chit in play, you must rest before all else."), "resting"))
    if who.road and not (errands and isinstance(errands[0], Go)):
        why = _("Running left you on the road between two clearings, so the day must begin with a Move.")
        haunted = {denizen.place for name, denizen in now.view.denizens.items() if name in MONSTERS}
        safer = who.place if who.road in (EDGE, *haunted) else who.road
        duties.append(Go(safer, why, "running"))
    return duties


def _click(errand: Do, before: Sequence[Phase]) -> Cue:
    again = any(phase.activity is errand.activity for phase in before)
    text = _("Click {activity} once more.") if again else _("Click {activity} to add it to your day.")
    label = _(ACTIVITIES[errand.activity].label)
    return Cue(text.format(activity=label), errand.why, f"activity:{errand.activity}", topic=errand.topic)


def _drag(now: Now, errand: Go, stop: str) -> Cue:
    text = _("Drag the {who} to {place}.").format(who=words.name(own(now).id), place=words.name(stop))
    farther = _("That is as far towards {place} as you can get today.").format(
        place=words.name(errand.clearing)
    )
    return Cue(
        text, errand.why if stop == errand.clearing else farther, "me", region_of(stop), topic=errand.topic
    )

"""A suggestion in words, and the pieces and places that it concerns."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from engine import Decision, Option
from engine.core.decisions import DONE
from engine.realm.asking import Ask
from engine.realm.board import TERRAIN
from engine.realm.state import Phase
from engine.realm.terms import EDGE, Activity
from engine.realm.views import View
from game.computer import Suggestion
from game.realm import words
from game.realm.board.view import region_of
from game.realm.day.panel import ACTIVITIES
from game.realm.language import _
from game.screens.suggesting import Wording
from game.words import N_

DRAFTS = (Ask.PLAN, Ask.COMPANY, Ask.MELEE, Ask.GOALS, Ask.SPELLS, Ask.SELL, Ask.DEAL)
_GO_ON = N_("Leave everything as it is, and go on")
# Where a button's label would say too little on its own. By "kind verb".
SENTENCES = {
    "tile deal": N_("Have the rest of the tiles laid by chance"),
    "tile lay": N_("Lay {piece} on the marked space"),
    "visitor deal": N_("Have the rest of the visitors placed by chance"),
    "visitor put": N_("Put {piece} in {place}"),
    "whither to": N_("Choose {place}"),
    "equipment take": N_("Take the {piece} from: {place}"),
    "goals done": N_("Keep these goals"),
    "spells done": N_("Keep these spells"),
    "plan done": N_("Begin the day as it is planned"),
    "company done": N_("Begin the day as you stand"),
    "trade pass": N_("Leave without trading"),
    "hire pass": N_("Leave without hiring"),
    "sell add": N_("Sell the {piece}"),
    "sell done": N_("Sell what is on the counter"),
    "sell back": N_("Sell nothing"),
    "buy back": N_("Buy nothing"),
    "pay add": N_("Pay with the {piece}"),
    "pay decline": N_("Walk away"),
    "deal add": N_("Put the {piece} on the table"),
    "deal done": N_("Accept the deal"),
    "deal decline": N_("Break off the deal"),
    "hear_offer decline": N_("Decline to hear the offer"),
    "rearrange done": _GO_ON,
    "camp done": _GO_ON,
    "ready done": _GO_ON,
    "colours done": N_("Spend no colour"),
    "stack done": N_("Leave the heap as it lies"),
    "search pass": N_("Give up this search"),
    "search locate": N_("Search with Locate, for passages and treasure sites"),
    "search_result result": N_("Choose {piece}"),
    "take_from pass": N_("Take nothing"),
    "perceive pass": N_("Look at no spells"),
    "red_die red": N_("Set the red die to {tail}"),
    "rest done": N_("Rest no more"),
    "alert pass": N_("Prepare nothing"),
    "alert alert": N_("Alert the {piece}"),
    "alert unalert": N_("Unalert the {piece}"),
    "weapon_side alert": N_("Alert the {piece}"),
    "weapon_side unalert": N_("Unalert the {piece}"),
    "lure done": N_("Lure nothing now"),
    "lure lie_low": N_("Lure nothing, and start no fight"),
    "deploy done": N_("Send nobody now"),
    "encounter done": N_("Stay, and take no action"),
    "target done": N_("Attack nobody"),
    "spell_target done": N_("Aim at nothing more"),
    "melee done": N_("Commit to the play as it lies"),
    "melee again": N_("Play as in the last round"),
    "melee attack": N_("Attack with {piece}: {last}"),
    "melee maneuver": N_("Maneuver with {piece}: {maneuver}"),
}
MANEUVERS = {"thrust": N_("Charge"), "swing": N_("Dodge"), "smash": N_("Duck")}
# The buttons that stand for an option under another name.
BUTTONS = {DONE: ("plan:begin", "commit")}


def wording(suggestion: Suggestion) -> Wording:
    decision, first = suggestion.steps[0]
    after: View | None = suggestion.after
    draft = decision.kind in DRAFTS and after is not None and first.id != DONE
    marks = {mark for step in suggestion.steps for mark in _marks(*step)}
    if after and draft and decision.kind == Ask.PLAN:
        lines = list(_plans(suggestion, after))
    elif after and after.own and draft and decision.kind == Ask.GOALS:
        lines = [_goals(after)]
    else:
        lines = [sentence(asked, option, suggestion.view) for asked, option in suggestion.steps]
    return Wording(tuple(lines), frozenset(marks), draft)


def sentence(decision: Decision, option: Option, view: View) -> str:
    if decision.kind in (Ask.PLAN, Ask.PHASE) and option.verb == "add":
        activity, _colon, place = option.id.removeprefix("add:").partition(":")
        return _phase(Phase(Activity(activity), place or None))
    template = SENTENCES.get(f"{decision.kind} {option.verb}")
    if template is None or option.id.startswith("alert:"):
        return words.option_label(decision, option, view)
    text, last = _(template), option.id.rpartition(":")[2]
    ids = {"piece": option.piece, "place": option.place, "last": last}
    values = {key: words.name(value) for key, value in ids.items() if value and f"{{{key}}}" in text}
    return text.format(tail=last, maneuver=_(MANEUVERS[last]) if last in MANEUVERS else "", **values)


def _phase(phase: Phase) -> str:
    place, activity = phase.target or phase.at, _(ACTIVITIES[phase.activity].label)
    if place is None:
        return activity
    if place == EDGE:
        return _("Move off the map")
    if phase.activity in (Activity.MOVE, Activity.FLY):
        return _("{activity} to {place}").format(activity=activity, place=words.name(place))
    return _("{activity}: {place}").format(activity=activity, place=words.name(place))


def listed_phases(plan: Sequence[Phase]) -> Iterator[str]:
    """Like phases in a row are one line, which says why there are several."""
    for line, run in groupby(plan, _phase):
        first, *more = run
        if not more:
            yield line
        elif first.activity is Activity.MOVE and first.target in TERRAIN and len(more) == 1:
            yield _("Climb to {place}, two phases").format(place=words.name(first.target))
        elif first.activity is Activity.MOVE and first.target in TERRAIN:
            yield _("Climb to {place}, {count} phases").format(
                place=words.name(first.target), count=len(more) + 1
            )
        else:
            tries = first.activity in (Activity.HIDE, Activity.SEARCH)
            text = _("{activity}, {count} tries") if tries else _("{activity}, {count} phases")
            yield text.format(activity=line, count=len(more) + 1)


def _plans(suggestion: Suggestion, after: View) -> Iterator[str]:
    """Each plan that it touches as that would then stand, whatever was drafted before."""
    planning = [step for step in suggestion.steps if step[1].verb not in ("escort", "switch")]
    for name in dict.fromkeys(asked.actor for asked, _option in planning):
        guide = after.individuals[name].guide
        lines = list(listed_phases(after.owned[name].plan))
        lines = lines or [
            _("Follow the {guide}").format(guide=words.name(guide)) if guide else _("Plan nothing")
        ]
        template = _("{who}: {line}") if len(after.owned) > 1 else "{line}"
        yield from (template.format(who=words.name(name), line=line) for line in lines)
    for asked, option in suggestion.steps:
        if option.verb == "escort" or not planning:
            yield words.option_label(asked, option, after)


def _goals(after: View) -> str:
    assert after.own
    points = [
        _("{count} in {category}").format(count=count, category=words.name(category))
        for category, count in after.own.goals.items()
        if count
    ]
    return _("Put {points}").format(points=words.listed(points))


def _marks(decision: Decision, option: Option) -> Iterator[str]:
    yield from (option.id, *BUTTONS.get(option.id, ()))
    if decision.kind in (Ask.PLAN, Ask.PHASE):
        if option.verb == "add":
            yield f"activity:{option.id.split(':')[1]}"
        if option.place:
            yield region_of(option.place)
    elif decision.kind == Ask.SEARCH:
        return  # its piece and place are those of every option
    else:
        yield from filter(None, (option.piece, option.place))

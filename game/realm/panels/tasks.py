"""Missions and campaigns: those that a character carries, and those on offer in his clearing."""

from functools import partial

from art.palette import FADED, INK, RED, TEAL
from engine import Decision
from engine.realm.content import CONTENT
from engine.realm.natives.tasks import foes_of, mission_terms
from engine.realm.views import IndividualView, View, VisitorView
from game.realm import sprites, words
from game.realm.context import Context
from game.realm.language import _, ngettext
from game.realm.panels import handling, roster
from game.realm.panels.furniture import CLEARANCE
from game.realm.panels.page import Page
from game.realm.words import folk
from game.ui import Rect, Span, Ui
from game.words import rich

CHIT, OFFER_WIDTH = 92, 560


def carried_by(view: View, who: str) -> list[VisitorView]:
    return [chit for chit in view.visitors if chit.holder == who]


def _foes_left(view: View, face: str) -> int:
    return sum(not view.denizens[foe].dead for foe in foes_of(CONTENT.visitors[face]))


def _progress(view: View, chit: VisitorView) -> str:
    if chit.destination:
        return _("To the {place}, for {gold} gold").format(
            place=words.name(chit.destination), gold=chit.reward
        )
    count = _foes_left(view, chit.face)
    return ngettext("{count} foe left: {foes}", "{count} foes left: {foes}", count).format(
        count=count, foes=folk.task_foes(chit.face)
    )


def draw_carried(page: Page, who: str) -> None:
    ui, view = page.ui, page.context.view
    if chits := carried_by(view, who):
        page.heading(_("Missions and campaigns"))
    for chit in chits:
        progress = _progress(view, chit)
        row = page.take(max(54, 30 + ui.measure(progress, page.rect.w - 56, 16)[1]))
        sprites.visitor(ui, chit.face, (row.x + 24, row.y + 26), 46)
        title, rest = row.cut_left(56)[1].cut_top(26)
        urgent = roster.days_left(view, chit.deadline) <= roster.WARNING_DAYS
        title = roster.draw_time_left(ui, title, roster.time_left(view, chit.deadline), urgent)
        ui.label(words.name(chit.face), title, 18, INK, "bold")
        ui.paragraph(progress, rest, 16, FADED)
        goal = view.dwellings.get(chit.destination or "")
        look = partial(page.context.focus, goal) if goal else None
        ui.region(f"side:task:{chit.face}", row, look, tip=sprites.tip(chit.face))


def _terms(view: View, face: str, clearing: str) -> tuple[Span, ...]:
    task = CONTENT.visitors[face]
    day = min(view.last_day, view.day + (task.days or 0) - 1)
    if task.kind == "mission":
        place, gold = mission_terms(view.board, dict(view.dwellings), face, clearing, view.calendar)
        terms = rich(
            _("Bring it to the {place} by day {day}, and earn {gold} gold."),
            place=words.name(place),
            day=day,
            gold=gold,
        )
    else:
        terms = rich(
            _(
                "See the {foes} dead by day {day} ({count} alive). "
                "Meanwhile you stand two levels better with the {partners}."
            ),
            foes=folk.task_foes(face),
            day=day,
            count=_foes_left(view, face),
            partners=words.listed([words.name(partner) for partner in task.partners]),
        )
    cost = _("Costs {cost}: returned if you succeed, charged again if you fail.")
    return (*terms, Span("\n"), *rich(cost, cost=folk.task_cost(face)))


def draw_offers(ui: Ui, tray: Rect, context: Context, decision: Decision, who: IndividualView) -> None:
    """Above the tray, a notice for each chit that he could take here, or could give up."""
    view = context.view
    faces = [
        chit.face
        for chit in view.visitors
        if (chit.place == who.place and CONTENT.visitors[chit.face].kind != "visitor")
        or decision.option(f"drop:{chit.face}")
    ]
    room, bottom = tray.cut_left(150)[1].inset(16, 0), tray.y - CLEARANCE
    width = min(OFFER_WIDTH, room.w / 2 - 6)
    for pair in (faces[start : start + 2] for start in range(0, len(faces), 2)):
        texts = [_notice(context, decision, face, who.place) for face in pair]
        height = max(196, 92 + max(ui.measure(text, width - CHIT - 84, 17)[1] for text in texts))
        for index, (face, text) in enumerate(zip(pair, texts, strict=True)):
            panel = Rect(room.right - width - index * (width + 12), bottom - height, width, height)
            _draw_offer(ui, panel, context, decision, face, text)
        bottom -= height + 8


def _notice(context: Context, decision: Decision, face: str, clearing: str) -> tuple[Span, ...]:
    if decision.option(f"drop:{face}"):
        return (
            Span(
                _(
                    "None of its foes is on the map, so you may give it up. "
                    "You lose its cost, but are not charged again."
                )
            ),
        )
    refusal = None if decision.option(f"take:{face}") else context.refusal(face, "active")
    return (*_terms(context.view, face, clearing), *([Span(f"\n{refusal}", RED)] if refusal else []))


def _draw_offer(
    ui: Ui, panel: Rect, context: Context, decision: Decision, face: str, text: tuple[Span, ...]
) -> None:
    ui.panel(panel)
    picture, body = panel.inset(28, 24).cut_left(CHIT + 12, 16)
    title, body = body.cut_top(32, 2)
    used = ui.label(words.name(face), title, 22, INK, "title")
    ui.label(words.name(CONTENT.visitors[face].kind), title.cut_left(used + 12)[1], 17, FADED, "italic")
    ui.paragraph(text, body, 17)
    place, picture = picture.cut_top(CHIT + 10, 6)
    handling.task(ui, context, f"task:{face}", face, Rect.around(place.centre, CHIT))
    for verb, label in (("take", _("Take it")), ("drop", _("Give up"))):
        if option := decision.option(f"{verb}:{face}"):
            ui.button(
                f"tray:{option.id}",
                picture.cut_top(36)[0],
                label,
                partial(context.choose, option.id),
                colour=TEAL,
                size=16,
            )

"""What a player can ask of a day beside its phases: to follow someone, and the pauses."""

import math
from collections.abc import Sequence
from functools import partial

from art.palette import BRASS, CREAM, INK, TEAL
from game.realm import words
from game.realm.board import people, tokens
from game.realm.context import Context
from game.realm.day import pauses
from game.realm.day.drafting import Draft
from game.realm.day.pauses import Pause
from game.ui import Action, Rect, Tip, Ui
from game.words import _

GUIDE_COLUMNS, GUIDE_CELL = 6, (132, 96)


def _width(ui: Ui, pause: Pause) -> float:
    return 40 + ui.measure(_(pause.label), size=19, face="bold")[0]


def draw_switches(ui: Ui, rect: Rect, context: Context, shown: Sequence[Pause]) -> None:
    assert context.decision
    session, seat = context.session, context.decision.seat
    for pause in shown:
        place, rect = rect.cut_left(_width(ui, pause), 20)
        label, change = _(pause.label), partial(pause.set, session, seat)
        tip = Tip(label, _(pause.help))
        ui.toggle(
            f"pause:{pause.id}", place, label, pause.is_set(session, seat), change, colour=CREAM, tip=tip
        )


def draw_pauses(ui: Ui, rect: Rect, context: Context) -> list[Pause]:
    """Those that could come to anything today. Returns the one for casting if it finds no room."""
    view = context.view
    assert view.own
    bodies = {name for name, who in view.individuals.items() if not who.phantom}
    neighbours = any(bodies.intersection(own.guides) for name, own in view.owned.items() if name in bodies)
    useful = {
        pauses.DEALING: len(bodies) > 1,
        pauses.PARTING: neighbours or bool(people.underlings_of(view, view.own.id)),
    }
    label = _("Today")
    head, rest = rect.cut_left(ui.measure(label, size=17, face="title")[0] + 2, 16)
    ui.label(label, head, 17, BRASS, "title")
    shown = [pause for pause in pauses.PAUSES if useful.get(pause, True)]
    casting = [pauses.CASTING] if view.own.book else []
    fits = sum(_width(ui, pause) + 20 for pause in casting + shown) - 20 <= rest.w
    draw_switches(ui, rest, context, casting + shown if fits else shown)
    return [] if fits else casting


def draw_reason_for_pause(ui: Ui, tray: Rect, context: Context) -> None:
    """Above a tray: the switches that stopped the game, so that they can be turned off."""
    decision = context.decision
    shown = [pause for pause in pauses.PAUSES if decision and pause.has_stopped(context.session, decision)]
    if shown:
        width = 130 + sum(_width(ui, pause) + 20 for pause in shown)
        rect = Rect(tray.right - width - 20, tray.y - 62, width, 54)
        ui.panel(rect, leather=True)
        head, rest = rect.inset(18, 10).cut_left(100, 6)
        ui.label(_("Paused to"), head, 17, BRASS, "title")
        draw_switches(ui, rest, context, shown)


def draw_follow_button(ui: Ui, rect: Rect, draft: Draft, on_click: Action) -> None:
    tip = Tip(_("Follow"), _("Spend the whole day with someone in your clearing, doing as they do."))
    nobody = None if draft.guides else _("There is nobody else here whom you could follow today.")
    ui.button("plan:follow", rect, _("Follow…"), on_click, colour=TEAL, tip=tip, disabled=nobody)


def draw_guides(ui: Ui, above: Rect, context: Context, draft: Draft, close: Action) -> None:
    def follow(guide: str) -> None:
        close()
        context.choose(f"follow:{guide}")

    columns = min(GUIDE_COLUMNS, max(2, len(draft.guides)))
    rows = math.ceil(len(draft.guides) / columns)
    w, h = columns * GUIDE_CELL[0] + 40, rows * GUIDE_CELL[1] + 70
    rect = Rect(above.x, above.y - h - 18, w, h)
    ui.modal(close, 0.3)
    ui.panel(rect)
    head, rest = rect.inset(20, 18).cut_top(24, 10)
    ui.heading(_("Follow whom?"), head)
    for guide, cell in zip(draft.guides, rest.grid(columns, rows), strict=False):
        if ui.hover == f"follow:{guide}":
            ui.wash(cell, BRASS + "60")
        tokens.character(ui, guide, (cell.cx, cell.y + 34), 1, False)
        ui.label(words.name(guide), cell.cut_bottom(28)[0], 17, INK, "bold", 0.5)
        ui.region(f"follow:{guide}", cell, partial(follow, guide), solid=True)

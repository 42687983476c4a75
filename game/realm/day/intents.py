"""What a player can ask of a day beside its phases: to follow someone, and the pauses."""

import math
from collections.abc import Sequence
from functools import partial

from art.palette import BRASS, CREAM, INK, TEAL
from engine.realm.asking import Ask
from game.habits import Answer
from game.realm import words
from game.realm.board import people, tokens
from game.realm.context import Context
from game.realm.day import pauses
from game.realm.day.drafting import Draft
from game.realm.day.pauses import Pause
from game.realm.language import _
from game.ui import Action, Rect, Tip, Ui

GUIDE_COLUMNS, GUIDE_CELL = 6, (132, 96)


def _width(ui: Ui, pause: Pause) -> float:
    return _width_of(ui, _(pause.label))


def _width_of(ui: Ui, label: str) -> float:
    return 40 + ui.measure(label, size=19, face="bold")[0]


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
        pauses.ATTACKING: view.variant.has_feuds,
        pauses.PARTING: neighbours or bool(people.underlings_of(view, view.own.id)),
    }
    rest = _draw_today(ui, rect)
    shown = [pause for pause in pauses.PAUSES if useful.get(pause, True)]
    casting = [pauses.CASTING] if view.own.book else []
    fits = sum(_width(ui, pause) + 20 for pause in casting + shown) - 20 <= rest.w
    draw_switches(ui, rest, context, casting + shown if fits else shown)
    return [] if fits else casting


def _draw_today(ui: Ui, rect: Rect) -> Rect:
    label = _("Pause to")
    head, rest = rect.cut_left(ui.measure(label, size=17, face="title")[0] + 2, 16)
    ui.label(label, head, 17, BRASS, "title")
    return rest


def draw_pauses_by_day(ui: Ui, rect: Rect, context: Context) -> None:
    """Where nothing is planned they are set during the turn, by public facts. The last may find no room."""
    view = context.view
    assert context.decision
    who = view.individuals[context.decision.actor]
    character = view.individuals[who.employer or who.id]
    others = [one for one in view.individuals.values() if one is not who]
    hirelings = people.underlings_of(view, character.id)
    if hirelings or any(one.place == who.place for one in others):
        switch, rect = rect.cut_right(_width_of(ui, _birdsong_label()), 20)
        draw_birdsong_switch(ui, switch, context)
    casts = view.variant.has_magic and any(character.values_of(chit).magic_type for chit in character.chits)
    useful = {
        pauses.CASTING: casts,
        pauses.ATTACKING: view.variant.has_feuds,
        pauses.DEALING: any(not one.phantom for one in others),
        pauses.BELONGINGS: True,
        pauses.PARTING: bool(hirelings) or any(one.guide == who.id for one in others),
    }
    rest, shown = _draw_today(ui, rect), [pause for pause, wanted in useful.items() if wanted]
    while sum(_width(ui, pause) + 20 for pause in shown) - 20 > rest.w:
        shown.pop()
    draw_switches(ui, rest, context, shown)


def _birdsong_label() -> str:
    return _("Ask whom to follow")


def draw_birdsong_switch(ui: Ui, rect: Rect, context: Context) -> None:
    """Unlike the others, it lasts until it is turned off."""
    assert context.decision
    session, seat, label = context.session, context.decision.seat, _birdsong_label()
    text = _("Each morning the game pauses if you or your hirelings could follow someone, or part company.")
    ui.toggle(
        "pause:company",
        rect._replace(w=_width_of(ui, label)),
        label,
        session.answer(seat, Ask.COMPANY) is Answer.ASK,
        lambda on: session.set_answer(seat, Ask.COMPANY, Answer.ASK if on else Answer.NEVER),
        colour=CREAM,
        tip=Tip(label, text),
    )


def draw_reason_for_pause(ui: Ui, tray: Rect, context: Context) -> float:
    """Above a tray: the switches that stopped the game, to be turned off. Returns the height taken."""
    decision = context.decision
    shown = [pause for pause in pauses.PAUSES if decision and pause.has_stopped(context.session, decision)]
    if shown:
        width = 130 + sum(_width(ui, pause) + 20 for pause in shown)
        rect = Rect(tray.right - width - 20, tray.y - 62, width, 54)
        ui.panel(rect, leather=True)
        head, rest = rect.inset(18, 10).cut_left(100, 6)
        ui.label(_("Paused to"), head, 17, BRASS, "title")
        draw_switches(ui, rest, context, shown)
    return 58 if shown else 0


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

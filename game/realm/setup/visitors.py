"""Placing the visitor, mission and campaign chits on the Setup Card."""

from functools import partial

import pygame

from art.palette import BRASS, FADED, RED
from engine import Decision
from engine.realm.asking import place_of
from engine.realm.content import CONTENT
from engine.realm.natives.arrivals import DEAL, VISITOR_BOXES, VISITOR_ROW
from engine.realm.sets import marked
from game.realm import sprites, words
from game.realm.context import Context
from game.realm.language import _
from game.realm.panels.muster import draw_visitor_box
from game.ui import Rect, Ui

CHIT = 92
FACES = list(CONTENT.visitors)
CHITS = [
    (face, chit.reverse)
    for face, chit in CONTENT.visitors.items()
    if FACES.index(face) < FACES.index(chit.reverse)
]


def draw_visitors(ui: Ui, page: Rect, context: Context, decision: Decision, set_number: int = 1) -> None:
    ui.panel(page)
    foot, body = page.inset(36, 30).cut_bottom(58, 14)
    button, note = foot.cut_right(260, 24)
    text = _(
        "On a monster roll of {roll}, a chit comes to whoever ends a turn with the leader, or at the site, "
        "that its box names. Point at a chit to read about it. If in doubt, deal the rest by chance."
    )
    ui.paragraph(text.format(roll=VISITOR_ROW), note.moved(0, 4), 18)
    deal = partial(context.choose, DEAL.id)
    ui.button("setup:deal", button, words.option_label(decision, DEAL), deal, colour=RED, key=pygame.K_RETURN)
    boxes, chits = body.cut_bottom(190, 12)
    heading, boxes = boxes.cut_top(26, 4)
    ui.heading(_("Boxes"), heading, note=_("one chit to a box"))
    for box, cell in zip(VISITOR_BOXES, boxes.columns(len(VISITOR_BOXES), 10), strict=True):
        draw_visitor_box(ui, cell, context.view, marked(box, set_number))
        ui.target(f"box:{marked(box, set_number)}", cell)
    heading, chits = chits.cut_top(26, 4)
    ui.heading(_("Chits"), heading, note=_("each has two sides; drag the one to show"))
    for sides, cell in zip(CHITS, chits.columns(len(CHITS), 10), strict=True):
        ui.wash(cell, FADED + "18", 10, BRASS)
        for face, half in zip(sides, cell.inset(2, 6).columns(2), strict=True):
            _draw_side(ui, half, context, decision, marked(face, set_number))


def _draw_side(ui: Ui, rect: Rect, context: Context, decision: Decision, face: str) -> None:
    options = {f"box:{place_of(option)}": option.id for option in decision.options if option.piece == face}
    caption, room = rect.cut_bottom(24)
    place = Rect.around(room.centre, CHIT)
    if not options:
        ui.socket(place, colour=FADED + "20", edge=FADED)
        return
    ui.label(words.name(CONTENT.visitors[face].kind), caption, 16, FADED, "italic", 0.5)
    ui.draggable(
        f"visitor:{face}",
        place,
        lambda at: sprites.visitor(ui, face, at, CHIT),
        options,
        lambda box: context.choose(options[box]),
        why_not=lambda _box: _("Drop it on an empty box."),
        tip=sprites.tip(face),
    )

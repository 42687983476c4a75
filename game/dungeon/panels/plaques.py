"""The small named tiles in the tray, for gear and for deeds."""

from art.lettering import text_width
from art.palette import BONE, BRASS, FADED, GREEN, INK, linear, lit
from art.paths import box
from art.pen import Pen
from game.dungeon import sprites
from game.ui import Rect, Ui

NAMED_PICTURE = 38
NAMED_FROM = 128  # the width at which a piece has room for its name


def _plaque(pen: Pen, w: float, h: float, bright: bool) -> None:
    face = box(0, 0, w, h, 6)
    pen.shadow(face, 2)
    pen.fill(face, linear(0, 0, 0, h, [lit(one, 0.3 * bright) for one in (BONE[1], "#d9c28e")]))
    pen.bevel(face, 1.2)
    pen.line(face, INK if bright else BRASS, 1)


def draw_piece(ui: Ui, rect: Rect, source: str, name: str, note: str = "", dull: bool = False) -> None:
    """An item, a spell or a skill. The `note` is a word or two about its state."""
    ui.paint_in(rect, _plaque, False)
    picture, text = rect.inset(4).cut_left(NAMED_PICTURE if rect.w >= NAMED_FROM else rect.w - 8, 5)
    sprites.tile(ui, source, picture.centred(picture.w, picture.w))
    if rect.w >= NAMED_FROM:
        one_line = text_width(name, "bold", 15) <= text.w
        if note and one_line:
            top, bottom = text.inset(0, 2).rows(2)
            ui.label(name, top, 16, INK, "bold")
            ui.label(note, bottom, 15, FADED, "italic")
            note = ""
        elif one_line or " " not in name:
            ui.label(name, text, 16, INK, "bold")
        else:
            for line, row in zip(_halves(name), text.inset(0, 3).rows(2), strict=True):
                ui.label(line, row, 15, INK, "bold")
    if dull:
        ui.wash(rect, "#1a141090")
    if note:
        ui.pill(note, (picture.cx, rect.bottom - 3), size=15)


def _halves(name: str) -> tuple[str, str]:
    splits = [(name[:at], name[at + 1 :]) for at, letter in enumerate(name) if letter == " "]
    return min(splits, key=lambda pair: max(map(len, pair)))


def draw_deed(ui: Ui, rect: Rect, icon: str, label: str, odds: str = "", bright: bool = False) -> None:
    ui.paint_in(rect, _plaque, bright)
    mark, text = rect.inset(7, 0).cut_left(22, 6)
    ui.icon(icon, mark.centre, 22, INK)
    used = ui.label(odds, text, 16, GREEN, "bold", 1) + 4 if odds else 0
    ui.caption(label, text._replace(w=text.w - used), 17, INK, "bold")

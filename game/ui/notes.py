"""What floats above a screen: tooltips, inspected cards and the toast."""

from collections.abc import Collection

from art.palette import CREAM, FADED, INK, RED, TEAL
from art.widgets import pill_size
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.regions import Card, Hint, Note, Region, Text, Tip

TIP_WIDTH = 340
PADDING = 18
TOAST_WIDTH = 760
TAB_DROP = 4
TALLEST_PLATE = 100
KEPT_CLEAR = "kept-clear"
"""The region of something that is being read, which hints and the toast do not cover."""
IN_SIGHT = "in-sight"
"""The region, such as a hand of cards, that tooltips avoid if they can."""
NOTICE = "notice:"
"""Begins the region of a remark over the map that the pointer passes through, and the toast avoids."""
PROMPT = "prompt"
"""The region of the prompt's ribbon, which they avoid first."""


def resolve(hint: Hint) -> Note | None:
    return hint() if callable(hint) else hint


def _as_card(canvas: Canvas, note: Note) -> Card:
    if isinstance(note, Card):
        return note
    tip = note if isinstance(note, Tip) else Tip("", note)
    indent = 38 if tip.icon else 0
    title_w, title_h = canvas.measure(tip.title, TIP_WIDTH - indent, 20, "title") if tip.title else (0, 0)
    text_w, text_h = canvas.measure(tip.text, TIP_WIDTH) if tip.text else (0, 0)
    gap = 8 if tip.title and tip.text else 0

    def draw(rect: Rect) -> None:
        if tip.icon:
            canvas.icon(tip.icon, (rect.x + 14, rect.y + 11), 28, FADED)
        if tip.title:
            canvas.paragraph(
                tip.title, Rect(rect.x + indent, rect.y, TIP_WIDTH - indent, 0), 20, INK, "title"
            )
        if tip.text:
            canvas.paragraph(tip.text, Rect(rect.x, rect.y + title_h + gap, TIP_WIDTH, 0))

    return Card(max(title_w + indent, text_w), title_h + gap + text_h, draw)


def note_sheet(canvas: Canvas, rect: Rect) -> None:
    canvas.parchment(rect, frame=False, lift=10)


def draw_note(
    canvas: Canvas, note: Note, beside: Rect | None, avoid: Rect | None = None, prompt: Rect | None = None
) -> Rect:
    """Below the thing it explains, or else above or to one side, and always on screen. None centres it.

    It would rather cover what it is to `avoid` than a `prompt` above that thing.
    """
    card, window = _as_card(canvas, note), canvas.rect.inset(10).cut_bottom(TAB_DROP)[1]
    padding = 0 if card.bare else PADDING
    w, h = card.w + 2 * padding, card.h + 1.6 * padding
    rect = window.centred(w, h)
    if beside:
        places = [
            Rect(beside.cx - w / 2, beside.bottom + 12, w, h),
            Rect(beside.cx - w / 2, beside.y - 12 - h, w, h),
            Rect(beside.right + 12, beside.cy - h / 2, w, h),
            Rect(beside.x - 12 - w, beside.cy - h / 2, w, h),
        ]
        places = [place.kept_inside(window) for place in places]
        if prompt and prompt.bottom > beside.cy:
            prompt = None
        if prompt:
            places += [
                place._replace(y=prompt.bottom + 8).kept_inside(window)
                for place in places[2:]
                if place.overlaps(prompt)
            ]
        free = [place for place in places if not place.overlaps(beside)] or places[:1]
        free = [place for place in free if not (prompt and place.overlaps(prompt))] or free
        rect = next((place for place in free if not (avoid and place.overlaps(avoid))), free[0])
    if not card.bare:
        note_sheet(canvas, rect)
    card.draw(rect.inset(padding, padding * 0.8))
    return rect


def draw_tab(canvas: Canvas, text: str, sheet: Rect, size: float = 15, colour: str = TEAL) -> Rect:
    """A small label on the lower edge of a note or the toast."""
    w, h = pill_size(text, size)
    tab = Rect.around((max(sheet.cx, sheet.right - 14 - w / 2), sheet.bottom + TAB_DROP), w, h)
    canvas.pill(text, tab.centre, colour, size)
    return tab


def plates_on_the_map(regions: Collection[Region]) -> list[Rect]:
    """The small panels that float over a map, such as the switches above a tray."""
    maps = [region.rect for region in regions if region.camera]
    plates = (one.rect for one in regions if one.solid or one.id.startswith(NOTICE))
    return [
        rect for rect in plates if rect.h <= TALLEST_PLATE and any(map.contains(rect.centre) for map in maps)
    ]


def draw_toast(
    canvas: Canvas, text: Text, warning: bool, clear_of: Rect | None = None, above: Collection[Rect] = ()
) -> Rect:
    w, h = canvas.measure(text, TOAST_WIDTH, 20)
    rect = Rect.around((canvas.rect.cx, canvas.rect.h * 0.7), w + 92, h + 34)
    for plate in sorted(above, key=lambda plate: -plate.y):
        if rect.inset(-6).overlaps(plate):
            rect = rect._replace(y=plate.y - rect.h - 20)  # with room for its tab
    if clear_of and rect.overlaps(clear_of):
        rect = rect._replace(y=clear_of.bottom + 12).kept_inside(canvas.rect)
    canvas.leather(rect)
    badge = Rect.around((rect.x + 36, rect.cy), 28)
    canvas.wash(badge, RED if warning else FADED, 14, CREAM)
    mark = "!" if warning else "i"
    canvas.text(mark, (badge.cx, badge.cy + 7), 22, CREAM, "bold", 0.5)
    canvas.paragraph(text, Rect(rect.x + 62, rect.y + 17, TOAST_WIDTH, h), 20, CREAM)
    return rect

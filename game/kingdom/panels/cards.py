"""Cards on the table, which can be carried wherever the decision has an option for them."""

import math
from collections.abc import Mapping
from functools import partial

from engine import Option
from engine.kingdom.content import CARDS
from engine.kingdom.terms import GEAR, Kind
from game.kingdom import sprites
from game.kingdom.context import Context
from game.kingdom.language import _
from game.ui import Action, Point, Rect, Ui

ASPECT = sprites.CARD_ASPECT
TAB_ROWS, TAB_HEIGHT, TAB_WIDTH, TAB_GAP = 4, 44, 170, 4
LEAST_SHOWN = 0.9  # of an overlapped card, for its name to be read
CARD, WARE, ZONE, SLOT = "card:", "ware:", "zone:", "slot:"
PLACES = ("active", "pack", "market")
"""They are always on show. Any other place is a slot that appears while its card is in hand."""


def target_of(option: Option) -> str:
    return f"{ZONE}{option.place}" if option.place in PLACES else SLOT + option.id


def options_for(context: Context, card: str) -> dict[str, Option]:
    """By the region on which the card is dropped."""
    options = context.decision.options if context.decision else ()
    return {target_of(option): option for option in options if option.piece == card}


def card_rect(centre: Point, width: float) -> Rect:
    return Rect.around(centre, round(width), round(width * ASPECT))


def draw_card(
    ui: Ui, region: str, rect: Rect, context: Context, card: str, usual: str, on_click: Action | None = None
) -> None:
    """A drop on nothing is explained as if it had been meant for the `usual` place."""
    options, note = options_for(context, card), partial(sprites.card_note, ui, card)
    taking = options.get(ZONE + "pack") if usual == "pack" else None
    if taking and CARDS[card].kind in (*GEAR, Kind.LEGEND):
        options[ZONE + "active"] = taking

    def draw(at: Point) -> None:
        sprites.card(ui, card, Rect.around(at, rect.w, rect.h))

    def why_not(target: str | None) -> str | None:
        place = target.removeprefix(ZONE) if target and target.startswith(ZONE) else usual
        if usual == "pack" and place == "active":
            return _("That card goes in your pack.") if taking else context.refusal(card, usual)
        return context.refusal(card, place)

    if context.decision:
        drop = partial(_drop, context, options)
        ui.draggable(region, rect, draw, options, drop, why_not=why_not, on_click=on_click, tip=note)
    else:
        draw(rect.centre)
        ui.region(region, rect, tip=note)


def _drop(context: Context, options: Mapping[str, Option], target: str) -> None:
    context.choose(options[target].id)


def laid_out(rect: Rect, count: int, width: float) -> list[Rect]:
    """Whole cards if their names would show, or else columns of tabs."""
    if width * (1 + LEAST_SHOWN * (count - 1)) <= rect.w or count < 2:
        return fanned(rect, count, width)
    columns = math.ceil(count / TAB_ROWS)
    rows = math.ceil(count / columns)
    w = min(TAB_WIDTH, (rect.w + TAB_GAP) // columns - TAB_GAP)
    h = min(TAB_HEIGHT, (rect.h + TAB_GAP) // rows - TAB_GAP, (w - 1) // 2)
    top = rect.cy - (rows * (h + TAB_GAP) - TAB_GAP) / 2
    cells = (divmod(index, rows) for index in range(count))
    return [Rect(rect.x + column * (w + TAB_GAP), top + row * (h + TAB_GAP), w, h) for column, row in cells]


def fanned(rect: Rect, count: int, width: float, gap: float = 8) -> list[Rect]:
    """Side by side from the left, overlapping if they must."""
    step = min(width + gap, (rect.w - width) / max(1, count - 1))
    return [card_rect((rect.x + width / 2 + index * step, rect.cy), width) for index in range(count)]

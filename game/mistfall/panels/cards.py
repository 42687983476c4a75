"""A hero's cards on the table, which can be carried wherever the decision has an option for them."""

import math
from collections.abc import Sequence
from functools import partial

from art.mistfall.pieces import ASPECT, LEAST_SLIP, READABLE_FROM, slip_room
from art.palette import TEAL
from art.staging import Look
from engine import Option
from engine.mistfall.asking import Ask
from game.mistfall import sprites
from game.mistfall.context import CARD, Context, place_of, region_of
from game.mistfall.panels import notes
from game.ui import Card, Point, Rect, Ui

TAB_WIDTH, TAB_HEIGHT, LEAST_TAB, GAP = 168, 40, 24, 5
SMALLEST_CARD, NARROWEST_SLIP, TALLEST_SLIP = 84, 140, 120
_OBJECTIVE = Look("castle-flag", TEAL)


def by_region(options: Sequence[Option]) -> dict[str, list[Option]]:
    found: dict[str, list[Option]] = {}
    for option in options:
        found.setdefault(region_of(str(option.place)), []).append(option)
    return found


def take(context: Context, options: Sequence[Option]) -> None:
    if len(options) == 1:
        context.choose(options[0].id)
    else:
        context.choose_among(options)


def draw_card(
    ui: Ui, context: Context, card: str, rect: Rect, turn: int = 0, price: int | None = None
) -> None:
    """It glows if it can be used. Where it has only one way to go, outside a turn, a click sends it there."""
    options, worth = context.options_for(card), context.objective_tokens(card)
    targets, placed = by_region(options), any(card in hero.area for hero in context.view.heroes)

    def note() -> Card:
        return notes.card_note(ui, card, context.cautions(card), worth)

    def draw(at: Point) -> None:
        large = rect.w > SMALLEST_CARD and rect.h >= LEAST_SLIP
        if at != rect.centre and large:  # carried, it must not hide its target
            sprites.card(ui, card, sprites.card_rect(at, SMALLEST_CARD))
        else:
            sprites.card(ui, card, Rect.around(at, rect.w, rect.h), turn, price, placed)
            if worth > 1:
                sprites.chip(ui, _OBJECTIVE, (at[0] - rect.w / 2 + 28, at[1] - rect.h / 2 + 43), f"+{worth}")

    if context.decision is None:
        draw(rect.centre)
        ui.region(CARD + card, rect, tip=note)
        return
    if any(option.verb != "devote" for option in options) and ui.held != CARD + card:
        sprites.rim(ui, rect, turn)
    at_once = len(targets) == 1 and (context.kind not in (Ask.TURN, Ask.REWARD) or price is not None)
    ui.draggable(
        CARD + card,
        rect,
        draw,
        targets,
        lambda target: take(context, targets[target]),
        why_not=lambda target: context.refusal(card, place_of(target) or "nowhere"),
        disabled=None if options else context.refusal(card),
        on_click=partial(take, context, options) if at_once else None,
        tip=note,
    )


def readable_width(count: int) -> float:
    """Of a row of whole cards that show their text."""
    return count * (READABLE_FROM + 2 + GAP)


def laid_out_to_read(rect: Rect, count: int, widest: float) -> list[Rect]:
    """Text comes before pictures: where whole cards would be too small for it, slips are tried."""
    whole = laid_out(rect, count, widest)
    if not whole or READABLE_FROM <= whole[0].w < whole[0].h:
        return whole

    def size(columns: int) -> tuple[float, float]:
        rows = math.ceil(count / columns)
        return (rect.w + GAP) // columns - GAP, min(TALLEST_SLIP, (rect.h + GAP) // rows - GAP)

    sizes = {columns: size(columns) for columns in range(1, count + 1)}
    rooms = {
        n: math.prod(slip_room(w, h))
        for n, (w, h) in sizes.items()
        if w >= NARROWEST_SLIP and h >= LEAST_SLIP
    }
    if not rooms:
        return whole
    columns = max(rooms, key=rooms.__getitem__)
    (w, h), cells = sizes[columns], (divmod(at, columns) for at in range(count))
    return [Rect(rect.x + column * (w + GAP), rect.y + row * (h + GAP), w, h) for row, column in cells]


def laid_out(rect: Rect, count: int, widest: float = 112) -> list[Rect]:
    """Whole cards if there is room for them side by side, or else rows of tabs."""
    width = min(widest, rect.h / ASPECT, (rect.w + GAP) / max(1, count) - GAP)
    if width >= SMALLEST_CARD:
        width = width // 4 * 4
        return [
            sprites.card_rect((rect.x + width / 2 + at * (width + GAP), rect.cy), width)
            for at in range(count)
        ]
    columns = max(
        1, round(rect.w / TAB_WIDTH), math.ceil(count / max(1, (rect.h + GAP) // (LEAST_TAB + GAP)))
    )
    rows = max(1, math.ceil(count / columns))
    w, h = (rect.w + GAP) // columns - GAP, min(TAB_HEIGHT, (rect.h + GAP) // rows - GAP)
    cells = (divmod(at, columns) for at in range(count))
    return [
        Rect(rect.x + column * (w + GAP), rect.y + row * (h + GAP), w, min(h, w - 1)) for row, column in cells
    ]

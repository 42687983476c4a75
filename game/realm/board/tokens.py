"""Pieces at the size of the map. `size` is a magnification, 1 being the usual."""

from collections.abc import Sequence

from art.palette import CREAM, INK, legible_on
from art.paths import disc
from art.pen import Pen
from art.realm import bewitched, chits
from engine.realm.content import CONTENT, COUNTERS, MONSTERS
from engine.realm.sets import original
from engine.realm.views import View
from game.realm import sprites, words
from game.ui import Card, Point, Rect, Tip, Ui

TOKEN = 56
SMALL = 0.75


def _character(pen: Pen, name: str, hidden: bool, form: str | None) -> None:
    if hidden:  # a pale ground, or its leaves would be lost among the trees
        pen.fill(disc(0, 0, TOKEN / 2 + 8), CREAM, blur=3)
    sprites.paint_token(pen, TOKEN, name, hidden, form)


def character(
    ui: Ui, name: str, at: Point, size: float, hidden: bool, alpha: float = 1, form: str | None = None
) -> None:
    ui.paint(_character, name, hidden, form, at=at, size=TOKEN, zoom=size, alpha=alpha)


def denizen(
    ui: Ui, name: str, at: Point, size: float, view: View | None = None, covered: bool = False
) -> None:
    """With a `view` it has its present values and form. The sets share one picture, under their marks."""
    values, form = (view.counters.get(name), sprites.form_of(view, name)) if view else (None, None)
    ui.paint(sprites.paint_counter, TOKEN, original(name), False, values, form, at=at, size=TOKEN, zoom=size)
    if not covered:
        sprites.set_mark(ui, name, (at[0] + TOKEN * size * 0.41, at[1] - TOKEN * size * 0.06), TOKEN * size)


def stack(ui: Ui, view: View, names: Sequence[str], at: Point, size: float, side: int = 1) -> str:
    """Denizens with the changed, the largest, or else the first, on top; that one is returned.

    The count and the lower counters show on the left (-1) or the right (1) `side`.
    """
    ranked = sorted(
        names,
        key=lambda name: (not view.denizens[name].form, -MONSTERS[name].size if name in MONSTERS else 0),
    )
    # So small, only the rim of a lower counter shows, which is not worth a painting of its own.
    shown = ranked[:3] if size > SMALL else ranked[:1] * len(ranked[:3])
    for depth, name in reversed(list(enumerate(shown))):
        gaps = ui.ration.missing
        denizen(ui, name, (at[0] + side * depth * 4 * size, at[1] + depth * 4 * size), size, view, depth > 0)
    if len(names) > 1 and ui.ration.missing == gaps:  # the count waits until the top counter is painted
        ui.pill(f"×{len(names)}", (at[0] + side * 25 * size, at[1] - 29 * size), INK, 15)
    return ranked[0]


def cloud(ui: Ui, under: Rect, size: float) -> None:
    width = round(under.w / size) + 18
    at = under.cx, under.bottom - 6 * size
    ui.paint(bewitched.cloud, width, at=at, size=(width + 60, 150), zoom=size)


def visitor(ui: Ui, face: str, at: Point, size: float) -> None:
    sprites.visitor(ui, face, at, TOKEN * size)


def employer(ui: Ui, name: str, piece: Rect) -> None:
    """His medallion, pinned to a hireling."""
    sprites.token(ui, name, (piece.right - 2, piece.bottom - 2), round(piece.w / 2))


def map_chit_width(chit: str) -> float:
    return chits.map_chit_width(words.name(original(chit)))


def map_chit(ui: Ui, chit: str, at: Point, size: float) -> None:
    kind = CONTENT.map_chits[chit].kind
    ui.paint(
        chits.map_chit,
        0,
        0,
        kind,
        words.name(original(chit)),
        at=at,
        size=(96, chits.MAP_CHIT_HEIGHT),
        zoom=size,
    )
    sprites.set_mark(
        ui, chit, (at[0] + (map_chit_width(chit) / 2 + 2) * size, at[1] + 6 * size), TOKEN * size
    )


def card(ui: Ui, piece: str, view: View | None = None) -> Card | Tip:
    return sprites.denizen_card(ui, piece, view) if piece in COUNTERS else sprites.tip(piece)


def _badge(pen: Pen, colour: str, icon: str | None, text: str) -> None:
    face = disc(0, 0, 12)
    pen.shadow(face, 2)
    pen.fill(face, colour)
    pen.line(face, INK if colour == CREAM else CREAM, 1.5)
    if icon:
        pen.icon(icon, 0, 0, 16, legible_on(colour))
    else:
        pen.text(text, 0, 6, 18, INK, "bold", 0.5)


def badge(ui: Ui, at: Point, size: float, icon: str, colour: str) -> None:
    ui.paint(_badge, colour, icon, "", at=at, size=24, zoom=size)


def number(ui: Ui, at: Point, size: float, clearing: int) -> None:
    """The number of a clearing that a piece covers."""
    ui.paint(_badge, CREAM, None, str(clearing), at=at, size=24, zoom=max(size, 0.875))

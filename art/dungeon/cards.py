"""The Dark Player's cards, and the small square pictures of items, spells and skills."""

from art import pictures
from art.dungeon.looks import DECKS
from art.lettering import LEADING, Span, rich_height
from art.palette import BRASS, CREAM, GOLD, INK, PAPER, linear, lit, radial
from art.paths import box, disc
from art.pen import Pen
from art.pieces import cardboard
from art.scenes import scene
from art.staging import Look, prop

CARD = (190, 266)
TEXT_WIDTH, TEXT_SIZES = 162, (16, 15, 14, 13, 12)


def tile(pen: Pen, size: float, look: Look) -> None:
    """Centred on the origin."""
    face = box(-44, -44, 88, 88, 9)
    with pen.at(scale=size / 92):
        cardboard(pen, box(-46, -46, 92, 92, 11), lit(look.colour, -0.4), 2.5, 2)
        with pen.at(clip=face):
            if look.scene == "rays":
                pen.fill(
                    face, radial(-6, -10, 70, [lit(look.colour, 0.3), look.colour, lit(look.colour, -0.45)])
                )
            else:
                with pen.at(scale=0.3):
                    scene(pen, look.scene, look.colour)
                pen.fill(face, lit(look.colour, -0.5) + "70")
            for words in filter(None, look.props.split(";")):
                prop(pen, words, look.colour)
            if not look.props:
                pen.icon(look.icon, 0, 0, 66, look.metal, INK)
        pictures.fill(pen, look.picture, face)
        pen.line(face, lit(look.colour, 0.5), 1.6)


def text_size(text: str) -> int:
    """The largest that leaves room for the picture, or else the least that can be read."""
    roomy = (size for size in TEXT_SIZES if rich_height([Span(text)], TEXT_WIDTH, size) <= 112)
    return next(roomy, TEXT_SIZES[-1])


def dark_card(pen: Pen, look: Look, deck: str, title: str, kind: str, text: str, cost: str) -> None:
    """Centred on the origin. A longer text takes room from the picture."""
    (w, h), colour, size = CARD, DECKS[deck], text_size(text)
    depth = max(70, rich_height([Span(text)], TEXT_WIDTH, size) + 12)
    with pen.at(-w / 2, -h / 2):
        cardboard(pen, box(0, 0, w, h, 11), lit(colour, -0.6), 5, 2)
        pen.line(box(4.5, 4.5, w - 9, h - 9, 8), BRASS, 1.2)
        page = box(9, h - 24 - depth, w - 18, depth, 3)
        window = box(9, 34, w - 18, h - 61 - depth, 3)
        with pen.at(clip=window):
            tall = h - 61 - depth
            with pen.at(w / 2, 34 + tall / 2):
                with pen.at(scale=0.56):
                    scene(pen, look.scene, look.colour)
                with pen.at(scale=min(1.45, tall / 84)):
                    for words in filter(None, look.props.split(";")):
                        prop(pen, words, look.colour)
                    if not look.props:
                        pen.icon(look.icon, 0, 0, 66, look.metal, INK)
        pictures.fill(pen, look.picture, window)
        pen.burn(window, "#000000a0", 7)
        pen.line(window, BRASS, 1)
        pen.fill(page, linear(0, h - depth, 0, h, [CREAM, PAPER]))
        pen.grain(page)
        top = h - 24 - depth / 2 - rich_height([Span(text)], TEXT_WIDTH, size) / 2
        pen.rich([Span(text)], (w - TEXT_WIDTH) / 2, top + size * LEADING * 0.76, TEXT_WIDTH, size, align=0.5)
        pen.text(title, w / 2 + 13 * bool(cost), 26, 17, CREAM, "title", 0.5, fit=w - (52 if cost else 22))
        pen.text(kind, w / 2, h - 10, 13, lit(colour, 0.75), "bold", 0.5, fit=w - 24)
        if cost:
            pen.shadow(disc(19, 20, 15), 2)
            pen.fill(disc(19, 20, 15), linear(10, 6, 28, 34, GOLD))
            pen.line(disc(19, 20, 15), INK, 1.2)
            pen.text(cost, 19, 27, 21, INK, "bold", 0.5)

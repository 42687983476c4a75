"""Spell cards and their backs, which have the proportions of treasure cards and are centred on (x, y)."""

from art.palette import BRASS, CREAM, GOLD, INK, PAPER, linear, lit, radial
from art.paths import box, disc, poly, ring, svg
from art.pen import Pen
from art.pieces import cardboard
from art.realm.cards import DETAILED_FROM, card_label, card_notes, card_ribbon
from art.realm.gems import gem
from art.realm.looks import Look
from art.scenes import scene
from art.staging import illustration

# The colour and the sign of each type of ritual. A treasure's own spell has no type.
TYPES = {
    "I": Look("cross", "#8c7c54"),
    "II": Look("owl", "#4c5c68"),
    "III": Look("fairy", "#8c6414"),
    "IV": Look("small-fire", "#7c2c64"),
    "V": Look("pentangle", "#481820"),
    "VI": Look("crystal-ball", "#40348c"),
    "VII": Look("sprout", "#2c6444"),
    "VIII": Look("crescent", "#48482c"),
    "": Look("sparkle", "#24485c"),
}
_CARD = poly([(-47, -76), (47, -76), (55, -68), (55, 68), (47, 76), (-47, 76), (-55, 68), (-55, -68)])


def spell_card(
    pen: Pen,
    x: float,
    y: float,
    w: float,
    look: Look,
    name: str,
    ritual: str,
    magic: str,
    notes: tuple[str, ...] = (),
    lift: float = 4,
) -> None:
    """The type's numeral is at the top left and the colour's gem at the top right. A wide card has notes."""
    colour, window, detailed = TYPES[ritual].colour, box(-49, -70, 98, 91, 3), w >= DETAILED_FROM
    with pen.at(x, y, w / 110):
        cardboard(pen, _CARD, lit(colour, -0.25), lift, 1.5)
        pen.fill(box(-49, 20, 98, 50, 3), PAPER)
        with pen.at(clip=window), pen.at(0, -24):
            illustration(pen, look)
        pen.grain(_CARD)
        pen.burn(window, "#00000080", 5)
        pen.line(box(-49, -70, 98, 140, 3), linear(-50, -70, 50, 70, [*GOLD, *GOLD[::-1]]), 1.4)
        if detailed:
            card_ribbon(pen, name)
            card_notes(pen, notes)
        else:
            card_label(pen, name, "", w)
        corner = 0.72 if detailed else 1
        if ritual:
            with pen.at(-54, -75, corner):
                _numeral(pen, ritual, colour)
        gem(pen, 55 - 14 * corner, -76 + 14 * corner, 25 * corner, magic)


def _numeral(pen: Pen, ritual: str, colour: str) -> None:
    w = max(24, 13 + 6.5 * len(ritual) + 4 * ("V" in ritual))
    tab = svg(f"M0 7L7 0L{w} 0L{w} 17L{w - 6} 23L0 23Z")
    pen.shadow(tab, 1.5)
    pen.fill(tab, linear(0, 0, 0, 23, [colour, lit(colour, -0.6)]))
    pen.line(tab, BRASS, 1.2)
    pen.text(ritual, w / 2, 18, 20, CREAM, "bold", 0.5, fit=w - 6)


def spell_back(pen: Pen, x: float, y: float, w: float, ritual: str, lift: float = 4) -> None:
    """A face-down spell shows only its type."""
    look, panel = TYPES[ritual], box(-48, -69, 96, 138, 3)
    with pen.at(x, y, w / 110):
        cardboard(pen, _CARD, lit(look.colour, -0.25), lift, 1.5)
        with pen.at(clip=panel):
            with pen.at(scale=0.46, turn=90):
                scene(pen, "stars", look.colour)
            with pen.at(scale=0.31, clip=disc(0, 0, 146)):
                scene(pen, "circle", look.colour)
        pen.burn(panel, "#00000090", 8)
        pen.line(panel, BRASS, 1.5)
        medal = poly(ring(0, 0, [34, 29] * 8))
        pen.fill(medal, radial(0, -6, 40, [look.colour, lit(look.colour, -0.7)]))
        pen.line(medal, linear(0, -34, 0, 34, GOLD), 1.8)
        pen.text(ritual, 0, 10, 30, linear(0, -12, 0, 12, GOLD), "title", 0.5, INK, fit=50)
        for end in (-56, 56):
            pen.icon(look.icon, 0, end, 19, GOLD, INK)

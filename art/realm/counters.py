"""Counters for denizens, characters, weapons, armor and horses.

Each is centred on (x, y) and `size` across; its shadow reaches about three times `lift` further.
"""

from dataclasses import dataclass
from random import Random

from art import pictures
from art.cards import halves as halves
from art.lettering import text_width
from art.palette import BRASS, CREAM, GLOW, INK, STEEL, linear, lit, mix
from art.paths import Path, box, disc, poly, ring, svg, without
from art.pen import Pen
from art.pieces import cardboard, hero, star, sunburst
from art.realm.looks import Look

DETAILED_FROM = 80  # smaller denizen counters drop the name and enlarge the values
_BLOOD, _NAVY = "#7c1a14", "#1d3f5e"


@dataclass(frozen=True)
class Attack:
    """The attack printed on one side of a counter."""

    harm: str = ""  # a letter, or the Roman type of a spell; empty for a monster's red side
    time: int | None = None
    stars: int = 0
    spell: bool = False
    circled: bool = False


@dataclass(frozen=True)
class Denizen:
    """One side of a monster, head, club or native."""

    look: Look
    name: str
    attack: Attack | None
    move: int | None
    side: str = "light"  # or "dark", "red"
    vulnerability: str = ""
    armored: bool = False
    tag: str = ""  # tells like counters apart, as a native's "R3" does


def _plate(pen: Pen, path: Path, colour: str) -> None:
    pen.fill(path, colour)
    pen.line(path, INK, 0.9)


def _attack_plate(pen: Pen, attack: Attack | None, x: float, y: float, w: float, h: float) -> None:
    """Harm, time and sharpness, shrunk to fit the plate whose top left corner is (x, y)."""
    ink = "#4c2c84" if attack and attack.spell else _BLOOD
    _plate(pen, box(x, y, w, h, h / 4), "#ecdcfc" if attack and attack.spell else CREAM)
    if attack is None:
        pen.line(poly([(x + w * 0.38, y + h / 2), (x + w * 0.62, y + h / 2)], False), ink, h / 9)
        return
    time = "" if attack.time is None else str(attack.time)
    text = attack.harm + ("" if attack.circled else time)
    lead, circle = 13 * attack.spell, 19 * attack.circled
    width = lead + text_width(text, "bold", 20) + circle + 10 * ((attack.stars + 1) // 2)
    with pen.at(x + w / 2, y + h / 2, min(h / 20, (w - 3) / max(width, 1))):
        left = -width / 2 + lead
        if attack.spell:
            pen.icon("lightning-bolt", left - 7, 0, 16, ink)
        left += pen.text(text, left, 6, 20, ink, "bold")
        if attack.circled:
            pen.line(disc(left + 9.5, 0, 8.4), ink, 1.5)
            pen.text(time, left + 9.5, 5, 16, ink, "bold", 0.5)
        for i in range(attack.stars):  # two to a column
            alone = i == attack.stars - 1 and i % 2 == 0
            star(pen, left + circle + 5.4 + i // 2 * 10, 0 if alone else i % 2 * 9 - 4, 4.9, ink)


def _toughness(pen: Pen, x: float, y: float, r: float, letter: str, armored: bool) -> None:
    """The vulnerability, on a steel shield if armored."""
    with pen.at(x, y, r / 10):
        if armored:
            shield = svg("M0 -11Q5 -8 9 -9Q11 6 0 12Q-11 6 -9 -9Q-5 -8 0 -11Z")
            pen.fill(shield, linear(-6, -10, 6, 10, STEEL))
            pen.line(shield, INK, 1.4)
            pen.text(letter, 0, 5, 15, INK, "bold", 0.5)
        else:
            pen.text(letter, 0, 5, 17, CREAM, "bold", 0.5, INK)


def _denizen_ground(pen: Pen, who: Denizen, lift: float, thick: float) -> None:
    """The dark side has black corners and the red side a burst, so neither rests on colour alone."""
    colour = {"light": who.look.colour, "dark": lit(who.look.colour, -0.5), "red": "#c4201c"}[who.side]
    face = box(-32, -32, 64, 64, 6)
    cardboard(pen, face, colour, lift, thick)
    with pen.at(clip=face):
        if who.side == "red":
            sunburst(pen, 0, -6, 60, "#ffc84870", 12)
        elif who.side == "dark":
            for corner in (-32, 32):
                wedge = poly(ring(corner, -32, [13] * 4))
                pen.fill(wedge, "#0e0a12")
                pen.line(wedge, BRASS, 0.9)
    pen.fill(disc(0, -7, 20), lit(colour, 0.55) + "90", blur=8)


def denizen_counter(
    pen: Pen, x: float, y: float, size: float, who: Denizen, turn: float = 0, lift: float = 3
) -> None:
    """Attack at the bottom left, move time at the bottom right. About 56 on the map and 152 in combat."""
    detailed = size >= DETAILED_FROM
    with pen.at(x, y, size / (64 if detailed else 72), turn):
        if detailed:
            _denizen_ground(pen, who, lift * 64 / size, 2.2)
            pen.line(box(-29.5, -29.5, 59, 59, 4), "#f8e6b050", 0.5)
            lines = [who.name] if text_width(who.name, "title", 7.5) < 60 else halves(who.name)
            for i, line in enumerate(lines):
                pen.text(line, 0, -21 - len(lines) + i * 7, 7.5, CREAM, "title", 0.5, "#1c120ab0", fit=52)
            pen.icon(who.look.icon, 0, -5 + 2.5 * len(lines), 38 - 5 * len(lines), who.look.metal, INK)
            _toughness(pen, 6.3, 22, 5.6, who.vulnerability, who.armored)
            pen.text(who.tag, 29, 12, 8, CREAM, "bold", 1, INK)
        else:
            cardboard(pen, box(-36, -36, 72, 72, 9), CREAM, lift + 2)  # lifts the counter off busy terrain
            _denizen_ground(pen, who, 0, 0)
            pen.icon(who.look.icon, 2, -10, 39, who.look.metal, INK)
            _toughness(pen, -23, 0, 8.5, who.vulnerability, who.armored)
            pen.text(who.tag, 30, 7, 15, CREAM, "bold", 1, INK)
        w, h = (26, 14) if detailed else (38, 20)
        _attack_plate(pen, who.attack, -29.5, 29.5 - h, w, h)
        if who.move is not None:
            _plate(pen, box(29.5 - h, 29.5 - h, h, h, h / 4), _NAVY)
            with pen.at(29.5 - h / 2, 29.5 - h / 2, h / 20):
                pen.text(str(who.move), 0, 6, 20, CREAM, "bold", 0.5)


def character_token(
    pen: Pen,
    x: float,
    y: float,
    size: float,
    look: Look,
    hidden: bool = False,
    lift: float = 3,
    tag: str = "",
) -> None:
    """A round medallion. Hidden, it is shaded, wreathed in leaves and marked with a closed eye."""
    hero(pen, x, y, size / 2, look.icon, look.colour, lift)
    if look.picture:
        pictures.fill(pen, look.picture, disc(x, y, size * 0.385))
    if hidden:
        wreath(pen, x, y, size)
    if tag:
        with pen.at(x, y, size / 60):
            _plate(pen, box(-31, 13, 40, 19, 6), CREAM)
            pen.text(tag, -11, 28.5, 19, INK, "bold", 0.5, fit=36)


def wreath(pen: Pen, x: float, y: float, size: float) -> None:
    rng, leaf = Random(1), svg("M0 -9Q7 -1 0 9Q-7 -1 0 -9Z")
    with pen.at(x, y, size / 60):
        pen.fill(disc(0, 0, 29), "#0c201840")
        pen.line(disc(0, 0, 31.5), INK, 6)
        pen.line(disc(0, 0, 32), CREAM, 3, dash=[6, 6.56])  # or it would vanish among the map's trees
        for i, place in enumerate(ring(0, 0, [25.5] * 18)):
            with pen.at(*place, 1, i * 20 + (28 if i % 2 else -24)):
                _plate(pen, leaf, mix("#2c6434", "#8cbc4c", rng.random()))
                pen.line(svg("M0 -5L0 7"), INK + "80", 0.6)
        _plate(pen, disc(19, 19, 10.5), "#1c3424")
        pen.line(disc(19, 19, 9.4), CREAM, 1.2)
        pen.icon("closed-eye", 19, 19.5, 14, CREAM)


def weapon_counter(
    pen: Pen,
    x: float,
    y: float,
    size: float,
    look: Look,
    attack: Attack,
    alerted: bool = False,
    turn: float = 0,
    lift: float = 2,
) -> None:
    """Pale when unalerted; alerted, it is red, with rays and a flash in the corner."""
    face = box(-32, -32, 64, 64, 7)
    with pen.at(x, y, size / 64, turn):
        cardboard(
            pen,
            face,
            mix(look.colour, "#d02818", 0.65) if alerted else mix(look.colour, "#c8c4a8", 0.8),
            lift,
        )
        if alerted:
            with pen.at(clip=face):
                sunburst(pen, 0, -6, 60, "#ffd75e50", 12)
            pen.icon("lightning-bolt", -23, -20, 17, GLOW, INK)
        pen.icon(look.icon, 0, -6, 45, look.metal, INK)
        _attack_plate(pen, attack, -7, 11, 36.5, 18.5)


def armor_counter(
    pen: Pen,
    x: float,
    y: float,
    size: float,
    look: Look,
    toughness: str = "",
    damaged: bool = False,
    turn: float = 0,
    lift: float = 2,
) -> None:
    """Damaged, it is rusty, chipped and cracked across."""
    face = box(-32, -32, 64, 64, 7)
    if damaged:
        face = without(face, svg("M12 -34L17 -24L22 -25L25 -17L34 -13L34 -34Z"))
    with pen.at(x, y, size / 64, turn):
        cardboard(pen, face, mix(look.colour, "#6c3418", 0.7) if damaged else look.colour, lift)
        pen.icon(look.icon, 0, -1, 47, [mix(c, "#80603c", 0.35 * damaged) for c in look.metal], INK)
        if damaged:
            crack = svg("M21 -24L7 -15L11 -7L-4 0L0 8L-14 15L-13 21L-26 29M11 -7L20 -2M-4 0L-14 -5")
            pen.line(crack, "#ffd8a8", 4.6)
            pen.line(crack, "#140a06", 2.8)
        if toughness:
            _toughness(pen, 21, 19, 10, toughness, True)


def horse_counter(
    pen: Pen,
    x: float,
    y: float,
    size: float,
    look: Look,
    strength: str,
    time: int,
    galloping: bool = False,
    lift: float = 2,
    tag: str = "",
) -> None:
    """A round counter. At the gallop the horse leans forward and trails speed lines."""
    with pen.at(x, y, size / 64):
        cardboard(pen, disc(0, 0, 32), lit(look.colour, -0.35 * galloping), lift)
        pen.line(disc(0, 0, 29), "#f8e6b080", 1)
        if galloping:
            pen.line(svg("M10 -19L20 -19M14 -11L26 -11M18 -3L28 -3"), CREAM, 2)
        with pen.at(-4 * galloping, 0 if tag else -7, 1, -18 * galloping):
            pen.icon(look.icon, 0, -4 * bool(tag), 32 if tag else 38, look.metal, INK)
        _plate(pen, box(-16, 10, 32, 18, 5), _NAVY)
        pen.text(f"{strength}{time}", 0, 25, 18, CREAM, "bold", 0.5)
        if tag:  # on the rim, clear of the horse's head
            width = text_width(tag, "bold", 17) + 8
            _plate(pen, box(-width / 2, -37, width, 17, 5), CREAM)
            pen.text(tag, 0, -23, 17, INK, "bold", 0.5)

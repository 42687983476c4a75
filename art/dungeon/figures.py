"""Heroes and creatures as round figures for the map, and as framed portraits."""

from functools import lru_cache

import skia

from art import cards, likeness
from art.dungeon import companions, own_heroes
from art.dungeon.creatures import CREATURES, FACTIONS
from art.dungeon.heroes import HEROES
from art.dungeon.strokes import paint
from art.palette import BONE, BRASS, GOLD, INK, STEEL, linear, lit, radial
from art.paths import box, disc, poly, ring
from art.pen import Pen
from art.pieces import cardboard
from art.scenes import scene
from art.staging import Look

_BUST = (-150, -140, 300, 290)
_SITTERS = HEROES | companions.MERCENARIES
_IRON = ("#8c8490", "#48404c", "#201c24")
_RIMS = {1: _IRON, 2: STEEL, 3: ("#ff9070", "#b82820", "#500c10")}


def _sitter(kind: str) -> likeness.Sitter | None:
    return own_heroes.sitter_of(kind) if kind.startswith(own_heroes.PREFIX) else _SITTERS.get(kind)


def ground_of(kind: str | Look) -> tuple[str, str]:
    """Its colour and its scene. One that has no likeness here is given by its look."""
    if isinstance(kind, Look):
        return kind.colour, kind.scene
    if hero := _sitter(kind):
        return hero.ground, hero.scene
    return companions.GROUND if kind in companions.BEASTS else FACTIONS[CREATURES[kind].faction]


@lru_cache(maxsize=24)
def _bust(kind: str, detail: float) -> skia.Image:
    """Painted once, and stamped at whatever size the map's zoom asks for."""
    pen = Pen(*_BUST, detail)
    if hero := _sitter(kind):
        likeness.figure(pen, hero)
    else:
        paint(pen, companions.BEASTS.get(kind) or CREATURES[kind].strokes, ground_of(kind)[0])
    return pen.target.makeImageSnapshot().withDefaultMipmaps()


def bust(pen: Pen, kind: str, zoom: float) -> None:
    """With its eyes a little above the origin, at `zoom` units to one of its own."""
    needed = zoom * pen.c.getTotalMatrix().getScaleX()
    with pen.at(0, 22 * zoom, zoom):
        pen.stamp(_bust(kind, next((one for one in (0.5, 1) if one >= needed), 2)), *_BUST)


def token(pen: Pen, size: float, kind: str | Look, level: int = 0) -> None:
    """A hero's rim is gold, a Troop's iron, an Elite's studded steel and a Champion's red and spiked."""
    colour, face = ground_of(kind)[0], disc(0, 0, 26)
    hero = not level if isinstance(kind, Look) else _sitter(kind) is not None or kind in companions.BEASTS
    with pen.at(scale=size / 60):
        rim = poly(ring(0, 0, [32.5, 28.5] * 16)) if level == 3 else disc(0, 0, 30)
        cardboard(pen, rim, BRASS if hero else "#48404c")
        pen.fill(rim, linear(-20, -26, 20, 26, GOLD if hero else _RIMS[level]))
        pen.line(rim, INK, 1)
        for stud in ring(0, 0, [28] * 12) if level == 2 else ():
            pen.fill(disc(*stud, 1.2), INK)
        pen.fill(face, radial(0, -4, 30, [lit(colour, 0.65), lit(colour, 0.1), lit(colour, -0.4)]))
        if isinstance(kind, Look):
            cards.cameo(pen, 26, kind)
        else:
            with pen.at(clip=face):
                bust(pen, kind, 0.33 if hero else 0.31)
        pen.line(face, colour if hero else INK, 1.8 if hero else 1.2)
        if not hero and isinstance(kind, str):
            pen.fill(disc(-20, 20, 9.5), "#201820")
            pen.line(disc(-20, 20, 9.5), lit(colour, 0.3), 1.1)
            pen.icon(CREATURES[kind].badge, -20, 20, 13, BONE)


def portrait(pen: Pen, w: float, h: float, kind: str | Look) -> None:
    """Centred on the origin. A small one comes closer to the face."""
    if isinstance(kind, Look):
        cards.portrait(pen, -w / 2, -h / 2, w, h, kind)
        return
    frame, (colour, backdrop) = box(-w / 2, -h / 2, w, h, 6), ground_of(kind)
    with pen.at(clip=frame):
        with pen.at(scale=max(w / 328, h / 300)):
            scene(pen, backdrop, colour)
            pen.fill(disc(0, -20, 90), "#ffeccc60", blur=30)
        bust(pen, kind, max(w / 300, h / (250 if w > 120 else 195)))
    pen.burn(frame, "#000000a0", w / 30)
    pen.line(frame, BRASS, 1.5)

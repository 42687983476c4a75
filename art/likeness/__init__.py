"""Painted portraits of people. A sitter is a list of strokes, one a line, from back to front:

BRUSH COLOUR PATH    an outline painted with one of BRUSHES. PATH is SVG path data, or "O x y r [ry]"
BRUSH4 COLOUR PATH   the same for a line, here 4 wide
BRUSH| COLOUR PATH   the same, mirrored left and right
prop WORDS           a pictogram, as art.staging describes
neck, head, mouth    those parts of the sitter's face

The picture is about 290 across and reaches from y = -140 to 130.
"""

import re
from dataclasses import dataclass

from art.likeness import faces
from art.likeness.brushes import BRUSHES
from art.likeness.faces import Face
from art.palette import BRASS
from art.paths import box, disc
from art.pen import Pen
from art.pictograms import layer
from art.scenes import scene
from art.staging import prop


@dataclass(frozen=True)
class Sitter:
    ground: str
    scene: str
    face: Face | None  # None behind a visor, or for one who has none
    strokes: str


_PARTS = {"neck": faces.neck, "head": faces.head, "mouth": faces.mouth}


def figure(pen: Pen, sitter: Sitter) -> None:
    for stroke in sitter.strokes.strip().splitlines():
        mode, _, rest = stroke.strip().partition(" ")
        if mode == "prop":
            prop(pen, rest, sitter.ground)
        elif sitter.face and mode in _PARTS:
            _PARTS[mode](pen, sitter.face)
        else:
            brush, (colour, data) = re.split(r"[^a-z]", mode)[0], rest.split(maxsplit=1)
            BRUSHES[brush](pen, layer(mode.removeprefix(brush), data), colour)


def framed(pen: Pen, x: float, y: float, w: float, h: float, sitter: Sitter) -> None:
    """A framed portrait filling (x, y, w, h). A small one comes closer to the face."""
    frame = box(x, y, w, h, 6)
    closeness = 1.12 if w > 120 else 1.6
    with pen.at(clip=frame), pen.at(x + w / 2, y + h / 2, max(w / 328, h / 300)):
        scene(pen, sitter.scene, sitter.ground)
        pen.fill(disc(0, -20, 90), "#ffeccc60", blur=30)
        with pen.at(0, 10 + (closeness - 1.12) * 50, closeness):
            figure(pen, sitter)
    pen.grain(frame)
    pen.burn(frame, "#000000a0", w / 30)
    pen.line(frame, BRASS, 1.5)

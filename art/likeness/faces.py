"""Faces. A head is about 76 wide, with its crown at y = -80, its eyes at -28 and its chin at 32."""

from dataclasses import dataclass

from art.palette import INK, linear, lit, mix, radial
from art.paths import Path, disc, moved, outside, scaled, svg
from art.pen import Pen


@dataclass(frozen=True)
class Face:
    skin: str
    eyes: str
    brows: str
    jaw: float = 28  # half its width
    frown: float = 0  # how far the inner ends of the brows are drawn down
    smile: float = 0
    lids: float = 7  # how far the eyes are open
    nose: float = 0  # extra length and breadth
    lips: str = ""  # a colour for full lips, which come with lashes and fine brows
    aged: bool = False
    bushy: float = 4.5  # the thickness of the brows

    @property
    def shade(self) -> str:
        return mix(self.skin, "#5c2030", 0.55)


def _mirrored(d: str) -> list[Path]:
    return [svg(d), scaled(svg(d), -1, 1)]


def neck(pen: Pen, face: Face) -> None:
    w = face.jaw * 0.45 + 6
    throat = svg(f"M{-w} 0L{w} 0Q{w - 2} 48 {w + 26} 60L0 104L{-w - 26} 60Q{2 - w} 48 {-w} 0Z")
    pen.fill(throat, linear(-10, 80, 6, 26, [face.skin, mix(face.skin, face.shade, 0.3), face.shade]))
    for side in _mirrored(f"M{w} 0Q{w - 2} 48 {w + 26} 60"):
        pen.line(side, INK, 1.6)
    for collarbone in _mirrored("M5 68Q14 61 30 62"):
        pen.line(collarbone, face.shade + "90", 1.4)


def _eye(pen: Pen, face: Face, side: int) -> None:
    top = -face.lids
    lid = scaled(svg(f"M-8.5 1.5Q-1 {top * 1.25} 9.5 -1"), side, 1)
    white = scaled(svg(f"M-8.5 1.5Q-1 {top * 1.25} 9.5 -1Q3 6.5 -8.5 1.5Z"), side, 1)
    with pen.at(side * 16.5, -27):
        pen.fill(disc(0, -3, 13, 8), face.shade + "70", blur=3)
        pen.fill(white, "#f8f0e4")
        with pen.at(clip=white):
            pen.fill(disc(0.6, -0.8, 4.5), radial(0.6, 1.5, 5.5, [lit(face.eyes, 0.3), lit(face.eyes, -0.5)]))
            pen.fill(disc(0.6, -0.8, 2), "#140c10")
            pen.line(lid, "#30182060", 4)
        pen.fill(disc(-1, -1.8, 1.1), "#ffffff")
        pen.line(white, face.shade, 0.8)
        pen.line(lid, INK, 2.2 if face.lips else 1.7)
        pen.line(moved(lid, 0, -3), face.shade + "a0", 0.9)
        if face.lips:
            pen.nib([(side * 6, -2.5), (side * 10, -1.8), (side * 13, -4)], INK, 2)
        if face.aged:
            pen.line(scaled(svg("M-6 6Q2 11 10 5M12 0L17 -2M12 3L16 5"), side, 1), face.shade + "c0", 1)
        brow = [(-11, -9 + face.frown), (-5, -11 + face.frown * 0.6), (2, -13), (8, -12.6), (14, -9)]
        pen.nib([(x * side, y) for x, y in brow], face.brows, 3 if face.lips else face.bushy)


def _nose(pen: Pen, face: Face) -> None:
    tip, w = -5 + face.nose, (5 if face.lips else 7) + face.nose * 0.4
    pen.fill(
        svg(f"M3 -32Q3 -16 {w + 2} {tip}L0 {tip + 6}L{-w} {tip + 2}L2 {tip}Z"), face.shade + "90", blur=1.3
    )
    pen.line(svg(f"M-1.5 -24L-2 {tip - 3}"), "#fff8e870", 2.6, blur=1)
    nostrils = f"M{-w} {tip - 2}Q{-w - 2} {tip + 3} {2 - w} {tip + 2}Q0 {tip + 6} {w - 2} {tip + 2}"
    pen.line(svg(f"{nostrils}Q{w + 2} {tip + 3} {w} {tip - 2}"), lit(face.shade, -0.4), 1.3)


def mouth(pen: Pen, face: Face) -> None:
    y, w = 11 + face.nose * 0.4, 11 if face.lips else 13
    left, right = f"{-w} {y - face.smile * 0.5}", f"{w} {y - face.smile}"
    colour, full = face.lips or mix(face.skin, "#a04040", 0.4), 4 if face.lips else 2
    pen.fill(disc(1, y + 9, 7, 2), face.shade + "90", blur=1.8)
    pen.fill(svg(f"M{left}Q0 {y + 7 + full} {right}Z"), colour)
    upper = f"M{left}L-3 {y - full + 1}L0 {y - full + 2}L3 {y - full + 1}L{right}Q0 {y + 2.5} {left}Z"
    pen.fill(svg(upper), lit(colour, -0.25))
    pen.line(svg(f"M{left}Q0 {y + 2.5} {right}"), "#40181c", 1.4)
    pen.line(svg(f"M-3 {y + 3.2}L1 {y + 3.4}"), "#ffffff60", 1.2)


def head(pen: Pen, face: Face) -> None:
    jaw, chin = face.jaw, face.jaw * 0.42
    for side in (-1, 1):
        ear = disc(side * 38, -20, 6, 11)
        pen.fill(ear, mix(face.skin, face.shade, 0.35 + side * 0.2))
        pen.line(ear, INK, 1.4)
    skull = svg(
        f"M-37 -36C-42 -94 42 -94 37 -36Q39 -12 {jaw} 10Q{chin + 6} 26 {chin - 2} 31Q0 35 {2 - chin} 31"
        f"Q{-chin - 6} 26 {-jaw} 10Q-39 -12 -37 -36Z"
    )
    pen.fill(skull, radial(-12, -34, 76, [lit(face.skin, 0.3), face.skin, mix(face.skin, face.shade, 0.4)]))
    with pen.at(clip=skull):
        pen.fill(outside(moved(skull, -10, -3)), face.shade + "a0", blur=3)
        pen.fill(outside(moved(skull, -2.2, 0)), "#ffe8c880")
        for side in (-1, 1):
            pen.fill(disc(side * 22, -7, 9, 6), "#e0504038", blur=4)
        if not face.lips or face.aged:
            for cheek in _mirrored("M33 -10Q24 -2 23 12"):
                pen.line(cheek, face.shade + "70", 3.5, blur=2.2)
        if face.aged:
            for crease in _mirrored("M10 -6Q19 2 18 14M0 -52Q10 -54 20 -50M0 -47L10 -47"):
                pen.line(crease, face.shade + "b0", 1.1)
    pen.line(skull, INK, 1.7)
    for side in (-1, 1):
        _eye(pen, face, side)
    _nose(pen, face)
    mouth(pen, face)

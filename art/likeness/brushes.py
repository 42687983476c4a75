"""How the stuff that people wear is painted. Each brush takes an outline and a colour."""

from collections.abc import Callable
from random import Random

from art.palette import INK, linear, lit, mix
from art.paths import Path, disc, moved, outside, rough, svg
from art.pen import Pen

Brush = Callable[[Pen, Path, str], None]


def _edges(path: Path) -> tuple[float, float, float, float]:
    bounds = path.computeTightBounds()
    return bounds.left(), bounds.top(), bounds.right(), bounds.bottom()


def _ground(pen: Pen, path: Path, shades: list[str]) -> None:
    left, top, right, bottom = _edges(path)
    pen.fill(moved(path, 1.5, 3.5), "#14081068", blur=2.5)
    pen.fill(path, linear(left, top, right, (top + bottom) / 2, shades))


def _finish(pen: Pen, path: Path, colour: str) -> None:
    left, top, right, bottom = _edges(path)
    depth = min(right - left, bottom - top, 70) / 7
    with pen.at(clip=path):
        pen.fill(outside(moved(path, -depth, -depth / 2)), lit(colour, -0.8) + "70", blur=depth / 2.5)
    pen.bevel(path, 1.9, lit(colour, 0.7) + "a0", "#ffe0b030")
    pen.line(path, INK, 1.6)


def cloth(pen: Pen, path: Path, colour: str) -> None:
    _ground(pen, path, [lit(colour, 0.22), colour, lit(colour, -0.3)])
    _finish(pen, path, colour)


def metal(pen: Pen, path: Path, colour: str) -> None:
    gleam = mix(colour, "#ffffff", 0.7)
    _ground(pen, path, [colour, gleam, colour, lit(colour, -0.45), lit(colour, -0.1)])
    _finish(pen, path, colour)


def hair(pen: Pen, path: Path, colour: str) -> None:
    """Locks that fall away from a parting, in a wave."""
    rng, (left, top, right, bottom) = Random(1), _edges(path)
    _ground(pen, path, [lit(colour, 0.15), colour, lit(colour, -0.25)])
    with pen.at(clip=path):
        for _ in range(round((right - left) * (bottom - top) / 42)):
            x, y = rng.uniform(left, right), rng.uniform(top - 14, bottom)
            lock = []
            for _ in range(6):
                lock.append((x, y))
                spread = (2.4 if x > 0 else -2.4) * max(0, -y - 36) / 14
                x, y = x + spread + (y % 44 - 22) / 16, y + 5.5 - min(4, abs(spread) / 2)
            pen.nib(lock, lit(colour, rng.choice([-0.5, -0.3, 0.2, 0.4])) + "a0", rng.uniform(0.9, 2.2))
    _finish(pen, path, colour)


def fur(pen: Pen, path: Path, colour: str) -> None:
    hair(pen, rough(path, 4, 3.6), colour)


def mail(pen: Pen, path: Path, colour: str) -> None:
    left, top, right, bottom = map(round, _edges(path))
    _ground(pen, path, [lit(colour, -0.2), lit(colour, -0.7)])
    links = Path()
    for row, y in enumerate(range(top, bottom + 5, 5)):
        for x in range(left - row % 2 * 3, right + 6, 6):
            links.addPath(svg(f"M{x - 2.4} {y}Q{x} {y + 5} {x + 2.4} {y}"))
    with pen.at(clip=path):
        pen.line(links, linear(left, top, right, bottom, [lit(colour, 0.7), colour]), 1.2)
    _finish(pen, path, colour)


def flat(pen: Pen, path: Path, colour: str) -> None:
    pen.fill(path, colour)


def glow(pen: Pen, path: Path, colour: str) -> None:
    left, top, right, bottom = _edges(path)
    reach = max(right - left, bottom - top)
    pen.fill(disc((left + right) / 2, (top + bottom) / 2, reach * 0.6), colour + "70", blur=reach / 3)
    pen.line(path, colour, 4, blur=3)
    pen.fill(path, mix(colour, "#ffffff", 0.7))


BRUSHES: dict[str, Brush] = {brush.__name__: brush for brush in (cloth, metal, hair, fur, mail, flat, glow)}

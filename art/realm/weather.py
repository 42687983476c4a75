"""Rain, snow and wind, as strips that hang side by side from the top of the map."""

from random import Random

from art.paths import disc, poly, svg
from art.pen import Pen

STRIP = (0, 0, 320, 300)
_COUNTS = {"rain": 110, "snow": 120, "leaves": 26}


def falling(pen: Pen, kind: str, heavy: bool) -> None:
    """It thins out downwards, to leave the map clear."""
    rng, (_x, _y, w, h) = Random(kind), STRIP
    for _ in range(_COUNTS[kind] * (2 if heavy else 1)):
        depth = rng.random() ** 1.7
        x, y, alpha = rng.uniform(12, w - 4), depth * (h - 30), f"{round(220 * (1 - depth) + 20):02x}"
        if kind == "rain":
            pen.line(poly([(x, y), (x - 7, y + rng.uniform(16, 28))], False), "#d4e6f6" + alpha, 1.3)
        elif kind == "snow":
            pen.fill(disc(x, y + 1, size := rng.uniform(1.4, 3.4)), "#3a4a5c50", blur=1.5)
            pen.fill(disc(x, y, size), "#ffffff" + alpha)
        else:
            with pen.at(x - 4, y):
                leaf = svg(f"M-6 0Q0 -7 7 {rng.randint(-5, 5)}Q0 6 -6 0Z")
                pen.fill(leaf, rng.choice(["#e08a2c", "#c4502a", "#e8bc48"]) + alpha)

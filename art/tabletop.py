"""The table on which any game's map lies. It is too slow to paint in a frame."""

import math

import numpy as np

from art.palette import image, noise, radial, rgb
from art.paths import box
from art.pen import Pen

_STAGE = 1080  # it is composed this high


def tabletop(pen: Pen, w: float, h: float) -> None:
    """Oiled planks, lit from above the map."""
    width, plank = max(48, round(w / h * _STAGE / 2)), 216
    rows = np.arange(_STAGE)[:, None]
    warp = noise(width, _STAGE, 420, 7, 3) * 8 + rows // plank * 0.37
    rings = np.abs((rows / 13 + warp) % 1 - 0.5)
    tone = 0.66 + noise(width, _STAGE, 200, 6, 3) * 0.2 + rings * 0.22 + np.sin(rows // plank * 2.4) * 0.04
    pen.stamp(image(tone[..., None] * np.array(rgb("#6a4529"))), 0, 0, w, h)
    with pen.at(alpha=0.09):
        pen.stamp(
            image(noise(width // 12, _STAGE, 3, 5, 2)[..., None] * np.array((220, 150, 90))), 0, 0, w, h
        )
    for seam in range(plank, _STAGE, plank):
        y = seam * h / _STAGE
        pen.fill(box(0, y - 1, w, 2), "#1c0e06a0")
        pen.fill(box(0, y + 1, w, 1), "#e8b87828")
    lamp = ["#ffe0a014", "#140c1400", "#140c1470"]
    pen.fill(box(0, 0, w, h), radial(w * 0.42, h * 0.46, math.hypot(w, h) * 0.55, lamp, [0, 0.5, 1]))

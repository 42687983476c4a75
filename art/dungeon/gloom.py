"""The unexplored dark that lies round the rooms. It is too slow to paint in a frame."""

import math

import numpy as np

from art.palette import image, noise, radial, rgb
from art.paths import box
from art.pen import Pen

BOUNDS = (0, 0, 800, 450)
DARK, SMOKE = "#0f0c11", "#3a3140"


def gloom(pen: Pen) -> None:
    """Drifting smoke over black rock."""
    _x, _y, w, h = BOUNDS
    drift, wisps = noise(w, h, 220, 11, 5), 1 - np.abs(2 * noise(w, h, 130, 12, 5) - 1)
    thickness = (drift**1.6 * (0.45 + 0.55 * wisps**3))[..., None]
    dark, smoke = np.array(rgb(DARK)), np.array(rgb(SMOKE))
    pen.stamp(image(dark + (smoke - dark) * thickness), 0, 0, w, h)
    lamp = ["#ff9a401a", "#00000000", "#00000090"]
    pen.fill(box(0, 0, w, h), radial(w * 0.58, h * 0.55, math.hypot(w, h) * 0.58, lamp, [0, 0.5, 1]))

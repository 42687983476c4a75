"""Whether a board is being zoomed. Each size is a painting, so boards keep the old one meanwhile."""

import math

from game.ui.controls import Ui

ZOOM_REST = 0.15  # seconds without zooming, after which things are painted at their new size


class ZoomWatch:
    def __init__(self) -> None:
        self.changed_at = -math.inf
        self._zoom = 0.0

    def is_zooming(self, ui: Ui, zoom: float) -> bool:
        """Ask once the camera has moved for this frame. It arranges a frame for when the zoom rests."""
        if zoom != self._zoom:
            self.changed_at = ui.now if self._zoom and ui.motion.speed < math.inf else -math.inf
            self._zoom = zoom
        zooming = ui.now < self.changed_at + ZOOM_REST
        if zooming:
            ui.wake_in(ZOOM_REST)
        return zooming

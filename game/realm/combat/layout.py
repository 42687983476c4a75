"""Where each part of the combat screen goes, and the scenery behind them."""

import math
from dataclasses import dataclass, replace

from art.realm import backdrops
from engine.realm.board import is_cave
from game.realm.panels import Tray
from game.ui import Rect, Ui

BACKDROP = (0, 0, 1920, 1080)
RIBBON_ROOM = 82  # the height that is kept for the prompt
RIBBON_TRIM = 236  # of the prompt's width: its tails, icon and margins


@dataclass(frozen=True, slots=True)
class Layout:
    left: Rect
    prompt: Rect
    middle: Rect
    right: Rect
    hand: Rect

    @classmethod
    def within(cls, rect: Rect, tray: bool) -> "Layout":
        stage = rect.centred(min(rect.w, 2040), rect.h)
        roomy = stage.w >= 1840
        bottom, rest = stage.inset(16, 0).cut_bottom(Tray.height if tray else 170 if roomy else 152, 16)
        left, rest = rest.cut_top(18)[1].cut_left(350 if roomy else 296, 30 if roomy else 14)
        right, rest = rest.cut_right(390 if roomy else 346, 30 if roomy else 14)
        if roomy:  # leaves the moon in sight
            right = right.cut_top(min(74, max(0, right.h - 756)))[1]
        return cls(left, Rect(rest.x - 6, rect.y - 6, rest.w + 12, 0), rest.cut_top(76)[1], right, bottom)

    def below(self, ribbon: Rect) -> "Layout":
        """The middle gives way to a ribbon that is taller than RIBBON_ROOM."""
        return replace(self, middle=self.middle.cut_top(max(0, math.ceil(ribbon.h - RIBBON_ROOM)))[1])

    @property
    def wide(self) -> Rect:
        """The middle, with the room beneath the left column's sign."""
        return self.middle._replace(x=self.left.x, w=self.middle.right - self.left.x)

    @property
    def ribbon(self) -> float:
        """The width left for the prompt's text."""
        return self.prompt.w - RIBBON_TRIM


def draw_backdrop(ui: Ui, rect: Rect, place: str) -> None:
    cave, zoom = is_cave(place), max(ui.rect.w / BACKDROP[2], ui.rect.h / BACKDROP[3])
    cover = ui.rect.centred(BACKDROP[2] * zoom, BACKDROP[3] * zoom)
    with ui.clip(rect):
        painter = backdrops.cavern if cave else backdrops.dusk
        if not ui.picture(painter, *BACKDROP[2:], bounds=BACKDROP, into=cover, detail=1):
            ui.fill(rect, "#221c28" if cave else "#2c2a4c")
    ui.block(rect)

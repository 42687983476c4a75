"""An immediate-mode toolkit over cached sprites.

A screen is an object with `draw(ui)`. It draws everything, back to front, and is called only when something
may have changed. Controls take callbacks, which run between frames; the screen keeps the values.

    class Table:
        def draw(self, ui: Ui) -> None:
            tray, board = ui.rect.cut_bottom(180)              # logical units; at least 1600 x 900
            with ui.board("map", board, self.camera):          # pans, zooms and clips
                for name, spot in CLEARINGS.items():
                    place = Rect.around(self.camera.to_screen(spot), 50 * self.camera.zoom)
                    ui.target(name, place, round=True, tip=Tip(name, "A glade."))
            ui.panel(tray, leather=True)                       # also shields the map from the pointer
            ui.draggable(
                "hero",
                Rect.around((90, tray.cy), 60),
                draw=lambda at: ui.paint(hero, 0, 0, 30, "archer", TEAL, at=at, size=60),
                targets=self.reachable,                        # ids of the regions that accept it
                on_drop=self.move_to,                          # gets one of those ids
                why_not=lambda target: _("No road leads there."),
            )
            if ui.held == "hero" and ui.over:
                self.draw_route(ui, ui.over)
            ui.button("done", tray.inset(30).cut_right(210)[0], _("Done"), self.finish, key=pygame.K_RETURN)
            below = top_bar(ui, _("Day 9"), buttons=[Button("menu", _("Menu"), self.open_menu)])
            prompt_bar(ui, below, "quill-ink", _("Plan your day"), rich(_("Move the {who}."), who=name))
            if self.asking:
                ui.modal(on_close=self.stop_asking)            # dims and blocks all that came before
                ui.panel(ui.rect.centred(600, 300))

Wrap whatever is costly to lay out, and seldom changes, in a part:

            ui.part("hand", (session.version, tray), lambda: self.draw_hand(ui, tray), patient=True)

Its layers, regions, hotkeys, words and result are replayed until it could come out differently. Parts nest.
- The toolkit notices a new size or clip, any click, key or drop, and whatever the part asked of it: hover,
  held, over, scrolling, glides. A part that reads the clock, `gestures` or the studio, or that asks for
  another frame, is drawn afresh. `ui.hovers(id)` is a narrower question than `ui.hover`.
- The key holds the rest: the part's arguments, the game's version, a camera, anything that changes unbidden.
- A `patient` part may lag a few frames rather than slow one, and never appears half painted.
- With `ui.replays = False` every part is drawn afresh. tests/game/ui/replaying.py compares the two.

Where to look:
- `easel`: paint, paint_in, picture (large, painted in the background), icon, blit, cover, clip, faded,
  offscreen.
- `canvas`: text, label, paragraph, measure, parchment, leather, heading, pill, odds, socket, glow, wash.
- `stage`: region, target, draggable, block, board, modal, hotkey, toast, refuse, hover, held, over, wake_in.
- `controls`: panel, button, toggle, stepper, chips, text_input, scroll.
- `motion` (as `ui.motion`): glide, once, start, busy, skip. `camera`, `bars` and `dice`.
- `layers` redraws only what differs from the last frame, and `ration` spreads new painting over frames.
  `ui.ration.put_off(steps)` does other slow work in the frames' spare time.

Every drag also works as click-click and from the keyboard: Tab or the arrows move the focus, Space picks up
and drops, Enter clicks, I inspects and Esc cancels. Ids are stable strings, by which tests find things.
No text is smaller than 15, which is 12 pixels in the smallest window.
"""

from art.lettering import Span
from game.ui.bars import TOP_BAR_HEIGHT, Button, button_row, prompt_bar, top_bar
from game.ui.camera import Camera
from game.ui.controls import BAR_WIDTH, Screen, Ui
from game.ui.dice import dice_roll
from game.ui.geometry import Point, Rect
from game.ui.motion import Motion, Tween
from game.ui.regions import Action, Card, Hint, Text, Tip

__all__ = [
    "BAR_WIDTH",
    "TOP_BAR_HEIGHT",
    "Action",
    "Button",
    "Camera",
    "Card",
    "Hint",
    "Motion",
    "Point",
    "Rect",
    "Screen",
    "Span",
    "Text",
    "Tip",
    "Tween",
    "Ui",
    "button_row",
    "dice_roll",
    "prompt_bar",
    "top_bar",
]

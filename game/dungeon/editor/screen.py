"""The editor's screen."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from art.palette import RED
from engine.dungeon.adventures.homemade import Homemade
from game.dungeon.editor import palette, verdict, wording
from game.dungeon.editor.changes import is_unique
from game.dungeon.editor.exchange import share
from game.dungeon.editor.hand import Hand
from game.dungeon.editor.inspector import REACH, draw_inspector
from game.dungeon.editor.plan import Plan
from game.dungeon.editor.story import Story
from game.dungeon.editor.trial import try_out
from game.dungeon.editor.work import Work
from game.dungeon.language import _
from game.errors import explain
from game.reference import open_reference
from game.ui import TOP_BAR_HEIGHT, Action, Button, Rect, Ui, prompt_bar, top_bar

if TYPE_CHECKING:
    from game.app import App

PAUSE = 0.4  # seconds
_TRAY_FOR = {
    **dict.fromkeys(("no_sections", "no_main"), "rooms"),
    **dict.fromkeys(("no_entrance", "no_leader", "no_exit", "no_objective"), "mission"),
    **dict.fromkeys(("section", "double_doors", "double_entrance"), "doors"),
    **dict.fromkeys(("main_chest", "other_chest", "no_rest"), "furniture"),
}


class Editor:
    def __init__(self, app: "App", adventure: Homemade, path: Path, leave: Action) -> None:
        self.app, self._leave = app, leave
        self.work = Work(adventure, path)
        self.hand = Hand(app.ui, self.work)
        self.plan = Plan(app.ui, self.hand)
        self.palette = palette.Palette(self.plan)
        self._visited = -1
        self._changed = self.work.version, app.ui.now

    @property
    def unsaved(self) -> bool:
        """Asking tries to save whatever is not."""
        return bool(self.work.pending or self.work.failure) and not self.work.save()

    def _save_in_a_pause(self, ui: Ui) -> None:
        if self._changed[0] != self.work.version:
            self._changed = self.work.version, ui.now
        if self.work.pending and ui.now >= self._changed[1] + PAUSE:
            self.work.save()
        elif self.work.pending:
            ui.wake_in(PAUSE)

    def draw(self, ui: Ui) -> None:
        work, hand = self.work, self.hand
        self._save_in_a_pause(ui)
        left, rest = ui.rect.cut_top(TOP_BAR_HEIGHT + 2)[1].cut_left(palette.WIDTH)
        right, board = rest.cut_right(verdict.WIDTH)
        self.plan.draw(board)
        chosen = None if hand.held else hand.selected
        on_top = bool(chosen and self.plan.lens.rect(*chosen.squares).cy > board.bottom - REACH - 20)
        if chosen:
            draw_inspector(ui, board, hand, chosen, on_top)
        if on_top or not chosen:
            corner, tip = Rect(board.x + 14, board.bottom - 58, 44, 44), _("Show the whole map (O).")
            ui.button("editor:fit", corner, "", self.plan.fit, icon="map", tip=tip)
        if not on_top:
            self._draw_prompt(ui, board)
        stock = left, self.palette.tray, work.sheet.faction, hand.held and hand.held.stock
        ui.part("editor:palette", stock, partial(self.palette.draw, ui, left))
        ui.part(
            "editor:verdict",
            (right, work.version),
            partial(verdict.draw_verdict, ui, right, work, self._visit),
        )
        saved = _("Saved on your shelf") if work.saved else _("Not saved")
        top_bar(
            ui,
            _("Adventure editor"),
            f"{wording.title_of(work.adventure)} · {saved}",
            buttons=self._buttons(),
            icon="quill-ink",
        )
        self.palette.draw_carried(ui)
        for key, action, label in (
            (pygame.K_g, self.plan.go_to, _("Move a cursor on the map")),
            (pygame.K_r, hand.turn, _("Rotate")),
            (pygame.K_DELETE, hand.delete, _("Delete")),
            (pygame.K_BACKSPACE, hand.delete, ""),
            (pygame.K_o, self.plan.fit, _("Show the whole map")),
            (pygame.K_n, self._visit_next, _("Go to the next fault or advice")),
            (pygame.K_F1, partial(open_reference, self.app, "dungeon"), ""),
            (pygame.K_ESCAPE, self._escape, ""),
        ):
            ui.hotkey(key, action, label=label)
        ui.hotkey(pygame.K_z, lambda: self._step(back=not ui.shift), ctrl=True, label=_("Undo"))

    def _draw_prompt(self, ui: Ui, board: Rect) -> None:
        hand, work = self.hand, self.work
        if held := hand.held:
            landing = hand.landing() if self.plan.pointed else None
            text = _("Choose its place. R rotates it.") if held.piece.turns else _("Choose its place.")
            text = _("Click or drag to paint.") if held.piece.sort == "ground" else text
            if not (held.origin or held.piece.turns or held.piece.sort == "ground" or is_unique(held.piece)):
                text = _("Choose its place. Hold Shift to place several.")
            cancel = Button("editor:let-go", _("Let go"), hand.let_go, tip=_("Or press Esc."))
            prompt_bar(
                ui,
                board,
                "hand",
                wording.name_of(held.piece),
                (landing and landing.refusal) or text,
                [cancel],
            )
        elif work.failure:
            prompt_bar(ui, board, "quill-ink", _("Not saved"), explain(work.failure))
        elif hand.keyed and (here := [one for one in verdict.remarks_on(work) if one.square == hand.square]):
            prompt_bar(ui, board, "quill-ink", _("Here"), here[0].text)
        elif hand.keyed and (under := hand.under()):
            prompt_bar(
                ui, board, "hand", wording.name_of(under[0]), _("Space picks it up. Enter chooses it.")
            )
        elif work.faults:
            prompt_bar(ui, board, "quill-ink", _("Next"), wording.fault_text(work.faults[0]))
        else:
            prompt_bar(ui, board, "quill-ink", _("Ready to play"), _("Try it, or go on building."))

    def _buttons(self) -> list[Button]:
        work, app = self.work, self.app
        fault = wording.fault_text(work.faults[0]) if work.faults else None
        return [
            Button(
                "editor:undo",
                _("Undo"),
                partial(self._step, True),
                disabled=None if work.can_undo else _("There is nothing to undo."),
                tip="Ctrl+Z",
            ),
            Button(
                "editor:redo",
                _("Redo"),
                partial(self._step, False),
                key=pygame.K_y,
                ctrl=True,
                disabled=None if work.can_redo else _("There is nothing to redo."),
                tip="Ctrl+Y",
            ),
            Button("editor:keys", _("Keys"), app.toggle_keys, tip="F2", icon="help"),
            Button(
                "editor:story",
                _("Story"),
                self._tell_story,
                key=pygame.K_s,
                tip=_("Title, briefing, enemies, mission and reward (S)."),
            ),
            Button(
                "editor:share",
                _("Share"),
                lambda: share(app, work.adventure),
                key=pygame.K_s,
                ctrl=True,
                tip=_("Save it as one file to give away (Ctrl+S)."),
            ),
            Button(
                "editor:try",
                _("Try it"),
                self._try,
                RED,
                pygame.K_t,
                disabled=fault,
                tip=_("Play it now, and come back (T)."),
            ),
            Button("editor:close", _("Close"), self._close),
        ]

    def _step(self, back: bool) -> None:
        self.hand.let_go()
        (self.work.undo if back else self.work.redo)()

    def _tell_story(self) -> None:
        self.hand.let_go()
        self.app.push(Story(self.app, self.work))

    def _try(self) -> None:
        self.hand.let_go()
        back = partial(self.app.show, self)
        self.app.leave_game(partial(try_out, self.app, self.work.adventure, self.work.heroes, back))

    def _escape(self) -> None:
        if self.hand.held:
            self.hand.let_go()
        elif self.hand.selected:
            self.hand.select(None)
        else:
            self.app.ui.gestures.focus, self.app.ui.gestures.by_keyboard = "editor:close", True

    def _close(self) -> None:
        self.app.leave_game(self._leave)

    def _visit_next(self) -> None:
        if remarks := verdict.remarks_on(self.work):
            self._visited = (self._visited + 1) % len(remarks)
            self._visit(remarks[self._visited])

    def _visit(self, remark: verdict.Remark) -> None:
        """Shows its place, and whatever would mend it."""
        self.hand.let_go()
        if remark.what in _TRAY_FOR:
            self.palette.open(_TRAY_FOR[remark.what])
        if remark.square:
            self.plan.go_to(remark.square)
            under = self.hand.under()
            on_door = remark.what in ("loose_door", "open_obstacle")
            self.hand.select(next((one for one in under if one.sort == "door" or not on_door), None))
        elif remark.what not in _TRAY_FOR:
            self._tell_story()

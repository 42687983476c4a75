"""What the player is pointing at, has chosen and is carrying, by mouse or by keyboard."""

import math
from dataclasses import dataclass, replace

from engine.dungeon.adventures.homemade import Draft
from engine.dungeon.adventures.sheet import Doorway, Section
from engine.dungeon.terms import Square
from game.dungeon.editor import changes
from game.dungeon.editor.changes import Refused
from game.dungeon.editor.pieces import GRID, Piece
from game.dungeon.editor.work import Work
from game.dungeon.language import _
from game.ui import Point, Ui

DOOR_REACH = 0.3
"""Of a square, on either side of its wall."""


@dataclass(frozen=True, slots=True)
class Held:
    piece: Piece
    grip: Square
    origin: Piece | None = None
    """As it lay on the map. With none, it comes from the palette."""
    turns: int = 0
    stock: str = ""


@dataclass(frozen=True, slots=True)
class Landing:
    """What putting it down here would do."""

    piece: Piece
    sheet: Draft | None
    refusal: str = ""


def _middle(piece: Piece) -> Square:
    part = piece.part
    return (len(part.rows[0]) // 2, len(part.rows) // 2) if isinstance(part, Section) else (0, 0)


class Hand:
    def __init__(self, ui: Ui, work: Work) -> None:
        self._ui, self.work = ui, work
        self.aim: Point = (GRID / 2 + 0.5, GRID / 2 + 0.5)
        """In squares."""
        self.keyed = False
        """The keyboard, not the pointer, is moving the aim."""
        self.held: Held | None = None
        self._selected: Piece | None = None
        self._landing: tuple[object, Landing] | None = None

    @property
    def square(self) -> Square:
        return math.floor(self.aim[0]), math.floor(self.aim[1])

    @property
    def selected(self) -> Piece | None:
        return self._selected if self._selected and self._selected in self.work.pieces else None

    def select(self, piece: Piece | None) -> None:
        self._selected = piece

    def under(self) -> list[Piece]:
        """Topmost first."""
        found = [one for one in reversed(self.work.pieces) if self.square in one.squares]
        doors = [one for one in found if isinstance(one.part, Doorway) and self._reaches(one.part)]
        things = [one for one in found if one.sort not in ("door", "section")]
        above = [*things, *doors] if self.keyed else [*doors, *things]
        return [*above, *(one for one in found if one.sort == "section")]

    def _reaches(self, door: Doorway) -> bool:
        axis = int(door.a[0] == door.b[0])
        return self.keyed or abs(self.aim[axis] - max(door.a[axis], door.b[axis])) < DOOR_REACH

    def aim_at(self, square: Square) -> None:
        x, y = (max(0, min(GRID - 1, axis)) + 0.5 for axis in square)
        self.aim, self.keyed = (x, y), True

    # ---- carrying
    def take(self, stock: str, piece: Piece) -> None:
        self.held, self._selected = Held(piece, _middle(piece), stock=stock), None

    def lift(self, piece: Piece, by: Square | None = None) -> None:
        x, y = by or self.square
        grip = (x - piece.at[0], y - piece.at[1]) if (x, y) in piece.squares else _middle(piece)
        self.held, self._selected = Held(piece, grip, piece), piece

    def let_go(self) -> None:
        self.held = None

    def landing(self) -> Landing | None:
        if not (held := self.held):
            return None
        key = held, self.aim if held.piece.sort == "door" else self.square, self.work.version
        if not self._landing or self._landing[0] != key:
            piece = changes.aimed(self.work.sheet, held.piece, self.aim, held.grip)
            try:
                sheet, piece = changes.put(self.work.sheet, piece, held.origin, held.turns)
                self._landing = key, Landing(piece, sheet)
            except Refused as refusal:
                self._landing = key, Landing(piece, None, str(refusal))
        return self._landing[1]

    def put_down(self, stroke: object = None) -> None:
        """Ground stays in hand, and so does any new piece while Shift is held."""
        held, landing = self.held, self.landing()
        if not (held and landing):
            return
        if landing.sheet is None:
            if stroke is None:
                self._ui.refuse(landing.refusal)
            return
        self.work.change(stroke, sheet=landing.sheet)
        again = self._ui.shift and not held.origin and not changes.is_unique(held.piece)
        if not (again or held.piece.sort == "ground"):
            self.held, self._selected = None, landing.piece

    # ---- the piece in hand, or else the chosen one
    def turn(self, quarters: int = 1) -> None:
        if held := self.held:
            for _quarter in range(quarters % 4):
                piece = held.piece.turned()
                held = replace(held, piece=piece, grip=_middle(piece), turns=held.turns + 1)
            self.held = held
        elif (chosen := self.selected) and chosen.turns:
            piece, (x, y) = chosen.turned(), chosen.at
            (was_x, was_y), (now_x, now_y) = _middle(chosen), _middle(piece)
            try:
                self._replace(chosen, piece.altered(at=(x + was_x - now_x, y + was_y - now_y)), 1)
            except Refused:
                self.held = Held(piece, _middle(piece), chosen, 1)
                self._ui.toast(_("There is no room to turn it there. Choose its new place."))

    def alter(self, **fields: object) -> None:
        if chosen := self.selected:
            try:
                self._replace(chosen, chosen.altered(**fields))
            except Refused as refusal:
                self._ui.refuse(str(refusal))

    def _replace(self, old: Piece, new: Piece, turns: int = 0) -> None:
        sheet, self._selected = changes.put(self.work.sheet, new, old, turns)
        self.work.change(sheet=sheet)

    def delete(self) -> None:
        pointed = next(iter(self.under()), None) if self.keyed else None
        piece = self.held.origin if self.held else self.selected or pointed
        self.held = self._selected = None
        if piece:
            self.work.change(sheet=changes.removed(self.work.sheet, piece))

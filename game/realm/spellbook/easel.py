"""Spell cards, painted a few at a time so that a full book never stalls the window."""

from art.palette import BRASS, FADED
from engine.realm.variants import BASIC_GAME, Variant
from game.realm import magic_sprites, sprites
from game.ui import Point, Rect, Ui

CARDS_A_FRAME = 2


class Easel:
    """Keep one for as long as its screen, and call `begin` on each frame."""

    def __init__(self) -> None:
        self._painted: set[tuple[str, float, float]] = set()
        self._allowance = CARDS_A_FRAME

    def begin(self) -> None:
        self._allowance = CARDS_A_FRAME

    def spell(
        self, ui: Ui, spell: str, at: Point, width: float, alpha: float = 1, variant: Variant = BASIC_GAME
    ) -> None:
        """A blank card stands in until this one's turn comes."""
        place, key = Rect.around(at, width, width * sprites.CARD_ASPECT), (spell, width, ui.scale)
        if not ui.visible.overlaps(place):
            return
        if key not in self._painted:
            if not self._allowance:
                ui.wash(place, FADED + "30", 8, BRASS)
                ui.dirty = True
                return
            self._allowance -= 1
            self._painted.add(key)
        magic_sprites.spell(ui, spell, at, width, alpha, variant)

"""How Magic Realm's events read in the journal, and what each line leads to."""

from functools import lru_cache, partial

from engine import Event
from engine.realm.content import SPELLS
from engine.realm.events import BattleEnded, DayBegan, Rolled, RoundBegan
from engine.realm.terms import DiceTable
from engine.realm.variants import BASIC_GAME
from game.realm import magic_sprites, words
from game.realm.context import Context
from game.realm.language import _
from game.ui import Hint, Rect, Tip, Ui
from game.ui.journal import GAP, INDENT, TEXT_SIZE, Chronicler, JournalPanel

__all__ = ["GAP", "INDENT", "TEXT_SIZE", "Journal"]

_line = lru_cache(maxsize=4096)(words.journal_line)


def _link(event: Event, line: words.Line) -> tuple[str, Tip]:
    """A roll leads to its table, since its rule is only how dice are read."""
    if isinstance(event, Rolled) and event.table != DiceTable.ASSIGNMENT:
        topic, title = f"table:{event.table}", _("{name} table").format(name=words.name(event.table))
    else:
        topic, title = f"rule:{line.rule}", _("Rule {number}").format(number=line.rule)
    return topic, Tip(title, _("Click to read the rule behind this line."))


class Journal(JournalPanel):
    def __init__(self, from_top: bool = False) -> None:
        super().__init__(Chronicler(_line, DayBegan, _link, self._card), from_top)
        self._variant = BASIC_GAME

    def _card(self, ui: Ui, event: Event) -> Hint:
        spell = getattr(event, "spell", None)
        return (
            partial(magic_sprites.spell_card, ui, spell, self._variant) if spell and spell in SPELLS else None
        )

    def _line(self, index: int) -> words.Line | None:
        """A round in which nothing happened is left out."""
        events, line = self._events, super()._line
        if isinstance(events[index], RoundBegan):
            then = next((events[later] for later in range(index + 1, len(events)) if line(later)), None)
            if isinstance(then, RoundBegan | BattleEnded):
                return None
        return line(index)

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        self._variant = context.view.variant
        self.show(ui, rect, context.session.events, context.told, context.session.names)

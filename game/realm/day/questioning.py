"""Ask Demon: about whom, on what topic, and then perhaps which spell, card, site or road."""

import math
from collections.abc import Callable
from functools import partial

from art.palette import BRASS, CREAM
from art.widgets import PALE
from engine import Option
from engine.realm.asking import piece_of, place_of
from engine.realm.magic.demon import TOPICS
from game.realm import sprites, words
from game.realm.board.view import Marks
from game.realm.context import Context
from game.realm.day.panel import tray
from game.realm.language import _
from game.ui import Rect, Ui

ROW, GAP, SUBJECT_COLUMNS = 38, 6, 5


class Questioning:
    def __init__(self, show_answer: Callable[[int], object]) -> None:
        self._show_answer = show_answer
        self._about: str | None = None

    def height(self, context: Context) -> float:
        assert context.decision
        options = context.decision.options
        rows = math.ceil(len(options) / SUBJECT_COLUMNS) if options[0].verb == "about" else 5
        return 60 + max(3, min(rows, 11)) * (ROW + GAP)

    def marks(self, ui: Ui, context: Context) -> Marks:
        return Marks()

    def _turn_to(self, name: str) -> None:
        self._about = name

    def _ask(self, context: Context, option: Option) -> None:
        assert context.decision
        context.choose(option.id)
        if option.verb == "about" or not TOPICS[piece_of(option)][0]:
            self._show_answer(context.decision.seat)

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        decision = context.decision
        assert decision
        head, room = tray(ui, rect).cut_top(24, 8)
        if topic := decision.options[0].detail("topic"):
            about = words.name(place_of(decision.options[0]))
            ui.heading(_("Which one?"), head, BRASS, _("about the {who}").format(who=about))
            name = words.spell_name if topic == "spell" else words.name
            labels, columns = {option: name(piece_of(option)) for option in decision.options}, SUBJECT_COLUMNS
            labels = dict(sorted(labels.items(), key=lambda pair: pair[1]))
        else:
            ui.heading(_("About whom, and what?"), head, BRASS)
            people, room = room.cut_top(ROW, GAP)
            about = self._draw_people(ui, people, list(dict.fromkeys(map(place_of, decision.options))))
            labels = {o: words.option_label(decision, o) for o in decision.options if o.place == about}
            columns = 2
        rows = math.ceil(len(labels) / columns)
        with ui.scroll(f"questions:{topic}", room, rows * (ROW + GAP)) as area:
            cells = area.cut_bottom(GAP)[1].grid(columns, rows, GAP)
            for (option, label), cell in zip(labels.items(), cells, strict=False):
                ask, tip = partial(self._ask, context, option), words.option_label(decision, option)
                ui.wash(cell, BRASS + ("70" if ui.hover == f"option:{option.id}" else "24"), 6, BRASS)
                ui.label(label, cell.inset(8, 0), 18, CREAM, align=0.5)
                ui.region(f"option:{option.id}", cell, ask, tip=tip if topic else None)

    def _draw_people(self, ui: Ui, rect: Rect, names: list[str]) -> str:
        """Returns whom the question is about."""
        about = self._about if self._about and self._about in names else names[0]
        row = rect._replace(w=min(rect.w, 190 * len(names)))
        for name, cell in zip(names, row.columns(len(names), 4), strict=True):
            if name == about:
                ui.wash(cell, BRASS + "70", 19, CREAM)
            face, text = cell.inset(4, 0).cut_left(34, 6)
            sprites.token(ui, name, face.centre, 32)
            if text.w > 90:
                ui.label(words.name(name), text, 18, CREAM if name == about else PALE, "bold")
            ui.region(f"about:{name}", cell, partial(self._turn_to, name), tip=words.name(name))
        return about

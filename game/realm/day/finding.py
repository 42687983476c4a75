"""A search's best roll: a card for each result that he may choose, the most useful first."""

from functools import partial
from typing import NamedTuple

from art.palette import AMBER, BRASS, CREAM, FADED, INK, lit
from engine.realm.asking import piece_of
from game.realm.board.view import Marks
from game.realm.context import Context
from game.realm.day.panel import Choose, card_face, tray
from game.realm.day.results import result_name
from game.realm.language import _
from game.ui import Action, Rect, Ui
from game.words import N_

HEIGHT, COLUMNS, GAP = 230, 4, 10


class Find(NamedTuple):
    icon: str
    gain: str


FINDS = {
    "discover_chits": Find("chest", N_("Lets you loot a site in this clearing, if there is one.")),
    "clues_and_paths": Find("shoe-prints", N_("Opens this clearing's hidden paths, and shows the tile.")),
    "passages_and_clues": Find("metal-gate", N_("Opens this clearing's passages, and shows the tile.")),
    "hidden_enemies_and_paths": Find("hood", N_("Opens the hidden paths, and shows who is hiding.")),
    "passages": Find("metal-gate", N_("Opens this clearing's passages.")),
    "clues": Find("map", N_("Shows which sites and monsters to expect in the tile.")),
    "hidden_enemies": Find("hood", N_("Today you can block and attack those who hide.")),
    "nothing": Find("hourglass", N_("Lets the roll go.")),
}


class Finding:
    def __init__(self, choose: Choose) -> None:
        self._choose = choose

    def height(self, context: Context) -> float:
        return HEIGHT

    def marks(self, ui: Ui, context: Context) -> Marks:
        return Marks()

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        assert context.decision
        head, room = tray(ui, rect).cut_top(24, 8)
        ui.heading(_("What you find"), head, BRASS, _("click one"))
        options = sorted(context.decision.options, key=lambda option: list(FINDS).index(piece_of(option)))
        for option, cell in zip(options, room.cut_bottom(4)[1].grid(COLUMNS, 2, GAP), strict=True):
            _draw_find(
                ui, f"option:{option.id}", cell, piece_of(option), partial(self._choose, context, option)
            )


def _draw_find(ui: Ui, id: str, rect: Rect, result: str, choose: Action) -> None:
    if ui.hover == id:
        ui.glow(rect)
    ui.paint_in(rect, card_face, CREAM if ui.hover == id else "#f0e2bc", None)
    picture, text = rect.inset(10, 6).cut_left(36, 10)
    ui.icon(FINDS[result].icon, picture.centre, 36, lit(AMBER, -0.25))
    title, text = text.cut_top(26)
    ui.label(result_name(result), title, 18, INK, "bold")
    ui.paragraph(_(FINDS[result].gain), text, 16, FADED, "italic")
    ui.region(id, rect, choose, solid=True)

"""The page that each set-up choice is made on, and the two simple choices."""

from functools import partial

from art.palette import BRASS, CREAM, FADED, INK
from art.realm import terrain
from engine import Decision
from engine.realm.asking import Ask, piece_of, place_of
from engine.realm.views import ItemView
from game.realm import sprites, words
from game.realm.context import Context
from game.realm.setup.characters import CharacterChoice
from game.realm.setup.goals import draw_goals
from game.realm.setup.spells import SpellChoice
from game.realm.setup.visitors import draw_visitors
from game.ui import Rect, Ui, prompt_bar
from game.words import _

SIZES = {
    Ask.CHARACTER: (1700, 860),
    Ask.VISITOR: (1400, 510),
    Ask.SPELLS: (1600, 790),
    Ask.GOALS: (1320, 610),
    Ask.START: (1000, 400),
    Ask.EQUIPMENT: (1000, 340),
}


class SetupPanel:
    def __init__(self) -> None:
        self._characters = CharacterChoice()
        self._spells = SpellChoice()

    @staticmethod
    def handles(decision: Decision) -> bool:
        return decision.kind in SIZES

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        decision = context.decision
        if decision is None:
            return
        ui.darken(rect, 0.45)
        icon, title, text = words.prompt(decision, context.view)
        if len(context.session.people) > 1:
            title = _("{name}: {title}").format(name=context.seat_name(decision.seat), title=title)
        bar = prompt_bar(ui, rect, icon, title, text)
        room, (w, h) = rect.cut_top(bar.bottom - rect.y)[1].inset(18, 16), SIZES[Ask(decision.kind)]
        page = room.centred(min(w, room.w), min(h, room.h))
        if decision.kind == Ask.CHARACTER:
            self._characters.draw(ui, page, context, decision)
        elif decision.kind == Ask.SPELLS:
            self._spells.draw(ui, page, context, decision)
        elif decision.kind == Ask.VISITOR:
            draw_visitors(ui, page, context, decision)
        elif decision.kind == Ask.GOALS:
            draw_goals(ui, page, context)
        else:
            _draw_places(ui, page, context, decision)


def _draw_places(ui: Ui, page: Rect, context: Context, decision: Decision) -> None:
    count = len(decision.options)
    page = page.centred(min(ui.rect.w - 40, 300 * count + 60), page.h)
    ui.panel(page)
    for option, cell in zip(decision.options, page.inset(34).columns(count, 16), strict=True):
        place, region = place_of(option), f"setup:{option.id}"
        ui.wash(cell, CREAM if ui.hover == region else FADED + "18", 10, BRASS)
        picture, text = cell.inset(14).cut_top(170)
        if decision.kind == Ask.EQUIPMENT:
            sprites.item(ui, ItemView(piece_of(option)), picture.centre, 110)
        elif place in terrain.DWELLINGS:
            at = picture.cx, picture.bottom - 36
            ui.paint(terrain.dwelling, place, at=at, bounds=terrain.DWELLING_RECT, zoom=1.6)
        else:
            ui.icon("ghost", picture.centre, 120, FADED)
        title, text = text.cut_top(40, 6)
        ui.label(words.name(place), title, 24, INK, "title", 0.5)
        if decision.kind == Ask.START:
            ui.paragraph(words.describe(place), text, 18, align=0.5)
        ui.region(region, cell, partial(context.choose, option.id))

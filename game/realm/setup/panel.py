"""The page that each set-up choice is made on, and the two simple choices."""

from dataclasses import replace
from functools import partial

from art.palette import BRASS, CREAM, FADED, INK
from art.realm import terrain
from engine import Decision
from engine.core.decisions import Option
from engine.realm.asking import Ask, piece_of, place_of
from engine.realm.sets import original, set_of
from engine.realm.views import ItemView
from game.realm import sprites, words
from game.realm.context import Context
from game.realm.language import _
from game.realm.set_tabs import set_tabs
from game.realm.setup.characters import CharacterChoice
from game.realm.setup.goals import draw_goals
from game.realm.setup.kin import draw_kins
from game.realm.setup.spells import SpellChoice
from game.realm.setup.stages import draw_new_chits, draw_stages
from game.realm.setup.visitors import draw_visitors
from game.ui import Rect, Ui, prompt_bar

SIZES = {
    Ask.CHARACTER: (1700, 860),
    Ask.VISITOR: (1400, 510),
    Ask.SPELLS: (1600, 790),
    Ask.GOALS: (1320, 610),
    Ask.START: (1000, 400),
    Ask.STAGE: (1440, 440),
    Ask.NEW_CHIT: (900, 390),
    Ask.KIN: (860, 320),
    Ask.EQUIPMENT: (1000, 340),
}
BY_SET = (Ask.CHARACTER, Ask.VISITOR, Ask.EQUIPMENT)
"""With several sets, these are shown one set at a time."""


class SetupPanel:
    def __init__(self) -> None:
        self._characters = CharacterChoice()
        self._spells = SpellChoice()
        self._set = 1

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
        tabbed = context.view.realms > 1 and decision.kind in BY_SET
        page = room.cut_top(40 * tabbed)[1]
        page = page.centred(min(w, page.w), min(h, page.h))
        if tabbed:
            decision = self._of_one_set(ui, Rect(page.x, page.y - 42, page.w, 34), context, decision)
        if decision.kind == Ask.CHARACTER:
            self._characters.draw(ui, page, context, decision, self._set)
        elif decision.kind == Ask.SPELLS:
            self._spells.draw(ui, page, context, decision)
        elif decision.kind == Ask.VISITOR:
            draw_visitors(ui, page, context, decision, self._set)
        elif decision.kind == Ask.STAGE:
            draw_stages(ui, page, context, decision)
        elif decision.kind == Ask.NEW_CHIT:
            draw_new_chits(ui, page, context, decision)
        elif decision.kind == Ask.KIN:
            draw_kins(ui, page, context, decision)
        elif decision.kind == Ask.GOALS:
            draw_goals(ui, page, context)
        else:
            _draw_places(ui, page, context, decision)

    def _of_one_set(self, ui: Ui, rect: Rect, context: Context, decision: Decision) -> Decision:
        """Draws the tabs of the sets that still offer something, and returns what the chosen one offers."""
        sets = {one.id: _set_of(decision, one) for one in decision.options if one.piece}
        offering = sorted(set(sets.values()))
        self._set = self._set if self._set in offering else offering[0]
        set_tabs(ui, "setup:set", rect, offering, self._set, self._turn_to, align=0.5)
        options = (one for one in decision.options if sets.get(one.id, self._set) == self._set)
        return replace(decision, options=tuple(options))

    def _turn_to(self, number: int) -> None:
        self._set = number


def _set_of(decision: Decision, option: Option) -> int:
    """Equipment goes by whose box it is in."""
    return set_of(place_of(option) if decision.kind == Ask.EQUIPMENT else piece_of(option))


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
        elif original(place) in terrain.DWELLINGS:
            at = picture.cx, picture.bottom - 36
            ui.paint(terrain.dwelling, original(place), at=at, bounds=terrain.DWELLING_RECT, zoom=1.6)
        else:
            ui.icon("ghost", picture.centre, 120, FADED)
        title, text = text.cut_top(40, 6)
        ui.label(words.name(place), title, 24, INK, "title", 0.5)
        if decision.kind == Ask.START:
            ui.paragraph(words.describe(place), text, 18, align=0.5)
        ui.region(region, cell, partial(context.choose, option.id))

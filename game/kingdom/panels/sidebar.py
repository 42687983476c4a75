"""The side panel: the seats, one hero's sheet, and the journal."""

import math
from functools import lru_cache, partial

from art.kingdom import pieces
from art.palette import CREAM, FADED, GOLD, INK
from art.widgets import PALE
from engine import Event
from engine.kingdom import events as e
from engine.kingdom.board import HOME
from engine.kingdom.content import CARDS
from engine.kingdom.kit import NEVER, kit_of
from engine.kingdom.terms import GOLD_PER_POINT, OBJECT_POINTS
from engine.kingdom.views import HeroView
from game.kingdom import sprites, words
from game.kingdom.context import Context
from game.kingdom.language import _
from game.kingdom.panels import notes
from game.kingdom.panels.cards import fanned
from game.screens.seat_strip import ROW, draw_seat
from game.ui import Hint, Rect, Tip, Ui
from game.ui.journal import Chronicler, JournalPanel, Line

SIDEBAR_WIDTH = 390
SHEET_HEIGHT, CARDS_HEIGHT, SMALL_CARD = 300, 96, 62


def _link(_event: Event, line: Line) -> tuple[str, Hint]:
    return line.rule, _("Click to read the rule.") if line.rule else None


def _card(ui: Ui, event: Event) -> Hint:
    card = getattr(event, "card", None)
    return partial(sprites.card_note, ui, card) if card and card in CARDS else None


CHRONICLER = Chronicler(lru_cache(maxsize=2048)(words.journal_line), e.RoundBegan, _link, _card)


class Sidebar:
    def __init__(self, from_top: bool = False) -> None:
        self.journal = JournalPanel(CHRONICLER, from_top)
        self._picked: tuple[int, int] | None = None  # a seat, for as long as the same player has the screen

    def shown(self, context: Context) -> int:
        return self._picked[0] if self._picked and self._picked[1] == context.reader else context.reader

    def pick(self, context: Context, seat: int) -> None:
        self._picked = seat, context.reader

    def draw(self, ui: Ui, rect: Rect, context: Context, with_cards: bool = False) -> None:
        """The cards of the hero in the tray are left out, unless it is told otherwise."""
        view, seat = context.view, self.shown(context)
        ui.part("side", rect, partial(ui.panel, rect, leather=True))
        rest, count = rect.inset(13), len(view.heroes)
        if count > 1:
            strip, rest = rest.cut_top(math.ceil(count / 2) * ROW, 6)
            key = strip, view.heroes, view.active, seat
            ui.part("seats", key, partial(self._draw_seats, ui, strip, context, seat), patient=True)
        hero, with_cards = view.heroes[seat], with_cards or seat != context.reader
        sheet, rest = rest.cut_top(SHEET_HEIGHT + CARDS_HEIGHT * with_cards, 10)
        name = context.session.names[seat]
        ui.part("sheet", (sheet, hero), partial(_draw_sheet, ui, sheet, hero, name), patient=True)
        session = context.session
        show = partial(self.journal.show, ui, rest, session.events, context.told, session.names)
        ui.part("journal", (rest, session.version, context.told), show, patient=True)

    def _draw_seats(self, ui: Ui, rect: Rect, context: Context, shown: int) -> None:
        view, session = context.view, context.session
        for hero, cell in zip(view.heroes, rect.grid(2, math.ceil(len(view.heroes) / 2)), strict=False):
            seat = hero.seat
            standing = _("{hearts} of {most} · {points}").format(
                hearts=hero.hearts, most=hero.most_hearts, points=notes.points(hero.score.points)
            )
            draw_seat(
                ui,
                cell,
                partial(_draw_emblem, ui, hero),
                (session.names[seat], "     " + standing if hero.archetype else notes.role(hero)),
                acting=seat == view.active and bool(view.round) and not view.ending,
                shown=seat == shown,
                computer=seat in session.computers,
            )
            if hero.archetype:
                ui.paint(pieces.heart, 0, 0, 15, at=(cell.x + 57, cell.y + 33), size=15)
            tip = partial(notes.hero_tip, context, seat)
            ui.region(f"seat:{seat}", cell, partial(self.pick, context, seat), tip=tip)


def _draw_emblem(ui: Ui, hero: HeroView, rect: Rect) -> None:
    if hero.archetype and hero.colour:
        sprites.emblem(ui, hero.archetype, hero.colour, rect.centre, 38)
    else:
        ui.icon("hood", rect.centre, 28, PALE)
    if hero.legend:
        ui.icon("crown", (rect.right - 8, rect.y + 10), 20, GOLD, INK)


def draw_vitals(ui: Ui, rect: Rect, hero: HeroView, region: str = "sheet") -> None:
    """Hearts above spirit, in a rectangle about 68 high."""
    hearts, spirit = rect.rows(2)
    labels = (hearts, _("Hearts")), (spirit, _("Spirit"))
    indent = max(76, *(ui.label(label, row, 15, FADED, "title") + 8 for row, label in labels))
    pitch = min(32, (rect.w - indent) / max(1, hero.most_hearts))
    for index in range(hero.most_hearts):
        at = hearts.x + indent + pitch * (index + 0.5), hearts.cy
        ui.paint(pieces.heart, 0, 0, 28, index < hero.hearts, at=at, size=28)
    for index in range(hero.most_spirit):
        double, active = index < hero.doubles, index < hero.doubles + hero.singles
        at = spirit.x + indent + pitch * (index + 0.5), spirit.cy
        ui.paint(pieces.spirit, 0, 0, 28, double, active, at=at, size=28)
    text = _("{count} of {most}. With none left, the hero dies.")
    ui.region(
        f"{region}:hearts",
        hearts,
        tip=Tip(_("Hearts"), text.format(count=hero.hearts, most=hero.most_hearts)),
    )
    text = _("{singles} single and {doubles} double. Each spell costs one, and a double makes it stronger.")
    tip = Tip(_("Spirit"), text.format(singles=hero.singles, doubles=hero.doubles))
    ui.region(f"{region}:spirit", spirit, tip=tip)


def _draw_sheet(ui: Ui, rect: Rect, hero: HeroView, name: str) -> None:
    ui.panel(rect)
    ui.region("sheet", rect)
    head, rest = rect.inset(26, 22).cut_top(84, 8)
    face, names = head.cut_left(84, 14)
    if not (hero.archetype and hero.colour):
        ui.label(name, head, 26, INK, "title", 0.5)
        ui.label(_("Has yet to choose a hero."), rest.cut_top(40)[0], 19, FADED, "italic", 0.5)
        return
    sprites.portrait(ui, hero.archetype, hero.colour, face)
    ui.region("sheet:face", face, tip=Tip(words.name(hero.archetype), words.describe(hero.archetype)))
    first, names = names.cut_top(32)
    second, third = names.rows(2)
    ui.label(name, first, 25, INK, "title")
    ui.label(notes.role(hero), second, 18, FADED, "italic")
    if hero.disguise:
        ui.pill(
            _("Passes for {colour}").format(colour=words.name(hero.disguise)),
            (third.x, third.cy),
            CREAM,
            15,
            0,
        )
    elif hero.legend and hero.square != HOME:
        ui.pill(_("Carry it home!"), (third.x, third.cy), size=15, align=0)
    vitals, rest = rest.cut_top(66, 6)
    draw_vitals(ui, vitals, hero)
    figures, rest = rest.cut_top(92, 6)
    _draw_figures(ui, figures, hero)
    cards = [*filter(None, [hero.legend]), *sorted(hero.cards, key=lambda card: card not in hero.active)]
    if rest.h > SMALL_CARD:
        for card, place in zip(cards, fanned(rest, len(cards), SMALL_CARD, 4), strict=True):
            sprites.card(ui, card, place)
            ui.region(f"sheet:card:{card}", place, tip=partial(sprites.card_note, ui, card))


def _draw_figures(ui: Ui, rect: Rect, hero: HeroView) -> None:
    kit = kit_of(hero)
    scoring = _(
        "{each} for each Legendary Object brought home, and 1 for each {gold} gold, with cards at half price."
    )

    def roll(least: int) -> str:
        return "—" if least >= NEVER else "6" if least == 6 else f"{least}+"

    figures = (
        ("gold", "coins", hero.gold, _("Gold"), _("It buys cards, and counts towards the score.")),
        ("objects", "crown", len(hero.delivered), _("Objects"), _("Legendary Objects brought home.")),
        (
            "points",
            "trophy",
            hero.score.points,
            _("Points"),
            scoring.format(each=OBJECT_POINTS, gold=GOLD_PER_POINT),
        ),
        ("dice", "dice-five", kit.dice, _("Dice"), _("The dice that the hero attacks with.")),
        (
            "armour",
            "breastplate",
            roll(kit.save),
            _("Armour"),
            _("A die is rolled for each hit, and this stops it."),
        ),
        (
            "shield",
            "kite-shield",
            roll(kit.block),
            _("Shield"),
            _("One die in each attack: this stops one hit."),
        ),
    )
    for (key, icon, value, label, text), cell in zip(figures, rect.grid(3, 2), strict=True):
        mark, words_ = cell.cut_left(32, 8)
        ui.icon(icon, mark.centre, 29, GOLD, INK)
        ui.label(str(value), words_.cut_top(26)[0], 23, INK, "bold")
        ui.label(label, words_.cut_top(23)[1].cut_top(18)[0], 15, FADED)
        ui.region(f"sheet:{key}", cell, tip=Tip(label, text))

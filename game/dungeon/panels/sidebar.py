"""The side panel: the mission, the Dark Player, one hero's sheet, and the journal."""

from functools import partial

from art.palette import CREAM, FADED, GREEN, INK, RED
from art.widgets import PALE
from engine.dungeon.views import View
from game.dungeon import sprites, words
from game.dungeon.context import Context
from game.dungeon.language import _, ngettext
from game.dungeon.panels import sheets
from game.dungeon.panels.journal import CHRONICLER, Walks
from game.dungeon.panels.news import dark_card_note
from game.dungeon.words import human
from game.ui import Rect, Tip, Ui
from game.ui.journal import JournalPanel

WIDTH, DARK_HEIGHT, PADDING = 384, 74, 18
EMBER = "#ff8a5c"


class Sidebar:
    def __init__(self, from_top: bool = False) -> None:
        self.journal = JournalPanel(CHRONICLER, from_top)
        self._version: object = None

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        view, session = context.view, context.session
        if self._version != session.version:
            self._version = session.version
            self.journal.follow()
        ui.part("side", rect, partial(ui.panel, rect, leather=True))
        rest = rect.inset(12)
        mission = _mission(view)
        place, rest = rest.cut_top(ui.measure(mission, rest.w - 2 * PADDING, 17)[1] + 50, 6)
        ui.part(
            "mission",
            (place, mission, view.accomplished),
            partial(_draw_mission, ui, place, view),
            patient=True,
        )
        place, rest = rest.cut_top(DARK_HEIGHT, 6)
        ui.part("dark", (place, view.dark), partial(draw_dark_player, ui, place, view), patient=True)
        place, rest = rest.cut_top(sheets.HEIGHT + 28, 8)
        ui.part("sheet", (place, context.stamp), partial(_draw_sheet, ui, place, context), patient=True)
        show = partial(
            self.journal.show, ui, rest, Walks(session.events, context.told), context.told, session.names
        )
        ui.part("journal", (rest, session.version, context.told), show, patient=True)


def _draw_sheet(ui: Ui, rect: Rect, context: Context) -> None:
    ui.panel(rect, frame=False)
    sheets.draw_sheet(ui, rect.inset(PADDING - 2, 14), context.view, context.hero)


def _mission(view: View) -> str:
    if view.accomplished and view.in_combat:
        return _("You may finish once the fight is over.")
    return words.mission(view.quest)


def _draw_mission(ui: Ui, rect: Rect, view: View) -> None:
    ui.panel(rect, frame=False)
    head, text = rect.inset(PADDING, 12).cut_top(24, 2)
    note = _("accomplished") if view.accomplished else ""
    ui.heading(_("Mission"), head, GREEN if view.accomplished else FADED, note)
    ui.paragraph(_mission(view), text, 17, INK)
    own = view.options.homemade
    ui.region("mission", rect, tip=Tip(own.title, own.briefing) if own else None)


def draw_dark_player(ui: Ui, rect: Rect, view: View) -> None:
    dark = view.dark
    ui.wash(rect.inset(2), "#2a0c10", 10, RED)
    text = _(
        "The Dark Player pays for creatures, traps and powers from its Reserve, which began at {budget}. "
        "Cards left: {decks}."
    )
    if dark.reserve < 0:
        text += " " + _("It is in debt for what lay in wait, and buys nothing until discards pay that off.")
    decks = ", ".join(f"{words.name(f'deck:{deck}')} {count}" for deck, count in dark.decks)
    if person := dark.human:
        piles = zip(human.PILES.values(), person.decks, strict=True)
        decks = ", ".join(f"{_(pile)} {count}" for pile, count in piles)
        decks = decks if person.form == "standard" else str(person.held)
    ui.region("reserve", rect, tip=Tip(_("The Dark Player"), text.format(budget=dark.budget, decks=decks)))
    mark, rest = rect.inset(14, 9).cut_left(44, 10)
    ui.icon("burning-eye", mark.centre, 42, ("#ffe0a0", EMBER, RED), INK)
    for card in dark.waiting[-3:]:
        place, rest = rest.cut_right(40, 4)
        sprites.tile(ui, f"card:{card}", place.centred(40, 40))
        ui.region(f"waiting:{card}", place, tip=partial(dark_card_note, ui, card))
    top, bottom = rest.cut_top(28)
    if dark.human and dark.human.form == "standard":
        held = ngettext("{count} card", "{count} cards", dark.human.held).format(count=dark.human.held)
        ui.label(held, top, 17, PALE, "italic", 1)
    ui.label(_("Dark Player"), top, 17, CREAM, "title")
    used = ui.label(_("Reserve"), bottom, 17, PALE, "italic") + 8
    used += ui.label(str(dark.reserve).replace("-", "−"), bottom.cut_left(used)[1], 24, EMBER, "bold") + 10
    bar = bottom.cut_left(used)[1].inset(0, 10)
    if bar.w > 30:
        ui.fill(bar, "#100608")
        ui.fill(bar._replace(w=bar.w * min(1, max(0, dark.reserve) / max(1, dark.budget))), EMBER)

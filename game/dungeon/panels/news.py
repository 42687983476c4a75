"""What is held up over the map for a moment: the Dark Player's cards, a find, a change of turn."""

from functools import partial

from art.palette import GOLD, INK
from engine.dungeon import events as e
from engine.dungeon.combat import events as fight
from engine.dungeon.dark import events as dark
from engine.dungeon.human.events import CardCashed
from engine.dungeon.terms import Side, design_of
from game.dungeon import sprites, words
from game.dungeon.language import _, ngettext
from game.dungeon.playback import Playback
from game.ui import Card, Rect, Ui

CARD = 228, 320
TILE, CELL = 64, 150


def dark_card_note(ui: Ui, card: str) -> Card:
    return Card(*CARD, partial(sprites.dark_card, ui, card), bare=True)


def draw_news(ui: Ui, room: Rect, playback: Playback) -> None:
    if (beat := playback.beat) is None:
        return
    match beat.event:
        case dark.DarkCardPlayed() | dark.DarkCardKept() | dark.DarkCardDiscarded() | CardCashed() as drawn:
            slide = max(0, 1 - beat.tween.linear * 8) ** 2 * (CARD[0] + 30)
            with ui.clip(room.inset(-8)):
                sprites.dark_card(ui, drawn.card, Rect(room.right - CARD[0] - 14 + slide, room.y + 20, *CARD))
        case e.Found() as found if found.coins or found.items:
            _draw_find(ui, room, found)
        case e.TurnBegan() as turn if playback.view.creatures:
            _draw_banner(
                ui, room, _("The heroes' turn") if turn.side is Side.HEROES else _("The Dark Player")
            )
        case fight.InitiativeDecided() as won:
            _draw_banner(
                ui, room, _("The heroes strike first") if won.heroes_won else _("The enemy strikes first")
            )
        case e.Accomplished():
            _draw_banner(ui, room, _("The mission is accomplished"))


def _draw_banner(ui: Ui, room: Rect, text: str) -> None:
    width = ui.measure(text, size=32, face="title")[0]
    ribbon = Rect.around((room.cx, room.bottom - 60), width + 110, 72)
    ui.leather(ribbon)
    ui.gilt(text, (ribbon.cx, ribbon.cy + 11), 32, 0.5)


def _draw_find(ui: Ui, room: Rect, found: e.Found) -> None:
    sources = [f"item:{design_of(item)}" for item in found.items[:4]] + [""] * bool(found.coins)
    page = Rect.around((room.cx, room.bottom - 96), CELL * len(sources) + 40, 152)
    ui.parchment(page, frame=False)
    for source, cell in zip(sources, page.inset(20, 16).columns(len(sources)), strict=True):
        picture, caption = cell.cut_top(TILE, 8)
        if source:
            sprites.tile(ui, source, picture.centred(TILE, TILE))
        else:
            ui.icon("coins", picture.centre, TILE - 8, GOLD, INK)
        coins = ngettext("{count} coin", "{count} coins", found.coins).format(count=found.coins)
        ui.paragraph(words.name(source) if source else coins, caption, 18, INK, "bold", 0.5)

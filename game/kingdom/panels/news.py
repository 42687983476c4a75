"""What is held up over the map as it happens: a roll, the spoils, an object brought home, a death."""

import pygame

from art.palette import BRASS, CREAM, FADED, GLOW, RED
from engine.kingdom import events as e
from engine.kingdom.board import spot_of
from engine.kingdom.content import TOKENS
from engine.kingdom.terms import FOUNTAIN_ROLL, SEARCH_ROLL
from engine.kingdom.views import View
from game.kingdom import sprites, words
from game.kingdom.context import Context
from game.kingdom.language import _
from game.kingdom.panels.cards import ASPECT, card_rect
from game.kingdom.panels.dice import draw_dice
from game.kingdom.playback import Death, Playback
from game.ui import Action, Rect, Ui
from game.words import N_, rich

CARD_WIDTH, MOST_CARDS = 210, 4
ROLLS = {
    "dwellers": N_("How many are at home?"),
    "guardian": N_("Who guards this place?"),
    "search": N_("Is there anything to find?"),
    "fountain": N_("What does the fountain give?"),
    "gamble": N_("Will the wager pay?"),
}


def draw_news(ui: Ui, rect: Rect, context: Context, playback: Playback) -> None:
    beat = playback.beat
    match beat and beat.event:
        case e.Delivered(seat=seat, card=card):
            title = _("{name} brings it home!").format(name=context.session.names[seat])
            _draw_cards(ui, rect, title, (card,))
        case e.Rolled() as roll if beat and not beat.brief and roll.purpose in ROLLS:
            note = _how_to_read(roll, context.view)
            page = rect.centred(max(420, ui.measure(note, size=20)[0] + 60), 206 if note else 170)
            ui.panel(page, leather=True)
            ui.label(_(ROLLS[roll.purpose]), page.inset(20, 16).cut_top(36)[0], 22, GLOW, "title", 0.5)
            draw_dice(ui, (page.cx, page.y + 110), roll.dice, 64, beat, roll)
            ui.label(note, page.inset(20).cut_bottom(30)[0], 20, CREAM, align=0.5)
        case _ if playback.spoils:
            _draw_cards(ui, rect, _("Spoils"), playback.spoils[-MOST_CARDS:])


def _how_to_read(roll: e.Rolled, view: View) -> str:
    """What is added to the die, or what it must reach."""
    if roll.purpose == "search":
        return _("A {least} or more finds the loot.").format(least=SEARCH_ROLL)
    if roll.purpose == "fountain":
        return _("A {least} or more gives a double counter.").format(least=FOUNTAIN_ROLL)
    lying = view.tokens.get(spot_of(view.heroes[roll.seat].square))
    if roll.purpose != "dwellers" or not (lying and lying.token):
        return ""
    if not (modifier := TOKENS[lying.token].modifier):
        return _("As many as the die shows.")
    text = _("The die plus {count}.") if modifier > 0 else _("The die minus {count}.")
    return text.format(count=abs(modifier))


def _draw_cards(ui: Ui, rect: Rect, title: str, cards: tuple[str, ...]) -> None:
    row = len(cards) * (CARD_WIDTH + 16) - 16
    page = rect.centred(max(row, ui.measure(title, size=28, face="title")[0]) + 56, CARD_WIDTH * ASPECT + 96)
    ui.panel(page, leather=True)
    ui.gilt(title, (page.cx, page.y + 48), 28, 0.5)
    for card, cell in zip(cards, page.cut_top(48)[1].centred(row, 0).columns(len(cards), 16), strict=True):
        sprites.card(ui, card, card_rect(cell.centre, CARD_WIDTH))


def draw_death(ui: Ui, context: Context, death: Death, close: Action, replay: Action) -> None:
    ui.modal(close)
    rect = ui.rect.centred(700, 420)
    ui.panel(rect)
    ui.icon("tombstone", (rect.cx, rect.y + 72), 76, FADED)
    title = _("{name}'s hero is dead").format(name=context.session.names[death.event.seat])
    ui.label(title, Rect(rect.x + 30, rect.y + 118, rect.w - 60, 40), 30, RED, "title", 0.5)
    ui.flourish((rect.cx, rect.y + 170), 420, BRASS)
    causes = {"flight": _("a failed flight"), "duel": _("a duel"), "": _("wounds")}
    text = _(
        "The last heart was lost to: {cause}. Gold and cards are gone, but objects brought home still count."
    )
    if death.event.legend:
        text += " " + _("The Legendary Object is lost for good.")
    cause = causes.get(death.cause) or words.name(death.cause)
    ui.paragraph(rich(text, cause=cause), Rect(rect.x + 50, rect.y + 192, rect.w - 100, 0), 21, align=0.5)
    again, onward = Rect.around((rect.cx, rect.bottom - 64), 600, 62).columns(2, 20)
    ui.button("death:replay", again, _("Play the round again"), replay, caption=_("Unranked"))
    ui.button("death:close", onward, _("Go on"), close, colour=RED, caption=_("Enter"), key=pygame.K_RETURN)

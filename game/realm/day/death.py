"""The notice that says what killed a character, before anyone is asked to start again."""

import pygame

from art.palette import BRASS, FADED, RED
from engine.realm.events import Died
from game.realm import words
from game.realm.board import tokens
from game.realm.language import _
from game.ui import Action, Rect, Ui
from game.words import N_, rich

_CAUSES = {
    "pit": N_("The Power of the Pit took the {who}."),
    "exhaustion": N_("The {who} had no active chit left, and a curse allowed no rest."),
    "wounds": N_("Every chit of the {who} was wounded."),
    "blow": N_("The {who} fell to a blow from the {killer}."),
    "grip": N_("The {who} was crushed by the {killer}."),
    "weather": N_("The weather wounded the last chit of the {who}."),
    "suicide": N_("The {who} gave up."),
}


def draw_death(ui: Ui, death: Died, close: Action, replay: Action) -> None:
    ui.modal(close)
    rect = ui.rect.centred(680, 450)
    ui.panel(rect)
    tokens.character(ui, death.who, (rect.cx - 44, rect.y + 74), 1.25, False)
    ui.icon("tombstone", (rect.cx + 44, rect.y + 74), 70, FADED)
    title = _("The {who} is dead").format(who=words.name(death.who))
    ui.label(title, Rect(rect.x + 30, rect.y + 122, rect.w - 60, 40), 32, RED, "title", 0.5)
    ui.flourish((rect.cx, rect.y + 174), 420, BRASS)
    killer = words.name(death.killer) if death.killer else _("foe")
    cause = rich(_(_CAUSES[death.cause]), who=words.name(death.who), killer=killer)
    ui.paragraph(cause, Rect(rect.x + 50, rect.y + 196, rect.w - 100, 0), 22, align=0.5)
    text = _(
        "Go on, and while days remain you may start afresh with a new character, who inherits nothing. "
        "Or play the day again, and have this game marked as unranked."
    )
    ui.paragraph(text, Rect(rect.x + 50, rect.y + 262, rect.w - 100, 0), 19, FADED, "italic", 0.5)
    again, onward = Rect.around((rect.cx, rect.bottom - 64), 580, 62).columns(2, 20)
    ui.button("death:replay", again, _("Play the day again"), replay, caption=_("Unranked"))
    ui.button("death:close", onward, _("Go on"), close, colour=RED, caption=_("Enter"), key=pygame.K_RETURN)

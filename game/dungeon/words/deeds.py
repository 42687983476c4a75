"""What each action is good for, and why a figure might be moved out of turn."""

from engine.dungeon.asking import Ask
from engine.dungeon.combat.asks import Fight
from game.dungeon.language import _
from game.dungeon.words import advanced
from game.words import N_

DEEDS = {
    **advanced.DEEDS,
    "search": N_("An action: search this room for coins or a treasure. Each room is searched once."),
    "seek": N_("A whole turn: look for secret doors in this room or corridor."),
    "loot": N_("An action: search the dead for coins and gear, before anything new is revealed."),
    "examine": N_("An action: roll on this piece's own table, once. A low roll can hurt."),
    "repose": N_("An action: rest here. Each hero may do so once."),
    "unbar": N_("An action: the captive climbs out, and joins the party."),
    "run": N_("An action: add two dice to Move, up to as much again. A runner keeps clear of enemies."),
    "swim": N_("Move by Agility for this activation, and cross deep water."),
    "open": N_("Opening something new is an action. A door that has been explored takes a quick one."),
    "reveal": N_("An action: see what lies beyond, and whoever is there."),
    "close": N_("A quick action: shut the door."),
    "pick": N_("An action. The party has one try; after that, it takes force."),
    "solve": N_("An action. The party has one try; after that, it takes force."),
    "smash": N_("An action: attack it. The noise may bring enemies."),
    "disarm": N_("An action: make the trap safe."),
    "end_turn": N_("Heroes who have not acted lose their turn, and the Dark Player has its own."),
}
SHIFTS: dict[str, str] = {
    **advanced.SHIFTS,
    Fight.SURPRISE: N_("Moved or not, it turns its back: +1 to hit it, and its shield is no use."),
    Fight.PUSH: N_("Pushing it away can free the hero from its reach, or clear a doorway."),
    Fight.FOLLOW: N_("Step forward to stay beside it, or stay to keep your distance."),
    Ask.DODGE: N_("A step aside leaves the trap behind."),
}


def deed_use(verb: str) -> str:
    return _(DEEDS[verb]) if verb in DEEDS else ""


def shift_use(kind: str) -> str:
    how = _("Click a lit square, or drag the ringed figure there (M for the arrow keys).")
    return f"{_(SHIFTS[kind])} {how}" if kind in SHIFTS else how

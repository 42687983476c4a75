"""The look of every piece, whether it ships or comes from a pack."""

from art.mistfall import looks
from art.staging import Look
from engine.mistfall.content import DESIGNS, OWNER_OF, SHEETS
from engine.mistfall.content import ENCOUNTERS as _ENCOUNTERS
from engine.mistfall.content import LOCATIONS as _LOCATIONS
from engine.mistfall.terms import Keyword
from game.packs.pieces import look_of
from game.packs.tables import WithPacks

_ICONS = {
    Keyword.BLADE: "broadsword",
    Keyword.BLUNT: "mace",
    Keyword.BOW: "bow",
    Keyword.STAFF: "crystal-wand",
    Keyword.SHIELD: "kite-shield",
    Keyword.ARMOUR: "breastplate",
    Keyword.CLOAK: "cloak",
    Keyword.CHARM: "gem-pendant",
    Keyword.SUPPLY: "knapsack",
    Keyword.COMBAT: "crossed-swords",
    Keyword.PRAYER: "angel-wings",
    Keyword.TRICK: "daggers",
    Keyword.TRAP: "bear-trap",
    Keyword.LIGHT: "sun",
    Keyword.FIRE: "fire",
    Keyword.FROST: "flake",
}
"""For a card that its pack gives no look."""


def _card(design: str) -> Look:
    colour = HEROES[OWNER_OF[design]].colour if design in OWNER_OF else looks.REWARD
    icon = next((_ICONS[word] for word in DESIGNS[design].keywords if word in _ICONS), "sparkle")
    return look_of(design, Look(icon, colour))


def location(piece: str) -> Look:
    """Of a pack's, as those that ship are painted landscapes."""
    return look_of(piece, looks.TERRAINS[_LOCATIONS[piece].terrain])


HEROES = WithPacks(
    looks.HEROES, lambda hero: look_of(hero, Look("hooded-head", "#5c6890", scene="peaks")), SHEETS
)
CARDS = WithPacks(looks.CARDS, _card)
ENEMIES = WithPacks(looks.ENEMIES, lambda foe: look_of(foe, Look("monster-skull", "#584c78", scene="storm")))
ENCOUNTERS = WithPacks(looks.ENCOUNTERS, lambda one: look_of(one, looks.TERRAINS[_ENCOUNTERS[one].terrain]))

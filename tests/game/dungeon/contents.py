"""Everything in the dungeon's data that needs a picture and words."""

from engine.dungeon import events
from engine.dungeon.adventures import events as mission
from engine.dungeon.adventures.content import ADVENTURES
from engine.dungeon.combat import events as fight
from engine.dungeon.combat.content import ARMOURS, HEROES, SHIELDS, SKILLS, SPELLS, WEAPONS
from engine.dungeon.companions.content import COMPANIONS, FORMS
from engine.dungeon.dark import events as dark
from engine.dungeon.dark.content import CARDS, CREATURES, FACTIONS
from engine.dungeon.effects.terms import Attribute, Condition
from engine.dungeon.items.content import FIXTURES, ITEMS, TREASURES
from engine.dungeon.options import GENERATED
from engine.dungeon.skills import events as skills

_KINDS = {
    "hero": HEROES,
    "creature": CREATURES,
    "companion": (*COMPANIONS, *FORMS),
    "item": (*WEAPONS, *SHIELDS, *ARMOURS, *ITEMS),
    "spell": SPELLS,
    "skill": SKILLS,
    "card": CARDS,
    "fixture": FIXTURES,
    "treasure": TREASURES,
    "adventure": (*ADVENTURES, GENERATED),
    "faction": FACTIONS,
    "attribute": Attribute,
    "condition": Condition,
}
SOURCES = [f"{kind}:{key}" for kind, keys in _KINDS.items() for key in keys]
EVENTS = [kind for module in (events, fight, dark, skills, mission) for kind in module.EVENTS.values()]

"""1.3: the steps by which the game is learned, and what each leaves out."""

from enum import StrEnum

from engine.realm.content import TREASURES
from engine.realm.terms import Activity, Category


class Scope(StrEnum):
    """Each has all that those before it have."""

    EXPLORE = "explore"
    COMBAT = "combat"
    NATIVES = "natives"
    EVERYTHING = "everything"


class Part(StrEnum):
    COMBAT = "combat"
    HIRING = "hiring"
    FEUDS = "feuds"
    """Combat with natives, and between characters."""
    MAGIC = "magic"


PARTS = {
    Scope.EXPLORE: frozenset[Part](),
    Scope.COMBAT: frozenset({Part.COMBAT}),
    Scope.NATIVES: frozenset({Part.COMBAT, Part.HIRING, Part.FEUDS}),
    Scope.EVERYTHING: frozenset(Part),
}
_NEEDS = {
    Activity.ALERT: Part.COMBAT,
    Activity.HIRE: Part.HIRING,
    Activity.ENCHANT: Part.MAGIC,
    Activity.REMOTE_ENCHANT: Part.MAGIC,
    Activity.FLY: Part.MAGIC,
}
ACTIVITIES_LEFT_OUT = {
    scope: {activity: part for activity, part in _NEEDS.items() if part not in parts}
    for scope, parts in PARTS.items()
}
# Most Great Treasures cost Fame, which only kills can make good.
_GOAL_NEEDS = {Category.FAME: Part.COMBAT, Category.SPELLS: Part.MAGIC}
GOALS_LEFT_OUT = {
    scope: {category: part for category, part in _GOAL_NEEDS.items() if part not in parts}
    for scope, parts in PARTS.items()
}
MAGIC_ITEMS = frozenset(
    name for name, card in TREASURES.of().items() if card.kind in ("artifact", "spell_book", "spell_item")
)
"""The cards that do nothing but cast spells."""

"""3.3.5: the victory requirements that suit each character."""

from engine.realm.content import CONTENT
from engine.realm.terms import Category
from engine.realm.variants import Scope

GREAT, SPELLS, FAME, NOTORIETY, GOLD = Category
# Each list is in the order in which points are put: a game of one week takes the first two.
_TREASURE_HUNTER = (GREAT, NOTORIETY, GOLD, GREAT, NOTORIETY)
_SLAYER = (FAME, NOTORIETY, FAME, NOTORIETY, GREAT)
_SKIRMISHER = (NOTORIETY, FAME, GREAT, NOTORIETY, GOLD)
_SCHOLAR = (NOTORIETY, SPELLS, GREAT, NOTORIETY, FAME)
_SLAYERS = ("amazon", "berserker", "black_knight", "captain", "dwarf", "white_knight")


def _preferences(character: str, scope: Scope) -> tuple[Category, ...]:
    stage = CONTENT.characters[character].stages[-1]
    if scope is Scope.EXPLORE:
        return _TREASURE_HUNTER
    if character in _SLAYERS:
        return _SLAYER
    if stage.spells < 2 or character == "elf":
        return _SKIRMISHER
    return _SCHOLAR if scope is Scope.EVERYTHING else _TREASURE_HUNTER


def recommended(character: str, points: int, scope: Scope = Scope.EVERYTHING) -> dict[Category, int]:
    """The points for every category. Spells get none in a game without magic."""
    order = _preferences(character, Scope(scope))
    chosen = [order[index % len(order)] for index in range(points)]
    return {category: chosen.count(category) for category in Category}

"""3.3.5: the victory requirements that suit each character, going by how the adventurer fares with them."""

from engine.realm.sets import original
from engine.realm.terms import Category
from engine.realm.variants import Scope

GREAT, SPELLS, FAME, NOTORIETY, GOLD = Category
# Each list is in the order in which points are put: a game of one week takes the first two.
_TREASURE_HUNTER = (GREAT, NOTORIETY, GOLD, GREAT, NOTORIETY)
_LOOTER = (NOTORIETY, GREAT, GOLD, NOTORIETY, GOLD)
_SLAYER = (FAME, NOTORIETY, FAME, NOTORIETY, FAME)
_BRAWLER = (NOTORIETY, FAME, NOTORIETY, FAME, NOTORIETY)
_RAIDER = (NOTORIETY, NOTORIETY, FAME, NOTORIETY, GOLD)
_ALL_ROUNDER = (NOTORIETY, FAME, GREAT, NOTORIETY, FAME)
_WAYS = {
    **dict.fromkeys(("berserker", "captain", "dwarf", "white_knight"), _SLAYER),
    **dict.fromkeys(("sorceror", "witch", "witch_king"), _RAIDER),
    **dict.fromkeys(("amazon", "elf", "woods_girl"), _ALL_ROUNDER),
    "black_knight": _BRAWLER,
}


def _preferences(character: str, scope: Scope) -> tuple[Category, ...]:
    if scope is Scope.EXPLORE:
        return _TREASURE_HUNTER
    disarmed = scope is not Scope.EVERYTHING and character in ("sorceror", "witch", "witch_king")
    return _LOOTER if disarmed else _WAYS.get(character, _LOOTER)


def recommended(character: str, points: int, scope: Scope = Scope.EVERYTHING) -> dict[Category, int]:
    """The points for every category. Spells get none in a game without magic."""
    order = _preferences(original(character), Scope(scope))
    chosen = [order[index % len(order)] for index in range(points)]
    return {category: chosen.count(category) for category in Category}

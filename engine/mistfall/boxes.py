"""The pieces that one match is played with: those that ship, and those of its own packs."""

from collections.abc import Mapping, Sequence
from functools import cache

from engine.core.frozen import frozen
from engine.mistfall import content
from engine.mistfall.components import Boss, Card, Encounter, Foe, Location, Quest, Sheet
from engine.mistfall.content import CONTENT, copies_of, design_of
from engine.mistfall.terms import Terrain


@frozen
class Part:
    """What one pack brings."""

    digest: str
    sheets: dict[str, Sheet]
    rewards: dict[str, Card]
    enemies: dict[Terrain, dict[str, Foe]]
    bosses: dict[str, Boss]
    encounters: dict[str, Encounter]
    finales: dict[str, Encounter]
    locations: dict[str, Location]
    quests: dict[str, Quest]
    replaces: frozenset[str]


@frozen
class Box:
    heroes: tuple[str, ...]
    rewards: tuple[str, ...]
    enemy_decks: Mapping[Terrain, tuple[str, ...]]
    encounters: tuple[str, ...]
    locations: tuple[str, ...]
    quests: tuple[str, ...]


_PARTS: dict[str, Part] = {}


def learn(part: Part) -> None:
    _PARTS[part.digest] = part
    designs = dict(part.rewards)
    for hero, sheet in part.sheets.items():
        own = sheet.gear | sheet.basic | sheet.advanced | sheet.personal
        content.OWNER_OF.learn(dict.fromkeys(own, hero))
        designs |= own
    content.SHEETS.learn(part.sheets)
    content.DESIGNS.learn(designs)
    content.CARDS.learn({card: designs[design_of(card)] for card in copies_of(designs)})
    for terrain, foes in part.enemies.items():
        content.FOES.learn({enemy: foes[design_of(enemy)] for enemy in copies_of(foes)})
        content.DECK_OF.learn(dict.fromkeys(copies_of(foes), terrain))
    content.BOSSES.learn(part.bosses)
    content.ENCOUNTERS.learn(part.encounters | part.finales)
    content.LOCATIONS.learn(part.locations)
    content.QUESTS.learn(part.quests)


def enemies_of(parts: Sequence[Part], terrain: Terrain) -> dict[str, Foe]:
    """A pack replaces only the decks for which it has enemies."""
    replaced = any("enemies" in part.replaces and part.enemies[terrain] for part in parts)
    own = {name: foe for part in parts for name, foe in part.enemies[terrain].items()}
    return own if replaced else CONTENT.enemies[terrain] | own


@cache
def box_of(packs: tuple[str, ...]) -> Box:
    """Given the digests of a match's packs."""
    parts = [_PARTS[digest] for digest in packs]
    replaced = {table for part in parts for table in part.replaces}
    heroes = () if "heroes" in replaced else tuple(content.SHEETS)
    rewards = () if "rewards" in replaced else copies_of(CONTENT.rewards)
    encounters = () if "encounters" in replaced else tuple(CONTENT.encounters)
    return Box(
        (*heroes, *(hero for part in parts for hero in part.sheets)),
        (*rewards, *(card for part in parts for card in copies_of(part.rewards))),
        {terrain: copies_of(enemies_of(parts, terrain)) for terrain in CONTENT.enemies},
        (*encounters, *(name for part in parts for name in part.encounters)),
        (*CONTENT.locations, *(name for part in parts for name in part.locations)),
        (*CONTENT.quests, *(name for part in parts for name in part.quests)),
    )

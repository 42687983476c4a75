"""Every component, loaded once.

A card's or enemy's id is its design's id, followed by `#` and a number if there are several copies.
`boxes.box_of` says which of them a match has.
"""

from collections.abc import Mapping
from importlib.resources import files
from typing import Self

from pydantic import ConfigDict, model_validator

from engine.core.content import Component, read_content
from engine.core.packs import Lookup
from engine.mistfall.components import Boss, Card, Encounter, Foe, Location, Omen, Quest, Sheet
from engine.mistfall.terms import Terrain

HAVEN = "haven"
HERO_ORDER = ("warden", "priestess", "pyromancer", "cutpurse", "huntress", "berserker", "rimecaller")


class Heroes(Component):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Sheet]


class Content(Component):
    enemies: dict[Terrain, dict[str, Foe]]
    bosses: dict[str, Boss]
    encounters: dict[str, Encounter]
    finales: dict[str, Encounter]
    locations: dict[str, Location]
    rewards: dict[str, Card]
    times: dict[str, Omen]
    tokens: dict[str, Omen]
    quests: dict[str, Quest]

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        for name, quest in self.quests.items():
            if quest.boss not in self.bosses or quest.finale not in self.finales:
                raise ValueError(f"{name} names a boss or a Special Encounter that does not exist")
            if quest.lair_location not in self.locations or not {*quest.seals, *quest.spread} <= {
                *quest.spots
            }:
                raise ValueError(f"{name} names a location that does not exist")
        for name, encounter in (self.encounters | self.finales).items():
            deck = self.enemies[encounter.terrain].values()
            if encounter.keyword and not any(encounter.keyword in foe.keywords for foe in deck):
                raise ValueError(f"{name} asks for enemies that its deck does not have")
        return self


def design_of(piece: str) -> str:
    return piece.partition("#")[0]


def copies_of(designs: Mapping[str, Card | Foe]) -> tuple[str, ...]:
    return tuple(
        f"{name}#{copy + 1}" if design.copies > 1 else name
        for name, design in designs.items()
        for copy in range(design.copies)
    )


_DATA = files("engine.mistfall") / "data"
CONTENT = read_content(_DATA, Content)
_SHEETS = read_content(_DATA / "heroes", Heroes).__pydantic_extra__
SHEETS = Lookup({name: _SHEETS[name] for name in HERO_ORDER})
DESIGNS = Lookup(
    CONTENT.rewards
    | {
        name: card
        for sheet in SHEETS.values()
        for name, card in (sheet.gear | sheet.basic | sheet.advanced | sheet.personal).items()
    }
)
OWNER_OF = Lookup(
    {
        name: hero
        for hero, sheet in SHEETS.items()
        for name in (*sheet.gear, *sheet.basic, *sheet.advanced, *sheet.personal)
    }
)
"""By design. General rewards have none."""
CARDS = Lookup({card: DESIGNS[design_of(card)] for card in copies_of(DESIGNS)})
"""By the id of each copy, as is `FOES`."""
ENEMY_DECKS = {terrain: copies_of(designs) for terrain, designs in CONTENT.enemies.items()}
DECK_OF = Lookup({enemy: terrain for terrain, deck in ENEMY_DECKS.items() for enemy in deck})
FOES = Lookup({enemy: CONTENT.enemies[terrain][design_of(enemy)] for enemy, terrain in DECK_OF.items()})
ENCOUNTERS = Lookup(CONTENT.encounters | CONTENT.finales)
BOSSES, LOCATIONS, QUESTS = Lookup(CONTENT.bosses), Lookup(CONTENT.locations), Lookup(CONTENT.quests)
TIMES, TOKENS = CONTENT.times, CONTENT.tokens

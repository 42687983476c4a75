"""The Dark Player's components, loaded once. All copies of a card share its id."""

from collections.abc import Mapping
from importlib.resources import files

from engine.core.content import read_content
from engine.dungeon.dark.components import Card, DarkContent

CONTENT = read_content(files("engine.dungeon.dark") / "data", DarkContent)
SCENARIO_DIE, BEHAVIOURS = CONTENT.scenario_die, CONTENT.behaviours
CREATURES, FACTIONS = CONTENT.creatures, CONTENT.factions
OBSTACLES, POWERS, ENCOUNTERS = CONTENT.obstacles, CONTENT.powers, CONTENT.encounters
CARDS: Mapping[str, Card] = {**OBSTACLES, **POWERS, **ENCOUNTERS}
FACTION_OF = {creature: name for name, faction in FACTIONS.items() for creature in faction.creatures}


def counterpart(creature: str, faction: str) -> str:
    """The creature of a faction that plays the same part."""
    return FACTIONS[faction].creatures[FACTIONS[FACTION_OF[creature]].creatures.index(creature)]

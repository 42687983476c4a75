"""The Dark Player's components, loaded once. All copies of a card share its id."""

from importlib.resources import files

from engine.core.content import read_content
from engine.dungeon.dark.components import Card, DarkContent
from engine.dungeon.stock import Stock

CONTENT = read_content(files("engine.dungeon.dark") / "data", DarkContent)
SCENARIO_DIE, BEHAVIOURS = CONTENT.scenario_die, CONTENT.behaviours
CREATURES, FACTIONS = Stock(CONTENT.creatures), Stock(CONTENT.factions)
OBSTACLES, POWERS, ENCOUNTERS = Stock(CONTENT.obstacles), Stock(CONTENT.powers), Stock(CONTENT.encounters)
CARDS = Stock[Card]({**OBSTACLES, **POWERS, **ENCOUNTERS})
FACTION_OF = Stock({creature: name for name, faction in FACTIONS.items() for creature in faction.creatures})


def counterpart(creature: str, faction: str) -> str:
    """The creature of a faction that plays the same part."""
    return FACTIONS[faction].creatures[FACTIONS[FACTION_OF[creature]].creatures.index(creature)]

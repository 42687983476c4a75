"""The campaign's components, loaded once."""

from importlib.resources import files

from engine.core.content import read_content
from engine.dungeon.campaign.components import Content, Terrain

CONTENT = read_content(files("engine.dungeon.campaign") / "data", Content)
ATLAS, STORY, VESSELS = CONTENT.atlas, CONTENT.story, CONTENT.vessels
TERRITORIES = ATLAS.territories
REACHES = {name: reach for river in ATLAS.rivers.values() for name, reach in river.reaches.items()}
PLACES = (*TERRITORIES, *REACHES)
LAIRS = {name: one.lair for name, one in TERRITORIES.items() if one.lair}
TRAVEL_EVENTS, DANGERS = CONTENT.events, CONTENT.dangers
CARDS = TRAVEL_EVENTS | DANGERS
DECKS = {deck: tuple(name for name, card in TRAVEL_EVENTS.items() if card.deck is deck) for deck in Terrain}

"""Chapter 3: set-up."""

from engine.core.events import Event, event
from engine.realm.board import Placement


@event("tile_laid", "3.2.3")
class TileLaid(Event):
    seat: int
    placement: Placement


@event("tile_taken_back", "3.2.3b.6")
class TileTakenBack(Event):
    seat: int
    tile: str


@event("laying_skipped", "3.2.3b.5")
class LayingSkipped(Event):
    seat: int


@event("map_cleared", "10.E.1.3.3")
class MapCleared(Event):
    pass


@event("map_finished", "3.2")
class MapFinished(Event):
    pass


@event("character_chosen", "3.3.1")
class CharacterChosen(Event):
    seat: int
    who: str


@event("equipment_missing", "9.1.2a")
class EquipmentMissing(Event):
    who: str
    kind: str
    gold: int


@event("dwelling_placed", "3.6.2", reveals=True)
class DwellingPlaced(Event):
    dwelling: str
    clearing: str


@event("arrived", "3.6.4", reveals=True)
class Arrived(Event):
    who: str
    clearing: str

"""The optional rules of seasons, the length of the game, and advanced magic."""

from engine.core.events import Event, event
from engine.realm.components import Colour


@event("weather_turned", "10.D.1.6", reveals=True)
class WeatherTurned(Event):
    """`dice`: the numbered chit and then the die, unless the weather had to be clear."""

    season: str
    weather: str
    week: int
    dice: tuple[int, ...] = ()


@event("weather_bit", "10.D.1.4", reveals=True)
class WeatherBit(Event):
    """The season's special weather costs him so many asterisks."""

    who: str
    season: str
    count: int


@event("weather_foreseen", "10.D.1.6", reveals=True)
class WeatherForeseen(Event):
    """Private: the number on next week's chit."""

    who: str
    die: int


@event("weather_meddled", "10.D.1.6", reveals=True)
class WeatherMeddled(Event):
    """He has looked at next week's chit, or had another picked."""

    who: str
    replaced: bool


@event("game_extended", "10.E.2.6")
class GameExtended(Event):
    count: int
    """Of weeks."""
    deadline: int


@event("join_agreed", "10.E.2.5")
class JoinAgreed(Event):
    pass


@event("tile_turned", "10.C.5")
class TileTurned(Event):
    tile: str
    enchanted: bool


@event("item_enchanted", "10.C.3.1")
class ItemEnchanted(Event):
    who: str
    item: str
    colour: Colour


@event("item_drained", "10.C.3.3")
class ItemDrained(Event):
    """Its colour is spent, and it is an artifact or a book again."""

    who: str
    item: str

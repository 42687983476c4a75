"""What the Dark Player does, and why. `reserve` is what it has afterwards."""

from typing import Literal, TypeAlias

from engine.core.events import Event, event, events_in
from engine.dungeon.dark.components import Column, Deck, Priority
from engine.dungeon.terms import Occasion

Prompt: TypeAlias = Occasion | Literal["section", "combat"]
Again: TypeAlias = Literal["broken_door", "quiet", "strong_party"]
Unplayable: TypeAlias = Literal["too_dear", "wrong_place", "no_room", "nobody"]
Calling: TypeAlias = Literal["caster", "shooter", "leader", "other", "no_shot"]
Playing: TypeAlias = Literal["drawn", "waited", "sheet", "leader", "dearest", "all"]
Why: TypeAlias = Priority | Literal["only", "not_yet_attacked", "most_targets", "chance", "support", "purse"]
Errand: TypeAlias = Literal[
    "approach", "run", "open_door", "disengage", "keep_away", "reload", "climb", "take_off", "land", "wait"
]


@event("dark-prepared", "reserve")
class DarkPrepared(Event):
    faction: str
    party_value: int
    reserve: int
    obstacles: int
    encounters: int
    powers: int


@event("reserve-changed", "dark_cards")
class ReserveChanged(Event):
    """`why` is leader, prepaid, posted (creatures that the sheet places), creatures or fumble."""

    by: int
    reserve: int
    why: str


@event("scenario-rolled", "scenario_die")
class ScenarioRolled(Event):
    prompt: Prompt
    wanted: Deck
    face: Deck | Literal["blank"]
    again: Again | None = None
    """Why this is a second roll."""


@event("dark-card-drawn", "dark_cards", reveals=True)
class DarkCardDrawn(Event):
    card: str
    deck: Deck
    why: Literal["die", "large_room", "main_room"]


@event("dark-deck-empty", "dark_cards")
class DarkDeckEmpty(Event):
    deck: Deck


@event("dark-card-played", "dark_cards")
class DarkCardPlayed(Event):
    card: str
    cost: int
    reserve: int
    on: tuple[str, ...] = ()
    """The hero that it is played against, or the creatures that it helps or brings."""
    why: Playing = "drawn"


@event("dark-card-kept", "dark_cards")
class DarkCardKept(Event):
    card: str


@event("dark-card-discarded", "dark_cards")
class DarkCardDiscarded(Event):
    card: str
    gain: int
    reserve: int
    why: Unplayable


@event("creatures-generated", "encounters")
class CreaturesGenerated(Event):
    column: Column
    die: int
    modifier: int
    lowered: int
    """How many rows it went back, for want of Reserve."""
    creatures: tuple[str, ...]
    main_room: bool = False


@event("creatures-left-out", "placement")
class CreaturesLeftOut(Event):
    creatures: tuple[str, ...]
    why: Unplayable


@event("extras-rolled", "leader")
class ExtrasRolled(Event):
    figure: str
    dice: tuple[int, ...]
    skills: tuple[str, ...]
    cost: int
    reserve: int


@event("leader-strengthened", "leader")
class LeaderStrengthened(Event):
    figure: str
    vitality: int
    actions: int
    spent: int
    reserve: int


@event("leader-fell", "leader")
class LeaderFell(Event):
    figure: str
    shaken: tuple[str, ...]
    """The Troops that must test their Courage."""


@event("creature-called", "behaviour")
class CreatureCalled(Event):
    figure: str
    why: Calling


@event("target-chosen", "behaviour")
class TargetChosen(Event):
    figure: str
    target: str
    source: str
    """`item:ID`, `spell:ID`, `skill:ID` or `card:ID`."""
    why: Why
    die: int | None = None
    """The Leader's 1D3, or the die for an act of support."""


@event("errand-chosen", "behaviour")
class ErrandChosen(Event):
    figure: str
    errand: Errand
    target: str | None = None


@event("purse-tried", "encounters")
class PurseTried(Event):
    thief: str
    hero: str
    coins: int


@event("purse-regained", "encounters")
class PurseRegained(Event):
    hero: str
    coins: int


@event("thief-escaped", "encounters")
class ThiefEscaped(Event):
    thief: str
    coins: int


EVENTS = events_in(list(globals().values()))

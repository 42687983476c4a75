"""What the Dark Player does, and why. `reserve` is what it has afterwards."""

from typing import Literal, TypeAlias

from engine.core.events import Event, event
from engine.dungeon.dark.components import Column, Deck, Priority

Occasion: TypeAlias = Literal["reveal", "door", "chest", "search", "furniture", "step"]
"""What a hero does that may meet an obstacle."""
Prompt: TypeAlias = Occasion | Literal["section", "combat"]
Again: TypeAlias = Literal["broken_door", "quiet", "strong_party"]
Unplayable: TypeAlias = Literal["too_dear", "wrong_place", "no_room", "nobody"]
Expense: TypeAlias = Literal["leader", "prepaid", "posted", "creatures", "card", "skill", "fumble"]
Why: TypeAlias = Priority | Literal["only", "not_yet_attacked", "most_targets", "chance", "support", "purse"]
Errand: TypeAlias = Literal["approach", "run", "open_door", "disengage", "keep_away", "reload", "wait"]


@event("dark-prepared", "Dark Player: preparation")
class DarkPrepared(Event):
    party_value: int
    reserve: int
    obstacles: int
    encounters: int
    powers: int


@event("reserve-changed", "Dark Player: cards")
class ReserveChanged(Event):
    by: int
    reserve: int
    why: Expense


@event("scenario-rolled", "Dark Player: scenario die")
class ScenarioRolled(Event):
    prompt: Prompt
    wanted: Deck
    face: str
    """A deck, or `blank`."""
    again: Again | None = None
    """Why this is a second roll."""


@event("dark-card-drawn", "Dark Player: cards", reveals=True)
class DarkCardDrawn(Event):
    card: str
    deck: Deck
    why: Literal["die", "large_room", "main_room"]


@event("dark-deck-empty", "Dark Player: cards")
class DarkDeckEmpty(Event):
    deck: Deck


@event("dark-card-played", "Dark Player: cards")
class DarkCardPlayed(Event):
    card: str
    cost: int
    reserve: int
    on: tuple[str, ...] = ()
    """The hero that it is played against, or the creatures that it helps or brings."""
    why: Literal["drawn", "waited", "sheet", "leader", "dearest", "all"] = "drawn"


@event("dark-card-kept", "Dark Player: discards")
class DarkCardKept(Event):
    card: str


@event("dark-card-discarded", "Dark Player: discards")
class DarkCardDiscarded(Event):
    card: str
    gain: int
    reserve: int
    why: Unplayable


@event("creatures-generated", "Dark Player: encounters")
class CreaturesGenerated(Event):
    column: Column
    die: int
    modifier: int
    lowered: int
    """How many rows it went back, for want of Reserve."""
    creatures: tuple[str, ...]
    main_room: bool = False


@event("creatures-left-out", "Dark Player: placement")
class CreaturesLeftOut(Event):
    creatures: tuple[str, ...]
    why: Unplayable


@event("extras-rolled", "Dark Player: extra skills")
class ExtrasRolled(Event):
    figure: str
    dice: tuple[int, ...]
    skills: tuple[str, ...]
    cost: int
    reserve: int


@event("leader-strengthened", "Dark Player: the Leader")
class LeaderStrengthened(Event):
    figure: str
    vitality: int
    actions: int
    spent: int
    reserve: int


@event("leader-fell", "Dark Player: the Leader")
class LeaderFell(Event):
    figure: str
    shaken: tuple[str, ...]
    """The Troops that must test their Courage."""


@event("creature-called", "Dark Player: order of activation")
class CreatureCalled(Event):
    figure: str
    why: Literal["caster", "shooter", "leader", "other", "no_shot"]


@event("target-chosen", "Dark Player: choice of target")
class TargetChosen(Event):
    figure: str
    target: str
    source: str
    """`item:ID`, `spell:ID`, `skill:ID` or `card:ID`."""
    why: Why
    die: int | None = None
    """The Leader's 1D3, or the die for an act of support."""


@event("errand-chosen", "Dark Player: movement")
class ErrandChosen(Event):
    figure: str
    errand: Errand
    target: str | None = None


@event("purse-tried", "Dark Player: thief")
class PurseTried(Event):
    thief: str
    hero: str
    coins: int


@event("purse-regained", "Dark Player: thief")
class PurseRegained(Event):
    hero: str
    coins: int


@event("thief-escaped", "Dark Player: thief")
class ThiefEscaped(Event):
    thief: str
    coins: int

"""The shapes of the map, the story and the cards in `data`."""

from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.core.content import Component
from engine.dungeon.effects.terms import Attribute, When
from engine.dungeon.effects.vocabulary import Count, Face, Shift
from engine.dungeon.items.components import Deck


class Terrain(StrEnum):
    """Each has a deck of travel events. The last two are no territory's own."""

    FOREST = "forest"
    MOUNTAIN = "mountain"
    PLAIN = "plain"
    SWAMP = "swamp"
    DESERT = "desert"
    VOLCANIC = "volcanic"
    GLACIER = "glacier"
    SEA = "sea"
    RIVER = "river"
    ROAD = "road"


class Town(Component):
    """It goes by the name of its territory."""

    kind: Literal["village", "castle", "city"]
    evil: bool = False
    dock: bool = False


class Territory(Component):
    """A hexagon of land or sea."""

    terrain: Terrain
    cell: tuple[Count, Count]
    """Its column and row. Odd rows lie half a cell to the east."""
    town: Town | None = None
    lair: str | None = None
    """The faction that holds its independent adventure, if it has one."""
    wayside: tuple[str, ...] = ()
    """Its services that lie outside any settlement."""


class Reach(Component):
    """One icon of a navigable river."""

    banks: tuple[str, str]
    downstream: str
    """The next reach, or a sea zone."""


class River(Component):
    course: tuple[tuple[str, str], ...]
    """The borders that it runs along, from its source."""
    reaches: dict[str, Reach]
    bridges: tuple[tuple[str, str], ...]


class Atlas(Component):
    roads: tuple[tuple[str, ...], ...]
    """Each is the territories that it passes through."""
    rivers: dict[str, River]
    territories: dict[str, Territory]


class Episode(Component):
    adventure: str
    place: str
    reward: Count
    """Coins for each hero. Half is paid even if it is lost."""


class Story(Component):
    start: str
    base: str
    """The Dark Player's, where dangers set out from."""
    experience: Count
    """For winning an episode, on top of the usual."""
    respite: Count
    """Taken off the Reserve of an episode or an epic event for each hero."""
    reserve_per_loss: Count
    reserve_per_win: Shift
    """What each lost episode, and each won, adds to the Reserve of the last."""
    episodes: Annotated[tuple[Episode, ...], Field(min_length=1)]


class Outcome(Component):
    """What befalls each hero concerned. From `structure` on, it befalls the party once."""

    harm: Count = 0
    """Damage dice against natural Armour."""
    weather: bool = False
    """That harm is of cold or heat."""
    blows: Count = 0
    """Damage dice against Armour."""
    hunger: Count = 0
    """Vitality that is lost unless provisions are eaten."""
    sickens: bool = False
    heal: Count = 0
    mana: Shift = 0
    fortune: Shift = 0
    coins: Shift = 0
    loses: Count = 0
    """Items, at random."""
    provisions: Count = 0
    draws: tuple[Deck, ...] = ()
    structure: Shift = 0
    delays: bool = False
    """The party cannot travel in the next week."""
    dangers: Shift = 0
    rumour: bool = False
    """An independent adventure is unlocked."""


class Course(Component):
    """One way to meet a card. Without a `test`, it has `passed`."""

    cost: Count = 0
    """Coins for each hero, from the common purse."""
    who: Literal["each", "best", "one"] = "each"
    """Each hero; the best at the test; or one at random."""
    test: Attribute | None = None
    now: tuple[When, ...] = ()
    """The circumstances of the test, for skills."""
    needs: Count = 10
    passed: Outcome = Outcome()
    failed: Outcome = Outcome()
    shared: bool = False
    """One hero's outcome befalls them all."""


class Card(Component):
    deck: Terrain | None = None
    """A danger has none."""
    needs: Face = 1
    """The travel roll that sets it off."""
    courses: dict[str, Course]
    epic: str | None = None
    """A short adventure that may be played instead."""

    @model_validator(mode="after")
    def _can_always_be_met(self) -> Self:
        if all(course.cost for course in self.courses.values()):
            raise ValueError("one course must cost nothing")
        return self


class Content(Component):
    atlas: Atlas
    story: Story
    vessels: dict[str, Count]
    """The Structure of each kind."""
    events: dict[str, Card]
    dangers: dict[str, Card]

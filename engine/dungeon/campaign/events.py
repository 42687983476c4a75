"""What happens between adventures."""

from engine.core.events import Event, event, events_in
from engine.dungeon.campaign.components import Terrain
from engine.dungeon.campaign.state import Boat, Finale, Outing, Stage
from engine.dungeon.figures import Figure


@event("adventure-closed", "ending")
class AdventureClosed(Event):
    """What follows an adventure begins, with the board still as it was."""


@event("board-cleared", "ending")
class BoardCleared(Event):
    party: tuple[Figure, ...]


@event("career-ended", "ending")
class CareerEnded(Event):
    pass


@event("campaign-began", "campaign")
class CampaignBegan(Event):
    pass


@event("week-began", "weeks")
class WeekBegan(Event):
    turn: int
    week: int
    year: int


@event("travelled", "travel")
class Travelled(Event):
    """`how` is foot, road, sail or ashore (after a wreck or a thaw)."""

    start: str
    place: str
    how: str


@event("stayed", "travel")
class Stayed(Event):
    """`how` is entered, left, inside, outside, camped or called (at the services by the wayside)."""

    place: str
    how: str


@event("trudged", "travel")
class Trudged(Event):
    toward: str


@event("bridge-crossed", "travel")
class BridgeCrossed(Event):
    """With no toll, they swam."""

    toll: int


@event("travel-rolled", "travel-events", reveals=True)
class TravelRolled(Event):
    deck: Terrain
    die: int
    modifier: int
    needs: int


@event("card-met", "travel-events", reveals=True)
class CardMet(Event):
    card: str


@event("course-taken", "travel-events")
class CourseTaken(Event):
    card: str
    course: str


@event("card-settled", "travel-events")
class CardSettled(Event):
    pass


@event("delayed", "travel-events")
class Delayed(Event):
    pass


@event("fortune-drained", "travel-events")
class FortuneDrained(Event):
    who: str
    left: int


@event("spell-worked", "weeks")
class SpellWorked(Event):
    """On the road. The `outcome` is cast, failed or fumble."""

    who: str
    spell: str
    outcome: str


@event("rejoined", "travel-events")
class Rejoined(Event):
    """A hero who was knocked out or dead is on its feet."""

    who: str


@event("cold-bit", "weeks")
class ColdBit(Event):
    pass


@event("boat-changed", "boats")
class BoatChanged(Event):
    """`how` is bought, damaged, mended, reclaimed, forfeited or sunk."""

    boat: Boat | None
    how: str


@event("dangers-changed", "dangers")
class DangersChanged(Event):
    """`how` is placed, moved, met or evaded."""

    dangers: tuple[str, ...]
    how: str


@event("dangers-rolled", "dangers")
class DangersRolled(Event):
    dice: tuple[int, ...]


@event("lair-unlocked", "lairs", reveals=True)
class LairUnlocked(Event):
    place: str
    heroes: int
    value: int


@event("roll-called", "story")
class RollCalled(Event):
    sitting_out: tuple[str, ...]


@event("hero-parted", "separate-roads")
class HeroParted(Event):
    who: str


@event("hero-recalled", "separate-roads")
class HeroRecalled(Event):
    """It will go with the present band after all."""

    who: str


@event("bands-met", "separate-roads")
class BandsMet(Event):
    """The `heroes` join the `hosts`. Of two boats, the `spare` is given up."""

    heroes: tuple[str, ...]
    hosts: tuple[str, ...]
    spare: Boat | None


@event("band-turned", "separate-roads")
class BandTurned(Event):
    """The turn passes to the `heroes`. Those `left`, if any live, keep the `bodies`."""

    heroes: tuple[str, ...]
    left: tuple[str, ...]
    bodies: tuple[str, ...]


@event("week-spent", "separate-roads")
class WeekSpent(Event):
    stage: Stage
    rested: bool


@event("pursuit-began", "dangers")
class PursuitBegan(Event):
    pass


@event("outing-began", "story")
class OutingBegan(Event):
    outing: Outing


@event("outing-ended", "story")
class OutingEnded(Event):
    outing: Outing
    won: bool
    score: int
    dark_score: int


@event("episode-ended", "story")
class EpisodeEnded(Event):
    episode: int
    won: bool


@event("hero-replaced", "story")
class HeroReplaced(Event):
    instead: str
    hero: str


@event("heir-joined", "story")
class HeirJoined(Event):
    who: str


@event("party-regrouped", "story")
class PartyRegrouped(Event):
    """No hero is left, so the story passes to a settlement."""

    place: str


@event("campaign-ended", "story")
class CampaignEnded(Event):
    finale: Finale


EVENTS = events_in(list(globals().values()))

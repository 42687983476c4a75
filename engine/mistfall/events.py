"""What can happen. Everyone hears of everything.

A `cause` is the id of a card, hero, enemy, location, encounter, time card, quest token or condition, or
else a `Section` of the rules.
"""

from engine.core.events import Event, event, events_in
from engine.mistfall.terms import Condition, Ending, Moment, Phase, Section, Zone


@event("hero_joined", Section.SETUP)
class HeroJoined(Event):
    hero: str
    seat: int


@event("quest_began", Section.SETUP, reveals=True)
class QuestBegan(Event):
    quest: str


@event("round_began", Section.ROUND)
class RoundBegan(Event):
    round: int


@event("phase_began", Section.ROUND)
class PhaseBegan(Event):
    phase: Phase


@event("turn_began", Section.TURN)
class TurnBegan(Event):
    hero: str


@event("card_moved", Section.ACTIONS)
class CardMoved(Event):
    hero: str
    card: str
    source: Zone
    to: Zone
    cause: str


@event("card_drawn", Section.TURN, reveals=True)
class CardDrawn(Event):
    """From the top of the deck, to the hand or to be buried."""

    hero: str
    card: str
    to: Zone


@event("action_taken", Section.ACTIONS)
class ActionTaken(Event):
    hero: str
    card: str
    action: int
    target: str | None


@event("triggered", Section.ACTIONS)
class Triggered(Event):
    source: str
    moment: Moment


@event("charged", Section.AREA)
class Charged(Event):
    hero: str
    card: str
    tokens: int


@event("empowered", Section.ATTACKS)
class Empowered(Event):
    hero: str
    total: int


@event("hastened", Section.TURN)
class Hastened(Event):
    hero: str


@event("focus_moved", Section.FOCUS)
class FocusMoved(Event):
    hero: str
    to: int
    by: int


@event("resolve_moved", Section.FEATS)
class ResolveMoved(Event):
    to: int
    by: int
    cause: str


@event("reinforcement_moved", Section.REINFORCEMENT)
class ReinforcementMoved(Event):
    to: int
    by: int
    cause: str


@event("time_moved", Section.TIME)
class TimeMoved(Event):
    to: int
    by: int
    cause: str


@event("time_marked", Section.TIME)
class TimeMarked(Event):
    """A marked space of the track takes effect."""

    space: int


@event("time_card_drawn", Section.TIME, reveals=True)
class TimeCardDrawn(Event):
    card: str


@event("enemy_drawn", Section.ENEMIES, reveals=True)
class EnemyDrawn(Event):
    enemy: str


@event("card_passed", Section.ENCOUNTERS, reveals=True)
class CardPassed(Event):
    """An enemy or encounter was drawn that lacks the keyword, and is discarded."""

    card: str


@event("enemy_moved", Section.PURSUIT)
class EnemyMoved(Event):
    enemy: str
    area: str


@event("enemy_wounded", Section.ATTACKS)
class EnemyWounded(Event):
    enemy: str
    wounds: int
    cause: str


@event("enemy_mended", Section.ENEMIES)
class EnemyMended(Event):
    enemy: str
    wounds: int


@event("enemy_slain", Section.ATTACKS)
class EnemySlain(Event):
    enemy: str


@event("enemy_dispersed", Section.TRAVEL)
class EnemyDispersed(Event):
    enemy: str


@event("enemy_enraged", Section.ENEMIES)
class EnemyEnraged(Event):
    """Or calmed. A boss turns to its stronger side."""

    enemy: str
    enraged: bool


@event("enemy_held", Section.ENEMIES)
class EnemyHeld(Event):
    """Or let go, having missed an attack."""

    enemy: str
    held: bool


@event("afflicted", Section.CONDITIONS)
class Afflicted(Event):
    """A hero or an enemy gains tokens, or loses them."""

    who: str
    condition: Condition
    by: int


@event("threatened", Section.DEFENCE)
class Threatened(Event):
    """A hero is about to take damage."""

    hero: str
    damage: int
    cause: str


@event("damage_cancelled", Section.DEFENCE)
class DamageCancelled(Event):
    hero: str
    damage: int


@event("hero_fell", Section.GOAL)
class HeroFell(Event):
    hero: str
    cause: str


@event("restoring", Section.RESTORATION)
class Restoring(Event):
    hero: str
    points: int
    cause: str


@event("party_moved", Section.TRAVEL)
class PartyMoved(Event):
    spot: str
    retreat: bool


@event("tile_revealed", Section.TRAVEL, reveals=True)
class TileRevealed(Event):
    spot: str
    location: str
    token: str | None


@event("tile_changed", Section.TRAVEL)
class TileChanged(Event):
    spot: str
    danger: int
    cause: str


@event("token_found", Section.QUESTS)
class TokenFound(Event):
    spot: str
    token: str


@event("seal_broken", Section.QUESTS)
class SealBroken(Event):
    spot: str


@event("encounter_began", Section.ENCOUNTERS, reveals=True)
class EncounterBegan(Event):
    encounter: str


@event("progress_made", Section.ENCOUNTERS)
class ProgressMade(Event):
    total: int
    hero: str | None = None


@event("encounter_ended", Section.ENCOUNTERS)
class EncounterEnded(Event):
    encounter: str
    overcome: bool


@event("reward_drawn", Section.REWARDS, reveals=True)
class RewardDrawn(Event):
    card: str


@event("reward_traded", Section.REWARDS)
class RewardTraded(Event):
    card: str


@event("game_ended", Section.GOAL)
class GameEnded(Event):
    ending: Ending


EVENTS = events_in(globals().values())

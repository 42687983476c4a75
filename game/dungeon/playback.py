"""How long each event stays on show, and what the table remembers of it meanwhile."""

from dataclasses import dataclass, replace

from engine import Event
from engine.dungeon import catching_up
from engine.dungeon import events as e
from engine.dungeon.advanced import events as advanced
from engine.dungeon.adventures import events as mission
from engine.dungeon.campaign import events as road
from engine.dungeon.careers import events as careers
from engine.dungeon.combat import events as fight
from engine.dungeon.dark import events as dark
from engine.dungeon.dice import Roll
from engine.dungeon.figures import Figure
from engine.dungeon.human import events as human
from engine.dungeon.terms import Square
from engine.dungeon.towns import events as town
from engine.dungeon.views import View
from game.dungeon.board.cries import Cry, cry_for
from game.dungeon.sounds import SOUNDS
from game.playback import EventPlayer
from game.ui import Tween
from game.ui.dice import ROLL_SECONDS

SECONDS: dict[type[Event], float] = {
    e.Rolled: ROLL_SECONDS + 0.2,
    e.FortuneSpent: 0.3,
    e.FateDefied: 1.0,
    e.Appeared: 0.25,
    e.Fell: 0.9,
    e.Paced: 0.5,
    e.SectionRevealed: 0.7,
    e.DoorChanged: 0.25,
    e.FixtureChanged: 0.7,
    e.ObstacleChanged: 1.5,
    e.LightChanged: 0.9,
    e.Searched: 0.8,
    e.Found: 1.6,
    e.Accomplished: 2.0,
    e.Ended: 0.8,
    fight.InitiativeDecided: 1.4,
    fight.Surprised: 0.7,
    fight.Disengaged: 0.6,
    fight.Attacked: 0.4,
    fight.AttackSettled: 0.45,
    fight.Blocked: 0.6,
    fight.Broke: 1.2,
    fight.PowerUsed: 0.8,
    fight.SpellCast: 0.9,
    fight.DispelTried: 0.9,
    fight.Hurt: 0.7,
    fight.Shrugged: 0.7,
    fight.Healed: 0.7,
    fight.ConditionChanged: 0.45,
    dark.DarkCardPlayed: 2.2,
    dark.DarkCardKept: 1.5,
    dark.DarkCardDiscarded: 1.2,
    careers.FateRolled: 2.4,
    careers.BelongingsLost: 1.6,
    careers.CaptivityEnded: 1.6,
    careers.HeroRaised: 1.4,
    careers.Injured: 2.4,
    careers.ExperienceGained: 0.6,
    careers.LearningRolled: 1.6,
    town.TownEntered: 1.4,
    town.TownEventMet: 0.7,
    town.TriedLuck: 0.9,
    human.CardCashed: 1.2,
    human.Escalated: 1.8,
    human.LeaderArmed: 1.8,
    human.Improved: 1.0,
    dark.LeaderStrengthened: 1.8,
    dark.LeaderFell: 1.4,
    dark.TargetChosen: 0.9,
    dark.ErrandChosen: 0.45,
    dark.PurseTried: 1.2,
    dark.ThiefEscaped: 1.4,
    mission.QuestChanged: 1.0,
    **dict.fromkeys((advanced.GripChanged, advanced.Pounced, advanced.Scaled, advanced.GiantCommanded), 0.8),
    **dict.fromkeys((advanced.Bolted, advanced.MountSought, advanced.Bought, advanced.Overran), 1.3),
    mission.TimeRanOut: 2.0,
    road.WeekBegan: 0.2,
    road.Travelled: 0.7,
    road.Stayed: 0.5,
    road.BandTurned: 0.5,
    road.BandsMet: 0.9,
    road.Trudged: 1.2,
    road.TravelRolled: 0.7,
    road.CardMet: 0.6,
    road.CourseTaken: 0.5,
    road.CardSettled: 0.3,
    road.Delayed: 1.4,
    road.ColdBit: 1.2,
    road.BoatChanged: 1.2,
    road.DangersChanged: 0.9,
    road.DangersRolled: 1.2,
    road.LairUnlocked: 1.8,
}
STEP_SECONDS, MARCH_STEP_SECONDS, CRY_SECONDS = 0.09, 0.045, 1.3
MOST_ROLLS = 3
_FRESH_ON_THE_ROAD = (road.WeekBegan, road.Travelled, road.Stayed, road.CardMet, road.CardSettled)
_FRESH_DICE = (
    town.TownEntered,
    town.Dealt,
    town.TriedLuck,
    fight.Attacked,
    e.Activated,
    e.TurnBegan,
    e.SectionRevealed,
    dark.CreatureCalled,
)


@dataclass(frozen=True, slots=True)
class Crying:
    cry: Cry
    squares: tuple[Square, ...]
    tween: Tween


class Playback(EventPlayer[View]):
    sounds = SOUNDS
    dice = (e.Rolled,)
    private = human.PRIVATE

    def start_afresh(self) -> None:
        super().start_afresh()
        self.before = self.view
        """The view just before the event on show."""
        self.rolls: tuple[Roll, ...] = ()
        """The last few, while there is more to show."""
        self.cries: list[Crying] = []
        self.caption: Event | None = None
        """What the prompt bar tells. A creature's reason for moving stays there while it moves."""
        self.carried: str | None = None
        """A figure that was put down by hand, and need not walk."""

    def rest(self) -> None:
        super().rest()
        self.cries = [one for one in self.cries if not one.tween.done]
        self.carried = self.caption = None

    def _skip_game(self) -> None:
        self._session.rush(bool(self._session.people))
        self._session.skip()

    def without_secrets(self, view: View) -> View:
        return replace(view, secrets=None)

    def figure(self, name: str) -> Figure | None:
        """Even one that is just now leaving the board."""
        return self.view.figures.get(name) or self.before.figures.get(name)

    def after(self, view: View, event: Event) -> View:
        self.before = view
        return catching_up.advance(view, event)

    def seconds(self, event: Event, brief: bool) -> float:
        match event:
            case e.Moved():
                if event.who == self.carried and event.how in ("walk", "run"):
                    return 0
                return len(event.path) * (STEP_SECONDS if self.view.creatures else MARCH_STEP_SECONDS)
            case town.TownEventRolled():
                return 2.6 if event.happening else 0
            case e.TurnBegan():
                return 0.7 if self.view.creatures else 0
            case e.Removed():
                return 0.8 if event.presence == "fallen" else 0.2
            case dark.ScenarioRolled():
                return 0.7 if event.face == event.wanted else 0
        return SECONDS.get(type(event), 0)

    def began(self, event: Event, seconds: float) -> None:
        if isinstance(event, _FRESH_ON_THE_ROAD):
            self.rolls = ()
        if seconds and not isinstance(event, e.Moved):
            self.caption = event
        elif isinstance(event, e.Activated):
            self.caption = None
        if isinstance(event, _FRESH_DICE):
            self.rolls = ()
        elif isinstance(event, e.Rolled):
            self._keep(event.roll, bool(event.again))
        if seconds and (cry := cry_for(event)) and (figure := self.figure(cry.who)):
            others = [one for one in self.cries if one.cry.who != cry.who and not one.tween.done]
            self.cries = [*others, Crying(cry, figure.squares, self._motion.start(CRY_SECONDS))]

    def _keep(self, roll: Roll, again: bool) -> None:
        kept = [one for one in self.rolls if not again or (one.who, one.purpose) != (roll.who, roll.purpose)]
        self.rolls = (*kept, roll)[-MOST_ROLLS:]

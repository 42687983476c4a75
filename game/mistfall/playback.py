"""How long each of Mistfall's events stays on show."""

from engine import Event
from engine.mistfall import events as e
from engine.mistfall.terms import Zone
from engine.mistfall.views import View
from game.mistfall import lagging
from game.mistfall.sounds import SOUNDS
from game.playback import EventPlayer

# Of a person's own doing or of the game's, and of a computer companion's.
SECONDS: dict[type[Event], tuple[float, float]] = {
    e.ActionTaken: (0, 1.0),
    e.Triggered: (0.25, 0.25),
    e.FocusMoved: (0.12, 0.12),
    e.TimeCardDrawn: (1.7, 1.7),
    e.TimeMarked: (1.0, 1.0),
    e.EnemyDrawn: (0.22, 0.22),
    e.EnemyMoved: (0.42, 0.42),
    e.EnemyWounded: (0.5, 0.5),
    e.EnemyMended: (0.4, 0.4),
    e.EnemySlain: (0.15, 0.15),
    e.EnemyDispersed: (0.12, 0.12),
    e.EnemyEnraged: (0.8, 0.8),
    e.EnemyHeld: (0.45, 0.45),
    e.Threatened: (0.65, 0.55),
    e.DamageCancelled: (0.4, 0.3),
    e.HeroFell: (1.6, 1.6),
    e.Restoring: (0, 0.4),
    e.PartyMoved: (0.2, 0.2),
    e.TileRevealed: (0.8, 0.8),
    e.TileChanged: (0.6, 0.6),
    e.TokenFound: (1.8, 1.8),
    e.SealBroken: (1.0, 1.0),
    e.EncounterBegan: (1.2, 1.2),
    e.EncounterEnded: (1.0, 1.0),
    e.ProgressMade: (0.3, 0.5),
    e.RewardDrawn: (0.2, 0.2),
}
ON_THE_MAP = (e.PartyMoved, e.TileRevealed, e.SealBroken)


class Playback(EventPlayer[View]):
    sounds = SOUNDS

    def after(self, view: View, event: Event) -> View:
        """The deal is not played out."""
        if not view.tiles:
            self._queue.clear()
            return self._session.view  # type: ignore[no-any-return]
        return lagging.after(view, event)

    def is_brief(self, event: Event) -> bool:
        name = getattr(event, "hero", None)
        return any(hero.id == name and hero.seat in self._session.computers for hero in self.view.heroes)

    def seconds(self, event: Event, brief: bool) -> float:
        match event:
            case e.CardMoved(source=Zone.FEATS | Zone.REWARDS) if brief:
                return 0.9
            case e.CardMoved(to=Zone.BURIAL) | e.CardDrawn():
                return 0.1
            case e.Afflicted():
                return 0.3 * (event.by > 0)
        return SECONDS.get(type(event), (0, 0))[brief]

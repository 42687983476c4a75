"""What every part of the table is handed for one frame, and the names of its regions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine import Decision, Option
from engine.mistfall.content import BOSSES, FOES, SHEETS
from engine.mistfall.encounters import worth_to_objective
from engine.mistfall.reckoning import hero_named
from engine.mistfall.terms import ENCOUNTER, POOL
from engine.mistfall.views import HeroView, View
from game.mistfall import words
from game.mistfall.words import cautions
from game.playback import Beat
from game.session import Session

CARD, ENEMY, AREA, ZONE, SPOT = "card:", "enemy:", "area:", "zone:", "spot:"


def region_of(place: str) -> str:
    """The region that stands for an option's place."""
    if place in SHEETS:
        return AREA + place
    if place in FOES or place in BOSSES:
        return ENEMY + place
    if place in (ENCOUNTER, POOL):
        return place
    return (SPOT if "," in place else ZONE) + place


def place_of(region: str | None) -> str | None:
    return region and region.rpartition(":")[2]


@dataclass(frozen=True, slots=True)
class Context:
    """While events are being played, `view` is as far as they have got and there is no `decision`.

    `told` is how many of the session's events the journal may show. `reader` is the hero whose hand is in the
    tray. `look_at` brings another's there, or opens one of their piles. `choose_among` asks which of several
    options a gesture meant.
    """

    session: Session
    view: View
    decision: Decision | None
    told: int
    reader: str | None
    beat: Beat | None = None
    look_at: Callable[[str, str | None], object] = lambda hero, pile: None
    choose_among: Callable[[Sequence[Option]], object] = lambda options: None

    @property
    def kind(self) -> str:
        return self.decision.kind if self.decision else ""

    @property
    def hero(self) -> HeroView | None:
        return next((hero for hero in self.view.heroes if hero.id == self.reader), None)

    def offered(self, *verbs: str) -> list[Option]:
        return [option for option in self.decision.options if option.verb in verbs] if self.decision else []

    def options_for(self, piece: str) -> list[Option]:
        return [option for option in self.decision.options if option.piece == piece] if self.decision else []

    def cautions(self, card: str) -> list[str]:
        hero = hero_named(self.view, self.decision.actor) if self.decision else None
        plays = [option for option in self.offered("play") if option.piece == card]
        return cautions.of_playing(self.view, hero, plays) if hero else []

    def objective_tokens(self, card: str) -> int:
        """What discarding it for the objective would place, if that is on offer."""
        offered = any(option.piece == card for option in self.offered("devote"))
        return worth_to_objective(self.view, card) if offered else 0

    def label(self, option: Option) -> str:
        assert self.decision
        return words.option_label(self.decision, option, self.view)

    def choose(self, option_id: str) -> None:
        self.session.choose(option_id)

    def refusal(self, piece: str, place: str | None = None) -> str | None:
        refused = self.session.why_not(piece, place) if self.decision else None
        return words.refusal_text(refused) if refused else None

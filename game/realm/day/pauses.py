"""Things that a player means to do today, for which the game must stop where it would pass by itself."""

from dataclasses import dataclass

from engine import Decision
from engine.realm.asking import Ask
from game.session import Session
from game.words import N_


@dataclass(frozen=True, slots=True)
class Pause:
    """Stops at these `kinds` of decision until Midnight; given a `verb`, only where it is on offer.

    It also stops at the kinds that `prepare` for them.
    """

    id: str
    label: str
    help: str
    kinds: tuple[Ask, ...]
    verb: str = ""
    prepare: tuple[Ask, ...] = ()

    @property
    def _stops(self) -> list[tuple[str, str]]:
        return [(kind.value, self.verb) for kind in self.kinds]

    def is_set(self, session: Session, seat: int) -> bool:
        return session.stops_today(seat).issuperset(self._stops)

    def set(self, session: Session, seat: int, wanted: bool) -> None:
        session.set_stops_today(seat, [*self._stops, *((kind.value, "") for kind in self.prepare)], wanted)

    def has_stopped(self, session: Session, decision: Decision) -> bool:
        return decision.kind in (*self.kinds, *self.prepare) and self.is_set(session, decision.seat)


BELONGINGS = Pause(
    "belongings",
    N_("Rearrange belongings"),
    N_("Today the game pauses before each of your phases, and when the evening ends."),
    (Ask.REARRANGE, Ask.CAMP),
)
DEALING = Pause(
    "deal",
    N_("Trade with a companion"),
    N_("Today the game pauses whenever you are with a character or a hired leader, so that you can deal."),
    (Ask.REARRANGE, Ask.CAMP),
    "deal",
)
ATTACKING = Pause(
    "attack",
    N_("Attack this evening"),
    N_("If you or your hirelings end the day among natives or characters, you may start a fight."),
    (Ask.STANCE,),
)
PARTING = Pause(
    "part",
    N_("Split the party"),
    N_("Today the game pauses at each of the guide's activities, so that followers can stay behind."),
    (Ask.FOLLOW, Ask.SHAKE_OFF),
)
CASTING = Pause(
    "cast",
    N_("Cast a spell this evening"),
    N_("Spells are cast in the evening. Today the game pauses then, even if nothing attacks you."),
    (Ask.ENCOUNTER,),
    prepare=(Ask.ALERT,),
)
PAUSES = (DEALING, ATTACKING, PARTING, BELONGINGS)

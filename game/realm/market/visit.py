"""One visit to a trader or a partner, as the journal tells it."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine import Event
from engine.realm import events as e
from engine.realm.terms import DiceTable, Purpose

AFFRONTS = ("insult", "challenge")
OFFERS = ("price", "boon")
_TOLD = (
    e.WaresSeen, e.DrinksBought, e.AffrontBorne, e.Sold, e.Bought, e.OfferDeclined, e.BoonTaken,
    e.BoonSettled, e.Hired, e.HandedOver, e.DealDeclined, e.Deactivated, e.Abandoned, e.SpellBought,
    e.RegardChanged, e.SaleRefused,
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Visit:
    """`interrupted` says that the game has gone on to something else."""

    events: tuple[Event, ...] = ()
    interrupted: bool = False

    @classmethod
    def at_start_of(cls, events: Sequence[Event]) -> "Visit":
        met: e.Met | None = None
        for index, event in enumerate(events):
            if isinstance(event, e.Met) and met is None:
                met = event
            elif not (isinstance(event, _TOLD) or (met and _answers(event, met))):
                return cls(tuple(events[:index]), interrupted=True)
        return cls(tuple(events))

    @property
    def met(self) -> e.Met | None:
        return next((event for event in self.events if isinstance(event, e.Met)), None)

    @property
    def rolls(self) -> list[e.Rolled]:
        return [event for event in self.events if isinstance(event, e.Rolled)]

    @property
    def over(self) -> bool:
        """Whether something has happened, and nothing more will be asked about it."""
        if not self.events or self.interrupted:
            return bool(self.events)
        last, met = self.events[-1], self.met
        if isinstance(last, e.Rolled) and met:
            if met.selling:
                return False
            return last.result not in (AFFRONTS if met.purpose is Purpose.BATTLE else AFFRONTS + OFFERS)
        return not isinstance(last, e.Met | e.WaresSeen)

    def has(self, kind: type[Event]) -> bool:
        return any(isinstance(event, kind) for event in self.events)


def _answers(event: Event, met: e.Met) -> bool:
    match event:
        case e.Rolled():
            return event.table in (DiceTable.MEETING, DiceTable.COMMERCE)
        case e.Blocked():
            return event.blockers == (met.trader,)
        case e.Battling():
            return event.group == met.trader
    return False


def latest_meeting(events: Sequence[Event]) -> int:
    return next(index for index in reversed(range(len(events))) if isinstance(events[index], e.Met))

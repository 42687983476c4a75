"""One drag may mean weeks of travel."""

from engine import Option
from engine.dungeon.campaign import events
from engine.dungeon.campaign.asks import Trek
from engine.dungeon.campaign.outlook import Outlook, outlook
from game.dungeon.context import Context

_SURPRISES = (events.CardMet, events.Delayed, events.LairUnlocked, events.OutingBegan, events.BandsMet)


class Journey:
    """The party goes on by itself until something happens. Its `goal` is kept, so that one key resumes."""

    def __init__(self) -> None:
        self.goal: str | None = None
        self.by_road = True
        self._under_way = False
        self._heard = 0
        self._outlooks: tuple[object, dict[str, Outlook | None]] = (None, {})

    def outlook(self, context: Context, to: str | None) -> Outlook | None:
        if self._outlooks[0] != (key := (context.stamp, self.by_road)):
            self._outlooks = key, {}
        known = self._outlooks[1]
        if to and to not in known:
            known[to] = outlook(context.view, to, by_road=self.by_road)
        return known.get(to or "")

    def next_step(self, context: Context, to: str | None) -> Option | None:
        """Where the week allows no further leg, it is to halt."""
        ahead = self.outlook(context, to)
        if ahead is None or context.kind not in (Trek.WEEK, Trek.ONWARD):
            return None
        leg = ahead.legs[0]
        return context.option(f"travel:{leg.place}" + ":road" * (leg.how == "road")) or context.option("halt")

    def plan(self, to: str | None) -> None:
        self.goal, self._under_way = to, False

    def set_out(self, context: Context, to: str) -> None:
        self.goal, self._under_way, self._heard = to, True, len(context.session.events)
        self.follow(context)

    def follow(self, context: Context) -> bool:
        """Whether it made a choice."""
        campaign, heard = context.view.campaign, context.session.events
        if campaign and campaign.place == self.goal:
            self.plan(None)
        if not self._under_way or context.decision is None:
            return False
        if len(heard) < self._heard or any(isinstance(one, _SURPRISES) for one in heard[self._heard :]):
            self._under_way = False
        if not self._under_way or context.kind not in (Trek.WEEK, Trek.ONWARD):
            return False
        step = self.next_step(context, self.goal)
        if step is None or (step.id == "halt" and context.option("delve:story")) or context.offered("join"):
            self._under_way = False
            return False
        self._heard = len(heard)
        context.choose(step.id)
        return True

"""A tour of any game's table, knowing none of its screens: the adventurer chooses, and pieces are carried."""

import time
from random import Random

import engine
from game.bench.hand import Hand

MOST_CHOICES = 2_000  # a campaign has no end in sight
_CARRY_FRAMES = 24


class Tour:
    def __init__(self, hand: Hand) -> None:
        self._hand, self._chance = hand, Random(1)
        self._bot = engine.new_bot(hand.session.match.game, "adventurer", 1)
        self.to_view: list[float] = []

    def bout(self) -> None:
        """Carries a piece about and puts it back, and then watches a choice play out."""
        hand = self._hand
        pieces = [
            region
            for region in hand.ui.gestures.regions.values()
            if region.piece and not region.disabled and region.contains(region.rect.centre)
        ]
        if pieces:
            home = self._chance.choice(pieces).rect.centre
            hand.press(home)
            hand.sweep(hand.ui.rect.centre, _CARRY_FRAMES)
            hand.ui.gestures.cancel()
        self.choose()
        hand.until(lambda: not hand.ui.motion.busy)

    def choose(self) -> None:
        """Frames are drawn until the table has passed whatever it passes by itself."""
        hand, session = self._hand, self._hand.session
        hand.until(lambda: session.decision or session.result)
        if decision := session.decision:
            option = self._bot.choose(session.match.view(decision.seat), decision)
            session.finish_saving()
            started = time.perf_counter()
            session.choose(option)
            _view, _events = session.view, session.events
            self.to_view.append(time.perf_counter() - started)
        hand.ui.dirty = True
        hand.turn()

    def finish(self, effort: float) -> None:
        self._hand.app.change_settings(animation="off")
        self._hand.paced = False
        while self._hand.session.result is None and len(self.to_view) < MOST_CHOICES * effort:
            self.choose()

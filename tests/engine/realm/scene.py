"""Staged situations: put pieces where a test needs them, script the dice, and play on from there.

    scene = Scene("amazon")
    scene.put("amazon", "crag.4")
    scene.monsters("crag.4", "wolf_a#1")
    scene.evening()
    scene.roll(4, 1, 2).choose(f"attack:{scene.chit('amazon', 'FIGHT M3**')}:swing", "done")

The match only starts with `birdsong`, `day` or `evening`. Undo restores its own copy of the state, so
stage everything first.
"""

from operator import attrgetter

from engine.core.dice import Dice
from engine.core.game import Step
from engine.realm.board import TERRAIN
from engine.realm.day import plans
from engine.realm.day.budgets import budget_of
from engine.realm.staging import SEED, Staging, face_of
from engine.realm.state import Phase
from engine.realm.terms import EDGE, Activity, Terrain

__all__ = ["SEED", "Scene", "face_of", "phase"]


def phase(text):
    """An activity's name, a clearing (or "edge") to move to, or such as "fly:crag" and "peer:crag.2"."""
    name, _, at = text.partition(":")
    return Phase(Activity(name), at=at or None) if name in tuple(Activity) else Phase(Activity.MOVE, text)


class Scene(Staging):
    """A staged position whose dice are scripted.

    With `strict`, a die that was not scripted fails the test. Draws by lot
    (whose turn, which clearing, who targets first) go in seat order, unless `order` says otherwise.
    """

    def __init__(self, *characters, strict=True, **options):
        self.match = None
        super().__init__(*characters, **options)
        self.strict = strict
        self.dice = []
        self.order = list(characters)

    @property
    def state(self):
        return self.match.state if self.match else self._state

    @property
    def decision(self):
        return self.match.decision

    @property
    def options(self):
        return [option.id for option in self.decision.options]

    strip = Staging.bare

    def faces(self, name, state):
        return sorted(face_of(chit) for chit, now in self[name].chits.items() if now == state)

    # Starting

    def _loaded_dice(self, stream):
        return _LoadedDice(stream, self)

    def start(self, *steps):
        self.match = self.match_from(*steps, dice=self._loaded_dice)
        return self

    def birdsong(self):
        """Start with the first seat's plan."""
        return self.start(Step("gather"))

    def day(self, monster_roll=6, *dice, **days):
        """Start at Sunrise with these plans, such as `amazon=["hide", "crag.2"]`, and these dice after it."""
        state = self._state
        for who in state.individuals.values():
            who.plan = plans.sourced(
                state.board, budget_of(state, who), [phase(text) for text in days.get(who.id, [])]
            )
            who.planned = True
        self.roll(monster_roll, *dice)
        return self.start(Step("sunrise"))

    def evening(self):
        self.match = self.at_sunset(dice=self._loaded_dice)
        return self

    # Playing

    def roll(self, *dice):
        self.dice += dice
        return self

    def choose(self, *option_ids):
        for option_id in option_ids:
            self.match.choose(option_id)
        return self

    def until(self, kind=None, actor=None):
        """Take defaults up to a decision of this kind; given none, up to the first that is not routine."""
        while (decision := self.decision) is not None:
            if (decision.kind == kind and actor in (None, decision.actor)) if kind else not decision.routine:
                return self
            assert decision.default, f"stuck at {decision.kind} for {decision.actor}: {self.options[:12]}"
            self.choose(decision.default)
        assert kind is None, f"the game ended before {kind}"
        return self

    def events(self, kind, seat=None):
        return [event for event in self.match.events(seat) if isinstance(event, kind)]

    def told(self, kind, *fields, seat=None):
        """These fields of each event of a kind."""
        return [attrgetter(*fields)(event) for event in self.events(kind, seat)]

    def play(self, *dice, row=6, **days):
        """As `day`, and on to the first decision that is not routine."""
        return self.day(row, *dice, **days).until()

    def answer(self, *option_ids):
        """Make each choice, passing the routine decisions after it."""
        for option_id in option_ids:
            self.choose(option_id).until()
        return self

    def record(self, *phases):
        """Add phases, written as for `day`, to the plan being made."""
        return self.choose(*(plans.option_id(phase(text)) for text in phases))

    def refusal(self, piece, place=None):
        """The key of the reason why a piece may not go to a place, or `None` if it may."""
        refusal = self.match.why_not(piece, place)
        return refusal and refusal.key

    def gate(self):
        """A woods clearing with a road off the map."""
        board = self.state.board
        return next(at for at in board.roads if TERRAIN[at] is Terrain.WOODS and board.road(at, EDGE, ()))


class _LoadedDice(Dice):
    def __init__(self, stream, scene):
        super().__init__(stream)
        self._scene = scene

    def die(self, sides=6):
        if not self._scene.dice:
            assert not self._scene.strict, "the rules rolled a die that the test did not script"
            return super().die(sides)
        self.used = True
        return self._scene.dice.pop(0)

    def shuffled(self, things):
        things, order = list(things), self._scene.order
        names = [getattr(thing, "id", None) for thing in things]
        self.used |= len(things) > 1
        if not all(name in order for name in names):
            return super().shuffled(things)
        return sorted(things, key=lambda thing: order.index(thing.id))

    def pick(self, things):
        self.used |= len(things) > 1
        return things[0] if isinstance(things[0], str) else self.shuffled(things)[0]

"""Staged situations: put pieces where a test needs them, script the dice, and play on from there.

    scene = Scene("amazon")
    scene.put("amazon", "crag.4")
    scene.monsters("crag.4", "wolf_a#1")
    scene.evening()
    scene.roll(4, 1, 2).choose(f"attack:{scene.chit('amazon', 'FIGHT M3**')}:swing", "done")

The match only starts with `birdsong`, `day` or `evening`. Undo restores its own copy of the state, so
stage everything first.
"""

from functools import cache
from operator import attrgetter

import engine
from engine.core.dice import Dice
from engine.core.game import Step
from engine.core.match import Match
from engine.core.record import Record
from engine.realm.board import TERRAIN
from engine.realm.content import ACTION_CHITS, CONTENT
from engine.realm.day import plans
from engine.realm.day.budgets import budget_of
from engine.realm.game import RULES
from engine.realm.state import Phase
from engine.realm.terms import EDGE, Activity, ChitState, Curse, Period, Terrain

SEED = 1


@cache
def _fresh(characters, options):
    options = {"quick": True, "characters": characters, **dict(options)}
    match = engine.new_match("realm", len(characters), SEED, options)
    while match.decision.kind != "plan":
        match.choose(match.decision.options[0].id)
    return RULES.state_adapter.dump_json(match.state), match.options


def face_of(chit):
    """As the rulebook prints it: MOVE M4*, MAGIC II3*."""
    values = ACTION_CHITS[chit]
    letter = values.magic_type or values.strength.name
    return f"{values.action.upper()} {letter}{values.time}{'*' * values.effort}"


def phase(text):
    """An activity's name, a clearing (or "edge") to move to, or such as "fly:crag" and "peer:crag.2"."""
    name, _, at = text.partition(":")
    return Phase(Activity(name), at=at or None) if name in tuple(Activity) else Phase(Activity.MOVE, text)


class Scene:
    """Day 1 of a fixed Realm, with the characters hidden at the Inn. Seats follow their order.

    Unless `chits` is set, the map chits of cave, mountain and woods tiles are off the map, so that
    nothing comes uninvited; so are the garrisons, unless `natives` is set.
    Nobody has spells or colour chits, and the Witch has her familiar only if `familiar` is set.
    With `strict`, a die that was not scripted fails the test. Draws by lot
    (whose turn, which clearing, who targets first) go in seat order, unless `order` says otherwise.
    """

    def __init__(self, *characters, chits=False, natives=False, familiar=False, strict=True, **options):
        blob, self._options = _fresh(characters, tuple(options.items()))
        self._state = RULES.state_adapter.validate_json(blob)
        self.match = None
        self.strict = strict
        self.dice = []
        self.order = list(characters)
        for who in self._state.characters:
            who.spells, who.chits = [], dict.fromkeys(who.chits, ChitState.ACTIVE)
        if not familiar:
            self._state.individuals.pop("familiar#witch", None)
        if not natives:
            for name in CONTENT.natives:
                self._state.denizens[name].place = None
        if not chits:
            for chit in self._state.map_chits.values():
                chit.holder = None

    @property
    def state(self):
        return self.match.state if self.match else self._state

    @property
    def decision(self):
        return self.match.decision

    @property
    def options(self):
        return [option.id for option in self.decision.options]

    def __getitem__(self, name):
        return self.state.individuals[name]

    # Staging

    def put(self, name, clearing, hidden=False):
        self[name].place, self[name].road, self[name].hidden = clearing, None, hidden
        return self

    def monsters(self, clearing, *names):
        for name in names:
            self.state.denizens[name].place = clearing
        return self

    def map_chits(self, holder, *chits):
        for chit in chits:
            self.state.map_chits[chit].holder = holder
        return self

    def site(self, site, tile, *finders):
        """Put a site's chit in a tile, with these characters there, knowing of it. Returns its clearing."""
        chit = next(name for name, values in CONTENT.map_chits.items() if values.call == site)
        clearing = f"{tile}.{CONTENT.map_chits[chit].clearing}"
        self.map_chits(tile, chit)
        for name in finders:
            self.put(name, clearing)
            self[name].discoveries.append(site)
            self[name].located.append(clearing)
        return clearing

    def _lift(self, item):
        for holder in [
            *self.state.piles.values(),
            *(who.belongings for who in self.state.individuals.values()),
        ]:
            if item in holder:
                holder.remove(item)
        self.state.items[item].active = False

    def give(self, name, *items, active=True):
        for item in items:
            self._lift(item)
            self[name].belongings.append(item)
            self.state.items[item].active = active
        return self

    def bare(self, name):
        """Take away all his belongings."""
        return self.pile("out", *self.state.piles["out"], *self[name].belongings)

    strip = bare

    def cursed(self, name, *curses):
        self[name].curses += map(Curse, curses)
        return self

    def pile(self, pile, *items):
        """Make a box, or the ground in a clearing, hold just these, top first."""
        self.state.piles["out"] += self.state.piles.pop(pile, []) if pile != "out" else []
        for item in items:
            self._lift(item)
        self.state.piles[pile] = list(items)
        return self

    def chit(self, name, face, nth=0):
        return [chit for chit in self[name].chits if face_of(chit) == face][nth]

    def set_chits(self, name, state, *faces):
        """Set one more chit for each face given."""
        chits = self[name].chits
        for face in faces:
            chits[next(chit for chit in chits if face_of(chit) == face and chits[chit] != state)] = ChitState(
                state
            )
        return self

    def faces(self, name, state):
        return sorted(face_of(chit) for chit, now in self[name].chits.items() if now == state)

    # Starting

    def start(self, *steps):
        state = self._state
        state.agenda = list(reversed(steps))
        record = Record("realm", len(state.seats), SEED, self._options)
        self.match = Match(RULES, record, state, dice=lambda stream: _LoadedDice(stream, self))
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
        self._state.period, self._state.first_seat = Period.DAYLIGHT, 0
        return self.start(Step("sunset"))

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

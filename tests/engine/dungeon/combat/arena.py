"""Plays one rule at a time on a stage. Plain figures have 4 in most things, Armour 3 and Vitality 8."""

from engine.core.dice import Dice
from engine.core.game import Table
from engine.dungeon import moving, turns
from engine.dungeon.combat import offers, upkeep
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Attribute, Question
from engine.dungeon.events import Rolled
from engine.dungeon.figures import Activation
from engine.dungeon.footing import bulk_at
from tests.engine.dungeon.scene import Scene

WEST, EAST = 6, 2
HIT, MISS = (5, 4, 2, 3), (2, 3, 5, 4)
"""The dice of a melee that the attacker wins, or loses, by four and with nothing special."""
CAST = (4, 5)
_ASKED = {one.value: one for one in (*Attribute, *Question)}


def wounding(hits, dice):
    """So many damage dice, of which some show 5 and the rest 1."""
    return (5,) * hits + (1,) * (dice - hits)


class Arena(Scene):
    def __init__(self, *rows, **section):
        super().__init__(*rows, **section)
        self.journal, self.asked = [], []
        self.table = Table(self.state, 0, self.journal, lambda stream: _Scripted(stream, self.dice))

    def pair(self, hero=None, foe=None, apart=1):
        """A hero at 2,4 and a creature east of it, face to face."""
        self.me = self.plain("brannoch", (2, 4), **{"facing": EAST, **(hero or {})})
        self.foe = self.brute((2 + apart, 4), **{"facing": WEST, **(foe or {})})
        return self.ready()

    def ready(self):
        self.show(*(figure.square for figure in self.state.standing()))
        for figure in self.state.standing():
            figure.bulk = bulk_at(self.state, figure, figure.square)
        self.state.fought = self.state.in_combat
        return self

    def run(self, rule, *dice, say=()):
        """It must roll exactly these dice. Questions get the answers in `say` that fit, or else `keep`."""
        self.dice += dice
        answers, chosen = list(say), None
        try:
            while True:
                decision = rule.send(chosen)
                self.asked.append(decision)
                fits = answers and decision.option(answers[0])
                chosen = decision.option(answers.pop(0) if fits else "keep") or decision.options[0]
        except StopIteration as stop:
            assert not self.dice, f"{self.dice} were never rolled"
            assert not answers, f"{answers} were never asked for"
            return stop.value

    def can(self, figure, *verbs):
        return [one.id for one in offers.options(self.state, figure) if not verbs or one.verb in verbs]

    def play(self, figure, option, *dice, say=()):
        """An option that is on offer, named by the start of its id."""
        self.state.side = figure.side
        chosen = next(one for one in offers.options(self.state, figure) if one.id.startswith(option))
        self.run(offers.perform(self.table, figure, chosen), *dice, say=say)
        return self

    def walk(self, figure, *path, dice=(), say=()):
        self.state.side = figure.side
        self.run(moving.walk(self.table, figure, path), *dice, say=say)
        return self

    def wake(self, figure, *dice):
        """A new turn of its side, and the start of its activation."""
        self.state.side, figure.act = figure.side, Activation()
        upkeep.begin_turn(self.table, figure.side)
        self.run(turns.begin_activation(self.table, figure), *dice)
        return self

    def value(self, figure, name, *now):
        return asking.attribute(self.state, figure, _ASKED[name], frozenset(now))

    def conditions(self, figure):
        return set(asking.conditions(self.state, figure))

    def told(self, kind):
        if self.match is not None:
            return super().told(kind)
        return [entry.event for entry in self.journal if isinstance(entry.event, kind)]

    def rolled(self, purpose):
        return [event.roll for event in self.told(Rolled) if event.roll.purpose == purpose][-1]


def named(terms):
    return {
        term.source.partition(":")[2]: term.by for term in terms if not term.source.startswith("attribute")
    }


class _Scripted(Dice):
    def __init__(self, stream, dice):
        super().__init__(stream)
        self._dice = dice

    def die(self, sides=6):
        assert self._dice, "a die was rolled that the test did not expect"
        return self._dice.pop(0)

"""Stages a stay in a settlement, with scripted dice."""

from engine.core.match import Match
from engine.core.record import Record
from engine.dungeon.campaign.content import TERRITORIES
from engine.dungeon.careers.figures import figure_from, place
from engine.dungeon.careers.sheet import ready_sheet
from engine.dungeon.game import RULES
from engine.dungeon.options import Options
from engine.dungeon.state import State
from engine.dungeon.towns import steps
from engine.dungeon.towns.content import HAPPENINGS, SERVICES
from engine.dungeon.towns.state import Settlement
from tests.engine.dungeon.scene import Scene
from tests.engine.scenes import ScriptedDice

PLACE = next(iter(TERRITORIES))
QUIET = 1
"""An event roll that reaches no card, even in a hostile settlement."""


class Town(Scene):
    def __init__(self, *heroes, seats=1, coins=20, **options):
        heroes = heroes or ("brannoch", "ysolde")
        self.match, self.dice, self.loose, self.card = None, [], False, None
        self.state = State(seats=seats, options=Options(mode="career", heroes=heroes, **options))
        self.state.delving = False
        for at, name in enumerate(heroes):
            self.enlist(ready_sheet(name).but(coins=coins, adventures=1), at % seats)

    def enlist(self, sheet, seat=0):
        figure = figure_from(self.state, sheet, seat, party=2)
        place(self.state, sheet, figure)
        return figure

    def __getitem__(self, name):
        return self.state.figures[name]

    def play(self, *steps, dice=(), seed=1):
        self.dice += dice
        self.state.agenda = list(reversed(steps))
        record = Record(RULES.id, self.state.seats, seed, self.state.options.model_dump(mode="json"))
        self.match = Match(RULES, record, state=self.state, dice=lambda stream: _Dealer(stream, self))
        assert not self.dice, f"{self.dice} were never rolled"
        return self

    def enter(self, kind="city", *dice, hostile=False, card=None, weeks=1):
        """A campaign's stay, with every service."""
        self.card = card
        stay = steps.stay(Settlement(PLACE, kind, tuple(SERVICES), hostile))
        return self.play(*[stay] * weeks, dice=dice or (QUIET,))

    def visit(self, hero, service):
        return self.do(f"visit:{hero}:{service}")


class _Dealer(ScriptedDice):
    def pick(self, things):
        return self._scene.card if self._scene.card and things[0] in HAPPENINGS else super().pick(things)

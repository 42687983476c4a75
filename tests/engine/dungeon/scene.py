"""Stages a situation of Dungeon Universalis, and scripts the dice."""

from contextlib import contextmanager
from unittest.mock import patch

from engine.dungeon.dark.content import SCENARIO_DIE
from engine.dungeon.game import RULES
from engine.dungeon.staging import Stage
from engine.dungeon.terms import DoorKind, DoorState, Side
from tests.engine.scenes import Asking, ScriptedDice

PLAIN = {
    "size": 2,
    "race": "human",
    "skills": (),
    "spells": (),
    "hands": (),
    "body": (),
    "pack": (),
    "coins": 0,
    "fortune": 0,
    "mana": 0,
    **dict.fromkeys(("melee", "strength", "shooting", "agility", "intelligence", "courage"), 4),
    **{"move": 6, "natural_armour": 3, "vitality": 8, "dexterity": 0, "perception": 0},
}
"""A sheet that no balancing will change."""
HALL = ("." * 10,) * 8


class Scene(Asking, Stage):
    """A stage whose first section, at 0,0, has these rows. Only dice with faces are scripted."""

    OBSTACLE, BLANK = (SCENARIO_DIE.index(face) + 1 for face in ("obstacle", "blank"))
    """Faces of the scenario die."""

    def __init__(self, *rows, seats=1, **section):
        super().__init__(seats=seats)
        self.section("hall", (0, 0), rows or HALL, **section)
        self.match, self.dice, self.loose = None, [], False

    def gate(self, a, b):
        """An open way between two sections, both of which must be shown."""
        return self.door(f"gate-{a[0]}-{a[1]}", (a, b), kind=DoorKind.ARCH, state=DoorState.OPEN)

    def plain(self, name, square, **changes):
        """A hero with no skills, gear or Fortune but those given."""
        return self.hero(name, square, **PLAIN | changes)

    def brute(self, square, **changes):
        """Likewise, a creature."""
        return self.creature("orc_raider", square, **PLAIN | changes)

    def begin(self, *dice, side=Side.HEROES):
        self.dice += dice
        self.match = self.start(side, dice=lambda stream: ScriptedDice(stream, self))
        assert not self.dice, f"{self.dice} were never rolled"
        return self

    def act(self, hero, *dice):
        """Activate a hero, beginning the match if need be."""
        if self.match is None:
            self.begin()
        return self.do(f"activate:{hero.id}", *dice)

    def do(self, option, *dice):
        """The rules must roll exactly these dice."""
        self.dice += dice
        self.match.choose(option)
        assert not self.dice, f"{self.dice} were never rolled"
        assert RULES.faults(self.state) == []
        return self

    def loosely(self, option, *dice):
        """As `do`, if it is offered; any further dice show 1."""
        self.loose = True
        if option in self.offered:
            self.do(option, *dice)
        self.loose = False
        return self

    @contextmanager
    def playing(self, obstacle):
        """The Dark Player plays this at every chance."""

        def play(*_):
            yield from ()
            return obstacle

        with patch("engine.dungeon.dark.hooks.obstacle", play):
            yield

    def detail(self, option, name):
        return self.decision.option(option).detail(name)

    def told(self, kind):
        return [event for event in self.match.events(0) if isinstance(event, kind)]

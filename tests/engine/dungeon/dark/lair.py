"""A scene for calling on the Dark Player directly, with a bestiary that no balancing will change."""

from engine.core.game import Table
from engine.dungeon.combat.components import Attributes
from engine.dungeon.dark import hooks
from engine.dungeon.dark.components import Creature, Deck, Extra, Faction, Row
from engine.dungeon.dark.content import BEHAVIOURS, SCENARIO_DIE
from engine.dungeon.exploring import revealing
from engine.dungeon.game import RULES
from engine.dungeon.terms import DoorState, Side
from tests.engine.dungeon.scene import Scene
from tests.engine.scenes import ScriptedDice

OBSTACLE, ENCOUNTER, POWER, BLANK = (SCENARIO_DIE.index(face) + 1 for face in (*Deck, "blank"))
_SCORES = dict.fromkeys(("melee", "strength", "shooting", "natural_armour", "agility", "intelligence"), 3)


def _creature(value, *hands, behaviour="fighter", vitality=3, mana=0, **more):
    attributes = Attributes(move=5, courage=3, vitality=vitality, mana=mana, **_SCORES)
    return Creature(value=value, behaviour=behaviour, attributes=attributes, hands=hands, **more)


_EXTRAS = (("magic_resistance", 1), ("lethal_blow", 1), ("shriek", 2))
BESTIARY = {
    "axe": _creature(1, "axe"),
    "spear": _creature(1, "spear"),
    "bow": _creature(1, "short_bow", behaviour="shooter"),
    "zombie": _creature(1, "claws"),
    "mummy": _creature(2, "claws"),
    "veteran": _creature(3, "axe", level=2),
    "ogre": _creature(5, "claws", level=2, size=3, extras=(Extra(skill="mighty", cost=3),)),
    "champion": _creature(
        8,
        "broadsword",
        behaviour="undead",
        level=3,
        vitality=8,
        skills=("invulnerable",),
        extras=tuple(Extra(skill=skill, cost=cost) for skill, cost in _EXTRAS),
    ),
    "minotaur": _creature(9, "horns", level=3),
    "tyrant": _creature(45, "claws", level=3),
    **{
        f"a_{name}": _creature(1, "claws", behaviour=name, lores=("storm",) * one.casts)
        for name, one in BEHAVIOURS.items()
    },
}
FACTION = Faction(
    creatures=tuple(BESTIARY),
    thief="zombie",
    table=(
        Row(up_to=2, wanderers=("zombie",) * 2, enemies=("spear", "spear", "bow", "bow"), special=("ogre",)),
        Row(up_to=4, wanderers=("bow", "spear"), enemies=("mummy", *("zombie",) * 4), special=("ogre",)),
        Row(up_to=6, wanderers=("mummy",), enemies=("mummy",) * 3, special=("ogre",)),
        Row(
            up_to=10,
            wanderers=("veteran",),
            enemies=("bow", "veteran", "spear", "bow", *("axe",) * 3),
            special=("ogre",),
        ),
    ),
)


class Lair(Scene):
    """It is the second turn, and the Dark Player has 20 of a budget of 40."""

    def __init__(self, *rows, reserve=20, **section):
        super().__init__(*rows, **section)
        dark = self.state.dark
        dark.faction, dark.reserve, dark.budget, dark.party_value = "test", reserve, 40, 20
        self.state.round, self.journal = 2, []
        self.table = Table(self.state, 0, self.journal, lambda stream: ScriptedDice(stream, self))
        self.show((0, 0))

    @classmethod
    def before(cls, *rows, heroes=2, reserve=20, **section):
        """The heroes are in a passage. The first, at 5,2, is at a door to these rows, which begin at 6,0."""
        lair = cls(*["." * 6] * 3, reserve=reserve, kind="corridor")
        lair.section("beyond", (6, 0), rows or ["." * 6] * 6, **section)
        lair.door("door", ((5, 2), (6, 2)), state=DoorState.OPEN)
        for index, name in enumerate(("brannoch", "odrun", "sylwen", "hild", "pim")[:heroes]):
            lair.plain(name, (5 - index, 2), facing=2)
        return lair

    def reveal(self, *dice, broken=False):
        section = revealing.show(self.table, (6, 2))
        return self.play(hooks.section_revealed(self.table, self.state.heroes[0], section, broken), *dice)

    def play(self, rule, *dice):
        """Run a rule, which must roll exactly these dice. The heroes decline what they are offered."""
        self.dice += dice
        try:
            decision = next(rule)
            while True:
                decision = rule.send(decision.option("keep") or decision.options[0])
        except StopIteration as end:
            assert not self.dice, f"{self.dice} were never rolled"
            assert RULES.faults(self.state) == []
            return end.value

    def dark_turn(self, seed=1):
        """With real dice, up to the heroes' next turn."""
        self.match = self.start(Side.DARK, seed=seed)
        return self._decline()

    def next_dark_turn(self):
        self.match.choose("end_turn")
        return self._decline()

    def _decline(self):
        while (decision := self.match.decision) and self.state.side is Side.DARK:
            self.match.choose((decision.option("keep") or decision.options[0]).id)
        assert RULES.faults(self.state) == []
        return self

    def told(self, kind):
        events = self.match.events(0) if self.match else [entry.event for entry in self.journal]
        return [event for event in events if isinstance(event, kind)]

    @property
    def reserve(self):
        return self.state.dark.reserve

    @property
    def placed(self):
        return [(one.kind, one.square) for one in self.state.creatures]

    @property
    def kinds(self):
        return sorted(one.kind for one in self.state.creatures)

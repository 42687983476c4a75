"""The rulebook's six turns ("Cómo se juega", "Cómo se juega con JOA"), played from first to last.

A corridor runs east to an archway and a room with a secret door. South of it is a room with a wardrobe.
"""

import pytest

from engine.dungeon.combat.events import Attacked
from engine.dungeon.dark.components import Deck, Faction, Row
from engine.dungeon.dark.content import CREATURES, FACTION_OF, FACTIONS
from engine.dungeon.dark.events import ScenarioRolled
from engine.dungeon.events import Found, Rolled
from engine.dungeon.human.state import Order
from engine.dungeon.items.content import ITEMS
from engine.dungeon.terms import DoorKind, design_of
from tests.engine.dungeon.dark.lair import BESTIARY, BLANK, ENCOUNTER, OBSTACLE, POWER
from tests.engine.dungeon.scene import Scene
from tests.engine.scenes import ScriptedDice

ORCS = "warrior", "archer"
SHOCKED, REROLLED = (1, 4, 4, 4, 5), (1, 2, 3, 5, 6)
SHOT, SWING = (3, 4, 1, 2, 5), (2, 4, 4, 4)
BLOW = (3, 6, 3, 4, 3, 1, 2, 4, 5, 6, 6, 6)
LIGHTNING = (6, 1, 2, 2, 3, 4, 4, 5, 6)


@pytest.fixture(autouse=True)
def orcs(monkeypatch):
    """Of 1 point each, with Armour 4. Chance favours the archer."""
    for name, like, hands in zip(
        ORCS, ("axe", "bow"), (("broadsword", "shield"), ("short_bow",)), strict=True
    ):
        scores = BESTIARY[like].attributes.model_copy(update={"natural_armour": 4})
        monkeypatch.setitem(
            CREATURES, name, BESTIARY[like].model_copy(update={"attributes": scores, "hands": hands})
        )
        monkeypatch.setitem(FACTION_OF, name, "test")
    table = (Row(up_to=10, wanderers=ORCS, enemies=ORCS, special=ORCS[:1]),)
    monkeypatch.setitem(FACTIONS, "test", Faction(creatures=ORCS, thief=ORCS[0], table=table))
    monkeypatch.setattr(ScriptedDice, "pick", lambda _, things: things[-1])


class Example(Scene):
    def __init__(self, *hand):
        super().__init__(*["." * 9] * 2, kind="corridor")
        if hand:
            self.human(*hand)
        self.section("store", (1, 2), ["." * 6] * 4).door("door", ((4, 1), (4, 2))).fixture(
            "wardrobe", (2, 4)
        )
        self.section("den", (9, 0), ["." * 6] * 5)
        self.door("arch", ((8, 0), (9, 0)), ((8, 1), (9, 1)), kind=DoorKind.ARCH)
        self.section("vault", (15, 0), ["..."]).door("secret", ((14, 0), (15, 0)), kind=DoorKind.SECRET)
        dwarf = {"move": 4, "intelligence": 5, "vitality": 4, "fortune": 5, "mana": 8, "value": 20}
        gear = {"hands": ("javelin#90",), "body": ("leather_armour#91",), "pack": ("lockpicks#92", "axe#93")}
        self.dwarf = self.plain("odrun", (0, 1), spells=("lightning",), **dwarf, **gear)
        self.knight = self.plain(
            "brannoch", (0, 0), move=5, melee=5, hands=("bastard_sword#94",), body=("chain_mail#95",)
        )
        dark = self.state.dark
        dark.faction, dark.reserve, dark.budget, dark.party_value = "test", 20, 20, 20

    @property
    def score(self):
        """The heroes' achievements, the Dark Player's, and its Reserve."""
        return self.state.achievements, self.state.dark_achievements, self.state.dark.reserve

    def total(self, purpose, who):
        rolls = (event.roll for event in self.told(Rolled))
        return [one.total for one in rolls if (one.purpose, one.who) == (purpose, who.id)][-1]

    def pick_the_lock_and_run(self):
        self.do("stow:javelin#90").do("equip:lockpicks#92").do("pick:door", 4, 5)
        if self.state.dark.human:  # it plays nothing in the new room
            self.do("done")
        assert self.state.board.door("door").is_open
        self.do("done").act(self.knight).do("run", 4, 5)
        assert self.knight.act.allowance == 8
        return self.do("move:5,0")

    def suffer_the_shock_and_open_the_wardrobe(self):
        self.do("keep", *SHOCKED).do("reroll:0", *REROLLED)
        assert (self.dwarf.square, self.dwarf.wounds, self.dwarf.fortune) == ((4, 4), 2, 4)
        assert self.act(self.knight).detail("move:4,2", "cost") == 2
        self.do("move:3,3").do("examine:wardrobe", 5, 6)
        (item,) = self.told(Found)[0].items
        assert ITEMS[design_of(item)].deck == "special" or ITEMS[design_of(item)].veiled == "potion"
        return self.do(f"give:{item}:brannoch")

    def go_to_the_archway(self):
        self.act(self.knight).do("move:7,0").do("done")
        return self.act(self.dwarf).do("stow:lockpicks#92").do("equip:axe#93").do("move:8,1")

    def check_the_orcs_attacks(self):
        """The dwarf is wounded by the arrow, so he defends at -1 for that as well as for his axe."""
        warrior, archer = self.state.creatures
        assert [(one.who, one.target) for one in self.told(Attacked)] == [
            (archer.id, "odrun"),
            (warrior.id, "odrun"),
        ]
        assert (self.total("shot", archer), self.dwarf.wounds) == (10, 3)
        assert (self.total("melee", warrior), self.total("defence", self.dwarf)) == (9, 8 + 4 - 2)
        return warrior, archer

    def kill_the_orcs(self, warrior, archer, *its_fortune):
        """Wounded, the dwarf casts with 11 where the book has 12."""
        x, y = warrior.square
        self.act(self.knight).do("move:8,0")
        attack = f"attack:bastard_sword#94:{warrior.id}"
        if self.state.dark.human:  # its orc does not shelter
            self.do(attack)
        self.do("keep" if self.state.dark.human else attack, *BLOW)
        assert (self.total("melee", self.knight), self.total("defence", warrior), warrior.here) == (
            14,
            10,
            False,
        )
        self.do(f"follow:{x},{y}").do("done")
        self.act(self.dwarf).do("move:9,2").do(f"cast:lightning:{archer.id}", *LIGHTNING[:2])
        self.do("keep", *LIGHTNING[2:], *its_fortune)
        assert (self.total("casting", self.dwarf), self.dwarf.mana, self.state.creatures) == (11, 7, [])
        return self.do("done")

    def find_the_secret_door(self):
        self.act(self.knight).do("seek", 5, 6)
        assert self.told(Rolled)[-1].roll.total == 10 and self.state.board.door("secret")


def test_against_the_artificial_dark_player():
    """By the rules, the die is rolled on leaving the safety zone in the first turn, but for no encounter."""
    play = Example().cards(Deck.OBSTACLE, "locked_door", "shock", "pit")
    play.cards(Deck.ENCOUNTER, "wanderers").cards(Deck.POWER, "fortune")
    play.act(play.dwarf).do("move:4,1", BLANK).do("open:door", OBSTACLE).pick_the_lock_and_run().do("done")
    assert play.score == (1, 1, 19)

    play.act(play.dwarf).do("move:4,5", OBSTACLE, 3, 4).suffer_the_shock_and_open_the_wardrobe().do("done")
    assert play.score == (1, 3, 16)

    play.act(play.knight).do("move:6,0", BLANK).do("done")
    play.act(play.dwarf).do("search", BLANK, 4, 5).do("keep").do("move:5,1").do("done")
    assert (play.score, len(play.told(Found))) == ((1, 4, 16), 1)

    rolled = len(play.told(ScenarioRolled))
    assert len(play.go_to_the_archway().told(ScenarioRolled)) == rolled
    play.do("reveal:arch", BLANK, ENCOUNTER, 1, 2, 3, 2, 5)
    assert [(one.kind, one.square[0]) for one in play.state.creatures] == [("warrior", 11), ("archer", 11)]
    play.do("keep", POWER, *SHOT[:2]).do("keep", *SHOT[2:]).do("keep", *SWING).do("keep")
    warrior, archer = play.check_the_orcs_attacks()
    assert (play.score, archer.fortune) == ((1, 5, 12), 1)

    assert play.kill_the_orcs(warrior, archer, 3).score == (4, 6, 12)
    play.find_the_secret_door()


def test_against_a_human_dark_player():
    """It scores and draws in each of its turns, and no scenario die is rolled."""
    play = Example("locked_door", "fortune")
    person = play.state.dark.human
    person.decks = {"tricks": ["pit", "darts", "shock"], "encounters": ["enemies", "wanderers"]}
    person.orders = (Order("locked_door", "door"),)
    play.act(play.dwarf).do("move:4,1").do("open:door").pick_the_lock_and_run().do("done")
    play.do("draw:tricks").do("lay:shock:section:store").do("done")
    assert play.score == (1, 1, 19)

    play.act(play.dwarf).do("move:4,5", 3, 4).suffer_the_shock_and_open_the_wardrobe().do("done")
    assert play.do("draw:encounters").do("done").score == (1, 3, 16)

    play.act(play.knight).do("move:6,0").do("done")
    play.act(play.dwarf).do("search", 4, 5).do("keep").do("move:5,1").do("done")
    assert play.do("draw:tricks").do("discard:fortune").do("done").score == (1, 4, 18)

    play.go_to_the_archway().do("reveal:arch").do("play:wanderers:section:den")
    play.do("buy:warrior:11,1").do("buy:archer:11,3").do("done").do("done", 2, 3, 2, 5).do("keep")
    assert play.do("hand").do("draw:encounters").do("done").score == (1, 5, 16)
    warrior, archer = play.state.creatures
    play.act(archer).do("attack:short_bow:odrun", *SHOT[:2]).do("keep", *SHOT[2:]).do("keep").do("done")
    play.act(warrior).do("move:9,1").do("attack:broadsword:odrun", *SWING).do("keep").do("done")
    play.check_the_orcs_attacks()

    assert play.kill_the_orcs(warrior, archer).do("draw:tricks").do("done").score == (4, 6, 16)
    play.find_the_secret_door()
    assert person.hand == ("darts", "enemies", "pit") and not play.told(ScenarioRolled)

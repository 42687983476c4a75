"""Obstacles and powers: when they are played, and what each does."""

import pytest

from engine.dungeon import fortune, roster
from engine.dungeon.combat import arms
from engine.dungeon.combat.events import InitiativeDecided
from engine.dungeon.dark import events as e
from engine.dungeon.dark import hooks, powers, thieving
from engine.dungeon.dark.components import Deck
from engine.dungeon.dark.content import OBSTACLES, POWERS
from engine.dungeon.dark.state import Loot, Post
from engine.dungeon.effects import asking, deeds
from engine.dungeon.effects.terms import Attribute, Condition, Moment, Question, Trait, When
from engine.dungeon.exploring import traps
from engine.dungeon.terms import DoorKind, Ground, Occasion, Side, span
from tests.engine.dungeon.dark.lair import BLANK, OBSTACLE, POWER, Lair

pytestmark = pytest.mark.usefixtures("bestiary")


def walking(*cards, reserve=20, kind="corridor"):
    lair = Lair(reserve=reserve, kind=kind).cards(Deck.OBSTACLE, *cards)
    lair.plain("brannoch", (3, 3), vitality=30), lair.plain("odrun", (4, 3), vitality=30)
    return lair


def meeting(lair, *dice, occasion=Occasion.STEP, on=None):
    return lair.play(hooks.obstacle(lair.table, lair.state.heroes[0], occasion, (3, 3), on), *dice)


def test_a_trap_in_the_wrong_place_is_discarded():
    """Descartes: closing walls do not suit a corridor."""
    lair = walking("closing_walls")
    assert meeting(lair, OBSTACLE) is None
    assert (lair.reserve, lair.told(e.DarkCardDiscarded)[0].why) == (
        20 + OBSTACLES["closing_walls"].discard,
        "wrong_place",
    )


def test_a_lock_lies_face_up_until_a_door_is_tried():
    """Descartes: it is paid for only then, and no die is rolled."""
    lair = walking("locked_door", "pit")
    assert meeting(lair, OBSTACLE) is None
    assert (lair.reserve, lair.state.dark.waiting) == (20, ("locked_door",))
    assert meeting(lair, occasion=Occasion.DOOR, on="door").kind == "lock"
    assert (lair.reserve, lair.state.dark.waiting) == (19, ())


def test_a_trap_beyond_the_reserve_is_discarded():
    """The second turn of the example: the shock costs 3, and gives 2."""
    lair = walking("shock", reserve=2)
    assert meeting(lair, OBSTACLE) is None and lair.reserve == 4


def test_a_strong_party_meets_more_and_harder_traps():
    """Aumenta el reto: above 75 a miss is rolled again; above 175 traps are harder and cost double."""
    lair = walking("stakes")
    lair.state.dark.party_value = 176
    trap = meeting(lair, BLANK, OBSTACLE)
    assert (trap.detect, trap.disarm, lair.reserve) == (8, 6, 16)


def test_the_sheets_trap_needs_no_die_but_must_be_paid_for():
    lair = walking(reserve=3)
    lair.state.dark.traps = (Post("stakes", (0, 0)), Post("stakes", (5, 5)))
    hero = lair.state.heroes[0]
    assert hooks.preset_trap(lair.table, hero, (0, 0)).card == "stakes"
    assert hooks.preset_trap(lair.table, hero, (5, 5)) is None and lair.reserve == 1


def test_a_trapped_chest_stays_shut_and_ends_the_activation():
    """Reacción ante las trampas, A."""
    lair = walking("darts").fixture("chest", (2, 3))
    lair.state.board = lair.state.board.with_fixture(lair.state.plan.fixtures[0])
    hero = lair.state.heroes[0]
    lair.act(hero).do("open:chest", OBSTACLE, 1, 2, 6, 6, 6)
    assert (hero.wounds, hero.act.over, lair.state.board.fixture("chest").used) == (3, True, False)


def test_no_die_is_rolled_within_the_safety_zones():
    """Reacción ante las trampas, B and C: five squares, by his own zone and that of one who stood still."""
    lair = Lair("." * 10, "." * 10).cards(Deck.OBSTACLE, "pit")
    still, walker = lair.plain("brannoch", (4, 1)), lair.plain("sylwen", (0, 0))
    lair.act(still).do("done").act(walker).do("move:5,0")
    assert walker.square == (5, 0) and not lair.told(e.ScenarioRolled)


def test_a_pit_before_an_arch_is_jumped_into_the_unknown():
    """Máxima incertidumbre."""
    lair = Lair("......", kind="corridor").section("beyond", (6, 0), ["...."]).cards(Deck.OBSTACLE, "pit")
    lair.door("arch", ((5, 0), (6, 0)), kind=DoorKind.ARCH)
    lair.state.board = lair.state.board.with_door(lair.state.plan.doors[0])
    hero = lair.plain("sylwen", (4, 0))
    lair.act(hero).do("move:5,0").do("reveal:arch", OBSTACLE, 5, 5)
    assert hero.square == (4, 0) and len(lair.state.board.sections) == 1
    lair.do("done").act(hero).do("jump:6,0", 5, 5)
    assert hero.square == (6, 0) and len(lair.state.board.sections) == 2


TRAPS = {
    "pit": ([6] * 4, (4, 0), {Condition.STUNNED}),
    "stakes": ([6] * 4, (4, 0), set()),
    "shock": ([6] * 5, (5, 0), set()),
    "darts": ([6] * 3, (3, 0), set()),
    "closing_walls": ([1, 2, *[6] * 5, 5, 5], (5, 0), set()),
    "choking_gas": ([6, 6], (1, 1), {Condition.STUNNED}),
    "flame_jet": ([6] * 6, (3, 3), set()),
    "snare": ([6] * 2, (2, 0), {Condition.PRONE}),
    "poisoned_needle": ([6] * 2, (2, 0), {Condition.POISONED}),
    "rockfall": ([5, 5, 1, 2, *[6] * 4], (0, 4), set()),
    "hex_glyph": ([6] * 2, (2, 0), set()),
}
"""The dice, the wounds of the hero who springs it and of one beside him, and the first one's conditions."""


@pytest.mark.parametrize("card", [name for name, one in OBSTACLES.items() if one.kind == "trap"])
def test_each_trap_does_its_own_harm(card):
    dice, wounds, conditions = TRAPS[card]
    place = OBSTACLES[card].places[0]
    lair = walking(card, kind="room" if place == "room" else "corridor")
    trap = meeting(lair, OBSTACLE, occasion=Occasion.DOOR if place == "door" else Occasion.STEP)
    first, second = lair.state.heroes
    lair.play(traps.spring(lair.table, first, trap), *dice)
    assert ((first.wounds, second.wounds), set(asking.conditions(lair.state, first))) == (wounds, conditions)
    assert (lair.state.board.grid.ground[3, 3] is Ground.PIT) == (card == "pit")
    assert asking.attribute(lair.state, first, Attribute.COURAGE) == 4 - len(conditions) - (
        card == "hex_glyph"
    )


def test_the_shock_passes_through_heavy_armour():
    lair = walking("shock")
    hero = lair.state.heroes[0]
    hero.body = ("chain_mail",)
    lair.play(traps.spring(lair.table, hero, meeting(lair, OBSTACLE)), 2, 3, 3, 4, 4)
    assert hero.wounds == 4


@pytest.mark.parametrize(
    ("card", "kind", "needs"),
    [("locked_door", "lock", 10), ("iron_door", "lock", 12), ("riddle", "riddle", 10)],
)
def test_locks_and_riddles_bar_a_door(card, kind, needs):
    obstacle = meeting(walking(card), OBSTACLE, occasion=Occasion.DOOR, on="door")
    assert (obstacle.kind, obstacle.disarm, obstacle.on) == (kind, needs, "door")


def test_an_ambush_ends_the_heroes_turn_if_it_wins_the_initiative():
    lair = Lair.before().show((6, 2)).cards(Deck.OBSTACLE, "ambush")
    assert meeting_at_door(lair, OBSTACLE, 1, 2, 3, 5, 5) is None
    assert lair.state.agenda[-1].args == (Side.DARK,) and all(hero.act.over for hero in lair.state.heroes)


def meeting_at_door(lair, *dice):
    return lair.play(hooks.obstacle(lair.table, lair.state.heroes[0], Occasion.STEP, (5, 2)), *dice)


def fight(*cards, heroes=2):
    lair = Lair().cards(Deck.POWER, *cards)
    for index, name in enumerate(("brannoch", "odrun")[:heroes]):
        lair.plain(name, (0, index))
    return lair, lair.creature("axe", (5, 5)), lair.creature("champion", (5, 0), vitality=8)


def test_powers_gather_on_the_dearest_creature():
    """Activación de cartas de Poder: two Fortunes cancel a knockout for certain."""
    lair, troop, champion = fight("fortune", "fortune")
    for _ in range(2):
        lair.play(powers.call_on_power(lair.table), POWER)
    assert (troop.fortune, champion.fortune, lair.reserve) == (0, 2, 16)
    assert lair.play(fortune.defy_fate(lair.table, champion), 3)


def test_one_fortune_fails_on_a_three():
    """The fifth turn of the example."""
    lair, _, champion = fight("fortune")
    lair.play(powers.call_on_power(lair.table), POWER)
    assert not lair.play(fortune.defy_fate(lair.table, champion), 3)


def test_the_leader_comes_before_a_dearer_creature():
    lair, troop, _ = fight("fortune")
    troop.leader = True
    lair.play(powers.call_on_power(lair.table), POWER)
    assert troop.fortune == 1


@pytest.mark.parametrize(("heroes", "dice", "points"), [(2, [], 1), (1, [BLANK], 0)])
def test_the_main_room_needs_no_die_unless_the_hero_is_alone(heroes, dice, points):
    lair, troop, champion = fight("fortune", heroes=heroes)
    lair.state.dark.garrison = (troop.id,)
    lair.play(powers.call_on_power(lair.table), *dice)
    assert champion.fortune == points


def _regrows(lair, one):
    one.status.fresh_wounds = 2
    lair.play(deeds.fire(lair.table, one, Moment.ACTIVATED), 5, 4)
    return one.wounds == 3


def _poisons(lair, one):
    hero = lair.state.heroes[0]
    lair.play(deeds.fire(lair.table, one, Moment.WOUNDS, hero), 6)
    return Condition.POISONED in asking.conditions(lair.state, hero)


def _asked(question, expected, *now):
    return lambda lair, one: asking.attribute(lair.state, one, question, frozenset(now)) == expected


EFFECTS = {
    "fortune": lambda lair, one: one.fortune == 1,
    "knitting_flesh": _regrows,
    "second_wind": lambda lair, one: one.wounds == 1,
    "fury": lambda lair, one: arms.attacks_left(lair.state, one) == 2,
    "iron_hide": _asked(Question.DAMAGE_TAKEN, -1),
    "envenomed": _poisons,
    "dread_aspect": lambda lair, one: asking.has(lair.state, one, Trait.FEARSOME),
    "cruel_edge": _asked(Question.DAMAGE, 1, When.ARMED),
    "spell_ward": lambda lair, one: (
        [save.against for _, save in asking.about(lair.state, one, "save")] == ["spell"]
    ),
    "war_cry": lambda lair, one: all(
        _asked(Attribute.MELEE, 3 + (c is not one))(lair, c) for c in lair.state.creatures
    ),
    "black_well": lambda lair, one: one.mana == 3,
    "unbowed": lambda lair, one: not asking.conditions(lair.state, one),
}


@pytest.mark.parametrize("card", POWERS)
def test_each_power_helps_a_hurt_stunned_and_drained_champion(card):
    lair, _, champion = fight(card)
    champion.attributes = champion.attributes.model_copy(update={"mana": 4})
    champion.wounds, champion.status.conditions = 4, (Condition.STUNNED,)
    lair.play(powers.call_on_power(lair.table), POWER)
    assert EFFECTS[card](lair, champion) and lair.reserve == 20 - POWERS[card].cost


@pytest.mark.parametrize("card", ["second_wind", "black_well", "unbowed"])
def test_a_power_that_suits_nobody_is_discarded(card):
    lair, *_ = fight(card)
    lair.play(powers.call_on_power(lair.table), POWER)
    assert lair.reserve == 20 + POWERS[card].discard


@pytest.mark.parametrize("seed", range(6))
def test_reinforcements_act_at_once_only_if_they_win_the_initiative(seed):
    """Cartas de Encuentro, the example: three of 2 cost 6, and the orc already fighting acts either way."""
    lair = Lair.before().show((6, 2)).cards(Deck.POWER, "reinforcements")
    orc = lair.creature("axe", (5, 1))
    lair.state.dark.garrison, lair.state.dark.party_value, lair.state.dark.reserve = (orc.id,), 120, 6
    lair.dark_turn(seed)
    assert (lair.kinds, lair.reserve) == (["axe", *["mummy"] * 3], 0)
    called = lair.told(e.CreatureCalled)
    assert len(called) == (1 if lair.told(InitiativeDecided)[0].heroes_won else 4)


def robbery():
    lair = Lair()
    rich = lair.plain("brannoch", (0, 0), coins=9)
    lair.plain("odrun", (5, 0), coins=2)
    thief = lair.creature("zombie", (3, 3))
    lair.state.dark.loot = (Loot(thief.id, 5),)
    assert lair.play(thieving.ply_trade(lair.table, thief), 5, 5, 2, 3)
    assert rich.coins == 4 and span(thief.square, rich.square) == 1
    return lair, thief, rich


def test_a_thief_that_slips_away_keeps_the_coins():
    lair, thief, rich = robbery()
    assert not lair.play(thieving.ply_trade(lair.table, thief), 2, 3)
    assert lair.play(thieving.ply_trade(lair.table, thief), 5, 5)
    assert (lair.kinds, rich.coins) == ([], 4)


def test_a_fallen_thief_gives_them_back():
    lair, thief, rich = robbery()
    lair.play(roster.knock_out(lair.table, thief))
    assert rich.coins == 9

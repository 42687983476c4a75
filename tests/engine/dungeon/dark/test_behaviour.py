"""The order in which creatures act, whom they attack, and how they move."""

import pytest

from engine.dungeon.combat.events import Attacked, Disengaged, PowerUsed, Reloaded, SpellCast
from engine.dungeon.dark import events as e
from engine.dungeon.dark import plans, targets
from engine.dungeon.dark.content import BEHAVIOURS
from engine.dungeon.events import Moved
from engine.dungeon.terms import DoorState, span
from tests.engine.dungeon.dark.lair import Lair

pytestmark = pytest.mark.usefixtures("bestiary")
STURDY = {"vitality": 60}
LONG = ["." * 24] * 2


def chosen(lair, creature, *dice, attacked=()):
    lair.dice += dice
    found = plans.plans_for(lair.state, creature)
    plan, why, _ = targets.choose(lair.state, creature, found, attacked, lair.table.dice)
    assert not lair.dice
    return plan.victims[0].id, why


def errands(lair):
    return [one.errand for one in lair.told(e.ErrandChosen)]


def test_casters_act_first_then_shooters_the_leader_and_the_rest():
    """Orden de activación: among equals the dearest, and then the most agile."""
    lair = Lair()
    lair.plain("brannoch", (0, 0), **STURDY)
    order = [
        lair.creature("axe", (9, 1)),
        lair.creature("spear", (9, 2), agility=5),
        lair.creature("mummy", (9, 3)),
        lair.creature("minotaur", (9, 4), leader=True),
        lair.creature("bow", (5, 0)),
        lair.creature("a_caster", (9, 6)),
    ]
    assert [one.figure for one in lair.dark_turn().told(e.CreatureCalled)] == [one.id for one in order[::-1]]


def test_a_shooter_with_no_shot_acts_last():
    """Orden de activación, 2."""
    lair = Lair()
    lair.plain("brannoch", (0, 0), **STURDY)
    bow, axe = lair.creature("bow", (1, 0)), lair.creature("axe", (9, 7))
    called = lair.dark_turn().told(e.CreatureCalled)
    assert [(one.figure, one.why) for one in called] == [(axe.id, "other"), (bow.id, "no_shot")]


def test_attacks_are_shared_out_before_the_card_is_read():
    """Selección del objetivo, A and B: the lower Melee though he is farther, and then the other."""
    lair = Lair()
    lair.plain("odrun", (1, 3), melee=3), lair.plain("brannoch", (3, 6), melee=5)
    orc = lair.creature("a_fighter", (5, 5))
    assert chosen(lair, orc) == ("odrun", "easiest")
    assert chosen(lair, orc, attacked=["odrun"]) == ("brannoch", "not_yet_attacked")


def test_a_creature_attacks_the_only_hero_that_it_can_reach():
    """The fourth turn of the example: the archer shoots first, and the warrior sets on the same hero."""
    lair = Lair(*["." * 16] * 3)
    lair.plain("odrun", (9, 1), **STURDY), lair.plain("brannoch", (0, 1), **STURDY)
    warrior, archer = lair.creature("axe", (12, 0)), lair.creature("bow", (12, 2))
    attacks = [(one.who, one.target) for one in lair.dark_turn().told(Attacked)]
    assert attacks == [(archer.id, "odrun"), (warrior.id, "odrun")]


PREFERENCES = [
    ("fighter", {"melee": 2}, (7, 3), "easiest"),
    ("fighter", {}, (6, 3), "nearest"),
    ("fighter", {"wounds": 1}, (7, 3), "weakest"),
    ("shooter", {"natural_armour": 2}, (7, 3), "lowest_armour"),
    ("shooter", {"mana": 2}, (7, 3), "most_mana"),
    ("berserker", {"melee": 6}, (7, 3), "strongest"),
    ("caster", {"mana": 2}, (7, 3), "most_mana"),
    ("war_caster", {"melee": 6}, (8, 3), "strongest"),
    ("monster", {"agility": 2}, (7, 3), "lowest_agility"),
    ("beast", {"wounds": 3}, (8, 3), "weakest"),
    ("undead", {"courage": 2}, (7, 3), "lowest_courage"),
    ("flyer", {"shooting": 6}, (7, 3), "best_shot"),
    ("aquatic", {"agility": 2}, (8, 3), "lowest_agility"),
]


@pytest.mark.parametrize(("behaviour", "difference", "square", "why"), PREFERENCES)
def test_each_behaviour_has_its_own_preferences(behaviour, difference, square, why):
    lair = Lair()
    lair.plain("brannoch", (1, 3)), lair.plain("odrun", square, **difference)
    assert chosen(lair, lair.creature(f"a_{behaviour}", (4, 3))) == ("odrun", why)


def test_every_behaviour_is_tested():
    assert {row[0] for row in PREFERENCES} == BEHAVIOURS.keys()


@pytest.mark.parametrize(
    ("behaviour", "targets", "why"),
    [
        ("monster", ("brannoch", "sylwen"), "chance"),
        ("flyer", ("odrun",), "alone"),
        ("aquatic", ("odrun",), "wading"),
    ],
)
def test_some_behaviours_look_at_where_heroes_stand(behaviour, targets, why):
    lair = Lair(*["......,..."] * 8)
    lair.plain("brannoch", (1, 3)), lair.plain("sylwen", (1, 4)), lair.plain("odrun", (6, 3))
    target, reason = chosen(lair, lair.creature(f"a_{behaviour}", (4, 3)))
    assert target in targets and reason == why


def test_the_undead_defend_their_leader():
    """Comportamiento del Líder, the example's card."""
    lair = Lair()
    lair.plain("brannoch", (2, 3)), lair.plain("odrun", (8, 3))
    lair.creature("champion", (9, 3), leader=True)
    assert chosen(lair, lair.creature("a_undead", (4, 3))) == ("odrun", "beside_leader")


def test_a_berserker_does_not_share_out_its_attacks():
    lair = Lair()
    lair.plain("brannoch", (1, 3)), lair.plain("odrun", (6, 3))
    assert chosen(lair, lair.creature("a_berserker", (4, 3)), attacked=["odrun"]) == ("odrun", "nearest")


def test_the_leader_rolls_for_its_priority():
    """Comportamiento del Líder, the example: on a 1 the nearest, and on a 3 the least brave."""
    lair = Lair()
    lair.plain("brannoch", (2, 3)), lair.plain("odrun", (8, 3), courage=2)
    leader = lair.creature("champion", (4, 3), leader=True)
    assert chosen(lair, leader, 2) == ("brannoch", "nearest")
    assert chosen(lair, leader, 5) == ("odrun", "lowest_courage")


@pytest.mark.parametrize(
    ("kind", "leader", "slips"),
    [("a_fighter", False, False), ("a_fighter", True, True), ("a_flyer", False, True)],
)
def test_only_leaders_and_flyers_disengage(kind, leader, slips):
    lair = Lair()
    lair.plain("brannoch", (3, 3), **STURDY), lair.plain("odrun", (7, 3), **STURDY)
    creature = lair.creature(kind, (4, 3), leader=leader)
    found = plans.plans_for(lair.state, creature)
    assert {plan.victims[0].id for plan in found} == {"brannoch", *["odrun"] * slips}


def test_a_leader_that_fails_to_disengage_fights_on():
    """Comportamiento general, Destrabarse."""
    lair = Lair()
    lair.plain("brannoch", (3, 3), **STURDY), lair.plain("odrun", (7, 3), courage=1, **STURDY)
    lair.creature("champion", (4, 3), leader=True, agility=3)
    lair.begin()
    lair.do("end_turn", 6, 2, 3, 2, 3, 5, 4)
    assert [one.freed for one in lair.told(Disengaged)] == [False]
    assert [one.target for one in lair.told(Attacked)] == ["brannoch"]


def test_a_creature_with_two_attacks_shares_them_out():
    lair = Lair("...")
    lair.plain("brannoch", (0, 0), melee=0, **STURDY), lair.plain("odrun", (2, 0), melee=1, **STURDY)
    lair.creature("axe", (1, 0), skills=("two_attacks",), melee=9)
    assert [one.target for one in lair.dark_turn().told(Attacked)] == ["brannoch", "odrun"]


def test_a_beast_goes_round_to_the_back():
    lair = Lair()
    lair.plain("brannoch", (4, 3), facing=2, size=1)
    (plan,) = plans.plans_for(lair.state, lair.creature("a_beast", (6, 3)))
    assert plan.actor.square[0] == 3


def test_a_spear_strikes_from_two_squares_away():
    lair = Lair()
    lair.plain("brannoch", (1, 3))
    (plan,) = plans.plans_for(lair.state, lair.creature("spear", (6, 3)))
    assert span(plan.actor.square, (1, 3)) == 2


@pytest.mark.parametrize(("body", "weapon"), [((), "broadsword"), (("chain_mail",), "battle_axe")])
def test_the_surest_weapon_is_used_unless_the_armour_is_heavy(body, weapon):
    """Maximizar el potencial."""
    lair = Lair()
    lair.plain("brannoch", (3, 3), body=body, **STURDY)
    lair.creature("axe", (4, 3), hands=("battle_axe",), pack=("broadsword",))
    assert lair.dark_turn().told(Attacked)[0].weapon == weapon


def test_spells_come_before_shots_and_blows():
    """Ataques variados."""
    lair = Lair()
    lair.plain("brannoch", (1, 3), **STURDY)
    lair.creature("a_caster", (5, 3), spells=("lightning",), mana=1, pack=("short_bow",))
    assert [one.spell for one in lair.dark_turn().told(SpellCast)] == ["lightning"]
    assert not lair.told(Attacked)


@pytest.mark.parametrize(("friends", "casts"), [(1, True), (2, False)])
def test_a_caster_burns_its_own_only_to_burn_more_heroes(friends, casts):
    """Hechiceros."""
    lair = Lair()
    lair.plain("brannoch", (1, 3)), lair.plain("odrun", (1, 4))
    for square in [(0, 3), (0, 4)][:friends]:
        lair.creature("axe", square)
    found = plans.plans_for(lair.state, lair.creature("a_caster", (7, 3), spells=("fireball",), mana=2))
    assert any(plan.source == "spell:fireball" for plan in found) == casts


@pytest.mark.parametrize(("die", "spell"), [(3, "lightning"), (4, "healing_light")])
def test_a_caster_helps_its_own_on_four_or_more(die, spell):
    """Acciones no ofensivas."""
    lair = Lair("." * 8, "." * 8, "." * 8)
    lair.plain("brannoch", (0, 0))
    lair.creature("a_caster", (5, 0), spells=("lightning", "healing_light"), mana=2).wounds = 1
    lair.begin().do("end_turn", die, 1, 2)
    assert [one.spell for one in lair.told(SpellCast)] == [spell]


def test_a_skill_is_used_three_times_and_never_twice_running():
    """Límite a las habilidades."""
    lair = Lair(".....")
    lair.plain("brannoch", (0, 0), vitality=99, melee=0)
    lair.creature("axe", (1, 0), skills=("corrupt_vomit",), hands=("fangs",), strength=1, melee=9)
    lair.dark_turn()
    for _ in range(7):
        lair.next_dark_turn()
    sources = [one.source == "skill:corrupt_vomit" for one in lair.told(e.TargetChosen)]
    assert sources == [True, False, True, False, True, False, False, False]
    assert len(lair.told(PowerUsed)) == 3


def test_a_crossbow_is_reloaded_between_shots():
    lair = Lair()
    lair.plain("brannoch", (0, 0), **STURDY)
    lair.creature("bow", (5, 0), hands=("crossbow",))
    lair.dark_turn().next_dark_turn().next_dark_turn()
    assert (len(lair.told(Attacked)), len(lair.told(Reloaded))) == (2, 1)


def test_a_shooter_steps_back_after_its_shot():
    lair = Lair()
    lair.plain("brannoch", (0, 0), **STURDY)
    archer = lair.creature("bow", (2, 0))
    assert errands(lair.dark_turn()) == ["keep_away"] and span(archer.square, (0, 0)) == 4


def test_a_shooter_moves_only_as_far_as_it_must_to_see():
    """Movimiento de criaturas."""
    lair = Lair("........", "......#.", "........")
    lair.plain("brannoch", (0, 1), **STURDY)
    lair.creature("bow", (7, 1))
    assert len(lair.dark_turn().told(Moved)) == len(lair.told(Attacked)) == 1


def test_a_creature_out_of_reach_runs_at_the_nearest_hero():
    """Movimiento de criaturas."""
    lair = Lair(*LONG)
    lair.plain("brannoch", (0, 0)), lair.plain("odrun", (23, 0))
    orc = lair.creature("axe", (13, 0))
    assert errands(lair.dark_turn()) == ["run"] and orc.square[0] > 18


def test_a_hero_beyond_a_chasm_is_not_the_nearest():
    """Movimiento de criaturas."""
    lair = Lair(*[".v" + "." * 22] * 2)
    lair.plain("brannoch", (0, 0)), lair.plain("odrun", (23, 0))
    orc = lair.creature("axe", (2, 0))
    assert lair.dark_turn().told(e.ErrandChosen)[0].target == "odrun" and orc.square[0] > 6


def test_a_creature_opens_an_explored_door_and_comes_through():
    """Abrir puertas exploradas."""
    lair = Lair(*["......"] * 3).section("beyond", (6, 0), ["......"] * 3)
    lair.door("door", ((5, 1), (6, 1)), state=DoorState.CLOSED).show((6, 0))
    lair.plain("brannoch", (2, 1), **STURDY)
    lair.creature("axe", (9, 1))
    assert errands(lair.dark_turn())[-1] == "open_door" and lair.state.board.door("door").is_open
    assert len(lair.next_dark_turn().told(Attacked)) == 1


def test_a_flyer_flies_indoors_at_half_its_move():
    """Volar."""
    lair = Lair(*LONG)
    lair.plain("brannoch", (0, 0))
    bat = lair.creature("a_flyer", (12, 0), skills=("flight",), move=8)
    assert errands(lair.dark_turn()) == ["take_off", "approach"] and bat.square[0] == 8


def test_a_creature_in_a_pit_tries_to_climb_out():
    lair = Lair("......o.")
    lair.plain("brannoch", (0, 0))
    lair.creature("axe", (6, 0))
    assert errands(lair.dark_turn()) == ["climb"]

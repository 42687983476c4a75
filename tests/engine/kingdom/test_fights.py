"""Lairs, guardians, fleeing and duels."""

import pytest

from engine.kingdom import events as e
from engine.kingdom.blows import Resistance, hits_of
from engine.kingdom.content import DECK_OF, FOES
from engine.kingdom.game import RULES
from tests.engine.kingdom.scene import Scene

MISS = (1, 1)


def test_the_rulebooks_fight_with_four_orcs():
    """Preparing a fight, and Fighting: 1D6+1 with a 3, and a die for each Orc left."""
    scene = Scene().set(hearts=6).fight("orc_lair", 3)
    assert scene.match.view(0).fight.standing == 4
    scene.do("attack", 4, 6, 3, 6).do("attack", 4, 5)
    assert (scene.hero.hearts, scene.hero.gold) == (5, 65)
    assert [DECK_OF[card] for card in scene.hero.cards] == ["items", "items"]
    assert ("1,0" in scene.state.tokens, "explore" in scene.offered) == (False, False)


def test_four_orcs_roll_four_dice():
    """Preparing a fight."""
    assert Scene().set(hearts=6).fight("orc_lair", 3).do("attack", *MISS, 4, 3, 5, 1).hero.hearts == 4


@pytest.mark.parametrize(("search", "gold"), [(4, False), (5, True)])
def test_with_nobody_home_the_loot_is_found_above_four_and_the_token_stays(search, gold):
    """Movement: 1D6-4 with a 3 is nobody."""
    scene = Scene().at("beetle_mound").begin().do("explore", 3, search)
    assert (scene.heard(e.FightBegan), scene.hero.gold > 50) == ([], gold)
    assert "1,0" in scene.state.tokens
    assert scene.refusal("pawn#0", "1,0,c") == "once-a-turn"


def come_back(scene):
    scene.do("rest").do("done").do("roll", 1).do("move:1,0,c")
    return scene


def test_nobody_robs_an_unguarded_place_twice():
    """Movement."""
    scene = Scene().at("beetle_mound")
    scene.state.tokens["1,0"].robbed_by = (0,)
    assert scene.begin().do("explore", 3).heard(e.NobodyHome)[0].outcome == "robbed"


def test_dwellers_are_rolled_afresh_at_each_visit():
    """Movement."""
    scene = Scene().give("short_sword").fight("orc_lair", 4).do("attack", 4, 5, 6, *MISS).do("flee", 6)
    come_back(scene.do("move:1,0,w")).do("explore", 6)
    assert scene.match.view(0).fight.standing == 7


def test_a_surprise_strikes_first_only_when_it_is_revealed():
    """Movement: on any square of the tile."""
    scene = Scene().place("bandit_ambush", face_up=False).begin("travel").do("roll", 2)
    scene.do("move:1,0,w", 2, 6, 1)
    assert (scene.hero.hearts, scene.decision.kind) == (scene.hero.most_hearts - 1, "fight")
    scene.do("flee", 6).do("move:0,0,e").do("rest").do("done").do("roll", 2).do("move:1,0,c").do("explore", 2)
    assert (scene.decision.kind, len(scene.heard(e.FoeAttacked))) == ("fight", 1)


def test_beating_a_surprise_wins_the_loot_from_any_square():
    scene = Scene().place("bandit_ambush", face_up=False).set(square="1,0,w").begin("visit", 1, 1)
    assert scene.do("attack", 4, 1).hero.trophies == ("bandit_ambush",)


def test_a_guardian_takes_several_hits_and_leaves_its_reward_and_an_object(monkeypatch):
    """Enemies, and Special places."""
    monkeypatch.setitem(FOES, "basilisk", FOES["basilisk"].model_copy(update={"life": 3}))
    scene = Scene().fight("drowned_palace", 3).do("attack", 5, 6, 1, 1, 1)
    assert scene.state.fight.life == 1
    scene.do("attack", 2, 5)
    assert (scene.hero.gold, DECK_OF[scene.hero.legend]) == (50 + 150, "legends")
    assert RULES.faults(scene.state) == []


def test_a_carrier_cannot_explore_an_enchanted_place():
    """Cards: one object at a time."""
    scene = Scene().carry("dawn_blade").at("endless_maze").begin()
    assert scene.refusal("pawn#0", "1,0,c") == "one-object"


@pytest.mark.parametrize(
    ("dice", "key", "least", "hits"),
    [
        ((6, 3), 6, 3, 1),
        ((6, 2), 6, 3, 0),
        ((5, 5), 6, 3, 0),
        ((6,), 6, 3, 0),
        ((6, 6), 6, 3, 1),
        ((5, 4, 6, 3), 5, 4, 2),
    ],
)
def test_compound_resistance_needs_a_key_die_and_another(dice, key, least, hits):
    """Fighting."""
    assert hits_of(dice, Resistance(least, key)) == hits


@pytest.mark.parametrize(("dice", "slain"), [((6, 3, 3), 2), ((6, 2, 2, 1, 1, 1, 1), 0)])
def test_one_key_die_serves_all_the_others(dice, slain):
    """Fighting: two enemies of 6 & 3+."""
    scene = Scene().give("short_sword").fight("beetle_mound", 6).do("attack", *dice)
    assert scene.heard(e.Struck)[0].slain == slain


def test_fleeing_is_one_roll_and_leaves_the_loot():
    """Fleeing: to a neighbouring square of the player's choice."""
    scene = Scene().fight("orc_lair", 4).do("flee", 3)
    assert set(scene.offered) == {f"move:1,0,{side}" for side in "nesw"}
    scene.do("move:1,0,w")
    assert (scene.hero.hearts, scene.hero.gold, scene.hero.square) == (scene.hero.most_hearts, 50, "1,0,w")
    assert ("1,0" in scene.state.tokens, scene.decision.seat) == (True, 1)


def test_failing_to_flee_costs_a_heart_and_the_hero_chooses_again():
    """Fleeing: armour does not help."""
    scene = Scene().give("plate_armour").set(hearts=4).fight("orc_lair", 1).do("flee", 2)
    assert (scene.hero.hearts, scene.heard(e.FoeAttacked)) == (3, [])
    assert len(scene.do("attack", *MISS, 1, 1).heard(e.FoeAttacked)) == 1


def test_no_bonus_escapes_an_enemy_that_hounds():
    """Enemies."""
    scene = Scene().give("hares_foot").fight("wolf_thicket", 4)
    assert ("flee" in scene.offered, scene.refusal("flee")) == (False, "hounded")


def test_a_bonus_can_reach_a_perseverance_of_seven():
    """Enemies."""
    assert Scene().fight("endless_maze", 6).refusal("flee") == "too-persevering"
    assert Scene().give("hares_foot").fight("endless_maze", 6).do("flee", 6).decision.kind == "retreat"


def test_changing_gear_in_a_fight_costs_the_attack():
    """Cards."""
    scene = Scene().set(cards=("short_sword",)).fight("orc_lair", 1).do("equip:short_sword", 1, 1)
    assert (scene.heard(e.Attacked), len(scene.heard(e.FoeAttacked))) == ([], 1)
    assert scene.hero.active == ("short_sword",)


def test_pressing_on_stops_when_one_attack_could_kill():
    scene = Scene().set(hearts=4).fight("orc_lair", 1).do("press", *MISS, 6, 1, *MISS, 6, 1)
    assert (scene.hero.hearts, scene.offered) == (2, ["attack", "flee"])


def test_a_drained_hero_lives_but_cannot_cast():
    """Preparing a fight, and Spells."""
    scene = Scene().give("battle_fury#1").set(hearts=4).fight("bat_roost", 1).do("attack", *MISS).skip(5)
    assert (scene.hero.hearts, scene.hero.spirit) == (3, 0)
    assert scene.refusal("battle_fury#1", "cast") == "no-spirit"


def test_the_victim_chooses_the_counter_that_is_drained():
    scene = Scene("mage").fight("bat_roost", 1).do("attack", *MISS, 5).do("lose:double")
    assert (scene.hero.singles, scene.hero.doubles) == (3, 0)


def test_a_regenerating_guardian_heals_when_it_wounds():
    scene = Scene().fight("moonlit_grove", 1).do("attack", 5, 5, 1, 1, 1)
    assert [scene.state.fight.life, scene.do("attack", *MISS, 6, 6, 1).state.fight.life] == [2, 3]


def test_a_frenzied_guardian_rolls_another_die_when_nearly_dead():
    scene = Scene().fight("endless_maze", 1).do("attack", 5, 1, 1, 1, 1).do("attack", 5, 1, 1, 1, 1, 1)
    assert [len(attack.dice) for attack in scene.heard(e.FoeAttacked)] == [3, 4]


def test_twin_guardians_strike_first_and_fall_one_at_a_time():
    scene = Scene().give("short_sword").at("glass_tower").begin().do("explore", 1, 1, 1, 1, 1)
    scene.do("attack", 6, 6, 6, 1, 1)
    assert scene.heard(e.Struck) == [e.Struck(0, "twin_gargoyles", 2, 1, 2)]


@pytest.mark.parametrize(("die", "defence"), [(3, "shield"), (5, "armour")])
def test_some_guardians_ignore_armour_and_some_shields(die, defence):
    scene = Scene().give("leather_jerkin#1", "buckler#1").fight("drowned_palace", die)
    assert [each.by for each in scene.do("attack", *MISS, 6, 1, 1, 1).heard(e.Defended)] == [defence]


def test_a_smothering_guardian_stops_spells_but_not_potions():
    scene = Scene().give("firebolt#1", "healing_potion#1").set(hearts=2).fight("glass_tower", 3)
    assert [scene.refusal(card, "cast") for card in scene.hero.cards] == ["smothered", None]


def test_heroes_do_not_fight_each_other_unless_agreed():
    """The questions."""
    assert Scene().begin().refusal("pawn#0", "pawn#1") == "no-duels"
    assert Scene(duels=True).set(square="0,0,n").begin().refusal("pawn#0", "pawn#1") == "not-together"


def test_duellists_have_a_resistance_of_three_and_the_winner_takes_a_card():
    """The questions: nobody may flee."""
    scene = Scene(duels=True).carry("aegis_of_ages", 1).give("amber_beads", seat=1).set(1, hearts=1).begin()
    assert scene.do("duel:1").refusal("flee") == "no-fleeing-duels"
    scene.do("attack", 2, 3)
    assert (scene.rival.hearts, scene.decision.seat) == (1, 1)
    scene.do("attack", 3, 2).do("attack", 3, 3)
    assert scene.hero.hearts == scene.hero.most_hearts - 1
    assert scene.offered == ["take:amber_beads", "take:aegis_of_ages", "done"]
    scene.do("take:aegis_of_ages").do("done")
    assert (scene.hero.delivered, scene.rival.deaths, scene.state.lost) == (("aegis_of_ages",), 1, ())


def test_a_spell_can_still_end_a_duel():
    """The questions."""
    scene = Scene(duels=True).give("vanish#1", seat=1).begin().do("duel:1").do("attack")
    scene.do("cast:vanish#1:single").do("move:0,0,n")
    assert (scene.rival.square, scene.decision.seat, scene.decision.kind) == ("0,0,n", 0, "visit")

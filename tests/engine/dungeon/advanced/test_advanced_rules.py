"""Long weapons, the new actions, purchases, and the timed and competitive modes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine.dungeon.advanced import bonds, outfitting, purchases, rivalry, timing
from engine.dungeon.combat import attacks, choices, zones
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Condition
from engine.dungeon.terms import Side
from tests.benchmarks.dungeon_advanced import SWITCHES, play
from tests.engine.dungeon.advanced.field import Field

WEST = 6
LEDGE = ("44......",) * 4


def spearman(*rows, **switches):
    field = Field(*rows, **{"long_weapons": True, "dark_player": "standard"} | switches)
    if field.state.options.human_dark:
        field.human()
    return field, field.foe((6, 1), hands=("spear",), facing=WEST)


def test_a_long_weapon_does_not_pass_an_ally():
    """ "Armas largas", example A."""
    field, orc = spearman()
    hero = field.plain("brannoch", (4, 1))
    field.foe((5, 1), size=1)
    assert not list(choices.strikes(field.begin().state, orc))
    assert orc not in zones.holders(field.state, hero)


def test_a_long_weapon_stops_an_enemy_two_squares_off_who_steps_up_on_winning():
    """ "Armas largas", example B."""
    field, orc = spearman()
    hero = field.plain("brannoch", (1, 1), hands=("broadsword",))
    assert "move:5,1" not in field.act(hero).offered and field.detail("move:4,1", "engages")
    field.do("move:4,1").loosely(f"attack:broadsword:{orc.id}", 5, 5, 2, 2)
    assert hero.square == (5, 1) and field.rolled("damage") and "push:7,1" in field.offered


def test_the_far_zone_is_only_in_front_and_is_lost_to_an_adjacent_enemy():
    field, orc = spearman()
    hero = field.plain("brannoch", (4, 1))
    state = field.begin().state
    assert zones.holders(state, hero) == [orc] and zones.holders(state, hero, (8, 1)) == []
    small = field.plain("pim", (7, 1), size=1)
    assert zones.holders(state, hero) == []
    assert ("rule:long_weapon", -1) in [
        (t.source, t.by) for t in attacks.plan(state, small, "unarmed", orc).defence
    ]


def test_a_long_weapon_is_short_across_two_heights():
    """ "Alturas"."""
    field, orc = spearman(*["22222..."] * 3)
    hero = field.plain("brannoch", (4, 1))
    assert not list(choices.strikes(field.begin().state, orc)) and not zones.holders(field.state, hero)


def test_the_artificial_dark_player_keeps_the_basic_rule():
    field, _ = spearman(dark_player="artificial")
    assert "move:5,1" in field.act(field.plain("brannoch", (1, 1))).offered


def leaping(size=2, **changes):
    field = Field(*LEDGE, extra_actions=True)
    hero = field.plain("brannoch", (1, 1), hands=("broadsword",), **changes)
    field.plain("hild", (0, 3))
    foe = field.foe((2, 1), size=size, vitality=30)
    return field.act(hero), hero, foe


def test_a_leap_from_height_four_displaces_an_equal_and_adds_four_dice():
    """ "Salto desde las alturas", the first example."""
    field, hero, orc = leaping()
    field.loosely(f"pounce:{orc.id}", 3, 3, 5, 5, 2, 2)
    assert hero.square == (2, 1) and zones.adjacent(field.state, hero, orc)
    plain = attacks.arms.profile("broadsword").damage + 4
    assert len(field.rolled("damage")[0].dice) == plain + 4


def test_a_failed_leap_is_a_fall_of_four_dice_against_natural_armour():
    """The second example. The rule for falls stuns, where the example says prone."""
    field, hero, orc = leaping()
    field.do(f"pounce:{orc.id}", 2, 3, 3, 3, 2, 2)
    assert zones.adjacent(field.state, hero, orc) and orc.square == (2, 1)
    assert (hero.wounds, hero.status.conditions, hero.act.over) == (2, (Condition.STUNNED,), True)


def test_a_leap_on_a_larger_enemy_lands_beside_it_without_combat_skills():
    """The third example."""
    field, hero, troll = leaping(3, skills=("brutal", "mighty"))
    field.do(f"pounce:{troll.id}", 3, 3).loosely("alight:2,0", 5, 5, 2, 2)
    assert (hero.square, troll.square) == ((2, 0), (2, 1))
    assert len(field.rolled("damage")[0].dice) == 4 + 1 + 4 and hero.skills == ("brutal", "mighty")


def test_a_larger_enemy_is_stunned_until_it_shakes_off_one_who_clings():
    field, hero, troll = leaping(3)
    field.do(f"pounce:{troll.id}", 3, 3).do("cling")
    assert Condition.STUNNED in asking.conditions(field.state, troll)
    assert field.refusal(hero.id, "5,1") == "holding-on"
    troll.status.conditions = (Condition.HELD,)
    field.do("done").do("end_turn").act(hero, 2, 2, 4, 4).do("alight:2,0")
    assert hero.status.conditions == (Condition.STUNNED,) and hero.act.over
    assert Condition.STUNNED not in asking.conditions(field.state, troll)


def climbing(**changes):
    field = Field(*["..33"] * 3, extra_actions=True)
    hero = field.plain("brannoch", (1, 1), **changes)
    field.plain("hild", (0, 0))
    return field.act(hero), hero


def test_a_wall_of_height_three_takes_six_movement_and_empty_hands():
    """ "Trepar otras superficies", with its example."""
    field, hero = climbing()
    field.do("scale:2,1", 3, 3)
    assert (hero.square, hero.act.spent) == ((2, 1), 6)
    field, hero = climbing(hands=("broadsword",))
    assert field.refusal(hero.id, "2,1") == "hands-full"


def test_failing_a_climb_is_harmless_at_the_foot_and_a_fall_partway_up():
    field, hero = climbing(move=4)
    field.do("scale:2,1", 2, 3)
    assert (hero.square, hero.wounds, hero.act.over) == ((1, 1), 0, True)
    field.do("end_turn").act(hero).do("scale:2,1", 3, 3)
    assert Condition.IMMOBILE in asking.conditions(field.state, hero)
    field.do("end_turn").act(hero).do("scale:2,1", 2, 3, 6, 6)
    assert (hero.square, hero.wounds, bonds.climb_of(field.state, hero)) == ((1, 1), 2, None)


def shop(**switches):
    field = Field(**switches or {"purchases": True})
    field.plain("brannoch", (0, 0))
    field.state.dark.reserve = field.state.dark.budget = 30
    return field.show((0, 0))


def test_mail_for_an_orc_and_a_potion_for_its_leader_cost_four():
    """ "Adquisición de objetos por el Jugador Oscuro", with its example."""
    field = shop()
    orc, chief = field.foe((5, 1), hands=("axe",), body=("leather_armour",)), field.foe((6, 1), leader=True)
    purchases.buy(field.table, orc, "chain_mail")
    purchases.buy(field.table, chief, "healing_potion")
    assert (field.state.dark.reserve, orc.body, chief.pack) == (26, ("chain_mail",), ("healing_potion",))


@pytest.mark.parametrize(("level", "size", "cost"), [(1, 2, 2), (2, 2, 4), (3, 2, 6), (2, 3, 8)])
def test_a_rare_item_costs_more_for_rank_and_size(level, size, cost):
    assert purchases.cost_of(shop().foe((5, 1), level=level, size=size), "elven_sword") == cost


def test_no_more_than_three_alike_are_bought():
    field = shop()
    orc = field.foe((5, 1))
    for _ in range(3):
        assert ("healing_potion", 1) in purchases.offers(field.state, orc)
        purchases.buy(field.table, orc, "healing_potion")
    assert "healing_potion" not in dict(purchases.offers(field.state, orc))


def test_an_artificial_creature_drinks_its_potion_when_it_is_badly_hurt():
    field = shop()
    orc = field.foe((13, 7), pack=("healing_potion",), wounds=5, move=0)
    field.loose = True
    field.begin(side=Side.DARK)
    assert orc.pack == () and orc.wounds < 5


def test_the_artificial_dark_player_pays_for_a_steed_and_a_wild_giant(monkeypatch):
    field = shop(mounts="outdoors", giants=True)
    field.section("den", (0, 8), ("." * 10,) * 6, theme="meadow").gate((0, 7), (0, 8)).show((0, 8))
    orc = field.foe((4, 10), hands=("axe",))
    monkeypatch.setattr(type(field.table.dice), "die", lambda *_: 4)
    joined = outfitting.outfit(field.table, [orc])
    assert [one.size for one in joined] == [4, 2] and bonds.mount_of(field.state, orc) is joined[1]
    assert field.state.dark.reserve == 30 - sum(one.value for one in joined)


def test_competitive_experience_goes_to_the_best_and_from_the_worst():
    """ "Juego colaborativo/competitivo", with its example: a base award of 1 becomes 0, 1 and 2."""
    state = Field(competitive=True).state
    bonds.note(state, tallies=(("pim", 2), ("hild", 6), ("ysolde", 7)))
    assert [1 + rivalry.experience_shift(state, one) for one in ("pim", "hild", "ysolde")] == [0, 1, 2]
    bonds.note(state, tallies=(("pim", 2), ("hild", 6)))
    assert [rivalry.experience_shift(state, one) for one in ("pim", "hild")] == [0, 1]


def test_a_kill_scores_for_the_party_and_for_the_hero_who_makes_it():
    field = Field(competitive=True)
    hero, _ = field.plain("brannoch", (1, 1)), field.plain("hild", (0, 0))
    orc = field.foe((2, 1), vitality=1, level=2)
    field.act(hero).loosely(f"attack:unarmed:{orc.id}", 5, 5, 2, 2, 6)
    assert (
        field.state.achievements,
        rivalry.tally(field.state, "brannoch"),
        rivalry.tally(field.state, "hild"),
    ) == (2, 2, 0)


def test_overrunning_scores_one_for_the_dark_player_and_survives_saving(tmp_path):
    """ "Partidas con tiempo limitado"."""
    match = engine.new_match("dungeon", 1, 1, {"party": 2, "timed": True})
    asked, hero = match.decision, timing.on_the_clock(match.view(0), match.decision)
    match.command(f"overtime:{hero}")
    assert (match.view(0).dark_achievements, match.decision) == (1, asked)
    with pytest.raises(engine.IllegalChoice):
        match.command(f"overtime:{hero}")
    engine.save(match, tmp_path / "timed.realmtable")
    assert engine.load(tmp_path / "timed.realmtable").view(0) == match.view(0)
    match.choose("end_turn")
    assert f"overtime:{hero}" in match.commands
    assert engine.new_match("dungeon", 1, 1, {}).commands == ()


@pytest.mark.parametrize(("rows", "timed"), [(("." * 9,) * 5, ["dark"]), (("." * 8,) * 5, [])])
def test_a_human_dark_player_is_timed_only_in_a_large_room(rows, timed):
    field, _ = spearman(*rows, timed=True)
    field.plain("brannoch", (1, 1))
    assert timing.timed(field.begin(side=Side.DARK).state) == timed


@settings(max_examples=5, deadline=None, derandomize=True)
@given(st.integers(0, 999), st.sets(st.integers(0, len(SWITCHES) - 2), min_size=3))
def test_any_switches_combine(seed, chosen):
    options = {key: value for index in sorted(chosen) for key, value in SWITCHES[index].items()}
    assert play(seed, "random", 60, options | {"party": 2}).record.moves

"""List of Treasures, sections 6 and 8 to 12: what cards do in a fight."""

import pytest

from engine.realm import events as ev
from engine.realm.terms import Weight
from tests.engine.realm.combat.fight import GIANT, OGRE, SPIDER, T_SPIDER, TROLL, WOLF, Fight


def with_card(name, card, *monsters, hidden=""):
    return Fight(name, *monsters, hidden=hidden).give(name, card)


def with_potion(name, potion, *monsters, hidden=""):
    """He opens it as his action in the first round."""
    fight = Fight(name, *monsters, hidden=hidden).give(name, potion, active=False)
    return (
        fight.to("encounter").choose("belongings", f"activate:{potion}").to("target" if hidden else "melee")
    )


def values(fight, face):
    name = fight.names[0]
    played = fight.match.view(None).individuals[name].values_of(fight.chit(name, face))
    return played.strength.name, played.time


def test_the_belt_of_strength_sets_strength_by_asterisks():
    fight = with_card("druid", "belt_of_strength", SPIDER, hidden=True).to("target")
    assert [values(fight, face) for face in ("FIGHT L4", "FIGHT L3*", "MOVE L2**", "MAGIC II3*")] == [
        ("M", 4),
        ("H", 3),
        ("T", 2),
        ("N", 3),
    ]


def test_with_the_belt_of_strength_an_elf_wields_a_great_axe():
    """8.4.5f.3."""
    fight = Fight("elf", WOLF).equip("great_axe#1", "belt_of_strength").play()
    assert fight.offered("attack") == {"FIGHT L3*", "FIGHT M3*"}


def test_the_garb_of_speed_sets_every_time_by_asterisks_for_better_or_worse():
    fight = with_card("druid", "garb_of_speed", WOLF).to("encounter")
    assert [values(fight, face)[1] for face in ("MOVE L4", "MOVE L3*", "MOVE L2**", "MAGIC II2**")] == [
        5,
        4,
        3,
        3,
    ]


def test_the_draught_of_speed_overrules_the_garb_and_gets_a_knight_away():
    """8.3.7a.1: a Wolf moves at 3, and the White Knight's MOVE H4** becomes H2."""
    fight = (
        Fight("white_knight", WOLF).give("white_knight", "garb_of_speed", "draught_of_speed").to("encounter")
    )
    assert fight.offered("run") == {"MOVE H4**"}


@pytest.mark.parametrize(
    ("card", "name", "time"),
    [
        ("elven_slippers", "elf", 2),
        ("shoes_of_stealth", "elf", 3),
        ("quick_boots", "amazon", 3),
        ("power_boots", "dwarf", 4),
        ("7_league_boots", "dwarf", 5),
    ],
)
def test_boots_maneuver_as_a_move_chit(card, name, time):
    """4.4.4, 8.4.5j.1: a Heavy Spider strikes at 4, so it undercuts only a 5."""
    fight = with_card(name, card, SPIDER).play(maneuver=f"{card} swing").resolve()
    assert bool(fight.hits()) == (time > 4)
    assert fight.match.view(0).individuals[name].values_of(card).time == time


@pytest.mark.parametrize(
    ("card", "strength", "time"),
    [
        ("deft_gloves", "L", 2),
        ("handy_gloves", "M", 3),
        ("power_gauntlets", "H", 4),
        ("gloves_of_strength", "T", 5),
    ],
)
def test_gloves_attack_as_a_fight_chit(card, strength, time):
    """4.4.5, 8.4.5j.2: with a Light short sword, against an Ogre that moves at 5."""
    fight = with_card("amazon", card, OGRE, hidden=True).aim(OGRE).play(attack=f"{card} swing").resolve()
    assert [hit.harm for hit in fight.hits()] == [Weight.M if strength == "L" else Weight.H] * (time < 5)


def test_the_alchemists_mixture_is_a_missile_with_three_stars():
    """Medium, three stars less one for armor, and a 5 less her Aim: Heavy, which kills a Troll."""
    fight = with_potion("amazon", "alchemists_mixture", TROLL, hidden=True).ambush(TROLL, "FIGHT L4", 5, 1)
    assert fight.told(ev.Hit, "harm", "outcome") == [(Weight.H, "killed")]


@pytest.mark.parametrize(
    ("card", "lane", "gold"),
    [("bejeweled_dwarf_vest", "thrust", 23), ("golden_arm_band", "swing", 11), ("golden_crown", "smash", 48)],
)
def test_an_armor_card_covers_one_lane_and_leaves_gold_when_destroyed(card, lane, gold):
    """4.4.6, 8.4.5i.4: a Troll's Heavy blow."""
    fight = Fight("berserker", TROLL).equip(card).play(foes={TROLL: lane}).resolve(flip=[TROLL])
    assert (fight.hits()[0].armor, fight["berserker"].gold) == (card, 10 + gold)


def test_the_ointment_of_steel_covers_every_lane_and_lasts_against_heavy_blows():
    """8.4.5i.3."""
    fight = with_potion("elf", "ointment_of_steel", TROLL).play(foes={TROLL: "smash"}).resolve(flip=[TROLL])
    assert fight.told(ev.Hit, "armor", "outcome") == [("ointment_of_steel", "wounded")]
    assert not fight.events(ev.ArmorHarmed)


def test_gripping_dust_keeps_a_weapon_alerted_though_it_hits():
    fight = with_potion("berserker", "gripping_dust", OGRE, hidden=True).ambush(OGRE, "FIGHT H4*")
    assert fight.is_dead(OGRE) and fight.is_alerted(fight.owned("great_axe"))


def test_oil_of_poison_adds_a_star():
    """A short sword is Light with one star; a second makes it Heavy."""
    fight = with_potion("amazon", "oil_of_poison", SPIDER, hidden=True).ambush(SPIDER, "FIGHT L4")
    assert fight.told(ev.Hit, "harm") == [Weight.H]


def test_a_potion_stays_with_the_weapon_that_it_was_put_on():
    """4.4.3d: on the dagger, it does nothing for a sword taken up later."""
    fight = (
        Fight("amazon", SPIDER, hidden=True)
        .equip()
        .give("amazon", "oil_of_poison", "short_sword#1", active=False)
    )
    fight.to("encounter").choose("belongings", "activate:oil_of_poison").next_round()
    fight.to("encounter").choose("belongings", "activate:short_sword#1").ambush(SPIDER, "FIGHT L4")
    assert fight.told(ev.Hit, "harm") == [Weight.M]


def test_the_ointment_of_bite_hits_on_a_tie():
    """A Heavy Spider moves at 3."""
    fight = with_potion("amazon", "ointment_of_bite", SPIDER, hidden=True)
    assert fight.aim(SPIDER).play(attack="FIGHT M3** swing").resolve().is_dead(SPIDER)


def test_penetrating_grease_ignores_a_monsters_armor():
    fight = with_potion("amazon", "penetrating_grease", TROLL, hidden=True).ambush(TROLL, "FIGHT M5")
    assert fight.told(ev.Hit, "harm", "outcome") == [(Weight.H, "killed")]


def test_penetrating_grease_passes_a_characters_armor_without_harming_it():
    fight = Fight("amazon captain").give("amazon", "penetrating_grease", active=False).pick_fight("amazon")
    fight.to("encounter", "amazon").choose("belongings", "activate:penetrating_grease")
    fight.aim("captain", "amazon").play("amazon", attack="FIGHT L4 thrust").resolve()
    assert fight.told(ev.Hit, "armor", "outcome") == [(None, "killed")] and not fight.events(ev.ArmorHarmed)


def test_reflecting_grease_stops_wounds_through_armor_but_not_its_damage():
    fight = with_potion("white_knight", "reflecting_grease", TROLL).stand(flip=[TROLL])
    assert fight.wounds() == 0 and fight.told(ev.ArmorHarmed, "destroyed") == [False]


def test_the_vial_of_healing_turns_a_new_wound_into_fatigue():
    fight = with_potion("white_knight", "vial_of_healing", TROLL).play().resolve()
    fight.to("wound").choose(f"wound:{fight.piece('FIGHT T5*')}")
    assert (fight.wounds(), fight.faces("white_knight", "fatigued")) == (0, ["FIGHT T5*"])


def asterisks_fatigued(fight):
    return sum(face.count("*") for face in fight.settle().faces(fight.names[0], "fatigued"))


def test_the_girtle_of_energy_allows_three_asterisks_at_the_cost_of_two():
    """8.4.5f.2, 8.5.1."""
    fight = with_card("captain", "girtle_of_energy", OGRE).play(attack="FIGHT M3** swing")
    assert fight.refusal("MOVE M3**", "maneuver:smash") == "effort-limit"
    assert asterisks_fatigued(fight.play(maneuver="MOVE M4* smash").resolve()) == 2


def test_the_potion_of_energy_allows_any_effort():
    fight = with_potion("captain", "potion_of_energy", OGRE)
    assert (
        asterisks_fatigued(fight.play(attack="FIGHT M3** swing", maneuver="MOVE M3** smash").resolve()) == 3
    )


def test_the_battle_bracelets_turn_a_blow_onto_a_slow_target():
    """An Ogre moves at 5, and a Wolf at 3."""
    fight = (
        with_card("captain", "battle_bracelets", OGRE, hidden=True).aim(OGRE).play(attack="FIGHT M5 swing")
    )
    assert fight.resolve().choose("attack:thrust").is_dead(OGRE)
    fight = (
        with_card("captain", "battle_bracelets", WOLF, hidden=True).aim(WOLF).play(attack="FIGHT M5 swing")
    )
    assert not fight.resolve().hits() and fight.decision.kind != "shift"


def test_the_elusive_cloak_slips_away_from_slow_blows():
    fight = with_card("captain", "elusive_cloak", GIANT).play(maneuver="MOVE M5 thrust").resolve()
    assert fight.decision.default == "maneuver:smash"
    assert not fight.choose("maneuver:smash").hits()


def test_two_rounds_of_slipping_away_end_the_fight():
    """8.8.2."""
    fight = with_card("captain", "elusive_cloak", OGRE)
    for _ in range(2):
        fight.play(maneuver="MOVE M5 thrust").resolve().choose("maneuver:smash")
    assert fight.events(ev.BattleEnded)


@pytest.mark.parametrize(
    ("name", "piece", "monster"),
    [("captain", "MOVE M4* thrust", T_SPIDER), ("dwarf", "DUCK T3* smash", OGRE)],
)
def test_the_elusive_cloak_does_nothing_against_a_fast_blow_or_for_a_duck(name, piece, monster):
    lane = piece.split()[-1]
    fight = with_card(name, "elusive_cloak", monster).play(maneuver=piece, foes={monster: lane}).resolve()
    assert fight.hits() and not fight.events(ev.PlayShifted)


def test_a_potion_on_a_dead_mans_dagger_does_nothing_for_whoever_takes_the_card():
    """4.4.3d: a bare FIGHT L3* is Light with one star."""
    fight = Fight("druid", WOLF, hidden=True).give("druid", "oil_of_poison", active=False)
    card = fight.state.items["oil_of_poison"]
    card.opened, card.face_up, card.applied_to = True, True, "dagger"
    assert fight.ambush(WOLF, "FIGHT L3*").told(ev.Hit, "harm") == [Weight.M]

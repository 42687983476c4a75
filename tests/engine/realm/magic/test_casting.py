"""8.3.9, 8.4.2d, 8.4.3, 8.4.5a, 8.5.2: casting, aiming, and spells coming to life."""

import pytest

from engine.realm import events as ev
from engine.realm.content import HORSE_OF
from engine.realm.terms import Weight
from tests.engine.realm.combat.fight import BAT, HERE, OGRE, TROLL, WOLF
from tests.engine.realm.magic.duel import Duel


def test_a_spell_needs_its_type_of_chit_and_its_colour():
    """4.6.5a, 8.3.9b.3, 8.3.9b.6: another's colour chit is no use. Bad Luck takes any colour."""
    duel = (
        Duel("druid sorceror", colours=False).colour("druid", "MAGIC II3*").colour("sorceror", "MAGIC IV5*")
    )
    duel.teach("druid", "fog", "prophecy", "premonition", "bad_luck")
    assert duel.spells_offered("druid") == {"fog", "bad_luck"}
    lacks = duel.lacks("druid")
    assert (lacks["prophecy"], lacks["premonition"]) == (["no-colour"], ["no-magic-chit"])


@pytest.mark.parametrize(
    ("monster", "alerted", "faces"),
    [(OGRE, [], {"VI4*", "VI5*"}), (TROLL, [], {"VI4*"}), (BAT, [], set()), (BAT, ["MAGIC VI6*"], {"VI6*"})],
)
def test_a_magic_chit_need_only_equal_the_move_times_on_his_sheet(monster, alerted, faces):
    """8.3.9b.4-5: an alerted one has time 0."""
    duel = Duel("sorceror", monster).teach("sorceror", "phantasm").set_chits("sorceror", "alerted", *alerted)
    assert duel.to("encounter").offered("cast") == {f"MAGIC {face}" for face in faces}


def test_a_charge_stops_a_slower_magic_chit():
    """8.3.9b.5."""
    duel = (
        Duel("amazon sorceror").teach("sorceror", "fiery_blast").pick_fight().charge("MOVE M3*", "sorceror")
    )
    assert duel.to("encounter", "sorceror").offered("cast") == {"MAGIC IV3*"}


def test_casting_is_his_action_and_he_may_then_maneuver_but_not_attack():
    """8.3.9b.2, 8.4.5a."""
    duel = Duel("pilgrim", TROLL).cast("pilgrim make_whole I4* pilgrim").to("melee")
    assert duel.offered("maneuver") and not duel.offered("attack") and not duel.offered("ready")
    assert duel.refusal("FIGHT M4", "attack:thrust") == "has-cast"


@pytest.mark.parametrize(("chit", "moves"), [("II3*", {"MOVE L3*", "MOVE L4"}), ("II2**", {"MOVE L4"})])
def test_magic_asterisks_count_as_effort_but_not_as_fatigue(chit, moves):
    """8.3.9b.7, 8.5.2."""
    duel = Duel("druid", OGRE, hidden=True, colours=False).colour("druid", "MAGIC II3*")
    assert duel.cast(f"druid stones_fly {chit} {OGRE}").to("melee").offered("maneuver") == moves
    duel.play(maneuver=f"{min(moves)} smash").resolve(*[6] * 8)
    assert duel.faces("druid", "fatigued") == sorted([f"MAGIC {chit}", "MAGIC II3*"])


def test_a_colour_chit_is_neither_action_nor_effort():
    """8.3.9a.2."""
    duel = Duel("druid amazon", OGRE, hidden=True, colours=False).colour("druid", "MAGIC II2**")
    duel.bewitch("druid", "bad_luck", "MAGIC VIII4*", "amazon", inert=True).to("encounter")
    assert duel.choose(f"energize:{duel.piece('MAGIC II2**')}:spell#1").offered("run")
    duel.aim(OGRE, "druid").play(
        "druid", attack="FIGHT L3* thrust", maneuver="MOVE L3* smash"
    ).resolve().settle()
    tired = duel.faces("druid", "fatigued")
    assert len(tired) == 2 and "MAGIC II2**" in tired


def test_a_colour_chit_wakes_only_a_spell_of_its_colour_until_midnight():
    """4.6.7h.2."""
    duel = Duel("magician", colours=False).colour("magician", "MAGIC III3*")
    duel.bewitch("magician", "transform", "MAGIC VI4*", "magician", result="frog", inert=True)
    duel.bewitch("magician", "bad_luck", "MAGIC VIII4*", "magician", inert=True).to("encounter")
    [wake] = [option for option in duel.options if option.startswith("energize")]
    duel.choose(wake).morning()
    assert duel.told(ev.Energized, "spell") == duel.told(ev.FellInert, "spell") == ["bad_luck"]
    assert duel.faces("magician", "fatigued") == ["MAGIC III3*"] and not duel.endings()


@pytest.mark.parametrize(("copies", "again"), [(1, False), (2, True)])
def test_a_spell_in_force_ties_up_its_chit_and_its_box(copies, again):
    """8.4.3c, 8.4.3c.2."""
    duel = Duel("druid").teach("druid", *["fog"] * copies).cast("druid fog II2** crag")
    assert bool(duel.spells_offered()) == again and duel.faces("druid", "committed") == ["MAGIC II2**"]


def test_a_book_casts_only_its_own_type():
    """4.6.6b, 8.3.9c.1."""
    duel = Duel("amazon").give("amazon", "good_book")
    duel.runes("good_book", "peace", "exorcise", "premonition", "sense_danger", awakened=True)
    assert duel.spells_offered() == {"peace", "exorcise"}


def test_an_artifact_whose_spell_ends_at_sunset_casts_again_that_evening():
    """8.3.9c.3-4: it lies face up meanwhile."""
    duel = Duel("amazon").give("amazon", "eye_of_the_idol").runes("eye_of_the_idol", "fog", awakened=True)
    duel.cast("amazon fog eye_of_the_idol crag").morning()
    assert duel.state.items["eye_of_the_idol"].face_up
    assert duel.roll(6).choose("done").spells_offered() == {"fog"}


def test_an_artifacts_spell_follows_the_artifact():
    """8.3.9c.5: abandoned it is suspended, and whoever loots it has the Bats until Sunset."""
    duel = Duel("elf dwarf", BAT, hidden=True).give("elf", "glowing_gem")
    duel.runes("glowing_gem", "control_bats", awakened=True).cast("elf control_bats glowing_gem bats")
    duel.morning().roll(6, 1, 1).choose("done").record("search").choose("done")
    duel.until("rearrange", "elf").choose("abandon:glowing_gem")
    duel.state.place(BAT, "crag.6")
    duel.until("search")
    assert duel.casting("control_bats") and not duel.state.denizens[BAT].employer
    duel.choose(f"loot:{HERE}", "keep:glowing_gem").to("lure")
    assert duel.told(ev.ControlTaken, "who") == ["elf", "dwarf"]
    assert duel.endings() == [("control_bats", "expired")]


def test_an_artifacts_monsters_serve_whoever_is_given_it():
    """8.3.9c.5."""
    duel = Duel("elf amazon", BAT, hidden=True).give("elf", "glowing_gem")
    duel.runes("glowing_gem", "control_bats", awakened=True).cast("elf control_bats glowing_gem bats")
    duel.morning().roll(6).choose("done", "done").until("rearrange", "elf").choose("deal:amazon")
    while duel.decision.kind == "hear_offer":
        duel.choose("hear")
    duel.choose("add:glowing_gem", "offer")
    while duel.decision.kind in ("hear_offer", "deal", "found"):
        duel.choose(next(o for o in duel.options if o in ("hear", "done", "keep:glowing_gem")))
    assert duel.until("rearrange", "amazon")[BAT].employer == "amazon"


def test_horses_gallop_too_when_a_weapon_turns_a_quiet_round_into_a_fight():
    """8.4.1."""
    duel = Duel("druid amazon", "o3").roll(*[2] * 4).declare("druid fog II3*").aim("o3", "amazon")
    assert duel.to("melee").battle.dark == (HORSE_OF["o3"],)


def test_a_chits_spell_dies_with_its_caster_but_an_artifacts_passes_to_his_killer():
    """4.6.10h.2, 8.3.9c.6."""
    duel = Duel("berserker druid").give("druid", "eye_of_the_idol")
    duel.bewitch("druid", "bad_luck", "MAGIC VIII4*", "berserker").bewitch(
        "druid", "fog", "eye_of_the_idol", "crag"
    )
    duel.pick_fight().aim("druid").play(attack="FIGHT H5 thrust").resolve()
    duel.choose("keep:eye_of_the_idol")
    assert [casting.spell for casting in duel.state.castings] == ["fog"]


def test_only_naming_a_figure_unhides_and_the_hidden_cannot_be_named():
    """8.4.2d.6: he can always name himself."""
    duel = Duel("druid amazon", hidden=True).teach("druid", "prophecy").cast("druid fog II3* crag")
    assert duel["druid"].hidden
    assert duel.declare("druid prophecy II3*").to("spell_target").options == ["aim:druid", "done"]
    assert not duel.choose("aim:druid")["druid"].hidden


def test_having_found_hidden_enemies_he_names_one_and_unhides_both():
    """8.4.2d.6."""
    duel = Duel("druid amazon", hidden=True)
    duel["druid"].sights.append("all")
    duel.cast("druid prophecy II3* amazon")
    assert not (duel["druid"].hidden or duel["amazon"].hidden)


def test_any_spell_on_a_native_starts_a_battle_and_on_a_hireling_a_rebellion():
    """8.4.2d.7, 8.4.2g."""
    duel = Duel("elf", "r7").roll(2, 2).cast("elf elven_grace III3* r7")
    assert duel.told(ev.Battling, "group") == ["rogues"]
    duel = Duel("elf").hire("elf", "r6", "r7").cast("elf elven_grace III3* r7")
    assert duel.told(ev.Unhired, "reason") == ["treachery"] and not duel.state.hirelings_of("elf")


def test_a_spell_aimed_at_nothing_is_broken_and_he_may_fight_instead():
    """8.4.2d, 8.4.5a."""
    duel = (
        Duel("pilgrim", OGRE, hidden=True).declare("pilgrim make_whole I4*").to("spell_target").choose("done")
    )
    assert duel.faces("pilgrim", "fatigued") == ["MAGIC I4*"]
    assert duel.aim(OGRE).to("melee").offered("attack")


@pytest.mark.parametrize(("chit", "cancelled"), [("VIII3*", True), ("VIII4*", False)])
def test_a_faster_spell_on_a_caster_cancels_his(chit, cancelled):
    """8.4.3b, 8.4.3b.2: whatever it does."""
    duel = Duel("druid pilgrim").cast(f"druid bad_luck {chit} pilgrim", "pilgrim peace I4* pilgrim")
    assert (("peace", "interrupted") in duel.endings()) == cancelled


def test_a_spell_that_was_cancelled_cancels_no_other():
    """8.4.3b.3."""
    duel = Duel("druid elf pilgrim")
    duel.cast("druid bad_luck VIII2** elf", "elf premonition VII3* pilgrim", "pilgrim make_whole I4* pilgrim")
    assert duel.told(ev.SpellTookHold, "spell") == ["bad_luck", "make_whole"]


def test_an_interrupted_caster_may_strike_the_target_that_he_named():
    """8.4.3b.4: the chit fatigues, and its asterisk is still effort."""
    duel = Duel("druid pilgrim").cast("druid bad_luck VIII2** pilgrim", "pilgrim peace I4* druid")
    assert duel.to("melee", "pilgrim").faces("pilgrim", "fatigued") == ["MAGIC I4*"]
    assert "FIGHT M3*" in duel.offered("attack") and "FIGHT M2**" not in duel.offered("attack")
    assert duel.play(attack="FIGHT M4 thrust").resolve().outcomes() == [("pilgrim", "druid", "killed")]


def test_alone_he_cannot_change_targets_after_his_spell_fails():
    """8.4.3b.4."""
    duel = Duel("pilgrim", OGRE, TROLL).cast("pilgrim peace I4* pilgrim").to("melee")
    assert not duel.offered("target") and not duel.offered("attack")


@pytest.mark.parametrize("cast", ["fiery_blast IV5* amazon", "phantasm VI4* sorceror"])
def test_whoever_picked_no_fight_may_still_answer_a_spell_with_his_weapon(cast):
    """8.4.2b."""
    duel = Duel("sorceror amazon").declare(f"sorceror {cast}").to("spell_target")
    duel.choose(f"aim:{cast.split()[-1]}", *["done"] * cast.startswith("fiery")).aim("sorceror", "amazon")
    assert duel.to("melee", "amazon").offered("attack")


def test_an_attack_spell_in_a_quiet_round_meets_a_galloping_horse():
    """8.4.1, 8.4.4a: the horse takes the hit, and the rider lives."""
    duel = Duel("sorceror", "o3").roll(2, 2).cast("sorceror fiery_blast IV5* o3").to("melee")
    [horse] = duel.battle.dark
    assert duel.sheet("o3").lanes[horse] == "swing"
    assert [hit.horse for hit in duel.play(attack="spell swing").resolve(1, 1).hits()] == [horse]
    assert not duel.is_dead("o3")


def test_an_attack_spell_meets_armor_and_one_that_is_not_played_expires():
    """8.4.4a: Light and three stars, less one for the armor."""
    duel = Duel("sorceror white_knight").cast("sorceror fiery_blast IV3* white_knight").resolve(3, 3).settle()
    assert duel.told(ev.Hit, "harm", "armor") == [(Weight.H, "suit_of_armor#1")]
    duel.cast("sorceror fiery_blast IV3* white_knight").to("melee").choose("withdraw:spell").resolve()
    assert len(duel.hits()) == 1 and not duel.state.castings


@pytest.mark.parametrize(("fist", "wolf_dies"), [("FIGHT M2**", False), ("FIGHT M4", True)])
def test_an_attack_spell_lands_in_its_turn_among_the_blows(fist, wolf_dies):
    """8.4.9b: in round 2 the faster attack lands first."""
    duel = Duel("sorceror pilgrim", WOLF, hidden=True).teach("sorceror", "fiery_blast").next_round()
    assert duel.battle.round == 2
    duel.declare("sorceror fiery_blast IV3*").to("spell_target").choose(f"aim:{WOLF}", "done")
    duel.aim("sorceror", "pilgrim").play("pilgrim", attack=f"{fist} thrust")
    duel.resolve(*[3, 3] * wolf_dies)
    assert duel.is_dead("sorceror") and duel.is_dead(WOLF) == wolf_dies


def test_the_four_character_duel():
    """8.3.9b.5, 8.4.3: the rulebook's example of spells in combat."""
    duel = Duel("pilgrim white_knight sorceror druid", hidden="druid", colours=False).hire(
        "white_knight", "o3"
    )
    duel.colour("pilgrim", "MAGIC I6*").colour("sorceror", "MAGIC IV5*").colour("druid", "MAGIC II3*")
    pilgrim, knight = duel["pilgrim"], duel["white_knight"]
    pilgrim.gold, pilgrim.notoriety, pilgrim.fame = 10, pilgrim.notoriety + 2, pilgrim.fame + 5
    knight.gold, knight.notoriety, knight.fame = 6, knight.notoriety + 9, knight.fame + 12
    casts = f"pilgrim exorcise I4* {HERE}", "sorceror transform VI4* white_knight"
    stones = "druid stones_fly II2** pilgrim white_knight"
    duel.knowing(*casts, stones).pick_fight("white_knight").deploy("o3", "sorceror", HORSE_OF["o3"])
    duel.declare(casts[0]).alert("FIGHT H6", "white_knight")
    assert not duel.to("encounter", "sorceror").offered("run")
    duel.declare(casts[1], stones).to("spell_target").choose(f"aim:{HERE}").aim("sorceror", "white_knight")
    duel.point(casts[1], stones, dice=(5, 3))
    assert duel.endings() == [("exorcise", "interrupted")] and knight.form == "squirrel"
    assert not duel["druid"].hidden and not duel.to("melee", "pilgrim").offered("attack")

    duel.play("pilgrim", maneuver="MOVE M5 swing").play("white_knight", maneuver="squirrel.light.move smash")
    duel.play("sorceror", maneuver="MOVE M4* smash").play("druid", attack="spell smash")
    duel.resolve(5, 3, 6, 5, 2, 1, 4, 3)
    assert duel.told(ev.Missed, "attacker") == ["o3"]
    assert duel.told(ev.Hit, "target", "how", "harm") == [
        ("pilgrim", "undercut", Weight.N),
        ("white_knight", "intercept", Weight.N),
        ("pilgrim", "undercut", Weight.H),
        ("white_knight", "intercept", Weight.L),
    ]

    duel.run("MOVE M5", "sorceror")
    druid = duel["druid"]
    assert duel.told(ev.Battling, "group", "who") == [("order", "sorceror")]
    assert (druid.gold, druid.notoriety, druid.fame, len(druid.belongings)) == (10 + 16, 11, 0, 3)
    assert "MAGIC VI4*" in duel.faces("sorceror", "fatigued") and "MAGIC II2**" in duel.faces(
        "druid", "fatigued"
    )

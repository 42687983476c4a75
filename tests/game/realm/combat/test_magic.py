"""Spells and changed shapes, played with the mouse."""

from unittest.mock import Mock

import pygame
import pytest

from engine.realm import events as e
from game.realm.combat import clearing
from game.realm.combat.account import Line, without_empty_rounds
from game.ui import Rect
from tests.engine.realm.magic.wizardry import Wizardry
from tests.game.realm.combat.arena import PLACE, go_on_to, hire
from tests.game.realm.combat.wands import GIANT, at_the_encounter, cast, on_a_quiet_evening, sorceror

TROLL, OGRE = "heavy_troll#1", "ogre#1"


def test_an_attack_spell_is_cast_aimed_at_all_and_played_in_a_lane(sit):
    """8.3.9b: the colour chit fatigues. 8.4.5l: one attack at each target, all in one direction."""
    scene = sorceror("fiery_blast", monsters=(GIANT, OGRE))
    driver = at_the_encounter(sit, scene)
    cast(driver, scene, "fiery_blast", "MAGIC IV3*")
    assert scene.faces("sorceror", "fatigued") == ["MAGIC IV5*"]
    driver.drag("spell", OGRE)
    driver.click("aim_all")
    driver.key(pygame.K_RETURN)
    driver.drag("spell", "attack:swing")
    assert driver.shows("Your spell makes 2 attacks")
    # L with three stars is Tremendous; the Missile table takes nothing off up to a 3.
    assert driver.shows("A hit kills the Giant if your missile roll is at most 3")
    driver.drag(scene.chit("sorceror", "MOVE M5"), "maneuver:smash")
    scene.roll(*[1] * 20)
    driver.click("commit")
    assert set(scene.told(e.DenizenKilled, "denizen")) == {GIANT, OGRE}
    assert driver.shows("Victory")


def test_cards_say_what_is_lacking_and_refuse_the_chit(sit):
    """4.6.5a: Lightning Bolt needs a mountain. 8.3.9b.5: no VI chit is as fast as a Goblin's 3."""
    scene = sorceror("fiery_blast", "lightning_bolt", "transform", monsters=("goblin_with_axe#1",))
    driver = at_the_encounter(sit, scene)
    assert driver.shows("Needs a mountain")
    assert driver.shows("Too slow")
    cast(driver, scene, "lightning_bolt", "MAGIC IV3*")
    assert driver.shows("mountain clearing")
    assert not scene.state.castings


def test_with_two_colours_that_would_do_he_drops_the_one_he_means(sit):
    """4.6.5: Bad Luck takes any colour."""
    scene = Wizardry("witch").at(PLACE).teach("witch", "bad_luck").monsters(PLACE, GIANT)
    driver = at_the_encounter(sit, scene.colour("witch", "MAGIC V6*", "MAGIC II3*"))
    cast(driver, scene, "bad_luck", "MAGIC VIII4*")
    assert driver.shows("Now drop a colour chit")
    driver.drag(scene.chit("witch", "MAGIC V6*"), "spell:bad_luck")
    assert scene.told(e.SpellCast, "spell", "colour") == [("bad_luck", "black")]


def test_a_spell_with_no_target_is_questioned(sit):
    scene = Wizardry("witch").at(PLACE).teach("witch", "deal_with_goblins").monsters(PLACE, GIANT)
    driver = at_the_encounter(sit, scene.colour("witch", "MAGIC V6*"))
    cast(driver, scene, "deal_with_goblins", "MAGIC VIII4*")
    assert driver.shows("no target")
    driver.click("warning:back")
    assert not scene.events(e.SpellCast)


def test_committing_the_last_chit_is_questioned(sit):
    """4.2.5b."""
    scene = Wizardry("witch_king").at(PLACE).teach("witch_king", "melt_into_mist").monsters(PLACE, GIANT)
    last = scene.radiate(PLACE, "dragon_essence").chit("witch_king", "MAGIC VI4*")
    chits = scene["witch_king"].chits
    chits.update({chit: type(chits[last]).WOUNDED for chit in chits if chit != last})
    driver = at_the_encounter(sit, scene)
    driver.drag(last, "spell:melt_into_mist")
    assert driver.shows("kills you")
    assert not scene.events(e.SpellCast)


def test_a_spell_on_his_own_hireling_is_questioned(sit):
    """8.4.2g."""
    scene = hire(sorceror("transform"), "sorceror", "r1")
    driver = at_the_encounter(sit, scene)
    cast(driver, scene, "transform", "MAGIC VI4*")
    driver.drag("spell", "r1")
    assert driver.shows("Commit treachery?")
    assert not scene.events(e.SpellAimed)


def test_a_quiet_spell_takes_three_gestures_and_shows_no_battle(table):
    scene = sorceror("phantasm", monsters=())
    driver = on_a_quiet_evening(table, scene)
    assert not any(map(driver.shows, ("Melee", "round 1", "Effort")))
    cast(driver, scene, "phantasm", "MAGIC VI6*")
    driver.key(pygame.K_RETURN)
    driver.key(pygame.K_RETURN)
    assert scene.told(e.SpellTookHold, "spell", "targets") == [("phantasm", ("sorceror",))]
    assert (driver.gestures, scene.decision.kind) == (3, "plan")


def test_a_colour_chit_wakes_a_spell_and_mist_runs_off(sit):
    """8.3.9a: waking is no action. 8.4.5p.1: nothing stops mist from running."""
    scene = sorceror().bewitch("sorceror", "melt_into_mist", "MAGIC VI6*", "sorceror", inert=True)
    driver = at_the_encounter(sit, scene)
    driver.drag(scene.chit("sorceror", "MAGIC IV5*"), scene.casting("melt_into_mist").id)
    assert driver.shows("Your shape: Mist")
    driver.drag("mist.light.move", driver.targets("mist.light.move")[0])
    assert scene.told(e.RanAway, "who") == ["sorceror"]


def test_a_broomstick_flies_him_to_a_tile(sit):
    """8.3.8e."""
    scene = Wizardry("witch").at(PLACE).bewitch("witch", "broomstick", "MAGIC V6*", "witch")
    driver = at_the_encounter(sit, scene.monsters(PLACE, GIANT))
    sky = driver.targets("broomstick.fly")[0]
    driver.drag("broomstick.fly", sky)
    assert scene.told(e.FlewAway, "tile") == [sky.removeprefix("sky:")]
    assert driver.shows("Escape")


def test_an_absorbed_dragon_attacks_with_body_and_head(sit):
    """8.4.5p.3. The Heavy Troll is killed by Heavy harm."""
    scene = Wizardry("witch_king").at(PLACE).monsters(PLACE, TROLL)
    driver = sit(scene.bewitch("witch_king", "absorb_essence", "MAGIC V4*", "tremendous_dragon#1"))
    go_on_to(driver, scene, "melee")
    head = next(name for name in driver.ids() if "head.light" in name)
    driver.drag("tremendous_dragon.light.fight", "attack:swing")
    driver.drag(head, "attack:smash")
    play = scene.state.battle.fighters["witch_king"].play
    assert (play.attack_lane, play.second, play.second_lane) == ("swing", head, "smash")
    assert driver.shows("A hit kills the Heavy Troll")
    assert driver.shows("only Tremendous harm kills you")


def test_the_forecast_uses_a_transformed_foes_values(sit):
    """4.6.9d: a Giant turned frog moves at 3, and Light harm kills it."""
    scene = sorceror().bewitch("sorceror", "transform", "MAGIC VI6*", GIANT, result="frog")
    driver = sit(scene)
    go_on_to(driver, scene, "melee")
    driver.drag(scene.chit("sorceror", "FIGHT L3*"), "attack:swing")
    assert driver.shows("Unarmored. Light harm kills it.")
    assert driver.shows("does not beat its move of 3")
    assert not driver.has("giant_club#1")
    assert driver.shows("You kill the Frog") and driver.shows("Chance to hit you: Frog")
    assert driver.shows("Frog (Giant)") and not driver.shows("kills the Giant")


@pytest.mark.parametrize(
    ("spell", "face", "colour", "target"),
    [
        ("persuade", "MAGIC III3*", "MAGIC III4*", "giants"),
        ("lost", "MAGIC III3*", "MAGIC III4*", "deep_woods"),
    ],
)
def test_the_card_is_dragged_to_a_group_or_a_tile(sit, spell, face, colour, target):
    """8.4.2d.2-3."""
    scene = Wizardry("elf").at(PLACE).teach("elf", spell).colour("elf", colour).monsters(PLACE, GIANT)
    driver = at_the_encounter(sit, scene)
    cast(driver, scene, spell, face)
    driver.drag("spell", target)
    assert scene.told(e.SpellAimed, "targets") == [(GIANT if target == "giants" else target,)]


def test_the_replay_shows_a_faster_spell_interrupting_a_slower(sit):
    """8.4.3b."""
    scene = Wizardry("sorceror", "witch_king", strict=False).at(PLACE).monsters(PLACE, GIANT)
    scene.teach("sorceror", "transform").teach("witch_king", "melt_into_mist").radiate(
        PLACE, "dragon_essence"
    )
    driver = at_the_encounter(sit, scene)
    spells = {"sorceror": ("transform", "MAGIC VI4*"), "witch_king": ("melt_into_mist", "MAGIC VI2*")}
    for _caster in spells:
        go_on_to(driver, scene, "encounter")
        cast(driver, scene, *spells[scene.decision.actor])
    driver.drag("spell", "sorceror")
    driver.app.settings = driver.app.settings.model_copy(update={"animation": "normal"})
    driver.app.apply_settings()
    driver.lift("spell")
    driver.release("sorceror")
    seen = []
    for _tick in range(40):
        driver.wait(0.25)
        seen += filter(driver.shows, ("Interrupted", "It takes hold", "A new shape"))
    assert list(dict.fromkeys(seen)) == ["Interrupted", "It takes hold", "A new shape"]


def test_remedy_is_dragged_to_a_curse(sit):
    """4.6.10g.3."""
    scene = Wizardry("witch").at(PLACE).teach("witch", "remedy").colour("witch", "MAGIC II3*")
    driver = at_the_encounter(sit, scene.cursed("witch", "ashes", "disgust").monsters(PLACE, GIANT))
    cast(driver, scene, "remedy", "MAGIC VIII4*")
    driver.drag("spell", "curse#witch#ashes")
    assert scene.told(e.CurseLifted, "curse") == ["ashes"]


def test_a_spell_is_added_to_a_book(sit):
    """4.6.5, Enchant Artifact."""
    scene = sorceror("enchant_artifact", "fiery_blast").give("sorceror", "good_book")
    driver = at_the_encounter(sit, scene)
    cast(driver, scene, "enchant_artifact", "MAGIC VI4*")
    driver.drag("spell", "good_book")
    driver.drag("fiery_blast", "good_book")
    assert scene.casting("enchant_artifact").result == "fiery_blast"


def test_a_treasure_casts_its_awakened_spell(sit):
    """8.3.9c."""
    scene = sorceror().give("sorceror", "book_of_lore").runes("book_of_lore", "fiery_blast", awakened=True)
    driver = at_the_encounter(sit, scene)
    driver.drag("book_of_lore", "spell:fiery_blast")
    assert scene.told(e.SpellCast, "piece", "time") == [("book_of_lore", 0)]


def test_the_bracelets_shift_a_revealed_attack(sit):
    """The Battle Bracelets work against a move time of 5 or more."""
    scene = (
        Wizardry("amazon", strict=False).at(PLACE).give("amazon", "battle_bracelets").monsters(PLACE, GIANT)
    )
    driver = sit(scene)
    go_on_to(driver, scene, "melee")
    chit = scene.chit("amazon", "FIGHT M5")
    driver.drag(chit, "attack:smash")
    driver.drag(scene.chit("amazon", "MOVE M4"), "maneuver:smash")
    scene.roll(4, 1, 1)
    go_on_to(driver, scene, "shift")
    assert driver.shows("1 hit")
    driver.drag(chit, "attack:thrust")
    assert scene.told(e.PlayShifted, "what", "lane") == [("attack", "thrust")]


def test_a_lent_broomstick_carries_off_one_who_runs(sit):
    """4.6.7e: its caster decides."""
    scene = (
        Wizardry("elf", "witch", strict=False).put("elf", PLACE).put("witch", "crag.4").monsters(PLACE, GIANT)
    )
    driver = at_the_encounter(sit, scene.bewitch("witch", "broomstick", "MAGIC V6*", "elf"), "elf")
    chit = scene.chit("elf", "MOVE L3*")
    driver.drag(chit, driver.targets(chit)[0])
    sky = driver.targets("broomstick")[0]
    driver.drag("broomstick", sky)
    assert scene.told(e.FlewAway, "who", "tile") == [("elf", sky.removeprefix("sky:"))]


def test_a_controlled_bat_is_left_on_a_rivals_sheet(sit):
    """7.7.5e."""
    bat = "giant_bat#1"
    scene = (
        Wizardry("amazon", "elf", strict=False).at(PLACE).teach("elf", "control_bats").monsters(PLACE, bat)
    )
    driver = sit(scene.colour("elf", "MAGIC III4*"))
    go_on_to(driver, scene, "lure", "amazon")
    driver.drag(bat, "sheet:amazon")
    go_on_to(driver, scene, "encounter", "elf")
    cast(driver, scene, "control_bats", "MAGIC VII3*")
    while scene.decision.kind != "recall":
        driver.click(next(filter(driver.has, ("curtain", "commit"))))
    driver.click(bat)
    assert scene.state.denizens[bat].employer == "elf"
    assert scene.state.battle.sheets["amazon"].attackers == [bat]


def test_protection_is_raised_with_a_click(sit):
    """4.6.7f."""
    scene = Wizardry("elf").at(PLACE).bewitch("elf", "protection_from_magic", "MAGIC VII4*", "elf")
    driver = at_the_encounter(sit, scene.monsters(PLACE, "demon#1"))
    driver.click(scene.casting("protection_from_magic").id)
    assert scene.told(e.Energized, "spell", "who") == [("protection_from_magic", "elf")]


def test_he_is_warned_of_the_roof_that_he_brings_down(sit):
    """4.6.5: Roof Collapses smashes everyone in the clearing at time 4, which undercuts a Move of 5."""
    scene = (
        Wizardry("sorceror").at("cavern.1").teach("sorceror", "roof_collapses").monsters("cavern.1", GIANT)
    )
    driver = at_the_encounter(sit, scene.colour("sorceror", "MAGIC IV5*"))
    cast(driver, scene, "roof_collapses", "MAGIC IV4*")
    assert driver.shows("you included")
    go_on_to(driver, scene, "melee")
    driver.drag(scene.chit("sorceror", "MOVE M5"), "maneuver:swing")
    driver.click("commit")
    assert driver.shows("Your own spell will hit you")


def test_an_attack_spell_turns_a_quiet_evening_into_a_battle(table):
    """8.4.2d.7: natives take it for an attack."""
    scene = sorceror("fiery_blast", monsters=()).radiate(PLACE, "dragon_essence")
    driver = on_a_quiet_evening(table, hire(scene, "sorceror", "r1"))
    cast(driver, scene, "fiery_blast", "MAGIC IV3*")
    driver.click("r1")
    go_on_to(driver, scene, "melee")
    driver.drag("spell", "attack:swing")
    assert driver.shows("Evening, round 1")
    assert driver.shows("A hit kills the")


def test_the_map_takes_over_for_a_wise_birds_peer(sit):
    """4.6.5, Talk to Wise Bird."""
    scene = (
        Wizardry("wizard", strict=False).at(PLACE).teach("wizard", "talk_to_wise_bird").monsters(PLACE, GIANT)
    )
    driver = at_the_encounter(sit, scene.colour("wizard", "MAGIC III3*"))
    cast(driver, scene, "talk_to_wise_bird", "MAGIC II3*")
    driver.click("commit")
    assert scene.decision.kind == "search"
    assert not driver.shows("Evening, round")


def test_rounds_in_which_nothing_happened_have_no_heading():
    one, two, three, blow = Line("", "1"), Line("", "2"), Line("", "3"), Line("sword", "A hit.")
    assert without_empty_rounds([one, two, blow, three]) == [two, blow]


def test_no_sheet_can_be_opened_over_a_card_that_is_being_aimed(sit):
    scene = sorceror("transform", monsters=(TROLL, OGRE))
    driver = at_the_encounter(sit, scene)
    assert driver.has("open:sorceror")
    cast(driver, scene, "transform", "MAGIC VI4*")
    assert not driver.has("open:sorceror")
    scene.roll(6, 6)
    driver.drag("spell", TROLL)
    assert scene.state.denizens[TROLL].form == "frog"


def test_a_line_of_attack_leaves_out_the_names_in_its_way():
    ui = Mock()
    name, start, end = Rect(0, 180, 600, 24), Rect(100, 0, 72, 72), Rect(100, 212, 72, 72)
    clearing._line_of_attack(Mock(ui=ui), start, end, [name], [])
    dots = [call.args[0] for call in ui.wash.call_args_list]
    assert dots and not any(map(name.overlaps, dots))
    assert ui.paint.call_args.kwargs["at"][1] < name.y

"""Turn order, and the Move, Hide, Rest and Alert activities."""

from dataclasses import replace

import pytest

from engine.realm import events as ev
from tests.engine.realm.scene import Scene


def test_turns_go_by_lot_and_each_begins_unhidden():
    """3.6.4, 6.1.1, 6.3.5, 7.1.1, 7.1.2."""
    scene = Scene("amazon", "elf")
    scene.order = ["elf", "amazon"]
    scene.day()
    assert (scene["elf"].hidden, scene["amazon"].hidden) == (False, True)
    scene.until("plan")
    assert scene.told(ev.TurnBegan, "who") == ["elf", "amazon"]
    assert scene.match.view(0).day == 2


@pytest.mark.parametrize(
    ("answers", "place"), [(["now"], 0), (["wait", "now"], 1), (["wait", "wait"], 2), (["last"], 2)]
)
def test_the_swordsman_picks_the_moment_of_his_turn(answers, place):
    """Clever, in the list of characters."""
    scene = Scene("amazon", "elf", "swordsman").play().answer(*answers)
    assert scene.told(ev.TurnBegan, "who").index("swordsman") == place


def test_moves_are_made_in_order_one_clearing_each():
    """6.2.4, 7.3.1."""
    way = [f"deep_woods.{number}" for number in (6, 4, 5, 3, 2)]
    assert Scene("amazon").put("amazon", "deep_woods.1").play(amazon=way).told(ev.Moved, "end") == way


@pytest.mark.parametrize(
    ("day", "end"),
    [
        (["mountain.5"], "mountain.2"),
        (["mountain.5", "mountain.5"], "mountain.5"),
        (["mountain.5", "blank", "mountain.5"], "mountain.2"),
    ],
)
def test_a_mountain_takes_two_moves_running(day, end):
    """7.3.1c.1."""
    assert Scene("elf").put("elf", "mountain.2").play(elf=day)["elf"].place == end


def test_half_a_climb_is_not_kept_overnight():
    """7.3.1c.1."""
    scene = Scene("elf").put("elf", "mountain.2").play(elf=["mountain.5"])
    assert scene.record("mountain.5").roll(6).answer("done")["elf"].place == "mountain.2"


@pytest.mark.parametrize(("dice", "end"), [((2, 1), "ledges.3"), ((6, 4), "ledges.1")])
def test_a_move_along_a_path_counts_on_finding_it_first(dice, end):
    """6.2.4e, 6.2.4f: if it fails the rest of the day goes on."""
    scene = Scene("berserker").put("berserker", "ledges.1")
    scene.play(*dice, 1, 1, berserker=["search", "ledges.3", "hide"]).answer("peer:ledges.1")
    assert (scene["berserker"].place, scene["berserker"].hidden) == (end, True)
    assert scene.told(ev.PhaseCancelled, "reason") == ([] if end == "ledges.3" else ["undiscovered-road"])


def test_the_wizard_knows_every_path_and_passage():
    """Experience, in the list of characters."""
    scene = Scene("wizard").put("wizard", "cliff.2").play(wizard=["cliff.5", "cliff.3", "cliff.6", "cliff.6"])
    assert scene["wizard"].place == "cliff.6"


@pytest.mark.parametrize(("strong", "left"), [([], ["suit_of_armor"]), (["MOVE H6"], [])])
def test_what_is_too_heavy_stays_behind(strong, left):
    """4.2.1, 4.2.2, 7.3.1e.3: only chits in play carry."""
    scene = Scene("black_knight").put("black_knight", "ledges.1")
    wounded = [face for face in ("MOVE H5*", "MOVE H6", "MOVE H4**") if face not in strong]
    scene.set_chits("black_knight", "wounded", *wounded).play(black_knight=["ledges.4"])
    assert scene["black_knight"].place == "ledges.4"
    assert [item.split("#")[0] for item in scene.state.piles.get("ledges.1", [])] == left
    assert len(scene["black_knight"].belongings) == 3 - len(left)


@pytest.mark.parametrize("worn", [True, False])
def test_active_boots_carry_like_a_move_chit(worn):
    """4.4.4."""
    scene = Scene("elf").put("elf", "ledges.1").give("elf", "golden_crown", active=False)
    scene.give("elf", "power_boots", active=worn).play(elf=["ledges.4"])
    assert ("golden_crown" in scene["elf"].belongings) == worn


@pytest.mark.parametrize(("dice", "total", "hidden"), [((2, 5), 5, True), ((6, 1), 6, False)])
def test_hiding_keeps_the_higher_die_and_fails_on_a_six(dice, total, hidden):
    """4.1.1, 7.4.1, 7.4.2."""
    scene = Scene("amazon").play(*dice, amazon=["hide"])
    assert scene.told(ev.Rolled, "dice", "total") == [(dice, total)]
    assert scene.match.view(None).individuals["amazon"].hidden == hidden


def test_once_hidden_he_rolls_no_more_and_moves_unseen_until_his_next_turn():
    """7.4.1, 7.4.3, 7.4.4."""
    scene = Scene("elf").put("elf", "ledges.1").play(1, 1, elf=["hide", "hide", "ledges.4"])
    assert (scene["elf"].place, scene["elf"].hidden, len(scene.events(ev.Rolled))) == ("ledges.4", True, 1)
    assert not scene.roll(6).choose("done")["elf"].hidden


def test_he_may_stop_hiding():
    """7.4.3."""
    scene = Scene("elf").day(6, 1, 1, elf=["hide", "blank"]).choose("done", "unhide")
    assert not scene["elf"].hidden


@pytest.mark.parametrize(
    ("name", "items", "clearing", "hide_dice", "search_dice"),
    [
        ("druid", [], "ledges.1", 1, 2),
        ("dwarf", [], "caves.1", 1, 1),
        ("dwarf", [], "borderland.1", 2, 2),
        ("woods_girl", [], "oak_woods.2", 1, 1),
        ("woods_girl", [], "deep_woods.1", 1, 1),
        ("woods_girl", [], "bad_valley.1", 2, 2),
        ("elf", ["shoes_of_stealth"], "ledges.1", 1, 2),
        ("elf", ["deft_gloves"], "ledges.1", 2, 2),
    ],
)
def test_who_rolls_one_die_and_where(name, items, clearing, hide_dice, search_dice):
    """4.1.2; Concealment, Cave Knowledge, Tracking Skills and the Shoes of Stealth."""
    scene = Scene(name).put(name, clearing).give(name, *items)
    scene.play(*[6] * 4, **{name: ["hide", "search"]}).answer(f"locate:{clearing}")
    assert [len(dice) for dice in scene.told(ev.Rolled, "dice")] == [hide_dice, search_dice]


def resting(name, state, *faces):
    return Scene(name).set_chits(name, state, *faces).day(**{name: ["rest"]}).until("rest")


@pytest.mark.parametrize(
    ("face", "was", "now"),
    [
        ("MOVE L3*", "fatigued", "active"),
        ("MOVE L4", "wounded", "active"),
        ("MOVE L3*", "wounded", "fatigued"),
    ],
)
def test_a_rest_mends_one_step_of_one_chit(face, was, now):
    """7.8.1, 7.8.2a.1, 7.8.2a.3, 7.8.3."""
    scene = Scene("druid").set_chits("druid", "fatigued", "FIGHT L3*").set_chits("druid", was, face)
    chit = scene.chit("druid", face)
    scene.play(druid=["rest"]).answer(f"rest:{chit}")
    assert scene.told(ev.ChitChanged, "chit", "was", "now") == [(chit, was, now)]
    assert scene.decision.kind == "plan"


@pytest.mark.parametrize(("was", "tired"), [("fatigued", []), ("wounded", ["MOVE L2**"])])
def test_change_for_a_rest_is_any_chit_with_one_asterisk(was, tired):
    """7.8.2a.2, 7.8.2a.4, 7.8.2b."""
    scene = Scene("druid").set_chits("druid", was, "MOVE L2**").play(druid=["rest"])
    change = scene.chit("druid", "MAGIC II3*")
    assert scene.refusal(change, "wounded")
    assert scene.refusal(scene.chit("druid", "MOVE L4"), "fatigued") == "no-asterisk"
    scene.choose(f"fatigue:{change}")
    assert scene.faces("druid", "fatigued") == ["MAGIC II3*", *tired]


def test_two_asterisks_cannot_be_rested_without_change():
    """7.8.2a.2."""
    tired = [face for face in Scene("woods_girl").faces("woods_girl", "active") if "*" in face]
    scene = resting("woods_girl", "fatigued", *tired)
    assert scene.refusal(scene.chit("woods_girl", "MOVE L2**"), "active") == "no-change-to-give"
    assert scene.refusal(scene.chit("woods_girl", "MOVE L4"), "active") == "needs-no-rest"


@pytest.mark.parametrize("faces", [["MOVE T5**"], ["MOVE T6*", "FIGHT T6*"]])
def test_the_dwarf_rests_two_asterisks_a_phase(faces):
    """Short Legs, in the list of characters."""
    scene = resting("dwarf", "fatigued", *faces, "FIGHT T5**")
    scene.choose(*(f"rest:{scene.chit('dwarf', face)}" for face in faces))
    assert scene.faces("dwarf", "fatigued") == ["FIGHT T5**"]


def exhausted(*curses):
    scene = Scene("witch_king").put("witch_king", "ledges.1")
    scene.cursed("witch_king", *curses)
    scene.set_chits("witch_king", "fatigued", *scene.faces("witch_king", "active"))
    return scene.play(witch_king=["hide"])


def test_with_no_chit_in_play_he_rests_instead():
    """7.8.4."""
    scene = exhausted()
    assert (scene.told(ev.PhaseCancelled, "reason"), scene.decision.kind) == (["must-rest"], "rest")


def test_one_who_must_rest_and_cannot_dies():
    """7.8.4, 9.1.1c."""
    assert exhausted("ill_health").told(ev.Died, "who", "cause") == [("witch_king", "exhaustion")]


def test_a_weapon_is_turned_either_way_and_unalerted_at_midnight():
    """7.9.1, 7.9.2."""
    scene = Scene("elf").day(elf=["alert"] * 3)
    for side in ("alert", "unalert", "alert"):
        scene.until("alert").choose(side)
        assert scene.match.view(None).individuals["elf"].belongings[0].alerted == (side == "alert")
    assert not scene.until("plan").match.view(None).individuals["elf"].belongings[0].alerted


def test_going_berserk_in_an_alert_phase_fatigues_the_chit_and_lasts_the_day():
    """4.2.2; the Berserker, in the list of characters."""
    scene = Scene("berserker").play(berserker=["alert"]).choose("berserk")
    assert scene.faces("berserker", "fatigued") == ["BERSERK T4**"]
    assert scene.match.view(0).individuals["berserker"].vulnerability.name == "T"
    assert scene.until("plan").match.view(0).individuals["berserker"].vulnerability.name == "H"


def test_a_led_horse_comes_along_whatever_he_can_carry():
    """4.3.8b, 7.3.1e.1."""
    scene = Scene("elf").put("elf", "ledges.1").give("elf", "warhorse_t3_t5#1", active=False)
    assert scene.play(elf=["ledges.4"])["elf"].belongings[-1] == "warhorse_t3_t5#1"


def test_a_passage_known_only_on_the_other_side_of_the_tile_is_no_road():
    """7.5.4a, 7.10.4d."""
    scene = Scene("dwarf").put("dwarf", "borderland.4")
    scene["dwarf"].discoveries.append("borderland.4-5")
    state = scene.state
    state.tiles = tuple(replace(play, enchanted=play.tile == "borderland") for play in state.tiles)
    scene.play(dwarf=["borderland.5"])
    assert scene.told(ev.PhaseCancelled, "reason") == ["undiscovered-road"]
    assert scene.match.view(0).own.discoveries == ("borderland.4-5",)


def test_with_no_move_chit_he_walks_with_only_weightless_items():
    """7.3.1e.4."""
    scene = Scene("witch_king").put("witch_king", "ledges.1")
    scene.give("witch_king", "amulet", "staff#1", active=False).play(witch_king=["ledges.4"])
    assert (scene["witch_king"].place, scene["witch_king"].belongings) == ("ledges.4", ["amulet"])


def test_staying_put_he_keeps_what_he_could_not_carry():
    """7.3.1e.5."""
    assert "golden_icon" in Scene("elf").give("elf", "golden_icon").play(elf=["alert"])["elf"].belongings


def test_a_rest_that_ill_health_cancels_is_none_for_his_followers():
    """4.6.8a.2, 6.2.4f, 7.11.6f."""
    scene = Scene("amazon", "elf").cursed("amazon", "ill_health").set_chits("elf", "fatigued", "MOVE L3*")
    scene["elf"].guide = "amazon"
    assert scene.day(amazon=["rest"]).until("plan").faces("elf", "fatigued") == ["MOVE L3*"]

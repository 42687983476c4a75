"""Hiring, hired leaders and following."""

import pytest

from engine.realm import events as ev
from tests.engine.realm.natives.company import INN, TRAIL, among, doing, hired, roll_sober, standing
from tests.engine.realm.scene import Scene


def following(guide, *followers):
    scene = Scene(guide, *followers)
    for name in followers:
        scene[name].guide = guide
    return scene


def test_the_order_is_hired_one_knight_at_a_time_and_the_leader_last():
    """7.7.1a.1."""
    scene = among("order", "white_knight", gold=40).day(white_knight=["hire"] * 4)
    for _ in range(4):
        roll_sober(scene.until("hire"), "hire:order", 3, 2).choose("done")
    assert scene.told(ev.Hired, "natives") == [("o3",), ("o2",), ("o1",), ("ohq",)]
    assert scene["white_knight"].gold == 8


def test_other_groups_are_hired_together_for_gold_and_fourteen_days_at_a_time():
    """7.7.1a, 7.7.1a.2, 7.7.1b.1, 7.7.1c-d, 7.11.3."""
    scene = hired(among("patrol", "captain", "elf"), "elf", "p2")
    scene.state.day = 3
    roll_sober(doing(scene, "hire", "hire"), "hire:patrol", 2, 2)
    assert set(scene.options) == {"decline", "done"}
    native = scene.choose("done").state.denizens["p1"]
    assert (scene["captain"].gold, native.hired_until, native.guide) == (92, 16, None)
    roll_sober(scene.until("hire"), "rehire:patrol", 2, 2).choose("done")
    assert (native.hired_until, scene.state.denizens["p2"].employer) == (30, "elf")


def test_a_leader_hires_with_his_own_gold_and_dice_but_not_himself():
    """7.7.1f.1, 7.7.2b."""
    scene = hired(Scene("black_knight").monsters(INN, "c1"), "black_knight", "chq")
    scene["chq"].gold, scene.order = 5, ["chq", "black_knight"]
    assert doing(scene, "hire").options == ["hire:company", "pass"]
    roll_sober(scene, "hire:company", 1, 2).choose("done")
    assert scene.told(ev.Rolled, "dice", "column") == [((1, 2), "ally")]
    assert (scene["chq"].gold, scene.state.denizens["c1"].employer) == (3, "black_knight")


def test_a_leader_whose_term_ends_hands_his_goods_to_his_group():
    """7.7.2a.4, 7.7.4a, 8.9.3."""
    scene = hired(hired(Scene("amazon"), "amazon", "phq"), "amazon", "r7", guide="phq")
    scene.give("phq", "axe#1", active=False).state.denizens["phq"].hired_until = 1
    view = scene.day().until("plan").match.view(0)
    leader = view.denizens["phq"]
    assert (leader.place, leader.employer, leader.horse, list(view.owned)) == (
        INN,
        None,
        "horse#phq",
        ["amazon"],
    )
    assert "axe#1" in scene.state.piles["patrol"] and view.denizens["r7"].employer == "amazon"


def test_an_employers_death_frees_his_hirelings():
    """7.7.4b."""
    scene = (
        hired(Scene("amazon", "elf"), "amazon", "phq", "r7")
        .day()
        .until("midnight", "amazon")
        .choose("suicide")
    )
    assert set(scene.until().told(ev.Unhired, "natives")[0]) == {"phq", "r7"}


@pytest.mark.parametrize(
    ("leader", "at", "phases"), [("shq", INN, 4), ("phq", INN, 5), ("lhq", INN, 8), ("phq", "cavern.3", 2)]
)
def test_a_leader_has_four_phases_and_his_horses(leader, at, phases):
    """6.2.5, 7.3.2e."""
    scene = hired(Scene("druid"), "druid", leader, at=at).birdsong().choose(f"switch:{leader}")
    scene.record(*[TRAIL[0]] * phases)
    assert not [option for option in scene.options if option.startswith("add:")]


def test_a_leader_carries_by_his_strength_and_activates_nothing():
    """7.3.1g, 7.7.2a.2."""
    scene = hired(Scene("druid"), "druid", "whq").give("whq", "axe#1", "suit_of_armor#1", active=False)
    scene.order = ["whq", "druid"]
    assert scene.day(whq=[TRAIL[0]]).refusal("axe#1", "active") == "leader-cannot-activate"
    assert scene.until("plan")["whq"].belongings == ["axe#1"]


def test_plans_to_follow_are_secret_and_need_a_guide_in_the_clearing():
    """4.5.4, 6.2.7, 6.3.1-2."""
    scene = hired(Scene("amazon", "elf", "dwarf").put("dwarf", "crag.1"), "amazon", "r7").birdsong()
    assert [option for option in scene.options if option.startswith("follow")] == ["follow:elf"]
    view = scene.record("hide").choose("follow:elf", "escort:r7:elf", "done").match.view(1)
    assert (view.individuals["amazon"].guide, view.denizens["r7"].guide, scene["amazon"].plan) == (
        None,
        None,
        [],
    )
    scene.roll(6).choose("done", "done")
    assert scene.told(ev.Following, "guide", "followers", seat=2) == [("elf", ("amazon", "r7"))]


def test_those_who_follow_each_other_do_nothing():
    """6.3.2b."""
    scene = following("amazon", "elf")
    scene["amazon"].guide = "elf"
    assert scene.day().until("plan").events(ev.TurnBegan) == []


@pytest.mark.parametrize(("horses", "moves"), [([], 5), (["workhorse_m5_m6#1"], 6)])
def test_the_dwarf_keeps_up_with_the_amazon(horses, moves):
    """7.3.2b.2, 7.11.6a.2, 7.11.7."""
    scene = following("amazon", "dwarf").give("amazon", *horses).day(amazon=TRAIL[:moves])
    assert scene.until("plan")["dwarf"].place == TRAIL[moves - 1]


@pytest.mark.parametrize(("horses", "reached"), [([], 0), (["pony_m3_m5#1"], 1)])
def test_only_a_pony_keeps_up_with_a_pony(horses, reached):
    """7.11.6a.2."""
    scene = following("druid", "elf").give("druid", "pony_m4_m5#1").give("elf", *horses)
    scene.day(druid=[*TRAIL[:2], *["blank"] * 3]).until("plan")
    assert (scene["druid"].place, scene["elf"].place) == (TRAIL[1], TRAIL[reached])


def test_a_follower_may_stop_as_an_activity_begins():
    """7.7.3a, 7.11.5."""
    scene = hired(following("amazon", "elf"), "amazon", "r7", guide="amazon").day(amazon=TRAIL[:2])
    scene.until("follow", "elf").choose("stop:elf", "done").until("follow", "amazon").choose("stop:r7").until(
        "plan"
    )
    assert (scene["elf"].place, scene.state.denizens["r7"].place) == (INN, TRAIL[0])


def test_followers_share_a_hide_and_only_those_who_see_him_cannot_be_left():
    """7.11.4, 7.11.6a.1, 7.11.6b."""
    scene = following("amazon", "elf", "dwarf")
    scene["dwarf"].sights = ["all"]
    assert not scene.day(6, 1, 1, amazon=["hide", TRAIL[0]])["elf"].hidden
    assert scene.until("shake_off").options == ["leave:elf", "done"] and scene["elf"].hidden
    scene.choose("leave:elf")
    assert (scene["elf"].place, scene["dwarf"].place) == (INN, TRAIL[0])


def test_followers_share_what_a_search_finds():
    """7.11.6c."""
    scene = (
        following("amazon", "elf").put("amazon", "crag.3").put("elf", "crag.3").map_chits("crag", "lair_3")
    )
    assert scene.play(4, 4, amazon=["search"]).answer("locate:crag.3")["elf"].discoveries == ["lair"]


def test_followers_spy_on_a_looter():
    """4.5.6b.2, 7.11.6e."""
    scene = Scene("elf", "captain", "amazon")
    here = scene.site("altar", "deep_woods", "elf")
    scene.put("captain", here).put("amazon", here)["amazon"].guide = "captain"
    scene.play(6, 6, elf=["search", "blank"]).choose("loot:altar")
    assert scene["captain"].discoveries == scene["amazon"].discoveries == ["altar"]


def test_a_follower_may_rest_in_his_guides_rest():
    """7.11.6f."""
    scene = following("amazon", "elf").set_chits("elf", "fatigued", "MOVE L3*").day(amazon=["rest"])
    assert scene.until("rest", "elf").options == [f"rest:{scene.chit('elf', 'MOVE L3*')}", "done"]


def test_an_underling_carries_for_any_guide():
    """7.3.1h, 7.11.6d."""
    scene = hired(Scene("elf", "amazon"), "amazon", "r1", guide="elf").give("elf", "suit_of_armor#1")
    assert "suit_of_armor#1" in scene.day(elf=[TRAIL[0]]).until("plan")["elf"].belongings


def test_followers_end_their_turns_together_after_the_guide():
    """7.7.2d, 7.11.8."""
    scene = following("magician", "wizard").put("magician", "caves.2").put("wizard", "caves.2")
    hired(scene, "magician", "phq", guide="magician", at="caves.2").map_chits("caves", "ruins_c", "roar_4")
    scene.strict = False
    scene.day(1).until()
    assert scene.told(ev.Summoned, "clearing") == ["caves.4"]
    assert scene.told(ev.Prowled, "end") == ["caves.2"]


def test_a_chain_of_followers_learns_the_guides_hidden_path():
    """6.3.2b, 7.11.6a.3."""
    scene = following("amazon", "elf", "dwarf")
    scene["dwarf"].guide = "elf"
    scene["amazon"].discoveries.append("deep_woods.1-4")
    dwarf = scene.day(amazon=[TRAIL[0], "deep_woods.4"]).until("plan")["dwarf"]
    assert (dwarf.place, dwarf.discoveries) == ("deep_woods.4", ["deep_woods.1-4"])


def test_an_underling_hides_with_his_guide_until_morning():
    """6.3.1b, 7.11.6b."""
    scene = hired(Scene("amazon"), "amazon", "r7", guide="amazon").day(6, 1, 1, amazon=["hide"])
    assert scene.until("midnight").match.view(0).denizens["r7"].hidden
    assert not scene.until("plan").match.view(0).denizens["r7"].hidden


@pytest.mark.parametrize(
    ("leader", "site", "able"), [("phq", "pool", True), ("phq", "vault", False), ("ohq", "vault", True)]
)
def test_a_leader_loots_without_toil_and_opens_doors_if_tremendous(leader, site, able):
    """7.7.2c."""
    scene = hired(Scene("druid"), "druid", leader)
    scene.monsters(scene.site(site, "deep_woods", leader), leader).order = [leader, "druid"]
    assert (f"loot:{site}" in doing(scene, "search").options) == able


def test_natives_hired_as_a_boon_cost_a_level_of_friendship():
    """7.7.1b.1."""
    scene = roll_sober(doing(among("woodfolk", "elf"), "hire"), "hire:woodfolk", 1, 1).choose("boon")
    assert (scene.told(ev.Hired, "gold"), standing(scene, "woodfolk")) == ([0], "friendly")


def test_hirelings_neither_carry_nor_own_anything_for_the_score():
    """7.7.2a, 9.3.1."""
    scene = hired(Scene("elf"), "elf", "ohq", "o1", guide="elf").give("elf", "golden_icon", active=False)
    scene.give("ohq", "sacred_grail").day().match.command("end")
    score = scene.state.seats[0].score
    assert (score.discarded, [line.owned for line in score.lines[:1]]) == (("golden_icon",), [0])

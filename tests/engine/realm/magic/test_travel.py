"""7.3.3, 7.3.4, 4.6.9b-c: flying, walking the woods, and a day in another shape."""

import pytest

from engine.realm import events as ev
from tests.engine.realm.magic.wizardry import Wizardry
from tests.engine.realm.natives.company import hired

WOODS = "oak_woods.2"


def on_a_broom(*others, at=WOODS):
    return Wizardry("witch", *others).at(at).bewitch("witch", "broomstick", "MAGIC V4*", "witch")


def as_a(form, name="sorceror", *others, at=WOODS, inert=False):
    scene = Wizardry(name, *dict.fromkeys(other for other in (*others, "sorceror") if other != name)).at(at)
    spell = "melt_into_mist" if form == "mist" else "transform"
    return scene.bewitch(
        "sorceror", spell, "MAGIC VI4*", name, result=None if form == "mist" else form, inert=inert
    )


def reasons(scene):
    return scene.told(ev.PhaseCancelled, "reason")


def test_he_flies_from_tile_to_tile_and_lands_by_one_die_rolled_until_it_fits():
    """7.3.3a, 7.3.3b.1, 7.3.3d.1: the Nut Woods have no clearing 1 or 3."""
    scene = on_a_broom().play(1, 3, 4, witch=["fly:cliff", "fly:nut_woods"])
    assert scene.told(ev.Landed, "clearing") == ["nut_woods.4"]
    assert scene.faces("witch", "fatigued") == ["MAGIC V4*"]


def test_a_fly_phase_needs_wings_and_an_adjacent_tile():
    """7.3.3a.1-2."""
    assert reasons(Wizardry("amazon").at(WOODS).play(amazon=["fly:cliff"])) == ["cannot-fly"]
    assert reasons(on_a_broom().play(witch=["fly:crag"])) == ["too-far"]


def test_he_lands_before_anything_else_and_the_broom_is_then_spent():
    """7.3.3b, 4.6.7e.1."""
    scene = on_a_broom().play(2, witch=["fly:cliff", "cliff.3", "fly:nut_woods"])
    assert (scene["witch"].place, reasons(scene)) == ("cliff.3", ["cannot-fly"])


def test_taking_off_unhides_her_and_leaves_horse_load_and_follower_behind():
    """7.3.3a.3-4, 7.3.1i.3."""
    scene = hired(on_a_broom(), "witch", "r7", guide="witch", at=WOODS)
    scene.give("witch", "pony_l2_l4#1").give("witch", "crystal_ball", active=False)
    scene.play(1, 1, 2, witch=["hide", "fly:cliff"])
    assert not scene["witch"].hidden and sorted(scene.state.piles[WOODS]) == ["crystal_ball", "pony_l2_l4#1"]
    assert (scene.state.denizens["r7"].place, scene.state.denizens["r7"].employer) == (WOODS, "witch")


def test_he_is_blocked_only_where_he_lands():
    """7.3.3a.3, 7.3.3b.2, 7.12.2d."""
    scene = on_a_broom().monsters(WOODS, "wolf_a#1").monsters("nut_woods.4", "wolf_a#2")
    scene.play(4, witch=["fly:oak_woods", "fly:cliff", "fly:nut_woods"])
    assert scene.told(ev.Blocked, "clearing") == ["nut_woods.4"]


def test_landing_in_a_cave_after_a_sunlight_phase_ends_his_turn():
    """7.3.3b.1."""
    scene = on_a_broom().play(4, witch=["blank", "blank", "fly:borderland", "hide"])
    assert scene["witch"].place == "borderland.4" and not scene.events(ev.HideTried)


def test_what_he_drops_from_the_air_lands_by_a_die():
    """7.2.2d."""
    scene = on_a_broom().give("witch", "lucky_charm").day(6, 5, 4, witch=["fly:cliff", "fly:nut_woods"])
    scene.until("rearrange").choose("done").until("rearrange")
    assert scene.options == ["abandon:lucky_charm", "done"]
    assert scene.answer("abandon:lucky_charm").state.piles["cliff.5"] == ["lucky_charm"]


def test_a_flying_beast_must_fly_unless_it_follows():
    """7.3.3e, 7.11.6a.6."""
    scene = as_a("eagle").play(2, sorceror=["oak_woods.4", "fly:cliff"])
    assert (reasons(scene), scene["sorceror"].place) == (["must-fly"], "cliff.2")
    scene = as_a("eagle", "sorceror", "amazon")
    scene["sorceror"].guide = "amazon"
    assert scene.play(amazon=["oak_woods.4"])["sorceror"].place == "oak_woods.4"


def with_bats(*bats):
    scene = Wizardry("elf").at(WOODS).monsters(WOODS, *bats)
    return scene.bewitch("elf", "control_bats", "MAGIC VII4*", *bats).birdsong()


def test_he_rides_a_controlled_bat_that_follows_him():
    """7.3.3g, 7.11.6a.7."""
    scene = with_bats("giant_bat#1").record("fly:cliff", "fly:nut_woods").roll(6, 4).answer("done")
    assert scene["elf"].place == scene.state.denizens["giant_bat#1"].place == "nut_woods.4"


def test_if_his_steed_stops_following_both_land_together():
    """7.3.3g.5."""
    scene = with_bats("giant_bat#1").record("fly:cliff", "fly:nut_woods").roll(6, 3).choose("done")
    scene.until("follow").choose("done").until("follow").answer("stop:giant_bat#1")
    assert scene["elf"].place == scene.state.denizens["giant_bat#1"].place == "cliff.3"


def test_a_beast_walks_to_any_clearing_of_its_tile_but_leaves_it_by_road():
    """7.3.4."""
    scene = as_a("squirrel").play(sorceror=["oak_woods.5", "borderland.2", "awful_valley.5"])
    assert (scene["sorceror"].place, reasons(scene)) == ("awful_valley.5", ["no-road"])


@pytest.mark.parametrize(
    ("start", "end", "found"), [(WOODS, "oak_woods.5", None), ("cliff.2", "cliff.5", "cliff.2-5")]
)
def test_a_man_follows_a_beast_only_where_there_is_a_road_and_then_finds_it(start, end, found):
    """7.3.4b, 7.11.6a.4."""
    scene = as_a("frog", "sorceror", "amazon", at=start)
    scene["amazon"].guide = "sorceror"
    scene.play(sorceror=[end])
    assert (scene["amazon"].place, scene["amazon"].discoveries) == ((end, [found]) if found else (start, []))


def test_mist_takes_hidden_roads_and_nobody_discovers_them():
    """4.5.6b.1, Melt into Mist 1."""
    scene = as_a("mist", "sorceror", "amazon", at="cliff.2").play(sorceror=["cliff.5"])
    assert scene["sorceror"].place == "cliff.5"
    assert scene["sorceror"].discoveries == scene["amazon"].discoveries == []


def test_colour_works_before_the_monsters_block():
    """4.6.7h.3, 4.6.10a."""
    scene = as_a("mist", at="dark_valley.4", inert=True).enchant_tile("caves")
    cave = next(road.to for road in scene.state.board.roads["dark_valley.4"] if road.to.startswith("caves"))
    scene.monsters(cave, "giant#1").play(sorceror=[cave, "dark_valley.4"])
    assert scene["sorceror"].place == "dark_valley.4" and not scene.events(ev.Blocked)


@pytest.mark.parametrize(
    ("form", "activity"),
    [*(("lion", one) for one in ("trade", "hire", "rest", "alert", "enchant")), ("mist", "search")],
)
def test_what_the_transmorphized_cannot_do(form, activity):
    """4.6.9c."""
    assert reasons(as_a(form).play(sorceror=[activity])) == ["transmorphized"]


def test_belongings_are_frozen_and_then_restored_exactly():
    """4.6.9b.1-2, 6.2.4f."""
    scene = as_a("lion", "amazon").bare("amazon").give("amazon", "helmet#1", "magic_spectacles")
    scene.give("amazon", "shield#1", active=False).day(amazon=[*["blank"] * 4, "search"]).until("encounter")
    assert (reasons(scene), scene["amazon"].belongings, scene["amazon"].gold) == (["source-gone"], [], 0)
    scene.until()
    active = {item: scene.state.items[item].active for item in scene["amazon"].belongings}
    assert (active, scene["amazon"].gold) == (
        {"helmet#1": True, "magic_spectacles": True, "shield#1": False},
        10,
    )


def test_a_beast_loots_the_cairns_for_nothing_and_cannot_use_what_it_finds():
    """7.5.5d.1, 4.6.9b.4."""
    scene = as_a("lion").pile("cairns", "lucky_charm")
    scene.site("cairns", "cliff", "sorceror")
    scene.play(1, 1, sorceror=["search"]).choose("loot:cairns")
    assert scene.options == ["keep:lucky_charm", "abandon:lucky_charm"] and not scene.events(ev.ChitChanged)


def test_a_dragon_opens_the_vault():
    """7.5.5d.2."""
    scene = as_a("dragon")
    scene.site("vault", "cliff", "sorceror")
    assert scene.play(6, 6, sorceror=["search"]).choose("loot:vault").state.vault_open


def test_a_transformed_witch_king_still_uses_magic_sight_and_summons():
    """4.6.9a.1."""
    scene = as_a("eagle", "witch_king", at="crag.1").put("sorceror", WOODS).map_chits("crag", "ruins_m")
    scene.play(6, 6, witch_king=["search"])
    assert scene.told(ev.Searched, "table") == ["magic_sight"] and scene.events(ev.Summoned)


def test_spells_count_for_nothing_in_the_score():
    """4.6.10h.1, 9.3.1b: a Frog's frozen gold and treasure are his again."""
    scene = as_a("frog", "amazon").give("amazon", "imperial_tabard").birdsong()
    scene.match.command("end")
    lines = scene.match.view(0).seats[0].score.lines
    assert (lines[0].owned, lines[4].recorded) == (1, 10)


def test_a_beasts_rest_is_cancelled_for_his_followers_too():
    """4.6.9c, 6.2.4f, 7.11.6f."""
    scene = as_a("frog", "sorceror", "elf").set_chits("elf", "fatigued", "MOVE L3*")
    scene["elf"].guide = "sorceror"
    scene.day(sorceror=["rest"]).until("plan")
    assert (reasons(scene), scene.faces("elf", "fatigued")) == (["transmorphized"], ["MOVE L3*"])


def test_wither_takes_its_toll_before_a_beast_is_scored():
    """4.6.9e, 9.3.1, 9.3.1b: the Elf's MOVE M4 is wounded, and his other Move chits have asterisks."""
    scene = as_a("frog", "elf").set_chits("elf", "wounded", "MOVE M4").birdsong()
    scene.cursed("elf", "wither").match.command("end")
    assert scene.match.view(0).seats[0].score.discarded == ("light_bow#1",)


def test_flying_in_his_own_shape_is_a_position_that_a_save_may_hold():
    """7.3.3e."""
    scene = as_a("eagle", "sorceror", "amazon")
    scene["amazon"].guide = "sorceror"
    scene.bewitch("sorceror", "transform", "MAGIC VI5*", "amazon", result="bird")
    scene.day(sorceror=["fly:cliff", "fly:nut_woods"])
    while not (scene["sorceror"].aloft and scene.decision.kind == "follow"):
        scene.choose(scene.decision.default)
    assert scene.match.rules.faults(scene.state) == []

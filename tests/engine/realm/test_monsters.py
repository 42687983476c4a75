"""Blocking, prowling, summoning and regeneration."""

import pytest

from engine.realm import events as ev
from engine.realm.state import Denizen
from tests.engine.realm.combat.fight import DEMON, Fight
from tests.engine.realm.natives.company import INN
from tests.engine.realm.scene import Scene


def summoned(scene):
    return [
        (monsters[0].split("#")[0], len(monsters), clearing)
        for monsters, clearing in scene.told(ev.Summoned, "monsters", "clearing")
    ]


def blocked(scene):
    return [name for names in scene.told(ev.Blocked, "blocked") for name in names]


def places(scene, *monsters):
    return [scene.state.denizens[name].place for name in monsters]


@pytest.mark.parametrize("row", [4, 6])
@pytest.mark.parametrize(
    ("first", "dice", "stopped"),
    [("mountain.4", (), False), ("hide", (3, 5), False), ("hide", (6, 2), True), ("mountain.5", (), True)],
)
def test_starting_the_turn_beside_a_monster(first, dice, stopped, row):
    """7.12.1, 7.12.2a-b, 7.12.4: dormant monsters block too."""
    scene = Scene("amazon").put("amazon", "mountain.2").monsters("mountain.2", "heavy_troll#1")
    scene.day(row, *dice, amazon=[first, "mountain.5" if first == "mountain.5" else "alert"]).until()
    assert len(scene.events(ev.PhaseBegan)) == (1 if stopped else 2)
    assert ("mountain.2" in scene.told(ev.Blocked, "clearing")) == stopped


@pytest.mark.parametrize("day", [["rest"] * 3, ["crag.1", "hide"], []])
def test_every_phase_ends_with_a_chance_of_blocking(day):
    """6.2.4g, 7.12.2a."""
    scene = Scene("white_knight").put("white_knight", "ledges.1").monsters("ledges.1", "ogre#1")
    scene.play(white_knight=day)
    assert (len(scene.events(ev.PhaseBegan)), blocked(scene)) == (1, ["white_knight"])


def test_a_monster_already_present_blocks_only_the_mover():
    """7.12.3b."""
    scene = (
        Scene("elf", "dwarf").put("elf", "ledges.1").put("dwarf", "ledges.4").monsters("ledges.4", "giant#1")
    )
    scene.play(row=4, elf=["ledges.4"], dwarf=["ledges.1"])
    assert (blocked(scene), scene["dwarf"].place) == (["elf"], "ledges.1")


def test_blocked_before_his_turn_he_loses_it_and_draws_nothing():
    """7.12.3a, 7.12.4, 8.8.5."""
    scene = Scene("elf", "captain").put("elf", "crag.1").put("captain", "crag.4").map_chits("crag", "howl_4")
    scene.monsters("crag.6", "giant_bat#6").play(1, 1, elf=["hide"], captain=["hide"])
    assert scene.told(ev.TurnLost, "who") == ["captain"]
    assert places(scene, "giant_bat#1", "giant_bat#6") == ["crag.4", "crag.1"]


@pytest.mark.parametrize("blocks", [True, False])
def test_a_character_may_block_another_and_is_blocked_too(blocks):
    """7.12.1a, 7.12.2a, 7.12.4a."""
    scene = Scene("elf", "amazon").put("elf", "ledges.1").put("amazon", "ledges.4", hidden=True)
    scene.day(elf=["ledges.4", "ledges.1"]).until("block", "amazon").choose("block:elf" if blocks else "done")
    assert scene["amazon"].hidden != blocks
    scene.until("plan")
    assert scene["elf"].place == ("ledges.4" if blocks else "ledges.1")
    assert scene.told(ev.TurnLost, "who") == (["amazon"] if blocks else [])
    assert not scene["elf"].blocked


@pytest.mark.parametrize(("dice", "found"), [((4, 4), True), ((6, 6), False)])
def test_only_one_who_found_hidden_enemies_may_block_them(dice, found):
    """7.5.4g, 7.12.2c."""
    scene = Scene("elf", "amazon").put("elf", "ledges.1").put("amazon", "ledges.1", hidden=True)
    scene.play(*dice, elf=["search"]).choose("peer:ledges.1")
    assert ("block:amazon" in scene.options) == found
    assert scene.until("plan").match.view(None).individuals["elf"].sights == ()


def test_blocking_a_monster_unhides_him_and_stops_its_prowling():
    """7.12.2c, 7.12.5."""
    scene = (
        Scene("elf", "amazon").put("elf", "ledges.1").put("amazon", "ledges.4").monsters("ledges.1", "ogre#1")
    )
    scene.day(3, 1, 1, elf=["hide"]).until("block").answer("block:ogre#1")
    assert (places(scene, "ogre#1"), scene["elf"].hidden) == (["ledges.1"], False)


def test_garrisons_neither_block_nor_are_blocked():
    """7.12.6."""
    scene = Scene("amazon").day(amazon=["blank"]).choose("done")
    assert scene.decision.kind != "block"
    assert not scene.until("plan").events(ev.Blocked)


@pytest.mark.parametrize(
    ("monster", "blocks"), [("demon#1", False), ("winged_demon#1", False), ("imp#1", False), ("ogre#1", True)]
)
def test_no_demon_or_imp_blocks_the_pilgrim(monster, blocks):
    """Heavenly Protection, in the list of characters: it is his alone."""
    scene = Scene("pilgrim", "elf").put("pilgrim", "ledges.1").put("elf", "ledges.1")
    assert blocked(scene.monsters("ledges.1", monster).play()) == (["pilgrim", "elf"] if blocks else ["elf"])


def test_on_a_four_only_giants_trolls_and_ghosts_prowl_and_only_within_the_tile():
    """4.1.3, 6.3.3, 7.13.1b, 7.13.2a."""
    prowlers = ["giant#1", "heavy_troll#1", "ghost#1"]
    others = ["heavy_dragon#1", "viper#1", "ogre#1", "heavy_spider#1", "giant_bat#1"]
    scene = Scene("elf").put("elf", "ledges.1").monsters("ledges.2", *prowlers, *others)
    scene.monsters("ruins.5", "giant#2").play(row=4)
    assert scene.told(ev.MonstersRolled, "dice") == [(4,)]
    assert places(scene, *prowlers, *others, "giant#2") == ["ledges.1"] * 3 + ["ledges.2"] * 5 + ["ruins.5"]


def haunted(*names):
    return Scene(*names).map_chits("deep_woods", "bones_m", "howl_4")


def test_a_warning_summons_to_a_hidden_character_and_turns_down_at_midnight():
    """7.13.2, 7.13.3: the first of the rulebook's four days."""
    scene = haunted("dwarf").put("dwarf", "deep_woods.6").day(4, 1, 1, dwarf=["hide"]).until("block")
    assert (summoned(scene), blocked(scene)) == ([("giant", 1, "deep_woods.6")], [])
    chits = scene.match.view(None).chits["deep_woods"].known
    assert {(chit.id, chit.spent) for chit in chits} == {("bones_m", True), ("howl_4", True)}
    scene.until()
    while scene.decision.kind != "plan":
        scene.answer("done")
    assert not any(chit.spent for chit in scene.match.view(None).chits["deep_woods"].known)


def test_a_dormant_monster_is_left_behind_and_a_mountain_howl_calls_no_goblins():
    """7.13.2, 7.13.3: the second day."""
    scene = haunted("dwarf").put("dwarf", "deep_woods.6").monsters("deep_woods.6", "giant#1")
    scene.play(row=3, dwarf=["deep_woods.4"])
    assert (summoned(scene), blocked(scene), places(scene, "giant#1")) == ([], [], ["deep_woods.6"])


def test_chits_summon_once_a_day_and_unblocked_monsters_prowl_on():
    """7.12.5, 7.13.2: the third day."""
    scene = haunted("dwarf", "elf").put("dwarf", "deep_woods.2").put("elf", "deep_woods.1")
    scene.monsters("deep_woods.6", "giant#1").play(row=6)
    assert summoned(scene) == [("giant_bat", 1, "deep_woods.2"), ("giant_bat", 2, "deep_woods.4")]
    bats = [f"giant_bat#{number}" for number in range(1, 7)]
    assert places(scene, *bats) == ["deep_woods.2", "deep_woods.1", "deep_woods.1", None, None, None]
    assert (blocked(scene), places(scene, "giant#1")) == (["dwarf", "elf"], ["deep_woods.6"])


def test_prowlers_follow_each_hidden_character_in_turn():
    """7.13.2: the fourth day."""
    scene = haunted("dwarf", "elf").put("dwarf", "deep_woods.2").put("elf", "deep_woods.1")
    scene.monsters("deep_woods.6", "giant#1").play(1, 1, 1, 1, row=4, dwarf=["hide"], elf=["hide"])
    assert scene.told(ev.Prowled, "monsters", "end") == [
        (("giant#1",), "deep_woods.2"),
        (("giant#1", "giant#2"), "deep_woods.1"),
    ]
    assert blocked(scene) == []


@pytest.mark.parametrize(
    ("tile", "warning", "bats"), [("crag", "dank_m", [("giant_bat", 1, "crag.5")]), ("caves", "dank_c", [])]
)
def test_a_sound_takes_its_letter_from_the_warning(tile, warning, bats):
    """7.13.3."""
    assert summoned(Scene("elf").put("elf", f"{tile}.1").map_chits(tile, warning, "howl_5").play()) == bats


def test_warnings_summon_first_then_the_lowest_numbers():
    """7.13.3c.1, 7.13.3c.2."""
    scene = Scene("elf").put("elf", "crag.3").map_chits("crag", "howl_5", "flutter_1", "ruins_m").play()
    assert summoned(scene) == [
        ("giant_bat", 1, "crag.3"),
        ("giant_bat", 2, "crag.1"),
        ("giant_bat", 3, "crag.5"),
    ]


@pytest.mark.parametrize(
    ("site", "row", "guardian"),
    [
        ("hoard", 1, "tremendous_flying_dragon"),
        ("lair", 1, "tremendous_dragon"),
        ("altar", 2, "demon"),
        ("shrine", 2, "winged_demon"),
        ("pool", 3, "octopus"),
        ("vault", 4, "tremendous_troll"),
        ("cairns", 5, "tremendous_spider"),
        ("statue", 5, "imp"),
    ],
)
def test_a_site_summons_its_guardian_to_its_own_clearing(site, row, guardian):
    """3.1.3b, 7.13.3."""
    scene = Scene("elf").put("elf", "caves.1")
    clearing = scene.site(site, "caves")
    assert summoned(scene.play(row=row)) == [(guardian, 1, clearing)]


def test_the_lost_city_gives_way_to_its_chits_which_summon_at_once():
    """4.5.2, 7.13.2b."""
    scene = Scene("elf").put("elf", "caves.1").map_chits("caves", "lost_city_3")
    scene.map_chits("lost_city_3", "patter_2", "lair_3").play(row=3)
    assert summoned(scene) == [("goblin_with_axe", 6, "caves.2")]
    assert {"patter_2", "lair_3"} <= {chit.id for chit in scene.match.view(None).chits["caves"].known}


@pytest.mark.parametrize(("chit", "fire"), [("smoke_w", "small_campfire"), ("stink_w", "large_campfire")])
def test_two_woods_warnings_turn_into_campfires(chit, fire):
    """3.6.2b."""
    scene = Scene("elf").put("elf", "oak_woods.2").map_chits("oak_woods", chit).play()
    assert scene.match.view(None).dwellings[fire].startswith("oak_woods.")
    assert scene.match.view(None).chits["oak_woods"].known == ()


def test_the_druid_stirs_sites_but_not_warnings():
    """Peace with Nature, in the list of characters."""
    scene = Scene("druid", "amazon").put("druid", "caves.1").put("amazon", "caves.2")
    scene.map_chits("caves", "smoke_c", "lair_3").play(row=1)
    assert summoned(scene) == [("tremendous_dragon", 1, "caves.3"), ("heavy_dragon", 1, "caves.2")]


@pytest.mark.parametrize(("day", "renews"), [(6, False), (7, True), (8, False), (14, True), (28, True)])
def test_the_prowling_row_and_the_ghosts_regenerate_each_seventh_day(day, renews):
    """6.3.4, 6.3.4a."""
    scene = Scene("elf").monsters("crag.1", "viper#2", "ogre#2", "ghost#2")
    scene.state.day = day
    for name in ("viper#1", "ogre#1", "ghost#1"):
        scene.state.denizens[name] = Denizen(dead=True)
    denizens, home = scene.day(2).match.view(None).denizens, scene.state.dwellings["ghosts"]
    assert [denizens[name].dead for name in ("viper#1", "ghost#1", "ogre#1")] == [
        not renews,
        not renews,
        True,
    ]
    assert places(scene, "viper#2", "ghost#1", "ghost#2", "ogre#2") == (
        [None, home, home, "crag.1"] if renews else ["crag.1", None, "crag.1", "crag.1"]
    )


def test_the_dead_are_not_summoned():
    """6.3.4, 7.13.3."""
    scene = Scene("elf").put("elf", "crag.1").map_chits("crag", "ruins_m")
    scene.state.denizens["giant_bat#1"].dead = True
    assert summoned(scene.play()) == [("giant_bat", 2, "crag.1")]


def test_blocking_from_hiding_exposes_him_to_the_other_monsters():
    """7.12.2a, 7.12.2c."""
    scene = Scene("elf").put("elf", "ledges.1").monsters("ledges.1", "ogre#1", "ogre#2")
    scene.day(6, 1, 1, elf=["hide"]).until("block").choose("block:ogre#1", "done")
    assert scene.told(ev.Blocked, "blockers", "blocked") == [(("elf",), ("ogre#1",)), (("ogre#2",), ("elf",))]


def test_a_blocked_turn_still_ends_with_a_summons():
    """7.12.4, 7.13.2."""
    scene = Scene("elf").put("elf", "crag.1").monsters("crag.1", "ogre#1").map_chits("crag", "ruins_m")
    assert summoned(scene.play(elf=["blank", "hide"])) == [("giant_bat", 1, "crag.1")]


def test_tiles_that_he_only_passes_through_are_not_stirred():
    """7.13.2."""
    scene = Scene("elf").put("elf", "ledges.4").map_chits("ledges", "ruins_m")
    beyond = next(road.to for road in scene.state.board.roads["ledges.4"] if "ledges" not in road.to)
    scene.play(elf=["ledges.1", "ledges.4", beyond])
    assert (summoned(scene), scene.match.view(0).chits["ledges"].unknown) == ([], 1)


def test_a_block_ends_at_sunset_and_he_trades_and_rearranges_after_combat():
    """7.2.2e, 7.12.4b, 8.8.5."""
    scene = Scene("elf", "captain").put("captain", INN).day().until("block", "elf").choose("block:captain")
    periods = set()
    while scene.decision.kind != "plan":
        if scene.decision.actor == "captain" and scene.decision.kind in ("rearrange", "camp"):
            periods.add(scene.match.view(0).period)
            assert "deal:elf" in scene.options and any(one.startswith("deactivate:") for one in scene.options)
        scene.choose(scene.decision.default)
    assert periods == {"evening"}


@pytest.mark.parametrize("lures", [False, True])
def test_the_pilgrims_hireling_is_not_protected_from_a_demon(lures):
    """Heavenly Protection."""
    fight = Fight("pilgrim", DEMON).hire("pilgrim", "o3")
    fight = fight.bait(DEMON, "o3") if lures else fight.to("encounter")
    assert (fight.attackers("o3"), fight.attackers("pilgrim")) == ({DEMON}, set())

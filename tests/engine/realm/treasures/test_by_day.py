"""List of Treasures, sections 2 to 5 and 7: what cards do between Birdsong and Sunset."""

import pytest

from engine.realm import events as ev
from engine.realm.terms import Curse
from tests.engine.realm.magic.wizardry import Wizardry
from tests.engine.realm.natives.company import hired

WOODS, PEAK, CAVE = "oak_woods.2", "crag.4", "caves.4"
FULL_DAY = ["blank"] * 4


def holding(name, *cards, at=WOODS, others=()):
    return Wizardry(name, *others).at(at).give(name, *cards)


def cancelled(scene):
    return scene.told(ev.PhaseCancelled, "activity", "reason")


@pytest.mark.parametrize(
    ("card", "activity"),
    [
        ("cloak_of_mist", "hide"),
        ("magic_spectacles", "search"),
        ("regent_of_jewels", "trade"),
        ("royal_sceptre", "hire"),
        ("7_league_boots", "oak_woods.4"),
        ("toadstool_ring", "enchant"),
    ],
)
def test_a_card_gives_a_fifth_phase_for_its_own_activity_only(card, activity):
    """6.2.2c, 6.2.4a."""
    scene = holding("wizard", card).birdsong().record(*FULL_DAY)
    assert "add:rest" not in scene.options
    assert scene.record(activity)["wizard"].plan[-1].source == card


def test_the_shielded_lantern_gives_any_normal_activity_but_no_enhanced_one():
    """6.2.1b."""
    scene = holding("wizard", "shielded_lantern", at=CAVE).birdsong().record("blank", "blank")
    assert scene.refusal("rest", "plan") is None
    assert scene.refusal("fly", "caves") is None
    scene = holding("wizard", "shielded_lantern", at=CAVE).birdsong().record("fly:caves", "fly:caves")
    assert scene.refusal("fly", "caves") == "no-phase-left"


def test_the_crystal_ball_peers_into_any_clearing():
    """7.5.4i: a 3 on the Peer table finds the paths of the clearing searched."""
    scene = holding("amazon", "crystal_ball").play(3, 3, amazon=["peer:crag.2"])
    assert scene["amazon"].discoveries == ["crag.2-3"]


def test_the_crystal_ball_enchants_a_far_tile_with_the_colour_of_either_clearing():
    """7.10.5."""
    scene = holding("wizard", "crystal_ball").radiate("crag.2", "golden_icon")
    scene.play(wizard=["enchant", "remote_enchant:crag.2"]).choose(
        f"flip:crag:{scene.chit('wizard', 'MAGIC II4*')}"
    )
    assert scene.state.board.enchanted == {"crag"}


def test_the_crystal_ball_stays_active_until_its_phase_is_done():
    """6.2.4d."""
    scene = holding("amazon", "crystal_ball").day(amazon=["blank", "peer:crag.2"]).until("rearrange")
    assert scene.refusal("crystal_ball", "pack") == "committed"


def test_without_a_card_nobody_peers_afar():
    """6.2.1a."""
    assert Wizardry("amazon").birdsong().refusal("peer", "crag.2") == "needs-far-sight"


def test_the_ancient_telescope_looks_from_one_mountain_to_another():
    scene = holding("wizard", "ancient_telescope", at="cliff.1").birdsong().record(*FULL_DAY)
    assert "add:peer:crag.2" in scene.options and "add:peer:cliff.2" not in scene.options
    scene = holding("wizard", "ancient_telescope", at="cliff.1").play(3, 3, wizard=["peer:crag.2"])
    assert scene.told(ev.Searched, "place") == ["crag.2"]
    scene = holding("wizard", "ancient_telescope").play(wizard=["peer:crag.2"])
    assert cancelled(scene) == [("peer", "wrong-place")]


def at_the_circle(*names):
    scene = Wizardry(*names).pile("shrine", "toadstool_circle")
    clearing = scene.site("shrine", "cliff", *names)
    scene.state.items["toadstool_circle"].face_up = True
    return scene, clearing


def test_the_toadstool_circle_gives_black_magic_and_an_enchant_phase_to_those_who_stay():
    """4.6.2c."""
    scene, clearing = at_the_circle("wizard")
    scene.birdsong().record(*FULL_DAY, "enchant")
    assert scene.match.view(None).colours[clearing] == ("black",)
    scene, clearing = at_the_circle("wizard")
    away = scene.state.board.roads[clearing][0].to
    scene.birdsong().record(away, away, "blank", "blank", "enchant").roll(6).answer("done")
    assert cancelled(scene)[-1] == ("enchant", "wrong-place")


@pytest.mark.parametrize(
    ("clearing", "comers"), [("crag.4", "heavy_flying_dragon"), (CAVE, "heavy_dragon"), (WOODS, None)]
)
def test_dragon_essence_summons_like_smoke(clearing, comers):
    """Smoke M calls Flying Dragons and Smoke C Dragons, on a 1. In the woods it calls nothing."""
    scene = Wizardry("elf").at(clearing).radiate(clearing, "dragon_essence").day(1, elf=["blank"]).until()
    came = [monsters[0].partition("#")[0] for monsters in scene.told(ev.Summoned, "monsters")]
    assert came == [comers] * bool(comers)


def test_dragon_essence_affects_only_its_own_clearing():
    scene = Wizardry("elf").at("crag.6").radiate(PEAK, "dragon_essence").day(1, elf=["blank"]).until()
    assert not scene.events(ev.Summoned)


def test_the_flowers_of_rest_rest_him_and_cost_him_his_turn():
    scene = Wizardry("amazon").at(WOODS).radiate(WOODS, "flowers_of_rest")
    scene.set_chits("amazon", "fatigued", "MOVE M3*").set_chits("amazon", "wounded", "MOVE M4")
    scene.play(amazon=["oak_woods.4"])
    assert scene.told(ev.TurnLost, "who") == ["amazon"]
    assert (scene.faces("amazon", "fatigued"), scene.faces("amazon", "wounded")) == ([], ["MOVE M4"])
    assert (scene["amazon"].place, scene["amazon"].asleep) == (WOODS, False)


def test_walking_into_the_flowers_he_sleeps_unblocked_and_summons_nothing():
    scene = Wizardry("amazon").at("oak_woods.4").radiate(WOODS, "flowers_of_rest").monsters(WOODS, "wolf_a#1")
    scene.set_chits("amazon", "fatigued", "MOVE M3*").map_chits("oak_woods", "bones_w")
    scene.play(row=3, amazon=[WOODS, "borderland.2"])
    assert scene.told(ev.FellAsleep, "who") == ["amazon"]
    assert scene["amazon"].place == WOODS and not scene.events((ev.Blocked, ev.ChitsRevealed))


def test_the_flowers_of_rest_leave_the_withered_awake():
    scene = Wizardry("amazon").at(WOODS).radiate(WOODS, "flowers_of_rest").cursed("amazon", "wither")
    scene.set_chits("amazon", "fatigued", "MOVE M3*").play(amazon=["oak_woods.4"])
    assert (scene["amazon"].place, scene.faces("amazon", "fatigued")) == ("oak_woods.4", ["MOVE M3*"])


def drinking(name, potion, *phases, **staging):
    scene = Wizardry(name).at(WOODS).give(name, potion, active=False)
    for state, faces in staging.items():
        scene.set_chits(name, state, *faces)
    return scene.day(**{name: phases or ["blank"]}).until("rearrange").choose(f"activate:{potion}")


def test_the_poultice_of_health_rests_two_asterisks():
    scene = drinking("amazon", "poultice_of_health", "rest", fatigued=["FIGHT M3**"]).answer("done")
    assert scene.faces("amazon", "fatigued") == []


def test_the_vial_of_healing_turns_wounds_into_fatigue():
    """4.2.4c: a chit with no asterisk cannot be fatigued, so it comes back into play."""
    scene = drinking("amazon", "vial_of_healing", wounded=["FIGHT M3**", "MOVE M4"])
    assert (scene.faces("amazon", "wounded"), scene.faces("amazon", "fatigued")) == ([], ["FIGHT M3**"])


@pytest.mark.parametrize(("potion", "box"), [("draught_of_speed", "warlock"), ("vial_of_healing", "order")])
def test_a_potion_lasts_until_midnight_and_goes_back_to_its_box(potion, box):
    """4.4.3, 8.9.2a."""
    scene = drinking("amazon", potion)
    assert scene.refusal(potion, "pack") == "potion-lasts"
    scene.answer("done")
    assert scene.state.piles[box][-1] == potion and potion not in scene["amazon"].belongings
    assert not scene.state.items[potion].face_up


def test_only_a_reusable_potion_can_be_parted_with_once_it_is_opened():
    """4.4.3a, 4.4.3c."""
    assert drinking("amazon", "draught_of_speed").refusal("draught_of_speed", "ground") == "potion-used"
    scene = drinking("amazon", "vial_of_healing").answer("abandon:vial_of_healing", "done")
    assert "vial_of_healing" in scene.state.piles["order"]


def test_the_amulet_lifts_one_curse_of_anyone_there():
    """4.4.3b, 4.6.8a.5."""
    scene = Wizardry("amazon", "elf").at(WOODS).cursed("elf", "ashes", "squeak")
    scene.give("amazon", "amulet", active=False).day().until("rearrange")
    scene.choose("activate:amulet", "aim:curse#elf#ashes")
    assert scene["elf"].curses == [Curse.SQUEAK]
    assert scene.answer("done").state.piles["shaman"][-1] == "amulet"


def test_the_amulet_breaks_one_spell_and_needs_something_to_break():
    scene = Wizardry("amazon", "witch").at(WOODS).give("amazon", "amulet", active=False)
    scene.bewitch("witch", "bad_luck", "MAGIC VIII4*", "amazon").day().until("rearrange").choose(
        "activate:amulet"
    )
    assert not scene.state.castings and scene.faces("witch", "fatigued") == ["MAGIC VIII4*"]
    scene = Wizardry("amazon").give("amazon", "amulet", active=False).day().until("rearrange")
    assert scene.refusal("amulet", "active") == "nothing-to-break"


def test_the_withered_claw_gives_a_wish_and_a_curse_on_one_roll():
    """A 4 is the wish for peace, and Ill Health."""
    scene = Wizardry("amazon").at(WOODS).give("amazon", "withered_claw", active=False)
    scene.day(6, 4, 2).until("rearrange").choose("activate:withered_claw")
    assert (scene.state.peaceful, scene["amazon"].curses) == ([WOODS], [Curse.ILL_HEALTH])


def last_roll(scene):
    return scene.told(ev.Rolled, "dice", "total")[-1]


def test_the_cloven_hoof_adds_one_for_everyone_in_its_clearing_and_adds_up_with_bad_luck():
    """4.1.2, 4.4.2b."""
    scene = Wizardry("amazon", "witch").at(WOODS).radiate(WOODS, "cloven_hoof")
    scene.bewitch("witch", "bad_luck", "MAGIC VIII4*", "amazon").play(
        3, 1, 3, 1, amazon=["hide"], witch=["hide"]
    )
    assert scene.told(ev.Rolled, "who", "total") == [("amazon", 5), ("witch", 4)]


def test_his_cards_do_not_help_his_hired_leader():
    """4.1.4."""

    scene = hired(holding("amazon", "lucky_charm"), "amazon", "rhq", at=WOODS)
    scene.order.append("rhq")
    scene.play(2, 3, 3, amazon=["hide"], rhq=["hide"])
    assert scene.told(ev.Rolled, "who", "dice") == [("amazon", (2,)), ("rhq", (3, 3))]


@pytest.mark.parametrize("card", ["lucky_charm", "shoes_of_stealth"])
def test_one_die_to_hide(card):
    assert last_roll(holding("elf", card).play(5, elf=["hide"])) == ((5,), 5)


def test_deft_gloves_loot_with_one_die():
    scene = (
        holding("elf", "deft_gloves").pile(WOODS, "amulet").play(1, elf=["search"]).choose(f"loot:{WOODS}")
    )
    assert "amulet" in scene["elf"].belongings


def test_the_lost_keys_open_the_chest():
    scene = holding("berserker", "lost_keys").give("berserker", "chest", active=False)
    scene.day().until("rearrange").choose("activate:chest")
    assert scene["berserker"].gold == 60


def cursed_by_runes(*cards):
    scene = holding("wizard", "good_book", *cards).play(5, wizard=["search"])
    return scene.choose("runes:good_book")


def test_the_magic_wand_picks_the_red_die_but_the_white_one_is_rolled():
    scene = cursed_by_runes("magic_wand")
    assert scene.decision.kind == "red_die"
    assert last_roll(scene.roll(5).choose("red:1")) == ((1, 5), 5)


def test_the_magic_wand_with_the_lucky_charm_picks_the_result():
    assert cursed_by_runes("magic_wand", "lucky_charm").choose("red:6")["wizard"].curses == [Curse.DISGUST]


@pytest.mark.parametrize(
    ("cards", "clearing", "chits", "total"),
    [
        (["map_of_lost_castle"], PEAK, ["lost_castle_1"], 4),
        (["map_of_lost_castle"], PEAK, [], 5),
        (["map_of_lost_city"], CAVE, ["lost_city_3"], 4),
        (["map_of_ruins"], PEAK, ["ruins_m"], 4),
        (["map_of_ruins"], "ruins.1", [], 4),
        (["map_of_ruins"], "ruins.1", ["ruins_c"], 4),
        (["map_of_ruins", "map_of_lost_city"], CAVE, ["ruins_c", "lost_city_3"], 3),
    ],
)
def test_a_map_helps_to_locate_in_its_own_tile(cards, clearing, chits, total):
    scene = holding("amazon", *cards, at=clearing).map_chits(clearing.partition(".")[0], *chits)
    for chit in chits:
        scene.state.map_chits[chit].public = True
    scene.play(5, 5, row=5, amazon=["search", "blank"]).choose(f"locate:{clearing}")
    assert scene.told(ev.Rolled, "total") == [total]


def test_the_phantom_glass_gives_magic_sight():
    """7.5.7."""
    scene = holding("amazon", "phantom_glass").play(6, 6, amazon=["search"])
    assert scene.told(ev.Searched, "table") == ["magic_sight"]


@pytest.mark.parametrize(
    ("card", "colour"),
    [
        ("cloven_hoof", "black"),
        ("dragon_essence", "purple"),
        ("flowers_of_rest", "gold"),
        ("golden_icon", "grey"),
        ("sacred_grail", "white"),
    ],
)
def test_an_enchanted_card_gives_its_colour_to_the_clearing_once_it_is_found(card, colour):
    """4.4.2, 4.6.2b."""
    scene = Wizardry("berserker", "wizard").at(WOODS).pile(WOODS, card).play(1, 1, berserker=["search"])
    assert scene.match.view(None).individuals["wizard"].colours == ()
    scene.choose(f"loot:{WOODS}")
    assert scene.match.view(None).individuals["wizard"].colours == (colour,)


def test_the_imperial_tabard_is_worth_only_its_points():
    """9.3.2c-d: -10 Notoriety, and a Great Treasure."""
    lines = holding("amazon", "imperial_tabard").birdsong().match.view(0).own.score.lines
    assert [line.owned for line in lines] == [1, 0, 0, -10, 0]


def test_the_ancient_telescope_does_not_look_into_his_own_clearing():
    """List of Treasures 2: it looks into some other mountain clearing."""
    scene = holding("wizard", "ancient_telescope", at=PEAK).play(wizard=[f"peer:{PEAK}"])
    assert cancelled(scene) == [("peer", "wrong-place")]


def test_with_the_crystal_ball_too_the_telescope_takes_a_phase_that_it_can_serve():
    """6.2.4d."""
    scene = holding("wizard", "ancient_telescope", "crystal_ball", at=PEAK).birdsong()
    scene.record(f"peer:{PEAK}", "peer:cliff.1", "blank", "blank", "blank")
    assert [phase.source for phase in scene["wizard"].plan[:2]] == ["basic", "ancient_telescope"]


@pytest.mark.parametrize(("seen_by", "total"), [([0], 4), ([1], 5)])
def test_a_map_helps_with_a_chit_that_only_he_has_seen_and_so_shows_it(seen_by, total):
    """List of Treasures 5."""
    scene = holding("amazon", "map_of_ruins", at=PEAK, others=["elf"]).map_chits("crag", "ruins_m", "howl_4")
    for chit in ("ruins_m", "howl_4"):
        scene.state.map_chits[chit].seen_by = seen_by
    scene.play(5, 5, row=5, amazon=["search", "blank"]).choose(f"locate:{PEAK}")
    assert scene.told(ev.Rolled, "total") == [total]
    assert scene.told(ev.ChitsRevealed, "chits") == [("ruins_m",)] * (total == 4)


def test_gripping_dust_keeps_a_weapon_alerted_in_another_hand():
    """List of Treasures 11, 4.4.3d."""
    scene = Wizardry("amazon", "captain").at(WOODS).give("amazon", "axe#1", "gripping_dust", active=False)
    scene.day().until("rearrange").choose("activate:axe#1", "activate:gripping_dust")
    scene.choose("deal:captain", "add:axe#1", "offer", "hear", "done", "activate:axe#1")
    assert scene.state.items["axe#1"].alerted and "axe#1" in scene["captain"].belongings

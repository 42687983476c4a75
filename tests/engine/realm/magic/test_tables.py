"""Curses, wishes and the Power of the Pit, as met at the site cards."""

import pytest

from engine.realm import events as ev
from tests.engine.realm.natives.company import hired
from tests.engine.realm.scene import Scene

HERE = "deep_woods.3"
MEADOW, CIRCLE = "enchanted_meadow", "toadstool_circle"


def at_the_cards(name="amazon", *others):
    scene = Scene(name, *others).pile("lair", MEADOW, CIRCLE)
    scene.site("lair", "deep_woods", name)
    scene[name].discoveries += [MEADOW, CIRCLE]
    return scene


def meet(scene, card, row, die, *then):
    """Hide, so that no monster blocks, and then roll this row of the card and this die on its table."""
    day = {scene.order[0]: ["hide", "search", *(then or ["search"])]}
    return scene.play(1, 1, row, 1, die, 1, **day).choose(f"loot:{card}")


def curse(scene, die, *then):
    return meet(scene, MEADOW, 5, die, *then)


def wish(scene, die):
    return meet(scene, MEADOW, 3, die)


def pit(scene, die):
    return meet(scene, CIRCLE, 5, die)


@pytest.mark.parametrize(
    ("die", "name"), list(enumerate(["eyemist", "squeak", "wither", "ill_health", "ashes", "disgust"], 1))
)
def test_each_row_of_the_curses(die, name):
    """4.6.8a."""
    assert curse(at_the_cards(), die)["amazon"].curses == [name]


def test_a_curse_is_had_only_once():
    """4.6.8a."""
    scene = at_the_cards()
    scene.cursed("amazon", "ashes")
    assert curse(scene, 5)["amazon"].curses == ["ashes"]


@pytest.mark.parametrize(("die", "activity", "reason"), [(1, "search", "eyemist"), (4, "rest", "ill_health")])
def test_a_curse_cancels_the_activity_it_forbids(die, activity, reason):
    """4.6.8a.2: it may still be recorded."""
    scene = curse(at_the_cards().set_chits("amazon", "wounded", "MOVE M4"), die, activity).until()
    assert scene.told(ev.PhaseCancelled, "activity", "reason") == [(activity, reason)]
    assert f"add:{activity}" in scene.options


def test_squeak_unhides_him_and_keeps_him_from_hiding():
    """4.6.8a.2."""
    assert not curse(at_the_cards(), 2, "hide").until()["amazon"].hidden


def test_wither_fatigues_every_asterisk_and_rest_only_mends_wounds():
    """4.6.8a.3."""
    scene = at_the_cards().set_chits("amazon", "wounded", "MOVE M4", "MOVE M4")
    curse(scene, 3, "rest").until("rest")
    assert scene.faces("amazon", "active") == ["FIGHT L4", "FIGHT M5"]
    assert scene.refusal(scene.chit("amazon", "MOVE M3*"), "active") == "withered"
    assert scene.options == [f"rest:{scene.chit('amazon', 'MOVE M4', nth)}" for nth in (0, 1)]


@pytest.mark.parametrize(
    ("dwelling", "day", "lifted"), [("chapel", 1, True), ("inn", 1, False), ("chapel", 28, False)]
)
def test_the_chapel_lifts_curses_at_every_midnight_but_the_last(dwelling, day, lifted):
    """4.6.8a.5, 8.9.2f, 9.3.1b."""
    scene = Scene("amazon")
    scene.state.day, scene.strict = day, False
    scene.put("amazon", scene.state.dwellings[dwelling]).cursed("amazon", "ashes", "squeak")
    assert scene.play()["amazon"].curses == ([] if lifted else ["ashes", "squeak"])


def test_wished_elsewhere_he_takes_everything_to_any_other_clearing():
    """4.6.8b.1."""
    scene = wish(at_the_cards().give("amazon", "golden_icon"), 1)
    assert (len(scene.options), f"go:{HERE}" in scene.options) == (94, False)
    amazon = scene.choose("go:crag.1")["amazon"]
    assert (amazon.place, amazon.belongings[-1]) == ("crag.1", "golden_icon")


@pytest.mark.parametrize("monster", ["ogre#1", "ghost#1"])
def test_a_banished_monster_goes_where_it_started(monster):
    """4.6.8b.1."""
    scene = wish(at_the_cards().monsters(HERE, "ogre#1", "ghost#1"), 2).choose(f"banish:{monster}")
    assert scene.state.denizens[monster].place == (
        scene.state.dwellings["ghosts"] if "ghost" in monster else None
    )


def test_a_banished_character_picks_where_he_goes():
    """4.6.8b.1."""
    scene = wish(at_the_cards("amazon", "elf").put("elf", HERE), 2)
    assert (scene.decision.kind, scene.decision.seat) == ("teleport", 1)
    assert scene.choose("go:crag.1")["elf"].place == "crag.1"


def test_a_vision_shows_one_box_to_him_alone():
    """4.6.8b.2."""
    scene = at_the_cards("amazon", "elf").pile("hoard", "amulet", "chest")
    wish(scene, 3).choose("see:hoard")
    assert [item.id for item in scene.match.view(0).piles["hoard"]] == ["amulet", "chest"]
    assert (scene.match.view(1).piles["hoard"], scene.events(ev.VisionHad, 1)) == ((None, None), [])


def test_a_wish_for_peace_prevents_that_evenings_combat():
    """The Wishes table."""
    scene = wish(at_the_cards().monsters(HERE, "giant#1"), 4).until()
    scene.roll(6, 6).choose(f"locate:{HERE}", "block").until()
    assert (scene.decision.kind, scene.state.day, scene.events(ev.RoundBegan)) == ("plan", 2, [])


def test_a_wish_for_health_mends_all_and_breaks_two_curses():
    """4.6.8a.3, 4.6.8b.4; the Wishes table."""
    scene = (
        at_the_cards()
        .set_chits("amazon", "wounded", "FIGHT H4**")
        .set_chits("amazon", "fatigued", "MOVE M3*")
    )
    scene.cursed("amazon", "wither", "ill_health", "ashes")
    assert (wish(scene, 5)["amazon"].curses, len(scene.faces("amazon", "active"))) == (["ashes"], 12)


def test_a_wish_for_strength_is_spent_on_the_vault():
    """4.6.8b.3, 7.5.5d.2."""
    scene = at_the_cards()
    scene.site("vault", "deep_woods", "amazon")
    wish(scene.pile("vault"), 6).until().roll(6, 6).choose("loot:vault")
    scene.choose(f"wish:{scene.chit('amazon', 'FIGHT L4')}")
    assert (scene.state.vault_open, scene["amazon"].wished_strength) == (True, False)


def test_the_chasm_swallows_all_who_are_unhidden():
    """4.6.8b, 9.1.1."""
    scene = at_the_cards("amazon", "druid", "elf").put("druid", HERE).put("elf", HERE, hidden=True)
    pit(scene.monsters(HERE, "giant#1"), 1)
    assert (scene.told(ev.Died, "who"), scene.told(ev.DenizenKilled, "denizen")) == (["druid"], ["giant#1"])


def test_the_pit_carries_its_target_away():
    """4.6.8b, 9.1.1."""
    assert pit(at_the_cards("amazon", "elf").put("elf", HERE), 2).told(ev.Died, "who") == ["amazon"]


def test_terror_wounds_light_and_medium_chits_and_kills_medium_monsters():
    """4.6.8b.4."""
    scene = pit(at_the_cards("amazon", "elf").put("elf", HERE, True).monsters(HERE, "ogre#1", "giant#1"), 3)
    assert scene.faces("amazon", "active") == ["FIGHT H4**"]
    assert {face.split()[0] for face in scene.faces("elf", "active")} == {"MAGIC"}
    assert scene.told(ev.DenizenKilled, "denizen") == ["ogre#1"]


def test_blight_wounds_active_asterisks():
    """4.6.8b.4."""
    scene = pit(at_the_cards().set_chits("amazon", "fatigued", "MOVE M3*"), 4)
    assert (scene.faces("amazon", "fatigued"), len(scene.faces("amazon", "wounded"))) == (["MOVE M3*"], 7)


def test_a_character_with_every_chit_wounded_dies():
    """4.2.5b, 9.1.1b: all the Witch King's chits have asterisks."""
    assert pit(at_the_cards("witch_king"), 4).told(ev.Died, "who") == ["witch_king"]


def test_forget_fatigues_magic_chits():
    """4.6.8b.4."""
    assert [face[:5] for face in pit(at_the_cards("elf"), 5).faces("elf", "fatigued")] == ["MAGIC"] * 6


def test_rust_eats_active_armor_counters():
    """4.6.8b."""
    scene = at_the_cards().bare("amazon").give("amazon", "helmet#1", "shield#1", "golden_arm_band")
    scene.give("amazon", "breastplate#1", active=False).state.items["shield#1"].damaged = True
    left = pit(scene, 6).match.view(0).individuals["amazon"].belongings
    assert {item.id: item.damaged for item in left} == {
        "helmet#1": True,
        "golden_arm_band": False,
        "breastplate#1": False,
    }


def test_a_teleport_to_a_cave_takes_his_goods_but_no_followers_nor_sunlight():
    """4.6.8b.1, 7.3.1c.2, 7.11.6a.8."""
    scene = hired(at_the_cards(), "amazon", "r7", guide="amazon", at=HERE)
    scene.give("amazon", "golden_icon", "pony_m4_m5#1", active=False)
    meet(scene, MEADOW, 3, 1, "hide").until("teleport").answer("go:cavern.3")
    assert {"golden_icon", "pony_m4_m5#1"} <= set(scene["amazon"].belongings)
    assert (scene.state.denizens["r7"].place, scene.told(ev.PhaseCancelled, "reason")) == (
        HERE,
        ["no-sunlight"],
    )


@pytest.mark.parametrize(("dwelling", "deaths"), [("inn", ["exhaustion"]), ("chapel", [])])
def test_a_withered_witch_king_dies_unless_at_the_chapel(dwelling, deaths):
    """7.8.4, 9.1.1c."""
    scene = Scene("witch_king").cursed("witch_king", "wither")
    scene.put("witch_king", scene.state.dwellings[dwelling])
    scene.set_chits("witch_king", "fatigued", *scene.faces("witch_king", "active"))
    assert scene.play(witch_king=["rest"]).told(ev.Died, "cause") == deaths

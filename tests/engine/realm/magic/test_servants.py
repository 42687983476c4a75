"""7.7.5, and the Witch's familiar: pacified, hired and controlled monsters by day."""

from engine.realm import events as ev
from tests.engine.realm.magic.wizardry import Wizardry

WOODS = "oak_woods.2"
GOBLINS, BAT = ("goblin_with_axe#1", "goblin_with_axe#2"), "giant_bat#1"


def among_goblins(*others):
    scene = Wizardry("witch", *others).at(WOODS).monsters(WOODS, *GOBLINS)
    return scene.bewitch("witch", "deal_with_goblins", "MAGIC VIII4*", *GOBLINS)


def hiring(scene, *dice):
    return scene.play(*dice, witch=["hire", "blank"]).choose("hire:goblins", "done")


def test_pacified_monsters_block_everyone_but_the_caster():
    """8.4.4b."""
    scene = among_goblins("amazon").play(witch=["blank"], amazon=["blank"])
    assert scene.told(ev.Blocked, "blocked") == [("amazon",)]


def test_pacified_monsters_are_hired_together_for_their_notoriety_and_stay_when_the_spell_ends():
    """7.7.5a-b, 7.7.5f: as Neutral a 2 is price x 3, and each Goblin's bounty is 1."""
    scene = hiring(among_goblins(), 2, 2).answer("done")
    assert (scene["witch"].gold, scene.state.day, scene.state.castings) == (4, 2, [])
    assert [
        (scene.state.denizens[name].employer, scene.state.denizens[name].hired_until) for name in GOBLINS
    ] == [("witch", 14)] * 2
    scene.record("oak_woods.4", "hire").roll(6).answer("done")
    assert scene.state.monsters_in("oak_woods.4") == list(GOBLINS)
    assert scene.told(ev.PhaseCancelled, "reason") == ["nobody-here"]


def test_a_boon_from_monsters_is_the_plain_price():
    """7.7.5b: an opportunity, another, and then an Ally's boon."""
    scene = hiring(among_goblins(), 1, 1, 1, 1, 1, 1)
    assert scene.options == ["decline", "done"] and scene.decision.option("done").detail("gold") == 2


def test_hiring_frees_monsters_from_other_characters_spells():
    """7.7.5c."""
    scene = among_goblins("druid").bewitch("druid", "deal_with_goblins", "MAGIC VIII4*", *GOBLINS)
    assert [casting.caster for casting in hiring(scene, 2, 2).choose("done").state.castings] == ["witch"]


def test_hired_monsters_neither_prowl_nor_regenerate():
    """7.7.5d, 6.3.4c: Goblins prowl on a 3."""
    scene = among_goblins()
    scene.state.day = 6
    hiring(scene, 2, 2).answer("done").choose(*(f"escort:{name}:stay" for name in GOBLINS))
    scene.record("oak_woods.4").roll(3).answer("done")
    assert scene.state.monsters_in(WOODS) == list(GOBLINS)


def with_a_bat():
    scene = Wizardry("elf").at(WOODS).monsters(WOODS, BAT).bewitch("elf", "control_bats", "MAGIC VII4*", BAT)
    scene.order.append(BAT)
    return scene


def test_a_controlled_monster_records_a_turn_but_cannot_trade_or_hire():
    """6.2.5, 7.7.5e, 7.3.3f."""
    scene = with_a_bat().birdsong().choose(f"switch:{BAT}")
    assert scene.refusal("trade", "plan") == scene.refusal("hire", "plan") == "activity-barred"
    scene.record("oak_woods.4", "fly:cliff").roll(6, 3).answer("done")
    assert (scene.told(ev.PhaseCancelled, "reason"), scene.state.denizens[BAT].place) == (
        ["must-fly"],
        "cliff.3",
    )


def test_at_sunset_a_controlled_monster_drops_what_it_carries_and_turns_on_him():
    """7.7.5e.2, 8.1.1."""
    scene = with_a_bat().birdsong().give(BAT, "lucky_charm", active=False).roll(6).answer("done")
    assert scene.state.piles[WOODS] == ["lucky_charm"]
    assert scene.told(ev.Assigned, "who", "monsters") == [("elf", (BAT,))]


FAMILIAR = "familiar#witch"


def witch(*others):
    scene = Wizardry("witch", *others, familiar=True).at(WOODS)
    scene.order.append(FAMILIAR)
    scene[FAMILIAR].guide = None
    return scene


def test_the_familiar_can_only_move_peer_and_follow():
    scene = witch().birdsong().choose(f"switch:{FAMILIAR}")
    kinds = {option.split(":")[1] for option in scene.options if option.startswith("add:")}
    assert kinds == {"move", "peer", "blank"} and scene[FAMILIAR].guide == "witch"


def test_the_familiar_goes_just_before_the_witch_and_what_it_finds_is_hers():
    """Witch 2.1, 2.4."""
    scene = witch("amazon").put(FAMILIAR, "cliff.2")
    scene.order = ["amazon", "witch", FAMILIAR]
    scene.play(3, 3, **{FAMILIAR: ["peer", "cliff.5"]})
    assert scene.told(ev.TurnBegan, "who") == ["amazon", FAMILIAR, "witch"]
    assert (scene["witch"].discoveries, scene[FAMILIAR].place) == (["cliff.2-5"], "cliff.5")


def test_the_familiar_is_not_a_character():
    """Witch 2.1: no blocking, no summons, no combat."""
    scene = (
        witch("amazon")
        .put(FAMILIAR, "crag.6")
        .put("amazon", "crag.4", hidden=True)
        .monsters("crag.1", "ogre#1")
    )
    scene.map_chits("crag", "ruins_m").day(**{FAMILIAR: ["crag.4", "crag.4", "crag.1", "crag.1"]})
    while not scene.events(ev.TurnBegan)[2:]:
        assert scene.decision.kind != "block"
        scene.choose(scene.decision.default)
    assert scene[FAMILIAR].place == "crag.1" and not scene.events((ev.Blocked, ev.Summoned, ev.ChitsRevealed))
    assert "crag.1" not in scene.until().told(ev.BattleBegan, "clearing")


def test_the_familiar_spies_for_her():
    """Witch 2.2."""
    scene = witch("amazon").put(FAMILIAR, "cliff.2").put("amazon", "cliff.2")
    scene["amazon"].discoveries.append("cliff.2-5")
    assert scene.play(amazon=["cliff.5"])["witch"].discoveries == ["cliff.2-5"]


def test_she_sees_the_enemies_that_it_found_only_beside_it():
    """Witch 2.4."""
    for place, seen in ((WOODS, True), ("cliff.2", False)):
        scene = witch("amazon").put(FAMILIAR, place).put("amazon", WOODS, hidden=True)
        scene.day(6, 4, 4, **{FAMILIAR: ["peer"]}).until("block")
        assert (scene.decision.actor == "witch") == seen


def test_she_carries_her_familiar_when_she_flies():
    """Witch 2.2."""
    scene = witch().bewitch("witch", "broomstick", "MAGIC V4*", "witch")
    scene[FAMILIAR].guide = "witch"
    assert scene.play(3, witch=["fly:cliff"])[FAMILIAR].place == "cliff.3"


def test_she_carries_her_familiar_on_a_pony():
    """Witch 2.2, 7.11.6a.2."""
    scene = witch().give("witch", "pony_m4_m5#1")
    scene[FAMILIAR].guide = "witch"
    scene.play(witch=["oak_woods.4", WOODS, *["blank"] * 3])
    assert (scene[FAMILIAR].place, scene.events(ev.StoppedFollowing)) == (WOODS, [])


def test_a_hidden_guide_cannot_part_her_from_the_familiar_that_she_carries():
    """Witch 2.2, 7.11.6a.1."""
    scene = witch("amazon")
    scene[FAMILIAR].guide, scene["witch"].guide = "witch", "amazon"
    scene.day(6, 1, 1, amazon=["hide", "oak_woods.4"]).until("shake_off")
    assert scene.options == ["leave:witch", "done"]


def test_she_sees_through_the_familiar_only_the_enemies_that_it_sees():
    """Witch 2.4, 7.5.7c, 7.11.6c: what it shared of a guide's Magic Sight shows nobody without spells."""
    scene = witch("amazon").put("amazon", WOODS, hidden=True)
    scene[FAMILIAR].sights = ["spells"]
    assert scene.day().until("block").decision.actor == "amazon"

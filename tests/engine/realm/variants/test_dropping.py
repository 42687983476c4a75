import pytest

from engine.realm import events as e
from engine.realm.terms import dropped_in
from tests.engine.realm.combat.fight import BAT, HERE, OGRE, SWORD_GOBLIN, TROLL, Fight
from tests.engine.realm.magic.wizardry import Wizardry
from tests.engine.realm.natives.company import INN, TRAIL, hired
from tests.engine.realm.scene import Scene
from tests.engine.realm.variants.customs import littered, playing

RING, GEM, WAND = "hidden_ring", "glowing_gem", "magic_wand"


def picks(scene):
    return [option.piece for option in scene.decision.options if option.verb == "pick_up"]


def test_he_drops_a_card_face_up_or_loses_it_face_down():
    """10.A.5.1.2, 10.A.5.2."""
    scene = Scene("amazon", dropping=True).give("amazon", RING, GEM, active=False).day().until("rearrange")
    view = scene.choose(f"set_down:{RING}", f"abandon:{GEM}").match.view(None)
    assert [item.id for item in view.piles[dropped_in(INN)]] == [RING] and view.piles[INN] == (None,)
    assert view.in_front == {RING: "amazon"}


def test_the_dead_lose_their_belongings():
    """10.A.5.1.1."""
    scene = Scene("amazon", dropping=True, strict=False).day().until("midnight").choose("suicide", "done")
    assert len(scene.state.piles[INN]) == 4 and dropped_in(INN) not in scene.state.piles


def test_nothing_is_in_front_of_the_dead_even_while_the_blows_still_fall():
    """10.A.5.2, 10.A.5.1.1: the second to die has yet to stack his belongings."""
    fight = Fight("amazon captain", SWORD_GOBLIN, OGRE).bare("amazon").bare("captain")
    littered(fight, RING, at=HERE, by="amazon").give("captain", GEM, WAND, active=False)
    fight.to("lure", "amazon").choose(f"lure:{SWORD_GOBLIN}").to("lure", "captain").choose(f"lure:{OGRE}")
    assert fight.resolve().decision.kind == "stack"
    assert fight.is_dead("amazon") and not fight.state.in_front


def test_what_is_too_heavy_may_be_dropped_and_is_no_longer_in_front_of_him():
    """10.A.5.1.2, 10.A.5.2."""
    scene = Scene("amazon", dropping=True).give("amazon", "golden_crown", "golden_icon", active=False)
    scene.day(amazon=[TRAIL[0], "blank"]).until("shed").choose("set_down:golden_crown", "done").until(
        "rearrange"
    )
    assert (scene.state.piles[dropped_in(INN)], scene.state.piles[INN]) == (["golden_crown"], ["golden_icon"])
    assert not scene.state.in_front


def test_nothing_is_dropped_from_the_air():
    """10.A.5.1.2."""
    scene = (
        Wizardry("witch", dropping=True)
        .bewitch("witch", "broomstick", "MAGIC V4*", "witch")
        .give("witch", RING)
    )
    scene.day(witch=["fly:deep_woods", "fly:oak_woods"]).until("rearrange").choose("done").until("rearrange")
    assert scene.options == [f"abandon:{RING}", "done"]


def test_before_a_phase_he_picks_up_only_his_own_and_after_it_anything():
    """10.A.5.4."""
    scene = littered(Scene("amazon"), RING, GEM)
    scene.state.in_front[RING] = "amazon"
    assert picks(scene.day().until("rearrange")) == [RING] and scene.refusal(GEM, "pack") == "not-in-front"
    assert picks(scene.until("pick_up")) == [RING, GEM]
    scene.choose(f"pick_up:{GEM}", f"keep:{GEM}", f"pick_up:{RING}", f"keep:{RING}")
    assert scene["amazon"].belongings[-2:] == [GEM, RING] and dropped_in(INN) not in scene.state.piles


@pytest.mark.parametrize(("by", "hidden"), [("amazon", True), (None, False)])
def test_only_what_is_in_front_of_him_leaves_him_hidden(by, hidden):
    """10.A.5.3."""
    scene = littered(Scene("amazon"), RING, by=by).day(6, 1, 1, amazon=["hide"]).until("pick_up")
    assert scene.choose(f"pick_up:{RING}")["amazon"].hidden == hidden


def test_monsters_block_him_before_he_has_it():
    """10.A.5.4."""
    scene = littered(Scene("amazon").monsters(INN, OGRE), RING).day(6, 1, 1, amazon=["hide"]).until("pick_up")
    scene.choose(f"pick_up:{RING}")
    assert scene.told(e.Blocked, "blockers") == [(OGRE,)] and RING not in scene["amazon"].belongings


def test_a_rival_may_block_him_at_each_belonging():
    """10.A.5.4."""
    scene = littered(Scene("amazon", "dwarf"), RING, GEM).day().until("pick_up")
    scene.choose(f"pick_up:{RING}", "done", f"keep:{RING}", f"pick_up:{GEM}")
    assert (scene.decision.kind, scene.decision.actor) == ("block", "dwarf")
    assert scene.choose("block").state.piles[dropped_in(INN)] == [GEM]


def test_in_combat_his_own_takes_his_action_and_no_chit():
    """10.A.5.5, 10.A.5.5.1: nobody outruns a Giant Bat."""
    fight = littered(Fight("amazon", BAT), RING, GEM, at=HERE)
    fight.state.in_front[RING] = "amazon"
    assert picks(fight.to("encounter").choose("belongings")) == [RING]
    assert fight.refusal(GEM, "pack") == "cannot-dash"
    fight.choose(f"pick_up:{RING}")
    assert fight.decision.kind == "melee" and RING in fight["amazon"].belongings
    assert fight.state.battle.fighters["amazon"].used == []


def test_in_combat_anything_else_takes_a_move_that_undercuts():
    """10.A.5.5.2: a Heavy Troll moves in 4."""
    fight = littered(Fight("amazon", TROLL), RING, at=HERE).to("encounter")
    assert fight.choose("belongings", f"pick_up:{RING}").offered("dash") == {"MOVE M3*"}
    chit = fight.piece("MOVE M3*")
    fight.choose(f"dash:{chit}")
    assert fight.state.battle.fighters["amazon"].used == [chit] and RING in fight["amazon"].belongings


def test_a_stumble_leaves_it_lying():
    """10.A.5.5.2, 10.D.3.1."""
    fight = playing(littered(Fight("amazon", BAT), RING, at=HERE), "optional_combat").to("encounter")
    fight.choose("belongings", f"pick_up:{RING}").roll(6, 6).choose(f"dash:{fight.piece('MOVE M4')}")
    assert RING not in fight["amazon"].belongings and fight.decision.kind == "melee"


def test_after_combat_each_takes_his_own_and_then_one_in_turn():
    """10.A.5.6."""
    scene = hired(Scene("amazon", "dwarf", strict=False), "amazon", "rhq")
    littered(scene, RING, GEM, WAND, "beast_pipes").state.in_front[WAND] = "dwarf"
    scene.evening().until("pick_up")
    while dropped_in(INN) in scene.state.piles:
        scene.until("pick_up").choose(scene.options[0], scene.options[0].replace("pick_up", "keep"))
    assert scene.told(e.PickedUp, "who", "item") == [
        ("dwarf", WAND),
        ("amazon", RING),
        ("rhq", GEM),
        ("dwarf", "beast_pipes"),
    ]

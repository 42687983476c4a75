"""Where following, hiding, blocking and the end of a term meet."""

import pytest

from engine.realm import events as ev
from engine.realm.state import VisitorChit
from tests.engine.realm.natives.company import INN, TRAIL, among, doing, hired
from tests.engine.realm.scene import Scene

HERE, WOLF = "crag.4", "wolf_a#1"


def led_by_the_amazon():
    scene = Scene("amazon", "dwarf").put("amazon", HERE).put("dwarf", HERE)
    scene["dwarf"].guide = "amazon"
    return scene


def test_a_guide_who_blocks_unhides_his_followers():
    """5.1, 7.12.2c."""
    scene = hired(led_by_the_amazon().monsters(HERE, WOLF), "amazon", "r7", guide="amazon", at=HERE)
    scene.day(6, 1, 1, amazon=["hide"]).until("block", "amazon")
    assert scene["dwarf"].hidden
    scene.choose("block")
    assert [scene.state.figure(name).hidden for name in ("amazon", "dwarf", "r7")] == [False] * 3


def test_a_follower_who_stops_is_blocked_by_the_monster_there():
    """7.11.5: he does not share in the Hide, and can be blocked when the phase ends."""
    scene = led_by_the_amazon().monsters(HERE, WOLF)
    scene.day(6, amazon=["hide", "blank"]).until("follow").roll(1, 1).choose("stop:dwarf").until("rearrange")
    assert scene["dwarf"].blocked
    assert not scene["amazon"].blocked


def test_a_follower_who_stops_can_block_his_guide():
    """7.11.5, 7.12.4: her turn ends there."""
    scene = (
        led_by_the_amazon().day(6, amazon=["blank", "blank", "blank"]).until("follow").choose("stop:dwarf")
    )
    scene.until("block", "dwarf").choose("block").until("plan")
    assert len(scene.events(ev.PhaseBegan)) == 1


@pytest.mark.parametrize(("last_day_of_term", "routine"), [(1, False), (2, True)])
def test_an_employer_is_asked_before_his_leader_leaves_with_gold(last_day_of_term, routine):
    """7.7.2a.4: the leader's gold vanishes when his term ends."""
    scene = hired(Scene("amazon"), "amazon", "rhq")
    scene["rhq"].gold, scene.state.denizens["rhq"].hired_until = 60, last_day_of_term
    assert scene.evening().until("camp", "amazon").decision.routine is routine


@pytest.mark.parametrize(("dragon_at", "notoriety"), [(None, 0), ("cliff.1", -20)])
def test_a_campaign_runs_out_free_of_penalty_if_no_foe_is_on_the_map(dragon_at, notoriety):
    """7.2.4d, 7.2.4j: the Quest costs 20 Notoriety again only if it could not be abandoned."""
    scene = Scene("amazon").put("amazon", HERE).monsters(dragon_at, "heavy_dragon#1")
    scene.state.visitors[0] = VisitorChit("quest", holder="amazon", deadline=1)
    scene.evening().until("camp")
    assert ("drop:quest" in scene.options) == (dragon_at is None)
    assert scene.until("plan")["amazon"].notoriety == notoriety


def test_an_underling_takes_up_following_again_after_a_morning_apart():
    """6.3.1."""
    scene = hired(Scene("amazon"), "amazon", "r7").put("amazon", "curst_valley.2")
    scene.birdsong().roll(6).choose(f"add:move:{INN}", "done").until("plan")
    assert scene.state.denizens["r7"].guide == "amazon"


def test_a_horses_phase_does_not_show_in_public_options():
    """6.2.3: that he may not abandon the horse would give his plan away."""
    scene = Scene("amazon").give("amazon", "workhorse_h6_t8#1")
    assert scene.day(6, amazon=["blank"]).until("rearrange").decision.private


@pytest.mark.parametrize(("natives", "routine"), [(("o1", "o2"), True), (("ohq", "r7"), False)])
def test_the_employer_picks_which_of_unlike_hirelings_is_attacked(natives, routine):
    """8.3.5a.3."""
    scene = hired(Scene("amazon").put("amazon", HERE, hidden=True), "amazon", *natives, at=HERE)
    assert scene.monsters(HERE, WOLF).evening().until("assign").decision.routine is routine


def test_a_sold_weapon_lies_above_the_armor():
    """7.6.4: the smallest counters go on top."""
    scene = among("soldiers", "amazon")
    sword = scene["amazon"].belongings[0]
    doing(scene, "trade").choose("sell:soldiers", f"add:{sword}", "done")
    pile = scene.state.piles["soldiers"]
    assert pile.index(sword) < min(index for index, item in enumerate(pile) if item.startswith("helmet"))


def test_a_follower_records_nothing_of_his_own_and_shares_his_guides_day():
    """7.11.1, 7.11.2."""
    scene = Scene("dwarf", "amazon").birdsong().record("rest").choose("follow:amazon")
    assert scene["dwarf"].plan == []
    scene.choose("done").record(TRAIL[0]).roll(6).answer("done")
    assert scene["dwarf"].place == TRAIL[0]


def test_an_underling_hides_only_with_his_guide_and_is_unhidden_next_morning():
    """7.4.5."""
    scene = hired(hired(Scene("amazon"), "amazon", "r7", guide="amazon"), "amazon", "r6")
    scene.day(6, 1, 1, amazon=["hide"]).until("midnight")
    assert [scene.state.denizens[name].hidden for name in ("r7", "r6")] == [True, False]
    assert not scene.until().state.denizens["r7"].hidden

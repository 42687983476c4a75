"""The List of Spells, type II."""

from collections import Counter

import pytest

from engine.realm import events as ev
from engine.realm.terms import Weight
from tests.engine.realm.combat.fight import WOLF
from tests.engine.realm.magic.duel import Duel

FOUR_BLANKS = ["blank"] * 4


def test_blend_into_background_is_an_extra_hide_until_sunset():
    """4.6.7g.2."""
    duel = Duel("druid amazon").cast("druid blend_into_background II3* amazon")
    duel.tomorrow(2, 2, amazon=[*FOUR_BLANKS, "hide"])
    assert duel["amazon"].hidden and duel.endings() == [("blend_into_background", "expired")]
    assert not duel.choose("done").can_record(*FOUR_BLANKS, "hide")


def test_fog_stops_peering_in_the_tile_and_into_it():
    duel = Duel("druid amazon").put("amazon", "high_pass.4").cast("druid fog II3* crag")
    duel.tomorrow(5, 5, druid=["search"], amazon=["search"])
    assert duel.rolls("locate", "who") == ["druid"]
    tiles = {o.place.split(".")[0] for o in duel.to("search", "amazon").decision.options if o.verb == "peer"}
    assert "high_pass" in tiles and "crag" not in tiles


def test_prophecy_lets_him_choose_each_phase_as_it_comes():
    duel = Duel("druid").cast("druid prophecy II3* druid").tomorrow(6, 1)
    for _ in range(2):
        assert duel.decision.kind == "phase"
        duel.answer("add:hide")
    duel.answer("add:move:crag.6", "add:move:crag.6")
    assert duel.rolls("hide", "total") == [6, 1] and duel["druid"].place == "crag.6"
    assert duel.decision.kind == "plan"


def test_prophecy_broken_before_his_turn_is_over_blocks_him():
    duel = Duel("druid").give("druid", "amulet", active=False).cast("druid prophecy II3* druid")
    duel.morning().roll(6).choose("done").until("rearrange").answer("activate:amulet")
    assert duel.told(ev.Stalled, "who") == ["druid"]


@pytest.mark.parametrize("shares", [[4], [2, 2], [2, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1, 1]])
def test_stones_fly_makes_at_least_four_attacks_each_with_its_roll(shares):
    """8.4.5l.2."""
    wolves = [f"wolf_{pack}#{number}" for pack in "ab" for number in (1, 2, 3)][: len(shares)]
    duel = Duel("druid", *wolves, hidden=True).cast(f"druid stones_fly II2** {' '.join(wolves)}")
    duel.resolve(*[6, 6] * sum(shares))
    assert Counter(hit.target for hit in duel.hits()) == dict(zip(wolves, shares, strict=True))


def test_stones_fly_does_light_harm_with_one_star():
    duel = Duel("druid", WOLF, hidden=True).cast(f"druid stones_fly II2** {WOLF}")
    duel.resolve(4, 4, 3, 3, 2, 2, 5, 5)
    assert [hit.harm for hit in duel.hits()] == [Weight.L, Weight.M, Weight.H, Weight.N]
    assert duel.is_dead(WOLF) and duel["druid"].kills == 1


def test_talk_to_wise_bird_peers_into_any_clearing_even_through_fog():
    duel = Duel("druid amazon").bewitch("druid", "fog", "MAGIC II2**", "crag")
    duel.cast("druid talk_to_wise_bird II3* amazon")
    assert duel.decision.actor == "amazon" and "peer:cavern.5" in duel.options
    duel.roll(2, 2).choose("peer:crag.2")
    assert len(duel["amazon"].discoveries) == 1 and not duel["druid"].discoveries


def test_witchs_brew_retypes_only_the_chits_that_she_picks():
    """4.6.10c."""
    duel = Duel("witch")
    chosen = [duel.chit("witch", face) for face in ("MAGIC II2*", "MAGIC VIII2*")]
    duel.teach("witch", "violent_storm", "fog").declare("witch witchs_brew II3*").to("spell_target")
    assert len([option for option in duel.options if option.startswith("aim:")]) == 4
    duel.point(f"witch witchs_brew II3* {' '.join(chosen)}")
    types = [duel.values("witch", f"MAGIC {face}").magic_type for face in ("II2*", "VIII2*", "VIII4*")]
    assert types == ["IV", "III", "VIII"]
    casts = {(o.detail("spell"), o.piece) for o in duel.to("encounter").decision.options}
    assert ("violent_storm", chosen[0]) in casts and ("fog", chosen[0]) not in casts


def test_witchs_brew_undoes_what_its_chits_did_when_it_ends():
    """4.6.10c.1: the Permanent spell breaks, and the colour chit fatigues."""
    duel = Duel("witch").teach("witch", "illusion")
    second, eighth = (duel.chit("witch", face) for face in ("MAGIC II2*", "MAGIC VIII2*"))
    duel.cast(f"witch witchs_brew II3* {second} {eighth}").cast("witch illusion VIII2* witch")
    duel.tomorrow(witch=["enchant", "enchant"]).answer(f"enchant:{second}")
    assert duel.endings() == [("witchs_brew", "expired"), ("illusion", "broken")]
    assert duel.faces("witch", "fatigued") == ["MAGIC II2*", "MAGIC II3*", "MAGIC VIII2*"]


def test_fog_does_not_stop_the_peer_activity_of_a_treasure():
    duel = Duel("druid").give("druid", "crystal_ball").cast("druid fog II3* crag")
    assert duel.tomorrow(5, 5, druid=["peer:crag.2"]).rolls("peer", "who") == ["druid"]

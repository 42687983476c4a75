""" "Héroes separados del grupo": nothing stops heroes from travelling by different roads."""

from dataclasses import replace

import pytest

import engine
from engine.dungeon.campaign import events
from engine.dungeon.campaign.content import STORY
from engine.dungeon.campaign.geography import crow_flight
from engine.dungeon.campaign.state import Boat, Lair
from engine.dungeon.careers.figures import absent, place, sheet_of
from engine.dungeon.companions.hiring import why_not_hire
from engine.dungeon.game import RULES
from engine.dungeon.towns.prices import owned
from tests.engine.dungeon.campaign.trek import QUIET, Trek

PAIR, THREE = ("brannoch", "pim"), ("brannoch", "pim", "ysolde")


def here(trek):
    return [hero.id for hero in trek.state.party], trek.campaign.place


def elsewhere(trek):
    return {band.heroes: band.place for band in trek.campaign.apart}


def parted(start="sheepwalk", **campaign):
    return Trek(start, heroes=PAIR, **campaign).do("part:pim")


def test_each_band_has_its_own_move_and_event_roll_in_one_week():
    trek = parted().do("travel:barley_downs", QUIET)
    assert here(trek) == (["pim"], "sheepwalk") and trek.campaign.turn == 1
    trek.do("camp", QUIET)
    assert trek.campaign.turn == 2 and trek.decks == ["plain", "plain"]
    assert here(trek) == (["brannoch"], "barley_downs") and elsewhere(trek) == {("pim",): "sheepwalk"}


def test_those_left_behind_are_one_band_that_may_split_again():
    trek = Trek("sheepwalk", heroes=THREE).do("part:pim").do("part:ysolde")
    assert elsewhere(trek) == {("pim", "ysolde"): "sheepwalk"} and "part:brannoch" not in trek.offered
    trek.do("travel:barley_downs", QUIET).do("part:ysolde")
    assert elsewhere(trek) == {("brannoch",): "barley_downs", ("ysolde",): "sheepwalk"}
    assert "recall:brannoch" not in trek.offered


def test_a_parting_can_be_taken_back_before_anyone_moves():
    trek = Trek("sheepwalk", heroes=PAIR).begin()
    before = trek.match.view(0)
    assert trek.do("part:brannoch").do("recall:brannoch").match.view(0) == before


def test_an_event_befalls_only_the_band_that_rolled_it_and_only_its_coins_pay():
    trek = parted("red_waste").do("stay", 6, card="thirst").do("course:endure")
    (brannoch,), (pim,) = trek.state.apart, trek.state.party
    assert brannoch.wounds > 0 and pim.wounds == 0
    assert not any(one.startswith("give") for one in trek.offered)


def test_a_companion_goes_with_its_hero_and_still_counts_against_the_partys_limits():
    trek = Trek("sheepwalk", heroes=PAIR)
    trek.follower("wolf")
    trek.do("part:brannoch")
    assert not trek.state.companions and [one.kind for one in trek.state.apart] == ["brannoch", "wolf"]
    assert why_not_hire(trek.state, trek.state.figures["pim"], "wolf") == "companion-twice"


def test_bands_that_begin_a_week_in_one_place_are_one_party_again():
    trek = parted().do("camp", QUIET).do("camp", QUIET)
    assert here(trek) == ([*PAIR], "sheepwalk") and not trek.campaign.apart and not trek.state.apart


def test_walls_keep_bands_apart():
    """Entering and leaving a settlement each have their event roll ("Eventos de viaje")."""
    trek = parted("larkmoot", inside=True).do("camp", QUIET).do("stay", 1).do("done")
    assert elsewhere(trek) == {("pim",): "larkmoot"} and not trek.campaign.inside


def test_a_band_joins_one_that_has_halted_and_they_begin_the_adventure_in_that_week():
    door = STORY.episodes[0].place
    trek = parted("larkmoot").do(f"travel:{door}", QUIET).do("halt").do(f"travel:{door}", QUIET)
    trek.do("join:brannoch").loosely("delve:story")
    assert here(trek)[0] == [*PAIR] and trek.state.delving and trek.campaign.turn == 1


def test_a_band_that_has_camped_cannot_be_taken_along():
    """ "Acampar": in that week it enters no settlement."""
    trek = parted("larkmoot").do("camp", QUIET).do("stay", QUIET)
    assert trek.offered == ["enter", "halt"]


def test_the_week_has_one_adventure_however_many_bands_there_are():
    """ "Turnos de campaña". The heroes then begin the next turn, so no marker moves."""
    trek = parted("sheepwalk", lairs=(Lair("sheepwalk", 1, 20),), dangers=("scoria",))
    trek.do("stay", QUIET).loosely("delve:side")
    assert here(trek)[0] == ["brannoch"] and trek.state.delving
    while trek.kind != "week":
        trek.loosely("withdraw" if "withdraw" in trek.offered else trek.match.decision.default or "done")
    assert here(trek)[0] == ["pim"] and trek.campaign.turn == 1
    trek.do("stay", QUIET)
    assert trek.campaign.turn == 2 and "scoria" in trek.campaign.dangers


def test_the_markers_move_once_a_week_each_towards_the_nearest_band():
    trek = parted("twinford", dangers=("glass_sands", "saltmere"))
    trek.do("travel:barrow_downs", QUIET).do("camp", QUIET)
    assert sorted(crow_flight("barrow_downs")[one] for one in trek.campaign.dangers)[0] == 1
    assert sorted(crow_flight("twinford")[one] for one in trek.campaign.dangers) == [2, 2]


def test_a_marker_catches_only_the_band_that_it_reaches():
    trek = parted(dangers=("holm_sound",)).do("travel:wolfwood", QUIET).do("camp", QUIET)
    assert trek.kind == "card" and here(trek) == (["brannoch"], "wolfwood") and not trek.campaign.dangers


def test_a_human_dark_player_may_hunt_either_band():
    trek = parted("oakenhold", dangers=("barrow_downs",), dark_player="standard")
    trek.do("travel:grey_teeth", QUIET).do("camp", QUIET)
    assert {"steer:twinford", "steer:springhead"} <= {*trek.offered}


def test_a_rest_by_any_band_has_one_roll_for_the_whole_partys_value():
    """ "Marcadores de peligro": a die for each 10 of the group's value."""
    trek = Trek("larkmoot", inside=True, heroes=PAIR)
    for hero in trek.state.party:
        hero.value = 20
    trek.do("part:pim").do("stay", 1).do("lodge").do("done").do("stay", 1).do("done", 6, 6, 1, 1)
    assert trek.campaign.dangers == (STORY.base,) * 2


def test_the_cold_bites_each_band_in_the_open_once():
    """ "Los años y el invierno"."""
    trek = parted("grey_teeth", first_week=1).do("stay", QUIET).do("travel:elder_wood", QUIET, 6)
    assert len(trek.told(events.ColdBit)) == 1 and trek.hero.id == "brannoch"
    assert [one.wounds for one in (*trek.state.party, *trek.state.apart)] == [1, 0]


def test_a_boat_that_one_band_leaves_is_the_others_and_those_aboard_cannot_part():
    trek = Trek("saltmere", heroes=THREE, boat=Boat("warship", 8, "saltmere"))
    trek.do("part:pim").do("part:ysolde").do("travel:sheepwalk", QUIET).do("travel:saltmere_bay", QUIET)
    assert trek.campaign.boat is None and trek.campaign.apart[0].boat == Boat("warship", 8, "saltmere_bay")
    trek.do("camp", QUIET)
    assert not any(one.startswith("part") for one in trek.offered)


def test_only_the_band_that_carries_a_body_can_have_it_raised():
    trek = Trek("sheepwalk", heroes=THREE)
    place(trek.state, sheet_of(trek.state, "ysolde").but(status="dead"), trek.state.figures["ysolde"])
    trek.do("part:pim").do("travel:barley_downs", QUIET)
    assert absent(trek.state, "dead") == []
    trek.do("camp", QUIET)
    assert [one.id for one in absent(trek.state, "dead")] == ["ysolde"]


def test_when_a_band_is_wiped_out_the_others_go_on():
    trek = Trek("red_waste", heroes=PAIR)
    trek.hero.wounds = 7
    trek.do("part:pim").do("stay", 6, card="thirst").do("course:endure", 1)
    assert here(trek) == (["pim"], "red_waste") and trek.kind == "week" and trek.campaign.turn == 1
    assert sheet_of(trek.state, "brannoch").status == "lost" and not trek.campaign.apart


def test_all_are_present_at_the_campaigns_end():
    assert here(parted().do("abandon"))[0] == [*PAIR]


@pytest.mark.parametrize("seed", range(2))
def test_the_adventurer_reunites_a_scattered_party_before_it_fights_and_each_save_resumes(seed, tmp_path):
    match = engine.new_match("dungeon", 1, seed, {"mode": "campaign", "heroes": [*THREE]})
    bot = engine.new_bot("dungeon", "adventurer", seed)
    for option in ("part:pim", "part:ysolde", "travel:sheepwalk"):
        match.choose(option)
    while not match.state.delving:
        engine.save(match, tmp_path / "apart")
        again = engine.load(tmp_path / "apart")
        assert (again.view(0), again.decision) == (match.view(0), match.decision)
        match.choose(bot.choose(match.view(0), match.decision))
    assert [hero.id for hero in match.state.party] == [*THREE]


def test_a_position_whose_bands_do_not_match_their_figures_is_refused():
    state = parted().state
    state.apart = ()
    assert "the bands do not match their heroes" in RULES.faults(state)


def test_a_boat_that_is_left_with_a_band_costs_no_mooring():
    """ "Embarcaciones": the coins are for the weeks in which the heroes are away."""
    trek = Trek("saltmere", heroes=PAIR, boat=Boat("warship", 8, "saltmere"))
    trek.do("part:pim").do("travel:sheepwalk", QUIET).do("camp", QUIET).do("camp", QUIET)
    assert trek.kind == "week" and trek.campaign.boat == Boat("warship", 8, "saltmere")


def test_a_band_that_finds_anothers_boat_pays_its_mooring_before_it_sails():
    """ "Embarcaciones": it was left alone for one week."""
    trek = Trek("sheepwalk", heroes=PAIR, boat=Boat("warship", 8, "saltmere"))
    trek.do("part:pim").do("camp", QUIET).do("travel:saltmere", QUIET).do("halt").do("camp", QUIET)
    assert trek.kind == "mooring" and here(trek) == (["pim"], "saltmere")
    assert trek.do("moor").state.party[0].coins == 9 and "travel:saltmere_bay" in trek.offered


def test_a_boat_passes_between_bands_whose_turns_are_not_next_to_each_other():
    trek = Trek("saltmere", heroes=THREE, boat=Boat("warship", 8, "saltmere"))
    trek.do("part:pim").do("part:ysolde").do("camp", QUIET).do("part:ysolde").do("travel:barley_downs", QUIET)
    trek.do("camp", QUIET).do("part:ysolde").do("travel:sheepwalk", QUIET).do("camp", QUIET)
    assert here(trek) == (["ysolde"], "saltmere") and "travel:saltmere_bay" in trek.offered


def test_what_another_band_carries_counts_against_the_cards_on_sale():
    """ "Límite de cartas"."""
    trek = Trek("larkmoot", heroes=PAIR)
    trek.give("rope")
    assert "rope" in owned(trek.do("part:brannoch").state)


def test_a_side_dungeon_is_dug_for_the_whole_party_whoever_hears_of_it():
    trek = Trek("thornwood", heroes=THREE).do("part:pim").do("part:ysolde").do("stay", 1)
    assert trek.campaign.lair("thornwood").heroes == len(THREE)


def test_any_band_that_goes_back_seeks_the_captives_cell():
    """ "Héroe preso"."""
    trek = Trek(STORY.episodes[0].place, heroes=THREE, attempts=1)
    place(trek.state, sheet_of(trek.state, "ysolde").but(status="captive"), trek.state.figures["ysolde"])
    trek.do("part:pim").do("camp", QUIET).do("stay", QUIET).loosely("delve:story")
    assert here(trek)[0] == ["pim"] and trek.state.seeking_cell


def test_cards_at_home_or_with_another_band_stay_out_of_the_decks_after_an_adventure():
    """ "Límite de cartas"."""
    trek = Trek(STORY.episodes[0].place, heroes=PAIR)
    trek.give("rope")
    trek.state.towns = replace(trek.state.towns, home="larkmoot", stored=(trek.state.numbered("pitons"),))
    trek.do("part:brannoch").do("stay", QUIET).loosely("delve:story")
    while trek.kind != "setback":
        trek.loosely("withdraw" if "withdraw" in trek.offered else trek.match.decision.default or "done")
    assert {"rope", "pitons"} <= {*trek.state.drawn}


@pytest.mark.parametrize(("status", "held"), [("dead", True), ("lost", False)])
def test_cards_on_a_body_stay_out_of_the_decks_while_it_may_be_raised(status, held):
    trek = Trek(STORY.episodes[0].place, heroes=PAIR)
    trek.give("pitons")
    place(trek.state, sheet_of(trek.state, "brannoch").but(status=status), trek.hero)
    trek.do("stay", QUIET).loosely("delve:story")
    while trek.kind != "setback":
        trek.loosely("withdraw" if "withdraw" in trek.offered else trek.match.decision.default or "done")
    assert ("pitons" in trek.state.drawn) == held

"""Services outside settlements ("Lugares y Servicios"), and new heroes for the dead ("Venganza")."""

import pytest

from engine.dungeon.campaign import events, geography, recruits, routes
from engine.dungeon.campaign.content import PLACES, STORY, TERRITORIES
from engine.dungeon.campaign.state import Boat, Finale
from engine.dungeon.careers.figures import full_fortune, place, sheet_of
from engine.dungeon.careers.sheet import ready_sheet
from engine.dungeon.towns.content import INN, SERVICES
from tests.engine.dungeon.campaign.trek import QUIET, Trek


def verbs(trek):
    return {option.partition(":")[0] for option in trek.offered}


def perished(*heroes, **campaign):
    trek = Trek("red_waste", heroes=heroes, **campaign)
    for hero in trek.state.party:
        hero.wounds = 7
    return trek.do("stay", 6, card="thirst").do("course:endure", *[1] * len(heroes))


def test_wayside_services_have_no_event_and_no_buyers_and_leave_the_week_to_go_on():
    trek = Trek("stairhead", results=(True,) * 7)
    (rope,) = trek.give("rope")
    trek.do("stay", QUIET).do("wayside")
    assert trek.decks == ["mountain"] and "sell" not in verbs(trek)
    assert trek.match.why_not(rope, "stall").key == "no-buyers"
    assert [one for one in trek.offered if "visit" in one] == [
        "visit:brannoch:healer",
        "visit:brannoch:shrine",
    ]
    assert trek.do("done").offered == ["delve:story", "halt"]
    assert "wayside" in trek.do("halt").do("stay", QUIET).offered


def test_a_party_that_camps_visits_no_service():
    """ "Acampar"."""
    assert Trek("springhead").do("camp", QUIET).kind == "week"


def test_a_rest_at_a_wayside_inn_may_set_a_danger_on_the_trail():
    """ "Marcadores de peligro": a die for each 10 of the party's value, and a marker for each 6."""
    trek = Trek("springhead").do("stay", QUIET).do("wayside").do("lodge").do("done", 6)
    assert trek.campaign.dangers == (STORY.base,) and trek.hero.fortune > 0


def test_no_adventure_can_follow_a_wayside_inn_and_so_spare_the_party_that_roll():
    chapters = [episode.place for episode in STORY.episodes]
    for name, one in TERRITORIES.items():
        assert set(one.wayside) <= SERVICES.keys() and not (one.wayside and one.town)
        assert INN not in one.wayside or not (one.lair or name in chapters)


def test_an_heir_is_the_dead_hero_as_it_was_made():
    trek = Trek("larkmoot", inside=True, heroes=("brannoch", "pim"))
    place(trek.state, sheet_of(trek.state, "pim").but(status="lost", experience=2), trek.state.figures["pim"])
    trek.do("stay", 1).do("done").do("heir")
    heir, sheet = trek.state.figures["pim"], sheet_of(trek.state, "pim")
    assert (sheet.experience, sheet.forebears, sheet.hatred, heir.wounds) == (0, 1, (), 0)
    assert len(heir.items) == len(ready_sheet("pim").items) and trek.kind == "week"


@pytest.mark.parametrize("answers", [["heir"], ["recruit:hild"], ["heir", "heir"], ["recruit:hild", "heir"]])
def test_a_new_party_takes_up_the_story_with_the_fortune_of_its_size(answers):
    trek = perished(
        *("brannoch", "pim")[: len(answers)], results=(True,), boat=Boat("warship", 8, "bell_bay")
    )
    assert trek.told(events.PartyRegrouped) == [events.PartyRegrouped("bellhaven")]
    assert "wait" not in trek.offered
    for answer in answers:
        trek.do(answer)
    assert (trek.kind, trek.campaign.inside, trek.campaign.boat) == ("week", True, None)
    assert trek.campaign.episode == 1 and len(trek.state.party) == len(answers)
    for hero in trek.state.party:
        alone = 3 * (len(answers) == 1)
        assert hero.fortune == full_fortune(trek.state, hero.id) == ready_sheet(hero.id).fortune + alone


def test_the_players_may_let_the_story_end_with_its_last_hero():
    trek = perished("brannoch").do("abandon")
    assert trek.campaign.finale is Finale.PERISHED and trek.match.result.winners == ()


def test_a_new_party_can_always_walk_to_the_story():
    for refuge in set(map(recruits.refuge, PLACES)):
        assert not geography.town_at(refuge).evil and STORY.base in routes.ways(refuge, False)

"""Several adventures in one match ("Conclusión", "La exigencia de las campañas", "Entre aventuras")."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine.dungeon.adventures.checking import flaws
from engine.dungeon.adventures.content import fitted
from engine.dungeon.campaign import events
from engine.dungeon.campaign.content import STORY, TRAVEL_EVENTS
from engine.dungeon.campaign.sheets import EPICS
from engine.dungeon.campaign.state import Boat, Finale, Lair
from engine.dungeon.careers.figures import place, sheet_of
from engine.dungeon.effects.terms import Condition
from engine.dungeon.game import RULES
from tests.benchmarks.dungeon_campaign import play
from tests.engine.dungeon.campaign.trek import QUIET, Trek

LAST = len(STORY.episodes) - 1


def at_episode(index, **more):
    return Trek(STORY.episodes[index].place, **{"results": (True,) * index} | more)


def delve(trek, kind="story"):
    return trek.do("stay", QUIET).loosely(f"delve:{kind}")


def conclude(trek, *, won=False):
    """Leave at once, and settle what follows."""
    if won:
        trek.state.accomplished = True
        trek.loosely("end_turn")
        while "finish" not in trek.offered:
            trek.loosely(trek.offered[-1])
    trek.loosely("finish" if won else "withdraw")
    while trek.match.decision and trek.kind in ("homecoming", "advance"):
        trek.loosely("done")
    return trek


def test_the_reserve_follows_the_partys_value_and_grows_on_a_second_attempt():
    """ "Preparación del Jugador Oscuro": a point for each of value, and 2 for each hero who returns."""
    weak, strong = at_episode(2), at_episode(2)
    strong.hero.value += 14
    first = delve(weak).state.dark.budget
    assert delve(strong).state.dark.budget == first + 14
    assert delve(conclude(weak).do("try_again")).state.dark.budget == first + 2


def test_after_one_failure_the_party_chooses_and_after_two_the_story_moves_on():
    """ "Conclusión"."""
    trek = conclude(delve(at_episode(0)))
    assert trek.offered == ["try_again", "move_on"]
    conclude(delve(trek.do("try_again")))
    assert trek.kind == "week" and trek.campaign.results == (False,)
    assert conclude(delve(at_episode(0))).do("move_on").campaign.results == (False,)


def test_wounds_and_sickness_outlast_the_board_and_the_heroes_begin_the_next_turn():
    """ "Cansancio y heridas"; and no marker moves after an adventure."""
    trek = delve(at_episode(0, dangers=("saltmere",)))
    trek.hero.wounds, trek.hero.status.conditions = 2, (Condition.SICK, Condition.STUNNED)
    state = conclude(trek).do("move_on").state
    assert (state.party[0].wounds, state.party[0].status.conditions) == (2, (Condition.SICK,))
    assert not (state.board.sections or state.plan.sections or state.ending or state.delving)
    assert (trek.campaign.turn, trek.campaign.dangers) == (2, ("saltmere",))


@pytest.mark.parametrize(("dark", "markers"), [(0, 0), (1, 1)])
def test_a_dark_player_who_outscores_the_heroes_places_a_marker(dark, markers):
    """ "Recompensa"."""
    trek = delve(at_episode(0))
    trek.state.dark_achievements = dark
    assert conclude(trek).campaign.dangers == (STORY.base,) * markers


@pytest.mark.parametrize(
    ("first", "won", "finale"),
    [(True, True, Finale.TRIUMPH), (False, True, Finale.VICTORY), (True, False, Finale.DARKNESS)],
)
def test_the_last_episode_ends_the_campaign(first, won, finale):
    trek = conclude(delve(at_episode(LAST, results=(first, *[True] * (LAST - 1)), attempts=1)), won=won)
    assert trek.campaign.finale is finale and trek.match.result.winners == (0,) * won


def test_an_epic_event_replaces_its_card_and_has_one_attempt():
    """ "Eventos de viaje" and "Conclusión"."""
    trek = Trek("elder_wood").do("stay", 6, card="wolf_pack").loosely("epic")
    assert trek.state.delving and trek.campaign.outing.adventure == "wolves_at_dusk"
    assert conclude(trek).kind == "week" and trek.campaign.results == () and not trek.told(events.CourseTaken)
    assert {card.epic for card in TRAVEL_EVENTS.values()} == {None, *EPICS} and len(EPICS) == 4
    assert not [flaw for one in EPICS.values() for size in (1, 5) for flaw in flaws(fitted(one, size))]


def test_a_second_attempt_at_a_lair_finds_the_same_dungeon():
    trek = delve(Trek("sheepwalk", lairs=(Lair("sheepwalk", 1, 10),)), "side")
    plan = trek.state.plan
    assert delve(conclude(trek), "side").state.plan == plan


def test_a_hero_who_cannot_disengage_from_a_retreat_is_left_behind():
    trek = delve(at_episode(0, heroes=("brannoch", "pim")))
    hero, friend = trek.state.party
    orc = replace(friend.copy(), id="orc_raider#99", kind="orc_raider", side=type(hero.side).DARK, seat=None)
    orc.square, orc.hands, orc.body, orc.facing, friend.square = (2, 4), (), (), 6, (0, 5)
    trek.state.figures[orc.id] = orc
    trek.do("withdraw", 2, 3, 6)
    (fate,) = (one for one in trek.match.events(0) if one.tag == "fate-rolled")
    assert (fate.hero, fate.carried) == ("brannoch", False)


def test_a_dead_hero_is_replaced_in_a_settlement():
    trek = Trek("larkmoot", inside=True, heroes=("brannoch", "pim"))
    place(trek.state, sheet_of(trek.state, "pim").but(status="dead"), trek.state.figures["pim"])
    assert "wait" in trek.do("stay", 1).do("done").offered and "recruit:pim" not in trek.offered
    assert [hero.id for hero in trek.do("recruit:hild").state.party] == ["brannoch", "hild"]
    assert trek.do("stay", 1).do("done").kind == "week"


def test_a_career_is_an_adventure_its_aftermath_and_a_settlement():
    match, bot = (
        engine.new_match("dungeon", 1, 3, {"mode": "career"}),
        engine.new_bot("dungeon", "adventurer", 1),
    )
    match.choose("withdraw")
    kinds = []
    while decision := match.decision:
        kinds.append(decision.kind)
        match.choose(bot.choose(match.view(0), decision))
    assert kinds[-1] == "town" and match.result.winners == () and not RULES.faults(match.state)


def test_a_campaign_takes_no_adventure():
    with pytest.raises(engine.OptionError, match="adventure"):
        engine.new_match("dungeon", 1, 1, {"mode": "campaign", "adventure": "long_stair"})


@pytest.mark.parametrize(
    "change",
    [{"place": "atlantis"}, {"dangers": ("saltmere",) * 2}, {"results": (True,) * 10}, {"card": "joker"},
     {"boat": Boat("warship", 99, "saltmere")}, {"lairs": (Lair("saltmere", 1, 10),)}],
)  # fmt: skip
def test_an_impossible_campaign_is_a_fault(change):
    state = Trek("sheepwalk").state
    state.campaign = replace(state.campaign, **change)
    assert RULES.faults(state)


def test_a_campaign_saved_at_any_point_resumes_exactly(tmp_path):
    """Every point between adventures, and the first of each. The party gives each up, to be brief."""
    match = engine.new_match("dungeon", 2, 5, {"mode": "campaign", "week": 50})
    bot, path, kinds = engine.new_bot("dungeon", "adventurer", 1), tmp_path / "campaign.realmtable", set()
    while match.view(0).campaign.episode < 3:
        decision, view = match.decision, match.view(0)
        engine.save(match, path)
        twin = engine.load(path)
        assert (twin.state, twin.decision, twin.moves_lost) == (match.state, decision, 0)
        choice = next((one for one in ("withdraw", "move_on") if decision.option(one)), None)
        for one in (match, twin):
            one.choose(choice or bot.choose(view, decision))
        assert twin.events(0) == match.events(0)
        kinds.add(decision.kind)
    assert {"week", "onward", "card", "next", "setback", "town"} <= kinds
    match.choose("abandon")
    history = engine.look_back(match)
    assert (
        history.chapters == tuple(range(match.chapter + 1)) and history.chapter(1).opening.campaign.turn == 1
    )


@settings(max_examples=2, deadline=None, derandomize=True)
@given(st.integers(0, 10_000))
def test_random_play_ends_and_a_lagging_view_keeps_up(seed):
    options = {"mode": "campaign", "party": 2}
    assert play(seed, "random", options=options, lagging=True, hasty=True).state.campaign.finale


def test_a_hero_who_sits_out_counts_for_nothing_earns_nothing_and_rejoins_with_its_companion():
    """ "El grupo durante la campaña": the party's value is that of those who take part."""
    alone = delve(at_episode(0, heroes=("pim",)))
    trek = at_episode(0, heroes=("brannoch", "pim"))
    horse, trek.hero.wounds = trek.follower("horse"), 2
    trek.do("stay", QUIET).do("sit_out:brannoch")
    assert trek.offered == ["delve:story", "halt", "take_part:brannoch"]
    state = trek.loosely("delve:story").state
    assert [*state.figures] == ["pim"] and state.dark.party_value == alone.state.dark.party_value
    conclude(trek, won=True)
    assert [*state.figures] == ["brannoch", "pim", horse.id] and not trek.campaign.sitting_out
    assert [bool(one.experience) for one in state.sheets] == [False, True]
    assert (state.party[0].coins, state.party[0].wounds) == (10, 2)


def test_a_hero_may_sit_out_an_epic_event_but_not_a_travel_event():
    """ "El grupo durante la campaña"."""
    epic, quick = (
        Trek("elder_wood", heroes=("brannoch", "pim")).do("stay", 6, card="wolf_pack").do("sit_out:pim")
        for _ in range(2)
    )
    assert [one.id for one in epic.loosely("epic").state.party] == ["brannoch"]
    assert len(quick.loosely("course:fight").state.party) == 2 and not quick.campaign.sitting_out

"""Reinforcement, travel, encounters, time and the quests."""

import pytest

from engine.mistfall import events as e
from engine.mistfall.content import QUESTS
from engine.mistfall.state import Pile
from engine.mistfall.terms import OVERRUN, PERILOUS, SAFE, Ending, Phase, Terrain, Zone
from engine.mistfall.tracks import change_tile
from tests.engine.mistfall.scene import FIRST, HOME, LAIR, SECOND, act, deed

TWO = (2, 2, 2, 2)


def enemies(table):
    return [enemy.id for enemy in table.state.enemies]


def test_an_indicator_of_two_brings_two_enemies_and_the_track_resets(scene):
    """Reinforcement Phase, with its example."""
    table = scene()
    table.encounter(reinforcement=TWO)
    table.begin(Phase.REINFORCEMENT)
    assert [enemy.area for enemy in table.state.enemies] == ["quest"] * 2 and table.state.reinforcement == 0


@pytest.mark.parametrize("blank_indicator", [False, True])
def test_without_an_encounter_or_an_indicator_nobody_comes(scene, blank_indicator):
    """Reinforcement indicator."""
    table = scene()
    table.state.reinforcement = 3
    if blank_indicator:
        table.encounter()
    assert not enemies(table.begin(Phase.REINFORCEMENT)) and table.state.reinforcement == 0


@pytest.mark.parametrize(("start", "drawn"), [(2, 4), (5, 5)])
def test_reinforcement_that_ends_on_a_time_symbol_costs_time(scene, start, drawn):
    """Moving the Time track: even from that very space."""
    table = scene()
    table.encounter(reinforcement=TWO)
    table.state.reinforcement, table.state.time = start, 6
    assert len(enemies(table.begin(Phase.REINFORCEMENT))) == drawn and table.state.time == 7


def test_a_location_degrades_no_further_than_overrun(scene):
    """Location status."""
    table = scene()
    for spot, danger in zip((HOME, FIRST, SECOND), (SAFE, PERILOUS, OVERRUN), strict=True):
        table.tile(spot, danger)
        change_tile(table.start()._table, spot, 1, "time")
    assert [table.state.tiles[spot].danger for spot in (HOME, FIRST, SECOND)] == [1, 2, 2]


def test_from_a_perilous_location_the_party_can_only_stay_or_go_to_a_safe_one(scene):
    """Relocating the party."""
    table = scene(quest="barrow_road")
    table.encounter("2,2")
    table.tile("0,2", SAFE)
    table.tile("2,0", PERILOUS)
    table.state.resolve = 0
    assert table.begin(Phase.TRAVEL).offered == ["stay", "go:0,2"]
    assert table.refusal("party", "2,0") == table.refusal("party", "4,2") == "safe-only"


def test_a_retreat_pays_its_penalty_and_disperses_the_enemies_for_nothing(scene):
    """Relocating the party; dispersing enemies."""
    table = scene()
    table.encounter(retreat=[deed("time", 1)])
    table.foe("one"), table.waiting("two", "three")
    table.state.time, table.state.resolve = 5, 2
    state = table.begin(Phase.TRAVEL).do(f"go:{HOME}").state
    assert (state.time, state.resolve, state.encounter, state.enemies) == (6, 2, None, [])
    assert state.tiles[FIRST].danger == PERILOUS and "trial" in state.encounters.discard


def test_entering_a_face_down_location_reveals_it_as_perilous_and_draws_an_encounter(scene):
    """Relocating the party; the encounter check. An ordinary step is free."""
    state = scene().begin(Phase.TRAVEL).do(f"go:{FIRST}").state
    assert state.tiles[FIRST].face_up and state.tiles[FIRST].danger == 1
    assert state.encounter and state.resolve == 1


def test_scouting_costs_one_resolve_a_location_and_draws_no_encounter(scene):
    """Scouting."""
    table = scene(quest="barrow_road")
    table.state.resolve = 3
    state = table.begin(Phase.TRAVEL).do("scout:0,2", "scout:2,4").state
    assert state.resolve == 1 and state.encounter is None
    assert [(state.tiles[spot].face_up, state.tiles[spot].danger) for spot in ("0,2", "2,4")] == [
        (True, 1)
    ] * 2


def test_extended_movement_costs_one_for_each_location_entered_and_must_end_in_peril(scene):
    """Extended movement."""
    table = scene()
    table.make_safe(FIRST, SECOND)
    table.state.resolve = 3
    assert table.begin(Phase.TRAVEL).refusal("party", SECOND) == "far-safe"
    table.do(f"go:{LAIR}")
    assert (table.state.spot, table.state.resolve) == (LAIR, 0)


def test_staying_in_an_encounter_draws_no_other(scene):
    """The encounter check."""
    table = scene()
    table.encounter()
    assert table.begin(Phase.TRAVEL).do("stay").state.encounter == "trial" and not table.heard(
        e.EncounterBegan
    )


def test_encounters_are_drawn_until_one_suits_the_terrain(scene):
    """Drawing encounters."""
    table = scene()
    table.location(FIRST, "deadlands")
    for terrain in Terrain:
        table.design_encounter(
            terrain.value, terrain, triggers=[{"on": "entered", "does": [deed("resolve", 1)]}]
        )
    table.state.encounters = Pile(("wildlands", "borderlands", "deadlands"))
    state = table.begin(Phase.TRAVEL).do(f"go:{FIRST}").state
    assert (state.encounter, state.encounters.discard, state.resolve) == (
        "deadlands",
        ("wildlands", "borderlands"),
        2,
    )


def undead_wanted(table, count, deck):
    table.tile(FIRST, PERILOUS)
    table.state.spot = FIRST
    table.design_encounter("graves", enemies=(count,) * 4, keyword="undead")
    for name in deck:
        table.design_foe(name, keywords=["beast" if name == "b" else "undead"])
    table.state.encounters, table.state.enemy_decks[Terrain.WILDLANDS] = Pile(("graves",)), Pile(deck)
    return table.begin(Phase.TRAVEL).do("stay")


def test_enemies_with_the_keyword_join_the_end_of_the_line(scene):
    """Setting up an encounter."""
    table = scene()
    table.waiting("x")
    assert enemies(undead_wanted(table, 2, ("a", "b", "c"))) == ["x", "a", "c"]
    assert table.state.enemy_decks[Terrain.WILDLANDS].discard == ("b",)


def test_running_out_of_enemies_twice_stops_the_draw_and_costs_two_time(scene):
    """Setting up an encounter."""
    table = scene()
    table.state.time = 5
    assert enemies(undead_wanted(table, 3, ("a", "b"))) == ["a"] and table.state.time == 7
    assert [event.card for event in table.heard(e.CardPassed)] == ["b", "b"]


@pytest.mark.parametrize(("before", "after"), [(PERILOUS, SAFE), (OVERRUN, PERILOUS)])
def test_the_aftermath_improves_the_location_and_gives_rewards_and_restoration(scene, before, after):
    """Our ruling: a location's 3 and the hero's 2, even where it is still Perilous."""
    table = scene()
    table.location(FIRST, restoration=3)
    table.encounter(goal="clear")
    table.tile(FIRST, before)
    table.blanks(1, Zone.BURIAL)
    table.begin(Phase.ENCOUNTER)
    assert table.state.tiles[FIRST].danger == after and len(table.state.offer) == 2
    assert table.until("restore").state.matters[-1].amount == 5


def test_rewards_need_a_proficiency_or_are_traded(scene):
    """Our ruling. Only the Huntress is proficient in bows or cloaks, and the axe is Hroth's own."""
    table = scene("warden", "huntress")
    table.encounter(goal="clear")
    table.state.rewards = ("amber_amulet", "oathkeeper", "whetstone")
    table.begin(Phase.ENCOUNTER)
    gifts = [option for option in table.offered if option.startswith("give")]
    assert gifts == ["give:amber_amulet:huntress", "give:oathkeeper:warden"]
    assert table.refusal("oathkeeper", "huntress") == "personal"
    table.do("trade:oathkeeper", "give:amber_amulet:huntress")
    assert table.state.resolve == 2 and table.state.rewards == ("whetstone", "oathkeeper")
    assert "amber_amulet" in table.state.hero("huntress").hand


def test_objective_tokens_are_bought_with_one_discard_a_turn_and_the_regular_action(scene):
    table = scene()
    table.encounter(goal="objective", needs=(3, 3, 3, 3), favours=["spell"])
    table.card("charm", act(), keywords=["spell"])
    table.blanks(1)
    table.foe()
    table.begin().do("devote:charm")
    assert table.state.progress == 2 and table.refusal("hand1", "encounter") == "one-discard"
    table.do("toil").until("reward")
    assert table.heard(e.EncounterEnded) == [e.EncounterEnded("trial", True)] and not enemies(table)


def test_an_encounter_to_be_survived_ends_in_its_third_round(scene):
    table = scene()
    table.encounter(needs=(3, 3, 3, 3))
    assert table.begin().until("reward").state.round == 3


def test_a_relentless_enemy_follows_the_party_and_prevents_rest(scene):
    table = scene()
    table.encounter()
    table.foe(traits=["relentless"])
    table.begin(Phase.TRAVEL).do(f"go:{HOME}")
    assert [(enemy.id, enemy.area) for enemy in table.state.enemies] == [("foe", "quest")]
    assert "rest" not in table.offered


def test_the_game_is_lost_when_time_reaches_the_end(scene):
    """Victory and defeat."""
    table = scene()
    table.state.time = 28
    table.time_card(2)
    assert table.begin(Phase.TIME).match.result.winners == () and table.state.ending is Ending.TIME


def test_marks_of_the_time_track_act_before_the_card_and_only_once(scene):
    table = scene()
    table.encounter()
    table.foe(rage={"attack": 1}), table.foe("other", rage={"attack": 1})
    table.state.time = 9
    table.time_card(2, deed("time", -2), deed("time", 2))
    table.begin(Phase.TIME).do("enrage:foe").until("travel")
    assert [enemy.enraged for enemy in table.state.enemies] == [True, False]
    told = [type(event) for event in table.match.events(None)]
    assert told.count(e.TimeMoved) == 3 and told.index(e.EnemyEnraged) < told.index(e.TimeMoved) + 3


def test_at_fifteen_the_players_degrade_a_revealed_location_other_than_their_own(scene):
    table = scene(quest="barrow_road")
    table.make_safe("0,2", "2,4", "2,2")
    table.state.spot, table.state.time = "2,2", 14
    table.time_card(1)
    assert table.begin(Phase.TIME).offered == ["degrade:0,2", "degrade:2,4"]
    assert table.do("degrade:2,4").state.tiles["2,4"].danger == PERILOUS


def test_a_quest_token_is_shown_by_scouting_and_acts_on_entering(scene):
    table = scene(quest="barrow_road")
    table.state.tiles["0,2"].token = "lost_scout"
    table.begin(Phase.TRAVEL)
    assert table.match.view(0).tiles["0,2"].token is None
    assert table.do("scout:0,2").match.view(0).tiles["0,2"].token == "lost_scout" and table.state.resolve == 0
    assert table.do("go:0,2").heard(e.ResolveMoved)[1] == e.ResolveMoved(2, 2, "lost_scout")


def test_the_lair_is_shut_until_both_seals_are_broken(scene):
    table, quest = scene(quest="two_seals"), QUESTS["two_seals"]
    table.state.tiles["4,2"].sealed = False
    table.make_safe("2,2")
    table.state.spot = "2,2"
    assert table.begin(Phase.TRAVEL).refusal("party", quest.lair) == "sealed"
    table.encounter("0,0", goal="clear")
    assert f"go:{quest.lair}" in table.begin(Phase.ENCOUNTER).until("travel").offered


@pytest.mark.parametrize(("party_there", "danger"), [(False, OVERRUN), (True, SAFE)])
def test_the_mist_overruns_its_next_location_every_second_round(scene, party_there, danger):
    table, first = scene(quest="drowning_white"), QUESTS["drowning_white"].spread[0]
    table.make_safe(first)
    table.state.spot = first if party_there else table.state.spot
    table.begin(Phase.TIME)
    assert table.state.tiles[first].danger == SAFE
    assert table.do("stay").until("travel").state.tiles[first].danger == danger


def at_the_lair(table):
    table.make_safe(FIRST, SECOND)
    table.state.spot = SECOND
    return table.begin(Phase.TRAVEL).do(f"go:{LAIR}")


def test_the_boss_heads_the_line_pursues_a_focus_of_zero_and_cannot_be_fled(scene):
    table = at_the_lair(scene())
    assert [(enemy.id, enemy.area) for enemy in table.state.enemies][-1] == ("white_mother", "warden")
    assert [enemy.area for enemy in table.state.enemies] == ["quest", "warden"]
    assert table.until("travel").offered == ["stay"] and table.refusal("party", SECOND) == "no-retreat"


def test_the_boss_turns_at_half_life_and_its_death_wins_in_the_encounter_phase(scene, monkeypatch):
    from engine.mistfall.content import BOSSES

    monkeypatch.setitem(BOSSES, "white_mother", BOSSES["white_mother"].model_copy(update={"life": (10,) * 4}))
    table = scene()
    for name, wounds in (("four", 4), ("one", 1), ("five", 5)):
        table.card(name, act(deed("hit", wounds, harm="direct")))
    boss = at_the_lair(table).state.enemy("white_mother")
    assert not table.play("four", boss.id).state.enemy(boss.id).enraged
    assert table.play("one", boss.id).state.enemy(boss.id).enraged
    assert table.play("five", boss.id).decision.kind == "turn"
    assert table.do("done").match.result.winners == (0,) and table.state.phase is Phase.ENCOUNTER


def test_the_party_may_give_up(scene):
    table = scene().begin()
    table.match.command("end")
    assert table.match.result.winners == () and table.state.ending is Ending.CONCEDED

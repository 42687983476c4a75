"""A human Dark Player's decks, hand, obstacles and powers."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine.core.dice import Dice
from engine.dungeon import events as e
from engine.dungeon.adventures.content import ADVENTURES, fitted
from engine.dungeon.dark import preparing
from engine.dungeon.dark.content import CARDS, CREATURES, ENCOUNTERS
from engine.dungeon.dark.events import DarkCardPlayed, ScenarioRolled
from engine.dungeon.human import hand
from engine.dungeon.human.preparing import escalations_allowed
from engine.dungeon.human.state import Escalation, Scheme
from engine.dungeon.items import gear
from engine.dungeon.terms import DoorKind, Ground, Side
from tests.engine.dungeon.human.seat import DARK_SEAT, Seat

pytestmark = pytest.mark.usefixtures("bestiary")


def new_match(players=2, form="standard", **options):
    return engine.new_match("dungeon", players, 3, {"dark_player": form, **options})


@settings(max_examples=15, derandomize=True, deadline=None)
@given(heroes=st.integers(1, 5), seed=st.integers(0, 999))
def test_it_begins_with_two_decks_and_a_card_of_each(heroes, seed):
    """Preparación del Jugador Oscuro, 6 to 9: five and two cards a hero, and the Special Creature."""
    dealt = hand.dealt("standard", heroes, Dice(str(seed)))
    assert [len(cards) for cards in dealt.decks.values()] == [5 * heroes - 1, 2 * heroes]
    assert dealt.hand[0] not in ENCOUNTERS and dealt.hand[1:] == ("special_creature",)
    assert set(dealt.decks["encounters"]) <= set(ENCOUNTERS) and not set(dealt.decks["tricks"]) & set(
        ENCOUNTERS
    )
    cards = [*dealt.hand, *dealt.decks["tricks"], *dealt.decks["encounters"]]
    assert all(cards.count(card) <= CARDS[card].copies for card in cards)


def test_the_reserve_is_the_partys_value_less_the_leader_and_more_on_a_second_visit():
    """Preparación, 4: two more for each hero who has been there before."""
    state = new_match(party=3, adventure="hollow_crown").state
    sheet = fitted(ADVENTURES["hollow_crown"], 3, "")
    first = gear.party_value(state.party) + sheet.reserve - CREATURES[state.quest.leader].value
    assert state.dark.reserve == first
    scene = Seat()
    scene.state.figures = state.figures
    preparing.prepare(scene.table, sheet, revisit=True)
    assert scene.dark.reserve == first + 6


def test_it_takes_the_last_seat_even_against_five_heroes():
    match = new_match(6)
    assert [hero.seat for hero in match.state.party] == [0, 1, 2, 3, 4] and match.decision.seat == 5
    for players, form in ((1, "standard"), (6, "artificial")):
        with pytest.raises(engine.OptionError):
            new_match(players, form)


def test_it_wins_if_the_heroes_give_up_and_scores_its_own_achievements():
    """Victoria y Logros."""
    scene = Seat().begin().do("end_turn").do("withdraw")
    assert scene.match.result == engine.Result((0, 1), (DARK_SEAT,))


def test_it_loses_if_the_mission_is_accomplished():
    scene = Seat()
    scene.state.accomplished = True
    assert scene.begin().do("finish").match.result.winners == (0,)


def test_a_failed_search_gives_it_no_chance_and_a_discard_adds_to_its_reserve():
    """Seis turnos de ejemplo, turn 3: nothing is found, it scores 1 and draws, and Fortune is worth 2."""
    scene = Seat("fortune", "stakes", reserve=5).opened().lay("stakes", "section:hall")
    scene.first.square, scene.person.decks["tricks"] = (8, 2), ["pit"]
    scene.act(scene.first).do("search", 4, 5)
    assert not scene.told(e.Found) and not scene.told(ScenarioRolled) and not scene.told(DarkCardPlayed)
    scene.do("move:12,2").end_heroes_turn().do("draw:tricks").do("discard:fortune")
    assert (scene.dark.reserve, scene.state.dark_achievements) == (7, 1)
    assert (scene.person.hand, scene.dark.spent) == (("stakes", "pit"), ("fortune",))
    assert "draw:tricks" not in scene.offered


def test_a_search_springs_nothing_that_lies_in_that_room():
    """Cartas de Obstáculos: searching a room is not among its chances."""
    scene = Seat("stakes").opened().lay("stakes", "section:room")
    scene.first.square = (8, 2)
    assert not scene.act(scene.first).do("search", 4, 5).told(DarkCardPlayed)


@pytest.mark.parametrize(("heroes", "limit"), [(1, 4), (2, 4), (3, 6), (5, 10)])
def test_its_hand_holds_two_cards_a_hero(heroes, limit):
    """Descartes y límite de cartas."""
    assert hand.limit(new_match(party=heroes).state) == limit


def test_a_card_drawn_over_the_limit_forces_a_discard():
    scene = Seat(*["pit"] * 4)
    scene.person.decks["encounters"] = ["enemies"]
    scene.its_turn().do("draw:encounters")
    assert scene.offered == ["discard:pit", "discard:enemies"]
    assert scene.do("discard:pit").decision.kind == Scheme.PLOT


def test_the_limit_falls_with_a_hero():
    """Descartes y límite de cartas: it discards at once."""
    scene = Seat("stakes", *["pit"] * 5).lay("stakes", "section:hall")
    scene.plain("pim", (5, 2))
    scene.second.wounds = 7
    scene.act(scene.second).do("move:3,0", 1, 2, 6, 5, 5, 5)
    assert not scene.second.here and scene.decision.kind == Scheme.TRIM
    assert scene.do("discard:pit").decision.seat == 0


def test_it_does_not_draw_while_the_main_room_fights_or_once_the_mission_is_done():
    """Robo de cartas."""
    fighting, done = Seat("pit").opened(), Seat("pit")
    fighting.dark.garrison, done.state.accomplished = (fighting.brute((9, 1)).id,), True
    for scene in (fighting, done):
        scene.person.decks["tricks"] = ["pit"]
        scene.its_turn().do("end_turn" if scene is fighting else "done")
        assert scene.person.hand == ("pit",) and scene.state.side is Side.HEROES


def test_a_resting_player_draws_unasked_until_its_hand_is_full():
    scene = Seat("pit")
    scene.person.decks = {"tricks": ["darts"] * 5, "encounters": ["enemies"] * 5}
    scene.its_turn().do("habit:encounters").do("rest")
    assert scene.do("end_turn").decision.seat == 0
    assert scene.do("end_turn").decision.kind == Scheme.PLOT
    assert scene.person.hand == ("pit", "enemies", "enemies", "enemies")
    assert scene.do("rest").do("end_turn").decision.seat == 0 and len(scene.person.hand) == 4


def test_a_lock_is_paid_for_when_the_door_is_tried():
    """Seis turnos de ejemplo, turn 1: the lock costs 1, and a 10 opens it."""
    scene = Seat("locked_door").its_turn().do("lay:locked_door:door").do("rest")
    assert scene.dark.reserve == 20
    scene.reveal()
    assert (scene.dark.reserve, scene.person.hand) == (19, ())
    assert scene.do("pick:door", 4, 6).state.board.door("door").is_open


def test_a_trapped_chest_stays_shut_and_ends_the_activation():
    """Reacción ante las trampas."""
    scene = Seat("darts").fixture("chest", (5, 2)).lay("darts", "chest")
    scene.act(scene.first).do("open:chest", 1, 2, 6, 1, 1)
    assert scene.first.act.over and scene.first.wounds == 1 and not scene.state.board.fixture("chest").used


def test_a_laid_trap_springs_on_the_first_square_outside_the_safety_zone():
    """Cartas de Obstáculos, 3º."""
    scene = Seat("stakes").lay("stakes", "section:hall")
    scene.act(scene.second).do("move:2,0")
    assert scene.person.hand == ("stakes",)
    scene.do("move:4,0", 5, 5)
    assert scene.state.board.trap_at((3, 0)) and (scene.second.square, scene.dark.reserve) == ((2, 0), 18)


def test_no_trap_springs_in_the_safety_zone_of_an_ally_who_has_finished():
    """Reacción ante las trampas, B and C: five squares, by his own zone and hers."""
    scene = Seat("stakes").lay("stakes", "section:hall")
    scene.act(scene.first).do("done").act(scene.second).do("move:5,0")
    assert (scene.second.square, scene.person.hand) == ((5, 0), ("stakes",))


def test_a_pit_laid_on_an_archway_keeps_the_section_hidden():
    """Máxima incertidumbre."""
    scene = Seat("pit", way=DoorKind.ARCH).lay("pit", "door")
    scene.act(scene.first).do("reveal:door", 5, 5)
    assert scene.state.board.trap_at((5, 1)).pit and len(scene.state.board.sections) == 1


def test_no_trap_springs_where_creatures_and_heroes_share_a_section():
    scene = Seat("stakes").lay("stakes", "anywhere")
    scene.brute((0, 2))
    scene.act(scene.second).do("move:3,0")
    assert scene.person.hand == ("stakes",)


def test_a_card_that_cannot_be_paid_for_waits_and_the_chance_closes_undo():
    """Activación: with too little Reserve, or less than none, no card is played."""
    scene = Seat("stakes", reserve=-13).lay("stakes", "anywhere")
    scene.act(scene.second).do("move:4,0")
    assert scene.second.square == (4, 0) and len(scene.person.orders) == 1 and not scene.match.can_undo


def test_a_vigilant_player_is_asked_at_each_chance_and_may_discard_to_pay():
    scene = Seat("stakes", "fortune", reserve=0).its_turn().do("vigil").do("rest")
    scene.act(scene.second).do("move:4,0")
    assert scene.decision.private and not scene.on_offer("play")
    assert scene.refusal("stakes", "section:hall") == "no-reserve"
    scene.do("discard:fortune").do("play:stakes:section:hall", 5, 5)
    assert scene.state.board.trap_at((3, 0)) and scene.dark.reserve == 0


def test_a_door_takes_one_obstacle_of_a_kind_that_suits_it():
    scene = Seat("locked_door", "riddle", "pit").its_turn().do("lay:riddle:door")
    assert (scene.refusal("locked_door", "door"), scene.refusal("riddle", "anywhere")) == (
        "place-taken",
        "already-laid",
    )
    assert scene.do("lift:0").refusal("pit", "door") == "wrong-place"


def test_darkness_falls_on_a_section_as_it_is_revealed():
    scene = Seat("darkness").reveal().do("play:darkness:section:room")
    assert scene.state.board.section("room").light == "dark"


def test_powers_accumulate_on_the_creature_that_it_chooses():
    scene = Seat("knitting_flesh", "fortune").opened()
    scene.brute((12, 1), value=9)
    lesser = scene.brute((12, 3))
    scene.its_turn().do("hand").do(f"play:knitting_flesh:{lesser.id}").do(f"play:fortune:{lesser.id}")
    assert lesser.fortune == 1 and [one.source for one in lesser.status.lasting] == ["card:knitting_flesh"]


def test_a_classic_players_second_power_ends_the_first():
    """Limitaciones de la modalidad."""
    scene = Seat("knitting_flesh", "fortune", "iron_hide", form="classic").opened()
    orc = scene.brute((12, 3))
    scene.its_turn().do("hand").do(f"play:knitting_flesh:{orc.id}").do(f"play:fortune:{orc.id}")
    assert (orc.fortune, orc.status.lasting) == (1, ())
    scene.do(f"play:iron_hide:{orc.id}")
    assert orc.fortune == 0


def test_a_classic_player_has_three_of_every_card_and_no_discards():
    """Jugador Oscuro Clásico."""
    match = new_match(form="classic")
    assert sorted(match.view(1).secrets.hand) == sorted([*CARDS] * 3)
    assert match.why_not("pit", "discards").key == "no-discards"
    assert any(option.id.startswith("lay:pit:") and "," in option.place for option in match.decision.options)


def test_a_classic_trap_on_a_square_springs_even_inside_the_safety_zone():
    scene = Seat("pit", form="classic").lay("pit", "1,0")
    scene.act(scene.second).loosely("move:1,0", 1, 2)
    assert scene.state.board.grid.ground[1, 0] is Ground.PIT


@pytest.mark.parametrize(("value", "allowed"), [(100, 0), (124, 0), (125, 1), (200, 4)])
def test_it_may_escalate_once_for_every_25_above_100(value, allowed):
    """Aumenta el reto."""
    assert escalations_allowed(value) == allowed


def test_hardened_traps_are_harder_and_cost_double():
    scene = Seat("stakes").lay("stakes", "anywhere")
    scene.person.escalations = (Escalation.TRAPS,)
    scene.act(scene.second).do("move:4,0", 5, 5)
    trap = scene.state.board.trap_at((3, 0))
    assert (trap.detect - CARDS["stakes"].detect, scene.dark.reserve) == (1, 16)

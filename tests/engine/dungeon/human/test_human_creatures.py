"""A human Dark Player's encounters, its Leader, and commanding its creatures."""

from dataclasses import replace

import pytest

from engine.core.game import Step
from engine.core.match import Match
from engine.core.record import Record
from engine.dungeon.asking import Ask
from engine.dungeon.combat.asks import Fight
from engine.dungeon.dark.state import Loot
from engine.dungeon.game import RULES
from engine.dungeon.human.events import LeaderArmed
from engine.dungeon.human.state import Escalation, Scheme
from engine.dungeon.items.content import ITEMS
from engine.dungeon.opponent import DARK_PREPARES
from engine.dungeon.terms import Side
from tests.engine.dungeon.human.seat import DARK_FIRST, DARK_SEAT, HEROES_FIRST, Seat

pytestmark = pytest.mark.usefixtures("bestiary")


def mustering(card, *hand, **more):
    return Seat(card, *hand, **more).reveal().do(f"play:{card}:section:room")


def preparing(scene):
    state = scene.begin().state
    state.agenda.append(Step(DARK_PREPARES))
    scene.match = Match(RULES, Record(RULES.id, 2, 1, state.options.model_dump(mode="json")), state)
    return scene


def test_wanderers_cost_two_and_the_winner_of_the_initiative_begins_a_turn():
    """Seis turnos de ejemplo, turn 4: two orcs of 1; then it scores 1 and draws."""
    scene = mustering("wanderers").do("buy:axe:9,1").do("buy:bow:10,3")
    scene.person.decks["tricks"] = ["pit"]
    assert scene.dark.reserve == 18 and scene.refusal("axe") == "card-is-full"
    scene.do("done").do("rest", *DARK_FIRST)
    assert (scene.state.side, scene.state.dark_achievements) == (Side.DARK, 1)
    assert scene.do("hand").do("draw:tricks").person.hand == ("pit",)


def test_it_neither_draws_nor_scores_when_the_heroes_win_the_initiative():
    """Encuentros e iniciativa."""
    scene = mustering("wanderers").do("buy:axe:13,5").do("done")
    scene.person.decks["tricks"] = ["pit"]
    scene.do("rest", *HEROES_FIRST)
    assert (scene.state.side, scene.state.dark_achievements, scene.person.hand) == (Side.HEROES, 0, ())


def test_creatures_appear_on_free_squares_more_than_two_from_every_hero():
    """Cartas de Encuentro."""
    scene = mustering("enemies")
    assert "done" not in scene.offered
    assert (scene.refusal("axe", "7,1"), scene.refusal("axe", "1,2")) == ("too-near", "not-there")
    assert scene.do("buy:axe:8,1").refusal("axe", "8,1") == "not-there"


def test_at_most_half_have_long_or_ranged_weapons():
    """Cartas de Encuentro: of six, three."""
    scene = mustering("enemies")
    for row, kind in enumerate(("bow", "spear", "bow")):
        assert scene.refusal(kind) == "too-many-shooters"
        scene.do(f"buy:axe:9,{row}").do(f"buy:{kind}:10,{row}")
    assert len(scene.state.creatures) == 6 and not scene.on_offer("buy")


def test_troops_outnumber_the_rest():
    """Nivel de criaturas: beside six others, a seventh needs eight Troops."""
    scene = mustering("enemies")
    scene.person.troops, scene.person.others = 6, 6
    assert scene.do("buy:axe:9,0").refusal("veteran") == "too-few-troops"
    assert "veteran" in scene.do("buy:axe:9,1").on_offer("buy")


def test_a_special_creature_is_one_of_rank_worth_no_more_than_half_the_budget():
    scene = mustering("special_creature", reserve=50)
    assert (scene.refusal("axe"), scene.refusal("tyrant")) == ("not-for-this-card", "half-the-budget")
    scene.do("buy:champion:11,3")
    champion = scene.state.creatures[0]
    assert not scene.on_offer("buy")
    scene.do(f"improve:{champion.id}:shriek")
    assert champion.value == 10 and not scene.on_offer("improve")


def test_a_section_takes_two_encounters_and_the_entrance_none():
    scene = mustering("wanderers", "wanderers", "wanderers").do("buy:axe:9,0").do("done")
    scene.do("play:wanderers:section:room").do("buy:axe:9,1").do("done")
    assert scene.refusal("wanderers", "section:room") == "no-encounter-here"
    scene = Seat("reinforcements").opened().entrance((0, 0)).show((0, 0))
    scene.first.square, scene.second.square = (9, 1), (9, 2)
    scene.brute((12, 1))
    assert not scene.its_turn().do("hand").on_offer("play")


@pytest.mark.parametrize(("dice", "ready"), [(DARK_FIRST, 4), (HEROES_FIRST, 1)])
def test_reinforcements_are_paid_for_and_act_only_if_they_win_the_initiative(dice, ready):
    """Cartas de Encuentro, the example: three of 2 cost 6, and the first creature acts regardless."""
    scene = Seat("reinforcements").opened()
    scene.brute((4, 1))
    scene.its_turn().do("hand").do("play:reinforcements:section:room")
    assert scene.refusal("mummy", "7,1") == "too-near"
    scene.do("buy:mummy:9,0").do("buy:mummy:9,1").do("buy:mummy:9,2").do("done", *dice)
    assert (scene.dark.reserve, len(scene.on_offer("activate"))) == (14, ready)


def test_an_ambush_that_lies_in_wait_interrupts_the_heroes_turn():
    scene = Seat("ambush").opened().lay("ambush", "anywhere")
    scene.act(scene.second).do("move:3,0")
    assert scene.decision.kind == Scheme.MUSTER
    assert scene.do("buy:axe:9,1").do("done", *DARK_FIRST).state.side is Side.DARK


def test_the_classic_example_spends_the_budget_to_the_last_point_and_then_gains_one_a_turn():
    """Jugador Oscuro Clásico: 20, less a Leader of 9, Enemies 6, a pit 2, wanderers 2 and a riddle 1."""
    scene = preparing(Seat("riddle", "enemies", "wanderers", "pit", form="classic", main=True))
    scene.do("leader:minotaur")
    assert scene.dark.reserve == 11
    scene = Seat("riddle", "enemies", "wanderers", "pit", form="classic", reserve=11).leader("minotaur")
    scene.lay("riddle", "door").lay("pit", "1,0").act(scene.second).do("move:1,0", 5, 5).do("done")
    assert scene.dark.reserve == 9
    scene.reveal().do("solve:door", 5, 5).do("play:enemies:section:room")
    for row in range(6):
        scene.do(f"buy:axe:11,{row}")
    assert scene.dark.reserve == 2
    scene.do("done").do("play:wanderers:section:room").do("buy:axe:10,0").do("buy:axe:10,1").do("done")
    assert scene.dark.reserve == 0
    assert scene.do("rest", *DARK_FIRST).dark.reserve == 1


def test_the_leaders_options_are_bought_as_it_is_placed_and_no_reserve_becomes_vitality():
    """El Líder del dungeon."""
    scene = Seat(reserve=30, main=True).leader("champion").reveal()
    leader = scene.state.creatures[0]
    for skill in ("shriek", "lethal_blow", "magic_resistance"):
        scene.do(f"improve:{leader.id}:{skill}")
    scene.do("rest", *DARK_FIRST)
    assert (scene.dark.reserve, leader.value, leader.attributes.vitality) == (26, 12, 8)
    assert leader.seat == DARK_SEAT and scene.dark.garrison == (leader.id,)


def test_it_may_buy_its_leader_one_magic_item_which_is_secret_until_then():
    """Preparación, 5."""
    scene = preparing(Seat().leader("champion")).do("arm:ember_sword")
    assert scene.dark.reserve == 20 - ITEMS["ember_sword"].value and not scene.on_offer("arm")
    assert scene.told(LeaderArmed) and "ember_sword" not in repr((scene.match.view(0), scene.match.events(0)))


def test_it_chooses_its_escalations_and_pays_double_for_what_they_harden():
    """Aumenta el reto."""
    scene = Seat(reserve=100).leader("champion")
    scene.dark.party_value = 150
    preparing(scene).do("escalate:leader").do("escalate:troops")
    assert scene.dark.reserve == 92 and "escalate:traps" not in scene.offered
    scene = Seat("enemies").leader("champion")
    scene.person.escalations = (Escalation.TROOPS,)
    scene.reveal().do("play:enemies:section:room").do("buy:axe:9,1")
    assert scene.dark.reserve == 18
    assert [bool(one.status.lasting) for one in scene.state.creatures] == [False, True]


def test_creatures_are_activated_in_any_order_and_do_not_explore():
    """Activar personajes."""
    scene = Seat().opened().fixture("chest", (13, 0)).section("vault", (14, 0), ["..."] * 3)
    scene.door("far", ((13, 1), (14, 1)))
    scene.state.board = replace(
        scene.state.board, doors=scene.state.plan.doors, fixtures=scene.state.plan.fixtures
    )
    near, far = scene.brute((6, 1)), scene.brute((13, 1))
    scene.its_turn()
    assert scene.on_offer("activate") == {near.id, far.id} and not scene.decision.private
    scene.do(f"activate:{far.id}")
    assert {option.verb for option in scene.decision.options} == {"done", "move", "face", "run"}
    assert scene.refusal(far.id, "far") == "creatures-stay"


def test_it_chooses_whether_its_creature_pushes_and_follows():
    """Empujar."""
    scene = Seat().opened()
    scene.first.square = (8, 2)
    orc = scene.brute((9, 2), facing=6)
    scene.its_turn().do(f"activate:{orc.id}").loosely("attack:unarmed:brannoch", 5, 4, 1, 2)
    assert (scene.decision.seat, scene.decision.kind) == (DARK_SEAT, Fight.PUSH)
    assert scene.do("push:7,2").decision.kind == Fight.FOLLOW
    assert scene.do("keep").first.square == (7, 2) and orc.square == (9, 2)


def test_a_creature_that_fails_to_disengage_loses_its_activation_as_a_hero_does():
    """Destrabarse."""
    scene = Seat().opened()
    orc = scene.brute((6, 1))
    scene.brute((13, 5))
    scene.its_turn().do(f"activate:{orc.id}").do("move:9,1", 1, 2)
    assert orc.act.over and orc.square == (6, 1)


def test_a_creatures_fortune_is_its_players_to_spend_and_scores_nothing():
    """La Fortuna."""
    scene = Seat().opened()
    orc = scene.brute((6, 1), fortune=1)
    scene.its_turn().do(f"activate:{orc.id}").do("move:9,1", 1, 2)
    assert (scene.decision.seat, scene.decision.kind) == (DARK_SEAT, Ask.FORTUNE)
    scene.do("reroll:0", 4, 4)
    assert (orc.square, orc.fortune, scene.state.dark_achievements) == ((9, 1), 0, 1)


def test_its_thief_robs_a_hero_and_makes_off_in_the_next_turn():
    scene = Seat().opened()
    thief, scene.first.coins = scene.brute((6, 1)), 9
    scene.dark.loot = (Loot(thief.id, 5),)
    scene.its_turn().do(f"activate:{thief.id}").do("steal:brannoch", 5, 4, 1, 2)
    assert scene.first.coins == 4 and "flee" not in scene.offered
    scene.do("done").do("end_turn").do(f"activate:{thief.id}").do("flee", 4, 4)
    assert not scene.state.creatures


def test_under_the_advanced_rules_it_buys_gear_beyond_the_cards_limit_and_may_bring_a_giant():
    """Adquisición de objetos por el Jugador Oscuro: mail for a Troop costs 1."""
    scene = Seat("wanderers", "special_creature").begin()
    scene.state.options = scene.state.options.model_copy(update={"purchases": True, "giants": True})
    scene.reveal().do("play:wanderers:section:room").do("buy:axe:9,0").do("buy:axe:9,1")
    orc = scene.state.creatures[-1]
    scene.do(f"outfit:{orc.id}:chain_mail")
    assert (orc.body, scene.dark.reserve) == (("chain_mail",), 17)
    assert "hill_giant" in scene.do("done").do("play:special_creature:section:room").on_offer("buy")


def test_the_reserve_for_a_cards_first_creature_cannot_be_spent_on_anything_else():
    scene = Seat("wanderers", form="classic", reserve=1).leader("champion").reveal()
    assert scene.on_offer("improve")
    assert {option.verb for option in scene.do("play:wanderers:section:room").decision.options} == {"buy"}


def test_a_sentry_opens_one_unexplored_door_and_those_beyond_wait_a_turn():
    """Centinela."""
    scene = Seat("wanderers")
    scene.first.square = (1, 1)
    sentry = scene.brute((5, 1), skills=("sentry",))
    scene.its_turn().do(f"activate:{sentry.id}").do("open:door")
    scene.do("play:wanderers:section:room").do("buy:axe:9,1").do("done").do("rest")
    assert scene.decision.actor == sentry.id and scene.state.creatures[-1].act.over


def test_a_creature_breaks_a_barricade_and_uses_up_what_it_carries():
    scene = Seat().opened().fixture("barrels", (11, 1))
    scene.state.board = scene.state.board.with_fixture(replace(scene.state.plan.fixtures[0], moved=True))
    orc = scene.brute((12, 1), pack=("bandages",), wounds=3, strength=5)
    scene.its_turn().do(f"activate:{orc.id}").loosely("use:bandages")
    assert orc.wounds < 3 and orc.pack == ()
    assert scene.loosely("smash:barrels", 6, 6).state.board.fixture("barrels").wounds == 2

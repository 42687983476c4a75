"""The components, set-up, death and the end of the game."""

from collections import Counter

import pytest

import engine
from engine.core.catalog import start_match
from engine.core.hindsight import Hindsight
from engine.core.simulate import play_on, seat_bots
from engine.kingdom import events as e
from engine.kingdom.cards import left_in
from engine.kingdom.content import CARDS, CONTENT, DECKS, TILES, TOKENS
from engine.kingdom.game import RULES
from engine.kingdom.hindsight import RETROSPECT
from engine.kingdom.terms import Colour, Deck, Relation, Site, relation
from tests.engine.kingdom.scene import Scene


def start(players, seed=1, **options):
    return start_match(RULES, players, seed, options, checkpoints=True)


def test_the_box_holds_all_its_components():
    assert (len(TILES), len(TOKENS), len(CONTENT.dwellers), len(CONTENT.guardians)) == (60, 52, 12, 10)
    assert [len(DECKS[deck]) for deck in Deck] == [40, 24, 30, 5]


def test_every_enemy_can_be_met():
    met = {foe for token in TOKENS.values() for foe in (token.dwellers, *token.guardians) if foe}
    assert met == CONTENT.dwellers.keys() | CONTENT.guardians.keys()


@pytest.mark.parametrize(
    ("colour", "opposed", "neutral"),
    [
        ("white", "gold grey", "green purple"),
        ("green", "grey purple", "white gold"),
        ("gold", "white purple", "green grey"),
        ("grey", "white green", "gold purple"),
        ("purple", "green gold", "white grey"),
    ],
)
def test_each_colour_has_two_neutral_and_two_opposed(colour, opposed, neutral):
    """Villages and colours: the table of relations."""
    for standing, others in (
        (Relation.OPPOSED, opposed),
        (Relation.NEUTRAL, neutral),
        (Relation.OWN, colour),
    ):
        assert [other for other in Colour if relation(Colour(colour), other) is standing] == others.split()


def test_colours_and_archetypes_are_chosen_in_order_and_cards_in_reverse():
    """Set-up, steps 1 to 3."""
    match, asked = start(3), []
    while match.decision.kind != "lay":
        asked.append((match.decision.kind, match.decision.seat))
        match.choose(match.decision.options[0].id)
    order = [(kind, seat) for kind in ("colour", "archetype") for seat in (0, 1, 2)]
    assert asked == order + [("draft", seat) for seat in (2, 2, 1, 1, 0, 0)]
    assert len({hero.colour for hero in match.state.heroes}) == 3
    assert match.decision.seat == 0


def test_each_starting_card_may_be_worth_125_and_no_more(monkeypatch):
    """Set-up: the values do not add up."""
    for card, price in (("buckler#1", 125), ("short_sword", 126)):
        monkeypatch.setitem(CARDS, card, CARDS[card].model_copy(update={"price": price}))
    match = start(1, archetypes="warrior", colours="grey")
    assert match.why_not("short_sword", "pack").key == "above-starting-price"
    match.choose("take:hunting_bow")
    match.choose("take:buckler#1")
    assert match.state.heroes[0].active == ("hunting_bow", "buckler#1")


def test_seats_named_any_choose_at_the_table():
    match = start(2, colours="any,white", archetypes="mage")
    assert match.why_not("white", "seat").key == "colour-taken"
    match.choose("colour:gold")
    assert (match.decision.kind, match.decision.seat) == ("archetype", 1)


@pytest.mark.parametrize(
    "options",
    [{"colours": "gold,gold"}, {"colours": "red"}, {"archetypes": "mage,mage,mage"}, {"rounds": -1}],
)
def test_bad_options_are_refused_by_name(options):
    with pytest.raises(engine.OptionError) as caught:
        start(2, **options)
    assert caught.value.values["option"] in options


@pytest.mark.parametrize(("options", "places"), [({}, 5), ({"short": True}, 3)])
def test_the_enchanted_places_are_spread_through_the_pile(options, places):
    for seed in range(5):
        sites = [TILES[tile].site for tile in start(2, seed, **options).state.pile]
        assert len(sites) == 9 + 10 * places
        assert [(at - 9) // 10 for at, site in enumerate(sites) if site is Site.ENCHANTED] == list(
            range(places)
        )
        assert Counter(sites)[Site.VILLAGE] == 5


def test_a_dead_hero_loses_all_and_starts_again_at_home():
    """Eliminated characters: cards go back to their decks, and the object leaves the game."""
    scene = Scene().carry("dawn_blade").give("hares_foot", "rapier").set(hearts=1, gold=300)
    scene.fight("orc_lair", 1).do("flee", 1)
    assert (scene.hero.square, scene.hero.gold, scene.hero.cards) == ("0,0,c", 50, ())
    assert (scene.hero.hearts, scene.hero.legend) == (scene.hero.most_hearts, None)
    assert {"hares_foot", "rapier"} <= set(left_in(scene.state, Deck.ITEMS))
    assert "dawn_blade" not in left_in(scene.state, Deck.LEGENDS)
    scene.do("take:short_sword").do("take:buckler#1")
    assert scene.decision.seat == 1


def test_a_dead_heros_tokens_go_back_in_secret_except_enchanted_places():
    """Eliminated characters: on any tile of the right type."""
    scene = Scene().carry("dawn_blade").lay("0,1", "lair_5").lay("0,2", "lair_6")
    scene.set(hearts=1, trophies=("glass_tower", "rat_warren", "ogre_den")).fight("orc_lair", 1).do("flee", 1)
    assert scene.decision.private
    assert scene.refusal("rat_warren", "-1,0") == "wrong-site"
    scene.do("put:ogre_den:0,1").do("put:rat_warren:0,2")
    assert [scene.match.view(seat).tokens["0,1"].token for seat in (0, 1)] == ["ogre_den", None]
    assert scene.hero.trophies == ("glass_tower",)
    assert RULES.faults(scene.state) == []


def test_delivering_the_last_object_ends_the_game():
    """The end: by ending a turn on the centre of the Home Village, for 5 points."""
    scene = Scene(guarded=False).carry("dawn_blade").set(square="0,0,n", gold=0)
    scene.set(1, delivered=("aegis_of_ages", "chalice_of_life", "crown_of_stars", "wayfinder_compass"))
    scene.begin("travel").do("roll", 4).do("move:0,0,c")
    assert scene.hero.delivered == ()
    scene.do("done")
    assert scene.match.result == engine.Result((5, 20), (1,))


def test_an_edge_square_of_home_is_not_enough():
    scene = Scene().carry("dawn_blade").set(square="0,0,n").begin().do("done")
    assert scene.hero.legend == "dawn_blade"


def test_cards_are_sold_at_half_price_for_the_final_score():
    """The end: 180 + 63 + 58 gold make 3 points."""
    scene = Scene().give("hunting_bow", "iron_mace").set(gold=180, delivered=("dawn_blade", "aegis_of_ages"))
    score = scene.begin().match.view(0).heroes[0].score
    assert (score.gold, score.points) == (301, 13)


@pytest.mark.parametrize(("gold", "winners"), [(199, (0,)), (120, (1,)), (150, (0, 1))])
def test_gold_breaks_a_tie(gold, winners):
    """The end."""
    scene = Scene().set(gold=gold).set(1, gold=150).begin()
    scene.match.command("end")
    assert scene.match.result.winners == winners


def test_a_lone_hero_wins_only_by_bringing_every_object_home_in_time():
    home = Scene(players=1, guarded=False).carry("dawn_blade").begin().do("done")
    late = Scene(players=1, rounds=1).carry("dawn_blade").begin().do("done")
    dead = Scene(players=1).carry("dawn_blade").set(hearts=1).fight("orc_lair", 1).do("flee", 1)
    outcomes = [(scene.state.ending, scene.match.result.winners) for scene in (home, late, dead)]
    assert outcomes == [("objects", (0,)), ("time", ()), ("lost", ())]


def test_looking_back_shows_every_token_and_each_rounds_events():
    match = start(2, rounds=4)
    play_on(match, seat_bots(RULES, ["random"], 2, 1), 1000)
    past = Hindsight(match, RETROSPECT)
    assert past.chapters == (0, 1, 2, 3, 4)
    chapter = past.chapter(3)
    assert chapter.events[0] == e.RoundBegan(3)
    assert (len(chapter.opening.tiles), len(chapter.closing.tiles), chapter.closing.round) == (5, 7, 3)
    assert {placed.token is None for placed in chapter.closing.tokens.values() if not placed.face_up} == {
        False
    }
    assert tuple(past.progress(4)[seat].values["score"] for seat in (0, 1)) == match.result.scores

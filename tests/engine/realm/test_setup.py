"""The Setup Card, the map chits, the characters' first choices, and solitaire."""

from collections import Counter

import pytest

import engine
from engine.core.errors import OptionError
from engine.realm import events as ev
from engine.realm.board import CLEARINGS
from engine.realm.content import CONTENT
from tests.engine.realm.scene import Scene


def new(players=1, seed=1, **options):
    return engine.new_match("realm", players, seed, options)


def defaults_until(match, kind):
    while match.decision.kind != kind:
        match.choose(match.decision.default)
    return match


def kinds(items):
    return Counter(item.id.split("#")[0] for item in items if item)


@pytest.mark.parametrize("seed", range(3))
def test_every_treasure_card_is_dealt_once_face_down_with_the_large_on_top(seed):
    """3.1.1, 3.1.3, 4.4.1a: no treasure within treasures lies within another."""
    match = new(seed=seed)
    piles, cards = match.state.piles, CONTENT.treasures
    assert sorted(item for pile in piles.values() for item in pile if item in cards) == sorted(cards)
    sites = {"hoard": (5, 4), "lair": (3, 4), "altar": (4, 0), "shrine": (2, 2)}
    sites |= {"pool": (3, 6), "vault": (5, 0), "cairns": (1, 6), "statue": (1, 2)}
    for site, (large, small) in sites.items():
        assert [cards[item].deck == "small" for item in piles[site]] == [False] * large + [True] * small
        assert match.view(0).piles[site] == (None,) * (large + small)
    nested = {name for name, card in cards.items() if card.deck == "nested"}
    assert not nested & {item for box in nested for item in piles[box]}


def test_forty_one_spell_cards_are_dealt():
    """3.1.3g."""
    dealt = Counter(
        CONTENT.spells[name].magic_type for box in new().state.spell_cards.values() for name in box
    )
    assert dealt == {"I": 4, "II": 5, "III": 5, "IV": 6, "V": 5, "VI": 6, "VII": 5, "VIII": 5}


@pytest.mark.parametrize("seed", range(3))
def test_map_chits_are_dealt_in_secret_by_class_of_tile(seed):
    """3.5.1, 3.5.3, 3.5.4, 3.5.5, 3.5.6; 3.6.1b: the valleys wait for the players' choices."""
    match = new(seed=seed)
    state, chits = match.state, match.view(0).chits
    for name, tile in CONTENT.tiles.items():
        letters = Counter(CONTENT.map_chits[chit].letter for chit in state.chits_in(name))
        assert letters == Counter({tile.letter: 1, None: int(tile.letter in "MC")})
        assert (chits[name].known, chits[name].unknown) == ((), letters.total())
    for lost, letter in (("lost_city_3", "C"), ("lost_castle_1", "M")):
        assert CONTENT.tiles[state.map_chits[lost].holder].letter == letter
        assert len(state.chits_in(lost)) == 5


def test_a_seed_gives_the_same_realm_at_any_number_of_players():
    one, four = new(1, 7).state, new(4, 7).state
    assert (one.tiles, one.map_chits, one.piles) == (four.tiles, four.map_chits, four.piles)


def test_a_character_is_taken_only_once():
    """3.3.1."""
    match = new(2)
    assert len(match.decision.options) == 16
    match.choose("character:druid")
    assert (match.decision.seat, len(match.decision.options)) == (1, 15)
    assert match.why_not("druid", "seat").key == "character-taken"
    assert list(match.view(1).individuals["druid"].chits.values()) == ["active"] * 12


def test_the_black_knights_starting_gear():
    """3.3.2, 3.3.6b.5."""
    match = new(characters="black_knight")
    assert {option.place for option in match.decision.options} == {"soldiers", "company", "patrol"}
    match.choose("take:soldiers")
    view = match.view(0)
    gear = view.individuals["black_knight"].belongings
    assert kinds(gear) == {"mace": 1, "suit_of_armor": 1, "shield": 1}
    assert not any(item.alerted or item.damaged for item in gear)
    for box, kind in (("guard", "mace"), ("order", "suit_of_armor"), ("soldiers", "shield")):
        assert kinds(view.piles[box])[kind] == 1
    assert (view.own.gold, view.own.score.lines[-1].starting) == (10, 40)


def test_victory_points_become_secret_requirements():
    """3.3.6, 4.5.4."""
    match = defaults_until(new(2, characters="wizard,druid"), "goals")
    wanted = {"great_treasures": 1, "spells": 2, "fame": 1, "notoriety": 1, "gold": 0}
    before = match.view(1), match.events(1)
    assert match.decision.private
    while (goals := match.view(0).own.goals) != wanted:
        gaps = sorted(wanted, key=lambda category: wanted[category] - goals[category])
        match.choose(f"shift:{gaps[0]}:{gaps[-1]}")
    assert [line.needed for line in match.view(0).own.score.lines] == [1, 4, 10, 20, 0]
    assert match.why_not("gold", "fame")
    assert (match.view(1), match.events(1)) == before


def test_a_start_is_chosen_in_secret_before_the_valleys_are_revealed():
    """3.3.5, 3.6.1, 3.6.4."""
    match = defaults_until(new(2, characters="captain,druid"), "start")
    assert {option.place for option in match.decision.options} == {"inn", "house", "guard_house"}
    assert (match.decision.private, match.view(0).dwellings) == (True, {})
    match.choose("start:house")
    view = defaults_until(match, "plan").view(1)
    assert [(who.place, who.hidden) for who in view.individuals.values()] == [
        (view.dwellings["house"], True),
        (view.dwellings["inn"], True),
    ]
    assert sum(chits.unknown for chits in view.chits.values()) == 25


def test_each_valley_chit_becomes_its_dwelling_and_garrison():
    """3.6.2a, 3.6.3."""
    match = new(characters="druid")
    tiles = {name: chit.holder for name, chit in match.state.map_chits.items()}
    view = defaults_until(match, "plan").view(None)
    for chit, dwelling, dweller, count in [
        ("stink_v", "inn", "rhq", 8),
        ("smoke_v", "house", "shq", 4),
        ("dank_v", "chapel", "ohq", 4),
        ("ruins_v", "guard_house", "ghq", 3),
        ("bones_v", "ghosts", "ghost#1", 2),
    ]:
        clearing = view.dwellings[dwelling]
        present = [name for name, denizen in view.denizens.items() if denizen.place == clearing]
        assert (clearing in CLEARINGS[tiles[chit]], dweller in present, len(present)) == (True, True, count)


def test_an_inn_whose_clearing_five_is_cut_off_stands_in_clearing_four():
    """3.6.2, 3.6.3."""
    realms = (new(seed=seed, quick=True).view(None) for seed in range(60))
    view = next(view for view in realms if view.dwellings["inn"][:-1] + "5" not in view.board.connected)
    inn = view.dwellings["inn"]
    assert (inn[-1], sum(denizen.place == inn for denizen in view.denizens.values())) == ("4", 8)
    assert view.chits[inn[:-2]].known == ()


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, {"solitaire": True}),
        (2, {"characters": "elf,elf"}),
        (1, {"characters": "elf,dwarf"}),
        (1, {"characters": "bard"}),
        (1, {"weeks": 0}),
        (17, {}),
    ],
)
def test_impossible_games_are_refused(players, options):
    with pytest.raises(OptionError):
        new(players, **options)


def test_in_solitaire_the_valleys_stay_secret_and_he_walks_in_from_the_edge():
    """10.E.1.5, 10.E.1.6."""
    scene = Scene("amazon", solitaire=True, chits=True).birdsong()
    gate = scene["amazon"].place
    assert scene.match.view(0).dwellings == {}
    assert scene.state.board.road(gate, "edge", ())
    assert gate in scene.state.board.connected
    assert (scene.options, scene.refusal("hide", "plan")) == ([f"add:move:{gate}"], "must-enter")


def alone(clearing):
    scene = Scene("amazon", solitaire=True).put("amazon", clearing)
    scene["amazon"].entering = False
    return scene


@pytest.mark.parametrize(("dice", "rows"), [((3, 4), (3, 4)), ((4, 4), (4,))])
def test_in_solitaire_two_rows_prowl(dice, rows):
    """10.E.1.7."""
    scene = alone("crag.1").monsters("crag.2", "ogre#1", "giant#1").day(*dice).until()
    assert scene.match.view(0).prowling == rows
    assert set(scene.events(ev.Prowled)[0].monsters) == ({"ogre#1", "giant#1"} if 3 in rows else {"giant#1"})


def test_in_solitaire_a_dwelling_appears_when_its_chit_is_turned():
    """10.E.1.5."""
    scene = alone("bad_valley.1").map_chits("bad_valley", "stink_v").day(6, 6).until()
    assert scene.match.view(0).dwellings["inn"] in ("bad_valley.4", "bad_valley.5")


def test_in_solitaire_a_new_character_enters_by_the_same_road():
    """10.E.1.6."""
    gate = Scene("amazon", solitaire=True)["amazon"].place
    scene = (
        alone("crag.1").day(6, 6, 6, 6).until("midnight").answer("suicide", "character:druid", "done", "done")
    )
    assert (scene["druid"].place, scene["druid"].road) == (gate, "edge")


def test_a_visitor_chit_goes_in_an_empty_box_and_stays_there():
    """3.4.3, 3.4.4."""
    match = engine.new_match("realm", 2, 1, {"map": "built", "characters": ["amazon", "dwarf"]})
    while match.decision.kind != "visitor":
        match.choose("deal" if match.decision.option("deal") else match.decision.default)
    put = match.decision.options[0]
    match.choose(put.id)
    assert put.place not in {option.place for option in match.decision.options}
    while match.decision.kind != "plan":
        match.choose(
            "deal"
            if match.decision.option("deal")
            else match.decision.default or match.decision.options[0].id
        )
    assert (put.piece, put.place) in [(chit.face, chit.box) for chit in match.view(None).visitors]

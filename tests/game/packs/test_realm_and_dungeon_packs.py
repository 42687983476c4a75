"""Packs for Magic Realm and Dungeon Universalis."""

import os
import subprocess
import sys
from collections import Counter
from copy import deepcopy
from random import Random

import pytest

import engine
from engine.core.packs import Pack, PackError, digests
from engine.core.simulate import play_on, seat_bots
from engine.dungeon.careers import files
from engine.dungeon.careers.sheet import ready_sheet
from engine.dungeon.combat.content import HEROES
from engine.dungeon.items.finding import decks_with
from engine.dungeon.towns.content import SERVICES
from engine.dungeon.towns.prices import wares_of
from engine.realm.content import CHARACTERS, TREASURES
from engine.realm.effects import effects_on
from engine.realm.sets import in_sets
from engine.realm.state import OUT_OF_PLAY
from game.dungeon.careers.roster import Roster
from game.dungeon.entry import GAME
from game.errors import explain
from game.packs import checking, installed
from game.settings import Folders
from tests.benchmarks.devised_packs import GAMES, is_refused, play
from tests.game.driver import Driver
from tests.game.packs.devising import example
from tests.game.packs.inventing import with_slip

REALM, DUNGEON = (Pack(name="Example", tables=example(game)) for game in ("realm", "dungeon"))


def played(game, choices, **options):
    match = engine.new_match(game, 1, 3, options)
    play_on(match, seat_bots(match.rules, ["random"], 1, 3), choices)
    return match


def afresh(script, *args):
    ran = subprocess.run(
        [sys.executable, "-c", script, *map(str, args)],
        capture_output=True,
        text=True,
        env=os.environ,
        check=False,
    )
    assert not ran.returncode, ran.stderr
    return ran.stdout.splitlines()[-1]


@pytest.mark.parametrize("realms", [1, 2])
def test_a_packs_treasures_take_the_places_of_printed_ones(realms):
    """3.1.3: every box holds as many cards as it says."""
    plain, packed = (
        engine.new_match("realm", 1, 3, {"realms": realms, "packs": packs}).state for packs in ((), [REALM])
    )
    dealt = [card for pile, cards in packed.piles.items() if pile != OUT_OF_PLAY for card in cards]
    assert set(dealt) >= set(in_sets(map(REALM.id_of, REALM.tables["treasures"]), realms))
    assert Counter(TREASURES[card].deck for card in packed.piles[OUT_OF_PLAY]) == {
        "small": realms,
        "large": realms,
    }
    assert len(dealt) == sum(map(len, plain.piles.values()))


def test_a_packs_character_and_card_have_their_effects():
    who, card = REALM.id_of("lamplighter"), REALM.id_of("storm_lantern")
    state = engine.new_match(
        "realm", 1, 3, {"packs": [REALM], "characters": "lamplighter", "quick": True}
    ).state
    state.individuals[who].belongings.append(card)
    state.items[card].active = True
    phases = [
        (one.extra_phase.source, one.extra_phase.where) for one in effects_on(state, who) if one.extra_phase
    ]
    assert phases == [("stamina", None), (card, "cave")]


def test_learning_a_pack_changes_no_other_game():
    before = [played(game, 40).events(None) for game in GAMES]
    for game in GAMES:
        engine.new_match(game, options={"packs": [Pack(name="Another", tables=example(game))]})
    assert [played(game, 40).events(None) for game in GAMES] == before
    assert not any("__" in name for name in (*CHARACTERS, *CHARACTERS.of(), *HEROES))


def test_a_kept_character_stays_at_home_without_its_pack():
    kept = [{"seat": 0, "character": REALM.id_of("lamplighter"), "earned": 7}]
    options = {"extended_development": True, "careers": kept}
    assert engine.new_match("realm", 1, 3, options).state.careers == []
    assert engine.new_match("realm", 1, 3, options | {"packs": [REALM]}).state.careers[0].earned == 7


def test_a_packs_gear_is_found_and_sold_and_its_cards_are_dealt():
    match = engine.new_match("dungeon", 2, 3, {"packs": [DUNGEON], "dark_player": "classic"})
    packs, pole, cordial = digests([DUNGEON]), DUNGEON.id_of("wick_pole"), DUNGEON.id_of("lamp_cordial")
    assert DUNGEON.id_of("hot_wax") in match.state.dark.human.hand
    assert pole in decks_with(packs)["weapon"] and pole not in decks_with(())["weapon"]
    assert {pole, cordial} <= {ware for service in SERVICES for ware in wares_of(service, packs)}


def test_saves_and_kept_heroes_need_no_pack(tmp_path):
    engine.save(played("realm", 60, packs=[REALM], characters="lamplighter"), tmp_path / "realm")
    options = {
        "packs": [DUNGEON.model_dump()],
        "adventure": "lamp_house",
        "heroes": "wenna",
        "mode": "career",
    }
    engine.save(played("dungeon", 60, **options), tmp_path / "dungeon")
    hero = ready_sheet(DUNGEON.id_of("wenna")).but(uid="one")
    files.write(hero, tmp_path / "wenna.hero")
    roster = Roster(Folders(*[tmp_path / "saves"] * len(Folders.__annotations__)))
    roster.add(hero)
    script = """
import sys, engine
from pathlib import Path
from engine.dungeon.careers import files
from engine.dungeon.packs import needed_by
from game.dungeon.careers.roster import KeptHero
from game.keeping import KeptList
folder = Path(sys.argv[1])
[kept] = KeptList(Path(sys.argv[2]), KeptHero).entries()
match = engine.new_match("dungeon", 1, 1, {"own": [kept.sheet], "lent": needed_by([kept.sheet])})
saves = [engine.load(folder / game).game for game in ("realm", "dungeon")]
print(*saves, match.state.party[0].kind, files.read(folder / "wenna.hero") == kept.sheet)
"""
    assert afresh(script, tmp_path, roster.path) == f"realm dungeon {hero.id} True"
    with pytest.raises(engine.OptionError):
        engine.new_match("dungeon", 1, 1, {"own": [hero]})


@pytest.mark.parametrize(
    ("game", "where", "value", "said"),
    [
        ("realm", ("characters", "lamplighter", "advantages"), ["aim", "stamna"], "“stamina”?"),
        ("realm", ("characters", "lamplighter", "gear"), ["axe", "mace"], "one weapon"),
        ("realm", ("treasures", "storm_lantern", "power"), "lost_keys", "not one of the choices"),
        ("dungeon", ("heroes", "wenna", "hands"), ["wick_pole", "shield"], "hold and wear"),
        ("dungeon", ("factions", "snuffers", "creatures"), {"cave_troll": "snuffer"}, "level 2"),
        ("dungeon", ("obstacles", "hot_wax", "deeds"), [{"does": "blink"}], "not one of the choices"),
        ("dungeon", ("adventures", "lamp_house"), {"name": "Empty"}, "room"),
    ],
)
def test_a_fault_is_named_with_its_field(game, where, value, said):
    tables = holder = deepcopy(example(game))
    for step in where[:-1]:
        holder = holder[step]
    holder[where[-1]] = value
    with pytest.raises(PackError) as caught:
        engine.new_match(game, options={"packs": [Pack(name="Faulty", tables=tables)]})
    caught.value.values["game"] = game
    assert caught.value.values["where"][: len(where)] == where and said in explain(caught.value)


@pytest.mark.parametrize("game", GAMES)
def test_an_invented_pack_is_played_and_a_spoilt_one_is_refused(game, tmp_path):
    random, (inventor, options_for) = Random(3), GAMES[game]
    tables = inventor(random).tables()
    players, options = options_for(tables, random)
    match = engine.new_match(game, players, 3, options | {"packs": [Pack(name="Trial", tables=tables)]})
    play(match, tmp_path, "random", 150)
    assert sum(is_refused(game, Pack(name="Trial", tables=with_slip(tables, random))) for _ in range(30))


def test_a_career_begun_with_a_pack_goes_on_without_it(tmp_path):
    def new_game():
        driver.app.push(GAME.form(driver.app, GAME))
        driver.frame()
        return driver.app.overlays[-1]

    with Driver(tmp_path) as driver:
        pack = installed.install(driver.app.folders, checking.read(installed.EXAMPLE))
        driver.app.settings = driver.app.settings.model_copy(update={"packs_on": (pack.switch("dungeon"),)})
        form = new_game()
        wenna, house = (form.packs[0].id_of(key) for key in ("wenna", "lamp_house"))
        assert house in form.entry.options[0].labels
        form.preset = next(one for one in GAME.presets if one.options.get("mode") == "career")
        form.values |= {"adventure": house, "party": 1}
        driver.click("start")
        driver.app.overlays[-1].party.clear()
        driver.click(f"muster:{wenna}")
        driver.click("muster:start")
        view = driver.session.match.view(None)
        assert (view.options.adventure, view.party[0].kind) == (house, wenna)
        kept = Roster(driver.app.folders).add(view.sheets[0])
        installed.remove(pack)
        form = new_game()
        form.preset = next(one for one in GAME.presets if one.options.get("mode") == "career")
        driver.click("start")
        assert kept.uid in driver.app.overlays[-1].party
        driver.click("muster:start")
        state = driver.session.match.state
        assert wenna in state.figures and not state.packs and not driver.session.match.rules.faults(state)

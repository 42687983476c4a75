"""Packs in matches and saves, and at the table."""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pygame
import pytest

import engine
from art import pictures
from engine.core.packs import Pack
from engine.core.simulate import play_on, seat_bots
from engine.kingdom.cards import left_in
from engine.kingdom.kit import kit_from
from engine.kingdom.terms import Deck
from game import seed_code
from game.aftermath.admission import entries_for
from game.packs.installed import EXAMPLE
from game.reference import open_reference
from game.settings import load_settings
from tests.benchmarks.packs import play, start
from tests.game.driver import Driver
from tests.game.packs.inventing import Inventor, is_sound, shipped, with_slip

GAMES = ("kingdom", "mistfall")


def blade(dice, name="Blade", **more):
    card = {"name": name, "kind": "weapon", "price": 100, "gives": {"dice": dice}}
    return Pack(name="Arms", tables={"items": {"blade": card}, **more})


def items(*packs):
    return left_in(engine.new_match("kingdom", options={"packs": packs}).state, Deck.ITEMS)


def played(game, options, choices=150):
    match = engine.new_match(game, 2, 5, options)
    play_on(match, seat_bots(match.rules, ["random"], 2, 5), choices)
    return match


def test_a_match_deals_from_its_own_packs_alone():
    usual, one, two = items(), blade(1), blade(2)
    assert items(one) == [*usual, one.id_of("blade")]
    assert items(two, two) == [*usual, two.id_of("blade")]
    assert items() == usual
    cards = [(pack.id_of("blade"),) for pack in (one, two)]
    assert [kit_from(card, card, None).dice for card in cards] == [3, 4]


def test_replacing_a_deck_leaves_the_cards_of_other_packs():
    mine, other = blade(1, replace=["items"]), blade(2)
    assert items(other, mine) == [other.id_of("blade"), mine.id_of("blade")]


@pytest.mark.parametrize("game", GAMES)
def test_the_shipped_cards_can_be_entered_as_a_pack_and_change_no_other_game(game):
    before = played(game, {}).events(None)
    match = played(game, {"packs": [Pack(name="Mine", tables=shipped(game))]})
    assert all("__" in str(getattr(hero, "archetype", None) or hero.id) for hero in match.state.heroes)
    assert played(game, {}).events(None) == before


def test_too_few_heroes_for_the_party_is_refused():
    tables = {"replace": ["heroes"], "heroes": {"warden": shipped("mistfall")["heroes"]["warden"]}}
    with pytest.raises(engine.OptionError, match="pack-too-few-heroes"):
        engine.new_match("mistfall", 2, options={"packs": [Pack(name="One", tables=tables)]})


@pytest.mark.parametrize("game", GAMES)
def test_an_invented_pack_is_played_and_a_slip_is_refused_or_harmless(game, tmp_path):
    tables = getattr(Inventor(Random(3)), game)()
    play(start(game, tables, 3), tmp_path, "random")
    slips = [with_slip(tables, Random(seed)) for seed in range(10)]
    assert not all(is_sound(game, slip) for slip in slips)


def test_a_save_opens_in_a_process_that_never_saw_its_pack(tmp_path):
    parts = engine.read_pack(EXAMPLE).parts
    for game in GAMES:
        engine.save(played(game, {"packs": [parts[game]]}), tmp_path / game)
    script = "import engine, sys; print([engine.load(path).moves_lost for path in sys.argv[1:]])"
    command = [sys.executable, "-c", script, *(tmp_path / game for game in GAMES)]
    done = subprocess.run(command, capture_output=True, cwd=Path(engine.__file__).parents[1], check=True)
    assert json.loads(done.stdout) == [0, 0]


def test_a_game_with_a_pack_has_no_seed_code_and_no_rank():
    plain, packed = (played("kingdom", {"rounds": 1, "packs": packs}, 500) for packs in ([], [blade(1)]))
    assert seed_code.can_encode(plain) and entries_for(plain) and "packs" not in plain.options
    assert packed.result and not seed_code.can_encode(packed) and not entries_for(packed)


def test_a_dropped_pack_is_installed_played_switched_off_and_removed(tmp_path, monkeypatch):
    monkeypatch.setattr(pictures, "HELD", {})
    with Driver(tmp_path) as driver:
        app = driver.app
        driver.click("title:game:mistfall")
        driver.post(pygame.DROPFILE, file=os.fspath(EXAMPLE))
        driver.settle()
        assert driver.shows("The Lantern Road") and pictures.HELD
        assert load_settings(app.folders.settings_file)[0].packs_on == app.settings.packs_on != ()
        driver.click("back")
        driver.click("title:new")
        [quest] = driver.ids("preset:the_dark_mile")
        driver.click(quest)
        driver.click("packs")
        driver.click("pack:0:mistfall")
        driver.click("back")
        assert not driver.has(quest)
        driver.click("packs")
        driver.click("pack:0:mistfall")
        driver.click("back")
        driver.click(quest)
        driver.click("start")
        driver.click(*driver.ids("act:hero:oswin"))
        assert driver.shows("The Dark Mile")
        app.session.save_now()
        app.to_title()
        driver.settle()
        for region in ("title:packs", "pack:0:remove", "dialog:yes", "back"):
            driver.click(region)
        assert not list(app.folders.packs.iterdir()) and not app.settings.packs_on
        pictures.HELD.clear()
        driver.click("title:continue")
        assert driver.shows("The Dark Mile") and not pictures.HELD


def test_a_faulty_pack_is_explained_and_not_installed(tmp_path):
    (tmp_path / "pack.toml").write_text('nmae = "Mine"')
    with Driver(tmp_path / "home") as driver:
        driver.post(pygame.DROPFILE, file=os.fspath(tmp_path))
        driver.settle()
        assert driver.shows("Did you mean “name”?") and not driver.app.folders.packs.exists()


def test_a_name_is_never_read_as_markup(tmp_path):
    name = "[a](b) __c__ {d}"
    pack = blade(1, name)
    pack.tables["items"]["blade"]["text"] = f"Not {name}"
    with Driver(tmp_path, engine.new_match("kingdom", options={"packs": [pack]})) as driver:
        open_reference(driver.app, "kingdom", f"pack:{pack.id_of('blade')}")
        driver.settle()
        assert driver.shows(f"Not {name}")

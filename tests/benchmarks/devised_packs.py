"""Invented and spoilt packs for `realm` and `dungeon`, under options drawn by lot.

python -m tests.benchmarks.devised_packs GAME FIRST_SEED COUNT [draw]
"""

import sys
import tempfile
import traceback
from pathlib import Path
from random import Random

import engine
from engine.core.packs import LABELS, Pack, PackError
from engine.core.simulate import play_on, seat_bots
from engine.realm.variants.switches import SWITCHES
from game import catalog
from game.errors import explain
from game.packs.chapter import with_packs
from game.reference import open_reference
from tests.game.driver import Driver
from tests.game.packs.devising import DungeonInventor, RealmInventor
from tests.game.packs.inventing import with_slip

SLIPS, MOST_CHOICES = 12, 2500
_EXCLUSIVE = (
    "ender_wins",
    "end_at_home",
    "separate_rolls",
    "sudden_death",
    "development",
    "extended_development",
)


def _realm_options(tables, random):
    options = {name: True for name in SWITCHES if name not in _EXCLUSIVE and random.random() < 0.3}
    options |= random.choice(
        [{}, {}, {"development": True}, {"extended_development": True, "career_game": "timed"}]
    )
    cast = [*tables.get("characters", ())][:2]
    return 2, options | {"weeks": 1, "realms": random.choice((1, 1, 2, 3)), "characters": cast}


def _dungeon_options(tables, random):
    mode, dark = (
        random.choice(("adventure", "career", "career", "campaign")),
        random.choice(("artificial", "artificial", "standard", "classic")),
    )
    options = {name: random.random() < 0.3 for name in ("purchases", "long_weapons", "extra_actions")}
    options |= {"mode": mode, "dark_player": dark, "heroes": [*tables.get("heroes", ())][-1:], "party": 3}
    if mode != "campaign":
        options["adventure"] = random.choice([*tables.get("adventures", ()), "generated", "toll_house"])
        options["faction"] = random.choice(["", *[*tables.get("factions", ())][-1:] * 3])
    return 2, options


GAMES = {"realm": (RealmInventor, _realm_options), "dungeon": (DungeonInventor, _dungeon_options)}


def is_refused(game, pack):
    try:
        engine.new_match(game, 1, 0, {"packs": [pack]})
    except PackError as error:
        error.values["game"] = game
        assert explain(error) and error.values["where"]
        return True
    return False


def play(match, folder, bot, most=MOST_CHOICES, driver=None):
    bots, made = seat_bots(match.rules, [bot], match.players, match.seed), 0
    while match.decision and made < most:
        if driver:
            driver.app.play(match, stay=True).lift_curtain()
            driver.frame()
            for region in driver.ids():
                if callable(tip := driver.region(region).tip):
                    tip()
        made += play_on(match, bots, 61 if driver else 25)
        assert not match.rules.faults(match.state), match.rules.faults(match.state)
    engine.save(match, folder / "trial")
    assert engine.load(folder / "trial").decision == match.decision
    for event in match.events(None):
        catalog.entry(match.game).tell(event)
    book = with_packs(catalog.part(match.game, "reference").book(), match)
    if driver:
        driver.app.play(match)
        driver.settle()
        for topic in [topic for topic in book.entries if topic.removeprefix("pack:") in LABELS][::3]:
            open_reference(driver.app, match.game, topic)
            driver.frame()
            driver.app.pop()


def main(game, first, count, draw=""):
    folder, played, refused, failed = Path(tempfile.mkdtemp()), 0, 0, 0
    driver, (inventor, options_for) = Driver(folder) if draw else None, GAMES[game]
    for seed in range(int(first), int(first) + int(count)):
        random = Random(seed)
        tables = inventor(random).tables()
        for index, trial in enumerate(
            [tables, *(with_slip(tables, random) for _ in range(0 if draw else SLIPS))]
        ):
            try:
                if is_refused(game, pack := Pack(name="Trial", tables=trial)):
                    refused += 1
                    continue
                players, options = options_for(trial, random)
                match = engine.new_match(game, players, seed, options | {"packs": [pack]})
                bot = "random" if index % 2 != seed % 2 else "adventurer"
                play(match, folder, bot, 150 if index else 600 if draw else MOST_CHOICES, driver)
                played += 1
            except Exception:  # noqa: BLE001 - counted, and shown with its seed
                failed += 1
                print(f"seed {seed}, trial {index}:", traceback.format_exc(-3), flush=True)
    print(f"{played} played, {refused} refused, {failed} failed")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

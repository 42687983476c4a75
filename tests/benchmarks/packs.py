"""Invented and spoilt packs: each is refused in words, or else is played, saved and drawn.

python -m tests.benchmarks.packs GAME FIRST_SEED COUNT [draw]
"""

import sys
import tempfile
import traceback
from pathlib import Path
from random import Random

import pygame

import engine
from engine.core.packs import LABELS, Pack, PackError
from engine.core.simulate import play_on, seat_bots
from game import catalog
from game.errors import explain
from game.packs.chapter import with_packs
from game.reference import open_reference
from tests.game.driver import Driver
from tests.game.packs.inventing import Inventor, with_slip

MOST_CHOICES = 6000


def start(game, tables, seed):
    """None if the pack is refused."""
    options = {"packs": [Pack(name="Trial", tables=tables)]}
    options |= {"rounds": 30, "duels": True} if game == "kingdom" else {"combined": seed % 3 == 0}
    options |= {"quest": "trial"} if "trial" in str(tables.get("quests")) and game == "mistfall" else {}
    try:
        return engine.new_match(game, 2, seed, options)
    except (PackError, engine.OptionError) as error:
        error.values["game"] = game
        assert explain(error)
        return None


def play(match, folder, bot, driver=None):
    bots, made = seat_bots(match.rules, [bot], match.players, match.seed), 0
    while match.decision:
        if driver:
            driver.app.play(match, stay=True).lift_curtain()
            driver.frame()
            for region in driver.ids():
                if callable(tip := driver.region(region).tip):
                    tip()
        made += play_on(match, bots, 23 if driver else 3)
        assert not match.rules.faults(match.state), match.rules.faults(match.state)
        assert made < MOST_CHOICES, "it does not end"
    engine.save(match, folder / "trial")
    assert engine.load(folder / "trial").result == match.result
    for event in set(match.events(None)):
        catalog.entry(match.game).tell(event)
    book = with_packs(catalog.part(match.game, "reference").book(), match)
    if driver:
        driver.app.play(match)
        driver.settle()
        for door in ("score:chart", "score:replay"):
            driver.click(door)
            driver.key(pygame.K_ESCAPE)
        for topic in [topic for topic in book.entries if topic.removeprefix("pack:") in LABELS][::4]:
            open_reference(driver.app, match.game, topic)
            driver.frame()
            driver.app.pop()


def main(game, first, count, draw=""):
    folder, played, refused, failed = Path(tempfile.mkdtemp()), 0, 0, 0
    driver = Driver(folder) if draw else None
    for seed in range(int(first), int(first) + int(count)):
        random = Random(seed)
        tables = getattr(Inventor(random), game)()
        for index, trial in enumerate(
            [tables, *(with_slip(tables, random) for _ in range(0 if draw else 6))]
        ):
            try:
                match = start(game, trial, seed)
                assert match or index, "sound pieces make an unsound pack"
                if match:
                    play(match, folder, "random" if index or seed % 2 else "adventurer", driver)
                played, refused = played + bool(match), refused + (not match)
            except Exception:  # noqa: BLE001 - counted, and shown with its seed
                failed += 1
                print(f"seed {seed}, trial {index}:", traceback.format_exc(-3), flush=True)
    print(f"{played} played, {refused} refused, {failed} failed")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

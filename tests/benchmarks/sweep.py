"""Proofread a game's screens in every language, and at sizes from 1280x720 to 4K.

python -m tests.benchmarks.sweep --game mistfall --lang it --keep faults

It opens the menus, each lesson and every page of the rules, takes the tours, and then lets the monkey work
the table of several games, to their results. `--keep` saves a picture of each fault, with the text ringed.
The same `--seed` takes the same walk, and the last line gives its fingerprint.
"""

import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
import zlib
from collections import Counter
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pygame

import engine
from game import catalog
from game.languages import speak
from game.learning.coach import Attempt
from game.reference import open_reference
from game.ui.layers import lay
from game.ui.sprites import Sprites
from game.words import LANGUAGES
from tests.benchmarks import tours
from tests.benchmarks.monkey import Monkey, varied_match
from tests.game.driver import Driver
from tests.game.proofreader import Proofreader

SIZES = ((1280, 720), (1920, 1080), (1280, 720), (1366, 768), (1280, 1024), (2560, 1080), (3840, 2160))
TOURED = ((1280, 720), (1280, 1024))  # the least room, and the other shape
LEAVING = (
    "title:quit",
    "title:quick",
    "title:continue",
    "title:game",
    "menu:quit",
    "menu:title",
    "menu:resume",
)
MOST_PICTURES = 150
HASH_SEED = "0"
TICK = 0.0002  # seconds that pass at each look at the clock


@contextmanager
def repeatable(seed):
    """The menus deal their games by chance, and the clock says how much of a long job a frame does."""
    clock, before = SimpleNamespace(perf_counter=count(0, TICK).__next__), random.getstate()
    random.seed(seed)
    try:
        with patch("game.aftermath.pacing.time", clock):
            yield
    finally:
        random.setstate(before)


class Sweep:
    def __init__(self, game, language, keep=None):
        self.game, self.language, self.keep = game, language, keep
        self.reader, self.faults, self.frames = Proofreader(), {}, 0
        self._sprites, self._tried = Sprites(), Counter()
        self.decisions = set()
        self.walk = 0  # a checksum of all the words read, but for their figures, which include the date

    def driver(self, folder, size, match=None):
        driver = Driver(Path(folder), size=size)
        driver.ui.sprites, settle = self._sprites, driver.settle

        def settle_and_read():
            settle()
            self.read(driver)

        driver.settle = settle_and_read
        driver.ui._end = lambda: None  # the layers are read, so only a picture needs their pixels
        driver.app.play(match) if match else driver.app.to_title()
        driver.settle()
        return driver

    def read(self, driver):
        self.frames += 1
        self.walk = zlib.crc32(re.sub(r"\d+", "", "".join(driver.ui.texts)).encode(), self.walk)
        if driver.session and driver.session.decision:
            self.decisions.add(driver.session.decision.kind)
        for fault in self.reader.faults(driver.ui):
            key = fault.kind, re.sub(r"\d+", "0", fault.text)
            if key not in self.faults:
                self.faults[key] = fault
                picture = self._keep(driver, fault)
                print(self.language, "{}x{}".format(*driver.app.display.surface.get_size()), *fault, picture)

    def _keep(self, driver, fault):
        if not self.keep or len(self.faults) > MOST_PICTURES or fault.kind == "untranslated":
            return ""
        picture = driver.app.display.surface.copy()
        path = self.keep / f"{self.language}-{len(self.faults)}.jpg"
        lay(picture, driver.ui._layers, picture.get_rect())
        if fault.box:
            pygame.draw.rect(picture, "magenta", pygame.Rect(fault.box).inflate(10, 10), 2)
        self.keep.mkdir(parents=True, exist_ok=True)
        pygame.image.save(picture, path)
        return path

    def pages(self, driver, prefixes, home):
        """Presses each such button, and then each that this brings, going `home` in between."""
        home()
        for name in [
            name for name in driver.ids() if name.startswith(prefixes) and not name.startswith(LEAVING)
        ]:
            home()
            driver.click(name)
            for inner in driver.ids():
                region = driver.ui.gestures.regions.get(inner)
                if (
                    region
                    and region.on_click
                    and inner.startswith(("tab", "preset", "group"))
                    and driver.reach(inner)
                ):
                    driver.click(inner)

    def menus(self, driver):
        def title():
            driver.app.to_title()
            driver.app.screen.game = self.game
            driver.settle()

        self.pages(driver, ("title:", "page:"), title)
        driver.key(pygame.K_F2)
        for index, _lesson in enumerate(catalog.part(self.game, "lessons").COURSE.lessons):
            Attempt(self.game, index).begin(driver.app)
            driver.settle()

    def book(self, driver):
        for chapter in catalog.part(self.game, "reference").book().chapters:
            for entry in chapter.entries:
                driver.app.to_title()
                open_reference(driver.app, self.game, entry.id)
                driver.settle()

    def table(self, driver, seed, gestures):
        match = driver.session.match

        def menu():
            driver.app.play(match)
            driver.key(pygame.K_ESCAPE)

        monkey = Monkey(driver, seed, self._tried)
        monkey.play(gestures)
        if match.decision:
            self.pages(driver, ("menu:",), menu)
        driver.session.finish_saving()
        while (decision := match.decision) and len(match.record.moves) < 6_000:
            if decision.kind not in self.decisions and len(decision.options) > 1:
                self.decisions.add(decision.kind)
                tours.sit(driver, match)
                driver.session.finish_saving()
            if decision := match.decision:
                match.choose(monkey.bot.choose(match.view(decision.seat), decision))
        tours.sit(driver, match)
        if not match.decision:
            tours.results(driver)

    def tour(self, driver):
        tours.options(driver, self.game)
        tours.packs(driver, self.game)
        for tour in tours.TOURS.get(self.game, ()):
            tour(driver)

    def run(self, seeds, gestures, book=True):
        speak(self.language)
        with self.reader.reading(), repeatable(next(iter(seeds), 0)):
            for size in dict.fromkeys(SIZES):
                with tempfile.TemporaryDirectory() as folder, self.driver(folder, size) as driver:
                    self.menus(driver)
                    if size in TOURED:
                        self.tour(driver)
                    if book and size == SIZES[0]:  # its pages are one width at every size
                        self.book(driver)
            for seed in seeds:
                size, match = SIZES[seed % len(SIZES)], varied_match(seed, self.game)
                with tempfile.TemporaryDirectory() as folder, self.driver(folder, size, match) as driver:
                    self.table(driver, seed, gestures)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--game", choices=engine.games(), default="realm")
    parser.add_argument("--lang", choices=LANGUAGES, action="append", help="may be repeated (default: all)")
    parser.add_argument("--games", type=int, default=len(SIZES), help="each at the next size")
    parser.add_argument("--gestures", type=int, default=120, help="in each game")
    parser.add_argument("--seed", type=int, default=0, help="of the menus' games and of the first table")
    parser.add_argument("--no-book", action="store_true", help="leave out the pages of the rules")
    parser.add_argument("--keep", type=Path, help="a folder for a picture of each fault")
    args, faults = parser.parse_args(), 0
    if os.environ.get("PYTHONHASHSEED") != HASH_SEED:  # it orders sets, and can be fixed only at the start
        again = [sys.executable, *sys.orig_argv[1:]]
        raise SystemExit(subprocess.call(again, env=os.environ | {"PYTHONHASHSEED": HASH_SEED}))
    for language in args.lang or LANGUAGES:
        sweep = Sweep(args.game, language, args.keep)
        sweep.run(range(args.seed, args.seed + args.games), args.gestures, not args.no_book)
        print("decisions met:", *sorted(sweep.decisions))
        kinds = Counter(kind for kind, _text in sweep.faults)
        read = f"{sweep.frames} screens read, walk {sweep.walk:08x}"
        print(f"{args.game} in {language}: {read}, faults: {dict(kinds)}", flush=True)
        faults += len(sweep.faults)
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()

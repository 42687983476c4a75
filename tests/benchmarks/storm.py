"""Click, drag, type and resize at random, anywhere in the app, and report every crash and dead end.

python -m tests.benchmarks.storm --game kingdom --events 100000

Unlike the monkey, a squall waits for nothing, and strays into the menus and editors. After each, the game is
returned to, the monkey must be able to make a choice in it, and a bot plays on to something seldom seen.
"""

import argparse
import contextlib
import os
import tempfile
import traceback
from collections import Counter
from pathlib import Path
from random import Random

import pygame

import engine
from game.languages import speak
from game.words import LANGUAGES
from tests.benchmarks.monkey import Monkey, varied_match
from tests.game.driver import Driver

SQUALL = 60  # gestures
EVENTS_A_GAME = 2_500
SIZES = ((1280, 720), (1280, 720), (1366, 768), (1280, 1024), (1920, 1080), (1333, 777), (2560, 1080))
KEYS = (
    *(pygame.K_TAB, pygame.K_RETURN, pygame.K_SPACE, pygame.K_ESCAPE) * 4,
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    *(pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_HOME, pygame.K_END, pygame.K_PLUS, pygame.K_MINUS),
    *(pygame.K_F1, pygame.K_F2, pygame.K_F6, pygame.K_LSHIFT, *b"abcefimopqrsyz123"),
)
TEXTS = ("a", "7", "-", " ", "Ñandú", "è", "{0}", "%s", "<el>", "[x](y)", "__", "龍", "e\u0301", "W" * 40)


class Storm:
    def __init__(self, driver, seed, tried):
        self.driver, self.random = driver, Random(seed)
        self.monkey = Monkey(driver, seed, tried)
        self.events = 0

    def blow(self, events):
        driver, monkey = self.driver, self.monkey
        gestures = (self._click,) * 5 + (self._drag,) * 4 + (self._key,) * 4 + (self._type, self._wheel)
        while self.events < events:
            session = driver.session
            if self.random.random() < 0.15:
                driver.app.to_title()
                driver.app.screen.game = monkey.match.game
            for _gesture in range(SQUALL):
                (self._resize if self.random.random() < 0.004 else self.random.choice(gestures))()
                driver.app.running = True
                driver.wait(self.random.choice((0.02, 0.1, 0.7)))
            self._return_to(session)
            if not monkey.match.decision:
                return
            choices = monkey.choices
            while monkey.choices == choices and monkey.match.decision:
                monkey.act()
            monkey.leap()

    def _return_to(self, session):
        """With nothing held down or open, and no seat left to the computer."""
        driver, app = self.driver, self.driver.app
        driver.post(pygame.WINDOWFOCUSLOST)
        driver.frame()
        if app.session is not session:
            session = app.play(self.monkey.match)
        if session.computers:
            session.set_computers(set())
            app.show_table(session)
        elif app.overlays or getattr(app.screen, "session", None) is not session:
            app.show_table(session)
        driver.ui.forget_gestures()
        driver.settle()

    def _post(self, kind, **fields):
        self.events += 1
        self.driver.post(kind, **fields)

    def _spot(self, wanted):
        """Mostly on such a region."""
        ui, random = self.driver.ui, self.random
        regions = [region for region in ui.gestures.regions.values() if wanted(region)]
        region = random.choice(regions) if regions and random.random() < 0.85 else None
        x, y, w, h = region.rect if region else ui.rect.inset(-20)
        return region, (
            round((x + w * random.random()) * ui.scale),
            round((y + h * random.random()) * ui.scale),
        )

    def _move(self, spot):
        self._post(pygame.MOUSEMOTION, pos=spot, rel=(0, 0), buttons=(0, 0, 0))

    def _click(self):
        spot, button = (
            self._spot(lambda region: region.operable or region.tip)[1],
            self.random.choice((1,) * 6 + (2, 3)),
        )
        self._move(spot)
        self._post(pygame.MOUSEBUTTONDOWN, pos=spot, button=button)
        self._post(pygame.MOUSEBUTTONUP, pos=spot, button=button)

    def _drag(self):
        source, spot = self._spot(lambda region: region.piece)
        self._move(spot)
        self._post(pygame.MOUSEBUTTONDOWN, pos=spot, button=1)
        self._move((spot[0] + 14, spot[1] + 9))
        if self.random.random() < 0.1:
            self.random.choice((self._key, self._wheel))()
        self.driver.frame()
        spot = self._spot(lambda region: source and region.id in source.piece.targets)[1]
        self._move(spot)
        self._post(pygame.MOUSEBUTTONUP, pos=spot, button=1)

    def _key(self):
        key, mod = (
            self.random.choice(KEYS),
            self.random.choice((0,) * 6 + (pygame.KMOD_SHIFT, pygame.KMOD_CTRL)),
        )
        self._post(pygame.KEYDOWN, key=key, mod=mod)
        self._post(pygame.KEYUP, key=key, mod=mod)

    def _type(self):
        spot = self._spot(lambda region: region.on_text)
        if spot[0]:
            self._post(pygame.MOUSEBUTTONDOWN, pos=spot[1], button=1)
            self._post(pygame.MOUSEBUTTONUP, pos=spot[1], button=1)
        self._post(pygame.TEXTINPUT, text=self.random.choice(TEXTS))

    def _wheel(self):
        self._move(self._spot(lambda region: region.on_wheel)[1])
        notches = self.random.choice((-5, -1, 1, 5))
        self._post(pygame.MOUSEWHEEL, x=0, y=notches, precise_y=float(notches))

    def _resize(self):
        self.driver.app.display._surface = pygame.Surface(self.random.choice(SIZES), depth=32)
        self._post(pygame.WINDOWSIZECHANGED)


def run(game, seed, events, tried, keep=None):
    """Returns the events sent, and what went wrong if anything did. Exported files go to a scratch home."""
    speak(list(LANGUAGES)[seed // 2 % len(LANGUAGES)])
    animation = "fast" if seed % 4 == 3 else "off"
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        os.environ["HOME"] = folder
        with Driver(Path(folder), varied_match(seed, game), animation=animation) as driver:
            storm = Storm(driver, seed, tried)
            try:
                storm.blow(events)
            except Exception:  # noqa: BLE001  (whatever it is, it is what this run is looking for)
                if keep:
                    driver.screenshot(keep / f"{game}-{seed}.png")
                return storm.events, traceback.format_exc(-6)
    return storm.events, None


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--game", choices=engine.games(), default="realm")
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0, help="of the first game; each depends on those before")
    parser.add_argument(
        "--keep", type=lambda text: Path(text).resolve(), help="a folder for pictures of failures"
    )
    args = parser.parse_args()
    seed, sent, failures, tried = args.seed, 0, 0, Counter()
    if args.keep:
        args.keep.mkdir(parents=True, exist_ok=True)
    while sent < args.events:
        events, failure = run(args.game, seed, EVENTS_A_GAME, tried, args.keep)
        sent, failures = sent + events, failures + bool(failure)
        print(f"seed {seed}: {sent} events so far", f"FAILED\n{failure}" if failure else "", flush=True)
        seed += 1
    print(f"{args.game}: {sent} events in {seed - args.seed} games, {failures} failures")
    raise SystemExit(bool(failures))


if __name__ == "__main__":
    main()

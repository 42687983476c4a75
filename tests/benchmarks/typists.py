"""Work a game's table with keys alone, and report each decision that they cannot answer.

python -m tests.benchmarks.typists --game dungeon --games 12
"""

import argparse
import tempfile
import traceback
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pygame

import engine
from tests.benchmarks.monkey import Monkey, varied_match
from tests.game.typist import Gone, Typist


class KeyMonkey(Monkey):
    """It never asks for a suggestion, which would answer anything."""

    SHUNNED = ("suggest",)

    def play(self, gestures, leaps=True):
        """The decision at which the gestures run out is answered too, or it would count as a failure."""
        super().play(gestures, leaps)
        while self._idle and self.match.decision:
            self.act()

    def _gestures(self):
        found = super()._gestures()
        usable = {
            key: [name for name in names if name not in self.SHUNNED and self.driver.region(name).operable]
            for key, names in found.items()
            if key[0] in ("click", "drag")
        }
        return {key: names for key, names in usable.items() if names} | {("key", ""): ["keyboard"]}

    def _click(self, name):
        with suppress(Gone):  # it makes no choice, so a decision that depends on it is still a dead end
            self.driver.click(name)
        if self.driver.ui.held:
            self._put_down(self.driver.ui.held)

    def _drag(self, name):
        self.driver.lift(name)
        self._put_down(name)

    def _put_down(self, name):
        driver = self.driver
        if driver.ui.held and (places := driver.targets(name)):
            driver.drop(self.random.choice(places))
        if driver.ui.held:
            driver.key(pygame.K_ESCAPE)

    def _key(self, _name):
        if self.driver.has("outside"):
            self.driver.key(pygame.K_ESCAPE)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--game", choices=engine.games(), default="realm")
    parser.add_argument("--games", type=int, default=8)
    parser.add_argument("--gestures", type=int, default=150, help="at most so many in each game")
    parser.add_argument("--seed", type=int, default=0)
    args, tried, failures, choices, presses = parser.parse_args(), Counter(), 0, 0, 0
    for seed in range(args.seed, args.seed + args.games):
        with (
            tempfile.TemporaryDirectory() as folder,
            Typist(Path(folder), varied_match(seed, args.game)) as typist,
        ):
            typist.hurried, typist.ui._end = True, lambda: None  # nobody looks at the pixels
            monkey = KeyMonkey(typist, seed, tried)
            try:
                monkey.play(args.gestures)
            except Exception:  # noqa: BLE001  (whatever it is, it is what this run is looking for)
                failures += 1
                print(f"seed {seed}:", *monkey.trail[-3:], traceback.format_exc(-3), sep="\n", flush=True)
            choices, presses = choices + monkey.choices, presses + typist.presses
    met = {key[0] for key in tried if key[0] and len(key) > 2}
    answered = {key[0] for key, count in tried.items() if key[-1] == "moved" and count}
    print(
        f"{choices} choices with {presses} presses; {len(answered)} of {len(met)} kinds of decision answered"
    )
    print("not answered:", *sorted(met - answered) or ["none"])
    raise SystemExit(f"{failures} of {args.games} games failed" if failures else 0)


if __name__ == "__main__":
    main()

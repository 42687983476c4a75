"""Play one whole game with keys alone, from the first menu to the score, without Suggest or Undo.

python -m tests.benchmarks.whole_by_keys --game mistfall --seed 1

It plays at random, on the shortest settings, and fails at a dead end or if the focus is out of sight.
"""

import argparse
import tempfile
from pathlib import Path

import engine
from tests.benchmarks.typists import KeyMonkey
from tests.game.typist import Typist

SHORTEST = {
    "realm": ("preset:standard", "option:weeks:1"),
    "kingdom": ("preset:short", "players:less"),
    "mistfall": ("preset:white_hunt",),
    "dungeon": ("option:party:2",),
}
ONWARDS = ("muster:start", "continue", "returning:done")
MOST_GESTURES = 20_000


class Finisher(KeyMonkey):
    SHUNNED = ("suggest", "undo", "rules", "setup:retire")

    def act(self):
        while self.driver.has("reference:close"):  # a line of the journal opens it
            self.driver.click("reference:close")
        super().act()

    def _any_in_reach(self, names):
        return self.random.choice(names)


def press_on(typist):
    while name := next(filter(typist.has, ONWARDS), None):
        typist.click(name)


def play(typist, game, seed):
    for name in (f"title:game:{game}", "title:new", *SHORTEST[game]):
        typist.click(name)
    typist.go_to("seed")
    typist.type(str(seed))
    typist.click("start")
    press_on(typist)
    monkey = Finisher(typist, seed)
    try:
        monkey.play(MOST_GESTURES, leaps=False)
        press_on(typist)
        assert typist.has("score:menu"), f"no score among {typist.ids()}"
    except BaseException:
        print(*monkey.trail[-12:], sep="\n")
        raise
    typist.click("score:menu")
    assert typist.has("title:new")
    return monkey


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--game", choices=engine.games(), default="realm")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Typist(Path(folder)) as typist:
        typist.ui._end = lambda: None  # nobody looks at the pixels
        typist.hurried = True
        monkey = play(typist, args.game, args.seed)
    kinds = {key[0] for key, count in monkey.tried.items() if key[-1] == "moved" and count}
    print(
        f"{args.game}: to the score in {monkey.match.chapter} days or rounds, with {monkey.choices} choices",
        f"of {len(kinds)} kinds and {typist.presses} presses",
    )
    print("out of sight:", *sorted(typist.unseen) or ["none"])
    raise SystemExit(bool(typist.unseen))


if __name__ == "__main__":
    main()

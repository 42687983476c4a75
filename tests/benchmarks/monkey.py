"""Work the table at random through pygame events, and report every crash and every dead end.

python -m tests.benchmarks.monkey --games 20 --gestures 300 --keep failures

The monkey knows no screen: it takes whatever the last frame offers, and prefers what it has tried least.
Between its turns a random bot plays on to a seldom seen decision, where the monkey sits down again.
"""

import argparse
import tempfile
import time
import traceback
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path
from random import Random

import pygame

import engine
from tests.benchmarks import switches
from tests.benchmarks.soak import endowed_match
from tests.game.driver import Driver

PATIENCE = 150  # gestures without a choice being made, after which a decision is a dead end
FIDGETING = 6  # gestures without a choice, after which the monkey stops merely looking at things
TURN = 8  # gestures between two leaps
LONGEST_LEAP = 400
MOST_KIN = 8
SIZES = ((1280, 720), (1280, 720), (1920, 1080), (1280, 1024))
WAYS_OUT = ("menu",)  # leaving the table would end the run
KEYBOARD = "keyboard"
KEYS = (pygame.K_TAB, pygame.K_RETURN, pygame.K_SPACE, pygame.K_LEFT, pygame.K_DOWN, pygame.K_i, pygame.K_r)


class DeadEnd(AssertionError):
    """No control moves the game on."""


def families(names):
    """Controls that differ only in their piece or place count as one, or the map would crowd out the rest."""
    kin = Counter(name.rpartition(":")[0] for name in names)
    for name in names:
        parts = name.split(":")
        crowded = len(parts) == 2 and kin[parts[0]] > MOST_KIN
        yield name, ":".join(parts[: 1 if crowded else 2])


def shape(decision):
    return decision.kind, frozenset(option.verb for option in decision.options)


class Monkey:
    def __init__(self, driver, seed, tried=None):
        """`tried` counts what has been done, and may be shared between games."""
        self.driver, self.match = driver, driver.session.match
        self.random = Random(seed)
        self.bot = engine.new_bot(self.match.game, "random", seed)
        self.tried = Counter() if tried is None else tried
        self.trail = []
        self.choices = 0
        self._idle = 0

    def play(self, gestures, leaps=True):
        turn = 0
        for _ in range(gestures):
            if self.match.decision is None:
                return
            if not self.driver.app.running:  # pygame turns a signal to stop into an event
                raise KeyboardInterrupt
            if leaps and turn >= TURN and not self._idle:
                turn = 0
                self.leap()
            else:
                self.act()
                turn += 1

    def leap(self):
        """Lets the bot play on to a decision of a seldom seen shape, and sits down as after loading."""
        match = self.match
        self.driver.session.finish_saving()
        for _ in range(LONGEST_LEAP):
            decision = match.decision
            if decision is None:
                break
            if len(decision.options) > 1 and self.random.random() < (1 + self.tried[shape(decision)]) ** -3:
                self.tried[shape(decision)] += 1
                break
            match.choose(self.bot.choose(match.view(decision.seat), decision))
        self.trail.append("leap")
        self.driver.app.play(match)
        self.driver.settle()

    def act(self):
        before = list(self.match.record.moves)
        kind, gestures = self.match.decision.kind, self._gestures()
        name = None
        while name is None:
            key = self.random.choices(list(gestures), [self._appetite(kind, *key) for key in gestures])[0]
            name = self._any_in_reach(gestures.pop(key))
        self.tried[kind, *key] += 1
        self.tried[None, *key] += 1
        self.trail.append(f"{kind}: {key[0]} {name}")
        getattr(self, f"_{key[0]}")(name)
        moved = self.match.record.moves != before
        self.tried[kind, *key, "moved"] += moved
        self.choices += moved
        self._idle = 0 if moved else self._idle + 1
        if self._idle > PATIENCE:
            raise DeadEnd(f"no control answers {self.match.decision}")

    # ---- what can be done
    def _gestures(self):
        found = defaultdict(list)
        for name, family in families(self.driver.ids()):
            region = self.driver.region(name)
            if name in WAYS_OUT:
                continue
            able = {
                "click": (region.on_click or region.on_hold or region.on_dismiss) and not region.disabled,
                "drag": region.piece and not region.disabled,
                "misdrop": region.piece,
                "poke": region.disabled,
                "hover": region.tip,
                "inspect": region.inspect or region.tip,
                "wheel": region.on_wheel,
            }
            for gesture in filter(able.get, able):
                found[gesture, family].append(name)
        found["key", ""].append(KEYBOARD)
        return found

    def _appetite(self, kind, gesture, group):
        """For what is new, and for what has moved the game on before."""
        novelty = 1 / (1 + self.tried[None, gesture, group])
        if gesture not in ("click", "drag"):
            return 0.01 + 0.3 * novelty * (self._idle < FIDGETING)
        tries, moves = self.tried[kind, gesture, group], self.tried[kind, gesture, group, "moved"]
        return 0.1 + novelty + (1 + 6 * moves) / (1 + tries)

    def _any_in_reach(self, names):
        driver = self.driver
        some = self.random.sample(names, min(8, len(names)))
        return next(
            (name for name in some if name == KEYBOARD or (driver.has(name) and driver.reach(name))), None
        )

    # ---- the gestures
    def _click(self, name):
        self.driver.click(name)

    _poke = _click

    def _drag(self, name):
        self._carry(name, partial(self.driver.targets, name))

    def _misdrop(self, name):
        self._carry(name, self.driver.ids)

    def _carry(self, name, places):
        driver = self.driver
        driver.lift(name)
        names = places() if driver.has(name) and driver.region(name).piece else []
        place = self._any_in_reach(names) or (1, 1)
        self.trail[-1] += f" to {place}"
        spot = driver.point(place)
        driver.hover(spot)
        driver.drop(spot)

    def _hover(self, name):
        self.driver.hover(name)

    def _inspect(self, name):
        spot = self.driver.point(name)
        self.driver.right_click(spot)
        if self.driver.ui.gestures.inspected:
            self.driver.click(spot)

    def _wheel(self, name):
        self.driver.wheel(name, self.random.choice((-3, -1, 1, 3)))

    def _key(self, _name):
        for key in self.random.choices(KEYS, k=3):
            gestures = self.driver.ui.gestures
            if gestures.focus not in WAYS_OUT and self.match.decision:
                self.trail[-1] += f" {pygame.key.name(key)}"
                self.driver.key(key)
        self.driver.move((1, 1))
        if self.driver.ui.gestures.held or self.driver.ui.gestures.inspected:
            self.driver.key(pygame.K_ESCAPE)


def new_match(seed, game="realm"):
    """One to four seats, now and then with a map that the players build, and often with random magic.

    Another game has its switches set at random.
    """
    if game != "realm":
        rules, random = engine.rules(game), Random(seed)
        names = [name for name, field in rules.options_type.model_fields.items() if field.annotation is bool]
        options = {name: random.random() < 0.6 for name in names}
        return engine.new_match(game, rules.seats[seed % len(rules.seats)], seed, options)
    if seed % 3:
        return endowed_match(seed, 1 + seed % 4, checkpoints=True)
    return engine.new_match("realm", 1 + seed % 4, seed, {"map": "built" if seed % 11 == 10 else "dealt"})


def varied_match(seed, game):
    """Also with Magic Realm's optional rules, and in each of the dungeon's modes."""
    if game == "realm" and seed % 3 == 2:
        return switches.start(seed, switches.random_rules(seed))
    if game != "dungeon":
        return new_match(seed, game)
    random = Random(seed)
    options = {
        name: random.random() < 0.25 for name in ("purchases", "long_weapons", "extra_actions", "competitive")
    }
    options |= {
        "mode": ("adventure", "campaign", "career")[seed % 3],
        "dark_player": random.choice(("artificial", "artificial", "artificial", "standard", "classic")),
        "mounts": random.choice(("off", "off", "anywhere")),
        "party": random.randint(2, 5),
    }
    return engine.new_match(game, 2, seed, options)


def run(seed, gestures, tried=None, keep=None, game="realm", optional=False):
    """Returns the monkey, and what went wrong if anything did."""
    size, animation = SIZES[seed // 4 % len(SIZES)], "normal" if seed % 5 == 4 else "off"
    match = switches.start(seed, switches.random_rules(seed)) if optional else new_match(seed, game)
    with (
        tempfile.TemporaryDirectory() as folder,
        Driver(Path(folder), match, size=size, animation=animation) as driver,
    ):
        monkey = Monkey(driver, seed, tried)
        try:
            monkey.play(gestures)
        except Exception:  # noqa: BLE001  (whatever it is, it is what this run is looking for)
            if keep:
                keep.mkdir(parents=True, exist_ok=True)
                driver.session.finish_saving()
                driver.screenshot(keep / f"{seed}.png")
                engine.save(monkey.match, keep / f"{seed}.json")
            return monkey, "\n".join([*monkey.trail[-6:], traceback.format_exc(-7)])
    return monkey, None


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--game", choices=engine.games(), default="realm")
    parser.add_argument("--games", type=int, default=8)
    parser.add_argument("--gestures", type=int, default=300, help="at most so many in each game")
    parser.add_argument("--seed", type=int, default=0, help="of the first game; each depends on those before")
    parser.add_argument("--keep", type=Path, help="a folder for a picture and a save of each failure")
    parser.add_argument("--optional", action="store_true", help="Magic Realm, with random optional rules")
    args = parser.parse_args()
    tried, failures = Counter(), 0
    for seed in range(args.seed, args.seed + args.games):
        started = time.perf_counter()
        monkey, failure = run(seed, args.gestures, tried, args.keep, args.game, args.optional)
        failures += failure is not None
        print(
            f"seed {seed}: {len(monkey.trail)} gestures, {monkey.choices} choices, to day",
            f"{monkey.match.chapter} in {time.perf_counter() - started:.0f} s",
            f"FAILED\n{failure}" if failure else "",
            flush=True,
        )
    print("decisions met:", *sorted({key[0] for key in tried if key[0]}))
    raise SystemExit(f"{failures} of {args.games} games failed" if failures else 0)


if __name__ == "__main__":
    main()

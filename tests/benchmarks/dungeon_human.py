"""Plays games with a computer in a human Dark Player's seat, checking for faults.

python -m tests.benchmarks.dungeon_human --games 200 --bot random
"""

import argparse
from collections import Counter

import engine
from engine.core.dice import Dice
from engine.dungeon.adventures.content import ADVENTURES
from engine.dungeon.dark.content import FACTIONS
from engine.dungeon.game import RULES

SWITCHES = {
    "mounts": "anywhere",
    "purchases": True,
    "giants": True,
    "long_weapons": True,
    "extra_actions": True,
}


def options_for(seed, mode, advanced):
    dice = Dice(f"human:{seed}")
    options = {"dark_player": ("standard", "classic")[seed % 2], "party": 1 + seed // 2 % 5, "mode": mode}
    if mode != "campaign":
        options |= {"adventure": dice.pick([*ADVENTURES, "generated"]), "faction": dice.pick(list(FACTIONS))}
    return options | (SWITCHES if advanced else {})


def play(seed, options, bot, most, tally):
    match = engine.new_match("dungeon", 2, seed, options)
    players = [engine.new_bot("dungeon", name, seed) for name in ("adventurer", bot)]
    behind = False
    for _ in range(most):
        if (decision := match.decision) is None:
            tally["finished"] += 1
            tally["heroes won"] += 0 in match.result.winners
            break
        tally["curtains"] += decision.private and not behind
        behind = decision.private
        match.choose(players[decision.seat].choose(match.view(decision.seat), decision))
        if faults := RULES.faults(match.state):
            raise AssertionError(f"seed {seed}, {options}: {faults}")
    tally["games"] += 1
    tally["turns or weeks"] += match.chapter


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--bot", default="adventurer")
    parser.add_argument("--mode", default="adventure")
    parser.add_argument("--decisions", type=int, default=5000, help="at which a game is cut short")
    parser.add_argument("--advanced", action="store_true")
    asked = parser.parse_args()
    tallies = {"standard": Counter(), "classic": Counter()}
    for seed in range(asked.seed, asked.seed + asked.games):
        options = options_for(seed, asked.mode, asked.advanced)
        play(seed, options, asked.bot, asked.decisions, tallies[options["dark_player"]])
    for form, tally in tallies.items():
        print(form, dict(tally))


if __name__ == "__main__":
    main()

"""How well the adventurer plays each character alone, against random play on the same seeds.

    python -m tests.benchmarks.adventurers --first-seed 900000 --games 20 --jobs 2

Each character gets seeds of his own. After a death the player starts again with another (9.1.2).
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from statistics import mean

import engine
from engine.realm.content import CONTENT
from engine.realm.events import Died


@dataclass
class Outcome:
    character: str
    score: int
    died: bool
    seconds: list[float]


def play(character, seed, bot_name="adventurer"):
    match = engine.new_match("realm", 1, seed, {"characters": [character]}, checkpoints=False)
    bot, seconds = engine.new_bot("realm", bot_name, seed), []
    while decision := match.decision:
        view = match.view(decision.seat) if bot.needs_view else None
        began = time.process_time()
        option = bot.choose(view, decision)
        seconds.append(time.process_time() - began)
        match.choose(option)
    died = any(isinstance(event, Died) for event in match.events(None))
    return Outcome(character, match.result.scores[0], died, seconds)


def cells(outcomes):
    shares = (mean(not one.died for one in outcomes), mean(one.score >= 0 for one in outcomes))
    return [*(f"{share:.0%}" for share in shares), f"{mean(one.score for one in outcomes):.1f}"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--games", type=int, default=20, help="for each character")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    characters = [name for name in CONTENT.characters for _ in range(arguments.games)]
    seeds = range(arguments.first_seed, arguments.first_seed + len(characters))
    with ProcessPoolExecutor(arguments.jobs) as pool:
        played = [
            list(pool.map(play, characters, seeds, [bot] * len(seeds))) for bot in ("adventurer", "random")
        ]
    print("| Character | No death | Won | Mean score | Random: no death | Won | Mean score |")
    print("| --- " * 7 + "|")
    for name in (*CONTENT.characters, None):
        rows = [cells([one for one in outcomes if name in (None, one.character)]) for outcomes in played]
        title = CONTENT.characters[name].name if name else "All"
        print(f"| {' | '.join([title, *rows[0], *rows[1]])} |")
    unscathed = mean(one.score >= 0 and not one.died for one in played[0])
    won = mean(one.score >= 0 for one in played[0])
    print(f"{won:.1%} won, and {unscathed:.1%} by the character who began")
    seconds = sorted(one for outcome in played[0] for one in outcome.seconds)
    slow, worst = seconds[len(seconds) * 99 // 100], seconds[-1]
    print(f"{len(seconds)} decisions: 99% within {slow * 1000:.0f} ms of CPU, all in {worst * 1000:.0f}")


if __name__ == "__main__":
    main()

"""Words each option met in random play: `python -m tests.benchmarks.suggestions GAMES`."""

import re
import sys
from collections import defaultdict

import engine
from engine.realm.asking import Ask
from game.realm.suggestions import sentence
from tests.benchmarks.soak import endowed_match


def unreadable(line):
    """An id or a placeholder, or a button's label that says nothing away from its place."""
    return bool(re.search(r"[{}_#]|\w:\w|^$|^(Done|Pass|Back|Decline|\d+)$", line))


def worded_in_random_play(seed, most=100_000):
    """The sentences for each kind of decision."""
    laid = {"weeks": 1, "map": "built"}
    match = engine.new_match("realm", 3, seed, laid) if seed % 8 == 0 else endowed_match(seed, 4)
    bot, worded, views = engine.new_bot("realm", "random", seed), defaultdict(set), {}
    for _choice in range(most):
        if (decision := match.decision) is None:
            break
        # A view is slow to make, and a sentence takes little from it.
        view = views.get(decision.kind) or views.setdefault(decision.kind, match.view(decision.seat))
        options = decision.options[:20] + decision.options[20:][-20:]
        worded[decision.kind] |= {sentence(decision, option, view) for option in options}
        match.choose(bot.choose(None, decision))
    return worded


def main(games):
    worded = defaultdict(set)
    for seed in range(games):
        for kind, lines in worded_in_random_play(seed).items():
            worded[kind] |= lines
    faults = [(kind, line) for kind, lines in worded.items() for line in lines if unreadable(line)]
    for kind, lines in sorted(worded.items()):
        print(f"{kind}: {' | '.join(sorted(lines)[:: max(1, len(lines) // 3)])}")
    print("Never met:", *sorted(set(Ask) - set(worded)))
    print("Unreadable:", *faults)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))

"""Play random Magic Realm games, checking every state for lost pieces, and count what happened in them.

python -m tests.benchmarks.soak --games 500 --most-players 16 --maps 1000
"""

import argparse
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import engine
from engine.realm import events
from engine.realm.content import CONTENT
from tests.engine.realm.test_map import assert_whole_and_legal

MOST_DECISIONS = 200_000
CHECK_EVERY = 40
COUNTED = {
    "purchases": lambda event: isinstance(event, events.Bought),
    "sales": lambda event: isinstance(event, events.Sold) and not event.in_kind,
    "deals": lambda event: isinstance(event, events.HandedOver),
    "hirings": lambda event: isinstance(event, events.Hired),
    "days following": lambda event: isinstance(event, events.Following),
    "missions": lambda event: isinstance(event, events.TaskTaken) and event.destination is not None,
    "campaigns": lambda event: isinstance(event, events.TaskTaken) and event.destination is None,
    "deployments": lambda event: isinstance(event, events.Deployed),
    "duel blows": lambda event: (
        isinstance(event, events.Hit) and {event.attacker, event.target} <= CONTENT.characters.keys()
    ),
    "loot": lambda event: isinstance(event, events.Looted),
    "kills": lambda event: isinstance(event, events.DenizenKilled),
    "deaths": lambda event: isinstance(event, events.Died),
}


def play(seed, most_players):
    players = 1 + seed % most_players
    options = {"map": "built" if seed % 7 == 0 else "dealt", "solitaire": players == 1 and seed % 3 == 0}
    match = engine.new_match("realm", players, seed, options, checkpoints=False)
    bot = engine.new_bot("realm", "random", seed)
    for count in range(MOST_DECISIONS):
        if count % CHECK_EVERY == 0 or match.decision is None:
            assert not (faults := match.rules.faults(match.state)), faults
            match.view(count % players)
        if match.decision is None:
            told = match.events(None)
            return Counter({name: sum(map(test, told)) for name, test in COUNTED.items()}, decisions=count)
        match.choose(bot.choose(None, match.decision))
    raise AssertionError(f"stuck at {match.decision.kind}")


def play_naming_seed(seed, most_players):
    try:
        return play(seed, most_players)
    except Exception as error:
        error.add_note(f"seed {seed}, up to {most_players} players")
        raise


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--most-players", type=int, default=8)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--maps", type=int, default=0, help="also check so many dealt maps")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    started = time.perf_counter()
    for seed in range(args.seed, args.seed + args.maps):
        assert_whole_and_legal(engine.new_match("realm", 1, seed, checkpoints=False).view(None).tiles)
    seeds = range(args.seed, args.seed + args.games)
    with ProcessPoolExecutor(args.jobs) as pool:
        games = list(pool.map(play_naming_seed, seeds, [args.most_players] * args.games))
    print(f"{args.maps} legal maps and {len(games)} finished games in {time.perf_counter() - started:.0f} s")
    for name in ("decisions", *COUNTED):
        print(f"{name}: {sum(game[name] for game in games)} in {sum(game[name] > 0 for game in games)} games")


if __name__ == "__main__":
    main()

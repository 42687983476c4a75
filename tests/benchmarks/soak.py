"""Play random Magic Realm games, checking their states for faults, and count what happened in them.

python -m tests.benchmarks.soak --games 500 --most-players 16 --maps 1000
python -m tests.benchmarks.soak --games 500 --endowed 2     # every second game starts with random magic
python -m tests.benchmarks.soak --games 160 --variants      # short games in each scope, planned or not
"""

import argparse
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

import engine
from engine.core.dice import Dice
from engine.core.match import Match
from engine.core.record import Record
from engine.realm import events
from engine.realm.content import CONTENT, SPELLS
from engine.realm.variants import Scope
from tests.benchmarks.endowing import endow, surface_nested_cards
from tests.engine.realm.test_map import assert_whole_and_legal

MOST_DECISIONS = 200_000
CHECK_EVERY = 200
CASTERS = [name for name, card in CONTENT.characters.items() if card.stages[-1].spells > 1] + ["pilgrim"]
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
    "flights": lambda event: isinstance(event, (events.Flew, events.FlewAway)),
    "transformations": lambda event: isinstance(event, events.Transmorphized) and event.form is not None,
    "tiles turned": lambda event: isinstance(event, events.TileEnchanted),
    "monsters controlled": lambda event: isinstance(event, events.ControlTaken),
    "loot": lambda event: isinstance(event, events.Looted),
    "kills": lambda event: isinstance(event, events.DenizenKilled),
    "deaths": lambda event: isinstance(event, events.Died),
}


def endowed_match(seed, players, *, checkpoints=False, **variant):
    """Two weeks, for casters above all."""
    dice = Dice(f"endowed:{seed}")
    names = sorted(dice.shuffled(CONTENT.characters), key=lambda name: name not in CASTERS and dice.die() > 2)
    options = {"quick": True, "weeks": 2, "characters": names[:players], **variant}
    match = engine.new_match("realm", players, seed, options)
    state = match.rules.state_adapter.validate_json(match.record.chapters[-1].state)
    endow(state, dice)
    surface_nested_cards(state, dice)
    return Match(match.rules, Record("realm", players, seed, match.options), state, checkpoints=checkpoints)


def tally(told):
    counts = Counter({name: sum(map(test, told)) for name, test in COUNTED.items()})
    for event in told:
        if isinstance(event, (events.SpellCast, events.SpellTookHold, events.Energized)):
            counts[f"{event.tag} {event.spell}"] += 1
        elif isinstance(event, (events.Activated, events.Looted, events.Bought)) and event.item:
            counts[f"{event.tag} {event.item}"] += 1
        elif isinstance(event, events.ChestOpened):
            counts["activated chest"] += 1
    return counts


def variant_of(seed):
    """Every eight seeds take each scope, with and without plans."""
    return {
        "scope": tuple(Scope)[seed % 4].value,
        "improvise": seed % 8 >= 4,
        "weeks": 1 + seed // 8 % 2,
        "goals": "recommended",
    }


def assert_nothing_left_out_happened(variant, told):
    hits = [event for event in told if isinstance(event, events.Hit)]
    people = {*CONTENT.characters, *CONTENT.natives}
    kinds = {type(event) for event in told}
    assert variant.has_combat or not kinds & {events.BattleBegan, events.Hit}
    assert variant.has_feuds or not any({hit.attacker, hit.target} <= people for hit in hits)
    assert variant.has_hiring or events.Hired not in kinds
    assert variant.has_magic or not kinds & {
        events.SpellCast,
        events.SpellsSeen,
        events.Energized,
        events.Flew,
    }


def play(seed, most_players, endowed=0, variants=False):
    players = 1 + seed // max(1, endowed) % most_players
    options = {"map": "built" if seed % 7 == 0 else "dealt", "solitaire": players == 1 and seed % 3 == 0}
    variant = variant_of(seed) if variants else {}
    options |= variant
    if endowed and seed % endowed == 0 and variant.get("scope", "everything") == "everything":
        match = endowed_match(seed, players, **variant)
    else:
        match = engine.new_match("realm", players, seed, options, checkpoints=False)
    bot = engine.new_bot("realm", "random", seed)
    for count in range(MOST_DECISIONS):
        if count % CHECK_EVERY == 0 or match.decision is None:
            assert not (faults := match.rules.faults(match.state)), faults
            match.view(count % players)
        if match.decision is None:
            journal = [entry.event for entry in match.record.journal]
            assert not (faults := match.rules.journal_faults(match.state, journal)), faults
            assert_nothing_left_out_happened(match.state.variant, journal)
            return tally(match.events(None)) + Counter(decisions=count)
        match.choose(bot.choose(None, match.decision))
    raise AssertionError(f"stuck at {match.decision.kind}")


def play_naming_seed(seed, most_players, endowed, variants=False):
    try:
        return play(seed, most_players, endowed, variants)
    except Exception as error:
        error.add_note(f"seed {seed}, up to {most_players} players")
        raise


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--most-players", type=int, default=8)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--maps", type=int, default=0, help="also check so many dealt maps")
    parser.add_argument("--endowed", type=int, default=0, help="give one game in so many random magic")
    parser.add_argument("--variants", action="store_true", help="play the learning games of 1.3")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    started = time.perf_counter()
    for seed in range(args.seed, args.seed + args.maps):
        assert_whole_and_legal(engine.new_match("realm", 1, seed, checkpoints=False).view(None).tiles)
    seeds = range(args.seed, args.seed + args.games)
    with ProcessPoolExecutor(args.jobs) as pool:
        settings = map(repeat, (args.most_players, args.endowed, args.variants))
        games = list(pool.map(play_naming_seed, seeds, *settings))
    print(f"{args.maps} legal maps and {len(games)} finished games in {time.perf_counter() - started:.0f} s")
    for name in ("decisions", *COUNTED):
        print(f"{name}: {sum(game[name] for game in games)} in {sum(game[name] > 0 for game in games)} games")
    report_magic(sum(games, Counter()))


def report_magic(total):
    """Cards that cannot be activated have done their work when they are drawn."""
    drawn = [name for name, card in CONTENT.treasures.items() if card.kind in ("enchanted", "site")]
    drawn += ["mouldy_skeleton", "remains_of_thief"]
    for label, counts in (
        ("spells cast", {name: total[f"spell_cast {name}"] for name in SPELLS if name != "flying_carpet"}),
        ("spells that took hold", {name: total[f"spell_took_hold {name}"] for name in CONTENT.spells}),
        ("carpets energized", {"flying_carpet": total["energized flying_carpet"]}),
        (
            "cards activated",
            {name: total[f"activated {name}"] for name in CONTENT.treasures if name not in drawn},
        ),
        (
            "cards that work when drawn",
            {name: total[f"looted {name}"] + total[f"bought {name}"] for name in drawn},
        ),
    ):
        rarest = sorted(counts.items(), key=lambda pair: pair[1])[:5]
        kinds = f"{sum(map(bool, counts.values()))} of {len(counts)} kinds"
        print(f"{label}: {sum(counts.values())}, {kinds}; rarest {rarest}")


if __name__ == "__main__":
    main()

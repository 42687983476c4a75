"""Plays whole campaigns: `python -m tests.benchmarks.dungeon_campaign [--games N] [--seed S] [--bot NAME]`.

Parties of one to five take turns, and every position is checked for faults now and then. With `--lagging`, a
view that is fed only the events must keep up with the real one. With `--scatter`, the party keeps splitting
and straying. With `--saves`, one campaign is autosaved
after every choice instead, and the size and the times are reported.
"""

import argparse
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

import engine
from engine.core import savefile
from engine.core.catalog import start_bot, start_match
from engine.core.dice import Dice
from engine.core.saves import FORMAT, Autosave
from engine.core.simulate import MOST_DECISIONS
from engine.dungeon.campaign.asks import Trek
from engine.dungeon.campaign.events import OutingEnded
from engine.dungeon.catching_up import advance
from engine.dungeon.combat.content import HEROES
from engine.dungeon.game import RULES
from engine.dungeon.towns.events import TownLeft
from tests.benchmarks.dungeon import seen

SIZES = (3, 4, 2, 5, 3, 1, 4, 3, 2, 3)


def options_for(seed):
    dice = Dice(f"campaign:{seed}")
    party = {"party": SIZES[seed % len(SIZES)], "heroes": [dice.pick(list(HEROES))]}
    return {"mode": "campaign", "week": 1 + dice.below(52), **party}


def play(seed, bot="adventurer", *, options=None, check_every=50, lagging=False, hasty=False, scatter=False):
    """A `hasty` party gives up every adventure at once."""
    match = start_match(RULES, 1, seed, options or options_for(seed), checkpoints=False)
    player, made = start_bot(RULES, bot, seed), 0
    behind, heard = match.view(0), match.count_events(0)
    whims = Dice(f"scatter:{seed}")
    while (decision := match.decision) is not None:
        choice = player.choose(match.view(0) if player.needs_view else None, decision)
        if scatter and decision.kind == Trek.WEEK:
            choice = _stray(match.state.campaign, decision, whims) or choice
        match.choose("withdraw" if hasty and decision.option("withdraw") else choice)
        made += 1
        assert made < MOST_DECISIONS, f"seed {seed} does not end"
        on_the_road = match.decision is None or match.decision.kind == Trek.WEEK
        if on_the_road or not made % check_every:
            assert not (faults := RULES.faults(match.state)), (seed, faults)
        if lagging and on_the_road:
            shopped = any(isinstance(one, TownLeft) for one in match.events(0, heard))
            for event in match.events(0, heard):
                behind, heard = advance(behind, event), heard + 1
            if behind.campaign.inside or shopped:  # a lagging view does not follow the dealings in a stay
                behind.figures, behind.apart = match.view(0).figures, match.view(0).apart
            lag, real = (seen(view) | {"campaign": view.campaign} for view in (behind, match.view(0)))
            assert lag == real, (
                seed,
                [(key, lag.get(key), real[key]) for key in real if lag.get(key) != real[key]],
            )
    assert not (faults := RULES.journal_faults(match.state, match.events(0))), (seed, faults)
    return match


def _stray(campaign, decision, whims):
    """In one week in five a hero leaves, and those who have just parted go anywhere."""
    parting = any(one.verb == "recall" for one in decision.options)
    verbs = ("part", "travel", "stay") if parting else ("part",) * (campaign.turn % 5 == 1)
    options = [one.id for one in decision.options if one.verb in verbs]
    return whims.pick(options) if options else None


def soak(seeds, bot, lagging, scatter=False):
    finales, by_size, adventures, met, weeks = Counter(), defaultdict(list), defaultdict(list), set(), []
    for seed in seeds:
        start = time.process_time()
        try:
            match = play(seed, bot, lagging=lagging, scatter=scatter)
        except Exception as error:
            error.add_note(f"Seed {seed}, played by {bot}")
            raise
        campaign, size = match.state.campaign, match.options["party"]
        finales[campaign.finale.value] += 1
        by_size[size].append(bool(match.result.winners))
        weeks.append(campaign.turn)
        for event in match.events(0):
            met.add(getattr(event, "card", event.tag))
            if isinstance(event, OutingEnded):
                adventures[event.outing.adventure].append(event.won)
        story = "".join("-+"[won] for won in campaign.results)
        value = sum(hero.value for hero in match.state.party)
        replaced = len(campaign.lost) + sum(sheet.forebears for sheet in match.state.sheets)
        print(
            f"{seed}: {size} heroes, {campaign.finale} {story} in {campaign.turn} weeks and "
            f"{campaign.outings} adventures, worth {value}, {replaced} replaced, "
            f"{time.process_time() - start:.0f} s",
            flush=True,
        )
    wins = sum(map(sum, by_size.values()))
    print(f"{len(seeds)} campaigns with no fault, {wins} won:", dict(finales))
    print("Won, by size of party:", {size: f"{sum(won)}/{len(won)}" for size, won in sorted(by_size.items())})
    print("Won, by adventure:", {name: f"{sum(won)}/{len(won)}" for name, won in adventures.items()})
    print(f"Weeks: {min(weeks)} to {max(weeks)}, median {statistics.median(weeks):.0f}")


def saves(seed):
    match = engine.new_match("dungeon", players=1, seed=seed, options=options_for(seed))
    player, times = engine.new_bot("dungeon", "adventurer", seed=seed), []
    with tempfile.TemporaryDirectory() as folder:
        autosave = Autosave(Path(folder) / "campaign.realmtable")
        while (decision := match.decision) is not None:
            match.choose(player.choose(match.view(0), decision))
            start = time.thread_time()
            autosave.write(match)
            times.append(1000 * (time.thread_time() - start))
        start = time.thread_time()
        assert engine.load(autosave.path).view(0) == match.view(0)
        loading, parts = time.thread_time() - start, savefile.read(autosave.path, FORMAT)[1]
        text, tenth = str(parts), len(times) // 10
        print(f"{match.options['party']} heroes, {match.chapter} weeks, {len(times)} choices")
        print(f"{autosave.path.stat().st_size / 2**20:.1f} MB, and {len(text) / 2**20:.1f} MB unpacked")
        print(f"{text.count('[') + text.count('{')} containers; loaded in {loading:.1f} s")
    first, last = statistics.median(times[:tenth]), statistics.median(times[-tenth:])
    print(f"Autosave, median: {first:.2f} ms in the first tenth and {last:.2f} ms in the last")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--bot", default="adventurer", choices=["random", *RULES.bots])
    parser.add_argument("--lagging", action="store_true")
    parser.add_argument("--scatter", action="store_true")
    parser.add_argument("--saves", action="store_true")
    request = parser.parse_args()
    if request.saves:
        saves(request.seed)
    else:
        soak(range(request.seed, request.seed + request.games), request.bot, request.lagging, request.scatter)

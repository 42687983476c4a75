"""Measures Mistfall: `python -m tests.benchmarks.mistfall TRIAL [--games N] [--seed S]`.

`balance`: adventurers in every quest at every size of party, N games of each, the heroes taking turns.
`random`: random play, checked for faults. `soak`: both kinds of player under every option, checked at each
decision, with a list of whatever never came into play.
"""

import argparse
import time
from collections import Counter, defaultdict
from statistics import mean

from engine.core.catalog import start_match
from engine.core.dice import Dice
from engine.core.simulate import MOST_DECISIONS, play_on, seat_bots
from engine.mistfall import events
from engine.mistfall.content import (
    BOSSES,
    DESIGNS,
    ENCOUNTERS,
    FOES,
    LOCATIONS,
    QUESTS,
    SHEETS,
    TIMES,
    TOKENS,
    design_of,
)
from engine.mistfall.game import RULES
from engine.mistfall.terms import MOST_HEROES, Difficulty

SIZES = range(1, MOST_HEROES + 1)


def party(seed, size):
    """The first hero goes round in turn, and the rest come by chance."""
    first = list(SHEETS)[seed % len(SHEETS)]
    return [first, *Dice(f"party:{seed}").shuffled(hero for hero in SHEETS if hero != first)][:size]


def play(seed, options, bot, *, players=1, check_every=None):
    match = start_match(RULES, players, seed, options, checkpoints=False)
    seated, made = seat_bots(RULES, [bot], players, seed), 0
    while match.decision is not None:
        made += play_on(match, seated, check_every or MOST_DECISIONS)
        assert made < MOST_DECISIONS, f"seed {seed} does not end"
        assert not (check_every and (faults := RULES.faults(match.state))), (seed, faults)
    assert not (check_every and (faults := RULES.journal_faults(match.state, match.events(0)))), (
        seed,
        faults,
    )
    return match


def balance(seeds, bot="adventurer"):
    alone, together = defaultdict(list), defaultdict(list)
    for quest in QUESTS:
        cells, endings, rounds = [], Counter(), []
        for size in SIZES:
            wins = 0
            for seed in seeds:
                heroes = party(seed, size)
                state = play(seed, {"quest": quest, "heroes": heroes}, bot).state
                won = state.ending == "victory"
                wins += won
                endings[state.ending.value] += 1
                rounds += [state.round] * won
                for hero in heroes:
                    (alone if size == 1 else together)[hero].append(won)
            cells.append(f"{wins / len(seeds):.0%}")
        print(quest, *cells, dict(endings), f"rounds of a win {mean(rounds or [0]):.1f}", flush=True)
    for hero in SHEETS:
        print(hero, f"alone {mean(alone[hero]):.0%}, in company {mean(together[hero]):.0%}")


def random(seeds):
    wins, games = Counter(), Counter()
    for seed in seeds:
        quest = list(QUESTS)[seed // 4 % len(QUESTS)]
        match = play(seed, {"quest": quest}, "random", players=seed % 4 + 1, check_every=20)
        games[quest] += 1
        wins[quest] += bool(match.result.winners)
    print(
        "all ended with no fault; won:", ", ".join(f"{name} {wins[name]} of {games[name]}" for name in games)
    )


def soak(seeds):
    met = set()
    for seed in seeds:
        dice = Dice(f"soak:{seed}")
        options = {
            "quest": dice.pick(list(QUESTS)),
            "difficulty": dice.pick(list(Difficulty)),
            "party": dice.pick(SIZES),
            "combined": seed % 3 == 0,
        }
        match = start_match(RULES, dice.pick(SIZES), seed, options, checkpoints=False)
        skilled, wild = (seat_bots(RULES, [name], 1, seed)[0] for name in ("adventurer", "random"))
        while (decision := match.decision) is not None:
            # The adventurer has favourite feats, and random play seldom lives to buy any.
            buys = [option.id for option in decision.options if option.verb == "buy"]
            unmet = [buy for buy in buys if f"{design_of(buy.removeprefix('buy:'))}:0" not in met]
            if unmet:
                match.choose(unmet[-1])
            elif buys and dice.fraction() < 0.3:
                match.choose(dice.pick(buys))
            else:
                match.choose(
                    (wild if dice.fraction() < seed % 4 / 10 else skilled).choose(match.view(0), decision)
                )
            assert not (faults := RULES.faults(match.state)), (seed, faults)
        assert not (faults := RULES.journal_faults(match.state, match.events(0))), (seed, faults)
        met.update(filter(None, map(_brought_in, match.events(0))))
        met.add(match.state.tiles[match.state.spot].location)
    actions = {f"{name}:{at}" for name, card in DESIGNS.items() for at in range(len(card.actions))}
    starting = {f"{name}:0" for sheet in SHEETS.values() for name in sheet.gear}
    everything = {
        *actions - starting,
        *map(design_of, FOES),
        *BOSSES,
        *ENCOUNTERS,
        *LOCATIONS,
        *TIMES,
        *TOKENS,
    }
    print(
        f"all ended with no fault; of {len(everything)} actions and cards, never met:",
        sorted(everything - met),
    )


def _brought_in(event):
    match event:
        case events.ActionTaken():
            return f"{design_of(event.card)}:{event.action}"
        case events.EnemyDrawn():
            return design_of(event.enemy)
        case events.EncounterBegan(name) | events.TimeCardDrawn(name) | events.TokenFound(_, name):
            return name
        case events.TileRevealed():
            return event.location


if __name__ == "__main__":
    trials = {trial.__name__: trial for trial in (balance, random, soak)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", choices=trials)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=20_000, help="the content was tuned on lower seeds")
    request, start = parser.parse_args(), time.process_time()
    trials[request.trial](range(request.seed, request.seed + request.games))
    print(f"{time.process_time() - start:.0f} s of processor time")

"""Check the combat chances against the real engine.

python -m tests.benchmarks.chances rounds --seconds 120   # melees met in random play, against every roll
python -m tests.benchmarks.chances fights --cases 60      # size_up, against fights played with best_play
"""

import argparse
import random
import time
from collections import Counter
from dataclasses import replace
from itertools import count, islice
from math import prod
from statistics import mean, median

import engine
from engine.core.dice import Dice
from engine.core.game import Step
from engine.core.match import Match
from engine.core.record import Record
from engine.realm.chances.layouts import fallings
from engine.realm.chances.plays import best_play
from engine.realm.chances.reading import all_zones
from engine.realm.chances.rounds import round_chances
from engine.realm.chances.sizing import size_up, spare_first
from engine.realm.content import CONTENT, MONSTER_BOXES
from engine.realm.game import RULES
from engine.realm.terms import Period
from tests.benchmarks.soak import endowed_match
from tests.engine.realm.chances.outcomes import counted, every_round, foretold, some_rounds
from tests.engine.realm.combat.fight import HERE, Fight
from tests.engine.realm.combat.test_random_battles import staged
from tests.engine.realm.magic.wizardry import Wizardry
from tests.engine.realm.variants.combat_rules import COMBAT_SWITCHES

MOST_ROUNDS, SAMPLE = 300, 80
"""A melee whose dice can fall in more ways than this is sampled."""
TIMES = {"round_chances": [], "best_play": []}
GROUPS = list({tuple(box): None for boxes in MONSTER_BOXES.values() for box in boxes})


def _volley(chance):
    """A spell at everyone, from hiding or not."""
    foes = [*chance.choice(GROUPS)[:3], *chance.sample(list(CONTENT.natives), 2), chance.choice(GROUPS)[-1]]
    foes = list(dict.fromkeys(chance.sample(foes, chance.randint(2, len(foes)))))
    scene = Wizardry("sorceror", strict=False).at(HERE, chance.random() < 0.3).monsters(HERE, *foes)
    scene.teach("sorceror", "fiery_blast").colour("sorceror", "MAGIC IV5*").give("sorceror", "helmet#1")
    scene.evening()
    while scene.decision.kind not in ("encounter", "melee", "midnight", "plan"):
        scene.choose("done" if "done" in scene.options else scene.options[0])
    casts = [one for one in scene.options if one.startswith("cast:")]
    return (scene.choose(chance.choice(casts)).aim(*foes) if casts else scene).match


def _matches():
    """In turn a whole game with random magic, a mixed battle, a spell, and a fight with treasures."""
    cards = [name for name, card in CONTENT.treasures.items() if card.armor or card.acts_as]
    cards += ["elusive_cloak", "battle_bracelets", "lucky_charm", "magic_wand", "reflecting_grease"]
    for seed in count():
        chance = random.Random(seed)
        if seed % 4 == 0:
            yield seed, endowed_match(seed, 1 + seed // 4 % 3)
        elif seed % 4 == 1:
            yield seed, staged(chance).match
        elif seed % 4 == 2:
            yield seed, _volley(chance)
        else:
            who = chance.choice(list(CONTENT.characters))
            fight = Fight(who, *{name for group in chance.sample(GROUPS, 2) for name in group[:2]})
            fight.strict = False
            yield (
                seed,
                fight.give(who, *chance.sample(cards, 1), *chance.sample(cards[-5:], 1)).evening().match,
            )


def _gap(match, who, chance):
    """Against every roll, the largest gap; against a sample, that gap in standard errors."""
    view = match.view(match.decision.seat)
    began = time.process_time()
    chances, targets = round_chances(view, who), view.battle.fighters[who].targets
    TIMES["round_chances"].append(time.process_time() - began)
    few = prod(len(fallings(zone)) for zone in all_zones(view, (), {})) <= MOST_ROUNDS / 3
    rounds = list(islice(every_round(match.state, who), MOST_ROUNDS + 1)) if few else []
    exact = 0 < len(rounds) <= MOST_ROUNDS
    played = counted(rounds if exact else some_rounds(match.state, who, SAMPLE, chance), who, targets)
    told = foretold(chances)
    gaps = {name: abs(played.get(name, 0) - told.get(name, 0)) for name in played | told}
    if exact:
        return "enumerated", max(gaps.values(), default=0), 1e-9, (played, told)
    gaps.pop("wounds", None)
    spread = {name: max(told.get(name, 0) * (1 - told.get(name, 0)), 1 / SAMPLE) for name in gaps}
    errors = (gap / (spread[name] / SAMPLE) ** 0.5 for name, gap in gaps.items())
    return "sampled", max(errors, default=0), 4, (played, told)


def sweep(seconds, optional):
    end, counts, gaps = time.process_time() + seconds, Counter(), Counter()
    for seed, match in _matches():
        bot, chance, checked = engine.new_bot("realm", "random", seed), random.Random(seed), 0
        for switch in COMBAT_SWITCHES if optional else ():
            match.state.variant = replace(match.state.variant, **{switch: chance.random() < 0.7})
        while (decision := match.decision) and checked < 4 and match.state.day < (15 if seed % 4 == 0 else 2):
            view = match.view(decision.seat)
            option = bot.choose(view, decision)
            fighter = decision.kind == "melee" and view.battle.fighters[decision.actor]
            if fighter and option == "done":
                if chance.random() < 0.5:
                    began = time.process_time()
                    options = best_play(view, decision).options
                    TIMES["best_play"].append(time.process_time() - began)
                    for one in options:
                        match.choose(one)
                    assert not best_play(match.view(decision.seat), match.decision).options, seed
                if not fighter.absent and not fighter.ran and view.battle.sheets:
                    kind, gap, allowed, figures = _gap(match, decision.actor, chance)
                    counts[kind], gaps[kind], checked = counts[kind] + 1, max(gaps[kind], gap), checked + 1
                    if gap > allowed:
                        counts[f"{kind}, inexact"] += 1
                        print(seed, kind, decision.actor, *figures)
            match.choose(option)
        if time.process_time() > end:
            break
    print(f"melees: {dict(counts)}; largest gaps: {dict(gaps)}")
    for name, times in TIMES.items():
        shown = (f"{1000 * sorted(times)[int(share * (len(times) - 1))]:.0f}" for share in (0.5, 0.95, 1))
        print(f"{name}, {len(times)} times: median, 95th and worst {', '.join(shown)} ms")


def _choices(match, who, foes, first):
    """As `size_up` takes him to play: keen to win, but running once a round is not worth its risk."""
    decision, view = match.decision, match.view(0)
    ids = [option.id for option in decision.options]
    alive = [name for name in foes if not view.denizens[name].dead]
    if decision.kind == "melee":
        return [*best_play(view, decision, keen=True).options, "done"]
    if decision.kind == "encounter" and alive:
        sizing = size_up(view, who, alive, keen=True, care=1)
        runs = [one for one in ids if one.startswith(("run:", "fly:"))]
        if runs and sizing.worth < 0 and not first:
            return runs[:1]
        return [one for one in ids if one in (f"alert:{sizing.piece}", sizing.opening)][:1] or ["done"]
    if decision.kind in ("fatigue", "wound", "change"):
        order = spare_first(view, who)[:: -1 if decision.kind == "change" else 1]
        return [min(decision.options, key=lambda option: order.index(option.piece)).id]
    return [decision.default or ("done" if "done" in ids else ids[0])]


def fought(fight, seed):
    """How a staged fight ends on the real engine."""
    who, state = fight.names[0], RULES.state_adapter.validate_json(RULES.state_adapter.dump_json(fight.state))
    state.period, state.first_seat, state.agenda = Period.DAYLIGHT, 0, [Step("sunset")]
    match = Match(RULES, Record("realm", 1, seed, fight._options), state, dice=Dice, checkpoints=False)
    while (battle := match.state.battle) and who in match.state.individuals:
        for option in _choices(match, who, fight.foes, battle.round == 1):
            match.choose(option)
    if who not in match.state.individuals or who in match.state.dying:
        return "die"
    if all(match.state.denizens[name].dead for name in fight.foes):
        return "win"
    return "flee" if match.state.individuals[who].road else "parted"


def calibrate(cases, fights):
    chance, rows, times = random.Random(1), [], []
    for _ in range(cases):
        who, foes = chance.choice(list(CONTENT.characters)), chance.choice(GROUPS)
        fight = Fight(who, *foes)
        view = Fight(who, *foes).birdsong().match.view(0)
        began = time.process_time()
        sizing = size_up(view, who, foes, keen=True, at=HERE)
        times.append(1000 * (time.process_time() - began))
        ends = Counter(fought(fight, chance.getrandbits(30)) for _ in range(fights))
        rows.append((sizing.win, ends["win"] / fights, sizing.die, ends["die"] / fights))
        print(f"{who:13} {len(foes)} {foes[0]:30}", "win {:.2f} {:.2f}  die {:.2f} {:.2f}".format(*rows[-1]))
    for name, at in ("win", 0), ("die", 2):
        errors = [row[at] - row[at + 1] for row in rows]
        noise = mean((2 / 3.1416 * row[at] * (1 - row[at]) / fights) ** 0.5 for row in rows)
        print(f"{name}: bias {mean(errors):+.3f}, mean gap {mean(map(abs, errors)):.3f}", end=" ")
        print(f"(the sample alone gives {noise:.3f}), largest {max(map(abs, errors)):.2f}")
    print(f"size_up, cold: median {median(times):.0f} ms, worst {max(times):.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=("rounds", "fights"))
    parser.add_argument("--seconds", type=int, default=120, help="of processor time, for rounds")
    parser.add_argument("--cases", type=int, default=60)
    parser.add_argument("--fights", type=int, default=60, help="played for each case")
    parser.add_argument("--optional", action="store_true", help="rounds under the optional rules of combat")
    args = parser.parse_args()
    sweep(args.seconds, args.optional) if args.what == "rounds" else calibrate(args.cases, args.fights)

"""A round played on the real engine for every way in which its dice can fall."""

from collections import Counter, defaultdict

from engine.core.dice import Dice
from engine.core.game import Table
from engine.realm.combat.results import resolve
from engine.realm.combat.rounds import pay_for_round
from engine.realm.combat.sheets import holders_of
from engine.realm.events import (
    ArmorHarmed,
    ChitChanged,
    Hit,
    HorseKilled,
    Repositioned,
    Rolled,
    TacticsRolled,
)
from engine.realm.game import RULES
from engine.realm.state import Play

ONE_DIE = [((face,), 1 / 6) for face in range(1, 7)]
HIGHER_OF_TWO = [((face, 1), (2 * face - 1) / 36) for face in range(1, 7)]
TACTICS = [((1, 1), 25 / 36), ((6, 1), 11 / 36)]
"""8.4.6b: they change on a 6."""


class _Scripted(Dice):
    """Ones follow the script."""

    def __init__(self, script):
        super().__init__("lots")
        self.script = list(script)

    def die(self, sides=6):
        return self.script.pop(0) if self.script else 1


def _answer(decision):
    if decision.kind == "red_die":
        return decision.options[0 if decision.options[0].detail("table") == "missile" else -1]
    return decision.option(decision.default) or decision.options[0]


def _played(blob, script):
    """The state and the events after the round, and the choices that each roll had."""
    journal, picked = [], []
    table = Table(RULES.state_adapter.validate_json(blob), 0, journal, lambda _: _Scripted(script))
    for step in resolve, pay_for_round:
        rule, answer = step(table), None
        try:
            while True:
                decision = rule.send(answer)
                answer = _answer(decision)
                picked += [len(journal)] * (decision.kind == "red_die")
        except StopIteration:
            pass
    events, rolls = [entry.event for entry in journal], []
    for number, event in enumerate(events):
        if isinstance(event, Rolled):
            rolls.append([[((), 1)], ONE_DIE, HIGHER_OF_TWO][len(event.dice) - (number in picked)])
        elif isinstance(event, Repositioned | TacticsRolled):
            rolls.append(ONE_DIE if isinstance(event, Repositioned) else TACTICS)
    return table.state, events, rolls


def _alone(state, who):
    """The state as text, with nobody else playing anything."""
    state = RULES.state_adapter.validate_json(RULES.state_adapter.dump_json(state))
    for name, fighter in state.battle.fighters.items():
        fighter.play = fighter.play if name == who else Play()
    return RULES.state_adapter.dump_json(state)


def some_rounds(state, who, count, chance):
    """As `every_round`, where there are too many: a sample."""
    blob = _alone(state, who)
    return [(1 / count, *_played(blob, chance.choices(range(1, 7), k=400))[:2]) for _ in range(count)]


def every_round(state, who):
    """Each (chance, state, events) that can follow his play as it lies."""
    blob, pending = _alone(state, who), [((), 0, 1.0)]
    while pending:
        script, settled, chance = pending.pop()
        after, events, rolls = _played(blob, script)
        for number, ((first, share), *others) in enumerate(rolls[settled:], settled + 1):
            pending += [(script + dice, number, chance * p) for dice, p in others]
            script, chance = script + first, chance * share
        yield chance, after, events


def _is_dead(state, name):
    return state.denizens[name].dead if name in state.denizens else name not in state.individuals


def counted(rounds, who, targets):
    """The same figures as `RoundChances` has, flattened as by `foretold`."""
    sums = defaultdict(float)
    for chance, state, events in rounds:
        facts = Counter({f"kills {name}": _is_dead(state, name) for name in targets if name != who})
        facts["kill"] = any(facts.values())
        hits = [event for event in events if isinstance(event, Hit) and event.target == who != event.attacker]
        facts.update({f"hit by {hit.attacker}": 1 for hit in hits})
        facts["die"] = _is_dead(state, who)
        horses = [event.who for event in events if isinstance(event, HorseKilled)]
        facts["unhorse"] = any(name in horses for name in targets if name != who)
        if not facts["die"]:
            dents = [event for event in events if isinstance(event, ArmorHarmed) and event.who == who]
            changes = [event for event in events if isinstance(event, ChitChanged) and event.who == who]
            facts["wounds"] = sum(event.now == "wounded" for event in changes)
            facts["wound"], facts["armor"] = bool(facts["wounds"]), bool(dents)
            facts["armor_lost"] = any(event.destroyed for event in dents)
            facts["gripped"], facts["horse"] = bool(holders_of(state.battle, who)), who in horses
        for name, count in facts.items():
            sums[name] += chance * count
    return {name: total for name, total in sums.items() if total}


def foretold(chances):
    names = ("kill", "unhorse", "die", "wound", "wounds", "armor", "armor_lost", "gripped", "horse")
    figures = {name: getattr(chances, name) for name in names}
    figures |= {f"kills {name}": chance for name, chance in chances.kills.items()}
    figures |= {f"hit by {name}": chance for name, chance in chances.hit_by.items()}
    return {name: chance for name, chance in figures.items() if chance}

"""A quick ranking of plays, which takes each foe by itself. Worth is counted in bounty points."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engine.realm.belongings import slot_of
from engine.realm.chances.kits import Attack, Dodge
from engine.realm.chances.layouts import adjusted
from engine.realm.chances.model import LANES, Figure, Sides, Spread, Token
from engine.realm.chances.reading import harm_rolls
from engine.realm.chances.tolls import impacts
from engine.realm.combat.blows import Blow, Guard, Maneuver, how_it_hits, priority
from engine.realm.combat.layout import is_legal, spread
from engine.realm.combat.limits import shows_two_sides
from engine.realm.content import RIDER_OF, hardiness
from engine.realm.odds import TURNS
from engine.realm.terms import Lane

LIFE = 60.0
"""What a character's life is worth, unless the caller knows better."""
FATIGUE, LEAST_KILL = 0.3, 1.0
DENT, HORSE, CURSE, GRIP, PIT = 0.025, 0.15, 0.06, 0.6, 0.2
"""As shares of his life."""
SERIOUS, SERIOUS_WOUNDS = 0.15, 4.5
"""10.A.1: what a serious wound costs of his life, and how many wounds it is likely to be."""
ROUNDS_OF_DANGER = 2.5
"""How long a foe would go on striking, if he neither killed it nor could run."""


class Stakes(NamedTuple):
    life: float
    wound: float

    @classmethod
    def of(cls, life: float, stamina: int) -> "Stakes":
        """Wounds cost more as they run out; in steps, so that more answers can be remembered."""
        return cls(life, 0.5 + life / (12 if stamina > 8 else 7 if stamina > 4 else max(1, stamina)) ** 2)


class Mark(NamedTuple):
    """Someone whom he may attack: the counter that maneuvers for it, what a hit meets, and its own blows."""

    name: str
    front: Token
    guard: Guard
    worth: float
    threats: tuple[Token, ...]
    rider_move: int | None = None
    """10.D.3.3.2: the move time of a rider whom he attacks over the horse."""


class Scene(NamedTuple):
    figure: Figure
    threats: tuple[Token, ...]
    marks: tuple[Mark, ...]
    stakes: Stakes
    first: bool
    quiet: int
    can_run: bool
    held: bool
    foes: int
    """How many are left to fight."""


class Hand(NamedTuple):
    """`spent` is the effort of the Encounter Step, and `tiring` the part of it that counts for fatigue."""

    attacks: tuple[Attack, ...]
    dodges: tuple[Dodge, ...]
    limit: int
    spent: int = 0
    tiring: int = 0


class Tactic(NamedTuple):
    """`worth` is that of this round alone; `score` also has what it means for the rounds to come."""

    score: float
    worth: float
    mark: Mark | None
    attack: Attack | None
    attack_lane: Lane
    dodge: Dodge | None
    lane: Lane
    shield_lane: Lane
    fatigue: int
    kill: float

    @property
    def target(self) -> str | None:
        return self.mark.name if self.mark else None


def _facings(token: Token) -> tuple[tuple[bool, float], ...]:
    return ((token.dark, 1 - TURNS), (not token.dark, TURNS)) if token.sides.fickle else ((token.dark, 1.0),)


@lru_cache(maxsize=8192)
def _cost(blow: Blow, guard: Guard, stakes: Stakes, mounted: bool, grips: bool) -> float:
    """Of being hit."""
    if blow.special:
        return stakes.life * {"grip": 1, "curse": CURSE}.get(blow.special, PIT + GRIP * (1 - PIT) * grips)
    cost = 0.0
    rolls = harm_rolls(blow.attacker, (), None, spell=False, missile=blow.missile, rolled=guard.rolled)
    for result, chance in impacts(blow, guard, rolls, False):
        lost = (HORSE if mounted else 1) * (result.outcome == "killed") + DENT * result.dents + GRIP * grips
        cost += chance * (stakes.life * min(1, lost) + stakes.wound * (result.outcome == "wounded"))
        if result.outcome == "serious":
            cost += chance * min(
                stakes.life * (1 - min(1, lost)), stakes.life * SERIOUS + stakes.wound * SERIOUS_WOUNDS
            )
    return cost


@lru_cache(maxsize=16384)
def _costs(
    sides: Sides, guard: Guard, stakes: Stakes, time: int | None, mounted: bool, grips: bool
) -> tuple[tuple[tuple[float, ...], ...], ...]:
    """What a counter does to him: by its side, then by his maneuver's lane, then by its own."""

    def cost(blow: Blow | None, maneuver: Maneuver | None) -> float:
        if not (blow and how_it_hits(blow, maneuver)):
            return 0.0
        return _cost(adjusted(blow, maneuver) if guard.rolled else blow, guard, stakes, mounted, grips)

    maneuvers = [None if time is None else Maneuver(lane, time) for lane in LANES]
    return tuple(
        tuple(tuple(cost(blow, maneuver) for blow in blows.values()) for maneuver in maneuvers)
        for blows in sides.blows
    )


@lru_cache(maxsize=16384)
def _risks(token: Token, guard: Guard, stakes: Stakes, time: int | None, mounted: bool) -> tuple[float, ...]:
    """By his maneuver's lane."""
    costs = _costs(token.sides, guard, stakes, time, mounted, token.sides.seizes)
    return tuple(sum(p * sum(costs[dark][lane]) for dark, p in _facings(token)) / 3 for lane in range(3))


class Defence(NamedTuple):
    risk: float
    lane: int
    guard: Guard
    time: int | None
    mounted: bool

    def risk_from(self, token: Token, stakes: Stakes) -> float:
        return _risks(token, self.guard, stakes, self.time, self.mounted)[self.lane]


@lru_cache(maxsize=1024)
def _guards(guard: Guard, horse: str | None) -> tuple[Guard, ...]:
    if horse:
        return (Guard(*hardiness(horse), rolled=guard.rolled),)
    shielded = any(slot_of(item) == "shield" for item in guard.worn or ())
    return tuple(guard._replace(shield_lane=lane) for lane in LANES[: 3 if shielded else 1])


@lru_cache(maxsize=8192)
def defence(threats: tuple[Token, ...], guard: Guard, stakes: Stakes, dodge: Dodge | None) -> Defence:
    """With his maneuver and his shield in their best lanes."""
    time, horse, counted, found = dodge and dodge.time, dodge and dodge.horse, Counter(threats), []
    for one in _guards(guard, horse):
        risks = [(_risks(token, one, stakes, time, bool(horse)), n) for token, n in counted.items()]
        for lane in (2,) if dodge and dodge.ducks else range(3):
            found.append(Defence(sum(risk[lane] * n for risk, n in risks), lane, one, time, bool(horse)))
    return min(found, key=lambda one: round(one.risk, 6))


def kill_chance(blow: Blow, guard: Guard, missile: Spread, wished: bool) -> float:
    """If it hits."""
    if blow.special:
        return {"grip": 1, "curse": 0}.get(blow.special, PIT)
    results = impacts(blow, guard, missile, wished and not blow.spell)
    return sum(chance for result, chance in results if result.outcome == "killed")


@lru_cache(maxsize=16384)
def _kills(
    blows: tuple[Blow, ...], front: Sides, guard: Guard, missile: Spread, wished: bool, rider_move: int | None
) -> tuple[tuple[float, ...], ...]:
    """By the target's side, then by how many lanes it lies beyond his attack."""

    def spared(maneuver: Maneuver) -> float:
        chance = 1.0
        own = None if rider_move is None else Maneuver(beyond(maneuver.lane, Lane.SWING), rider_move)
        for blow in blows:
            hit = adjusted(replace(blow, at_rider=bool(own)), maneuver, own) if guard.rolled else blow
            chance *= 1 - kill_chance(hit, guard, missile, wished) * bool(how_it_hits(blow, maneuver))
        return chance

    return tuple(tuple(1 - spared(one) for one in maneuvers.values()) for maneuvers in front.maneuvers)


@lru_cache(maxsize=32768)
def _offence(
    attack: Attack, mark: Mark, stance: Defence, stakes: Stakes, first: bool, missile: Spread, wished: bool
) -> tuple[float, float, float, int]:
    """For his attack's best lane: the chance to kill, the harm spared him, the worth gained, the lane."""
    kills, found = _kills(attack.blows, mark.front.sides, mark.guard, missile, wished, mark.rider_move), []
    turn = max(priority(blow, first) for blow in attack.blows)
    for lane in stance.lane, (stance.lane + 1) % 3:
        kill = spared = wasted = 0.0
        for dark, p in _facings(mark.front):
            chances = [p / 3 * kills[dark][(at - lane) % 3] for at in range(3)]
            kill += sum(chances)
            for token in mark.threats:
                sides, is_front = token.sides, token.sides is mark.front.sides
                side = dark if is_front else token.dark
                # A head or club lies in a lane of its own, which the kill says nothing about.
                weights = chances if is_front else [sum(chances) / 3] * 3
                cost, gripless = (
                    sum(map(float.__mul__, weights, costs[side][stance.lane]))
                    for grips in (sides.seizes, False)
                    for costs in [_costs(sides, stance.guard, stakes, stance.time, stance.mounted, grips)]
                )
                blow = sides.blows[side][Lane.THRUST]
                if blow and turn < priority(blow, first):
                    spared += cost
                else:  # it strikes, but dead it holds nobody
                    spared, wasted = spared + cost - gripless, wasted + gripless / stakes.life
        found.append((kill, spared, (kill - wasted) * mark.worth, lane))
    return max(found, key=lambda one: one[1] + one[2])


def _plays(hand: Hand) -> Iterator[tuple[Attack | None, Dodge | None, int]]:
    """Each legal pair, with the asterisks that it fatigues."""
    for attack in (*hand.attacks, None):
        for dodge in (*hand.dodges, None):
            effort = (attack.effort if attack else 0) + (dodge.effort if dodge else 0)
            clash = attack and dodge and (attack.piece == dodge.piece or shows_two_sides(attack[0], dodge[0]))
            if hand.spent + effort <= hand.limit and not clash:
                yield attack, dodge, max(0, hand.tiring + effort - 1)


def danger_of(scene: Scene, mark: Mark, stance: Defence) -> float:
    """What it would cost him in later rounds to leave this foe alive."""
    risk = sum(stance.risk_from(token, scene.stakes) for token in mark.threats)
    return min(GRIP * scene.stakes.life, risk * (0.5 if scene.can_run else ROUNDS_OF_DANGER))


def going_on(scene: Scene, worth: float) -> float:
    """8.8.2: what it is worth that something happens this round, since two quiet ones end the battle."""
    future = max(worth, 0.0 if scene.can_run else -scene.stakes.life / 4) * 1.5
    return 0.0 if scene.held else future * (1 if scene.quiet else 0.4)


def ranked(scene: Scene, hand: Hand) -> list[Tactic]:
    """The best first."""
    figure, stakes = scene.figure, scene.stakes
    stances = {dodge: defence(scene.threats, figure.guard, stakes, dodge) for dodge in (*hand.dodges, None)}
    safest = min(stances.values(), key=lambda one: one.risk)
    dangers = {mark.name: danger_of(scene, mark, safest) for mark in scene.marks}
    marks = list({mark[1:]: mark for mark in reversed(scene.marks)}.values())
    free = any(not dodge.effort and not dodge.horse for dodge in hand.dodges)
    rows: list[tuple[float, float, Mark | None, Attack | None, int, Dodge | None, Defence, int, float]] = []
    for attack, dodge, fatigue in _plays(hand):
        if free and not dodge and not (attack and attack.piece in (one.piece for one in hand.dodges)):
            continue
        stance = stances[dodge]
        worth = -stance.risk - FATIGUE * fatigue
        if not attack:
            rows.append((worth, 0.0, None, attack, stance.lane, dodge, stance, fatigue, 0.0))
            continue
        for aimed in [scene.marks] if attack.at_all else [[mark] for mark in marks]:
            gain, later, none_dead, lane = 1e-3, 0.0, 1.0, stance.lane
            for mark in aimed:
                kill, spared, won, lane = _offence(
                    attack, mark._replace(name=""), stance, stakes, scene.first, figure.missile, figure.wished
                )
                gain, later = gain + spared + won, later + kill * dangers[mark.name]
                none_dead *= 1 - kill
            if aimed:
                rows.append(
                    (worth + gain, later, aimed[0], attack, lane, dodge, stance, fatigue, 1 - none_dead)
                )
    future = going_on(scene, max(row[0] for row in rows))
    tactics = []
    for worth, later, mark_, attack, lane, dodge, stance, fatigue, kill in rows:
        lasts = (1 if fatigue else kill) - kill * (scene.foes == 1)
        lanes = LANES[stance.lane], stance.guard.shield_lane
        score = worth + later + future * lasts
        tactics.append(Tactic(score, worth, mark_, attack, LANES[lane], dodge, *lanes, fatigue, kill))
    return sorted(tactics, key=lambda tactic: -tactic.score)


def aimed(attack: Attack, lane: Lane, targets: Sequence[str]) -> tuple[Blow, ...]:
    """Its blows, turned to a lane."""
    return tuple(
        replace(blow, target=target, lane=beyond(lane, blow.lane))
        for target in targets
        for blow in attack.blows
    )


def beyond(lane: Lane, offset: Lane) -> Lane:
    return LANES[(LANES.index(lane) + LANES.index(offset)) % len(LANES)]


def piled(
    tokens: Sequence[Token], target: str | None, risk: Callable[[Token], float], free: bool = False
) -> dict[str, Lane]:
    """His target alone, the most harmless foe alone, and the rest where he meets them one round in three.

    Where grouping is `free` (10.B.1.5), the harmless foe lies with the rest.
    """
    names = [token.sides.name for token in tokens]
    bodies = sorted((token for token in tokens if token.sides.name == token.sides.body), key=risk)
    lanes = {token.sides.name: Lane.SMASH for token in bodies}
    lone = target if target in lanes else next(iter(lanes), "")
    lanes |= {lone: Lane.THRUST} if lone else {}
    owners = {token.sides.name: token.sides.body for token in tokens if token.sides.name not in lanes}
    lanes |= {
        name: Lane.SMASH if body == lone else Lane.SWING
        for name, body in owners.items()
        if name not in RIDER_OF
    }
    if not free and len(lanes) > 2 and Lane.SWING not in lanes.values():
        lanes[next(name for name in lanes if name != lone)] = Lane.SWING
    lanes |= {name: beyond(lanes[body], Lane.SWING) for name, body in owners.items() if name in RIDER_OF}
    return lanes if is_legal(lanes, list(owners), free) else spread(names)

"""The exact odds of a fight, from a view alone.

They are for fighting to the end with the gear in use and the spells already at work, and casting no more.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import NamedTuple, TypeAlias

from engine.kingdom import blows
from engine.kingdom.blows import Resistance
from engine.kingdom.content import FOES, TOKENS
from engine.kingdom.kit import Kit, kit_of
from engine.kingdom.terms import Ability, Moment
from engine.kingdom.views import HeroView, View


class Odds(NamedTuple):
    win: float
    die: float
    hearts_lost: float
    """On average, counting all of them for a death."""
    flee: float
    """With one try."""


class Side(NamedTuple):
    """Hearts, or the Life of all the enemies together; then the fields of `views.Charms`."""

    life: int
    dice: int = 0
    boosts: tuple[int, ...] = ()
    ward: int = 0
    hex: int = 0


Fighter: TypeAlias = Kit | str
"""A hero's kit, or an enemy's id."""
Outcomes: TypeAlias = Iterable[tuple[float, Side, Side]]
"""Chances, each with the striker and the struck as they then are."""
Value: TypeAlias = tuple[float, float]
"""The chance to win, and the hearts left on average."""


def fight_odds(view: View, seat: int | None = None) -> Odds | None:
    """For the fight in progress, if there is one: for the hero who began it, or the given duellist."""
    fight = view.fight
    if fight is None:
        return None
    hero = view.heroes[fight.rival if seat is not None and seat == fight.rival else fight.seat]
    kit, mine = arms_of(kit_of(hero)), side_of(hero)
    other, theirs = opponent_of(view, hero)
    striking = fight.striker == hero.seat
    striker, struck = (kit, other) if striking else (other, kit)
    sides = (mine, theirs) if striking else (theirs, mine)
    if fight.moment is Moment.AFTER_ATTACK:
        outcomes = _after_roll(striker, struck, *sides, fight.dice)
    elif fight.moment is Moment.UNDER_ATTACK:
        outcomes = [(1.0, *_wounded(striker, *sides, fight.hits))]
    elif fight.moment is Moment.AFTER_DEFENCE:
        outcomes = [(1.0, *sides)]
    else:
        outcomes = _attack(striker, struck, *sides)
    values = [
        (chance, value_of(kit, other, *((one, two) if striking else (two, one)), not striking))
        for chance, one, two in outcomes
    ]
    return _odds(hero, fight.foe, _mean(values))


def opponent_of(view: View, hero: HeroView) -> tuple[Fighter, Side]:
    fight = view.fight
    assert fight is not None
    if fight.rival is None:
        return str(fight.foe), Side(fight.life)
    rival = view.heroes[fight.seat + fight.rival - hero.seat]
    return arms_of(kit_of(rival)), side_of(rival)


def foe_odds(hero: HeroView, foe: str, number: int, *, surprise: bool = False) -> Odds:
    """For a fight that has not begun."""
    return _odds(hero, foe, foe_value(arms_of(kit_of(hero)), side_of(hero), foe, number, surprise))


def place_odds(view: View, seat: int, token: str) -> Odds | None:
    """For exploring a place, over the roll for its enemies; None if it has none. Nobody home is a win.

    A surprise counts while the token is not face up. `flee` is the mean over the enemies.
    """
    surprise = not any(placed.token == token and placed.face_up for placed in view.tokens.values())
    hero, rolls = view.heroes[seat], encounters(token)
    each = [
        foe_odds(hero, foe, number, surprise=surprise and TOKENS[token].surprise) for foe, number in rolls
    ]
    return Odds(*(sum(column) / len(each) for column in zip(*each, strict=True))) if each else None


def duel_odds(hero: HeroView, rival: HeroView) -> Odds:
    """For challenging a rival."""
    kits = arms_of(kit_of(hero)), arms_of(kit_of(rival))
    return _odds(hero, None, value_of(*kits, side_of(hero), side_of(rival), True))


def encounters(token: str) -> list[tuple[str, int]]:
    """The enemy and their number, for each roll."""
    place = TOKENS[token]
    if place.dwellers:
        return [(place.dwellers, max(0, die + place.modifier)) for die in range(1, 7)]
    return [(name, FOES[name].number) for name in place.guardians]


def side_of(hero: HeroView) -> Side:
    charms = hero.charms
    return Side(hero.hearts, charms.dice, charms.boosts, charms.ward, charms.hex)


def arms_of(kit: Kit) -> Kit:
    """Only what counts in an exchange of blows, so that more kits share their results."""
    return Kit(kit.dice, kit.rerolls, kit.boosts, kit.save, kit.block, kit.cancel)


def foe_value(kit: Kit, mine: Side, foe: str, number: int, surprise: bool = False) -> Value:
    first = not surprise and FOES[foe].ability is not Ability.FIRST_STRIKE
    return value_of(kit, foe, mine, Side(number * FOES[foe].life), first)


def value_of(kit: Kit, other: Fighter, mine: Side, theirs: Side, my_attack: bool) -> Value:
    if mine.life <= 0:
        return 0.0, 0.0
    if theirs.life <= 0:
        return 1.0, mine.life
    return _values(kit, other, mine, theirs)[not my_attack]


@lru_cache(maxsize=1 << 17)
def _values(kit: Kit, other: Fighter, mine: Side, theirs: Side) -> tuple[Value, Value]:
    """With the hero to attack, and with the enemy. Attacks that change nothing are summed as a series."""
    i_miss = they_miss = my_win = my_left = their_win = their_left = 0.0
    for chance, me, them in _attack(kit, other, mine, theirs):
        if me == mine and them == theirs:
            i_miss += chance
        else:
            win, left = value_of(kit, other, me, them, False)
            my_win, my_left = my_win + chance * win, my_left + chance * left
    for chance, them, me in _attack(other, kit, theirs, mine):
        if me == mine and them == theirs:
            they_miss += chance
        else:
            win, left = value_of(kit, other, me, them, True)
            their_win, their_left = their_win + chance * win, their_left + chance * left
    moving = 1 - i_miss * they_miss
    if moving < 1e-12:
        return (0.0, mine.life), (0.0, mine.life)  # Neither can hurt the other.
    win, left = (my_win + i_miss * their_win) / moving, (my_left + i_miss * their_left) / moving
    return (win, left), (their_win + they_miss * win, their_left + they_miss * left)


def _attack(striker: Fighter, struck: Fighter, one: Side, two: Side) -> Outcomes:
    if isinstance(striker, str):
        assert isinstance(struck, Kit)
        foe = FOES[striker]
        guard = (*blows.guard_against(struck, foe), struck.cancel)
        wounds = _wounds(blows.foe_dice(foe, one.life, two.hex), (7 - foe.wounds_on) / 6, *guard)
        return [(chance, *_wounded(striker, one, two, hits)) for hits, chance in wounds]
    dice = blows.hero_dice(striker, one.dice, two.hex)
    found: list[tuple[float, Side, Side]] = []
    for (hits, unspent), chance in _blows(
        dice, striker.rerolls, striker.boosts, one.boosts, _resistance(struck)
    ):
        after = Side(one.life, 0, unspent, one.ward, one.hex)
        found += _landed(striker, struck, after, two, hits, chance)
    return found


def _after_roll(striker: Fighter, struck: Fighter, one: Side, two: Side, dice: tuple[int, ...]) -> Outcomes:
    assert isinstance(striker, Kit)
    blow = blows.best_blow(tuple(sorted(dice)), _resistance(struck), striker.boosts, one.boosts)
    return _landed(striker, struck, one._replace(boosts=blow.unspent), two, blow.hits, 1.0)


def _landed(striker: Kit, struck: Fighter, one: Side, two: Side, hits: int, chance: float) -> Outcomes:
    if isinstance(struck, str):
        return [(chance, one, Side(blows.life_after(FOES[struck], two.life, hits)))]
    wounds = _wounds(hits, 1.0, struck.save, struck.block, struck.cancel)
    return [(chance * share, *_wounded(striker, one, two, through)) for through, share in wounds]


def _wounded(striker: Fighter, one: Side, two: Side, hits: int) -> tuple[Side, Side]:
    wounds = max(0, hits - two.ward)
    if wounds and isinstance(striker, str):
        one = Side(blows.life_regained(FOES[striker], one.life))
    return one, Side(max(0, two.life - wounds), two.dice, two.boosts, 0, two.hex)


@lru_cache(maxsize=256)
def _resistance(struck: Fighter) -> Resistance:
    return blows.resistance_of(FOES[struck] if isinstance(struck, str) else None)


@lru_cache(maxsize=4096)
def _wounds(dice: int, hit: float, save: int, block: int, cancel: int) -> tuple[tuple[int, float], ...]:
    through, blocked = hit * (save - 1) / 6, (7 - block) / 6
    found: dict[int, float] = defaultdict(float)
    for hits in range(dice + 1):
        chance = comb(dice, hits) * through**hits * (1 - through) ** (dice - hits)
        found[max(0, hits - cancel)] += chance * (1 - blocked)
        found[max(0, hits - cancel - 1)] += chance * blocked
    return tuple((hits, chance) for hits, chance in found.items() if chance)


@lru_cache(maxsize=4096)
def _blows(
    count: int, rerolls: int, gear: tuple[int, ...], spells: tuple[int, ...], resistance: Resistance
) -> tuple[tuple[tuple[int, tuple[int, ...]], float], ...]:
    """The chance of each number of hits, with the boosts of spells that are then left."""
    found: dict[tuple[int, tuple[int, ...]], float] = defaultdict(float)
    for dice, chance in _throws(count, rerolls, gear, resistance):
        blow = blows.best_blow(dice, resistance, gear, spells)
        found[blow.hits, blow.unspent] += chance
    return tuple(found.items())


def _throws(
    count: int, rerolls: int, gear: tuple[int, ...], resistance: Resistance
) -> Iterator[tuple[tuple[int, ...], float]]:
    if not rerolls:
        for dice in combinations_with_replacement(range(1, 7), count):
            yield dice, factorial(count) / prod(map(factorial, Counter(dice).values())) / 6**count
        return
    for dice, chance in _throws(count, rerolls - 1, gear, resistance):
        if blows.can_improve(dice, resistance, gear):
            yield from ((tuple(sorted((face, *dice[1:]))), chance / 6) for face in range(1, 7))
        else:
            yield dice, chance


def _mean(values: list[tuple[float, Value]]) -> Value:
    return sum(chance * win for chance, (win, _) in values), sum(
        chance * left for chance, (_, left) in values
    )


def _odds(hero: HeroView, foe: str | None, value: Value) -> Odds:
    win, left = min(1.0, value[0]), value[1]
    needs = blows.roll_to_flee(kit_of(hero), FOES[foe] if foe else None)
    return Odds(win, 1 - win, max(0.0, hero.hearts - left), (7 - needs) / 6 if needs else 0.0)

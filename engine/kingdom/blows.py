"""The arithmetic of a fight, shared by the rules and the odds."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.kingdom.components import Foe
from engine.kingdom.kit import NEVER, Kit
from engine.kingdom.terms import DUEL_RESISTANCE, FRENZY_LIFE, Ability


class Resistance(NamedTuple):
    least: int
    key: int | None = None


class Blow(NamedTuple):
    hits: int
    boosted: tuple[tuple[int, int], ...]
    """The faces that are raised, and by how much."""
    unspent: tuple[int, ...]
    """The boosts of spells that were not needed."""


def resistance_of(foe: Foe | None) -> Resistance:
    """Given no enemy, that of a rival hero."""
    return Resistance(foe.resistance, foe.key) if foe else Resistance(DUEL_RESISTANCE)


def hits_of(dice: Sequence[int], resistance: Resistance) -> int:
    """Combat: against compound resistance, one key die is set aside and opens the way for all the others."""
    hits = sum([die >= resistance.least for die in dice])
    if resistance.key is None:
        return hits
    keys = [die for die in dice if die >= resistance.key]
    return hits - (min(keys) >= resistance.least) if keys else 0


def most_hits(dice: int, resistance: Resistance) -> int:
    return dice - (resistance.key is not None)


@lru_cache(maxsize=1 << 15)
def best_blow(
    dice: tuple[int, ...], resistance: Resistance, gear: tuple[int, ...], spells: tuple[int, ...]
) -> Blow:
    """Put the boosts where they make most hits, one to a die, sparing those of spells. `dice` are sorted."""
    plain = Blow(hits_of(dice, resistance), (), spells)
    if not (gear or spells) or plain.hits == most_hits(len(dice), resistance):
        return plain
    boosts, blows = (*gear, *spells), []
    for faces in _choices(dice, len(boosts)):
        boosted = tuple([(face, boost) for face, boost in zip(faces, boosts, strict=True) if face])
        unspent = tuple([boost for face, boost in zip(faces[len(gear) :], spells, strict=True) if not face])
        rest = list(dice)
        for face, _ in boosted:
            rest.remove(face)
        raised = [min(6, face + boost) for face, boost in boosted]
        blows.append(Blow(hits_of(rest + raised, resistance), boosted, unspent))
    return max(blows, key=lambda blow: (blow.hits, len(blow.unspent), -len(blow.boosted)))


def _choices(dice: tuple[int, ...], count: int) -> Iterator[tuple[int, ...]]:
    """For each of so many boosts, the face of a die of its own, or 0."""
    if not count:
        yield ()
        return
    yield from ((0, *rest) for rest in _choices(dice, count - 1))
    for face in sorted(set(dice) - {6}):
        at = dice.index(face)
        yield from ((face, *rest) for rest in _choices(dice[:at] + dice[at + 1 :], count - 1))


def can_improve(dice: Sequence[int], resistance: Resistance, gear: tuple[int, ...]) -> bool:
    """Whether the worst die is worth rolling again."""
    return best_blow(tuple(sorted(dice)), resistance, gear, ()).hits < most_hits(len(dice), resistance)


def standing(foe: Foe, life: int) -> int:
    return -(-life // foe.life)


def life_after(foe: Foe, life: int, hits: int) -> int:
    """Each hit kills a dweller. Guardians fall one at a time, and hits beyond that are lost."""
    return max(life - hits, (standing(foe, life) - 1) * foe.life if foe.is_guardian else 0)


def life_regained(foe: Foe, life: int) -> int:
    """What the enemy has after an attack of its that wounded."""
    return min(life + 1, standing(foe, life) * foe.life) if foe.ability is Ability.REGENERATE else life


def foe_dice(foe: Foe, life: int, hexed: int = 0) -> int:
    frenzied = foe.ability is Ability.FRENZY and life <= FRENZY_LIFE
    return max(1, foe.dice * standing(foe, life) + frenzied - hexed)


def hero_dice(kit: Kit, extra: int = 0, hexed: int = 0) -> int:
    return max(1, kit.dice + extra - hexed)


def guard_against(kit: Kit, foe: Foe | None) -> tuple[int, int]:
    """What the armour and the shield need to roll."""
    ability = foe.ability if foe else None
    return NEVER if ability is Ability.PIERCE else kit.save, NEVER if ability is Ability.SUNDER else kit.block


def roll_to_flee(kit: Kit, foe: Foe | None) -> int | None:
    """Fleeing: None where no roll will do: in a duel, when hounded, or short of a Perseverance of 7."""
    if foe is None or foe.perseverance is None or foe.perseverance - kit.flee > 6:
        return None
    return max(1, foe.perseverance - kit.flee)

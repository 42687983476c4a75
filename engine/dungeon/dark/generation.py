"""Which creatures an encounter brings, in what order they are placed, and what extra skills they have."""

from collections.abc import Iterable, Sequence

from engine.dungeon.dark import scaling
from engine.dungeon.dark.components import Column, Creature, Extra, Faction
from engine.dungeon.dark.content import CREATURES
from engine.dungeon.dark.state import Dark


def cost_of(creatures: Iterable[str], party_value: int, *, halved: bool = False) -> int:
    cost = sum(scaling.price(CREATURES[one], party_value) for one in creatures)
    return max(1, cost // 2) if halved else cost


def affordable(dark: Dark, creatures: Sequence[str], *, halved: bool = False) -> bool:
    """No one creature may take more than half of the first budget."""
    dearest = max(cost_of([one], dark.party_value) for one in creatures)
    return cost_of(creatures, dark.party_value, halved=halved) <= dark.reserve and 2 * dearest <= dark.budget


def generate(
    dark: Dark, faction: Faction, column: Column, result: int, *, halved: bool = False
) -> tuple[tuple[str, ...], int]:
    """The creatures of the result's row, or of the nearest before it that can be paid for, and how many
    rows back that is."""
    rolled = next(index for index, row in enumerate(faction.table) if result <= row.up_to)
    for lowered, row in enumerate(faction.table[rolled::-1]):
        if affordable(dark, row.of(column), halved=halved):
            return row.of(column), lowered
    return (), rolled


def extras_won(creature: Creature, dice: Iterable[int], reserve: int) -> list[Extra]:
    """Each die wins the first skill left that costs what it shows, and a 6 one of 6 or more. The dearest
    are paid for first."""
    won: list[Extra] = []
    for die in sorted(dice, reverse=True):
        for extra in creature.extras:
            known = extra in won or extra.skill in creature.skills
            if min(extra.cost, 6) == die and extra.cost <= reserve and not known:
                won.append(extra)
                reserve -= extra.cost
                break
    return won

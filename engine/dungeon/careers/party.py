"""Who may set out together ("Elegir y preparar los héroes")."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engine.core.decisions import Refusal
from engine.dungeon.careers.sheet import HeroSheet, ready_sheet
from engine.dungeon.combat.content import HEROES
from engine.dungeon.companions.content import COMPANIONS
from engine.dungeon.items import gear
from engine.dungeon.terms import LARGE, MOST_HEROES

GROUPS = ("fighter", "spellcaster", "seeker")
"""A party of three or more needs one of each. Gaps are filled in this order."""


def named(heroes: Sequence[str], own: Sequence[HeroSheet]) -> list[HeroSheet]:
    """`heroes` in their order, and then the sheets that it leaves out."""
    sheets = {one.id: one for one in own}
    listed = [sheets.get(name) or ready_sheet(name) for name in heroes]
    return listed + [one for one in own if one.id not in heroes]


def completed(chosen: Sequence[HeroSheet], size: int) -> list[HeroSheet]:
    """The chosen, and then ready heroes of whichever group the party has fewest of."""
    party = list(chosen)

    def fitness(new: HeroSheet) -> tuple[bool, int, int, bool]:
        clashes = any(set(new.spells) & set(one.spells) for one in party)
        repeats = any(one.profession == new.profession for one in party)
        return clashes, [one.group for one in party].count(new.group), GROUPS.index(new.group), repeats

    while len(party) < size:
        going = [one.id for one in party]
        party.append(min((ready_sheet(name) for name in HEROES if name not in going), key=fitness))
    return party


def why_not(party: Sequence[HeroSheet]) -> Refusal | None:
    faults = {
        "party-too-large": len(party) > MOST_HEROES,
        "hero-twice": _repeats(one.id for one in party) or _repeats(one.uid for one in party if one.uid),
        "hero-gone": any(one.status != "alive" for one in party),
        "made-to-go-alone": len(party) > 1 and any(one.lone and not one.adventures for one in party),
        "party-unbalanced": len(party) >= len(GROUPS) and {one.group for one in party} != set(GROUPS),
        "spell-twice": _repeats(spell for one in party for spell in one.spells),
    }
    return next((Refusal(key, "party") for key, holds in faults.items() if holds), None)


def cautions(party: Sequence[HeroSheet]) -> list[Refusal]:
    """What the rulebook advises against, but leaves to the players."""
    faults = {
        "mixed-alignments": {"good", "evil"} <= {one.alignment for one in party},
        "profession-twice": _repeats(one.profession for one in party),
        "two-large": sum(one.size >= LARGE for one in party) > 1,
    }
    return [Refusal(key, "party") for key, holds in faults.items() if holds]


def worth(sheet: HeroSheet) -> int:
    """What it adds to the party's value: itself, its companions, and its special and magic items."""
    items = sum(card.value for card in map(gear.card_of, sheet.items) if card)
    return sheet.value + items + sum(COMPANIONS[kind].value for kind in sheet.companions)


def _repeats(names: Iterable[str]) -> bool:
    return any(count > 1 for count in Counter(names).values())

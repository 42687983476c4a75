"""Hearts, spirit and gold."""

from engine.core.decisions import Option, Rule
from engine.kingdom.asking import Ask, ask
from engine.kingdom.content import ARCHETYPES
from engine.kingdom.events import GoldGained, HeartsChanged, Rolled, SpiritChanged
from engine.kingdom.state import Hero, KingdomTable

_COUNTERS = [Option(f"lose:{sort}", sort, "discard") for sort in ("single", "double")]


def roll(table: KingdomTable, hero: Hero, purpose: str, count: int = 1) -> tuple[int, ...]:
    dice = tuple([table.dice.die() for _ in range(count)])
    table.emit(Rolled(hero.seat, purpose, dice))
    return dice


def refill(hero: Hero) -> None:
    """Set-up: the counters of the archetype."""
    assert hero.archetype is not None
    archetype = ARCHETYPES[hero.archetype]
    hero.hearts, hero.singles, hero.doubles = archetype.hearts, archetype.singles, archetype.doubles


def change_hearts(table: KingdomTable, hero: Hero, change: int, cause: str) -> None:
    """A hero left with none does nothing more, and is taken off as the turn ends."""
    hearts = max(0, min(hero.most_hearts, hero.hearts + change))
    if hearts != hero.hearts:
        table.emit(HeartsChanged(hero.seat, hearts - hero.hearts, hearts, cause))
        hero.hearts = hearts


def restore(table: KingdomTable, hero: Hero, count: int, cause: str, *, double: bool = False) -> None:
    """New counters only replace spent ones."""
    count = min(count, hero.most_spirit - hero.spirit)
    if count > 0:
        _change_spirit(table, hero, count, cause, double=double)


def drain(table: KingdomTable, hero: Hero, count: int, cause: str) -> Rule[None]:
    """Combat: the victim chooses the counter, and with none left nothing happens."""
    for left in range(min(count, hero.spirit), 0, -1):
        double = not hero.singles
        if hero.singles and hero.doubles and left < hero.spirit:
            double = (yield from ask(hero.seat, Ask.DRAIN, _COUNTERS)).piece == "double"
        _change_spirit(table, hero, -1, cause, double=double)


def gain_gold(table: KingdomTable, hero: Hero, gold: int, source: str) -> None:
    hero.gold += gold
    table.emit(GoldGained(hero.seat, gold, source))


def _change_spirit(table: KingdomTable, hero: Hero, change: int, cause: str, *, double: bool) -> None:
    singles, doubles = (0, change) if double else (change, 0)
    hero.singles += singles
    hero.doubles += doubles
    table.emit(SpiritChanged(hero.seat, singles, doubles, cause))

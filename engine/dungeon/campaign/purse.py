"""The party's coins, which on the road are spent in common."""

from collections import Counter

from engine.dungeon.careers.figures import able
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear, handling
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable


def funds(scene: Scene) -> int:
    return sum(hero.coins for hero in able(scene))


def pay(table: DungeonTable, cost: int) -> None:
    """Each coin comes from whoever then has most."""
    party = able(table.state)
    paid: Counter[str] = Counter()
    for _ in range(cost):
        paid[max(party, key=lambda hero: hero.coins - paid[hero.id]).id] += 1
    for hero in party:
        change(table, hero, -paid[hero.id])


def change(table: DungeonTable, hero: Figure, by: int) -> None:
    """No hero takes more than it can carry, or loses more than it has."""
    room = gear.MOST_COINS * (2 if len(able(table.state)) == 1 else 1) - hero.coins
    if by := max(-hero.coins, min(by, max(0, room))):
        handling.add_coins(table, hero, by)

"""The Thief: it goes for the fullest purse, and is gone with it at its next activation."""

from engine.core.decisions import Rule
from engine.dungeon import moving, rolls, roster, routes, spending
from engine.dungeon.combat import zones
from engine.dungeon.dark import plans
from engine.dungeon.dark.events import PurseRegained, PurseTried, TargetChosen, ThiefEscaped
from engine.dungeon.dark.state import Loot
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.figures import Figure
from engine.dungeon.items import handling
from engine.dungeon.state import DungeonTable, State


def ply_trade(table: DungeonTable, thief: Figure) -> Rule[bool]:
    """Whether that was its activation. With no purse in reach, it fights like any other creature."""
    loot = loot_of(table.state, thief)
    if loot is None:
        return False
    return (yield from (_steal(table, thief, loot) if loot.victim is None else escape(table, thief, loot)))


def loot_of(state: State, thief: Figure) -> Loot | None:
    return next((one for one in state.dark.loot if one.thief == thief.id), None)


def give_back(table: DungeonTable, fallen: Figure) -> None:
    for loot in table.state.dark.loot:
        if loot.thief == fallen.id:
            _forget(table, loot)
            if loot.victim is not None:
                table.emit(PurseRegained(loot.victim, loot.coins))
                handling.add_coins(table, table.state.figures[loot.victim], loot.coins)


def _steal(table: DungeonTable, thief: Figure, loot: Loot) -> Rule[bool]:
    state = table.state
    ways = [
        plans.STAY,
        *(
            ()
            if zones.holders(state, thief)
            else routes.routes(state, thief, plans.pace(state, thief)).values()
        ),
    ]
    marks = [
        (hero, route)
        for route in ways
        for hero in zones.beside(state, zones.standing_at(thief, (thief.square, *route.path)[-1]))
        if hero.coins
    ]
    if not marks:
        return False
    hero, route = max(marks, key=lambda mark: (mark[0].coins, -mark[1].cost))
    table.emit(TargetChosen(thief.id, hero.id, "card:thief", "purse"))
    if route.path:
        yield from moving.walk(table, thief, route.path)
    if thief.here and zones.adjacent(state, thief, hero):
        yield from pick_pocket(table, thief, hero, loot)
    return True


def pick_pocket(table: DungeonTable, thief: Figure, hero: Figure, loot: Loot) -> Rule[None]:
    state = table.state
    spending.use_action(thief)
    now = rolls.circumstances(Attribute.AGILITY)
    rivals = [rolls.Entrant(one, Attribute.AGILITY, "purse", now) for one in (thief, hero)]
    _, _, stolen = yield from rolls.opposed(table, rivals[0], rivals[1], tie=False)
    coins = min(loot.coins, hero.coins) * stolen
    table.emit(PurseTried(thief.id, hero.id, coins))
    if coins:
        _forget(table, loot)
        state.dark.loot += (Loot(thief.id, coins, hero.id),)
        handling.add_coins(table, hero, -coins)


def escape(table: DungeonTable, thief: Figure, loot: Loot) -> Rule[bool]:
    """Held in a zone, it must first pass a test of Agility."""
    if zones.holders(table.state, thief):
        roll = yield from rolls.test(table, thief, Attribute.AGILITY, "disengage")
        if not roll.passed:
            return False
    _forget(table, loot)
    table.emit(ThiefEscaped(thief.id, loot.coins))
    roster.dismiss(table, thief)
    return True


def _forget(table: DungeonTable, loot: Loot) -> None:
    table.state.dark.loot = tuple(one for one in table.state.dark.loot if one != loot)

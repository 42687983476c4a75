"""10.A.4: caches. A cache's belongings are the pile of its id; its gold lies above them."""

from engine.core.decisions import DONE, Option, Rule
from engine.realm import belongings as gear
from engine.realm.asking import FINISH, Ask, ask, piece_of
from engine.realm.events import CacheEmptied, CacheUsed, CardSeen, GoldFound, LootMissed
from engine.realm.hiding import be_spied_on
from engine.realm.obtaining import acquire, stow
from engine.realm.state import Cache, Individual, RealmTable, State
from engine.realm.terms import CACHE

NEW = Option("new")
GOLD_STEPS = (1, 5, 25, -1, -5, -25)


def caches_in(state: State, clearing: str) -> list[str]:
    return [name for name, cache in state.caches.items() if cache.place == clearing]


def use_cache(table: RealmTable, who: Individual) -> Rule[None]:
    """10.A.4.2: he starts one cache, or opens one of his own."""
    state = table.state
    own = [Option(f"open:{name}", name) for name in caches_in(state, who.place) if name in who.caches]
    opened = (yield from ask(who, Ask.WHICH_CACHE, [*own, NEW])).piece
    name = opened or f"{CACHE}#{state.caches_made + 1}"
    if not opened:
        state.caches_made += 1
        state.caches[name], state.piles[name] = Cache(who.place, who.id, who.seat), []
    held = list(state.piles[name])
    _look_inside(table, who, held)
    while (chosen := (yield from _ask_change(state, who, name))).id != DONE:
        _change(state, who, name, chosen)
    if not opened and _is_empty(state, name):
        del state.caches[name], state.piles[name]
        state.caches_made -= 1
        return
    taken = [item for item in held if item in who.belongings]
    stored = [item for item in state.piles[name] if item not in held]
    shown = (tuple(gear.as_shown(state, item) for item in items) for items in (stored, taken))
    table.emit(CacheUsed(who.id, name, who.place, not opened, next(shown), next(shown)))
    if not opened:
        who.caches.append(name)
        who.discoveries.append(name)
    be_spied_on(table, who, who.place, name)
    for item in taken:
        if item in who.belongings and who.id in state.individuals:
            yield from stow(table, who, item)
    gear.drop_what_cannot_serve(table, who)


def _look_inside(table: RealmTable, who: Individual, items: list[str]) -> None:
    """A leader who has changed sides shows his new employer what he put by."""
    for item in items:
        if who.seat not in table.state.items[item].seen_by:
            table.state.items[item].seen_by.append(who.seat)
            table.emit(CardSeen(who.id, item), who.seat)


def _ask_change(state: State, who: Individual, name: str) -> Rule[Option]:
    cache = state.caches[name]
    cache.seat = who.seat
    options = [
        *(
            Option(f"store:{item}", item, CACHE)
            for item in who.belongings
            if not gear.refusal_to_abandon(state, who, item)
        ),
        *(Option(f"fetch:{item}", item, "pack") for item in state.piles[name]),
        *(
            Option(f"gold:{amount}", "gold", CACHE if amount > 0 else "pack", (("amount", amount),))
            for amount in GOLD_STEPS
            if -cache.gold <= amount <= gear.spendable_gold(who)
        ),
        Option(DONE, details=((CACHE, name),)),
    ]
    return ask(who, Ask.CACHE, options, private=True, default=FINISH.id)


def _change(state: State, who: Individual, name: str, chosen: Option) -> None:
    if chosen.verb == "store":
        gear.give_up(state, who, piece_of(chosen), name)
    elif chosen.verb == "fetch":
        state.remove_from_pile(name, piece_of(chosen))
        acquire(state, who, piece_of(chosen))
    else:
        amount = int(chosen.detail("amount") or 0)
        state.caches[name].gold += amount
        who.gold -= amount


def take_gold(table: RealmTable, who: Individual, name: str) -> None:
    """10.A.4.3.2: a looter's top treasure."""
    cache = table.state.caches[name]
    gold, cache.gold = cache.gold, 0
    who.gold += gold
    table.reveal()
    table.emit(GoldFound(who.id, gold, name) if gold else LootMissed(who.id, name))


def _is_empty(state: State, name: str) -> bool:
    return not (state.piles[name] or state.caches[name].gold)


def remove_empty_caches(table: RealmTable) -> None:
    """10.A.4.4."""
    state = table.state
    for name in [name for name in state.caches if _is_empty(state, name)]:
        table.emit(CacheEmptied(name, state.caches[name].place))
        del state.caches[name], state.piles[name]
        for who in state.individuals.values():
            who.caches = [other for other in who.caches if other != name]
            who.discoveries = [other for other in who.discoveries if other != name]

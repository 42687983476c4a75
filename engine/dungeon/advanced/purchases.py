"""What the Dark Player buys for its creatures as it places them ("Adquisición de objetos")."""

from collections.abc import Iterator, Sequence

from engine.dungeon import roster
from engine.dungeon.advanced import beasts, bonds, riding
from engine.dungeon.advanced.events import Bought
from engine.dungeon.advanced.switches import switches
from engine.dungeon.combat.content import ARMOURS, SHIELDS, WEAPONS
from engine.dungeon.dark.components import CHAMPION
from engine.dungeon.dark.content import BEHAVIOURS, CREATURES
from engine.dungeon.dark.placement import figure_of
from engine.dungeon.effects.terms import When
from engine.dungeon.effects.vocabulary import Heal
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.items.content import ITEMS
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.terms import LARGE, Slot

MOST_ALIKE, BUYS_ON, RIDES_ON = 3, 4, 4
_EXPLORING = frozenset({When.LOCK, When.RIDDLE, When.TRAP, When.SEARCH, When.SECRET_DOOR})
"""Creatures do not explore, so what helps only with these is not offered."""
_SHARE_OF_RESERVE = 3
"""The artificial one spends no more than one part in so many at a time."""


def is_rare(design: str) -> bool:
    armament = gear.armament_of(design)
    return bool(armament and armament.rare)


def cost_of(figure: Figure, design: str) -> int:
    if design in CREATURES:
        return CREATURES[design].value
    rank = CHAMPION if figure.leader else figure.level
    return (1 + is_rare(design)) * rank * (2 if figure.size >= LARGE else 1)


def offers(state: State, figure: Figure) -> list[tuple[str, int]]:
    """All that could be bought for a creature on the board, a steed included, with what it costs."""
    designs = [beasts.STEED] * _could_ride(state, figure)
    if switches(state).purchases:
        designs += [one for one in _of_use_to(figure) if state.advanced.bought.count(one) < MOST_ALIKE]
    return [(one, cost) for one in designs if (cost := cost_of(figure, one)) <= state.dark.reserve]


def buy(table: DungeonTable, figure: Figure, design: str) -> None:
    """New armour or a new shield replaces the old."""
    state, cost = table.state, cost_of(figure, design)
    state.dark.reserve -= cost
    if design not in CREATURES:
        bonds.note(state, bought=(*state.advanced.bought, design))
        _hand_over(figure, design)
    table.emit(Bought(figure.id, design, cost, state.dark.reserve, figure.hands, figure.body, figure.pack))
    if design in CREATURES:
        steed = figure_of(design)
        steed.id, steed.seat = state.numbered(design), figure.seat
        steed.square, steed.facing = figure.square, figure.facing
        roster.enter(table, steed)
        riding.seat(table, figure, steed)


def equip_unbidden(table: DungeonTable, figures: Sequence[Figure]) -> None:
    """The artificial Dark Player rolls a die for a steed and one for an item, for the dearest that can use
    them. Its creatures of rank get a cure, and its Troops the best armour or shield."""
    state = table.state
    ranked = sorted(figures, key=lambda one: -one.value)
    for wish, on in ((_steed, RIDES_ON), (_kit, BUYS_ON)):
        wanted = [
            (one, design)
            for one in ranked
            if (design := wish(one, dict(offers(state, one))))
            and _SHARE_OF_RESERVE * cost_of(one, design) <= state.dark.reserve
        ]
        if wanted and table.dice.die() >= on:
            buy(table, *wanted[0])


def heals(item: str) -> bool:
    card = gear.card_of(item)
    return card is not None and any(isinstance(deed, Heal) for deed in card.deeds)


def _steed(figure: Figure, offered: dict[str, int]) -> str | None:
    fights_close = not BEHAVIOURS[CREATURES[figure.kind].behaviour].keeps_away
    return beasts.STEED if beasts.STEED in offered and fights_close else None


def _kit(figure: Figure, offered: dict[str, int]) -> str | None:
    if figure.level > 1 or figure.leader:
        return next((one for one in offered if heals(one) and ITEMS[one].potion), None)
    worn = max((armour.armour for item in figure.body if (armour := gear.armour_of(item))), default=0)
    better = [one for one in offered if one in ARMOURS and ARMOURS[one].armour > worn and not is_rare(one)]
    if better:
        return max(better, key=lambda one: (ARMOURS[one].armour, -ARMOURS[one].weight))
    shields = [one for one in offered if one in SHIELDS and not any(map(gear.shield_of, figure.hands))]
    return min(shields, key=lambda one: SHIELDS[one].blocks_on, default=None)


def _could_ride(state: State, figure: Figure) -> bool:
    fits = figure.size <= CREATURES[beasts.STEED].size and not figure.status.flying
    return (
        fits
        and beasts.may_ride(state, state.board.section_at(figure.square))
        and riding.can_ride(state, figure)
        and bonds.mount_of(state, figure) is None
    )


def _of_use_to(figure: Figure) -> Iterator[str]:
    """A creature that fights with only fangs and claws has no use for anything but a potion."""
    on_sale = {name: item for name, item in ITEMS.items() if item.deck in ("common", "special")}
    yield from (name for name, item in on_sale.items() if item.potion)
    if not riding.has_hands(figure):
        return
    yield from (name for name in ARMOURS if name not in figure.body)
    if not any((weapon := gear.weapon_of(item)) and weapon.hands == gear.HANDS for item in figure.hands):
        yield from (name for name in SHIELDS if name not in figure.hands)
    yield from (name for name, one in WEAPONS.items() if one.price and name not in figure.items)
    for name, item in on_sale.items():
        tells = any(_EXPLORING.isdisjoint(one.when) for one in item.effects) and name not in figure.items
        if not item.potion and (item.deeds or tells):
            yield name


def _hand_over(figure: Figure, design: str) -> None:
    weapon = gear.weapon_of(design)
    if design in ARMOURS:
        figure.body = (*(one for one in figure.body if not gear.armour_of(one)), design)
    elif design in SHIELDS:
        figure.hands = (*(one for one in figure.hands if not gear.shield_of(one)), design)
    elif weapon and weapon.hands == gear.HANDS:
        figure.hands, figure.pack = (design,), figure.pack + figure.hands
    elif not weapon and gear.slot_of(design) is Slot.BODY:
        figure.body += (design,)
    elif not weapon and gear.slot_of(design) is Slot.HANDS:
        figure.hands += (design,)
    else:
        figure.pack += (design,)

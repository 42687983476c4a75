"""4.3, 4.4: what a character owns, wears and can carry."""

from collections.abc import Sequence

from engine.core.decisions import DONE, Option, Refusal, Rule
from engine.realm.asking import FINISH, Ask, ask, piece_of
from engine.realm.chits import active_chits
from engine.realm.content import CONTENT, ITEMS, values_of
from engine.realm.events import Abandoned, Activated, ArmorHarmed, Deactivated
from engine.realm.state import OUT_OF_PLAY, Individual, RealmTable, State
from engine.realm.terms import Action, Weight

CHEST, LOST_KEYS = "chest", "lost_keys"


def is_card(item: str) -> bool:
    return ITEMS[item].deck is not None


def is_face_down(state: State, item: str) -> bool:
    """4.4.1b."""
    return is_card(item) and not state.items[item].active and not state.items[item].face_up


def as_shown(state: State, item: str) -> str | None:
    return None if is_face_down(state, item) else item


def has_cards(who: Individual) -> bool:
    return any(is_card(item) for item in who.belongings)


def active_items(state: State, who: Individual) -> list[str]:
    return [item for item in who.belongings if state.items[item].active]


def slot_of(item: str) -> str | None:
    """4.3.6, 4.3.7, 4.4.4b, 4.4.5: only one item of each slot may be active."""
    values = ITEMS[item]
    if values.armor:
        return None if values.armor.slot == "card" else values.armor.slot
    if values.weapon:
        return "weapon"
    return values.kind if values.kind in ("boots", "gloves", "horse") else None


def active_in(state: State, who: Individual, slot: str | None) -> str | None:
    return next((item for item in active_items(state, who) if slot and slot_of(item) == slot), None)


def playable(state: State, who: Individual) -> list[str]:
    """His active chits, boots and gloves."""
    return active_chits(who) + [item for item in active_items(state, who) if ITEMS[item].acts_as]


def own_weight(who: Individual) -> Weight:
    return CONTENT.characters[who.id].vulnerability


def load(who: Individual) -> Weight:
    return max((ITEMS[item].weight for item in who.belongings), default=Weight.N)


def carrying_strength(state: State, who: Individual) -> Weight:
    """7.3.1e."""
    pieces = (values_of(piece) for piece in playable(state, who))
    return max((piece.strength for piece in pieces if piece.action is Action.MOVE), default=Weight.N)


def too_heavy(state: State, who: Individual) -> list[str]:
    strength = carrying_strength(state, who)
    return [item for item in who.belongings if ITEMS[item].weight > strength]


def boots_too_weak(who: Individual, item: str) -> bool:
    """4.4.4a."""
    return ITEMS[item].kind == "boots" and values_of(item).strength < max(own_weight(who), load(who))


def refusal_to_abandon(who: Individual, item: str) -> Refusal | None:
    committed = any(phase.source == item for phase in who.plan[who.phases_begun :]) and not who.blocked
    return Refusal("committed", "6.2.4d") if committed else None


def refusal_to_deactivate(state: State, who: Individual, item: str) -> Refusal | None:
    if not state.items[item].active:
        return Refusal("already-inactive", "4.3.1")
    if ITEMS[item].kind == "enchanted":
        return Refusal("always-active", "4.4.2")
    return refusal_to_abandon(who, item)


def refusal_to_activate(state: State, who: Individual, item: str) -> Refusal | None:
    if state.items[item].active:
        return Refusal("already-active", "4.3.1")
    if ITEMS[item].kind in ("potion", "horse"):
        return Refusal("not-in-this-version")
    if item == CHEST and LOST_KEYS not in active_items(state, who):
        return Refusal("chest-needs-keys", "4.4.1")
    if boots_too_weak(who, item):
        return Refusal("boots-too-weak", "4.4.4a")
    replaced = active_in(state, who, slot_of(item))
    return refusal_to_deactivate(state, who, replaced) if replaced else None


def deactivate(table: RealmTable, who: Individual, item: str) -> None:
    table.state.items[item].active = False
    table.emit(Deactivated(who.id, item))


def activate(table: RealmTable, who: Individual, item: str) -> None:
    """Activate an item, putting away whatever it replaces."""
    if replaced := active_in(table.state, who, slot_of(item)):
        deactivate(table, who, replaced)
    table.state.items[item].active = True
    table.emit(Activated(who.id, item))


def give_up(state: State, who: Individual, item: str, pile: str, *, on_top: bool = False) -> None:
    belonging = state.items[item]
    belonging.seen_by = list(range(len(state.seats))) if belonging.active else [who.seat]
    belonging.active = belonging.alerted = False
    who.belongings.remove(item)
    heap = state.piles.setdefault(pile, [])
    heap.insert(0 if on_top else len(heap), item)


def abandon(
    table: RealmTable, who: Individual, items: Sequence[str], *, overweight: bool = False
) -> Rule[None]:
    """4.3.4: stack items, in the order that he likes, under whatever lies in his clearing."""
    state = table.state
    # Face-down cards go last, so that the usual order says nothing about them.
    left = sorted(items, key=lambda item: is_face_down(state, item))
    private = any(is_face_down(state, item) for item in left)
    stacked: list[str] = []
    while len(left) > 1:
        options = [*(Option(f"next:{item}", item, "ground") for item in left), FINISH]
        chosen = yield from ask(who, Ask.STACK, options, private=private, routine=not stacked, default=DONE)
        if chosen.id == DONE:
            break
        stacked.append(left.pop(left.index(piece_of(chosen))))
    stacked += left
    if stacked:
        table.emit(Abandoned(who.id, who.place, tuple(as_shown(state, item) for item in stacked), overweight))
    for item in stacked:
        give_up(state, who, item, who.place)


def harm_armor(table: RealmTable, who: Individual, item: str, *, shattering: bool) -> None:
    """8.4.9k: damage a piece of armor, or destroy it."""
    state, values = table.state, ITEMS[item]
    assert values.armor
    belonging = state.items[item]
    destroyed = shattering or belonging.damaged or is_card(item)
    gold = values.armor.gold_if_destroyed if destroyed else 0
    belonging.damaged = not destroyed
    if destroyed:
        who.gold += gold
        give_up(state, who, item, values.returns_to or OUT_OF_PLAY, on_top=True)
    if state.battle:
        state.battle.eventful = True
    table.emit(ArmorHarmed(who.id, item, destroyed, gold))

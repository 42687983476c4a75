"""4.3, 4.4: what a character owns, wears and can carry."""

from collections.abc import Sequence
from functools import cache

from engine.core.decisions import DONE, Option, Refusal, Rule
from engine.realm.asking import FINISH, Ask, ask, piece_of
from engine.realm.board import TERRAIN, clearing_id, is_cave
from engine.realm.chits import active_chits
from engine.realm.content import (
    CONTENT,
    CREATURES,
    GAITS,
    HORSE_OF,
    ITEMS,
    NATIVE_HORSES,
    NATIVES,
    values_of,
)
from engine.realm.events import Abandoned, Activated, ArmorHarmed, Deactivated, HorseKilled
from engine.realm.figures import creature_of, faces_of, form_of, form_pieces
from engine.realm.magic.bewitching import spells_on
from engine.realm.sets import counterpart, in_sets, original
from engine.realm.state import OUT_OF_PLAY, Individual, Phase, RealmTable, State
from engine.realm.terms import MIST, Activity, Curse, Weight
from engine.realm.variants.abilities import is_unplayable

CHEST, LOST_KEYS, CARPET, CRYSTAL_BALL = "chest", "lost_keys", "flying_carpet", "crystal_ball"
BROOMSTICK = "broomstick"
CARPETS = frozenset(in_sets([CARPET]))
CARDS = ITEMS.where(lambda values: values.deck)
_HORSES = frozenset(GAITS.of())
_TELLING = ITEMS.where(
    lambda values: values.deck or (values.horse and CONTENT.breeds[values.horse.breed].bonus)
)
_WEIGHTS = ITEMS.each(lambda item, values: values.weight)
_PIECES = ITEMS.each(lambda item, values: (item,) if values.acts_as else GAITS.get(item, ()))
_WEIGHTLESS = Weight.N


def is_card(item: str) -> bool:
    return item in CARDS


def is_face_down(state: State, item: str) -> bool:
    """4.4.1b."""
    return item in CARDS and not state.items[item].active and not state.items[item].face_up


def as_shown(state: State, item: str) -> str | None:
    return None if is_face_down(state, item) else item


def has_cards(who: Individual) -> bool:
    return not CARDS.isdisjoint(who.belongings)


def has_secret_options(who: Individual) -> bool:
    """What he may do with cards shows what they are; what he may do with a horse can show his plan."""
    return not _TELLING.isdisjoint(who.belongings)


def has_secret_load(state: State, who: Individual) -> bool:
    """Which chits he can move with would then give away what a face-down card weighs."""
    return has_cards(who) and any(is_face_down(state, item) for item in who.belongings)


def active_items(state: State, who: Individual) -> list[str]:
    return [item for item in who.belongings if state.items[item].active]


@cache
def slot_of(item: str) -> str | None:
    """4.3.6, 4.3.7, 4.4.4b, 4.4.5: only one item of each slot may be active."""
    values = ITEMS[item]
    if values.armor:
        return None if values.armor.slot == "card" else values.armor.slot
    if values.weapon:
        return "weapon"
    return values.kind if values.kind in ("boots", "gloves", "horse") else None


def active_in(state: State, who: Individual, slot: str | None) -> str | None:
    for item in who.belongings if slot else ():
        if state.items[item].active and slot_of(item) == slot:
            return item
    return None


def playable(state: State, who: Individual) -> list[str]:
    """His active chits, boots and gloves, or else his form's values; his horse's gaits; his Fly chits."""
    pieces = form_pieces(state, who) if who.form else active_chits(who)
    if who.kin:
        pieces = [piece for piece in pieces if not is_unplayable(who.kin, piece)]
    for item in who.belongings:
        if _PIECES[item] and state.items[item].active:
            pieces += _PIECES[item]
    return pieces + fly_chits(state, who) if state.castings and not who.form else pieces


def fly_chits(state: State, who: Individual) -> list[str]:
    """7.3.3d, 7.3.3h: a Broomstick that is his to command, and the Flying Carpet while it is energized."""
    for casting in state.castings:
        if casting.spell == BROOMSTICK or casting.spell == CARPET:
            break
    else:
        return []
    brooms = [c for c in spells_on(state, who.id) if c.spell == BROOMSTICK]
    his = any(broom.piece in who.chits or broom.piece in who.belongings for broom in brooms)
    carpet = any(item in CARPETS and spells_on(state, item) for item in active_items(state, who))
    return [f"{BROOMSTICK}.fly"] * his + [f"{CARPET}.fly"] * carpet


def own_weight(who: Individual) -> Weight:
    if creature := CREATURES.get(who.form or who.id):
        return creature.size
    if who.phantom:
        return Weight.N
    return NATIVES[who.id].weight if who.employer else CONTENT.characters[who.id].vulnerability


def spendable_gold(who: Individual) -> int:
    """4.6.8a.4."""
    return 0 if Curse.ASHES in who.curses else who.gold


def horse_strength(horse: str) -> Weight:
    """7.3.2a: that of its stronger side."""
    values = NATIVE_HORSES.get(horse) or ITEMS[horse].horse
    assert values
    return max(values.walk.strength, values.gallop.strength)


def mount_of(state: State, native: str) -> str | None:
    """7.3.2e, 8.3.1: the horse that a native rides, unless it is dead, in a cave or transmorphized."""
    if native not in HORSE_OF:
        return None
    denizen = state.denizens[native]
    return (
        None
        if denizen.horse_dead or is_cave(denizen.place or "") or form_of(state, native)
        else HORSE_OF[native]
    )


def riding(state: State, who: Individual) -> str | None:
    return mount_of(state, who.id) if who.employer else active_in(state, who, "horse")


def move_strength(state: State, native: str) -> Weight:
    """7.3.1g, 7.7.5e: for any denizen. Mist and phantoms carry nothing."""
    if creature := creature_of(state, native):
        return Weight.N if form_of(state, native) == MIST else creature.size
    if native not in NATIVES:
        return Weight.N
    horse = mount_of(state, native)
    return max(NATIVES[native].vulnerability, horse_strength(horse) if horse else Weight.N)


def following_underlings(state: State, guide: Individual) -> list[str]:
    return [name for name, one in state.denizens.items() if one.guide and one.guide == guide.id]


def _carried(state: State, who: Individual) -> list[str]:
    """7.3.1i: his belongings, less the inactive ones that a pack horse can bear."""
    if _HORSES.isdisjoint(who.belongings):
        return who.belongings
    led = [item for item in who.belongings if item in GAITS and not state.items[item].active]
    if not led:
        return who.belongings
    strength = max(map(horse_strength, led))
    return [item for item in who.belongings if state.items[item].active or ITEMS[item].weight > strength]


def load(state: State, who: Individual, *, as_others_see: bool = False) -> Weight:
    heaviest = _WEIGHTLESS
    for item in _carried(state, who):
        if _WEIGHTS[item] > heaviest and not (as_others_see and is_face_down(state, item)):
            heaviest = _WEIGHTS[item]
    return heaviest


def own_strength(state: State, who: Individual) -> Weight:
    """7.3.1e-g."""
    if who.employer:
        return move_strength(state, who.id)
    pieces = faces_of(state, who, playable(state, who))
    strengths = [piece.strength for piece in pieces if piece.action.moves]
    return max([*strengths, move_strength(state, who.id) if who.form else Weight.N])


def carrying_strength(state: State, who: Individual) -> Weight:
    """7.3.1h: his own, or that of an underling who follows him."""
    return max(
        [own_strength(state, who), *(move_strength(state, name) for name in following_underlings(state, who))]
    )


def too_heavy(state: State, who: Individual) -> list[str]:
    """What he would leave behind by moving."""
    strength = carrying_strength(state, who)
    return [item for item in _carried(state, who) if ITEMS[item].weight > strength]


def cannot_bear_him(state: State, who: Individual, item: str) -> bool:
    """4.4.4a, 7.3.2a: whether boots or a horse are too weak for him and what he carries."""
    if slot_of(item) not in ("boots", "horse"):
        return False
    strength = horse_strength(item) if item in GAITS else values_of(item).strength
    return strength < max(own_weight(who), load(state, who))


def drop_what_cannot_serve(table: RealmTable, who: Individual) -> None:
    """4.4.4a, 7.3.2a: overloaded boots and horses are deactivated, and so is a horse in a cave."""
    for slot in ("horse", "boots"):
        item = active_in(table.state, who, slot)
        if item and (cannot_bear_him(table.state, who, item) or (slot == "horse" and is_cave(who.place))):
            if load(table.state, who) > load(table.state, who, as_others_see=True):
                table.reveal()  # A face-down card may be what overloads it.
            deactivate(table, who, item)


def needs_card(phase: Phase, item: str) -> bool:
    """6.2.4d: whether a recorded phase comes from a card, or can only be done with it."""
    from_afar = phase.at and phase.activity is not Activity.FLY and phase.source not in ITEMS
    return phase.source == item or (original(item) == CRYSTAL_BALL and bool(from_afar))


def is_used_up(state: State, item: str) -> bool:
    """4.4.3b-d: a potion whose card now only marks its effect."""
    return state.items[item].opened and ITEMS[item].use != "reusable"


def refusal_to_abandon(state: State, who: Individual, item: str) -> Refusal | None:
    if is_used_up(state, item):
        return Refusal("potion-used", "4.4.3c")
    for phase in () if who.blocked or who.improvising else who.plan[who.phases_begun :]:
        if needs_card(phase, item):
            return Refusal("committed", "6.2.4d")
    return None


def refusal_to_trade(state: State, who: Individual, item: str) -> Refusal | None:
    if state.items[item].charge:
        return Refusal("holds-colour", "10.C.3.3")
    return refusal_to_abandon(state, who, item)


def refusal_to_deactivate(state: State, who: Individual, item: str) -> Refusal | None:
    if not state.items[item].active:
        return Refusal("already-inactive", "4.3.1")
    if ITEMS[item].kind == "enchanted":
        return Refusal("always-active", "4.4.2")
    if state.items[item].charge:
        return Refusal("holds-colour", "10.C.3.3")
    if state.items[item].opened:
        return Refusal("potion-lasts", "4.4.3")
    # 6.2.4d: he may dismount, at the risk of the horse's phase.
    return refusal_to_abandon(state, who, item) if is_card(item) else None


def refusal_to_activate(state: State, who: Individual, item: str) -> Refusal | None:
    if state.items[item].active:
        return Refusal("already-active", "4.3.1")
    if inert := state.variant.refusal_of_item(item):
        return inert
    if who.employer:
        return Refusal("leader-cannot-activate", "7.7.2a.2")
    if who.form:
        return Refusal("transmorphized", "4.6.9b.4")
    if is_used_up(state, item):
        return Refusal("potion-used", "4.4.3c")
    if item in GAITS and is_cave(who.place):
        return Refusal("no-riding-in-caves", "7.3.2a.1")
    if original(item) == CHEST and counterpart(LOST_KEYS, item) not in active_items(state, who):
        wrong = LOST_KEYS in map(original, active_items(state, who))
        return Refusal("keys-of-another-set", "10.E.7.6") if wrong else Refusal("chest-needs-keys", "4.4.1")
    if cannot_bear_him(state, who, item):
        return Refusal("horse-too-weak", "7.3.2a") if item in GAITS else Refusal("boots-too-weak", "4.4.4a")
    replaced = active_in(state, who, slot_of(item))
    return refusal_to_deactivate(state, who, replaced) if replaced else None


def deactivate(table: RealmTable, who: Individual, item: str) -> None:
    table.state.items[item].active, table.state.items[item].charge = False, None
    table.emit(Deactivated(who.id, item))


def activate(table: RealmTable, who: Individual, item: str) -> None:
    """Activate an item, putting away whatever it replaces."""
    if replaced := active_in(table.state, who, slot_of(item)):
        deactivate(table, who, replaced)
    if is_face_down(table.state, item):
        # Its place among his belongings would tell the others when he got it.
        who.belongings.remove(item)
        who.belongings.append(item)
    table.state.items[item].active = True
    table.emit(Activated(who.id, item))
    if item in table.state.awakened:
        table.reveal()  # 7.5.6h: he may now look at its spells.


def give_up(state: State, who: Individual, item: str, pile: str, *, on_top: bool = False) -> None:
    belonging = state.items[item]
    belonging.seen_by = list(range(len(state.seats))) if belonging.active else [who.seat]
    belonging.active = belonging.alerted = False
    belonging.charge = None
    who.belongings.remove(item)
    heap = state.piles.setdefault(pile, [])
    heap.insert(0 if on_top else len(heap), item)


def hand_to_trader(state: State, who: Individual, item: str, trader: str) -> None:
    """7.6.2b, 7.6.4: repaired, and under its like: weapons on top, then armor, horses, then cards."""
    give_up(state, who, item, trader)
    state.items[item].damaged = False
    state.piles[trader].sort(
        key=lambda piece: (is_card(piece), piece in GAITS, not is_card(piece) and not ITEMS[piece].weapon)
    )


def fall_to_earth(table: RealmTable, tile: str) -> str:
    """7.3.3b.1, 7.2.2d: a die is rolled until it names a clearing of the tile."""
    while (clearing := clearing_id(tile, table.dice.die())) not in TERRAIN:
        pass
    return clearing


def abandon(
    table: RealmTable, who: Individual, items: Sequence[str], *, overweight: bool = False
) -> Rule[None]:
    """4.3.4: stack items, in the order that he likes, under whatever lies in his clearing."""
    state = table.state
    clearing = fall_to_earth(table, who.aloft) if who.aloft and items else who.place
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
    if overweight and private:
        table.reveal()  # That a face-down card is too heavy tells something of it.
    if stacked:
        table.emit(Abandoned(who.id, clearing, tuple(as_shown(state, item) for item in stacked), overweight))
    for item in stacked:
        give_up(state, who, item, clearing)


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
        belonging.opened = belonging.face_up = False
        give_up(state, who, item, values.returns_to or OUT_OF_PLAY, on_top=not is_card(item))
    if state.battle:
        state.battle.eventful = True
    table.emit(ArmorHarmed(who.id, item, destroyed, gold))


def kill_horse(table: RealmTable, owner: str, horse: str) -> None:
    """4.3.8c, 8.4.9q."""
    state = table.state
    if horse in NATIVE_HORSES:
        state.denizens[owner].horse_dead = True
    else:
        give_up(state, state.individuals[owner], horse, OUT_OF_PLAY)
    if battle := state.battle:
        battle.eventful = True
        for sheet in battle.sheets.values():
            sheet.lanes.pop(horse, None)
    table.emit(HorseKilled(owner, horse))


def thaw(who: Individual) -> None:
    """4.6.9b.1: what was transmorphized with him reappears as it was."""
    who.belongings, who.frozen = who.frozen + who.belongings, []
    who.gold, who.frozen_gold = who.gold + who.frozen_gold, 0

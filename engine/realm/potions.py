"""4.4.3: potions, and the cards that are used the moment they are activated."""

from engine.core.decisions import Option, Rule
from engine.realm import belongings as gear
from engine.realm.asking import Ask, ask, place_of
from engine.realm.chits import chits_that_are, is_mending, set_chits
from engine.realm.content import ITEMS, TREASURES, table_row
from engine.realm.effects import DAGGER, effects_on_weapon
from engine.realm.events import PotionExpired, WeaponTurned
from engine.realm.magic.bewitching import holder_of, pile_of
from engine.realm.magic.breaking import dispel, spells_in
from engine.realm.magic.curses import curse, curses_in, lift_target
from engine.realm.magic.wishes import wish
from engine.realm.sets import original
from engine.realm.state import Belonging, Individual, RealmTable, State
from engine.realm.terms import SPELL, ChitState, Curse, DiceTable

AMULET, WITHERED_CLAW = "amulet", "withered_claw"
POTIONS = TREASURES.series(lambda name, card: card.use)


def breakable_in(state: State, clearing: str) -> list[str]:
    """What the Amulet and the Remedy spell can undo."""
    return [*curses_in(state, clearing), *(casting.id for casting in spells_in(state, clearing))]


def undo_magic(table: RealmTable, target: str, clearing: str) -> None:
    """4.6.10g.3: one curse, or one casting."""
    if target.startswith("curse#"):
        lift_target(table, target)
    elif casting := table.state.casting(target):
        dispel(table, casting, clearing)


def keep_alerted(table: RealmTable, who: Individual, weapon: str) -> None:
    """Gripping Dust, in whoever's hand the weapon is."""
    held = table.state.items[weapon]
    if not held.alerted and any(one.keeps_alerted for one in effects_on_weapon(table.state, who, weapon)):
        held.alerted = True
        table.emit(WeaponTurned(who.id, weapon, True))


def open_potion(table: RealmTable, who: Individual, item: str) -> Rule[None]:
    """What a potion does as it is activated."""
    state = table.state
    card = state.items[item]
    card.opened = card.face_up = True
    if ITEMS[item].use == "weapon":
        weapon = gear.active_in(state, who, "weapon")
        card.applied_to = weapon or DAGGER
        if weapon:
            keep_alerted(table, who, weapon)
    elif original(item) == AMULET:
        options = [Option(f"aim:{target}", SPELL, target) for target in breakable_in(state, who.place)]
        undo_magic(table, place_of((yield from ask(who, Ask.AMULET, options))), who.place)
    elif original(item) == WITHERED_CLAW:
        total = yield from wish(table, who)
        curse(table, who, Curse(table_row(DiceTable.CURSES, total).result))
    if is_mending(state, who):
        set_chits(table, who, chits_that_are(who, ChitState.WOUNDED), ChitState.WOUNDED)


def expire_potions(table: RealmTable) -> None:
    """8.9.2a: each goes back to its box, from wherever it is."""
    state = table.state
    for item in POTIONS.of(state.realms, state.variant.packs):
        if state.items[item].opened and (box := ITEMS[item].returns_to):
            if who := holder_of(state, item):
                (who.frozen if item in who.frozen else who.belongings).remove(item)
            else:
                state.remove_from_pile(pile_of(state, item) or "", item)
            state.items[item] = Belonging(seen_by=list(range(len(state.seats))))
            state.piles[box].append(item)
            table.emit(PotionExpired(item, box))

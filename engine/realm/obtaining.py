"""4.3.2: obtaining a belonging, and what may be done with one."""

from functools import cache

from engine.core.decisions import Option, Refusal, Rule
from engine.realm import belongings as gear
from engine.realm.asking import Ask, ask, piece_of
from engine.realm.content import CONTENT, ITEMS
from engine.realm.events import CardSeen, ChestOpened, GoldFound, Looted
from engine.realm.potions import AMULET, breakable_in, keep_alerted, open_potion
from engine.realm.sets import original
from engine.realm.state import OUT_OF_PLAY, Individual, RealmTable, State
from engine.realm.variants.dropping import SET_DOWN, drop, dropping_of, may_drop


def refusal_to_use(state: State, who: Individual, item: str) -> Refusal | None:
    """The Amulet cannot be activated with nothing to undo."""
    refusal = gear.refusal_to_activate(state, who, item)
    if not refusal and original(item) == AMULET and not breakable_in(state, who.place):
        return Refusal("nothing-to-break", "4.4.3b")
    return refusal


@cache
def _handling(verb: str, item: str, place: str) -> Option:
    return Option(f"{verb}:{item}", item, place)


def item_options(state: State, who: Individual, item: str) -> list[Option]:
    if state.items[item].active:
        options = (
            [] if gear.refusal_to_deactivate(state, who, item) else [_handling("deactivate", item, "pack")]
        )
    else:
        options = [] if refusal_to_use(state, who, item) else [_handling("activate", item, "active")]
    if not gear.refusal_to_abandon(state, who, item):
        options.append(_handling("abandon", item, "ground"))
        if may_drop(state, who):
            options.append(dropping_of(item))
    return options


def all_item_options(state: State, who: Individual) -> list[Option]:
    return [option for item in who.belongings for option in item_options(state, who, item)]


def carry_out(table: RealmTable, who: Individual, option: Option) -> Rule[None]:
    item = piece_of(option)
    if option.verb == "abandon":
        yield from gear.abandon(table, who, [item])
    elif option.verb == SET_DOWN:
        drop(table, who, item)
    elif option.verb == "deactivate":
        gear.deactivate(table, who, item)
    elif option.verb == "activate" and original(item) == gear.CHEST:
        gear.give_up(table.state, who, item, OUT_OF_PLAY)
        table.emit(ChestOpened(who.id))
        yield from empty_box(table, who, item)
    elif option.verb == "activate":
        gear.activate(table, who, item)
        if ITEMS[item].weapon:
            keep_alerted(table, who, item)
        if ITEMS[item].use:
            yield from open_potion(table, who, item)
    gear.drop_what_cannot_serve(table, who)


def acquire(state: State, who: Individual, item: str) -> None:
    """It comes inactive, unless it is an Enchanted card (4.4.2). One that is face up stays so."""
    who.belongings.append(item)
    belonging, enchanted = state.items[item], ITEMS[item].kind == "enchanted"
    belonging.active = enchanted
    belonging.face_up |= enchanted
    belonging.alerted, belonging.charge = False, None


def take(table: RealmTable, who: Individual, pile: str, item: str) -> None:
    table.state.remove_from_pile(pile, item)
    seize(table, who, pile, item)


def seize(table: RealmTable, who: Individual, source: str, item: str) -> None:
    state = table.state
    acquire(state, who, item)
    table.emit(Looted(who.id, source, gear.as_shown(state, item)))
    if gear.is_face_down(state, item):
        table.emit(CardSeen(who.id, item), who.seat)


def stow(table: RealmTable, who: Individual, item: str) -> Rule[None]:
    """Activate, keep or abandon an item just obtained."""
    state = table.state
    keep = Option(f"keep:{item}", item, "pack")
    options = [keep, *item_options(state, who, item)]
    private, routine = gear.is_face_down(state, item), who.employer is not None
    chosen = yield from ask(who, Ask.FOUND, options, private=private, routine=routine, default=keep.id)
    yield from carry_out(table, who, chosen)


def empty_box(table: RealmTable, who: Individual, box: str) -> Rule[None]:
    """Take the gold and everything else in the box of the Chest or the Remains of Thief."""
    gold = CONTENT.boxes[box].gold
    who.gold += gold
    table.emit(GoldFound(who.id, gold, box))
    for item in list(table.state.piles[box]):
        take(table, who, box, item)
        yield from stow(table, who, item)

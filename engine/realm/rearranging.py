"""4.3.2, 4.3.3: obtaining and rearranging belongings."""

from engine.core.decisions import DONE, Option, Rule
from engine.realm import belongings as gear
from engine.realm.asking import FINISH, Ask, ask, piece_of
from engine.realm.content import CONTENT, ITEMS
from engine.realm.events import CardSeen, ChestOpened, GoldFound, Looted
from engine.realm.hiding import UNHIDE, unhide
from engine.realm.state import OUT_OF_PLAY, Individual, RealmTable, State


def item_options(state: State, who: Individual, item: str) -> list[Option]:
    refusals = (
        ("activate", "active", gear.refusal_to_activate(state, who, item)),
        ("deactivate", "pack", gear.refusal_to_deactivate(state, who, item)),
        ("abandon", "ground", gear.refusal_to_abandon(who, item)),
    )
    return [Option(f"{verb}:{item}", item, place) for verb, place, refusal in refusals if not refusal]


def all_item_options(state: State, who: Individual) -> list[Option]:
    return [option for item in who.belongings for option in item_options(state, who, item)]


def carry_out(table: RealmTable, who: Individual, option: Option) -> Rule[None]:
    item = piece_of(option)
    if option.verb == "abandon":
        yield from gear.abandon(table, who, [item])
    elif option.verb == "deactivate":
        gear.deactivate(table, who, item)
    elif option.verb == "activate" and item == gear.CHEST:
        gear.give_up(table.state, who, item, OUT_OF_PLAY)
        table.emit(ChestOpened(who.id))
        yield from empty_box(table, who, item)
    elif option.verb == "activate":
        gear.activate(table, who, item)


def rearrange(table: RealmTable, who: Individual, kind: Ask) -> Rule[None]:
    """7.2.2, 8.8.5: any number of changes. He may also come out of hiding (7.4.3)."""
    routine = True
    while True:
        options = [*all_item_options(table.state, who), *([UNHIDE] if who.hidden else []), FINISH]
        chosen = yield from ask(
            who, kind, options, private=gear.has_cards(who), routine=routine, default=DONE
        )
        if chosen.id == DONE:
            return
        if chosen is UNHIDE:
            unhide(table, who)
        else:
            yield from carry_out(table, who, chosen)
        routine = False


def take(table: RealmTable, who: Individual, pile: str, item: str) -> None:
    state = table.state
    state.remove_from_pile(pile, item)
    who.belongings.append(item)
    belonging = state.items[item]
    if ITEMS[item].kind == "enchanted":
        belonging.face_up = belonging.active = True
    table.emit(Looted(who.id, pile, gear.as_shown(state, item)))
    if gear.is_face_down(state, item):
        table.emit(CardSeen(who.id, item), who.seat)


def stow(table: RealmTable, who: Individual, item: str) -> Rule[None]:
    """4.3.2: activate, keep or abandon an item just taken."""
    state = table.state
    keep = Option(f"keep:{item}", item, "pack")
    options = [keep, *item_options(state, who, item)]
    private = gear.is_face_down(state, item)
    chosen = yield from ask(who, Ask.FOUND, options, private=private, default=keep.id)
    yield from carry_out(table, who, chosen)
    boots = gear.active_in(state, who, "boots")
    if boots and gear.boots_too_weak(who, boots):
        gear.deactivate(table, who, boots)


def empty_box(table: RealmTable, who: Individual, box: str) -> Rule[None]:
    """Take the gold and everything else in the box of the Chest or the Remains of Thief."""
    gold = CONTENT.boxes[box].gold
    who.gold += gold
    table.emit(GoldFound(who.id, gold, box))
    for item in list(table.state.piles[box]):
        take(table, who, box, item)
        yield from stow(table, who, item)

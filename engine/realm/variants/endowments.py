"""10.E.6.7: what a kept character starts with for each stage above the fourth."""

from collections.abc import Callable

from engine.core.decisions import Option, Rule
from engine.realm.asking import Ask, ask, piece_of, place_of
from engine.realm.belongings import as_shown, is_face_down
from engine.realm.content import CONTENT, GAITS, ITEMS, kind_of, values_of
from engine.realm.events import CardSeen, Endowed
from engine.realm.obtaining import acquire, stow
from engine.realm.sets import in_sets
from engine.realm.state import Individual, RealmTable, RecordedSpell, State
from engine.realm.variants import stages

GOLD, FAME, NOTORIETY = 15, 5, 10


def _stock(state: State, wanted: Callable[[str], object]) -> dict[str, list[str]]:
    boxes = in_sets((name for name in CONTENT.boxes if name in CONTENT.groups), state.realms)
    stock = {box: list(filter(wanted, state.piles[box])) for box in boxes}
    return {box: items for box, items in stock.items() if items}


def _horses(state: State) -> list[Option]:
    def gaits(horse: str) -> str:
        return "/".join(f"{gait.strength.name}{gait.time}" for gait in map(values_of, GAITS[horse]))

    stock = _stock(state, GAITS.__contains__)
    return [
        Option(f"gift_horse:{one}", one, box, (("gaits", gaits(one)),)) for box in stock for one in stock[box]
    ]


def _arms(state: State) -> list[Option]:
    """Of like counters in one box, only the first is offered."""
    stock = _stock(state, lambda item: not ITEMS[item].deck and item not in GAITS)
    firsts = {(box, kind_of(item)): item for box, items in stock.items() for item in reversed(items)}
    return [Option(f"gift:{item}", item, box) for (box, _kind), item in firsts.items()]


def _receive(table: RealmTable, who: Individual, box: str, item: str) -> Rule[None]:
    state = table.state
    state.remove_from_pile(box, item)
    acquire(state, who, item)
    table.emit(Endowed(who.id, box, as_shown(state, item)))
    if is_face_down(state, item):
        table.emit(CardSeen(who.id, item), who.seat)
    yield from stow(table, who, item)


def _choose(table: RealmTable, who: Individual, options: list[Option], private: bool = False) -> Rule[None]:
    if not options:
        return
    chosen = yield from ask(who, Ask.GIFT, options, private=private)
    if chosen.verb == "gift_spell":
        who.spells.append(RecordedSpell(piece_of(chosen)))
    elif chosen.verb == "gift_card":
        cards = [item for item in table.state.piles[place_of(chosen)] if ITEMS[item].deck]
        yield from _receive(table, who, place_of(chosen), table.dice.pick(cards))
    else:
        yield from _receive(table, who, place_of(chosen), piece_of(chosen))


def endow(table: RealmTable, who: Individual) -> Rule[None]:
    state, stage = table.state, who.first_stage
    if stage >= stages.GOLD_FROM:
        who.gold += GOLD
    if stage >= stages.RENOWN_FROM:
        who.fame, who.notoriety = who.fame + FAME, who.notoriety + NOTORIETY
    if stage >= stages.TREASURE_FROM:
        boxes = _stock(state, lambda item: ITEMS[item].deck)
        yield from _choose(table, who, [Option(f"gift_card:{box}", None, box) for box in boxes])
    if stage >= stages.HORSE_FROM:
        yield from _choose(table, who, _horses(state))
    if stage >= stages.ARMS_FROM:
        spells = [
            name for name, spell in CONTENT.spells.items() if spell.magic_type and state.variant.has_magic
        ]
        learning = [Option(f"gift_spell:{name}", name, "book") for name in spells]
        yield from _choose(table, who, _arms(state) + learning, private=bool(learning))

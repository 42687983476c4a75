"""4.6.8b: wishes and teleporting."""

from collections.abc import Iterable

from engine.core.decisions import Option, Rule
from engine.realm.asking import Ask, ask, piece_of, place_of
from engine.realm.belongings import is_card
from engine.realm.board import TERRAIN
from engine.realm.content import CONTENT
from engine.realm.day.sunrise import home_of
from engine.realm.events import Teleported, VisionHad
from engine.realm.hiding import sees
from engine.realm.magic.curses import heal
from engine.realm.rolls import roll
from engine.realm.state import Denizen, Individual, RealmTable
from engine.realm.terms import Curse, DiceTable


def wish(table: RealmTable, who: Individual) -> Rule[None]:
    match roll(table, who, DiceTable.WISHES).result:
        case "leave":
            yield from _go_elsewhere(table, who)
        case "banish":
            yield from _banish(table, who)
        case "vision":
            yield from _vision(table, who)
        case "peace":
            table.state.peaceful.append(who.place)
        case "health":
            heal(table, who, Curse.WITHER, Curse.ILL_HEALTH)
        case "strength":
            who.wished_strength = True


def teleport(table: RealmTable, who: Individual, clearings: Iterable[str]) -> Rule[None]:
    """4.6.8b.1: with all that he owns, whatever it weighs."""
    options = [Option(f"go:{clearing}", who.id, clearing) for clearing in clearings]
    end = place_of((yield from ask(who, Ask.TELEPORT, options)))
    if end != who.place:
        table.emit(Teleported(who.id, who.place, end))
        who.place, who.came_from, who.climbed = end, None, 0


def _go_elsewhere(table: RealmTable, who: Individual) -> Rule[None]:
    yield from teleport(table, who, [clearing for clearing in TERRAIN if clearing != who.place])


def _banish(table: RealmTable, who: Individual) -> Rule[None]:
    state = table.state
    others = [other.id for other in state.individuals_in(who.place) if other is not who and sees(who, other)]
    options = [Option(f"banish:{name}", name, "elsewhere") for name in others + state.denizens_in(who.place)]
    if not options:
        return
    name = piece_of((yield from ask(who, Ask.BANISH, options)))
    if name in state.individuals:
        yield from _go_elsewhere(table, state.individuals[name])
    elif (home := home_of(state, name)) != who.place:
        state.denizens[name] = Denizen(home)
        table.emit(Teleported(name, who.place, home))


def _vision(table: RealmTable, who: Individual) -> Rule[None]:
    """4.6.8b.2."""
    state = table.state
    cards = {box: tuple(item for item in state.piles[box] if is_card(item)) for box in CONTENT.boxes}
    options = [Option(f"see:{box}", None, box) for box in cards if cards[box]]
    if not options:
        return
    box = place_of((yield from ask(who, Ask.VISION, options)))
    for card in cards[box]:
        if who.seat not in state.items[card].seen_by:
            state.items[card].seen_by.append(who.seat)
    table.emit(VisionHad(who.id, box, cards[box]), who.seat)

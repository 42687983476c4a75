"""3.3, 3.6, 9.1.2: bringing characters into the game."""

from functools import cache
from itertools import cycle, islice

from engine.core.decisions import DONE, Decision, Option, Rule
from engine.realm.asking import FINISH, Ask, ask, piece_of, place_of
from engine.realm.board import TERRAIN, inner_roads
from engine.realm.content import CONTENT, TILES, kind_of
from engine.realm.day.phantoms import conjure
from engine.realm.effects import effects_on
from engine.realm.events import Arrived, CharacterChosen, EquipmentMissing, Retired
from engine.realm.hiding import FAMILIAR
from engine.realm.map_chits import exchange
from engine.realm.sets import counterpart, in_sets, marked, original
from engine.realm.setup.goals import recommended
from engine.realm.setup.spells import choose_magic, take_suggested_magic
from engine.realm.state import Individual, RealmTable, State
from engine.realm.steps import step
from engine.realm.terms import EDGE, Category, ChitState, Standing
from engine.realm.variants.abilities import chits_of, choose_kin
from engine.realm.variants.length import due

STARTING_GOLD = 10
INN = "inn"
FORGIVING_FIRST = (
    *("amazon", "berserker", "white_knight", "black_knight", "captain", "dwarf", "woods_girl", "swordsman"),
    *("elf", "pilgrim", "wizard", "druid", "magician", "sorceror", "witch", "witch_king"),
)
USUAL_GOALS = (Category.FAME, Category.NOTORIETY, Category.GREAT_TREASURES, Category.FAME, Category.NOTORIETY)
NATIVE_BOXES = tuple(name for name in CONTENT.boxes if name in CONTENT.groups)
WAIT, RETIRE = Option("wait"), Option("retire")


def _character_options(state: State) -> list[Option]:
    taken = [seat.character for seat in state.seats if seat.standing in (Standing.JOINING, Standing.PLAYING)]
    return [
        Option(f"character:{name}", name, "seat")
        for name in in_sets(FORGIVING_FIRST, state.realms)
        if name not in taken
    ]


def _dealt(state: State, seat: int, options: list[Option]) -> Option:
    """For a quick start: someone whom nobody plays in any set. The seats take the sets in turn."""
    taken = {original(one.character) for one in state.seats if one.character}
    fresh = [marked(name, seat % state.realms + 1) for name in FORGIVING_FIRST if name not in taken]
    return next((option for option in options if [option.piece] == fresh[:1]), options[0])


@step("choose_character")
def choose_character(table: RealmTable, seat_number: str) -> Rule[None]:
    """3.3.1."""
    state, seat = table.state, int(seat_number)
    name = state.seats[seat].character
    if name is None:
        options = _character_options(state)
        name = piece_of(
            _dealt(state, seat, options)
            if state.quick
            else (yield Decision(seat, "", Ask.CHARACTER, tuple(options)))
        )
    yield from _equip(table, create_character(table, seat, name))


def create_character(table: RealmTable, seat: int, name: str) -> Individual:
    state = table.state
    chits = dict.fromkeys(chits_of(state.variant, name), ChitState.ACTIVE)
    who = state.individuals[name] = Individual(
        id=name, seat=seat, chits=chits, gold=STARTING_GOLD, goals=_first_goals(state, name, due(state, seat))
    )
    if state.variant.has_magic:
        take_suggested_magic(who)
    if any(effect.knows_roads for effect in effects_on(state, who)):
        sides = (
            inner_roads(tile, enchanted) for tile in TILES.of(state.realms) for enchanted in (False, True)
        )
        roads = (road for side in sides for ways in side.values() for road in ways)
        who.discoveries = list(dict.fromkeys(road.discovery for road in roads if road.discovery))
    player = state.seats[seat]
    player.character, player.standing, player.score = name, Standing.PLAYING, None
    table.emit(CharacterChosen(seat, name))
    return who


def _first_goals(state: State, character: str, points: int) -> dict[Category, int]:
    if state.variant.recommends_goals:
        return recommended(character, points, state.variant.scope)
    usual = list(islice(cycle(goal for goal in USUAL_GOALS if goal in state.variant.categories), points))
    return {category: usual.count(category) for category in Category}


def _equip(table: RealmTable, who: Individual) -> Rule[None]:
    """3.3.2, 9.1.2a: from the natives, or else from the ground, or else its price in gold."""
    state = table.state
    yield from choose_kin(table, who)
    for kind in CONTENT.characters[who.id].stages[-1].items:
        heaps = [pile for pile in state.piles if state.ground_under(pile) and pile not in state.caches]
        options = _offers(state, kind, in_sets(NATIVE_BOXES, state.realms)) or _offers(state, kind, heaps)
        if not options:
            who.gold += CONTENT.equipment[kind].price
            table.emit(EquipmentMissing(who.id, kind, CONTENT.equipment[kind].price))
            continue
        chosen = options[0]
        if not state.quick or state.day:
            chosen = yield from ask(who, Ask.EQUIPMENT, options, routine=True, default=chosen.id)
        pile, item = place_of(chosen), piece_of(chosen)
        state.remove_from_pile(pile, item)
        who.belongings.append(item)
        state.items[item].active, state.items[item].damaged = True, False


def _offers(state: State, kind: str, piles: tuple[str, ...] | list[str]) -> list[Option]:
    """Where an item can be had, the best stocked first."""
    stocks = {pile: [item for item in state.piles[pile] if kind_of(item) == kind] for pile in piles}
    stocked = sorted((pile for pile in piles if stocks[pile]), key=lambda pile: -len(stocks[pile]))
    return [Option(f"take:{pile}", stocks[pile][0], pile) for pile in stocked]


@step("secret_choices")
def make_secret_choices(table: RealmTable, seat_number: str) -> Rule[None]:
    """3.3.3-6."""
    state = table.state
    who = next(who for who in state.characters if who.seat == int(seat_number))
    who.start = counterpart(INN, who.id)
    if state.quick:
        return
    yield from _choose_spells_and_goals(state, who)
    starts = [Option(f"start:{name}", who.id, name) for name in CONTENT.characters[who.id].starts]
    if len(starts) > 1 and not state.solitaire:
        who.start = place_of((yield from ask(who, Ask.START, starts, private=True)))


@cache
def _shift(source: Category, category: Category) -> Option:
    return Option(f"shift:{source}:{category}", source.value, category.value)


def _choose_spells_and_goals(state: State, who: Individual) -> Rule[None]:
    if state.variant.has_magic:
        yield from choose_magic(who)
    categories = state.variant.categories
    while True:
        shifts = [
            _shift(source, category)
            for source in Category
            for category in categories
            if who.goals[source] and category is not source
        ]
        chosen = yield from ask(who, Ask.GOALS, [*shifts, FINISH], private=True, default=DONE)
        if chosen.id == DONE:
            return
        who.goals[Category(piece_of(chosen))] -= 1
        who.goals[Category(place_of(chosen))] += 1


@step("reveal_dwellings")
def reveal_dwellings(table: RealmTable) -> Rule[None]:
    """3.6. In solitaire the valleys keep their secrets (10.E.1.5)."""
    state = table.state
    for tile, values in TILES.of(state.realms).items():
        if values.land == "valley" and not state.solitaire:
            exchange(table, tile, state.chits_in(tile)[0])
    for who in state.characters:
        yield from _arrive(table, who)


def _arrive(table: RealmTable, who: Individual) -> Rule[None]:
    state, seat = table.state, table.state.seats[who.seat]
    if state.solitaire:
        if seat.entry is None:
            board = state.board
            gates = [
                gate
                for gate in TERRAIN.of(state.realms)
                if gate in board.connected and board.road(gate, EDGE, ())
            ]
            options = [Option(f"enter:{gate}", who.id, gate) for gate in gates]
            seat.entry = place_of((yield from ask(who, Ask.ENTRY, options)))
        who.place, who.road, who.entering = seat.entry, EDGE, True
    else:
        who.place = state.dwellings[who.start or counterpart(INN, who.id)]
    table.emit(Arrived(who.id, who.place))
    table.reveal()  # 3.3.4: his colour chits now show.
    if any(effect.has_familiar for effect in effects_on(state, who)):
        conjure(table, who, FAMILIAR)


@step("restart")
def restart(table: RealmTable, seat_number: str) -> Rule[None]:
    """9.1.2."""
    state, seat = table.state, int(seat_number)
    chosen = yield Decision(seat, "", Ask.CHARACTER, (*_character_options(state), WAIT, RETIRE))
    if chosen is WAIT:
        return
    state.fallen.remove(seat)
    if chosen is RETIRE:
        state.seats[seat].standing = Standing.RETIRED
        table.emit(Retired(seat))
        return
    yield from bring_in(table, seat, piece_of(chosen))


def pick_character(state: State, seat: int) -> Rule[str]:
    return piece_of((yield Decision(seat, "", Ask.CHARACTER, tuple(_character_options(state)))))


def bring_in(table: RealmTable, seat: int, name: str) -> Rule[None]:
    """9.1.2: a character who starts in the course of the game."""
    state = table.state
    who = create_character(table, seat, name)
    yield from _equip(table, who)
    yield from _choose_spells_and_goals(state, who)
    yield from _arrive(table, who)

"""3.3, 3.6, 9.1.2: bringing characters into the game."""

from functools import cache
from itertools import cycle, islice

from engine.core.decisions import DONE, Decision, Option, Rule
from engine.realm.asking import FINISH, Ask, ask, piece_of, place_of
from engine.realm.board import TERRAIN
from engine.realm.content import CHARACTERS, CONTENT, TILES, kind_of
from engine.realm.day.phantoms import conjure
from engine.realm.effects import effects_on
from engine.realm.events import Arrived, CharacterChosen, EquipmentMissing, Retired, StageChosen
from engine.realm.hiding import FAMILIAR
from engine.realm.map_chits import exchange
from engine.realm.sets import counterpart, in_sets, marked, original
from engine.realm.setup.goals import recommended
from engine.realm.setup.spells import choose_magic, take_suggested_magic
from engine.realm.state import Individual, RealmTable, State
from engine.realm.steps import step
from engine.realm.terms import CHITS_IN_STAGE, EDGE, FULL_STAGE, Category, ChitState, Standing
from engine.realm.variants import Variant
from engine.realm.variants.abilities import chits_of, choose_kin
from engine.realm.variants.careers import career_of, note_progress
from engine.realm.variants.development import chits_to_start_with, learn_roads, pick_extra_chits
from engine.realm.variants.endowments import endow
from engine.realm.variants.length import due
from engine.realm.variants.stages import chits_brought, outfit

STARTING_GOLD = 10
INN = "inn"
FORGIVING_FIRST = (
    *("amazon", "berserker", "white_knight", "black_knight", "captain", "dwarf", "woods_girl", "swordsman"),
    *("elf", "pilgrim", "wizard", "druid", "magician", "sorceror", "witch", "witch_king"),
)
USUAL_GOALS = (Category.FAME, Category.NOTORIETY, Category.GREAT_TREASURES, Category.FAME, Category.NOTORIETY)
NATIVE_BOXES = tuple(name for name in CONTENT.boxes if name in CONTENT.groups)
WAIT, RETIRE = Option("wait"), Option("retire")


def cast_of(variant: Variant) -> tuple[str, ...]:
    """The first set's characters, and then those of packs."""
    return tuple(dict.fromkeys((*FORGIVING_FIRST, *CHARACTERS.of(1, variant.packs))))


def _character_options(state: State) -> list[Option]:
    taken = [seat.character for seat in state.seats if seat.standing in (Standing.JOINING, Standing.PLAYING)]
    return [
        Option(f"character:{name}", name, "seat")
        for name in in_sets(cast_of(state.variant), state.realms)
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
    earned = yield from chits_to_start_with(state, seat, name)
    yield from _equip(table, create_character(table, seat, name, earned))


def create_character(
    table: RealmTable, seat: int, name: str, earned: int = FULL_STAGE * CHITS_IN_STAGE
) -> Individual:
    state, stage = table.state, earned // CHITS_IN_STAGE
    chits = chits_brought(chits_of(state.variant, name), earned, career_of(state, seat, name).held)
    who = state.individuals[name] = Individual(
        id=name,
        seat=seat,
        chits=dict.fromkeys(chits, ChitState.ACTIVE),
        gold=STARTING_GOLD,
        goals=_first_goals(state, name, due(state, seat, stage)),
        first_stage=stage,
        earned=earned,
    )
    if state.variant.has_magic:
        take_suggested_magic(who)
    learn_roads(state, who, effects_on(state, who))
    player = state.seats[seat]
    player.character, player.standing, player.score = name, Standing.PLAYING, None
    table.emit(CharacterChosen(seat, name))
    if state.variant.develops:
        table.emit(StageChosen(name, stage))
        note_progress(state, who)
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
    yield from pick_extra_chits(table, who)
    for kind in outfit(who.id, who.first_stage).items:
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
    while not state.variant.has_no_goals:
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
    who.home = who.place if state.variant.end_at_home else None
    table.emit(Arrived(who.id, who.place))
    table.reveal()  # 3.3.4: his colour chits now show.
    if any(effect.has_familiar for effect in effects_on(state, who)):
        conjure(table, who, FAMILIAR)
    yield from endow(table, who)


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


def offer_return(table: RealmTable, seat: int) -> Rule[None]:
    """10.E.6.9: a new game is open to a player who left the last one."""
    chosen = yield Decision(seat, "", Ask.CHARACTER, (*_character_options(table.state), RETIRE))
    if chosen is not RETIRE:
        yield from bring_in(table, seat, piece_of(chosen))


def pick_character(state: State, seat: int) -> Rule[str]:
    return piece_of((yield Decision(seat, "", Ask.CHARACTER, tuple(_character_options(state)))))


def bring_in(table: RealmTable, seat: int, name: str) -> Rule[None]:
    """9.1.2: a character who starts in the course of the game."""
    earned = yield from chits_to_start_with(table.state, seat, name)
    yield from fit_out(table, create_character(table, seat, name, earned))


def fit_out(table: RealmTable, who: Individual) -> Rule[None]:
    state = table.state
    yield from _equip(table, who)
    yield from _choose_spells_and_goals(state, who)
    yield from _arrive(table, who)

"""7.5: the Search activity."""

from engine.core.decisions import DONE, Option, Rule
from engine.realm.asking import FINISH, PASS, Ask, ask, piece_of, place_of
from engine.realm.board import CLEARINGS, TERRAIN, is_cave, tile_of
from engine.realm.content import CONTENT
from engine.realm.day.loot import is_thwarted, keeps_a_secret, loot, loot_options, show_site, take_by_sight
from engine.realm.day.party import company_of
from engine.realm.effects import effects_from
from engine.realm.events import ChitsSeen, EnemiesFound, NothingNew, ResultChosen, Searched
from engine.realm.hiding import discover, has_magic_sight
from engine.realm.magic.bewitching import spells_on
from engine.realm.magic.learning import (
    choose_among,
    knows_awakened_spells,
    read_runes,
    record,
    rune_options,
    rune_sources,
)
from engine.realm.map_chits import exchange, is_substitute, sites_in
from engine.realm.rolls import roll
from engine.realm.state import Individual, RealmTable, State
from engine.realm.terms import DiceTable, Terrain
from engine.realm.variants.caches import caches_in

SIGHTS = {"counters": "counters", "treasure_cards": "cards", "perceive_spell": "spells"}


def search(table: RealmTable, who: Individual) -> Rule[None]:
    """7.5.1-3."""
    state = table.state
    magic_sight = has_magic_sight(state, who)
    if magic_sight:
        looks = [(DiceTable.MAGIC_SIGHT, who.place)]
    else:
        in_view = [place for place in _in_view(state, who) if not is_fogged(state, who, place)]
        in_view = [] if state.calendar.bars_peering else in_view
        looks = [(DiceTable.LOCATE, who.place), *((DiceTable.PEER, place) for place in in_view)]
    options = [Option(f"{on}:{place}", on.value, place) for on, place in looks]
    options += [
        option for option in loot_options(state, who) if not (magic_sight and option.piece == DiceTable.LOOT)
    ]
    options += [] if magic_sight else rune_options(state, who)
    private = keeps_a_secret(state, who) or knows_awakened_spells(state, who)
    chosen = yield from ask(who, Ask.SEARCH, options + [PASS] * is_thwarted(state, who), private=private)
    if chosen is PASS:
        return
    on, place = DiceTable(piece_of(chosen)), place_of(chosen)
    table.emit(Searched(who.id, on, place))
    if chosen.verb == "loot":
        yield from loot(table, who, place)
    elif chosen.verb == "runes":
        show_site(table, who, place)
        yield from read_runes(table, who, place, str(chosen.detail("spell") or "") or None)
    else:
        yield from _look(table, who, on, place)


def peer(table: RealmTable, who: Individual, clearing: str) -> Rule[None]:
    """7.5.4i: the Peer activity, which neither Fog, Eyemist nor Magic Sight affects."""
    table.emit(Searched(who.id, DiceTable.PEER, clearing))
    yield from _look(table, who, DiceTable.PEER, clearing)


def is_fogged(state: State, who: Individual, clearing: str) -> bool:
    areas = {tile_of(who.place), tile_of(clearing)}
    return any(
        effect.fogs for area in areas for effect in effects_from(c.spell for c in spells_on(state, area))
    )


def _look(table: RealmTable, who: Individual, on: DiceTable, place: str) -> Rule[None]:
    result = roll(table, who, on).result
    if result == "choice":
        result = yield from _choose_result(table, who)
    if result not in SIGHTS:
        yield from _find(table, who, place, result.split("_and_"))
        return
    _find_enemies(table, who, SIGHTS[result])
    if result == "perceive_spell":
        yield from _perceive(table, who)
    else:
        yield from take_by_sight(table, who, cards=result == "treasure_cards")


def _perceive(table: RealmTable, who: Individual) -> Rule[None]:
    """7.5.7e."""
    state = table.state
    options = [Option(f"read:{box}", None, box) for box in rune_sources(state, who)]
    chosen = yield from ask(who, Ask.PERCEIVE, [*options, PASS], private=keeps_a_secret(state, who))
    if chosen is not PASS:
        box = place_of(chosen)
        show_site(table, who, box)
        if spell := (yield from choose_among(table, who, box)):
            yield from record(table, who, spell, box)


def _in_view(state: State, who: Individual) -> list[str]:
    """7.5.4b: the clearings he may peer into, his own first."""
    others: list[str] = []
    if who.far_sight:
        others = list(TERRAIN.of(state.realms))
    elif TERRAIN[who.place] is Terrain.MOUNTAIN:
        tiles = [tile_of(who.place), *state.board.neighbours(tile_of(who.place))]
        others = [clearing for tile in tiles for clearing in CLEARINGS[tile] if not is_cave(clearing)]
    return [who.place, *(clearing for clearing in others if clearing != who.place)]


def _choose_result(table: RealmTable, who: Individual) -> Rule[str]:
    """Any result of Peer or Locate."""
    tables = (DiceTable.PEER, DiceTable.LOCATE)
    results = dict.fromkeys(row.result for on in tables for row in CONTENT.tables[on]["rows"])
    options = [Option(f"result:{result}", result) for result in results if result != "choice"]
    result = piece_of((yield from ask(who, Ask.SEARCH_RESULT, options)))
    table.emit(ResultChosen(who.id, result))
    return result


def _find(table: RealmTable, who: Individual, place: str, findings: list[str]) -> Rule[None]:
    state = table.state
    for finding in findings:
        if finding == "hidden_enemies":
            _find_enemies(table, who, "all")
        elif finding in ("paths", "passages"):
            kind = finding.removesuffix("s")
            roads = [
                road.discovery for road in state.board.roads[place] if road.kind == kind and road.discovery
            ]
            _discover_all(table, who, roads, kind)
        elif finding == "clues":
            yield from _look_at_chits(table, who, tile_of(place))
        elif finding == "discover_chits":
            yield from _look_at_chits(table, who, tile_of(place))
            for member in company_of(state, who):
                finder = state.master_of(member) if member.phantom else member
                finder.located += [place] * (place not in finder.located)
            _discover_all(table, who, sites_in(state, place) + caches_in(state, place), "site")


def _find_enemies(table: RealmTable, who: Individual, sight: str) -> None:
    """7.11.6c: here and below, the characters and leaders who follow him share in it."""
    for member in company_of(table.state, who):
        if sight not in member.sights:
            member.sights.append(sight)
        table.emit(EnemiesFound(member.id, sight))


def _discover_all(table: RealmTable, who: Individual, things: list[str], sought: str) -> None:
    for member in company_of(table.state, who):
        new = [thing for thing in things if discover(table, member, thing)]
        if not new:
            table.emit(NothingNew(member.id, sought), member.seat)


def _look_at_chits(table: RealmTable, who: Individual, tile: str) -> Rule[None]:
    """7.5.4c: a secret look, and the choice to exchange a substitute chit."""
    state = table.state
    chits = _peek(table, who, tile)
    # He is asked wherever there might be such a chit, so that being asked tells nothing.
    if all(state.map_chits[chit].public for chit in chits):
        return
    options = [Option(f"exchange:{chit}", chit) for chit in chits if is_substitute(state, chit)] + [FINISH]
    chosen = yield from ask(who, Ask.EXCHANGE, options, private=True, routine=True, default=options[0].id)
    if chosen.id != DONE:
        exchange(table, tile, piece_of(chosen))
        if len(state.chits_in(tile)) > len(chits):
            _peek(table, who, tile)


def _peek(table: RealmTable, who: Individual, tile: str) -> tuple[str, ...]:
    chits = tuple(table.state.chits_in(tile))
    seats = sorted({member.seat for member in company_of(table.state, who)})
    for chit in chits:
        table.state.map_chits[chit].seen_by = sorted({*table.state.map_chits[chit].seen_by, *seats})
    table.emit(ChitsSeen(who.id, tile, chits), *seats)
    return chits

"""7.13: the end of a turn."""

from collections.abc import Iterable

from engine.core.decisions import Rule
from engine.realm.board import CLEARINGS, clearing_id, tile_of
from engine.realm.content import CONTENT, MONSTER_BOXES
from engine.realm.day.blocking import block_on_arrival, block_with_stragglers
from engine.realm.day.party import end_stragglers_turns, followers_of, leave_behind
from engine.realm.day.sunrise import is_prowling
from engine.realm.effects import EFFECTS, effects_on
from engine.realm.events import Prowled, Summoned
from engine.realm.magic.colours import cards_in
from engine.realm.magic.settling import settle
from engine.realm.map_chits import exchange, is_substitute, make_public
from engine.realm.natives.arrivals import summon_people
from engine.realm.sets import counterpart
from engine.realm.state import Individual, RealmTable
from engine.realm.steps import step
from engine.realm.summoning import first_box
from engine.realm.variants.combining import rows_for
from engine.realm.variants.quiet import noticed_by_chits


def answers_to(chit: str, tile: str) -> list[str]:
    """7.13.3: the monsters' appearances that a chit summons from when it lies in this tile.

    They are on its own set's Setup Card (10.E.7.5.1).
    """
    call, letter = CONTENT.map_chits[chit].call, CONTENT.tiles[tile].letter
    return [
        name
        for name in (counterpart(first, chit) for first in MONSTER_BOXES)
        if any(
            entry.call == call and entry.letter in (None, letter)
            for entry in CONTENT.appearances[name].summoned_by
        )
    ]


def smoke_chit(card: str, tile: str) -> str:
    """The chit that the Dragon Essence stands in for."""
    return counterpart(f"smoke_{CONTENT.tiles[tile].letter.lower()}", card)


def summoning_order(chits: Iterable[str]) -> list[str]:
    """7.13.3c.2: warnings first, then from the lowest number up."""
    return sorted(chits, key=lambda chit: CONTENT.map_chits[chit].clearing or 0)


@step("end_turn")
def end_turn(table: RealmTable, *names: str) -> Rule[None]:
    """7.13.2, for individuals who end their turns together. Their followers' turns end next (7.11.8)."""
    # That the turn is over gives away the length of a secret record.
    table.reveal()
    state = table.state
    ending = [state.individuals[name] for name in names if name in state.individuals]
    if noticed := [who for who in ending if not (who.road or who.phantom or who.asleep)]:
        yield from _attract(table, noticed)
    followers = leave_behind(table, followers_of(state, ending[0]), None) if ending else []
    state.stragglers += [name for name in followers if name in state.individuals]
    yield from block_with_stragglers(table)
    end_stragglers_turns(table)


def _attract(table: RealmTable, ending: list[Individual]) -> Rule[None]:
    state, who = table.state, ending[0]
    tile = tile_of(who.place)
    arrivals = _prowl(table, who)
    if noticed := noticed_by_chits(state, ending):
        arrivals += _stir_chits(table, noticed)
    summon_people(table, who.place)
    yield from settle(table)
    for clearing in CLEARINGS[tile]:
        if arrived := [monster for monster in arrivals if state.denizens[monster].place == clearing]:
            yield from block_on_arrival(table, clearing, arrived)


def _stir_chits(table: RealmTable, ending: list[Individual]) -> list[str]:
    """7.13.2b-c, 7.13.3: turns up the tile's chits, and returns the monsters that they bring."""
    state, who = table.state, ending[0]
    tile, arrivals = tile_of(who.place), []
    make_public(table, tile, state.chits_in(tile))
    for chit in state.chits_in(tile):
        if is_substitute(state, chit):
            arrivals += exchange(table, tile, chit)
    make_public(table, tile, state.chits_in(tile))
    effects = [effects_on(state, member) for member in ending]
    for card in [card for card in cards_in(state, who.place) if card in EFFECTS and EFFECTS[card].smokes]:
        smoke = smoke_chit(card, tile)
        arrivals += _summon(table, who, smoke, card) if CONTENT.tiles[tile].letter in "MC" else ()
    for chit in summoning_order(state.chits_in(tile)):
        quieted = all(any(effect.quiets(CONTENT.map_chits[chit]) for effect in his) for his in effects)
        if not state.map_chits[chit].face_up and not quieted:
            state.map_chits[chit].face_up = True
            arrivals += _summon(table, who, chit)
    return arrivals


def _prowl(table: RealmTable, who: Individual) -> list[str]:
    """7.13.2a."""
    state, moved = table.state, []
    others = {one.place for one in state.denizens.values()} - {who.place}
    for clearing in CLEARINGS[tile_of(who.place)]:
        monsters = state.wild_monsters_in(clearing) if clearing in others else []
        prowlers = [
            name for name in monsters if is_prowling(state, name) and not state.denizens[name].blocked
        ]
        for monster in prowlers:
            state.denizens[monster].place = who.place
        if prowlers:
            table.emit(Prowled(tuple(prowlers), clearing, who.place))
        moved += prowlers
    return moved


def _summon(table: RealmTable, who: Individual, chit: str, card: str | None = None) -> tuple[str, ...]:
    """7.13.3b-c: the first box with monsters in it, in the first prowling row that has one.

    A `card` may stand in for the chit.
    """
    state, tile = table.state, tile_of(who.place)
    number = CONTENT.map_chits[chit].clearing
    clearing = clearing_id(tile, number) if number else who.place
    monsters = first_box(
        answers_to(chit, tile), rows_for(state, chit), lambda name: state.denizens[name].waits_on_card
    )
    for monster in monsters:
        state.denizens[monster].place = clearing
    if monsters:
        table.emit(Summoned(monsters, card or chit, clearing))
    return monsters

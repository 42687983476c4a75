"""The Travel Phase."""

from engine.core.decisions import Option, Rule
from engine.mistfall import effects, encounters, enemies, tracks
from engine.mistfall.asking import Ask, ask
from engine.mistfall.board import at_lair, destinations, neighbours
from engine.mistfall.content import ENCOUNTERS, LOCATIONS, TOKENS
from engine.mistfall.events import PartyMoved, TokenFound
from engine.mistfall.reckoning import Scope
from engine.mistfall.state import MistTable, State
from engine.mistfall.terms import PARTY, POOL, SCOUTING_PRICE, Moment, Section

STAY = Option("stay")


def _options(state: State) -> list[Option]:
    options = [STAY]
    for spot, price in destinations(state).items():
        if price <= state.resolve:
            options.append(Option(f"go:{spot}", PARTY, spot, (("price", price),)))
    if state.resolve >= SCOUTING_PRICE and not at_lair(state):
        hidden = [spot for spot in neighbours(state.tiles, state.spot) if not state.tiles[spot].face_up]
        options += [Option(f"scout:{spot}", POOL, spot) for spot in hidden]
    return options


def travel_phase(table: MistTable) -> Rule[None]:
    while (chosen := (yield from ask(None, Ask.TRAVEL, _options(table.state)))).verb == "scout":
        tracks.gain_resolve(table, -SCOUTING_PRICE, Section.TRAVEL)
        tracks.reveal_tile(table, str(chosen.place))
    if chosen.place:
        tracks.gain_resolve(table, -int(chosen.detail("price") or 0), Section.TRAVEL)
        yield from _relocate(table, chosen.place)
    yield from encounters.check(table)


def _relocate(table: MistTable, spot: str) -> Rule[None]:
    state = table.state
    tile, fled = state.tiles[spot], state.encounter
    state.spot = spot
    table.emit(PartyMoved(spot, fled is not None))
    tracks.reveal_tile(table, spot)
    if fled:
        yield from effects.perform(table, Scope(fled), ENCOUNTERS[fled].retreat)
        encounters.put_away(table, overcome=False)
    enemies.disperse(table)
    if token := tile.token:
        tile.token = None
        table.emit(TokenFound(spot, token))
        yield from effects.perform(table, Scope(token), TOKENS[token].does)
    yield from effects.hear(table, Moment.ENTERED, LOCATIONS[tile.location], Scope(tile.location))

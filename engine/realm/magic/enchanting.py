"""7.10: the Enchant activity."""

from dataclasses import replace
from typing import cast

from engine.core.decisions import Option, Rule
from engine.realm.asking import Ask, ask, piece_of, place_of
from engine.realm.board import CLEARINGS, TERRAIN, tile_of
from engine.realm.chits import magic_chits, set_chits
from engine.realm.components import MagicType
from engine.realm.effects import effects_on
from engine.realm.events import Meditated, PhaseCancelled, Stranded, TileEnchanted
from engine.realm.figures import played_as
from engine.realm.magic.colours import COLOUR_OF, colours_for, colours_in
from engine.realm.magic.energizing import colour_chits, spend_colour
from engine.realm.state import Individual, RealmTable, State
from engine.realm.terms import EDGE, Activity, ChitState
from engine.realm.variants.artifacts import charge, colours_to_make
from engine.realm.variants.entering import follow_entry_roads


def _options(state: State, who: Individual, remote: str | None) -> list[Option]:
    """7.10.2-5. A phantasm uses its master's chits."""
    owner = state.master_of(who)
    types = {chit: played_as(state, owner, chit).magic_type for chit in magic_chits(state, owner)}
    colours = [(chit, COLOUR_OF[magic_type]) for chit, magic_type in types.items() if magic_type in COLOUR_OF]
    options = [Option(f"enchant:{chit}", chit, ChitState.ENCHANTED.value) for chit, _ in colours]
    for item, kind in colours_to_make(state, owner):
        colours.append((item, COLOUR_OF[kind]))
        options.append(Option(f"enchant:{item}:{kind}", item, ChitState.ENCHANTED.value, (("type", kind),)))
    supplies = {tile_of(remote or who.place): colours_in(state, remote or who.place)}
    if who.far_sight and not remote:
        supplies = {tile: colours_for(state, tile) for tile in CLEARINGS.of(state.realms)}
    here, held = colours_in(state, who.place), colour_chits(state, owner)
    for tile, there in supplies.items():
        for chit, colour in colours:
            if colour in here + there:
                options.append(Option(f"flip:{tile}:{chit}", chit, tile))
                continue
            fuel = [other for other in held if held[other] == colour]
            options += [Option(f"flip:{tile}:{chit}:{f}", chit, tile, (("colour_chit", f),)) for f in fuel]
    return list(dict.fromkeys(options))


def enchant(table: RealmTable, who: Individual, remote: str | None = None) -> Rule[None]:
    """7.10.1: the day's first phase is spent meditating. A later one must be done if it can be."""
    state, owner = table.state, table.state.master_of(who)
    if not who.meditated and not any(effect.needs_no_meditation for effect in effects_on(state, who)):
        who.meditated = True
        table.emit(Meditated(who.id))
        return
    options = _options(state, who, remote)
    if not options:
        table.emit(PhaseCancelled(who.id, Activity.ENCHANT, "no-magic-chit"))
        return
    chosen = yield from ask(who, Ask.ENCHANT, options)
    if kind := chosen.detail("type"):
        charge(table, owner, piece_of(chosen), cast(MagicType, kind))
        return
    if chosen.verb == "enchant":
        set_chits(table, owner, [piece_of(chosen)], ChitState.ENCHANTED)
        return
    if fuel := chosen.detail("colour_chit"):
        spend_colour(table, owner, str(fuel))
    tile = place_of(chosen)
    table.emit(TileEnchanted(who.id, tile, turn_over(state, tile)))
    strand_travellers(table, [tile])


def turn_over(state: State, tile: str) -> bool:
    """7.10.4b-c. Says whether its enchanted side is now up."""
    before = state.board.placements[tile]
    state.tiles = tuple(
        replace(one, enchanted=not one.enchanted) if one.tile == tile else one for one in state.tiles
    )
    follow_entry_roads(state, before)
    return state.board.placements[tile].enchanted


def strand_travellers(table: RealmTable, tiles: list[str]) -> None:
    """7.10.4d: those whose roads have vanished as these tiles turned."""
    state = table.state
    for other in state.individuals.values():
        end = other.road or ""
        on_a_road = (end in TERRAIN or end == EDGE) and end != other.place and not other.entering
        touched = on_a_road and (tile_of(other.place) in tiles or tile_of(end) in tiles)
        # Whether the road is still there for him depends on his secret discoveries.
        if touched:
            table.reveal()
        if touched and not state.board.road(other.place, end, state.discoveries_of(other)):
            other.road = other.place
            table.emit(Stranded(other.id))

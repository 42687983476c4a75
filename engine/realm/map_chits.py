"""Looking at, revealing and exchanging map chits."""

from collections.abc import Iterable, Mapping

from engine.realm.board import clearing_id
from engine.realm.content import CONTENT, MEMBERS, copies
from engine.realm.events import ChitsRevealed, DwellingPlaced
from engine.realm.sets import Catalogue, Series, counterpart, marked
from engine.realm.state import RealmTable, State

DWELLING_OF = Catalogue({dwelling.chit: name for name, dwelling in CONTENT.dwellings.items()}, marked)
SITE_CHITS = Catalogue(
    {chit.call: name for name, chit in CONTENT.map_chits.items() if chit.kind == "site"}, marked
)
SITE_CARDS = Series(name for name, card in CONTENT.treasures.items() if card.kind == "site")


def is_substitute(state: State, chit: str) -> bool:
    """Whether a chit has yet to be exchanged for a dwelling, the Ghosts, or five more chits."""
    return chit in DWELLING_OF or bool(state.chits_in(chit))


def make_public(table: RealmTable, tile: str, chits: Iterable[str]) -> None:
    new = tuple(chit for chit in chits if not table.state.map_chits[chit].public)
    for chit in new:
        table.state.map_chits[chit].public = True
    if new:
        table.emit(ChitsRevealed(tile, new))


def exchange(table: RealmTable, tile: str, chit: str) -> list[str]:
    """3.6.2, 7.13.2b-c: exchange a substitute chit, and return any monsters that it puts on the map."""
    state = table.state
    make_public(table, tile, [chit])
    for inner in state.chits_in(chit):
        state.map_chits[inner].holder = tile
    if chit not in DWELLING_OF:
        return []
    name = DWELLING_OF[chit]
    dwelling = CONTENT.dwellings[name]
    choices = [clearing_id(tile, number) for number in dwelling.clearings]
    clearing = next((choice for choice in choices if choice in state.board.connected), choices[-1])
    state.map_chits[chit].holder = None
    state.dwellings[name] = clearing
    monsters = copies(dwelling.monster, CONTENT.monsters[dwelling.monster].count) if dwelling.monster else []
    monsters = [counterpart(monster, name) for monster in monsters]
    garrison = list(MEMBERS.get(dwelling.garrison or "", ()))
    for denizen in monsters + garrison:
        state.denizens[denizen].place = clearing
    table.emit(DwellingPlaced(name, clearing))
    return monsters


def buildings(state: State) -> tuple[str, ...]:
    """The clearings with a dwelling or campfire."""
    return tuple(
        clearing for name, clearing in state.dwellings.items() if not CONTENT.dwellings[name].monster
    )


def shelters(dwellings: Mapping[str, str]) -> tuple[str, ...]:
    """10.D.1.2.3b: the clearings with a building. A campfire is none."""
    return tuple(clearing for name, clearing in dwellings.items() if CONTENT.dwellings[name].garrison)


def sites_in(state: State, clearing: str) -> list[str]:
    """The site chits' boxes in a clearing, discovered or not."""
    sites = []
    for site, chit in SITE_CHITS.of(state.realms).items():
        holder, number = state.map_chits[chit].holder, CONTENT.map_chits[chit].clearing
        if holder and number and clearing_id(holder, number) == clearing:
            sites.append(site)
    return sites


def all_sites_in(state: State, clearing: str) -> list[str]:
    """Those, and the site cards in their boxes."""
    sites = sites_in(state, clearing)
    return sites + [card for site in sites for card in state.piles[site] if card in SITE_CARDS]

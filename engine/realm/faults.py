"""What must hold of any state, checked on loading and in random play."""

from collections import Counter
from collections.abc import Iterator

from engine.realm.belongings import active_items, slot_of
from engine.realm.board import TERRAIN
from engine.realm.content import CONTENT, COUNTERS, ITEMS, MONSTERS, NATIVES, copies
from engine.realm.hiding import FAMILIAR, PHANTASM
from engine.realm.magic.faults import magic_faults
from engine.realm.state import OUT_OF_PLAY, Battle, Individual, State
from engine.realm.steps import STEPS
from engine.realm.terms import EDGE, FOREST, Category, Standing


def faults_in(state: State) -> list[str]:
    """Later checks rely on earlier ones, so only the first kind of fault found is listed."""
    return (
        list(_pieces(state))
        or list(_people(state))
        or list(magic_faults(state))
        or list(_battle(state, state.battle) if state.battle else ())
    )


def _pieces(state: State) -> Iterator[str]:
    held = Counter(item for pile in state.piles.values() for item in pile)
    held.update(item for who in state.individuals.values() for item in who.belongings + who.frozen)
    yield from (f"{item} is in {held[item]} places" for item in ITEMS if held[item] != 1)
    yield from (f"unknown belonging {item}" for item in held if item not in ITEMS)
    for label, names, expected in (
        ("belongings", state.items.keys(), ITEMS.keys()),
        ("denizens", state.denizens.keys(), MONSTERS.keys() | CONTENT.natives.keys()),
        ("map chits", state.map_chits.keys(), CONTENT.map_chits.keys()),
    ):
        if names != expected:
            yield f"the {label} are not those of the game"
    for pile in state.piles:
        if pile not in TERRAIN and pile not in CONTENT.boxes and pile != OUT_OF_PLAY:
            yield f"unknown pile {pile}"
    for name, denizen in state.denizens.items():
        if denizen.place is not None and (denizen.place not in TERRAIN or denizen.dead):
            yield f"{name} cannot be at {denizen.place}"
    for name, chit in state.map_chits.items():
        if (
            chit.holder is not None
            and chit.holder not in CONTENT.tiles
            and chit.holder not in CONTENT.map_chits
        ):
            yield f"{name} cannot be at {chit.holder}"
    for name, clearing in state.dwellings.items():
        if name not in CONTENT.dwellings or clearing not in TERRAIN:
            yield f"{name} cannot be at {clearing}"
    spells = Counter(
        spell for cards in (*state.spell_cards.values(), *state.awakened.values()) for spell in cards
    )
    yield from (
        f"bad spell card {spell}"
        for spell, count in spells.items()
        if count > 1 or spell not in CONTENT.spells
    )
    tiles = [placement.tile for placement in state.tiles]
    tiles += [tile for hand in state.laying.hands for tile in hand] if state.laying else []
    if (tiles or state.day) and sorted(tiles) != sorted(CONTENT.tiles):
        yield "the tiles are not those of the game"
    if len({(placement.q, placement.r) for placement in state.tiles}) != len(state.tiles):
        yield "two tiles lie in one spot"
    yield from (f"unknown step {step.name}" for step in state.agenda if step.name not in STEPS)


def _people(state: State) -> Iterator[str]:
    playing = {
        seat.character: number for number, seat in enumerate(state.seats) if seat.standing is Standing.PLAYING
    }
    if playing != {who.id: who.seat for who in state.characters}:
        yield "the characters do not match the seats"
    if any(seat.character not in (None, *CONTENT.characters) for seat in state.seats):
        yield "a seat has an unknown character"
    if not 0 <= state.day <= state.last_day:
        yield f"there is no day {state.day}"
    for name, who in state.individuals.items():
        known = state.denizens if who.employer else CONTENT.characters
        phantoms = [f"{kind}#{who.employer}" for kind in (FAMILIAR, PHANTASM) if who.employer in playing]
        if name != who.id or name not in (phantoms if who.phantom else known):
            yield f"unknown individual {name}"
        elif not who.employer:
            yield from _individual(state, who)
        if who.guide and who.guide not in state.individuals:
            yield f"{name} follows nobody"
    yield from _hirelings(state)
    yield from _visitors(state)


def _hirelings(state: State) -> Iterator[str]:
    characters = [who.id for who in state.characters]
    for name, denizen in state.denizens.items():
        if denizen.employer and (denizen.employer not in characters or not (denizen.place or denizen.aloft)):
            yield f"{name} cannot serve {denizen.employer}"
        if denizen.guide and (not denizen.employer or denizen.guide not in state.individuals):
            yield f"{name} cannot follow {denizen.guide}"
        leader = state.individuals.get(name)
        expected = (
            (denizen.employer, denizen.place or (leader and leader.place))
            if denizen.employer and (denizen.controlled or (name in NATIVES and NATIVES[name].leader))
            else None
        )
        if expected != ((leader.employer, leader.place) if leader else None):
            yield f"{name} has a sheet that does not match his counter"


def _visitors(state: State) -> Iterator[str]:
    faces = [chit.face for chit in state.visitors]
    for chit in state.visitors:
        spots = (chit.box in CONTENT.appearances, chit.place in TERRAIN, chit.holder in state.individuals)
        if chit.face not in CONTENT.visitors or sum(spots) != 1:
            yield f"{chit.face} is not in one place"
        elif faces.count(chit.face) > 1 or CONTENT.visitors[chit.face].reverse in faces:
            yield f"the chit {chit.face} is doubled"
    if state.day and len(faces) * 2 != len(CONTENT.visitors):
        yield "a visitor chit is lost"


def _individual(state: State, who: Individual) -> Iterator[str]:
    if list(who.chits) != copies(who.id, len(CONTENT.characters[who.id].chits)):
        yield f"{who.id} has the wrong chits"
    if (who.place and who.place not in TERRAIN) or who.road not in (
        None,
        EDGE,
        FOREST,
        *TERRAIN,
        *CONTENT.tiles,
    ):
        yield f"{who.id} cannot be at {who.place}"
    if who.goals.keys() != set(Category) or sum(who.goals.values()) != state.victory_points:
        yield f"{who.id} has impossible victory requirements"
    if who.gold < 0:
        yield f"{who.id} has less than no gold"
    slots = Counter(slot for item in active_items(state, who) if (slot := slot_of(item)))
    yield from (f"{who.id} has two of {slot} active" for slot, count in slots.items() if count > 1)


def _battle(state: State, battle: Battle) -> Iterator[str]:
    for name, fighter in battle.fighters.items():
        if name not in state.individuals or (
            state.individuals[name].place != battle.clearing and not fighter.absent
        ):
            yield f"{name} fights where he is not"
    attackers = Counter(attacker for sheet in battle.sheets.values() for attacker in sheet.attackers)
    for name, count in attackers.items():
        if count > 1 or name not in state.denizens_in(battle.clearing):
            yield f"{name} attacks twice, or where it is not"
    yield from (f"unknown counter {counter}" for counter in battle.dark if counter not in COUNTERS)

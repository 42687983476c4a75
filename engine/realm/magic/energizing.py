"""4.6.7h, 7.2.3, 8.3.9a: waking Permanent spells, and activating a Phase spell."""

from engine.core.decisions import DONE, Option, Rule
from engine.realm.asking import FINISH, Ask, ask, piece_of, place_of
from engine.realm.chits import chits_that_are, set_chits
from engine.realm.components import Colour
from engine.realm.content import SPELLS
from engine.realm.events import Energized
from engine.realm.figures import is_mist, played_as
from engine.realm.magic.bewitching import ABSORB, bearers_of, castings_on
from engine.realm.magic.breaking import fall_inert, is_in
from engine.realm.magic.colours import COLOUR_OF, colours_for, serves
from engine.realm.state import Casting, Individual, RealmTable, State
from engine.realm.terms import ChitState
from engine.realm.variants.artifacts import colour_items, drain

COLOUR_VERBS = ("energize", "release")


def colour_chits(state: State, who: Individual) -> dict[str, Colour]:
    """With them come the artifacts that hold colour (10.C.3.1)."""
    chits, items = chits_that_are(who, ChitState.ENCHANTED), colour_items(state, who)
    return {chit: COLOUR_OF[played_as(state, who, chit).magic_type] for chit in chits} | items


def spend_colour(table: RealmTable, who: Individual, piece: str) -> None:
    if piece in who.chits:
        set_chits(table, who, [piece], ChitState.FATIGUED)
    else:
        drain(table, who, piece)


def _is_permanent(casting: Casting) -> bool:
    return not casting.pending and SPELLS[casting.spell].duration == "permanent"


def _permanent(state: State) -> list[Casting]:
    return list(filter(_is_permanent, state.castings))


def _is_supplied(state: State, casting: Casting) -> bool:
    return serves(SPELLS[casting.spell].colour, colours_for(state, bearers_of(state, casting)[0])) is not None


def energize(table: RealmTable, casting: Casting, by: str | None = None) -> None:
    table.state.tally += 1
    casting.energized = table.state.tally
    table.emit(Energized(casting.spell, bearers_of(table.state, casting)[0], by))


def energize_the_supplied(table: RealmTable) -> Rule[None]:
    """4.6.7h.3, 6.1.3: whatever anyone wishes. Of several absorbed monsters he picks the one to become."""
    state = table.state
    waking = [c for c in state.castings if not c.energized and _is_permanent(c) and _is_supplied(state, c)]
    for casting in waking:
        energize(table, casting)
    for who in state.characters if len(waking) > 1 else ():
        his = [c for c in waking if c.spell == ABSORB and bearers_of(state, c) == [who.id]]
        if len(his) > 1:
            options = [Option(f"become:{c.id}", c.targets[0], c.id) for c in his]
            chosen = yield from ask(who, Ask.FORM, options)
            state.tally += 1
            his[options.index(chosen)].energized = state.tally


def let_spells_fall_inert(table: RealmTable) -> None:
    """8.9.2d."""
    for casting in _permanent(table.state):
        if not _is_supplied(table.state, casting):
            fall_inert(table, casting)


def _can_wake(state: State, casting: Casting) -> bool:
    """An absorbed monster is woken again to take the place of another."""
    rivals = castings_on(state, bearers_of(state, casting)[0]) if casting.spell == ABSORB else []
    return not casting.energized or any(c.spell == ABSORB and c.energized > casting.energized for c in rivals)


def colour_options(state: State, who: Individual) -> list[Option]:
    """4.6.7h.5, 7.2.3b-d."""
    chits = {} if who.road else colour_chits(state, who)
    if not chits:
        return []
    here = [
        c
        for c in _permanent(state)
        if _can_wake(state, c) and is_in(state, bearers_of(state, c)[0], who.place)
    ]
    return [
        Option(f"energize:{chit}:{casting.id}", chit, casting.id)
        for chit, colour in chits.items()
        for casting in here
        if serves(SPELLS[casting.spell].colour, [colour])
    ] + [Option(f"release:{chit}", chit, ChitState.FATIGUED.value) for chit in chits]


def can_energize(options: list[Option]) -> bool:
    return any(option.verb == "energize" for option in options)


def play_colour(table: RealmTable, who: Individual, chosen: Option) -> None:
    spend_colour(table, who, piece_of(chosen))
    if casting := table.state.casting(place_of(chosen)):
        energize(table, casting, who.id)


def offer_colours(table: RealmTable, who: Individual) -> Rule[None]:
    """4.6.7h.6: as another begins a phase beside him, if there is a spell that he could wake."""
    routine = True
    while can_energize(options := colour_options(table.state, who)):
        chosen = yield from ask(who, Ask.COLOURS, [*options, FINISH], routine=routine, default=DONE)
        if chosen.id == DONE:
            return
        play_colour(table, who, chosen)
        routine = False


def keep_commitment(table: RealmTable, who: Individual, spell: str) -> None:
    """6.2.2c.2: having recorded a phase from an inert spell, he must energize it if he can."""
    inert = [c.id for c in castings_on(table.state, who.id) if c.spell == spell and not c.energized]
    if option := next((one for one in colour_options(table.state, who) if one.place in inert), None):
        play_colour(table, who, option)


def protection_options(state: State, who: Individual) -> list[Option]:
    """4.6.7f."""
    castings = castings_on(state, who.id) if state.castings and not is_mist(state, who.id) else []
    waiting = [c for c in castings if SPELLS[c.spell].duration == "phase" and not c.energized]
    return [Option(f"protect:{casting.id}", casting.id, "active") for casting in waiting]


def protect(table: RealmTable, who: Individual, chosen: Option) -> None:
    casting = table.state.casting(chosen.piece)
    assert casting
    energize(table, casting, who.id)

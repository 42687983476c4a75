"""What must hold of the magic in any state."""

from collections import Counter
from collections.abc import Container, Iterator

from engine.realm.board import TERRAIN
from engine.realm.content import ACTION_CHITS, CONTENT, COUNTERS, CREATURES, ITEMS, SPELLS, kind_of
from engine.realm.figures import played_as
from engine.realm.magic.bewitching import ABSORB
from engine.realm.magic.colours import COLOUR_OF
from engine.realm.state import Casting, State
from engine.realm.terms import ChitState, Period

_FIXTURES = {*COUNTERS, *ITEMS, *TERRAIN, *CONTENT.tiles, *CONTENT.map_chits}


def magic_faults(state: State) -> Iterator[str]:
    broken = [fault for casting in state.castings for fault in _casting(state, casting)]
    yield from broken
    tied = Counter(casting.piece for casting in state.castings)
    for who in () if broken else state.individuals.values():
        for chit, now in who.chits.items():
            if tied[chit] != (now is ChitState.COMMITTED):
                yield f"{chit} is {now}, and in {tied[chit]} spells"
            if now is ChitState.ENCHANTED and played_as(state, who, chit).magic_type not in COLOUR_OF:
                yield f"{chit} cannot be a colour chit"
        if any(
            spell not in CONTENT.spells for spell in (*(one.spell for one in who.spells), *who.spells_shown)
        ):
            yield f"{who.id} knows an unknown spell"
    for name in (*state.individuals, *state.denizens):
        figure = state.figure(name)
        if figure.form not in (None, *CREATURES) or figure.aloft not in (None, *CONTENT.tiles):
            yield f"{name} has an unknown form, or flies over nothing"
    for name, denizen in state.denizens.items():
        if denizen.absorbed_by and (denizen.place or not state.casting(denizen.absorbed_by)):
            yield f"{name} is absorbed by nothing"
    yield from (f"{item} holds no spells" for item in state.awakened if item not in state.spell_cards)


def _casting(state: State, casting: Casting) -> Iterator[str]:
    if casting.spell not in SPELLS or casting.caster not in CONTENT.characters:
        yield f"unknown spell {casting.spell}, or caster"
        return
    if casting.piece not in ITEMS and (
        casting.piece not in ACTION_CHITS or kind_of(casting.piece) not in state.individuals
    ):
        yield f"{casting.spell} was cast by nothing"
    if casting.pending and not (state.battle or state.period is Period.OVER):
        yield f"{casting.spell} is being cast outside combat"
    if not casting.pending and not casting.targets:
        yield f"{casting.spell} has no target"
    for target in casting.targets:
        fleeting = SPELLS[casting.spell].duration == "instant"
        lives = target in state.individuals or (
            target in ACTION_CHITS and kind_of(target) in state.individuals
        )
        if not (fleeting or lives or target in _FIXTURES):
            yield f"{casting.spell} is aimed at nothing"
    results: dict[str, Container[str | None]] = {
        "transform": CONTENT.forms,
        "enchant_artifact": CONTENT.spells,
        "violent_storm": tuple("1234"),
    }
    if not casting.pending and casting.result not in results.get(casting.spell, (None,)):
        yield f"{casting.spell} cannot give {casting.result}"
    if casting.place and (casting.place not in TERRAIN or casting.spell != ABSORB):
        yield f"{casting.spell} cannot be at {casting.place}"

"""What must hold of the magic in any state."""

from collections import Counter
from collections.abc import Container, Iterator

from engine.realm.content import ACTION_CHITS, CONTENT, COUNTERS, ITEMS, MONSTERS, SPELLS, kind_of
from engine.realm.faults.allowed import PLACES
from engine.realm.figures import played_as
from engine.realm.magic.bewitching import ABSORB
from engine.realm.magic.colours import COLOUR_OF
from engine.realm.sets import original
from engine.realm.state import Casting, State
from engine.realm.terms import ChitState, Period

_FIXTURES = {*COUNTERS, *ITEMS, *PLACES, *CONTENT.map_chits}
_RESULTS: dict[str, Container[str | None]] = {
    "transform": CONTENT.forms,
    "enchant_artifact": CONTENT.spells,
    "violent_storm": tuple("1234"),
}


def magic_faults(state: State) -> Iterator[str]:
    if broken := [fault for casting in state.castings for fault in _casting(state, casting)]:
        yield from broken
        return
    if len({casting.id for casting in state.castings}) < len(state.castings):
        yield "two spells have one id"
    tied = Counter(casting.piece for casting in state.castings)
    for who in state.individuals.values():
        for chit, now in who.chits.items():
            if state.variant.enhanced_magic:
                if now is ChitState.COMMITTED and not (state.battle or state.period is Period.OVER):
                    yield f"{chit} is tied up outside combat"
            elif tied.get(chit, 0) != (now is ChitState.COMMITTED):
                yield f"{chit} is {now}, and in {tied[chit]} spells"
            if now is ChitState.ENCHANTED and played_as(state, who, chit).magic_type not in COLOUR_OF:
                yield f"{chit} cannot be a colour chit"
    for item, one in state.items.items():
        able = state.variant.enhanced_artifacts and one.active and ITEMS[item].magic_type
        if one.charge and not (able and one.charge in COLOUR_OF):
            yield f"{item} cannot hold colour"
    for name, denizen in state.denizens.items():
        if denizen.absorbed_by and (denizen.place or not state.casting(denizen.absorbed_by)):
            yield f"{name} is absorbed by nothing"


def _casting(state: State, casting: Casting) -> Iterator[str]:
    if casting.piece not in ITEMS and kind_of(casting.piece) not in state.individuals:
        yield f"{casting.spell} was cast by nothing"
    if casting.pending and not (state.battle or state.period is Period.OVER):
        yield f"{casting.spell} is being cast outside combat"
    if not casting.pending and not casting.targets:
        yield f"{casting.spell} has no target"
    for target in () if SPELLS[casting.spell].duration == "instant" else casting.targets:
        owner = kind_of(target) if target in ACTION_CHITS else target
        if owner not in state.individuals and original(target) not in _FIXTURES and target not in state.items:
            yield f"{casting.spell} is aimed at nothing"
        elif casting.spell == ABSORB and target not in MONSTERS:
            yield f"{target} cannot be absorbed"
    if not casting.pending and casting.result not in _RESULTS.get(casting.spell, (None,)):
        yield f"{casting.spell} cannot give {casting.result}"
    if casting.place and casting.spell != ABSORB:
        yield f"{casting.spell} cannot be at {casting.place}"

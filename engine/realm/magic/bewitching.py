"""4.6.7, 4.6.10d: which spells are at work on whom."""

from engine.realm.content import CONTENT, GROUP_OF, ITEMS, MEMBERS
from engine.realm.state import Casting, Individual, State
from engine.realm.terms import Relationship

ABSORB, MELT = "absorb_essence", "melt_into_mist"
WARDS = ("protection_from_magic", "pentangle", MELT)
"""Each nullifies every other spell on its target, those later in this list included."""
PACIFYING = {"persuade": Relationship.FRIENDLY, "deal_with_goblins": Relationship.NEUTRAL}
"""7.7.5a: with the column on which their targets are hired."""
CONTROLLING = ("control_bats", "guide_spider_or_octopus", "dragonfang_necklace")


def holder_of(state: State, item: str) -> Individual | None:
    for who in state.individuals.values():
        if item in who.belongings or item in who.frozen:
            return who
    return None


_LAST_PILE: dict[str, str] = {}
"""Where each item was last found, in any game, and so where to look first."""


def _likely_pile(state: State, item: str) -> str | None:
    name = _LAST_PILE.get(item)
    return name if name and item in state.piles.get(name, ()) else None


def pile_of(state: State, item: str) -> str | None:
    if likely := _likely_pile(state, item):
        return likely
    for name, pile in state.piles.items():
        if item in pile:
            _LAST_PILE[item] = name
            return name
    return None


def clearing_of_item(state: State, item: str) -> str | None:
    """4.4.2b: also while it is among the goods of a native leader or a visitor."""
    pile = _likely_pile(state, item)
    if not pile and (who := holder_of(state, item)):
        return None if who.road else who.place
    pile = pile or pile_of(state, item)
    if pile and pile in MEMBERS:
        return state.denizens[MEMBERS[pile][0]].place
    if pile in CONTENT.visitors:
        return next((chit.place for chit in state.visitors if chit.face == pile), None)
    return state.ground_under(pile)


def wielder_of(state: State, casting: Casting) -> Individual | None:
    """8.3.9c.5: the caster, or the character who now owns the treasure that cast it."""
    if casting.piece not in ITEMS:
        return state.individuals.get(casting.caster)
    who = holder_of(state, casting.piece)
    return who if who and not who.employer else None


def bearers_of(state: State, casting: Casting) -> list[str]:
    """Those whom a spell bewitches. Absorb Essence works on its wielder."""
    if casting.spell != ABSORB or casting.pending or casting.place:
        return casting.targets
    who = wielder_of(state, casting)
    return [who.id] if who else [casting.piece]


def castings_on(state: State, target: str) -> list[Casting]:
    """All that bewitch a target, whether they are working or not."""
    if not state.castings:
        return []
    return [c for c in state.castings if not c.pending and target in bearers_of(state, c)]


def spells_on(state: State, target: str) -> list[Casting]:
    """Those that affect it now: neither inert nor nullified."""
    working = []
    for casting in state.castings:
        if casting.energized and target in bearers_of(state, casting) and wielder_of(state, casting):
            working.append(casting)
    for ward in WARDS if len(working) > 1 else ():
        if wards := [casting for casting in working if casting.spell == ward]:
            return wards
    return working


def is_under(state: State, target: str, *spells: str) -> bool:
    for casting in state.castings:
        if casting.spell in spells:
            return any(working.spell in spells for working in spells_on(state, target))
    return False


def is_warded(state: State, target: str) -> bool:
    """No new spell or curse takes hold on him."""
    return is_under(state, target, *WARDS)


def is_at_peace(state: State, target: str) -> bool:
    return is_under(state, target, "peace")


def _worked_by(state: State, character: str, target: str, spells: tuple[str, ...]) -> list[Casting]:
    if not is_under(state, target, *spells):
        return []
    castings = [casting for casting in spells_on(state, target) if casting.spell in spells]
    return [c for c in castings if (who := wielder_of(state, c)) and who.id == character]


def pacified_as(state: State, denizen: str, character: str) -> Relationship | None:
    """8.4.4b: the column on which a character hires a denizen that he has pacified."""
    castings = _worked_by(state, character, denizen, tuple(PACIFYING))
    return PACIFYING[castings[0].spell] if castings else None


def holds_on(state: State, denizen: str, character: str) -> list[Casting]:
    """8.4.2h: the spells by which a character pacifies or controls a denizen."""
    return _worked_by(state, character, denizen, (*PACIFYING, *CONTROLLING))


def is_pacified_group(state: State, group: str, clearing: str, character: str) -> bool:
    """Whether all of a group's unhired members in a clearing are."""
    here = (
        [name for name in state.denizens_in(clearing) if GROUP_OF.get(name) == group]
        if state.castings
        else []
    )
    free = [name for name in here if not state.denizens[name].employer]
    return bool(free) and all(pacified_as(state, name, character) is not None for name in free)

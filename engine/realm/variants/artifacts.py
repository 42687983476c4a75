"""10.C.3: artifacts and spell books serve as Magic chits, and as colour chits."""

from collections.abc import Iterable

from engine.core.decisions import Option, Rule
from engine.realm.asking import Ask, ask
from engine.realm.components import Colour, MagicType
from engine.realm.content import ACTION_CHITS, ITEMS, SPELLS
from engine.realm.events import ItemDrained, ItemEnchanted
from engine.realm.magic.bewitching import holder_of, spells_on
from engine.realm.magic.colours import COLOUR_OF
from engine.realm.state import Individual, RealmTable, State

ENCHANT_ARTIFACT = "enchant_artifact"


def added_spells(state: State, item: str) -> list[str]:
    """Those that Enchant Artifact gives it for now."""
    return [c.result for c in spells_on(state, item) if c.spell == ENCHANT_ARTIFACT and c.result]


def types_of(state: State, item: str) -> list[MagicType | None]:
    """8.3.9c.4, 10.C.3.4.1: the printed one, and one for each added spell."""
    return [ITEMS[item].magic_type, *(SPELLS[added].magic_type for added in added_spells(state, item))]


def owns_artifact(state: State, who: Individual) -> bool:
    """He may then record Enchant phases, whatever chits he has."""
    usable = state.variant.enhanced_artifacts and not who.employer
    return usable and any(ITEMS[item].magic_type for item in who.belongings)


def artifacts_of(state: State, who: Individual) -> list[str]:
    """10.C.3.1: the active ones that serve him as Magic chits. One that holds colour does not."""
    if who.form or not owns_artifact(state, who):
        return []
    active = (item for item in who.belongings if state.items[item].active and ITEMS[item].magic_type)
    return [item for item in active if not state.items[item].charge]


def colours_to_make(state: State, who: Individual) -> list[tuple[str, MagicType]]:
    """10.C.3.4: each artifact that no spell ties up, with each of its types that has a colour."""
    tied = () if state.variant.enhanced_magic else [casting.piece for casting in state.castings]
    return [
        (item, kind)
        for item in artifacts_of(state, who)
        for kind in dict.fromkeys(types_of(state, item))
        if kind and kind in COLOUR_OF and item not in tied
    ]


def colour_items(state: State, who: Individual) -> dict[str, Colour]:
    if not state.variant.enhanced_artifacts:
        return {}
    return {item: COLOUR_OF[kind] for item in who.belongings if (kind := state.items[item].charge)}


def charge(table: RealmTable, who: Individual, item: str, kind: MagicType) -> None:
    table.state.items[item].charge = kind
    table.emit(ItemEnchanted(who.id, item, COLOUR_OF[kind]))


def drain(table: RealmTable, who: Individual, item: str) -> None:
    """10.C.3.5: in combat it cannot cast until the next round."""
    state = table.state
    state.items[item].charge = None
    table.emit(ItemDrained(who.id, item))
    if state.battle and (fighter := state.battle.fighters.get(who.id)):
        fighter.drained.append(item)
        state.battle.eventful = True


def drain_the_faded(table: RealmTable) -> None:
    """10.C.3.4.2: a colour goes with the added type that made it."""
    state = table.state
    for item, one in state.items.items() if state.variant.enhanced_artifacts else ():
        if one.charge and one.charge not in types_of(state, item) and (who := holder_of(state, item)):
            drain(table, who, item)


def teachers_of(state: State, who: Individual, spell: str) -> list[str]:
    """10.C.3.1: the artifacts whose type lets him record a spell."""
    return [item for item in artifacts_of(state, who) if SPELLS[spell].magic_type in types_of(state, item)]


def choose_teacher(state: State, who: Individual, spell: str) -> Rule[str | None]:
    """10.C.3.1: the spell scores only while he keeps this one."""
    options = [Option(f"through:{item}", item, "book") for item in teachers_of(state, who, spell)]
    if len(options) < 2:
        return options[0].piece if options else None
    return (yield from ask(who, Ask.TEACHER, options, private=True, default=options[0].id)).piece


def spells_counted(state: State, who: Individual, kept: Iterable[str]) -> int:
    """9.3.2b, 10.C.3.1-2: those that he has learned, and awakened ones for which he has a Magic chit."""
    owned = list(kept)
    learned = [one.spell for one in who.spells if one.source is not None and one.through in (None, *owned)]
    if not state.variant.enhanced_artifacts:
        return len(learned)
    types = {ACTION_CHITS[chit].magic_type for chit in who.chits}
    awake = (spell for item in owned for spell in state.awakened.get(item, ()))
    return len({*learned, *(spell for spell in awake if SPELLS[spell].magic_type in types)})

"""Why a spell, a Magic chit or a colour chit may not go to a place."""

from engine.core.decisions import Refusal
from engine.realm.asking import Ask
from engine.realm.combat import limits
from engine.realm.content import CONTENT, SPELLS
from engine.realm.figures import is_mist, played_as
from engine.realm.magic.casting import item_refusal, lacks, pages_of, pieces_for
from engine.realm.magic.colours import COLOUR_OF
from engine.realm.state import Individual, State
from engine.realm.terms import SPELL, ChitState
from engine.realm.variants.artifacts import artifacts_of, colour_items, colours_to_make
from engine.realm.variants.stages import outfit


def why_no_magic(state: State, who: Individual, kind: str, piece: str, place: str | None) -> Refusal | None:
    """`None` if the drop has nothing to do with magic."""
    if kind == Ask.SPELLS and piece in CONTENT.spells:
        allowed = CONTENT.spells[piece].magic_type in outfit(who.id, who.first_stage).spell_types
        return Refusal("book-full" if allowed else "not-his-type", "3.3.3")
    if piece == SPELL:
        return _aim(state, kind, place)
    if place and place.startswith(f"{SPELL}:") and kind == Ask.ENCOUNTER:
        return _cast(state, who, piece, place.partition(":")[2])
    if piece not in who.chits:
        return _artifact(state, who, kind, piece, place)
    if casting := state.casting(place):
        if who.chits[piece] is not ChitState.ENCHANTED:
            return Refusal("needs-colour-chit", "4.6.7h.4")
        if SPELLS[casting.spell].duration != "permanent" or casting.energized:
            return Refusal("needs-no-energy", "4.6.7h.2")
        colour = COLOUR_OF[played_as(state, who, piece).magic_type]
        right = SPELLS[casting.spell].colour in (colour, "any")
        return Refusal("spell-elsewhere" if right else "wrong-colour", "4.6.7h.5")
    if kind in (Ask.ENCHANT, Ask.SPELLS):
        if played_as(state, who, piece).magic_type not in COLOUR_OF:
            return Refusal("cannot-enchant", "4.6.4f")
        if who.chits[piece] not in (ChitState.ACTIVE, ChitState.ALERTED):
            return Refusal("needs-active-chit", "7.10.2")
        return Refusal("no-colour", "7.10.4") if place in CONTENT.tiles else None
    return None


def _artifact(state: State, who: Individual, kind: str, item: str, place: str | None) -> Refusal | None:
    """10.C.3."""
    if (colour := colour_items(state, who).get(item)) and (casting := state.casting(place)):
        if SPELLS[casting.spell].duration != "permanent" or casting.energized:
            return Refusal("needs-no-energy", "4.6.7h.2")
        right = SPELLS[casting.spell].colour in (colour, "any")
        return Refusal("spell-elsewhere" if right else "wrong-colour", "4.6.7h.5")
    if kind == Ask.ENCHANT and item in artifacts_of(state, who):
        able = any(other == item for other, _ in colours_to_make(state, who))
        return Refusal("no-colour", "7.10.4") if able else Refusal("cannot-enchant", "4.6.4f")
    return None


def _aim(state: State, kind: str, place: str | None) -> Refusal | None:
    if kind != Ask.SPELL_TARGET:
        return None
    if place and (place in state.individuals or place in state.denizens):
        if is_mist(state, place):
            return Refusal("target-is-mist", "4.6.9d")
        if state.figure(place).hidden:
            return Refusal("target-hidden", "8.4.2d.6")
    return Refusal("wrong-target", "8.4.2d")


def _cast(state: State, who: Individual, piece: str, spell: str) -> Refusal:
    shared = state.variant.enhanced_artifacts
    pages = [
        page
        for page in pages_of(state, who)
        if page.spell == spell and (shared or page.item in (None, piece))
    ]
    if not pages:
        return Refusal("wrong-magic-chit", "8.3.9b.3")
    if missing := min((lacks(state, who, page) for page in pages), key=len):
        return missing[0]
    if piece in artifacts_of(state, who):
        spent = item_refusal(state, who, piece, spell)
        if spent and spent.key != "book-of-another-type":
            return spent
    refusal = limits.refusal_to_cast(state, who, piece) if piece in who.chits else None
    if refusal and (piece in pieces_for(state, who, pages[0]) or who.chits[piece] is not ChitState.ACTIVE):
        return refusal
    return Refusal("wrong-magic-chit", "8.3.9b.3")

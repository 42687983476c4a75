"""The kingdom's content packs in words: the rules that they must keep, and their pages in the reference."""

from typing import TYPE_CHECKING

from engine.kingdom.content import ARCHETYPES, DESIGNS, FOES, TOKENS
from engine.kingdom.terms import Colour, Section
from game.kingdom.language import _
from game.words import N_

if TYPE_CHECKING:
    from game.packs.pieces import Page

_RULES = {
    "spirit": N_("An archetype has at most {limit} spirit counters."),
    "empty-handed": N_("An archetype starts with at least one item or spell."),
    "never-met": N_("No token names this enemy, so it would never be met."),
    "is-not-played": N_("Only a spell, an artefact, a purse or a trap can have this field."),
    "gives-nothing": N_(
        "Only gear, a curio, a Legendary Object or an artefact without “does” can have this field."
    ),
    "must-give": N_("This card does nothing."),
    "only-spells": N_("Only a spell can have this field."),
    "only-artefacts": N_("Only an artefact with “does” can have this field."),
    "only-camps": N_("Only a camp can have this field."),
    "endless-use": N_("This artefact could be used without end: write spent = true."),
    "dweller": N_("Only a guardian can have “life”, “number” or “reward”."),
    "dice": N_("Together, these enemies could roll more than {limit} dice."),
    "no-dwellers": N_("Only a lair, a ruin, a cave or a mountain can have this field."),
    "loot": N_("Lairs, ruins, caves, mountains and camps have loot, and nothing else has."),
    "too-few": N_("To replace “{table}”, the pack needs at least {limit} of its own."),
    # The components' own checks are known by their words.
    "a spell, purse or trap does one thing, and no card does more": N_(
        "A spell, purse or trap has one effect in “does”, and no card has more."
    ),
    "villages, temples, fountains and camps have a colour, and nothing else has": N_(
        "Villages, temples, fountains and camps have a “colour”, and nothing else has."
    ),
    "an Enchanted Place has a guardian for each roll, and nothing else has any": N_(
        "An Enchanted Place lists six “guardians”, and nothing else has any."
    ),
    "a surprise needs dwellers": N_("A surprise needs “dwellers”."),
    "those who bar a cave or a mountain must always be at home": N_(
        "In a cave or on a mountain, “modifier” cannot be below 0."
    ),
}


def rule_text(rule: str) -> str:
    return _(_RULES[rule])


def page(piece: str) -> "Page":
    # Here, as checking a pack needs none of the table.
    from game.kingdom import words
    from game.kingdom.reference import figures
    from game.kingdom.words.names import RANKS
    from game.packs.pieces import Page

    said = [words.describe(piece)]
    if piece in ARCHETYPES:
        return Page(_("Hero"), figures.hero(piece, Colour.GOLD), said, [Section.SETUP])
    if piece in FOES:
        return Page(_(RANKS[FOES[piece].rank]), figures.foe(piece), said, [Section.ENEMIES, Section.COMBAT])
    if piece in TOKENS:
        return Page(
            words.name(TOKENS[piece].site), figures.token(piece), said, [f"piece:{TOKENS[piece].site}"]
        )
    return Page(words.name(DESIGNS[piece].kind), figures.card(piece), said, [Section.CARDS])

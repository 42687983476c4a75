"""The Realm's content packs in words: the rules that they must keep, and their pages in the reference."""

from typing import TYPE_CHECKING

from engine.core.packs import LABELS
from engine.realm.content import CHARACTERS
from game.realm.language import _
from game.words import N_

if TYPE_CHECKING:
    from game.packs.pieces import Page

_RULES = {
    "key": N_("A key has 1 to {limit} Latin letters or digits."),
    "twice": N_("Something is listed twice."),
    "two-levels": N_("Each group or visitor has one level of friendship."),
    "chit": N_("A Magic chit has a “magic_type”, and any other has a “strength”."),
    "magic-effort": N_("A Magic chit has an “effort” of 1 or 2."),
    "advantage": N_("This chit needs the advantage “{advantage}”."),
    "berserk": N_("The advantage “berserk” needs a Berserk chit."),
    "one-weapon": N_("A character starts with one weapon at most."),
    "spell-types": N_("“spells” and “spell_types” go together."),
    "reward": N_("“fame_reward” and “reward_from” go together."),
    "kind-needs": N_("A card of the kind “{kind}” needs this field."),
    "kind-lacks": N_("A card of the kind “{kind}” cannot have this field."),
    "too-weak": N_("With this power, the strength is at least {strength}."),
}


def rule_text(rule: str) -> str:
    return _(_RULES[rule])


def page(piece: str) -> "Page":
    # Here, as checking a pack needs none of the table.
    from engine.realm.variants import BASIC_GAME
    from engine.realm.variants.abilities import chits_of
    from game.packs.pieces import Page
    from game.realm import sprites, words
    from game.realm.reference import figures
    from game.realm.setup.characters import particulars

    if piece not in CHARACTERS:
        return Page(
            words.name("card"),
            figures.piece(piece, 170),
            [words.describe(piece).removesuffix(LABELS[piece].text)],
        )
    character = CHARACTERS[piece]
    lines = particulars(piece, BASIC_GAME, len(character.stages))
    lines.append((_("Arms"), ", ".join(map(words.name, character.stages[-1].items))))
    lines.append(
        (_("Action chits"), ", ".join(map(words.name, sprites.in_order(chits_of(BASIC_GAME, piece)))))
    )
    said = [f"{label}: {text}" for label, text in lines if text]
    return Page("", figures.likeness(piece), said, [f"advantage:{one}" for one in character.advantages])

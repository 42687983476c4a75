"""The spell cards. A few share an id with a wish or an advantage, so `describe` leaves spells out."""

from typing import NamedTuple

from engine.realm.content import CONTENT
from engine.realm.variants import BASIC_GAME, Variant
from game.realm.language import _
from game.realm.words.magic import duration_term
from game.realm.words.spell_texts import first_types, last_types
from game.words import N_


class SpellCard(NamedTuple):
    name: str
    summary: str
    text: str
    tip: str
    target: str
    duration: str


SPELLS = first_types.SPELLS | last_types.SPELLS
TARGETS = {
    "casters_clearing": N_("Your clearing"),
    "character": N_("One character"),
    "character_native_or_monster": N_("One character, native or monster"),
    "character_hired_leader_or_controlled_monster": N_("One character, hired leader or controlled monster"),
    "casters_tile": N_("Your tile"),
    "any_number_of_characters_natives_monsters": N_("Any number of characters, natives and monsters"),
    "casters_ii_and_viii_chits": N_("Your type II and VIII chits"),
    "casters_iii_and_vii_chits": N_("Your type III and VII chits"),
    "casters_iv_and_vi_chits": N_("Your type IV and VI chits"),
    "character_or_casters_tile": N_("One character, or your tile"),
    "one_native_group_or_all_giants_or_all_ogres_in_the_clearing": N_(
        "One native group, or all Giants or all Ogres here"
    ),
    "monster": N_("One monster"),
    "demon_or_winged_demon": N_("The Demon or the Winged Demon"),
    "character_of_weight_l": N_("One Light character"),
    "existing_spell_in_the_clearing": N_("One spell in your clearing"),
    "casters_active_artifact_or_spell_book": N_("An active artifact or spell book of yours"),
    "any_of_the_casters_magic_chits": N_("Any of your Magic chits"),
    "all_bats_in_the_clearing": N_("All Bats in your clearing"),
    "all_goblins_in_the_clearing": N_("All Goblins in your clearing"),
    "one_spider_or_the_octopus": N_("One Spider, or the Octopus"),
    "weapon_counter_native_goblin_ogre_or_giants_club": N_(
        "One weapon counter, native, Goblin, Ogre or Giant's club"
    ),
    "existing_spell_or_curse_in_the_clearing": N_("One spell or curse in your clearing"),
    "face_up_sound_chit_anywhere": N_("One face-up sound chit, anywhere"),
}
# A spell that lives on a treasure goes by the treasure's id: its name, target and duration.
ON_TREASURES = {
    "dragonfang_necklace": (N_("Control Dragon"), N_("One Dragon"), "day"),
    "eye_of_the_moon": (N_("Read the Sky"), N_("Next week's weather"), "instant"),
    "flying_carpet": (N_("Carpet Flight"), N_("The Carpet itself"), "permanent"),
}


def spell_card(spell: str, variant: Variant = BASIC_GAME) -> SpellCard:
    if spell in ON_TREASURES:
        name, target, duration = ON_TREASURES[spell]
    else:
        values = CONTENT.spells[spell]
        name, target, duration = values.name, TARGETS[values.target], variant.duration_of(spell)
    summary, text, tip = SPELLS[spell]
    return SpellCard(_(name), _(summary), _(text), _(tip), _(target), duration_term(duration).name)


def spell_name(spell: str) -> str:
    return spell_card(spell).name

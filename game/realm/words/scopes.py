"""The learning games of 1.3."""

from engine.realm.terms import Period
from engine.realm.variants import Scope, Variant
from game.realm.language import _
from game.words import N_

SCOPES = {
    Scope.EXPLORE: (N_("Explore"), N_("Travel, hide, hunt treasure and trade. Monsters only bar your way.")),
    Scope.COMBAT: (N_("Add combat"), N_("Monsters now attack, and slaying them earns fame.")),
    Scope.NATIVES: (N_("Add natives"), N_("Hire natives, wage campaigns, and fight anyone you like.")),
    Scope.EVERYTHING: (N_("Everything"), N_("The whole game, with its spells and enchantments.")),
}
"""A title, and a line on what each adds."""


def period_meaning(period: Period, variant: Variant) -> str:
    """What a period is for, where that is not as usual."""
    if period is Period.BIRDSONG and variant.improvise:
        return _("A new day. In this game nothing is planned ahead.")
    if period is Period.DAYLIGHT and variant.improvise:
        return _("Everyone takes a turn, in random order, choosing each phase as it comes.")
    if period is Period.EVENING and not variant.has_combat:
        return _("Combat is left out of this game, so the evening passes quietly.")
    if period is Period.EVENING and not variant.has_feuds:
        return _("Monsters attack the unhidden.")
    return ""

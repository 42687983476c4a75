"""The learning games of 1.3."""

from engine.realm.variants import Scope
from game.words import N_

SCOPES = {
    Scope.EXPLORE: (N_("Explore"), N_("Travel, hide, hunt treasure and trade. Monsters only bar your way.")),
    Scope.COMBAT: (N_("Add combat"), N_("Monsters now attack, and slaying them earns fame.")),
    Scope.NATIVES: (N_("Add natives"), N_("Hire natives, wage campaigns, and fight anyone you like.")),
    Scope.EVERYTHING: (N_("Everything"), N_("The whole game, with its spells and enchantments.")),
}
"""A title, and a line on what each adds."""

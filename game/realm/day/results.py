"""What a roll's result gets a character, for those who do not know the tables' own terms."""

from game.realm import words
from game.realm.language import _
from game.words import N_

_RESULTS = {
    "no_effect": N_("Not hidden"),
    "choice": N_("Any result you like"),
    "clues": N_("A look at the tile's chits"),
    "clues_and_paths": N_("Paths and a look at chits"),
    "hidden_enemies": N_("Hidden characters"),
    "hidden_enemies_and_paths": N_("Paths, hidden characters"),
    "passages": N_("Secret passages"),
    "passages_and_clues": N_("Passages, a look at chits"),
    "discover_chits": N_("Discover sites here"),
    "counters": N_("A site's top weapon or armor"),
    "treasure_cards": N_("A site's top treasure card"),
    "perceive_spell": N_("A spell from runes here"),
    "learn_and_awaken": N_("Learn and awaken a spell"),
    "awaken": N_("Only awaken it"),
    "card": N_("A treasure card"),
    "gold": N_("A little gold"),
    "curse": N_("A curse"),
    "wish": N_("A wish"),
    "heal": N_("All your chits healed"),
    "teleport": N_("A leap to any cave"),
    "far_sight": N_("Peer anywhere today"),
}


def evening_result(result: str) -> str:
    """8.2.2: in the evening a price, a boon and no deal all mean the same."""
    if result == "block_battle":
        return _("They attack!")
    return _("No quarrel") if result in ("price", "boon", "no_deal") else words.name(result)


def result_name(result: str, amount: int = 0) -> str:
    if result == "treasure":
        return _("Number {depth} from the top").format(depth=amount)
    if result in _RESULTS:
        return _(_RESULTS[result])
    return words.name(result)

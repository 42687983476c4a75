"""The tables that a search may roll on, and their results in plain words."""

from engine.realm.content import CONTENT
from engine.realm.terms import DiceTable
from game.realm import words
from game.words import N_, _

_TABLES = {
    DiceTable.HIDE: N_("Hide"),
    DiceTable.PEER: N_("Peer"),
    DiceTable.LOCATE: N_("Locate"),
    DiceTable.LOOT: N_("Loot"),
    DiceTable.MAGIC_SIGHT: N_("Magic Sight"),
    DiceTable.CURSES: N_("Curses"),
    DiceTable.WISHES: N_("Wishes"),
    DiceTable.POWER_OF_THE_PIT: N_("Power of the Pit"),
}
_RESULTS = {
    "hidden": N_("Hidden"),
    "no_effect": N_("Not hidden"),
    "nothing": N_("Nothing"),
    "choice": N_("Any result you like"),
    "clues": N_("A look at the tile's chits"),
    "clues_and_paths": N_("Hidden paths, and a look at chits"),
    "hidden_enemies": N_("Hidden characters"),
    "hidden_enemies_and_paths": N_("Hidden paths and characters"),
    "passages": N_("Secret passages"),
    "passages_and_clues": N_("Passages, and a look at chits"),
    "discover_chits": N_("Any treasure site here"),
    "counters": N_("A site's top weapon or armor"),
    "treasure_cards": N_("A site's top treasure card"),
    "perceive_spell": N_("Hidden spellcasters"),
    "card": N_("A treasure card"),
    "gold": N_("A little gold"),
    "curse": N_("A curse"),
    "wish": N_("A wish"),
    "heal": N_("All your chits healed"),
    "teleport": N_("A leap to any cave"),
    "far_sight": N_("Peer anywhere today"),
    "power_of_the_pit": N_("The Power of the Pit"),
    "leave": N_("Go elsewhere"),
    "banish": N_("Send another away"),
    "vision": N_("A vision"),
    "peace": N_("Peace"),
    "health": N_("Health"),
    "strength": N_("Strength"),
    "fiery_chasm": N_("Fiery Chasm"),
    "carried_away": N_("Carried Away"),
    "terror": N_("Terror"),
    "blight": N_("Blight"),
    "forget": N_("Forget"),
    "rust": N_("Rust"),
}


def table_name(table: str) -> str:
    return _(_TABLES[DiceTable(table)]) if table in _TABLES else words.name(table)


def result_name(result: str, amount: int = 0) -> str:
    if result == "treasure":
        return _("Number {depth} from the top").format(depth=amount)
    if result in _RESULTS:
        return _(_RESULTS[result])
    return words.name(f"{result}#1" if result in CONTENT.equipment else result)

"""The book's chapters. Importing this puts the whole book together."""

from collections.abc import Callable, Iterable

from engine.dungeon.adventures.content import ADVENTURES
from engine.dungeon.combat.content import ARMOURS, HEROES, SHIELDS, SKILLS, SPELLS, WEAPONS
from engine.dungeon.dark.content import CARDS, CREATURES, FACTION_OF, FACTIONS
from engine.dungeon.items.content import FIXTURES, ITEMS
from engine.dungeon.options import GENERATED
from game.dungeon import words
from game.dungeon.language import _
from game.dungeon.reference import pieces
from game.dungeon.reference.advanced import ADVANCED
from game.dungeon.reference.campaign import CAMPAIGN
from game.dungeon.reference.careers import CAREERS
from game.dungeon.reference.companions import COMPANY
from game.dungeon.reference.dark import DARK
from game.dungeon.reference.exploring import EXPLORING
from game.dungeon.reference.fighting import FIGHTING
from game.dungeon.reference.human import HUMAN
from game.dungeon.reference.starting import STARTING
from game.dungeon.reference.towns import TOWNS
from game.reference.book import Book
from game.reference.entries import Chapter, Entry
from game.reference.writing import with_titled_links


def _each(entry: Callable[[str], Entry], keys: Iterable[str]) -> list[Entry]:
    return sorted(map(entry, keys), key=lambda one: one.title)


_BESTIARY = [
    entry
    for name, faction in FACTIONS.items()
    for entry in (pieces.faction(name), *map(pieces.creature, faction.creatures))
]
_BESTIARY += [pieces.creature(kind) for kind in CREATURES if kind not in FACTION_OF]
_CHAPTERS = [
    Chapter("starting", _("Getting started"), "open-book", STARTING),
    Chapter("exploring", _("Exploring"), "torch", EXPLORING),
    Chapter("fighting", _("Combat and magic"), "crossed-swords", FIGHTING),
    Chapter("dark", words.name("dark"), "burning-eye", [*DARK, *HUMAN]),
    Chapter(
        "adventures", _("Adventures"), "map", [pieces.adventure(one) for one in (*ADVENTURES, GENERATED)]
    ),
    Chapter("advanced", _("Advanced rules"), "horseshoe", ADVANCED),
    Chapter("careers", _("Careers"), "trophy", [*CAREERS, *TOWNS]),
    Chapter("campaigning", _("The campaign"), "compass", CAMPAIGN),
    Chapter("heroes", _("Heroes"), "order-knight", _each(pieces.hero, HEROES)),
    Chapter("company", _("Companions"), "pawprint", COMPANY),
    Chapter("bestiary", _("Creatures"), "orc", _BESTIARY),
    Chapter(
        "arms", _("Weapons and armour"), "breastplate", _each(pieces.item, (*WEAPONS, *SHIELDS, *ARMOURS))
    ),
    Chapter(
        "items", _("Items"), "knapsack", _each(pieces.item, (one for one in ITEMS if not ITEMS[one].magical))
    ),
    Chapter(
        "relics",
        _("Magic items"),
        "sun-blade",
        _each(pieces.item, (one for one in ITEMS if ITEMS[one].magical)),
    ),
    Chapter("spellbook", _("Spells"), "tome", _each(pieces.spell, SPELLS)),
    Chapter("skillbook", _("Skills"), "archery-target", _each(pieces.skill, SKILLS)),
    Chapter("fixtures", _("Furniture"), "chest", _each(pieces.fixture, FIXTURES)),
    Chapter("cards", _("Dark cards"), "bear-trap", _each(pieces.card, CARDS)),
]
BOOK = Book(_("Dungeon Universalis"), with_titled_links(_CHAPTERS))

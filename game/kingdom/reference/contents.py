"""The book's chapters. Importing this puts the whole book together."""

from collections.abc import Callable, Iterable

from engine.kingdom.content import CONTENT, TOKENS
from engine.kingdom.terms import Site
from game.kingdom import words
from game.kingdom.language import _
from game.kingdom.reference import articles, pieces
from game.reference.book import Book
from game.reference.entries import Chapter, Entry
from game.reference.writing import with_titled_links


def _each(entry: Callable[[str], Entry], names: Iterable[str]) -> list[Entry]:
    return [entry(name) for name in sorted(names, key=words.name)]


_CHAPTERS = [
    Chapter("starting", _("Getting started"), "open-book", articles.STARTING),
    Chapter("travel", _("On the road"), "map", articles.TRAVEL),
    Chapter("fighting", _("Fighting"), "crossed-swords", articles.FIGHTING),
    Chapter("belongings", _("Cards and magic"), "fairy-wand", articles.BELONGINGS),
    Chapter("heroes", _("Heroes"), "plumed-head", pieces.heroes()),
    Chapter("sites", _("Tiles"), "cottage", [pieces.site(site) for site in Site]),
    Chapter("tokens", _("Place tokens"), "wooden-sign", _each(pieces.token, TOKENS)),
    Chapter("dwellers", _("Dwellers"), "orc", _each(pieces.foe, CONTENT.dwellers)),
    Chapter("guardians", _("Guardians"), "dragon-head", _each(pieces.foe, CONTENT.guardians)),
    Chapter("items", _("Items"), "knapsack", _each(pieces.card, CONTENT.items)),
    Chapter("spellbook", _("Spells"), "tome", _each(pieces.card, CONTENT.spells)),
    Chapter("treasures", _("Treasures"), "chest", _each(pieces.card, CONTENT.treasures)),
    Chapter("legends", _("Legendary Objects"), "crown", _each(pieces.card, CONTENT.legends)),
]
BOOK = Book(_("Enchanted Kingdom's Quest"), with_titled_links(_CHAPTERS))

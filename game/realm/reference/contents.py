"""The book's chapters. Importing this puts the whole book together."""

from collections.abc import Iterable

from game.realm.language import _
from game.realm.reference import belongings, characters, denizens, places, spells, tables
from game.realm.reference.articles import (
    days,
    fighting,
    optional_combat,
    optional_combining,
    optional_day,
    optional_expanding,
    optional_magic,
    optional_seasons,
    people,
    sorcery,
    starting,
    world,
)
from game.reference.book import Book
from game.reference.entries import Chapter, Entry
from game.reference.writing import with_titled_links


def _by_title(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: entry.title)


_CHAPTERS = [
    Chapter("starting", _("Getting started"), "open-book", starting.ARTICLES),
    Chapter("world", _("The Realm and you"), "map", world.ARTICLES),
    Chapter("days", _("The day"), "sun", days.ARTICLES),
    Chapter("people", _("Trade and hire"), "coins", people.ARTICLES),
    Chapter("fighting", _("Combat and victory"), "crossed-swords", fighting.ARTICLES),
    Chapter("sorcery", _("Magic"), "fairy-wand", sorcery.ARTICLES),
    Chapter(
        "optional",
        _("Optional rules"),
        "scroll-unfurled",
        (
            *optional_day.ARTICLES,
            *optional_combat.ARTICLES,
            *optional_magic.ARTICLES,
            *optional_seasons.ARTICLES,
            *optional_expanding.ARTICLES,
            *optional_combining.ARTICLES,
        ),
    ),
    Chapter("tables", _("Dice tables"), "perspective-dice-six", tables.entries() + optional_combat.tables()),
    Chapter("characters", _("Characters"), "plumed-head", characters.characters()),
    Chapter("advantages", _("Advantages"), "sparkle", _by_title(characters.advantages())),
    Chapter("monsters", _("Monsters"), "dragon-head", _by_title(denizens.monsters())),
    Chapter("natives", _("Groups and visitors"), "pikeman", denizens.groups() + denizens.visitors()),
    Chapter("members", _("Natives one by one"), "footman", denizens.natives()),
    Chapter("equipment", _("Arms and horses"), "breastplate", _by_title(belongings.equipment())),
    Chapter("treasures", _("Treasures"), "chest", _by_title(belongings.treasures())),
    Chapter("spells", _("Spells and curses"), "tome", spells.entries()),
    Chapter("chits", _("Sites and map chits"), "cairn", _by_title(places.map_chits())),
    Chapter("places", _("Dwellings and tiles"), "peaks", places.dwellings() + _by_title(places.tiles())),
]
BOOK = Book(_("Magic Realm"), with_titled_links(_CHAPTERS))

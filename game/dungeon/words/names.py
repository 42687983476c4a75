"""What things are called. A source is `KIND:ID`; a bare id is of the first kind in `NAMES` that has it."""

import re
from collections.abc import Container, Iterable, Mapping
from functools import lru_cache

from engine.core.packs import LABELS
from engine.dungeon.adventures.content import ADVENTURES
from engine.dungeon.careers.sheet import HeroSheet, is_own
from engine.dungeon.combat.content import ARMOURS, HEROES, LORES, SHIELDS, SPELLS, WEAPONS
from engine.dungeon.dark.content import CARDS, CREATURES, FACTIONS
from engine.dungeon.items.content import ITEMS
from engine.dungeon.packs.adventures import BRIEFINGS
from engine.dungeon.terms import design_of
from game.dungeon.language import _, pgettext
from game.dungeon.words import craft_names, gear_names, lore, own, terms
from game.dungeon.words.companions import COMPANIONS
from game.words import N_

_LORE: dict[str, dict[str, tuple[str, str]]] = {
    "hero": lore.HEROES,
    "creature": lore.CREATURES,
    "companion": COMPANIONS,
    "card": lore.CARDS,
    "adventure": lore.ADVENTURES,
    "faction": lore.FACTIONS,
}
_TITLES = {kind: {key: title for key, (title, _line) in table.items()} for kind, table in _LORE.items()}
NAMES: dict[str, Mapping[str, str]] = {
    "hero": _TITLES["hero"],
    "creature": _TITLES["creature"],
    "companion": _TITLES["companion"],
    "item": gear_names.ITEMS,
    "spell": craft_names.SPELLS,
    "attribute": terms.ATTRIBUTES,
    "condition": terms.CONDITIONS,
    "skill": craft_names.SKILLS,
    "card": _TITLES["card"],
    "fixture": gear_names.FIXTURES,
    "treasure": gear_names.TREASURES,
    "adventure": _TITLES["adventure"],
    "faction": _TITLES["faction"],
    "theme": terms.THEMES,
    "people": terms.PEOPLE,
    "term": terms.OTHERS,
    "lore": craft_names.LORES,
    "behaviour": terms.BEHAVIOURS,
    "rule": terms.RULES,
    "injury": terms.INJURIES,
    "trait": {
        "invulnerable": N_("Invulnerability"),
        "ethereal": N_("An ethereal body"),
        "missile_proof": N_("Immunity to missiles"),
        "undead": N_("Undeath"),
    },
}
_STOCKS: tuple[tuple[str, Container[str]], ...] = (
    *(("item", table) for table in (WEAPONS, SHIELDS, ARMOURS, ITEMS)),
    *(("hero", HEROES), ("creature", CREATURES), ("spell", SPELLS), ("lore", LORES)),
    *(("card", CARDS), ("adventure", ADVENTURES), ("faction", FACTIONS)),
)
"""Where the pieces of packs are found."""
LEVELS = {1: N_("Troop"), 2: N_("Elite"), 3: N_("Champion")}
SIZES = {1: N_("Small"), 2: N_("Medium"), 3: N_("Large"), 4: N_("Huge")}


@lru_cache(maxsize=2048)
def resolve(source: str) -> tuple[str, str]:
    """Its kind and its design. The kind is empty if the game has no word for it."""
    given, _colon, rest = source.rpartition(":")
    key = design_of(rest)
    if is_own(key):
        return "hero", key
    if key in LABELS:
        return next((kind for kind, table in _STOCKS if key in table), ""), key
    if key in NAMES.get(given, ()):
        return given, key
    return next((kind for kind, table in NAMES.items() if key in table), ""), key


def spelt_out(key: str) -> str:
    """For an id from custom content, which has no words of ours."""
    return key.replace("_", " ").capitalize()


def name(source: str) -> str:
    kind, key = resolve(source)
    return own.RENAMED[key] if kind == "hero" and key in own.RENAMED else printed_name(source)


def party_names(heroes: Iterable[str], sheets: Iterable[HeroSheet]) -> str:
    """Of a game that need not be the one at the table."""
    renamed = own.new_names(sheets)
    return ", ".join(renamed.get(hero) or printed_name(hero) for hero in heroes)


def printed_name(source: str) -> str:
    """Whatever a ready hero is called at the table."""
    kind, key = resolve(source)
    if kind == "hero" and is_own(key):
        return own.KNOWN[key].name if key in own.KNOWN else _("A hero of your own")
    if key in LABELS:
        return LABELS[key].name
    return _(NAMES[kind][key]) if kind else spelt_out(key)


def flavour(source: str) -> str:
    """A line about a hero, creature, faction or card, or an adventure's story. Empty for anything else."""
    kind, key = resolve(source)
    if key in LABELS:
        return BRIEFINGS.get(key) or LABELS[key].text
    return _(_LORE[kind][key][1]) if key in _LORE.get(kind, ()) else ""


def purpose(key: str) -> str:
    """What a roll is for."""
    return _(terms.PURPOSES[key]) if key in terms.PURPOSES else name(key)


def _conjunction(last: str, alternatives: bool) -> str:
    """Spanish changes it before a word that begins with the same sound."""
    if alternatives:
        echoed = re.match("h?[oó]", last)
        return pgettext("before the sound o", "{some} or {last}") if echoed else _("{some} or {last}")
    echoed = re.match("h?[ií](?![aeo])", last)
    return pgettext("before the sound i", "{some} and {last}") if echoed else _("{some} and {last}")


def listed(things: Iterable[str], alternatives: bool = False) -> str:
    *some, last = [*things] or [""]
    if not some:
        return last
    return _conjunction(last.lower().lstrip("[_"), alternatives).format(some=", ".join(some), last=last)


def counted(sources: Iterable[str]) -> str:
    """A list of names, in which one that repeats is given once with its number."""
    titles = [name(one) for one in sources]
    return listed(
        title if titles.count(title) == 1 else f"{title} ×{titles.count(title)}"
        for title in dict.fromkeys(titles)
    )


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "\N{MINUS SIGN}")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + "." if text else ""

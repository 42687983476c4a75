"""What things are called."""

from collections.abc import Sequence

from engine.core.packs import LABELS
from engine.kingdom.content import TILES, design_of
from engine.kingdom.terms import Ability, Kind, Relation
from game.kingdom.language import _
from game.kingdom.words.lore import LORE
from game.words import N_, NP_, Verbatim

KINDS = {
    Kind.WEAPON: N_("Weapon"),
    Kind.ARMOUR: N_("Armour"),
    Kind.SHIELD: N_("Shield"),
    Kind.ARTEFACT: N_("Artefact"),
    Kind.SPELL: N_("Spell"),
    Kind.PURSE: N_("Coins"),
    Kind.VALUABLE: N_("Valuable"),
    Kind.CURIO: N_("Curio"),
    Kind.TRAP: N_("Trap"),
    Kind.LEGEND: N_("Legendary Object"),
}
ABILITIES = {
    Ability.REGENERATE: N_("Regrowth"),
    Ability.DRAIN: N_("Spirit drain"),
    Ability.FIRST_STRIKE: N_("First strike"),
    Ability.PIERCE: N_("Piercing"),
    Ability.SUNDER: N_("Sundering"),
    Ability.SMOTHER: N_("Silence"),
    Ability.FRENZY: N_("Frenzy"),
}
RELATIONS = {Relation.OWN: N_("Own colour"), Relation.NEUTRAL: N_("Neutral"), Relation.OPPOSED: N_("Opposed")}
RANKS = {
    "vermin": N_("Vermin"),
    "warrior": N_("Fighting dweller"),
    "elite": N_("Elite dweller"),
    "armoured": N_("Armoured dweller"),
    "lesser": N_("Lesser guardian"),
    "middle": N_("Middle guardian"),
    "greater": N_("Greater guardian"),
}
_PLURALS = {
    "giant_rat": N_("Giant Rats"),
    "thicket_spider": N_("Thicket Spiders"),
    "gloom_bat": N_("Gloom Bats"),
    "orc": N_("Orcs"),
    "bandit": N_("Bandits"),
    "lizardfolk": NP_("several", "Lizardfolk"),
    "skeleton": N_("Skeletons"),
    "ogre": N_("Ogres"),
    "dire_wolf": N_("Dire Wolves"),
    "wraith": N_("Wraiths"),
    "iron_beetle": N_("Iron Beetles"),
    "hollow_knight": N_("Hollow Knights"),
}
_TERMS: dict[str, str] = {
    str(term): words for table in (KINDS, ABILITIES, RELATIONS) for term, words in table.items()
}


def _lore(piece: str) -> tuple[str, str]:
    if label := LABELS.get(design_of(piece)):
        return Verbatim(label.name), Verbatim(label.text)
    return LORE[TILES[piece].site if piece in TILES else design_of(piece)]


def name(piece: str) -> str:
    """Of a card, enemy, token, tile, site, archetype, colour, kind of card, ability or relation."""
    return _(_TERMS[piece] if piece in _TERMS else _lore(piece)[0])


def flavour(piece: str) -> str:
    return _(_lore(piece)[1])


def foe_name(foe: str, number: int) -> str:
    """Without the number itself."""
    if number != 1 and foe in LABELS:
        return LABELS[foe].plural or name(foe)
    return _(_PLURALS[foe]) if number != 1 and foe in _PLURALS else name(foe)


def listed(things: Sequence[str], alternatives: bool = False) -> str:
    if len(things) < 2:
        return "".join(things)
    form = _("{some} or {last}") if alternatives else _("{some} and {last}")
    return form.format(some=", ".join(things[:-1]), last=things[-1])

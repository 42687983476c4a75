"""An entry for every hero, kind of tile, token, enemy and card, made from the game's data."""

from collections.abc import Iterable
from itertools import groupby

from engine.kingdom.content import ARCHETYPES, DESIGNS, FOES, TILES, TOKENS
from engine.kingdom.prices import half
from engine.kingdom.terms import GEAR, Colour, Kind, Section, Site
from game.kingdom import words
from game.kingdom.language import _
from game.kingdom.reference import figures
from game.kingdom.reference.topics import topic_of_piece
from game.kingdom.words.effects import at_least, how_many
from game.kingdom.words.names import RANKS
from game.reference.entries import Block, Entry, Paragraph, Picture, Table, link
from game.reference.writing import facts, see_also

_SITE_TOPICS = {
    Site.HOME: ("objects", Section.VILLAGES),
    Site.ROAD: (Section.MOVEMENT, Section.TILES),
    Site.VILLAGE: (Section.VILLAGES, "resting", "colours"),
    Site.TEMPLE: (Section.VILLAGES, "resting", "spirit"),
    Site.FOUNTAIN: ("resting", "spirit"),
    Site.CAMP: ("colours", "exploring"),
    Site.ENCHANTED: ("objects", Section.ENEMIES),
}
_KIND_TOPICS = dict.fromkeys(GEAR, (Section.COMBAT, Section.CARDS)) | {
    Kind.SPELL: (Section.SPELLS, "spirit"),
    Kind.LEGEND: ("objects", Section.ENDING),
}


def named(piece: str) -> str:
    return link(words.name(piece), topic_of_piece(piece))


def _all_named(pieces: Iterable[str]) -> str:
    return words.listed([named(piece) for piece in pieces])


def _entry(piece: str, kind: str, picture: Picture, *blocks: Block) -> Entry:
    body = Paragraph(words.describe(piece)), *blocks
    subtitle = f"{kind} · {words.flavour(piece)}"
    return Entry(topic_of_piece(piece), words.name(piece), body, subtitle, picture=picture)


def heroes() -> list[Entry]:
    colours = Colour.GOLD, Colour.GREEN, Colour.PURPLE
    return [
        _entry(hero, _("Hero"), figures.hero(hero, colour), see_also(Section.SETUP, "spirit"))
        for hero, colour in zip(ARCHETYPES, colours, strict=True)
    ]


def _site_topics(site: Site) -> Paragraph:
    return see_also(*_SITE_TOPICS.get(site, ("exploring", Section.PLACES)))


def site(kind: Site) -> Entry:
    tiles = [name for name, tile in TILES.items() if tile.site is kind]
    tokens = _all_named(name for name, token in TOKENS.items() if token.site is kind)
    known = facts((_("Tiles"), len(tiles)), (_("Tokens"), tokens))
    return _entry(kind, _("Tile"), figures.tiles((tiles[0], 0), side=230), known, _site_topics(kind))


def _guardians(table: tuple[str, ...]) -> Table:
    rows = []
    for guardian, run in groupby(range(1, 7), lambda roll: table[roll - 1]):
        rows.append((figures.dice(*run), named(guardian), _(RANKS[FOES[guardian].rank])))
    return Table((_("Roll"), _("Guardian"), ""), rows)


def token(name: str) -> Entry:
    values = TOKENS[name]
    dwellers = values.dwellers and f"{named(values.dwellers)} ({how_many(name)})"
    known = facts(
        (_("Lies on"), named(values.site)),
        (_("Colour"), values.colour and f"{named(values.colour)}. {words.describe(values.colour)}"),
        (_("Dwellers"), dwellers),
    )
    rolled = [_guardians(values.guardians)] if values.guardians else []
    return _entry(
        name, words.name(values.site), figures.token(name), known, *rolled, _site_topics(values.site)
    )


def foe(name: str) -> Entry:
    values = FOES[name]
    haunts = (token for token, place in TOKENS.items() if name in (place.dwellers, *place.guardians))
    known = facts(
        (_("Number"), values.number > 1 and values.number),
        (_("Dice each"), values.dice),
        (_("Wounds on"), at_least(values.wounds_on)),
        (_("Resistance"), words.resistance(name)),
        (_("Perseverance"), values.perseverance or _("Hounds")),
        (_("Life"), values.is_guardian and values.life),
        (_("Ability"), values.ability and words.name(values.ability)),
        (_("Found at"), _all_named(haunts)),
    )
    return _entry(
        name, _(RANKS[values.rank]), figures.foe(name), known, see_also(Section.ENEMIES, Section.COMBAT)
    )


def card(name: str) -> Entry:
    values = DESIGNS[name]
    known = facts(
        (_("Worth"), values.price and _("{gold} gold").format(gold=values.price)),
        (_("Sells for"), values.price and _("{gold} gold").format(gold=half(values.price))),
        (_("Copies"), values.copies),
    )
    topics = see_also(*_KIND_TOPICS.get(values.kind, (Section.CARDS,)))
    return _entry(name, words.name(values.kind), figures.card(name), known, topics)

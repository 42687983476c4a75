"""The book's chapters, with an entry for every piece made from the game's data."""

from collections.abc import Callable, Iterable, Sequence

from art.mistfall import looks
from art.mistfall.pieces import ASPECT
from engine.mistfall.content import (
    BOSSES,
    CARDS,
    CONTENT,
    ENCOUNTERS,
    LOCATIONS,
    SHEETS,
    TIMES,
    TOKENS,
    copies_of,
    design_of,
)
from engine.mistfall.reckoning import kind_of
from engine.mistfall.terms import Section
from game.mistfall import sprites
from game.mistfall.language import _
from game.mistfall.reference import articles
from game.mistfall.reference.topics import topic_of_piece
from game.mistfall.words import cards, listed, lore, name
from game.reference.book import Book
from game.reference.entries import Block, Chapter, Entry, Paragraph, Picture, bold, link
from game.reference.writing import facts, see_also, with_titled_links
from game.ui import Rect, Span, Ui


def _paragraphs(text: Sequence[Span]) -> list[Block]:
    lines = [""]
    for span in text:
        for index, part in enumerate(span.text.split("\n")):
            lines += [""] * (index > 0)
            lines[-1] += bold(part) if span.bold and part else part
    return [Paragraph(line) for line in lines if line]


def _entry(
    piece: str, kind: str, size: tuple[float, float], draw: Callable[[Ui, Rect], object], *blocks: Block
) -> Entry:
    return Entry(topic_of_piece(piece), name(piece), blocks, kind, picture=Picture(*size, draw))


def _links(pieces: Iterable[str]) -> str:
    return listed([link(name(piece), topic_of_piece(piece)) for piece in pieces])


def _hero(hero: str) -> Entry:
    sheet, life = SHEETS[hero], lore.HEROES[hero]
    owned = facts(
        (_("Gear"), _links(sheet.gear)),
        (_("Deck"), _links(sheet.basic)),
        (_("Feats"), _links(sheet.advanced)),
        (_("Rewards"), _links(sheet.personal)),
    )
    text = Paragraph(_(life.style)), *_paragraphs(cards.hero_text(hero)), owned
    return _entry(hero, _(life.calling), (220, 220), lambda ui, at: sprites.portrait(ui, hero, at), *text)


def _card(card: str, kind: str) -> Entry:
    design = CARDS[card]
    known = facts((_("Cost"), design.cost), (_("Copies"), design.copies))
    text = *_paragraphs(cards.full_text(card)), known, see_also(Section.ACTIONS, Section.ATTACKS)
    return _entry(card, kind, (210, 210 * ASPECT), lambda ui, at: sprites.card(ui, card, at), *text)


def _enemy(enemy: str, kind: str) -> Entry:
    life = kind_of(enemy).life
    known = facts((_("Life"), life if isinstance(life, int) else cards.by_party(life, None)))
    text = known, *_paragraphs(cards.enemy_text(enemy)), see_also(Section.ENEMIES, Section.ATTACKS)
    return _entry(enemy, kind, (180, 250), lambda ui, at: sprites.enemy(ui, enemy, at), *text)


def _encounter(key: str) -> Entry:
    text = *_paragraphs(cards.encounter_text(key)), see_also(Section.ENCOUNTERS)
    kind = name(ENCOUNTERS[key].terrain)
    return _entry(key, kind, (220, 190), lambda ui, at: sprites.picture(ui, looks.ENCOUNTERS[key], at), *text)


def _location(key: str) -> Entry:
    text = Paragraph(cards.location_text(key)), see_also(Section.TRAVEL)
    return _entry(key, _("Location"), (220, 220), lambda ui, at: sprites.tile(ui, key, at), *text)


def _omen(key: str) -> Entry:
    kind, topic = (_("Time card"), Section.TIME) if key in TIMES else (_("Quest token"), Section.QUESTS)
    text = Paragraph(cards.omen_text(key)), see_also(topic)
    return _entry(key, kind, (220, 190), lambda ui, at: sprites.picture(ui, looks.OMENS[key], at), *text)


def _one_of_each(copies: Iterable[str]) -> list[str]:
    return sorted({design_of(copy): copy for copy in copies}.values(), key=name)


def _cards_of(hero: str) -> Chapter:
    sheet = SHEETS[hero]
    owned = _one_of_each(copies_of(sheet.gear | sheet.basic | sheet.advanced | sheet.personal))
    return Chapter(
        hero, name(hero), looks.HEROES[hero].icon, [_hero(hero), *(_card(card, name(hero)) for card in owned)]
    )


_FOES = [
    _enemy(enemy, name(land))
    for land, deck in CONTENT.enemies.items()
    for enemy in _one_of_each(copies_of(deck))
]
_CHAPTERS = [
    Chapter("starting", _("Getting started"), "open-book", articles.STARTING),
    Chapter("journey", _("The journey"), "map", articles.JOURNEY),
    Chapter("fighting", _("Fighting"), "crossed-swords", articles.FIGHTING),
    *map(_cards_of, SHEETS),
    Chapter(
        "loot",
        _("Rewards"),
        "chest",
        [_card(card, _("Reward")) for card in _one_of_each(copies_of(CONTENT.rewards))],
    ),
    Chapter("foes", _("Enemies"), "wolf", [*_FOES, *(_enemy(boss, _("Boss")) for boss in BOSSES)]),
    Chapter(
        "places",
        _("Places and events"),
        "pine-tree",
        [*map(_location, LOCATIONS), *map(_encounter, ENCOUNTERS), *map(_omen, (*TIMES, *TOKENS))],
    ),
]
BOOK = Book(_("Mistfall"), with_titled_links(_CHAPTERS))

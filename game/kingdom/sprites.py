"""The pieces as the art draws them, by content id."""

from functools import cache

from art.cards import CARD_ASPECT as CARD_ASPECT
from art.kingdom import backdrops, cards, heroes, looks, pieces, tiles
from art.kingdom.colours import EMBLEMS
from art.kingdom.tiles import TileArt
from art.lettering import Span
from art.palette import FADED, INK
from art.staging import Look
from art.studio import Subject
from engine.kingdom.board import SIDES, roads_of
from engine.kingdom.content import DESIGNS, FOES, TILES, TOKENS, design_of
from engine.kingdom.terms import PERMANENT, Kind, Site
from game.kingdom import words
from game.kingdom.language import _
from game.kingdom.looks import LOOKS
from game.ui import Card, Point, Rect, Tip, Ui
from game.ui.tabletop import TABLETOP, Tabletop

FOE_SIZE = cards.ENEMY_SIZE
_TILE_NUMBERS = {name: number for number, name in enumerate(TILES)}


def tablecloth() -> Tabletop:
    return Tabletop(Subject(backdrops.tabletop, TABLETOP[2:], TABLETOP), backdrops.STAND_IN)


def _card_width(rect: Rect) -> int:
    return round(min(rect.w, rect.h / CARD_ASPECT))


@cache
def _card_face(design: str, readable: bool) -> tuple[object, ...]:
    text = words.card_text(design) if readable else words.card_note(design)
    return LOOKS[design], str(DESIGNS[design].kind), words.name(design), text, DESIGNS[design].price


def card(ui: Ui, card_id: str, rect: Rect, alpha: float = 1) -> None:
    """As large as fits. From 200 wide it has its whole text. A `rect` that lies flat gets a tab."""
    if rect.w > 2 * rect.h:
        design, size = design_of(card_id), (round(rect.w), round(rect.h))
        named = LOOKS[design], str(DESIGNS[design].kind), words.name(design)
        ui.paint(cards.card_tab, *size, *named, at=rect.centre, size=size, alpha=alpha)
        return
    w = _card_width(rect)
    face = _card_face(design_of(card_id), w >= cards.READABLE_FROM)
    ui.paint(cards.card, 0, 0, w, *face, at=rect.centre, size=(w, w * CARD_ASPECT), alpha=alpha)


def card_note(ui: Ui, card_id: str) -> Card:
    """The card enlarged, beside all that there is to say of it."""
    design = DESIGNS[design_of(card_id)]
    kind = words.name(design.kind)
    if design.price:
        kind = _("{kind} · worth {gold} gold").format(kind=kind, gold=design.price)
    cost = "\n" + _("Casting it costs 1 spirit, and you keep the card.") if design.kind is Kind.SPELL else ""
    text = (
        Span(kind + "\n", cards.FRAMES[design.kind].colour if design.price else FADED, bold=True),
        Span(words.describe(card_id) + cost + "\n\n"),
        Span(words.flavour(card_id), FADED),
    )

    def draw(rect: Rect) -> None:
        picture, rest = rect.cut_left(220, 24)
        card(ui, card_id, picture)
        title, rest = rest.cut_top(52)
        ui.label(words.name(card_id), title, 25, INK, "title")
        ui.paragraph(text, rest, 20)

    return Card(564, max(306, 60 + ui.measure(text, 320, 20)[1]), draw)


def foe(ui: Ui, foe_id: str, rect: Rect, alpha: float = 1) -> None:
    """Its card, as large as fits. The words are legible down to 300 by 467."""
    w, h = FOE_SIZE
    zoom = int(min(rect.w / w, rect.h / h) * 32) / 32
    text = words.foe_text(foe_id) or words.flavour(foe_id)
    face = LOOKS[foe_id], words.name(foe_id), words.foe_stats(foe_id), text, FOES[foe_id].is_guardian
    ui.paint(
        cards.enemy_card, -w / 2, -h / 2, *face, at=rect.centre, size=(w + 20, h + 20), zoom=zoom, alpha=alpha
    )


def foe_counter(ui: Ui, foe_id: str, at: Point, size: float, alpha: float = 1) -> None:
    ui.paint(cards.enemy_counter, 0, 0, round(size), LOOKS[foe_id], at=at, size=round(size), alpha=alpha)


def token(ui: Ui, token_id: str, at: Point, size: float, alpha: float = 1) -> None:
    values, size = TOKENS[token_id], round(size)
    colour = str(values.colour or "")
    if values.site in PERMANENT:
        ui.paint(pieces.people_token, 0, 0, size, str(values.site), colour, at=at, size=size, alpha=alpha)
    else:
        ui.paint(pieces.place_token, 0, 0, size, LOOKS[token_id], colour, at=at, size=size, alpha=alpha)


def token_back(ui: Ui, site: str, at: Point, size: float, alpha: float = 1) -> None:
    ui.paint(pieces.place_back, 0, 0, round(size), str(site), at=at, size=round(size), alpha=alpha)


def _likeness(archetype: str) -> str | Look:
    return archetype if archetype in looks.ARCHETYPES else LOOKS[archetype]


def pawn(ui: Ui, archetype: str, colour: str, at: Point, size: float, alpha: float = 1) -> None:
    """`size` high and centred on `at`, with its feet 0.36 of that below."""
    size = round(size)
    ui.paint(
        heroes.pawn,
        0,
        0,
        size,
        _likeness(archetype),
        str(colour),
        at=at,
        size=(size * 0.7, size),
        alpha=alpha,
    )


def emblem(ui: Ui, archetype: str, colour: str, at: Point, size: float) -> None:
    """A hero's face in a medallion."""
    ui.paint(
        heroes.medallion, 0, 0, round(size) / 2, _likeness(archetype), str(colour), at=at, size=round(size)
    )


def badge(ui: Ui, colour: str, at: Point, size: float) -> None:
    """A people's emblem."""
    ui.paint(pieces.emblem, 0, 0, round(size), str(colour), at=at, size=round(size))


def portrait(ui: Ui, archetype: str, colour: str, rect: Rect) -> None:
    w, h = round(rect.w), round(rect.h)
    ui.paint(
        heroes.hero_portrait,
        -w / 2,
        -h / 2,
        w,
        h,
        _likeness(archetype),
        str(colour),
        at=rect.centre,
        size=(w, h),
    )


@cache
def tile_art(tile_id: str, turn: int, colour: str | None = None) -> TileArt:
    """`colour` is that of its token, once everyone knows it."""
    site = TILES[tile_id].site
    exits = tuple(sorted(SIDES.index(side) for side in roads_of(tile_id, turn)))
    label = "" if site is Site.ROAD else words.name(site)
    return TileArt(
        str(site), exits, label, str(colour or "") if site in PERMANENT else "", _TILE_NUMBERS[tile_id]
    )


def tile(ui: Ui, art: TileArt, rect: Rect) -> None:
    """Fills a square, with a plain stand-in until the painting is ready."""
    zoom = rect.w / tiles.SIDE
    into = Rect.around(rect.centre, tiles.TILE_RECT[2] * zoom)
    if not ui.picture(tiles.tile, art, bounds=tiles.TILE_RECT, into=into):
        ui.paint(tiles.plain_tile, art, at=rect.centre, bounds=tiles.TILE_RECT, zoom=zoom)


def tip(piece: str) -> Tip:
    """Of anything that `words.describe` knows."""
    text = Span(words.describe(piece) + "\n"), Span(words.flavour(piece), FADED)
    return Tip(words.name(piece), text, icon_of(piece))


def icon_of(piece: str) -> str:
    if piece in TILES:
        piece = TILES[piece].site
    elif piece in TOKENS and TOKENS[piece].site in PERMANENT:
        piece = TOKENS[piece].site
    return EMBLEMS.get(piece) or LOOKS[design_of(piece)].icon

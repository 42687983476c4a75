"""The pieces as the art draws them, by content id."""

from functools import cache

from art.lettering import Span, rich_height
from art.mistfall import heroes, looks, pieces, winter
from art.mistfall.pieces import ASPECT, LEAST_SLIP, LETTERING, READABLE_FROM, Face
from art.staging import Look
from art.studio import Subject
from engine.core.packs import LABELS
from engine.mistfall.content import BOSSES, CARDS, DECK_OF, FOES, LOCATIONS, TIMES
from engine.mistfall.content import design_of as design_of
from engine.mistfall.terms import Condition
from game.mistfall import looks as own
from game.mistfall.language import _
from game.mistfall.words import cards, name
from game.ui import Point, Rect, Ui
from game.ui.scenery import fill_with_scene

SCENE = (0, 0, 1600, 900)


def card_rect(centre: Point, width: float) -> Rect:
    return Rect.around(centre, round(width), round(round(width) * ASPECT))


def _fitting(text: tuple[Span, ...], room: float, most: float, size: float = LETTERING) -> tuple[Span, ...]:
    """A text too long for the face gives way to a pointer to the tooltip, which has it all."""
    more = Span(_("(point for more)"), "#7c6444")
    while rich_height(text, room, size) > most:
        kept = [span for span in text if span != more]
        head = kept[-1].text.rstrip(". ").rpartition(". ")[0]
        shorter = [*kept[:-1], Span(head + ". ")] if head else kept[:-1]
        text = (*(shorter[:-1] if shorter and shorter[-1].bold else shorter), more)
    return text


@cache
def face_of(card: str, width: int = 0, placed: bool = False) -> Face:
    design = CARDS[card]
    action = design.actions[0]
    size = LETTERING if width < 200 else 17
    text = _fitting(cards.brief_text(card), *pieces.text_room(width), size) if width >= READABLE_FROM else ()
    marked = next(iter(design.actions[1:]), action) if placed else action
    marks = [("targeted", str(marked.range))] * (marked.range > 1)
    marks += [("eye", f"+{marked.focus}")] * bool(marked.focus)
    strip, accent = _(cards.SPEEDS[action.speed]), cards.ACCENTS[action.speed]
    if design.stays:
        strip, accent = _("In play") if placed else _("Fast: place it"), cards.LASTING
    return Face(own.CARDS[design_of(card)], name(card), strip, accent, tuple(marks), text)


@cache
def slip_of(card: str, w: int, h: int) -> Face:
    return face_of(card)._replace(text=_fitting(cards.brief_text(card), *pieces.slip_room(w, h)))


def card(
    ui: Ui, piece: str, rect: Rect, turn: int = 0, price: int | None = None, placed: bool = False
) -> None:
    """A `rect` that lies flat gets a slip or, if it is too small for text, a tab."""
    w, h = round(rect.w), round(rect.h)
    if w > h >= LEAST_SLIP:
        ui.paint(pieces.slip, w, h, slip_of(piece, w, h), at=rect.centre, size=(w, h))
    elif w > h:
        ui.paint(pieces.tab, w, h, face_of(piece), at=rect.centre, size=(w, h))
    else:
        face = face_of(piece, w, placed)._replace(cost="" if price is None else str(price))
        ui.paint(pieces.card, w, face, turn, at=rect.centre, size=(w + 4 * abs(turn), h + 3 * abs(turn)))


def rim(ui: Ui, rect: Rect, turn: int) -> None:
    w, h = round(rect.w), round(rect.h)
    ui.paint(pieces.rim, w, h, turn, at=rect.centre, size=(w + 4 * abs(turn), h + 3 * abs(turn)))


def omen(ui: Ui, piece: str, rect: Rect) -> None:
    """A time card or a quest token."""
    kind = _("Time card") if piece in TIMES else _("Quest token")
    face = Face(looks.OMENS[piece], name(piece), kind, cards.LASTING, (), (Span(cards.omen_text(piece)),))
    ui.paint(pieces.card, round(rect.w), face, at=rect.centre, size=(rect.w, rect.h))


def picture(ui: Ui, look: Look, rect: Rect) -> None:
    w, h = round(rect.w), round(rect.h)
    ui.paint(pieces.picture, 0, 0, w, h, look, at=rect.corner, bounds=(-2, -2, w + 4, h + 4))


def enemy(ui: Ui, piece: str, rect: Rect, enraged: bool = False) -> None:
    raging = piece in FOES and FOES[piece].rage is not None
    rank = "enraged" if enraged else "boss" if piece in BOSSES else "raging" * raging
    deck = looks.TERRAINS[DECK_OF[piece]].colour if piece in DECK_OF else "#584078"
    size = round(rect.w), round(rect.h)
    ui.paint(
        pieces.enemy,
        *size,
        own.ENEMIES[design_of(piece)],
        name(piece),
        deck,
        rank,
        at=rect.centre,
        size=size,
    )


def badge(ui: Ui, kind: str, at: Point, figure: int, r: float = 15) -> None:
    ui.paint(pieces.badge, kind, r, str(figure), at=at, size=2 * r)


def gem(ui: Ui, at: Point, figure: int, r: float = 17) -> None:
    ui.paint(pieces.gem, 0, 0, r, str(figure), at=at, size=2 * r)


def chip(ui: Ui, look: Look, at: Point, figure: str = "") -> None:
    ui.paint(pieces.chip, look, figure, at=at, size=(40, 22))


def condition_chips(tokens: tuple[Condition, ...]) -> list[tuple[Look, str]]:
    return [(looks.CONDITIONS[kind], str(tokens.count(kind))) for kind in dict.fromkeys(tokens)]


def _likeness(hero: str) -> str | Look:
    return hero if hero in looks.HEROES else own.HEROES[hero]


def medallion(ui: Ui, hero: str, at: Point, size: float) -> None:
    ui.paint(heroes.medallion, round(size) / 2, _likeness(hero), at=at, size=round(size))


def portrait(ui: Ui, hero: str, rect: Rect) -> None:
    ui.paint_in(rect, heroes.portrait, _likeness(hero))


def back(ui: Ui, rect: Rect, colour: str, icon: str) -> None:
    ui.paint(pieces.back, round(rect.w), colour, icon, at=rect.centre, size=(rect.w, rect.h))


def tile(ui: Ui, location: str | None, rect: Rect) -> None:
    size, land = (round(rect.w), round(rect.h)), LOCATIONS[location].terrain.value if location else ""
    colour = "#6884a8" if land else "#8ca4c4"
    title = name(location) if location and rect.w >= 100 else ""
    face = own.location(location) if location and location in LABELS else location
    ui.paint(pieces.tile, *size, face, land, colour, title, at=rect.centre, size=size)


def pane(ui: Ui, rect: Rect, colour: str = "#30486c", lit: bool = False) -> None:
    ui.paint_in(rect, pieces.sheet, colour, lit)


def scenery(ui: Ui, rect: Rect, land: str) -> None:
    """Another land stands in until this one is painted."""
    lands = sorted(looks.TERRAINS, key=lambda other: other != land)
    painted = (ui.studio.get(Subject(winter.landscape, (*SCENE[2:], one), SCENE), 1.0) for one in lands)
    fill_with_scene(ui, rect, next(filter(None, painted), None), SCENE[2:], winter.STAND_IN)

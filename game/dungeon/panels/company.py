"""The party between adventures: a card for each hero, a side panel, and a prompt."""

from collections.abc import Callable, Mapping
from functools import partial

from art.palette import CREAM, GLOW, GOLD, INK
from art.widgets import PALE
from engine.dungeon.effects import asking
from engine.dungeon.figures import Figure
from game.dungeon import sprites, words
from game.dungeon.board import marks
from game.dungeon.choices import MEMBER
from game.dungeon.context import Context
from game.dungeon.language import _
from game.dungeon.panels import sheets
from game.dungeon.panels.journal import CHRONICLER, Walks
from game.dungeon.panels.party import GAP, HEIGHT, draw_gauges
from game.dungeon.playback import Playback
from game.screens.players import COMPUTER_ICON
from game.ui import Rect, Text, Tip, Ui, prompt_bar
from game.ui.journal import JournalPanel

WIDTH, SIDE_WIDTH, FACE = 264, 384, 58


def card_at(corner: tuple[float, float], index: int) -> Rect:
    return Rect(corner[0], corner[1] + index * (HEIGHT + GAP), WIDTH, HEIGHT)


def face_of(card: Rect) -> Rect:
    return card.inset(12, 11).cut_left(FACE)[0].centred(FACE, FACE)


def draw_company(
    ui: Ui,
    corner: tuple[float, float],
    context: Context,
    notes: Mapping[str, str] | None = None,
    touch: Callable[[str], object] | None = None,
) -> None:
    """Each card is the target `party:HERO`. A click shows that hero's sheet, unless there is a `touch`."""
    for index, hero in enumerate(context.view.party):
        card = card_at(corner, index)
        draw_card(ui, card, context, hero, (notes or {}).get(hero.id) or sheets.role(hero))
        click = touch or context.show
        ui.target(
            MEMBER + hero.id,
            card,
            partial(click, hero.id) if click else None,
            tip=partial(_tip, context, hero),
            inspect=partial(sheets.figure_card, ui, context.view, hero),
        )


def draw_card(ui: Ui, card: Rect, context: Context, hero: Figure, note: str) -> None:
    view, shown = context.view, hero.id == context.hero.id
    ui.panel(card, leather=True)
    if shown:
        ui.glow(card.inset(2))
    elif ui.hovers(MEMBER + hero.id):
        ui.wash(card.inset(4), "#ffffff14", 10)
    face, text = face_of(card), card.inset(12, 11).cut_left(FACE, 8)[1]
    sprites.figure(ui, hero.kind, face.centre, FACE)
    if hero.seat in context.session.computers:
        ui.icon(COMPUTER_ICON, (face.x + 8, face.y + 6), 19, CREAM, INK)
    name, standing, counts = text.rows(3)
    purse, name = name.cut_right(24 + 10 * len(str(hero.coins)), 2)
    ui.icon("coins", (purse.x + 9, purse.cy), 17, GOLD)
    ui.label(str(hero.coins), purse, 18, CREAM, "bold", 1)
    ui.label(words.name(hero.id), name, 19, GLOW if shown else CREAM, "bold")
    for source in sheets.borne(view, hero)[:2]:
        mark, standing = standing.cut_right(20, 1)
        ui.paint(marks.badge, 20, "#5f4190", sprites.icon_of(source), at=mark.centre, size=20)
    ui.label(note, standing, 15, PALE, "italic")
    draw_gauges(ui, counts, view, hero, 31)


def _tip(context: Context, hero: Figure) -> Tip:
    left = max(0, asking.vitality_left(context.view, hero))
    facts = _("Vitality {left}, Fortune {fortune}, Mana {mana}.")
    return Tip(words.name(hero.id), facts.format(left=left, fortune=hero.fortune, mana=hero.mana))


class SidePanel:
    """The sheet of `context.hero`, and the journal."""

    def __init__(self) -> None:
        self._journal = JournalPanel(CHRONICLER)
        self._version: object = None

    def draw(self, ui: Ui, rect: Rect, context: Context, spare: float = 0) -> Rect:
        """Returns a strip `spare` high at the top, for the caller to fill."""
        session = context.session
        if self._version != session.version:
            self._version = session.version
            self._journal.follow()
        ui.part("side", rect, partial(ui.panel, rect, leather=True))
        strip, rest = rect.inset(12).cut_top(spare, 6 if spare else 0)
        place, rest = rest.cut_top(sheets.HEIGHT + 28, 8)
        ui.part("sheet", (place, context.stamp), partial(_draw_sheet, ui, place, context), patient=True)
        events = Walks(session.events, context.told)
        show = partial(self._journal.show, ui, rest, events, context.told, session.names)
        ui.part("journal", (rest, session.version, context.told), show, patient=True)
        return strip


def _draw_sheet(ui: Ui, rect: Rect, context: Context) -> None:
    ui.panel(rect, frame=False)
    sheets.draw_sheet(ui, rect.inset(16, 14), context.view, context.hero)


def draw_prompt(ui: Ui, area: Rect, context: Context, icon: str, title: str, text: Text) -> Rect:
    """With several people at the table, it names the one who is asked."""
    session = context.session
    if context.decision and len(session.people) > 1:
        title = _("{name}: {title}").format(name=session.names[context.decision.seat], title=title)
    return prompt_bar(ui, area, icon, title, text)


def draw_caption(ui: Ui, area: Rect, context: Context, playback: Playback, title: str) -> Rect:
    """The prompt while nobody is asked: it tells the event on show."""
    latest = None if playback.rolling else playback.caption
    line = words.journal_line(latest, context.session.names) if latest else None
    waiting = _("The dice are rolling…") if playback.rolling else ""
    return prompt_bar(ui, area, line.icon if line else "hourglass", title, line.spans if line else waiting)

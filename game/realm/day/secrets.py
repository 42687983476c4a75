"""A result that only one player may know, held up over the table until he has read it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING

import pygame

from art.palette import FADED, INK, RED, TEAL, VIOLET
from engine import Event, Option
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.content import ITEMS
from engine.realm.terms import DiceTable, Period
from engine.realm.variants import Variant
from engine.realm.views import ItemView
from game.realm import magic_sprites, sprites, words
from game.realm.context import Context
from game.realm.language import _
from game.realm.panels.handling import exhibit, spread
from game.realm.playback import PRIVATE
from game.session import Session
from game.ui import Rect, Ui

if TYPE_CHECKING:
    from game.app import App

CARD_WIDTH, CARDS_ACROSS = 140, 5
Draw = Callable[[Ui, Rect], object]


class Secret:
    """Where curtains rise it is seen only while its owner holds a button."""

    def __init__(
        self, app: "App", session: Session, seat: int, title: str, draw: Draw, height: float
    ) -> None:
        self._pop, self._title, self._draw, self._height = app.pop, title, draw, height
        self._owner, self._guarded = session.names[seat], session.secretive
        self._held = False

    def _hold(self, down: bool) -> None:
        self._held = down

    def draw(self, ui: Ui) -> None:
        ui.modal(None if self._guarded else self._pop, 0.45)
        rect = ui.rect.centred(840, self._height + 200)
        ui.panel(rect)
        head, rest = rect.inset(40, 30).cut_top(46, 12)
        foot, body = rest.cut_bottom(56, 16)
        ui.label(self._title, head, 30, INK, "title", 0.5)
        if self._held or not self._guarded:
            self._draw(ui, body)
        else:
            ui.icon("hood", body.moved(0, -30).centre, 84, FADED)
            text = _("For {name} only. The others look away.").format(name=self._owner)
            ui.label(text, body.centred(body.w, 30).moved(0, 44), 22, INK, "italic", 0.5)
        *look, close = foot.centred(260 * (1 + self._guarded), foot.h).columns(1 + self._guarded, 20)
        for place in look:
            ui.button("secret:look", place, _("Hold to look"), colour=TEAL, on_hold=self._hold)
        ui.button("continue", close, _("Continue"), self._pop, colour=RED, key=pygame.K_RETURN)


def reveals_a_spell(event: Event) -> bool:
    """7.5.6c: everyone sees the roll."""
    return isinstance(event, e.Rolled) and event.table == DiceTable.READING_RUNES and "awaken" in event.result


def runes_read(app: "App", session: Session, seat: int, told: Sequence[Event]) -> Secret:
    """The card that was turned up by the last such roll among the events `told`."""
    journal = session.journal_of(seat)
    rolls = [index for index, event in enumerate(journal) if reveals_a_spell(event)]
    roll, *later = journal[rolls[sum(map(reveals_a_spell, told)) - 1] :]
    outcome = list(takewhile(lambda event: not isinstance(event, e.PhaseBegan | e.TurnBegan), later))
    seen = next(event for event in outcome if isinstance(event, e.SpellsSeen))
    if any(isinstance(event, e.SpellLearned) for event in outcome):
        verdict = _("You have learned this spell: it is in your book.")
    elif isinstance(roll, e.Rolled) and "learn" not in roll.result:
        verdict = _("The roll shows you this spell, but does not teach it.")
    elif session.decision and session.decision.kind == Ask.TEACHER:
        verdict = _("You learn this spell. Next, choose what records it.")
    else:
        verdict = _("To learn a spell you need a Magic chit of its type, and room for it in your book.")
    if seen.box in ITEMS:
        verdict += " " + _("It is awake in the {item}, whose holder can cast it.").format(
            item=words.name(seen.box)
        )
    title = _("The runes of the {source}").format(source=words.name(seen.box))
    return Secret(
        app, session, seat, title, partial(_draw_spell, seen.spells[0], verdict, session.view.variant), 400
    )


def _draw_spell(spell: str, verdict: str, variant: Variant, ui: Ui, rect: Rect) -> None:
    line, room = rect.cut_bottom(56, 8)
    card = magic_sprites.spell_card(ui, spell, variant)
    card.draw(room.centred(card.w, room.h))
    ui.paragraph(verdict, line, 20, VIOLET, "bold", 0.5)


def demons_answer(app: "App", session: Session, seat: int) -> Secret:
    answer = next(event for event in reversed(session.journal_of(seat)) if isinstance(event, e.DemonAnswered))
    line = words.journal_line(answer)
    assert line
    return Secret(app, session, seat, _("The Demon answers"), partial(_draw_lines, [line]), 170)


def vision(app: "App", session: Session, seat: int) -> Secret:
    """4.6.8b.2: the cards of a box, in their order."""
    seen = next(event for event in reversed(session.journal_of(seat)) if isinstance(event, e.VisionHad))
    across = max(CARDS_ACROSS, (len(seen.items) + 1) // 2)
    rows = [row for row in (seen.items[:across], seen.items[across:]) if row]

    def draw(ui: Ui, rect: Rect) -> None:
        line, room = rect.cut_bottom(30, 8)
        ui.label(_("From the top down. Point at a card to read it."), line, 20, VIOLET, "bold", 0.5)
        for row, strip in zip(rows, room.rows(len(rows)), strict=True):
            for item, at in zip(row, spread(strip, len(row), CARD_WIDTH), strict=True):
                exhibit(ui, f"vision:{item}", ItemView(item), at, CARD_WIDTH)

    title = _("A vision: {place}").format(place=words.name(seen.box))
    return Secret(app, session, seat, title, draw, 40 + len(rows) * (CARD_WIDTH * sprites.CARD_ASPECT + 12))


def search(app: "App", context: Context, option: Option) -> None:
    """Takes a search's option. A Wise Bird's comes in the evening, when there is no Peek button."""
    session, decision = context.session, context.decision
    assert decision
    before = len(session.journal_of(decision.seat))
    context.choose(option.id)
    if not session.secretive or context.view.period is not Period.EVENING:
        return
    found = (event for event in session.journal_of(decision.seat)[before:] if isinstance(event, PRIVATE))
    if lines := [line for event in found if (line := words.journal_line(event))]:
        title, draw = _("What the search found"), partial(_draw_lines, lines)
        app.push(Secret(app, session, decision.seat, title, draw, max(170, 70 * len(lines))))


def _draw_lines(lines: Sequence[words.Line], ui: Ui, rect: Rect) -> None:
    for line, row in zip(lines, rect.rows(len(lines)), strict=True):
        picture, text = row.cut_left(130, 20)
        ui.icon(line.icon, picture.centre, min(110, row.h - 10), VIOLET)
        ui.paragraph(line.spans, text.centred(text.w, ui.measure(line.spans, text.w, 24)[1]), 24)

"""The stall as the table sees it: which scene is on, and how long an ending stays."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import pygame

from art.palette import FADED, GOLD, INK
from engine import Decision, Event
from engine.core.record import Move
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.terms import Purpose, Relationship
from engine.realm.views import MarketView, View
from game.realm import words
from game.realm.context import Context
from game.realm.language import _
from game.realm.market import deal, haggling, muster
from game.realm.market.odds import draw_odds
from game.realm.market.shop import Shop
from game.realm.market.stall import (
    Choice,
    Layout,
    Stall,
    draw_booth,
    draw_choices,
    draw_prompt,
    draw_trader,
    draw_tray,
    write_on_cloth,
)
from game.realm.market.story import Verdict, basic_price, draw_rolls, verdict
from game.realm.market.visit import Visit, latest_meeting
from game.realm.playback import PRIVATE
from game.sieve import Sieve
from game.ui import BAR_WIDTH, Rect, Ui

MEETING = (Ask.DRINKS, Ask.AFFRONT, Ask.PAY, Ask.SALE)
DEALING = (Ask.HEAR_OFFER, Ask.DEAL)
HANDLED = (Ask.TRADE, Ask.SELL, Ask.BUY, Ask.HIRE, *MEETING, *DEALING)
GLANCE_SECONDS = 2.0


@dataclass(frozen=True, slots=True)
class Asked:
    """The last question at the stall. Its visit begins at `start` of the events that everyone knows."""

    decision: Decision
    start: int
    before: Visit
    market: MarketView | None = None
    moves: int = 0
    """How many had been made, so that the next is the answer."""


@dataclass(frozen=True, slots=True)
class Ending:
    """One that is `news` to the player waits for Continue; he needs only a glance at his own doing."""

    view: View
    verdict: Verdict
    news: bool


class Market:
    def __init__(self) -> None:
        self._shop = Shop()
        self._version = -1
        self._sieve = Sieve(lambda event: not isinstance(event, PRIVATE))
        self._public: list[Event] = []
        self._asked: Asked | None = None
        self._visit = Visit()
        self._ending: Ending | None = None
        self._trader = self._clearing = ""
        self._purpose = Purpose.TRADE
        self._charmed: Relationship | None = None
        self._rolling = self._hurried = False

    # ---- what the table asks
    @staticmethod
    def handles(decision: Decision) -> bool:
        return decision.kind in HANDLED

    @property
    def busy(self) -> bool:
        """The game must not pass on, nor a curtain rise, while an ending is being read."""
        return self._ending is not None

    def notice(self, events: Sequence[Event], context: Context) -> bool:
        """Whether the stall shows these events itself, so that the map need not dwell on them."""
        self._catch_up(context)
        return all(any(event is told for told in self._visit.events) for event in events)

    def holds(self, context: Context) -> bool:
        """Whether dice or an ending are on show, which the journal and the map must not run ahead of."""
        self._catch_up(context)
        return self._asked is not None and (self._rolling or self._ending is not None)

    def wants(self, context: Context) -> bool:
        self._catch_up(context)
        return self._asked is not None

    def skip(self) -> None:
        self._hurried = True
        if self._ending:
            self._dismiss()

    def _dismiss(self) -> None:
        self._ending = self._asked = None
        self._rolling = False

    # ---- following the game
    def _catch_up(self, context: Context) -> None:
        session = context.session
        if session.version != self._version:
            self._version, known = session.version, len(self._public)
            self._public = self._sieve.sift(None, session.journal_of(None))
            if len(self._public) < known:
                self._dismiss()
            elif self._asked and not self._ending and session.decision is not self._asked.decision:
                self._follow(self._asked, session.view, session.match.record.moves)
        decision = context.decision
        if decision and not self._ending and not (self._asked and self._asked.decision is decision):
            studying = decision.kind == Ask.LEARN and session.view.market
            self._asked = (
                self._take_up(decision, session.view, len(session.match.record.moves))
                if self.handles(decision) or studying
                else None
            )

    def _follow(self, asked: Asked, view: View, moves: Sequence[Move]) -> None:
        visit = Visit.at_start_of(self._public[asked.start :])
        if not visit.events or (visit.interrupted and visit.events == asked.before.events):
            self._asked = None
            return
        self._rolling |= len(visit.rolls) > len(self._visit.rolls)
        self._hurried = False
        self._visit = visit
        if not visit.over:
            return
        kind, transfer = asked.decision.kind, _is_transfer(visit, view)
        if transfer or asked.decision.actor not in view.individuals:
            self._asked = None
            return
        news = len(visit.rolls) > len(asked.before.rolls) or kind in DEALING or visit.has(e.Blocked)
        answers = [move.id for move in moves[asked.moves :]]
        price = basic_price(view, visit, asked.decision, asked.market, answers)
        self._ending = Ending(view, verdict(visit, kind in (Ask.PAY, Ask.SALE), price), news)

    def _take_up(self, decision: Decision, view: View, moves: int) -> Asked:
        start = latest_meeting(self._public) if decision.kind in MEETING else len(self._public)
        self._visit = Visit.at_start_of(self._public[start:])
        self._clearing = view.battle.clearing if view.battle else view.individuals[decision.actor].place
        if subject := view.market or self._visit.met:
            self._trader, self._purpose = subject.trader, subject.purpose
        elif traders := _traders(decision):
            self._purpose = Purpose.HIRE if decision.kind == Ask.HIRE else Purpose.TRADE
            self._turn_to(self._trader if self._trader in traders else traders[0])
        return Asked(decision, start, self._visit, view.market, moves)

    def _turn_to(self, trader: str) -> None:
        self._trader, self._shop.draft = trader, None

    # ---- drawing
    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        if not self.wants(context) or self._asked is None:
            return
        asked, layout, ending = self._asked.decision, Layout.of(rect), self._ending
        if asked.kind not in DEALING:
            self._draw_stall(ui, layout, context, asked)
        elif ending:
            self._draw_end(ui, ending, deal.draw_outcome(ui, layout, ending.verdict))
        else:
            (deal.draw_deal if asked.kind == Ask.DEAL else deal.draw_summons)(ui, layout, context, asked)

    def _draw_stall(self, ui: Ui, layout: Layout, context: Context, asked: Decision) -> None:
        ending, visit = self._ending, self._visit
        view: View = ending.view if ending else context.session.view
        who = view.individuals[asked.actor]
        stall = Stall(context, view, None, who, self._trader, self._purpose, self._clearing, visit, layout)
        if context.decision is asked and not ending:
            self._charmed = muster.charmed_level(ui, replace(stall, decision=asked))
        stall = replace(stall, charmed=self._charmed)
        draw_booth(ui, layout, stall.look.colour, furnished=True)
        notes: Rect | None = layout.notes.inset(26, 26)
        if notes and visit.rolls:
            notes = draw_rolls(ui, notes, visit, stall.pacified)
        if notes and self._rolling and self._roll_is_read(ui, context):
            self._rolling, ui.dirty = False, True
        if notes and not ending and context.decision is asked:
            stall = replace(stall, decision=asked)
        self._draw_neighbours(ui, stall, draw_trader(ui, stall))
        draw_tray(ui, stall)
        trading = stall.purpose is Purpose.TRADE
        cloth = self._shop.draw_goods(ui, stall) if trading else muster.draw_natives(ui, stall)
        if notes is None:
            self._draw_rolling(ui, stall, cloth)
        elif ending:
            mark, text = cloth.cut_left(64, 14)
            ui.icon(ending.verdict.icon, mark.centre, 58, GOLD, INK)
            write_on_cloth(ui, text, ending.verdict.title, ending.verdict.text, 0)
            draw_prompt(
                ui, replace(context, decision=None), layout.whole, ending.verdict.icon, ending.verdict.title
            )
            self._draw_end(ui, ending, layout.buttons)
        elif stall.decision:
            (self._shop.draw_cloth if trading else muster.draw_cloth)(ui, stall, cloth)
            self._ask(ui, stall, notes)

    def _roll_is_read(self, ui: Ui, context: Context) -> bool:
        """Everyone has a glance at the dice before a curtain rises for the answer to them."""
        if self._ending or self._hurried or not (context.session.secretive and context.session.passing):
            return True
        return ui.motion.once(("roll", len(self._public)), GLANCE_SECONDS).done

    def _ask(self, ui: Ui, stall: Stall, notes: Rect) -> None:
        trading = stall.purpose is Purpose.TRADE
        if stall.kind == Ask.DRINKS and stall.view.market and stall.view.market.selling:
            self._shop.draw_sale_odds(ui, stall, notes)
            haggling.ask_drinks(ui, stall)
        elif stall.kind == Ask.DRINKS:
            draw_odds(ui, notes, stall, (self._shop.bid if trading else muster.bid)(ui, stall))
            haggling.ask_drinks(ui, stall)
        elif stall.kind == Ask.AFFRONT:
            haggling.ask_affront(ui, stall, notes)
        else:
            (self._shop.ask if trading else muster.ask)(ui, stall, notes)

    def _draw_rolling(self, ui: Ui, stall: Stall, cloth: Rect) -> None:
        write_on_cloth(ui, cloth, _("They look you over"), _("The higher die counts, and low is good."))
        draw_prompt(
            ui,
            replace(stall.context, decision=None),
            stall.layout.whole,
            "perspective-dice-six",
            _("The dice roll"),
        )
        hurry = partial(setattr, self, "_hurried", True)
        ui.button(
            "market:skip",
            stall.layout.buttons.centred(200, 56),
            _("Skip"),
            hurry,
            caption=_("Space"),
            key=pygame.K_SPACE,
        )
        if self._hurried:
            ui.motion.skip()
            ui.dirty = True

    def _draw_end(self, ui: Ui, ending: Ending, buttons: Rect) -> None:
        """One that goes by itself has no button, or a late click would land on the next phase's."""
        if ending.news:
            draw_choices(ui, buttons, [Choice("continue", _("Continue"), self._dismiss, _("Enter"))])
        elif ui.motion.once(("ending", id(ending)), GLANCE_SECONDS).done:
            self._dismiss()
            ui.dirty = True

    def _draw_neighbours(self, ui: Ui, stall: Stall, rect: Rect) -> None:
        """The other traders here, the boons owed to this one, and who he is."""
        traders = _traders(stall.decision) if stall.decision else []
        labels = {name: words.name(name) for name in traders} if len(traders) > 1 else {}
        boons = self._shop.boons(stall)
        chips = ui.chips_height(labels, rect.w - BAR_WIDTH) + 40 if labels else 0
        used, about = chips + 42 * len(boons), words.describe(stall.trader)
        height = used + 8 + ui.measure(about, rect.w - 2 * BAR_WIDTH, 16)[1]
        with ui.scroll("market:neighbours", rect, height) as room:
            ui.paragraph(about, room.cut_left(BAR_WIDTH)[1].moved(0, used + 4), 16, FADED, align=0.5)
            if labels:
                ui.heading(_("Who is here"), room.cut_top(24)[0])
                ui.chips("market:trader", room.moved(0, 28), labels, stall.trader, self._turn_to)
            for index, boon in enumerate(boons):
                place = Rect(rect.x, room.y + chips + 42 * index + 2, room.w, 36)
                ui.button(f"market:{boon.id}", place, boon.label, boon.action)


def _traders(decision: Decision) -> list[str]:
    choosing = decision.kind in (Ask.TRADE, Ask.HIRE)
    return list(dict.fromkeys(option.place for option in decision.options if choosing and option.place))


def _is_transfer(visit: Visit, view: View) -> bool:
    """Handing things to one's own leader needs no announcement."""
    seats = {name: who.seat for name, who in view.individuals.items()}
    return any(
        isinstance(event, e.HandedOver) and seats.get(event.who) == seats.get(event.to)
        for event in visit.events
    )

"""The table: the map, the bars and the side panel, and whichever part answers the decision at hand."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from engine import Decision, Event
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.terms import DAYS_IN_WEEK, Period
from engine.realm.views import View
from game.computer import Suggestion
from game.realm import rivals, words
from game.realm.agreements import draw_last_call
from game.realm.board.laying import Laying
from game.realm.board.view import FOOTROOM, MapView
from game.realm.combat import CombatScreen
from game.realm.context import Context
from game.realm.day import secrets
from game.realm.day.choosing import Choosing
from game.realm.day.death import draw_death
from game.realm.day.enchanting import Enchanting
from game.realm.day.finding import Finding
from game.realm.day.following import Following, home_of
from game.realm.day.gathering import Gathering
from game.realm.day.improvising import Improvising
from game.realm.day.intents import draw_reason_for_pause
from game.realm.day.panel import TRAY_HEIGHT, Panel
from game.realm.day.picking import FATES, Picking
from game.realm.day.planner import Planner
from game.realm.day.questioning import Questioning
from game.realm.day.searching import Searching
from game.realm.day.storing import store_marks
from game.realm.day.watching import draw_watching
from game.realm.language import _
from game.realm.market import Market
from game.realm.panels import SetupCard, Sidebar, Tray
from game.realm.playback import Playback
from game.realm.score import ScoreScreen
from game.realm.setup import SetupPanel
from game.realm.spellbook import SpellBook
from game.realm.words.curtains import curtain_purpose
from game.realm.words.scopes import period_meaning
from game.session import Session
from game.ui import TOP_BAR_HEIGHT, Button, Rect, Ui, prompt_bar, top_bar
from game.words import N_

if TYPE_CHECKING:
    from game.app import App

SIDEBAR_WIDTH = 390
# The decisions that take even a battle back to the map.
AT_THE_MAP = (
    Ask.SEARCH, Ask.SEARCH_RESULT, Ask.EXCHANGE, Ask.TELEPORT, Ask.BANISH, Ask.VISION,
    Ask.WHITHER, Ask.RED_DIE, Ask.AMULET, Ask.QUESTION, Ask.FORM, Ask.FORECAST,
)  # fmt: skip
PERIODS = {
    Period.BIRDSONG: (N_("Birdsong"), N_("Everyone plans the day in secret.")),
    Period.SUNRISE: (N_("Sunrise"), N_("A die decides which monsters prowl today.")),
    Period.DAYLIGHT: (
        N_("Daylight"),
        N_("Everyone carries out their plan, in random order."),
    ),
    Period.SUNSET: (N_("Sunset"), N_("The last turn is over, and those who were blocked are free again.")),
    Period.EVENING: (N_("Evening"), N_("Monsters attack the unhidden, and natives may pick a quarrel.")),
    Period.MIDNIGHT: (N_("Midnight"), N_("Weapons are put away, and the day ends.")),
}


def _meaning(period: Period, view: View) -> str:
    return period_meaning(period, view.variant) or _(PERIODS[period][1])


class Table:
    def __init__(self, app: "App", session: Session) -> None:
        self.app, self.session = app, session
        self.map = MapView(app.ui)
        self._sit_down()
        self._score = ScoreScreen(partial(app.leave_game, app.to_title), app, self.map)
        self._panels: dict[str, Panel] = {
            Ask.PLAN: Planner(app.confirm),
            Ask.SEARCH: Searching(partial(secrets.search, app)),
            Ask.SEARCH_RESULT: Finding(partial(secrets.search, app)),
            Ask.COMPANY: Gathering(),
            Ask.PHASE: Improvising(),
            Ask.ENCHANT: Enchanting(),
            Ask.QUESTION: Questioning(lambda seat: app.push(secrets.demons_answer(app, session, seat))),
            Ask.TILE: Laying(),
            **dict.fromkeys(FATES, Picking()),
        }
        self._choosing = Choosing(app.confirm, lambda seat: app.push(secrets.vision(app, session, seat)))
        session.busy = lambda: any(
            part.busy for part in (self.playback, self.combat, self.market, app.ui.motion)
        )

    def _sit_down(self) -> None:
        """Starts all that remembers what it has shown."""
        self.playback = Playback(self.session, self.app.ui.motion, self)
        self.combat, self.market = CombatScreen(), Market()
        self._sidebar = Sidebar(self._open_book)
        self._tray, self._setup = Tray(), SetupPanel()
        self._following = Following(self.map)
        self._reader: int | None = None  # the seat whose roll on show has turned up a spell
        self._last_actor: int | None = None

    def _context(self) -> Context:
        playback = self.playback
        decision = None if playback.busy else self.session.decision
        return Context(self.session, playback.view, decision, playback.told, self._focus)

    # ---- for the screens that all games share
    @property
    def behind(self) -> bool:
        """Whether the table has something to show before it shows the decision."""
        return self.playback.busy or self.market.busy or self.combat.busy

    def role_of(self, seat: int) -> str:
        character = self.session.view.seats[seat].character
        return words.name(character) if character else ""

    def curtain_purpose(self, kind: str, seat: int) -> str:
        return curtain_purpose(kind, self.role_of(seat), self.session.view.day)

    def carry_out(self, suggestion: Suggestion) -> None:
        """Makes the choices, and holds up any secret that they bring, as the panels do."""
        (decision, option), context = suggestion.steps[-1], self._context()
        told = len(self.session.journal_of(decision.seat))
        if decision.kind in (Ask.SEARCH, Ask.SEARCH_RESULT) and len(suggestion.steps) == 1:
            secrets.search(self.app, context, option)
            return
        context.choose(*suggestion.option_ids)
        news = self.session.journal_of(decision.seat)[told:]
        if decision.kind == Ask.VISION:
            self.app.push(secrets.vision(self.app, self.session, decision.seat))
        elif decision.kind == Ask.QUESTION and any(isinstance(event, e.DemonAnswered) for event in news):
            self.app.push(secrets.demons_answer(self.app, self.session, decision.seat))

    def _focus(self, clearing: str) -> None:
        self.map.look_at(self.playback.view, clearing)

    def show_fight(self, events: Sequence[Event]) -> None:
        self.combat.notice(events, self._context())
        if self.session.computers and rivals.only_look_on(events, self.playback.view, self.session.people):
            self.combat.skip()
            self.combat.skip_ending(partial(rivals.had_no_part, self.playback.view, self.session.people))

    def show_at_market(self, event: Event) -> bool:
        if isinstance(event, e.Rolled) and secrets.reveals_a_spell(event):
            who = self.playback.view.individuals.get(event.who)
            self._reader = who.seat if who and who.seat in self.session.people else None
        return self.market.notice([event], self._context())

    def hold(self, fighting: bool) -> bool:
        """Where curtains rise, a battle's ending does not wait for a click."""
        if self._reader is not None or (
            self.app.overlays and isinstance(self.app.overlays[-1], secrets.Secret)
        ):
            return True
        if (trading := self.market.holds(self._context())) or fighting:
            return trading
        return self.combat.busy or (not self.session.secretive and self.combat.wants(self._context()))

    def _skip(self) -> None:
        self.market.skip()
        self.playback.skip()

    def draw(self, ui: Ui) -> None:
        if replay := self._score.replay:  # it takes the whole window
            replay.draw(ui)
            return
        self.playback.play_on()
        if self._reader is not None and not self.playback.beat:
            told, seat, self._reader = self.session.events[: self.playback.told], self._reader, None
            self.app.push(secrets.runes_read(self.app, self.session, seat, told))
        context, below = self._context(), ui.rect.cut_top(TOP_BAR_HEIGHT)[1]
        trading = self.market.wants(context)
        away = context.decision is not None and context.decision.kind in AT_THE_MAP
        fighting = self.combat.wants(context) and not (away and not self.combat.busy)
        if fighting and trading:
            self.market.draw(ui, below, context)
        elif fighting:
            self.combat.draw(ui, below, context)
        else:
            self._draw_realm(ui, below, context, trading)
        self._draw_top_bar(ui, context, fighting)
        if self.playback.deaths and not (fighting or trading):
            death = self.playback.deaths[0]
            draw_death(ui, death.event, self.playback.deaths.popleft, partial(self._ask_to_replay, death.day))

    def _ask_to_replay(self, day: int) -> None:
        text = _("Everyone goes back to the morning of day {day}, and the game's scores become unranked.")
        replay = partial(self._replay, day)
        self.app.confirm(_("Play the day again?"), text.format(day=day), _("Play it again"), replay)

    def _replay(self, day: int) -> None:
        self.session.replay_chapter(day)
        self._sit_down()

    def _draw_realm(self, ui: Ui, rect: Rect, context: Context, trading: bool) -> None:
        view, decision = context.view, context.decision
        over = view.period is Period.OVER
        setting_up = bool(decision and self._setup.handles(decision))
        whole = (over or setting_up) and not trading
        side, main = rect.cut_right(0 if whole or view.period is Period.SETUP else SIDEBAR_WIDTH)
        if trading:
            self.market.draw(ui, main, context)
            held = self.market.holds(context)
            self._sidebar.draw(ui, side, replace(context, decision=None) if held else context)
            return
        panel = self._panel_for(decision) if not whole else None
        port = main if whole else main.cut_bottom(TRAY_HEIGHT - FOOTROOM)[1]
        self.map.camera.viewport = port
        self._following.follow(context, self.playback.beat)
        self.map.draw(
            port, view, panel.marks(ui, context) if panel else store_marks(context), self.playback.beat
        )
        if over:
            self._score.draw(ui, rect, context)
        elif setting_up:
            self._setup.draw(ui, rect, context)
        else:
            if side.w:
                untold = self.playback.dice_in_the_air  # the journal must not give the roll away
                self._sidebar.draw(ui, side, replace(context, told=context.told - untold))
            self._draw_tray(ui, main, context, panel)
            self._draw_prompt(ui, main, context)

    def _panel_for(self, decision: Decision | None) -> Panel | None:
        if decision is None:
            return None
        alerts_magic = decision.kind == Ask.ALERT and any(o.id.startswith("alert:") for o in decision.options)
        if Tray.handles(decision) and not alerts_magic:
            return None
        return self._panels.get(decision.kind, self._choosing)

    def _draw_tray(self, ui: Ui, area: Rect, context: Context, panel: Panel | None) -> None:
        height = panel.height(context) if panel else Tray.height if context.decision else TRAY_HEIGHT
        rect = area.cut_bottom(height)[0]
        taken = draw_reason_for_pause(ui, rect, context)
        self.map.draw_buttons((rect.x + 18, rect.y - 12), context.view, home_of(context), taken)
        draw_last_call(ui, (rect.right - 18, rect.y - 64 - taken), self.app, self.session, context.view)
        if panel:
            panel.draw(ui, rect, context)
        elif context.decision:
            self._tray.draw(ui, rect, context)
        else:
            draw_watching(
                ui,
                rect,
                self.playback,
                self._skip if self.playback.busy or self.session.passing else None,
                self._last_actor or 0,
            )

    def _draw_prompt(self, ui: Ui, area: Rect, context: Context) -> None:
        view, news = context.view, self.playback.last_news
        if decision := context.decision:
            icon, title, text = words.prompt(decision, view, self.session.events)
            if len(self.session.people) > 1:
                title = _("{name}: {title}").format(name=context.seat_name(decision.seat), title=title)
            prompt_bar(ui, area, icon, title, text)
        elif view.period in PERIODS:
            name, meaning = PERIODS[view.period][0], _meaning(view.period, view)
            rolling = (
                isinstance(news, e.Rolled | e.MonstersRolled | e.MonstersRolledApart)
                and self.playback.dice_in_the_air
            )
            line = words.journal_line(news, self.session.names) if news and not rolling else None
            prompt_bar(ui, area, line.icon if line else "moon-sun", _(name), line.spans if line else meaning)

    def _draw_top_bar(self, ui: Ui, context: Context, fighting: bool) -> None:
        view = context.view
        buttons = [
            *self._peek_button(view),
            *self._book_button(view),
            *self._card_button(context),
            *self.app.table_buttons(),
        ]
        if view.period is Period.SETUP:
            top_bar(ui, _("Magic Realm"), _("Setting up"), buttons=buttons)
            return
        week = _("Week {week} of {weeks}").format(
            week=(view.day - 1) // DAYS_IN_WEEK + 1, weeks=view.last_day // DAYS_IN_WEEK
        )
        if view.variant.is_open_ended:
            week = _("Week {week}").format(week=(view.day - 1) // DAYS_IN_WEEK + 1)
        title = _("Day {day}").format(day=view.day)
        if fighting:
            top_bar(ui, title, week, *self.combat.steps(context), buttons, "crossed-swords")
            return
        current = list(PERIODS).index(view.period) if view.period in PERIODS else None
        names = [_(name) for name, _text in PERIODS.values()]
        tips = [_meaning(period, view) for period in PERIODS]
        top_bar(ui, title, week, names, current, buttons, step_tips=tips)

    def _book_button(self, view: View) -> list[Button]:
        """Once there is magic to look at."""
        chits = (who.values_of(chit) for who in view.individuals.values() for chit in who.chits)
        magic = view.castings or view.awakened or any(chit.magic_type for chit in chits)
        magic = magic or any(who.artifacts for who in view.individuals.values())
        if view.period is Period.SETUP or not magic or not view.variant.has_magic:
            return []
        tip = _("Your spells, what each one lacks, and the spells in play (B).")
        show = partial(self._open_book, None)
        return [Button("spell-book", _("Spells"), show, key=pygame.K_b, tip=tip, icon="fairy-wand")]

    def _open_book(self, character: str | None) -> None:
        self.app.push(SpellBook(self.app, self.session, character))

    def _card_button(self, context: Context) -> list[Button]:
        if context.view.period is Period.SETUP:
            return []
        show = partial(self.app.push, SetupCard(self.app, self.session))
        tip = _("The Setup Card: the calendar, the treasure sites, and the monsters yet to come (C).")
        return [Button("setup-card", _("Setup Card"), show, key=pygame.K_c, tip=tip, icon="scroll-unfurled")]

    def _peek_button(self, view: View) -> list[Button]:
        """What a search has shown is secret, so its owner looks while holding this."""
        if (who := view.individuals.get(view.acting or "")) and who.seat in self.session.people:
            self._last_actor = who.seat
        session, seat = self.session, self._last_actor
        private = session.decision and session.decision.private
        if not session.secretive or seat is None or private or view.period is not Period.DAYLIGHT:
            return []
        tip = _("{name} only: hold to see your secrets while the others look away.").format(
            name=session.names[seat]
        )

        def hold(down: bool) -> None:
            session.peek(seat if down else None)

        return [Button("peek", _("Peek"), tip=tip, on_hold=hold, icon="eye")]

"""The table: the map, the bars and the side panel, and whichever part answers the decision at hand."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.realm import terrain
from engine import Decision, Event
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.board import CLEARINGS, TERRAIN
from engine.realm.terms import DAYS_IN_WEEK, Period
from engine.realm.views import View
from game.realm import words
from game.realm.board.atlas import atlas_of
from game.realm.board.laying import Laying
from game.realm.board.lens import USUAL_ZOOM
from game.realm.board.view import FOOTROOM, MapView, Marks
from game.realm.combat import CombatScreen
from game.realm.context import Context
from game.realm.day.choosing import Choosing, places_offered
from game.realm.day.death import draw_death
from game.realm.day.intents import draw_reason_for_pause
from game.realm.day.panel import TRAY_HEIGHT, Panel
from game.realm.day.picking import FATES, Picking
from game.realm.day.planner import Planner
from game.realm.day.searching import Searching
from game.realm.day.watching import draw_watching
from game.realm.market import Market
from game.realm.panels import SetupCard, Sidebar, Tray
from game.realm.playback import Playback
from game.realm.score import ScoreScreen
from game.realm.setup import SetupPanel
from game.realm.spellbook import SpellBook
from game.session import Session
from game.ui import TOP_BAR_HEIGHT, Button, Rect, Ui, prompt_bar, top_bar
from game.words import N_, _

if TYPE_CHECKING:
    from game.app import App

SIDEBAR_WIDTH = 390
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


class Table:
    def __init__(self, app: "App", session: Session) -> None:
        self.app, self.session = app, session
        self.map = MapView(app.ui)
        self._sit_down()
        self._score = ScoreScreen(partial(app.leave_game, app.to_title))
        self._panels: dict[str, Panel] = {
            Ask.PLAN: Planner(app.confirm),
            Ask.SEARCH: Searching(),
            Ask.TILE: Laying(),
            **dict.fromkeys(FATES, Picking()),
        }
        self._choosing = Choosing(app.confirm)
        session.busy = lambda: any(
            part.busy for part in (self.playback, self.combat, self.market, app.ui.motion)
        )

    def _sit_down(self) -> None:
        """Starts all that remembers what it has shown."""
        self.playback = Playback(self.session, self.app.ui.motion, self)
        self.combat, self.market = CombatScreen(), Market()
        self._sidebar = Sidebar(lambda who: self.app.push(SpellBook(self.app, self.session, who)))
        self._tray, self._setup = Tray(), SetupPanel()
        self._followed: object = None
        self._last_actor: int | None = None

    def _context(self) -> Context:
        playback = self.playback
        decision = None if playback.busy else self.session.decision
        return Context(self.session, playback.view, decision, playback.told, self._focus)

    def _focus(self, clearing: str) -> None:
        self.map.look_at(self.playback.view, clearing)

    def show_fight(self, events: Sequence[Event]) -> None:
        self.combat.notice(events, self._context())

    def show_at_market(self, event: Event) -> bool:
        return self.market.notice([event], self._context())

    def hold(self, fighting: bool) -> bool:
        """Where curtains rise, a battle's ending does not wait for a click."""
        if (trading := self.market.holds(self._context())) or fighting:
            return trading
        return self.combat.busy or (not self.session.secretive and self.combat.wants(self._context()))

    def _skip(self) -> None:
        self.app.ui.motion.skip()
        self.market.skip()
        self.session.skip()
        self.playback.advance(hurry=True)

    def draw(self, ui: Ui) -> None:
        self.playback.advance()
        context, below = self._context(), ui.rect.cut_top(TOP_BAR_HEIGHT)[1]
        trading = self.market.wants(context)
        fighting = self.combat.wants(context)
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
        self._follow(context)
        self.map.draw(port, view, panel.marks(ui, context) if panel else Marks(), self.playback.beat)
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
        if decision is None or Tray.handles(decision):
            return None
        return self._panels.get(decision.kind, self._choosing)

    def _draw_tray(self, ui: Ui, area: Rect, context: Context, panel: Panel | None) -> None:
        height = panel.height(context) if panel else Tray.height if context.decision else TRAY_HEIGHT
        rect = area.cut_bottom(height)[0]
        self.map.draw_buttons((rect.x + 18, rect.y - 12), context.view, self._home(context))
        draw_reason_for_pause(ui, rect, context)
        if panel:
            panel.draw(ui, rect, context)
        elif context.decision:
            self._tray.draw(ui, rect, context)
        else:
            draw_watching(
                ui, rect, self.playback, self._skip if self.playback.busy or self.session.passing else None
            )

    def _draw_prompt(self, ui: Ui, area: Rect, context: Context) -> None:
        view, news = context.view, self.playback.last_news
        if decision := context.decision:
            icon, title, text = words.prompt(decision, view)
            if len(view.seats) > 1:
                title = _("{name}: {title}").format(name=context.seat_name(decision.seat), title=title)
            prompt_bar(ui, area, icon, title, text)
        elif view.period in PERIODS:
            name, meaning = PERIODS[view.period]
            rolling = isinstance(news, e.Rolled | e.MonstersRolled) and self.playback.dice_in_the_air
            line = words.journal_line(news) if news and not rolling else None
            prompt_bar(
                ui, area, line.icon if line else "moon-sun", _(name), line.spans if line else _(meaning)
            )

    def _draw_top_bar(self, ui: Ui, context: Context, fighting: bool) -> None:
        view = context.view
        buttons = [*self._peek_button(view), *self._card_button(context), *self.app.table_buttons()]
        if view.period is Period.SETUP:
            top_bar(ui, _("Magic Realm"), _("Setting up"), buttons=buttons)
            return
        week = _("Week {week} of {weeks}").format(
            week=(view.day - 1) // DAYS_IN_WEEK + 1, weeks=view.last_day // DAYS_IN_WEEK
        )
        title = _("Day {day}").format(day=view.day)
        if fighting:
            top_bar(ui, title, week, *self.combat.steps(context), buttons, "crossed-swords")
            return
        current = list(PERIODS).index(view.period) if view.period in PERIODS else None
        names, tips = ([_(text) for text in texts] for texts in zip(*PERIODS.values(), strict=True))
        top_bar(ui, title, week, names, current, buttons, step_tips=tips)

    def _card_button(self, context: Context) -> list[Button]:
        if context.view.period is Period.SETUP:
            return []
        show = partial(self.app.push, SetupCard(self.app, self.session))
        tip = _("The calendar, the treasure sites, and the monsters yet to come (C).")
        return [Button("setup-card", _("Setup Card"), show, key=pygame.K_c, tip=tip)]

    def _peek_button(self, view: View) -> list[Button]:
        """What a search has shown is secret, so its owner looks while holding this."""
        if who := view.individuals.get(view.acting or ""):
            self._last_actor = who.seat
        session, seat = self.session, self._last_actor
        private = session.decision and session.decision.private
        if not session.secretive or seat is None or private or view.period is not Period.DAYLIGHT:
            return []
        tip = _("{name} only: hold to see your secrets while the others look away.").format(
            name=session.names[seat]
        )
        return [Button("peek", _("Peek"), tip=tip, on_hold=lambda down: session.peek(seat if down else None))]

    # ---- the camera
    def _home(self, context: Context) -> str | None:
        view = context.view
        names = (
            context.decision and context.decision.actor,
            view.acting,
            view.own and view.own.id,
            *view.individuals,
        )
        return next(
            (who.place for name in names if (who := view.individuals.get(name or "")) and who.place), None
        )

    def _follow(self, context: Context) -> None:
        """Looks once at each new event or question; otherwise the camera is the player's."""
        view, decision, beat = context.view, context.decision, self.playback.beat
        subject = (
            beat.number if beat else (view.day, len(view.tiles), decision and (decision.kind, decision.actor))
        )
        if subject == self._followed:
            return
        first, self._followed = self._followed is None, subject
        home = self._home(context)
        if beat:
            if scene := _scene_of(beat.event, view):
                self.map.keep_in_sight(view, scene)
        elif decision and places_offered(decision):
            self.map.show_clearings(view, places_offered(decision))
        elif home is None or view.period is Period.SETUP:
            self.map.fit(
                atlas_of(view.tiles).bounds.inset(-terrain.RADIUS * (len(view.tiles) < len(CLEARINGS)) * 1.5)
            )
        elif first or (view.day == 1 and decision and decision.kind == Ask.PLAN):
            self.map.look_at(view, home, USUAL_ZOOM)
        elif decision:
            self.map.keep_in_sight(view, home)


def _scene_of(event: Event, view: View) -> str | None:
    """The clearing where an event takes place."""
    match event:
        case e.Moved() | e.Teleported() | e.Prowled():
            return event.end if event.end in TERRAIN else event.start
        case e.Summoned() | e.Blocked() | e.RoundBegan() | e.NativesArrived() | e.VisitorArrived():
            return event.clearing
        case e.TurnBegan() | e.Rolled() if event.who in view.individuals:
            return view.individuals[event.who].place
    return None

"""The table: the map, the party, the tray and the side panel."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

import pygame

from art.palette import BRASS
from engine import Option
from engine.dungeon.asking import PARTY
from engine.dungeon.dark import events as dark
from engine.dungeon.items import gear
from engine.dungeon.terms import Side
from game import catalog
from game.dungeon import clock, words
from game.dungeon.board.view import MapView
from game.dungeon.campaign.results import Finish
from game.dungeon.campaign.screen import RoadScreen
from game.dungeon.careers.returning import Returning
from game.dungeon.choices import SPELL, Choices
from game.dungeon.context import Context
from game.dungeon.dark.screen import DarkScreen
from game.dungeon.interludes import Interlude
from game.dungeon.language import _
from game.dungeon.orders import OWN_TURN, Orders
from game.dungeon.panels import actions, kit, news, party, rolls, sidebar
from game.dungeon.panels.question import draw_question
from game.dungeon.playback import Playback
from game.dungeon.score import ScoreScreen
from game.dungeon.titles import heading_of, outing_title
from game.dungeon.town.homecoming import Homecoming, draw_backdrop
from game.dungeon.town.screen import TownScreen
from game.dungeon.words.own import call_by_their_names, introduce
from game.learning import LESSON_NOTE
from game.session import Session
from game.ui import TOP_BAR_HEIGHT, Rect, Ui, prompt_bar, top_bar
from game.words import N_

if TYPE_CHECKING:
    from game.app import App

TRAY_HEIGHT, MARGIN = 208, 12
ASIDE = party.WIDTH + MARGIN
DARK_DEEDS = tuple(dark.EVENTS.values())
PARTINGS = {
    "withdraw": (N_("Give up?"), N_("The adventure ends now, and the Dark Player wins.")),
    "leave": (N_("Leave the dungeon?"), N_("A hero who leaves cannot come back.")),
}
CHANGE_OF_ARMOUR = (
    N_("Change armour?"),
    N_("Putting armour on or taking it off uses this hero's move and action for the turn."),
)
STEPS = (
    (N_("Heroes"), N_("Each hero, in any order, moves and takes one action.")),
    (N_("Dark Player"), N_("Its creatures move and attack, and it may play a power.")),
)
INTERLUDES: tuple[type[Interlude], ...] = (Homecoming, TownScreen, RoadScreen)
"""The innermost first: a party in a settlement is also on the campaign's map."""


class Table:
    def __init__(self, app: "App", session: Session) -> None:
        self.app, self.session = app, session
        introduce(session.view.options.own)
        call_by_their_names(session.view.options.own)
        self._returning = Returning(app, session)
        self.playback, self.orders = Playback(session, app.ui.motion), Orders(session)
        self.map = MapView(app.ui, self.playback)
        self._sidebar, self._score = sidebar.Sidebar(), ScoreScreen(app, session, self.map)
        self._finish = Finish(app, session)
        self.interludes = [kind(app, session, self.playback, self.playback.skip) for kind in INTERLUDES]
        self.screen = DarkScreen(app, session, self.playback, self.orders)
        self._choices = Choices(session.view, None)
        self._shown = ""
        self._clock = clock.Clock(app)
        session.busy = lambda: self.behind

    # ---- for the screens that all games share
    @property
    def behind(self) -> bool:
        return self.playback.busy and not self.screen.is_up

    def role_of(self, seat: int) -> str:
        if seat == self.session.view.seats:
            return _("Dark Player")
        heroes = (*self.session.view.party, *self.session.view.apart)
        return ", ".join(words.name(hero.id) for hero in heroes if hero.seat == seat and not hero.owner)

    # ---- keeping up with the game
    def _context(self) -> Context:
        session, playback, view = self.session, self.playback, self.playback.view
        decision = None if playback.busy or self.orders.pending else session.decision
        if decision is not self._choices.decision:
            self._choices, self.orders.listed = Choices(view, decision), ()
            asked = view.figures.get(decision.actor) if decision else None
            ready = [one for one in view.standing(view.side) if not one.act.over]
            if decision and (hero := asked or next(iter(ready), None)):
                self._shown = hero.id
        return Context(
            session,
            self.orders,
            view,
            decision,
            playback.told,
            view.figures.get(self._shown) or (*view.party, *view.absent)[0],
            self._choices,
            self._pick,
            self._show,
        )

    def _show(self, hero: str) -> None:
        self._shown = hero

    def _pick(self, option: Option) -> None:
        armour = option.verb in ("equip", "stow") and gear.armour_of(option.piece or "")
        warning = CHANGE_OF_ARMOUR if armour else PARTINGS.get(option.verb)
        if warning is None:
            self.orders.give(option.id)
            return
        self.orders.listed = ()
        title, text = warning
        self.app.confirm(_(title), _(text), _("Yes"), partial(self.orders.give, option.id))

    def draw(self, ui: Ui) -> None:
        self._returning.settle()
        if replay := self._score.replay or self._finish.replay:
            replay.draw(ui)
            return
        if not self.screen.is_up:
            self.playback.play_on()
        if self.screen.is_up:
            self.playback.hurried = False
            self.screen.draw(ui)
            return
        if not self.playback.busy and not self.app.overlays and self.orders.pending:
            self.orders.follow()
            self.playback.advance()
            ui.dirty = True
        context, below = self._context(), ui.rect.cut_top(TOP_BAR_HEIGHT)[1]
        over = self.session.match.decision is None and not self.playback.busy
        interlude = None if over else next((one for one in self.interludes if one.shows(context)), None)
        if over:
            self._score.extras = self._finish.extras = self._returning.buttons()
        if interlude:
            interlude.draw(ui, below, context)
            title, subtitle, steps, current, icon, tips = interlude.heading(context)
            top_bar(ui, title, subtitle, steps, current, self.app.table_buttons(), icon, tips)
            interlude.draw_over(ui, context)
        elif over and self._returning.open:
            self._returning.draw(ui, below)
            top_bar(ui, heading_of(context.view.options), buttons=self.app.table_buttons(), icon="torch")
        elif over and context.view.campaign:
            self._finish.draw(ui, below, context)
            top_bar(ui, heading_of(context.view.options), buttons=self.app.table_buttons(), icon="map")
        else:
            if over:
                if context.view.delving:
                    self.map.draw(below, context)
                else:
                    draw_backdrop(ui, below)
                self._score.draw(ui, below, context)
            else:
                self._draw_adventure(ui, below, context)
            self._draw_top_bar(ui, context)
        if self.orders.listed and context.decision:
            actions.draw_list(ui, context, self.orders.listed, self._pick)

    def _draw_adventure(self, ui: Ui, rect: Rect, context: Context) -> None:
        self._clock.tick(ui, context)
        side, main = rect.cut_right(sidebar.WIDTH)
        tray, port = main.cut_bottom(TRAY_HEIGHT)
        owners = [one.owner for one in context.view.companions if one.presence != "left"]
        aside = ASIDE + (party.TAB + 2) * max(map(owners.count, owners), default=0)
        self.map.draw(port._replace(h=port.h + 8), context, aside)
        corner = port.x + MARGIN, port.y + MARGIN
        ui.part("party", (corner, context.stamp), partial(party.draw_party, ui, corner, context, self._show))
        self.map.draw_buttons((corner[0], tray.y - MARGIN), context)
        self._clock.draw(ui, (corner[0], tray.y - MARGIN), context)
        news.draw_news(ui, self.map.lens.clear, self.playback)
        self._sidebar.draw(ui, side, context)
        self._draw_tray(ui, tray, context)
        self._draw_prompt(ui, port.cut_left(aside)[1], context)

    def _draw_tray(self, ui: Ui, rect: Rect, context: Context) -> None:
        ui.part("tray", rect, partial(ui.panel, rect._replace(h=rect.h + 20), leather=True))
        buttons, rest = rect.inset(22, 14).moved(0, 2).cut_right(actions.WIDTH, 18)
        key = rect, context.stamp
        if context.decision and context.kind not in OWN_TURN:
            draw_question(ui, rest, context, self.playback)
            ui.part("answers", key, partial(actions.draw_answers, ui, buttons, context))
            return
        if self.playback.rolls and not context.decision:
            rolls.draw_rolls(ui, rest, self.playback.rolls, self.playback)
        else:
            kit_key = rect, context.hero, context.decision, context.view.board.dropped
            ui.part("kit", kit_key, partial(kit.draw_kit, ui, rest, context), patient=True)
        if context.decision:
            ui.part("deeds", key, partial(actions.draw_deeds, ui, buttons, context))
        elif self.playback.busy or self.session.passing:
            ui.heading(_("Watching"), buttons.cut_top(22)[0], BRASS)
            place = buttons.centred(230, 64)
            ui.button("skip", place, _("Skip"), self.playback.skip, caption=_("Space"), key=pygame.K_SPACE)

    # ---- the bars
    def _draw_prompt(self, ui: Ui, area: Rect, context: Context) -> None:
        view, names = context.view, self.session.names
        if decision := context.decision:
            icon, title, text = words.prompt(decision, view)
            if ui.held == PARTY:
                text = _("Choose the square to walk to. Esc cancels.")
            elif ui.held and ui.held.startswith(SPELL):
                title = words.name(ui.held)
                text = kit.why_idle(context, ui.held) or _("Choose a lit figure or square. Esc cancels.")
            if len(self.session.people) > 1:
                title = _("{name}: {title}").format(name=names[decision.seat], title=title)
            prompt_bar(ui, area, icon, title, text)
            return
        latest = None if self.playback.rolling else self.playback.caption
        line = words.journal_line(latest, names) if latest else None
        title = _("Heroes")  # a line names its own figures
        if isinstance(latest, DARK_DEEDS) or view.side is Side.DARK:
            title = _("Dark Player")
        waiting = _("The dice are rolling…") if self.playback.rolling else ""
        prompt_bar(ui, area, line.icon if line else "hourglass", title, line.spans if line else waiting)

    @cached_property
    def _place_name(self) -> str:
        """A lesson is staged in no adventure."""
        match = self.session.match
        if LESSON_NOTE in match.notes:
            lessons = catalog.part(match.game, "lessons").COURSE.lessons
            return next((one.title for one in lessons if one.id == match.notes[LESSON_NOTE]), _("Lesson"))
        return heading_of(self.session.view.options)

    def _draw_top_bar(self, ui: Ui, context: Context) -> None:
        view = context.view
        title = _("Turn {turn} of {limit}") if view.quest.turn_limit else _("Turn {turn}")
        top_bar(
            ui,
            title.format(turn=view.round, limit=view.quest.turn_limit),
            outing_title(view) or self._place_name,
            [_(name) for name, _tip in STEPS],
            None if view.ending else int(view.side is Side.DARK),
            self.app.table_buttons(),
            "torch",
            [_(tip) for _name, tip in STEPS],
        )

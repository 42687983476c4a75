"""The table: the map, the tray and the side panel, and whichever part answers the decision at hand."""

import math
from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.kingdom.tiles import SIDE, SQUARE
from art.palette import BRASS
from art.widgets import PALE
from engine.kingdom import events as e
from engine.kingdom.asking import Ask
from engine.kingdom.board import spot_of
from engine.kingdom.content import TOKENS
from engine.kingdom.kit import kit_of
from engine.kingdom.odds import encounters
from engine.kingdom.terms import Site
from game.kingdom import words
from game.kingdom.board import moving
from game.kingdom.board.ground import spot_centre
from game.kingdom.board.laying import Laying, turns_by_spot
from game.kingdom.board.view import MapView, square_centre
from game.kingdom.context import Context
from game.kingdom.fight.screen import FightScreen
from game.kingdom.language import _, ngettext
from game.kingdom.panels import actions, news, notes, shop
from game.kingdom.panels.dice import draw_dice
from game.kingdom.panels.hand import draw_hand, draw_slots
from game.kingdom.panels.scenery import draw_scenery, order_scenery
from game.kingdom.panels.sidebar import SIDEBAR_WIDTH, Sidebar
from game.kingdom.panels.spread import draw_spread
from game.kingdom.playback import Playback
from game.kingdom.score import ScoreScreen
from game.session import Session
from game.ui import TOP_BAR_HEIGHT, Button, Rect, Ui, prompt_bar, top_bar
from game.words import N_

if TYPE_CHECKING:
    from game.app import App

TRAY_HEIGHT, ACTIONS_WIDTH, STAGE, PROMPT_ROOM = 212, 224, 156, 92
SITE_WIDTH = notes.WIDTH + 64
STEPS = (
    (N_("Lay a tile"), N_("Add the top tile to the kingdom, so that its roads join.")),
    (N_("Move"), N_("Roll, and walk exactly that far, or stop on a centre on the way.")),
    (N_("Explore"), N_("On a tile's centre: fight for its loot, trade, or bring an object home.")),
)


class Table:
    def __init__(self, app: "App", session: Session) -> None:
        self.app, self.session = app, session
        self.map = MapView(app.ui)
        self.playback = Playback(session, app.ui.motion)
        self.laying, self._fight, self._sidebar = Laying(self.map), FightScreen(), Sidebar()
        self._score = ScoreScreen(app, session, self.map)
        self._reader = next(iter(session.people), 0)
        self._aimed_at: object = None
        self._put_aside: object = None  # the decision whose panel is out of the way of the map
        session.busy = lambda: self.playback.busy or app.ui.motion.busy

    # ---- for the screens that all games share
    @property
    def behind(self) -> bool:
        return self.playback.busy

    def role_of(self, seat: int) -> str:
        return notes.role(self.session.view.heroes[seat])

    def _context(self) -> Context:
        session, playback = self.session, self.playback
        decision = None if playback.busy else session.decision
        if decision:
            self._reader = decision.seat
        elif not session.people or (playback.view.active in session.people and playback.view.round):
            self._reader = self._reader if playback.watched_bout else playback.view.active
        return Context(session, playback.view, decision, playback.told, self._reader)

    def draw(self, ui: Ui) -> None:
        if replay := self._score.replay:
            replay.draw(ui)
            return
        self.playback.play_on()
        context, below = self._context(), ui.rect.cut_top(TOP_BAR_HEIGHT)[1]
        if context.view.ending:
            self._draw_map(below, context)
            self._score.draw(ui, below, context)
        elif (bout := self.playback.watched_bout) and context.kind != Ask.RETREAT:
            tray, stage = below.cut_bottom(TRAY_HEIGHT)
            room = self._fight.draw(ui, stage._replace(h=stage.h + 10), context, bout, self.playback.beat)
            self._draw_tray(ui, tray, context, staged=False)
            self._draw_prompt(ui, room, context)
        elif not context.view.round:
            self._draw_setup(ui, below, context)
        else:
            self._draw_kingdom(ui, below, context)
        self._draw_top_bar(ui, context)
        self._tell_of_peek(ui)
        if deaths := self.playback.deaths:
            news.draw_death(
                ui, context, deaths[0], deaths.popleft, partial(self._ask_to_replay, deaths[0].round)
            )

    def _ask_to_replay(self, round: int) -> None:
        def replay() -> None:
            self.session.replay_chapter(round)
            self.app.show_table(self.session)

        text = _("Everyone goes back to the start of round {round}, and the game's scores become unranked.")
        self.app.confirm(_("Play the round again?"), text.format(round=round), _("Play it again"), replay)

    def _draw_setup(self, ui: Ui, rect: Rect, context: Context) -> None:
        side, main = rect.cut_right(SIDEBAR_WIDTH)
        packing = all(hero.archetype for hero in context.view.heroes)
        tray, port = main.cut_bottom(TRAY_HEIGHT * packing)
        draw_scenery(ui, main, Site.HOME)
        self.map.prepare(context.view)
        if context.decision:
            room = port.cut_top(PROMPT_ROOM)[1].inset(14, 8)
            ui.part("panel", (room, self.session.version), partial(draw_spread, ui, room, context))
        self._sidebar.draw(ui, side, context)
        if packing:
            self._draw_tray(ui, tray, context, staged=False)
        self._draw_prompt(ui, port, context)

    # ---- the map, and what lies over it
    def _draw_kingdom(self, ui: Ui, rect: Rect, context: Context) -> None:
        side, main = rect.cut_right(SIDEBAR_WIDTH)
        tray, port = main.cut_bottom(TRAY_HEIGHT)
        room = port.cut_top(PROMPT_ROOM)[1].inset(14, 8)
        panel = draw_spread if context.offered(*actions.IN_A_SPREAD) else None
        panel = panel or (shop.draw_shop if shop.is_open(context) else None)
        at_a_site = bool(context.offered("explore", "rest")) or len(context.offered("duel")) == 1
        self.map.camera.viewport = port = port._replace(h=port.h + 8)
        self._aim(context, SITE_WIDTH if at_a_site else 0)
        self._draw_map(port, context)
        if panel and self._put_aside is not context.decision:
            ui.darken(port, 0.45)
            ui.part("panel", (room, self.session.version), partial(panel, ui, room, context))
        else:
            self.map.draw_buttons((port.x + 14, tray.y - 12), context.view, context.reader)
            moving.draw_destination(ui, room, context)
            if at_a_site:
                ui.part(
                    "site", (room, self.session.version), partial(notes.draw_underfoot, ui, room, context)
                )
        here = context.view.tokens.get(spot_of(context.view.heroes[context.reader].square))
        if here and here.token and encounters(here.token):  # a fight may follow
            order_scenery(ui, TOKENS[here.token].site)
        news.draw_news(ui, room, context, self.playback)
        self._sidebar.draw(ui, side, context)
        self._draw_tray(ui, tray, context)
        toggles = [self._toggle_button(context)] if panel else []
        self._draw_prompt(ui, port, context, toggles)

    def _toggle_button(self, context: Context) -> Button:
        aside = self._put_aside is context.decision
        toggle = partial(setattr, self, "_put_aside", None if aside else context.decision)
        return Button("panel:toggle", _("Back") if aside else _("Map"), toggle, key=pygame.K_m)

    def _draw_map(self, rect: Rect, context: Context) -> None:
        playback, map = self.playback, self.map
        mover = context.reader if moving.moves(context) else None
        with map.board(rect, context, playback.beat):
            if context.kind == Ask.LAY:
                self.laying.draw_spots(map.ui, context)
            moving.draw_way(map, context)
            map.draw_pawns(context, playback.beat, playback.bout.seat if playback.bout else None, mover)
            moving.draw_spots(map, context)
            if mover is not None:
                moving.draw_mover(map, context, playback)

    def _aim(self, context: Context, aside: float) -> None:
        """Once for each decision and each event, so that the player can look elsewhere meanwhile."""
        beat, view = self.playback.beat, context.view
        if self._aimed_at is (beat or context.decision):
            return
        self._aimed_at = beat or context.decision
        match beat and beat.event:
            case e.Moved() as move:
                self.map.keep_in_sight([square_centre(one) for one in (move.start, *move.path)], SQUARE)
            case e.TileLaid() as laid if not self.session.people:
                self.map.keep_in_sight([spot_centre(laid.spot)], SIDE / 2)
            case None if context.decision:
                pawn = square_centre(view.heroes[context.reader].square)
                free = sorted(map(spot_centre, turns_by_spot(context.decision)), key=partial(math.dist, pawn))
                ways = [square_centre(option.place or "") for option in context.offered("move")]
                spots = [*map(spot_centre, moving.spots_to_choose(context)), *free[:2]]
                self.map.keep_in_sight([pawn, *ways, *spots], SIDE * 0.55 if spots else SQUARE, aside)

    # ---- the tray
    def _draw_tray(self, ui: Ui, rect: Rect, context: Context, staged: bool = True) -> None:
        ui.part("tray", rect, partial(ui.panel, rect._replace(h=rect.h + 20), leather=True))
        buttons, rest = rect.inset(22, 15).cut_right(ACTIONS_WIDTH, 18)
        stage, cards = rest.cut_right(STAGE, 18) if staged else (rest, rest)
        hero = context.view.heroes[context.reader]
        key = cards, hero, context.decision
        ui.part("hand", key, partial(draw_hand, ui, cards, context, hero), patient=True)
        if staged:
            self._draw_stage(ui, stage, context)
        buttons = buttons.cut_top(8)[1]
        if context.kind == Ask.LAY:
            self.laying.draw_button(ui, buttons.centred(buttons.w, 64), context)
        elif context.decision:
            actions.draw_buttons(ui, buttons, context, actions.button_options(context))
        elif self.playback.busy or self.session.passing:
            place = buttons.centred(buttons.w, 64)
            ui.button("skip", place, _("Skip"), self.playback.skip, caption=_("Space"), key=pygame.K_SPACE)
        draw_slots(ui, rect, context)

    def _draw_stage(self, ui: Ui, rect: Rect, context: Context) -> None:
        """The tile that has been drawn, or else the movement dice."""
        view, beat = context.view, self.playback.beat
        heading, room = rect.cut_top(22, 4)
        returning = bool(context.offered("put"))
        ui.heading(_("Tokens") if returning else _("Tile") if view.drawn else _("Movement"), heading, BRASS)
        ui.socket(room)
        if context.kind == Ask.LAY:
            self.laying.draw_tile(ui, room.centred(STAGE - 12, STAGE - 12), context)
        elif returning:
            moving.draw_tokens_in_hand(ui, room, context)
        elif view.drawn:
            ui.icon("map", room.centre, 64, PALE + "50")
        elif view.roll:
            rolled = (
                beat.event
                if beat and isinstance(beat.event, e.Rolled) and beat.event.purpose == "move"
                else None
            )
            draw_dice(
                ui, room.centre, view.roll, 72 if len(view.roll) == 1 else 108 // len(view.roll), beat, rolled
            )
            if extra := view.haste + kit_of(view.heroes[view.active]).stride:
                ui.pill(_("up to +{count}").format(count=extra), (room.cx, room.bottom - 18))
        else:
            ui.icon("perspective-dice-random", room.centre, 64, PALE + "50")

    # ---- the bars
    def _draw_prompt(self, ui: Ui, area: Rect, context: Context, buttons: list[Button] | None = None) -> None:
        view, names = context.view, self.session.names
        if decision := context.decision:
            icon, title, text = words.prompt(decision, view)
            if len(self.session.people) > 1:
                title = _("{name}: {title}").format(name=names[decision.seat], title=title)
            prompt_bar(ui, area, icon, title, text, buttons or ())
            return
        latest = None if self.playback.rolling else self.playback.news
        line = words.journal_line(latest, names) if latest else None
        title = _("Your turn") if self.session.people == (view.active,) else _("{name}'s turn")
        if self.playback.watched_bout or not view.round:
            title = _("Fight") if view.round else _("Setting up")
        icon, waiting = (
            ("perspective-dice-six", _("The dice are rolling…"))
            if self.playback.rolling
            else ("hourglass", "")
        )
        prompt_bar(
            ui,
            area,
            line.icon if line else icon,
            title.format(name=names[view.active]),
            line.spans if line else waiting,
        )

    def _draw_top_bar(self, ui: Ui, context: Context) -> None:
        view, buttons = context.view, [*self._peek_button(context), *self.app.table_buttons()]
        if not view.round:
            top_bar(
                ui, _("Enchanted Kingdom's Quest"), _("Setting up"), buttons=buttons, icon="castle-emblem"
            )
            return
        title = _("Round {round} of {last}") if view.last_round else _("Round {round}")
        tiles = view.pile + bool(view.drawn)
        facts = (
            ngettext("{count} object left", "{count} objects left", view.objects_left).format(
                count=view.objects_left
            ),
            ngettext("{count} tile to lay", "{count} tiles to lay", tiles).format(count=tiles)
            if tiles
            else "",
        )
        top_bar(
            ui,
            title.format(round=view.round, last=view.last_round),
            " · ".join(filter(None, facts)),
            [_(name) for name, _tip in STEPS],
            None if view.ending else self.playback.step,
            buttons,
            "castle-emblem",
            [_(tip) for _name, tip in STEPS],
        )

    def _tell_of_peek(self, ui: Ui) -> None:
        """Among several people, looking at a token shows nothing by itself."""
        seat, self.playback.looker = self.playback.looker, None
        if seat is not None and self.session.secretive and seat in self.session.people:
            text = _("{name}: to see the token, hold down Peek in your turn, while the others look away.")
            ui.toast(text.format(name=self.session.names[seat]))

    def _peek_button(self, context: Context) -> list[Button]:
        """A token that has been looked at is secret, so whoever saw it looks again while holding this."""
        session, seat = self.session, context.reader
        if not session.secretive or seat not in self.playback.seers or context.view.ending:
            return []
        tip = _("{name} only: hold to see the tokens that you have looked at, while the others look away.")

        def hold(down: bool) -> None:
            session.peek(seat if down else None)

        return [Button("peek", _("Peek"), tip=tip.format(name=session.names[seat]), on_hold=hold, icon="eye")]

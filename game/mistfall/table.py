"""The table: the field or the map, the tray, the side panel, and whatever a decision spreads out."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.palette import RED, TEAL
from art.widgets import WOOD
from engine import Decision, Option
from engine.core.decisions import DONE
from engine.mistfall.asking import Ask
from engine.mistfall.bots.adventurer import Adventurer
from engine.mistfall.reckoning import hero_named
from engine.mistfall.terms import Phase, Zone
from game.mistfall import battlefield, sprites, words
from game.mistfall.context import CARD, Context
from game.mistfall.language import _
from game.mistfall.panels import atlas, spreads, tray
from game.mistfall.panels.sidebar import SIDEBAR_WIDTH, Sidebar
from game.mistfall.playback import ON_THE_MAP, Playback
from game.mistfall.score import ScoreScreen
from game.mistfall.words import cautions, lore
from game.mistfall.words.journal import location_of
from game.session import Session
from game.ui import TOP_BAR_HEIGHT, Button, Rect, Span, Ui, prompt_bar, top_bar

if TYPE_CHECKING:
    from game.app import App

PROMPT_ROOM, MAP, ICON = 106, "map", "flake"
_SORTING = (Ask.BURY, Ask.RESTORE, Ask.RECALL)


class Table:
    def __init__(self, app: "App", session: Session) -> None:
        self.app, self.session = app, session
        self.playback = Playback(session, app.ui.motion)
        self._sidebar, self._score = Sidebar(), ScoreScreen(app, session)
        self._reader: str | None = None
        self._asked: Decision | None = None
        self._spread: str | None = None  # a pile, the feats, or MAP for whichever view is not the usual one
        self._choice: Sequence[Option] = ()
        session.busy = lambda: self.playback.busy or app.ui.motion.busy

    # ---- for the screens that all games share
    @property
    def behind(self) -> bool:
        return self.playback.busy

    def role_of(self, seat: int) -> str:
        return words.listed([words.name(hero.id) for hero in self.session.view.heroes if hero.seat == seat])

    def _context(self) -> Context:
        session, playback = self.session, self.playback
        view, decision = playback.view, None if playback.busy else session.decision
        heroes = [hero.id for hero in view.heroes]
        if decision is not self._asked:
            self._asked, self._choice, self._spread = decision, (), None
            if decision and decision.actor in heroes:
                self._reader = decision.actor
        if not session.people and view.active:
            self._reader = view.active
        if self._reader not in heroes:
            self._reader = next(
                (hero.id for hero in view.heroes if hero.seat in session.people), next(iter(heroes), None)
            )
        return Context(
            session,
            view,
            decision,
            playback.told,
            self._reader,
            playback.beat,
            self._look_at,
            self._choose_among,
        )

    def _look_at(self, hero: str, pile: str | None) -> None:
        self._reader, self._spread = hero, None if pile == self._spread else pile

    def _choose_among(self, options: Sequence[Option]) -> None:
        self._choice = options

    def _toggle(self, spread: str) -> None:
        self._spread = None if self._spread == spread else spread

    def _end_turn(self, context: Context) -> None:
        """Ending a turn draws cards, and so cannot be undone."""
        assert context.decision
        hero, end = hero_named(context.view, context.decision.actor), partial(context.choose, DONE)
        if text := hero and cautions.of_ending(context.view, hero, context.offered("play")):
            self.app.confirm(_("End the turn?"), text, _("End it"), end)
        else:
            end()

    def _sort_for_me(self) -> None:
        """Makes the rest of a run of burials or restorations as the computer would."""
        session, asked = self.session, self.session.decision
        assert asked
        for _point in range(session.view.matters[-1].amount):
            now = session.decision
            if now is None or (now.kind, now.actor) != (asked.kind, asked.actor):
                break
            last = session.view.matters[-1].amount == 1
            session.choose(Adventurer().choose(session.view, now))
            if last:
                break

    def draw(self, ui: Ui) -> None:
        if replay := self._score.replay:
            replay.draw(ui)
            return
        self.playback.play_on()
        context, below = self._context(), ui.rect.cut_top(TOP_BAR_HEIGHT)[1]
        sprites.scenery(ui, below, battlefield.land_of(context.view))
        if context.view.ending:
            self._score.draw(ui, below, context)
        elif not context.view.tiles:
            room = below.cut_top(PROMPT_ROOM)[1]
            ui.part(
                "muster",
                (room, self.session.version, context.decision),
                partial(spreads.draw_muster, ui, room, context),
            )
            self._draw_prompt(ui, below, context)
        else:
            self._draw_quest(ui, below, context)
        self._draw_top_bar(ui, context)
        if self._choice:
            spreads.draw_choice(ui, context, self._choice, partial(self._choose_among, ()))

    def _shows_map(self, context: Context) -> bool:
        moving = isinstance(context.beat and context.beat.event, ON_THE_MAP)
        travelling = context.view.phase is Phase.TRAVEL and not context.view.encounter
        usual = context.kind == Ask.DEGRADE or ((moving or travelling) and context.kind in ("", Ask.TRAVEL))
        return usual != (self._spread == MAP)

    def _draw_quest(self, ui: Ui, rect: Rect, context: Context) -> None:
        lower, upper = rect.cut_bottom(round(min(290, rect.h * 0.284)))
        side, main = upper.cut_right(SIDEBAR_WIDTH)
        field = main.cut_top(PROMPT_ROOM)[1].inset(10, 0).cut_bottom(8)[1]
        hero, close = context.hero, partial(setattr, self, "_spread", None)
        assert hero is not None
        on_map = self._shows_map(context)
        sorting = (
            context.kind in _SORTING and not on_map and context.decision and context.decision.actor == hero.id
        )
        if on_map:
            atlas.draw_map(ui, field, context)
            if self._spread == MAP:
                ui.button(
                    "spread:close",
                    field.cut_top(36)[0].cut_right(110)[0],
                    _("Close"),
                    close,
                    key=pygame.K_ESCAPE,
                )
        else:
            battlefield.draw_field(ui, field, context)
        if self._spread == Zone.FEATS:
            spreads.draw_feats(ui, field, context, hero, close)
        elif self._spread in tray.PILES:
            spreads.draw_pile(ui, field, hero, Zone(self._spread), close)
        elif sorting:
            room = battlefield.cut_field(field)[0]
            ui.part(
                "sorting",
                (room, context.decision),
                partial(spreads.draw_sorting, ui, room.inset(0, -4), context, hero),
            )
        battlefield.draw_card_on_show(ui, field, context)
        ui.hotkey(pygame.K_m, partial(self._toggle, MAP), label=_("Map"))
        self._sidebar.draw(ui, side, context, partial(self._toggle, MAP))
        self._draw_tray(ui, lower, context, on_map, bool(sorting))
        self._draw_prompt(ui, main, context)

    def _draw_tray(self, ui: Ui, rect: Rect, context: Context, on_map: bool, sorting: bool) -> None:
        hero, view = context.hero, context.view
        assert hero is not None
        ui.part("tray", rect, partial(ui.panel, rect._replace(h=rect.h + 20), leather=True))
        piles, rest = rect.inset(22, 12).cut_left(tray.PILES_WIDTH, 8)
        buttons, room = rest.cut_right(tray.BUTTONS_WIDTH, 8)
        ui.part(
            "piles",
            (piles, hero, view.phase, sorting),
            partial(tray.draw_piles, ui, piles, context, hero, not sorting),
        )
        cards = view.offer or hero.hand
        ui.part("hand", (room, cards, context.decision), partial(tray.draw_hand, ui, room, context, cards))
        if context.decision:
            tray.draw_buttons(
                ui, buttons, context, self._extras(context, on_map), partial(self._end_turn, context)
            )
        elif self.playback.busy or self.session.passing:
            ui.button(
                "skip",
                buttons.cut_bottom(64)[0],
                _("Skip"),
                self.playback.skip,
                caption=_("Space"),
                key=pygame.K_SPACE,
            )

    def _extras(self, context: Context, on_map: bool) -> list[Button]:
        assert context.decision
        actor = context.decision.actor
        if context.reader != actor and any(hero.id == actor for hero in context.view.heroes):
            label = _("Back to {hero}").format(hero=words.name(actor))
            return [Button("reader:back", label, partial(self._look_at, actor, None), TEAL)]
        if context.kind in (Ask.BURY, Ask.RESTORE):
            tip = _("Choose the rest of these cards as the computer would.")
            return [Button("sort", _("Choose for me"), self._sort_for_me, RED, pygame.K_RETURN, tip=tip)]
        if context.kind == Ask.TIE:
            choose = partial(context.choose, Adventurer().choose(context.view, context.decision))
            tip = _("The hero who can best take the blows.")
            return [Button("sort", _("Choose for me"), choose, RED, pygame.K_RETURN, tip=tip)]
        if context.kind == Ask.TURN:
            colour, tip = TEAL if context.offered("buy") else WOOD, _("Spend Resolve on new cards (F).")
            return [
                Button(
                    "feats", _("Learn feats"), partial(self._toggle, Zone.FEATS), colour, pygame.K_f, tip=tip
                )
            ]
        if context.kind == Ask.TRAVEL:
            label = _("Heroes") if on_map else _("Retreat…") if context.view.encounter else _("Map")
            return [Button("map:toggle", label, partial(self._toggle, MAP))]
        return []

    # ---- the bars
    def _draw_prompt(self, ui: Ui, area: Rect, context: Context) -> None:
        view, names = context.view, self.session.names
        if decision := context.decision:
            icon, title, text = words.prompt(decision, view)
            if ui.held and ui.held.startswith(CARD):
                text = _("Now drop it on, or click, a glowing place. Esc puts it back.")
                if warnings := context.cautions(ui.held.removeprefix(CARD)):
                    text = (Span(warnings[0], RED, bold=True),)
            if len(self.session.people) > 1:
                title = _("{name}: {title}").format(name=names[decision.seat], title=title)
            prompt_bar(ui, area, icon, title, text)
            return
        news = self.playback.news
        line = words.journal_line(news, location=location_of(news, view)) if news else None
        title = (
            _("{hero}'s turn").format(hero=words.name(view.active))
            if view.active
            else _(lore.PHASES[view.phase][0])
        )
        if not view.tiles:
            title = _("Setting out")
        prompt_bar(ui, area, line.icon if line else "hourglass", title, line.spans if line else "")

    def _draw_top_bar(self, ui: Ui, context: Context) -> None:
        view, buttons = context.view, self.app.table_buttons()
        if not view.round:
            top_bar(ui, _("Mistfall"), words.name(view.quest), buttons=buttons, icon=ICON)
            return
        names, tips = zip(*((_(name), _(tip)) for name, tip in lore.PHASES.values()), strict=True)
        current = None if view.ending else list(Phase).index(view.phase)
        title = _("Round {round}").format(round=view.round)
        top_bar(ui, title, words.name(view.quest), names, current, buttons, ICON, tips)

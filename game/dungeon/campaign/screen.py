"""The campaign's screen: the map, with the party to drag across it."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.palette import BRASS, CREAM, GLOW, RED
from engine import Option
from engine.dungeon.asking import PARTY
from engine.dungeon.campaign import events, routes
from engine.dungeon.campaign.asks import Trek
from engine.dungeon.campaign.chronicle import campaign_of
from engine.dungeon.campaign.content import REACHES, TERRITORIES
from game.dungeon import words
from game.dungeon.campaign import almanac, bands, forecast, land, looks, notices, packs, pursuit, side
from game.dungeon.campaign.book import Book
from game.dungeon.campaign.journey import Journey
from game.dungeon.choices import BUTTON
from game.dungeon.context import Context
from game.dungeon.interludes import Heading, Interlude
from game.dungeon.language import _
from game.dungeon.panels import actions, company, rolls
from game.dungeon.panels.question import draw_question
from game.dungeon.playback import Playback
from game.dungeon.words.campaign import place_name
from game.session import Session
from game.ui import Action, Point, Rect, Ui, prompt_bar
from game.words import N_

if TYPE_CHECKING:
    from game.app import App

PLACE, TOKEN = land.PLACE, "caravan"
TRAY, DICE_TRAY, BUTTONS, PROMPT = 156, 208, 400, 92
MOVES = (Trek.WEEK, Trek.ONWARD)
USES = {
    "stay": N_("Spend the week where you are: to visit the settlement again, or to try an adventure."),
    "go_out": N_("Spend the week outside the walls."),
    "camp": N_("Each hero regains 2 Vitality and 1 Mana, but an event is more likely."),
    "join": N_("Go on as one party, which may still enter a settlement or begin an adventure."),
    "enter": N_("Each hero may visit three places there."),
    "wayside": N_("Each hero may visit every place there. It takes no time."),
    "halt": N_("End the week here."),
}


class RoadScreen(Interlude):
    def __init__(self, app: "App", session: Session, playback: Playback, skip: Action) -> None:
        super().__init__(app, session, playback, skip)
        self.land, self.journey, self.book = land.Land(), Journey(), Book(session.view.campaign)
        self._lead = bands.lead_of(session.view)
        self._journeys = {self._lead: self.journey}
        """Each band's, by its first hero. `journey` is the present band's."""
        self._side = side.Side()
        self._packing = self._splitting = False
        self._pointed: str | None = None

    def shows(self, context: Context) -> bool:
        """It stays until every hero of a new adventure has been shown on to the board."""
        view = context.view
        if view.campaign is None or view.campaign.outing is None:
            return view.campaign is not None
        return not view.round and any(hero.square not in view.board.grid.sections for hero in view.party)

    def heading(self, context: Context) -> Heading:
        campaign = campaign_of(context.view)
        icon = "flake" if campaign.winter else "sun"
        return Heading(almanac.date_of(campaign), place_name(campaign.place), icon=icon)

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        campaign = campaign_of(context.view)
        if context.decision:
            self.book.open_if_new(campaign)
        self._follow_band(ui, context)
        if not self.app.overlays and self.book.page is None and self.journey.follow(context):
            context, ui.dirty = replace(context, decision=None), True
        beside, main = rect.cut_right(side.WIDTH)
        tray, port = main.cut_bottom(TRAY)
        notice = notices.notice_of(context)
        self._draw_map(ui, port._replace(h=port.h + 8), context)
        self._side.draw(ui, beside, context, self.journey.plan, partial(self._split, True))
        if notice:
            area = main.cut_top(PROMPT)[1].cut_bottom(TRAY + 8 if notice.options else DICE_TRAY)[1]
            ui.part("notice", (area, context.stamp), partial(notices.draw_notice, ui, area, context, notice))
        if (context.decision and context.kind not in tuple(Trek)) or (
            self.playback.rolls and self.playback.busy
        ):
            self._draw_dice(ui, main.cut_bottom(DICE_TRAY)[0], context)
        else:
            self._draw_tray(ui, tray, context, bool(notice))
        self._draw_prompt(ui, port, context)

    def draw_over(self, ui: Ui, context: Context) -> None:
        if self._packing and context.kind == Trek.WEEK:
            packs.draw_packs(ui, context, partial(self._pack, False))
        if self._splitting and context.session.decision and context.session.decision.kind == Trek.WEEK:
            bands.draw_split(ui, context, partial(self._split, False))
        self.book.draw(ui, campaign_of(context.view))

    def _pack(self, packing: bool) -> None:
        self._packing = packing

    def _split(self, splitting: bool) -> None:
        self._splitting = splitting

    def _follow_band(self, ui: Ui, context: Context) -> None:
        if (lead := bands.lead_of(context.view)) != self._lead:
            self._lead, self.journey = lead, self._journeys.setdefault(lead, Journey())
            if not self.land.camera.sees(spot := land.stand_of(campaign_of(context.view)), 40):
                self.land.camera.glide_to(ui.motion, spot)

    # ---- the map
    def _draw_map(self, ui: Ui, port: Rect, context: Context) -> None:
        campaign, country, beat = campaign_of(context.view), self.land, self.playback.beat
        aimed = ui.over if ui.held == TOKEN else ui.hover
        self._pointed = aimed.removeprefix(PLACE) if aimed and aimed.startswith(PLACE) else None
        with country.board(ui, port, campaign):
            shown = self._pointed or self.journey.goal
            ahead = None if context.kind == Trek.PURSUIT else self.journey.outlook(context, shown)
            for way in context.offered("steer"):
                country.light(ui, str(way.place))
            if shown and context.kind != Trek.PURSUIT:
                country.light(ui, shown, GLOW if ahead else CREAM)
            if ahead:
                country.draw_route(ui, campaign.place, ahead)
            country.draw_markers(ui, campaign)
            country.draw_bands(ui, context.view)
            if ahead:
                country.number_weeks(ui, ahead)
            key = port, country.camera.centre, country.camera.zoom, context.stamp
            ui.part("places", key, partial(self._name_places, ui, context))
            self._draw_party(ui, context)
            if beat and isinstance(beat.event, events.DangersChanged) and beat.event.how == "moved":
                before = campaign_of(self.playback.before).dangers
                country.draw_dangers(ui, campaign.dangers, before, beat.tween.t)
            else:
                country.draw_dangers(ui, campaign.dangers)
            if context.kind == Trek.PURSUIT:
                pursuit.draw_marker(ui, country, context)

    def _name_places(self, ui: Ui, context: Context) -> None:
        for place in (*TERRITORIES, *(REACHES if campaign_of(context.view).boat else ())):
            size = 40 if place in REACHES else 192 * self.land.camera.zoom
            choose = partial(self._click, context, place) if context.kind in MOVES else None
            if context.kind == Trek.PURSUIT:
                choose = partial(pursuit.steer, ui, context, PLACE + place)
            ui.target(PLACE + place, Rect.around(self.land.at(place), size), choose, round=True, lit=False)

    def _click(self, context: Context, place: str) -> None:
        """The first click plans, and a second sets out."""
        if reason := self._why_not(context, PLACE + place):
            self.app.ui.refuse(reason)
        elif place == self.journey.goal:
            self.journey.set_out(context, place)
        else:
            self.journey.plan(place)

    def _why_not(self, context: Context, target: str | None) -> str | None:
        if not target or not target.startswith(PLACE):
            return _("Drop the party on a territory.")
        if self.journey.outlook(context, place := target.removeprefix(PLACE)) is None:
            return forecast.why_not(context.view, place)
        return None if self.journey.next_step(context, place) else _("The party cannot travel this week.")

    def _draw_party(self, ui: Ui, context: Context) -> None:
        campaign, camera = campaign_of(context.view), self.land.camera
        spot: Point = ui.motion.glide((TOKEN, self._lead), land.stand_of(campaign), 0.55)
        if self.playback.busy and not camera.sees(land.stand_of(campaign), 40):
            camera.centre = spot
        draw = partial(land.draw_party, ui, context.view)
        if context.kind not in MOVES:
            draw(camera.to_screen(spot))
            return
        places = (*TERRITORIES, *REACHES) if context.offered("travel", "halt") else ()
        ui.draggable(
            TOKEN,
            Rect.around(camera.to_screen(spot), land.PARTY_SIZE + 14),
            draw,
            [PLACE + place for place in places if routes.route(context.view, place)],
            lambda target: self.journey.set_out(context, target.removeprefix(PLACE)),
            why_not=partial(self._why_not, context),
            round=True,
        )

    # ---- the tray
    def _draw_dice(self, ui: Ui, rect: Rect, context: Context) -> None:
        ui.part("tray", rect, partial(ui.panel, rect._replace(h=rect.h + 20), leather=True))
        buttons, rest = rect.inset(22, 14).moved(0, 2).cut_right(actions.WIDTH, 18)
        if context.decision:
            draw_question(ui, rest, context, self.playback)
            ui.part("answers", (rect, context.stamp), partial(actions.draw_answers, ui, buttons, context))
        else:
            rolls.draw_rolls(ui, rest, self.playback.rolls, self.playback)
            self._draw_skip(ui, buttons)

    def _draw_skip(self, ui: Ui, rect: Rect) -> None:
        ui.button("skip", rect.centred(230, 64), _("Skip"), self.skip, caption=_("Space"), key=pygame.K_SPACE)

    def _draw_tray(self, ui: Ui, rect: Rect, context: Context, noticed: bool) -> None:
        view, campaign = context.view, campaign_of(context.view)
        ui.part("tray", rect, partial(ui.panel, rect._replace(h=rect.h + 20), leather=True))
        facts, rest = rect.inset(22, 14).moved(0, 2).cut_left(almanac.WIDTH, 24)
        buttons, middle = rest.cut_right(BUTTONS, 24)
        ui.fill(Rect(middle.x - 12, middle.y, 1, middle.h), BRASS)
        ui.part("almanac", (facts, context.stamp), partial(almanac.draw_almanac, ui, facts, view))
        place = self._pointed or self._destination(context) or campaign.place
        draw = partial(forecast.draw_forecast, ui, middle, view, place, self.journey.outlook(context, place))
        ui.part("forecast", (middle, context.stamp, place, self.journey.by_road), draw)
        if context.kind in MOVES and not noticed:
            key = buttons, context.stamp, self.journey.goal, self.journey.by_road
            ui.part("choices", key, partial(self._draw_choices, ui, buttons, context))
        elif context.kind == Trek.PURSUIT:
            ui.part("ways", (buttons, context.stamp), partial(pursuit.draw_ways, ui, buttons, context))
        elif not context.decision and (self.playback.busy or self.session.passing):
            self._draw_skip(ui, buttons)

    def _destination(self, context: Context) -> str | None:
        return self.journey.goal or routes.goal(campaign_of(context.view))

    def _draw_choices(self, ui: Ui, rect: Rect, context: Context) -> None:
        top, rest = rect.cut_top(44, 5)
        middle, foot = rest.cut_top(38, 5)
        others, goal = context.offered(*USES), self._destination(context)
        entering = context.offered("join", "enter", "wayside") if self.journey.goal is None else None
        if goal and not entering and self.journey.next_step(context, goal):
            label, go = (
                _("To {place}").format(place=place_name(goal)),
                partial(self.journey.set_out, context, goal),
            )
            ui.button("travel", top, label, go, colour=RED, size=19, icon="footprint", key=pygame.K_RETURN)
        else:
            self._draw_option(ui, top, context, others.pop(0), main=True)
        for option, cell in zip(others, middle.columns(max(1, len(others)), 5), strict=False):
            self._draw_option(ui, cell, context, option)
        roads, rest = foot.cut_left(130, 5)
        tip = _("Where there is a road, meet its events instead of the land's.")
        keep = partial(setattr, self.journey, "by_road")
        ui.toggle("by-road", roads, _("By road"), self.journey.by_road, keep, colour=CREAM, tip=tip)
        gear, tale = rest.columns(2, 5)
        late = None if context.kind == Trek.WEEK else _("Only at the start of a week.")
        ui.button("packs", gear, _("Packs"), partial(self._pack, True), size=15, disabled=late)
        reread = partial(self.book.turn_to, campaign_of(context.view).episode)
        ui.button("story", tale, _("Story"), reread, size=15)

    def _draw_option(self, ui: Ui, rect: Rect, context: Context, option: Option, main: bool = False) -> None:
        waiting = notices.is_waiting(context, option)
        tip = _(notices.WAITING if waiting else USES[option.verb])
        button = partial(ui.button, BUTTON + option.id, rect, notices.label_of(context, option), tip=tip)
        choose = partial(context.choose, option.id)
        if main:
            button(choose, colour=RED, size=19, icon=looks.VERBS[option.verb], key=pygame.K_RETURN)
        else:
            button(choose, size=15)

    def _draw_prompt(self, ui: Ui, area: Rect, context: Context) -> None:
        if context.decision is None:
            company.draw_caption(ui, area, context, self.playback, _("On the road"))
            return
        icon, title, text = words.prompt(context.decision, context.view)
        if context.kind == Trek.CARD or context.kind in notices.ICONS:  # the card says the rest
            text = _("Choose what the party does.")
        if ui.held == TOKEN:
            text = _("Choose a territory, however far. Esc cancels.")
        elif context.kind == Trek.WEEK and context.offered("travel"):
            text = _("Drag the party to a territory, however far, or spend the week here.")
        if campaign_of(context.view).apart and context.decision.actor == PARTY:
            prompt_bar(ui, area, icon, bands.name_of(context.view), text)  # whoever's heroes they are
        else:
            company.draw_prompt(ui, area, context, icon, title, text)

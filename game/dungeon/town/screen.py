"""A stay in a settlement."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame

from art.palette import AMBER, BRASS, FADED, INK, RED, TEAL
from art.widgets import WOOD
from engine import Option
from engine.core.decisions import DONE
from engine.dungeon.careers.figures import able, sheet_of
from engine.dungeon.items import gear
from engine.dungeon.towns import offers, prices, steps
from engine.dungeon.towns.asks import TOWN
from engine.dungeon.towns.events import TownEventRolled
from engine.dungeon.towns.state import Stay
from engine.dungeon.views import View
from game.dungeon import words
from game.dungeon.choices import BUTTON, FIGURE, GEAR, MEMBER, SLOT
from game.dungeon.context import Context
from game.dungeon.interludes import Heading, Interlude
from game.dungeon.language import _
from game.dungeon.panels import actions, company, rolls
from game.dungeon.panels.question import draw_question
from game.dungeon.town.baggage import draw_baggage
from game.dungeon.town.stall import OFFER, Stall
from game.dungeon.town.street import SERVICE, Street
from game.dungeon.words import things, towns
from game.dungeon.words.campaign import place_name
from game.ui import Rect, Span, Ui

TRAY_HEIGHT, MARGIN, BUTTONS, NOTICE, PROMPT = 208, 12, 250, 104, 100


class TownScreen(Interlude):
    def prepare(self) -> None:
        self._side, self._stall = company.SidePanel(), Stall()
        self._shown = self._served = ""
        self._listed: Sequence[Option] = ()

    def shows(self, context: Context) -> bool:
        return context.view.towns.stay is not None

    def heading(self, context: Context) -> Heading:
        place = prices.stay_of(context.view).settlement
        kind = towns.kind_of(place)
        title, subtitle = (place_name(place.id), kind) if place.id else (kind, _("Between adventures"))
        return Heading(title, subtitle, icon=towns.ICONS[place.kind])

    def _focused(self, context: Context, stay: Stay) -> Context:
        """The hero on show changes with the one who is asked, and otherwise only by the player's wish."""
        served = f"{context.decision.actor} {stay.inside}" if context.decision else self._served
        if served != self._served and context.decision:
            shown = context.view.figures.get(self._shown)
            if stay.inside or context.kind != TOWN or not shown or shown.seat != context.decision.seat:
                self._shown = context.decision.actor
            self._served = served
        hero = context.view.figures.get(self._shown) or context.hero
        return replace(context, hero=hero, show=partial(setattr, self, "_shown"))

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        view = context.view
        stay = prices.stay_of(view)
        context = self._focused(context, stay)
        side, main = rect.cut_right(company.SIDE_WIDTH)
        tray, port = main.cut_bottom(TRAY_HEIGHT)
        clear, street = port.cut_left(company.WIDTH + MARGIN)[1], Street(port._replace(h=port.h + 8))
        street.draw_scene(ui, stay)
        if stay.inside:
            room = clear.cut_top(PROMPT)[1].inset(MARGIN + 4, 0).cut_bottom(MARGIN + 4)[1]
            room = room.centred(min(room.w, 1240), min(room.h, 720))
            draw = partial(self._stall.draw, ui, room, context, view.figures[stay.inside[0]], stay.inside[1])
            ui.part("stall", (room, context.stamp), draw)
        else:
            ui.part("street", (port, context.stamp), partial(street.draw_life, ui, context, stay))
        corner, notes = (
            (port.x + MARGIN, port.y + MARGIN),
            {one.id: _note(context, one.id) for one in able(view)},
        )
        ui.part("company", (corner, context.stamp), partial(company.draw_company, ui, corner, context, notes))
        _draw_notice(ui, self._side.draw(ui, side, context, NOTICE), stay)
        self._draw_tray(ui, tray, context)
        if context.decision:
            company.draw_prompt(ui, clear, context, *words.prompt(context.decision, view))
        else:
            company.draw_caption(ui, clear, context, self.playback, towns.kind_of(stay.settlement))
            if (beat := self.playback.beat) and isinstance(beat.event, TownEventRolled) and stay.event:
                _draw_event(ui, clear, stay.event)
        if self._listed and context.decision:
            self._draw_list(ui, context)

    def _choose(self, context: Context, options: Sequence[Option]) -> None:
        self._listed = options if len(options) > 1 else ()
        if len(options) == 1:
            context.choose(options[0].id)

    def _draw_list(self, ui: Ui, context: Context) -> None:
        ui.modal(partial(self._choose, context, ()), 0.45)
        page = ui.rect.centred(460, 56 * len(self._listed) + 90)
        ui.panel(page)
        head, rest = page.inset(30, 24).cut_top(28, 10)
        ui.heading(_("Choose"), head)
        for option, row in zip(self._listed, rest.rows(len(self._listed), 8), strict=True):
            label = context.label(option)
            ui.button(BUTTON + option.id, row, label, partial(self._choose, context, [option]))

    def _draw_tray(self, ui: Ui, rect: Rect, context: Context) -> None:
        ui.part("tray", rect, partial(ui.panel, rect._replace(h=rect.h + 20), leather=True))
        buttons, rest = rect.inset(22, 14).moved(0, 2).cut_right(BUTTONS, 18)
        if context.decision and context.kind != TOWN:
            draw_question(ui, rest, context, self.playback)
            actions.draw_answers(ui, buttons, context)
            return
        if self.playback.rolls and not context.decision:
            rolls.draw_rolls(ui, rest, self.playback.rolls, self.playback)
        else:
            draw = partial(draw_baggage, ui, rest, context, partial(self._choose, context))
            ui.part("baggage", (rest, context.stamp), draw)
        if context.decision:
            self._draw_buttons(ui, buttons, context)
        elif self.playback.busy or self.session.passing:
            ui.heading(_("Watching"), buttons.cut_top(22)[0], BRASS)
            ui.button(
                "skip", buttons.centred(230, 64), _("Skip"), self.skip, caption=_("Space"), key=pygame.K_SPACE
            )

    def _draw_buttons(self, ui: Ui, rect: Rect, context: Context) -> None:
        """Enter does the next thing that a party nearly always does."""
        view, (upper, middle, lower) = context.view, rect.rows(3, 4)
        if improve := context.option(f"improve:{context.hero.id}"):
            caption = _("{count} to spend").format(count=sheet_of(view, context.hero.id).experience)
            spend = partial(context.choose, improve.id)
            ui.button(
                BUTTON + improve.id,
                upper,
                _("Spend experience"),
                spend,
                colour=TEAL,
                caption=caption,
                size=17,
            )
        lodge, inside = context.option("lodge"), prices.stay_of(view).inside
        if lodge:
            caption = _("{coins} · Enter").format(coins=things.coins(int(lodge.detail("price") or 0)))
            rest = partial(context.choose, lodge.id)
            ui.button(
                BUTTON + lodge.id,
                middle,
                _("Rest at the inn"),
                rest,
                colour=RED,
                caption=caption,
                size=17,
                key=pygame.K_RETURN,
            )
        elif inside:
            ui.hotkey(pygame.K_RETURN, partial(context.choose, "back"))
        first = not (lodge or inside)
        ui.button(
            BUTTON + DONE,
            lower,
            _("Leave the settlement") if inside else _("Leave"),
            partial(self._leave, context),
            colour=RED if first else WOOD,
            caption=_("Enter") if first else "",
            key=pygame.K_RETURN if first else None,
            disabled=None if context.option(DONE) else _(towns.REFUSALS["inn-first"]),
        )
        for index, hero in enumerate(able(view)):
            ui.hotkey(pygame.K_1 + index, partial(setattr, self, "_shown", hero.id), label=_("Heroes"))

    def _leave(self, context: Context) -> None:
        view, leave = context.view, partial(context.choose, DONE)
        heroes, alone = steps.busy(view), len(able(view)) == 1
        able_to_improve = [words.name(one.id) for one in heroes if offers.may_improve(view, one)]
        if laden := [words.name(one.id) for one in heroes if gear.burden(one, alone)]:
            text = _("Carrying too much, and so stunned: {heroes}. Sell something, or share it out.")
            self.app.confirm(_("Leave overloaded?"), text.format(heroes=words.listed(laden)), _("Yes"), leave)
        elif able_to_improve and not view.campaign:  # a career ends here, with no undo
            text = _("Experience is still unspent: {heroes}. It will keep until after the next adventure.")
            self.app.confirm(
                _("Leave already?"), text.format(heroes=words.listed(able_to_improve)), _("Yes"), leave
            )
        elif prices.stay_of(view).settlement.wayside:
            leave()
        elif all(len(prices.stay_of(view).visited(one.id)) <= prices.stay_of(view).lodging for one in heroes):
            self.app.confirm(
                _("Leave already?"), _("Nobody has been to the shops or the schools."), _("Yes"), leave
            )
        else:
            leave()


def marks_of(view: View, option: Option) -> list[str]:
    """The regions that a suggestion concerns."""
    piece, place = option.piece or "", option.place or ""
    if option.verb == "visit":
        return [FIGURE + piece, SERVICE + place, BUTTON + "back"]
    if not place:
        return [BUTTON + option.id]
    owners = [MEMBER + one.id for one in view.party if piece in one.items]
    return [*owners, OFFER + piece, GEAR + piece, piece, MEMBER + place, SLOT + place]


def _note(context: Context, hero: str) -> str:
    view = context.view
    stay = prices.stay_of(view)
    if (hero, DONE) in stay.had:
        return _("Done")
    if stay.lodging and not offers.has_rested(view, view.figures[hero]):
        return _("Has yet to rest")
    visits = towns.visits_note(view, hero)
    return (
        _("{visits} · can improve").format(visits=visits)
        if offers.may_improve(view, view.figures[hero])
        else visits
    )


def _draw_notice(ui: Ui, rect: Rect, stay: Stay) -> None:
    ui.panel(rect, frame=False)
    head, body = rect.inset(18, 10).cut_top(24, 2)
    hostile = stay.settlement.hostile
    ui.heading(_("News"), head, RED if hostile else FADED, _("hostile: all costs 1 more") if hostile else "")
    text: tuple[Span, ...] = (Span(_("All is quiet.")),)
    if stay.event:
        text = (
            Span(towns.happening_name(stay.event) + ". ", AMBER, bold=True),
            Span(towns.happening_text(stay.event)),
        )
    ui.paragraph(text, body, 16, INK)
    ui.region("news", rect)


def _draw_event(ui: Ui, room: Rect, card: str) -> None:
    page = room.centred(560, 210)
    ui.panel(page)
    mark, rest = page.inset(36, 26).cut_top(48, 4)
    ui.icon("ringing-bell", mark.centre, 44, AMBER)
    title, body = rest.cut_top(38, 6)
    ui.label(towns.happening_name(card), title, 28, INK, "title", 0.5)
    ui.paragraph(towns.happening_text(card), body, 20, INK, "italic", 0.5)

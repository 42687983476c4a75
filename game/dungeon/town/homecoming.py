"""After an adventure: the fate of the fallen, their injuries, experience, and what it is spent on."""

from functools import partial

import pygame

from art import backdrop
from art.palette import AMBER, CREAM, GLOW, RED, TEAL
from art.widgets import PALE
from engine import Option
from engine.core.decisions import DONE
from engine.dungeon.careers import events as careers
from engine.dungeon.careers.asks import Career
from engine.dungeon.careers.figures import figure_of
from engine.dungeon.ending import score_of
from engine.dungeon.terms import Ending
from engine.dungeon.towns.asks import HOMECOMING
from game.dungeon import sprites, words
from game.dungeon.choices import BUTTON
from game.dungeon.context import Context
from game.dungeon.interludes import Heading, Interlude
from game.dungeon.language import _
from game.dungeon.panels import company
from game.dungeon.town import cards, tidings
from game.dungeon.words.things import coins
from game.ui import Point, Rect, Tip, Ui, dice_roll
from game.words import N_

PROMPT, FOOT, MARGIN = 104, 96, 20
KINDS = frozenset(Career)
STEPS = N_("Fate"), N_("Experience"), N_("Settlement")
CHOICES = {
    "fortune": ("clover", N_("One more point of Fortune, for good.")),
    "study": ("open-book", N_("Roll for a kind of skill, and then choose one of that kind.")),
    "ransom": ("coins", N_("The captive returns at once, injured and with half of its gear.")),
    "rescue": ("key", N_("Go back into the dungeon. If you fail, the captive dies.")),
    "forsake": ("tombstone", N_("The captive dies.")),
}


class Homecoming(Interlude):
    def prepare(self) -> None:
        self._side = company.SidePanel()

    def shows(self, context: Context) -> bool:
        view = context.view
        if view.delving or context.kind in KINDS:
            return not view.delving
        if isinstance(self.playback.beat and self.playback.beat.event, careers.LearningRolled):
            return True
        return bool(view.board.sections) or not (view.campaign or view.towns.stay)

    def heading(self, context: Context) -> Heading:
        current = 0 if context.view.board.sections else 1
        steps = [] if context.view.campaign else [_(step) for step in STEPS]
        return Heading(_("Between adventures"), "", steps, current, "campfire")

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        side, main = rect.cut_right(company.SIDE_WIDTH)
        draw_backdrop(ui, main)
        foot, middle = main.cut_top(PROMPT)[1].cut_bottom(FOOT, MARGIN)
        middle = middle.inset(MARGIN, 0)
        middle = middle.centred(middle.w, min(middle.h, 680))
        ui.part("homecoming", (middle, context.stamp), partial(self._draw_middle, ui, middle, context))
        self._side.draw(ui, side, context)
        self._draw_foot(ui, foot, context)
        if context.decision:
            company.draw_prompt(ui, main, context, *words.prompt(context.decision, context.view))
        else:
            company.draw_caption(ui, main, context, self.playback, _("After the adventure"))

    def _draw_middle(self, ui: Ui, rect: Rect, context: Context) -> None:
        view, decision = context.view, context.decision
        events = tidings.since_closing(self.session.events[: context.told])
        if decision is None or decision.kind not in KINDS:
            tidings.draw_heroes(ui, rect.centred(rect.w, min(rect.h, 540)), view, events, context.show)
            return
        options = [one for one in decision.options if one.id != DONE]
        groups = [(len(options), cards.DEED)]
        needed = max(480, cards.height_of(rect.w - 316, groups) + 32)
        column, rest = rect.centred(rect.w, min(rect.h, needed)).cut_left(270, 14)
        tidings.draw_hero(ui, column, view, decision.actor, tidings.lines_about(decision.actor, events))
        ui.panel(rest, leather=True)
        with cards.spread(ui, f"choices:{decision.kind}", rest.inset(16).moved(6, 0), groups) as places:
            for option, place in zip(options, places, strict=True):
                _draw_choice(ui, place, context, option)

    def _draw_foot(self, ui: Ui, rect: Rect, context: Context) -> None:
        view, beat = context.view, self.playback.beat
        ui.panel(rect._replace(h=rect.h + 20), leather=True)
        button, rest = rect.inset(24, 16).cut_right(260, 18)
        if beat and (dice := _dice_of(beat.event)):
            place, rest = rest.cut_right(130, 10)
            dice_roll(ui, ("fate", beat.number), place.centre, dice, 48)
        if view.ending and view.board.sections:
            verdict, score = rest.rows(2)
            won = view.ending is Ending.WON
            used = ui.label(
                _("The heroes win") if won else _("The Dark Player wins"), verdict, 24, CREAM, "title"
            )
            if reward := tidings.reward_of(view):
                ui.label(reward, verdict.cut_left(used, 18)[1], 19, GLOW, "bold")
            points = _("Achievements: the heroes {heroes}, the Dark Player {dark}.")
            ui.label(
                points.format(heroes=score_of(view), dark=view.dark_achievements), score, 18, PALE, "italic"
            )
        elif context.kind == Career.ADVANCE and context.actor and context.actor.spells:
            ui.paragraph(
                _("A spell takes experience too. Keep some for a city's magic school."),
                rest.moved(0, 18),
                19,
                PALE,
                "italic",
            )
        if context.option(DONE):
            label = _("Continue") if context.kind == HOMECOMING else _("Keep the rest")
            go_on = partial(context.choose, DONE)
            ui.button(
                BUTTON + DONE, button, label, go_on, colour=RED, caption=_("Enter"), key=pygame.K_RETURN
            )
        elif not context.decision and (self.playback.busy or self.session.passing):
            ui.button("skip", button, _("Skip"), self.skip, caption=_("Space"), key=pygame.K_SPACE)


def _dice_of(event: object) -> tuple[int, ...]:
    if isinstance(event, careers.FateRolled | careers.LearningRolled):
        return (event.die,)
    return event.dice if isinstance(event, careers.Injured) else ()


def draw_backdrop(ui: Ui, rect: Rect) -> None:
    w, h = backdrop.BOUNDS[2:]
    scale = max(rect.w / w, rect.h / h)
    with ui.clip(rect):
        if not ui.picture(
            backdrop.landscape, bounds=backdrop.BOUNDS, into=rect.centred(w * scale, h * scale)
        ):
            ui.fill(rect, backdrop.SKY[1])


def _face(ui: Ui, context: Context, option: Option) -> cards.Face:
    assert context.decision
    if option.verb in CHOICES:
        icon, text = CHOICES[option.verb]
        return cards.Face(context.label(option), partial(cards.emblem, ui, icon, TEAL), _(text))
    if option.verb in ("raise", "lower"):
        source = f"attribute:{option.piece}"
        now = getattr(figure_of(context.view, context.decision.actor).attributes, str(option.piece))
        change = _("{attribute}: {now} to {then}")
        title = change.format(
            attribute=words.name(source), now=now, then=now + (1 if option.verb == "raise" else -1)
        )
        picture = partial(cards.emblem, ui, sprites.icon_of(source), AMBER if option.verb == "raise" else RED)
        return cards.Face(title, picture, words.describe(source))
    source = f"skill:{option.piece}"
    return cards.Face(words.name(source), partial(sprites.tile, ui, source), words.describe(source))


def _draw_choice(ui: Ui, rect: Rect, context: Context, option: Option) -> None:
    assert context.decision
    region, face = BUTTON + option.id, _face(ui, context, option)

    def draw(at: Point) -> None:
        if at != rect.centre:
            face.picture(Rect.around(at, cards.PICTURE))
            return
        cards.draw_deed(ui, rect, face, ui.hovers(region))
        if cost := option.detail("cost"):
            ui.pill(_("{count} exp.").format(count=cost), cards.tag_place(rect), size=15)
        elif cost := option.detail("coins"):
            ui.pill(coins(int(cost)), cards.tag_place(rect), size=15)

    choose = partial(context.choose, option.id)
    ui.draggable(
        region,
        rect,
        draw,
        [tidings.COLUMN + context.decision.actor],
        lambda _hero: choose(),
        why_not=lambda _place: _("Drop it on the hero, or just click it."),
        on_click=choose,
        tip=Tip(face.title, face.text),
    )

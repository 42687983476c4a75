"""The figures as things to point at and to pick up."""

from functools import partial

import pygame

from engine.dungeon.figures import Figure
from engine.dungeon.terms import place_of
from game.dungeon import intents, picking
from game.dungeon.board import marks, moving, things
from game.dungeon.board.figures import (
    base_of,
    counter_of,
    draw_fallen,
    draw_figure,
    draw_reins,
    stack,
    where_now,
)
from game.dungeon.board.lens import Lens
from game.dungeon.choices import FACE, FIGURE, VITALITY
from game.dungeon.context import Context
from game.dungeon.language import _
from game.dungeon.orders import Wish
from game.dungeon.panels.sheets import figure_card
from game.dungeon.playback import Playback
from game.ui import Action, Rect


class Pieces:
    def __init__(self, lens: Lens, playback: Playback) -> None:
        self._lens, self._playback = lens, playback
        self.turns = 0
        """Eighths by which the wheel has turned the hero in hand from the way that it is going."""

    def draw(self, context: Context) -> None:
        lens, view = self._lens, context.view
        figures = stack(lens, view)
        draw_reins(lens, view)
        if lens.ui.held is None:
            self.turns = 0
        for hero in view.party:
            if hero.presence == "fallen":
                draw_fallen(lens, hero)
                card = partial(figure_card, lens.ui, view, hero)
                lens.ui.region(FIGURE + hero.id, base_of(lens, hero), round=True, tip=card)
        movers = [FIGURE + context.acting.id] if context.acting else context.choices.pieces(FIGURE)
        for figure in figures:
            if FIGURE + figure.id in movers:
                self._draw_mover(context, figure)
            else:
                self._draw_other(context, figure)

    def _draw_other(self, context: Context, figure: Figure) -> None:
        lens, ui, view = self._lens, self._lens.ui, context.view
        base = base_of(lens, figure)
        rect, region = Rect.around(where_now(lens, self._playback, figure), base.w), FIGURE + figure.id
        draw, card = partial(draw_figure, lens, view, figure), partial(figure_card, ui, view, figure)
        if picking.is_ready(context, figure):
            hindrance = picking.hindrance(context)
            if not figure.is_hero:  # creatures have no cards at the side to say who is ready
                ui.paint(marks.halo, base.w, marks.CAUTION, at=rect.centre, size=base.w)
            ui.draggable(region, rect, draw, (), str, round=True, inspect=card, disabled=hindrance)
            if not hindrance:  # it becomes the acting hero as it is pressed, and so can be dragged at once
                ui.regions[region].on_hold = lambda down: picking.pick(ui, context, figure) if down else None
            return
        hostile = context.acting is not None and figure.side is not context.acting.side
        attack = partial(self._attack, context, figure) if hostile else None
        if not figure.is_hero:  # for a lesson to point at
            ui.region(VITALITY + figure.id, counter_of(figure, rect), round=True)
        ui.target(region, rect, attack, round=True, inspect=card)
        if hostile and any(one.place == figure.id for one in context.offered("attack")):
            ui.paint(marks.sights, base.w, marks.DANGER, at=rect.centre, size=base.w)
        draw(rect.centre)

    def _attack(self, context: Context, enemy: Figure) -> None:
        if strike := intents.best_strike(context, enemy):
            strike.make(context)
        elif reason := context.refusal(context.hero.id, enemy.id):
            self._lens.ui.refuse(reason)

    def _draw_mover(self, context: Context, figure: Figure) -> None:
        lens, ui, region = self._lens, self._lens.ui, FIGURE + figure.id
        drops: dict[str, Action] = {
            place: partial(self._put_down, context, figure, place) for place in moving.steps_of(context)
        }
        if context.acting and (ui.held == region or ui.hovers(region)):
            drops |= self._errands(context)
        if figure.id != context.view.active:
            base = base_of(lens, figure)
            for mark in (marks.halo, marks.sights):
                ui.paint(mark, base.w + 6, moving.MARCH, at=base.centre, size=base.w + 12)
        ui.hotkey(pygame.K_m, partial(picking.grab, ui, region), label=_("Move"))
        if ui.held == region:
            for key, step in ((pygame.K_q, -1), (pygame.K_e, 1)):
                ui.hotkey(key, partial(self._turn, step), label=_("Facing"))

        def why_not(place: str | None) -> str | None:
            square = place_of(lens.square_at(ui.pointer))
            named = place and not place.startswith(things.OBJECTIVE)
            return context.refusal(figure.id, place.partition(":")[2] if place and named else square)

        ui.draggable(
            region,
            base_of(lens, figure),
            partial(draw_figure, lens, context.view, figure),
            drops,
            lambda place: drops[place](),
            why_not=why_not,
            on_wheel=lambda notches: self._turn(-notches),
            round=True,
            inspect=partial(figure_card, ui, context.view, figure),
        )

    def _errands(self, context: Context) -> dict[str, Action]:
        found: dict[str, Action] = {}
        for enemy in context.view.enemies_of(context.acting or context.hero):
            if strike := intents.best_strike(context, enemy):
                found[FIGURE + enemy.id] = partial(strike.make, context)
        for option in context.offered("mount", "pounce"):
            found.setdefault(f"{FIGURE}{option.place}", partial(context.choose, option.id))
        for region, thing in things.things_of(context):
            if errand := intents.errand_for(context, thing):
                found[region] = errand.run
        return found

    def _turn(self, step: int) -> None:
        self.turns += step

    def _put_down(self, context: Context, figure: Figure, place: str) -> None:
        option, then = moving.steps_of(context)[place][0], None
        if self.turns and context.acting:
            way = moving.way_of(context, figure, option)
            then = Wish((f"{FACE}{moving.final_facing(way, self.turns)}",), way[-1])
        self._playback.carried = figure.id
        context.choose(option.id, then)

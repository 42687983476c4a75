"""The map, layer by layer."""

from functools import partial

import pygame

from engine.dungeon import events as e
from engine.dungeon.figures import Figure
from engine.dungeon.terms import Light, Square, place_of, span
from engine.dungeon.views import View
from game.dungeon.board import effects, marks, moving, preview, things
from game.dungeon.board.ground import draw_ground, order_rooms
from game.dungeon.board.lens import SQUARE, Lens, area_of
from game.dungeon.board.pieces import Pieces
from game.dungeon.choices import SQUARE as SQUARE_REGION
from game.dungeon.context import Context
from game.dungeon.language import _
from game.dungeon.orders import OWN_TURN
from game.dungeon.playback import Playback
from game.ui import Point, Rect, Ui

TORCH_REACH = 2.6  # squares


def extent_of(view: View) -> list[Square]:
    """The corners of what has been explored."""
    return [
        corner
        for one in view.board.sections
        for corner in (one.at, (one.at[0] + len(one.rows[0]) - 1, one.at[1] + len(one.rows) - 1))
    ]


class MapView:
    def __init__(self, ui: Ui, playback: Playback) -> None:
        self.ui, self.lens, self._playback = ui, Lens(ui), playback
        self._pieces = Pieces(self.lens, playback)
        self._aimed_at: object = None
        self._outings = 0
        self._subject: tuple[
            object, ...
        ] = ()  # the map is moved for a new hero, turn or room, but not for each deed

    def draw(self, rect: Rect, context: Context, aside: float = 0) -> None:
        """`aside` is the width of what lies over the left of the map."""
        ui, lens, view, beat = self.ui, self.lens, context.view, self._playback.beat
        if view.campaign and view.campaign.outings != self._outings:
            self._outings = view.campaign.outings
            lens.forget()
        lens.frame(rect, aside, list(view.board.section_at(context.hero.square).glyphs()))
        lens.camera.limits = area_of(extent_of(view)).inset(-4 * SQUARE)
        self._follow(context)
        with ui.board("map", rect, lens.camera, partial(self._click, context)):
            lens.settle()
            dawning = beat.event.section.id if beat and isinstance(beat.event, e.SectionRevealed) else None
            draw_ground(lens, view.board, (dawning, beat.tween.linear) if beat and dawning else None)
            order_rooms(lens, context.session.view.board, len(view.board.sections))
            key = lens.stamp, context.stamp
            floor = view.board, view.quest, view.fighting.spells
            ui.part("floor", (lens.stamp, floor), partial(things.draw_floor, lens, context))
            self._draw_torches(view)
            ui.part("squares", key, partial(moving.draw_squares, lens, context))
            ui.part("things", key, partial(things.name_things, lens, context))
            intended = preview.preview_of(ui, context)
            preview.draw_under(lens, context, intended, self._pieces.turns)
            self._pieces.draw(context)
            if context.acting and not (ui.held or "").startswith("figure:"):
                moving.draw_facing(lens, context, context.acting)
            if not ui.held:
                things.draw_badges(lens, context)
            preview.draw_over(lens, context, intended)
            effects.draw_effects(lens, self._playback)
            ui.part("card", (key, intended), partial(preview.draw_card, lens, context, intended))

    def _draw_torches(self, view: View) -> None:
        reach = round(self.lens.side * TORCH_REACH)
        for hero in view.heroes:
            if hero.lit and view.board.section_at(hero.square).light is not Light.LIT:
                self.ui.paint(marks.torchlight, reach, at=self.lens.point(hero.square), size=2 * reach)

    def _click(self, context: Context) -> None:
        place = place_of(self.lens.square_at(self.ui.pointer))
        if option := moving.option_at(context, SQUARE_REGION + place):
            context.choose(option.id)
        elif self.lens.square_at(self.ui.pointer) in context.view.board.grid.ground and (
            reason := context.refusal(context.hero.id, place)
        ):
            self.ui.refuse(reason)

    def _follow(self, context: Context) -> None:
        """Once for each decision and each event, so that the player can look elsewhere meanwhile."""
        beat, view, gestures = self._playback.beat, context.view, self.ui.gestures
        watched_only = view.figures.get(view.active or "")  # the computer's, where nothing is animated
        aim = beat or context.decision or watched_only
        if self._aimed_at is aim:
            return
        self._aimed_at = aim
        if gestures.held or gestures.pressed:
            return
        if beat:
            if squares := effects.scene_of(self._playback):
                self.lens.keep_in_sight(squares, (), steady=True)
            return
        if watched_only and not context.decision:
            self.lens.keep_in_sight(watched_only.squares, (), steady=True)
            return
        actor = context.actor
        heroes = [actor] if actor else [one for one in view.standing(view.side) if not one.act.over]
        if not (context.decision and heroes):
            return
        if context.kind not in OWN_TURN and context.choices.squares:
            self.lens.keep_in_sight(context.choices.squares, [heroes[0].square], steady=True)
            return
        subject, self._subject = self._subject, (heroes[0].id, view.round, len(view.board.sections))
        watched = [one.square for one in (heroes[0], *view.creatures)]
        if subject[1:] == self._subject[1:] and not heroes[0].act.spent and self.lens.shows(watched):
            return  # the player is already reaching for something
        fresh = subject != self._subject
        wanted = _surroundings(view, heroes) if fresh else _nearby(view, heroes[0].square)
        self.lens.keep_in_sight([heroes[0].square], wanted, steady=bool(view.creatures) or not fresh)

    def draw_buttons(self, corner: Point, context: Context) -> None:
        """Rightwards from the lower left `corner`."""
        place, lens = Rect(corner[0], corner[1] - 44, 44, 44), self.lens
        fit, tip = partial(lens.fit, extent_of(context.view)), _("Show all that has been explored (O).")
        self.ui.button("map:all", place, "", fit, icon="map", tip=tip, key=pygame.K_o)
        close, tip = partial(lens.look_at, context.hero.square), _("Centre the map on the hero (C).")
        self.ui.button("map:me", place.moved(52, 0), "", close, icon="player", tip=tip, key=pygame.K_c)


def _nearby(view: View, square: Square) -> list[Square]:
    return [one for one in view.board.grid.ground if span(one, square) <= (1 if view.creatures else 2)]


def _surroundings(view: View, heroes: list[Figure]) -> list[Square]:
    """The enemies; or else the first hero's section, or the new one before it, and the ways on."""
    if view.creatures:
        return [one.square for one in (*heroes, *(view.creatures if heroes[0].is_hero else view.standing()))]
    room = view.board.sections[-1].glyphs()
    ways_in = [door for door in view.board.doors if any(square in room for square in door.squares)]
    if not any(span(heroes[0].square, square) <= 1 for door in ways_in for square in door.squares):
        room = view.board.section_at(heroes[0].square).glyphs()
    doors = [door for door in view.board.doors if any(square in room for square in door.squares)]
    return [*room, *(square for door in doors for square in door.squares)]

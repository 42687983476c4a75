"""A human Dark Player moves a danger marker: by dragging it, by clicking a territory, or with a button."""

from functools import partial

import pygame

from art.dungeon.atlas import tokens
from art.palette import TEAL
from game.dungeon.campaign.land import DANGER, PLACE, Land
from game.dungeon.choices import BUTTON
from game.dungeon.context import Context
from game.ui import Point, Rect, Ui

MARKER, SIZE = "danger", 46


def draw_marker(ui: Ui, country: Land, context: Context) -> None:
    ways = context.offered("steer")

    def draw(at: Point) -> None:
        ui.glow(Rect.around(at, SIZE), round=True)
        ui.paint(tokens.danger, at=at, size=SIZE)

    ui.draggable(
        MARKER,
        Rect.around(country.at(str(ways[0].piece), *DANGER), SIZE + 8),
        draw,
        [f"{PLACE}{way.place}" for way in ways],
        partial(steer, ui, context),
        why_not=partial(_why_not, context),
        round=True,
    )


def steer(ui: Ui, context: Context, target: str) -> None:
    if way := context.option(f"steer:{target.removeprefix(PLACE)}"):
        context.choose(way.id)
    elif reason := _why_not(context, target):
        ui.refuse(reason)


def draw_ways(ui: Ui, rect: Rect, context: Context) -> None:
    ways, (upper, lower) = context.offered("steer"), rect.rows(2, 8)
    for way, cell in zip(ways, upper.columns(len(ways), 5), strict=True):
        choose = partial(context.choose, way.id)
        ui.button(BUTTON + way.id, cell, context.label(way), choose, colour=TEAL, size=16)
    for rest in context.offered("shortest"):
        choose = partial(context.choose, rest.id)
        ui.button(BUTTON + rest.id, lower, context.label(rest), choose, size=17, key=pygame.K_RETURN)


def _why_not(context: Context, target: str | None) -> str | None:
    marker = str(context.offered("steer")[0].piece)
    return context.refusal(marker, target.removeprefix(PLACE) if target else "")

"""The party's packs and healing spells, before a week's travel."""

from collections.abc import Mapping
from functools import partial

import pygame

from art.palette import BRASS, CREAM, RED
from art.widgets import PALE
from engine import Option
from engine.dungeon.asking import FLOOR
from engine.dungeon.campaign import tending
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from game.dungeon import sprites, words
from game.dungeon.choices import GEAR, SPELL
from game.dungeon.context import Context
from game.dungeon.language import _
from game.dungeon.panels import company
from game.dungeon.panels.actions import odds_of
from game.dungeon.panels.sheets import item_source, role, tip_of
from game.ui import Action, Point, Rect, Ui

HOLDER, TILE, ROW = "pack:", 56, 108


def piece_of(option: Option) -> str:
    return (
        f"{SPELL}{option.detail('caster')}:{option.piece}"
        if option.verb == "cast"
        else f"{GEAR}{option.piece}"
    )


def draw_packs(ui: Ui, context: Context, close: Action) -> None:
    party, ways = context.view.party, dict[str, dict[str, Option]]()
    for option in context.offered(*tending.VERBS):
        ways.setdefault(piece_of(option), {})[f"{HOLDER}{option.place}"] = option
    ui.modal(close, 0.55)
    page = ui.rect.centred(1240, 190 + ROW * len(party))
    ui.panel(page, leather=True)
    head, rest = page.inset(28, 22).cut_top(26, 4)
    ui.heading(_("Packs"), head, BRASS)
    note, rest = rest.cut_top(30, 6)
    hint = _("Drag an item to its owner to use it, or to another hero to give it. Spells go to the patient.")
    ui.label(hint, note, 18, PALE, "italic")
    foot, rest = rest.cut_bottom(64, 8)
    for hero, row in zip(party, rest.rows(len(party)), strict=True):
        card, shelf = row.inset(0, 8).cut_left(company.WIDTH + 20, 16)
        laden = gear.burden(hero, len(party) == 1)
        company.draw_card(ui, card, context, hero, _("Overloaded") if laden else role(hero))
        ui.target(HOLDER + hero.id, card)
        _draw_shelf(ui, shelf, context, hero, ways)
    ditch = foot.cut_left(company.WIDTH + 20)[0]
    ui.socket(ditch)
    ui.label(_("Leave behind"), ditch, 19, CREAM, "italic", 0.5)
    ui.target(HOLDER + FLOOR, ditch)
    done = foot.cut_right(220)[0].centred(220, 48)
    ui.button("packs:close", done, _("Done"), close, colour=RED, key=pygame.K_RETURN)


def _draw_shelf(
    ui: Ui, rect: Rect, context: Context, hero: Figure, ways: Mapping[str, Mapping[str, Option]]
) -> None:
    things = {GEAR + item: item_source(item) for item in hero.items}
    things |= {name: f"spell:{one}" for one in hero.spells if (name := f"{SPELL}{hero.id}:{one}") in ways}
    step = min(TILE + 8, rect.w / max(1, len(things)))
    for index, (name, source) in enumerate(things.items()):
        place, uses = (
            Rect.around((rect.x + step * (index + 0.5), rect.cy), min(TILE, step)),
            ways.get(name, {}),
        )
        ui.draggable(
            name,
            place,
            partial(_draw_thing, ui, source, place.w),
            uses,
            partial(_hand_over, context, uses),
            why_not=partial(_why_not, source),
            tip=partial(tip_of, source),
        )
        if odds := next(filter(None, map(odds_of, uses.values())), ""):
            ui.pill(odds, (place.cx, place.bottom + 8), size=15)


def _draw_thing(ui: Ui, source: str, size: float, at: Point) -> None:
    sprites.tile(ui, source, Rect.around(at, size))


def _hand_over(context: Context, uses: Mapping[str, Option], target: str) -> None:
    context.choose(uses[target].id)


def _why_not(source: str, target: str | None) -> str | None:
    return (
        _("{thing} would do nothing for that hero now.").format(thing=words.name(source)) if target else None
    )

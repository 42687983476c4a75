"""The heroes down the side of the map: how each stands, and whose turn it is."""

from collections.abc import Callable
from functools import partial

import pygame

from art.palette import CREAM, GLOW, INK
from art.widgets import PALE
from engine.dungeon import routes, spending
from engine.dungeon.advanced import rivalry
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.figures import Figure
from engine.dungeon.terms import Side
from engine.dungeon.views import View
from game.dungeon import picking, sprites, words
from game.dungeon.board import marks
from game.dungeon.choices import MEMBER
from game.dungeon.context import Context
from game.dungeon.language import _
from game.dungeon.panels import sheets
from game.screens.players import COMPUTER_ICON
from game.ui import Rect, Tip, Ui
from game.words import N_

WIDTH, HEIGHT, GAP = 232, 92, 8
TAB = 64
"""The width of a companion's place, beside its hero's."""
HEART, CLOVER, DROP = "#ff7a68", "#9fdc86", "#8fbcff"
AWAY = {"fallen": N_("Knocked out"), "carried": N_("Being carried"), "left": N_("Has left")}


def draw_party(ui: Ui, corner: tuple[float, float], context: Context, show: Callable[[str], object]) -> None:
    """`show` is told of a hero who is touched but cannot act."""
    heroes, followers = [], []
    for row, hero in enumerate(context.view.party):
        card = Rect(corner[0], corner[1] + row * (HEIGHT + GAP), WIDTH, HEIGHT)
        heroes.append((hero, card))
        own = [one for one in context.view.companions if one.owner == hero.id and one.presence != "left"]
        followers += [
            (one, Rect(card.right + 2 + at * (TAB + 2), card.y, TAB, HEIGHT)) for at, one in enumerate(own)
        ]
    for index, (hero, card) in enumerate(heroes + followers):
        ready = picking.is_ready(context, hero)
        (draw_tab if hero.owner else _draw_card)(ui, card, context, hero)
        touch = partial(picking.pick, ui, context, hero) if ready else partial(show, hero.id)
        inspect = partial(sheets.figure_card, ui, context.view, hero)
        ui.target(MEMBER + hero.id, card, touch, tip=partial(_tip, context, hero, index + 1), inspect=inspect)
        if index < 9 and (context.acting or context.offered("activate")):
            ui.hotkey(pygame.K_1 + index, touch, label=_("Heroes"))


def draw_tab(ui: Ui, card: Rect, context: Context, companion: Figure) -> None:
    view = context.view
    ui.panel(card, leather=True)
    if companion.id == view.active:
        ui.glow(card.inset(2))
    face, count = card.inset(8, 11).cut_top(card.h - 44, 2)
    sprites.figure(ui, companion.kind, face.centre, face.h - 2)
    if view.delving and (not companion.here or (companion.act.over and view.side is Side.HEROES)):
        ui.wash(face.centred(46, 46), "#00000078", 23)
        ui.icon("hourglass" if companion.here else "skull", face.centre, 24, CREAM, INK)
    heart, number = count.cut_left(15, 2)
    whole = asking.attribute(view, companion, Attribute.VITALITY)
    ui.icon("hearts", heart.centre, 14, HEART)
    ui.label(f"{max(0, whole - companion.wounds)}/{whole}", number, 16, CREAM, "bold")


def _draw_card(ui: Ui, card: Rect, context: Context, hero: Figure) -> None:
    view = context.view
    active, spent = hero.id == view.active, not hero.here or (hero.act.over and view.side is Side.HEROES)
    ui.panel(card, leather=True)
    if active:
        ui.glow(card.inset(2))
    elif ui.hovers(MEMBER + hero.id) or hero.id == context.hero.id:
        ui.wash(card.inset(4), "#ffffff14", 10)
    face, text = card.inset(12, 11).cut_left(58, 8)
    sprites.figure(ui, sprites.kind_of(hero), face.centre, 58)
    if spent:
        ui.wash(face.centred(58, 58), "#00000078", 29)
    if not hero.here:
        ui.icon("skull" if hero.presence != "left" else "hole-ladder", face.centre, 30, CREAM, INK)
    if hero.seat in context.session.computers:
        ui.icon(COMPUTER_ICON, (face.x + 8, face.y + 12), 19, CREAM, INK)
    name, standing, counts = text.rows(3)
    if view.options.competitive and not hero.owner:
        ui.pill(str(rivalry.tally(view, hero.id)), (face.cx, face.bottom - 8), GLOW, 15)
    for source in sheets.borne(view, hero)[:2]:
        mark, name = name.cut_right(20, 1)
        ui.paint(marks.badge, 20, "#5f4190", sprites.icon_of(source), at=mark.centre, size=20)
    ui.label(words.name(hero.id), name, 19, GLOW if active else PALE if spent else CREAM, "bold")
    ui.label(_standing(context, hero), standing, 15, GLOW if active else PALE, "italic")
    draw_gauges(ui, counts, view, hero, 27)


def draw_gauges(ui: Ui, counts: Rect, view: View, hero: Figure, spacing: float) -> None:
    """Vitality, Fortune and any Mana, in a row."""
    whole = asking.attribute(view, hero, Attribute.VITALITY)
    gauges = [("hearts", HEART, f"{max(0, whole - hero.wounds)}/{whole}"), ("clover", CLOVER, hero.fortune)]
    x = counts.x
    for icon, colour, number in gauges + [("droplet", DROP, hero.mana)] * bool(hero.spells):
        ui.icon(icon, (x + 8, counts.cy), 16, colour)
        x += spacing + ui.text(str(number), (x + 19, counts.cy + 6), 18, CREAM, "bold")


def _standing(context: Context, hero: Figure) -> str:
    view = context.view
    if not hero.here:
        return _(AWAY[hero.presence])
    if hero.id == view.active:
        text = _("Move {points} · action") if spending.has_action(hero) else _("Move {points} · has acted")
        if _has_another_blow(view, hero):
            text = _("Move {points} · extra attack")
        return text.format(points=routes.points_left(view, hero))
    state = _("Waiting") if view.side is Side.DARK else _("Done") if hero.act.over else _("Ready")
    names = context.session.names
    return f"{state} · {names[hero.seat or 0]}" if len(names) > 1 else state


def _has_another_blow(view: View, hero: Figure) -> bool:
    turn = hero.status.turn
    return view.in_combat and 0 < len(turn.attacks) <= len(turn.hastened) and not turn.no_more_attacks


def _tip(context: Context, hero: Figure, key: int) -> Tip:
    left = max(0, asking.vitality_left(context.view, hero))
    facts = _("Vitality {left}, Fortune {fortune}, Mana {mana}.")
    lines = [facts.format(left=left, fortune=hero.fortune, mana=hero.mana)]
    if len(context.view.party) == 1 and not (context.view.apart or hero.owner):
        lines.append(_("A hero who sets out alone has extra Fortune."))
    if hero.owner:
        lines = [f"{sheets.role(hero)}.", words.describe(hero.kind)]
    if now := sheets.borne(context.view, hero):
        lines.append(", ".join(map(words.name, now)) + ".")
    if picking.is_ready(context, hero):
        invitation = _("Click, or press {key}, to act with this hero.").format(key=key)
        lines.append(picking.hindrance(context) or invitation)
    return Tip(words.name(hero.id), " ".join(lines))

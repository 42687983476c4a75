"""The panel beside the Dark Player's map: its Reserve, its decks, its options and its standing orders."""

from functools import partial

import pygame

from art.palette import BRASS, FADED, INK, RED, TEAL
from art.widgets import PALE
from engine import Option
from engine.core.decisions import DONE
from engine.dungeon.human.scheming import REST
from engine.dungeon.human.state import ANYWHERE, DISCARDS, HABITS, PILES, Scheme
from game.dungeon import sprites, words
from game.dungeon.choices import BUTTON
from game.dungeon.context import Context
from game.dungeon.dark.gestures import WELL
from game.dungeon.language import _
from game.dungeon.panels import plaques, sidebar
from game.dungeon.panels.news import dark_card_note
from game.dungeon.panels.sheets import tip_of
from game.dungeon.words import human
from game.ui import Rect, Tip, Ui
from game.words import N_

WIDTH, ROW, HEAD = 400, 38, 30
WELLS = {
    ANYWHERE: ("shoe-prints", N_("First chance"), N_("A card laid here is played wherever it first can be.")),
    DISCARDS: (
        "burning-eye",
        N_("Discard"),
        N_("A card dropped here is shown to all, and adds to your Reserve."),
    ),
}
_ELSEWHERE = (DONE, REST, "draw", "lift", "habit", "vigil")


def draw_ledger(ui: Ui, rect: Rect, context: Context) -> None:
    ui.part("dark:side", rect, partial(ui.panel, rect, leather=True))
    ui.part("dark:ledger", (rect, context.stamp), partial(_draw_contents, ui, rect.inset(12, 14), context))


def _draw_contents(ui: Ui, rect: Rect, context: Context) -> None:
    place, rest = rect.cut_top(sidebar.DARK_HEIGHT, 6)
    sidebar.draw_dark_player(ui, place, context.view)
    if context.offered("draw"):
        place, rest = rest.cut_top(56, 6)
        _draw_decks(ui, place, context)
    if context.offered(DONE, REST):
        place, rest = rest.cut_bottom(60, 8)
        _draw_endings(ui, place, context)
    wells = [ANYWHERE] * (context.kind not in (Scheme.MUSTER, Scheme.TRIM, Scheme.CHANCE))
    wells += [DISCARDS] * bool(context.offered("discard") and context.kind != Scheme.MUSTER)
    if wells:
        place, rest = rest.cut_bottom(54, 8)
        for well, cell in zip(wells, place.columns(len(wells), 8), strict=True):
            _draw_well(ui, cell, well)
    ui.panel(rest, frame=False)
    _draw_lists(ui, rest.inset(12, 10), context)


def _draw_decks(ui: Ui, rect: Rect, context: Context) -> None:
    assert context.view.dark.human
    for pile, left, cell in zip(PILES, context.view.dark.human.decks, rect.columns(2, 8), strict=True):
        choose, caption = partial(context.choose, f"draw:{pile}"), _("draw · {left} left").format(left=left)
        empty = None if left else _("That deck has run out.")
        ui.button(
            f"{BUTTON}draw:{pile}",
            cell,
            _(human.PILES[pile]),
            choose,
            colour=TEAL,
            size=16,
            caption=caption,
            disabled=empty,
        )


def _draw_endings(ui: Ui, rect: Rect, context: Context) -> None:
    endings = context.offered(DONE, REST)[::-1]
    for option, cell in zip(endings, rect.columns(len(endings), 8), strict=True):
        main, choose = option is endings[-1], partial(context.choose, option.id)
        tip = _(human.ENDINGS[option.id]) if len(endings) > 1 else None
        if main:
            ui.button(
                BUTTON + option.id,
                cell,
                context.label(option),
                choose,
                colour=RED,
                caption=_("Enter"),
                key=pygame.K_RETURN,
                tip=tip,
            )
        else:
            ui.button(BUTTON + option.id, cell, context.label(option), choose, size=16, tip=tip)


def _draw_well(ui: Ui, rect: Rect, well: str) -> None:
    icon, label, tip = WELLS[well]
    ui.socket(rect)
    mark, text = rect.inset(12, 0).cut_left(28, 8)
    ui.icon(icon, mark.centre, 26, BRASS)
    ui.label(_(label), text, 17, PALE, "bold")
    ui.target(WELL + well, rect, tip=Tip(_(label), _(tip), icon))


def _draw_lists(ui: Ui, rect: Rect, context: Context) -> None:
    view, secrets = context.view, context.view.secrets
    assert secrets and view.dark.human
    wares = [one for one in context.choices.buttons if one.verb not in _ELSEWHERE]
    habits = {habit: _(human.HABITS[habit]) for habit in HABITS} if context.offered("habit") else {}
    chips = ui.chips_height(habits, rect.w - 16) + HEAD + 6 if habits else 0
    standing = ROW * bool(context.option("vigil")) + chips
    lying = HEAD + ROW * max(1, len(secrets.orders))
    with ui.scroll("dark:lists", rect, standing + lying + (HEAD + ROW * len(wares)) * bool(wares)) as area:
        if context.option("vigil"):
            row, area = area.cut_top(ROW)
            tip = _(
                "The curtain then rises whenever a hero risks a trap. Otherwise only laid cards are played."
            )
            label, switch = _("Ask me at every chance"), lambda _wanted: context.choose("vigil")
            ui.toggle(BUTTON + "vigil", row.inset(6, 3), label, view.dark.human.vigilant, switch, tip=tip)
        if habits:
            place, area = area.cut_top(chips)
            ui.heading(_("Draw unasked from"), place.cut_top(HEAD)[0])
            change = partial(_change_habit, context)
            ui.chips(BUTTON + "habit", place.cut_top(HEAD)[1], habits, view.dark.human.habit, change)
        place, area = area.cut_top(lying)
        _draw_orders(ui, place, context)
        if wares:
            head, area = area.cut_top(HEAD)
            ui.heading(_("For your Leader") if context.kind == Scheme.PREPARE else _("Options"), head)
        for option in wares:
            row, area = area.cut_top(ROW)
            _draw_ware(ui, row.inset(2), context, option)


def _change_habit(context: Context, habit: str) -> None:
    if context.option(f"habit:{habit}"):
        context.choose(f"habit:{habit}")


def _draw_orders(ui: Ui, rect: Rect, context: Context) -> None:
    assert context.view.secrets
    head, rest = rect.cut_top(HEAD)
    ui.heading(_("Lying in wait"), head)
    if not context.view.secrets.orders:
        ui.label(_("Nothing yet."), rest, 17, FADED, "italic")
    for index, order in enumerate(context.view.secrets.orders):
        row, rest = rest.cut_top(ROW)
        picture, text = row.inset(0, 3).cut_left(ROW - 6, 8)
        cross, text = text.cut_right(ROW - 6, 6)
        sprites.tile(ui, f"card:{order.card}", picture)
        ui.region(f"waiting:{order.card}:order:{index}", row, tip=partial(dark_card_note, ui, order.card))
        used = ui.label(words.name(f"card:{order.card}"), text, 17, INK, "bold")
        ui.label(human.place_name(context.view, order.place), text.cut_left(used + 8)[1], 16, FADED, "italic")
        if context.option(lift := f"lift:{index}"):
            ui.button(
                BUTTON + lift, cross, "", partial(context.choose, lift), icon="cancel", tip=_("Take it back.")
            )


def _draw_ware(ui: Ui, rect: Rect, context: Context, option: Option) -> None:
    region, source = BUTTON + option.id, human.source_of(option)
    price = (
        f"+{gain}"
        if (gain := option.detail("gain"))
        else f"−{cost}"
        if (cost := option.detail("cost"))
        else ""
    )
    icon = sprites.icon_of(source) if source else "muscle-up"
    plaques.draw_deed(ui, rect, icon, context.label(option), price, ui.hovers(region))
    tip = partial(tip_of, source) if source else human.escalation_text(option)
    ui.region(region, rect, partial(context.choose, option.id), tip=tip)

"""A party on separate roads: who goes together, and the other bands beside the map."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from art.palette import CREAM, FADED, GLOW, GREEN, INK, RED
from art.widgets import PALE
from engine.dungeon.campaign import bands, parting, routes
from engine.dungeon.campaign.asks import Trek
from engine.dungeon.campaign.chronicle import campaign_of
from engine.dungeon.campaign.state import Band, Stage
from engine.dungeon.careers.figures import absent, figure_of, sheet_of
from engine.dungeon.views import View
from game.dungeon import sprites, words
from game.dungeon.context import Context
from game.dungeon.language import _
from game.dungeon.panels import sheets
from game.dungeon.words.campaign import place_name
from game.dungeon.words.names import listed
from game.ui import Action, Rect, Ui
from game.words import N_

BUTTON = "split"
HEAD, ROW, FACE, SEAT = 38, 50, 38, 196
STAGES = {Stage.WAITING: N_("Yet to move"), Stage.HALTED: N_("Can be joined"), Stage.SPENT: N_("Week spent")}
MARKS = {"captive": "cage", "dead": "tombstone"}
Plan = Callable[[str], object]


class Row(NamedTuple):
    heroes: tuple[str, ...]
    title: str
    note: str
    place: str | None = None


def lead_of(view: View) -> str:
    """The hero by whom the present band is known."""
    return next((hero.id for hero in view.party), "")


def height(view: View, *, playing: bool = True) -> float:
    apart = campaign_of(view).apart
    return HEAD * (playing and (len(view.party) > 1 or bool(apart))) + ROW * (
        len(apart) + len(_missing(view))
    )


def may_be_joined(view: View) -> bool:
    """If this band halts, another has yet to move."""
    return any(band.stage is Stage.WAITING for band in campaign_of(view).apart)


def draw_others(ui: Ui, rect: Rect, context: Context, split: Action | None, plan: Plan | None = None) -> None:
    """A row for each other band, for the captives and for the dead; and the button that divides this band."""
    view = context.view
    for one in (
        *(_row_of(band, replayed=split is None) for band in campaign_of(view).apart),
        *_missing(view),
    ):
        row, rect = rect.cut_top(ROW)
        _draw_row(ui, row.inset(0, 1), view, one, plan)
    if split and rect.h > 0:
        label = _("Change who goes together") if context.offered("recall") else _("Split the party")
        tip = _("Heroes may take separate roads. Those who travel alone are in more danger.")
        ui.button(BUTTON, rect.inset(2, 3), label, split, size=15, disabled=_why_not(context), tip=tip)


def _why_not(context: Context) -> str | None:
    if context.offered(*parting.VERBS):
        return None
    if context.kind != Trek.WEEK:
        return _("Only at the start of a week.")
    return _("Heroes in one boat cannot part.") if len(context.view.party) > 1 else _("This hero is alone.")


def _row_of(band: Band, *, replayed: bool) -> Row:
    """A replay shows the end of each week."""
    note = _(STAGES[Stage.SPENT if replayed else min(band.stage, Stage.SPENT)])
    return Row((*band.heroes, *band.bodies), place_name(band.place), note, band.place)


def _missing(view: View) -> list[Row]:
    rows, gaol = [], routes.goal(campaign_of(view))
    if gaol and (captives := absent(view, "captive")):
        rows.append(Row(tuple(one.id for one in captives), place_name(gaol), _("Held captive"), gaol))
    if bodies := absent(view, "dead"):
        heroes = tuple(one.id for one in bodies)
        rows.append(Row(heroes, listed(map(words.name, heroes)), _("Dead, until a healer is paid")))
    return rows


def _draw_row(ui: Ui, rect: Rect, view: View, row: Row, plan: Plan | None) -> None:
    ui.panel(rect, leather=True)
    rest = rect.inset(12, 4)
    for hero in row.heroes:
        face, rest = rest.cut_left(FACE, 2)
        figure = figure_of(view, hero)
        sprites.figure(ui, figure.kind, face.centre, FACE)
        if mark := MARKS.get(sheet_of(view, hero).status):
            ui.icon(mark, (face.cx + 10, face.cy + 9), 20, CREAM, INK)
        sheet = partial(sheets.figure_card, ui, view, figure)
        ui.region(f"apart:{hero}", face, tip=sheet, inspect=sheet)
    where, when = rest.cut_left(6)[1].rows(2)
    name = f"towards:{row.heroes[0]}"
    ui.label(row.title, where, 17, GLOW if ui.hovers(name) else CREAM, "bold")
    ui.label(row.note, when, 15, PALE, "italic")
    if plan and row.place and row.place != campaign_of(view).place:
        ui.region(name, rest, partial(plan, row.place), tip=_("Click to plan the way there."))


def draw_split(ui: Ui, context: Context, close: Action) -> None:
    """A click on a hero moves it between the band that goes now and those who go after."""
    view, left = context.view, bands.left_here(campaign_of(context.view))
    going = [hero.id for hero in view.party]
    heroes = [one.id for one in view.sheets if one.id in (*going, *(left.heroes if left else ()))]
    ui.modal(close, 0.55)
    page = ui.rect.centred(max(760, SEAT * len(heroes) + 60), 464)
    ui.panel(page)
    head, rest = page.inset(30, 26).cut_top(38, 4)
    ui.label(_("Who goes together?"), head, 28, RED, "title")
    note, rest = rest.cut_top(100, 4)
    hint = _(
        "Untick those who will take another road. They spend their week afterwards, and can split again. "
        "Bands that end a week in the same place are one party again."
    )
    limit = _("Only one band can play an adventure in a week.")
    ui.paragraph(f"{hint} {limit}", note, 19, INK)
    foot, rest = rest.cut_bottom(48, 10)
    for hero, cell in zip(
        heroes, rest.centred(SEAT * len(heroes), rest.h).columns(len(heroes), 12), strict=True
    ):
        _draw_seat(ui, cell, context, hero, hero in going)
    ui.button("split:close", foot.cut_right(220)[0], _("Done"), close, colour=RED, key=pygame.K_RETURN)


def _draw_seat(ui: Ui, rect: Rect, context: Context, hero: str, goes: bool) -> None:
    def switch(_ticked: bool = False) -> None:
        if option := context.option(f"{'part' if goes else 'recall'}:{hero}"):
            context.choose(option.id)
        elif context.decision:
            ui.refuse(_("At least one hero must go."))

    picture, rest = rect.cut_top(124, 8)
    picture = picture.cut_left(40)[1].cut_left(120)[0].centred(120, 120)
    sprites.portrait(ui, figure_of(context.view, hero).kind, picture)
    if not goes:
        ui.wash(picture, "#14101ca0", 8)
        ui.icon("hourglass", picture.centre, 50, CREAM, INK)
    ui.region(f"split:face:{hero}", picture, switch)
    tick, when = rest.cut_top(32)
    ui.toggle(f"split:{hero}", tick.inset(8, 0), words.name(hero), goes, switch)
    when = when.cut_top(24)[0].cut_left(44)[1]
    ui.label(_("Goes now") if goes else _("Goes after"), when, 16, GREEN if goes else FADED, "italic")


def name_of(view: View) -> str:
    """Short enough for the prompt."""
    names = [words.name(hero.id) for hero in view.party]
    return listed(names) if len(names) < 3 else _("{hero} and company").format(hero=names[0])

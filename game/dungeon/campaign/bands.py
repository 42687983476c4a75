"""A party on separate roads: who goes together, and the other bands beside the map."""

from functools import partial

import pygame

from art.palette import CREAM, FADED, GREEN, INK, RED
from art.widgets import PALE
from engine.dungeon.campaign import bands, parting
from engine.dungeon.campaign.asks import Trek
from engine.dungeon.campaign.chronicle import campaign_of
from engine.dungeon.campaign.state import Band, Stage
from engine.dungeon.careers.figures import figure_of
from engine.dungeon.views import View
from game.dungeon import sprites, words
from game.dungeon.context import Context
from game.dungeon.language import _
from game.dungeon.panels import sheets
from game.dungeon.words.campaign import place_name
from game.dungeon.words.names import listed
from game.ui import Action, Rect, Ui

BUTTON = "split"
HEAD, ROW, FACE, SEAT = 38, 50, 38, 196


def lead_of(view: View) -> str:
    """The hero by whom the present band is known."""
    return next((hero.id for hero in view.party), "")


def height(view: View) -> float:
    apart = campaign_of(view).apart
    return HEAD * (len(view.party) > 1 or bool(apart)) + ROW * len(apart)


def draw_others(ui: Ui, rect: Rect, context: Context, split: Action | None) -> None:
    """A row for each other band, and the button that divides this one."""
    apart = campaign_of(context.view).apart
    for band in apart:
        row, rect = rect.cut_top(ROW)
        _draw_band(ui, row.inset(0, 1), context.view, band)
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


def _draw_band(ui: Ui, rect: Rect, view: View, band: Band) -> None:
    ui.panel(rect, leather=True)
    rest = rect.inset(12, 4)
    for hero in band.heroes:
        face, rest = rest.cut_left(FACE, 2)
        figure = figure_of(view, hero)
        sprites.figure(ui, figure.kind, face.centre, FACE)
        sheet = partial(sheets.figure_card, ui, view, figure)
        ui.region(f"apart:{hero}", face, tip=sheet, inspect=sheet)
    where, when = rest.cut_left(6)[1].rows(2)
    ui.label(place_name(band.place), where, 17, CREAM, "bold")
    ui.label(_("Yet to move") if band.stage is Stage.WAITING else _("Week spent"), when, 15, PALE, "italic")


def draw_split(ui: Ui, context: Context, close: Action) -> None:
    """A click on a hero moves it between the band that goes now and those who go after."""
    view, left = context.view, bands.left_here(campaign_of(context.view))
    going = [hero.id for hero in view.party]
    heroes = [one.id for one in view.sheets if one.id in (*going, *(left.heroes if left else ()))]
    ui.modal(close, 0.55)
    page = ui.rect.centred(max(760, SEAT * len(heroes) + 60), 440)
    ui.panel(page)
    head, rest = page.inset(30, 26).cut_top(38, 4)
    ui.label(_("Who goes together?"), head, 28, RED, "title")
    note, rest = rest.cut_top(76, 4)
    hint = _(
        "Untick those who will take another road. They spend their week afterwards, and can split again. "
        "Bands that end a week in the same place are one party again."
    )
    ui.paragraph(hint, note, 19, INK)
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

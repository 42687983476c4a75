"""The Quest Area: the party's location, the encounter, and room for the line of enemies."""

from functools import partial

from art.lettering import Span
from art.mistfall import looks
from art.palette import FADED, GREEN, INK, RED, TEAL
from engine.mistfall.content import ENCOUNTERS, LOCATIONS
from engine.mistfall.terms import ENCOUNTER, QUEST_AREA, Goal, Phase
from game.mistfall import sprites
from game.mistfall.context import Context
from game.mistfall.language import _
from game.mistfall.panels import notes
from game.mistfall.words import cards, lore, name
from game.mistfall.words.effects import Voice, powers_text
from game.mistfall.words.prompts import boss_is_dead
from game.ui import Rect, Ui

SHEET_WIDTH = 420


def line_of(rect: Rect) -> Rect:
    return rect.cut_left(SHEET_WIDTH, 12)[1].inset(12, 7)


def draw_quest_area(ui: Ui, rect: Rect, context: Context) -> None:
    view = context.view
    sheet, line = rect.cut_left(SHEET_WIDTH, 12)
    sprites.pane(ui, line)
    if not any(enemy.area == QUEST_AREA for enemy in view.enemies):
        ui.label(_("Quest Area: no enemy is waiting"), line, 18, looks.ICE + "90", "italic", 0.5)
    tip = _("Enemies wait here, from the left, until Focus draws them. Only Ranged ones attack from here.")
    ui.region("line", line, tip=tip)
    ui.parchment(sheet, frame=False)
    tile = view.tiles[view.spot]
    picture, text = sheet.inset(14, 12).cut_left(112, 12)
    sprites.tile(ui, tile.location, picture.centred(112, min(picture.h, 150)))
    ui.region("location", picture, tip=partial(notes.tile_note, ui, view, view.spot))
    title, text = text.cut_top(26, 2)
    local = powers_text(LOCATIONS[tile.location], Voice.PLACE) if tile.location else ""
    if view.encounter is None:
        ui.label(_(lore.DANGERS[tile.danger]), title, 20, INK, "title")
        ui.paragraph(cards.location_text(tile.location) if tile.location else "", text, 17)
        return
    rules = ENCOUNTERS[view.encounter]
    local = local and _("{name}: {title}").format(name=name(str(tile.location)), title=local)
    ui.label(name(view.encounter), title, 20, INK, "title")
    if rules.goal in (Goal.OBJECTIVE, Goal.SURVIVE):
        bar, text = text.cut_top(40, 2)
        needed = rules.needs[view.party - 1]
        label = _("Objective tokens") if rules.goal is Goal.OBJECTIVE else _("Rounds survived")
        ui.odds(label, view.progress / needed, bar, TEAL, f"{view.progress}/{needed}")
        spans = []
    elif boss_is_dead(view) and view.phase is not Phase.TRAVEL:
        spans = [Span(_("The boss is dead. Live through this round to win.") + " ", GREEN, bold=True)]
    else:
        spans = [Span(cards.goal_text(view.encounter, view.party) + " ", RED, bold=True)]
    more = Span(_("Point here for more."), FADED)
    powers = [Span(own + " ") for own in [powers_text(rules, Voice.PLACE)] if own]
    for extra in ([*powers, Span(local, FADED)], [*powers, more], [more], []):
        if ui.measure([*spans, *extra], text.w, 16)[1] <= text.h + 4:
            ui.paragraph([*spans, *extra], text, 16)
            break
    note = partial(notes.encounter_note, ui, view.encounter, view.party, local)
    ui.target(ENCOUNTER, sheet.cut_left(132)[1], tip=note)

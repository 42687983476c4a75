"""Magic that lies on the land: the colours in each clearing and of the day, and spells on places."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import cycle

from art.palette import BRASS, CREAM, INK, VIOLET
from engine.realm.board import tile_of
from engine.realm.components import Colour
from engine.realm.content import CONTENT
from engine.realm.views import CastingView, View
from game.realm import magic_sprites, words
from game.realm.board.charms import spell_line
from game.realm.board.lens import Lens
from game.realm.board.sources import land_colours, sources_in
from game.realm.language import _
from game.realm.spellbook.castings import casting_tip
from game.ui import Point, Rect, Span, Text, Tip, Ui
from game.words import rich

MOTE, MARKER = 22, 46
NIGHT = "#241a3ce0"


def spells_on(view: View, place: str) -> list[CastingView]:
    return [casting for casting in view.castings if place in casting.bearers and not casting.pending]


def _named(colours: Sequence[Colour]) -> str:
    return words.listed([words.colour_term(colour).name for colour in colours])


def _supply(view: View, clearing: str, colour: Colour) -> str:
    givers = [source.giver for source in sources_in(view, clearing) if source.colour == colour]
    named = [_("the enchanted tile") if one in CONTENT.tiles else words.target_name(one) for one in givers]
    named += [_("the day itself")] * (colour in view.day_colours)
    return words.listed(named or [_("an Enchanted card")])


def magic_lines(view: View, clearing: str) -> list[Text]:
    """For a clearing's tooltip."""
    lines: list[Text] = []
    by_supply: dict[str, list[Colour]] = {}
    for colour in dict.fromkeys((*view.colours.get(clearing, ()), *view.day_colours)):
        by_supply.setdefault(_supply(view, clearing, colour), []).append(colour)
    for supply, colours in by_supply.items():
        text = _("{magic}, from {sources}.")
        lines.append(
            rich(text, VIOLET, sources=Span(supply), magic=_("{colour} magic").format(colour=_named(colours)))
        )
    for place in (clearing, tile_of(clearing)):
        lines += [spell_line(casting, place) for casting in spells_on(view, place)]
    return lines


def _colour_tip(view: View, clearing: str, colour: Colour) -> Tip:
    term = words.colour_term(colour)
    lead = _("In {place}, from {sources}.").format(
        place=words.name(clearing), sources=_supply(view, clearing, colour)
    )
    return Tip(
        _("{colour} magic").format(colour=term.name), (Span(lead + "\n", VIOLET, bold=True), Span(term.text))
    )


def _draw_spell(lens: Lens, casting: CastingView, place: str, at: Point) -> None:
    ui, across = lens.ui, round(MARKER * lens.size)
    magic_sprites.spell_marker(ui, casting.spell, at, across, place in CONTENT.tiles)
    if not casting.energized:
        magic_sprites.badge(ui, "inert", (at[0] - across * 0.42, at[1] + across * 0.36), round(across * 0.55))
    card, tip = partial(magic_sprites.spell_card, ui, casting.spell), partial(casting_tip, lens.view, casting)
    ui.region(f"aura:{casting.id}", Rect.around(at, across), round=True, tip=tip, inspect=card)


def draw_tile_spells(lens: Lens, tile: str) -> None:
    if spells := spells_on(lens.view, tile):
        for casting, spot in zip(spells, cycle(lens.atlas.beside_name(tile))):
            _draw_spell(lens, casting, tile, lens.camera.to_screen(spot))


def draw_auras(lens: Lens) -> None:
    """Over each clearing. An enchanted tile shows its own colours until pieces cover them."""
    view, bewitched = lens.view, {place for casting in lens.view.castings for place in casting.bearers}
    for clearing in lens.atlas.clearings:
        colours = view.colours.get(clearing, ())
        if not (colours or clearing in bewitched) or not lens.shows(lens.at(clearing)):
            continue
        x, y = lens.clearing(clearing).cx, min(lens.clearing(clearing).y, lens.tops.get(clearing, math.inf))
        if colours and (clearing in lens.tops or set(colours) != set(land_colours(view, clearing))):
            y = _draw_motes(lens, clearing, colours, (x, y))
        spells, across = spells_on(view, clearing), MARKER * lens.size
        for index, casting in enumerate(spells):
            _draw_spell(
                lens, casting, clearing, (x + (index - (len(spells) - 1) / 2) * across, y - across / 2)
            )


def _draw_motes(lens: Lens, clearing: str, colours: Sequence[Colour], foot: Point) -> float:
    """Returns the top of the row."""
    ui, across = lens.ui, round(MOTE * max(0.75, lens.size))
    row = Rect.around((foot[0], foot[1] - across * 0.6), (across + 4) * len(colours), across + 4)
    ui.wash(row.inset(-3, -1), NIGHT, across / 2 + 3, BRASS)
    for colour, cell in zip(colours, row.grid(len(colours), 1), strict=True):
        magic_sprites.mote(ui, colour, cell.centre, across - 2)
        ui.region(f"colour:{clearing}:{colour}", cell, tip=partial(_colour_tip, lens.view, clearing, colour))
    return row.y


def draw_day_colours(ui: Ui, corner: Point, view: View) -> None:
    """4.6.2d: a plaque whose lower right is `corner`."""
    if not (colours := view.day_colours):
        return
    text = _("{colours} magic is everywhere today").format(colours=_named(colours))
    width = ui.measure(text, size=18, face="bold")[0] + 36 * len(colours) + 36
    plaque = Rect(corner[0] - width, corner[1] - 44, width, 44)
    ui.wash(plaque.inset(-1), INK, 23)
    ui.wash(plaque, NIGHT, 22, BRASS)
    gems, label = plaque.inset(10, 0).cut_left(36 * len(colours), 4)
    for colour, cell in zip(colours, gems.grid(len(colours), 1), strict=True):
        magic_sprites.mote(ui, colour, cell.centre, 26)
    ui.label(text, label, 18, CREAM, "bold")
    meaning = _(
        "Until Midnight, spells of this colour need no colour chit, and permanent ones wake by themselves."
    )
    ui.region("map:day-colours", plaque, tip=Tip(_("The day's magic"), meaning), solid=True)

"""The last page of making a hero: its name and its likeness."""

import random
from collections.abc import Collection
from functools import partial

from art.dungeon import own_heroes
from art.palette import BRASS, CREAM, INK, TEAL
from art.widgets import tick_box
from engine.dungeon.careers.sheet import LOOKS, HeroSheet, Likeness
from game.dungeon import sprites
from game.dungeon.careers.origins import Change
from game.dungeon.language import _
from game.ui import Rect, Ui

NAMES = {
    "human": "Aldous Berenice Corvin Inés Matthias Rosalind Tomé Wystan",
    "elf": "Aelirë Faunis Ilvenor Liraël Naëra Sorrel Thessaly Yvaine",
    "dwarf": "Brokka Dagný Gudrun Halvard Ketil Orsk Sunniva Thrúd",
    "halfling": "Bramble Clover Dob Fennel Maisie Odo Tansy Wick",
    "orc": "Brakka Dromm Ghazna Hrolg Murzha Skarn Urda Vorg",
    "goblin": "Fizzik Grib Kizzy Nib Pox Skit Tizzle Wort",
    "lizardfolk": "Ashka Ixtli Kessith Ossu Rasháa Sithri Xoco Zirel",
    "ogre": "Bolg Dumma Grunhild Hobb Mogra Olm Tubb Ugma",
}
LABEL = 130


def suggested(sheet: HeroSheet, taken: Collection[str]) -> HeroSheet:
    names = NAMES.get(sheet.race, NAMES["human"]).split()
    name = random.choice([one for one in names if one not in (*taken, sheet.name)] or names)
    return sheet.but(
        name=name, likeness=Likeness(**{one: random.randrange(LOOKS) for one in Likeness.model_fields})
    )


def draw_likeness(ui: Ui, rect: Rect, sheet: HeroSheet, change: Change) -> None:
    faces, colours = rect.cut_top(min(rect.h - 170, 350), 12)
    for (part, title), row in zip(
        (("face", _("Face")), ("style", _("Hair"))), faces.rows(2, 12), strict=True
    ):
        label, row = row.cut_left(LABEL)
        ui.label(title, label, 20, INK, "bold")
        for number, cell in enumerate(row.columns(LOOKS, 10)):
            other = _with(sheet, part, number)
            sprites.portrait(ui, sprites.likeness_of(other), cell.inset(3))
            _draw_option(ui, cell, part, number, sheet, change)
    palettes = (
        ("skin", _("Skin"), own_heroes.skins_of(sheet.race)),
        ("hair", _("Hair colour"), own_heroes.HAIRS),
        ("colour", _("Dress"), own_heroes.COLOURS),
    )
    rows = colours.cut_top(min(colours.h, 190))[0].rows(len(palettes), 10)
    for (part, title, paints), row in zip(palettes, rows, strict=True):
        label, row = row.cut_left(LABEL)
        ui.label(title, label.cut_right(8)[1], 20, INK, "bold")
        for number, cell in enumerate(row.columns(LOOKS, 10)):
            ui.wash(cell.inset(3), paints[number], 7, BRASS)
            _draw_option(ui, cell, part, number, sheet, change)


def _with(sheet: HeroSheet, part: str, number: int) -> HeroSheet:
    return sheet.model_copy(update={"likeness": sheet.likeness.model_copy(update={part: number})})


def _draw_option(ui: Ui, cell: Rect, part: str, number: int, sheet: HeroSheet, change: Change) -> None:
    region = f"look:{part}:{number}"
    if getattr(sheet.likeness, part) == number:
        ui.glow(cell, colour=TEAL)
        ui.paint(tick_box, 22, True, at=(cell.right - 32, cell.y + 10), bounds=(-4, -6, 34, 34))
    elif ui.hovers(region):
        ui.wash(cell.inset(3), CREAM + "30", 7)
    ui.region(region, cell, partial(change, _with(sheet, part, number)))

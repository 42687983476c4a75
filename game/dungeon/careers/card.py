"""A hero's whole sheet, and the small parts that the pages about heroes share."""

from collections.abc import Sequence
from functools import lru_cache, partial

from art.palette import AMBER, BRASS, CREAM, FADED, GREEN, INK, RED, TEAL, VIOLET
from art.widgets import tick_box
from engine.dungeon.careers.creation import model_of
from engine.dungeon.careers.sheet import HeroSheet
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.items import gear
from engine.dungeon.scene import Scene
from engine.dungeon.terms import design_of
from game.dungeon import sprites, words
from game.dungeon.language import _
from game.dungeon.panels.sheets import short_name, tip_of
from game.dungeon.words import careers
from game.ui import Action, Hint, Rect, Text, Tip, Ui

SHOWN = (
    *(Attribute.VITALITY, Attribute.MANA, Attribute.MOVE, Attribute.ARMOUR, Attribute.MELEE),
    *(Attribute.SHOOTING, Attribute.STRENGTH, Attribute.AGILITY, Attribute.INTELLIGENCE),
    *(Attribute.COURAGE, Attribute.DEXTERITY, Attribute.PERCEPTION),
)
TILE, ROW, HEADING = 36, 23, 24
TALLEST_PICTURE = 230


@lru_cache(maxsize=64)
def figures_of(sheet: HeroSheet) -> dict[Attribute, int]:
    """With its gear and skills."""
    scene, figure = Scene(), model_of(sheet)
    return {name: asking.attribute(scene, figure, name) for name in SHOWN}


def draw_choice(
    ui: Ui,
    region: str,
    cell: Rect,
    chosen: bool,
    on_click: Action | None,
    *,
    tip: Hint = None,
    disabled: Text | None = None,
) -> None:
    """The ground of something to choose. A chosen one has a tick in its corner."""
    lit = chosen or (ui.hovers(region) and not disabled)
    ui.wash(cell, CREAM if lit else FADED + "14", 9, TEAL if chosen else FADED + "40" if disabled else BRASS)
    if chosen:
        ui.glow(cell.inset(2), colour=TEAL)
        ui.paint(tick_box, 22, True, at=(cell.right - 31, cell.y + 9), bounds=(-4, -6, 34, 34))
    ui.region(region, cell, on_click, tip=tip, disabled=disabled)


def draw_tile(ui: Ui, source: str, place: Rect, alpha: float = 1) -> None:
    kind, _colon, key = source.partition(":")
    if kind == "companion":
        sprites.figure(ui, key, place.centre, place.w, alpha)
    else:
        sprites.tile(ui, source, place, alpha)


def draw_tiles(
    ui: Ui, region: str, row: Rect, sources: Sequence[str], on_click: Action | None = None
) -> None:
    """As high as the row. They overlap if there are many."""
    step = min(row.h + 5, (row.w - row.h) / max(1, len(sources) - 1))
    for index, source in enumerate(sources):
        place = Rect(row.x + index * step, row.y, row.h, row.h)
        draw_tile(ui, source, place)
        ui.region(f"{region}:{source}", place, on_click, tip=partial(tip_of, source))


def gear_of(sheet: HeroSheet) -> list[str]:
    return [
        *(f"item:{design_of(item)}" for item in sheet.items),
        *(f"companion:{one}" for one in sheet.companions),
    ]


def draw_card(ui: Ui, rect: Rect, sheet: HeroSheet, region: str = "card", *, even: bool = False) -> None:
    """It needs 270 by 520, and gives any more height to the portrait. `even` cards line up in a row."""
    ui.wash(rect, CREAM, 10, BRASS)
    rest, figure = rect.inset(14, 12), model_of(sheet)
    load = _("load {weight} of {most}").format(weight=gear.load_of(figure), most=gear.capacity_of(figure))
    lists = [
        (_("Skills"), "", [f"skill:{one}" for one in sheet.skills]),
        (_("Spells"), "", [f"spell:{one}" for one in sheet.spells]),
        (_("Gear"), load, gear_of(sheet)),
    ]
    lists = [one for one in lists if one[2]]
    rows, scarred = (3, True) if even else (len(lists), bool(_scars(sheet)))
    below = 58 + 32 + 6 * ROW + 6 + rows * (HEADING + TILE + 6) + 28 * scarred
    picture, rest = rest.cut_top(min(TALLEST_PICTURE, max(56, rest.h - below - 4)), 4)
    sprites.portrait(
        ui, sprites.likeness_of(sheet), picture.centred(min(picture.w, picture.h * 1.7), picture.h)
    )
    if sheet.status != "alive":
        ui.pill(_(careers.STATUSES[sheet.status]), (picture.cx, picture.bottom - 16), RED, 17)
    title, rest = rest.cut_top(34)
    ui.label(careers.title(sheet) or _("A new hero"), title, 25, INK, "title", 0.5)
    calling, rest = rest.cut_top(22, 2)
    ui.label(careers.calling(sheet), calling, 18, FADED, "italic", 0.5)
    counts, rest = rest.cut_top(30, 2)
    _draw_counts(ui, counts, sheet, region)
    grid, rest = rest.cut_top(6 * ROW, 6)
    _draw_figures(ui, grid, sheet, region)
    for heading, note, sources in lists:
        head, rest = rest.cut_top(HEADING)
        ui.heading(heading, head, note=note)
        row, rest = rest.cut_top(TILE, 6)
        draw_tiles(ui, region, row, sources)
    if scars := _scars(sheet):
        row = rest.cut_top(26)[0]
        ui.label(_shortlist(ui, [name for name, _text in scars], row.w), row, 17, RED, "bold", 0.5)
        ui.region(f"{region}:scars", row, tip=" ".join(f"{name}: {text}" for name, text in scars))


def _shortlist(ui: Ui, names: Sequence[str], width: float) -> str:
    """Those that do not fit are counted."""
    fewer = (f"{', '.join(names[:-left])} +{left}" for left in range(1, len(names)))
    lines = [", ".join(names), *fewer]
    return next((one for one in lines if ui.measure(one, size=15, face="bold")[0] <= width), lines[-1])


def _scars(sheet: HeroSheet) -> list[tuple[str, str]]:
    found = [(careers.injury_name(one), careers.injury_text(one)) for one in sheet.injuries]
    if sheet.hatred:
        foes = words.listed(words.name(f"faction:{one}") for one in sheet.hatred)
        found.append((_("Heir"), _("Has sworn revenge on: {factions}.").format(factions=foes)))
    return found


def _draw_counts(ui: Ui, row: Rect, sheet: HeroSheet, region: str) -> None:
    counts = (
        ("crown", VIOLET, sheet.value, _("Value"), _("The Dark Player's Reserve grows with it.")),
        ("clover", GREEN, sheet.fortune, _("Fortune"), _("Each point rerolls dice, or may undo a knockout.")),
        ("trophy", TEAL, sheet.experience, _("Experience"), _("Three points buy an improvement.")),
        ("coins", AMBER, sheet.coins, _("Coins"), ""),
    )
    for (icon, colour, count, title, text), cell in zip(counts, row.columns(len(counts)), strict=True):
        ui.icon(icon, (cell.cx - 15, cell.cy), 22, colour)
        ui.label(str(count), cell.cut_right(cell.w / 2 - 1)[0], 21, INK, "bold")
        ui.region(f"{region}:{icon}", cell, tip=Tip(title, text, icon))


def _draw_figures(ui: Ui, grid: Rect, sheet: HeroSheet, region: str) -> None:
    for (name, value), cell in zip(figures_of(sheet).items(), grid.inset(-7, 0).grid(2, 6), strict=True):
        source, text = f"attribute:{name}", cell.inset(7, 0)
        used = ui.label(str(value).replace("-", "−"), text, 19, INK, "bold", 1)
        ui.icon(sprites.icon_of(source), (text.x + 9, text.cy), 17, FADED)
        ui.label(short_name(name), Rect(text.x + 23, text.y, text.w - used - 26, text.h), 17, FADED)
        meaning = words.describe(source) + " " + _("Gear and skills are counted.")
        ui.region(f"{region}:{source}", cell, tip=Tip(words.name(source), meaning, sprites.icon_of(source)))

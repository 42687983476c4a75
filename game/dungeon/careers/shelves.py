"""The pages of making a hero that pick from a list: its skills, its spells and its gear."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from art.palette import AMBER, FADED, INK
from engine.core.decisions import Refusal
from engine.dungeon.careers import creation
from engine.dungeon.careers.content import PROFESSIONS, RACES
from engine.dungeon.careers.sheet import HeroSheet
from engine.dungeon.combat.content import ARMOURS, LORES, SHIELDS, SKILLS, WEAPONS
from game.dungeon import sprites, words
from game.dungeon.careers.card import draw_choice, draw_tile
from game.dungeon.careers.origins import Change
from game.dungeon.language import _, ngettext
from game.dungeon.panels.sheets import tip_of
from game.dungeon.words import careers
from game.ui import BAR_WIDTH, Action, Rect, Ui

GAP, HEAD, TEXT = 8, 44, 16
COLUMNS = 3
BASKET, LONE_WIDTH = 46, 290


class Ware(NamedTuple):
    source: str
    note: str
    chosen: bool
    refusal: Refusal | None
    click: Action


class Shelves:
    """It remembers the tab that each page is on."""

    def __init__(self) -> None:
        self._tabs: dict[str, str] = {}

    def _draw_tabs(
        self, ui: Ui, rect: Rect, page: str, labels: Mapping[str, str], busy: Sequence[str] = ()
    ) -> tuple[str, Rect]:
        """It opens on a tab from which something has been chosen."""
        tab = self._tabs[page] = next(
            one for one in (self._tabs.get(page, ""), *busy, *labels) if one in labels
        )
        used = ui.chips(f"tab:{page}", rect, labels, tab, partial(self._tabs.__setitem__, page))
        return tab, rect.cut_top(used, 10)[1]

    def draw_skills(self, ui: Ui, rect: Rect, sheet: HeroSheet, change: Change) -> None:
        picked = [SKILLS[name].group for name in sheet.picks]
        groups = dict.fromkeys(PROFESSIONS[sheet.profession].learning)
        labels = {str(one): _counted(_(careers.SKILL_GROUPS[one]), picked.count(one)) for one in groups}
        tab, rest = self._draw_tabs(ui, rect, "skills", labels, picked)
        wares = [
            _pick(sheet, "skill", "picks", name, refusal, change)
            for name, refusal in _skill_refusals(sheet).items()
            if SKILLS[name].group == tab
        ]
        _draw_wares(ui, rest, f"skills:{tab}", sorted(wares, key=lambda one: words.name(one.source)))

    def draw_spells(self, ui: Ui, rect: Rect, sheet: HeroSheet, change: Change) -> None:
        barred, known = RACES[sheet.race].barred_lores, set(sheet.spells)
        lores = [one for one in PROFESSIONS[sheet.profession].lores if one not in barred]
        labels = {one: _counted(words.name(f"lore:{one}"), len(known & {*LORES[one]})) for one in lores}
        tab, rest = self._draw_tabs(ui, rect, "spells", labels, sheet.lores)
        wares = [
            _pick(sheet, "spell", "first_spells", name, creation.why_not_spell(sheet, name), change)
            for name in LORES[tab]
        ]
        _draw_wares(ui, rest, f"spells:{tab}", wares)

    def draw_shop(self, ui: Ui, rect: Rect, sheet: HeroSheet, change: Change) -> None:
        basket, rect = rect.cut_bottom(BASKET + 28, 8)
        labels = {
            "melee": _("Melee"),
            "ranged": _("Ranged"),
            "defence": _("Armour"),
            "items": _("Supplies"),
            "help": _("Companions"),
        }
        tab, rest = self._draw_tabs(ui, rect, "shop", labels)
        wares = [
            _hireling(sheet, kind, change)
            for kind in creation.hirelings()
            if tab == "help" and creation.wage_of(sheet, kind) <= creation.budget_of(sheet)
        ]
        for name, refusal in _shop_refusals(sheet).items():
            if _aisle(name) == tab:
                price = creation.price_of(sheet, name)
                note = ngettext("{count} coin", "{count} coins", price).format(count=price)
                buy = partial(_apply, change, creation.with_item, sheet, name)
                note = f"{note} · {words.subtitle(f'item:{name}')}"
                wares.append(Ware(f"item:{name}", note, name in sheet.items, refusal, buy))
        _draw_wares(ui, rest, f"shop:{tab}", wares)
        head, row = basket.cut_top(24, 4)
        ui.heading(_("Bought"), head, note=_("click to give back"))
        switch, row = row.cut_right(LONE_WIDTH, 12)

        def go_alone(lone: bool) -> None:
            change(creation.recast(sheet.but(lone=lone), sheet.race, sheet.profession))

        ui.toggle("hero:lone", switch.inset(0, 6), _("Goes alone: 30 coins"), sheet.lone, go_alone)
        step = min(BASKET + 6, (row.w - BASKET) / max(1, len(sheet.items) - 1))
        for index, item in enumerate(sheet.items):
            place = Rect(row.x + index * step, row.y, BASKET, BASKET)
            sprites.tile(ui, f"item:{item}", place)
            sell = partial(_apply, change, creation.without_item, sheet, item)
            ui.region(f"bought:{index}", place, sell, tip=partial(tip_of, f"item:{item}"))
        if not sheet.items:
            ui.label(_("Nothing yet."), row, 18, FADED, "italic")


def _hireling(sheet: HeroSheet, kind: str, change: Change) -> Ware:
    price, hired = creation.wage_of(sheet, kind), kind in sheet.companions
    note = ngettext("{count} coin", "{count} coins", price).format(count=price)
    click = partial(
        _apply, change, creation.without_companion if hired else creation.with_companion, sheet, kind
    )
    refusal = None if hired else creation.why_not_hire(sheet, kind)
    return Ware(f"companion:{kind}", f"{note} · {words.subtitle(f'companion:{kind}')}", hired, refusal, click)


def _apply(change: Change, edit: Callable[[HeroSheet, str], HeroSheet], sheet: HeroSheet, item: str) -> None:
    change(edit(sheet, item))


def _counted(label: str, count: int) -> str:
    return f"{label} ({count})" if count else label


def _aisle(item: str) -> str:
    if weapon := WEAPONS.get(item):
        return "melee" if weapon.melee and not weapon.range_per_strength else "ranged"
    return "defence" if item in SHIELDS or item in ARMOURS else "items"


@lru_cache(maxsize=4)
def _skill_refusals(sheet: HeroSheet) -> dict[str, Refusal | None]:
    """Without those that its profession can never learn, or that it has without choosing."""
    plain, hidden = sheet.but(picks=()), ("not-for-profession", "already-known")
    shown = [name for name in SKILLS if getattr(creation.why_not_pick(plain, name), "key", "") not in hidden]
    return {name: creation.why_not_pick(sheet, name) for name in shown}


@lru_cache(maxsize=4)
def _shop_refusals(sheet: HeroSheet) -> dict[str, Refusal | None]:
    """The cheapest first, without what a new hero could never afford or use."""
    prices = {name: creation.price_of(sheet, name) for name in creation.wares()}
    affordable = sorted(
        (name for name in prices if prices[name] <= creation.budget_of(sheet)), key=prices.__getitem__
    )
    found = {name: creation.why_not_buy(sheet, name) for name in affordable}
    return {name: one for name, one in found.items() if not one or one.key != "not-for-profession"}


def _pick(
    sheet: HeroSheet, kind: str, field: str, name: str, refusal: Refusal | None, change: Change
) -> Ware:
    held: tuple[str, ...] = getattr(sheet, field)
    toggled = tuple(one for one in held if one != name) if name in held else (*held, name)

    def click() -> None:
        change(creation.recast(sheet.but(**{field: toggled}), sheet.race, sheet.profession))

    source = f"{kind}:{name}"
    return Ware(source, words.subtitle(source), name in held, None if name in held else refusal, click)


def _draw_wares(ui: Ui, rect: Rect, name: str, wares: Sequence[Ware]) -> None:
    rows = [wares[at : at + COLUMNS] for at in range(0, len(wares), COLUMNS)]
    width = (rect.w + GAP) / COLUMNS - GAP - 24
    heights = [
        HEAD + 24 + max(ui.measure(words.describe(one.source), width, TEXT)[1] for one in row) for row in rows
    ]
    with ui.scroll(name, rect._replace(w=rect.w + BAR_WIDTH), sum(heights) + GAP * (len(rows) - 1)) as area:
        for row, height in zip(rows, heights, strict=True):
            line, area = area.cut_top(height, GAP)
            for ware, cell in zip(row, line.columns(COLUMNS, GAP), strict=False):
                _draw_ware(ui, cell, ware, line.overlaps(rect))


def _draw_ware(ui: Ui, cell: Rect, ware: Ware, seen: bool) -> None:
    """One that is scrolled out of sight is only named, so that Tab can reach it."""
    why = words.refusal_text(ware.refusal) if ware.refusal else None
    if not seen:
        ui.region(f"choose:{ware.source}", cell, ware.click, disabled=why)
        return
    draw_choice(ui, f"choose:{ware.source}", cell, ware.chosen, ware.click, disabled=why)
    dim = bool(why) and not ware.chosen
    head, text = cell.inset(12, 10).cut_top(HEAD, 4)
    picture, head = head.cut_left(HEAD, 10)
    draw_tile(ui, ware.source, picture, 0.45 if dim else 1)
    title, note = head.cut_top(24)
    ui.label(words.name(ware.source), title.cut_right(24)[1], 19, FADED if dim else INK, "bold")
    ui.label(ware.note, note, 16, FADED if dim else AMBER, "bold")
    ui.paragraph(words.describe(ware.source), text, TEXT, FADED if dim else INK)

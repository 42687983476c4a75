"""The first pages of making a hero: its race, its profession and its attributes."""

from collections.abc import Callable
from functools import partial

from art.dungeon.own_heroes import kind_of
from art.palette import BRASS, CREAM, FADED, GREEN, INK, RED, TEAL
from engine.dungeon.careers import creation, learning
from engine.dungeon.careers.content import PROFESSIONS, RACES
from engine.dungeon.careers.sheet import HeroSheet, Likeness
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.terms import MEDIUM
from game.dungeon import sprites, words
from game.dungeon.careers.card import draw_choice, draw_tiles
from game.dungeon.language import _, ngettext
from game.dungeon.words import careers
from game.dungeon.words.names import SIZES
from game.ui import Rect, Tip, Ui

Change = Callable[[HeroSheet], object]
PIP = 30


_FEATURES = {
    "human": (2, 3, 1, 0),
    "elf": (1, 1, 2, 1),
    "dwarf": (4, 0, 3, 2),
    "halfling": (1, 0, 0, 4),
    "orc": (0, 0, 1, 3),
    "goblin": (0, 0, 1, 4),
    "lizardfolk": (0, 0, 3, 1),
    "ogre": (2, 0, 0, 0),
}
"""The face, skin, hair and style that each race has until its player chooses."""
_DRESS = {
    "warrior": 4,
    "barbarian": 1,
    "ranger": 2,
    "rogue": 1,
    "scout": 4,
    "rune_master": 5,
    "mage": 3,
    "animist": 2,
}


def usual_likeness(race: str, profession: str) -> Likeness:
    face, skin, hair, style = _FEATURES.get(race, (0, 0, 0, 0))
    return Likeness(face=face, skin=skin, hair=hair, style=style, colour=_DRESS.get(profession, 0))


def _keeping_up(sheet: HeroSheet, race: str, profession: str) -> Likeness:
    chosen = sheet.likeness != usual_likeness(sheet.race, sheet.profession)
    return sheet.likeness if chosen else usual_likeness(race, profession)


def recast(sheet: HeroSheet, race: str, profession: str) -> HeroSheet:
    return creation.recast(sheet, race, profession).but(likeness=_keeping_up(sheet, race, profession))


def _recast(sheet: HeroSheet, change: Change, race: str, profession: str) -> None:
    change(recast(sheet, race, profession))


def _likeness(sheet: HeroSheet, race: str, profession: str) -> str:
    return kind_of(race, profession, tuple(dict(_keeping_up(sheet, race, profession)).values()))


def draw_races(ui: Ui, rect: Rect, sheet: HeroSheet, change: Change) -> None:
    for (name, race), cell in zip(RACES.items(), rect.grid(4, -(-len(RACES) // 4), 10), strict=False):
        region, choose = f"race:{name}", partial(_recast, sheet, change, name, sheet.profession)
        spans = (
            f"{words.name(f'attribute:{one}')} {it.least}–{it.most}" for one, it in race.attributes.items()
        )
        title = words.name(f"people:{name}")
        draw_choice(ui, region, cell, name == sheet.race, choose, tip=Tip(title, ", ".join(spans)))
        head, rest = cell.inset(12, 10).cut_top(min(170, cell.h - 170), 4)
        face = head.centred(min(head.w - 56, head.h * 1.25), head.h)
        sprites.portrait(ui, _likeness(sheet, name, sheet.profession), face)
        line, rest = rest.cut_top(28)
        ui.label(title, line, 22, INK, "title", 0.5)
        line, rest = rest.cut_top(22, 2)
        facts = [_(careers.ALIGNMENTS[race.alignment]), *[_(SIZES[race.size])] * (race.size != MEDIUM)]
        facts.append(_("Fortune {count}").format(count=race.fortune))
        ui.label(" · ".join(facts), line, 16, TEAL, "bold", 0.5)
        foot, rest = rest.cut_bottom(32)
        ui.paragraph(_(careers.PEOPLES.get(name, "")), rest, 17, FADED, "italic", 0.5)
        draw_tiles(ui, region, foot, [f"skill:{one}" for one in race.skills], choose)
        gifts = [words.name(f"skill:{one}") for one in race.skills] + [_("+1 skill")] * race.picks
        ui.label(", ".join(gifts), foot.cut_left(38 * len(race.skills))[1], 16, INK, "bold")


def draw_professions(ui: Ui, rect: Rect, sheet: HeroSheet, change: Change) -> None:
    cells = rect.grid(3, -(-len(PROFESSIONS) // 3), 10)
    for (name, profession), cell in zip(PROFESSIONS.items(), cells, strict=False):
        region, choose = f"profession:{name}", partial(_recast, sheet, change, sheet.race, name)
        title = words.name(f"people:{name}")
        draw_choice(ui, region, cell, name == sheet.profession, choose, tip=Tip(title, _terms(name)))
        foot, body = cell.inset(12, 10).cut_bottom(34, 6)
        face, body = body.cut_left(max(122, min(body.h, 160)), 12)
        sprites.portrait(ui, _likeness(sheet, sheet.race, name), face)
        line, body = body.cut_top(28)
        ui.label(title, line.cut_right(24)[1], 21, INK, "title")
        line, body = body.cut_top(22, 2)
        kind = words.name(f"people:{profession.group}")
        if name not in RACES[sheet.race].professions:
            kind = _("{kind} · unusual").format(kind=kind)
        ui.label(kind, line, 16, TEAL, "bold")
        ui.paragraph(_(careers.PEOPLES.get(name, "")), body, 17, FADED, "italic")
        draw_tiles(ui, region, foot, [f"skill:{one}" for one in profession.skills], choose)
        gifts = ", ".join(words.name(f"skill:{one}") for one in profession.skills)
        ui.label(gifts, foot.cut_left(39 * len(profession.skills) + 2)[1], 16, INK, "bold")


def _terms(name: str) -> str:
    one = PROFESSIONS[name]
    eased = words.listed(words.name(f"attribute:{attribute}") for attribute in dict.fromkeys(one.eased))
    lines = [_("Raises {attributes} more cheaply at first.").format(attributes=eased)]
    if one.lores:
        lines.append(
            _("Lores: {list}.").format(list=words.listed(words.name(f"lore:{it}") for it in one.lores))
        )
    return " ".join([*lines, *(_(careers.BANS[ban]) + "." for ban in one.bans)])


def draw_attributes(ui: Ui, rect: Rect, sheet: HeroSheet, change: Change) -> None:
    spans = RACES[sheet.race].attributes
    names = [name for name in spans if name is not Attribute.MANA or sheet.group == "spellcaster"]
    for name, row in zip(names, rect.rows(len(names), 5), strict=True):
        source, span, value = f"attribute:{name}", spans[name], sheet.grown(name)
        ui.wash(row, FADED + "14", 8)
        ui.region(source, row, tip=Tip(words.name(source), words.describe(source), sprites.icon_of(source)))
        icon, rest = row.inset(12, 3).cut_left(36, 12)
        ui.icon(sprites.icon_of(source), icon.centre, 32, TEAL)
        price, rest = rest.cut_right(120, 10)
        stepper, rest = rest.cut_right(140, 16)
        pips, rest = rest.cut_right(PIP * 5 + 10, 10)
        title, meaning = rest.centred(rest.w, 48).cut_top(26)
        ui.label(words.name(source), title, 20, INK, "bold")
        ui.label(_(careers.USES[name]), meaning, 16, FADED, "italic")
        for step in range(span.least, span.most + 1):
            pip = Rect(pips.x + (step - span.least) * PIP, pips.cy - 13, PIP - 4, 26)
            held = step <= value
            ui.wash(pip, (FADED if step == span.least else TEAL) if held else "#00000000", 6, BRASS)
            ui.label(str(step), pip, 16, CREAM if held else FADED, "bold", 0.5)
        _draw_stepper(ui, stepper.centred(stepper.w, 40), sheet, name, change)
        if value < span.most:
            cost = learning.step_cost(sheet, name)
            colour = RED if cost > creation.points_left(sheet) else GREEN if cost < span.cost else INK
            text = ngettext("{count} point", "{count} points", cost).format(count=cost)
            ui.label(text, price, 18, colour, "bold", 1)
        else:
            ui.label(_("at its limit"), price, 17, FADED, "italic", 1)


def _draw_stepper(ui: Ui, rect: Rect, sheet: HeroSheet, name: Attribute, change: Change) -> None:
    less, rest = rect.cut_left(rect.h)
    more, middle = rest.cut_right(rect.h)
    refusal, least = creation.why_not_raise(sheet, name), _("That is the least for this race.")
    lower, upper = lambda: change(creation.lowered(sheet, name)), lambda: change(creation.raised(sheet, name))
    ui.button(f"lower:{name}", less, "", lower, disabled=None if name in sheet.bought else least)
    ui.button(f"raise:{name}", more, "", upper, disabled=words.refusal_text(refusal) if refusal else None)
    ui.label("−", less, 26, CREAM if name in sheet.bought else FADED, "bold", 0.5)
    ui.label("+", more, 26, FADED if refusal else CREAM, "bold", 0.5)
    value = sheet.grown(name)
    ui.label(f"+{value}" if name is Attribute.MANA else str(value), middle, 26, INK, "bold", 0.5)

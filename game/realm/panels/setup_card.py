"""The Setup Card: the calendar, who comes on which monster roll, and what the boxes hold."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.palette import BRASS, CREAM, FADED, GLOW, INK, RED
from art.pieces import die
from art.realm import looks
from art.widgets import heading_width
from engine.realm.components import Appearance
from engine.realm.content import CONTENT, MONSTER_BOXES, MONSTERS
from engine.realm.sets import SETS, marked, original, set_of
from engine.realm.terms import DAYS_IN_WEEK
from engine.realm.variants.combining import rows_of_set
from engine.realm.variants.seasons import WEEKS_IN_MONTH, week_of
from engine.realm.views import View
from game.realm import magic_sprites, sprites, words
from game.realm.language import _, ngettext, pgettext
from game.realm.panels.handling import exhibit, spread
from game.realm.panels.muster import draw_muster
from game.realm.panels.seats import denizen_whereabouts
from game.realm.set_tabs import set_tabs, tabs_width
from game.realm.words.seasons import season_name
from game.session import Session
from game.ui import Point, Rect, Tip, Ui
from game.words import N_

if TYPE_CHECKING:
    from game.app import App

PAGES = {
    "monsters": N_("Monsters"),
    "natives": N_("Natives and visitors"),
    "sites": N_("Treasure sites"),
    "goods": N_("Goods for sale"),
    "spells": N_("Books and artifacts"),
}
SECTIONS = {
    "sites": ("treasure_locations", "treasures_within_treasures"),
    "goods": ("dwellings", "garrisons", "visitors"),
    "spells": ("spell_books", "artifacts"),
}
PIECE_WIDTHS = (72, 66, 60)  # the largest that fits is used
READABLE_WIDTH = 92  # for treasures that all lie face up, as in a replay, though the page must then scroll
PIECE_GAP, BOX_GAP, BOX_TRIM, NARROWEST_BOX, SCROLLBAR = 4, 10, 50, 340, 16
HEADING_TRIM = 58  # of a box's width: its margins and its icon


class SetupCard:
    def __init__(self, app: "App", session: Session, page: str = "monsters") -> None:
        self._close, self._session = app.pop, session
        self._page, self._set = page, set_of(own.id) if (own := session.view.own) else 1

    def _turn_to_set(self, number: int) -> None:
        self._set = number

    def _turn_to(self, page: str) -> None:
        self._page = page

    def draw(self, ui: Ui) -> None:
        view: View = self._session.view
        ui.modal(self._close)
        ui.hotkey(pygame.K_c, self._close)
        card = ui.rect.centred(min(1760, ui.rect.w - 40), min(980, ui.rect.h - 30))
        ui.panel(card)
        head, body = card.inset(40, 26).cut_top(46, 6)
        title = ui.label(_("Setup Card"), head._replace(w=270), 30, INK, "title")
        labels = {page: _(label) for page, label in PAGES.items()}
        pages = Rect(head.x + max(250, title + 14), head.y + 6, ui.chips_width(labels), 34)
        ui.chips("card:page", pages, labels, self._page, self._turn_to)
        ui.button("card:close", head.cut_right(120)[0].inset(0, 4), _("Close"), self._close)
        tabs = head.cut_right(140)[1].inset(0, 6)
        if view.realms > 1:
            if pages.right + 20 + tabs_width(SETS[: view.realms]) > tabs.right:
                tabs, body = body.cut_top(tabs.h, 6)
            set_tabs(ui, "card:set", tabs, SETS[: view.realms], self._set, self._turn_to_set)
        calendar, body = body.cut_top(66, 10)
        _calendar(ui, calendar, view)
        if self._page == "monsters":
            _chart(ui, body, view, self._set)
        elif self._page == "natives":
            draw_muster(ui, body, view, self._set)
        else:
            _boxes(ui, body, view, SECTIONS[self._page], self._set)


def _calendar(ui: Ui, rect: Rect, view: View) -> None:
    """Four weeks, which keep the present one and the next in sight."""
    calendar, weeks = view.calendar, view.last_day // DAYS_IN_WEEK
    first = max(0, min(week_of(view.day) - 2, weeks - WEEKS_IN_MONTH))
    for week, strip in enumerate(rect.columns(WEEKS_IN_MONTH, 24)[:weeks], first):
        heading, strip = strip.cut_top(24, 2)
        note = season_name(season) if (season := calendar.season_in(week + 1)) else ""
        lost = range(0)
        if season and week + 1 == calendar.week:
            note = _("{season}: {weather}").format(season=note, weather=_(calendar.weather.name))
            lost = range(calendar.first_day)
        ui.heading(_("Week {number}").format(number=week + 1), heading, note=note)
        for day, cell in enumerate(strip.columns(DAYS_IN_WEEK, 4), week * DAYS_IN_WEEK + 1):
            today, past = day == view.day, day < view.day
            ui.wash(cell, RED if today else FADED + "30" if past else CREAM, 6, None if past else FADED)
            ui.label(
                "–" if day in lost else str(day),
                cell,
                24 if today else 18,
                CREAM if today else INK,
                "italic" if past else "bold",
                0.5,
            )
            tip = _("Today.") if today else _("Lost to the weather.") if day in lost else ""
            if day % DAYS_IN_WEEK == 0:
                ui.icon("cycle", (cell.right - 5, cell.y + 4), 17, GLOW, INK)
                tip = _(
                    "At Sunrise, every prowling monster and unhired native "
                    "goes back to where it began, even from the dead."
                )
            colours = calendar.colours_on(day, view.last_day) if view.variant.has_magic else ()
            for index, colour in enumerate(colours):
                magic_sprites.gem(ui, colour, (cell.right - 4 - 19 * index, cell.bottom + 1), 20)
                name = words.colour_term(colour).name
                tip += "\n" + _("{colour} magic is everywhere on this day.").format(colour=name)
            ui.region(f"card:day:{day}", cell, tip=tip or None)


def _chart(ui: Ui, rect: Rect, view: View, set_number: int) -> None:
    note, rect = rect.cut_bottom(24, 4)
    text = _("When a turn ends in a tile, each chit there calls the first full prowling box that names it.")
    ui.label(text, note, 17, FADED, "italic", 0.5)
    for roll, row in enumerate(rect.rows(6, 5), 1):
        prowling = roll in rows_of_set(view, set_number)
        ui.wash(row, GLOW + "70" if prowling else FADED + "14", 8, RED if prowling else None)
        mark, row = row.cut_left(96, 4)
        ui.paint(die, 0, 0, 44, roll, at=(mark.cx, mark.cy - 10 * prowling), size=44)
        if prowling:
            ui.text(_("Prowling"), (mark.cx, mark.cy + 36), 17, RED, "bold", 0.5)
        groups = {
            marked(key, set_number): group
            for key, group in CONTENT.appearances.items()
            if group.row == roll and group.boxes
        }
        shares = {key: max(2.6, sum(_box_width(box) for box in MONSTER_BOXES[key])) for key in groups}
        unit = min(110, row.w / sum(shares.values()))
        for key, group in groups.items():
            cell, row = row.cut_left(max(unit * shares[key], 0))
            _appearance(ui, cell.inset(8, 4), view, key, group)


def _box_width(box: Sequence[str]) -> float:
    return 0.7 + 0.5 * len(box)


def _appearance(ui: Ui, rect: Rect, view: View, key: str, group: Appearance) -> None:
    calls = [f"{words.name(call.call)} {call.letter or ''}".strip() for call in group.summoned_by]
    title, rect = rect.cut_top(24)
    name = words.name(original(MONSTER_BOXES[key][0][0] if group.section == "treasure_locations" else key))
    used = ui.label(words.listed(calls, alternatives=True), title, 17, INK, "bold")
    if ui.measure(name, size=16, face="italic")[0] < title.w - used - 12:
        ui.label(name, title.cut_left(used + 10)[1], 16, FADED, "italic")
    unit = rect.w / sum(map(_box_width, MONSTER_BOXES[key]))
    for box in MONSTER_BOXES[key]:
        place, rect = rect.cut_left(unit * _box_width(box) - 6, 6)
        ui.wash(place, FADED + "20", 6, BRASS)
        for monster, at in zip(box, spread(place.inset(5), len(box), 54, 4), strict=True):
            state = view.denizens[monster]
            away = _absence(view, monster)[0]
            sprites.denizen(ui, monster, at, 54, alpha=0.3 if away else 1)
            if away:
                ui.pill(away, at, INK if state.dead else RED, 15)
            tip, card = partial(_monster_tip, view, monster), partial(sprites.denizen_card, ui, monster)
            ui.region(f"card:{monster}", Rect.around(at, 54), tip=tip, inspect=card)


def _absence(view: View, monster: str) -> tuple[str, str]:
    """A word for a monster that is not in its box, and a sentence on where it is."""
    state = view.denizens[monster]
    if state.dead:
        text = _("Dead, until a week ends on a monster roll of {roll}.")
        return _("Dead"), text.format(roll=MONSTERS[monster].row)
    if state.absorbed:
        return pgettext("absorbed", "Held"), _(
            "Held by Absorb Essence, and out of play until that spell is broken."
        )
    if state.aloft:
        return _("Aloft"), denizen_whereabouts(view, monster) + "."
    if state.place:
        return _("Out"), _("Out on the map, in {place}.").format(place=words.name(state.place))
    return "", _("Waiting to be summoned.")


def _monster_tip(view: View, monster: str) -> Tip:
    return Tip(words.name(monster), f"{_absence(view, monster)[1]}\n{words.describe(monster)}")


def _boxes(ui: Ui, rect: Rect, view: View, sections: Sequence[str], set_number: int) -> None:
    boxes = [
        key
        for section in sections
        for key, box in ((marked(first, set_number), box) for first, box in CONTENT.boxes.items())
        if box.section == section and (section != "visitors" or box.small or box.large or _count(view, key))
    ]
    note, rect = rect.cut_bottom(24)
    ui.label(_("The top of each pile is on the left."), note, 17, FADED, "italic", 0.5)
    counts = {key: _count(view, key) for key in boxes}
    face_up = sections == SECTIONS["sites"] and all(item for key in boxes for item in view.piles.get(key, ()))
    for width in (READABLE_WIDTH,) if face_up else PIECE_WIDTHS:
        shelves = _shelves(view, counts, width, rect.w - SCROLLBAR)
        pitch = width * sprites.CARD_ASPECT + BOX_TRIM
        if pitch * len(shelves) <= rect.h:
            break
    pitch = max(pitch, min(rect.h / len(shelves), 190))
    with ui.scroll(f"card:boxes:{sections[0]}", rect, pitch * len(shelves)) as room:
        for shelf in shelves:
            row, room = room.cut_top(pitch - BOX_GAP, BOX_GAP)
            spare = (row.w + BOX_GAP - sum(shelf.values())) / len(shelf)
            for key, needed in shelf.items():
                cell, row = row.cut_left(needed + spare - BOX_GAP, BOX_GAP)
                _box(ui, cell, view, key, width)


def _count(view: View, box: str) -> int:
    return len(view.piles.get(box, ())) + view.spell_cards.get(box, 0)


def _shelves(view: View, counts: Mapping[str, int], width: float, room: float) -> list[dict[str, float]]:
    """Rows of boxes, each wide enough for its heading, and for its pieces to lie side by side."""
    shelves: list[dict[str, float]] = []
    for key, count in counts.items():
        heading = heading_width(words.name(key), _note(view, key), narrow=True) + HEADING_TRIM
        needed = max(NARROWEST_BOX, heading, count * (width + PIECE_GAP) + 24) + BOX_GAP
        shelf = next((shelf for shelf in shelves if sum(shelf.values()) + needed <= room), None)
        if shelf is None:
            shelves.append(shelf := {})
        shelf[key] = needed
    return shelves


def _note(view: View, key: str) -> str:
    pile = view.piles.get(key, ())
    note = ngettext("{count} item", "{count} items", len(pile)).format(count=len(pile))
    if CONTENT.boxes[key].spells:
        count = view.spell_cards.get(key, 0)
        spells = ngettext("{count} spell", "{count} spells", count).format(count=count)
        note = f"{note}, {spells}" if pile else spells
        if awake := view.awakened.get(key):
            note += ", " + _("{count} awake").format(count=awake)
    if original(key) == "vault":
        note = (_("open; {items}") if key in view.open_vaults else _("locked; {items}")).format(items=note)
    return note


def _box(ui: Ui, cell: Rect, view: View, key: str, width: float) -> None:
    pile = view.piles.get(key, ())
    ui.wash(cell, FADED + "18", 8, BRASS)
    title, room = cell.inset(12, 5).cut_top(28)
    ui.region(f"card:{key}", title, tip=sprites.tip(key))
    if look := looks.SITES.get(original(key)) or looks.TREASURES.get(original(key)):
        icon, title = title.cut_left(26, 6)
        ui.icon(look.icon, icon.centre, 24, look.colour)
    ui.heading(words.name(key), title, INK, _note(view, key))
    for index, at in reversed(list(enumerate(spread(room, _count(view, key), width, PIECE_GAP, align=0)))):
        if index < len(pile):
            exhibit(ui, f"card:{key}:{index}", pile[index], at, width)
        elif faces := view.spell_faces.get(key):
            spell = faces[index - len(pile)]
            magic_sprites.spell(ui, spell, at, width, variant=view.variant)
            tip, card = (
                partial(magic_sprites.spell_tip, spell),
                partial(magic_sprites.spell_card, ui, spell, view.variant),
            )
            ui.region(f"card:{key}:{index}", sprites.item_rect(None, at, width), tip=tip, inspect=card)
        else:
            _spell_back(ui, f"card:{key}:{index}", view.spell_backs[key][index - len(pile)] or "", at, width)


def _spell_back(ui: Ui, region: str, numeral: str, at: Point, width: float) -> None:
    magic_sprites.spell_back(ui, numeral, at, width)
    text = words.magic_type_term(numeral).text
    ui.region(region, sprites.item_rect(None, at, width), tip=Tip(_("A face-down spell"), text))

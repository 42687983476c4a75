"""Choosing the players and the options of a new game."""

import random
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame

import engine
from art import covers
from art.palette import BRASS, CREAM, FADED, GOLD, GREEN, INK, RED, TEAL
from art.widgets import WOOD, compass, tick_box
from engine import OptionError
from game import catalog, seed_code
from game.catalog import Choice, GameEntry, Preset, Toggle
from game.errors import explain
from game.screens.page import sheet
from game.seating import LONGEST_NAME, Seating, default_name
from game.seed_code import CodeError, Deal
from game.ui import BAR_WIDTH, Button, Rect, Screen, Ui
from game.words import _, ngettext

if TYPE_CHECKING:
    from engine.core.packs import Pack
    from game.app import App

SEAT_HEIGHT = 46
PRESET_HEIGHT = 104
TAB_HEIGHT = 38
FEW_SEATS = 1
ONE_COLUMN = 6  # kept for those who import it; the seats now scroll in one column
LONGEST_SEED = 12
MOST_PRESETS = 5  # side by side


def random_seed() -> int:
    return random.randrange(1_000_000)


def form_for(app: "App", entry: GameEntry, code: str = "") -> Screen:
    return (entry.form or NewGame)(app, entry, code)


def page_buttons(app: "App", game: str) -> list[Button]:
    pages = catalog.PAGES.get(game, ())
    return [Button(f"page:{page.id}", _(page.label), partial(page.open, app)) for page in pages]


def open_packs(app: "App") -> None:
    catalog.resolve("game.packs.page:open_packs")(app)  # only now, as launching must be quick


class NewGame:
    def __init__(self, app: "App", entry: GameEntry, code: str = "") -> None:
        """A seed `code` fills in the seed and the options."""
        self.app = app
        self.entry = entry
        rivals = catalog.cover(entry.id).rivals
        self.players = entry.seats[0] + rivals
        self.names = [""] * entry.seats[-1]
        self.computers = set(range(entry.seats[0], self.players))
        self.values: dict[str, Any] = {option.key: option.default for option in entry.options}
        first = (preset for preset in entry.presets if preset.id == entry.first_preset)
        self.preset = next(first, entry.presets[-1] if entry.presets else None)
        self.open_table = False
        self.seed = ""
        self.tab = ""
        self._deal: Deal | None = None  # what the seed field holds, if it is a sound code
        self.packs: list[Pack] = []
        self._packs_seen: object = None
        self._first_preset = 0
        self._set_seed(code)

    def _follow_packs(self) -> None:
        """They may be switched or installed while this screen is open."""
        settings = self.app.settings
        if self._packs_seen is settings or not (self.packs or settings.packs_on):
            return
        self.packs = catalog.resolve("game.packs.installed:chosen")(self.app, self.entry.id)
        self._packs_seen, self._first_preset = settings, 0
        if self.preset and self.preset not in self._presets:
            self.preset = self._presets[0]

    @property
    def _presets(self) -> list[Preset]:
        return [*self.entry.presets, *self.entry.pack_presets(self.packs)]

    @property
    def _offered(self) -> list[Choice | Toggle]:
        seated = (option for option in self.entry.options if self._is_offered(option))
        values = {**self.values, **(self.preset.options if self.preset else {})}
        return [option for option in seated if option.when is None or option.when(values)]

    def _is_offered(self, option: Choice | Toggle | Preset) -> bool:
        return option.seats is None or self.players in option.seats

    @property
    def _people(self) -> int:
        return sum(seat not in self.computers for seat in range(self.players))

    def _options(self) -> dict[str, Any]:
        offered = {option.key: self.values[option.key] for option in self._offered}
        return {**self.entry.table_options, **(self.preset.options if self.preset else {}), **offered}

    def draw(self, ui: Ui) -> None:
        self._follow_packs()
        packs = _("Packs ({count})").format(count=len(self.packs)) if self.packs else _("Packs")
        names = "\n".join(pack.name for pack in self.packs) or None
        buttons = [
            Button("back", _("Back"), self.app.pop),
            Button("packs", packs, partial(open_packs, self.app), TEAL if self.packs else WOOD, tip=names),
            *page_buttons(self.app, self.entry.id),
            Button("start", _("Start the game"), self._start, RED, pygame.K_RETURN),
        ]
        body = sheet(ui, self.entry.title, 1340, 860 if self.entry.presets else 770, buttons)
        ui.hotkey(pygame.K_ESCAPE, self.app.pop)  # but not a stray click, which would lose all the names
        blurb = ui.paragraph(self.entry.blurb, body.inset(90, 0), 19, FADED, "italic", 0.5)
        body = body.cut_top(blurb, 12)[1]
        if presets := self._presets:
            row, body = body.cut_top(PRESET_HEIGHT, 16)
            if len(presets) > max(MOST_PRESETS, len(self.entry.presets)):
                more, row = row.cut_right(96, 12)
                ui.button("presets:more", more, _("More"), self._turn_presets)
                presets = (presets * 2)[self._first_preset :][: MOST_PRESETS - 1]
            for preset, cell in zip(presets, row.columns(len(presets), 12), strict=True):
                self._draw_preset(ui, cell, preset)
        left, right = body.cut_left(590, 48)
        foot, left = left.cut_bottom(70, 10)
        self._draw_seats(ui, left)
        self._draw_seed(ui, foot)
        self._draw_options(ui, right)

    def _turn_presets(self) -> None:
        self._first_preset = (self._first_preset + MOST_PRESETS - 1) % len(self._presets)

    def _draw_preset(self, ui: Ui, cell: Rect, preset: Preset) -> None:
        region, chosen = f"preset:{preset.id}", preset == self.preset
        ui.wash(
            cell,
            TEAL if chosen else CREAM if ui.hover == region else FADED + "18",
            10,
            INK if chosen else BRASS,
        )
        head, note = cell.inset(14, 10).cut_top(34, 4)
        title = head
        if ui.measure(preset.label, size=15, face="title")[0] < head.w - 70:  # else the words need its room
            mark, title = head.cut_left(32, 10)
            ui.icon(preset.icon, mark.centre, 30, GOLD, INK)
        if chosen:
            tick, title = title.cut_right(24)
            ui.paint(tick_box, 24, True, at=(tick.x, tick.cy - 12), bounds=(-4, -6, 36, 36))
        ui.label(preset.label, title, 20, CREAM if chosen else INK, "title")
        ui.paragraph(preset.note, note, 17, CREAM if chosen else FADED)
        ui.region(region, cell, partial(self._set_preset, preset))

    def _draw_seats(self, ui: Ui, rect: Rect) -> None:
        seats = self.entry.seats
        head, rest = rect.cut_top(24, 10)
        ui.heading(_("Players"), head, note=_("everyone plays at this screen"))
        row, rest = rest.cut_top(40, 12)
        stepper, beside = row.cut_left(250, 36)
        count = ngettext("{count} player", "{count} players", self.players).format(count=self.players)
        ui.stepper("players", stepper, self.players, seats[0], seats[-1], self._set_players, text=count)
        if self._people > 1 and self.entry.has_secrets:
            option = Toggle("open-table", _("Open table"), _("No secrets, and no curtain."))
            _draw_toggle(ui, "open-table", beside.moved(0, -6), option, self.open_table, self._set_open_table)
        if self.players <= FEW_SEATS:  # an ornament, where more names would go
            ui.paint(compass, 0, 0, 80, "", at=(rest.cx, rest.bottom - 96), size=160, alpha=0.4)
        listing = rest._replace(w=rest.w + BAR_WIDTH)
        with ui.scroll("seats", listing, self.players * SEAT_HEIGHT, follow_end=True) as area:
            for seat, cell in enumerate(area.rows(self.players)):
                self._draw_seat(ui, cell.inset(0, 4), seat)

    def _draw_seat(self, ui: Ui, rect: Rect, seat: int) -> None:
        number, rest = rect.cut_left(26, 10)
        kind, field = rest.cut_right(210, 12)
        ui.label(str(seat + 1), number, 20, FADED, "bold", 1)
        computer = seat in self.computers
        ui.text_input(
            f"name:{seat}",
            field,
            self.names[seat],
            partial(self.names.__setitem__, seat),
            placeholder=default_name(seat, computer),
            limit=LONGEST_NAME,
        )
        kinds = {"person": _("Person"), "computer": _("Computer")}
        chosen = "computer" if computer else "person"
        ui.chips(f"seat:{seat}", kind.moved(0, 2), kinds, chosen, partial(self._set_kind, seat))

    def _draw_options(self, ui: Ui, rect: Rect) -> None:
        rest = self._draw_tabs(ui, rect)._replace(w=rect.w + BAR_WIDTH)
        shown = [option for option in self._offered if option.group == self.tab]
        heights = [_height(ui, option, rect.w) + 14 for option in shown]
        spare, (_x, _y, w, h) = rest.cut_top(sum(heights), 16)[1], covers.BOUNDS
        if (scale := min(1, spare.h / h)) >= 0.75 and catalog.cover(self.entry.id).painted:
            frame = spare.centred(w * scale, h * scale)
            ui.picture(covers.cover, self.entry.id, bounds=covers.BOUNDS, into=frame)
        with ui.scroll(f"options{self.tab}", rest, sum(heights)) as area:
            for option, height in zip(shown, heights, strict=True):
                place, area = area.cut_top(height)
                name, value = f"option:{option.key}", self.values[option.key]
                change = partial(self.values.__setitem__, option.key)
                if isinstance(option, Toggle):
                    _draw_toggle(ui, name, place, option, value, change)
                    continue
                ui.label(option.label, place.cut_top(28)[0], 19, INK, "bold")
                note = ui.paragraph(option.note, place.moved(0, 28), 17, FADED, "italic")
                ui.chips(name, place.moved(0, 34 + note), option.labels, value, change)

    def _draw_tabs(self, ui: Ui, rect: Rect) -> Rect:
        """Each counts what has been changed on it, so that nothing is in force unseen. Returns the rest."""
        in_use = {option.group for option in self._offered}
        groups = list(dict.fromkeys(["", *(one.group for one in self.entry.options if one.group in in_use)]))
        if self.tab not in groups:
            self.tab = ""
        if len(groups) == 1:
            head, rest = rect.cut_top(24, 10)
            ui.heading(_("Options"), head)
            return rest
        row, rest = rect.cut_top(TAB_HEIGHT, 12)
        ui.fill(Rect(row.x, row.bottom - 2, row.w, 2), TEAL)
        for index, (group, cell) in enumerate(zip(groups, row.columns(len(groups), 4), strict=True)):
            region, chosen = f"options-tab:{index}", group == self.tab
            changed = sum(self.values[one.key] != one.default for one in self._offered if one.group == group)
            title = f"{group} ({changed})" if group and changed else group or _("Game")
            cell = cell if chosen else cell.cut_top(5)[1]
            ui.wash(cell, TEAL if chosen else CREAM if ui.hovers(region) else FADED + "22", 4)
            ui.label(title, cell.inset(8, 0), 18, CREAM if chosen else INK, "bold", 0.5)
            ui.region(region, cell, partial(setattr, self, "tab", group))
        return rest

    def _draw_seed(self, ui: Ui, rect: Rect) -> None:
        row, below = rect.cut_top(38, 6)
        field, title = row.cut_right(rect.w - 190, 10)
        ui.label(_("Seed or seed code"), title, 19, INK, "bold")
        ui.text_input(
            "seed", field, self.seed, self._set_seed, placeholder=_("random"), limit=seed_code.LONGEST
        )
        note, colour = _("The same number deals the same game. A friend's code also sets the options."), FADED
        if self._deal and self.packs:
            note, colour = _("With packs switched on, this is not the game that the code deals."), RED
        elif self._deal and self._follows(self._deal):
            note, colour = (
                _("The options now match the code. It holds no players: choose how many."),
                GREEN,
            )
        elif self._deal:
            note, colour = (
                _("The options now differ from the code's, so this is no longer the same game."),
                RED,
            )
        ui.paragraph(note, below, 17, colour, "italic")

    def _follows(self, deal: Deal) -> bool:
        options = {option.key: option.default for option in self.entry.options} | self._options()
        return all(options.get(key, value) == value for key, value in deal.options.items())

    def _set_preset(self, preset: Preset) -> None:
        self.preset = preset
        if preset.seats and not self._is_offered(preset):
            self.players = preset.seats[0]

    def _set_players(self, players: int) -> None:
        self.players = players
        if self.preset and not self._is_offered(self.preset):
            self.preset = next(filter(self._is_offered, self.entry.presets))

    def _set_kind(self, seat: int, kind: str) -> None:
        (self.computers.add if kind == "computer" else self.computers.discard)(seat)

    def _set_open_table(self, on: bool) -> None:
        self.open_table = on

    def _set_seed(self, text: str) -> None:
        self.seed = text
        try:
            deal = self._read_code()
        except CodeError:  # it may be half typed, so it is explained only on starting
            deal = None
        if deal and deal != self._deal:
            self._take_options(deal)
        self._deal = deal

    def _read_code(self) -> Deal | None:
        """A code starts with a letter."""
        if not self.seed.strip()[:1].isalpha():
            return None
        deal = seed_code.decode(self.seed)
        if deal.game != self.entry.id:
            raise CodeError("code-other-game", game=catalog.cover(deal.game).title)
        return deal

    def _take_options(self, deal: Deal) -> None:
        for option in self.entry.options:
            value = self.values[option.key] = deal.options.get(option.key, self.values[option.key])
            if value != option.default and option.seats and not self._is_offered(option):
                self.players = option.seats[0]
        for preset in self.entry.presets:
            if preset.options.items() <= deal.options.items():
                self.preset = preset

    def _start(self) -> None:
        seating = Seating(
            names=self.names[: self.players],
            open_table=self.open_table and self._people > 1,
            computers=sorted(seat for seat in self.computers if seat < self.players),
        )
        names = [seating.name(seat).casefold() for seat in range(self.players)]
        if twin := next(
            (seating.name(seat) for seat, name in enumerate(names) if name in names[:seat]), None
        ):
            self.app.ui.refuse(
                _("Two players are called “{name}”. Give each a name of their own.").format(name=twin)
            )
            return
        options = self._options() | ({"packs": self.packs} if self.packs else {})
        if muster := self.entry.muster:
            players = [seating.name(seat) for seat in range(self.players)]
            self.app.push(muster(self.app, players, options, partial(self._begin, seating)))
        else:
            self._begin(seating, options)

    def _begin(self, seating: Seating, options: Mapping[str, Any]) -> None:
        try:
            match = engine.new_match(self.entry.id, self.players, self._chosen_seed(), dict(options))
        except (OptionError, CodeError) as error:
            self.app.ui.refuse(explain(error))
        else:
            seating.write_to(match)
            self.app.play(match)

    def _chosen_seed(self) -> int:
        if deal := self._read_code():
            return deal.seed
        text = self.seed.strip()
        if text and not (text.isdecimal() and len(text) <= LONGEST_SEED):
            raise CodeError("seed-or-code", digits=LONGEST_SEED)
        return int(text) if text else random_seed()


def _height(ui: Ui, option: Choice | Toggle, width: float) -> float:
    if isinstance(option, Toggle):
        return 30 + ui.measure(option.note, width - 36, 17, "italic")[1]
    return 36 + ui.measure(option.note, width, 17, "italic")[1] + ui.chips_height(option.labels, width)


def _draw_toggle(
    ui: Ui, id: str, rect: Rect, option: Toggle, value: bool, change: Callable[[bool], object]
) -> None:
    row, below = rect.cut_top(30)
    ui.toggle(id, row, option.label, value, change)
    ui.paragraph(option.note, below.cut_left(36)[1], 17, FADED, "italic")

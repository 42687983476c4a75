"""A finished game, day by day, on the table's own map and panels with everything face up."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.palette import BRASS, RED
from art.widgets import PALE
from engine.core.hindsight import Chapter, Hindsight
from engine.realm.board import number_of, tile_of
from engine.realm.content import CONTENT
from engine.realm.events import Died
from engine.realm.views import IndividualView, View
from game import catalog
from game.aftermath.reel import Onlooker, Reel
from game.realm import sprites, words
from game.realm.aftermath.days import Outing, outings_of
from game.realm.aftermath.routes import Routes
from game.realm.board import tips
from game.realm.board.atlas import atlas_of
from game.realm.board.view import MapView, Marks
from game.realm.context import Context
from game.realm.day.panel import draw_phase, meditates, slot_places
from game.realm.language import _
from game.realm.panels import SetupCard, Sidebar
from game.realm.panels.journal import Journal
from game.realm.spellbook import SpellBook
from game.session import Session
from game.ui import TOP_BAR_HEIGHT, Action, Button, Card, Rect, Span, Text, Ui, top_bar
from game.words import rich

if TYPE_CHECKING:
    from game.app import App

SHEET_WIDTH, JOURNAL_WIDTH, TRAY_HEIGHT = 390, 370, 232
MORNING, NIGHT = "morning", "night"


class Replay:
    def __init__(
        self,
        app: "App",
        session: Session,
        hindsight: Hindsight,
        map: MapView,
        day: int,
        seat: int,
        show_chart: Action,
        close: Action,
    ) -> None:
        self._app, self._map, self._show_chart, self._close = app, map, show_chart, close
        self._onlooker = Onlooker(session.match)
        self._name_day: Callable[[int], str] = catalog.entry(session.match.game).name_chapter
        self.reel = Reel(hindsight, self._name_day, day)
        self._deaths = {
            number: "skull"
            for number in hindsight.chapters
            if any(isinstance(event, Died) for event in hindsight.events(number))
        }
        self._sidebar, self._journal = Sidebar(self._open_book, looking_back=True), Journal()
        self._sidebar.pick(seat)
        self._hour = NIGHT
        self._day: Chapter | None = None
        self._outings: dict[str, Outing] = {}
        self._routes = Routes(atlas_of(()), {})
        self._watched: tuple[int, str | None] | None = None  # the day and the outing last turned to

    def _open_book(self, character: str | None = None) -> None:
        who = self._sidebar.shown[1]
        reader = character or (who.employer or who.id if who else None)
        self._app.push(SpellBook(self._app, self._onlooker, reader))

    def _open_card(self) -> None:
        self._app.push(SetupCard(self._app, self._onlooker, "sites"))

    def _turn_to(self, hour: str) -> None:
        self._hour = hour
        if day := self._day:
            view: View = day.closing if hour == NIGHT else day.opening
            seat, who = self._sidebar.shown
            if who and who.employer and who.id not in view.individuals:
                self._sidebar.pick(seat)
            # The map marks the discoveries of a view's `own`, and the sidebar shows his goals.
            self._onlooker.show(replace(view, own=view.owned.get(who.id if who else "")), day.events)

    def _take_up(self, day: Chapter) -> None:
        self._day, self._outings, self._journal = day, outings_of(day), Journal(from_top=True)
        self._routes = Routes(atlas_of(day.closing.tiles), self._outings)
        self._turn_to(self._hour)

    def _chosen(self) -> str | None:
        """Whose sheet is open; for a seat that has no character left, the one that it had this morning."""
        seat, who = self._sidebar.shown
        if who:
            return who.id if who.id in self._outings else None
        own = (name for name, outing in self._outings.items() if outing.seat == seat)
        return next((name for name in own if name in CONTENT.characters), None)

    def draw(self, ui: Ui) -> None:
        self.reel.advance(ui, held=bool(self._app.overlays))
        day, below = self.reel.shown, ui.rect.cut_top(TOP_BAR_HEIGHT)[1]
        side, rest = below.cut_right(SHEET_WIDTH)
        tray, rest = rest.cut_bottom(TRAY_HEIGHT)
        if day:
            if day is not self._day:
                self._take_up(day)
            self._draw_day(ui, day, rest, side)
        elif self.reel.trouble:
            ui.paragraph(self.reel.trouble, below.centred(800, 200), 23, PALE, align=0.5)
        ui.panel(tray, leather=True)
        controls, plan = tray.inset(24, 14).cut_bottom(60, 6)
        if day:
            self._draw_plan(ui, plan, day)
        self.reel.draw(ui, controls, self._deaths)
        self._draw_top_bar(ui, day.closing if day else None)

    def _draw_day(self, ui: Ui, day: Chapter, rect: Rect, side: Rect) -> None:
        view: View = self._onlooker.view
        context = Context(self._onlooker, view, None, len(day.events), partial(self._map.look_at, view))
        journal, port = rect.cut_left(JOURNAL_WIDTH)
        chosen = self._chosen()
        marks = Marks(
            tip=lambda clearing: partial(_clearing_card, ui, view, clearing),
            under=partial(self._routes.draw, chosen),
        )
        if self._hour == NIGHT:
            marks = replace(marks, over=self._routes.draw_graves)
        self._map.draw(port, view, marks, None)
        self._map.draw_buttons((port.x + 14, port.bottom - 14), view, None)
        ui.panel(journal, leather=True)
        self._journal.draw(ui, journal.inset(13), context)
        self._sidebar.draw(ui, side, context)
        who = self._sidebar.shown[1]
        if (who and who.id) != (view.own and view.own.id):
            self._turn_to(self._hour)
            ui.dirty = True
        if self._watched != (day.number, now := self._chosen()):
            self._watched, ui.dirty = (day.number, now), True
            if now:
                self._watch(view, self._outings[now])

    def _watch(self, view: View, outing: Outing) -> None:
        """Moves the camera only if part of the route is out of sight."""
        atlas, camera = atlas_of(view.tiles), self._map.camera
        places = (outing.start, *(leg.end for leg in outing.legs))
        spots = [atlas.spot(place) for place in places if place in atlas.clearings or place in atlas.tiles]
        if not all(camera.sees(spot, 70) for spot in spots):
            xs, ys = zip(*spots, strict=True)
            area = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-100)
            camera.glide_to(self._app.ui.motion, area.centre, min(camera.zoom, camera.zoom_to_fit(area)))

    def _draw_plan(self, ui: Ui, rect: Rect, day: Chapter) -> None:
        head, row = rect.cut_top(34, 10)
        hours, head = head.cut_right(190, 12)
        labels = {MORNING: _("Morning"), NIGHT: _("Night")}
        tips_of_hours = {
            MORNING: _("The map and the sheets once everyone had planned (M)."),
            NIGHT: _("The map and the sheets as the day ended (M)."),
        }
        ui.chips("replay:hour", hours, labels, self._hour, self._turn_to, tips=tips_of_hours)
        ui.hotkey(pygame.K_m, partial(self._turn_to, MORNING if self._hour == NIGHT else NIGHT))
        name = self._chosen()
        if name is None:
            ui.heading(_("The day's plan"), head, BRASS)
            ui.label(_("Nobody recorded a day here."), row, 20, PALE, "italic", 0.5)
            return
        outing = self._outings[name]
        note = _("as recorded at Birdsong")
        if not day.planned:
            note = _("as far as it was played: the rules have changed since")
        elif outing.improvised:
            note = _("chosen phase by phase")
        ui.heading(_("The {who}'s day").format(who=words.name(name)), head, BRASS, note)
        emblem, row = row.cut_left(76, 12)
        sprites.token(ui, name, emblem.centre, 68)
        if outing.plan:
            _draw_phases(ui, row, outing, day.opening.individuals.get(name))
        elif outing.guide:
            ui.label(_("Follows the {guide}").format(guide=words.name(outing.guide)), row, 23, PALE, "italic")
        else:
            ui.label(_("No phases."), row, 23, PALE, "italic")

    def _draw_top_bar(self, ui: Ui, view: View | None) -> None:
        buttons = []
        if view and view.variant.has_magic:
            tip = _("Everyone's spells (B).")
            buttons.append(Button("spell-book", _("Spells"), self._open_book, key=pygame.K_b, tip=tip))
        if view:
            tip = _("What lay in each treasure site, and all else on the Setup Card (C).")
            buttons.append(
                Button("setup-card", _("Treasure sites"), self._open_card, key=pygame.K_c, tip=tip)
            )
        buttons += [
            Button("replay:chart", _("Chart"), self._show_chart),
            Button("replay:close", _("Back to the score"), self._close, RED, pygame.K_ESCAPE),
        ]
        top_bar(ui, self._name_day(self.reel.wanted), _("A replay, with every secret shown"), buttons=buttons)


def _draw_phases(ui: Ui, rect: Rect, outing: Outing, who: IndividualView | None) -> None:
    for index, place in enumerate(slot_places(rect, len(outing.plan))):
        phase, played = outing.plan[index], index < outing.begun and index not in outing.cancelled
        source = words.name(phase.source) if phase.source else ""
        draw_phase(
            ui, place, phase, source, "#f0e2bc" if played else "#a89a7c", meditates(outing.plan, index, who)
        )
        if not played:
            word = _("Cancelled") if index in outing.cancelled else _("Not played")
            ui.pill(word, (place.cx, place.y - 2), RED, 15)


def _clearing_card(ui: Ui, view: View, clearing: str) -> Card:
    """With what lies in any treasure site there."""
    notes: list[Text] = []
    for chit in view.chits[tile_of(clearing)].known:
        values = CONTENT.map_chits[chit.id]
        if values.kind == "site" and values.clearing == number_of(clearing):
            things = [words.name(thing.id) for thing in view.piles.get(values.call, ()) if thing]
            things += map(words.spell_name, view.spell_faces.get(values.call, ()))
            text = _("In the {site}, from the top: {things}.") if things else _("The {site} is empty.")
            notes.append(rich(text, site=words.name(values.call), things=(Span(", ".join(things)),)))
    return tips.clearing_card(ui, view, clearing, notes)

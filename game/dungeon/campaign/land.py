"""The painted country with its names, and all that stands on it but the party."""

import math
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from weakref import WeakValueDictionary

import pygame

from art.dungeon.atlas import country, tokens
from art.dungeon.atlas.survey import BOUNDS
from art.palette import CREAM, GLOW, INK, LEATHER, RED, TEAL, VIOLET
from art.studio import Subject
from engine.dungeon.campaign import geography as geo
from engine.dungeon.campaign import routes
from engine.dungeon.campaign.chronicle import campaign_of
from engine.dungeon.campaign.content import REACHES, STORY, TERRITORIES
from engine.dungeon.campaign.outlook import Outlook
from engine.dungeon.campaign.state import Band, Campaign
from engine.dungeon.careers.figures import able, figure_of
from engine.dungeon.views import View
from game.dungeon import sprites
from game.dungeon.board import marks
from game.dungeon.campaign import chart, looks
from game.dungeon.words.campaign import place_name
from game.ui import Camera, Point, Rect, Ui

SHEET, SETTLED = Rect(*BOUNDS), Rect(10, -88, 1580, 1050)
"""All that is painted, and the part that is shown at first, with room above for the prompt."""
CLOSEST, DETAILS, PARTY_SIZE = 1.6, (1.0, 1.5), 50
BAND_SIZE, BAND_STEP = 34, 24
DANGER = (-22, -32)
PLACE = "place:"


class Land:
    def __init__(self) -> None:
        self.camera = Camera()
        self._size: Point | None = None
        self._cuts = WeakValueDictionary[Hashable, pygame.Surface]()  # kept only while the canvas shows them

    @contextmanager
    def board(self, ui: Ui, port: Rect, campaign: Campaign) -> Iterator[None]:
        """Draws the country. Whatever is drawn meanwhile is clipped to it."""
        with ui.board("country", port, self.camera):
            self._frame(port)
            if not self._draw_painting(ui, campaign.winter):
                self._draw_stand_in(ui, campaign.winter)
            yield

    def _frame(self, port: Rect) -> None:
        """The sheet always fills the port."""
        camera = self.camera
        least = max(port.w / SHEET.w, port.h / SHEET.h)
        camera.viewport, camera.zoom_range = port, (least, max(least, CLOSEST))
        if self._size != (port.w, port.h):
            self._size = port.w, port.h
            self.show_all()
        camera.limits = SHEET.inset(camera.sight.w / 2, camera.sight.h / 2)
        camera.centre = camera.sight.kept_inside(SHEET).centre

    def show_all(self) -> None:
        self.camera.centre, self.camera.zoom = SETTLED.centre, self.camera.zoom_to_fit(SETTLED)

    def at(self, place: str, dx: float = 0, dy: float = 0) -> Point:
        x, y = chart.spot(place)
        return self.camera.to_screen((x + dx, y + dy))

    def _draw_painting(self, ui: Ui, winter: bool) -> bool:
        """Only what is in sight is stretched, so zooming in takes no more memory."""
        camera = self.camera
        detail = next((one for one in DETAILS if one >= camera.zoom * ui.scale), DETAILS[-1])
        master = ui.studio.get(Subject(country.country, (chart.chart(winter),), BOUNDS), detail)
        if master is None:
            return False
        sight, size = camera.sight.moved(-SHEET.x, -SHEET.y), ui.to_pixels(camera.viewport).size
        cut = pygame.Rect([round(side * master.get_width() / SHEET.w) for side in sight]).clip(
            master.get_rect()
        )
        key = master, tuple(cut), size
        if (picture := self._cuts.get(key)) is None:
            picture = self._cuts[key] = pygame.transform.smoothscale(
                master.subsurface(cut), size, pygame.Surface(size, depth=32)
            )
        ui.cover(picture, camera.viewport.corner)
        return True

    def _draw_stand_in(self, ui: Ui, winter: bool) -> None:
        ui.fill(self.camera.viewport, country.GROUND["sea"])
        for plot in chart.chart(winter).plots:
            if plot.terrain != "sea" or plot.frozen:
                cell = self.camera.rect_to_screen(Rect.around(plot.centre, 184, 154))
                ui.fill(cell, country.ground_of(plot, winter))

    def _draw_names(self, ui: Ui) -> None:
        for place, one in TERRITORIES.items():
            name, (x, y) = place_name(place), self.at(place, 0, 14)
            if one.town:
                plate = Rect.around((x, y + 15), ui.measure(name, size=16, face="bold")[0] + 10, 21)
                ui.paint_in(plate, tokens.nameplate, RED if one.town.evil else LEATHER)
                ui.text(name, (x, y + 21), 16, GLOW, "bold", 0.5)
                if one.town.evil:
                    ui.icon("skull", (plate.x - 8, plate.cy), 18, CREAM, INK)
            elif geo.is_water(place):
                ui.text(name, (x, y + 19), 15, "#d0ecec", "italic", 0.5, "#16404f")
            else:
                ui.text(name, (x, y + 19), 15, CREAM, "bold", 0.5, INK)

    def light(self, ui: Ui, place: str, colour: str = GLOW) -> None:
        if place not in TERRITORIES:
            return
        outline = chart.outline(place)
        xs, ys = zip(*outline, strict=True)
        bounds = min(xs) - 4, min(ys) - 4, max(xs) - min(xs) + 8, max(ys) - min(ys) + 8
        origin = self.camera.to_screen((0, 0))
        ui.paint(tokens.highlight, outline, colour, at=origin, bounds=bounds, zoom=round(self.camera.zoom, 3))

    def draw_leg(self, ui: Ui, start: str, end: str, colour: str) -> None:
        for point in chart.way(start, end)[1:-1]:
            ui.paint(tokens.bead, colour, at=self.camera.to_screen(point), size=10)

    def draw_at_rest(self, ui: Ui, view: View) -> None:
        """All the markers and the party, when none can be moved."""
        campaign = campaign_of(view)
        self.draw_markers(ui, campaign)
        self.draw_bands(ui, view)
        draw_party(ui, view, self.camera.to_screen(stand_of(campaign)))
        self.draw_dangers(ui, campaign.dangers)

    def draw_bands(self, ui: Ui, view: View) -> None:
        """Those whose turn it is not, smaller, and stepping aside for any that stand on their spot."""
        campaign = campaign_of(view)
        taken: Counter[Point] = Counter()
        for band in campaign.apart:
            x, y = self.camera.to_screen(spot := stand_of(band))
            width = BAND_SIZE + BAND_STEP * (len(band.heroes) - 1)
            x += (PARTY_SIZE + width) / 2 if spot == stand_of(campaign) else 0
            y -= 8 + (BAND_SIZE + 8) * taken[spot]
            taken[spot] += 1
            ui.wash(
                Rect.around((x, y), BAND_SIZE + 10).inset((BAND_SIZE - width) / 2, 0),
                "#14101ce0",
                BAND_SIZE / 2 + 5,
                CREAM,
            )
            for index, hero in reversed(list(enumerate(band.heroes))):
                at = x - (width - BAND_SIZE) / 2 + BAND_STEP * index, y
                sprites.figure(ui, figure_of(view, hero).kind, at, BAND_SIZE)

    def draw_route(self, ui: Ui, start: str, ahead: Outlook) -> None:
        for leg in ahead.legs:
            self.draw_leg(ui, start, leg.place, GLOW)
            start = leg.place

    def number_weeks(self, ui: Ui, ahead: Outlook) -> None:
        """At each one's last stop."""
        for week, leg in dict(zip(ahead.arrivals, ahead.legs, strict=True)).items():
            ui.pill(str(week), self.at(leg.place, 0, -4), GLOW, 18)

    def draw_markers(self, ui: Ui, campaign: Campaign) -> None:
        """With the names, which lie over any route."""
        camera = self.camera
        ui.part("land:names", (camera.viewport, camera.centre, camera.zoom), partial(self._draw_names, ui))
        for place in filter(geo.wayside_at, TERRITORIES):
            at = self.at(place, -34, -8)
            ui.paint(marks.badge, 24, LEATHER, looks.VERBS["wayside"], at=at, size=24)
        for won, episode in zip(campaign.results, STORY.episodes, strict=False):
            at = self.at(episode.place, 30, -34)
            ui.paint(marks.badge, 24, TEAL if won else LEATHER, "trophy" if won else "x-mark", at=at, size=24)
        for lair in campaign.lairs:
            if lair.is_open:
                self._plant(ui, lair.place, looks.LAIR, VIOLET, -58)
        if goal := routes.goal(campaign):
            self._plant(
                ui,
                goal,
                looks.of_adventure(STORY.episodes[campaign.episode].adventure),
                RED,
                62 if geo.town_at(goal) else 48,
            )
        if campaign.boat:
            for reach in REACHES:
                ui.paint(marks.badge, 22, "#2f7898", looks.TERRAINS["river"], at=self.at(reach), size=22)
        for boat in filter(None, (*(band.boat for band in campaign.apart), campaign.boat)):
            colour = TEAL if boat is campaign.boat else LEATHER
            ui.paint(marks.badge, 30, colour, looks.BOAT, at=self.at(boat.place, 46, -8), size=30)

    def _plant(self, ui: Ui, place: str, icon: str, colour: str, dx: float) -> None:
        dy = 4 if TERRITORIES[place].cell[1] else 24  # in the top row, it must clear the prompt
        ui.paint(tokens.standard, icon, colour, at=self.at(place, dx, dy), bounds=(-30, -70, 60, 80))

    def draw_dangers(self, ui: Ui, now: Sequence[str], before: Sequence[str] = (), share: float = 1) -> None:
        """Each is `share` of the way from the nearest of those `before`."""
        for place, count in Counter(now).items():
            at = self.at(place, *DANGER)
            if before and share < 1:
                starts = (self.at(one, *DANGER) for one in before)
                x, y = min(starts, key=partial(math.dist, at))
                at = x + (at[0] - x) * share, y + (at[1] - y) * share
            ui.paint(tokens.danger, at=at, size=46)
            if count > 1:
                ui.pill(str(count), (at[0] + 19, at[1] + 12), CREAM, 15)


def stand_of(campaign: Campaign | Band) -> Point:
    """Where the party's token is, on the sheet: among a settlement's roofs, or before its walls."""
    x, y = chart.spot(campaign.place)
    if geo.town_at(campaign.place):
        return (x, y - 26) if campaign.inside else (x - 56, y - 22)
    return x, y - 20 * (campaign.place in TERRITORIES)


def draw_party(ui: Ui, view: View, at: Point) -> None:
    kinds = [hero.kind for hero in able(view)]
    ui.glow(Rect.around(at, PARTY_SIZE), round=True)
    for kind, side in zip(kinds[1:3], (-1, 1), strict=False):
        sprites.figure(ui, kind, (at[0] + side * 22, at[1] - 10), 34)
    for kind in kinds[:1]:
        sprites.figure(ui, kind, at, PARTY_SIZE)
    if campaign_of(view).camped:
        ui.icon(looks.VERBS["camp"], (at[0] + 28, at[1] + 16), 26, GLOW, INK)

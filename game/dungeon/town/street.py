"""The painted settlement, with its buildings and the heroes who go between them."""

from collections import Counter
from functools import partial

from art.dungeon import settlements
from art.dungeon.premises import SIGNS
from art.dungeon.settlements import BOUNDS, PLOTS, SQUARE, STAGE
from art.lettering import text_width
from art.palette import BRASS, CREAM, GLOW, RED
from engine.dungeon.careers.figures import able
from engine.dungeon.figures import Figure
from engine.dungeon.towns import offers
from engine.dungeon.towns.content import happening_of
from engine.dungeon.towns.state import Stay
from game.dungeon import sprites, words
from game.dungeon.choices import FIGURE
from game.dungeon.context import Context
from game.dungeon.language import _
from game.dungeon.town import cards
from game.dungeon.words import things, towns
from game.ui import Point, Rect, Span, Tip, Ui

SERVICE = "service:"
TOKEN, FRONT = 58, (204, 176)
MOST_LISTED = 4


class Street:
    def __init__(self, port: Rect) -> None:
        """The stage keeps to the port's bottom right, clear of the party's cards and the prompt."""
        self.port, self.scale = port, min(port.w / STAGE[2], port.h / STAGE[3])
        spare = port.w - STAGE[2] * self.scale, port.h - STAGE[3] * self.scale
        self.origin = port.x + spare[0] / 2, port.y + spare[1] * 2 / 3

    def at(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale

    def draw_scene(self, ui: Ui, stay: Stay) -> None:
        place = stay.settlement
        into = Rect(*self.at(BOUNDS[:2]), BOUNDS[2] * self.scale, BOUNDS[3] * self.scale)
        ui.fill(self.port, "#1c2418")
        with ui.clip(self.port):
            if not ui.picture(settlements.settlement, place.kind, place.services, bounds=BOUNDS, into=into):
                ui.fill(into, settlements.GROUNDS[place.kind])
                for service in place.services:
                    x, y = self.at(PLOTS[service])
                    cards.emblem(ui, *SIGNS[service], Rect.around((x, y - 40), 72))

    def draw_life(self, ui: Ui, context: Context, stay: Stay) -> None:
        for service in stay.settlement.services:
            self._draw_building(ui, context, stay, service)
        crowds = Counter(_whereabouts(stay, hero) for hero in able(context.view))
        placed = Counter[str]()
        for hero in able(context.view):
            where = _whereabouts(stay, hero)
            x, y = self.at(PLOTS.get(where, SQUARE))
            step = TOKEN * (0.55 if where else 1.06)
            spot = x + (placed[where] - (crowds[where] - 1) / 2) * step, y - (26 if where else -4)
            placed[where] += 1
            _draw_hero(ui, context, hero, spot)

    def _draw_building(self, ui: Ui, context: Context, stay: Stay, service: str) -> None:
        (x, y), region = self.at(PLOTS[service]), SERVICE + service
        w, h = FRONT[0] * self.scale, FRONT[1] * self.scale
        title, been = towns.service_name(service), service in stay.visited(context.hero.id)
        shut = service == happening_of(stay).closes
        plate = Rect.around(
            (x, y + 14 + 12 * self.scale), text_width(title, "title", 16) + 26 + 20 * (been or shut), 27
        )
        ui.wash(plate, "#221610e8", 5, GLOW if ui.hovers(region) else BRASS)
        if been or shut:
            mark, plate = plate.cut_left(24)
            ui.icon(
                "padlock" if shut else "shoe-prints", (mark.cx + 4, mark.cy), 15, "#ff8f78" if shut else GLOW
            )
        ui.label(title, plate.inset(4, 0), 16, GLOW if ui.hovers(region) else CREAM, "title", 0.5)
        front = Rect(x - w / 2, plate.bottom + 3 - h, w, h)
        send = partial(_send, ui, context, context.hero, region) if context.decision else None
        ui.target(region, front, send, tip=partial(_building_tip, context, service))


def _whereabouts(stay: Stay, hero: Figure) -> str:
    """At the last place that it visited. Once rested, the party meets in the square again."""
    visited = stay.visited(hero.id)
    return visited[-1] if len(visited) > stay.lodging else ""


def _send(ui: Ui, context: Context, hero: Figure, region: str) -> None:
    service = region.removeprefix(SERVICE)
    if option := context.option(f"visit:{hero.id}:{service}"):
        context.choose(option.id)
    elif reason := context.refusal(hero.id, service):
        ui.refuse(reason)


def _draw_hero(ui: Ui, context: Context, hero: Figure, spot: Point) -> None:
    rect = Rect.around(spot, TOKEN)
    if hero.id == context.hero.id:
        ui.glow(rect, round=True)

    def draw(at: Point) -> None:
        sprites.figure(ui, hero.kind, at, TOKEN)

    def why_not(place: str | None) -> str | None:
        if place and place.startswith(SERVICE):
            return context.refusal(hero.id, place.removeprefix(SERVICE))
        return _("Drop the hero on a building.")

    places = [f"{SERVICE}{one.place}" for one in context.offered("visit") if one.piece == hero.id]
    tip = Tip(words.name(hero.id), towns.visits_note(context.view, hero.id))
    if context.decision:
        send = partial(_send, ui, context, hero)
        ui.draggable(FIGURE + hero.id, rect, draw, places, send, why_not=why_not, round=True, tip=tip)
    else:
        draw(spot)


def _building_tip(context: Context, service: str) -> Tip:
    view, hero = context.view, context.hero
    text = [Span(towns.service_text(service))]
    deals = [one for one in offers.offers(view, hero, service) if one.verb in towns.OFFERS and one.price]
    for offer in deals[:MOST_LISTED]:
        title = towns.offer_title(view, hero.id, offer.verb, offer.what)
        text.append(
            Span(" " + _("{deal} ({price}).").format(deal=title, price=things.coins(offer.price)), bold=True)
        )
    if context.option(f"visit:{hero.id}:{service}"):
        text.append(Span(" " + _("Click to send {hero}.").format(hero=words.name(hero.id))))
    elif reason := context.refusal(hero.id, service):
        text.append(Span(" " + reason, RED, bold=True))
    return Tip(towns.service_name(service), tuple(text), SIGNS[service][0])

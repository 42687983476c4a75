"""Planning on the map: the character is carried to a clearing, and the route fills the day."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import cache, partial

from art.palette import AMBER, CREAM, GLOW, TEAL
from engine.realm.board import CLEARINGS, TERRAIN, tile_of
from engine.realm.day import plans
from engine.realm.state import Phase
from engine.realm.terms import EDGE, Activity, Period
from game.realm import words
from game.realm.board import tips, tokens
from game.realm.board.atlas import along, footing
from game.realm.board.lens import ASIDE, HOPE, ROUTE, Lens
from game.realm.board.pieces import draw_number
from game.realm.board.view import Marks, clearing_of, region_of, tile_at
from game.realm.context import Context
from game.realm.day.cautions import landing_advice
from game.realm.day.drafting import Draft, Journey
from game.realm.day.panel import ACTIVITIES
from game.realm.language import _, ngettext
from game.ui import Card, Hint, Point, Rect, Text, Tip, Ui
from game.ui.geometry import between

ME = "me"
ACTIVITY = "activity:"
TOKEN = "token:"
VENTURE = "venture:"
_SIGNPOST_DISTANCE = 74  # from its clearing, which leaves a token and the number in sight
_ROOMY_ZOOM = 0.5  # from here on every clearing has room for a label
_FROM_AFAR = (Activity.PEER, Activity.REMOTE_ENCHANT)


@cache
def _regions(realms: int, with_tiles: bool) -> frozenset[str]:
    return frozenset(map(region_of, (*TERRAIN.of(realms), *(CLEARINGS.of(realms) if with_tiles else ()))))


def choose_for(context: Context, name: str, *option_ids: str) -> None:
    """Turns to his plan first, if need be."""
    assert context.decision
    context.choose(*[f"switch:{name}"] * (name != context.decision.actor), *option_ids)


def piece_of(context: Context, name: str) -> str:
    """The region of an individual's token, which stands where his plan ends."""
    return ME if context.decision and name == context.decision.actor else f"plans:{name}"


class Routing:
    """Lasts one frame; the `Draft` remembers the routes."""

    def __init__(self, ui: Ui, context: Context, draft: Draft) -> None:
        self.ui, self.context, self.draft = ui, context, draft
        self.piece = piece_of(context, draft.who.id)
        activities = {
            ACTIVITY + one: one for one in Activity if self.piece == ME and self.goes_on_the_map(one)
        }
        self._activity = activities.get(ui.held or "")
        self._carried = ui.held == self.piece or self._activity is not None
        travels = self._carried and self._activity not in _FROM_AFAR
        self.journey = self._journey_to(ui.over, self._activity) if travels else None

    def goes_on_the_map(self, activity: Activity) -> bool:
        """A phantom peers only where it is."""
        return activity in (Activity.MOVE, Activity.FLY) or (
            activity in _FROM_AFAR and not self.draft.who.phantom
        )

    @property
    def advice(self) -> str:
        """Where to put down an activity that a click has picked up, if it is not a clearing next door."""
        if self._activity is Activity.FLY and not self.journey:
            return _("Now choose the tile to fly to. Those within reach are outlined.")
        return _("Now choose the clearing.") if self._activity in _FROM_AFAR and not self.preview else ""

    @property
    def preview(self) -> list[Phase]:
        if self._activity in _FROM_AFAR and (clearing := clearing_of(self.ui.over)):
            phase = Phase(Activity(self._activity), at=clearing)
            return [] if self.draft.refusal_to_add(self.draft.plan, phase) else [phase]
        return self.journey.phases if self.journey else []

    def add(self, phase: Phase) -> None:
        draft = self.draft
        if refusal := draft.refusal_to_add(draft.plan, phase):
            self.ui.refuse(words.refusal_text(refusal))
        else:
            choose_for(self.context, draft.who.id, *draft.options_for([*draft.plan, phase]))

    def _flies(self, activity: Activity | None) -> bool:
        """Whether an activity, or else his token, can be dropped on a tile."""
        return activity is Activity.FLY if activity else self.draft.budget.can_fly or self.draft.must_land

    def _near(self) -> Collection[str]:
        draft, activity = self.draft, self._activity
        if activity and activity in _FROM_AFAR:
            return [
                c
                for c in TERRAIN.of(draft.view.realms)
                if not draft.refusal_to_add(draft.plan, Phase(activity, at=c))
            ]
        tiles = draft.within_flight if self._carried and self._flies(activity) else frozenset()
        return tiles if activity is Activity.FLY else tiles | draft.within_reach

    def marks(self, others: Sequence["Routing"]) -> Marks:
        """With the routes and tokens of the seat's `others`."""
        draft, go = self.draft, self._go

        def under(lens: Lens) -> None:
            for other in others:
                other._draw_route(lens, ASIDE)
            self._draw_route(lens, ROUTE)

        def over(lens: Lens) -> None:
            self._draw_aids(lens)
            taken: list[Point] = []
            for routing in sorted((*others, self), key=lambda routing: bool(routing.draft.who.employer)):
                routing._draw_piece(lens, taken)

        # Tiles take a click only from someone who cannot walk, but a drop from anyone who can fly.
        places = (
            [*TERRAIN.of(draft.view.realms), *CLEARINGS.of(draft.view.realms)]
            if draft.only_flies or (self._carried and self._flies(self._activity))
            else [*TERRAIN.of(draft.view.realms)]
        )
        return Marks(
            clicks={place: partial(go, None, region_of(place)) for place in places},
            lit=draft.budget.aloft if draft.must_land else (),
            near=self._near() if self.ui.held else (),
            tile_tip=lambda tile: partial(self._tile_tip, tile),
            tip=lambda clearing: partial(self._clearing_card, clearing),
            under=under,
            over=over,
            lifted=[routing.draft.who.id for routing in (*others, self)],
        )

    def carry(self, id: str, rect: Rect, draw: Callable[[Point], object], tip: Hint) -> None:
        """Makes his token, or an activity, stand for his next phases on the map."""
        draft, card, switch = self.draft, None, None
        activity = Activity(id.removeprefix(ACTIVITY)) if id.startswith(ACTIVITY) else None
        targets = _regions(draft.view.realms, self._flies(activity))
        if activity in (None, Activity.MOVE):
            targets |= {VENTURE + place for place in draft.ventures}
            targets -= {region_of(draft.end)} if draft.end in TERRAIN and draft.end else set()
        if activity is None:
            card = partial(tokens.card, self.ui, draft.who.id)
            switch = partial(choose_for, self.context, draft.who.id) if id != ME else None
            # Once he has moved, a drop on someone means the way back to that clearing.
            targets |= {TOKEN + guide for guide in draft.guides if draft.end == draft.who.place}
        missed = (
            _("Drop it on a tile.") if activity is Activity.FLY else _("Drop it on a clearing of the map.")
        )
        self.ui.draggable(
            id,
            rect,
            draw,
            targets,
            partial(self._go, activity),
            why_not=lambda _place: missed,
            on_click=switch,
            round=activity is None,
            tip=tip,
            inspect=card,
        )

    def _by_air(self, region: str | None, activity: Activity | None) -> bool:
        return bool(tile_at(region)) or activity is Activity.FLY or (self.draft.only_flies and not activity)

    def _journey_to(self, region: str | None, activity: Activity | None) -> Journey | None:
        if region and region.startswith(VENTURE):
            return self.draft.step(region.removeprefix(VENTURE))
        goal = clearing_of(region) or tile_at(region)
        return self.draft.journey(tile_of(goal) if self._by_air(region, activity) else goal) if goal else None

    def _go(self, activity: Activity | None, region: str) -> None:
        name = self.draft.who.id
        if region.startswith(TOKEN):
            choose_for(self.context, name, f"follow:{region.removeprefix(TOKEN)}")
        elif activity and activity in _FROM_AFAR:
            self.add(Phase(activity, at=clearing_of(region)))
        elif (journey := self._journey_to(region, activity)) is None:
            self.ui.refuse(self._no_way(region, activity))
        elif journey.refusal and not journey.fitting:
            self.ui.refuse(words.refusal_text(journey.refusal))
        else:
            choose_for(self.context, name, *self.draft.options_for([*self.draft.plan, *journey.phases]))
            if journey.refusal:
                self.ui.toast(_shortfall(journey))

    def _no_way(self, region: str, activity: Activity | None) -> str:
        draft = self.draft
        if not self._by_air(region, activity):
            there = clearing_of(region) == draft.end
            return _("Your plan already ends there.") if there else _("No road leads there.")
        if draft.must_land:
            return landing_advice(draft)
        return _("You can take off only from a clearing.")

    def _tile_tip(self, tile: str) -> Tip:
        journey, count = self.draft.journey(tile), len(CLEARINGS[tile])
        text = _("A die picks which of its {count} clearings you land in.").format(count=count)
        if journey is None:
            text = self._no_way(region_of(tile), Activity.FLY)
        elif journey.refusal:
            text = _shortfall(journey)
        return Tip(_("Fly to {tile}").format(tile=words.name(tile)), text, ACTIVITIES[Activity.FLY].icon)

    def _clearing_card(self, clearing: str) -> Card:
        draft = self.draft
        journey, notes, hidden = draft.journey(clearing), list[Text](), None
        if self._activity in _FROM_AFAR:
            notes = []
        elif self._by_air(None, self._activity):
            notes.append(self._tile_tip(tile_of(clearing)).text)
        elif journey and journey.refusal:
            notes.append(_shortfall(journey))
        elif journey or clearing == draft.end:
            hidden = draft.hidden_after([*draft.plan, *(journey.phases if journey else ())])
        else:
            notes.append(_("No road leads there."))
        return tips.clearing_card(self.ui, draft.view, clearing, notes, hidden)

    # ---- drawing
    def _draw_route(self, lens: Lens, style: str) -> None:
        draft, plan = self.draft, [*self.draft.plan, *self.preview]
        here = draft.end
        for phase, leg in zip(plan, draft.legs(plan), strict=True):
            here = leg.end
            if leg.start and leg.end:
                self._draw_way(lens, leg.start, leg.end, HOPE if leg.warning else style)
            elif leg.end and (draft.budget.road in TERRAIN or draft.budget.road == EDGE):
                self._draw_way(lens, draft.budget.place, draft.budget.road or EDGE, style)
            if phase.at in TERRAIN and phase.at:
                self.ui.glow(lens.clearing(phase.at), True, ACTIVITIES[phase.activity].colour)
        if self.journey:
            for step in dict.fromkeys(self.journey.steps[self.journey.fitting :]):
                if here and step not in CLEARINGS:
                    self._draw_way(lens, here, step, HOPE)
                here = step

    def _draw_way(self, lens: Lens, start: str, end: str, style: str) -> None:
        if start == end:
            return
        if end in CLEARINGS:
            lens.flight(start, end)
        elif start not in CLEARINGS:
            lens.trail(start, end, style)
        else:
            for landing in CLEARINGS[start]:
                if end in plans.steps_from(self.draft.board, self.draft.budget, landing):
                    lens.trail(landing, end, HOPE)

    def _draw_aids(self, lens: Lens) -> None:
        ui, draft, plan = self.ui, self.draft, [*self.draft.plan, *self.preview]
        for place in draft.ventures:
            self._draw_venture(lens, place)
        steps = [phase.target for phase in self.preview]
        for index, step in enumerate(dict.fromkeys(steps)):
            if step and step != EDGE:
                count = steps.count(step)
                text = ngettext("{count} phase", "{count} phases", count).format(count=count)
                _label(lens, step, "+" + text if index else text)
        for index, phase in enumerate(plan):
            if phase.at and phase.activity in _FROM_AFAR:
                _label(lens, phase.at, _(ACTIVITIES[phase.activity].label), CREAM)
            if tile := draft.landing_after(plan, index):
                _draw_landing_odds(lens, tile, [*steps, *(one.at for one in plan)])
        if ui.held == self.piece and ui.over and ui.over.startswith(TOKEN):
            ui.pill(_("Follow"), (ui.pointer[0], ui.pointer[1] - 48))

    def _draw_piece(self, lens: Lens, taken: list[Point]) -> None:
        """It steps aside from the spots that are `taken`."""
        ui, draft, size = self.ui, self.draft, lens.size
        stops = [leg.end for leg in draft.legs(draft.plan) if leg.end and leg.end != EDGE]
        place, road = footing(draft.who)
        at = lens.stands.get(draft.who.id) or lens.camera.to_screen(lens.atlas.standing(place, road))
        if draft.end == EDGE or (stops and (stops[-1], None) != (place, road)):
            place, road = stops[-1] if stops else place, EDGE if draft.end == EDGE else None
            at = lens.camera.to_screen(lens.atlas.standing(place, road))
        denizens = [spot for name, spot in lens.stands.items() if name not in draft.view.individuals]
        hides_them = any(math.dist(at, spot) < tokens.TOKEN * size * 0.75 for spot in denizens)
        if hides_them:
            at = at[0] - tokens.TOKEN * size, at[1] + tokens.TOKEN * size * 0.3
        first = next(who for who in draft.view.individuals.values() if who.place == draft.who.place)
        covers_number = (
            place in TERRAIN and at not in taken and (place != draft.who.place or first is draft.who)
        )
        while at in taken:
            at = at[0] - tokens.TOKEN * size * 0.8, at[1]
        taken.append(at)
        rect = Rect.around(at, tokens.TOKEN * size)
        if ui.held is None and self.piece == ME:
            ui.glow(rect.inset(-2), True)

        def draw(centre: Point) -> None:
            tokens.character(ui, draft.who.id, centre, size, hidden=False, form=draft.form)  # 7.1.2

        text = _("Drag to any clearing to plan the way there, or click the clearing.")
        if draft.view.period is not Period.BIRDSONG:
            text = _("Drag to the next clearing to move there now, or click the clearing.")
        if draft.only_flies:
            text = _("Drag to a tile to fly there, or click the tile.")
        elif draft.budget.can_fly:
            text = _("Drag to a clearing to walk there, or to a tile's open land to fly.")
        if self.piece != ME:
            text = _("Drag to a clearing, or click, to plan this one's day.")
        self.carry(self.piece, rect, draw, Tip(words.name(draft.who.id), text))
        if draft.who.guide:
            tokens.badge(ui, (rect.right - 5, rect.y + 5), size, "shoe-prints", TEAL)
        if not (road or hides_them) and covers_number and ui.held != self.piece:
            draw_number(lens, (rect.x + 3, rect.y + 3), place)

    def _draw_venture(self, lens: Lens, place: str) -> None:
        assert self.draft.end
        at = lens.camera.to_screen(along(lens.atlas.road(self.draft.end, place), 1 if place == EDGE else 0.5))
        if place == EDGE:
            at = _clear_of(lens.at(self.draft.end), at, _SIGNPOST_DISTANCE * lens.size)
            self.ui.pill(_("Exit"), (at[0], at[1] + 15 * lens.size + 10), CREAM, 15)
            tip = Tip(_("Leave the Realm"), _("This road runs off the map. Taking it ends your game."))
        else:
            text = _("Plan to take it to {place}. The move fails unless a search finds the road first.")
            tip = Tip(_("Undiscovered road"), text.format(place=words.name(place)))
        colour = GLOW if self.ui.hovers(VENTURE + place) else CREAM if place == EDGE else AMBER
        tokens.badge(self.ui, at, lens.size * 1.25, "wooden-sign" if place == EDGE else "uncertainty", colour)
        go = partial(self._go, None, VENTURE + place)
        self.ui.target(VENTURE + place, Rect.around(at, 32 * lens.size), go, round=True, tip=tip)


def _clear_of(centre: Point, at: Point, distance: float) -> Point:
    """`at`, pushed straight out from `centre` if it is nearer than `distance`."""
    return between(centre, at, max(1.0, distance / max(1.0, math.dist(centre, at))))


def _label(lens: Lens, clearing: str, text: str, colour: str = GLOW) -> None:
    rect = lens.clearing(clearing)
    lens.ui.pill(text, (rect.cx, rect.y - 18), colour)


def _draw_landing_odds(lens: Lens, tile: str, labelled: Collection[str | None]) -> None:
    chance = 1 / len(CLEARINGS[tile])
    if lens.camera.zoom < _ROOMY_ZOOM:
        x, y = lens.at(tile)
        lens.ui.pill(_("{chance:.0%} each").format(chance=chance), (x, y - 34), CREAM)
        return
    for clearing in CLEARINGS[tile]:
        if clearing not in labelled:
            _label(lens, clearing, f"{chance:.0%}", CREAM)


def _shortfall(journey: Journey) -> str:
    total = len(journey.steps)
    length = ngettext("The way there takes {count} phase.", "The way there takes {count} phases.", total)
    if journey.fitting:
        rest = _("Today you get as far as {place}.").format(
            place=words.name(journey.steps[journey.fitting - 1])
        )
    else:
        rest = words.refusal_text(journey.refusal) if journey.refusal else ""
    return f"{length.format(count=total)} {rest}"

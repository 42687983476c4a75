"""Planning on the map: the character is carried to a clearing, and the route fills the day."""

from collections.abc import Callable, Sequence
from functools import partial

from art.palette import AMBER, CREAM, GLOW, TEAL
from engine.realm.board import TERRAIN
from engine.realm.content import NATIVES
from engine.realm.state import Phase
from engine.realm.terms import EDGE
from game.realm import words
from game.realm.board import tips, tokens
from game.realm.board.atlas import along
from game.realm.board.lens import ASIDE, HOPE, ROUTE, Lens
from game.realm.board.pieces import draw_number
from game.realm.board.view import Marks, clearing_of, region_of
from game.realm.context import Context
from game.realm.day.drafting import Draft, Journey
from game.ui import Card, Hint, Point, Rect, Text, Tip, Ui
from game.words import _, ngettext

ME = "me"
MOVE = "activity:move"
TOKEN = "token:"
VENTURE = "venture:"
_CLEARING_IDS = frozenset(map(region_of, TERRAIN))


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
        carried = ui.held == self.piece or (ui.held == MOVE and self.piece == ME)
        self.journey = self._journey_to(ui.over) if carried else None

    @property
    def preview(self) -> list[Phase]:
        return self.journey.phases if self.journey else []

    def marks(self, others: Sequence["Routing"]) -> Marks:
        """With the routes and tokens of the seat's `others`."""
        draft = self.draft

        def under(lens: Lens) -> None:
            for other in others:
                other._draw_route(lens, ASIDE)
            self._draw_route(lens, ROUTE)

        def over(lens: Lens) -> None:
            self._draw_aids(lens)
            taken: list[Point] = []
            for routing in sorted((*others, self), key=lambda routing: routing.draft.who.id in NATIVES):
                routing._draw_piece(lens, taken)

        return Marks(
            clicks={clearing: partial(self._go, region_of(clearing)) for clearing in TERRAIN},
            near=draft.within_reach,
            tip=lambda clearing: partial(self._clearing_card, clearing),
            under=under,
            over=over,
            lifted=[routing.draft.who.id for routing in (*others, self)],
        )

    def carry(self, id: str, rect: Rect, draw: Callable[[Point], object], tip: Hint) -> None:
        """Makes a piece stand for the character's next moves."""
        targets = _CLEARING_IDS.union(VENTURE + place for place in self.draft.ventures)
        targets -= {region_of(self.draft.end or "")}
        name, card, switch = self.draft.who.id, None, None
        if id != MOVE:
            card = partial(tokens.card, self.ui, name)
            switch = partial(choose_for, self.context, name) if id != ME else None
            # Once he has moved, a drop on someone means the way back to that clearing.
            targets |= {
                TOKEN + guide for guide in self.draft.guides if self.draft.end == self.draft.who.place
            }
        missed = _("Drop it on a clearing of the map.")
        self.ui.draggable(
            id,
            rect,
            draw,
            targets,
            self._go,
            why_not=lambda _place: missed,
            on_click=switch,
            round=id != MOVE,
            tip=tip,
            inspect=card,
        )

    def _journey_to(self, region: str | None) -> Journey | None:
        if region and region.startswith(VENTURE):
            return self.draft.step(region.removeprefix(VENTURE))
        goal = clearing_of(region)
        return self.draft.journey(goal) if goal else None

    def _go(self, region: str) -> None:
        journey, name = self._journey_to(region), self.draft.who.id
        if region.startswith(TOKEN):
            choose_for(self.context, name, f"follow:{region.removeprefix(TOKEN)}")
        elif journey is None:
            there = clearing_of(region) == self.draft.end
            self.ui.refuse(_("Your plan already ends there.") if there else _("No road leads there."))
        elif journey.refusal and not journey.fitting:
            self.ui.refuse(words.refusal_text(journey.refusal))
        else:
            choose_for(self.context, name, *self.draft.options_for([*self.draft.plan, *journey.phases]))
            if journey.refusal:
                self.ui.toast(_shortfall(journey))

    def _clearing_card(self, clearing: str) -> Card:
        draft = self.draft
        journey, notes, hidden = draft.journey(clearing), list[Text](), None
        if journey and journey.refusal:
            notes.append(_shortfall(journey))
        elif journey or clearing == draft.end:
            hidden = draft.hidden_after([*draft.plan, *(journey.phases if journey else ())])
        else:
            notes.append(_("No road leads there."))
        return tips.clearing_card(self.ui, draft.view, clearing, notes, hidden)

    # ---- drawing
    def _draw_route(self, lens: Lens, style: str) -> None:
        draft = self.draft
        for leg in draft.legs([*draft.plan, *self.preview]):
            if leg.start and leg.end and leg.start != leg.end:
                lens.trail(leg.start, leg.end, HOPE if leg.warning else style)
            elif leg.start is None and leg.end and draft.budget.road:
                lens.trail(draft.budget.place, draft.budget.road, style)
        if self.journey and self.journey.refusal:
            here = (
                draft.legs([*draft.plan, *self.preview])[-1].end if draft.plan or self.preview else draft.end
            )
            for step in dict.fromkeys(self.journey.steps[self.journey.fitting :]):
                if here and here != step:
                    lens.trail(here, step, HOPE)
                here = step

    def _draw_aids(self, lens: Lens) -> None:
        ui, draft = self.ui, self.draft
        for place in draft.ventures:
            self._draw_venture(lens, place)
        steps = [phase.target for phase in self.preview]
        for index, step in enumerate(dict.fromkeys(steps)):
            if step and step != EDGE:
                count = steps.count(step)
                text = ngettext("{count} phase", "{count} phases", count).format(count=count)
                rect = lens.clearing(step)
                ui.pill("+" + text if index else text, (rect.cx, rect.y - 18))
        if ui.held == self.piece and ui.over and ui.over.startswith(TOKEN):
            ui.pill(_("Follow"), (ui.pointer[0], ui.pointer[1] - 48))

    def _draw_piece(self, lens: Lens, taken: list[Point]) -> None:
        """It steps aside from the spots that are `taken`."""
        ui, draft, size = self.ui, self.draft, lens.size
        stops = [leg.end for leg in draft.legs(draft.plan) if leg.end not in (None, EDGE)]
        place = stops[-1] if stops and stops[-1] else draft.who.place
        road = EDGE if draft.end == EDGE else draft.budget.road if draft.end is None else None
        at = lens.camera.to_screen(lens.atlas.standing(place, road))
        if (place, road) == (draft.who.place, draft.who.road):
            at = lens.stands.get(draft.who.id, at)
        first = next(who for who in draft.view.individuals.values() if who.place == draft.who.place)
        covers_number = at not in taken and (place != draft.who.place or first is draft.who)
        while at in taken:
            at = at[0] - tokens.TOKEN * size * 0.8, at[1]
        taken.append(at)
        rect = Rect.around(at, tokens.TOKEN * size)
        if ui.held is None and self.piece == ME:
            ui.glow(rect.inset(-2), True)

        def draw(centre: Point) -> None:
            tokens.character(ui, draft.who.id, centre, size, hidden=False)  # 7.1.2

        text = _("Drag to any clearing to plan the way there, or click the clearing.")
        if self.piece != ME:
            text = _("Drag to a clearing, or click, to plan this one's day.")
        self.carry(self.piece, rect, draw, Tip(words.name(draft.who.id), text))
        if draft.who.guide:
            tokens.badge(ui, (rect.right - 5, rect.y + 5), size, "shoe-prints", TEAL)
        if not road and covers_number and ui.held != self.piece:
            draw_number(lens, (rect.x + 3, rect.y + 3), place)

    def _draw_venture(self, lens: Lens, place: str) -> None:
        assert self.draft.end
        at = lens.camera.to_screen(along(lens.atlas.road(self.draft.end, place), 1 if place == EDGE else 0.5))
        if place == EDGE:
            tip = Tip(_("Leave the Realm"), _("This road runs off the map. Taking it ends your game."))
        else:
            text = _("Plan to take it to {place}. The move fails unless a search finds the road first.")
            tip = Tip(_("Undiscovered road"), text.format(place=words.name(place)))
        colour = GLOW if self.ui.hover == VENTURE + place else CREAM if place == EDGE else AMBER
        tokens.badge(self.ui, at, lens.size * 1.25, "wooden-sign" if place == EDGE else "uncertainty", colour)
        go = partial(self._go, VENTURE + place)
        self.ui.target(VENTURE + place, Rect.around(at, 32 * lens.size), go, round=True, tip=tip)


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

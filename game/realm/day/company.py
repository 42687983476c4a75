"""The column that shows who plans a day of his own, and who follows whom."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from art.palette import BRASS, CREAM, FADED, GLOW, INK, RED
from art.widgets import PALE
from engine.realm.day.birdsong import STAY
from engine.realm.terms import EDGE
from game.realm import words
from game.realm.board import people, people_tips, tokens
from game.realm.context import Context
from game.realm.day.cautions import cautions_of
from game.realm.day.drafting import Draft
from game.realm.day.panel import ACTIVITIES, card_face, place_name
from game.realm.day.routing import choose_for
from game.realm.language import _
from game.ui import BAR_WIDTH, Hint, Point, Rect, Tip, Ui

WIDTH = 318
HEAD, CELL, PER_ROW, GAP = 58, 54, 5, 7
TOP, FOOT = 44, 32
GUIDE = "guide:"


def _guide_in(region: str) -> str:
    return region.partition(":")[2]


def _places(guides: Sequence[str]) -> list[str]:
    """A guide takes followers on his card and on the map."""
    return [prefix + guide for guide in guides for prefix in (GUIDE, "token:")]


def summary(draft: Draft, name_place: Callable[[str], str] = words.name) -> str:
    if draft.who.guide:
        return _("Follows the {guide}").format(guide=words.name(draft.who.guide))
    if draft.end == EDGE:
        return _("Leaves the Realm")
    if not draft.plan:
        return _("Takes a turn") if draft.view.variant.improvise else _("Nothing planned")
    text = _("at {place}") if draft.end == draft.who.place else _("to {place}")
    return text.format(place=name_place(draft.end or draft.who.place))


class Company:
    """Lasts one frame. `drafts` has the character first, and `editing` is the one in the tray."""

    def __init__(self, ui: Ui, context: Context, drafts: dict[str, Draft], editing: str) -> None:
        self.ui, self.context, self.drafts, self.editing = ui, context, drafts, editing
        self.underlings = people.underlings_of(context.view, next(iter(drafts)))
        self.bands: dict[str, list[str]] = {name: [] for name in drafts}
        for name in self.underlings:
            self.bands.setdefault(people.guide_of(context.view, name) or STAY, []).append(name)
        if self.underlings:
            self.bands[STAY] = self.bands.pop(STAY, [])

    @property
    def exists(self) -> bool:
        return len(self.bands) > 1

    def _height(self, guide: str) -> float:
        count = len(self.bands[guide])
        return HEAD + math.ceil((count + (count > 1)) / PER_ROW) * CELL + 4 * bool(count)

    def draw(self, room: Rect) -> None:
        ui, content = self.ui, sum(self._height(guide) + GAP for guide in self.bands)
        rect = room._replace(h=min(room.h, TOP + content + FOOT))
        ui.panel(rect, leather=True)
        head, rest = rect.inset(16, 0).cut_top(TOP)
        ui.heading(_("Your company"), head.cut_bottom(30)[0].cut_top(24)[0], BRASS)
        foot, cards = rest.cut_bottom(FOOT)
        ui.label(_("Each keeps yesterday's guide."), foot.moved(0, -6), 16, PALE, "italic", 0.5)
        with ui.scroll(
            "company", Rect(cards.x - 4, cards.y - 4, cards.w + 4 + BAR_WIDTH, cards.h + 4), content + 4
        ) as page:
            page = Rect(page.x + 4, page.y + 4, cards.w - 4, page.h)
            for guide in self.bands:
                card, page = page.cut_top(self._height(guide), GAP)
                self._draw_card(card, guide)

    def _draw_card(self, rect: Rect, guide: str) -> None:
        ui, draft, chosen = self.ui, self.drafts.get(guide), guide == self.editing
        if chosen:
            ui.glow(rect)
        ui.paint_in(rect, card_face, CREAM if chosen else "#d9c698" if draft else "#b9aa88", None)
        switch = partial(self.context.choose, f"switch:{guide}") if draft and not chosen else None
        tip = _("Click to plan the day of the {who}.").format(who=words.name(guide)) if switch else None
        ui.target(GUIDE + guide, rect, switch, tip=tip)
        head, rest = rect.cut_top(HEAD)
        face, text = head.inset(6, 5).cut_left(50, 8)
        title, line = text.rows(2)
        if draft:
            self._draw_planner(face, draft)
            self._draw_summary(line, draft)
            if chosen and len(self.drafts) > 1:
                mark, title = title.cut_right(26)
                ui.icon("quill-ink", mark.centre, 24, RED)
        elif guide == STAY:
            ui.icon("campfire", face.centre, 38, FADED)
            ui.label(_("They wait where they are"), line, 16, INK, "italic")
        else:
            tokens.character(ui, guide, face.centre, 0.875, False)
            ui.label(_("Another player's guide"), line, 16, INK, "italic")
        ui.label(_("Stay behind") if guide == STAY else words.name(guide), title, 19, INK, "title")
        self._draw_band(rest.inset(6, 0), guide)

    def _draw_summary(self, rect: Rect, draft: Draft) -> None:
        if any(caution.grave for caution in cautions_of(draft)):
            mark, rect = rect.cut_right(26)
            self.ui.pill("!", mark.centre, RED, 15)
        for phase in draft.plan:
            mark, rect = rect.cut_left(19 if len(draft.plan) < 6 else 13)
            look = ACTIVITIES[phase.activity]
            self.ui.icon(look.icon, mark.centre, 18, look.colour)
        text, rect = summary(draft), rect.cut_left(4 * bool(draft.plan))[1]
        if self.ui.measure(text, size=15, face="italic")[0] > rect.w:
            text = summary(draft, partial(place_name, self.ui, room=0))
        self.ui.label(text, rect, 16, INK, "italic")

    def _draw_planner(self, rect: Rect, draft: Draft) -> None:
        name = draft.who.id
        self.ui.draggable(
            f"planner:{name}",
            rect,
            lambda at: tokens.character(self.ui, name, at, 0.875, False, form=draft.form),
            _places(draft.guides),
            lambda place: choose_for(self.context, name, f"follow:{_guide_in(place)}"),
            why_not=lambda _place: _("Drop it on a lit guide: someone who is in the same clearing."),
            on_click=partial(choose_for, self.context, name) if name != self.editing else None,
            round=True,
            tip=Tip(words.name(name), _("Drag onto someone in the same clearing to follow them today.")),
        )

    def _draw_band(self, rect: Rect, guide: str) -> None:
        ui, names = self.ui, self.bands[guide]
        rows = math.ceil((len(names) + 1) / PER_ROW)
        cells = rect._replace(h=rows * CELL).grid(PER_ROW, rows)
        for name, cell in zip(names, cells, strict=False):
            tip = partial(people_tips.natives_card, ui, self.context.view, [name])
            self._carry(f"underling:{name}", cell.inset(2), [name], tip)
        if len(names) > 1:
            everyone = Tip(_("All of them"), _("Drag this to move all of these hirelings at once."))
            self._carry(f"band:{guide}", cells[len(names)].inset(2), names, everyone)

    def _carry(self, id: str, rect: Rect, names: list[str], tip: Hint) -> None:
        ui, decision = self.ui, self.context.decision
        assert decision
        escorts: dict[str, list[str]] = {}
        for option in decision.options:
            if option.verb == "escort" and option.piece in names:
                escorts.setdefault(option.place or STAY, []).append(option.id)

        def draw(at: Point) -> None:
            if len(names) == 1:
                tokens.denizen(ui, names[0], at, 0.875, self.context.view)
                return
            face = Rect.around(at, rect.w, rect.h)
            ui.wash(face, INK, 8, GLOW)
            ui.label(_("All"), face.cut_top(30)[0].moved(0, 2), 18, GLOW, "bold", 0.5)
            ui.label(f"×{len(names)}", face.cut_bottom(28)[0], 16, CREAM, "bold", 0.5)

        ui.draggable(
            id,
            rect,
            draw,
            _places(list(escorts)),
            lambda place: self.context.choose(*escorts[_guide_in(place)]),
            why_not=lambda _place: _("Drop it on a lit guide, here or on the map, or on Stay behind."),
            tip=tip,
        )

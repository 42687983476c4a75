"""What every scene at the stall shares: who is there, where things lie, the trader and the tray."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from art import widgets
from art.palette import BRASS, CREAM, FADED, GREEN, INK, RED, VIOLET
from art.realm import cards, looks
from art.realm import stall as art
from engine import Decision, Option
from engine.realm.content import groups_in
from engine.realm.magic.bewitching import PACIFYING
from engine.realm.terms import Curse, Purpose, Relationship
from engine.realm.views import IndividualView, View
from game.realm import sprites, words
from game.realm.context import Context
from game.realm.language import _
from game.realm.market.visit import Visit
from game.ui import Action, Rect, Text, Tip, Ui, prompt_bar

COUNTER, TRADER, PACK = "market:counter", "market:trader", "market:pack"
WIDEST, AWNING_HEIGHT, GAP = 1560, 92, 16


@dataclass(frozen=True, slots=True)
class Layout:
    whole: Rect
    body: Rect
    trader: Rect
    display: Rect
    notes: Rect
    tray: Rect

    @classmethod
    def of(cls, rect: Rect) -> "Layout":
        roomy = rect.w >= 1500 and rect.h >= 1000
        inside = rect.centred(min(rect.w, WIDEST), rect.h).inset(GAP, 0).cut_top(AWNING_HEIGHT + 12)[1]
        tray, body = inside.cut_bottom(8)[1].cut_bottom(204 if roomy else 172, 14)
        trader, rest = body.cut_left(280 if roomy else 216, GAP)
        notes, display = rest.cut_right(440 if roomy else 390, GAP)
        return cls(rect, body, trader, display, notes, tray)

    @property
    def buttons(self) -> Rect:
        return self.tray.cut_right(self.notes.w)[0].inset(20, 0).centred(self.notes.w - 40, 130)

    @property
    def pack(self) -> Rect:
        return Rect(self.display.x, self.tray.y + 14, self.display.w + GAP, self.tray.h - 28)


@dataclass(frozen=True, slots=True)
class Stall:
    """One frame's scene. It has no `decision` while dice roll, or once the visit is over."""

    context: Context
    view: View
    decision: Decision | None
    who: IndividualView
    trader: str
    purpose: Purpose
    clearing: str
    visit: Visit
    layout: Layout
    charmed: Relationship | None = None
    """The column that a spell sets."""

    @property
    def kind(self) -> str | None:
        return self.decision.kind if self.decision else None

    @property
    def options(self) -> tuple[Option, ...]:
        return self.decision.options if self.decision else ()

    def option(self, option_id: str) -> Option | None:
        return self.decision.option(option_id) if self.decision else None

    def chooser(self, *option_ids: str) -> Action:
        return partial(self.context.choose, *option_ids)

    @property
    def gold(self) -> int | None:
        """What he can spend, if the viewer may know it."""
        own = self.view.owned.get(self.who.id)
        return 0 if Curse.ASHES in self.who.curses else own.gold if own else None

    def relationship(self, drinks: bool = False) -> Relationship:
        if self.charmed is not None:
            return Relationship(self.charmed + drinks)
        return (self.who.with_drinks if drinks else self.who.relationships)[self.trader]

    @property
    def pacified(self) -> bool:
        """8.4.4b: whether his spells keep them from blocking him."""
        master = self.who.employer or self.who.id
        spells = [one for one in self.view.castings if one.spell in PACIFYING and one.who == master]
        calm = {name for casting in spells for name in casting.working}
        return self.charmed is not None or bool(self.unhired and calm.issuperset(self.unhired))

    @property
    def members(self) -> list[str]:
        """Those of the group who are here, hired or not."""
        denizens = self.view.denizens
        group = groups_in(self.view.realms).get(self.trader, ())
        return [name for name in group if denizens[name].place == self.clearing]

    @property
    def unhired(self) -> list[str]:
        return [name for name in self.members if not self.view.denizens[name].employer]

    @property
    def look(self) -> looks.Look:
        return sprites.look_of(self.trader)


@dataclass(frozen=True, slots=True)
class Choice:
    """A button. Its id on the screen begins with `market:`."""

    id: str
    label: str
    action: Action
    caption: str = ""
    disabled: Text | None = None
    tip: Text | None = None


def draw_booth(ui: Ui, layout: Layout, colour: str, furnished: bool = False) -> None:
    """Flattened into one opaque sprite, since blending its large layers would take half of each frame."""
    rect = layout.whole
    w, h = round(rect.w), round(rect.h)
    wall = partial(ui.picture, art.wall, w, h, bounds=(0, 0, w, h), into=rect)

    def flatten() -> pygame.Surface:
        with ui.offscreen(rect, solid=True) as sprite:
            ui.fill(rect.inset(-1), "#33210f")
            wall()
            ui.paint_in(rect.cut_top(AWNING_HEIGHT)[0], art.awning, colour)
            if furnished:
                ui.parchment(layout.trader, frame=False)
                ui.parchment(layout.notes)
                ui.leather(layout.tray)
                ui.socket(layout.pack)
        return sprite

    with ui.clip(Rect(*rect.corner, 1, 1)):
        painted = wall()
    key = draw_booth, rect, colour, furnished, painted, ui.scale
    ui.cover(ui.sprites.get(key, flatten), rect.corner)
    ui.block(rect)


def draw_prompt(ui: Ui, context: Context, rect: Rect, icon: str, title: str, text: Text = "") -> None:
    if context.decision and len(context.session.people) > 1:
        title = _("{name}: {title}").format(name=context.seat_name(context.decision.seat), title=title)
    prompt_bar(ui, rect, icon, title, text)


def draw_trader(ui: Ui, stall: Stall) -> Rect:
    """Returns the room left on his card."""
    card = stall.layout.trader
    picture, rest = card.inset(12).cut_top(round(card.w * 0.84), 6)
    ui.paint(
        cards.portrait, 0, 0, *picture[2:], stall.look, at=picture.corner, bounds=(-2, -2, card.w, card.w)
    )
    title, rest = rest.cut_top(38)
    ui.label(words.name(stall.trader), title, 26, INK, "title", 0.5)
    ui.target(TRADER, picture, tip=partial(sprites.tip, stall.trader))
    standing, rest = rest.cut_top(62, 8)
    _draw_standing(ui, standing, stall.relationship())
    if stall.pacified:
        ui.pill(_("Under your spell"), (picture.cx, picture.bottom - 16), VIOLET, 15)
    return rest.inset(2, 0)


def _draw_standing(ui: Ui, rect: Rect, level: Relationship) -> None:
    colour = RED if level < Relationship.NEUTRAL else GREEN if level else FADED
    ui.label(words.relationship_name(level), rect.cut_top(28)[0], 22, colour, "bold", 0.5)
    y = rect.y + 44
    ui.wash(Rect.around((rect.cx, y), 136, 2), FADED + "90", 1)
    for step in Relationship:
        radius, paint = (10, colour) if step is level else (5, "#a08858")
        ui.paint(widgets.diamond, 0, 0, radius, paint, at=(rect.cx + step * 34, y), size=20)
    text = _("From Enemy to Ally in five steps. The friendlier they are, the better your odds.")
    ui.region("market:standing", rect, tip=Tip(words.relationship_name(level), text))


def draw_tray(ui: Ui, stall: Stall) -> None:
    layout, who = stall.layout, stall.who
    room = layout.tray.cut_left(layout.trader.w)[0].inset(20, 0).centred(layout.trader.w - 36, 132)
    head, rest = room.cut_top(62, 6)
    face, name = head.cut_left(58, 8)
    sprites.token_of(ui, who, face.centre, 56)
    height = ui.measure(words.name(who.id), name.w, 19, "bold")[1]
    ui.paragraph(words.name(who.id), name.centred(name.w, height), 19, CREAM, "bold")
    purse, points = rest.cut_top(36)
    if stall.decision and stall.gold is None:
        _draw_peek(ui, purse, stall)
    else:
        draw_purse(ui, purse, stall.view, who)
    text = _("Fame {fame}, notoriety {notoriety}")
    renown = text.format(fame=words.number(who.fame), notoriety=words.number(who.notoriety))
    ui.label(renown, points, 17, widgets.PALE)


def _draw_peek(ui: Ui, rect: Rect, stall: Stall) -> None:
    session, seat = stall.context.session, stall.who.seat
    tip = _("Gold is secret. {name} only: hold to see yours, and which prices you can pay.")
    ui.button(
        "market:peek",
        rect.inset(-4, 1),
        _("Hold: my gold"),
        tip=tip.format(name=stall.context.seat_name(seat)),
        on_hold=lambda down: session.peek(seat if down else None),
    )


def draw_purse(ui: Ui, rect: Rect, view: View, who: IndividualView) -> None:
    own, mark, amount = view.owned.get(who.id), *rect.cut_left(28, 8)
    ui.paint(art.coin, 0, 0, 13, at=mark.centre, size=26)
    if Curse.ASHES in who.curses:
        ui.label(_("None to spend: Ashes"), amount, 18, BRASS, "bold")
    elif own and own.frozen_gold and not own.gold:
        ui.label(_("Gold is frozen"), amount, 18, BRASS, "bold")
    elif own:
        ui.label(_("{gold} gold").format(gold=own.gold), amount, 26, CREAM, "bold")
    else:
        ui.label(_("Gold is secret"), amount, 18, widgets.PALE, "italic")


def draw_choices(ui: Ui, rect: Rect, main: Sequence[Choice], others: Sequence[Choice] = ()) -> None:
    """Large buttons above small ones. A lone large one answers to Enter."""
    upper, lower = rect.cut_top(76, 12) if others else (rect.centred(rect.w, 76), rect)
    for choice, place in zip(main, upper.columns(len(main), 10), strict=False):
        _button(ui, choice, place, RED, pygame.K_RETURN if len(main) == 1 else None)
    for choice, place in zip(others, lower.columns(len(others), 10), strict=False):
        _button(ui, choice, place, widgets.WOOD, None)


def _button(ui: Ui, choice: Choice, rect: Rect, colour: str, key: int | None) -> None:
    ui.button(
        f"market:{choice.id}",
        rect,
        choice.label,
        choice.action,
        colour=colour,
        caption=choice.caption,
        key=key,
        disabled=choice.disabled,
        tip=choice.tip,
    )


def draw_counter(ui: Ui, stall: Stall, height: float) -> tuple[Rect, Rect]:
    """Returns the wall above the counter, and the cloth on it."""
    top, wall = stall.layout.display.cut_bottom(height, 12)
    ui.paint_in(top, art.counter, stall.look.colour)
    ui.target(COUNTER, top)
    return wall, top.inset(28, 22)


def write_on_cloth(ui: Ui, rect: Rect, title: str, text: Text, align: float = 0.5) -> None:
    """The text is set as large as the room allows."""
    size = next((size for size in (20, 18, 16) if ui.measure(text, rect.w, size)[1] + 34 <= rect.h), 15)
    head, body = rect.centred(rect.w, ui.measure(text, rect.w, size)[1] + 34).cut_top(34)
    ui.label(title, head.moved(0, -2), 23, "#f0d48c", "title", align)
    ui.paragraph(text, body, size, CREAM, align=align)

"""The shape of whatever answers a decision at the map, and the furniture that such panels share."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from art.palette import AMBER, CREAM, FADED, GREEN, INK, RED, TEAL, VIOLET, linear, lit
from art.paths import box
from art.pen import Pen
from art.pieces import cardboard
from art.realm import looks
from engine import Option
from engine.realm.board import CLEARINGS, TERRAIN
from engine.realm.state import Phase
from engine.realm.terms import EDGE, Activity, Terrain
from engine.realm.views import IndividualView
from game.realm import words
from game.realm.board.view import Marks
from game.realm.context import Context
from game.realm.language import _
from game.ui import Action, Rect, Ui
from game.words import N_

TRAY_HEIGHT = 184
BAND = 30
NARROW = 135  # a phase this wide has no room for its name beside its picture

Confirm = Callable[[str, str, str, Action], object]
Choose = Callable[[Context, Option], object]


class Panel(Protocol):
    def height(self, context: Context) -> float: ...

    def marks(self, ui: Ui, context: Context) -> Marks: ...

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None: ...


class Look(NamedTuple):
    label: str
    icon: str
    colour: str
    help: str


def _art(activity: str) -> tuple[str, str]:
    return looks.ACTIVITIES[activity].icon, looks.ACTIVITIES[activity].colour


ENCHANTING = (Activity.ENCHANT, Activity.REMOTE_ENCHANT)
ACTIVITIES = {
    Activity.MOVE: Look(
        N_("Move"),
        "shoe-prints",
        TEAL,
        N_("Walk to the next clearing. Drop this, or your character, on the map."),
    ),
    Activity.HIDE: Look(
        N_("Hide"),
        "hood",
        VIOLET,
        N_("Roll to slip out of sight. Monsters leave you alone while you are hidden."),
    ),
    Activity.SEARCH: Look(
        N_("Search"),
        "telescope",
        AMBER,
        N_("Look for hidden roads and treasure sites, or loot a site you know."),
    ),
    Activity.REST: Look(
        N_("Rest"), "campfire", GREEN, N_("Bring a fatigued or wounded chit back towards play.")
    ),
    Activity.TRADE: Look(
        N_("Trade"),
        "gold-bar",
        "#8a6a14",
        N_("Buy from or sell to natives or a visitor where you are."),
    ),
    Activity.HIRE: Look(
        N_("Hire"), "beer", "#7a4a2a", N_("Ask the natives where you are to serve you for two weeks.")
    ),
    Activity.ALERT: Look(
        N_("Alert"), "ringing-bell", RED, N_("Ready your weapon, or a Magic chit, for this evening's fight.")
    ),
    Activity.ENCHANT: Look(
        N_("Enchant"),
        *_art("enchant"),
        N_("Turn a Magic chit into colour, or turn your tile over. The day's first is spent meditating."),
    ),
    Activity.FLY: Look(
        N_("Fly"),
        *_art("fly"),
        N_("Drop this on a tile. Each phase crosses one, and a die picks the clearing where you land."),
    ),
    Activity.PEER: Look(
        N_("Peer"), *_art("remote_peer"), N_("Look for hidden paths and clues in a clearing, from afar.")
    ),
    Activity.REMOTE_ENCHANT: Look(
        N_("Remote"), *_art("remote_enchant"), N_("Enchant from afar: drop this on a clearing of the tile.")
    ),
    Activity.CACHE: Look(
        N_("Cache"), "barrel", "#7a4a2a", N_("Hide belongings and gold here, or open a cache that you made.")
    ),
    Activity.BLANK: Look(N_("Wait"), "hourglass", FADED, N_("Let a phase go by.")),
}


def tray(ui: Ui, rect: Rect) -> Rect:
    """Leather that runs off the bottom of the window. Returns the room inside it."""
    ui.panel(Rect(rect.x + 8, rect.y, rect.w - 16, rect.h + 30), leather=True)
    return Rect(rect.x + 30, rect.y + 14, rect.w - 60, rect.h - 22)


def card_face(pen: Pen, w: float, h: float, paper: str, band: str | None) -> None:
    face = box(0, 0, w, h, 8)
    cardboard(pen, face, paper, 3)
    if band:
        with pen.at(clip=face):
            pen.fill(box(0, h - BAND, w, BAND), linear(0, h - BAND, 0, h, [lit(band, 0.15), lit(band, -0.2)]))
        pen.line(face, INK, 1)


def meditates(plan: Sequence[Phase], index: int, who: IndividualView | None = None) -> bool:
    """7.10.1: whether a phase is the day's first of enchanting, for someone who must meditate (10.A.6.5)."""
    if who and any(effect.needs_no_meditation for effect in who.effects):
        return False
    return plan[index].activity in ENCHANTING and all(one.activity not in ENCHANTING for one in plan[:index])


def draw_phase(
    ui: Ui, rect: Rect, phase: Phase, note: str = "", paper: str = "#f0e2bc", meditation: bool = False
) -> None:
    """A recorded phase; its note is where it leads or looks, if anywhere."""
    look = ACTIVITIES[phase.activity]
    band, top = rect.cut_bottom(BAND)
    if meditation:
        note = _("No effect yet") if rect.w > NARROW - 30 else _("First")
    elif place := phase.target or phase.at:
        note = place_name(ui, place, band.w - 10)
    ui.paint_in(rect, card_face, paper, look.colour)
    label, side = _("Meditate") if meditation else _(look.label), 42 if rect.w > 150 else 32
    used = side + 8 + ui.measure(label, size=21, face="title")[0] + 2
    icon = "peaks" if TERRAIN.get(phase.target or "") is Terrain.MOUNTAIN else look.icon
    if rect.w < max(NARROW, used + 10):
        words_at, mark = top.cut_bottom(26)
        ui.label(label, words_at.inset(2, 0), 17, INK, "bold", 0.5)
        mark = mark.moved(0, 3)
    else:
        mark, rest = top.centred(min(top.w - 14, used), top.h).cut_left(side, 8)
        ui.label(label, rest, 21, INK, "title")
    ui.icon(icon, mark.centre, side, look.colour)
    ui.label(note, band.inset(5, 0), 17, CREAM, "bold", 0.5)


def draw_phases(
    ui: Ui,
    places: Sequence[Rect],
    phases: Sequence[Phase],
    now: int,
    skipped: int = 0,
    who: IndividualView | None = None,
) -> None:
    """A turn under way, in which the phase at index `now` is lit."""
    for index, place in zip(range(skipped, len(phases)), places, strict=False):
        phase, paper = phases[index], CREAM if index == now else "#c4b48e"
        if index == now:
            ui.glow(place, colour=CREAM)
        draw_phase(
            ui, place, phase, phase.source and words.name(phase.source), paper, meditates(phases, index, who)
        )


def outcome_caption(who: IndividualView, index: int) -> str:
    """Under a phase that is over. A Hide that has failed must not look like one that worked."""
    if who.phases[index].activity is Activity.HIDE and not who.hidden:
        return _("Not hidden")
    return _("Done")


def place_name(ui: Ui, target: str, room: float) -> str:
    """By the tile's initials, where the name would be cut short of its number."""
    if target == EDGE:
        return _("Off the map")
    name = words.name(target)
    if ui.measure(name, size=15, face="bold")[0] <= room:
        return name
    if target in CLEARINGS:
        return "".join(word[0] for word in name.split()) if " " in name else name[:6]
    *tile, number = name.split()
    return f"{''.join(word[0] for word in tile) if len(tile) > 1 else tile[0][:4]} {number}"


def slot_places(rect: Rect, count: int) -> Sequence[Rect]:
    width = min(rect.w, count * 180)
    return rect._replace(w=width).columns(count, 12 if count < 6 else 7)

"""The shape of whatever answers a decision at the map, and the furniture that such panels share."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from art.palette import AMBER, CREAM, FADED, GREEN, INK, RED, TEAL, VIOLET, linear, lit
from art.paths import box
from art.pen import Pen
from art.pieces import cardboard
from engine.realm.board import TERRAIN
from engine.realm.state import Phase
from engine.realm.terms import EDGE, Activity, Terrain
from game.realm import words
from game.realm.board.view import Marks
from game.realm.context import Context
from game.ui import Action, Rect, Ui
from game.words import N_, _

TRAY_HEIGHT = 184
BAND = 30
NARROW = 135  # a phase this wide has no room for its name beside its picture

Confirm = Callable[[str, str, str, Action], object]


class Panel(Protocol):
    def height(self, context: Context) -> float: ...

    def marks(self, ui: Ui, context: Context) -> Marks: ...

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None: ...


class Look(NamedTuple):
    label: str
    icon: str
    colour: str
    help: str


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
    Activity.ALERT: Look(N_("Alert"), "ringing-bell", RED, N_("Ready your weapon for this evening's fight.")),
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


def draw_phase(ui: Ui, rect: Rect, phase: Phase, note: str = "", paper: str = "#f0e2bc") -> None:
    """A recorded phase; a move's note is where it leads."""
    look = ACTIVITIES[phase.activity]
    band, top = rect.cut_bottom(BAND)
    if phase.target:
        note = place_name(ui, phase.target, band.w - 10)
    ui.paint_in(rect, card_face, paper, look.colour)
    label, side = _(look.label), 42 if rect.w > 150 else 32
    used = side + 8 + ui.measure(label, size=21, face="title")[0] + 2
    icon = "peaks" if TERRAIN.get(phase.target or "") is Terrain.MOUNTAIN else look.icon
    if rect.w < NARROW:
        words_at, mark = top.cut_bottom(26)
        ui.label(label, words_at.inset(2, 0), 17, INK, "bold", 0.5)
        mark = mark.moved(0, 3)
    else:
        mark, rest = top.centred(min(top.w - 14, used), top.h).cut_left(side, 8)
        ui.label(label, rest, 21, INK, "title")
    ui.icon(icon, mark.centre, side, look.colour)
    ui.label(note, band.inset(5, 0), 17, CREAM, "bold", 0.5)


def place_name(ui: Ui, target: str, room: float) -> str:
    """By the tile's initials, where the name would be cut short of its number."""
    if target == EDGE:
        return _("Off the map")
    name = words.name(target)
    if ui.measure(name, size=15, face="bold")[0] <= room:
        return name
    *tile, number = name.split()
    return f"{''.join(word[0] for word in tile) if len(tile) > 1 else tile[0][:4]} {number}"


def slot_places(rect: Rect, count: int) -> Sequence[Rect]:
    width = min(rect.w, count * 180)
    return rect._replace(w=width).columns(count, 12 if count < 6 else 7)

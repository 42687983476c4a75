"""The whole clearing: the unassigned monsters, each sheet with its attackers, and what can be done."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from art.palette import FADED, INK, RED, TEAL
from art.realm import melee
from engine.realm.asking import Ask
from engine.realm.combat.sheets import with_parts
from game.realm import words
from game.realm.combat import pieces
from game.realm.combat.frame import Frame
from game.realm.combat.packing import SIZES, arrange, height_of
from game.ui import BAR_WIDTH, Button, Rect, button_row
from game.ui.bars import row_width
from game.words import _

HEADER, PADDING, SHORTEST_ROW, ROW_GAP = 236, 14, 80, 8
BYSTANDERS_ABREAST, BYSTANDER_HEIGHT = 3, 64
MARGIN, ROOMY = 30, 48


@dataclass(frozen=True, slots=True)
class _Row:
    """With no owner, the monsters that are on no sheet."""

    owner: str | None
    counters: Sequence[str]

    def height(self, width: float, size: float) -> float:
        room = width - HEADER - 2 * PADDING
        return max(SHORTEST_ROW, height_of(len(self.counters), room, size) + 2 * PADDING)


def draw(frame: Frame, rect: Rect) -> None:
    """The parchment is only as tall as it needs to be."""
    fight, width = frame.fight, rect.w - 2 * MARGIN
    owners = sorted(fight.fighters, key=lambda owner: owner != frame.me)
    engaged = [owner for owner in owners if owner == frame.me or fight.foes_of(owner)]
    rows = [_Row(None, with_parts(fight.unassigned))] if fight.unassigned else []
    rows += [_Row(owner, fight.foes_of(owner)) for owner in engaged]
    bystanders = [owner for owner in owners if owner not in engaged]
    strip_height, draw_strip = _STRIPS.get(frame.moves.kind or "", (0, None))
    room = rect.h - 2 * MARGIN - strip_height

    def needed(size: float) -> float:
        return sum(row.height(width, size) + ROW_GAP for row in rows) + _height_of(bystanders)

    size = next((size for size in SIZES if needed(size) <= room), SIZES[-1])
    shown = min(room, needed(size) + ROOMY * len(rows))
    rect = rect.centred(rect.w, rect.h - room + shown)
    frame.ui.panel(rect)
    strip, area = rect.inset(MARGIN).cut_bottom(strip_height)
    if draw_strip:
        draw_strip(frame, strip)
    spare = max(0, shown - needed(size)) / max(1, len(rows))
    with frame.ui.scroll("clearing", area._replace(w=width + BAR_WIDTH), max(shown, needed(size))) as content:
        places: dict[str, Rect] = {}
        rest = content
        for row in rows:
            band, rest = rest.cut_top(row.height(width, size) + spare, ROW_GAP)
            _band(frame, row, band.inset(2, 1))
            shelf = band.cut_left(HEADER)[1].inset(PADDING).moved(6, 0)
            places |= zip(row.counters, arrange(len(row.counters), shelf, size, 0), strict=True)
        for index, owner in enumerate(bystanders):
            line, column = divmod(index, BYSTANDERS_ABREAST)
            cell = Rect(rest.x + 8, rest.y + line * BYSTANDER_HEIGHT, width - 8, BYSTANDER_HEIGHT)
            _owner(frame, owner, cell.columns(BYSTANDERS_ABREAST)[column], 48)
        for counter, place in places.items():
            # Measured from the top of the rows, so that scrolling does not set the counters gliding.
            x, y = frame.ui.motion.glide(("clearing", counter), (place.cx, round(place.cy - content.y)))
            frame.foe(counter, Rect.around((x, y + content.y), size))
        frame.mark_targets()


def _height_of(bystanders: Sequence[str]) -> float:
    return math.ceil(len(bystanders) / BYSTANDERS_ABREAST) * BYSTANDER_HEIGHT


def _band(frame: Frame, row: _Row, band: Rect) -> None:
    ui, header = frame.ui, band.cut_left(HEADER)[0]
    colour = FADED if row.owner is None else TEAL if row.owner == frame.me else RED
    ui.wash(band, colour + "1c", 10, colour + "90")
    if row.owner is None:
        ui.icon("pawprint", (header.x + 42, header.cy), 42, FADED)
        _caption(frame, header.cut_left(80)[1], _("Unassigned"), _("Attacking nobody"))
        return
    _owner(frame, row.owner, header.inset(10, 0), 64)
    if row.counters:
        ui.paint(melee.arrow, 26, 180, RED, at=(header.right - 2, header.cy), size=26)
    else:
        luring = row.owner == frame.me and frame.moves.offers("lure")
        note = _("Drop monsters here to lure them") if luring else _("Nothing is attacking")
        ui.label(note, band.cut_left(HEADER)[1], 19, FADED, "italic", 0.5)
    ui.target(f"sheet:{row.owner}", band.inset(3))


def _owner(frame: Frame, owner: str, rect: Rect, size: float) -> None:
    badge, beside = rect.cut_left(size, 8)
    frame.token(owner, badge.centre, size)
    _caption(frame, beside, words.name(owner), frame.status_of(owner))


def _caption(frame: Frame, rect: Rect, title: str, note: str) -> None:
    ui, width = frame.ui, rect.w - 6
    top = rect.cy - (24 + ui.measure(note, width, 16, "italic")[1]) / 2
    ui.label(title, Rect(rect.x, top, width, 24), 19, INK, "title")
    ui.paragraph(note, Rect(rect.x, top + 24, width, 0), 16, FADED, "italic")


def _luring(frame: Frame, strip: Rect) -> None:
    moves = frame.moves
    heading, below = strip.cut_top(24, 8)
    frame.ui.heading(_("Or instead"), heading)
    offers = [
        ("lure_all", _("Lure them all"), _("Every monster that can be lured attacks you.")),
        ("unhide", _("Step out of hiding"), _("Monsters that nobody lures may then pick you.")),
    ]
    if frame.can_stay_hidden:
        offers.append(
            ("done", _("Lie in wait"), _("Lure nothing, but go on to choose an action and a target."))
        )
    else:
        offers.append(
            ("lie_low", _("Keep out of it"), _("Take no part in this battle until you are attacked."))
        )
    buttons = [
        Button(name, label, act, tip=tip) for name, label, tip in offers if (act := moves.action(name))
    ]
    button_row(frame.ui, buttons, below.cx - row_width(buttons) / 2, below.y + 2, 42)


def _aiming(frame: Frame, strip: Rect) -> None:
    heading, below = strip.cut_top(24, 4)
    frame.ui.heading(_("Your attention chit"), heading)
    chit, beside = below.centred(520, 68).cut_left(68, 18)
    frame.attention(chit)
    text = _("Drag it to the monster that you will attack this round, or just click that monster.")
    frame.ui.paragraph(text, beside.moved(0, 10), 19)


def _actions(frame: Frame, strip: Rect) -> None:
    ui, moves, me = frame.ui, frame.moves, frame.me or ""
    heading, below = strip.cut_top(24, 8)
    ui.heading(_("One action"), heading, note=_("or none: just stand and fight"))
    roads = dict.fromkeys(option.place for option in moves.options if option.verb == "run" and option.place)
    places = [(road, _("Run towards"), words.name(road.removeprefix("road:"))) for road in roads]
    places = places or [("road:", _("Run away"), _("Not possible now"))]
    if weapon := frame.fight.weapon_of(me):
        title = _("Unalert") if weapon.alerted else _("Alert")
        places.append(
            ("weapon", title, words.name(weapon.id) if moves.offers("alert") else _("Not possible now"))
        )
    if moves.offers("berserk"):
        places.append(("berserk", _("Go berserk"), _("Berserk chit")))
    row = below.centred(min(below.w, 220 * len(places)), below.h)
    for (place, title, note), cell in zip(places, row.columns(len(places), 6), strict=True):
        offered = any(option.place == place for option in moves.options)
        colour = FADED if not offered else TEAL if place.startswith("road:") else RED
        socket = Rect.around((cell.cx, cell.y + 44), 88)
        ui.socket(socket, False, "#6a421c28", colour + "c0")
        if weapon and place == "weapon":
            pieces.weapon(ui, weapon, socket.centre, 68)
        else:
            ui.icon("muscle-up" if place == "berserk" else "wooden-sign", socket.centre, 56, colour + "b0")
        ui.label(
            title, Rect(cell.x, socket.bottom + 6, cell.w, 22), 17, INK if offered else FADED, "title", 0.5
        )
        ui.label(note, Rect(cell.x, socket.bottom + 27, cell.w, 22), 17, FADED, "italic", 0.5)
        ui.target(place, socket)


_STRIPS: dict[str, tuple[int, Callable[[Frame, Rect], None]]] = {
    Ask.LURE: (84, _luring),
    Ask.ENCOUNTER: (172, _actions),
    Ask.TARGET: (108, _aiming),
}

"""Beneath the clearing: the places and buttons of the step in hand."""

from collections.abc import Callable

from art.palette import FADED, INK, RED, TEAL
from engine.realm.asking import Ask
from game.realm import words
from game.realm.combat import pieces
from game.realm.combat.frame import Frame
from game.ui import Button, Rect, button_row
from game.ui.bars import row_width
from game.words import _


def _luring(frame: Frame, strip: Rect) -> None:
    moves = frame.moves
    offers = [
        ("lure_all", _("Lure them all"), _("Every hostile denizen that can be lured attacks you.")),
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
    button_row(frame.ui, buttons, strip.cx - row_width(buttons) / 2, strip.bottom - 42, 42)


def _deploying(frame: Frame, strip: Rect) -> None:
    row = strip.cut_bottom(56)[0]
    if frame.moves.offers("flip"):
        place, row = row.cut_right(190, 20)
        flip_place(frame, place)
    text = _("A foe that you attack leaves the sheet that it is on, and turns on its last attacker.")
    if frame.moves.offers("charge"):
        text = _("A charge is your action. It fixes your target, who needs a faster chit to run.")
    frame.ui.paragraph(
        text, row.moved(0, (row.h - frame.ui.measure(text, row.w, 17, "italic")[1]) / 2), 17, FADED, "italic"
    )


def flip_place(frame: Frame, rect: Rect) -> None:
    ui = frame.ui
    ui.socket(rect, False, "#6a421c28", TEAL + "c0")
    mark, label = rect.inset(10, 0).cut_left(30, 4)
    ui.icon("reverse", mark.centre, 28, TEAL)
    ui.label(_("Flip"), label, 17, INK, "title", 0.5)
    ui.target("flip", rect, tip=_("Drop a hireling here to show his other side, or just click him."))


def _aiming(frame: Frame, strip: Rect) -> None:
    chit, beside = strip.cut_bottom(56)[0].centred(560, 56).cut_left(56, 18)
    frame.attention(chit)
    text = _("Drag your attention chit to the foe that you will attack this round, or just click that foe.")
    frame.ui.paragraph(text, beside.moved(0, 5), 19)


def _actions(frame: Frame, strip: Rect) -> None:
    ui, moves, me = frame.ui, frame.moves, frame.me or ""
    heading, below = strip.cut_top(6)[1].cut_top(24, 6)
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
    row = below.centred(min(below.w, 250 * len(places)), below.h)
    for (place, title, note), cell in zip(places, row.columns(len(places), 6), strict=True):
        offered = any(option.place == place for option in moves.options)
        colour = FADED if not offered else TEAL if place.startswith("road:") else RED
        socket, beside = cell.cut_left(cell.h, 8)
        ui.socket(socket, False, "#6a421c28", colour + "c0")
        if weapon and place == "weapon":
            pieces.weapon(ui, weapon, socket.centre, 56)
        else:
            ui.icon("muscle-up" if place == "berserk" else "wooden-sign", socket.centre, 46, colour + "b0")
        upper, lower = beside.centred(beside.w, 44).rows(2)
        ui.label(title, upper, 17, INK if offered else FADED, "title")
        ui.label(note, lower, 17, FADED, "italic")
        ui.target(place, socket)


STRIPS: dict[str, tuple[int, Callable[[Frame, Rect], None]]] = {
    Ask.LURE: (54, _luring),
    Ask.DEPLOY: (66, _deploying),
    Ask.ENCOUNTER: (106, _actions),
    Ask.TARGET: (66, _aiming),
}

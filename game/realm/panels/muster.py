"""The Setup Card's natives and visitors: what brings them, and what has become of each."""

from collections.abc import Sequence
from functools import partial

from art.palette import BRASS, FADED, GLOW, INK, RED, TEAL
from art.pieces import die
from engine.realm.content import CONTENT, MEMBERS, NATIVES
from engine.realm.natives.arrivals import VISITOR_BOXES, VISITOR_ROW
from engine.realm.sets import Catalogue, marked, set_of
from engine.realm.variants.combining import rows_for, rows_of_set
from engine.realm.views import View
from game.realm import sprites, words
from game.realm.language import _
from game.realm.panels.handling import spread
from game.realm.panels.seats import denizen_whereabouts, place_name
from game.ui import Rect, Tip, Ui

HOMES = Catalogue(
    {dwelling.garrison: key for key, dwelling in CONTENT.dwellings.items() if dwelling.garrison}, marked
)


def draw_muster(ui: Ui, rect: Rect, view: View, set_number: int = 1) -> None:
    boxes = [marked(box, set_number) for box in VISITOR_BOXES]
    visitors, rect = rect.cut_bottom(206, 8)
    groups = sorted(CONTENT.groups, key=lambda group: (group in HOMES, CONTENT.groups[group].row))
    for group, cell in zip(groups, rect.grid(3, 3, 8), strict=True):
        _draw_group(ui, cell, view, marked(group, set_number))
    body = _draw_frame(
        ui,
        visitors,
        rows_of_set(view, set_number),
        VISITOR_ROW,
        _("Visitors"),
        _("come to whoever ends a turn with the unhired leader, or at the site, that their box names"),
    )
    note, body = body.cut_bottom(26, 2)
    for box, cell in zip(boxes, body.columns(len(boxes), 8), strict=True):
        draw_visitor_box(ui, cell, view, box)
    out = [
        f"{words.name(chit.face)} ({place_name(view, chit.holder or chit.place or '')})"
        for chit in view.visitors
        if not chit.box and set_of(chit.face) == set_number
    ]
    if out:
        ui.label(_("Out in the Realm: {chits}.").format(chits=words.listed(out)), note, 17)


def _draw_frame(ui: Ui, cell: Rect, rows: Sequence[int], roll: int, title: str, note: str) -> Rect:
    prowling = roll in rows
    ui.wash(cell, GLOW + "70" if prowling else FADED + "14", 8, RED if prowling else BRASS)
    head, body = cell.inset(12, 6).cut_top(34, 2)
    mark, head = head.cut_left(32, 8)
    ui.paint(die, 0, 0, 28, roll, at=mark.centre, size=28)
    if prowling:
        head = head.cut_right(ui.label(_("Prowling"), head, 17, RED, "bold", 1), 8)[1]
    used = ui.label(title, head, 20, INK, "title")
    ui.label(note, head.cut_left(used + 12)[1], 17, FADED, "italic")
    return body


def _callers(appearance: str) -> str:
    calls = (summons.call for summons in CONTENT.appearances[appearance].summoned_by)
    names = [
        _("Leader of the {group}").format(group=words.name(NATIVES[call].group))
        if call in NATIVES
        else words.name(call)
        for call in calls
    ]
    return words.listed(names, alternatives=True)


def _draw_group(ui: Ui, cell: Rect, view: View, group: str) -> None:
    roll = CONTENT.groups[group].row
    body = _draw_frame(
        ui,
        cell,
        rows_for(view, group),
        roll,
        words.name(group),
        _("garrison") if group in HOMES else _("travellers"),
    )
    ui.region(f"card:group:{group}", cell, tip=sprites.tip(group))
    line, body = body.cut_top(22)
    text = _("At home in the {places}") if group in HOMES else _("Summoned by the {places}")
    ui.label(text.format(places=words.name(HOMES[group]) if group in HOMES else _callers(group)), line, 17)
    for native, (x, y) in zip(MEMBERS[group], spread(body, len(MEMBERS[group]), 54, 5, 0), strict=True):
        state, at = view.denizens[native], (x, y - 9)
        sprites.denizen(ui, native, at, 54, alpha=0.3 if state.dead else 1)
        if state.dead:
            mark, colour = _("Dead"), INK
            where = _("Dead, until a week ends on a monster roll of {roll}.").format(roll=roll)
        elif state.aloft:
            mark, colour, where = _("Aloft"), RED, denizen_whereabouts(view, native) + "."
        elif state.employer:
            mark, colour = _("Hired"), TEAL
            where = _("Hired by the {who} until day {day}.").format(
                who=words.name(state.employer), day=state.hired_until
            )
        elif state.place:
            mark, colour = "" if state.place == view.dwellings.get(HOMES.get(group, "")) else _("Out"), RED
            where = _("Out on the map, in {place}.").format(place=words.name(state.place))
        else:
            mark, colour, where = "", INK, _("Not yet on the map.")
        if mark:
            ui.pill(mark, (x, y + 29), colour, 15)
        tip = Tip(words.name(native), f"{where}\n{words.describe(native)}")
        ui.region(
            f"card:{native}", Rect.around(at, 54), tip=tip, inspect=partial(sprites.denizen_card, ui, native)
        )


def draw_visitor_box(ui: Ui, cell: Rect, view: View, box: str) -> None:
    """Its chit, if it has one, above what calls it out."""
    ui.wash(cell, FADED + "20", 6, BRASS)
    text = _callers(box)
    caption, room = cell.inset(6, 4).cut_bottom(40)
    ui.paragraph(text, caption.moved(0, (40 - ui.measure(text, caption.w, 16)[1]) / 2), 16, align=0.5)
    place = Rect.around(room.centre, min(92, room.h - 6))
    if face := next((chit.face for chit in view.visitors if chit.box == box), None):
        sprites.visitor(ui, face, place.centre, place.w)
        ui.region(f"card:{face}", place, tip=sprites.tip(face))
    else:
        ui.socket(place, colour=FADED + "20", edge=FADED)

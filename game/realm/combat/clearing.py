"""The whole clearing: every sheet as a cluster, those who are on none, and who attacks whom."""

import math
from collections.abc import Callable
from functools import partial

from art.palette import CREAM, FADED, INK, PAPER, RED
from art.realm import melee
from engine.realm.asking import Ask
from game.realm.combat import clusters
from game.realm.combat.clusters import ARROW, GAP, HEADER, NOTE, PADDING, SIZES, TITLE, Cluster
from game.realm.combat.fight import Fight
from game.realm.combat.frame import Frame
from game.realm.combat.strips import strip_for
from game.realm.language import _
from game.ui import BAR_WIDTH, Point, Rect
from game.ui.geometry import between

MARGIN, LEGEND = 26, 32
CROWD = 12  # counters, beyond which the clearing takes the portrait's room
DOT_PITCH = 13


def is_crowded(fight: Fight) -> bool:
    return len(fight.counters_of(fight.denizens)) + len(fight.present) > CROWD


def draw(frame: Frame, rect: Rect) -> None:
    """The parchment is only as tall as it needs to be."""
    ui, width, gathered = frame.ui, rect.w - 2 * MARGIN, clusters.gather(frame)
    strip_height, draw_strip = strip_for(frame)
    legend_height = LEGEND * bool(frame.fight.employers and not frame.quiet)
    room = rect.h - 2 * MARGIN - strip_height - legend_height
    for size in SIZES:
        placed, height = clusters.lay_out(gathered, size, width)
        if height <= room:
            break
    rect = rect.centred(rect.w, rect.h - max(0, room - height) // 60 * 60)
    ui.panel(rect)
    strip, area = rect.inset(MARGIN).cut_bottom(strip_height)
    legend, area = area.cut_top(legend_height)
    if legend_height:
        _legend(frame, legend.moved(0, -5))
    if draw_strip:
        draw_strip(frame, strip)
    with ui.scroll("clearing", area._replace(w=width + BAR_WIDTH), height) as content:
        left, top = content.x, content.y + max(0, area.h - height) / 2
        places: dict[str, Rect] = {}
        for cluster, card in placed:
            own = cluster.places(card.moved(left, top), size, width)
            _card(frame, cluster, card.moved(left, top), own)
            places |= own
        for name, place in places.items():
            # Measured from the top of the rows, so that scrolling does not set the counters gliding.
            x, y = ui.motion.glide(("clearing", name), (round(place.cx), round(place.cy - content.y)))
            places[name] = Rect.around((x, y + content.y), size)
        titles = [_header(card.moved(left, top))._replace(w=cluster.header_width) for cluster, card in placed]
        for name in frame.fight.fighters:
            beside = frame.fight.attackers.get(name, ())[:1]  # the card has its own arrows
            for target in frame.fight.targets_of(name)[:1]:  # a spell's other targets bear its mark
                if name in places and target in places and target not in beside:
                    _line_of_attack(frame, places[name], places[target], titles, list(places.values()))
        for cluster, card in placed:
            _title(frame, cluster, card.moved(left, top))
        for name, place in places.items():
            frame.figure(name, place)
        frame.mark_targets()


def _legend(frame: Frame, rect: Rect) -> None:
    ui, employer = frame.ui, next(iter(frame.fight.employers.values()))
    entries: list[tuple[Callable[[Point], object], str]] = [
        (partial(frame.pennant, employer, size=24), _("whose hireling")),
        (lambda at: _arrow(frame, at, both=False), _("attacks")),
        (lambda at: _arrow(frame, at, both=True), _("each attacks the other")),
        (lambda at: ui.paint(melee.attention_chit, 24, at=at, size=24), _("a character's target")),
    ]
    x = rect.x + 14
    for mark, text in entries:
        mark((x + 12, rect.cy))
        x += 52 + ui.label(text, Rect(x + 31, rect.y, 200, rect.h), 15, FADED, "italic")
    ui.label(
        _("click a name to see that fight"), rect.inset(14, 0).cut_left(x - rect.x)[1], 15, FADED, "italic", 1
    )


def _arrow(frame: Frame, at: Point, both: bool) -> None:
    for turn, rise in ((180, -8), (0, 8)) if both else ((180, 0),):
        frame.ui.paint(melee.arrow, 24, turn, RED, at=(at[0], at[1] + rise), size=24)


def _card(frame: Frame, cluster: Cluster, card: Rect, places: dict[str, Rect]) -> None:
    ui, owner = frame.ui, cluster.owner
    tint = "38" if owner and ui.hovers(f"open:{owner}") else "1c"
    ui.wash(card.inset(1), cluster.colour + tint, 10, cluster.colour + "90")
    if owner is None:
        return
    if frame.moves.kind != Ask.SPELL_TARGET:  # the card to be aimed lies in the clearing
        header = card.cut_top(HEADER - 4)[0]
        ui.region(
            f"open:{owner}", header, partial(frame.open_sheet, owner), tip=_("See this fight lane by lane.")
        )
    ui.target(f"sheet:{owner}", card.inset(3))
    if cluster.others:
        first = places[cluster.others[0]]
        both = frame.fight.target_of(owner) == cluster.others[0]
        _arrow(frame, (first.x - (ARROW + GAP) / 2, first.cy), both)


def _header(card: Rect) -> Rect:
    return Rect(card.x + PADDING, card.y + 2, card.w - 2 * PADDING + 4, HEADER - 8)


def _title(frame: Frame, cluster: Cluster, card: Rect) -> None:
    header = _header(card)
    used = frame.ui.label(cluster.title, header, TITLE, INK, "title", halo=PAPER)
    if cluster.note:
        frame.ui.label(cluster.note, header.cut_left(used + 8)[1], NOTE, FADED, "italic", halo=PAPER)


def _curve(start: Rect, end: Rect, bend: float) -> list[Point]:
    length = math.dist(start.centre, end.centre)
    across = (start.cy - end.cy) / length, (end.cx - start.cx) / length
    middle = between(start.centre, end.centre, 0.5)
    pull = middle[0] + across[0] * bend, middle[1] + across[1] * bend
    steps = round(length / DOT_PITCH)
    shares = (step / steps for step in range(steps + 1))
    curve = (between(between(start.centre, pull, t), between(pull, end.centre, t), t) for t in shares)
    return [dot for dot in curve if not end.inset(-8).contains(dot)]


def _line_of_attack(frame: Frame, start: Rect, end: Rect, titles: list[Rect], figures: list[Rect]) -> None:
    """From a character to his target. It bends the clearer way, and breaks off at `titles`."""
    length = math.dist(start.centre, end.centre)
    if length < start.w:
        return
    bend, obstacles = min(length * 0.4, start.w * 1.5), [*titles, *(one for one in figures if one != start)]
    dots = min(
        (_curve(start, end, way) for way in (bend, -bend)),
        key=lambda curve: sum(one.contains(dot) for one in obstacles for dot in curve),
    )

    def is_clear(mark: Rect) -> bool:
        return not any(map(mark.overlaps, titles))

    for mark in filter(is_clear, (Rect.around(dot, 7) for dot in dots)):
        frame.ui.wash(mark, RED, 4, CREAM)
    while dots and not is_clear(Rect.around(dots[-1], 16)):  # the head stops short of a name
        dots.pop()
    if len(dots) > 1:
        (x0, y0), (x1, y1) = dots[-2:]
        turn = round(math.degrees(math.atan2(y1 - y0, x1 - x0)) / 10) * 10
        frame.ui.paint(melee.arrow, 18, turn, RED, at=dots[-1], size=18, zoom=1.25)

"""Who stands with whom in the whole clearing, and where each cluster goes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from art.lettering import text_width
from art.palette import AMBER, FADED, GREEN, RED, TEAL
from engine.realm.content import MONSTERS, NATIVES
from game.realm import words
from game.realm.combat.frame import Frame
from game.realm.language import _
from game.ui import Rect

SIZES = (116, 100, 72, 64, 56)
HEADER, PADDING, GAP, ARROW, BETWEEN = 32, 10, 8, 30, 8
TITLE, NOTE = 16, 15


@dataclass(frozen=True, slots=True)
class Cluster:
    """A sheet, whose `owner` faces the `others`; with no owner, denizens who are on no sheet."""

    title: str
    note: str
    colour: str
    others: tuple[str, ...]
    owner: str | None = None
    defence: tuple[str, ...] = ()

    def lead(self, size: float) -> float:
        """The width of the defender and the arrow."""
        return len(self.defence) * (size + GAP) + ARROW * bool(self.defence and self.others)

    @property
    def header_width(self) -> float:
        return text_width(self.title, "title", TITLE) + text_width(self.note, "italic", NOTE) + 10

    def columns(self, size: float, room: float) -> int:
        return max(
            1, min(len(self.others), math.floor((room - 2 * PADDING - self.lead(size) + GAP) / (size + GAP)))
        )

    def extent(self, size: float, room: float) -> tuple[float, float]:
        columns = self.columns(size, room)
        body = self.lead(size) + min(columns, len(self.others)) * (size + GAP) - GAP
        rows = max(1, math.ceil(len(self.others) / columns))
        return min(room, max(body, self.header_width) + 2 * PADDING), HEADER + rows * (size + GAP) + 2

    def places(self, rect: Rect, size: float, room: float) -> dict[str, Rect]:
        columns, step = self.columns(size, room), size + GAP
        width = self.lead(size) + min(columns, len(self.others)) * step - GAP
        left, height = rect.cx - width / 2, self.extent(size, room)[1]
        top = rect.y + HEADER + (rect.h - height) / 2
        places = {name: Rect(left + index * step, top, size, size) for index, name in enumerate(self.defence)}
        for index, name in enumerate(self.others):
            row, column = divmod(index, columns)
            places[name] = Rect(left + self.lead(size) + column * step, top + row * step, size, size)
        return places


def gather(frame: Frame) -> tuple[Cluster, ...]:
    """The characters' sheets, then the denizens', then those who are on none."""
    fight = frame.fight
    owners = sorted(
        fight.owners, key=lambda name: (name not in fight.fighters, fight.controller(name) != frame.me)
    )
    return (*(_sheet(frame, owner) for owner in owners), *_pools(frame))


def _pools(frame: Frame) -> Iterator[Cluster]:
    fight, loose = frame.fight, frame.fight.unassigned
    if monsters := [name for name in loose if name in MONSTERS]:
        yield Cluster(_("Monsters"), _("attacking nobody"), FADED, fight.counters_of(monsters))
    unhired = [name for name in loose if name in NATIVES and name not in fight.employers]
    for group in dict.fromkeys(NATIVES[name].group for name in unhired):
        members = fight.counters_of(name for name in unhired if NATIVES[name].group == group)
        yield Cluster(
            words.name(group), frame.mood_of(group), AMBER if fight.battled_by(group) else GREEN, members
        )
    for employer in fight.fighters:
        if free := [name for name in loose if fight.employers.get(name) == employer]:
            note = _("of the {who}").format(who=words.name(employer))
            yield Cluster(
                _("Free hirelings"), note, TEAL if employer == frame.me else FADED, fight.counters_of(free)
            )


def _sheet(frame: Frame, owner: str) -> Cluster:
    fight, target = frame.fight, frame.fight.target_of(owner)
    attackers = sorted(
        fight.attackers.get(owner, ()), key=lambda name: name != target or owner in fight.fighters
    )
    note = frame.status_of(owner) if owner in fight.fighters or owner in fight.grips else ""
    colour = TEAL if frame.me and fight.controller(owner) == frame.me else RED
    return Cluster(
        words.name(fight.seen_as(owner)),
        note,
        colour,
        fight.counters_of(attackers),
        owner,
        fight.counters_of([owner]),
    )


def _rows(clusters: Sequence[Cluster], size: float, room: float) -> list[list[Cluster]]:
    """Each goes in the first row that has room for it."""
    rows: list[list[Cluster]] = []
    left: list[float] = []
    for cluster in clusters:
        width = cluster.extent(size, room)[0]
        index = next((index for index, spare in enumerate(left) if spare >= width), len(rows))
        if index == len(rows):
            rows.append([])
            left.append(room)
        rows[index].append(cluster)
        left[index] -= width + BETWEEN
    return rows


@lru_cache(maxsize=32)
def lay_out(
    clusters: tuple[Cluster, ...], size: float, room: float
) -> tuple[list[tuple[Cluster, Rect]], float]:
    """Each cluster's place, from the origin, in rows that fill the width; and the height of them all."""
    placed, y = [], 0.0
    for row in _rows(clusters, size, room):
        extents = [cluster.extent(size, room) for cluster in row]
        spare = (room - sum(w for w, _h in extents) - BETWEEN * (len(row) - 1)) / len(row)
        x, height = 0.0, max(h for _w, h in extents)
        for cluster, (width, _height) in zip(row, extents, strict=True):
            placed.append((cluster, Rect(x, y, width + spare, height)))
            x += width + spare + BETWEEN
        y += height + BETWEEN
    return placed, max(0, y - BETWEEN)

"""Everything that keeps a home-made adventure from being played."""

from collections import Counter
from collections.abc import Iterator

from engine.core import limits
from engine.core.frozen import frozen
from engine.dungeon.adventures.checking import flaws
from engine.dungeon.adventures.content import fitted
from engine.dungeon.adventures.homemade import Homemade
from engine.dungeon.adventures.sheet import Doorway, Section, Sheet
from engine.dungeon.terms import MOST_HEROES, Square

WITH_OBJECTIVES = ("retrieve", "rescue", "seal")


@frozen
class Fault:
    what: str
    square: Square | None = None
    heroes: int = 0
    """If it spoils the adventure only for smaller parties, the largest of them."""


def faults(adventure: Homemade) -> list[Fault]:
    return sheet_faults(adventure.sheet) + text_faults(adventure)


def sheet_faults(sheet: Sheet) -> list[Fault]:
    found = list(dict.fromkeys(_faults_of(sheet)))
    if not found:
        for heroes in sorted({one.heroes - 1 for one in sheet.sections.values()} - {0}, reverse=True):
            lacking = dict.fromkeys(_faults_of(fitted(sheet, heroes)))
            found = found or [Fault(one.what, one.square, heroes) for one in lacking]
    return found


def text_faults(adventure: Homemade) -> list[Fault]:
    """A save refuses text that reads as a vast number."""
    worded = adventure.title.strip() and not limits.has_vast_number([adventure.title, adventure.briefing])
    return [] if worded else [Fault("no_title")]


def joins_two_sections(door: Doorway, owners: dict[Square, str]) -> bool:
    sides = {(owners.get(a), owners.get(b)) for a, b in door.edges}
    return len(sides) == 1 and all(None not in pair and pair[0] != pair[1] for pair in sides)


def middle_of(section: Section) -> Square:
    x, y = section.at[0] + len(section.rows[0]) // 2, section.at[1] + len(section.rows) // 2
    return min((one for one, _ in section.glyphs()), key=lambda one: abs(one[0] - x) + abs(one[1] - y))


def _faults_of(sheet: Sheet) -> Iterator[Fault]:
    if not sheet.sections:
        yield Fault("no_sections")
        return
    owners = sheet.owners()
    misplaced = [*_misplaced(sheet, owners)]
    yield from misplaced
    yield from _missing(sheet)
    yield from _unusable(sheet, owners)
    if sheet.start and not misplaced:  # a walk needs a sound map
        yield from _unreached(sheet, owners)


def _misplaced(sheet: Sheet, owners: dict[Square, str]) -> Iterator[Fault]:
    for name, section in sheet.sections.items():
        yield from [Fault("overlap", one) for one, _ in section.glyphs() if owners[one] != name][:1]
        if limits.has_vast_number(list(section.rows)):
            yield Fault("numeral", middle_of(section))
    yield from (Fault("loose_door", door.a) for door in sheet.doors if not joins_two_sections(door, owners))
    edges = Counter(tuple(sorted(edge)) for door in sheet.doors for edge in door.edges)
    yield from (Fault("crowded", edge[0]) for edge, count in edges.items() if count > 1)
    for square, count in Counter(sheet.spots()).items():
        if square not in owners:
            yield Fault("outside", square)
        elif count > 1:
            yield Fault("crowded", square)
    for group in (sheet.start, *(one.squares for one in sheet.fixtures)):
        if len({owners[square] for square in group if square in owners}) > 1:
            yield Fault("through_wall", group[0])


def _missing(sheet: Sheet) -> Iterator[Fault]:
    mission, mains = sheet.mission, [one for one in sheet.sections.values() if one.main]
    if len(sheet.start) < MOST_HEROES:
        yield Fault("no_entrance")
    if not mains:
        yield Fault("no_main")
    yield from (Fault("second_main", middle_of(one)) for one in mains[1:])
    if mission.kind == "slay" and sheet.leader is None:
        yield Fault("no_leader")
    if mission.kind == "escape" and not mission.exits:
        yield Fault("no_exit")
    if mission.kind in WITH_OBJECTIVES and not mission.objectives:
        yield Fault("no_objective")
    wanted = 1 if mission.kind == "retrieve" else None if mission.kind in WITH_OBJECTIVES else 0
    if wanted is not None:
        yield from (Fault("stray_objective", square) for square in mission.objectives[wanted:])


def _unusable(sheet: Sheet, owners: dict[Square, str]) -> Iterator[Fault]:
    """What the rules would never bring into play where it lies."""
    if home := owners.get(sheet.start[0]) if sheet.start else None:
        foes = [*sheet.creatures, *([sheet.leader] if sheet.leader else [])]
        yield from (Fault("foe_at_entrance", one.at) for one in foes if owners.get(one.at) == home)
        if sheet.sections[home].main:
            yield Fault("main_at_entrance", sheet.start[0])
    yield from (Fault("open_obstacle", one.a) for one in sheet.doors if one.obstacle and one.kind == "arch")


def _unreached(sheet: Sheet, owners: dict[Square, str]) -> Iterator[Fault]:
    """A section that cannot be entered is one fault, however much is in it."""
    found = flaws(sheet)
    corners = {one.square for one in found if one.what == "section"}
    shut = {name for name, one in sheet.sections.items() if one.at in corners}
    yield from (Fault("section", middle_of(one)) for name, one in sheet.sections.items() if name in shut)
    for flaw in found:
        if flaw.what != "section" and (flaw.what == "blocked_door" or owners[flaw.square] not in shut):
            yield Fault(flaw.what, flaw.square)

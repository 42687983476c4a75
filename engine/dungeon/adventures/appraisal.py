"""An adventure measured against "Diseña tus propias aventuras" and "Adapta aventuras de otros juegos"."""

from collections.abc import Iterator

from engine.core.frozen import frozen
from engine.dungeon.adventures.content import fitted
from engine.dungeon.adventures.generator import TURNS_PER_SECTION
from engine.dungeon.adventures.recipe import difficulty_of, recipe_for
from engine.dungeon.adventures.review import middle_of
from engine.dungeon.adventures.sheet import DIFFICULT, Section, Sheet
from engine.dungeon.dark import scaling
from engine.dungeon.dark.content import CREATURES, OBSTACLES
from engine.dungeon.items.content import ELEMENTS, FIXTURES, FURNITURE
from engine.dungeon.terms import Square

RESERVE_FOR_SURPLUS, COINS_FOR_SURPLUS = 10, 5
"""For every two rooms beyond the standard."""
CORRIDOR_LENGTH = 6
SINGLES_PER_DOUBLE = 4


@frozen
class Tally:
    what: str
    placed: int
    advised: int


@frozen
class Advice:
    what: str
    square: Square | None = None
    amount: int = 0


@frozen
class Appraisal:
    difficulty: int
    reserve: int
    """What the Dark Player begins with, at normal difficulty."""
    tallies: tuple[Tally, ...]
    advice: tuple[Advice, ...]


def appraise(whole: Sheet, heroes: int, party_value: int) -> Appraisal:
    sheet, recipe = fitted(whole, heroes), recipe_for(heroes, party_value)
    difficulty, budget = difficulty_of(sheet), scaling.budget(party_value, heroes) + sheet.reserve
    paid = difficulty if sheet.prepaid else CREATURES[sheet.leader.kind].value if sheet.leader else 0
    passages = [one for one in sheet.sections.values() if one.kind == "corridor"]
    corridors = sum(max(1, round(max(_sides(one)) / CORRIDOR_LENGTH)) for one in passages)
    rooms = [one for one in sheet.sections.values() if one.kind == "room" and not one.main]
    large = sum(one.large for one in rooms)
    small = len(rooms) - large
    # A large room is worth two others, and a room two corridors.
    beyond = corridors - recipe.corridors + 2 * (small - recipe.rooms) + 4 * (large - 1)
    surplus, kinds = max(0, beyond // 4), [one.kind for one in sheet.fixtures]
    tallies = (
        Tally("corridors", corridors, recipe.corridors),
        Tally("rooms", small, recipe.rooms),
        Tally("large_rooms", large, 1),
        Tally("furniture", sum(kind in FURNITURE for kind in kinds), recipe.furniture + surplus),
        Tally("elements", sum(kind in ELEMENTS for kind in kinds), recipe.elements + surplus),
        Tally("chests", len(sheet.chests), 2),
    )
    advice = (*_balance(sheet, surplus, budget, difficulty), *_layout(sheet, passages))
    advice += (*_rests(sheet, recipe.corridors + recipe.rooms + 2),)
    return Appraisal(difficulty, budget - paid, tallies, advice)


def _sides(section: Section) -> tuple[int, int]:
    return len(section.rows[0]), len(section.rows)


def _balance(sheet: Sheet, surplus: int, budget: int, difficulty: int) -> Iterator[Advice]:
    if surplus and sheet.reserve < surplus * RESERVE_FOR_SURPLUS:
        yield Advice("more_reserve", amount=surplus * RESERVE_FOR_SURPLUS)
    if sheet.reward.coins < surplus * COINS_FOR_SURPLUS:
        yield Advice("more_coins", amount=surplus * COINS_FOR_SURPLUS)
    if difficulty > budget:
        yield Advice("overdrawn" if sheet.prepaid else "unaffordable", amount=difficulty - budget)
    for one in sheet.creatures:
        if not one.free and 2 * CREATURES[one.kind].value > budget:
            yield Advice("dear_creature", one.at)
    limit, usual = sheet.mission.turn_limit, TURNS_PER_SECTION * len(sheet.sections)
    if limit and 2 * limit < usual:
        yield Advice("little_time", amount=usual)


def _layout(sheet: Sheet, corridors: list[Section]) -> Iterator[Advice]:
    owners = sheet.owners()
    awkward = [one for one in corridors if min(_sides(one)) == 1 or DIFFICULT in "".join(one.rows)]
    if 3 * len(awkward) > len(corridors):
        yield Advice("awkward_corridors", middle_of(awkward[-1]))
    wide = {owners.get(square) for door in sheet.doors if door.double for square in (door.a, door.b)}
    for name, one in sheet.sections.items():
        if one.kind == "room" and (one.main or one.large) and name not in wide:
            yield Advice("double_entrance", middle_of(one))
    doors = [door.double for door in sheet.doors if door.kind == "door"]
    if doors.count(False) >= SINGLES_PER_DOUBLE * (doors.count(True) + 1):
        yield Advice("double_doors")
    for trap in sheet.traps:
        if sheet.sections[owners[trap.at]].kind not in OBSTACLES[trap.kind].places:
            yield Advice("misplaced_trap", trap.at)
    hoards = {owners.get(square) for square in sheet.chests}
    for name, one in sheet.sections.items():
        if one.main and name not in hoards:
            yield Advice("main_chest", middle_of(one))
        if one.main and not hoards - {name}:
            yield Advice("other_chest")


def _rests(sheet: Sheet, standard: int) -> Iterator[Advice]:
    """ "Megadungeons": one of two ways to rest, in a dungeon of twice the `standard` number of sections."""
    owners = sheet.owners()
    points = [(one.at, rest.whole) for one in sheet.fixtures if (rest := FIXTURES[one.kind].rest)]
    if not points and len(sheet.sections) >= 2 * standard:
        yield Advice("no_rest")
    if len({whole for _, whole in points}) > 1:
        yield Advice("mixed_rests")
    for (x, y), whole in points:
        name = owners.get((x, y))
        walled = (
            any(owners.get((x + step, y)) != name for step in (-1, 1)),
            any(owners.get((x, y + step)) != name for step in (-1, 1)),
        )
        if whole and len(sheet.sections) <= standard:
            yield Advice("needless_recovery", (x, y), standard)
        elif not whole and name and not (sheet.sections[name].large and all(walled)):
            yield Advice("misplaced_rest", (x, y))

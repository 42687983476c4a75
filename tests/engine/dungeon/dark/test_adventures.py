"""The ready adventures, the generator, and the checker that judges both."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from engine.core.dice import Dice
from engine.dungeon.adventures.appraisal import appraise
from engine.dungeon.adventures.checking import Flaw, flaws
from engine.dungeon.adventures.content import ADVENTURES, FIRST, fitted
from engine.dungeon.adventures.generator import generate
from engine.dungeon.adventures.planning import plan_of
from engine.dungeon.adventures.sheet import Sheet
from engine.dungeon.combat.content import LORES, SKILLS
from engine.dungeon.dark.content import CREATURES, FACTION_OF, FACTIONS
from engine.dungeon.footing import Gait, strides
from engine.dungeon.grid import Grid
from engine.dungeon.items import gear
from engine.dungeon.items.content import FIXTURES


def two_rooms(rows=("....",) * 4, door=None, **more):
    return Sheet.model_validate(
        {
            "faction": next(iter(FACTIONS)),
            "mission": {"kind": "rescue", "objectives": [(9, 3)]},
            "start": [(x, 0) for x in range(5)],
            "sections": {
                "way": {"kind": "corridor", "at": (0, 0), "rows": ["......"]},
                "room": {"at": (6, 0), "rows": rows, "main": True},
            },
            "doors": [{"a": (5, 0), "b": (6, 0)} | (door or {})],
        }
        | more
    )


def walkable(sheet):
    """Where the rules' own movement gets to from the start, with every ordinary door open."""
    plan = plan_of(sheet)
    openings = tuple(edge for door in plan.doors if door.kind != "secret" for edge in door.edges)
    steps = strides(
        Grid(plan.sections, openings, tuple((f.kind, f.squares) for f in plan.fixtures), ()), Gait(1)
    )
    found = [sheet.start[0]]
    for square in found:
        found += steps[square].keys() - found
    return set(found)


def test_creatures_name_only_what_exists():
    for name, creature in CREATURES.items():
        assert {*creature.skills, *(extra.skill for extra in creature.extras)} <= SKILLS.keys(), name
        assert set(creature.lores) <= LORES.keys(), name
        assert all(gear.exists(item) for item in creature.hands + creature.body + creature.pack), name
        assert sum(gear.hands_for(item) for item in creature.hands) <= 2, name


def test_no_two_adventures_have_the_same_mission():
    assert next(iter(ADVENTURES)) == FIRST
    missions = [sheet.mission for sheet in ADVENTURES.values()]
    assert len({(one.kind, one.test, bool(one.turn_limit)) for one in missions}) == len(ADVENTURES) == 10


@pytest.mark.parametrize("name", ADVENTURES)
@pytest.mark.parametrize("heroes", [1, 5])
def test_each_adventure_can_be_completed(name, heroes):
    sheet = Sheet.model_validate(fitted(ADVENTURES[name], heroes).model_dump())
    assert flaws(sheet) == []
    assert {*sheet.mission.objectives, *sheet.mission.exits, sheet.leader.at} <= walkable(sheet)


@pytest.mark.parametrize("faction", FACTIONS)
def test_any_faction_can_hold_an_adventure(faction):
    posted = ADVENTURES["long_stair"].model_copy(update={"creatures": ADVENTURES[FIRST].creatures})
    small, large = (fitted(posted, heroes, faction) for heroes in (2, 3))
    assert {FACTION_OF[one.kind] for one in (small.leader, large.leader, *large.creatures)} == {faction}
    assert CREATURES[small.leader.kind].value < CREATURES[large.leader.kind].value


@pytest.mark.parametrize(
    ("sheet", "flaw"),
    [
        (two_rooms(door={"kind": "secret"}), Flaw("objective", (9, 3))),
        (two_rooms(("....", "vvvv", "....", "....")), Flaw("objective", (9, 3))),
        (two_rooms(("....", "...~", "..~.", ".~..")), Flaw("objective", (9, 3))),
        (two_rooms(("....", "....", "..22", "..22")), Flaw("objective", (9, 3))),
        (two_rooms(("....", "....", "....", "...#")), Flaw("bad_ground", (9, 3))),
        (two_rooms(fixtures=[{"kind": "statue", "at": (6, 0)}]), Flaw("blocked_door", (6, 0))),
        (two_rooms(("..#.", "..##", "....", "...."), chests=[(9, 0)]), Flaw("chest", (9, 0))),
        (two_rooms(doors=[]), Flaw("section", (6, 0))),
    ],
)
def test_the_checker_finds_what_bars_the_way(sheet, flaw):
    assert flaws(two_rooms()) == []
    assert flaw in flaws(sheet)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"faction": "nobody"}, "nobody does not exist"),
        ({"door": {"b": (7, 0)}}, "share an edge"),
        ({"door": {"double": True}}, "does not join"),
        ({"door": {"obstacle": "pit"}}, "cannot be used so"),
        ({"chests": [(9, 3)]}, "two things"),
        ({"chests": [(20, 20)]}, "in no section"),
        ({"mission": {"kind": "slay"}}, "needs a Leader"),
        ({"mission": {"kind": "escape"}}, "has exits"),
        ({"rows": ["..?."]}, "should match"),
    ],
)
def test_a_bad_sheet_is_refused_with_its_reason(change, reason):
    with pytest.raises(ValidationError, match=reason):
        two_rooms(**change)


def test_a_creature_posted_for_a_larger_party_is_left_out():
    sheet = two_rooms(creatures=[{"kind": "orc_raider", "at": (8, 2), "heroes": 4}])
    assert [len(fitted(sheet, heroes).creatures) for heroes in (3, 4)] == [0, 1]


def test_a_seed_always_gives_the_same_dungeon():
    assert generate(Dice("a"), 3, 30) == generate(Dice("a"), 3, 30) != generate(Dice("b"), 3, 30)


@pytest.mark.parametrize(
    ("heroes", "value", "corridors", "rooms", "things"),
    [(1, 10, 6, 4, 3), (4, 40, 8, 6, 4), (5, 100, 12, 10, 5)],
)
@settings(max_examples=12, derandomize=True, deadline=None, database=None)
@given(seed=st.integers(0, 10**6))
def test_a_generated_dungeon_follows_the_recipe(seed, heroes, value, corridors, rooms, things):
    """Diseña tus propias aventuras, 3."""
    sheet = generate(Dice(str(seed)), heroes, value)
    owners, sections = sheet.owners(), sheet.sections
    ways = [one for one in sections.values() if one.kind == "corridor"]
    large = [name for name, one in sections.items() if one.large]
    assert (len(ways), len(sections) - len(ways) - len(large), len(large)) == (corridors, rooms, 2)
    awkward = [one for one in ways if 1 in (len(one.rows), len(one.rows[0])) or "," in "".join(one.rows)]
    assert 3 * len(awkward) <= corridors
    groups = [FIXTURES[one.kind].group for one in sheet.fixtures]
    assert (groups.count("furniture"), groups.count("element")) == (things, things)
    assert {sections[owners[chest]].main for chest in sheet.chests} == {True, False}
    assert {owners[at] for door in sheet.doors if door.double for at in (door.a, door.b)} >= set(large)
    assert sections[owners[sheet.leader.at]].main
    assert flaws(sheet) == []
    assert {*sheet.mission.objectives, *sheet.mission.exits, sheet.leader.at} <= walkable(sheet)


@pytest.mark.parametrize("name", ADVENTURES)
def test_a_ready_adventure_has_the_chests_doors_and_corridors_that_the_rulebook_advises(name):
    """Diseña tus propias aventuras: a chest in the main room and another, and few awkward corridors."""
    advice = {one.what for one in appraise(ADVENTURES[name], 3, 50).advice}
    assert not advice & {
        "main_chest",
        "other_chest",
        "awkward_corridors",
        "misplaced_trap",
        "double_entrance",
    }

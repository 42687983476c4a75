"""Adventures of one's own: their price, their faults, their files and their matches."""

import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine.core.dice import Dice
from engine.dungeon.adventures import files, review
from engine.dungeon.adventures.appraisal import appraise
from engine.dungeon.adventures.content import ADVENTURES
from engine.dungeon.adventures.generator import generate
from engine.dungeon.adventures.homemade import Homemade, draft_of
from engine.dungeon.adventures.sheet import Sheet
from engine.dungeon.dark.content import CREATURES
from tests.engine.dungeon.cellar import CELLAR, cellar


def faults(**changes):
    return [(one.what, one.square) for one in review.faults(cellar(**changes))]


def advice(**changes):
    return {one.what: one.amount for one in appraise(cellar(**changes).sheet, 3, 30).advice}


def sections(**changes):
    return {name: one | changes.get(name, {}) for name, one in CELLAR["sections"].items()}


def match_of(adventure, **options):
    return engine.new_match("dungeon", 1, 3, {"adventure": "homemade", "homemade": adventure, **options})


def test_the_books_example_costs_13_and_leaves_a_reserve_of_2(monkeypatch):
    """ "Adapta aventuras de otros juegos": two skeletons, a Leader of 9, stakes and crates; a hero of 15."""
    for name, value in (("orc_captain", 9), ("skeleton_spearman", 1)):
        monkeypatch.setitem(CREATURES, name, CREATURES[name].model_copy(update={"value": value}))
    adventure = cellar(
        creatures=[{"kind": "skeleton_spearman", "at": [9, y]} for y in (0, 1)],
        traps=[{"kind": "stakes", "at": [4, 1]}],
        fixtures=[{"kind": "crates", "at": [11, 0]}],
        prepaid=True,
    )
    appraisal = appraise(adventure.sheet, 1, 15)
    assert (appraisal.difficulty, appraisal.reserve) == (13, 2)
    assert "dear_creature" not in [one.what for one in appraisal.advice]


@pytest.mark.parametrize("prepaid", [False, True])
def test_the_reserve_shown_is_the_one_that_the_match_begins_with(prepaid):
    adventure = cellar(traps=[{"kind": "stakes", "at": [4, 1]}], prepaid=prepaid, reserve=7)
    dark = match_of(adventure, party=3).view(0).dark
    assert appraise(adventure.sheet, 3, dark.party_value).reserve == dark.reserve


def test_the_advised_size_grows_with_the_party():
    """ "Diseña tus propias aventuras": more for a fourth hero, and for each 50 points of value."""
    advised = {one.what: one.advised for one in appraise(cellar().sheet, 4, 50).tallies}
    assert advised == {
        "corridors": 9,
        "rooms": 7,
        "large_rooms": 1,
        "furniture": 4,
        "elements": 4,
        "chests": 2,
    }


def test_two_surplus_rooms_call_for_10_reserve_and_5_coins():
    """ "Diseña tus propias aventuras": beyond 6 corridors, 4 rooms, a large one and the main one."""
    more = {f"way_{n}": {"kind": "corridor", "at": [0, 10 + 2 * n], "rows": ["." * 6] * 2} for n in range(5)}
    more |= {f"room_{n}": {"at": [20 + 4 * n, 0], "rows": ["...."] * 4} for n in range(6)}
    more |= {"great": {"at": [20, 20], "rows": ["." * 8] * 6}}
    given = advice(sections=sections() | more)
    assert (given["more_reserve"], given["more_coins"]) == (10, 5)
    assert not {"more_reserve", "more_coins"} & set(
        advice(sections=sections() | more, reserve=10, reward={"coins": 5})
    )
    del more["room_0"]
    assert "more_reserve" not in advice(sections=sections() | more)


def test_advice_on_doors_chests_and_corridors():
    """ "Diseña tus propias aventuras"."""
    assert set(advice()) == {"double_entrance", "main_chest", "other_chest"}
    assert not advice(doors=[{"a": [5, 0], "b": [6, 0], "double": True}], chests=[[5, 1], [11, 3]])
    assert "awkward_corridors" in advice(sections=sections(way={"rows": ["......", "...,,."]}))


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, []),
        ({"start": []}, [("no_entrance", None)]),
        ({"leader": None}, [("no_leader", None)]),
        ({"doors": []}, [("section", (9, 2))]),
        ({"doors": [{"a": [5, 0], "b": [6, 0], "kind": "secret"}]}, [("leader", (10, 2))]),
        ({"doors": [{"a": [3, 0], "b": [4, 0]}]}, [("loose_door", (3, 0))]),
        ({"doors": CELLAR["doors"] * 2}, [("crowded", (5, 0))]),
        ({"chests": [[10, 2]]}, [("crowded", (10, 2))]),
        ({"chests": [[30, 30]]}, [("outside", (30, 30))]),
        ({"fixtures": [{"kind": "table", "at": [5, 1]}]}, [("through_wall", (5, 1))]),
        ({"fixtures": [{"kind": "crates", "at": [6, 0]}]}, [("section", (9, 2)), ("blocked_door", (6, 0))]),
        ({"leader": {"kind": "orc_captain", "at": [4, 1]}}, [("foe_at_entrance", (4, 1))]),
        ({"mission": {"kind": "escape"}}, [("no_exit", None)]),
        ({"mission": {"kind": "seal"}}, [("no_objective", None)]),
        ({"mission": {"kind": "retrieve", "objectives": [[7, 2], [8, 2]]}}, [("stray_objective", (8, 2))]),
        ({"sections": sections(hall={"main": False})}, [("no_main", None)]),
        ({"sections": sections(hall={"rows": ["..~..."] * 4})}, [("leader", (10, 2))]),
        ({"sections": sections(hall={"rows": [*["......"] * 3, "...e55"]})}, [("numeral", (9, 2))]),
    ],
)
def test_each_fault_points_at_its_place(changes, expected):
    assert faults(**changes) == expected


def test_it_must_be_playable_by_every_party():
    found = review.faults(cellar(sections=sections(hall={"heroes": 4})))
    assert {(one.what, one.heroes) for one in found} == {("no_main", 3), ("outside", 3)}


def test_shipped_and_generated_adventures_have_no_faults():
    for sheet in (*ADVENTURES.values(), *(generate(Dice(str(seed)), 3, 30) for seed in range(5))):
        assert review.faults(Homemade(title="Copy", sheet=draft_of(sheet))) == []


@pytest.mark.parametrize(
    "options",
    [
        {"adventure": "homemade"},
        {"homemade": cellar()},
        {"adventure": "homemade", "homemade": cellar(doors=[])},
        {"adventure": "homemade", "homemade": cellar(title="1e99")},
        {"adventure": "homemade", "homemade": cellar(), "mode": "campaign"},
    ],
)
def test_a_match_needs_a_whole_adventure(options):
    with pytest.raises(engine.OptionError):
        engine.new_match("dungeon", 1, 1, options)


def test_it_travels_in_the_save_and_stays_out_of_the_view(tmp_path):
    match = match_of(cellar())
    engine.save(match, tmp_path / "game")
    assert engine.load(tmp_path / "game").state == match.state
    assert match.view(0) == match_of(cellar(chests=[[11, 3]])).view(0)
    assert match.view(0).options.homemade.title == "The Cellar"


def test_a_career_pays_its_reward():
    def purse(coins):
        exit_at_hand = {"kind": "escape", "exits": [[4, 0]]}
        match = match_of(cellar(mission=exit_at_hand, reward={"coins": coins}), mode="career")
        bot = engine.new_bot("dungeon", "adventurer", 1)
        while match.view(0).delving or not match.view(0).towns.stay:
            match.choose(bot.choose(match.view(0), match.decision))
        return sum(hero.coins for hero in match.view(0).party)

    assert purse(40) - purse(0) == 40


# ---- files
@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("adventures")


def text_of(**changes):
    return json.dumps({"kind": files.KIND, "format": 1, "title": "The Cellar", "sheet": CELLAR} | changes)


def read(folder, data):
    (folder / "given.adventure").write_bytes(data if isinstance(data, bytes) else data.encode())
    return files.read(folder / "given.adventure")


def test_the_first_format_opens_however_it_was_saved(folder):
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert read(folder, text_of().replace(", ", ",\r\n").encode(encoding)) == cellar()


def test_a_file_holds_all_of_it(folder):
    adventure = Homemade(title="Año {x} <b>", briefing="“%s”", sheet=draft_of(ADVENTURES["long_stair"]))
    files.write(adventure, folder / "stair.adventure")
    assert files.read(folder / "stair.adventure") == adventure


def test_its_texts_are_plain(folder):
    assert read(folder, text_of(title="a\x1b[2J\nb\u202e\ud800")).title == "a[2J b"


@pytest.mark.parametrize(
    ("data", "key"),
    [
        ("", "save-empty"),
        ("a shopping list", "adventure-foreign"),
        (b"\x89PNG\r\n\x1a\n\xff", "adventure-foreign"),
        ("[1]", "adventure-foreign"),
        (text_of()[:-20], "adventure-syntax"),
        (text_of().replace("Cellar", "Sótano").encode("cp1252"), "adventure-encoding"),
        (text_of(format=2), "save-newer"),
        (text_of(format=True), "adventure-field"),
        (text_of(title="x" * 41), "adventure-field"),
        (text_of(sheet=CELLAR | {"faction": "dragons"}), "adventure-field"),
        (text_of(sheet=CELLAR | {"chests": [[1, 1]] * 400}), "adventure-field"),
        (
            text_of(sheet={"sections": {n: {"at": [0, 0], "rows": ["." * 24] * 24} for n in "abcdef"}}),
            "adventure-field",
        ),
        (text_of().replace('"format": 1', '"format": ' + "9" * 5000), "save-damaged"),
        ("[" * 40 + "]" * 40, "adventure-too-deep"),
        ("[" * 100_000, "adventure-too-deep"),
        (text_of() + " " * files.MOST_BYTES, "adventure-too-large"),
    ],
    ids=lambda value: str(value)[:20].encode("ascii", "ignore").decode(),
)
def test_a_bad_file_is_refused_with_its_cause(folder, data, key):
    with pytest.raises(engine.ContentError) as refusal:
        read(folder, data)
    assert refusal.value.key == key


def places_in(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places_in(value[key])


ODD = st.one_of(
    st.integers(-1, 12),
    st.sampled_from(
        [None, True, 1e300, float("nan"), 10**30, "", " ", "v#", "seal", "arch", [], {}, [[0, 0]]]
    ),
)
WHOLE = json.loads(text_of()) | cellar(chests=[[11, 3]]).model_dump(mode="json")


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(0, 999), ODD), min_size=1, max_size=2))
def test_a_mangled_file_is_refused_or_understood(folder, edits):
    document = copy.deepcopy(WHOLE)
    for index, value in edits:
        places = list(places_in(document))
        holder, key = places[index % len(places)]
        holder[key] = copy.deepcopy(value)
    try:
        adventure = read(folder, json.dumps(document))
    except engine.ContentError as error:
        assert error.values["path"].parent == folder
        return
    appraise(adventure.sheet, 3, 30)
    if not review.faults(adventure):
        assert Sheet.model_validate(adventure.sheet.model_dump()) and match_of(adventure).decision

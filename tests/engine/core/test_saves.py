"""Saves and autosaves of the toy game, sound and otherwise."""

import json
import os
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Autosave, SaveError, read_header, save
from engine.core import limits, savefile, saves
from engine.core.catalog import start_bot
from engine.core.game import Step
from engine.core.simulate import play_on
from tests.engine.core.toy import RULES, Staked, Toy, find_toy, new_toy, play
from tests.snapshot import snapshot

TURN = ("stake:gold", "done", "pass", "roll")


def load(path, rules=None):
    return saves.load_match(path, (lambda _: rules) if rules else find_toy)


def refusal(path, reader=load):
    with pytest.raises(SaveError) as refused:
        reader(path)
    return refused.value.key


def sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def edit(path, change):
    version, parts = savefile.read(path, saves.FORMAT)
    change(parts)
    savefile.create(path, version, dict(enumerate(parts)))


@pytest.fixture
def match():
    return play(new_toy(players=2, seed=4), *TURN, "peek", "stake:gold", "stake:silver")


@pytest.fixture
def path(tmp_path, match):
    file = tmp_path / "new folder" / "Núria's #1 100%.realmtable"
    save(match, str(file))
    return file


def test_a_save_is_one_file_that_resumes_with_its_undo(path, match):
    assert list(path.parent.iterdir()) == [path]
    loaded = load(path)
    assert (snapshot(loaded), loaded.moves_lost) == (snapshot(match), 0)
    for _ in range(2):
        loaded.undo()
    assert not loaded.can_undo


def test_the_header_describes_the_match(path, match):
    match.notes = {"names": ["Zoë", '"; DROP TABLE parts', "\ud800"]}
    match.command("end")
    before = datetime.now(UTC)
    save(match, path)
    header = read_header(path)
    assert (header.game, header.players, header.chapter, header.finished) == ("toy", 2, 1, True)
    assert header.notes == load(path).notes == match.notes
    assert before <= header.time <= datetime.now(UTC)


def test_a_match_without_checkpoints_cannot_be_saved(path):
    assert refusal(path, lambda to: save(new_toy(checkpoints=False), to)) == "save-without-checkpoints"


def test_a_failed_save_keeps_the_old_one(path, match, monkeypatch):
    def disk_full(database, parts):
        raise sqlite3.OperationalError("database or disk is full")

    before = path.read_bytes()
    monkeypatch.setattr(savefile, "_put", disk_full)
    assert refusal(path, lambda to: save(match, to)) == "save-unwritable"
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_a_save_needs_a_place_for_a_file(path, match):
    for place in (path.parent, path / "inside"):
        assert refusal(place, lambda to: save(match, to)) == "save-unwritable"


def test_an_autosave_is_the_match_after_every_choice_and_undo(tmp_path):
    match, bot, autosave = new_toy(2, 1), start_bot(RULES, "random", 1), Autosave(tmp_path / "auto")
    while match.decision:
        if match.can_undo and bot.choose(None, match.decision) == "peek":
            match.undo()
        else:
            match.choose(bot.choose(None, match.decision))
        autosave.write(match)
        assert load(autosave.path).record == match.record


def test_an_autosave_writes_no_more_as_history_grows(tmp_path, monkeypatch):
    match, autosave, sizes = new_toy(rounds=999), Autosave(tmp_path / "auto"), []
    put = savefile._put

    def measure(database, parts):
        sizes.append(sum(len(zlib.decompress(body)) for _number, body in parts))
        put(database, parts)

    monkeypatch.setattr(savefile, "_put", measure)
    for _ in range(50):
        autosave.write(play(match, *TURN))
    assert sizes[-1] < 1.2 * sizes[2]


@pytest.mark.parametrize(
    "mishap",
    [os.unlink, lambda path: path.write_bytes(b"rubbish"), lambda path: save(new_toy(seed=9), path)],
    ids=["deleted", "overwritten", "taken by another window"],
)
def test_an_autosave_recovers_its_file(path, match, mishap):
    autosave = Autosave(path)
    autosave.write(match)
    mishap(path)
    autosave.write(play(match, "done", "pass", "roll"))
    assert snapshot(load(path)) == snapshot(match)


def test_an_autosave_starts_again_for_another_match(path, match):
    autosave, other = Autosave(path), new_toy(seed=9)
    autosave.write(match)
    autosave.write(other)
    assert snapshot(load(path)) == snapshot(other)


def test_a_process_killed_while_writing_leaves_the_last_save(path, match):
    half_write = (
        "import os, sqlite3, sys; database = sqlite3.connect(sys.argv[1]);"
        "database.execute('PRAGMA cache_size = 1');"
        "database.execute('UPDATE parts SET body = randomblob(99999)'); os._exit(0)"
    )
    before = path.read_bytes()
    subprocess.run([sys.executable, "-c", half_write, path], check=True)
    assert path.read_bytes() != before
    assert snapshot(load(path)) == snapshot(match)


class NoSilver(Toy):
    def play_stake(self, table, seat):
        table.state.purse[:] = ["copper", "gold"]
        return super().play_stake(table, seat)

    def faults(self, state):
        return []


class LoudGold(Toy):
    def stake(self, table, coin):
        super().stake(table, coin)
        if coin == "gold":
            table.emit(Staked("gold again"))


@pytest.mark.parametrize(("rules", "staked"), [(NoSilver(), ["gold"]), (LoudGold(), [])])
def test_a_changed_rule_resumes_just_before_the_first_choice_it_alters(path, rules, staked):
    loaded = load(path, rules)
    assert (loaded.state.staked, loaded.moves_lost) == (staked, 2 - len(staked))
    assert loaded.events(0)[0] == Staked("gold")
    assert loaded.can_undo == bool(staked)
    assert play(loaded, "done", "pass", "roll").state.round == 2


def test_older_formats_are_upgraded_in_order(path, monkeypatch):
    def adding(word):
        return lambda document: document["notes"].setdefault("upgrades", []).append(word)

    monkeypatch.setattr(saves, "UPGRADES", {saves.FORMAT: adding("first"), saves.FORMAT + 1: adding("next")})
    monkeypatch.setattr(saves, "FORMAT", saves.FORMAT + 2)
    assert load(path).notes == {"upgrades": ["first", "next"]}


def test_every_older_format_has_its_upgrade():
    assert sorted(saves.UPGRADES) == list(range(1, saves.FORMAT))


@pytest.mark.parametrize("reader", [load, read_header])
@pytest.mark.parametrize(
    ("spoil", "key"),
    [
        (os.unlink, "save-missing"),
        (lambda path: path.write_bytes(b""), "save-empty"),
        (lambda path: path.write_text('{"format": 1}'), "save-foreign"),
        (lambda path: (path.unlink(), path.mkdir()), "save-foreign"),
        (lambda path: sql(path, "PRAGMA application_id = 7"), "save-foreign"),
        (lambda path: sql(path, f"PRAGMA user_version = {saves.FORMAT + 1}"), "save-newer"),
        (lambda path: sql(path, "DELETE FROM parts"), "save-damaged"),
        (lambda path: sql(path, "UPDATE parts SET body = 'text'"), "save-damaged"),
        (lambda path: sql(path, "CREATE VIEW more AS SELECT 1"), "save-damaged"),
        (lambda path: os.truncate(path, limits.MOST_BYTES + 1), "save-too-large"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(path, reader, spoil, key):
    spoil(path)
    assert refusal(path, reader) == key


def test_a_small_file_may_not_unpack_beyond_the_limit(path, match, monkeypatch):
    match.notes = {"padding": " " * 200_000}
    save(match, path)
    monkeypatch.setattr(limits, "MOST_BYTES", 100_000)
    assert path.stat().st_size < 100_000
    assert refusal(path) == "save-too-large"


def test_a_file_cut_short_anywhere_is_damaged(path):
    whole = path.read_bytes()
    for length in (1, 16, 71, 72, 100, *range(512, len(whole), 512), len(whole) - 1):
        path.write_bytes(whole[:length])
        assert refusal(path) == "save-damaged"


def test_a_changed_byte_is_refused_or_harmless(path, match):
    whole, expected, refused = path.read_bytes(), snapshot(match), 0
    for place in (at for at, byte in enumerate(whole) if byte or at < 120):
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 0x55]) + whole[place + 1 :])
        try:
            assert snapshot(load(path)) == expected
        except SaveError:
            refused += 1
    assert refused > 500


def rewrite_state(old, new):
    def change(parts):
        checkpoint = parts[1]["checkpoint"]
        checkpoint["state"] = checkpoint["state"].replace(old, new)

    return change


@pytest.mark.parametrize(
    ("change", "key"),
    [
        (lambda parts: parts[0].update(game="chess"), "save-unknown-game"),
        (lambda parts: parts[0].update(players=9), "save-contradictory"),
        (lambda parts: parts[1].update(settled=99), "save-contradictory"),
        (lambda parts: parts[1]["checkpoint"].update(moves=-1), "save-contradictory"),
        (lambda parts: parts[1]["checkpoint"].update(entries=99), "save-contradictory"),
        (rewrite_state('"copper"', '"gold"'), "save-contradictory"),
        (rewrite_state('"stake"', '"dance"'), "save-damaged"),
        (lambda parts: parts[1]["options"].update(rounds=0), "save-damaged"),
        (lambda parts: parts[2]["journal"][0].update(tag="unheard-of"), "save-damaged"),
        (lambda parts: parts.pop(), "save-damaged"),
        (lambda parts: parts[0].update(players=3), "save-contradictory"),
        (lambda parts: parts[0].update(time="0001-01-01T00:00:00Z"), "save-damaged"),
        (lambda parts: parts[0].update(notes={"padding": " " * limits.MOST_HEADER_BYTES}), "save-too-large"),
        (lambda parts: parts[1].update(more=[[]] * limits.MOST_CONTAINERS), "save-too-large"),
        (lambda parts: parts[0]["notes"].update(more=json.loads("[" * 40 + "]" * 40)), "save-too-deep"),
        (lambda parts: parts[1]["checkpoint"].update(chapter=2), "save-contradictory"),
        (lambda parts: parts[2]["chapters"].reverse(), "save-contradictory"),
        (lambda parts: parts[2]["journal"][0].update(audience="all"), "save-damaged"),
        (lambda parts: parts[2]["journal"][0]["fields"].update(coin="1e999999999"), "save-contradictory"),
        (rewrite_state('"rounds":3', '"rounds":3000000000'), "save-contradictory"),
        (rewrite_state('"stake","args":["1"]', '"stake","args":["7"]'), "save-contradictory"),
    ],
)
def test_a_well_formed_file_must_also_make_sense(path, change, key):
    edit(path, change)
    assert refusal(path) == key


def test_nesting_beyond_pythons_own_limit_is_refused(path):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE parts SET body = ?", (zlib.compress(b"[" * 500_000),))
    assert refusal(path) == "save-too-deep"


def test_a_save_may_not_ask_for_an_endless_replay(path, monkeypatch):
    monkeypatch.setattr(limits, "MOST_REPLAYED", 2)
    assert refusal(path) == "save-contradictory"


def test_rules_that_never_ask_again_are_stopped(path):
    class Endless(Toy):
        def play_stake(self, table, seat):
            table.then(Step("stake", ("0",)))

    assert refusal(path, lambda path: load(path, Endless())) == "save-damaged"


def test_going_back_checks_the_position_gone_back_to(path):
    earlier = saves.load_match(path, find_toy, chapter=1)
    assert (earlier.record.moves, earlier.ranked) == ([], False)
    edit(path, lambda parts: parts[2]["chapters"][1].update(state='{"rounds":3,"round":1,"scores":[0]}'))
    assert load(path).ranked
    assert refusal(path, lambda path: saves.load_match(path, find_toy, chapter=1)) == "save-contradictory"


def test_a_bookmark_gives_the_match_as_it_was(match):
    bookmark, before = match.bookmark(), snapshot(match)
    match.undo()
    play(match, "done", "pass", "roll", *TURN).replay_chapter(1)
    assert snapshot(match.at(bookmark)) == before


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=3,
)


@given(data=st.data())
def test_any_value_in_any_field_is_refused_or_playable(tmp_path_factory, data):
    def change(parts):
        holder = parts
        while True:
            key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
            if not (holder[key] and isinstance(holder[key], dict | list)):
                holder[key] = data.draw(JSON)
                return
            holder = holder[key]

    path = tmp_path_factory.getbasetemp() / "edited"
    save(play(new_toy(), *TURN, "stake:gold"), path)
    edit(path, change)
    try:
        loaded = load(path)
    except SaveError as error:
        assert error.values["path"] == path
    else:
        assert play_on(loaded, [start_bot(RULES, "random", 0)], 3) == 3
        save(loaded, path)


def test_a_copy_is_made_from_a_spare_one_without_copying_the_file(tmp_path, monkeypatch):
    match, autosave = new_toy(), Autosave(tmp_path / "game")
    bots = [start_bot(RULES, "random", 1)] * match.players
    autosave.write(match)
    autosave.copy_to(tmp_path / "0")
    monkeypatch.delattr(savefile, "copy")
    number = 0
    while play_on(match, bots, 1):
        autosave.write(match)
        play_on(match, bots, 1)
        autosave.write(match)
        number += 1
        autosave.copy_to(tmp_path / str(number), reusing=tmp_path / str(number - 1))
        assert snapshot(load(tmp_path / str(number))) == snapshot(match)
    assert number > 1 and {file.name for file in tmp_path.iterdir()} == {"game", str(number)}


@pytest.mark.parametrize(
    "spoil", [lambda spare: spare.write_bytes(b"junk"), lambda spare: save(new_toy(), spare)]
)
def test_a_spare_copy_that_was_changed_is_not_built_on(tmp_path, match, spoil):
    autosave = Autosave(tmp_path / "game")
    autosave.write(match)
    autosave.copy_to(tmp_path / "spare")
    spoil(tmp_path / "spare")
    autosave.copy_to(tmp_path / "copy", reusing=tmp_path / "spare")
    assert (tmp_path / "copy").read_bytes() == (tmp_path / "game").read_bytes()

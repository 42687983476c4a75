"""Seed codes: they deal the same game, outlast releases, and catch typos."""

from types import SimpleNamespace
from typing import get_args

import pytest

import engine
from game import seed_code
from game.realm import sharing
from game.seed_code import SYMBOLS, CodeError, Field, decode, encode

KEPT = "R4PD-9G1J-12"
DEFAULTS = {"weeks": 4, "scope": "everything", "improvise": False, "solitaire": False, "map": "dealt"}


def code_of(seed, **options):
    return encode(SimpleNamespace(game="realm", seed=seed, options=options))


def fault(text):
    with pytest.raises(CodeError) as caught:
        decode(text)
    return caught.value.key


def test_a_code_that_has_been_given_out_keeps_its_meaning():
    """PD9G is 22, 13, 9, 16 in base 32; 1J is 50, or 2 + (2 << 3) + (1 << 5)."""
    deal = decode(KEPT)
    assert (deal.game, deal.seed) == ("realm", ((22 * 32 + 13) * 32 + 9) * 32 + 16)
    assert deal.options.items() >= {**DEFAULTS, "weeks": 2, "scope": "combat", "improvise": True}.items()


def test_a_friend_with_another_table_gets_the_same_realm():
    mine = engine.new_match("realm", 1, 41, {"weeks": 3, "scope": "natives", "quick": True})
    deal = decode(encode(mine))
    theirs = engine.new_match(deal.game, 3, deal.seed, deal.options)
    for dealt in ("tiles", "weeks", "variant"):
        assert getattr(mine.state, dealt) == getattr(theirs.state, dealt)
    assert mine.state.piles["hoard"] == theirs.state.piles["hoard"]


def test_every_value_of_every_field_comes_back():
    defaults = decode(code_of(7)).options
    for key, values, _bits in sharing.FIELDS:
        for value in (values[index] for index in range(0, len(values), 1 + len(values) // 600)):
            assert decode(code_of(7, **{key: value})).options == {**defaults, key: value}
    fullest = {field.key: field.values[-1 % len(field.values)] for field in sharing.FIELDS}
    assert decode(code_of(-999_999_999_999, **fullest)).options == fullest
    for seed in (0, 31, 32, -5, 999_999_999_999):
        assert decode(code_of(seed)).seed == seed


def test_the_fields_match_the_games_options():
    options = engine.rules("realm").options_type.model_fields
    assert options.keys() - {field.key for field in sharing.FIELDS} == {
        "quick",
        "characters",
        "goals",
        "careers",
        "packs",
    }
    defaults = engine.rules("realm").options_type().model_dump(mode="json")
    for key, values, bits in sharing.FIELDS:
        assert values[0] == defaults[key] and len(values) <= 1 << bits
        assert key == "characters_each" or set(get_args(options[key].annotation)) <= set(values)


def test_case_spaces_dashes_and_look_alikes_are_forgiven():
    assert decode(" r4pd 9gij–l2\n") == decode("R4PD9G1J12") == decode(KEPT)
    assert decode(code_of(32 * 32).replace("0", "o")).seed == 32 * 32


def test_any_wrong_swapped_or_missing_symbol_is_caught():
    code = KEPT.replace("-", "")
    wrong = {code[:at] + symbol + code[at + 1 :] for at in range(len(code)) for symbol in (*SYMBOLS, "")}
    wrong |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(len(code) - 1)}
    assert {fault(text) for text in (wrong - {code}) | {"", "R", "R" * 5000}} == {"code-typo"}
    assert fault("R4PD-9GUJ-12") == fault("R4PD/9G1J") == "code-symbol"


def test_a_later_option_leaves_codes_valid_and_older_releases_say_so(monkeypatch):
    before = decode(KEPT)
    monkeypatch.setattr(sharing, "FIELDS", (*sharing.FIELDS, Field("seasons", (False, True), 1)))
    assert decode(KEPT).options == {**before.options, "seasons": False}
    assert code_of(before.seed, **before.options) == KEPT
    newer = code_of(before.seed, seasons=True)
    monkeypatch.undo()
    assert fault(newer) == "code-newer"


def test_a_vast_seed_has_no_code():
    assert not seed_code.can_encode(SimpleNamespace(game="realm", seed=10**30))


def test_a_misspelt_game_or_file_is_not_taken_for_a_code():
    assert seed_code.resembles_code("r4pd-9g1j-13")
    assert not any(map(seed_code.resembles_code, ("ralm", "r1.realmtable", "rolm/save", "42")))

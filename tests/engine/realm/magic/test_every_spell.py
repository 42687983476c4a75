"""No spell goes without a test of its own."""

import ast
from pathlib import Path

from engine.realm.content import CONTENT

SPELLS = (*CONTENT.spells, "dragonfang_necklace")


def by_spell():
    found = {}
    for path in Path(__file__).parent.glob("test_spells_*.py"):
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            name = getattr(node, "name", "")
            if spells := [spell for spell in SPELLS if name.startswith(f"test_{spell}_")]:
                found.setdefault(max(spells, key=len), []).append(node)
    return found


def casts(test, spell):
    """Whether it hands the spell to `Duel.cast` or `Duel.declare`."""
    calls = [node for node in ast.walk(test) if isinstance(node, ast.Call)]
    casting = [call for call in calls if getattr(call.func, "attr", None) in ("cast", "declare")]
    return any(f" {spell} " in ast.unparse(argument) for call in casting for argument in call.args)


def test_each_of_the_forty_seven_spells_is_cast_by_a_test_named_for_it():
    tests = by_spell()
    assert len(CONTENT.spells) == 47
    assert [spell for spell in SPELLS if not any(casts(test, spell) for test in tests.get(spell, ()))] == []

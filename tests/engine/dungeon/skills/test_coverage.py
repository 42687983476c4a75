"""Listado de habilidades: all 143 exist, somebody can have each, and each has a test."""

import ast
from collections import Counter
from pathlib import Path

from engine.dungeon.careers.content import RACES
from engine.dungeon.combat.content import FAMILIES, SIZE_SKILLS, SKILLS
from engine.dungeon.companions.content import COMPANIONS
from engine.dungeon.dark.content import CREATURES

_HERE = Path(__file__).parent
_SUITES = (
    _HERE / "test_rarer_skills.py",
    _HERE.parent / "advanced" / "test_mounts.py",
    _HERE / "test_companions.py",
    _HERE.parent / "combat" / "test_skills.py",
    _HERE.parent / "combat" / "test_natures.py",
)


def test_there_are_as_many_skills_as_the_rulebook_lists():
    groups = Counter(SKILLS[forms[0]].group for forms in FAMILIES.values())
    assert groups == {"combat": 40, "academic": 25, "exploration": 25, "natural": 53}


def test_every_skill_is_named_by_a_test():
    trees = [ast.parse(path.read_text("utf-8")) for path in _SUITES]
    tests = [one for tree in trees for one in tree.body if getattr(one, "name", "").startswith("test_")]
    named = {node.value for test in tests for node in ast.walk(test) if isinstance(node, ast.Constant)}
    assert SKILLS.keys() - named == set()


def test_some_figure_can_have_each_natural_skill():
    borne = {*SIZE_SKILLS.values(), *(name for race in RACES.values() for name in race.skills + race.natures)}
    borne |= {name for one in (*CREATURES.values(), *COMPANIONS.values()) for name in one.skills}
    borne |= {extra.skill for one in CREATURES.values() for extra in one.extras}
    natural = [forms for forms in FAMILIES.values() if SKILLS[forms[0]].group == "natural"]
    assert [forms for forms in natural if borne.isdisjoint(forms)] == []

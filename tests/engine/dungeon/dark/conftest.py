import pytest

from engine.dungeon.dark.content import CREATURES, FACTION_OF, FACTIONS
from tests.engine.dungeon.dark.lair import BESTIARY, FACTION


@pytest.fixture
def bestiary(monkeypatch):
    for name, creature in BESTIARY.items():
        monkeypatch.setitem(CREATURES, name, creature)
        monkeypatch.setitem(FACTION_OF, name, "test")
    monkeypatch.setitem(FACTIONS, "test", FACTION)

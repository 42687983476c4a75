import pytest

from tests.engine.mistfall.scene import Scene


@pytest.fixture
def scene(monkeypatch):
    """Makes a `Scene`, whose made-up pieces last as long as the test."""
    return lambda *heroes, **options: Scene(monkeypatch, *heroes, **options)

import pytest


@pytest.fixture
def sit(table):
    """Starts a staged scene's evening, and sits down at its table."""
    return lambda scene, **settings: table(scene.evening(), **settings)

import pytest


@pytest.fixture
def stall(table):
    """Sits down at a scene whose dice are scripted only where a test says so."""

    def sit(scene, **settings):
        scene.strict = False
        return table(scene, **settings)

    return sit

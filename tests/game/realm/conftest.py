import pytest

from tests.game.driver import Driver


@pytest.fixture
def table(tmp_path):
    """Sits down at a scene that has been started."""
    drivers = []

    def sit(scene, **settings):
        drivers.append(Driver(tmp_path, scene.match, **settings))
        return drivers[-1]

    yield sit
    for driver in drivers:
        driver.app.close()

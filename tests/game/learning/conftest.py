import pytest

from tests.game.driver import Driver


@pytest.fixture(scope="session")
def sprites():
    """Painting is most of what these tests cost, so they share what has been painted."""
    return []


@pytest.fixture
def driver(tmp_path, sprites):
    with Driver(tmp_path) as driver:
        if not sprites:
            sprites.append(driver.ui.sprites)
        driver.ui.sprites = sprites[0]
        yield driver

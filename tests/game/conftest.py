import pytest

from tests.game.driver import Driver


@pytest.fixture(scope="module")
def driver(tmp_path_factory):
    """One window for a whole file, without hints, as painting its panels is most of a short test's cost."""
    with Driver(tmp_path_factory.mktemp("window")) as driver:
        driver.app.change_settings(hints=False)
        yield driver

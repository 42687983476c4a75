import pytest

from tests.game.driver import Driver


@pytest.fixture
def driver(tmp_path):
    with Driver(tmp_path) as driver:
        yield driver

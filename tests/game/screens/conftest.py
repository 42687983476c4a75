import pytest

from tests.game import parlour
from tests.game.driver import Driver


@pytest.fixture
def driver(tmp_path, monkeypatch):
    parlour.install(monkeypatch)
    with Driver(tmp_path) as driver:
        yield driver

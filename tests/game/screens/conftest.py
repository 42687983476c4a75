import pytest

from game.display import Window
from tests.game import parlour
from tests.game.driver import Driver


@pytest.fixture
def driver(tmp_path, monkeypatch):
    parlour.install(monkeypatch)
    with Driver(tmp_path) as driver:
        yield driver


@pytest.fixture
def open_window():
    """Left to the collector, a window would close in a later test, and its loss of focus cancel a click."""
    windows = []

    def opened():
        windows.append(Window())
        return windows[-1]

    yield opened
    for window in windows:
        window._window.destroy()

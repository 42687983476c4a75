"""Work that is done while the menu is being read, so that neither the launch nor the first game waits."""

import gc
import string
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from itertools import product

import engine
from art.drawings import DRAWINGS
from art.lettering import shape
from art.pictograms import pictogram
from engine.core.events import adapter_of
from engine.core.saves import record_adapter
from game import catalog, reference
from game.ui import Rect, Ui
from game.ui.notes import note_sheet

_SHARED = (
    "game.screens.play",
    "engine.core.packs",
    "art.cards",
    "game.aftermath.doors",
    "game.packs.pieces",
    "game.screens.scoring",
    "game.playback",
    "game.ui.journal",
)


def warm_up(game: str, ui: Ui) -> Iterator[None]:
    """Pauses after each short step. Whatever is not reached is done on first use instead."""
    for module in ("game.screens.play", *catalog.cover(game).heavy_modules):
        import_module(module)
        yield
    entry = catalog.entry(game)
    yield
    rules = engine.rules(game)
    _adapter = rules.state_adapter
    yield
    record_adapter()
    yield
    for event in rules.events.values():
        adapter_of(event)
        yield
    gc.freeze()  # the collector would stall a frame each time that it went through all this
    yield from reference.warm_up(game)
    yield from entry.warm_up()
    yield from _paint_common(ui)


def warm_up_any(ui: Ui) -> Iterator[None]:
    """Only what every game needs."""
    for module in _SHARED:
        import_module(module)
        yield
    record_adapter()
    gc.freeze()
    yield
    yield from _paint_common(ui)


def _paint_common(ui: Ui) -> Iterator[None]:
    for face in ("title", "body", "bold", "italic"):
        shape(string.ascii_letters + string.digits, face, 18)
        yield
    panels: list[Callable[[Rect], None]] = [ui.parchment, ui.leather, partial(note_sheet, ui)]
    for panel, height in product(panels, (300, 130, 100)):
        with ui.offscreen(Rect(0, 0, 1, 1)):  # paints the masters from which panels are stretched
            panel(Rect(0, 0, 300, height))
        yield
    for name in DRAWINGS:
        pictogram(name)
        yield

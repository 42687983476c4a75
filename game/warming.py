"""Work that is done while the menu is being read, so that neither the launch nor the first game waits."""

import gc
from collections.abc import Iterator
from importlib import import_module

import engine
from art.drawings import DRAWINGS
from art.pictograms import pictogram
from engine.core.events import adapter_of
from game import catalog
from game.ui import Ui
from game.ui.notes import warm_up_notes


def warm_up(game: str, ui: Ui) -> Iterator[None]:
    """Pauses after each short step. Whatever is not reached is done on first use instead."""
    for module in catalog.cover(game).heavy_modules:
        import_module(module)
        yield
    entry = catalog.entry(game)
    yield
    rules = engine.rules(game)
    _adapter = rules.state_adapter
    yield
    for event in rules.events.values():
        adapter_of(event)
        yield
    gc.freeze()  # the collector would stall a frame each time that it went through all this
    yield from entry.warm_up()
    yield from warm_up_notes(ui)
    for name in DRAWINGS:
        pictogram(name)
        yield

"""After any game: the chart, the replay's controls, the hall of fame and the seed code.

A game takes part by giving its package an `aftermath` module with an `AFTERMATH` (see `part.py`). Importing
this package costs nothing, so the title screen may.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.app import App


def open_hall_of_fame(app: "App", game: str | None = None, lit: str = "") -> None:
    """`lit` is the `fingerprint` of a match whose entries are to stand out."""
    from game import catalog
    from game.aftermath.hall_screen import HallOfFame

    app.push(HallOfFame(app, game or catalog.featured(), lit))

"""Trying an adventure from the editor. The game is not saved, so that it takes no real one's place."""

from functools import partial
from typing import TYPE_CHECKING

import engine
from art.palette import TEAL
from engine.dungeon.adventures.homemade import Homemade
from engine.dungeon.game import RULES
from engine.dungeon.options import HOMEMADE
from game import catalog
from game.dungeon.language import _
from game.screens.new_game import random_seed
from game.screens.play import Play
from game.session import Session
from game.ui import Action, Button

if TYPE_CHECKING:
    from game.app import App


class _Unsaved(Session):
    def save_now(self) -> bool:
        """Nothing is lost by leaving."""
        return True


class Trial(Play):
    def __init__(self, back: Action, app: "App", entry: catalog.GameEntry, session: Session) -> None:
        self._back = back
        super().__init__(app, entry, session)

    def buttons(self) -> list[Button]:
        tip = _("End this trial and go on editing.")
        return [*super().buttons(), Button("trial:back", _("Back to the editor"), self._back, TEAL, tip=tip)]


def options_for(adventure: Homemade) -> dict[str, object]:
    return {"adventure": HOMEMADE, "homemade": adventure}


def try_out(app: "App", adventure: Homemade, heroes: int, back: Action) -> None:
    match = engine.new_match(RULES.id, 1, random_seed(), options_for(adventure) | {"party": heroes})
    session = _Unsaved(match, catalog.entry(RULES.id).habits, stop_key_held=lambda: app.ui.shift)
    app.show_table(session, partial(Trial, back))

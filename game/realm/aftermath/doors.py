"""The ways on from Magic Realm's score screen. Its replay shares the table's map."""

from typing import TYPE_CHECKING

from engine.core.hindsight import Hindsight
from game.aftermath.doors import Doors
from game.realm.aftermath.replay import Replay
from game.realm.board.view import MapView
from game.session import Session
from game.ui import Action

if TYPE_CHECKING:
    from game.app import App


def open_doors(app: "App", session: Session, map: MapView) -> Doors:
    def replay(hindsight: Hindsight, day: int, seat: int, show_chart: Action, close: Action) -> Replay:
        return Replay(app, session, hindsight, map, day, seat, show_chart, close)

    return Doors(app, session, replay)

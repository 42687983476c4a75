"""Keeping a view that lags behind the match in step with the advanced rules' events."""

from dataclasses import replace

from engine.core.events import Event
from engine.dungeon.advanced import bonds, rivalry
from engine.dungeon.advanced import events as e
from engine.dungeon.events import Moved, TurnBegan, Turned
from engine.dungeon.placing import bring_along
from engine.dungeon.views import View


def advance(view: View, event: Event) -> None:
    """Changes the view in place, once the event's own figure is up to date."""
    match event:
        case Moved() | Turned() if event.who in view.figures:
            bring_along(view, view.figures[event.who])
        case TurnBegan() if view.advanced.roused:
            bonds.note(view, roused=())
        case e.BondChanged(who, to, how):
            bonds.bind(view, who, to, how)
        case e.GripChanged(who, to, held):
            bonds.bind(view, who, to, "cling" if held else None)
        case e.GiantCommanded(giant=giant, obeyed=True):
            bonds.note(view, roused=(*view.advanced.roused, giant))
        case e.Tallied(who, total):
            rivalry.record(view, who, total)
        case e.Bought():
            figure = view.figures[event.who]
            figure.hands, figure.body, figure.pack = event.hands, event.body, event.pack
            view.dark = replace(view.dark, reserve=event.reserve)

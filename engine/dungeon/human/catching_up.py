"""Keeping a lagging view in step with what a human Dark Player does."""

from dataclasses import replace

from engine.core.events import Event
from engine.dungeon.dark.content import POWERS
from engine.dungeon.human import events
from engine.dungeon.views import View


def advance(view: View, event: Event) -> None:
    """Any other event changes nothing."""
    match event:
        case events.HandChanged(human):
            view.dark = replace(view.dark, human=human)
        case events.CardCashed():
            view.dark = replace(view.dark, reserve=event.reserve, spent=(*view.dark.spent, event.card))
        case events.LeaderArmed():
            view.dark = replace(view.dark, reserve=event.reserve)
        case events.Improved():
            view.dark = replace(view.dark, reserve=event.reserve)
            view.figures[event.figure].skills += (event.skill,)
            view.figures[event.figure].value += event.cost
        case events.PowerLapsed() if POWERS[event.card].fortune:
            view.figures[event.figure].fortune = 0

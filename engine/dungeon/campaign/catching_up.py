"""Keeping a lagging view in step between adventures."""

from engine.core.events import Event
from engine.dungeon import cycle
from engine.dungeon.adventures.state import Quest
from engine.dungeon.campaign import bands, chronicle, events, outings
from engine.dungeon.dark.state import Dark
from engine.dungeon.views import View


def advance(view: View, event: Event) -> None:
    if view.campaign:
        view.campaign = chronicle.after(view.campaign, event)
    if isinstance(event, bands.REGROUPINGS):
        bands.sort_figures(view)
    match event:
        case events.AdventureClosed():
            view.delving = False
        case events.BoardCleared():
            cycle.sweep(view, event)
            view.dark, view.quest = Dark().view(), Quest()
        case events.OutingBegan():
            outings.set_out(view)
        case events.CampaignEnded(finale):
            view.ending = outings.ENDINGS[finale]
        case events.FortuneDrained(who, left):
            view.figures[who].fortune = left
        case events.Rejoined(who):
            view.figures[who].presence = "here"

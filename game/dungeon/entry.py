"""Dungeon Universalis in the menus."""

from engine.dungeon.terms import MOST_HEROES
from game import catalog
from game.catalog import GameEntry
from game.words import _

_COVER = catalog.cover("dungeon")

GAME = GameEntry(
    id="dungeon",
    title=_COVER.title,
    blurb=_("Lead one to five heroes through a hidden dungeon, against a Dark Player that plays itself."),
    credit=_("Only the rulebook of Dungeon Universalis was available, so all that it holds here is our own."),
    seats=range(1, MOST_HEROES + 1),
    table=lambda app, session: catalog.part("dungeon", "table").Table(app, session),
    describe=lambda view: _("Turn {turn}").format(turn=view.round),
    quick_options={"party": 3},
    icon=_COVER.icon,
)

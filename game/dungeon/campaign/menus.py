"""The three ways to play on the new-game screen, and a campaign in the other menus."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from engine.dungeon.campaign.asks import Trek
from engine.dungeon.campaign.state import WINTER_WEEKS
from engine.dungeon.towns.asks import HOMECOMING
from game.catalog import Choice, MenuEntry, Preset
from game.dungeon.language import _
from game.session import Session


def is_single(values: Mapping[str, Any]) -> bool:
    return values.get("mode") != "campaign"


def name_week(turn: int) -> str:
    return _("Campaign week {turn}").format(turn=turn) if turn else _("Set-up")


def commands(session: Session) -> list[MenuEntry]:
    if not (session.decision and session.decision.option("abandon")):
        return []
    question = _("The story ends here, and the Dark Player wins.")
    return [MenuEntry("abandon", _("Abandon the campaign"), partial(session.choose, "abandon"), question)]


LINGERING = frozenset({Trek.CARD, Trek.BRIDGE, Trek.MOORING, Trek.SHORE, HOMECOMING})
PRESETS = (
    Preset(
        "adventure",
        _("One adventure"),
        _("A single dungeon, and nothing is kept. The best place to start."),
        "torch",
        {"mode": "adventure"},
    ),
    Preset(
        "career",
        _("Career"),
        _("A dungeon, then experience and a town. Your heroes are kept for next time."),
        "trophy",
        {"mode": "career"},
    ),
    Preset(
        "campaign",
        _("Campaign"),
        _("Travel the map through a story of ten adventures. It takes many sittings."),
        "map",
        {"mode": "campaign"},
    ),
)
SEASON = Choice(
    "week",
    _("Setting out"),
    _("Winter makes mountains and ice dangerous, and lasts twelve weeks."),
    {WINTER_WEEKS + 1: _("Spring"), 26: _("Summer"), 40: _("Autumn"), 1: _("Winter")},
    WINTER_WEEKS + 1,
    when=lambda values: not is_single(values),
)

"""What adventures and difficulties are called."""

from collections.abc import Mapping
from typing import Any

from engine.dungeon.adventures.content import FIRST
from engine.dungeon.adventures.homemade import Homemade
from engine.dungeon.options import HOMEMADE, Options
from engine.dungeon.views import View
from game.dungeon import words
from game.dungeon.language import _
from game.dungeon.words import story
from game.words import N_

DIFFICULTIES = {
    "very_easy": N_("Very easy"),
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
    "very_hard": N_("Very hard"),
}


def source_of(adventure: str) -> str:
    """The options leave the first adventure unnamed."""
    return f"adventure:{adventure or FIRST}"


def title_of(adventure: str) -> str:
    return _("Home-made adventures") if adventure == HOMEMADE else words.name(source_of(adventure))


def outing_title(view: View) -> str:
    """That of the adventure that a campaign has come to, if any."""
    outing = view.campaign and view.campaign.outing
    return title_of(outing.adventure) if outing else ""


def heading_of(options: Options | Mapping[str, Any]) -> str:
    """The title of the adventure that these options play."""
    if _is_campaign(options):
        return _(story.TITLE)
    adventure, own = _chosen(options)
    return own.title if own else title_of(adventure)


def briefing_of(options: Options | Mapping[str, Any]) -> str:
    if _is_campaign(options):
        return _(story.PROLOGUE)
    adventure, own = _chosen(options)
    return own.briefing if own else words.flavour(source_of(adventure))


def _is_campaign(options: Options | Mapping[str, Any]) -> bool:
    return (options.mode if isinstance(options, Options) else options.get("mode")) == "campaign"


def _chosen(options: Options | Mapping[str, Any]) -> tuple[str, Homemade | None]:
    if isinstance(options, Options):
        return options.adventure, options.homemade
    own = options.get("homemade")
    return options.get("adventure", ""), Homemade.model_validate(own) if own else None

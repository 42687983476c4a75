"""The adventurer's reasons, each in one line."""

from engine.core.bots import Advice
from engine.realm.views import View
from game.words import _


def reason(advice: Advice, view: View) -> str:
    return _("Nothing else here does more for you.")

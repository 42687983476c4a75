"""10.E.7.2: what the sets of a combined Realm are called."""

from game.realm.language import _
from game.words import N_

NUMERALS = {1: "I", 2: "II", 3: "III"}
_BELONGING = {2: N_("From the second set."), 3: N_("From the third set.")}


def set_name(number: int) -> str:
    return _("Set {numeral}").format(numeral=NUMERALS[number])


def with_numeral(name: str, number: int) -> str:
    return _("{name} {numeral}").format(name=name, numeral=NUMERALS[number])


def belonging(number: int) -> str:
    return _(_BELONGING[number])

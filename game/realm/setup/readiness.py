"""Whether a starting spell could be cast on the first evening, and if not, what would mend that."""

from typing import NamedTuple

from art.palette import AMBER, GREEN, RED
from engine.realm.content import SPELLS
from engine.realm.magic.colours import COLOUR_OF
from engine.realm.terms import ChitState
from engine.realm.views import IndividualView
from game.realm import words
from game.realm.language import _


class Readiness(NamedTuple):
    label: str
    colour: str
    advice: str


def readiness(who: IndividualView, spell: str) -> Readiness:
    needs = SPELLS[spell]
    active, enchanted = (
        [who.values_of(chit).magic_type for chit, now in who.chits.items() if now is state]
        for state in (ChitState.ACTIVE, ChitState.ENCHANTED)
    )
    if needs.magic_type not in active:
        text = _("Keep a type {numeral} chit for casting.").format(numeral=needs.magic_type)
        return Readiness(_("No chit"), RED, text)
    makers = [numeral for numeral, colour in COLOUR_OF.items() if needs.colour in (colour, "any")]
    colour = words.colour_term(needs.colour).name
    if any(numeral in enchanted for numeral in makers):
        text = _("Type {numeral} chit\n{colour}").format(numeral=needs.magic_type, colour=colour)
        return Readiness(_("Ready"), GREEN, text)
    active.remove(needs.magic_type)
    if spare := next((numeral for numeral in makers if numeral in active), None):
        text = _("Make a type {numeral} chit a colour chit.").format(numeral=spare)
        return Readiness(_("No colour"), RED, text)
    return Readiness(
        _("No colour"), AMBER, _("You must find {colour} magic on the map.").format(colour=colour)
    )

"""Choices that make new enemies, and what they cost."""

from engine import Option
from engine.realm.content import NATIVES
from engine.realm.views import View
from game.realm import words
from game.realm.combat.advice import bad
from game.realm.combat.fight import Fight
from game.realm.combat.warning import Question
from game.words import _, rich


def before(option: Option, fight: Fight, view: View, me: str) -> Question | None:
    """8.2.3a, 8.4.2g: what to ask before a native is lured or attacked."""
    native = {"lure": option.piece, "deploy": option.place, "target": option.place}.get(option.verb)
    if native is None or native not in NATIVES:
        return None
    group, employer = NATIVES[native].group, fight.employers.get(native)
    if employer == me:
        rebels = [
            name for name, one in NATIVES.items() if one.group == group and view.denizens[name].employer == me
        ]
        cost = _("{fame} Fame").format(fame=sum(NATIVES[name].notoriety for name in rebels))
        lines = (
            rich(
                _("The {native} is in your pay. Attacking him costs you {cost}."),
                native=words.name(native),
                cost=bad(cost),
            ),
            rich(_("These will leave your service and battle you: {rebels}."), rebels=words.counted(rebels)),
        )
        return Question(_("Commit treachery?"), lines, _("Keep faith"), _("Betray him"))
    if employer or fight.is_hostile(native, me):
        return None
    text = _("This {starts}: for the rest of the evening the {group} will attack you and your hirelings.")
    line = rich(text, starts=bad(_("starts a battle")), group=words.name(group))
    return Question(_("Break the peace?"), (line,), _("Leave them be"), _("Start the battle"))

"""How one denizen's attack would fare against a foe, as the counters lie."""

from collections.abc import Iterator

from engine.realm.combat import blows
from engine.realm.combat.layout import body_of
from engine.realm.terms import Lane
from game.realm import words
from game.realm.combat.advice import bad, good
from game.realm.combat.fight import Fight
from game.realm.language import _
from game.ui import Span, Text
from game.words import rich


def between(fight: Fight, hireling: str, foe: str) -> Iterator[Text]:
    """A player's hireling against one foe, and that foe's answer."""
    if foe in fight.fighters:
        yield rich(_("The {who} will choose a maneuver in secret."), who=words.name(foe))
        return
    yield _attack(fight, hireling, foe, friendly=True)
    for counter in fight.counters_of([foe]):
        if counter != fight.mounts.get(foe):
            yield _attack(fight, counter, hireling, friendly=False)


def _attack(fight: Fight, attacker: str, target: str, friendly: bool) -> Text:
    """8.4.8, 8.4.9h-i."""
    blow = fight.blow_of(attacker, attacker in fight.dark, target, Lane.THRUST)
    who, foe = (words.name(fight.seen_as(name)) for name in (attacker, target))
    if blow is None:
        return rich(_("The {who} has no attack on this side."), who=who)
    strong, weak = (good, bad) if friendly else (bad, good)
    toughness, armored = fight.hardiness(fight.front_of(target))
    if blow.special:
        effect = strong(_("kills") if blow.special == "grip" else _("works magic"))
    elif fight.can_grip(body_of(attacker)) and (
        target in fight.mounts or blows.final_harm(blow, armored) < toughness
    ):
        effect = strong(_("seizes him"))
    elif blow.missile or fight.variant.optional_combat:
        effect = Span(_("rolls for its harm"), bold=True)
    elif blows.final_harm(blow, armored) < toughness:
        effect = weak(_("only scratches his horse") if target in fight.mounts else _("does no harm"))
    else:
        effect = strong(_("kills his horse") if target in fight.mounts else _("kills"))
    text = _("The {who} hits the {foe} only in the same lane. A hit {effect}.")
    if blow.time < fight.move_time(target):
        text = _("The {who} is fast enough to hit the {foe} in any lane. A hit {effect}.")
    return rich(text, who=who, foe=Span(foe), effect=effect)

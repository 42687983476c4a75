"""The journal's lines for combat and magic."""

from art.palette import AMBER, FADED, GREEN, RED, TEAL, VIOLET
from engine.core.events import Event
from engine.dungeon.combat import events as ev
from engine.dungeon.effects.terms import Condition
from game.dungeon.language import _, ngettext
from game.dungeon.words.effects import effect_clauses
from game.dungeon.words.names import listed, name, signed
from game.dungeon.words.telling import Told, icon_of, plainly, told, who
from game.words import N_

_ATTACKS = {
    "melee": N_("{who} attacks {target} ({weapon})."),
    "shot": N_("{who} shoots at {target} ({weapon})."),
    "throw": N_("{who} throws the {weapon} at {target}."),
    "snap": N_("{who} takes a snap shot at {target} ({weapon})."),
    "stray": N_("The shot goes astray, and strikes {target}."),
    "free": N_("{who} gets a free blow at {target} ({weapon})."),
}
_HITS = (N_("{who} hits."), N_("{who} lands a critical hit!"), N_("{who} lands a double critical!"))
_CASTS = {
    "cast": (VIOLET, N_("{who} casts {spell}.")),
    "failed": (FADED, N_("{who} fails to cast {spell}.")),
    "fumble": (RED, N_("{who} fumbles {spell}, and the magic lashes back.")),
    "dispelled": (FADED, N_("{who} casts {spell}, but it comes to nothing.")),
}
_CONDITIONS = {
    Condition.PRONE: (N_("{who} gets up."), N_("{who} is knocked down.")),
    Condition.STUNNED: (N_("{who} shakes off the stun."), N_("{who} is stunned.")),
    Condition.FRIGHTENED: (N_("{who} takes heart."), N_("{who} is frightened.")),
    Condition.WOUNDED: (N_("{who} is out of danger."), N_("{who} is badly wounded.")),
    Condition.SICK: (N_("{who} is well again."), N_("{who} falls sick.")),
    Condition.POISONED: (N_("{who} is rid of the poison."), N_("{who} is poisoned.")),
    Condition.IMMOBILE: (N_("{who} can move again."), N_("{who} cannot move.")),
    Condition.HELD: (N_("{who} is free to act again."), N_("{who} will lose an activation.")),
}


def _condition(figure: str, condition: Condition, gained: bool) -> Told:
    form = _(_CONDITIONS[condition][gained])
    return told(icon_of(f"condition:{condition}"), RED if gained else GREEN, form, who=who(figure))


def _about(source: str, colour: str, form: str, figure: str, **values: object) -> Told:
    return told(icon_of(source), colour, form, who=who(figure), it=name(source), **values)


def _blows(event: Event) -> Told | None:
    match event:
        case ev.InitiativeDecided(heroes_won=won):
            form = _("{hero} is quicker than {foe}: the heroes go first.")
            if not won:
                form = _("{foe} is quicker than {hero}: the enemy goes first.")
            return told("aware", TEAL if won else RED, form, hero=who(event.hero), foe=who(event.creature))
        case ev.Surprised():
            return told("aware", AMBER, _("{who} is taken by surprise."), who=who(event.who))
        case ev.Disengaged():
            form = (
                _("{who} slips away from {foe}.") if event.freed else _("{who} cannot get away from {foe}.")
            )
            return told("player-dodge", AMBER, form, who=who(event.who), foe=who(event.enemy))
        case ev.Attacked():
            weapon, form = f"item:{event.weapon}", _(_ATTACKS[event.how])
            return told(
                icon_of(weapon),
                AMBER,
                form,
                who=who(event.who),
                target=who(event.target),
                weapon=name(weapon),
            )
        case ev.AttackSettled(outcome="hit"):
            return told("crossed-swords", RED, _(_HITS[min(2, event.criticals)]), who=who(event.who))
        case ev.AttackSettled():
            form = _("{who} fumbles.") if event.outcome == "fumble" else _("{who} misses.")
            return told("sideswipe", FADED, form, who=who(event.who))
        case ev.Blocked():
            return _about(f"item:{event.item}", TEAL, _("{who} blocks it with the {it}."), event.who)
        case ev.Sheltered():
            return told("shield", TEAL, _("{who} shelters behind the shield."), who=who(event.who))
        case ev.Broke():
            return _about(f"item:{event.item}", RED, _("{who} is left with a broken {it}."), event.who)
        case ev.Reloaded():
            return _about(f"item:{event.item}", FADED, _("{who} reloads the {it}."), event.who)
        case ev.Hurt(wounds=0):
            return told("breastplate", FADED, _("{who} is unharmed."), who=who(event.who))
        case ev.Hurt(wounds=wounds):
            form = ngettext("{who} takes {count} wound ({it}).", "{who} takes {count} wounds ({it}).", wounds)
            return _about(event.source, RED, form, event.who, count=wounds)._replace(icon="droplet-splash")
        case ev.Shrugged():
            return _about(event.thanks, TEAL, _("{who} is spared some of it: {it}."), event.who)
        case ev.Healed():
            form = _("{who} regains {count} Vitality ({it}).")
            return _about(event.source, GREEN, form, event.who, count=event.wounds)._replace(icon="hearts")
        case ev.ConditionChanged():
            return _condition(event.who, event.condition, event.gained)
    return None


def tell(event: Event) -> Told | None:
    match event:
        case ev.Declared():
            form = _("{who} will use {it}.") if event.on else _("{who} will not use {it}.")
            return _about(f"skill:{event.skill}", FADED, form, event.who)
        case ev.PowerUsed():
            return _about(event.source, VIOLET, _("{who} uses {it}."), event.who)
        case ev.Hastened():
            return _about(event.source, VIOLET, _("{who} gains another attack from {it}."), event.who)
        case ev.SpellCast():
            (colour, form), spell = _CASTS[event.outcome], f"spell:{event.spell}"
            if event.outcome == "cast" and event.target not in (None, event.who):
                form = N_("{who} casts {spell} on {target}.")
            return _about(spell, colour, _(form), event.who, spell=name(spell), target=who(event.target))
        case ev.DispelTried():
            form = _("{who} dispels {it}.") if event.dispelled else _("{who} fails to dispel {it}.")
            return _about(f"spell:{event.spell}", VIOLET, form, event.who)
        case ev.SpellSustained(spell=held):
            form = ngettext("{it} will last {turns} turn.", "{it} will last {turns} turns.", held.turns)
            return _about(f"spell:{held.spell}", VIOLET, form, held.caster, turns=held.turns)
        case ev.SpellEnded():
            return _about(f"spell:{event.spell}", FADED, _("{it} ends."), event.who)
        case ev.ManaChanged():
            form = _("{who}: {by} Mana, leaving {left}.")
            return told("crystal-ball", FADED, form, who=who(event.who), by=signed(event.by), left=event.left)
        case ev.LastingChanged(lasting=lasting) if lasting.condition:
            return _condition(event.who, lasting.condition, event.gained)
        case ev.LastingChanged(lasting=lasting) if lasting.source.startswith("rule:"):
            form = _("{who} now has {effects}.") if event.gained else _("{who} no longer has {effects}.")
            effects = plainly(listed(effect_clauses(lasting.effects)))
            return told("muscle-up", FADED, form, who=who(event.who), effects=effects)
        case ev.LastingChanged(lasting=lasting):
            form = _("{it} takes effect on {who}.") if event.gained else _("{it} wears off {who}.")
            return _about(lasting.source, VIOLET if event.gained else FADED, form, event.who)
    return _blows(event)

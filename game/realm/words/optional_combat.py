"""The journal's sentences for the optional rules of combat, and the names of what changes their rolls."""

from art.palette import AMBER, FADED, RED, TEAL, VIOLET
from engine.realm import events as e
from engine.realm.content import SPELLS
from engine.realm.terms import Adjustment, DiceTable, Term
from engine.realm.variants.ambushes import AMBUSH
from engine.realm.variants.combat_rolls import FIRE
from game.realm.language import _
from game.realm.words.names import name, number
from game.realm.words.spells import spell_name
from game.words import N_

LINES = {
    "foes_alerted": ("eye", RED, N_("Someone is in plain sight, so {dark} start dark side up.")),
    "sides_rolled": ("perspective-dice-six", RED, N_("A 6 starts a foe dark side up: {dice}.")),
    "roused": ("eye", RED, N_("The {who} is set upon by the watchful: {natives}.")),
    "pit_forestalled": (
        "cancel",
        VIOLET,
        N_("The spell of the {who} comes first: the {monster} casts none."),
    ),
    "rider_singled_out": ("targeted", RED, N_("The {who} aims past the horse, at the {target}.")),
    "rolled:unseen": ("hood", VIOLET, N_("The {who} attacks from ambush and stays hidden, rolling {roll}.")),
    "rolled:spotted": ("eye", RED, N_("The {who} is seen in the ambush, rolling {roll}.")),
    "rolled:fire": ("archery-target", RED, N_("The {who} rolls {roll} for the dragon's fire: harm {shift}.")),
    "rolled:fumble": ("crossed-swords", FADED, N_("The {who} rolls {roll} for the blow: harm {shift}.")),
    "rolled:fumbled": ("crossed-swords", FADED, N_("The {who} rolls {roll} and fumbles: no harm at all.")),
    "rolled:completed": ("boot", TEAL, N_("The {who} rolls {roll} and does not stumble.")),
    "rolled:cancelled": ("boot", AMBER, N_("The {who} rolls {roll} and stumbles: the action is lost.")),
    "rolled:serious": ("droplet", RED, N_("The {who} rolls {roll} for the serious wound. Wounds: {amount}.")),
}
PIERCING = N_("It goes through the {pierced}. {effect}")
TERMS = {
    Term.TIME: N_("speed"),
    Term.UNDERCUT: N_("another lane"),
    Term.RIDER_TIME: N_("the rider's speed"),
    Term.RIDER_UNDERCUT: N_("not the rider's lane"),
    Term.STANDING: N_("no maneuver"),
    Term.ATTACKERS: N_("attackers"),
    Term.PURSUIT: N_("speed"),
}
_RULES = {
    DiceTable.SERIOUS_WOUND: "10.A.1",
    DiceTable.STUMBLE: "10.D.3.1",
    DiceTable.FUMBLE: "10.D.3.4",
    DiceTable.OPTIONAL_MISSILE: "10.D.3.4",
}


def rule_of(roll: e.Rolled) -> str | None:
    """`None` for a roll of the basic game."""
    return {AMBUSH: "10.A.2", FIRE: "10.B.3"}.get(roll.column) or _RULES.get(roll.table)


def variant_of(roll: e.Rolled) -> str:
    """Of one that has such a rule."""
    if roll.column == AMBUSH:
        return "unseen" if roll.result == "hidden" else "spotted"
    if roll.column == FIRE:
        return "fire"
    if roll.table is DiceTable.FUMBLE:
        return "fumbled" if roll.result == "negligible_harm" else "fumble"
    if roll.table is DiceTable.STUMBLE:
        return "completed" if roll.result == "completed" else "cancelled"
    return "serious" if roll.table is DiceTable.SERIOUS_WOUND else "missile"


def term_text(term: Adjustment) -> str:
    why = term.why
    cause = _(TERMS[Term(why)]) if why in TERMS else spell_name(why) if why in SPELLS else name(why)
    return f"{number(term.amount, signed=True)}\N{NO-BREAK SPACE}{cause}"


def sum_text(roll: e.Rolled) -> str:
    """Such as "-1 speed, +4 another lane: 9"."""
    terms = ", ".join(map(term_text, roll.terms))
    return _("{terms}: {total}").format(terms=terms, total=number(max(roll.dice) + roll.modifier))


def side_rolls(event: e.SidesRolled) -> str:
    rolls = zip(event.monsters, event.dice, strict=False)
    return ", ".join(f"{name(monster)}\N{NO-BREAK SPACE}{one}/{other}" for monster, (one, other) in rolls)

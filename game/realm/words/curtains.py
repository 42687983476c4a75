"""What the curtain says is behind it."""

from engine.realm.asking import Ask
from game.realm.language import _
from game.words import N_

# Only moments that everyone can see coming: to name the rest could give a secret away.
_PURPOSES: dict[str, str] = {
    Ask.GOALS: N_("The {who} sets goals in secret."),
    Ask.SPELLS: N_("The {who} chooses spells in secret."),
    Ask.PLAN: N_("The {who} plans day {day} in secret."),
    Ask.DEAL: N_("The {who} goes over the deal in secret."),
    Ask.FOUND: N_("The {who} looks at a treasure in secret."),
    Ask.REARRANGE: N_("The {who} goes through belongings in secret."),
    Ask.CAMP: N_("The {who} goes through belongings in secret."),
    Ask.ENCOUNTER: N_("The {who} prepares for the blows in secret."),
    Ask.MELEE: N_("The {who} chooses an attack and a maneuver in secret."),
}


def curtain_purpose(kind: str, who: str, day: int) -> str:
    """`who` is a name. Empty where the curtain had better not say."""
    return _(_PURPOSES[kind]).format(who=who, day=day) if who and kind in _PURPOSES else ""

"""What the Demon can be asked about another character."""

from game.realm.language import _
from game.realm.words.names import name
from game.realm.words.spells import spell_name
from game.words import N_

# The question, and what it is called while its subject is still to be chosen.
QUESTIONS = {
    "gold": (N_("How much gold has the {about}?"), ""),
    "great_treasures": (N_("How many Great Treasures has the {about}?"), ""),
    "spells_learned": (N_("How many spells has the {about} learned?"), ""),
    "goal": (N_("How many points has the {about} put on {subject}?"), N_("a goal")),
    "spell": (N_("Does the {about} know {subject}?"), N_("a certain spell")),
    "card": (N_("Does the {about} own the {subject}?"), N_("treasure that I name")),
    "site": (N_("Has the {about} discovered the {subject}?"), N_("site that I name")),
    "road": (N_("Has the {about} discovered the {subject}?"), N_("hidden way that I name")),
}
_YES_OR_NO = ("spell", "card", "site", "road")


def question(topic: str, about: str, subject: str | None = None) -> str:
    text, unnamed = QUESTIONS[topic]
    called = spell_name if topic == "spell" else name
    return _(text).format(about=name(about), subject=called(subject) if subject else unnamed and _(unnamed))


def answer(topic: str, value: int) -> str:
    if topic in _YES_OR_NO:
        return _("yes") if value else _("no")
    return str(value)

"""Hints for the first time that something comes up in an ordinary game."""

from engine.mistfall.asking import Ask
from engine.mistfall.terms import QUEST_AREA, Section
from engine.mistfall.views import View
from game.learning.course import FirstTime, HintBook, Moment
from game.mistfall.language import _

Now = Moment[View]


def _may(now: Now, verb: str) -> bool:
    return bool(now.decision and any(option.verb == verb for option in now.decision.options))


def _in_a_fight(now: Now) -> bool:
    return now.kind == Ask.TURN and bool(now.view.enemies)


HINTS = HintBook(
    (
        FirstTime(
            "attack",
            _("Your turn"),
            "broadsword",
            _(
                "Drag the weapon in your Hero Area onto an enemy: it is never used up. Cards in hand hit "
                "harder, but are then discarded."
            ),
            Section.TURN,
            _in_a_fight,
        ),
        FirstTime(
            "bury",
            _("Cards are life"),
            "tombstone",
            _("Each point of damage buries a card. Bury discards first: they are out of use already."),
            Section.DEFENCE,
            lambda now: now.kind == Ask.BURY,
        ),
        FirstTime(
            "restore",
            _("Restoration"),
            "health",
            _(
                "Your discards are never reshuffled. Only these points bring cards back: from burial to "
                "the discards, and from there to the deck."
            ),
            Section.RESTORATION,
            lambda now: now.kind == Ask.RESTORE,
        ),
        FirstTime(
            "objective",
            _("An objective"),
            "targeted",
            _(
                "Killing does not end this encounter. Drag a card to it each turn, or spend your Regular "
                "Action on it."
            ),
            Section.ENCOUNTERS,
            lambda now: _may(now, "toil"),
        ),
        FirstTime(
            "feats",
            _("Feats"),
            "diamond",
            _(
                "You have the Resolve for a new feat. It goes straight to your hand, where it is one more "
                "life."
            ),
            Section.FEATS,
            lambda now: _may(now, "buy") and now.view.resolve > 2,
        ),
        FirstTime(
            "line",
            _("The Quest Area"),
            "eye",
            _(
                "These enemies wait until someone's Focus draws them. The small portrait shows whom each "
                "would pursue."
            ),
            Section.PURSUIT,
            lambda now: _in_a_fight(now) and any(enemy.area == QUEST_AREA for enemy in now.view.enemies),
        ),
        FirstTime(
            "conditions",
            _("Conditions"),
            "small-fire",
            _("A hero has a condition: point at the portrait to read it. One token wears off each round."),
            Section.CONDITIONS,
            lambda now: now.kind == Ask.TURN and any(hero.conditions for hero in now.view.heroes),
        ),
    ),
)

"""Hints for the first time that something comes up in an ordinary game."""

from engine.kingdom.asking import Ask
from engine.kingdom.board import spot_of
from engine.kingdom.content import FOES
from engine.kingdom.terms import Site
from engine.kingdom.views import HeroView, View
from game.kingdom.language import _
from game.learning.course import FirstTime, HintBook, Moment

Now = Moment[View]


def _hero(now: Now) -> HeroView:
    return now.view.heroes[now.decision.seat if now.decision else now.view.active]


def _may(now: Now, verb: str) -> bool:
    return bool(now.decision and any(option.verb == verb for option in now.decision.options))


def _faces_two_part_resistance(now: Now) -> bool:
    fight = now.view.fight
    return bool(now.kind == Ask.FIGHT and fight and fight.foe and FOES[fight.foe].key)


def _at_an_enchanted_place(now: Now) -> bool:
    return _may(now, "explore") and now.view.tiles[spot_of(_hero(now).square)].site is Site.ENCHANTED


HINTS = HintBook(
    (
        FirstTime(
            "draft",
            _("Starting cards"),
            "short-sword",
            _("They are free. Take a weapon first: a third attack die is worth more than the rest."),
            "setup",
            lambda now: now.kind == Ask.DRAFT and not _hero(now).cards,
        ),
        FirstTime(
            "lay",
            _("You make the map"),
            "map",
            _(
                "A tile may go on any lit space. Put places that you want near yourself, and far "
                "from your rivals."
            ),
            "tiles",
            lambda now: now.kind == Ask.LAY,
        ),
        FirstTime(
            "goal",
            _("The quest"),
            "crown",
            _(
                "Most points wins. Raid lairs for gold and gear, then win Legendary Objects in "
                "Enchanted Places and carry them home."
            ),
            "objects",
            lambda now: now.kind == Ask.TRAVEL and now.view.round == 1 and len(now.view.heroes) > 1,
        ),
        FirstTime(
            "object",
            _("Take it home"),
            "crown",
            _("Your Legendary Object scores only when you end a turn on the centre of the Home Village."),
            "objects",
            lambda now: now.kind == Ask.MOVE and _hero(now).legend,
        ),
        FirstTime(
            "hurt",
            _("Badly hurt"),
            "hearts",
            _(
                "Hearts do not come back by themselves. Stay a turn in a village of your own or a "
                "neutral colour."
            ),
            "resting",
            lambda now: now.kind == Ask.MOVE and _hero(now).hearts * 2 <= _hero(now).most_hearts,
        ),
        FirstTime(
            "move",
            _("Moving"),
            "shoe-prints",
            _(
                "Walk exactly your roll, or stop early on a centre square. Places are explored from "
                "the centre."
            ),
            "movement",
            lambda now: now.kind == Ask.MOVE and now.view.roll,
        ),
        FirstTime(
            "guardian",
            _("A guardian waits"),
            "dragon-head",
            _(
                "Guardians are far deadlier than anything in a lair. Read your chances first: you "
                "need not explore."
            ),
            "objects",
            _at_an_enchanted_place,
        ),
        FirstTime(
            "resistance",
            _("A thick hide"),
            "beetle",
            _(
                "Its Hit on number has two parts. One of your dice must show a number before the &; "
                "only then can the others hit."
            ),
            "enemies",
            _faces_two_part_resistance,
        ),
        FirstTime(
            "spell",
            _("Spells in a fight"),
            "fairy-wand",
            _(
                "Drag a glowing spell up from your pack to cast it. It costs one spirit, and you "
                "keep the card."
            ),
            "spells",
            lambda now: now.kind == Ask.FIGHT and _may(now, "cast"),
        ),
        FirstTime(
            "trade",
            _("Trading"),
            "coins",
            _(
                "Drag a ware to your pack to buy it, one in a turn. Gold that you keep scores too: "
                "1 point for 100."
            ),
            "villages",
            lambda now: _may(now, "buy"),
        ),
    ),
    spared=("hero:", "square:", "spot:", "cell:"),
)

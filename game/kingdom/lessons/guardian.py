"""The last lesson: beat a guardian with a spell's help, and bring its object home."""

from functools import partial

from engine.kingdom.asking import Ask
from engine.kingdom.board import HOME_SPOT
from engine.kingdom.events import Delivered
from game.kingdom.language import _
from game.kingdom.lessons.usual import PLACE, Now, offered, onward, setback, stage, stands_on
from game.learning.course import Cue, Lesson, Step, Won

_SPELL = "battle_fury#1"
_READY = Cue(
    _(
        "Well armed at last, the Explorer is ready for the Enchanted Place next door, and the "
        "monster that guards it."
    ),
    _("These flames are your spirit. Each pays for one spell, and the spell stays with you."),
    look=("sheet:spirit", f"place:{PLACE}"),
    note="ready",
    topic="spirit",
)


def _homeward(now: Now, legend: str) -> Step:
    prize = Cue(
        _("The Legendary Object is yours, but it scores nothing yet."),
        _("It helps you while you carry it. Should you fall on the way, it is lost for ever."),
        look=(f"card:{legend}",),
        note="prize",
        topic="objects",
    )
    if note := now.unread(prize):
        return note
    if stands_on(now, HOME_SPOT) and now.kind == Ask.VISIT:
        why = _("Ending a turn on the centre of the Home Village hands the object over, for 5 points.")
        return Cue(_("Click End turn."), why, "act:done", topic="ending")
    return onward(now, HOME_SPOT)


def _guide(now: Now) -> Step:
    hero = now.view.heroes[0]
    if lost := setback(now):
        return lost
    if now.told(Delivered):
        return Won()
    if hero.legend:
        return _homeward(now, hero.legend)
    if not now.view.fight and (note := now.unread(_READY)):
        return note
    if offered(now, "explore"):
        why = _("A die picks the guardian. It has several points of Life, and each of your hits takes one.")
        return Cue(_("Click Explore."), why, "act:explore", topic="enemies")
    if now.kind == Ask.FIGHT and not hero.charms.dice and (casts := offered(now, "cast")):
        why = _("For one spirit it adds 2 dice to this attack. You may cast one spell in each attack.")
        text = _("Drag Battle Fury up, and drop it on Cast.")
        return Cue(text, why, f"card:{_SPELL}", f"slot:{casts[0].id}", topic="spells")
    if now.kind == Ask.FIGHT and hero.charms.dice:
        return Cue(
            _("Click Attack."), _("The spell's dice are rolled with your own."), "act:attack", topic="combat"
        )
    return onward(now, PLACE)


LESSON = Lesson(
    "guardian",
    _("The guardian"),
    "crown",
    _("Beat the guardian of the Enchanted Place, and bring its Legendary Object home."),
    (
        _("Every Enchanted Place holds one Legendary Object. Face its guardian healthy and well armed."),
        _("A spell costs one spirit: cast one in your attack, and one in the enemy's."),
        _("An object is worth 5 points once it is home, and you can carry only one at a time."),
        _("When none is left to win, every 100 gold adds a point, and the highest score wins."),
    ),
    "objects",
    (3, 9, 33),
    partial(
        stage,
        archetype="explorer",
        token="moonlit_grove",
        cards=("greatsword", "chain_mail#1", "kite_shield", _SPELL),
    ),
    _guide,
)

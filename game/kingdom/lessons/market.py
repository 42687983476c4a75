"""The second lesson: sell, buy and rest in a village."""

from functools import partial

from engine.kingdom.asking import Ask
from engine.kingdom.content import CARDS
from engine.kingdom.events import Bought, HeartsChanged
from engine.kingdom.terms import GEAR
from game.kingdom import words
from game.kingdom.language import _
from game.kingdom.lessons.usual import PLACE, Now, offered, onward, setback, stage, stands_on
from game.learning.course import Cue, Lesson, Step, Won

_RING = "ruby_ring"
_HURT = Cue(
    _("Now you are the Explorer, back from a raid: hurt, and with a Ruby Ring in your pack."),
    _("Hearts do not come back by themselves. The Village next door can help with both."),
    look=("sheet:hearts", f"card:{_RING}"),
    note="hurt",
    topic="resting",
)


def _trade(now: Now) -> Cue | None:
    if any(option.piece == _RING for option in offered(now, "sell")):
        why = _("A card sells for half its worth, and a ring like this is good for nothing else.")
        return Cue(_("Drag the Ruby Ring onto the counter."), why, f"card:{_RING}", "zone:market")
    wares = [option.piece or "" for option in offered(now, "buy")]
    if not wares or now.told(Bought):
        return None
    best = max(wares, key=lambda card: (CARDS[card].kind in GEAR, CARDS[card].price))
    why = _(
        "Heroes and villages each have a colour. This one is Green, like you, so everything is half price."
    )
    text = _("Drag the {card} into your pack.").format(card=words.name(best))
    return Cue(text, why, f"ware:{best}", "zone:pack", topic="colours")


def _guide(now: Now) -> Step:
    if lost := setback(now):
        return lost
    if now.told(Bought) and any(change.cause == "silvaria" for change in now.told(HeartsChanged)):
        return Won()
    if _RING in now.view.heroes[0].cards and (note := now.unread(_HURT)):
        return note
    if stands_on(now, PLACE) and now.kind == Ask.TRAVEL:
        why = _(
            "Stay a whole turn in a village of your colour, and you get 2 hearts back, and 1 "
            "spirit for spells."
        )
        return Cue(_("Click Stay here, to rest."), why, "act:rest", topic="resting")
    return (stands_on(now, PLACE) and _trade(now)) or onward(now, PLACE)


LESSON = Lesson(
    "market",
    _("To market"),
    "coins",
    _("Sell your treasure in the Village, buy something, and rest."),
    (
        _("A village shows five items. You may buy one in a turn, and sell all that you like."),
        _("Your own colour pays half, neutral colours the list price, and opposed ones double."),
        _("Stay a whole turn to rest: 2 hearts among your own people, 1 among neutral ones."),
        _("Temples sell spells, and temples and fountains give back spirit."),
    ),
    "villages",
    (7, 2, 14),
    partial(stage, archetype="explorer", token="silvaria", cards=("hunting_bow", _RING), wounds=4),
    _guide,
)

"""The trays for a cache, and for dropping and reaching for belongings (10.A.4, 10.A.5)."""

from collections.abc import Sequence
from functools import partial

from art.palette import CREAM, GOLD, INK
from art.widgets import PALE
from engine import Decision
from engine.core.decisions import DONE
from engine.realm.asking import Ask, piece_of
from engine.realm.content import ITEMS, STEED_OF
from engine.realm.terms import CACHE, DROPPED, dropped_in
from engine.realm.variants.caches import GOLD_STEPS
from engine.realm.views import IndividualView, ItemView
from game.realm import sprites, words
from game.realm.context import Context
from game.realm.language import _
from game.realm.panels import handling
from game.realm.panels.furniture import zones
from game.realm.panels.handling import spread
from game.ui import Rect, Ui

KINDS = (Ask.CACHE, Ask.SHED, Ask.DASH)
CARD_WIDTH, COUNTER_WIDTH = 80, 60


def cache_of(decision: Decision) -> str:
    closing = decision.option(DONE)
    return str(closing and closing.detail(CACHE))


def draw_store(ui: Ui, rect: Rect, side: Rect, context: Context, decision: Decision) -> None:
    who = context.view.individuals[decision.actor]
    if decision.kind == Ask.CACHE:
        _draw_cache(ui, rect, context, decision, who)
        note = _("Only you can open it. Others must discover and loot it. Nothing in it is scored.")
    elif decision.kind == Ask.SHED:
        heavy, dropped = zones(ui, rect, [("left", _("Too heavy"), 1), (DROPPED, _("Dropped"), 1)])
        _lay(ui, heavy, context, [one for one in who.belongings if handling.offers(context, one.id)])
        draw_dropped(ui, dropped, context, who)
        note = _("Anyone can pick up what you drop. What is lost takes a Loot roll to find.")
    else:
        _draw_dash(ui, rect, context, decision, who)
        note = _("This is your action for the round, and you are no longer hidden.")
    ui.paragraph(note, side, 17, PALE, "italic")


def _lay(ui: Ui, room: Rect, context: Context, things: Sequence[ItemView | None], hint: str = "") -> None:
    for thing, at in zip(things, spread(room, len(things), CARD_WIDTH, 4), strict=True):
        if thing:
            width = CARD_WIDTH if sprites.is_card(thing.id) else COUNTER_WIDTH
            handling.belonging(ui, context, "item", thing, at, width)
    if not things:
        ui.paragraph(hint, room.inset(6, 0).moved(0, 40), 17, PALE, "italic", 0.5)


def draw_dropped(ui: Ui, room: Rect, context: Context, who: IndividualView) -> None:
    things = context.view.piles.get(dropped_in(who.place), ())
    _lay(ui, room, context, things, _("Anyone here can pick it up."))


def _draw_cache(ui: Ui, rect: Rect, context: Context, decision: Decision, who: IndividualView) -> None:
    view, name = context.view, cache_of(decision)
    stored = view.piles.get(name, ())
    places = [
        ("pack", _("Yours"), max(3, len(who.belongings))),
        (CACHE, words.name(name), max(3, len(stored))),
    ]
    gold, rest = rect.cut_right(196, 14)
    pack, cache = zones(ui, rest, places, {CACHE: _("top first")})
    _lay(ui, pack, context, who.belongings, _("You carry nothing."))
    _lay(ui, cache, context, stored, _("Looters find the gold first, then these in order."))
    (purse,) = zones(ui, gold, [("gold", _("Gold"), 1)])
    sums, buttons = purse.cut_top(56, 2)
    ui.icon("coins", (sums.x + 18, sums.cy), 34, GOLD, INK)
    own, kept = view.owned.get(who.id), view.caches.get(name)
    amounts = (_("Yours"), own and own.gold), (_("Cached"), kept and kept.gold)
    for (label, amount), row in zip(amounts, sums.cut_left(44)[1].rows(2), strict=True):
        ui.label(label, row, 17, PALE)
        ui.label(str(amount or 0), row, 20, CREAM, "bold", 1)
    for step, place in zip(GOLD_STEPS, buttons.grid(3, 2, 4), strict=True):
        option = f"gold:{step}"
        lacking = _("You have not so much gold.") if step > 0 else _("The cache holds less than that.")
        ui.button(
            f"tray:{option}",
            place,
            words.number(step, signed=True),
            partial(context.choose, option),
            size=17,
            tip=_("Put gold into the cache.") if step > 0 else _("Take gold out of the cache."),
            disabled=None if decision.option(option) else lacking,
        )


def _draw_dash(ui: Ui, rect: Rect, context: Context, decision: Decision, who: IndividualView) -> None:
    hand, goal = zones(ui, rect, [("hand", _("Your Moves"), 3), ("dash", _("Dash"), 1)])
    ui.icon("boot", goal.centre, 90, CREAM, INK)
    for option, (x, y) in zip(decision.options, spread(hand, len(decision.options), 84, 4), strict=True):
        piece = piece_of(option)
        if STEED_OF.get(piece, piece) in ITEMS:
            handling.belonging(ui, context, "item", ItemView(piece, True), (x, y - 14), 64)
        else:
            handling.chit(ui, context, "chit", who, piece, Rect.around((x, y - 14), 64))
        if (ways := option.detail("ways")) is not None:
            ui.text(f"{int(ways) / 36:.0%}", (x, y + 48), 17, CREAM, "bold", 0.5)

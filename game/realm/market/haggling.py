"""What buying, hiring and the evening's meeting have in common: drinks, affronts and paying."""

from collections.abc import Sequence

from art.palette import FADED, INK, RED
from engine.core.decisions import DONE
from engine.realm.natives.meeting import AFFRONT_COST
from engine.realm.natives.prices import fame_reward
from engine.realm.terms import Curse, Purpose
from engine.realm.views import ItemView, MarketView
from game.realm.language import _, pgettext
from game.realm.market.goods import worth
from game.realm.market.stall import Choice, Stall, draw_choices, draw_prompt
from game.ui import Rect, Ui


def leave(stall: Stall) -> Choice:
    return Choice("pass", _("Leave"), stall.chooser("pass"), tip=_("Give up this phase. Nothing is rolled."))


def ask_drinks(ui: Ui, stall: Stall) -> None:
    session, drinks = stall.context.session, stall.option("drinks")
    assert drinks
    if stall.purpose is Purpose.BATTLE:
        text = _("They may turn on you. Drinks make them one level friendlier.")
    else:
        text = _("Drinks make them one level friendlier for this roll.")
    draw_prompt(ui, stall.context, stall.layout.whole, "beer", _("A round of drinks?"), text)
    cost = _("{gold} gold, then roll").format(gold=drinks.detail("gold"))
    main = [
        Choice(DONE, pgettext("button", "Roll"), stall.chooser(DONE), _("without drinks")),
        Choice("drinks", _("Drinks"), stall.chooser("drinks"), cost),
    ]
    may_go_back = session.can_undo and stall.purpose is not Purpose.BATTLE
    draw_choices(ui, stall.layout.buttons, main, [Choice("back", _("Back"), session.undo)] * may_go_back)


def ask_affront(ui: Ui, stall: Stall, notes: Rect) -> None:
    pay = stall.option("pay")
    assert pay
    insult, battle = pay.detail("affront") == "insult", stall.purpose is Purpose.BATTLE
    cost = (_("Lose {points} notoriety") if insult else _("Lose {points} fame")).format(points=AFFRONT_COST)
    title = _("They insult you") if insult else _("They challenge you")
    threat = _("Let it pass, or they battle you.") if battle else _("Let it pass, or they block you.")
    if stall.pacified:
        threat = _("Under your spell they can do nothing, so answering back costs nothing.")
    draw_prompt(ui, stall.context, stall.layout.whole, "speech-bubble", title, threat)
    if battle:
        borne = _("{cost}, even below zero. They let you be.")
        refused = _(
            "They battle you and your hirelings all evening. They can strike only those who are not hidden."
        )
    else:
        borne = _("{cost}, even below zero. There is no deal, and your day goes on.")
        refused = _("They block you: you are unhidden, and lose the rest of today's phases.")
    penalty = _("Battle") if battle else _("Be blocked")
    if stall.pacified:
        refused, penalty = _("There is no deal, and your day goes on."), _("At no cost")
    for heading, text in (
        (_("If you let it pass"), borne.format(cost=cost)),
        (_("If you answer back"), refused),
    ):
        head, notes = notes.cut_top(30, 2)
        ui.heading(heading, head)
        notes = notes.cut_top(ui.paragraph(text, notes, 18), 10)[1]
    main = [
        Choice("pay", _("Let it pass"), stall.chooser("pay"), cost),
        Choice("refuse", _("Answer back"), stall.chooser("refuse"), penalty),
    ]
    draw_choices(ui, stall.layout.buttons, main)


def draw_sums(ui: Ui, rect: Rect, heading: str, sums: Sequence[tuple[str, object]]) -> Rect:
    """Lines of a bill; the last is its total. Returns the room left."""
    head, rest = rect.cut_top(28)
    ui.heading(heading, head)
    for index, (name, amount) in enumerate(sums, 1):
        total = index == len(sums)
        row, rest = rest.cut_top(34 if total else 25)
        if total:
            ui.wash(row.cut_top(1.5)[0].moved(0, 1), FADED, 0)
        used = ui.label(str(amount), row, 24 if total else 19, INK, "bold", 1)
        ui.label(name, row.cut_right(used + 10)[1], 20 if total else 18, INK, "bold" if total else "body")
    return rest


def ask_payment(
    ui: Ui, stall: Stall, market: MarketView, notes: Rect, basket: Sequence[ItemView | None]
) -> None:
    asked, offered = (market.price or 0) * market.multiplier, worth(basket, stall.trader, stall.view.variant)
    due, in_kind = max(0, asked - offered), stall.purpose is Purpose.TRADE
    fame = fame_reward(market.item, stall.trader) if market.item else 0
    sums = [(_("Basic price {price} × {times}").format(price=market.price, times=market.multiplier), asked)]
    sums += [(_("Your goods"), -offered)] * bool(offered)
    warnings = [_("No change: you overpay by {gold}.").format(gold=offered - asked)] * (offered > asked)
    warnings += [_("Taking it costs {fame} fame.").format(fame=fame)] * bool(fame)
    boon_cost = _("A boon is free, but they are one level less friendly until you repay it.")
    warnings += [boon_cost] * bool(stall.option("boon"))
    rest = draw_sums(ui, notes, _("The bill"), [*sums, (_("Gold to pay"), due)])
    ui.paragraph(" ".join(warnings), rest, 18 if rest.h > 110 else 16, RED, "bold")

    title = _("They ask {gold} gold").format(gold=asked)
    text = _("Pay in gold, or drag goods to the counter as part of it.")
    draw_prompt(
        ui, stall.context, stall.layout.whole, "coins", title, text if in_kind else _("Pay, or walk away.")
    )
    if stall.option(DONE):
        short = None
    elif fame and Curse.DISGUST in stall.who.curses:
        short = _("Under the curse of Disgust you cannot give up fame.")
    else:
        short = _("You have too little gold. Add goods.") if in_kind else _("You have too little gold.")
    caption = _("{gold} gold and goods") if offered else _("{gold} gold")
    main = [Choice(DONE, _("Pay"), stall.chooser(DONE), caption.format(gold=due), short)]
    if stall.option("boon"):
        main.append(
            Choice("boon", _("Take boon"), stall.chooser("boon"), _("Free, but less friendly"), tip=boon_cost)
        )
    repaying = in_kind and not (market.item or market.studying or market.natives)
    tip = (
        _("The lost friendship is then gone for good.") if repaying else _("You pay nothing and get nothing.")
    )
    draw_choices(
        ui, stall.layout.buttons, main, [Choice("decline", _("Walk away"), stall.chooser("decline"), tip=tip)]
    )

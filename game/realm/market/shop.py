"""The Trade activity: wares on the shelves, belongings in the tray, and the counter between them."""

from functools import partial

from art.palette import BRASS, CREAM, GREEN, RED
from art.widgets import PALE
from engine import Option
from engine.core.decisions import DONE
from engine.realm.asking import Ask
from engine.realm.content import ITEMS
from engine.realm.natives.prices import fame_reward
from engine.realm.terms import Category
from engine.realm.views import ItemView
from game.realm import words
from game.realm.language import _
from game.realm.market import commerce, haggling, lessons
from game.realm.market.goods import (
    WANTED,
    Good,
    draw_good,
    draw_row,
    draw_shelves,
    not_yet_yours,
    place_on_cloth,
    price_of,
    terms,
    worth,
)
from game.realm.market.odds import Bid, draw_odds
from game.realm.market.stall import (
    COUNTER,
    PACK,
    TRADER,
    Choice,
    Stall,
    draw_choices,
    draw_counter,
    draw_prompt,
    write_on_cloth,
)
from game.realm.words import goals
from game.ui import Action, Rect, Ui

SHELVES = "market:shelves"
UNSEEN = "unseen"


class Shop:
    """What lies on the counter is only a draft until the player asks its price."""

    def __init__(self) -> None:
        self.draft: str | None = None  # a ware, UNSEEN, a spell card, or the option that repays a boon

    def _set(self, draft: str | None) -> None:
        self.draft = draft

    def _wanted(self, stall: Stall) -> ItemView | None:
        market = stall.view.market
        drafting = stall.kind in (Ask.TRADE, Ask.BUY)
        name = self.draft if drafting else market.item if market and stall.decision else None
        return next((thing for thing in _wares(stall) if thing and thing.id == name), None)

    def _wants_unseen(self, stall: Stall) -> bool:
        """Whether one of the trader's face-down cards lies on the counter."""
        market = stall.view.market
        if None not in _wares(stall) or (market and market.selling):
            return False
        if stall.kind == Ask.TRADE:
            return self.draft == UNSEEN
        return stall.kind in (Ask.DRINKS, Ask.AFFRONT) and not (market and (market.item or market.price))

    def _repayment(self, stall: Stall) -> Option | None:
        option = stall.option(self.draft or "")
        return option if option and option.place == stall.trader else None

    # ---- the pieces
    def draw_goods(self, ui: Ui, stall: Stall) -> Rect:
        """Returns the cloth."""
        wall, cloth = draw_counter(ui, stall, round(stall.layout.display.h * 0.37))
        wanted = self._wanted(stall)
        ui.target(SHELVES, wall)
        wares = [
            None if thing and thing is wanted else self._ware(stall, thing, index)
            for index, thing in enumerate(_wares(stall))
        ]
        if self._wants_unseen(stall):
            wares[_wares(stall).index(None)] = None
        if spells := lessons.on_sale(stall):
            place, wall = wall.cut_top(wall.h / 2 if wares and stall.kind != Ask.LEARN else wall.h)
            lessons.draw_shelves(ui, stall, place, self.draft, self._set)
        if wall.h:
            draw_shelves(ui, wares, wall, fewest=1 if spells else 2)
        if not wares and not spells:
            ui.label(_("Nothing for sale"), wall.rows(2)[0], 22, PALE, "italic", 0.5)
        pack = stall.layout.pack
        ui.target(PACK, pack)
        basket = _basket(stall)
        kept = [thing for thing in stall.who.belongings if thing not in basket]
        unseen = [None] * (stall.who.face_down_cards - basket.count(None))
        goods = [self._belonging(ui, stall, thing, index) for index, thing in enumerate([*kept, *unseen])]
        draw_row(ui, goods, pack.inset(14, 4))
        if not goods:
            ui.label(
                _("You carry nothing else.") if basket else _("You carry nothing."),
                pack,
                18,
                PALE,
                "italic",
                0.5,
            )
        return cloth

    def _ware(self, stall: Stall, thing: ItemView | None, index: int) -> Good:
        moves: dict[str, Action] = {}
        if stall.option(f"buy:{stall.trader}") or stall.kind == Ask.BUY:
            moves = dict.fromkeys((COUNTER, PACK), partial(self._set, thing.id if thing else UNSEEN))
            reason = _("Drop it on the counter to see the odds.")
        elif stall.kind == Ask.SELL:
            reason = _("One phase is for selling or for buying. Go back to buy instead.")
        else:
            reason = _("You can bid for only one thing in a phase.")
        name = thing.id if thing else f"{UNSEEN}:{index}"
        return Good(
            f"ware:{name}", thing, moves, lambda _place: reason, stall.trader, True, stall.view.variant
        )

    def _belonging(self, ui: Ui, stall: Stall, thing: ItemView | None, index: int) -> Good:
        action: Action | None = None
        if stall.option(f"sell:{stall.trader}"):
            action = partial(self._start_selling, ui, stall, thing)
        elif thing and stall.option(f"add:{thing.id}"):
            action = stall.chooser(f"add:{thing.id}")

        def why_not(_place: str | None) -> str | None:
            if action:
                return _("Drop it on the counter.")
            if thing and stall.kind in (Ask.SELL, Ask.PAY):
                return stall.context.refusal(thing.id)
            return _("You can pay with goods once they have named a price.")

        moves = dict.fromkeys((COUNTER, TRADER), action) if action else {}
        return Good(
            f"goods:{thing.id if thing else f'{UNSEEN}:{index}'}",
            thing,
            moves,
            why_not,
            stall.trader,
            False,
            stall.view.variant,
        )

    def _start_selling(self, ui: Ui, stall: Stall, thing: ItemView | None) -> None:
        session, sell = stall.context.session, f"sell:{stall.trader}"
        self.draft = None
        session.choose(sell)
        if thing and session.decision:
            if session.decision.option(add := f"add:{thing.id}"):
                session.revise(1, [sell, add])
            else:
                ui.refuse(stall.context.refusal(thing.id) or "")

    def _draw_basket(self, ui: Ui, stall: Stall, rect: Rect) -> None:
        goods, basket = [], _basket(stall)
        for index, thing in enumerate(basket):
            moves = {}
            if thing and stall.option(remove := f"remove:{thing.id}"):
                last = len(basket) == 1 and stall.kind == Ask.SELL and not stall.context.session.secretive
                moves = {PACK: stall.chooser(remove, *["back"] * last)}
            name = thing.id if thing else index
            goods.append(
                Good(f"basket:{name}", thing, moves, _back_to_pack, stall.trader, False, stall.view.variant)
            )
        draw_row(ui, goods, rect)

    # ---- the counter
    def draw_cloth(self, ui: Ui, stall: Stall, cloth: Rect) -> None:
        wanted, market = self._wanted(stall), stall.view.market
        if market and market.selling and _basket(stall):
            self._draw_basket(ui, stall, cloth)
        elif stall.kind == Ask.SELL:
            write_on_cloth(ui, cloth, _("Selling"), _("Drag here whatever you want to sell."))
        elif spell := lessons.on_counter(stall, self.draft):
            rest = lessons.draw_cloth(ui, stall, cloth, spell, self._moves_from_counter(stall))
            if stall.kind == Ask.PAY:
                self._draw_payment(ui, stall, rest, None)
            else:
                lessons.explain(ui, stall, rest, spell)
        elif stall.kind == Ask.LEARN:
            write_on_cloth(ui, cloth, _("The counter"), _("Drag here the spell that you want to learn."))
        elif stall.kind == Ask.PAY:
            self._draw_payment(ui, stall, cloth, wanted)
        elif wanted:
            text = self._draw_wanted(ui, stall, cloth, wanted)
            about = " ".join(
                [*terms(wanted, stall.trader, True, stall.view.variant), words.describe(wanted.id)]
            )
            write_on_cloth(ui, text, words.name(wanted.id), about, 0)
        elif self._repayment(stall) or (
            market and market.price and not market.item and stall.kind != Ask.BUY
        ):
            about = _(
                "You have one roll to buy back their friendship. Unless you pay then, it is lost for good."
            )
            write_on_cloth(ui, cloth, _("Repaying a boon"), about)
        elif stall.kind == Ask.TRADE and self._wants_unseen(stall):
            about = _(
                "You may look at all their cards, but must then name something and roll. You need not buy it."
            )
            write_on_cloth(ui, self._draw_wanted(ui, stall, cloth, None), _("A face-down card"), about, 0)
        elif stall.kind == Ask.TRADE:
            about = _("Drag a ware here to see what it may cost, or your own things to sell them.")
            write_on_cloth(ui, cloth, _("The counter"), about)
        elif stall.kind == Ask.BUY:
            write_on_cloth(ui, cloth, _("The counter"), _("Drag here the ware that you want."))
        else:
            about = _("Only the buyer knows which it is.")
            write_on_cloth(ui, self._draw_wanted(ui, stall, cloth, None), _("A face-down card"), about, 0)

    def _moves_from_counter(self, stall: Stall) -> dict[str, Action]:
        if stall.kind in (Ask.TRADE, Ask.BUY, Ask.LEARN):
            return {SHELVES: partial(self._set, None)}
        return {PACK: stall.chooser(DONE)} if stall.kind == Ask.PAY and stall.option(DONE) else {}

    def _draw_wanted(self, ui: Ui, stall: Stall, cloth: Rect, thing: ItemView | None) -> Rect:
        place, rest = place_on_cloth(cloth)
        good = Good(
            WANTED,
            thing,
            self._moves_from_counter(stall),
            not_yet_yours,
            stall.trader,
            True,
            stall.view.variant,
        )
        draw_good(ui, good, place.centre, place.w)
        return rest

    def _draw_payment(self, ui: Ui, stall: Stall, cloth: Rect, wanted: ItemView | None) -> None:
        basket = self._draw_wanted(ui, stall, cloth, wanted) if wanted else cloth
        ui.socket(basket, edge=BRASS)
        if _basket(stall):
            self._draw_basket(ui, stall, basket.inset(12, 2))
        else:
            text = _("Goods put here count at their basic price. No change is given.")
            ui.paragraph(text, basket.centred(basket.w - 50, 46), 19, CREAM, "italic", 0.5)

    # ---- the questions
    def bid(self, ui: Ui, stall: Stall) -> Bid:
        """Until something lies on the counter, the odds are for the ware in hand or under the pointer."""
        goods, market = _means_in_kind(stall), stall.view.market
        on_a_spell = (ui.held or ui.hover or "").startswith("lesson:") and not self.draft
        if stall.kind == Ask.LEARN or lessons.on_counter(stall, self.draft) or on_a_spell:
            return Bid(lessons.price(stall), goods)
        if stall.kind == Ask.DRINKS and market:
            unseen = market.price is None
            fame = fame_reward(market.item, stall.trader) if market.item else 0
            return Bid(market.price, goods, not (market.item or unseen), bool(fame))
        if repayment := self._repayment(stall):
            return Bid(_boon_price(repayment), goods, no_boon=True)
        pointed = [thing for thing in _wares(stall) if thing and f"ware:{thing.id}" == (ui.held or ui.hover)]
        thing = self._wanted(stall) or next(iter(pointed), None)
        if thing is None:
            return Bid()
        return Bid(
            price_of(thing, stall.trader, stall.view.variant),
            goods,
            costs_fame=bool(fame_reward(thing.id, stall.trader)),
        )

    def draw_sale_odds(self, ui: Ui, stall: Stall, notes: Rect) -> None:
        commerce.draw_sale_odds(ui, notes, stall, _basket(stall))

    def boons(self, stall: Stall) -> list[Choice]:
        return [
            Choice(
                option.id,
                _("Repay boon of {gold}").format(gold=_boon_price(option)),
                partial(self._set, option.id),
            )
            for option in stall.options
            if option.verb == "repay" and option.place == stall.trader
        ]

    def ask(self, ui: Ui, stall: Stall, notes: Rect) -> None:
        market = stall.view.market
        if stall.kind == Ask.PAY and market:
            haggling.ask_payment(ui, stall, market, notes, _basket(stall))
        elif stall.kind == Ask.SALE:
            losses = _points_lost([thing for thing in _basket(stall) if thing])
            commerce.ask_sale(ui, stall, notes, _basket(stall), losses)
        elif stall.kind == Ask.SELL and stall.view.variant.commerce:
            commerce.ask_goods(ui, stall, notes, _basket(stall))
        elif stall.kind == Ask.SELL:
            _ask_sale(ui, stall, notes)
        else:
            draw_odds(ui, notes, stall, self.bid(ui, stall))
            if stall.kind == Ask.LEARN:
                lessons.ask(ui, stall, lessons.on_counter(stall, self.draft))
            else:
                self._ask_bid(ui, stall)

    def _ask_bid(self, ui: Ui, stall: Stall) -> None:
        wanted, buy = self._wanted(stall), stall.option(f"buy:{stall.trader}")
        title, text = _("Trade"), _("Buy one ware, or sell as much as you like.")
        if repayment := self._repayment(stall):
            main = Choice(
                "bid", _("Ask the price"), partial(self._close, stall, repayment.id), _("One roll only")
            )
        elif stall.option(f"study:{stall.trader}") and (
            self.draft in lessons.on_sale(stall) or not (buy or self.draft)
        ):
            main, text = lessons.offer(stall), _("Learn one spell, or sell as much as you like.")
        elif buy and None in _wares(stall):
            look = stall.chooser(buy.id)
            main = Choice("look", _("Look at their cards"), look, _("You must then name something and roll"))
            if self.draft:
                text = _("A buyer first sees their cards. After that you cannot leave without a roll.")
        else:
            empty = None if wanted else _("Drag a ware to the counter first.")
            main = Choice(
                "bid", _("Ask the price"), partial(self._pick, stall, wanted), _("The dice decide it"), empty
            )
        others = []
        if stall.kind == Ask.BUY:
            title, text = _("Name a ware"), _("Drag it to the counter, and ask its price.")
            if stall.option("back"):
                others.append(Choice("back", _("Back"), stall.chooser("back")))
            else:
                text = _("You have seen their cards, so you must roll. You need not buy.")
        else:
            if stall.option(f"sell:{stall.trader}"):
                others.append(Choice("sell", _("Sell"), partial(self._start_selling, ui, stall, None)))
            others.append(haggling.leave(stall))
        draw_prompt(ui, stall.context, stall.layout.whole, "coins", title, text)
        draw_choices(ui, stall.layout.buttons, [main], others)

    def _close(self, stall: Stall, option_id: str) -> None:
        self.draft = None
        stall.context.choose(option_id)

    def _pick(self, stall: Stall, wanted: ItemView | None) -> None:
        """Opening the trader's box may show cards, which closes undo, so it is a choice of its own."""
        session = stall.context.session
        if stall.kind == Ask.TRADE:
            session.choose(f"buy:{stall.trader}")
        if wanted and session.decision:
            self._close(stall, f"pick:{wanted.id}")


def _means_in_kind(stall: Stall) -> int:
    """What his belongings could pay, leaving out those that the trader would charge to take."""
    return sum(max(0, price_of(thing, stall.trader, stall.view.variant)) for thing in stall.who.belongings)


def _back_to_pack(_place: str | None) -> str:
    return _("Drop it among your belongings to take it back.")


def _boon_price(option: Option) -> int:
    return int(option.id.rpartition(":")[2])


def _wares(stall: Stall) -> tuple[ItemView | None, ...]:
    return stall.view.piles[stall.trader]


def _basket(stall: Stall) -> list[ItemView | None]:
    market, own = stall.view.market, {thing.id: thing for thing in stall.who.belongings}
    return [own.get(name or "") for name in market.basket] if market and stall.decision else []


def _points_lost(things: list[ItemView]) -> str:
    """9.3.2: what they add to his goals while he owns them."""
    items = [ITEMS[thing.id] for thing in things]
    points = {
        Category.GREAT_TREASURES: sum(item.great for item in items),
        Category.FAME: sum(item.fame for item in items),
        Category.NOTORIETY: sum(item.notoriety for item in items),
    }
    return words.listed([goals.amount(category, count) for category, count in points.items() if count > 0])


def _ask_sale(ui: Ui, stall: Stall, notes: Rect) -> None:
    things = [thing for thing in _basket(stall) if thing]
    gold, fame = worth(things, stall.trader), sum(fame_reward(thing.id, stall.trader) for thing in things)
    room = int((notes.h - 190 - 44 * bool(_points_lost(things))) // 25)
    sums = [(words.name(thing.id), price_of(thing, stall.trader)) for thing in things[:room]]
    sums += [(_("The rest"), worth(things[room:], stall.trader))] * (len(things) > room)
    rest = haggling.draw_sums(ui, notes, _("They will pay"), [*sums, (_("Gold for you"), gold)])
    if fame:
        reward = _("They also reward you with {fame} fame.").format(fame=fame)
        rest = rest.cut_top(ui.paragraph(reward, rest, 20, GREEN, "bold"), 4)[1]
    if losses := _points_lost(things):
        ui.paragraph(_("Gone with the goods: {points}.").format(points=losses), rest, 18, RED, "bold")
    note = _("They always buy at the basic price, with no roll. Cards are shown to all as they are sold.")
    ui.paragraph(note, notes.cut_bottom(62)[0], 17, face="italic")
    draw_prompt(
        ui,
        stall.context,
        stall.layout.whole,
        "coins",
        _("Sell"),
        _("Drag to the counter all that you want to sell."),
    )
    empty = None if stall.option(DONE) else _("Drag something of yours to the counter first.")
    main = Choice(DONE, _("Sell"), stall.chooser(DONE), _("for {gold} gold").format(gold=gold), empty)
    draw_choices(ui, stall.layout.buttons, [main], [Choice("back", _("Back"), stall.chooser("back"))])

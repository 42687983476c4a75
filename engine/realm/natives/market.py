"""7.6: the Trade activity."""

from engine.core.decisions import DONE, Option, Rule
from engine.realm import belongings as gear
from engine.realm.asking import FINISH, PASS, Ask, ask, piece_of, place_of
from engine.realm.components import Row
from engine.realm.content import BANDS, CONTENT, ITEMS, MEMBERS
from engine.realm.events import (
    BoonSettled,
    BoonTaken,
    Bought,
    OfferDeclined,
    PhaseCancelled,
    Sold,
    SpellBought,
    WaresSeen,
)
from engine.realm.magic.learning import choose_among, record
from engine.realm.natives.meeting import meet
from engine.realm.natives.prices import fame_reward
from engine.realm.obtaining import acquire, stow
from engine.realm.state import Boon, Individual, Market, RealmTable, State
from engine.realm.terms import Activity, Curse, Purpose
from engine.realm.variants.commerce import price_with, strike_bargain
from engine.realm.variants.grudges import remember_trade

BACK, BOON, DECLINE = Option("back"), Option("boon"), Option("decline")


def traders_in(state: State, clearing: str) -> list[str]:
    """7.6.1a-b: the groups whose leader is here unhired, and the visitors."""
    leaders = ((group, state.denizens[members[0]]) for group, members in MEMBERS.of(state.realms).items())
    groups = [group for group, leader in leaders if leader.place == clearing and not leader.employer]
    faces = [chit.face for chit in state.visitors if chit.place == clearing]
    return groups + [face for face in faces if CONTENT.visitors[face].kind == "visitor"]


def trade(table: RealmTable, who: Individual) -> Rule[None]:
    """7.6.3."""
    state = table.state
    traders = traders_in(state, who.place)
    if not traders:
        table.emit(PhaseCancelled(who.id, Activity.TRADE, "nobody-here"))
        return
    boons = {
        Option(f"repay:{boon.trader}:{boon.price}", "repay", boon.trader): boon
        for boon in state.master_of(who).boons
        if boon.trader in traders
    }
    options = [Option(f"buy:{trader}", "buy", trader) for trader in traders if state.piles[trader]]
    options += [Option(f"sell:{trader}", "sell", trader) for trader in traders if who.belongings]
    teachers = [] if who.employer else [trader for trader in traders if trader in state.spell_cards]
    options += [Option(f"study:{trader}", "study", trader) for trader in teachers]
    traded = False
    while not traded and (chosen := (yield from ask(who, Ask.TRADE, [*options, *boons, PASS]))) is not PASS:
        selling = chosen.verb == "sell"
        market = state.market = Market(
            who=who.id, trader=place_of(chosen), purpose=Purpose.TRADE, selling=selling
        )
        if chosen in boons:
            yield from _repay(table, who, market, boons[chosen])
            traded = True
        elif chosen.verb == "study":
            yield from _study(table, who, market)
            traded = True
        else:
            traded = yield from (_sell if selling else _buy)(table, who, market)
        state.market = None


def _worth(state: State, market: Market) -> int:
    return sum(
        price_with(state.variant, item, market.trader, damaged=state.items[item].damaged)
        for item in market.basket
    )


def _basket_options(state: State, who: Individual, market: Market) -> list[Option]:
    return [
        Option(f"remove:{item}", item, "pack")
        if item in market.basket
        else Option(f"add:{item}", item, "basket")
        for item in who.belongings
        if not gear.refusal_to_trade(state, who, item)
    ]


def _change_basket(market: Market, chosen: Option) -> None:
    (market.basket.append if chosen.verb == "add" else market.basket.remove)(piece_of(chosen))


def _hand_over_basket(table: RealmTable, who: Individual, market: Market, gold: int = 0) -> None:
    """7.6.4, 7.6.6: cards are shown as they are sold."""
    state = table.state
    fame = sum(fame_reward(item, market.trader) for item in market.basket)
    who.gold += gold
    state.master_of(who).fame += fame
    sold, market.basket = tuple(market.basket), []
    for item in sold:
        gear.hand_to_trader(state, who, item, market.trader)
        state.items[item].seen_by = list(range(len(state.seats)))
    if sold:
        table.emit(Sold(who.id, market.trader, sold, gold, fame, in_kind=not market.selling))
        for item in sold:
            remember_trade(table, who, market.trader, item, sold=True)
        gear.drop_what_cannot_serve(table, who)


def _sell(table: RealmTable, who: Individual, market: Market) -> Rule[bool]:
    while True:
        options = [*_basket_options(table.state, who, market), BACK, *[FINISH] * bool(market.basket)]
        chosen = yield from ask(who, Ask.SELL, options, private=gear.has_secret_options(who))
        if chosen is BACK:
            return False
        if chosen.id == DONE:
            gold: int | None = _worth(table.state, market)
            if table.state.variant.commerce:
                gold = yield from strike_bargain(table, who, market.trader, gold or 0)
            if gold is not None:
                _hand_over_basket(table, who, market, gold)
            return True
        _change_basket(market, chosen)


def _buy(table: RealmTable, who: Individual, market: Market) -> Rule[bool]:
    """7.6.5: once he has looked at the cards, he must name something and roll."""
    state, trader = table.state, market.trader
    wares, character = state.piles[trader], state.master_of(who)
    secret = _look_at_cards(table, who, trader)
    options = [Option(f"pick:{item}", item, "basket") for item in wares] + [BACK] * (not secret)
    chosen = yield from ask(who, Ask.BUY, options, private=secret)
    if chosen is BACK:
        return False
    item = market.item = piece_of(chosen)
    market.price, fame_lost = price_with(state.variant, item, trader), fame_reward(item, trader)
    row = yield from meet(table, who, trader, Purpose.TRADE, who.place)
    may_pay = not (fame_lost and Curse.DISGUST in character.curses)
    gold = yield from haggle(table, who, market, row, private=secret, may_pay=may_pay)
    if gold is not None:
        character.fame -= fame_lost
        state.remove_from_pile(trader, item)
        acquire(state, who, item)
        state.market = None
        table.emit(Bought(who.id, trader, item, gold, fame_lost))
        remember_trade(table, who, trader, item, sold=False)
        yield from stow(table, who, item)
    return True


def _study(table: RealmTable, who: Individual, market: Market) -> Rule[None]:
    """7.6.7: the card stays with the visitor, and nobody learns which it was."""
    trader = market.trader
    spell = market.spell = yield from choose_among(table, who, trader)
    if spell:
        market.price = CONTENT.visitors[trader].spell_price or 0
        row = yield from meet(table, who, trader, Purpose.TRADE, who.place)
        gold = yield from haggle(table, who, market, row)
        if gold is not None:
            table.state.market = None
            table.emit(SpellBought(who.id, trader, gold))
            yield from record(table, who, spell, trader)


def _look_at_cards(table: RealmTable, who: Individual, trader: str) -> bool:
    """4.4.2a: Enchanted cards turn up for good. Says whether there were face-down cards."""
    state = table.state
    cards = [item for item in state.piles[trader] if gear.is_face_down(state, item)]
    enchanted = tuple(card for card in cards if ITEMS[card].kind == "enchanted")
    for card in cards:
        state.items[card].face_up = card in enchanted
        state.items[card].seen_by = sorted({*state.items[card].seen_by, who.seat})
    if cards:
        table.reveal()
        table.emit(WaresSeen(who.id, trader, enchanted))
    return bool(cards)


def haggle(
    table: RealmTable,
    who: Individual,
    market: Market,
    row: Row,
    *,
    private: bool = False,
    may_pay: bool = True,
) -> Rule[int | None]:
    """7.6.5c-e, 7.7.1b.1: pay what the Meeting table asks. Returns the gold paid, or `None` for no deal."""
    if row.result not in ("price", "boon"):
        return None
    state, in_kind = table.state, market.purpose is Purpose.TRADE
    if market.price < 0 and may_pay:
        who.gold -= market.price  # 10.D.2.1.5: they pay him to take it away.
        return market.price
    market.multiplier = row.amount or 1
    may_beg = row.result == "boon" and may_pay and bool(market.item or market.spell or market.natives)
    may_beg = may_beg and market.trader not in BANDS
    while True:
        due = max(0, market.price * market.multiplier - _worth(state, market))
        options = [
            *(_basket_options(table.state, who, market) if in_kind and may_pay else []),
            *[BOON] * may_beg,
            DECLINE,
        ]
        if may_pay and due <= gear.spendable_gold(who):
            options.append(Option(DONE, details=(("gold", due),)))
        chosen = yield from ask(
            who, Ask.PAY, options, private=private or (in_kind and gear.has_secret_options(who))
        )
        if chosen is DECLINE:
            table.emit(OfferDeclined(who.id, market.trader))
            return None
        if chosen is BOON:
            character = state.master_of(who)
            character.boons.append(Boon(market.trader, market.price))
            character.friendship[market.trader] = character.friendship.get(market.trader, 0) - 1
            table.emit(BoonTaken(who.id, market.trader, market.price))
            return 0
        if chosen.id == DONE:
            who.gold -= due
            _hand_over_basket(table, who, market)
            return due
        _change_basket(market, chosen)


def _repay(table: RealmTable, who: Individual, market: Market, boon: Boon) -> Rule[None]:
    """7.6.5e.1: one chance to buy back the level of friendship."""
    character = table.state.master_of(who)
    market.price = boon.price
    row = yield from meet(table, who, boon.trader, Purpose.TRADE, who.place)
    gold = yield from haggle(table, who, market, row)
    character.boons.remove(boon)
    character.friendship[boon.trader] += gold is not None
    table.emit(BoonSettled(who.id, boon.trader, gold is not None, gold or 0))

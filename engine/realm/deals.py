"""7.2.1, 4.5.5: trading belongings, gold and discoveries between individuals."""

from engine.core.decisions import DONE, Option, Rule
from engine.realm import belongings as gear
from engine.realm.asking import FINISH, Ask, ask, piece_of, place_of
from engine.realm.board import tile_of
from engine.realm.events import CardSeen, DealDeclined, HandedOver
from engine.realm.hiding import be_spied_on, discover
from engine.realm.map_chits import SITE_CHITS, all_sites_in, make_public
from engine.realm.obtaining import acquire, stow
from engine.realm.state import Individual, Offer, RealmTable, State
from engine.realm.terms import MIST
from engine.realm.variants.caches import caches_in

DECLINE, OFFER = Option("decline"), Option("offer")
GOLD_STEPS = (1, 5, 25, -1, -5, -25)
MOST_GOLD_ASKED = 999


def deal_options(state: State, who: Individual) -> list[Option]:
    """7.2.1d, 7.12.4b: with anyone in the clearing who is not blocked, hidden or not. Mist holds nothing."""
    able = [one for one in state.individuals_in(who.place) if not (one.asleep or one.form == MIST)]
    others = [other for other in able if other is not who and not other.blocked] if who in able else []
    return [Option(f"deal:{other.id}", None, other.id) for other in others]


def make_deal(table: RealmTable, proposer: Individual, partner: Individual) -> Rule[None]:
    """Each side in turn may change the terms, until one accepts them as they stand or either walks away."""
    state = table.state
    state.deal = {proposer.id: Offer(), partner.id: Offer()}
    who, other, heard = proposer, partner, proposer.seat == partner.seat
    agreed = heard
    while True:
        chosen = yield from _negotiate(state, who, other, agreed=agreed)
        if chosen is OFFER and not heard:
            heard = True
            answer = yield from ask(other, Ask.HEAR_OFFER, [Option("hear", who.id), DECLINE])
            if answer is DECLINE:
                who, other, chosen = other, who, DECLINE
        if chosen is not OFFER:
            break
        who, other, agreed = other, who, True
    offers, state.deal = state.deal, {}
    if chosen.id == DONE:
        yield from _exchange(table, [(who, other, offers[who.id]), (other, who, offers[other.id])])
    elif heard and who.seat != other.seat:
        table.emit(DealDeclined(who.id, other.id))


def _negotiate(state: State, who: Individual, other: Individual, *, agreed: bool) -> Rule[Option]:
    one_player = who.seat == other.seat
    while True:
        options = (
            _term_options(state, who, own=True) + _term_options(state, other, own=one_player) + [DECLINE]
        )
        own = state.deal[who.id]
        can_give = own.gold <= gear.spendable_gold(who) and not any(
            gear.refusal_to_abandon(state, who, i) for i in own.items
        )
        if can_give and any(offer != Offer() for offer in state.deal.values()):
            options.append(FINISH if agreed else OFFER)
        chosen = yield from ask(who, Ask.DEAL, options, private=True)
        if chosen in (DECLINE, OFFER, FINISH):
            return chosen
        _change_terms(state, chosen, [who, other])
        agreed = one_player or (agreed and chosen.verb == "show")


def _term_options(state: State, giver: Individual, *, own: bool) -> list[Option]:
    """Of the other side he can ask only for what he can see, and for gold that may not be there."""
    offer, options = state.deal[giver.id], []
    for item in giver.belongings:
        secret = gear.is_face_down(state, item) and item not in offer.shown
        if item in offer.items:
            options += [Option(f"remove:{item}", item, "pack")] * (own or not secret)
            options += [Option(f"show:{item}", item, "show")] * (own and secret)
        elif not (gear.refusal_to_trade(state, giver, item) if own else secret or state.items[item].charge):
            options.append(Option(f"add:{item}", item, "offer"))
    most = gear.spendable_gold(giver) if own else MOST_GOLD_ASKED
    options += [
        Option(f"gold:{giver.id}:{amount}", "gold", giver.id, (("amount", amount),))
        for amount in GOLD_STEPS
        if 0 <= offer.gold + amount <= max(most, offer.gold)
    ]
    for secret_place in _discoveries_here(state, giver) if own else ():
        verb, place = ("untell", "pack") if secret_place in offer.discoveries else ("tell", "offer")
        options.append(Option(f"{verb}:{secret_place}:{giver.id}", secret_place, place))
    return options


def _discoveries_here(state: State, who: Individual) -> list[str]:
    """4.5.5a."""
    roads = [road.discovery for road in state.board.roads[who.place] if road.discovery]
    sites = all_sites_in(state, who.place) + caches_in(state, who.place)
    return [name for name in (*roads, *sites) if name in who.discoveries]


def _change_terms(state: State, chosen: Option, sides: list[Individual]) -> None:
    piece = piece_of(chosen)
    if chosen.verb == "gold":
        state.deal[place_of(chosen)].gold += int(chosen.id.rpartition(":")[2])
    elif chosen.verb in ("tell", "untell"):
        told = state.deal[chosen.id.rpartition(":")[2]].discoveries
        (told.append if chosen.verb == "tell" else told.remove)(piece)
    else:
        offer = next(state.deal[side.id] for side in sides if piece in side.belongings)
        {"add": offer.items.append, "remove": offer.items.remove, "show": offer.shown.append}[chosen.verb](
            piece
        )


def _exchange(table: RealmTable, sides: list[tuple[Individual, Individual, Offer]]) -> Rule[None]:
    state = table.state
    for giver, taker, offer in sides:
        shown = tuple(gear.as_shown(state, item) for item in offer.items)
        if offer.items or offer.gold or offer.discoveries:
            table.emit(HandedOver(giver.id, taker.id, shown, offer.gold, len(offer.discoveries)))
        giver.gold -= offer.gold
        taker.gold += offer.gold
        for item, seen in zip(offer.items, shown, strict=True):
            giver.belongings.remove(item)
            acquire(state, taker, item)
            if not seen:
                table.emit(CardSeen(taker.id, item), taker.seat)
        for discovery in offer.discoveries:
            _tell(table, giver, taker, discovery)
    for _, taker, offer in sides:
        for item in offer.items:
            if item in taker.belongings and taker.id in state.individuals:
                yield from stow(table, taker, item)
        gear.drop_what_cannot_serve(table, taker)


def _tell(table: RealmTable, giver: Individual, taker: Individual, discovery: str) -> None:
    """4.5.5c-d, 4.5.6b.3: a site card gives away its site, whose chit is shown to all."""
    state = table.state
    sites = [site for site in all_sites_in(state, giver.place) if site in SITE_CHITS]
    holding = [site for site in sites if site == discovery or discovery in state.piles[site]]
    make_public(table, tile_of(giver.place), [SITE_CHITS[site] for site in holding])
    for told in dict.fromkeys((*holding, discovery)):
        discover(table, taker, told)
        be_spied_on(table, giver, giver.place, told)

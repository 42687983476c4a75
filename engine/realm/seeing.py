"""Building a seat's view. It starts empty and gains only what the seat may know."""

from functools import lru_cache

from engine.realm import views
from engine.realm.belongings import (
    active_in,
    as_shown,
    is_face_down,
    load,
    move_strength,
    own_strength,
    playable,
)
from engine.realm.combat.harm import vulnerability
from engine.realm.combat.limits import effort_limit, effort_of
from engine.realm.combat.melee import is_sealed
from engine.realm.combat.sheets import controller, targets_of
from engine.realm.components import MagicType
from engine.realm.content import CONTENT, HORSE_OF, ITEMS, MONSTERS, NATIVES
from engine.realm.day.birdsong import guides_for
from engine.realm.day.budgets import budget_of
from engine.realm.effects import sources_on, sources_on_weapon
from engine.realm.endings import victors
from engine.realm.figures import altered_chits, second_attacks
from engine.realm.magic.colours import COLOUR_OF, colours_around, day_colours
from engine.realm.magic.seeing import (
    altered_counters,
    artifact_types,
    book_of,
    casting_view,
    colours_by_clearing,
)
from engine.realm.map_chits import SITE_CHITS
from engine.realm.natives.hiring import charmed_level
from engine.realm.natives.meeting import relationships
from engine.realm.scoring import score_of
from engine.realm.state import OUT_OF_PLAY, Battle, Individual, Market, State
from engine.realm.terms import DROPPED, FOREST, ChitState, Period
from engine.realm.variants.length import due
from engine.realm.variants.standings import totals, winners
from engine.realm.variants.watchful import on_watch

# Most parts of a view are the same as in the last one, and finding a frozen value is quicker than making it.
_shared = lru_cache(maxsize=2048)
_chit_view, _denizen_view, _item_view = (
    _shared(views.ChitView),
    _shared(views.DenizenView),
    _shared(views.ItemView),
)
_tile_chits, _visitor_view = _shared(views.TileChits), _shared(views.VisitorView)
_AT_HOME = {
    name: views.DenizenView(None, False, False, HORSE_OF.get(name))
    for name in (*MONSTERS.of(), *NATIVES.of())
}
_UNTOUCHED = ITEMS.each(lambda item, values: views.ItemView(item))


def view_of(state: State, seat: int | None) -> views.View:
    owned = {name: _own(state, who) for name, who in state.individuals.items() if who.seat == seat}
    return views.View(
        seat=seat,
        day=state.day,
        last_day=state.last_day,
        period=state.period,
        solitaire=state.solitaire,
        victory_points=state.victory_points if seat is None else due(state, seat),
        seats=tuple(
            views.SeatView(
                player.standing,
                player.character,
                player.score,
                _tiles_in_hand(state, number),
                player.played_with,
                player.chits_won,
            )
            for number, player in enumerate(state.seats)
        ),
        tiles=state.tiles,
        chits=_map_chits(state, seat),
        dwellings=dict(state.dwellings),
        denizens=_denizens(state, seat),
        piles=_piles(state, seat),
        spell_cards={box: len(cards) for box, cards in state.spell_cards.items()},
        spell_backs={box: _backs(*cards) for box, cards in state.spell_cards.items()},
        vault_open=state.vault_open,
        open_vaults=state.open_vaults,
        prowling_apart=tuple(map(tuple, state.prowling_apart)),
        prowling=tuple(state.prowling),
        acting=state.acting,
        waiting=tuple(state.waiting) if state.period is Period.DAYLIGHT else (),
        individuals=_individuals(state, seat),
        own=next((own for name, own in owned.items() if name in CONTENT.characters), None),
        owned=owned,
        visitors=tuple(
            _visitor_view(v.face, v.box, v.place, v.holder, v.deadline, v.destination, v.reward)
            for v in state.visitors
        ),
        market=_market(state, state.market, seat) if state.market else None,
        deal=_deal(state, seat),
        battle=_battle(state, state.battle, seat) if state.battle else None,
        castings=tuple(casting_view(state, casting) for casting in state.castings),
        day_colours=day_colours(state),
        colours=colours_by_clearing(state),
        awakened={item: len(cards) for item, cards in state.awakened.items()},
        counters=altered_counters(state),
        victors=victors(state) if state.period is Period.OVER else (),
        variant=state.variant,
        caches={
            name: views.CacheView(cache.place, cache.maker, cache.gold if cache.seat == seat else None)
            for name, cache in state.caches.items()
        },
        in_front=dict(state.in_front),
        calendar=state.calendar,
        weather_chit=state.weather_chit if seat in state.weather_seen_by else None,
        newcomers=state.newcomers,
        careers=tuple(state.careers),
        totals=tuple(map(float, totals(state))) if state.period is Period.OVER else (),
        winners=winners(state) if state.period is Period.OVER else (),
        enders=tuple(state.enders),
    )


@_shared
def _backs(*cards: str) -> tuple[MagicType | None, ...]:
    return tuple(CONTENT.spells[card].magic_type for card in cards)


def _tiles_in_hand(state: State, seat: int) -> tuple[str, ...]:
    """A solitaire player sees only the top of his pile."""
    hand = state.laying.hands[seat] if state.laying else []
    return tuple(hand[:1] if state.solitaire else hand)


def _map_chits(state: State, seat: int | None) -> dict[str, views.TileChits]:
    known: dict[str, list[views.ChitView]] = {placement.tile: [] for placement in state.tiles}
    unknown = dict.fromkeys(known, 0)
    for name, chit in () if state.laying else state.map_chits.items():
        if chit.holder is not None and chit.holder in known:
            if chit.public or seat in chit.seen_by:
                known[chit.holder].append(_chit_view(name, chit.public, chit.face_up))
            else:
                unknown[chit.holder] += 1
    return {
        tile: views.TileChits(tuple(chits), unknown[tile]) if chits else _tile_chits((), unknown[tile])
        for tile, chits in known.items()
    }


def _guide(state: State, name: str, seat: int | None) -> str | None:
    figure = state.figure(name)
    if not figure.guide or state.period is not Period.BIRDSONG:
        return figure.guide
    return figure.guide if state.individuals[figure.employer or name].seat == seat else None


def _denizens(state: State, seat: int | None) -> dict[str, views.DenizenView]:
    return {
        name: _denizen(state, name, seat)
        if one.place
        or one.dead
        or one.blocked
        or one.horse_dead
        or one.employer
        or one.form
        or one.aloft
        or one.absorbed_by
        else _AT_HOME[name]
        for name, one in state.denizens.items()
    }


def _denizen(state: State, name: str, seat: int | None) -> views.DenizenView:
    denizen = state.denizens[name]
    horse = None if denizen.horse_dead or denizen.dead else HORSE_OF.get(name)
    if not denizen.employer:
        return _denizen_view(
            denizen.place,
            denizen.dead,
            denizen.blocked,
            horse,
            form=denizen.form,
            aloft=denizen.aloft,
            absorbed=bool(denizen.absorbed_by),
        )
    figure, guide = state.figure(name), _guide(state, name, seat)
    return views.DenizenView(
        denizen.place,
        False,
        figure.blocked,
        horse,
        denizen.employer,
        denizen.hired_until,
        figure.hidden,
        guide,
        denizen.controlled,
        figure.form,
        figure.aloft,
    )


def _market(state: State, market: Market, seat: int | None) -> views.MarketView:
    own = state.individuals[market.who].seat == seat
    secret = not own and market.item is not None and is_face_down(state, market.item)
    employer = state.master_of(state.individuals[market.who]).id
    return views.MarketView(
        who=market.who,
        trader=market.trader,
        purpose=market.purpose,
        selling=market.selling,
        item=None if secret else market.item,
        natives=tuple(market.natives),
        price=None if secret else market.price,
        multiplier=market.multiplier,
        basket=tuple(item if own else as_shown(state, item) for item in market.basket),
        studying=market.spell is not None,
        spell=market.spell if own else None,
        charmed=charmed_level(state, market.natives, employer) if market.natives else None,
    )


def _deal(state: State, seat: int | None) -> dict[str, views.OfferView]:
    own = [name for name in state.deal if state.individuals[name].seat == seat]
    return {
        name: views.OfferView(
            tuple(
                item if name in own or item in offer.shown else as_shown(state, item) for item in offer.items
            ),
            offer.gold,
            tuple(told if name in own or _is_public(state, told) else None for told in offer.discoveries),
        )
        for name, offer in (state.deal.items() if own else ())
    }


def _is_public(state: State, discovery: str) -> bool:
    """4.5.2: an offer must not prove what a face-down site chit is."""
    return discovery not in SITE_CHITS or state.map_chits[SITE_CHITS[discovery]].public


def _item(state: State, item: str) -> views.ItemView:
    belonging = state.items[item]
    return _item_view(
        item,
        belonging.active,
        belonging.alerted,
        belonging.damaged,
        belonging.opened,
        belonging.applied_to,
        COLOUR_OF.get(belonging.charge),
    )


def _piles(state: State, seat: int | None) -> dict[str, tuple[views.ItemView | None, ...]]:
    piles = {}
    for name, pile in state.piles.items():
        if name != OUT_OF_PLAY:
            shown: list[views.ItemView | None] = []
            for item in pile:
                one = state.items[item]
                if seat not in one.seen_by and is_face_down(state, item) and not name.startswith(DROPPED):
                    shown.append(None)
                elif one.active or one.alerted or one.damaged or one.opened or one.applied_to:
                    shown.append(_item(state, item))
                else:
                    shown.append(_UNTOUCHED[item])
            piles[name] = tuple(shown)
    return piles


def _individuals(state: State, seat: int | None) -> dict[str, views.IndividualView]:
    # An underling lends his strength only as far as the seat knows that he follows.
    following = [name for name, one in state.denizens.items() if one.guide and _guide(state, name, seat)]
    return {
        name: _individual(state, who, seat, [one for one in following if state.denizens[one].guide == name])
        for name, who in state.individuals.items()
    }


def _individual(state: State, who: Individual, seat: int | None, bearers: list[str]) -> views.IndividualView:
    master = state.master_of(who)
    shown = [item for item in who.belongings if seat == who.seat or not is_face_down(state, item)]
    # 3.3.4: colour chits are secret until he is on the map.
    chits = who.chits if who.place or seat == who.seat else dict.fromkeys(who.chits, ChitState.ACTIVE)
    in_forest = who.road in (FOREST, who.place)
    return views.IndividualView(
        id=who.id,
        seat=who.seat,
        place=who.place,
        road=None if who.aloft or in_forest else who.road,
        hidden=who.hidden,
        blocked=who.blocked,
        vulnerability=vulnerability(who),
        chits=dict(chits),
        belongings=tuple(_item(state, item) for item in shown),
        face_down_cards=len(who.belongings) - len(shown),
        load=load(state, who, as_others_see=seat != who.seat),
        can_carry=max([own_strength(state, who), *(move_strength(state, name) for name in bearers)]),
        fame=float(master.fame),
        notoriety=float(master.notoriety),
        curses=tuple(who.curses),
        sights=tuple(who.sights),
        berserk=who.berserk,
        wished_strength=who.wished_strength,
        far_sight=who.far_sight,
        kills=who.kills,
        planned=who.planned,
        phases=tuple(who.plan[: who.phases_begun]),
        employer=who.employer,
        guide=_guide(state, who.id, seat),
        relationships=relationships(state, master),
        with_drinks=relationships(state, master, drinks=True),
        boons=tuple(master.boons),
        sources=tuple(sources_on(state, who.id)),
        altered=altered_chits(state, who),
        pieces=(*playable(state, who), *second_attacks(who)) if who.place and not who.employer else (),
        weapon_sources=tuple(sources_on_weapon(state, who, active_in(state, who, "weapon"))),
        colours=colours_around(state, who) if who.place else (),
        form=who.form,
        frozen=tuple(
            _item(state, item) if seat == who.seat or not is_face_down(state, item) else None
            for item in who.frozen
        ),
        dormant_curses=tuple(who.dormant_curses),
        aloft=who.aloft,
        fled=who.fled,
        in_forest=in_forest,
        phantom=who.phantom,
        asleep=who.asleep,
        meditated=who.meditated,
        improvising=who.improvising,
        spells_shown=tuple(who.spells_shown),
        kin=who.kin,
        first_stage=who.first_stage,
        earned=who.earned,
        home=who.home,
        friendship=dict(master.friendship),
        artifacts=artifact_types(state, who),
    )


def _own(state: State, who: Individual) -> views.OwnView:
    return views.OwnView(
        id=who.id,
        gold=who.gold,
        goals=dict(state.master_of(who).goals),
        start=who.start,
        discoveries=tuple(state.discoveries_of(who)),
        plan=tuple(who.plan),
        budget=budget_of(state, who) if state.period is Period.BIRDSONG and who.place else None,
        score=score_of(state, state.master_of(who)),
        guides=tuple(guides_for(state, who.id)) if state.period is Period.BIRDSONG and who.place else (),
        book=book_of(state, who),
        frozen_gold=who.frozen_gold,
        points_spent=who.points_spent,
    )


def _battle(state: State, battle: Battle, seat: int | None) -> views.BattleView:
    sealed = [name for name in battle.fighters if is_sealed(state) and state.individuals[name].seat != seat]
    veiled = [owner for owner in battle.sheets if controller(state, owner) in sealed]
    flipping = [owner for owner, sheet in battle.sheets.items() if sheet.flip and owner not in veiled]
    dark = [counter for counter in battle.dark if counter not in flipping]
    return views.BattleView(
        clearing=battle.clearing,
        round=battle.round,
        stage=battle.stage,
        quiet_rounds=battle.quiet_rounds,
        peace=battle.peace,
        monsters=tuple(state.monsters_in(battle.clearing)),
        dark=(*dark, *(owner for owner in flipping if owner not in battle.dark)),
        natives=tuple(state.natives_in(battle.clearing)),
        battling={name: tuple(groups) for name, groups in battle.battling.items()},
        grips=dict(battle.grips),
        calm=battle.calm,
        watchful=tuple(on_watch(state)),
        forestalled=tuple(battle.forestalled),
        fighters={
            name: views.FighterView(
                target=fighter.target,
                play=None if name in sealed else fighter.play,
                used=tuple(fighter.used),
                effort=effort_of(fighter.used),
                effort_limit=effort_limit(state, state.individuals[name]),
                wounds=fighter.wounds,
                ran=fighter.ran,
                absent=fighter.absent,
                charge=fighter.charge,
                casting=fighter.casting,
                targets=tuple(targets_of(state, fighter)),
                holding=fighter.holding,
                stalled=fighter.stalled,
                riders=tuple(fighter.riders),
            )
            for name, fighter in battle.fighters.items()
        },
        sheets={
            name: views.SheetView(
                tuple(sheet.attackers), {} if name in veiled else dict(sheet.lanes), sheet.target
            )
            for name, sheet in battle.sheets.items()
        },
    )

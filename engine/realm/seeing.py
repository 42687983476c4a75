"""Building a seat's view. It starts empty and gains only what the seat may know."""

from engine.realm import views
from engine.realm.belongings import carrying_strength, is_face_down, load
from engine.realm.combat.harm import vulnerability
from engine.realm.combat.limits import EFFORT_LIMIT, effort_of
from engine.realm.combat.melee import is_sealed
from engine.realm.day.birdsong import budget_of
from engine.realm.endings import victors
from engine.realm.scoring import score_of
from engine.realm.state import OUT_OF_PLAY, Battle, Individual, State
from engine.realm.terms import Period


def view_of(state: State, seat: int | None) -> views.View:
    own = next((who for who in state.individuals.values() if who.seat == seat), None)
    return views.View(
        seat=seat,
        day=state.day,
        last_day=state.last_day,
        period=state.period,
        solitaire=state.solitaire,
        victory_points=state.victory_points,
        seats=tuple(
            views.SeatView(player.standing, player.character, player.score, _tiles_in_hand(state, number))
            for number, player in enumerate(state.seats)
        ),
        tiles=state.tiles,
        chits=_map_chits(state, seat),
        dwellings=dict(state.dwellings),
        denizens={name: views.DenizenView(d.place, d.dead, d.blocked) for name, d in state.denizens.items()},
        piles={
            name: tuple(_piled(state, item, seat) for item in pile)
            for name, pile in state.piles.items()
            if name != OUT_OF_PLAY
        },
        spell_cards={box: len(cards) for box, cards in state.spell_cards.items()},
        vault_open=state.vault_open,
        prowling=tuple(state.prowling),
        acting=state.acting,
        waiting=tuple(state.waiting) if state.period is Period.DAYLIGHT else (),
        individuals={name: _individual(state, who, seat) for name, who in state.individuals.items()},
        own=_own(state, own) if own else None,
        battle=_battle(state, state.battle, seat) if state.battle else None,
        victors=victors(state) if state.period is Period.OVER else (),
    )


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
                known[chit.holder].append(views.ChitView(name, chit.public, chit.face_up))
            else:
                unknown[chit.holder] += 1
    return {tile: views.TileChits(tuple(known[tile]), unknown[tile]) for tile in known}


def _item(state: State, item: str) -> views.ItemView:
    belonging = state.items[item]
    return views.ItemView(item, belonging.active, belonging.alerted, belonging.damaged)


def _piled(state: State, item: str, seat: int | None) -> views.ItemView | None:
    seen_by = state.items[item].seen_by
    known = not is_face_down(state, item) or seat in seen_by
    return _item(state, item) if known else None


def _individual(state: State, who: Individual, seat: int | None) -> views.IndividualView:
    shown = [item for item in who.belongings if seat == who.seat or not is_face_down(state, item)]
    return views.IndividualView(
        id=who.id,
        seat=who.seat,
        place=who.place,
        road=who.road,
        hidden=who.hidden,
        blocked=who.blocked,
        vulnerability=vulnerability(who),
        chits=dict(who.chits),
        belongings=tuple(_item(state, item) for item in shown),
        face_down_cards=len(who.belongings) - len(shown),
        load=load(who),
        can_carry=carrying_strength(state, who),
        fame=float(who.fame),
        notoriety=float(who.notoriety),
        curses=tuple(who.curses),
        sights=tuple(who.sights),
        berserk=who.berserk,
        wished_strength=who.wished_strength,
        far_sight=who.far_sight,
        kills=who.kills,
        planned=who.planned,
        phases=tuple(who.plan[: who.phases_begun]),
    )


def _own(state: State, who: Individual) -> views.OwnView:
    return views.OwnView(
        id=who.id,
        gold=who.gold,
        goals=dict(who.goals),
        start=who.start,
        discoveries=tuple(who.discoveries),
        plan=tuple(who.plan),
        budget=budget_of(state, who) if state.period is Period.BIRDSONG and who.place else None,
        score=score_of(state, who),
    )


def _battle(state: State, battle: Battle, seat: int | None) -> views.BattleView:
    sealed = [name for name in battle.fighters if is_sealed(state) and state.individuals[name].seat != seat]
    return views.BattleView(
        clearing=battle.clearing,
        round=battle.round,
        stage=battle.stage,
        quiet_rounds=battle.quiet_rounds,
        peace=battle.peace,
        monsters=tuple(state.monsters_in(battle.clearing)),
        dark=tuple(battle.dark),
        fighters={
            name: views.FighterView(
                target=fighter.target,
                play=None if name in sealed else fighter.play,
                used=tuple(fighter.used),
                effort=effort_of(fighter.used),
                effort_limit=EFFORT_LIMIT,
                wounds=fighter.wounds,
                ran=fighter.ran,
            )
            for name, fighter in battle.fighters.items()
        },
        sheets={
            name: views.SheetView(tuple(sheet.attackers), {} if name in sealed else dict(sheet.lanes))
            for name, sheet in battle.sheets.items()
        },
    )

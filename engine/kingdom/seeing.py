"""Building a seat's view from the state."""

from functools import cache

from engine.kingdom.blows import standing
from engine.kingdom.content import FOES
from engine.kingdom.scoring import hidden_places, objects_left, result_of, score_of
from engine.kingdom.state import Fight, Hero, State
from engine.kingdom.striking import blow_of
from engine.kingdom.terms import Moment
from engine.kingdom.views import FightView, HeroView, TokenView, View

_token_view = cache(TokenView)
_UNKNOWN = TokenView(None, False)


def view_of(state: State, seat: int | None, *, unveiled: bool = False) -> View:
    turn = state.turn
    tokens = {
        spot: _token_view(placed.token, placed.face_up, placed.robbed_by)
        if placed.face_up or unveiled or seat in placed.seen_by
        else _UNKNOWN
        for spot, placed in state.tokens.items()
    }
    return View(
        seat=seat,
        round=state.round,
        last_round=state.last_round,
        active=turn.seat,
        short=state.short,
        duels=state.duels,
        heroes=tuple(map(hero_view, state.heroes)),
        tiles=dict(state.tiles),
        tokens=tokens,
        pile=len(state.pile),
        hidden_places=hidden_places(state),
        drawn=turn.drawn,
        roll=turn.roll,
        haste=turn.haste,
        stock=turn.stock,
        offer=turn.offer,
        fight=_fight_view(state, state.fight) if state.fight else None,
        lost=state.lost,
        objects_left=objects_left(state),
        ending=state.ending,
        winners=result_of(state).winners if state.ending else (),
        done=tuple(turn.done),
        packs=state.packs,
    )


def hero_view(hero: Hero) -> HeroView:
    return HeroView(
        seat=hero.seat,
        colour=hero.colour,
        archetype=hero.archetype,
        square=hero.square,
        hearts=hero.hearts,
        most_hearts=hero.most_hearts,
        singles=hero.singles,
        doubles=hero.doubles,
        most_spirit=hero.most_spirit,
        gold=hero.gold,
        cards=hero.cards,
        active=hero.active,
        legend=hero.legend,
        delivered=hero.delivered,
        trophies=hero.trophies,
        disguise=hero.disguise,
        disguise_turns=hero.disguise_turns,
        awaits=hero.awaits,
        deaths=hero.deaths,
        charms=hero.charms,
        score=score_of(hero),
    )


def _fight_view(state: State, fight: Fight) -> FightView:
    attacking = state.turn.moment is Moment.AFTER_ATTACK
    return FightView(
        seat=fight.seat,
        foe=fight.foe,
        rival=fight.rival,
        number=fight.number,
        standing=standing(FOES[fight.foe], fight.life) if fight.foe else 1,
        life=fight.life if fight.rival is None else state.heroes[fight.rival].hearts,
        moment=state.turn.moment,
        striker=fight.striker,
        dice=fight.dice,
        hits=blow_of(state, state.heroes[fight.striker or 0]).hits if attacking else fight.hits,
        have_cast=fight.have_cast,
        surprise=fight.surprise,
    )

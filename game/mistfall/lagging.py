"""Brings a view up to date with one event, as far as the table draws it."""

from dataclasses import replace
from typing import Any

from engine import Event
from engine.mistfall import events as e
from engine.mistfall.content import BOSSES, CARDS
from engine.mistfall.piles import without
from engine.mistfall.terms import QUEST_AREA, Condition, Speed, Zone
from engine.mistfall.views import EnemyView, HeroView, View


def after(view: View, event: Event) -> View:
    return _heroes(view, event) or _enemies(view, event) or _quest(view, event) or view


def _hero(view: View, name: str) -> HeroView:
    return next(hero for hero in view.heroes if hero.id == name)


def _enemy(view: View, name: str) -> EnemyView:
    return next(enemy for enemy in view.enemies if enemy.id == name)


def _with_hero(view: View, name: str, **changes: Any) -> View:
    return replace(
        view, heroes=tuple(replace(one, **changes) if one.id == name else one for one in view.heroes)
    )


def _with_enemy(view: View, name: str, **changes: Any) -> View:
    return replace(
        view, enemies=tuple(replace(one, **changes) if one.id == name else one for one in view.enemies)
    )


def _with_tile(view: View, spot: str, **changes: Any) -> View:
    return replace(view, tiles={**view.tiles, spot: replace(view.tiles[spot], **changes)})


def _moved(view: View, move: e.CardMoved) -> View:
    hero, card, changes = _hero(view, move.hero), move.card, dict[str, Any]()
    if move.source is Zone.REWARDS:
        view = replace(view, offer=without(view.offer, card))
    else:
        changes[move.source] = without(getattr(hero, move.source), card)
    if move.to is not Zone.AREA:
        changes["charges"] = {other: tokens for other, tokens in hero.charges.items() if other != card}
    if move.to is Zone.TOP:
        changes["deck"] = (card, *hero.deck)
    elif move.to is not Zone.REWARDS:
        changes[move.to] = (*getattr(hero, move.to), card)
    return _with_hero(view, hero.id, **changes)


def _conditions(tokens: tuple[Condition, ...], change: e.Afflicted) -> tuple[Condition, ...]:
    return tuple(
        kind for kind in Condition for _ in range(tokens.count(kind) + change.by * (kind is change.condition))
    )


def _heroes(view: View, event: Event) -> View | None:
    match event:
        case e.CardMoved():
            return _moved(view, event)
        case e.CardDrawn():
            hero = _hero(view, event.hero)
            unseen = tuple(card for card in hero.unseen if card != event.card)
            pile = {event.to.value: (*getattr(hero, event.to), event.card)}
            return _with_hero(view, hero.id, deck=hero.deck[1:], unseen=unseen, **pile)
        case e.ActionTaken() if CARDS[event.card].actions[event.action].speed is Speed.REGULAR:
            return _with_hero(view, event.hero, regulars=_hero(view, event.hero).regulars - 1)
        case e.Charged():
            return _with_hero(
                view, event.hero, charges={**_hero(view, event.hero).charges, event.card: event.tokens}
            )
        case e.Empowered():
            return _with_hero(view, event.hero, empowered=event.total)
        case e.FocusMoved():
            return _with_hero(view, event.hero, focus=event.to)
        case e.HeroFell():
            return _with_hero(view, event.hero, fallen=True)
        case e.TurnBegan():
            return replace(view, active=event.hero)
        case e.Afflicted() if any(hero.id == event.who for hero in view.heroes):
            return _with_hero(
                view, event.who, conditions=_conditions(_hero(view, event.who).conditions, event)
            )
    return None


def _enemies(view: View, event: Event) -> View | None:
    match event:
        case e.EnemyDrawn():
            return _lined_up(view, EnemyView(event.enemy, QUEST_AREA))
        case e.EnemyMoved():
            enemy = _enemy(view, event.enemy)
            return _lined_up(
                view, replace(enemy, area=event.area, arrived=enemy.arrived or event.area != QUEST_AREA)
            )
        case e.EnemyWounded() | e.EnemyMended():
            change = event.wounds if isinstance(event, e.EnemyWounded) else -event.wounds
            return _with_enemy(view, event.enemy, wounds=_enemy(view, event.enemy).wounds + change)
        case e.EnemySlain() | e.EnemyDispersed():
            return replace(view, enemies=tuple(enemy for enemy in view.enemies if enemy.id != event.enemy))
        case e.EnemyEnraged():
            return _with_enemy(view, event.enemy, enraged=event.enraged)
        case e.EnemyHeld():
            return _with_enemy(view, event.enemy, held=event.held)
        case e.Afflicted():
            return _with_enemy(
                view, event.who, conditions=_conditions(_enemy(view, event.who).conditions, event)
            )
    return None


def _lined_up(view: View, enemy: EnemyView) -> View:
    others = tuple(other for other in view.enemies if other.id != enemy.id)
    heads = enemy.id in BOSSES and enemy.area == QUEST_AREA
    return replace(view, enemies=(enemy, *others) if heads else (*others, enemy))


def _quest(view: View, event: Event) -> View | None:
    match event:
        case e.RoundBegan():
            heroes = tuple(replace(hero, regulars=1, used=(), finished=hero.fallen) for hero in view.heroes)
            enemies = tuple(replace(enemy, arrived=False) for enemy in view.enemies)
            return replace(view, round=event.round, heroes=heroes, enemies=enemies)
        case e.PhaseBegan():
            return replace(view, phase=event.phase, active=None)
        case e.ResolveMoved():
            return replace(view, resolve=event.to)
        case e.ReinforcementMoved():
            return replace(view, reinforcement=event.to)
        case e.TimeMoved():
            return replace(view, time=event.to)
        case e.TimeMarked():
            return replace(view, fired=(*view.fired, event.space))
        case e.PartyMoved():
            return replace(view, spot=event.spot)
        case e.TileRevealed():
            return _with_tile(view, event.spot, location=event.location, token=event.token)
        case e.TileChanged():
            return _with_tile(view, event.spot, danger=event.danger)
        case e.TokenFound():
            return _with_tile(view, event.spot, token=None, has_token=False)
        case e.SealBroken():
            return _with_tile(view, event.spot, sealed=False)
        case e.EncounterBegan():
            return replace(view, encounter=event.encounter)
        case e.EncounterEnded():
            return replace(view, encounter=None, progress=0)
        case e.ProgressMade():
            return replace(view, progress=event.total)
        case e.RewardDrawn():
            return replace(view, offer=(*view.offer, event.card))
        case e.RewardTraded():
            return replace(view, offer=without(view.offer, event.card))
        case e.GameEnded():
            return replace(view, ending=event.ending)
    return None

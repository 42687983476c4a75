"""Why a piece may not go somewhere. `KEYS` lists the reasons; each names its rule."""

from engine.core.decisions import Decision, Refusal
from engine.dungeon.advanced import refusals as advanced
from engine.dungeon.asking import PARTY, Ask
from engine.dungeon.campaign import refusals as road
from engine.dungeon.combat import offers, snatching, zones
from engine.dungeon.companions import ties
from engine.dungeon.effects import asking
from engine.dungeon.exploring import resting
from engine.dungeon.exploring.attempts import at_door, by_door, within_reach
from engine.dungeon.figures import Figure
from engine.dungeon.footing import GAPS, has_room, in_pit, in_water
from engine.dungeon.human import refusals as scheming
from engine.dungeon.human.state import Scheme
from engine.dungeon.items import gear, kit
from engine.dungeon.items.content import CHEST, RESTS
from engine.dungeon.pieces import Door, Fixture
from engine.dungeon.routes import costs_to, points_left, routes
from engine.dungeon.spending import has_action, has_quick
from engine.dungeon.state import State
from engine.dungeon.terms import DoorState, Ground, Slot, Square, is_square, square_of
from engine.dungeon.towns import checks as towns
from engine.dungeon.towns.asks import TOWN

KEYS = {
    "answer-first": "turn",
    "not-active": "activation",
    "already-activated": "activation",
    "not-on-board": "knockout",
    "not-yours": "activation",
    "cannot-act": "conditions",
    "overloaded": "equipment",
    "in-combat": "actions",
    "enemy-adjacent": "actions",
    "no-action": "activation",
    "no-quick-action": "quick-actions",
    "no-movement": "movement",
    "unexplored": "revealing",
    "impassable": "terrain",
    "occupied": "movement",
    "no-floor": "falls",
    "in-a-pit": "falls",
    "must-swim": "swimming",
    "too-far": "movement",
    "no-way": "movement",
    "way-barred": "zones",
    "running-near-enemy": "running",
    "already-there": "movement",
    "party-has-begun": "activation",
    "not-adjacent": "actions",
    "door-diagonal": "doors",
    "cannot-shut": "doors",
    "sealed": "doors",
    "already-searched": "furniture",
    "cannot-move-it": "furniture",
    "armour-takes-a-turn": "equipment",
    "wrong-size": "equipment",
    "wrong-slot": "equipment",
    "one-magic-item": "equipment",
    "used-this-turn": "quick-actions",
    "not-usable": "equipment",
    "not-now": "actions",
    "leash": "companions",
    "no-sharing": "companions",
    "already-rested": "resting",
    "no-need-of-rest": "resting",
    "rest-is-for-heroes": "resting",
    **advanced.KEYS,
}


def why_not(state: State, decision: Decision, piece: str, place: str | None) -> Refusal:
    """The core has found no option for it."""
    if state.campaign and decision.kind in road.KINDS:
        return road.why_not(state.campaign, decision, piece, place)
    if decision.kind == TOWN:
        return towns.why_not(state, piece, place)
    if decision.kind in tuple(Scheme):
        return scheming.why_not(state, decision, piece, place)
    reason = _reason(state, decision, piece, place)
    return reason if isinstance(reason, Refusal) else Refusal(reason, KEYS[reason])


def _reason(state: State, decision: Decision, piece: str, place: str | None) -> str | Refusal:
    if decision.kind not in (Ask.NEXT, Ask.ACT):
        return "answer-first"
    hero, figure = state.figures.get(decision.actor), state.figures.get(piece)
    if special := advanced.reason(state, hero, piece, place):
        return special
    if piece == PARTY:
        if state.in_combat:
            return "in-combat"
        return "no-way" if any(one.verb == "march" for one in decision.options) else "party-has-begun"
    if figure is not None and figure is not hero:
        if figure.side is not state.side:
            return "not-yours"
        return "not-on-board" if not figure.here else "already-activated" if figure.act.over else "not-active"
    if hero is None:
        return "not-active"
    if not asking.can_act(state, hero):
        return "cannot-act"
    if not hero.is_hero and scheming.is_for_heroes(state, hero, piece, place):
        return Refusal("creatures-stay", scheming.KEYS["creatures-stay"])
    if piece in hero.items and place in (*Slot, "floor", *(one.id for one in state.heroes if hero.is_hero)):
        return _gear(state, hero, piece, place)
    if gear.burden(hero, len(state.party) == 1) > 1:
        return "overloaded"
    if figure is not None:
        return _going(state, hero, place)
    if fixture := state.board.fixture(piece):
        return _hindrance(state, hero, within_reach(state, hero, fixture.squares)) or "cannot-move-it"
    if lying := next((one for one in state.board.dropped if one.item == piece), None):
        if snatching.is_guarded(state, hero, lying) and not has_action(hero):
            return "no-action"
        return (
            "enemy-adjacent"
            if zones.beside(state, hero)
            else "not-adjacent"
            if has_quick(hero)
            else "no-quick-action"
        )
    if any(piece in other.items for other in state.allies_of(hero)):
        return "not-active"
    return offers.why_not(state, hero, piece, place) or "not-now"


def _going(state: State, hero: Figure, place: str | None) -> str | Refusal:
    if place is None:
        return "not-now"
    if is_square(place):
        return _square(state, hero, square_of(place))
    if thing := state.board.door(place) or state.board.fixture(place):
        return _thing(state, hero, thing)
    if (other := state.figures.get(place)) and other.side is not hero.side:
        weapon = next((item for item in hero.hands if gear.weapon_of(item)), "unarmed")
        return offers.why_not(state, hero, weapon, place) or "occupied"
    return "occupied" if other else "not-now"


def _square(state: State, hero: Figure, square: Square) -> str:
    grid = state.board.grid
    if square not in grid.ground:
        return "unexplored"
    if other := state.figure_at(square):
        return "already-there" if other is hero else "occupied"
    if not has_room(grid, hero.size, square):
        return "impassable"
    if grid.ground[square] in GAPS:
        return "no-floor"
    if hero.owner and not ties.may_go(state, hero, square):
        return "leash"
    if in_pit(state, hero):
        return "in-a-pit"
    if not hero.act.swimming and (in_water(state, hero) or grid.ground[square] is Ground.WATER):
        return "must-swim"
    left, cost = points_left(state, hero), costs_to(state, hero, (square,)).get(hero.square)
    if not left:
        return "no-movement"
    if hero.act.acted and zones.holders(state, hero):
        return "enemy-adjacent"
    if cost is None:
        return "no-way"
    if cost > left or (not state.creatures and square in routes(state, hero, 2 * left + 2)):
        return "too-far"
    return "running-near-enemy" if hero.act.running else "way-barred"


def _thing(state: State, hero: Figure, thing: Door | Fixture) -> str:
    if isinstance(thing, Door) and thing.state is not DoorState.UNEXPLORED:
        if not by_door(state, hero, thing):
            return "not-adjacent"
        return (
            "enemy-adjacent"
            if zones.beside(state, hero)
            else "cannot-shut"
            if has_quick(hero)
            else "no-quick-action"
        )
    if isinstance(thing, Fixture) and thing.kind in RESTS and not resting.would_help(state, hero, thing):
        if hero.owner:
            return "rest-is-for-heroes"
        return "already-rested" if hero.id in thing.served else "no-need-of-rest"
    if isinstance(thing, Fixture) and thing.used:
        return "already-searched"
    near = (
        by_door(state, hero, thing) if isinstance(thing, Door) else within_reach(state, hero, thing.squares)
    )
    obstacle = state.board.obstacle_on(thing.id)
    if hindrance := _hindrance(state, hero, near):
        return hindrance
    if isinstance(thing, Door) and not at_door(hero, thing) and (obstacle is None or obstacle.kind == "trap"):
        return "door-diagonal"
    if isinstance(thing, Fixture) and thing.kind == CHEST and obstacle and obstacle.failed:
        return "sealed"
    return "in-combat" if state.in_combat else "not-now"


def _hindrance(state: State, hero: Figure, near: bool) -> str | None:
    if not near:
        return "not-adjacent"
    if zones.beside(state, hero):
        return "enemy-adjacent"
    return None if has_action(hero) else "no-action"


def _gear(state: State, hero: Figure, item: str, place: str | None) -> str | Refusal:
    engaged = bool(zones.beside(state, hero))
    if place in tuple(Slot):
        if place not in (Slot.PACK, gear.slot_of(item)):
            return "wrong-slot"
        if (place == Slot.PACK) == (item in hero.pack):
            return "already-there"
        return kit.why_not_move(state, hero, item, engaged) or "not-now"
    if place == hero.id and not ((card := gear.card_of(item)) and card.deeds):
        return "not-usable"
    taker = state.figures.get(place or "", hero)
    if place != hero.id and (hero.owner or not ties.may_hold(state, taker, item)):
        return "no-sharing"
    if engaged:
        return "enemy-adjacent"
    if item in hero.body and gear.armour_of(item):
        return "armour-takes-a-turn"
    return "not-adjacent" if has_quick(hero) else "no-quick-action"

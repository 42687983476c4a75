"""Why a piece may not go to a place, in answer to a refused drop."""

from engine.core.decisions import Decision, Refusal
from engine.mistfall import board, legality
from engine.mistfall.asking import Ask
from engine.mistfall.content import CARDS, OWNER_OF, design_of
from engine.mistfall.state import Hero, State
from engine.mistfall.terms import ENCOUNTER, PARTY, POOL, SAFE, Section, Who, Zone
from engine.mistfall.turns import wants_objectives

REFUSALS = {
    "not-now": "",
    "not-yours": Section.TURN,
    "no-retreat": Section.QUESTS,
    "sealed": Section.QUESTS,
    "safe-only": Section.TRAVEL,
    "no-way": Section.TRAVEL,
    "far-safe": Section.TRAVEL,
    "scout-adjacent": Section.TRAVEL,
    "too-little-resolve": Section.FEATS,
    "not-tied": Section.PURSUIT,
    "place-first": Section.AREA,
    "already-placed": Section.AREA,
    "always-on": Section.AREA,
    "banned": Section.ACTIONS,
    "once-a-round": Section.ACTIONS,
    "regular-spent": Section.TURN,
    "needs-card": Section.ACTIONS,
    "too-few-tokens": Section.ACTIONS,
    "too-few-cards": Section.ACTIONS,
    "reflex-only": Section.ACTIONS,
    "wrong-moment": Section.ACTIONS,
    "no-enemy": Section.ACTIONS,
    "out-of-range": Section.ACTIONS,
    "aim-at-enemy": Section.ACTIONS,
    "aim-at-hero": Section.ACTIONS,
    "no-objective": Section.ENCOUNTERS,
    "one-discard": Section.ENCOUNTERS,
    "protected": Section.DEFENCE,
    "from-hand": Section.ACTIONS,
    "other-letter": Section.AREA,
    "one-step": Section.RESTORATION,
    "not-proficient": Section.REWARDS,
    "personal": Section.REWARDS,
    "cannot-degrade": Section.TIME,
}


def why_not(state: State, decision: Decision, piece: str, place: str | None) -> Refusal:
    key = _reason(state, decision, piece, place)
    return Refusal(key, REFUSALS[key])


def _reason(state: State, decision: Decision, piece: str, place: str | None) -> str:
    kind = decision.kind
    if kind == Ask.TRAVEL and piece in (PARTY, POOL):
        return _travel(state, piece, place)
    if kind == Ask.REWARD and piece in state.offer:
        return "personal" if design_of(piece) in OWNER_OF else "not-proficient"
    if kind in (Ask.TIE, Ask.DEGRADE) and piece == decision.options[0].piece:
        return "not-tied" if kind == Ask.TIE else "cannot-degrade"
    if piece not in CARDS or decision.actor == PARTY:
        return "not-now"
    hero = state.hero(decision.actor)
    if piece in hero.feats:
        affordable = any(option.piece == piece for option in decision.options)
        return "too-little-resolve" if kind == Ask.TURN and not affordable else "not-now"
    if piece in (*hero.burial, *hero.discard):
        return "one-step" if kind == Ask.RESTORE else "from-hand"
    if piece not in (*hero.hand, *hero.area):
        return "not-yours"
    if kind == Ask.TURN:
        return _turn(state, hero, piece, place)
    if kind == Ask.REFLEX:
        reflexes = [index for index, action in enumerate(CARDS[piece].actions) if action.on]
        return (reflexes and legality.obstacle(state, hero, piece, reflexes[0])) or "wrong-moment"
    in_area = {
        Ask.BURY: "protected",
        Ask.BOOST: "from-hand",
        Ask.DISCARD: "from-hand",
        Ask.CROWDED: "other-letter",
    }
    return in_area.get(Ask(kind), "not-now") if piece in hero.area else "not-now"


def _travel(state: State, piece: str, place: str | None) -> str:
    if board.at_lair(state):
        return "no-retreat"
    if piece == POOL:
        return "scout-adjacent" if state.resolve else "too-little-resolve"
    if place is None or place not in state.tiles:
        return "no-way"
    if place in board.destinations(state):
        return "too-little-resolve"
    if state.tiles[state.spot].danger != SAFE:
        return "safe-only"
    if board.is_barred(state, place):
        return "sealed"
    return "far-safe" if state.tiles[place].danger == SAFE else "no-way"


def _turn(state: State, hero: Hero, card: str, place: str | None) -> str:
    if place == ENCOUNTER:
        if not wants_objectives(state):
            return "no-objective"
        return "one-discard" if card in hero.hand else "from-hand"
    at_enemy, actions = state.enemy(place) is not None, CARDS[card].actions
    zone = Zone.HAND if card in hero.hand else Zone.AREA
    usable = [index for index, action in enumerate(actions) if action.on is None and action.source is zone]
    if not usable:
        return "reflex-only" if any(action.on for action in actions) else "always-on"
    fitting = [index for index in usable if (actions[index].aims_at is Who.TARGET) == at_enemy]
    if at_enemy and not fitting and any(action.aims_at is Who.TARGET for action in actions):
        return "place-first"
    index = (fitting or usable)[0]
    if blocked := legality.obstacle(state, hero, card, index):
        return blocked
    if actions[index].aims_at is not Who.TARGET:
        return "aim-at-hero" if at_enemy or actions[index].aims_at is None else "out-of-range"
    if not state.enemies:
        return "no-enemy"
    return "out-of-range" if at_enemy or place is None else "aim-at-enemy"

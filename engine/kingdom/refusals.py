"""Why a piece may not go to a place, in answer to a refused drop."""

import re

from engine.core.decisions import Decision, Refusal
from engine.kingdom import board, casting, places
from engine.kingdom.asking import Ask, pawn_of
from engine.kingdom.content import CARDS, DECK_OF, TOKENS
from engine.kingdom.exploring import obstacle_to_exploring
from engine.kingdom.prices import SOLD_AT
from engine.kingdom.state import Hero, State
from engine.kingdom.striking import foe_of
from engine.kingdom.terms import CAVE_RANGE, GEAR, STARTING_PRICE, Deck, Section, Site

REFUSALS = {
    "not-now": "",
    "not-yours": "",  # another hero's pawn or card
    "colour-taken": Section.SETUP,
    "above-starting-price": Section.SETUP,
    "spot-taken": Section.TILES,
    "not-adjacent": Section.TILES,
    "edges-mismatch": Section.TILES,
    "no-road-home": Section.TILES,
    "closes-the-map": Section.TILES,  # it would leave no open road for the next tile
    "lay-first": Section.TURN,
    "roll-first": Section.MOVEMENT,
    "already-moved": Section.MOVEMENT,
    "off-the-road": Section.MOVEMENT,
    "exact-move": Section.MOVEMENT,  # neither the roll exactly nor a centre on the way
    "leap-range": Section.SPELLS,
    "not-on-centre": Section.MOVEMENT,
    "nothing-to-explore": Section.MOVEMENT,
    "once-a-turn": Section.TURN,
    "one-object": Section.CARDS,  # a carrier cannot explore an Enchanted Place
    "object-stays": Section.PLACES,  # it cannot be sold or discarded
    "not-gear": Section.CARDS,
    "within-limit": Section.CARDS,  # discarding this card would not help
    "no-trader": Section.VILLAGES,
    "spells-only": Section.PLACES,
    "one-purchase": Section.VILLAGES,
    "too-dear": Section.VILLAGES,
    "always-at-work": Section.CARDS,  # the card is not played
    "only-for-sale": Section.CARDS,
    "wrong-moment": Section.SPELLS,
    "no-spirit": Section.SPELLS,
    "one-spell-a-phase": Section.SPELLS,
    "smothered": Section.ENEMIES,
    "no-effect": Section.SPELLS,
    "hounded": Section.FLEEING,
    "too-persevering": Section.FLEEING,
    "no-fleeing-duels": Section.DUELS,
    "retreat-adjacent": Section.FLEEING,
    "no-duels": Section.DUELS,
    "not-together": Section.DUELS,
    "cave-range": Section.PLACES,
    "cave-guarded": Section.PLACES,
    "out-of-sight": Section.PLACES,  # a mountain shows one adjacent face-down token, and no cave's
    "wrong-site": Section.DEATH,  # a token goes back on an empty tile of its type
}
"""Every key, with its section."""

_SPOT = re.compile(rf"({board.SPOT.pattern})(?::([0-9]))?")


def why_not(state: State, decision: Decision, piece: str, place: str | None) -> Refusal | None:
    """For a tile, `place` may name its turn too: "X,Y:TURN". The piece "flee" asks about fleeing."""
    if decision.kind == Ask.LAY and piece == state.turn.drawn and (named := _SPOT.fullmatch(place or "")):
        turn = int(named[2]) if named[2] else None
        return board.refusal_to_lay(state.tiles, piece, named[1], turn, last=not state.pile)
    if piece == "flee" and decision.option("flee"):
        return None
    key = _key(state, state.heroes[decision.seat], decision.kind, piece, place) or "not-now"
    return Refusal(key, REFUSALS[key])


def _key(state: State, hero: Hero, kind: str, piece: str, place: str | None) -> str | None:
    if piece in CARDS:
        return _card(state, hero, kind, piece, place)
    if piece.startswith("pawn#"):
        return _pawn(state, hero, kind, place) if piece == pawn_of(hero.seat) else "not-yours"
    if piece == "flee" and kind == Ask.FIGHT:
        foe = foe_of(state)
        return "no-fleeing-duels" if foe is None else "too-persevering" if foe.perseverance else "hounded"
    if piece == "look" and kind == Ask.VISIT:
        return "once-a-turn" if "look" in state.turn.done else "out-of-sight"
    if piece in TOKENS and kind == Ask.RETURN:
        return "wrong-site"
    taken = kind == Ask.COLOUR and any(piece == other.colour for other in state.heroes)
    return "colour-taken" if taken else None


def _card(state: State, hero: Hero, kind: str, card: str, place: str | None) -> str | None:
    if kind == Ask.DRAFT and card not in hero.cards:
        return "above-starting-price" if CARDS[card].price > STARTING_PRICE else None
    if card in state.turn.stock:
        if "buy" in state.turn.done:
            return "one-purchase"
        return "too-dear" if places.asking_price(state, hero, card) > hero.gold else None
    if DECK_OF[card] is Deck.LEGENDS:
        if card != hero.legend:
            return "one-object" if kind == Ask.PICK else "not-yours"
        return "object-stays" if place in ("market", "discard") else "always-at-work"
    if card not in hero.cards:
        return "not-yours"
    if place == "market":
        site = state.site_under(hero)
        if site not in SOLD_AT:
            return "no-trader"
        return "spells-only" if site is Site.TEMPLE and DECK_OF[card] is not Deck.SPELLS else None
    if place == "discard":
        return "within-limit"
    if place == "active":
        return None if CARDS[card].kind in GEAR else "not-gear"
    return casting.obstacle(state, hero, card) if place in ("cast", None) else None


def _pawn(state: State, hero: Hero, kind: str, place: str | None) -> str | None:
    if kind == Ask.LAY:
        return "lay-first"
    if kind == Ask.RETREAT:
        return "retreat-adjacent"
    if kind == Ask.VISIT:
        if place and place.startswith("pawn#"):
            return (
                "no-duels"
                if not state.duels
                else "once-a-turn"
                if "duel" in state.turn.done
                else "not-together"
            )
        return obstacle_to_exploring(state, hero) if place in (hero.square, None) else "already-moved"
    laid = state.tiles.get(board.spot_of(place or ""))
    if kind == Ask.TRAVEL:
        if place and laid and laid.site is Site.CAVE and state.site_under(hero) is Site.CAVE:
            if not places.commands_site(state, hero, Site.CAVE):
                return "cave-guarded"
            if board.distance(board.spot_of(place), board.spot_of(hero.square)) > CAVE_RANGE:
                return "cave-range"
        return "roll-first"
    if kind == Ask.MOVE:
        if not (place and laid and place[-1] in f"c{laid.roads}"):
            return "off-the-road"
        return "exact-move" if state.turn.roll else "leap-range"
    return None

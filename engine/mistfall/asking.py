"""The kinds of decision, and the options that each offers.

Each line gives an option's id, then its piece and place. A hero's own choices go to the hero's seat, with the
hero as actor. The party's go to the first seat. `view.matters` ends with what a question is about.
"""

from collections.abc import Sequence
from enum import StrEnum

from engine.core.decisions import DONE, Decision, Option, Rule
from engine.mistfall.state import Hero
from engine.mistfall.terms import PARTY

LEADER = 0
FINISH = Option(DONE)
TOP_CARD = "top"
"""The piece that stands for the top of a hero's deck."""


class Ask(StrEnum):
    HERO = "hero"
    """hero:HERO  hero -> "party\""""
    TRAVEL = "travel"
    """stay;  go:SPOT  "party" -> spot, detail price in Resolve;  scout:SPOT  "pool" -> spot"""
    TIE = "tie"
    """tie:HERO  the enemy or card in question -> hero"""
    TURN = "turn"
    """play:CARD:ACTION[:TARGET]  card -> an enemy or a hero (its own, without a target), detail action;
    buy:CARD  card -> "hand", detail price;  devote:CARD  card -> "encounter";  toil;  rest;
    switch:HERO, who acts instead;  done"""
    BOOST = "boost"
    """discard:CARD  card -> "discard";  done. Routine if the attack already eliminates all that it hits"""
    REFLEX = "reflex"
    """play:CARD:ACTION  card -> its own hero;  done. Routine while a card can cancel damage for nothing"""
    BURY = "bury"
    """bury:CARD  card -> "burial";  bury:top  "top" -> "burial\""""
    DISCARD = "discard"
    """discard:CARD  card -> "discard", from the hand"""
    CROWDED = "crowded"
    """discard:CARD  card -> "discard", from a Hero Area that breaks a restriction"""
    RESTORE = "restore"
    """restore:CARD  card -> "discard" if it is buried, else "deck";  done"""
    RECALL = "recall"
    """recall:CARD  card -> "hand";  done"""
    ENRAGE = "enrage"
    """enrage:ENEMY  enemy -> the hero"""
    ORDER = "order"
    """next:ENEMY  enemy -> its area. Routine"""
    SHED = "shed"
    """shed:CONDITION  condition -> the hero or enemy that loses it. Routine"""
    REWARD = "reward"
    """give:CARD:HERO  card -> hero;  trade:CARD  card -> "pool\""""
    DEGRADE = "degrade"
    """degrade:SPOT  "mist" -> spot"""


def ask(hero: Hero | None, kind: Ask, options: Sequence[Option], routine: str | None = None) -> Rule[Option]:
    """With no hero, the party is asked. `routine` names the answer that players nearly always give."""
    default = options[0].id if len(options) == 1 else routine
    seat, actor = (hero.seat, hero.id) if hero else (LEADER, PARTY)
    return (yield Decision(seat, actor, kind, tuple(options), False, default is not None, default))


def pick(
    hero: Hero | None, kind: Ask, verb: str, pieces: Sequence[str], place: str, routine: str | None = None
) -> Rule[str]:
    """One of several pieces for one place. With only one, nobody is asked."""
    if len(pieces) == 1:
        return pieces[0]
    options = [Option(f"{verb}:{piece}", piece, place) for piece in pieces]
    chosen = yield from ask(hero, kind, options, routine and f"{verb}:{routine}")
    return str(chosen.piece)

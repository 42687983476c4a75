"""The kinds of decision, and the options that each offers.

Each line gives an option's id, then its piece and place where it has them.
"""

from collections.abc import Sequence
from enum import StrEnum

from engine.core.decisions import DONE, Decision, Option, Rule
from engine.realm.state import Individual


class Ask(StrEnum):
    TILE = "tile"
    """lay:TILE:Q:R:TURN  tile -> "Q,R", detail turn;  deal: lay the remaining tiles by chance"""
    CHARACTER = "character"
    """character:ID  character -> "seat";  after a death also wait (a day) and retire"""
    EQUIPMENT = "equipment"
    """take:PILE  item -> pile. Routine: whose shield or helmet to take"""
    GOALS = "goals"
    """shift:FROM:TO  category -> category, one victory point;  done. Private"""
    START = "start"
    """start:DWELLING  character -> dwelling. Private"""
    ENTRY = "entry"
    """enter:CLEARING  character -> clearing at the edge of the map (solitaire)"""
    PLAN = "plan"
    """add:ACTIVITY  activity -> "plan";  add:move:PLACE  character -> clearing or the edge, detail near if a
    known road leads there;  pin:SOURCE:INDEX  source -> "phase:INDEX";  clear;  done. Private"""
    TURN = "turn"
    """now;  wait (until after the next turn);  last. For whoever picks the moment of his turn"""
    REARRANGE = "rearrange"
    """activate:ITEM  item -> "active";  deactivate:ITEM  item -> "pack";  abandon:ITEM  item -> "ground";
    unhide;  done. Routine, before each phase"""
    CAMP = "camp"
    """As rearrange, once the evening's combat is over. Routine"""
    FOUND = "found"
    """activate:ITEM, keep:ITEM (-> "pack") or abandon:ITEM, as in rearrange"""
    STACK = "stack"
    """next:ITEM  item -> "ground", top of the heap first;  done. Routine"""
    SEARCH = "search"
    """peer:CLEARING, locate:CLEARING, magic_sight:CLEARING  table -> clearing;
    loot:PILE  table -> site, or the clearing for what lies there;  pass"""
    SEARCH_RESULT = "search_result"
    """result:RESULT, after rolling a choice"""
    EXCHANGE = "exchange"
    """exchange:CHIT;  done. Routine and private: whether to show a campfire or lost chit just seen"""
    TAKE_FROM = "take_from"
    """take:PILE  -> pile;  pass. After a Magic Sight roll"""
    FORCE = "force"
    """force:PIECE  chit or card -> "fatigued" for a chit, else "door";  force:wish"""
    REST = "rest"
    """rest:CHIT  chit -> "active" or "fatigued";  done"""
    FATIGUE = "fatigue"
    """fatigue:CHIT  chit -> "fatigued". One asterisk: for combat, for loot, or as change in a rest"""
    CHANGE = "change"
    """recover:CHIT  chit -> "active". The change from a fatigued two-asterisk chit"""
    WOUND = "wound"
    """wound:CHIT  chit -> "wounded\""""
    ALERT = "alert"
    """alert, unalert  weapon -> "alerted" or "unalerted";  berserk  chit -> "berserk";  pass"""
    BLOCK = "block"
    """block (everyone he can);  block:ID  individual or monster -> "block";  done. Routine"""
    TELEPORT = "teleport"
    """go:CLEARING  character -> clearing"""
    BANISH = "banish"
    """banish:ID  individual or denizen -> "elsewhere\""""
    VISION = "vision"
    """see:BOX  -> box"""
    LURE = "lure"
    """lure:MONSTER  monster -> "sheet:WHO";  lure_all;  unhide;  done;
    lie_low: as done, and his later chances in this battle are routine until he is attacked"""
    ENCOUNTER = "encounter"
    """run:PIECE:PLACE  chit or boots -> "road:PLACE";  alert:PIECE  chit or gloves -> "weapon";
    berserk  chit -> "berserk";  belongings (leads to ready);  done"""
    READY = "ready"
    """As rearrange, within the limits of 8.3.7d. Done with no change goes back to the encounter"""
    TARGET = "target"
    """target:MONSTER  "attention" -> monster;  done (no target)"""
    MELEE = "melee"
    """attack:PIECE:LANE  chit or gloves -> "attack:LANE";  maneuver:PIECE:LANE  -> "maneuver:LANE";
    ready:PIECE  -> "weapon" (only with no target);  withdraw:PIECE  -> "hand";
    shield:LANE  shield -> "shield:LANE";  place:COUNTER:LANE  counter -> "foes:LANE";
    again (last round's play);  done. A chit that takes another's place sends it back.
    Alone and unhidden he also picks his target here: target:MONSTER as above, and untarget -> "hand\""""
    WEAPON_SIDE = "weapon_side"
    """alert or unalert, as in alert, after playing a Fight chit with no target"""
    MIDNIGHT = "midnight"
    """done;  suicide. Routine"""


FINISH = Option(DONE)
PASS = Option("pass")


def ask(
    who: Individual,
    kind: Ask,
    options: Sequence[Option],
    *,
    private: bool = False,
    routine: bool = False,
    default: str | None = None,
) -> Rule[Option]:
    """Ask whoever plays `who`. A lone option is taken unasked, unless that would tell a secret."""
    if len(options) == 1 and not private:
        return options[0]
    return (yield Decision(who.seat, who.id, kind, tuple(options), private, routine, default))


def piece_of(option: Option) -> str:
    assert option.piece is not None
    return option.piece


def place_of(option: Option) -> str:
    assert option.place is not None
    return option.place

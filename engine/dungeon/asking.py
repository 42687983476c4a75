"""The kinds of decision, and the options that each offers. Combat adds its own, in `combat.asks`.

Each line gives an option's id, then its piece and place where it has them. HERO is the active hero, who is
also the actor; the actor of a party's decision is `PARTY`, and seat 0 answers it. A path is the squares
entered, joined by spaces. An option that calls for a test has the details `bonus` and `needs`.
"""

from collections.abc import Sequence
from enum import StrEnum

from engine.core.decisions import Decision, Option, Rule
from engine.dungeon.figures import Figure

PARTY = "party"
FLOOR = "floor"


class Ask(StrEnum):
    NEXT = "next"
    """The party's. activate:HERO  hero;  march:X,Y  "party" -> square, out of combat: everyone walks there,
    turn after turn, until something happens;  end_turn;  finish, once the mission is accomplished, or
    until then withdraw, which gives it up. Routine, with that default, if only one hero is left to act,
    unless the party could march before anyone has acted, or finish"""
    ACT = "act"
    """Moving:  move:X,Y  HERO -> square, details path, cost, and where true leaves (needs disengaging),
    engages, risky (leaves the safety zone), trap (a known one), and nearer (the cost that it saves on the
    way to whatever is left to do);  march:X,Y as above, if the hero has neither moved nor acted;
    face:N  HERO, detail facing;  run;  swim;  jump:X,Y and climb:X,Y  HERO -> square;  leave;  done, which
    ends the activation, and is routine once nothing worth doing is left.

    Doors, HERO -> door:  reveal:DOOR (an arch);  open:DOOR;  close:DOOR. Those and chests, HERO -> it:
    open:CHEST;  pick:ID;  solve:ID;  smash:ID;  disarm:ID, or disarm:X,Y  HERO -> square.

    Searching:  search (the room);  seek (secret doors);  loot (corpses);  examine:FIXTURE, persuade:FIXTURE
    and threaten:FIXTURE  HERO -> fixture, details bonus and against;  shift:FIXTURE:X,Y  fixture -> square;
    bridge:X,Y (where the other builder stands) and unbridge:X,Y  HERO -> square;  carry:FALLEN  HERO ->
    hero, or carry:FALLEN:HELPER for a larger one;  set_down;  repose:FIXTURE  HERO -> resting point, details
    vitality, mana and fortune.

    Gear, with the item as piece:  equip:ITEM -> "hands" or "body";  stow:ITEM -> "pack";
    give:ITEM:HERO -> hero;  drop:ITEM -> "floor";  take:ITEM -> "pack";  use:ITEM -> HERO;  light:ITEM;
    identify:ITEM;  pay:HERO  "coins" -> hero, detail coins.

    Also the options of `combat.offers` and of `adventures.missions`."""
    FORTUNE = "fortune"
    """reroll:N, which spends a point to roll `view.rolls[N]` again;  keep. Routine if the dice favour the
    hero as they lie, or a reroll has little hope of doing better"""
    RETRY = "retry"
    """A skill with few uses could have `view.rolls[0]` rolled again. retry  skill;  keep"""
    FATE = "fate"
    """A blow would knock the hero out. defy, detail sure (the second point, which cannot fail);  keep"""
    SHARE = "share"
    """The party's: who gets what was found. give:ITEM:HERO  item -> hero, detail overloads where true;
    drop:ITEM  item -> "floor\""""
    DODGE = "dodge"
    """From a trap just detected. move:X,Y  HERO -> square;  keep. Routine"""
    BREW = "brew"
    """Which potion a herbalist has made. select:ITEM  item"""
    TEACH = "teach"
    """Whom a martial teacher trains. select:ALLY  ally"""
    ADOPT = "adopt"
    """Whom a companion follows, now that its hero is out. select:HERO  hero"""
    LUCK = "luck"
    """A lucky hero has drawn a treasure. redraw  treasure;  keep. With two drawn, select:CARD  treasure"""


KEEP = Option("keep")


def ask(figure: Figure, kind: str, options: Sequence[Option], *, routine: str | None = None) -> Rule[Option]:
    """Ask a figure's player. `routine` names the answer that players nearly always give."""
    return (yield _decision(figure.seat or 0, figure.id, kind, options, routine))


def ask_party(kind: str, options: Sequence[Option], *, routine: str | None = None) -> Rule[Option]:
    return (yield _decision(0, PARTY, kind, options, routine))


def _decision(seat: int, actor: str, kind: str, options: Sequence[Option], routine: str | None) -> Decision:
    default = options[0].id if len(options) == 1 else routine
    return Decision(seat, actor, kind, tuple(options), False, default is not None, default)

"""The kinds of decision, and the options that each offers.

Each line gives an option's id, then its piece and place where it has them. The actor is always the seat's
pawn, `pawn_of(seat)`. Spots and squares are explained in `board`.

These CARD options come with several kinds, whenever they would have an effect:

    cast:CARD:POWER  card -> "cast", detail power (see `terms.Power`)
    use:CARD         card -> "cast"

and these GEAR options likewise:

    equip:CARD       card -> "active"
    stow:CARD        card -> "pack"

New gear becomes active by itself if it is dearer than what it replaces. A decision with one option is
routine, and a chance to cast in a fight is not put at all to a hero who has nothing to cast or use.
"""

from collections.abc import Sequence
from enum import StrEnum

from engine.core.decisions import Decision, Option, Rule


class Ask(StrEnum):
    COLOUR = "colour"
    """colour:COLOUR  colour -> "seat\""""
    ARCHETYPE = "archetype"
    """archetype:ID  archetype -> "seat\""""
    DRAFT = "draft"
    """take:CARD  card -> "pack". Starting items and then spells, one by one; again after a death"""
    LAY = "lay"
    """lay:X,Y:TURN  tile -> spot, detail turn;  CARD;  GEAR"""
    TRAVEL = "travel"
    """roll;  rest (stay in a village or at a fountain);  tunnel:X,Y  pawn -> the other cave's centre square;
    CARD;  GEAR. Routine, with the default roll, if there is nothing else but GEAR"""
    MOVE = "move"
    """move:SQUARE  pawn -> square, details path (the squares entered, joined by spaces); site, if the hero
    could explore or deliver there; nearer, if it is towards an Enchanted Place or a carrier's home.
    Also asked for a leap, whose path is the one square"""
    VISIT = "visit"
    """explore  pawn -> its square, detail fee at a camp;  buy:CARD  card -> "pack", detail price;
    sell:CARD  card -> "market", detail price;  look:X,Y  "look" -> spot, from a mountain;
    duel:SEAT  pawn -> the rival's pawn;  CARD;  GEAR;  done, which ends the turn.
    Routine if there is nothing but CARD, GEAR and done, unless a disguise would help here"""
    FIGHT = "fight"
    """attack  pawn -> "foe";  press: attack again and again, until one enemy attack could kill;
    flee, detail needs (the roll);  CARD;  GEAR, in place of attacking"""
    CAST = "cast"
    """CARD;  done. The other moments of a fight: `view.fight.moment` says which. Routine, unless a card
    could change the dice or the hits that lie on the table, or save the hero's life"""
    RETREAT = "retreat"
    """move:SQUARE  pawn -> a neighbouring square"""
    PICK = "pick"
    """take:CARD  card -> "pack", from `view.offer`, or from a beaten rival (then also done)"""
    DISCARD = "discard"
    """discard:CARD  card -> "discard", while over a limit"""
    DRAIN = "drain"
    """lose:single and lose:double  "single" or "double" -> "discard\""""
    LOOK = "look"
    """look:X,Y  "look" -> spot of a face-down token"""
    DISGUISE = "disguise"
    """colour:COLOUR  colour -> "seat\""""
    RETURN = "return"
    """put:TOKEN:X,Y  token -> spot. A dead hero's tokens go back face down, one by one. Private"""


def pawn_of(seat: int) -> str:
    return f"pawn#{seat}"


def ask(
    seat: int, kind: Ask, options: Sequence[Option], *, routine: str | None = None, private: bool = False
) -> Rule[Option]:
    """`routine` names the answer that players nearly always give."""
    default = options[0].id if len(options) == 1 else routine
    return (yield Decision(seat, pawn_of(seat), kind, tuple(options), private, default is not None, default))

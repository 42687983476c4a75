"""The campaign's kinds of decision, written as in `engine.dungeon.asking`. All but one are the party's."""

from enum import StrEnum


class Trek(StrEnum):
    WEEK = "week"
    """travel:PLACE and, along a road, travel:PLACE:road  "party" -> place, details deck (of the travel event
    on arriving), and where true bridge, nearer (to the story's next place) and slow (it takes two weeks);
    stay, within the settlement if the party is in one;  go_out, to stay in its territory;  camp;  abandon.

    Before any of those:  use:ITEM  item -> its owner;  give:ITEM:HERO  item -> hero;  drop:ITEM  item ->
    "floor";  cast:SPELL:CASTER:HERO  spell -> hero, details caster, bonus and needs;  part:HERO  hero, who
    will spend the week apart;  recall:HERO  hero, who will not after all."""
    ONWARD = "onward"
    """The rest of the week. enter (the settlement);  wayside (its services);  delve:story and delve:side
    "party" -> place, details adventure and attempt;  travel, as above, for riders and for boats on a
    river;  join:HERO  hero, whose band has halted here;  halt.
    With a delve, or with a card's epic:  sit_out:HERO and take_part:HERO  hero"""
    CARD = "card"
    """`view.campaign.card` offers a choice. course:COURSE, details cost (in all) and chance (a percentage,
    if it has a test);  epic"""
    BRIDGE = "bridge"
    """toll, detail cost;  swim"""
    MOORING = "mooring"
    """The party is back at its boat. moor, detail cost;  forfeit"""
    SHORE = "shore"
    """After a wreck or a thaw. land:PLACE  "party" -> place"""
    SETBACK = "setback"
    """An episode's first attempt has failed. try_again;  move_on"""
    RECRUIT = "recruit"
    """In a settlement, for a dead hero, detail instead. heir  the dead hero;  recruit:HERO  hero;  wait, if
    it could be raised;  abandon, if no hero is left"""
    PURSUIT = "pursuit"
    """A human Dark Player's, for a marker with a choice of ways. steer:PLACE  its territory -> place;
    shortest, which leaves this week's markers to find their own way"""

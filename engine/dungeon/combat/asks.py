"""The decisions that interrupt a fight, and the options that combat adds to an activation.

Each line gives an option's id, then its piece and place. TARGET is a figure's id. `view.fighting.pending`
says which attack or spell is being resolved.

In an activation:  attack:WEAPON:TARGET  weapon -> target (WEAPON is an item, a natural weapon or `unarmed`);
throw:WEAPON:TARGET, for a weapon that could also strike;  cast:SPELL:TARGET or cast:SPELL:X,Y  spell ->
target or square;  power:SOURCE:TARGET  skill or item -> target;  reload:WEAPON  weapon;  declare:SKILL and
withhold:SKILL  skill, which switch an active skill (or `manoeuvre`) on and off;  dismiss:SPELL  spell;
take:ITEM  item -> "pack", with bonus and needs, to snatch up arms from beside an enemy.
"""

from enum import StrEnum


class Fight(StrEnum):
    SURPRISE = "surprise"
    """Where a surprised enemy is put, with its back turned. place:X,Y  enemy -> square;  keep"""
    SNAP = "snap"
    """An enemy charges. snap:WEAPON  weapon -> enemy;  keep"""
    SHELTER = "shelter"
    """An attack is declared. shelter  shield, to reroll blocks and forgo the next attack;  keep. Routine"""
    BLOCK = "block"
    """A block, or cover from a magic missile, could cost the hero something. block  shield or weapon;
    endure. Routine"""
    PUSH = "push"
    """push:X,Y  enemy -> square, detail drop;  keep. Routine when the hero has only defended"""
    FOLLOW = "follow"
    """Into the square that an enemy has left, or back to one that repelled the hero.
    follow:X,Y  hero -> square;  keep. Routine if the enemy is dead"""
    FINISH = "finish"
    """What a martial artist's critical does. stun;  throw"""
    DISPEL = "dispel"
    """dispel  hero -> caster, details bonus and needs;  keep"""
    SIDESTEP = "sidestep"
    """Out of a breath. move:X,Y  hero -> square"""
    GUARD = "guard"
    """An escort's ally is attacked in melee. guard  ally;  keep. Routine"""
    INTERPOSE = "interpose"
    """A missile has hit an escort's ally. interpose  ally;  keep"""
    SNARE = "snare"
    """An enemy has come near a trapper. snare  enemy;  keep"""

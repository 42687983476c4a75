"""The table of injuries ("Lesiones")."""

from enum import StrEnum

from engine.dungeon.effects.terms import Attribute


class Hurt(StrEnum):
    ONE_ARMED = "one_armed"
    STIFF_JOINTS = "stiff_joints"
    BAD_KNEE = "bad_knee"
    WASTED_MUSCLES = "wasted_muscles"
    DIMINISHED = "diminished"
    """A point of the attribute that its player chooses."""
    AMNESIA = "amnesia"
    """A professional skill, at random."""
    SHAKEN_NERVES = "shaken_nerves"
    ONE_EYED = "one_eyed"
    WEAK_CHEST = "weak_chest"
    ADDLED = "addled"


BY_ROLL = dict(
    enumerate(
        (
            *(Hurt.ONE_ARMED, Hurt.STIFF_JOINTS, Hurt.BAD_KNEE, Hurt.WASTED_MUSCLES),
            *(Hurt.DIMINISHED, Hurt.DIMINISHED, Hurt.AMNESIA, Hurt.SHAKEN_NERVES),
            *(Hurt.ONE_EYED, Hurt.WEAK_CHEST, Hurt.ADDLED),
        ),
        start=2,
    )
)
LOSSES: dict[Hurt, tuple[Attribute, ...]] = {
    Hurt.ONE_ARMED: (Attribute.MELEE, Attribute.DEXTERITY),
    Hurt.STIFF_JOINTS: (Attribute.AGILITY,),
    Hurt.BAD_KNEE: (Attribute.MOVE,),
    Hurt.WASTED_MUSCLES: (Attribute.STRENGTH,),
    Hurt.SHAKEN_NERVES: (Attribute.COURAGE,),
    Hurt.ONE_EYED: (Attribute.SHOOTING, Attribute.PERCEPTION),
    Hurt.WEAK_CHEST: (Attribute.VITALITY,),
    Hurt.ADDLED: (Attribute.INTELLIGENCE,),
}
"""A point of each."""

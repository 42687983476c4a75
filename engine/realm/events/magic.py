"""4.6: magic. A `spell` is its card's id; `who` cast it, or now holds the treasure that did."""

from engine.core.events import Event, event
from engine.realm.components import Colour
from engine.realm.terms import Curse, Lane


@event("cursed", "4.6.8a")
class Cursed(Event):
    who: str
    curse: Curse


@event("curse_lifted", "4.6.8a.5")
class CurseLifted(Event):
    who: str
    curse: Curse


@event("vision_had", "4.6.8b.2", reveals=True)
class VisionHad(Event):
    """Private."""

    who: str
    box: str
    items: tuple[str, ...]


@event("spell_cast", "8.3.9b")
class SpellCast(Event):
    """`piece` is the Magic chit or treasure."""

    who: str
    spell: str
    piece: str
    time: int
    colour: Colour
    colour_chit: str | None = None


@event("spell_aimed", "8.4.2d")
class SpellAimed(Event):
    """A target that is itself a spell is given by its card's id."""

    who: str
    spell: str
    targets: tuple[str, ...]


@event("spell_took_hold", "8.4.3")
class SpellTookHold(Event):
    who: str
    spell: str
    targets: tuple[str, ...]
    must_hit: bool = False
    """10.C.4: an Instant spell that is played as an attack."""


@event("spell_ended", "4.6.10d")
class SpellEnded(Event):
    """`reason`: expired or broken; or, before it came to life, interrupted, no-target, warded, duplicate,
    or cancelled (by a rival spell, a wish for peace, or an attack on its target)."""

    who: str
    spell: str
    reason: str


@event("target_released", "4.6.10d.2")
class TargetReleased(Event):
    """The spell goes on, with its other targets."""

    spell: str
    target: str


@event("energized", "4.6.7h")
class Energized(Event):
    """By the colour chit of `who`, or else by itself. For Protection from Magic, `who` activated it."""

    spell: str
    target: str
    who: str | None = None


@event("fell_inert", "4.6.7h.2")
class FellInert(Event):
    spell: str
    target: str


@event("transmorphized", "4.6.9")
class Transmorphized(Event):
    """`form` is a beast, "mist" or a monster. With none he is himself again."""

    who: str
    form: str | None


@event("absorbed", "4.6.9")
class Absorbed(Event):
    who: str
    monster: str


@event("monster_freed", "4.6.9")
class MonsterFreed(Event):
    """An absorbed monster is back on the map."""

    monster: str
    clearing: str


@event("control_taken", "7.7.5e")
class ControlTaken(Event):
    who: str
    monsters: tuple[str, ...]


@event("phantom_appeared", "4.6.7g")
class PhantomAppeared(Event):
    who: str
    phantom: str


@event("meditated", "7.10.1")
class Meditated(Event):
    who: str


@event("tile_enchanted", "7.10.4")
class TileEnchanted(Event):
    who: str
    tile: str
    enchanted: bool


@event("stranded", "7.10.4d.2")
class Stranded(Event):
    """His road is gone, and he can only go back."""

    who: str


@event("spell_awakened", "7.5.6c.1", reveals=True)
class SpellAwakened(Event):
    who: str
    item: str


@event("spells_seen", "7.5.6c", reveals=True)
class SpellsSeen(Event):
    """Private. `box` is an artifact, book, site or visitor."""

    who: str
    box: str
    spells: tuple[str, ...]


@event("spell_learned", "7.5.6e", reveals=True)
class SpellLearned(Event):
    """Private."""

    who: str
    spell: str
    erased: str | None = None


@event("spell_bought", "7.6.7", reveals=True)
class SpellBought(Event):
    who: str
    trader: str
    gold: int


@event("flew", "7.3.3a", reveals=True)
class Flew(Event):
    """From a clearing or the air over a tile, to the air over `tile`. `wings` is a piece or a steed."""

    who: str
    start: str
    tile: str
    wings: str
    followers: tuple[str, ...] = ()


@event("flew_away", "8.3.8e")
class FlewAway(Event):
    who: str
    piece: str
    start: str
    tile: str


@event("landed", "7.3.3b")
class Landed(Event):
    who: str
    clearing: str
    followers: tuple[str, ...] = ()


@event("broom_invoked", "4.6.7e")
class BroomInvoked(Event):
    """It is broken instead if he is too heavily laden for it."""

    who: str
    target: str


@event("fell_asleep", "4.4.2")
class FellAsleep(Event):
    who: str


@event("phases_lost", "6.2.4f", reveals=True)
class PhasesLost(Event):
    """`cause`: violent_storm, lost (the second Move of a climb), or cave (he landed in one)."""

    who: str
    count: int
    cause: str


@event("demon_answered", "4.6.5", reveals=True)
class DemonAnswered(Event):
    """Private to both. The answer to a question of yes or no is 1 or 0."""

    who: str
    about: str
    topic: str
    subject: str | None
    answer: int


@event("sound_moved", "4.6.5")
class SoundMoved(Event):
    chit: str
    start: str
    end: str


@event("potion_expired", "4.4.3")
class PotionExpired(Event):
    item: str
    box: str


@event("armor_repaired", "4.6.5")
class ArmorRepaired(Event):
    who: str
    armor: str


@event("play_shifted", "8.4.5e")
class PlayShifted(Event):
    """`what` is attack or maneuver."""

    who: str
    what: str
    lane: Lane


@event("stalled", "7.12.4")
class Stalled(Event):
    """He has lost the power to choose his phases as they come, and is blocked."""

    who: str

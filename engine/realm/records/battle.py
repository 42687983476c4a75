"""A battle in progress: its fighters, their plays and their sheets."""

from dataclasses import dataclass, field

from engine.realm.terms import (
    Lane,
    Stage,
)


@dataclass(frozen=True, slots=True)
class Play:
    """A character's plays for the Melee Step. `ready` turns his weapon over instead of attacking."""

    attack: str | None = None
    attack_lane: Lane | None = None
    maneuver: str | None = None
    maneuver_lane: Lane | None = None
    shield_lane: Lane = Lane.THRUST
    ready: str | None = None
    second: str | None = None
    """8.4.5p.3: the head or club of the monster that he has become."""
    second_lane: Lane | None = None
    own: str | None = None
    """10.D.3.2: a rider's own maneuver, besides his horse's."""
    own_lane: Lane | None = None


@dataclass(slots=True)
class Fighter:
    """A character's part in a battle."""

    target: str | None = None
    play: Play = Play()
    last_target: str | None = None
    last_play: Play | None = None
    used: list[str] = field(default_factory=list)
    wounds: int = 0
    lying_low: bool = False
    ran: bool = False
    absent: bool = False
    """He takes part only through his hirelings."""
    charge: str | None = None
    """The piece with which he charged his target."""
    wounded_by: str | None = None
    casting: str | None = None
    """The spell that he is casting this round, unless it was cancelled."""
    holding: str | None = None
    """8.4.7f: whom he has in his grip, as a Tremendous monster."""
    aimed: bool = False
    """His Attention chit lies on his spell's target, and stays there if the spell fails (8.4.3b.4)."""
    stalled: int = 0
    """8.4.7d.4: the rounds running in which the Elusive Cloak alone has put off his death."""
    drained: list[str] = field(default_factory=list)
    """10.C.3.5: the artifacts and books whose colour he has spent this round."""
    riders: list[str] = field(default_factory=list)
    """10.D.3.3: the mounted targets whom he attacks rather than their horses."""
    named: bool = False
    """10.B.4.2: naming his target has roused natives, so he cannot name another."""
    last_at_rider: bool = False
    """10.D.3.3: last round he aimed past his target's horse."""


@dataclass(slots=True)
class Sheet:
    """A Melee Section: who attacks its owner, the latest last, and the lane of each counter on it."""

    attackers: list[str] = field(default_factory=list)
    lanes: dict[str, Lane] = field(default_factory=dict)
    target: str | None = None
    """The attacker at whom a denizen strikes back."""
    flip: bool = False
    """A defending hireling will turn over when the plays are revealed."""


@dataclass(slots=True, kw_only=True)
class Battle:
    clearing: str
    fighters: dict[str, Fighter]
    sheets: dict[str, Sheet] = field(default_factory=dict)
    """By owner: a character, or a denizen who is attacked."""
    dark: list[str] = field(default_factory=list)
    """Counters that lie dark (or red) side up."""
    grips: dict[str, str] = field(default_factory=dict)
    """Whom each red-side-up monster holds."""
    battling: dict[str, list[str]] = field(default_factory=dict)
    """The native groups that are battling each character."""
    stilled: list[str] = field(default_factory=list)
    """Denizens whom a spell has called off, and who attack nobody this round."""
    last_deployed: dict[str, str] = field(default_factory=dict)
    feud: bool = False
    """Someone has picked a fight, so rounds are played in full even with no hostile denizen."""
    calm: bool = False
    """This round has nothing to fight, and is only its Encounter Step."""
    round: int = 0
    stage: Stage = Stage.LURING
    quiet_rounds: int = 0
    eventful: bool = False
    had_foes: bool = False
    peace: bool = False
    watchful: list[str] = field(default_factory=list)
    """10.B.4.1: the natives who have been on their guard this round."""
    forestalled: list[str] = field(default_factory=list)
    """10.C.4.2: the Demons whose spells are cancelled this round."""

"""Chapter 8: the evening."""

from dataclasses import dataclass

from engine.core.events import Event, event
from engine.realm.state import Play
from engine.realm.terms import Lane, Weight


@event("evening_began", "8.1.3")
class EveningBegan(Event):
    pass


@event("battle_began", "8.1.3")
class BattleBegan(Event):
    """With no `monsters`, it is quiet unless natives or characters start a fight."""

    clearing: str
    characters: tuple[str, ...]
    monsters: tuple[str, ...]


@event("round_began", "8.3")
class RoundBegan(Event):
    """Only where there is a fight."""

    clearing: str
    round: int


@event("battling", "8.2")
class Battling(Event):
    group: str
    who: str


@event("deployed", "8.3.6a")
class Deployed(Event):
    hireling: str
    target: str


@event("charged", "8.3.6b")
class Charged(Event):
    who: str
    target: str
    piece: str


@event("lured", "8.3.4")
class Lured(Event):
    who: str
    monsters: tuple[str, ...]


@event("assigned", "8.3.5")
class Assigned(Event):
    who: str
    monsters: tuple[str, ...]


@event("ran_away", "8.3.8")
class RanAway(Event):
    who: str
    piece: str
    start: str
    towards: str


@event("targeted", "8.4.2c")
class Targeted(Event):
    who: str
    target: str


@event("play_revealed", "8.4.5e", reveals=True)
class PlayRevealed(Event):
    who: str
    play: Play
    target: str | None


@dataclass(frozen=True, slots=True)
class LaidSheet:
    """`target` is the attacker at whom a denizen strikes back."""

    owner: str
    attackers: tuple[str, ...]
    target: str | None
    lanes: tuple[tuple[str, Lane], ...]


@event("sheets_revealed", "8.4.5e")
class SheetsRevealed(Event):
    """How every counter lies before the dice move any."""

    sheets: tuple[LaidSheet, ...]
    dark: tuple[str, ...]


@event("repositioned", "8.4.6a")
class Repositioned(Event):
    """Each counter on the sheet of `owner`, with its lane before and after."""

    owner: str
    die: int
    moves: tuple[tuple[str, Lane, Lane], ...]


@event("tactics_rolled", "8.4.6c")
class TacticsRolled(Event):
    owner: str
    lane: Lane
    dice: tuple[int, int]
    flipped: tuple[str, ...]


@event("missed", "8.4.8g")
class Missed(Event):
    attacker: str
    target: str


@event("attack_cancelled", "8.4.9c")
class AttackCancelled(Event):
    attacker: str
    target: str


@event("hit", "8.4.9")
class Hit(Event):
    """`attacker` is a character, native, monster, head or club.

    `how`: undercut, intercept, or standing (he played no maneuver).
    `outcome`: killed, wounded, absorbed (no harm done); or spell, or serious (10.A.1), which a roll follows.
    `armor` is the piece that was struck, or `horse` the mount that took the blow.
    A grip or a spell has no `harm`.
    """

    attacker: str
    target: str
    lane: Lane
    how: str
    outcome: str
    harm: Weight | None = None
    armor: str | None = None
    horse: str | None = None
    spell: str | None = None
    """The Attack spell that dealt it."""
    pierced: tuple[str, ...] = ()
    """10.D.3.5: the armor that a missile went through, which left it this `harm`."""


@event("foes_alerted", "10.B.2")
class FoesAlerted(Event):
    dark: tuple[str, ...]


@event("sides_rolled", "10.B.2")
class SidesRolled(Event):
    """Two dice for each of the `monsters`, heads and clubs."""

    monsters: tuple[str, ...]
    dice: tuple[tuple[int, int], ...]
    dark: tuple[str, ...]


@event("roused", "10.B.4")
class Roused(Event):
    """Watchful natives set upon a character or a hireling."""

    who: str
    natives: tuple[str, ...]


@event("pit_forestalled", "10.C.4.2")
class PitForestalled(Event):
    monster: str
    who: str


@event("rider_singled_out", "10.D.3.3")
class RiderSingledOut(Event):
    who: str
    target: str


@event("armor_harmed", "8.4.9k")
class ArmorHarmed(Event):
    who: str
    armor: str
    destroyed: bool
    gold: int = 0


@event("horse_killed", "4.3.8c")
class HorseKilled(Event):
    who: str
    horse: str


@event("seized", "8.4.7c")
class Seized(Event):
    monster: str
    who: str


@event("denizen_killed", "8.7.6")
class DenizenKilled(Event):
    denizen: str
    killers: tuple[str, ...]


@event("bounty_won", "8.7.1")
class BountyWon(Event):
    who: str
    victim: str
    fame: float
    notoriety: float
    kill_number: int
    """0 for a kill by his `hireling`."""
    hireling: str | None = None
    gold: int = 0


@event("plundered", "8.7.2d")
class Plundered(Event):
    """The victim's belongings follow, each as if looted."""

    who: str
    victim: str
    gold: int


@event("goods_left", "8.7.8")
class GoodsLeft(Event):
    """A dead native leader's goods lie in the clearing."""

    group: str
    clearing: str


@event("battle_ended", "8.8")
class BattleEnded(Event):
    """Only where there was a fight."""

    clearing: str

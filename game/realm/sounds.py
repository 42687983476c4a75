"""What is heard as each event goes on show. Everyone hears it, so no private event has a sound."""

from art.sound import Sound
from engine import Event
from engine.realm import events as e

_EVENTS: dict[Sound, tuple[type[Event], ...]] = {
    Sound.DICE: (e.Rolled, e.MonstersRolled, e.MonstersRolledApart, e.Repositioned, e.TacticsRolled),
    Sound.STEP: (e.Moved, e.Prowled, e.RanAway, e.Arrived),
    Sound.TILE: (e.TileLaid, e.TileTurned),
    Sound.CARD: (e.Looted, e.ChitsRevealed, e.PlayRevealed),
    Sound.COINS: (e.GoldFound, e.Sold, e.Bought, e.Hired, e.DrinksBought, e.BountyWon, e.Plundered),
    Sound.DOOR: (e.VaultOpened, e.ChestOpened),
    Sound.SWISH: (e.Missed, e.Flew, e.FlewAway),
    Sound.BLOW: (e.Hit, e.Seized),
    Sound.CLANG: (e.ArmorHarmed, e.RoundBegan),
    Sound.FALL: (e.DenizenKilled, e.HorseKilled, e.Died),
    Sound.SPELL: (e.SpellCast, e.TileEnchanted, e.Teleported, e.Transmorphized, e.SpellAwakened),
    Sound.HEAL: (e.CurseLifted,),
    Sound.MENACE: (e.Summoned, e.Blocked, e.Cursed, e.Battling),
    Sound.DISCOVERY: (e.StageReached,),
    Sound.BELL: (e.DayBegan,),
    Sound.ENDING: (e.GameEnded,),
}
SOUNDS = {event: sound for sound, events in _EVENTS.items() for event in events}

"""What is heard as each event goes on show. Everyone hears it, so no private event has a sound."""

from art.sound import Sound
from engine import Event
from engine.mistfall import events as e

_EVENTS: dict[Sound, tuple[type[Event], ...]] = {
    Sound.STEP: (e.PartyMoved, e.EnemyMoved),
    Sound.TILE: (e.TileRevealed,),
    Sound.CARD: (e.CardDrawn, e.CardMoved, e.EnemyDrawn, e.TimeCardDrawn),
    Sound.SWISH: (e.Threatened,),
    Sound.BLOW: (e.EnemyWounded,),
    Sound.CLANG: (e.DamageCancelled,),
    Sound.FALL: (e.EnemySlain, e.HeroFell),
    Sound.SPELL: (e.Empowered, e.Afflicted, e.SealBroken),
    Sound.HEAL: (e.Restoring,),
    Sound.MENACE: (e.EncounterBegan, e.EnemyEnraged),
    Sound.DISCOVERY: (e.RewardDrawn, e.TokenFound),
    Sound.BELL: (e.RoundBegan,),
    Sound.ENDING: (e.GameEnded,),
}
SOUNDS = {event: sound for sound, events in _EVENTS.items() for event in events}

"""What is heard as each event goes on show. Everyone hears it, so no private event has a sound."""

from art.sound import Sound
from engine import Event
from engine.kingdom import events as e

_EVENTS: dict[Sound, tuple[type[Event], ...]] = {
    Sound.DICE: (e.Rolled, e.Attacked, e.FoeAttacked, e.Defended, e.FlightTried),
    Sound.STEP: (e.Moved,),
    Sound.TILE: (e.TileLaid,),
    Sound.CARD: (e.CardGained, e.TokenRevealed),
    Sound.COINS: (e.GoldGained, e.Bought, e.Sold),
    Sound.BLOW: (e.Struck,),
    Sound.CLANG: (e.DuelBegan,),
    Sound.FALL: (e.Died,),
    Sound.SPELL: (e.SpellCast, e.ArtefactUsed),
    Sound.MENACE: (e.FightBegan,),
    Sound.DISCOVERY: (e.Delivered,),
    Sound.ENDING: (e.GameEnded,),
}
SOUNDS = {event: sound for sound, events in _EVENTS.items() for event in events}

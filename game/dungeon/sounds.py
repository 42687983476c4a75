"""What is heard as each event goes on show. Everyone hears it, so no private event has a sound."""

from art.sound import Sound
from engine import Event
from engine.dungeon import events as e
from engine.dungeon.campaign import events as road
from engine.dungeon.combat import events as fight
from engine.dungeon.dark import events as dark
from engine.dungeon.towns import events as town

_EVENTS: dict[Sound, tuple[type[Event], ...]] = {
    Sound.DICE: (
        road.TravelRolled,
        e.Rolled,
    ),
    Sound.STEP: (
        road.Travelled,
        e.Moved,
    ),
    Sound.TILE: (e.SectionRevealed,),
    Sound.CARD: (
        road.CardMet,
        dark.DarkCardPlayed,
    ),
    Sound.COINS: (e.Found, town.Dealt),
    Sound.DOOR: (e.DoorChanged, town.ServiceVisited),
    Sound.SWISH: (fight.Attacked,),
    Sound.BLOW: (fight.Hurt,),
    Sound.CLANG: (fight.Blocked, fight.Broke),
    Sound.FALL: (e.Fell,),
    Sound.SPELL: (fight.SpellCast,),
    Sound.HEAL: (fight.Healed,),
    Sound.MENACE: (fight.InitiativeDecided,),
    Sound.DISCOVERY: (
        road.LairUnlocked,
        e.Accomplished,
    ),
    Sound.ENDING: (e.Ended,),
}
SOUNDS = {event: sound for sound, events in _EVENTS.items() for event in events}

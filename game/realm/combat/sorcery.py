"""What a beat of magic adds: a card that rises from its caster, flies to its targets, or fails."""

from art.palette import CREAM, RED, VIOLET
from engine import Event
from engine.realm import events as e
from game.realm import magic_sprites, sprites, words
from game.realm.combat.frame import Frame
from game.realm.language import _
from game.ui import Point, Rect
from game.ui.geometry import between
from game.words import N_, NP_

CARD, MARK = 150, 56
ARRIVES = 0.4  # the share of a beat that a spell is in flight
_FAILURES = {
    "interrupted": N_("Interrupted"),
    "no-target": N_("No target"),
    "warded": N_("Warded off"),
    "duplicate": N_("Already at work"),
    "cancelled": NP_("a spell", "Cancelled"),
    "broken": N_("Broken"),
}


def draw(frame: Frame, area: Rect, event: Event) -> None:
    ui, flown = frame.ui, min(1, frame.progress / ARRIVES)
    rest = area.cx, area.bottom - CARD * sprites.CARD_ASPECT / 2 - 16

    def spot(name: str) -> Point:
        return frame.spots[name].centre if name in frame.spots else rest

    match event:
        case e.SpellCast():
            at = between(spot(event.who), rest, flown * (2 - flown))
            _card(frame, event.spell, at, lit=True)
            ui.pill(_("Time {time}").format(time=event.time), (at[0], at[1] - CARD * 0.75), CREAM, 17)
        case e.SpellTookHold():
            _card(frame, event.spell, rest, lit=True)
            for target in filter(frame.spots.__contains__, event.targets):
                if flown == 1:
                    ui.glow(frame.spots[target].inset(-4), target in frame.fight.fighters, VIOLET)
                magic_sprites.spell_marker(ui, event.spell, between(rest, spot(target), flown), MARK)
        case e.SpellEnded() if event.reason in _FAILURES:
            _card(frame, event.spell, rest, lit=False)
            ui.pill(_(_FAILURES[event.reason]), rest, RED, 22)
        case e.Energized():
            magic_sprites.spell_marker(ui, event.spell, between(rest, spot(event.target), flown), MARK)
        case e.Transmorphized() if place := frame.spots.get(event.who):
            ui.glow(place.inset(-4), event.who in frame.fight.fighters, VIOLET)
            ui.pill(words.name(event.form or event.who), (place.cx, place.bottom + 10), VIOLET, 19)


def _card(frame: Frame, spell: str, at: Point, lit: bool) -> None:
    if lit:
        frame.ui.glow(Rect.around(at, CARD, CARD * sprites.CARD_ASPECT).inset(-3), colour=VIOLET)
    magic_sprites.spell(frame.ui, spell, at, CARD, 1 if lit else 0.7, frame.fight.variant)

"""What is drawn only while an event is on show: shots, spells, blows and cries."""

from art.palette import INK
from engine.dungeon import events as e
from engine.dungeon.combat import events as fight
from engine.dungeon.dark import events as dark
from engine.dungeon.terms import Square
from game.dungeon.board import marks
from game.dungeon.board.figures import base_of, draw_fallen
from game.dungeon.board.lens import Lens
from game.dungeon.playback import Playback
from game.ui import Point
from game.ui.geometry import between

_PARTIES = ("who", "figure", "hero", "thief", "target", "creature", "enemy")


def scene_of(playback: Playback) -> list[Square]:
    """The squares where the event on show takes place."""
    event = playback.beat.event if playback.beat else None
    match event:
        case e.SectionRevealed():
            return list(event.section.glyphs())
        case e.Appeared():
            return list(event.figure.squares)
        case e.Moved():
            return list(event.path)
    names = (getattr(event, field, None) for field in _PARTIES)
    return [figure.square for name in names if isinstance(name, str) and (figure := playback.figure(name))]


def draw_effects(lens: Lens, playback: Playback) -> None:
    if beat := playback.beat:
        _draw_event(lens, playback, beat.event, beat.tween.linear)
    for crying in playback.cries:
        if not crying.tween.done:
            place, (_who, text, colour) = lens.rect(*crying.squares), crying.cry
            at = place.cx, place.y + 4 - 22 * crying.tween.t
            lens.ui.text(text, at, 34 if len(text) < 4 else 22, colour, "bold", 0.5, INK)


def _draw_event(lens: Lens, playback: Playback, event: object, t: float) -> None:
    ui = lens.ui

    def spot(name: str | None) -> Point | None:
        figure = playback.figure(name) if name else None
        return base_of(lens, figure).centre if figure else None

    match event:
        case dark.TargetChosen() if (start := spot(event.figure)) and (end := spot(event.target)):
            marks.draw_beads(ui, [between(start, end, 0.2), between(start, end, 0.85)], marks.DANGER)
            ui.paint(marks.sights, lens.side, marks.DANGER, at=end, size=lens.side)
        case fight.Attacked(how="shot" | "throw" | "snap" | "stray"):
            if (start := spot(event.who)) and (end := spot(event.target)):
                _draw_flight(lens, start, end, t, marks.CAUTION)
        case fight.SpellCast(outcome="cast") if start := spot(event.who):
            _draw_flight(lens, start, lens.point(event.aim), min(1, 2 * t), marks.MAGIC)
            for square in event.squares if t > 0.4 else ():
                ui.paint(marks.landing, lens.side, marks.MAGIC, at=lens.point(square), size=lens.side)
        case fight.Hurt() if event.wounds and (at := spot(event.who)):
            ui.paint(marks.burst, lens.side, marks.DANGER, at=at, size=lens.side, alpha=max(0, 1 - 1.6 * t))
        case e.Removed() if (gone := playback.before.figures.get(event.who)) and not gone.is_hero:
            draw_fallen(lens, gone, 1 - t)


def _draw_flight(lens: Lens, start: Point, end: Point, t: float, colour: str) -> None:
    marks.draw_beads(lens.ui, [between(start, end, max(0, t - 0.25)), between(start, end, t)], colour)
    lens.ui.paint(marks.missile, colour, at=between(start, end, t), size=24)

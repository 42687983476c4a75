"""What magic looks like on the map while its event is on show."""

import cmath

from art.palette import GOLD, INK
from art.realm import bewitched
from engine.realm import events as e
from game.playback import Beat
from game.realm import magic_sprites
from game.realm.board.lens import Lens
from game.realm.board.outlines import light_tile
from game.realm.board.tokens import TOKEN
from game.ui import Point

SPARKS = 10


def _where(lens: Lens, name: str) -> Point | None:
    """A chit or a treasure has no place on the map."""
    if name in lens.atlas.clearings or name in lens.atlas.tiles:
        return lens.at(name)
    return lens.stands.get(name)


def _sparks(lens: Lens, at: Point, t: float, reach: float = 1) -> None:
    """They spiral out and dwindle."""
    across = 4 * round((7 - 5 * t) * lens.size)
    for index in range(SPARKS):
        spot = cmath.rect((30 + 60 * t) * lens.size * reach, cmath.tau * index / SPARKS + 2 * t)
        colour = GOLD if index % 2 else bewitched.AURA
        lens.ui.icon("sparkle", (at[0] + spot.real, at[1] + spot.imag), across, colour, INK)


def _puff(lens: Lens, name: str, t: float) -> None:
    """Smoke that clears to show the new shape."""
    if at := _where(lens, name):
        zoom, alpha = lens.size * (1 + round(t * 6) / 12), min(1.0, 2 - 2 * t) ** 2
        lens.ui.paint(bewitched.puff, at=at, size=2 * TOKEN, zoom=zoom, alpha=alpha)
        _sparks(lens, at, t)


def _above(lens: Lens, at: Point, beat: Beat) -> Point:
    return at[0], at[1] - (40 + 36 * beat.tween.t) * lens.size


def draw_flourish(lens: Lens, beat: Beat) -> None:
    ui, event, t = lens.ui, beat.event, beat.tween.linear
    match event:
        case e.Transmorphized(who=name) | e.PhantomAppeared(phantom=name) | e.MonsterFreed(monster=name):
            _puff(lens, name, t)
        case e.TileEnchanted() | e.TileTurned():
            _sparks(lens, lens.camera.to_screen(lens.atlas.tiles[event.tile]), t, 2.8)
        case e.SoundMoved():
            light_tile(lens, event.end, True)
        case e.Meditated() | e.CurseLifted() | e.SpellAwakened() if at := _where(lens, event.who):
            _sparks(lens, at, t)
        case e.Energized() if at := _where(lens, event.target):
            _sparks(lens, at, t)
            magic_sprites.spell_marker(ui, event.spell, _above(lens, at, beat), 60)
        case e.Cursed() | e.FellAsleep() if at := _where(lens, event.who):
            kind = "cursed" if isinstance(event, e.Cursed) else "asleep"
            magic_sprites.badge(ui, kind, _above(lens, at, beat), 52)
        case e.SpellLearned() if at := _where(lens, event.who):
            magic_sprites.spell(ui, event.spell, (at[0], at[1] - 130), 120)
        case e.SpellsSeen() if at := _where(lens, event.who):
            for index, spell in enumerate(event.spells):
                magic_sprites.spell(
                    ui, spell, (at[0] + (index - (len(event.spells) - 1) / 2) * 126, at[1] - 130), 120
                )

"""Light ("Encender fuente de luz")."""

from engine.dungeon.scene import Scene
from engine.dungeon.terms import Light, Square


def light_at(scene: Scene, square: Square) -> Light:
    """A lit torch or lantern, held or set down, lights its whole section."""
    sections = scene.board.grid.sections
    section = sections.get(square)
    if section is None or section.light is Light.LIT:
        return Light.LIT
    flames = [figure.square for figure in scene.standing() if figure.lit]
    flames += [lying.square for lying in scene.board.dropped if lying.lit]
    return Light.LIT if any(sections[flame] is section for flame in flames) else section.light

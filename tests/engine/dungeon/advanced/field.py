"""A stage with advanced rules switched on."""

from engine.dungeon.advanced import bonds
from engine.dungeon.companions import hiring
from engine.dungeon.options import Options
from tests.engine.dungeon.scene import PLAIN, Scene

BEAST = {name: value for name, value in PLAIN.items() if name not in ("race", "skills", "size")}
MEADOW = ("." * 14,) * 8


class Field(Scene):
    def __init__(self, *rows, theme="meadow", **switches):
        super().__init__(*(rows or MEADOW), theme=theme)
        self.state.options = Options(**switches)

    def companion(self, kind, owner, square, **changes):
        """With a sheet that no balancing will change."""
        figure = hiring.figure_of(kind, owner)
        figure.presence = "here"
        return self._add(figure, square, BEAST | {"move": 8} | changes)

    def rider(self, square, kind="horse", **changes):
        """A hero in the saddle, without the penalties that mounting brings."""
        hero = self.plain("brannoch", square, **changes)
        mount = self.companion(kind, hero, square)
        bonds.bind(self.state, hero.id, mount.id, "ride")
        return hero, mount

    def foe(self, square, **changes):
        """A human Dark Player's, if there is one."""
        return self.brute(square, seat=1 if self.state.options.human_dark else None, **changes)

    def rolled(self, purpose):
        return [
            one.roll for one in self.match.events(0) if one.tag == "rolled" and one.roll.purpose == purpose
        ]

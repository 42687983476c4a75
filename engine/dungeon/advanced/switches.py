"""Which advanced rules are in force."""

from typing import TYPE_CHECKING, cast

from engine.dungeon.scene import Scene

if TYPE_CHECKING:
    from engine.dungeon.options import Options
    from engine.dungeon.views import View


def switches(scene: Scene) -> "Options":
    """The state and its views both hold the options."""
    return cast("View", scene).options

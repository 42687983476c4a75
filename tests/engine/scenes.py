"""What the games' staged scenes have in common. Each has a `match` once it has begun."""

from engine.core.dice import Dice


class Asking:
    @property
    def decision(self):
        return self.match.decision

    @property
    def offered(self):
        return [option.id for option in self.decision.options]

    def refusal(self, piece, place=None):
        """The key of the reason why a piece may not go to a place, or `None` if it may."""
        found = self.match.why_not(piece, place)
        return found and found.key


class ScriptedDice(Dice):
    """Rolls the scene's `dice` in turn. If the scene is `loose`, any further die shows 1."""

    def __init__(self, stream, scene):
        super().__init__(stream)
        self._scene = scene

    def die(self, sides=6):
        self.used = True
        if self._scene.loose and not self._scene.dice:
            return 1
        assert self._scene.dice, "the rules rolled a die that the test did not script"
        return self._scene.dice.pop(0)

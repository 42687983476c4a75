"""The adventurer."""

from engine.core.bots import Advice, Adviser
from engine.core.decisions import Decision
from engine.core.dice import Dice
from engine.realm.favour import favours
from engine.realm.views import View


class Adventurer(Adviser):
    def __init__(self, seed: int) -> None:
        self._dice = Dice(f"adventurer:{seed}")

    def advise(self, view: View, decision: Decision) -> Advice:
        return Advice(self._dice.weighted(decision.options, favours(decision)).id, "nothing-better")

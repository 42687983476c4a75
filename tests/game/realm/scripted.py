"""A computer player that does as a test says, whatever the adventurer's taste."""

import engine
from engine.core.bots import Advice, Adviser
from game import computer
from game.realm import advice
from game.seating import Seating

REASON = "Because the test says so."


class Scripted(Adviser):
    """`script` gives, by kind of decision, the ids to advise or a function of the view and decision."""

    def __init__(self, patch, **script):
        self.script, self.asked = script, []
        real = engine.new_bot
        patch.setattr(
            engine,
            "new_bot",
            lambda game, name, seed=0: self if name == computer.BOT else real(game, name, seed),
        )
        patch.setattr(advice, "reason", lambda _advice, _view: REASON)

    def advise(self, view, decision):
        self.asked.append((view.seat, decision.seat, decision.kind))
        ids = self.script.get(decision.kind, ())
        ids = ids(view, decision) if callable(ids) else ids
        if not ids:
            ids = [decision.default or (decision.option("done") or decision.options[0]).id]
        return Advice(ids[0], "scripted", then=tuple(ids[1:]))


def planning(*ids):
    """Records these phases, and then begins the day."""
    return lambda view, _decision: () if view.own.plan else ids


def seated(scene, *computers, **seating):
    Seating(computers=list(computers), **seating).write_to(scene.match)
    return scene

"""Adds saves of the present format to the corpus: `python -m tests.saves.keep`. Old ones stay as they are."""

from pathlib import Path

import engine
from engine.core.saves import FORMAT

CORPUS = Path(__file__).parent
MOMENTS = {"realm": ("tile", "plan", "search", "pay", "deal", "melee", "finished")}
"""For each game, the kinds of decision to keep a save of."""
OPTIONS = {"realm": {"weeks": 1, "map": "built"}}


def reach(game, moment):
    """A random game at its second decision of that kind, or at its end."""
    for seed in range(1000):
        match, bot = engine.new_match(game, 2, seed, OPTIONS[game]), engine.new_bot(game, "random", seed)
        met = 0
        while (decision := match.decision) is not None:
            met += decision.kind == moment
            if met == 2:
                return match
            match.choose(bot.choose(None, decision))
        if moment == "finished":
            return match
    raise LookupError(f"no game of {game} reached {moment}")


if __name__ == "__main__":
    for game, moments in MOMENTS.items():
        for moment in moments:
            path = CORPUS / f"format-{FORMAT}" / f"{game}-{moment}.realmtable"
            if not path.exists():
                engine.save(reach(game, moment), path)

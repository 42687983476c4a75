"""A short finished game whose course is known, for the tests that look back on one."""

from pathlib import Path

import engine

KEPT = Path(__file__).parents[2] / "saves/format-1/realm-finished.realmtable"


def pass_until(match, day, kind, actor=None):
    """Takes each default, and otherwise finishes or takes the first option."""
    while True:
        asked = match.decision
        if (match.chapter, asked.kind) == (day, kind) and actor in (None, asked.actor):
            return
        match.choose(asked.default or ("done" if asked.option("done") else asked.options[0].id))


def short_game(seed=7, **options):
    """Day 1: the Amazon walks one clearing and hides, and the Dwarf kills himself at Midnight.

    Day 3: his seat returns as the Elf, and the game is ended by agreement.
    """
    options = {"quick": True, "weeks": 1, "characters": "amazon,dwarf", **options}
    match = engine.new_match("realm", 2, seed, options)
    pass_until(match, 1, "plan", "amazon")
    view = match.view(0)
    road = next(road for road in view.board.roads[view.individuals["amazon"].place] if "." in road.to)
    match.choose(next(option.id for option in match.decision.options if option.place == road.to))
    match.choose("add:hide")
    pass_until(match, 1, "midnight", "dwarf")
    match.choose("suicide")
    pass_until(match, 3, "character")
    match.choose(next(option.id for option in match.decision.options if option.piece == "elf"))
    pass_until(match, 3, "plan")
    match.command("end")
    return match

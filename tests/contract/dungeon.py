"""Dungeon Universalis's tables and secrets, for the contract suite."""

from dataclasses import replace

from engine.dungeon.items import gear
from engine.dungeon.items.content import FIXTURES, ITEMS

TABLES = ((1, {"difficulty": "very_hard"}), (2, {"adventure": "generated", "faction": "mire"}))
FULLEST_TABLE = (5, {"adventure": "three_furnaces"})
RIGGED_TABLES = ((2, {"adventure": "hollow_crown", "party": 3}),)
SEALED = ()
FLEETING = ()


def rig(state, dice):
    """Everyone has some of the rarer items."""
    for hero in state.party:
        for design in dice.shuffled(name for name in ITEMS if gear.weight_of(name) < 2)[:4]:
            hero.pack += (state.numbered(design),)


def reshuffle(state, seat, dice):
    """The order of the decks, the hidden traps, and the look and furniture of what has not been revealed."""
    for deck, cards in state.dark.decks.items():
        state.dark.decks[deck] = dice.shuffled(cards)
    traps = state.dark.traps
    kinds = dice.shuffled(post.kind for post in traps)
    state.dark.traps = tuple(replace(post, kind=kind) for post, kind in zip(traps, kinds, strict=True))
    known, plan = state.board.grid.ground, state.plan
    themes = [section.theme for section in plan.sections]
    state.plan = replace(
        plan,
        sections=tuple(
            one if next(iter(one.glyphs())) in known else replace(one, theme=dice.pick(themes))
            for one in plan.sections
        ),
        fixtures=tuple(
            one if one.squares[0] in known else replace(one, kind=dice.pick(_alike(one.kind)))
            for one in plan.fixtures
        ),
    )


def _alike(kind):
    def shape(name):
        return FIXTURES[name].group, FIXTURES[name].footprint, FIXTURES[name].height

    return [name for name in FIXTURES if shape(name) == shape(kind)]

"""What the artificial Dark Player adds to a band of creatures under the advanced rules."""

from collections.abc import Sequence

from engine.dungeon.advanced import beasts, bonds, purchases
from engine.dungeon.dark import generation, mustering, patterns, reserve
from engine.dungeon.figures import Figure
from engine.dungeon.state import DungeonTable

GIANT_ON = 4


def outfit(table: DungeonTable, band: Sequence[Figure]) -> list[Figure]:
    """Returns the creatures that join it."""
    state = table.state
    if not band:
        return []
    before = set(state.figures)
    if state.options.giants:
        _wake_giant(table, band[0])
    purchases.equip_unbidden(table, band)
    bonds.note(state, met=tuple(one.id for one in state.creatures))
    return [one for one in state.creatures if one.id not in before]


def _wake_giant(table: DungeonTable, neighbour: Figure) -> None:
    """In a large room that the heroes have yet to enter: the dearest that can be paid for."""
    state = table.state
    section = state.board.section_at(neighbour.square)
    entered = any(state.board.section_at(hero.square) is section for hero in state.heroes)
    kinds = [kind for kind in beasts.WILD_GIANTS if generation.affordable(state.dark, [kind])]
    if not (section.large and kinds and state.heroes) or entered or table.dice.die() < GIANT_ON:
        return
    viewer = min(state.heroes, key=lambda hero: state.distance(hero, neighbour)).square
    figures = mustering.line_up(table, kinds[-1:], patterns.from_the_back(section.glyphs(), viewer))
    if figures:
        reserve.gain_reserve(table, -generation.cost_of(kinds[-1:], state.dark.party_value), "creatures")
        mustering.bring_on(table, figures)

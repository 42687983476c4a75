"""Bringing creatures on to the board, with what they gain as they come."""

from collections.abc import Sequence

from engine.dungeon import roster
from engine.dungeon.dark import generation, placement, scaling
from engine.dungeon.dark.components import TROOP
from engine.dungeon.dark.content import CREATURES
from engine.dungeon.dark.events import CreaturesLeftOut, ExtrasRolled
from engine.dungeon.dark.plans import behaviour_of
from engine.dungeon.effects import asking
from engine.dungeon.effects.status import Lasting
from engine.dungeon.effects.terms import Attribute, Question, Trait, Until, When
from engine.dungeon.effects.vocabulary import Modifier
from engine.dungeon.figures import Figure
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import LARGE, Square

_TESTED = (Attribute.STRENGTH, Attribute.AGILITY, Attribute.INTELLIGENCE, Attribute.COURAGE)
_ROLLED = (Attribute.MELEE, Attribute.SHOOTING, Attribute.PERCEPTION, Question.CASTING, Question.DISPELLING)


def line_up(table: DungeonTable, kinds: Sequence[str], squares: Sequence[Square]) -> list[Figure]:
    """Figures for those that there is room for. They are not yet on the board."""
    lores = [table.dice.pick(CREATURES[kind].lores or (None,)) for kind in kinds]
    figures = [placement.figure_of(kind, lore) for kind, lore in zip(kinds, lores, strict=True)]
    placed = placement.settle(table.state, figures, squares)
    if left_out := tuple(one.kind for one in figures if not any(one is other for other in placed)):
        table.emit(CreaturesLeftOut(left_out, "no_room"))
    return placed


def bring_on(table: DungeonTable, figures: Sequence[Figure]) -> list[str]:
    """They have been paid for."""
    state = table.state
    for figure in figures:
        figure.id = state.numbered(figure.kind)
        figure.seat = state.seats if state.dark.human else None
        if scaling.is_hardened(state.dark, CREATURES[figure.kind], leader=figure.leader):
            figure.status.lasting += (_hardening(figure),)
        figure.status.flying = behaviour_of(figure).flies and asking.has(state, figure, Trait.FLIES)
        roster.enter(table, figure)
        if figure.size >= LARGE and not (figure.leader or figure.commanded):
            roll_extras(table, figure)
    return [figure.id for figure in figures]


def roll_extras(table: DungeonTable, figure: Figure) -> None:
    """ "Habilidades extra": a die for each hero."""
    dark = table.state.dark
    dice = tuple(table.dice.die() for _ in table.state.party)
    won = generation.extras_won(CREATURES[figure.kind], dice, dark.reserve)
    skills, cost = tuple(extra.skill for extra in won), sum(extra.cost for extra in won)
    figure.skills += skills
    figure.value += cost
    dark.reserve -= cost
    table.emit(ExtrasRolled(figure.id, dice, skills, cost, dark.reserve))


def _hardening(figure: Figure) -> Lasting:
    effects = [Modifier(to=rolled, by=1) for rolled in _ROLLED]
    effects += [Modifier(to=tested, by=1, when=(When.TEST,), unless=(When.SPELL,)) for tested in _TESTED]
    if figure.level != TROOP:
        effects.append(Modifier(to=Question.ATTACKS, by=1))
    return Lasting("rule:hardened", Until.ADVENTURE, tuple(effects))

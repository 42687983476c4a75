"""Bringing creatures on to the board, with what they gain as they come."""

from collections.abc import Sequence

from engine.dungeon import roster
from engine.dungeon.dark import generation, placement, scaling
from engine.dungeon.dark.components import TROOP
from engine.dungeon.dark.content import CREATURES, FACTIONS
from engine.dungeon.dark.events import CreaturesLeftOut, ExtrasRolled
from engine.dungeon.dark.plans import behaviour_of
from engine.dungeon.effects import asking
from engine.dungeon.effects.status import Lasting
from engine.dungeon.effects.terms import Attribute, Question, Trait, Until, When
from engine.dungeon.effects.vocabulary import Modifier
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.pieces import Section
from engine.dungeon.skills import preparing
from engine.dungeon.skills.away import grants
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import LARGE, Square

BEAST_WITS = 2
_UNTAMEABLE = (Trait.UNDEAD, Trait.SWARM, Trait.TRAINS_ANIMALS)
_TESTED = (Attribute.STRENGTH, Attribute.AGILITY, Attribute.INTELLIGENCE, Attribute.COURAGE)
_ROLLED = (Attribute.MELEE, Attribute.SHOOTING, Attribute.PERCEPTION, Question.CASTING, Question.DISPELLING)


def line_up(
    table: DungeonTable, kinds: Sequence[str], squares: Sequence[Square], section: Section | None = None
) -> list[Figure]:
    """Figures for those that there is room for. They are not yet on the board.

    The aquatic rise in random corners of the `section`'s water.
    """
    lores = [table.dice.pick(CREATURES[kind].lores or (None,)) for kind in kinds]
    figures = [placement.figure_of(kind, lore) for kind, lore in zip(kinds, lores, strict=True)]
    corners = {
        at: None for kind in kinds if section for at in placement.water_corners(table.state, kind, section)
    }
    placed = placement.settle(
        table.state, figures, squares, table.dice.shuffled(list(corners)) if corners else ()
    )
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
    pets = []
    for figure in [one for one in figures if not one.commanded]:
        if asking.has(state, figure, Trait.TRAINS_ANIMALS):
            pets += _bring_pet(table, figure)
        for source, _ in asking.about(state, figure, Trait.TEACHES):
            _teach(table, figure, source)
    return [figure.id for figure in figures] + pets


def _bring_pet(table: DungeonTable, trainer: Figure) -> list[str]:
    """ "Adiestrar animal": the cheapest beast of its faction, or of any, comes beside it for nothing."""
    state = table.state
    kin = FACTIONS[state.dark.faction].creatures if state.dark.faction else ()
    beasts = [
        kind
        for kind in (*kin, *CREATURES)
        if (one := CREATURES[kind]).attributes.intelligence <= BEAST_WITS
        and all((weapon := gear.weapon_of(item)) and weapon.natural for item in one.hands)
        and not any(grants(one.skills, trait) for trait in _UNTAMEABLE)
    ]
    kind = min(beasts, key=lambda one: (one not in kin, CREATURES[one].value))
    beside = [at for square in trainer.squares for at in state.board.grid.links(square)]
    return bring_on(table, line_up(table, [kind], beside))


def _teach(table: DungeonTable, teacher: Figure, source: str) -> None:
    """ "Profesor marcial": its strongest ally."""
    if pupils := preparing.pupils_of(table.state, teacher, source):
        preparing.give_lesson(table, teacher, max(pupils, key=lambda one: one.attributes.strength), source)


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

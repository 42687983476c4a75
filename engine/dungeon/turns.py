"""Turns and activations ("Mecánica de juego", "El turno")."""

from collections.abc import Sequence

from engine.core.decisions import Rule
from engine.core.game import Step
from engine.dungeon import roster
from engine.dungeon.achievements import achieve
from engine.dungeon.advanced import hooks
from engine.dungeon.combat import initiative, upkeep
from engine.dungeon.companions.following import find_keeper
from engine.dungeon.effects import asking
from engine.dungeon.effects.deeds import do
from engine.dungeon.effects.terms import Attribute, Trait
from engine.dungeon.effects.vocabulary import Harm
from engine.dungeon.events import Activated, ActivationEnded, TurnBegan
from engine.dungeon.figures import Activation, Figure
from engine.dungeon.footing import in_water
from engine.dungeon.items.gear import in_heavy_armour
from engine.dungeon.opponent import DARK_TURN
from engine.dungeon.scene import Scene
from engine.dungeon.skills import shapes
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Feat, Side

TURN, END_TURN, HEROES = "turn", "end-turn", "heroes"
_DROWNING = 3


def begin_turn(table: DungeonTable, side: str) -> None:
    state = table.state
    state.side, state.active, state.handed = Side(side), None, ()
    state.round += state.side is Side.HEROES
    for figure in state.standing(state.side):
        figure.act = Activation()
    table.emit(TurnBegan(state.side, state.round))
    upkeep.begin_turn(table, state.side)
    hooks.begin_turn(table)
    if state.side is Side.HEROES:
        table.then(Step(HEROES))
    else:
        achieve(table, Feat.TURN)
        table.then(Step(DARK_TURN), Step(END_TURN, (Side.HEROES.value,)))


def end_turn(table: DungeonTable, following: str) -> None:
    upkeep.end_turn(table, table.state.side)
    table.then(Step(TURN, (following,)))


def seize(table: DungeonTable, side: Side) -> None:
    """Cut the turn short, and give the next to this side. Whatever is under way finds its figure done."""
    state = table.state
    for figure in state.standing(state.side):
        if figure.id == state.active:
            end_activation(table, figure)
        figure.spend(over=True)
    if state.ending is None:
        state.agenda[:] = [Step(END_TURN, (side.value,))]


def meet(table: DungeonTable, newcomers: Sequence[str], *, surprise: bool) -> Rule[None]:
    """ "Encuentros e iniciativa": creatures appear in the heroes' turn. The winner starts a new one."""
    state = table.state
    creatures = [state.figures[name] for name in newcomers if name in state.figures]
    if creatures and state.heroes:
        creatures += hooks.arrived(table, creatures)
        noise, state.noise, state.march = state.noise, 0, None
        heroes_won = yield from initiative.contest(table, creatures, noise=noise, surprise=surprise)
        state.fought = True
        seize(table, Side.HEROES if heroes_won else Side.DARK)


def begin_activation(table: DungeonTable, figure: Figure) -> Rule[None]:
    """With its recovery, which it may not survive."""
    table.state.active = figure.id
    figure.spend(begun=True, start=figure.square)
    table.emit(Activated(figure.id))
    yield from find_keeper(table, figure)
    yield from upkeep.recover(table, figure)
    yield from hooks.activated(table, figure)


def end_activation(table: DungeonTable, figure: Figure) -> None:
    """A burden that takes two must be lifted afresh in each turn."""
    if figure.act.helper and figure.here:
        roster.set_down(table, figure)
    figure.spend(over=True)
    if table.state.active == figure.id:
        shapes.waver(table, figure)
        table.state.active = None
        table.emit(ActivationEnded(figure.id))


def stroke(scene: Scene, figure: Figure) -> int:
    """ "Nadar": its Agility, less one in heavy armour."""
    return asking.attribute(scene, figure, Attribute.AGILITY) - in_heavy_armour(figure)


def tread_water(table: DungeonTable, figure: Figure) -> Rule[None]:
    """At the end of an activation."""
    state = table.state
    if in_water(state, figure) and stroke(state, figure) < 0 and not asking.has(state, figure, Trait.AQUATIC):
        yield from do(
            table, (Harm(dice=_DROWNING, against=Attribute.NATURAL_ARMOUR),), None, figure, "rule:drowning"
        )


def wind_up_combat(table: DungeonTable) -> None:
    state = table.state
    fighting = state.in_combat
    if state.fought and not fighting:
        upkeep.end_combat(table)
    state.fought = fighting

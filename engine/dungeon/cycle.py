"""From one adventure to whatever follows it ("Final de aventura", "Entre aventuras").

In a career or a campaign, `scene.delving` ends with the adventure. Its aftermath is played with the board as
it was; then the board is cleared, and the heroes stand nowhere until the next is set up.
"""

from dataclasses import replace

from engine.core.decisions import Rule
from engine.core.game import Step
from engine.dungeon.adventures.state import Quest
from engine.dungeon.campaign import chronicle, outings
from engine.dungeon.campaign.events import AdventureClosed, BoardCleared, CareerEnded
from engine.dungeon.careers.figures import able, sheet_of
from engine.dungeon.careers.steps import advancement, aftermath
from engine.dungeon.dark.state import Dark
from engine.dungeon.effects.status import Status
from engine.dungeon.effects.terms import Condition
from engine.dungeon.figures import Activation, Figure
from engine.dungeon.items.content import ITEMS
from engine.dungeon.pieces import Plan
from engine.dungeon.retreat import retreat
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Ending, design_of
from engine.dungeon.towns.steps import between_adventures, homecoming

CLOSE, CLEAR, RETURN, RETIRE = "close-adventure", "clear-board", "go-to-town", "retire"
_OF_THE_BOARD = (
    "board", "fighting", "side", "active", "fought", "spell_feats", "noise", "noisy_round", "corpses",
    "handed", "puzzled", "march", "main_found", "main_entered", "advanced", "aside",
)  # fmt: skip
_OF_THE_RESULT = ("round", "achievements", "dark_achievements", "accomplished", "ending")
"""A career keeps these to the end."""


def close(table: DungeonTable) -> Rule[None]:
    state = table.state
    if state.ending is Ending.WITHDREW:
        yield from retreat(table)
    state.delving = False
    table.emit(AdventureClosed())
    if state.campaign and state.campaign.outing:
        settling, sequel = outings.reckon(table, state.campaign.outing)
        table.then(settling, homecoming(), Step(CLEAR), sequel)
    else:
        table.then(aftermath(won=state.ending is Ending.WON), homecoming(), Step(CLEAR), Step(RETURN))


def clear(table: DungeonTable) -> None:
    """The cards that no hero holds go back to their decks."""
    state = table.state
    everyone, order = [*state.party, *state.companions, *state.aside], [one.id for one in state.sheets]
    if state.aside:
        everyone.sort(key=lambda one: len(order) if one.owner else order.index(one.id))
    event = BoardCleared(tuple(map(rested, everyone)))
    sweep(state, event)
    state.plan, state.dark, state.quest, state.tested, state.sprung = Plan(), Dark(), Quest(), (), ()
    state.rooms_entered, state.seeking_cell = (), False
    may_return = (one for one in state.absent if sheet_of(state, one.id).status != "lost")
    held = (item for one in (*event.party, *state.apart, *may_return) for item in one.items)
    state.drawn = tuple(design for design in map(design_of, (*held, *state.towns.stored)) if design in ITEMS)
    table.emit(event)


def sweep(scene: Scene, event: BoardCleared) -> None:
    """What clearing the board does to all that is public."""
    fresh = Scene()
    for name in _OF_THE_BOARD + (_OF_THE_RESULT if scene.campaign else ()):
        setattr(scene, name, getattr(fresh, name))
    scene.figures = {one.id: one.copy() for one in event.party}
    if scene.campaign:
        scene.campaign = chronicle.after(scene.campaign, event)


def rested(figure: Figure) -> Figure:
    """ "Cansancio y heridas": wounds, sickness and spent Mana and Fortune remain, and nothing else does."""
    sickness = tuple(one for one in figure.status.conditions if one is Condition.SICK)
    return replace(
        figure,
        square=(0, 0),
        bulk=(),
        facing=0,
        lit=(),
        presence="left" if figure.owner else "here",
        carrying=None,
        has_fallen=False,
        status=Status(conditions=sickness, declared=figure.status.declared),
        act=Activation(),
    )


def go_to_town(table: DungeonTable) -> None:
    """The end of a career, for whoever is left."""
    visit = (advancement(), between_adventures()) if able(table.state) else ()
    table.then(*visit, Step(RETIRE))


def retire(table: DungeonTable) -> None:
    table.emit(CareerEnded())

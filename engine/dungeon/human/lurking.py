""" "Animal acuático": a creature is bought unseen, and surfaces at the start of a later turn."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.decisions import Option
from engine.dungeon.dark import mustering, placement, reserve, scaling
from engine.dungeon.dark.components import TROOP
from engine.dungeon.dark.content import CREATURES, ENCOUNTERS
from engine.dungeon.human import hand, recruiting
from engine.dungeon.human.hand import human_of
from engine.dungeon.human.state import Lurker, Muster
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.terms import Ground, place_of, square_of


def hidings(state: State, muster: Muster) -> Iterator[Option]:
    water = [one for one in muster.squares if state.board.grid.ground.get(one) is Ground.WATER]
    if not water or ENCOUNTERS[muster.card].steals:
        return
    section = state.board.section_at(water[0]).id
    for kind in recruiting.bestiary(state.dark.faction, state.options):
        if placement.is_aquatic(kind) and recruiting.objection(state, muster, kind) is None:
            cost = recruiting.charge(muster, scaling.price_for(state.dark, CREATURES[kind]))
            yield Option(f"lurk:{kind}", kind, None, (("cost", cost), ("section", section)))


def hide(table: DungeonTable, muster: Muster, option: Option) -> Muster:
    """It counts against the card and the Reserve like any other."""
    state, human = table.state, human_of(table.state)
    kind, section = str(option.piece), str(option.detail("section"))
    reserve.gain_reserve(table, -int(option.detail("cost") or 0), "creatures")
    human.lurkers += (Lurker(kind, section),)
    human.troops += CREATURES[kind].level == TROOP
    human.others += CREATURES[kind].level != TROOP
    if not muster.worth and not muster.halved:
        state.dark.encounters += (section,)
    hand.show(table)
    return replace(
        muster,
        squares=tuple(one for one in muster.squares if state.board.section_at(one).id == section),
        worth=muster.worth + scaling.price_for(state.dark, CREATURES[kind]),
    )


def risings(state: State) -> Iterator[Option]:
    """Only before any creature has been activated."""
    lurkers = () if any(one.act.begun for one in state.creatures) else human_of(state).lurkers
    for lurker in dict.fromkeys(lurkers):
        corners = placement.water_corners(state, lurker.kind, state.board.section(lurker.section))
        for square, facing in corners.items():
            details = ("square", place_of(square)), ("facing", facing)
            yield Option(f"surface:{lurker.kind}:{place_of(square)}", lurker.kind, None, details)


def surface(table: DungeonTable, option: Option) -> list[str]:
    """The caller rolls for initiative."""
    state, human = table.state, human_of(table.state)
    kind, square = str(option.piece), square_of(str(option.detail("square")))
    at = human.lurkers.index(Lurker(kind, state.board.section_at(square).id))
    human.lurkers = human.lurkers[:at] + human.lurkers[at + 1 :]
    return mustering.bring_on(table, mustering.line_up(table, [kind], [square]))

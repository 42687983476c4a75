"""What is impossible about the advanced rules' side of a state or a journal."""

from collections.abc import Iterator

from engine.core.events import Event
from engine.dungeon.advanced.events import BondChanged, Bought
from engine.dungeon.dark.content import CREATURES
from engine.dungeon.items import gear
from engine.dungeon.state import State

_PARTINGS = ("dismounted", "thrown", "tethered", "parted")


def advanced_faults(state: State) -> Iterator[str]:
    advanced = state.advanced
    perched = [bond.who for bond in advanced.bonds if bond.how != "lead"]
    ridden = [bond.to for bond in advanced.bonds if bond.how != "cling"]
    if len({*perched}) < len(perched) or len({*ridden}) < len(ridden):
        yield "a figure is on two others, or a mount has two masters"
    if any(bond.who == bond.to for bond in advanced.bonds):
        yield "a figure is on itself"
    for climb in advanced.climbs:
        if climb.gone < 1 or not state.board.grid.ground.keys() >= {climb.start, climb.to}:
            yield f"{climb.who} climbs nothing"
    if any(total < 0 for _, total in advanced.tallies):
        yield "a hero's score is below nothing"


def advanced_event_faults(event: Event) -> Iterator[str]:
    if isinstance(event, Bought):
        items = (*event.hands, *event.body, *event.pack, *[event.design] * (event.design not in CREATURES))
        yield from (f"there is no item {item}" for item in items if not gear.exists(item))
    elif isinstance(event, BondChanged) and event.how not in ("ride", "lead") and event.why not in _PARTINGS:
        yield "a mount and its rider part for no reason"

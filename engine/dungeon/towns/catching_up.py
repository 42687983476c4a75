"""Keeps a lagging view in step with a settlement. It need not follow dealings, which take no time."""

from dataclasses import replace

from engine.core.events import Event
from engine.dungeon.scene import Scene
from engine.dungeon.towns.events import TownEntered, TownEventMet, TownEventRolled, TownLeft


def advance(scene: Scene, event: Event) -> None:
    towns = scene.towns
    match event:
        case TownEntered():
            scene.towns = replace(towns, stay=event.stay, rested=False, rumours=0)
        case TownEventRolled() if towns.stay:
            scene.towns = replace(towns, stay=replace(towns.stay, event=event.happening))
        case TownEventMet() if event.who in scene.figures:
            scene.figures[event.who].coins += event.coins
        case TownLeft():
            scene.towns = replace(towns, stay=None)

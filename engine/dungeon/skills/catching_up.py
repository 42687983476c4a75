"""Keeping a view that lags behind the match in step with the events of skills and companions."""

from engine.core.events import Event
from engine.dungeon.scene import Scene
from engine.dungeon.skills import events as e


def advance(scene: Scene, event: Event) -> None:
    match event:
        case e.Transformed(figure) | e.CompanionJoined(figure):
            scene.figures[figure.id] = figure.copy()
        case e.CompanionParted(who):
            scene.figures.pop(who, None)
        case e.CompanionReassigned(who, hero):
            scene.figures[who].status.keeper = hero
        case e.SkillTold(who, "takes_off" | "lands" as how):
            scene.figures[who].status.flying = how == "takes_off"
        case e.SkillTold(who, "waits"):
            scene.figures[who].presence = "left"
        case e.SkillTold(who, "swallows", str(other)):
            scene.figures[other].status.swallowed_by = who

"""Keeping a view that lags behind the match in step with combat's events."""

from engine.core.events import Event
from engine.dungeon.combat import events as e
from engine.dungeon.effects import kits
from engine.dungeon.scene import Scene


def advance(scene: Scene, event: Event) -> None:
    """Changes the scene in place. Events that are not combat's are ignored."""
    fighting = scene.fighting
    if isinstance(event, e.SpellSustained):
        fighting.spells += (event.spell,)
    elif isinstance(event, e.SpellEnded):
        ended = event.who, event.spell
        fighting.spells = tuple(one for one in fighting.spells if (one.caster, one.spell) != ended)
    figure = scene.figures.get(getattr(event, "who", ""))
    if figure is None:
        return
    status = figure.status
    match event:
        case e.Hurt() | e.Healed():
            figure.wounds = event.total
        case e.ManaChanged():
            figure.mana = event.left
        case e.ConditionChanged():
            others = tuple(one for one in status.conditions if one is not event.condition)
            status.conditions = others + (event.condition,) * event.gained
        case e.LastingChanged(lasting=it):
            same = it.source, it.effects, it.condition
            kept = tuple(one for one in status.lasting if (one.source, one.effects, one.condition) != same)
            status.lasting = kept + (it,) * event.gained
        case e.SpellCast(outcome="cast" | "dispelled"):
            status.casts += (event.spell,)
        case e.Sheltered():
            status.sheltering = True
        case e.Declared():
            rest = tuple(name for name in kits.declared(figure) if name != event.skill)
            status.declared = rest + (event.skill,) * event.on

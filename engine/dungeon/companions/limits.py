"""Which of a hero's options are open to a companion, or to a hero in another shape."""

from engine.core.decisions import Option
from engine.dungeon.companions import ties
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Trait
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.scene import Scene
from engine.dungeon.terms import DoorState, is_square, square_of

_EXPLORATORY = frozenset(
    {"reveal", "pick", "solve", "disarm", "search", "seek", "loot", "examine", "identify"}
)
_HEROES_ONLY = frozenset({"attend", "unbar", "persuade", "threaten", "give", "pay", "drop"})
_GEAR = frozenset({"equip", "stow", "give", "drop", "take", "use", "pay", "light"})
_NEED_HANDS = frozenset({"equip", "stow", "light", "open", "close", "shift", "carry", "bridge", "unbridge"})


def allows(scene: Scene, figure: Figure, option: Option) -> bool:
    verb, item = option.verb, str(option.piece)
    if figure.status.guise and verb in _GEAR:
        return False
    if verb in ("give", "pay") and (taker := scene.figures.get(str(option.place))) and taker.owner:
        fits = ties.is_beast_of_burden(taker) if verb == "pay" else ties.may_hold(scene, taker, item)
        return figure.owner is None and fits
    if figure.owner is None or verb == "move":
        return True
    if verb in _HEROES_ONLY or (verb in _NEED_HANDS and ties.is_animal(figure)):
        return False
    if verb == "take":
        return gear.exists(item) and ties.may_hold(scene, figure, item)
    if verb in ("jump", "climb") and is_square(str(option.place)):
        return ties.may_go(scene, figure, square_of(str(option.place)))
    door = scene.board.door(str(option.place))
    explores = verb in _EXPLORATORY or (
        verb == "open" and (door is None or door.state is DoorState.UNEXPLORED)
    )
    return not explores or asking.has(scene, figure, Trait.SENTRY)

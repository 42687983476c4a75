"""What a hero means by going for an enemy, a door or a fixture: perhaps a walk, and then a deed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from engine import Option
from engine.dungeon.advanced.actions import sits_out
from engine.dungeon.combat import choices as blows
from engine.dungeon.combat import circumstances, odds, zones
from engine.dungeon.combat.choices import Choice
from engine.dungeon.combat.odds import Forecast
from engine.dungeon.exploring import resting
from engine.dungeon.exploring.fixtures import has_something_for
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear, handling
from engine.dungeon.items.content import RESTS
from engine.dungeon.pieces import Door, Fixture
from engine.dungeon.spending import has_action
from engine.dungeon.terms import DoorState, Side, Square, path_of, place_of, span, square_of
from engine.dungeon.views import View
from game.dungeon import words
from game.dungeon.context import Context
from game.dungeon.language import _
from game.dungeon.orders import Wish

PLAIN = ("disarm", "reveal", "open", "examine", "pick", "solve", "persuade", "attend", "repose", "unbar")
"""What a click on a thing does, in order of preference. It is broken only if it is barred."""


@dataclass(frozen=True, slots=True)
class Strike:
    """`hero` is as it will stand after the `walk`, or once it has made the `draw` from its pack."""

    choice: Choice
    hero: Figure
    forecast: Forecast
    walk: Option | None = None
    draw: Option | None = None

    def make(self, context: Context) -> None:
        if first := self.walk or self.draw:
            context.choose(first.id, Wish((self.choice.option.id,), self.hero.square))
        else:
            context.choose(self.choice.option.id)


@dataclass(frozen=True, slots=True)
class Errand:
    label: str
    run: Callable[[], object]
    walk: Option | None = None


def route_of(option: Option) -> tuple[Square, ...]:
    return path_of(str(option.detail("path") or option.place))


def strike_for(view: View, hero: Figure, option: Option) -> Strike:
    choice = blows.choice_of(option)
    return Strike(choice, hero, odds.forecast_of(view, hero, choice))


def best_strike(context: Context, enemy: Figure) -> Strike | None:
    """From where the hero stands if it can be, and otherwise from the best square.

    A weapon is drawn from the pack only if none in hand will serve.
    """
    hero, view = context.acting, context.view
    if hero is None:
        return None
    if enemy.id not in context.choices.strikes:
        ready = [strike_for(view, hero, one) for one in context.offered("attack") if one.place == enemy.id]
        if ready and not any(one.choice.what in hero.hands for one in ready):
            ready += [
                one for item in hero.pack for one in drawing(context, item) if one.choice.at == enemy.id
            ]
        found = ready or [one for walk in context.offered("move") for one in _after(view, hero, walk, enemy)]
        context.choices.strikes[enemy.id] = max(found, key=_merit, default=None)
    return context.choices.strikes[enemy.id]


def drawing(context: Context, item: str) -> list[Strike]:
    """The blows that could follow at once, if a weapon were taken from the pack."""
    hero, view, draw = context.acting, context.view, context.option(f"equip:{item}")
    if not (hero and draw and gear.weapon_of(item)) or (hero.act.quick and not hero.act.equipping):
        return []
    stowed = handling.displaced_by(hero, item)
    turn = replace(hero.status.turn, drew=hero.status.turn.drew or bool(zones.holders(view, hero)))
    armed = replace(
        hero,
        hands=(*(one for one in hero.hands if one not in stowed), item),
        pack=(*(one for one in hero.pack if one != item), *stowed),
        status=replace(hero.status, turn=turn),
    )
    found = (choice for choice in blows.strikes(view, armed) if choice.what == item)
    return [Strike(choice, armed, odds.forecast_of(view, armed, choice), draw=draw) for choice in found]


def _after(view: View, hero: Figure, walk: Option, enemy: Figure) -> Iterator[Strike]:
    moved = circumstances.after_walking(view, hero, route_of(walk), int(walk.detail("cost") or 0))
    near = blows.strikes(view, moved) if span(moved.square, enemy.square) <= 3 else ()
    for choice in (*near, *blows.shots(view, moved)):
        if choice.at == enemy.id and choice.option.verb == "attack":
            yield Strike(choice, moved, odds.forecast_of(view, moved, choice), walk)


def _merit(strike: Strike) -> tuple[float, ...]:
    walk = strike.walk
    risks = sum(bool(walk.detail(risk)) for risk in ("trap", "leaves")) if walk else 0
    return -risks, round(strike.forecast.wounds, 2), -int(walk.detail("cost") or 0) if walk else 0


def stands_for(view: View, thing: Door | Fixture | Square) -> list[Square]:
    """The squares from which a door, a fixture or an objective is seen to."""
    grid = view.board.grid
    if isinstance(thing, Door):
        return [square for square in thing.squares if square in grid.ground]
    squares = thing.squares if isinstance(thing, Fixture) else (thing,)
    around = {(x + east, y + south) for x, y in squares for east in (-1, 0, 1) for south in (-1, 0, 1)}
    return sorted(one for one in around if any(grid.touching(one, square) for square in squares))


def errand_for(context: Context, thing: Door | Fixture | Square) -> Errand | None:
    place = thing.id if isinstance(thing, Door | Fixture) else place_of(thing)
    verbs = (*PLAIN, "smash") if context.view.board.obstacle_on(place) else PLAIN
    wanted = tuple(f"{verb}:{place}" for verb in verbs)
    if option := next(filter(None, map(context.option, wanted)), None):
        return Errand(
            _("Click: {deed}.").format(deed=context.label(option)), partial(context.choose, option.id)
        )
    view, hero = context.view, context.acting
    if (
        view.side is Side.DARK
        or not _is_inviting(context, thing)
        or not (hero or context.offered("activate"))
    ):
        return None
    stands = stands_for(view, thing)
    walks = [one for one in context.offered("move") if square_of(one.place or "") in stands]
    if hero and has_action(hero) and hero.square in stands:
        return None
    if hero and walks and hero.square not in stands:
        walk = min(walks, key=lambda one: (bool(one.detail("trap")), int(one.detail("cost") or 0)))
        if not has_action(hero):
            return Errand(_("Click to walk up to it."), partial(context.choose, walk.id), walk)
        then = Wish(wanted, square_of(walk.place or ""))
        return Errand(_("Click to walk up and try it."), partial(context.choose, walk.id, then), walk)
    if view.in_combat:
        return None
    beside = [one for one in view.heroes if one.square in stands and not sits_out(view, one)]
    if isinstance(thing, Fixture) and thing.kind in RESTS:
        beside = [one for one in beside if resting.would_help(view, one, thing)]
    if beside:
        doer = max(beside, key=has_action)
        text = (
            _("Click, and {hero} tries it.")
            if has_action(doer)
            else _("Click, and {hero} tries it next turn.")
        )
        pursue = partial(context.orders.pursue, Wish(wanted, doer=doer.id))
        return Errand(text.format(hero=words.name(doer.id)), pursue)
    return _march(context, stands)


def _is_inviting(context: Context, thing: Door | Fixture | Square) -> bool:
    if isinstance(thing, Door):
        return thing.state in (DoorState.UNEXPLORED, DoorState.CLOSED)
    if isinstance(thing, Fixture) and thing.kind in RESTS:
        heroes = [context.acting] if context.acting else context.view.adventurers
        return any(resting.would_help(context.view, hero, thing) for hero in heroes)
    return not isinstance(thing, Fixture) or has_something_for(thing, context.hero)


def _march(context: Context, stands: Sequence[Square]) -> Errand | None:
    distances = context.view.board.grid.distances(context.hero.square) if context.hero.here else {}
    nearest = sorted(stands, key=lambda square: distances.get(square, 0))
    option = next(filter(None, (context.option(f"march:{place_of(square)}") for square in nearest)), None)
    if option is None:
        return _march_later(context, [square for square in nearest if square in distances])
    return Errand(_("Click to walk the party there."), partial(context.choose, option.id), option)


def _march_later(context: Context, stands: Sequence[Square]) -> Errand | None:
    """A hero who has begun its activation goes as far as it can, and the party's walk starts after that."""
    hero = context.acting
    if hero is None or not stands:
        return None
    then = Wish(tuple(f"march:{place_of(square)}" for square in stands), patient=True)
    text, left = _("Click to walk the party there."), context.view.board.grid.distances(stands[0])
    here = left.get(hero.square, 0)
    walks = {
        one: left.get(square_of(one.place or ""), here)
        for one in context.offered("move")
        if not (one.detail("trap") or one.detail("drop"))
    }
    walk = min(walks, key=walks.__getitem__, default=None)
    if walk and walks[walk] < here:
        return Errand(text, partial(context.choose, walk.id, then), walk)
    return Errand(text, partial(context.orders.pursue, then))

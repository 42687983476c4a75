"""The deeds that only the rarer skills do."""

from engine.core.decisions import Rule
from engine.dungeon import footing, fortune, roster
from engine.dungeon.combat import pushing
from engine.dungeon.combat.blows import Cause
from engine.dungeon.dark.components import Deck
from engine.dungeon.dark.content import ENCOUNTERS
from engine.dungeon.effects import asking, changes, deeds
from engine.dungeon.effects import vocabulary as v
from engine.dungeon.effects.terms import Attribute, Condition
from engine.dungeon.figures import Figure
from engine.dungeon.placing import put
from engine.dungeon.skills import shapes
from engine.dungeon.skills.events import SkillTold, Tracked
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.terms import DIRECTIONS, Square, around

CARDS_TRACKED = 3
Feat = v.Devour | v.Hurl | v.Scout | v.Slip | v.Transform


def perform(table: DungeonTable, deed: Feat, target: Figure, cause: Cause) -> Rule[None]:
    actor = cause.actor or target
    match deed:
        case v.Devour():
            if not (yield from fortune.defy_fate(table, target)):
                table.emit(SkillTold(actor.id, "swallows", target.id))
                target.status.swallowed_by = actor.id
                yield from roster.knock_out(table, target, actor)
        case v.Hurl():
            yield from _hurl(table, actor, target, cause)
        case v.Scout():
            table.emit(Tracked(actor.id, _coming(table.state)))
        case v.Slip():
            changes.exert(actor, slipped=(*actor.status.turn.slipped, target.id))
        case v.Transform():
            shapes.transform(table, target, deed.form)


def _coming(state: State) -> tuple[str, ...]:
    """ "Rastrear": those in a person's hand, or the top of the deck."""
    if state.dark.human:
        return tuple(card for card in state.dark.human.hand if card in ENCOUNTERS)
    return tuple(reversed(state.dark.decks.get(Deck.ENCOUNTER, [])[-CARDS_TRACKED:]))


def _hurl(table: DungeonTable, actor: Figure, target: Figure, cause: Cause) -> Rule[None]:
    """ "Agarrar y lanzar". It flies over its thrower, and over any gap that it clears."""
    state = table.state
    strength = max(1, asking.attribute(state, actor, Attribute.STRENGTH))
    east, south = DIRECTIONS[table.dice.die(len(DIRECTIONS)) - 1]
    square, landing, crashed, struck = target.square, target.square, False, None
    for _ in range(strength):
        ahead = square[0] + east, square[1] + south
        if ahead not in state.board.grid.links(square) or not footing.has_room(
            state.board.grid, target.size, ahead
        ):
            crashed = True
            break
        square, other = ahead, state.figure_at(ahead)
        if other is None:
            landing = square
        elif other is not actor:
            struck = other
            if not other.bulk and (aside := _beside(state, other, target)):
                put(table, other, aside, "pushed")
                landing = square
            break
    if landing != target.square:
        yield from pushing.force(table, target, landing, "hurled")
    harm = v.Harm(dice=strength, armour=-crashed)
    yield from deeds.enact(table, (harm, v.Inflict(condition=Condition.PRONE)), target, cause)
    if struck is not None:
        yield from deeds.fell(table, struck, Condition.PRONE)


def _beside(state: State, figure: Figure, thrown: Figure) -> Square | None:
    free = (
        square
        for square in around(figure.square)
        if pushing.is_free(state, figure, square)
        and footing.can_stand(state, figure, square)
        and not footing.is_drop(state, figure, square)
        and square != thrown.square
    )
    return next(free, None)

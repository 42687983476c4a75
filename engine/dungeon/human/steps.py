""" "Turno del Jugador Oscuro": a card is drawn, cards are played, and its creatures are activated."""

from collections.abc import Callable

from engine.core.decisions import Decision, Option, Rule
from engine.core.game import Step
from engine.dungeon import turns
from engine.dungeon.advanced import actions
from engine.dungeon.asking import Ask
from engine.dungeon.combat import initiative
from engine.dungeon.dark import reserve
from engine.dungeon.figures import Figure
from engine.dungeon.human import commanding, hand, scheming
from engine.dungeon.human.events import CardTaken
from engine.dungeon.human.hand import human_of
from engine.dungeon.human.state import DARK, Scheme
from engine.dungeon.opponent import DARK_PREPARES
from engine.dungeon.state import DungeonTable

COMMAND = "dark-command"
CLASSIC_INCOME = 1


def prepare(table: DungeonTable) -> Rule[None]:
    """The heroes stand at the entrance."""
    human = human_of(table.state)
    hand.show(table)
    for card in human.hand if human.form == "standard" else ():
        table.emit(CardTaken(card), table.state.seats)
    yield from scheming.scheme(table, Scheme.PREPARE)


def turn(table: DungeonTable) -> Rule[None]:
    """With no creature to command, one that is resting is roused only by the card that fills its hand."""
    state, human = table.state, human_of(table.state)
    human.may_draw = hand.draws_this_turn(state)
    if human.form == "classic":
        reserve.gain_reserve(table, CLASSIC_INCOME, "income")
    if state.creatures:
        table.then(Step(COMMAND))
        return
    roused = hand.draw_unasked(table) and not hand.room(state) if human.resting else True
    if (human.lurkers or (roused and (human.hand or human.may_draw))) and (yield from _plot(table)):
        table.then(Step(COMMAND))
        return
    hand.draw_unasked(table)


def command(table: DungeonTable) -> Rule[None]:
    """One choice of its turn. It is made in the open, unless it asks for its hand."""
    state = table.state
    waiting = [one for one in state.creatures if not (one.act.over or actions.sits_out(state, one))]
    active = state.figures.get(state.active or "")
    if not state.heroes or (active is None and not waiting):
        hand.draw_unasked(table)
        return
    table.then(Step(COMMAND))
    if active is None:
        yield from _choose_next(table, waiting)
    elif active.act.over:
        yield from turns.tread_water(table, active)
        turns.end_activation(table, active)
    else:
        yield from commanding.act(table, active)


def _plot(table: DungeonTable) -> Rule[bool]:
    """Whether any creatures came. If they lose the initiative, they wait for the next turn."""
    newcomers = [table.state.figures[name] for name in (yield from scheming.scheme(table, Scheme.PLOT))]
    human_of(table.state).fresh = ()
    if newcomers and (yield from initiative.contest(table, newcomers, surprise=False)):
        for one in newcomers:
            one.spend(over=True)
    return bool(newcomers)


def _choose_next(table: DungeonTable, waiting: list[Figure]) -> Rule[None]:
    state, human = table.state, human_of(table.state)
    options = [*(Option(f"activate:{one.id}", one.id) for one in waiting), Option("end_turn")]
    if human.hand or human.may_draw or human.lurkers:
        details = (("looked", human.looked == state.round),)
        options.append(Option("hand", details=details))
    chosen = yield Decision(state.seats, DARK, Ask.NEXT, tuple(options))
    if chosen.verb == "hand":
        human.looked = state.round
        yield from _plot(table)
        return
    if chosen.verb == "activate":
        yield from turns.begin_activation(table, state.figures[str(chosen.piece)])
        return
    for one in waiting:
        if one.here and not one.act.over:
            yield from turns.begin_activation(table, one)
            if one.here:
                yield from turns.tread_water(table, one)
            turns.end_activation(table, one)


STEPS: dict[str, Callable[..., Rule[None]]] = {DARK_PREPARES: prepare, COMMAND: command}

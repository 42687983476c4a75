"""A tiny game for testing the core.

Each round, every seat in turn puts coins from its purse on the table, may peek at a secret, and
then rolls a die for each coin staked. Nothing but the roll and the peek closes undo.
"""

from dataclasses import dataclass, field

from pydantic import BaseModel, ConfigDict, Field

from engine.core.catalog import start_match
from engine.core.decisions import DONE, Decision, Option, Refusal
from engine.core.errors import OptionError
from engine.core.events import Event, event, events_in
from engine.core.game import BaseState, Game, Result, Step

COINS = ("copper", "silver", "gold")


class ToyOptions(BaseModel):
    model_config = ConfigDict(extra="forbid")
    rounds: int = Field(3, ge=1)


@dataclass(slots=True, kw_only=True)
class ToyState(BaseState):
    rounds: int
    round: int = 0
    secret: int = 0
    scores: list[int]
    purse: list[str] = field(default_factory=lambda: list(COINS))
    staked: list[str] = field(default_factory=list)


@event("staked", "1")
class Staked(Event):
    coin: str


@event("peeked", "2", reveals=True)
class Peeked(Event):
    secret: int


@event("rolled", "3")
class Rolled(Event):
    seat: int
    pips: int


@event("agreed", "4")
class Agreed(Event):
    command: str


class Toy(Game[ToyState]):
    id = "toy"
    seats = range(1, 4)
    state_type = ToyState
    options_type = ToyOptions
    events = events_in((Staked, Peeked, Rolled, Agreed))

    def start(self, players, options):
        return ToyState(agenda=[Step("round")], rounds=options.rounds, scores=[0] * players)

    def run(self, table, step):
        return getattr(self, f"play_{step.name}")(table, *map(int, step.args))

    def play_round(self, table):
        state = table.state
        if state.round < state.rounds:
            state.round += 1
            state.secret = table.dice.die(1000)
            seats = map(str, range(len(state.scores)))
            table.then(*(Step(name, (seat,)) for seat in seats for name in ("stake", "roll")), Step("round"))

    def play_stake(self, table, seat):
        state = table.state
        while True:
            stakes = (Option(f"stake:{coin}", coin, "table") for coin in state.purse)
            chosen = yield Decision(seat, "player", "stake", (*stakes, Option("peek"), Option(DONE)))
            if chosen.id == DONE:
                return
            if chosen.id == "peek":
                table.emit(Peeked(state.secret), seat)
            else:
                self.stake(table, chosen.piece)

    def stake(self, table, coin):
        table.state.purse.remove(coin)
        table.state.staked.append(coin)
        table.emit(Staked(coin))

    def play_roll(self, table, seat):
        state = table.state
        yield Decision(seat, "player", "wait", (Option("pass"),), routine=True, default="pass")
        yield Decision(seat, "player", "roll", (Option("roll"),))
        pips = sum(table.dice.die() for _ in state.staked)
        state.scores[seat] += pips
        state.purse, state.staked = list(COINS), []
        table.emit(Rolled(seat, pips))

    def view(self, state, seat):
        return state.round, tuple(state.scores), tuple(state.staked)

    def result(self, state):
        best = max(state.scores)
        return Result(tuple(state.scores), tuple(s for s, score in enumerate(state.scores) if score == best))

    def why_not(self, state, decision, piece, place):
        return Refusal("not-in-purse", "1")

    def faults(self, state):
        return [] if sorted(state.purse + state.staked) == sorted(COINS) else ["a coin is lost or doubled"]

    def misfits(self, state, players, options):
        return [] if len(state.scores) == players else ["the seats are not those of the players"]

    def chapter(self, state):
        return state.round

    def commands(self, state):
        return "extend", "end"

    def obey(self, table, command):
        table.emit(Agreed(command))
        if command == "extend":
            table.state.rounds += 1
        else:
            table.state.agenda.clear()
        return command == "end"


RULES = Toy()


def new_toy(players=1, seed=0, *, rules=RULES, checkpoints=True, **options):
    return start_match(rules, players, seed, options, checkpoints=checkpoints)


def find_toy(game):
    if game != RULES.id:
        raise OptionError("unknown-game", game=game, known=RULES.id)
    return RULES


def play(match, *option_ids):
    for option_id in option_ids:
        match.choose(option_id)
    return match

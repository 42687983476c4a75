"""10.E.6: characters who are kept from game to game. The state carries each one's record in and out."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.errors import OptionError
from engine.realm.content import ACTION_CHITS
from engine.realm.events import CareerWent, MadeImmortal
from engine.realm.options import Kept
from engine.realm.state import Career, Individual, RealmTable, State
from engine.realm.terms import CHITS_IN_STAGE, Standing
from engine.realm.variants.several import player_of
from engine.realm.variants.stages import IMMORTAL
from engine.realm.variants.standings import own_total


def brought_in(kept: Sequence[Kept], players: Sequence[int]) -> list[Career]:
    """`players` has each seat's first. Raises OptionError for a seat that is not there, or a record twice."""
    careers: dict[tuple[int, str], Career] = {}
    for one in kept:
        if one.seat >= len(players) or (key := (players[one.seat], one.character)) in careers:
            raise OptionError("career", character=one.character, seat=one.seat)
        careers[key] = Career(*key, one.earned, tuple(chit for chit in one.held if chit in ACTION_CHITS))
    return list(careers.values())


def career_of(state: State, seat: int, character: str) -> Career:
    """10.E.6.1: a character whom this player has never used is at his first stage."""
    player = player_of(state, seat)
    kept = (one for one in state.careers if (one.seat, one.character) == (player, character))
    return next(kept, Career(player, character))


def _write(state: State, career: Career) -> None:
    others = [one for one in state.careers if (one.seat, one.character) != (career.seat, career.character)]
    state.careers = [*others, career]


def note_progress(state: State, who: Individual) -> None:
    if state.variant.extended_development:
        before = career_of(state, who.seat, who.id)
        _write(state, replace(before, earned=who.earned, held=tuple(who.chits), played=True))


def set_back(table: RealmTable, who: Individual) -> None:
    """10.E.6.3.5, 10.E.6.4-5: each death costs a stage, whether or not he is played again in this game."""
    state = table.state
    if state.variant.extended_development:
        earned = max(CHITS_IN_STAGE, who.earned - CHITS_IN_STAGE)
        state.seats[who.seat].chits_won -= who.earned - earned
        _write(state, replace(career_of(state, who.seat, who.id), earned=earned, killed=True))
        table.emit(CareerWent(who.id, *divmod(earned, CHITS_IN_STAGE), "killed"))


def _champions(state: State) -> list[int]:
    """Whoever ended the game; or else the best characters, if they did well enough to win."""
    scored = {
        seat: total for seat in range(len(state.seats)) if (total := own_total(state, seat)) is not None
    }
    enough = max([int(state.variant.has_no_goals), *scored.values()])
    return state.enders or [seat for seat, total in scored.items() if total == enough]


def settle_careers(table: RealmTable) -> None:
    """10.E.6.3.1-4, 10.E.6.7.7: what the end of a game brings to those who have come through it."""
    state = table.state
    champions = _champions(state) if state.variant.extended_development else None
    for number, seat in enumerate(state.seats):
        if champions is None or not seat.character or seat.standing not in (Standing.PLAYING, Standing.LEFT):
            continue
        career = career_of(state, number, seat.character)
        prize = state.variant.winners_prize if number in champions else "nothing"
        # A full stage takes the place of the chit for surviving, which a single chit is added to.
        earned = career.earned + (
            CHITS_IN_STAGE if prize == "stage" else (prize == "chit") + (not career.killed)
        )
        if earned >= IMMORTAL * CHITS_IN_STAGE:
            _write(state, replace(career, earned=CHITS_IN_STAGE, held=(), immortals=career.immortals + 1))
            table.emit(MadeImmortal(seat.character))
        elif earned > career.earned:
            _write(state, replace(career, earned=earned))
            reason = "won" if number in champions else "survived"
            table.emit(CareerWent(seat.character, *divmod(earned, CHITS_IN_STAGE), reason))

"""Between two steps, the agenda can be played from the state."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.core.game import Step
from engine.realm.content import BOXES, CHARACTERS
from engine.realm.faults.allowed import FIGURES
from engine.realm.faults.copies import as_shipped
from engine.realm.sets import original
from engine.realm.state import State
from engine.realm.terms import Period, Standing

SEAT_STEPS = ("choose_character", "place_visitor", "secret_choices", "restart")
NAME_STEPS = ("plan", "turn", "phase", "end_turn")
BATTLE_STEPS = (
    *("meet_natives", "round", "luring", "deployment", "encounter", "targets", "spells", "melee", "results"),
    *("fatigue", "end_round", "end_battle"),
)
MAP_STEPS = ("deal_map", "deal_tiles", "lay_tile")


class Programme(NamedTuple):
    """A period's agenda ends in one of the `last` steps, which puts more on it."""

    last: tuple[str, ...]
    earlier: tuple[str, ...] = ()


PROGRAMMES = {
    Period.SETUP: Programme(
        (*MAP_STEPS, "birdsong"),
        (
            "open_calendar",
            "setup_card",
            "choose_character",
            "place_visitor",
            "deal_visitors",
            "secret_choices",
            "reveal_dwellings",
        ),
    ),
    Period.BIRDSONG: Programme(
        ("gather", "sunrise"), ("restart", "plan", "harsh_dawn", "more_goals", "join", "next_game")
    ),
    Period.SUNRISE: Programme(("next_turn",)),
    Period.DAYLIGHT: Programme(("next_turn", "sunset"), ("turn", "phase", "end_turn")),
    Period.EVENING: Programme(("next_battle", "midnight"), BATTLE_STEPS),
    Period.MIDNIGHT: Programme(("birdsong",)),
}


def agenda_faults(state: State) -> Iterator[str]:
    names = [step.name for step in state.agenda]
    if state.market or state.deal or state.dying:
        yield "a trade or a death is half done"
    if state.period is Period.OVER:
        yield from ["the game goes on after its end"] * bool(names or state.battle)
        return
    last, earlier = PROGRAMMES[state.period]
    if not names or names[0] not in last or any(name not in earlier for name in names[1:]):
        yield f"the steps to come do not suit {state.period}"
    elif wrong := [step.name for step in state.agenda if not _can_be_played(state, step)]:
        yield f"the step {wrong[0]} cannot be played"
    else:
        yield from (fault for fault, holds in _needs(state, names).items() if not holds)


def _can_be_played(state: State, step: Step) -> bool:
    if step.name == "end_turn":
        return FIGURES.issuperset(original(as_shipped(name, state.variant.packs)) for name in step.args)
    if state.agenda.count(step) > 1 or len(step.args) != (step.name in SEAT_STEPS + NAME_STEPS):
        return False
    if step.name in SEAT_STEPS:
        seats = state.fallen if step.name == "restart" else range(len(state.seats))
        return step.args[0] in map(str, seats)
    if step.name == "plan":
        return any(who.id == step.args[0] and not (who.plan or who.planned) for who in state.characters)
    if step.name == "phase" and (who := state.individuals.get(step.args[0])):
        return who.improvising or who.phases_begun < len(who.plan)
    return FIGURES.issuperset(original(as_shipped(name, state.variant.packs)) for name in step.args)


def _needs(state: State, names: list[str]) -> dict[str, bool]:
    mapping, arriving = names[0] in MAP_STEPS, names[0] in MAP_STEPS or "reveal_dwellings" in names
    choosing = [int(step.args[0]) for step in state.agenda if step.name == "choose_character"]
    joining = [number for number, seat in enumerate(state.seats) if seat.standing is Standing.JOINING]
    named = [seat.character for seat in state.seats if seat.character]
    starts = {start for card in CHARACTERS.of(state.realms).values() for start in card.starts}
    fighting = [name for name in names if name in BATTLE_STEPS]
    return {
        "the day does not suit the period": (state.day == 0) == (state.period is Period.SETUP),
        "the Setup Card is not filled once": ("setup_card" in names)
        != (state.piles.keys() >= BOXES.of(state.realms).keys()),
        "the map is neither made nor being made": (mapping or bool(state.tiles and not state.laying))
        and (names[0] != "lay_tile" or state.laying is not None),
        "the seats are not filled once each": joining
        == (list(range(len(state.seats))) if mapping else sorted(choosing))
        and (bool(state.day) or len(set(named)) == len(named)),
        "the Monster Rolls are not one for each Setup Card": len(state.prowling_apart)
        in (0, state.realms - 1),
        "the game is won and not over": bool(state.enders) == ("next_game" in names) or names == ["birdsong"],
        "nobody is waiting to join": "join" not in names or state.newcomers > 0,
        "someone is nowhere": arriving or all(who.place for who in state.individuals.values()),
        "a turn has begun before its time": not any(
            who.phases_begun
            for who in state.individuals.values()
            if who.id in state.waiting or state.period is Period.BIRDSONG
        ),
        "a dwelling is missing": arriving or state.solitaire or starts <= state.dwellings.keys(),
        "the battle does not match the steps to come": fighting[:1] == ["end_battle"] * bool(state.battle),
    }

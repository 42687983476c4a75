"""The Dark Player's time behind the curtain, in which it makes as many choices as it likes."""

from collections.abc import Iterator

from engine.core.decisions import DONE, Option, Rule
from engine.dungeon.human import hand, laying, lurking, playing, preparing, recruiting
from engine.dungeon.human.hand import human_of
from engine.dungeon.human.state import HABITS, PILES, Order, Scheme
from engine.dungeon.state import DungeonTable, State

REST = "rest"


def scheme(table: DungeonTable, kind: Scheme) -> Rule[list[str]]:
    """Returns the creatures placed. In its own turn they end it, as they must roll for initiative."""
    state, human = table.state, human_of(table.state)
    placed: list[str] = []
    while True:
        chosen = yield from playing.ask(state, kind, list(_options(state, kind)))
        if chosen.verb in (DONE, REST):
            if human.resting != (chosen.verb == REST):
                human.resting = not human.resting
                hand.show(table)
            return placed
        if chosen.verb == "surface":
            return lurking.surface(table, chosen)
        if chosen.verb == "play":
            placed += yield from playing.play(table, chosen)
            if placed and kind is Scheme.PLOT:
                return placed
        else:
            yield from arrange(table, chosen)


def standing_orders(state: State, *, exact: bool = False) -> Iterator[Option]:
    human = human_of(state)
    cards = [one for one in dict.fromkeys(human.hand) if laying.lies_in_wait(one) and hand.unlaid(human, one)]
    places = list(laying.places(state, exact=exact)) if cards else []
    for card in cards:
        yield from (Option(f"lay:{card}:{place}", card, place) for place in laying.places_for(card, places))
    yield from (Option(f"lift:{index}") for index in range(len(human.orders)))
    if any(human.decks.values()):
        yield from (Option(f"habit:{habit}") for habit in HABITS if habit != human.habit)
    yield Option("vigil")


def arrange(table: DungeonTable, option: Option) -> Rule[None]:
    """Anything but playing a card. Laying one and lifting it leave no trace that the heroes could see."""
    human, what = human_of(table.state), option.id.partition(":")[2]
    if option.verb == "lay":
        human.orders += (Order(str(option.piece), str(option.place)),)
    elif option.verb == "lift":
        hand.lift(human, int(what))
    elif option.verb == "discard":
        hand.discard(table, what)
    elif option.verb == "draw":
        hand.draw(table, next(pile for pile in PILES if pile == what))
        yield from playing.trim(table)
    elif option.verb in recruiting.VERBS:
        recruiting.improve(table, option)
    elif option.verb in preparing.VERBS:
        preparing.perform(table, option)
    else:
        human.vigilant ^= option.verb == "vigil"
        human.habit = next((habit for habit in HABITS if habit == what), human.habit)
        hand.show(table)


def _options(state: State, kind: Scheme) -> Iterator[Option]:
    human = human_of(state)
    yield Option(REST)
    yield Option(DONE)
    if kind is Scheme.PREPARE:
        yield from preparing.options(state)
    else:
        if human.may_draw:
            yield from (Option(f"draw:{pile}") for pile in PILES if human.decks[pile])
        yield from playing.plays(state)
        yield from lurking.risings(state) if kind is Scheme.PLOT else ()
        yield from recruiting.improvements(state)
    yield from standing_orders(state, exact=kind is Scheme.PREPARE and human.form == "classic")

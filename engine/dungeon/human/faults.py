"""What is impossible about a human Dark Player's side of a state or a journal."""

from collections.abc import Iterator

from engine.core.events import Event
from engine.dungeon.combat.content import SKILLS
from engine.dungeon.dark.content import CARDS, CREATURES, ENCOUNTERS
from engine.dungeon.human import events, hand, laying
from engine.dungeon.human.state import PILES
from engine.dungeon.items.content import ITEMS
from engine.dungeon.state import State


def human_faults(state: State) -> Iterator[str]:
    human = state.dark.human
    if human is None:
        if state.options.human_dark and state.dark.budget:
            yield "the Dark Player has no hand"
        return
    if human.form != state.options.dark_player:
        yield "the Dark Player is not of the agreed form"
    if set(human.decks) != (set(PILES) if human.form == "standard" else set()):
        yield "the Dark Player has the wrong decks"
    yield from (f"there is no card {card}" for card in human.hand if card not in CARDS)
    for pile, cards in human.decks.items():
        strays = (one for one in cards if one not in CARDS or (one in ENCOUNTERS) != (pile == "encounters"))
        yield from (f"the deck of {pile} has no {card}" for card in strays)
    for order in human.orders:
        if not laying.lies_in_wait(order.card) or hand.unlaid(human, order.card) < 0:
            yield f"{order.card} cannot have been laid"
    for lurker in human.lurkers:
        if lurker.kind not in CREATURES or all(one.id != lurker.section for one in state.board.sections):
            yield f"{lurker.kind} cannot lurk in {lurker.section}"
    if human.item is not None and human.item not in ITEMS:
        yield f"there is no item {human.item}"
    if human.may_draw and not any(human.decks.values()):
        yield "there is no card left to draw"


def unsettled(state: State) -> list[str]:
    """Between steps, it is in the middle of nothing."""
    human = state.dark.human
    busy = human and (human.muster or human.chance or human.revealed or human.fresh)
    return ["the Dark Player's choice lies unsettled"] * bool(busy)


def human_event_faults(event: Event) -> Iterator[str]:
    if (
        isinstance(event, events.CardTaken | events.CardCashed | events.PowerLapsed)
        and event.card not in CARDS
    ):
        yield f"there is no card {event.card}"
    elif isinstance(event, events.Improved) and event.skill not in SKILLS:
        yield f"there is no skill {event.skill}"
    elif isinstance(event, events.HandChanged) and len(event.human.decks) != len(PILES):
        yield "the Dark Player has the wrong decks"

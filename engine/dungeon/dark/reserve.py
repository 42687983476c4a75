""" "Activación de cartas": the scenario die, and what drawing, playing and discarding do to the Reserve."""

from typing import Literal

from engine.dungeon.dark import scaling
from engine.dungeon.dark.components import Deck
from engine.dungeon.dark.content import CARDS, SCENARIO_DIE
from engine.dungeon.dark.events import (
    Again,
    DarkCardDiscarded,
    DarkCardDrawn,
    DarkCardPlayed,
    DarkDeckEmpty,
    Playing,
    Prompt,
    ReserveChanged,
    ScenarioRolled,
    Unplayable,
)
from engine.dungeon.state import DungeonTable


def gain_reserve(table: DungeonTable, points: int, why: str) -> None:
    """Or pay, with a negative number."""
    table.state.dark.reserve += points
    table.emit(ReserveChanged(points, table.state.dark.reserve, why))


def calls_for(table: DungeonTable, deck: Deck, prompt: Prompt, again: Again | None = None) -> bool:
    """Roll the scenario die, and again after a miss if there is a reason. An empty deck needs no roll."""
    dark = table.state.dark
    if not dark.decks.get(deck):
        return False
    if again is None and scaling.rolls_again(deck, dark.party_value):
        again = "strong_party"
    for reason in (None, again) if again else (None,):
        face = SCENARIO_DIE[table.dice.die() - 1]
        table.emit(ScenarioRolled(prompt, deck, face, reason))
        if face == deck:
            return True
    return False


def draw(table: DungeonTable, deck: Deck, why: Literal["die", "large_room", "main_room"]) -> str | None:
    cards = table.state.dark.decks.get(deck)
    if not cards:
        return None
    card = cards.pop()
    table.emit(DarkCardDrawn(card, deck, why))
    if not cards:
        table.emit(DarkDeckEmpty(deck))
    return card


def play(table: DungeonTable, card: str, cost: int, on: tuple[str, ...] = (), why: Playing = "drawn") -> None:
    """A card that the sheet calls for comes from no deck, and goes to no pile."""
    dark = table.state.dark
    dark.reserve -= cost
    if why != "sheet":
        dark.spent += (card,)
    table.emit(DarkCardPlayed(card, cost, dark.reserve, on, why))


def discard(table: DungeonTable, card: str, why: Unplayable) -> None:
    dark = table.state.dark
    dark.reserve += CARDS[card].discard
    dark.spent += (card,)
    table.emit(DarkCardDiscarded(card, CARDS[card].discard, dark.reserve, why))

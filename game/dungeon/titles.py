"""What adventures and difficulties are called."""

from engine.dungeon.adventures.content import FIRST
from game.dungeon import words
from game.words import N_

DIFFICULTIES = {
    "very_easy": N_("Very easy"),
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
    "very_hard": N_("Very hard"),
}


def source_of(adventure: str) -> str:
    """The options leave the first adventure unnamed."""
    return f"adventure:{adventure or FIRST}"


def title_of(adventure: str) -> str:
    return words.name(source_of(adventure))

"""The dungeon's lessons. Each stages a position, and works out its next step from what the player can see."""

from game.dungeon.lessons import blades, locks, party
from game.dungeon.lessons.watching import bring_into_view, interlude
from game.learning.course import Course

COURSE = Course((blades.LESSON, locks.LESSON, party.LESSON), interlude, bring_into_view)

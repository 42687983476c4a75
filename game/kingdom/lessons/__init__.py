"""The kingdom's lessons. Each stages a position, and works out its next step from what the player can see."""

from game.kingdom.lessons import guardian, lair, market
from game.kingdom.lessons.watching import bring_into_view, interlude
from game.learning.course import Course

COURSE = Course((lair.LESSON, market.LESSON, guardian.LESSON), interlude, bring_into_view)

"""Magic Realm's lessons. Each stages a position, and works out its next step from what the player can see."""

from game.learning.course import Course
from game.realm.lessons import battles, hiring, roads, sorcery, trading, treasure, victory
from game.realm.lessons.watching import bring_into_view, interlude

COURSE = Course(
    (
        roads.WALKING,
        roads.HIDING,
        treasure.LOOTING,
        battles.FIRST_FIGHT,
        battles.QUICK_FOE,
        battles.RUNNING,
        trading.TRADE,
        hiring.HIRING,
        sorcery.MAGIC,
        victory.WINNING,
    ),
    interlude,
    bring_into_view,
)

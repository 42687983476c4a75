"""Where the table can spare room for a coach's card or a hint."""

from game.learning.course import Berth
from game.ui import TOP_BAR_HEIGHT, Ui


def berths(ui: Ui) -> list[Berth]:
    whole = ui.rect
    top_left = Berth((16, TOP_BAR_HEIGHT + 12), 352)
    if "odds" in ui.regions:  # a fight, in which only the enemy's picture can be spared
        return [top_left, Berth((whole.right - 368, whole.bottom - 222), 352, rises=True)]
    return [Berth((whole.right - 378, whole.bottom - 14), 366, rises=True), top_left]

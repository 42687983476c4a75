"""Where the table can spare room for a coach's card or a hint."""

from game.learning.course import Berth
from game.ui import TOP_BAR_HEIGHT, Ui


def berths(ui: Ui) -> list[Berth]:
    whole = ui.rect
    if "score:total" in ui.regions:
        return [Berth((12, TOP_BAR_HEIGHT + 12), 366)]
    over_journal = Berth((whole.right - 378, whole.bottom - 14), 366, rises=True)
    if "effort" not in ui.regions:  # which only the combat screen has
        return [over_journal, Berth((20, TOP_BAR_HEIGHT + 100), 366)]
    stage = whole.centred(min(whole.w, 2040), whole.h)
    over_portrait = Berth((stage.x + 12, TOP_BAR_HEIGHT + 12), 360 if stage.w >= 1840 else 308)
    return [over_portrait, Berth((stage.right - 364, stage.bottom - 190), 350, rises=True)]

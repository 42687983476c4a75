"""How the coach keeps in step with the table: its animations, and its camera."""

from collections.abc import Sequence

from game.learning.course import Cue
from game.realm.lessons.knowing import Now
from game.realm.table import Table
from game.ui import Rect, Ui
from game.ui.regions import Region
from game.words import _

RIM = 90


def interlude(table: Table, now: Now) -> Cue | None:
    """The game is already further on than the table, so nothing may be said of what happened."""
    if onward := next((name for name in ("continue", "market:continue") if name in now.regions), None):
        return Cue(_("Read what came of it, then click Continue."), use=onward)
    if table.combat.busy:
        return Cue(_("Watch the round play out."), _("The panel on the right keeps an account of each blow."))
    if table.market.busy or "market:skip" in now.regions:
        return Cue(_("Watch for their answer."))
    if table.playback.busy or table.session.passing:
        return Cue(_("Watch: your plan is being carried out."), _("Space hurries it along."))
    return None


def bring_into_view(table: Table, ui: Ui, regions: Sequence[Region]) -> None:
    camera = table.map.camera
    on_map = [region for region in regions if region.reveal and region.clip == camera.viewport]
    panels = [region.rect for region in ui.regions.values() if region.solid]
    clear = camera.viewport.inset(RIM)
    if any(not clear.contains(one.rect.centre) or any(map(one.rect.overlaps, panels)) for one in on_map):
        if gather := ui.regions["map"].on_dismiss:  # a stack may lie spread over them
            gather()
            ui.forget_gestures()  # or the map would be replayed as it was
        xs, ys = zip(*(camera.to_board(region.rect.centre) for region in on_map), strict=True)
        table.map.fit(Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-150, -110))
    for region in regions:
        if region.reveal and region not in on_map:
            region.reveal(region.rect)

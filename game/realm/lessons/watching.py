"""How the coach keeps in step with the table: its animations, and its camera."""

from collections.abc import Sequence
from itertools import takewhile

from engine.realm import events as e
from engine.realm.content import values_of
from engine.realm.terms import ChitState
from game.learning.course import WATCHING, Cue
from game.realm.language import _
from game.realm.lessons.fighting import chit_name
from game.realm.lessons.knowing import Now
from game.realm.table import Table
from game.ui import Rect, Ui
from game.ui.regions import Region

RIM = 90


def interlude(table: Table, now: Now) -> Cue | None:
    """The game is already further on than the table, so nothing may be said of what happened."""
    if onward := next((name for name in ("continue", "market:continue") if name in now.regions), None):
        return Cue(
            _("Read what came of it, then click Continue."),
            _cost_of_battle(now) * (onward == "continue"),
            onward,
        )
    if table.combat.busy or table.market.busy or "market:skip" in now.regions:
        return WATCHING
    if table.playback.busy or table.session.passing:
        return WATCHING
    return None


def _cost_of_battle(now: Now) -> str:
    """Where there is no choice of chit to fatigue, the table asks nothing, and the loss is a surprise."""
    latest = takewhile(lambda event: not isinstance(event, e.BattleBegan), reversed(now.events))
    for event in latest:
        if not isinstance(event, e.ChitChanged) or values_of(event.chit).magic_type:
            continue
        if (event.was, event.now) == (ChitState.ACTIVE, ChitState.FATIGUED):
            why = _(
                "A second asterisk in a round fatigues a chit, not always the one that you played. "
                "This time it is your {chit}."
            )
            return why.format(chit=chit_name(event.chit))
    return ""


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
        table.map.fit(Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-150, -140))
    for region in regions:
        if region.reveal and region not in on_map:
            region.reveal(region.rect)

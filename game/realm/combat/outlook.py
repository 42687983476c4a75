"""The right-hand column: the odds of what the player is considering, above the account so far."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from engine.realm.asking import Ask
from engine.realm.combat.layout import body_of
from engine.realm.terms import SPELL
from game.realm.combat import hand
from game.realm.combat.account import Line, without_empty_rounds
from game.realm.combat.forecast import Forecast, draw_account, in_steps
from game.realm.combat.frame import Frame
from game.realm.combat.prospects import Prospect
from game.ui import Rect

LEAST_ACCOUNT = 170
_NO_FORECAST = (*hand.PAYMENTS, Ask.SHIFT, Ask.INVOKE, Ask.RECALL, Ask.ADD_SPELL)


class Outlook:
    """Forecasts are slow to work out, so they are kept until the battle changes."""

    def __init__(self) -> None:
        self._forecasts: dict[object, Forecast] = {}

    def forget(self) -> None:
        self._forecasts.clear()

    def draw(self, frame: Frame, rect: Rect, account: Sequence[Line], looked_at: str | None) -> None:
        if frame.beat and frame.rolling:
            account = account[: len(account) - len(frame.beat.lines)]
        has_past = any(line.icon for line in account)
        if forecast := self._forecast(frame, looked_at):
            wanted = in_steps(forecast.height(frame.ui, rect.w), 40)
            top, rect = rect.cut_top(min(wanted, rect.h - LEAST_ACCOUNT * has_past), 12)
            forecast.draw(frame.ui, top)
        if has_past and rect.h >= LEAST_ACCOUNT - 12:
            draw_account(frame.ui, rect, without_empty_rounds(account))

    def _forecast(self, frame: Frame, looked_at: str | None) -> Forecast | None:
        key: object
        make: Callable[[], Forecast]
        if spell := _spell_in_mind(frame):
            prospect = prospect_of(frame, looked_at) if frame.moves.kind == Ask.SPELL_TARGET else None
            key, make = (spell, prospect and prospect.target), partial(Forecast.of_spell, spell, prospect)
        elif pairing := _pairing(frame):
            key, make = pairing, partial(Forecast.of_hireling, frame.fight, *pairing)
        elif prospect := prospect_of(frame, looked_at):
            key = prospect.who, prospect.play, prospect.target, frame.moves.kind
            make = partial(Forecast.of, prospect, frame.moves.kind)
        else:
            return None
        if key not in self._forecasts:
            self._forecasts[key] = make()
        return self._forecasts[key] if self._forecasts[key].reasons else None


def prospect_of(frame: Frame, looked_at: str | None = None) -> Prospect | None:
    """The play being made. Before the melee, it is against the foe pointed at or last `looked_at`."""
    me, kind, ui = frame.me, frame.moves.kind, frame.ui
    if frame.fight.calm and kind not in (Ask.STANCE, Ask.SPELL_TARGET):
        return None
    if not (me and kind) or kind in _NO_FORECAST or (play := frame.fight.play_of(me)) is None:
        return None
    prospect = Prospect(frame.fight, me, play, frame.my_target)
    if frame.moves.offers("cast"):  # what his dagger would do is beside the point
        return prospect
    if kind != Ask.MELEE:
        rival = next(
            (name for name in (ui.over, ui.hover) if name in frame.fight.present and name != me), None
        )
        seen = looked_at and body_of(looked_at)
        return replace(prospect, target=rival or (seen if frame.fight.controller(seen or "") != me else None))
    return prospect.considering(ui.held, ui.over) if ui.held and ui.over else prospect


def _spell_in_mind(frame: Frame) -> str | None:
    """The one being aimed, or the card that is pointed at."""
    if frame.moves.kind == Ask.SPELL_TARGET and (casting := frame.fight.spell_of(frame.me or "")):
        return casting.spell
    where, _colon, spell = (frame.ui.over or "").partition(":")
    return spell if where == SPELL else None


def _pairing(frame: Frame) -> tuple[str, tuple[str, ...]] | None:
    """The hireling whom the player is thinking about, and his foes."""
    ui, fight, moves = frame.ui, frame.fight, frame.moves
    if moves.kind == Ask.AIM and moves.actor:
        return moves.actor, fight.attackers[moves.actor]
    if moves.kind in (Ask.DEPLOY, Ask.LURE, Ask.ASSIGN) and ui.held in fight.denizens and ui.over:
        there = ui.over.removeprefix("sheet:")
        hireling, foe = (ui.held, there) if moves.kind == Ask.DEPLOY else (there, ui.held)
        return (hireling, (foe,)) if hireling in fight.employers and there != "flip" else None
    if moves.kind == Ask.MELEE and frame.sheet in fight.denizens:
        target = fight.target_of(frame.sheet)
        if target and frame.me == fight.controller(frame.sheet):
            return frame.sheet, (target,)
        if target and frame.me == fight.employers.get(target):
            return target, (frame.sheet,)
    return None

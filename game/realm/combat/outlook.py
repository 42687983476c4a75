"""The right-hand column: the odds of what the player is considering, above the account so far."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from engine.realm.asking import Ask
from engine.realm.combat.layout import body_of, moved_within
from engine.realm.content import SPELLS
from engine.realm.terms import SPELL, Lane
from game.realm.combat import hand, optional_advice
from game.realm.combat.account import Line, without_empty_rounds
from game.realm.combat.forecast import Forecast, draw_account, in_steps
from game.realm.combat.frame import Frame
from game.realm.combat.prospects import Prospect
from game.ui import Rect

LEAST_ACCOUNT = 170
_SIZING_UP = (Ask.STANCE, Ask.LURE, Ask.ENCOUNTER, Ask.TARGET)
_NO_FORECAST = (*hand.PAYMENTS, Ask.SHIFT, Ask.INVOKE, Ask.RECALL, Ask.ADD_SPELL, Ask.MARK)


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
            # While a play is built, its chances and their reasons need the room more than the past does.
            building = forecast.reckoning is not None and _is_building(frame)
            room = rect.h - LEAST_ACCOUNT * (has_past and not building)
            if forecast.reckoning and not building and forecast.height(frame.ui, rect.w) > room:
                forecast = replace(forecast, rungs=())
            top, rect = rect.cut_top(min(in_steps(forecast.height(frame.ui, rect.w), 40), room), 12)
            forecast.draw(frame.ui, top)
        if has_past and rect.h >= LEAST_ACCOUNT - 12:
            draw_account(frame.ui, rect, without_empty_rounds(account))

    def _forecast(self, frame: Frame, looked_at: str | None) -> Forecast | None:
        # Imported here, to keep the chances off the way to a new table.
        from game.realm.combat import reckoning

        key: object
        make: Callable[[], Forecast]
        reckon: Callable[[], reckoning.Reckoning | None] | None = None
        fight, view, me, kind = frame.fight, frame.view, frame.me or "", frame.moves.kind
        lanes, in_melee = _lanes_in_mind(frame), kind == Ask.MELEE and view.battle is not None
        if spell := _spell_in_mind(frame):
            prospect = prospect_of(frame, looked_at) if kind == Ask.SPELL_TARGET else None
            key, make = (spell, prospect and prospect.target), partial(Forecast.of_spell, spell, prospect)
            reckon = partial(reckoning.of_spell, fight, me, spell)
        elif pairing := _pairing(frame):
            key, make = pairing, partial(Forecast.of_hireling, fight, *pairing)
            if in_melee:
                reckon = partial(reckoning.of_hireling, view, me, pairing[0], pairing[1][0], lanes)
        elif prospect := prospect_of(frame, looked_at):
            key = prospect.who, prospect.play, prospect.target, kind, None if in_melee else looked_at
            make = partial(Forecast.of, prospect, kind)
            reckon = partial(reckoning.of_play, view, prospect, lanes) if in_melee else None
        else:
            return None
        key = key, tuple(lanes.values())
        if key not in self._forecasts:
            made = make()
            first = () if spell else optional_advice.stumbling(fight, me, frame.moves.options)
            first = optional_advice.aiming_a_spell(fight, me) if kind == Ask.SPELL_TARGET else first
            self._forecasts[key] = replace(
                made, reasons=(*first, *made.reasons), reckoning=reckon() if reckon else None
            )
        forecast = self._forecasts[key]
        if not (spell or _pairing(frame) or forecast.reckoning) and kind in _SIZING_UP:
            foes = reckoning.foes_in_mind(fight, me, looked_at)
            if sized := reckoning.of_fight(frame.ui, view, fight, me, foes, kind == Ask.LURE):
                forecast = replace(forecast, reckoning=sized)
                if sized.bars:  # once it is worked out
                    self._forecasts[key] = forecast
        return forecast if forecast.lines or forecast.reckoning else None


def _is_building(frame: Frame) -> bool:
    play = frame.fight.play_of(frame.me or "") if frame.moves.kind == Ask.MELEE else None
    return play is not None and bool(frame.ui.held or play.attack or play.maneuver)


def _lanes_in_mind(frame: Frame) -> dict[str, Lane]:
    """His own sheet's counters, as they would lie if the one in his hand were put down."""
    ui, lying = frame.ui, frame.fight.lanes.get(frame.me or "", {})
    where, _colon, lane = (ui.over or "").partition(":")
    if where != "foes" or ui.held not in lying or not ui.held:
        return {}
    apart = [name for name in lying if body_of(name) != name and not frame.fight.controller(name)]
    return moved_within(lying, ui.held, Lane(lane), apart, frame.fight.variant.groups_freely) or {}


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
    where, _colon, spell = (frame.ui.over or frame.ui.hover or "").partition(":")
    return spell if where == SPELL and spell in SPELLS else None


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

"""The order in which a round's results are shown: where there are many sheets, one after another."""

from collections.abc import Iterator, Sequence

from engine import Event
from engine.realm import events as e
from engine.realm.terms import DiceTable
from engine.realm.variants.combat_rolls import FIRE
from game.realm.combat.fight import Fight

FEW_SHEETS = 2
HARM_TABLES = (DiceTable.MISSILE, DiceTable.OPTIONAL_MISSILE, DiceTable.FUMBLE)
_ROUND_OVER = (e.RoundBegan, e.BattleEnded, e.GameEnded)


def is_big(fight: Fight) -> bool:
    return sum(map(bool, fight.lanes.values())) > FEW_SHEETS


def sheet_for(event: Event, fight: Fight, last: str | None) -> str | None:
    """Where an event is shown; `None` is the whole clearing."""
    match event:
        case e.RoundBegan() | e.RanAway() | e.Charged() | e.Deployed() | e.Unhired(reason="treachery"):
            return None
        case e.SpellCast() | e.SpellAimed() | e.SpellTookHold() | e.FlewAway() | e.Roused():
            return None
        case e.Repositioned() | e.TacticsRolled():
            return event.owner
        case e.Missed() | e.AttackCancelled() | e.Hit():
            return fight.sheet_of(event.target)
        case e.PlayRevealed() | e.Seized() | e.Died() | e.ArmorHarmed() | e.HorseKilled() | e.PlayShifted():
            return fight.sheet_of(event.who)
        case e.ChitChanged() if fight.in_lanes:
            return fight.sheet_of(event.who)
        case e.DenizenKilled():
            return fight.sheet_of(event.denizen)
        case e.Rolled() if event.column == FIRE:
            return fight.sheet_of(event.who)
        case e.Rolled() if event.table in HARM_TABLES and (target := fight.target_of(event.who)):
            return fight.sheet_of(target)
    return last


def as_shown(results: Sequence[Event], fight: Fight) -> list[Event]:
    """Reorders what follows the revealing of the sheets, as far as the end of that round."""
    end = next((index for index, event in enumerate(results) if isinstance(event, _ROUND_OVER)), len(results))
    by_sheet: dict[str | None, list[Event]] = {}
    sheet = None
    for event in results[:end]:
        sheet = sheet_for(event, fight, sheet)
        shifting = isinstance(event, e.Repositioned | e.TacticsRolled)
        by_sheet.setdefault(sheet if shifting or is_big(fight) else None, []).append(event)
    groups = list(by_sheet.values())
    if is_big(fight):  # a character's death explains the blows that come too late on other sheets
        groups.sort(key=lambda events: not any(isinstance(event, e.Died) for event in events))
    return [*(event for events in groups for event in _shifts_first(events)), *results[end:]]


def _shifts_first(events: Sequence[Event]) -> Iterator[Event]:
    """The zones of a sheet move as one."""
    yield from (event for event in events if isinstance(event, e.Repositioned))
    yield from (event for event in events if not isinstance(event, e.Repositioned))

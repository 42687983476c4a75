"""What the computer's characters do among themselves, which the table shows only briefly."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import fields

from engine import Event
from engine.realm import events as e
from engine.realm.terms import Purpose, Standing
from engine.realm.views import View

SECONDS: dict[type[Event], float] = {
    e.TurnBegan: 0.2,
    e.Moved: 0.25,
    e.Flew: 0.3,
    e.Landed: 0.3,
    e.Teleported: 0.4,
    e.Rolled: 0.15,
    e.Blocked: 0.5,
    e.Summoned: 0.4,
    e.Prowled: 0.3,
    e.NativesArrived: 0.4,
    e.VisitorArrived: 0.4,
    e.Looted: 0.6,
    e.VaultOpened: 0.6,
    e.Bought: 0.6,
    e.Sold: 0.6,
    e.Hired: 0.6,
    e.Cursed: 0.6,
    e.TileEnchanted: 0.8,
    e.Transmorphized: 0.5,
    e.RoundBegan: 0.5,
    e.DenizenKilled: 0.4,
    e.RanAway: 0.6,
    e.FlewAway: 0.6,
    e.Died: 2.0,
    e.LeftMap: 1.2,
}
_EVERYONES = (
    e.DayBegan,
    e.WeatherTurned,
    e.TileTurned,
    e.MonstersRolled,
    e.MonstersRolledApart,
    e.Regenerated,
    e.EveningBegan,
    e.VisitorsFlipped,
    e.GameEnded,
)
_ARRIVALS = (e.Summoned, e.Prowled, e.NativesArrived, e.VisitorArrived)


def seconds(event: Event) -> float:
    match event:
        case e.Rolled(purpose=Purpose.BATTLE):
            return 0
        case e.RoundBegan(round=number) if number > 1:
            return 0
    return SECONDS.get(type(event), 0)


def figures_of(view: View, seats: Collection[int]) -> dict[str, str | None]:
    """The characters and hirelings of these seats, with their places."""
    figures: dict[str, str | None] = {
        name: who.place for name, who in view.individuals.items() if who.seat in seats
    }
    hired = {name: one.place for name, one in view.denizens.items() if one.employer in figures}
    return hired | figures


def are_out(view: View, people: Collection[int]) -> bool:
    """Whether no person has a character to play."""
    return all(view.seats[seat].standing not in (Standing.PLAYING, Standing.JOINING) for seat in people)


def is_at_work(view: View, people: Collection[int]) -> bool:
    """Whether it is a rival's turn, and nobody of a person's follows him."""
    who = view.individuals.get(view.acting or "")
    if who is None or who.seat in people:
        return False
    ours = (view.individuals.get(name) or view.denizens[name] for name in figures_of(view, people))
    return all(figure.guide != who.id for figure in ours)


def is_their_affair(event: Event, view: View, people: Collection[int]) -> bool:
    """Whether an event touches no person's character, hireling or clearing."""
    if isinstance(event, _EVERYONES):
        return False
    ours, named = figures_of(view, people), set(_names_in(event))
    if not named.isdisjoint(ours):
        return False
    if isinstance(event, (*_ARRIVALS, e.RoundBegan)) and not named.isdisjoint(ours.values()):
        return False
    if view.acting in view.individuals:
        return is_at_work(view, people)
    return isinstance(event, e.RoundBegan | e.DenizenKilled) or not named.isdisjoint(view.individuals)


def only_look_on(events: Sequence[Event], view: View, people: Collection[int]) -> bool:
    """Whether the people's figures at a battle all lie hidden, and these events of it pass them by."""
    ours = figures_of(view, people)
    there = [name for name, place in ours.items() if view.battle and place == view.battle.clearing]
    told = (event for event in events if not isinstance(event, e.PlayRevealed))
    hidden = all((view.individuals.get(name) or view.denizens[name]).hidden for name in there)
    return hidden and all(ours.keys().isdisjoint(_names_in(event)) for event in told)


def had_no_part(view: View, people: Collection[int], story: Sequence[Event]) -> bool:
    """Whether the people only looked on, from a battle's start to its end."""
    if any(isinstance(event, e.Died) and event.seat in people for event in story):
        return False
    return only_look_on([event for event in story if not isinstance(event, e.BattleBegan)], view, people)


def _names_in(event: Event) -> Iterator[str]:
    for field in fields(event):
        value = getattr(event, field.name)
        yield from (one for one in (value if isinstance(value, tuple) else (value,)) if isinstance(one, str))

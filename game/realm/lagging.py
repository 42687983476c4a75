"""Moves an old view along by events, for the time until playback has caught up with the game."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from engine import Event
from engine.realm import events as e
from engine.realm.terms import EDGE, Period
from engine.realm.views import TileChits, View


def without_secrets(old: View, new: View) -> View:
    """The old moment, less what the new viewer may not know."""
    chits = {}
    for tile, there in old.chits.items():
        public = tuple(chit for chit in there.known if chit.public)
        chits[tile] = TileChits(public, there.unknown + len(there.known) - len(public))
    individuals = {
        name: replace(who, belongings=now.belongings, face_down_cards=now.face_down_cards)
        if (now := new.individuals.get(name))
        else replace(who, belongings=())
        for name, who in old.individuals.items()
    }
    view = replace(
        old, seat=new.seat, chits=chits, piles=new.piles, individuals=individuals, battle=None, market=None
    )
    view = _keeping(replace(view, own=new.own, owned=new.owned, deal={}), individuals)
    return _unguided(view) if old.period is Period.BIRDSONG else view


def _keeping(view: View, names: Iterable[str]) -> View:
    individuals = {name: view.individuals[name] for name in names}
    own = view.own if view.own and view.own.id in individuals else None
    owned = {name: his for name, his in view.owned.items() if name in individuals}
    return replace(view, individuals=individuals, own=own, owned=owned)


def _without(view: View, names: Iterable[str]) -> View:
    gone = set(names)
    return _keeping(view, (name for name in view.individuals if name not in gone))


def _with(view: View, name: str, **changes: Any) -> View:
    if name not in view.individuals:
        return view
    changed = replace(view.individuals[name], **changes)
    return replace(view, individuals={**view.individuals, name: changed})


def _denizens(view: View, names: Iterable[str], **changes: Any) -> View:
    changed = {name: replace(view.denizens[name], **changes) for name in names if name in view.denizens}
    return replace(view, denizens={**view.denizens, **changed})


def _figures(view: View, names: Iterable[str], **changes: Any) -> View:
    """A hired leader is both an individual and a denizen."""
    for name in (names := list(names)):
        view = _with(view, name, **changes)
    return _denizens(view, names, **changes)


def _guided(view: View) -> dict[str, str]:
    figures = {name: who.guide for name, who in view.individuals.items()}
    figures |= {name: denizen.guide for name, denizen in view.denizens.items()}
    return {name: guide for name, guide in figures.items() if guide}


def _unguided(view: View) -> View:
    return _figures(view, _guided(view), guide=None)


def _visitor(view: View, face: str, **changes: Any) -> View:
    chits = tuple(replace(chit, **changes) if chit.face == face else chit for chit in view.visitors)
    return replace(view, visitors=chits)


def before(view: View, event: Event, latest: View) -> View:
    """What changes as an event begins to be shown."""
    match event:
        case e.MapFinished() | e.Arrived() | e.CharacterChosen() if view.period is Period.SETUP:
            return latest
        case e.DayBegan():
            return replace(view, day=event.day, period=Period.BIRDSONG, prowling=(), acting=None, battle=None)
        case e.MonstersRolled():
            return replace(_unguided(view), period=Period.SUNRISE)
        case e.Following():
            return _figures(view, event.followers, guide=event.guide)
        case e.StoppedFollowing():
            return _figures(view, event.followers, guide=None)
        case e.TurnBegan():
            party = [event.who, *(name for name, guide in _guided(view).items() if guide == event.who)]
            view = replace(_figures(view, party, hidden=False), period=Period.DAYLIGHT, acting=event.who)
            return _with(view, event.who, phases=())
        case e.PhaseBegan() if event.who in view.individuals:
            return _with(
                view, event.who, phases=(*view.individuals[event.who].phases[: event.index], event.phase)
            )
        case e.HideTried():
            return _figures(_figures(view, event.followers, hidden=True), [event.who], hidden=event.hidden)
        case e.Unhidden():
            return _figures(view, [event.who], hidden=False)
        case e.Blocked():
            return _figures(view, (*event.blockers, *event.blocked), hidden=False, blocked=True)
        case e.ChitsRevealed() | e.ChitsSeen():
            return replace(view, chits={**view.chits, event.tile: latest.chits[event.tile]})
        case e.DwellingPlaced():
            return replace(view, dwellings={**view.dwellings, event.dwelling: event.clearing})
        case e.Hired():
            return _hired(view, event, latest)
        case e.VisitorsFlipped():
            faces = iter(event.faces)
            chits = (chit if chit.holder else replace(chit, face=next(faces)) for chit in view.visitors)
            return replace(view, visitors=tuple(chits))
        case e.TaskTaken():
            terms = {"deadline": event.deadline, "destination": event.destination, "reward": event.reward}
            return _visitor(view, event.face, place=None, holder=event.who, **terms)
        case e.TaskEnded():
            who = view.individuals.get(event.who)
            return _visitor(view, event.face, place=who and who.place, holder=None, destination=None)
        case e.EveningBegan():
            return replace(view, period=Period.SUNSET, acting=None)
    return view


def _hired(view: View, event: e.Hired, latest: View) -> View:
    for name in event.natives:
        view = _denizens(view, [name], employer=event.employer, hired_until=latest.denizens[name].hired_until)
        if name in latest.individuals and name not in view.individuals:
            leader = replace(latest.individuals[name], place=view.denizens[name].place or "")
            view = replace(view, individuals={**view.individuals, name: leader})
    return view


def after(view: View, event: Event) -> View:
    """What changes once it has been shown."""
    match event:
        case e.MonstersRolled():
            return replace(view, prowling=tuple(dict.fromkeys(event.dice)))
        case e.EveningBegan():
            return replace(view, period=Period.EVENING)
        case e.Moved() if event.end != EDGE:
            return _with(_figures(view, (event.who, *event.followers), place=event.end), event.who, road=None)
        case e.RanAway():
            return _with(view, event.who, place=event.start, road=event.towards)
        case e.Teleported():
            return _figures(view, [event.who], place=event.end)
        case e.Prowled():
            return _denizens(view, event.monsters, place=event.end)
        case e.Summoned():
            return _denizens(view, event.monsters, place=event.clearing, dead=False, blocked=False)
        case e.NativesArrived():
            return _denizens(view, event.natives, place=event.clearing, dead=False)
        case e.VisitorArrived():
            return _visitor(view, event.face, place=event.clearing, box=None)
        case e.Unhired():
            freed = _denizens(view, event.natives, employer=None, guide=None, hidden=False)
            return _without(freed, event.natives)
        case e.DenizenKilled():
            dead = _denizens(view, [event.denizen], place=None, dead=True, employer=None, guide=None)
            return _without(dead, [event.denizen])
        case e.Moved() | e.Died():
            return replace(_without(view, [event.who]), acting=None, battle=None)
    return view

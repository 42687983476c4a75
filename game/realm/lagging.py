"""Moves an old view along by events, for the time until playback has caught up with the game."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from engine import Event
from engine.realm import events as e
from engine.realm.board import CLEARINGS, TERRAIN
from engine.realm.content import CONTENT, NATIVES, kind_of
from engine.realm.magic.colours import COLOURS
from engine.realm.sets import counterpart, original
from engine.realm.terms import EDGE, Period
from engine.realm.views import CastingView, TileChits, View
from game.realm.board.sources import sources_in

_HOMES = {who: name for name, one in CONTENT.dwellings.items() for who in (one.monster, one.garrison) if who}
_SpellNews = e.SpellTookHold | e.SpellEnded | e.TargetReleased | e.Energized | e.FellInert


def without_secrets(old: View, new: View) -> View:
    """The old moment, less what the new viewer may not know."""
    chits = {}
    for tile, there in old.chits.items():
        public = tuple(chit for chit in there.known if chit.public)
        chits[tile] = TileChits(public, there.unknown + len(there.known) - len(public))
    individuals = {
        name: replace(who, belongings=now.belongings, face_down_cards=now.face_down_cards, frozen=now.frozen)
        if (now := new.individuals.get(name))
        else replace(who, belongings=(), frozen=())
        for name, who in old.individuals.items()
    }
    view = replace(
        old,
        seat=new.seat,
        chits=chits,
        piles=new.piles,
        caches=new.caches,
        individuals=individuals,
        battle=None,
        market=None,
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
            view = replace(view, day_colours=view.calendar.colours_on(event.day, view.last_day))
            return replace(
                view,
                day=event.day,
                period=Period.BIRDSONG,
                prowling=(),
                prowling_apart=(),
                acting=None,
                battle=None,
            )
        case e.WeatherTurned():
            return replace(
                view, calendar=replace(view.calendar, week=event.week, chit=event.weather), weather_chit=None
            )
        case e.GameExtended():
            return replace(view, last_day=event.deadline)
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
        case e.CacheUsed() | e.CacheEmptied() | e.Dropped() | e.PickedUp():
            return _restocked(view, event.clearing, latest)
        case e.DwellingPlaced():
            return replace(view, dwellings={**view.dwellings, event.dwelling: event.clearing})
        case e.Hired():
            return _hired(view, event, latest)
        case e.VisitorsFlipped():
            turned = {CONTENT.visitors[face].reverse: face for face in event.faces}
            chits = (replace(chit, face=turned.get(chit.face, chit.face)) for chit in view.visitors)
            return replace(view, visitors=tuple(chits))
        case e.TaskTaken():
            terms = {"deadline": event.deadline, "destination": event.destination, "reward": event.reward}
            return _visitor(view, event.face, place=None, holder=event.who, **terms)
        case e.TaskEnded():
            who = view.individuals.get(event.who)
            return _visitor(view, event.face, place=who and who.place, holder=None, destination=None)
        case e.EveningBegan():
            view = _without(view, (name for name in view.individuals if kind_of(name) == "phantasm"))
            for name in view.individuals:
                view = _with(view, name, asleep=False)
            return replace(view, period=Period.SUNSET, acting=None)
    return _with_magic(view, event, latest)


def _restocked(view: View, clearing: str, latest: View) -> View:
    """With a clearing's caches and dropped belongings as they are now."""
    old, new = view.stores_in(clearing), latest.stores_in(clearing)
    piles = {name: pile for name, pile in view.piles.items() if name not in old}
    caches = {name: cache for name, cache in view.caches.items() if name not in old}
    piles |= {name: latest.piles[name] for name in new}
    caches |= {name: latest.caches[name] for name in new if name in latest.caches}
    return replace(view, piles=piles, caches=caches)


def _with_magic(view: View, event: Event, latest: View) -> View:
    match event:
        case e.Transmorphized():
            counters = {name: values for name, values in view.counters.items() if name != event.who}
            return _figures(replace(view, counters=counters), [event.who], form=event.form)
        case e.Cursed() if who := view.individuals.get(event.who):
            return _with(view, who.id, curses=tuple(dict.fromkeys((*who.curses, event.curse))))
        case e.CurseLifted() if who := view.individuals.get(event.who):
            return _with(view, who.id, curses=tuple(one for one in who.curses if one != event.curse))
        case e.FellAsleep():
            return _with(view, event.who, asleep=True)
        case e.Stalled():
            return _with(view, event.who, blocked=True)
        case e.Stranded():
            return _with(view, event.who, road=None, in_forest=True)
        case e.Absorbed():
            return _denizens(view, [event.monster], place=None, absorbed=True, form=None)
        case e.MonsterFreed():
            return _denizens(view, [event.monster], place=event.clearing, absorbed=False)
        case e.ControlTaken():
            view = _denizens(view, event.monsters, employer=event.who, controlled=True)
            for name in event.monsters:
                view = _joined(view, name, view.denizens[name].place, latest)
        case e.PhantomAppeared() if who := view.individuals.get(event.who):
            return _joined(view, event.phantom, who.place, latest)
        case e.SoundMoved():
            moved = {tile: latest.chits[tile] for tile in (event.start, event.end)}
            return replace(view, chits={**view.chits, **moved})
        case e.SpellTookHold() | e.SpellEnded() | e.TargetReleased() | e.Energized() | e.FellInert():
            return replace(view, castings=tuple(_castings(view, event, latest)))
    return view


def _castings(view: View, event: _SpellNews, latest: View) -> list[CastingView]:
    """An event gives the spell's card, so its casting is told by the caster or the target."""
    castings = {casting.id: casting for casting in view.castings}
    for casting in (latest if isinstance(event, e.SpellTookHold) else view).castings:
        if casting.spell != event.spell:
            continue
        match event:
            case e.SpellTookHold() if casting.targets == event.targets:
                castings[casting.id] = casting
            case e.SpellEnded() if all(casting.id != later.id for later in latest.castings):
                del castings[casting.id]
                break
            case e.TargetReleased():
                left = tuple(name for name in casting.bearers if name != event.target)
                castings[casting.id] = replace(casting, bearers=left)
            case e.Energized() if event.target in casting.bearers and not casting.energized:
                castings[casting.id] = replace(casting, energized=True, working=casting.bearers)
                break
            case e.FellInert() if event.target in casting.bearers and casting.energized:
                castings[casting.id] = replace(casting, energized=False, working=())
                break
    return list(castings.values())


def _joined(view: View, name: str, place: str | None, latest: View) -> View:
    """One who now takes turns of his own."""
    if name in view.individuals or name not in latest.individuals:
        return view
    who = replace(latest.individuals[name], place=place or "", road=None, aloft=None, in_forest=False)
    return replace(view, individuals={**view.individuals, name: who})


def _recoloured(view: View, clearings: Iterable[str | None]) -> View:
    """4.6.2b, 4.6.2e: a tile has turned, or Enchanted cards may have come or gone."""
    colours = dict(view.colours)
    for clearing in (place for place in clearings if place and place in TERRAIN):
        found = {source.colour for source in sources_in(view, clearing)}
        colours[clearing] = tuple(colour for colour in COLOURS if colour in found)
    return replace(view, colours={clearing: there for clearing, there in colours.items() if there})


def _arrived(view: View, party: Sequence[str], start: str | None, end: str | None) -> View:
    view = _figures(view, party, place=end, aloft=None)
    for name in party:
        view = _with(view, name, road=None, in_forest=False, fled=False)
    return _recoloured(view, (start, end))


def _hired(view: View, event: e.Hired, latest: View) -> View:
    for name in event.natives:
        view = _denizens(view, [name], employer=event.employer, hired_until=latest.denizens[name].hired_until)
        view = _joined(view, name, view.denizens[name].place, latest)
    return view


def after(view: View, event: Event) -> View:
    """What changes once it has been shown."""
    match event:
        case e.MonstersRolled():
            unrolled = ((),) * (view.realms - 1) * view.variant.separate_rolls
            return replace(view, prowling=tuple(dict.fromkeys(event.dice)), prowling_apart=unrolled)
        case e.MonstersRolledApart():
            rows = (tuple(dict.fromkeys(event.dice)),)
            before = view.prowling_apart[: event.set_number - 2]
            return replace(view, prowling_apart=before + rows + ((),) * (view.realms - event.set_number))
        case e.EveningBegan():
            return replace(view, period=Period.EVENING)
        case e.BattleEnded():
            return replace(view, battle=None)
        case e.Moved() if event.end != EDGE:
            return _arrived(view, (event.who, *event.followers), event.start, event.end)
        case e.Flew():
            for name in (party := (event.who, *event.followers)):
                view = _with(view, name, road=None, in_forest=False)
            return _recoloured(_figures(view, party, aloft=event.tile), [event.start])
        case e.FlewAway():
            view = _with(_denizens(view, [event.who], place=None), event.who, fled=True)
            return _recoloured(_figures(view, [event.who], aloft=event.tile), [event.start])
        case e.Landed():
            return _arrived(view, (event.who, *event.followers), None, event.clearing)
        case e.TileEnchanted() | e.TileTurned():
            tiles = (replace(t, enchanted=event.enchanted) if t.tile == event.tile else t for t in view.tiles)
            return _recoloured(replace(view, tiles=tuple(tiles)), CLEARINGS[event.tile])
        case e.RanAway():
            return _with(view, event.who, place=event.start, road=event.towards)
        case e.Teleported():
            return _arrived(view, [event.who], event.start, event.end)
        case e.Regenerated():
            for name in event.denizens:
                origin = original(NATIVES[name].group if name in NATIVES else kind_of(name))
                home = view.dwellings.get(counterpart(_HOMES.get(origin, ""), name))
                view = _denizens(view, [name], place=home, dead=False, aloft=None, form=None)
        case e.Prowled():
            return _denizens(view, event.monsters, place=event.end)
        case e.Summoned():
            return _denizens(view, event.monsters, place=event.clearing, dead=False, blocked=False)
        case e.NativesArrived():
            return _denizens(view, event.natives, place=event.clearing, dead=False)
        case e.VisitorArrived():
            return _visitor(view, event.face, place=event.clearing, box=None)
        case e.Unhired():
            freed = _denizens(view, event.natives, employer=None, guide=None, hidden=False, controlled=False)
            return _without(freed, event.natives)
        case e.DenizenKilled():
            dead = _denizens(
                view, [event.denizen], absorbed=False, place=None, dead=True, employer=None, guide=None
            )
            return _without(dead, [event.denizen])
        case e.Moved() | e.Died():
            phantoms = [
                who.id for who in view.individuals.values() if who.phantom and who.employer == event.who
            ]
            return replace(_without(view, [event.who, *phantoms]), acting=None, battle=None)
    return view

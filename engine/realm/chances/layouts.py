"""8.4.6, 8.4.8: every way in which the counters can fall, and what then hits."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import fields, replace
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple, TypeAlias

from engine.realm.chances.model import LANES, Blend, Round, Sides, Zone
from engine.realm.chances.thinning import Thinner
from engine.realm.combat.blows import Blow, Guard, Maneuver, how_it_hits, repositioned
from engine.realm.combat.layout import body_of
from engine.realm.combat.shifting import attack_hits, best_lane, maneuver_hits
from engine.realm.combat.stalling import could_kill
from engine.realm.content import hardiness
from engine.realm.odds import TURNS
from engine.realm.terms import Lane
from engine.realm.variants import fumbles

DIE = range(1, 7)
MOST_HITS = 100
"""The sets of hits that a `Thinner` keeps."""
_MOVES = [{lane: repositioned(lane, die) for lane in LANES} for die in DIE]
adjusted = lru_cache(maxsize=8192)(fumbles.adjusted)

Layout: TypeAlias = tuple[tuple[Lane, bool], ...]
"""The lane of each token, and whether it is dark side up."""


class Hits(NamedTuple):
    blows: tuple[Blow, ...] = ()
    tired: bool = False
    """The Elusive Cloak has put off his death for the last time."""


@lru_cache(maxsize=4096)
def _fallings(lying: tuple[tuple[Lane, bool, bool], ...]) -> tuple[tuple[Layout, float], ...]:
    turnable = [lane for lane in LANES if any(at is lane and fickle for at, _, fickle in lying)]
    found: dict[Layout, float] = defaultdict(float)
    for turns in product((False, True), repeat=len(turnable)):
        turned = {lane for lane, turn in zip(turnable, turns, strict=True) if turn}
        darks = [dark != (fickle and lane in turned) for lane, dark, fickle in lying]
        chance = prod(TURNS if turn else 1 - TURNS for turn in turns) / len(DIE)
        for move in _MOVES:
            found[tuple(zip([move[lane] for lane, _, _ in lying], darks, strict=True))] += chance
    return tuple(found.items())


def fallings(zone: Zone) -> tuple[tuple[Layout, float], ...]:
    """Each way in which a zone can end up, with its chance."""
    if zone.steady:
        return ((tuple((token.lane, token.dark) for token in zone.tokens), 1.0),)
    return _fallings(tuple((token.lane, token.dark, token.sides.fickle) for token in zone.tokens))


def front_of(model: Round, name: str) -> str:
    """8.4.9i: the counter that maneuvers for someone."""
    return model.figures[name].horse or name


def hits_in(model: Round, counters: Sequence[Sides], layout: Layout, own: Sequence[Blow]) -> Hits:
    """What hits, of these counters' blows and his `own`, once they lie so."""
    evasions: dict[str, Maneuver | None] = {}
    riders_own, theirs = {model.who: model.own}, []
    for sides, (lane, dark) in zip(counters, layout, strict=True):
        if front_of(model, sides.body) == sides.name:
            evasions[sides.body] = sides.maneuvers[dark][lane]
        elif sides.body == sides.name:
            riders_own[sides.body] = sides.maneuvers[dark][lane]
        if blow := sides.blows[dark][lane]:
            theirs.append(blow)
    maneuver = evasions[model.who] = model.maneuver
    tired = False
    if "attack" in model.shifts and (counts := attack_hits(own, [evasions.get(b.target) for b in own])):
        own = [replace(blow, lane=best_lane(counts, own[0].lane, attacking=True)) for blow in own]
    blows = (*own, *theirs)
    coming = [blow for blow in blows if blow.target == model.who] if "maneuver" in model.shifts else []
    if maneuver and (counts := maneuver_hits(coming, maneuver.time)):
        evasions[model.who] = Maneuver(best_lane(counts, maneuver.lane, attacking=False), maneuver.time)
        tired = model.tiring and not any(
            _threatens_holder(model, blow, evasions.get(blow.target)) for blow in blows
        )
    hits = tuple(blow for blow in blows if how_it_hits(blow, evasions.get(blow.target)))
    if model.rolled:
        hits = tuple(adjusted(hit, evasions.get(hit.target), riders_own.get(hit.target)) for hit in hits)
    return Hits(hits, tired)


def _threatens_holder(model: Round, blow: Blow, evasion: Maneuver | None) -> bool:
    wished = model.figures[body_of(blow.attacker)].wished
    holds_him = model.held.get(blow.target) == model.who
    move = evasion.time if evasion else 0
    return holds_him and could_kill(blow, model.figures[blow.target].guard, wished=wished, move=move)


def _entangled(model: Round) -> list[list[Zone]]:
    """The zones whose dice decide hits only together."""
    if model.shifts or len(model.zones) < 2:
        return [list(model.zones)]
    groups: list[tuple[set[str], list[Zone]]] = []
    for zone in model.zones:
        names = {name for token in zone.tokens for name in (token.sides.body, token.sides.target) if name}
        names, zones = names - {model.who}, [zone]
        for other in [group for group in groups if group[0] & names]:
            groups.remove(other)
            names, zones = names | other[0], other[1] + zones
        groups.append((names, zones))
    return [zones for _, zones in groups]


def _hit_chances(model: Round, zones: Iterable[Zone], own: Sequence[Blow]) -> dict[Hits, float]:
    counters = [token.sides for zone in zones for token in zone.tokens]
    layouts: Sequence[tuple[Layout, float]] = [((), 1.0)]
    for zone in zones:
        layouts = [(so_far + more, p * q) for so_far, p in layouts for more, q in fallings(zone)]
    found: dict[Hits, float] = defaultdict(float)
    for layout, chance in layouts:
        found[hits_in(model, counters, layout, own)] += chance
    merged: dict[Hits, float] = defaultdict(float)
    essence = {blow: _essence(model, blow) for blow in {blow for hits in found for blow in hits.blows}}
    for hits, chance in found.items():
        merged[Hits(tuple(filter(None, map(essence.get, hits.blows))), hits.tired)] += chance
    return merged


def _essence(model: Round, blow: Blow) -> Blow | None:
    """A hit without what makes no difference: its lane, where no armor is; or all of it, if it is futile."""
    figure = model.figures[blow.target]
    if figure.guard.worn:
        return blow
    if figure.guard.worn is None and model.who not in (blow.attacker, blow.target) and not blow.special:
        guards = (
            figure.guard,
            *([Guard(*hardiness(figure.horse), rolled=model.rolled)] if figure.horse else []),
        )
        if not any(could_kill(blow, guard, wished=False) for guard in guards):
            return None
    return replace(blow, lane=Lane.THRUST)


def breadth(model: Round) -> int:
    """At most how many ways there are for the counters to fall."""
    return prod(len(fallings(zone)) for zone in model.zones)


def _blended(chances: dict[Hits, float]) -> dict[Hits, float]:
    """Where one blow hits or misses, and its hits differ only in their adjustments, those as one."""
    hitting = {hits: chance for hits, chance in chances.items() if hits.blows}
    plain = {replace(blow, adjustment=0) for hits in hitting for blow in hits.blows}
    if len(plain) != 1 or any(hits.tired or len(hits.blows) > 1 for hits in chances):
        return chances
    blow, total = plain.pop(), sum(hitting.values())
    if blow.special:
        return chances
    shares = tuple((hits.blows[0].adjustment or 0, chance / total) for hits, chance in hitting.items())
    blend = Blend(**{field.name: getattr(blow, field.name) for field in fields(Blow)}, adjustments=shares)
    return {Hits(): chances.get(Hits(), 0), Hits((blend,)): total if Hits() in chances else 1}


def hit_chances(model: Round, thinner: Thinner | None = None) -> tuple[dict[Hits, float], dict[Blow, float]]:
    """Each set of hits with its chance; and, apart, the lone blows whose hitting depends on nothing else."""
    found, lone, left = {Hits(): 1.0}, {}, list(model.blows)
    groups = _entangled(model)
    for zones in groups:
        bodies = {token.sides.body for zone in zones for token in zone.tokens}
        own = [blow for blow in left if blow.target in bodies or zones is groups[-1]]
        left = [blow for blow in left if blow not in own]
        chances = _hit_chances(model, zones, own)
        chances = _blended(chances) if model.rolled and len(groups) > 1 else chances
        hit = max(chances, key=lambda hits: len(hits.blows))
        if (
            len(groups) > 1
            and chances.keys() == {Hits(), hit}
            and len(hit.blows) == 1
            and not hit.blows[0].special
        ):
            lone[hit.blows[0]] = chances[hit]
        else:
            chances = thinner.to(MOST_HITS, chances) if thinner else chances
            found = {
                Hits(one.blows + other.blows, one.tired or other.tired): p * q
                for one, p in found.items()
                for other, q in chances.items()
            }
            found = thinner.to(MOST_HITS, found) if thinner else found
    return found, lone

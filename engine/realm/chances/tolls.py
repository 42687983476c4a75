"""8.4.9: what hits do as they land in order, over every roll on the Missile table and for the Pit."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache, partial
from typing import NamedTuple, TypeAlias

from engine.realm.chances.layouts import Hits, hit_chances
from engine.realm.chances.model import Blend, Figure, Round, Spread
from engine.realm.chances.thinning import Thinner
from engine.realm.combat.blows import Blow, Guard, Impact, impact, in_order
from engine.realm.combat.layout import body_of
from engine.realm.content import ITEMS, hardiness, table_row
from engine.realm.effects import Roll
from engine.realm.magic.pit import TERRIFIED
from engine.realm.odds import raw_chances
from engine.realm.terms import DiceTable
from engine.realm.variants.fumbles import shift_for


class Toll(NamedTuple):
    """What a round has done. Horses are among the `dead`; `wounds` and `dents` name one for each."""

    dead: frozenset[str] = frozenset()
    wounds: tuple[str, ...] = ()
    dents: tuple[str, ...] = ()
    struck_by: frozenset[str] = frozenset()
    """The counters of Tremendous monsters that have hit him, and himself once his own blow has landed."""
    afflictions: tuple[tuple[str, str], ...] = ()
    """Who has suffered which result of the Pit, or "curse"."""


Tolls: TypeAlias = dict[Toll, float]
EFFORT, FEWEST_TOLLS = 12_000, 8
"""For a thinned round: how many times a blow may be tried on a result, and the fewest results kept."""
_UNROLLED: Spread = ((0, 1.0),)
_PLAIN_ROLLS: Spread = tuple(raw_chances((), Roll(DiceTable.MISSILE, "")).items())
_PLAIN_SHIFTS: Spread = tuple((table_row(DiceTable.MISSILE, roll).amount, p) for roll, p in _PLAIN_ROLLS)


def shifts_of(blow: Blow, rolled: bool, missile: Spread) -> Spread:
    """The changes to a hit's harm, for an attacker with this `Figure.missile` (8.4.9g, 10.B.3, 10.D.3.4)."""
    if not rolled:
        return _PLAIN_SHIFTS if blow.fire else missile if blow.missile else _UNROLLED
    found: dict[int, float] = defaultdict(float)
    for more, share in blow.adjustments if isinstance(blow, Blend) else _UNROLLED:
        for roll, chance in _PLAIN_ROLLS if blow.fire else missile:
            found[shift_for(blow, roll + more)] += share * chance
    return tuple(found.items())


@lru_cache(maxsize=8192)
def impacts(blow: Blow, guard: Guard, missile: Spread, wished: bool) -> tuple[tuple[Impact, float], ...]:
    """What a hit may do, with the chance of each."""
    found: dict[tuple[str, str | None, int], tuple[Impact, float]] = {}
    for shift, chance in _UNROLLED if wished else shifts_of(blow, guard.rolled, missile):
        result = impact(blow, guard, shift, wished=wished)
        effect = result.outcome, result.armor, result.dents
        found[effect] = result, found.get(effect, (result, 0.0))[1] + chance
    return tuple(found.values())


def guard_after(figure: Figure, toll: Toll, at_rider: bool = False) -> Guard:
    if figure.horse and figure.horse not in toll.dead and not at_rider:
        return Guard(*hardiness(figure.horse), rolled=figure.guard.rolled)
    if not (toll.dents and figure.lives):
        return figure.guard
    return figure.guard._replace(worn=tuple(item for item, n in figure.lives if toll.dents.count(item) < n))


def wounded_chits(figure: Figure, name: str, toll: Toll) -> frozenset[str]:
    """Those that the Pit has wounded."""
    chits, hurt, forgotten = figure.chits, frozenset[str](), frozenset[str]()
    for victim, result in toll.afflictions if chits else ():
        assert chits
        if result == "terror":
            hurt |= chits.quailing
        elif victim == name and result == "blight":
            hurt |= chits.blighted - forgotten
        elif victim == name and result == "forget":
            forgotten = chits.magic
    return hurt


def _stamina(figure: Figure, name: str, toll: Toll) -> int | None:
    return len(figure.chits.unwounded - wounded_chits(figure, name, toll)) if figure.chits else None


def _stands(model: Round, toll: Toll, blow: Blow) -> bool:
    """8.4.9c, 8.4.9p."""
    if not toll.dead:
        return True
    both = body_of(blow.attacker), blow.target
    sides = (model.figures[name].controller for name in both)
    return toll.dead.isdisjoint(both) and any(side and side not in toll.dead for side in sides)


def _changes(model: Round, before: Toll, blow: Blow) -> list[tuple[Toll, float]]:
    """What one hit adds. It meets things as they were `before` all that lands with it (8.4.9m)."""
    name, striker = blow.target, model.figures[body_of(blow.attacker)]
    notable = blow.attacker == model.who or (name == model.who and striker.grips)
    noted = frozenset([blow.attacker] if notable else [])
    if blow.special:
        return [(Toll(frozenset([name] if blow.special == "grip" else []), struck_by=noted), 1.0)]
    figure = model.figures[name]
    victim = figure.horse if figure.horse and figure.horse not in before.dead and not blow.at_rider else name
    wished = striker.wished and not blow.spell
    return [
        (
            Toll(
                frozenset([victim] if outcome == "killed" else []),
                (name,) * wounds,
                (armor,) * dents if armor else (),
                noted,
            ),
            chance * share,
        )
        for (outcome, _, armor, dents, _), chance in impacts(
            blow, guard_after(figure, before, blow.at_rider), striker.missile, wished
        )
        for wounds, share in (figure.serious if outcome == "serious" else ((outcome == "wounded", 1.0),))
    ]


def _added(toll: Toll, more: Toll) -> Toll:
    return Toll(
        toll.dead | more.dead,
        toll.wounds + more.wounds,
        toll.dents + more.dents,
        toll.struck_by | more.struck_by,
        toll.afflictions + more.afflictions,
    )


def _tidied(model: Round, tolls: Tolls) -> Tolls:
    """Where every hit is rolled for there are many results, and most differ in nothing that matters."""
    tidy: Tolls = defaultdict(float)
    for toll, chance in tolls.items():
        if chance:
            wounds = sorted(name for name in toll.wounds if name not in toll.dead)
            dents = sorted(toll.dents) if model.who not in toll.dead else _others(model, toll.dents)
            tidy[toll._replace(wounds=tuple(wounds), dents=tuple(dents))] += chance
    return tidy


def _others(model: Round, dents: tuple[str, ...]) -> list[str]:
    his = dict(model.figures[model.who].lives)
    return sorted(item for item in dents if item not in his)


def _pit(model: Round, toll: Toll, name: str, result: str) -> Toll:
    """4.6.8b."""
    figures, figure = model.figures, model.figures[name]
    doomed: list[str] = []
    if result == "fiery_chasm":
        doomed = [one for one, values in figures.items() if not values.hidden]
    elif result == "carried_away":
        doomed = [name]
    elif result == "terror":
        doomed = [one for one, it in figures.items() if not it.is_character and it.guard[0] <= TERRIFIED]
        doomed += [it.horse for it in figures.values() if it.horse and hardiness(it.horse)[0] <= TERRIFIED]
    rusted = tuple(item for item, _ in figure.lives if result == "rust" and not ITEMS[item].deck)
    toll = _added(toll, Toll(frozenset(doomed), dents=rusted, afflictions=((name, result),)))
    return toll._replace(
        dead=toll.dead | {one for one, it in figures.items() if _stamina(it, one, toll) == 0}
    )


def _bewitched(model: Round, toll: Toll, blow: Blow) -> Iterator[tuple[Toll, float]]:
    figure = model.figures[blow.target]
    if blow.target in toll.dead or figure.warded or (figure.defies_curses and blow.special == "curse"):
        yield toll, 1.0
    elif blow.special == "curse":
        yield toll._replace(afflictions=(*toll.afflictions, (blow.target, "curse"))), 1.0
    else:
        his_own = blow.spell and blow.attacker not in toll.dead
        for total, chance in model.figures[blow.attacker].own_pit if his_own else figure.pit:
            yield _pit(model, toll, blow.target, table_row(DiceTable.POWER_OF_THE_PIT, total).result), chance


def _finished(model: Round, toll: Toll, tired: bool) -> Toll:
    """8.4.7d.4, 8.5: those who die once every blow has landed."""
    dying = [model.who] * (
        tired and any(model.held[one] == model.who for one in model.held.keys() - toll.dead)
    )
    for name in set(toll.wounds):
        figure = model.figures[name]
        stamina = _stamina(figure, name, toll)
        if stamina is not None and figure.wounds + toll.wounds.count(name) >= stamina:
            dying.append(name)
    return toll._replace(dead=toll.dead.union(dying)) if dying else toll


def tolls_of(
    model: Round,
    hits: Hits,
    lone: Mapping[Blow, float] | None = None,
    thinned: Callable[[Tolls], Tolls] | None = None,
    landing: dict[str, float] | None = None,
) -> Tolls:
    """The `lone` blows hit as well, each with its chance. An estimate may keep the results `thinned`.

    `landing` gathers the chance that each counter's blow lands on him.
    """
    tolls: Tolls = {Toll(): 1.0}
    for together in in_order((*hits.blows, *(lone or ())), model.first):
        after: Tolls = defaultdict(float)
        for before, chance in tolls.items():
            branches = {before: chance}
            live = [blow for blow in together if _stands(model, before, blow)]
            for blow in live:
                changes = _changes(model, before, blow)
                if landing is not None and blow.target == model.who != blow.attacker:
                    landing[blow.attacker] += chance * (lone.get(blow, 1) if lone else 1)
                if lone and blow in lone:
                    changes = [(Toll(), 1 - lone[blow]), *((one, p * lone[blow]) for one, p in changes)]
                grown: Tolls = defaultdict(float)
                for toll, p in branches.items():
                    for change, q in changes:
                        grown[_added(toll, change)] += p * q
                grown = _tidied(model, grown) if model.rolled else grown
                branches = thinned(grown) if thinned else grown
            for blow in live:
                if blow.special and blow.special != "grip":
                    grown = defaultdict(float)
                    for toll, p in branches.items():
                        for result, q in _bewitched(model, toll, blow):
                            grown[result] += p * q
                    branches = grown
            for toll, p in branches.items():
                after[toll] += p
        tolls = thinned(after) if thinned and model.rolled else after
    finished: Tolls = defaultdict(float)
    for toll, chance in tolls.items():
        finished[_finished(model, toll, hits.tired)] += chance
    return finished


def thinning(thinner: Thinner | None, chances: Iterable[Hits], lone: int) -> Callable[[Tolls], Tolls] | None:
    """For `tolls_of`: the more blows there are to land, the fewer results are kept."""
    blows = sum(len(hits.blows) + lone for hits in chances)
    return partial(thinner.to, max(FEWEST_TOLLS, EFFORT // max(1, blows))) if thinner else None


def all_tolls(model: Round) -> Iterator[tuple[Toll, float]]:
    """Every way in which the round can end, with its chance; or a sample, if a rolled round has too many."""
    thinner = Thinner() if model.rolled else None
    chances, lone = hit_chances(model, thinner)
    thinned = thinning(thinner, chances, len(lone))
    for hits, chance in chances.items():
        for toll, share in tolls_of(model, hits, lone, thinned).items():
            yield toll, chance * share


def holders_after(model: Round, toll: Toll) -> set[str]:
    """8.4.7c: the monsters that have hold of him as the round ends."""
    seizing = {name for name in map(body_of, toll.struck_by) if model.figures[name].grips} - {model.who}
    holding = {name for name, victim in model.held.items() if victim == model.who}
    return set() if model.who in toll.dead else (seizing - model.held.keys() | holding) - toll.dead

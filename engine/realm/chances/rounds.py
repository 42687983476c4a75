"""The exact chances of one round of combat, for a play that is made or only considered."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import prod

from engine.realm.belongings import BROOMSTICK
from engine.realm.chances.layouts import hit_chances
from engine.realm.chances.model import Round
from engine.realm.chances.reading import all_zones, attack_spell, battle_in, muted, round_of
from engine.realm.chances.thinning import Thinner
from engine.realm.chances.tolls import Toll, holders_after, thinning, tolls_of, wounded_chits
from engine.realm.chances.volleys import set_aside
from engine.realm.state import Play
from engine.realm.terms import Lane
from engine.realm.views import View


@dataclass(frozen=True, slots=True)
class RoundChances:
    """`wound`, `armor`, `gripped` and `cursed` count only the rounds that he survives."""

    kill: float
    """That at least one of his targets dies, by whoever's hand."""
    kills: Mapping[str, float]
    """That each target dies, and each of those watched."""
    unhorse: float
    """That a target's horse is killed."""
    hit_by: Mapping[str, float]
    """That each counter's blow lands on him or his horse."""
    wound: float
    wounds: float
    """How many he can expect."""
    armor: float
    """That a piece is damaged or destroyed."""
    armor_lost: float
    """That a piece is destroyed."""
    horse: float
    """That the horse he rides is killed."""
    gripped: float
    cursed: float
    die: float
    unknown: tuple[str, ...] = ()
    """The characters whose sealed plays may change all this. They are taken to play nothing."""
    exact: bool = True
    """Under the optional combat rules, a crowded round is sampled."""


def wounds_taken(model: Round, toll: Toll) -> int:
    return toll.wounds.count(model.who) + len(wounded_chits(model.figures[model.who], model.who, toll))


def _endings(
    model: Round, hit_by: dict[str, float], thinner: Thinner | None
) -> Iterator[tuple[Toll, float, Mapping[str, float]]]:
    """Each way in which the round can end, its chance, and the chances of the kills that were set aside."""
    chances, apart = hit_chances(model, thinner)
    thinned = thinning(thinner, chances, len(apart))
    for all_hits, chance in chances.items():
        hits, lone, fates = set_aside(model, all_hits, apart)
        landing = defaultdict[str, float](float)
        for toll, share in tolls_of(model, hits, lone, thinned, landing).items():
            yield toll, chance * share, fates if model.who in toll.struck_by else {}
        for counter, share in landing.items():
            hit_by[counter] += chance * share


def chances_in(
    model: Round, targets: Sequence[str], watched: Sequence[str] = (), unknown: tuple[str, ...] = ()
) -> RoundChances:
    who, figure = model.who, model.figures[model.who]
    targets = [name for name in targets if name != who]
    horses = [model.figures[name].horse for name in targets]
    kills, hit_by = dict.fromkeys((*targets, *watched), 0.0), defaultdict[str, float](float)
    sums = defaultdict[str, float](float)
    thinner = Thinner() if model.rolled else None
    for toll, chance, fates in _endings(model, hit_by, thinner):
        for name in kills:
            kills[name] += chance * (1 if name in toll.dead else fates.get(name, 0))
        for sum_name, names in ("kill", targets), ("unhorse", horses):
            spared = prod(1 - fates.get(name or "", 0) for name in names) * toll.dead.isdisjoint(names)
            sums[sum_name] += chance * (1 - spared)
        if who in toll.dead:
            sums["die"] += chance
        else:
            wounds = wounds_taken(model, toll)
            sums["wound"] += chance * bool(wounds)
            sums["wounds"] += chance * wounds
            sums["armor"] += chance * any(item in toll.dents for item, _ in figure.lives)
            sums["armor_lost"] += chance * any(toll.dents.count(item) >= n for item, n in figure.lives)
            sums["horse"] += chance * (figure.horse in toll.dead)
            sums["gripped"] += chance * bool(holders_after(model, toll))
            sums["cursed"] += chance * ((who, "curse") in toll.afflictions)
    totals = {name: round(sums[name], 12) for name in _SUMS}
    return RoundChances(
        kills=kills, hit_by=dict(hit_by), unknown=unknown, exact=not thinner or thinner.exact, **totals
    )


_SUMS = ("kill", "unhorse", "wound", "wounds", "armor", "armor_lost", "horse", "gripped", "cursed", "die")


def targets_of(view: View, who: str, target: str | None = None) -> tuple[str, ...]:
    """Those of his Attack spell; or else this `target`, or the one that he has named."""
    named = battle_in(view).fighters[who].targets
    return (target,) if target and not attack_spell(view, who) else named


def sealed_against(view: View, model: Round) -> tuple[str, ...]:
    """The other characters who are attacked, or whose blows or hirelings may touch anyone who matters."""
    sides = {figure.controller for figure in model.figures.values()}
    return tuple(
        name
        for name, fighter in battle_in(view).fighters.items()
        if name != model.who and (name in sides or not model.figures.keys().isdisjoint(fighter.targets))
    )


def round_chances(
    view: View,
    who: str,
    play: Play | None = None,
    target: str | None = None,
    lanes: Mapping[str, Lane] | None = None,
    watched: Sequence[str] = (),
    riders: Sequence[str] | None = None,
) -> RoundChances:
    """For a character of the view's seat; by default with his play, target and counters as they lie."""
    play = play or battle_in(view).fighters[who].play
    if play is None:
        raise ValueError(f"{who}'s play is sealed")
    targets = targets_of(view, who, target)
    model = round_of(view, who, play, targets, all_zones(view, targets, lanes or {}), watched, riders)
    return chances_in(model, targets, watched, sealed_against(view, model))


def is_doomed(view: View, who: str, play: Play, target: str | None = None) -> bool:
    """Whether he dies however the dice fall, even if the other characters kill all that they go for."""
    battle, me = battle_in(view), view.individuals[who]
    if any(effect.shifts or effect.picks_red_die for effect in me.effects):
        return False  # he has a choice yet to make
    if any(casting.spell == BROOMSTICK and who in casting.working for casting in view.castings):
        return False
    others = battle.fighters.keys() - {who}
    spared = {name for other in others for name in battle.fighters[other].targets}
    for owner, sheet in battle.sheets.items():
        for name in (owner, *sheet.attackers):
            if name in view.denizens and view.denizens[name].employer in others:
                spared |= {owner, *sheet.attackers}
    targets = targets_of(view, who, target)
    zones = [
        zone._replace(
            tokens=tuple(muted(view, one) if one.sides.body in spared else one for one in zone.tokens)
        )
        for zone in all_zones(view, targets, {})
    ]
    chances = chances_in(round_of(view, who, play, targets, zones), ())
    return chances.die == 1 and chances.exact

"""Can he beat them? An estimate of a whole fight, played out in exact rounds with quickly chosen plays.

The chance of each state is carried from round to round. Only where it is spread too thin to follow
is it sampled, by lots that never change, so that the same question always has the same answer.
"""

from collections import defaultdict
from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from engine.realm.board import TERRAIN, is_cave
from engine.realm.chances import reading, tactics
from engine.realm.chances.bouts import SURE_FOOTED, Arena, Beast, Bout, Cast, Foe, Match, is_over
from engine.realm.chances.kits import attacks_with, kit_of, spare_first
from engine.realm.chances.layouts import fallings, hits_in
from engine.realm.chances.model import Figure
from engine.realm.chances.reasons import can_hurt, reasons_for
from engine.realm.chances.riders import is_rider_better
from engine.realm.chances.tactics import LIFE
from engine.realm.chances.thinning import even_lots, sampled
from engine.realm.chances.tolls import tolls_of
from engine.realm.combat.sheets import is_fickle
from engine.realm.content import (
    ACTION_CHITS,
    CREATURES,
    MONSTERS,
    NATIVES,
    PART_OF,
    SPELLS,
    STEED_OF,
    bounty_of,
)
from engine.realm.magic.colours import COLOUR_OF, serves
from engine.realm.odds import hide_chance
from engine.realm.state import Play
from engine.realm.terms import ChitState
from engine.realm.views import IndividualView, View

__all__ = ["LIFE", "Question", "Sizing", "question", "size_up", "spare_first", "working"]

CARE = 24
"""Into how many shares the fight is split: a state with less than one is sampled."""
LONGEST = 40
FEW_LAYOUTS = 12
"""So few are never sampled."""


@dataclass(frozen=True, slots=True)
class Sizing:
    """He fights the first round, and then runs from any that is not worth its risk.

    What is left after `win`, `die` and `flee` is the chance that two quiet rounds part them (8.8.2).
    `fatigue` (in asterisks), `wounds` and `armor` (in dents) are what he can expect if he lives.
    """

    win: float
    die: float
    flee: float
    kills: float
    fame: float
    notoriety: float
    fatigue: float
    wounds: float
    armor: float
    value: float
    """Bounty, less what he risks and wears out. Running at once is worth 0."""
    worth: float
    """The same for the coming round alone."""
    can_run: bool
    can_hurt: tuple[str, ...]
    reasons: tuple[str, ...]
    """Message keys, the weightiest first."""
    opening: str
    """For this round's Encounter Step: run, alert, berserk, cast or none."""
    piece: str | None
    spell: str | None
    target: str | None
    escape: float = 0
    """The chance of getting away in this round. He `can_run` only if it is good (10.D.3.1)."""

    @property
    def key(self) -> str:
        return self.reasons[0]

    @property
    def parted(self) -> float:
        return max(0.0, 1 - self.win - self.die - self.flee)


class Question(NamedTuple):
    """All that the answer depends on, as plain values."""

    match: Match
    start: Bout


def _endings(
    arena: Arena, start: Bout, stand: bool, care: int
) -> Generator[None, None, list[tuple[str, Bout, float]]]:
    lots, bouts, endings = even_lots(), {start: 1.0}, []
    for number in range(LONGEST):
        after: dict[Bout, float] = defaultdict(float)
        onsets = (
            (bout, unseen, weight * share)
            for before, weight in bouts.items()
            for bout, unseen, share in arena.onsets(before)
        )
        for bout, unseen, weight in onsets:
            yield
            plan = arena.plan(bout)
            if number and plan.runner and plan.tactic.worth < 0 and not stand:
                endings.append(("flee", bout, weight * plan.escape))
                if plan.escape == 1:
                    continue
                weight *= 1 - plan.escape
            model, paid = plan.model, arena.paid(bout, plan)
            counters = [token.sides for token in model.zones[0].tokens]
            layouts = fallings(model.zones[0])
            share = 0 if len(layouts) <= FEW_LAYOUTS else 1 / (care * weight) / (1 if number else 4)
            for layout, chance in sampled(layouts, share, lots).items():
                yield
                hits = hits_in(model, counters, layout, model.blows)
                darks = {sides.name: dark for sides, (_, dark) in zip(counters, layout, strict=True)}
                tolls = tolls_of(
                    model, hits, thinned=lambda all: sampled(all.items(), 0.2, lots) if len(all) > 4 else all
                )
                for toll, part in tolls.items():
                    if arena.name in toll.dead:
                        endings.append(("die", bout, weight * chance * part))
                    else:
                        then = arena.after(bout, paid, plan, darks, toll)
                        after[then._replace(hidden=True) if unseen else then] += weight * chance * part
        endings += [("parted" if bout.foes else "win", bout, p) for bout, p in after.items() if is_over(bout)]
        going = [(bout, weight) for bout, weight in after.items() if not is_over(bout)]
        if sum(weight for _, weight in going) < 0.1 / care:
            return endings + [("parted", bout, weight) for bout, weight in going]
        # Like states lie side by side, so that the lots fall evenly among them.
        going.sort(key=lambda pair: (len(pair[0].foes), len(pair[0].dents), len(pair[0].ready)))
        bouts = sampled(going, 1 / care, lots)
    return endings + [("parted", bout, weight) for bout, weight in bouts.items()]


def _asterisks(chits: Iterable[str]) -> int:
    return sum(ACTION_CHITS[chit].effort for chit in chits)


def _stamina(bout: Bout) -> int:
    return len(bout.ready) + len(bout.tired) + sum(piece in ACTION_CHITS for piece in bout.spare)


def _bounty(arena: Arena, bout: Bout) -> tuple[float, float]:
    """8.7.2: Fame and Notoriety, with the multipliers shared evenly."""
    living = {foe.number for foe in bout.foes}
    dead = [beast.name for number, beast in enumerate(arena.match.beasts) if number not in living]
    multiplier = arena.match.kills + (len(dead) + 1) / 2
    fame = sum(MONSTERS[name].fame for name in dead if name in MONSTERS)
    return fame * multiplier, sum(map(bounty_of, dead)) * multiplier


def working(asked: Question, *, stand: bool = False, care: int = CARE) -> Generator[None, None, Sizing]:
    """The answer in small steps, for a caller that has frames to draw."""
    match, start = asked
    arena, sums = Arena(match), defaultdict[str, float](float)
    for ending, bout, chance in (yield from _endings(arena, start, stand, care)):
        sums[ending] += chance
        if ending != "die":
            fame, notoriety = _bounty(arena, bout)
            sums["kills"] += chance * (len(start.foes) - len(bout.foes))
            sums["fame"] += chance * fame
            sums["notoriety"] += chance * notoriety
            sums["fatigue"] += chance * max(0, _asterisks(bout.tired) - _asterisks(start.tired))
            sums["wounds"] += chance * (_stamina(start) - _stamina(bout))
            sums["armor"] += chance * len(bout.dents)
    wear = tactics.FATIGUE * sums["fatigue"] + sums["wounds"] + tactics.DENT * match.life * sums["armor"]
    value = sums["fame"] + sums["notoriety"] - match.life * sums["die"] - wear
    lives, plan = max(1 - sums["die"], 1e-9), arena.plan(start)
    runs = plan.runner is not None and value < 0 and not (stand or match.keen)
    return Sizing(
        **{name: round(sums[name], 9) for name in ("win", "die", "flee", "kills", "fame", "notoriety")},
        fatigue=sums["fatigue"] / lives,
        wounds=sums["wounds"] / lives,
        armor=sums["armor"] / lives,
        value=value,
        worth=plan.tactic.worth,
        can_run=plan.runner is not None and plan.escape >= SURE_FOOTED,
        can_hurt=can_hurt(arena, start),
        reasons=reasons_for(arena, start, sums["win"], sums["die"]),
        opening="run" if runs else plan.opening.verb,
        piece=plan.runner if runs else plan.opening.piece,
        spell=plan.opening.cast.spell if plan.opening.cast and not runs else None,
        target=plan.model.blows[0].target if plan.model.blows else None,
        escape=plan.escape if plan.runner else 0,
    )


def _casts(view: View, who: IndividualView, clearing: str) -> Iterable[Cast]:
    """The Attack spells that he could aim at his foes there."""
    own = view.owned.get(who.id)
    supply = (
        *view.day_colours,
        *view.colours.get(clearing, ()),
        *(who.colours if who.place == clearing else ()),
    )
    for page in own.book if own and not who.form else ():
        spell = SPELLS[page.spell]
        spent: tuple[str, ...] = ("spell-committed", "item-spent", "book-of-another-type")
        spent = spent[: 1 if view.variant.enhanced_artifacts else None]
        usable = spell.only_in in (None, TERRAIN.get(clearing)) and not any(
            one.key in spent for one in page.lacks
        )
        if spell.attack and spell.missile and usable:
            types = {piece: who.values_of(piece).magic_type for piece in (*who.chits, *who.artifacts)}
            colours = tuple(one for one in who.colour_pieces if serves(spell.colour, [COLOUR_OF[types[one]]]))
            chits = tuple(chit for chit in who.chits if types[chit] == spell.magic_type)
            yield Cast(
                page.spell,
                (page.item,) if page.item and not view.variant.enhanced_artifacts else chits + page.artifacts,
                None if serves(spell.colour, supply) else colours,
                reading.harm_rolls(
                    who.id, who.sources, None, spell=True, missile=True, rolled=view.variant.optional_combat
                ),
            )


def _beast(view: View, name: str, who: str, clearing: str) -> Beast:
    form = reading.form_of(view, name)
    figure = reading.denizen_figure(view, name, clearing)._replace(controller=None, hidden=False)
    creature = CREATURES.get(form or name)
    return Beast(
        name,
        figure,
        reading.values_of_counter(view, name) if form or name in view.counters else None,
        None if form else PART_OF.get(name) or figure.horse,
        creature is not None and creature.flies,
        reading.may_strike(view, name, who),
        view.variant.optional_combat and _is_exposed(view, name, who, figure),
        view.variant.watchful_natives and name in NATIVES,
    )


def _is_exposed(view: View, name: str, who: str, figure: Figure) -> bool:
    me = view.individuals[who]
    attacks = attacks_with(kit_of(me, view.variant), me.pieces, True) if figure.horse else ()
    rolls = reading.character_figure(me, Play(), variant=view.variant).missile
    move = reading.values_of_counter(view, name).light.move or 0
    return bool(figure.horse) and is_rider_better((one.blows[0] for one in attacks), rolls, figure, move)


def _alerted(view: View, beasts: Sequence[Beast], hidden: bool) -> list[str]:
    """10.B.2: those that will start dark side up. Where the dice decide, most start light side up."""
    if hidden or not view.variant.alerted_monsters or view.variant.unpredictable_monsters:
        return []
    return [name for beast in beasts for name in (beast.name, beast.extra) if name and is_fickle(name)]


def question(
    view: View,
    who: str,
    foes: Sequence[str],
    *,
    hidden: bool | None = None,
    alerted: bool | None = None,
    fresh: bool = False,
    life: float = LIFE,
    keen: bool = False,
    at: str | None = None,
) -> Question:
    """See `size_up`."""
    if not foes:
        raise ValueError("there are no foes to size up")
    me, battle = view.individuals[who], view.battle
    clearing = at or view.denizens[foes[0]].place or me.place
    engaged = battle if battle and battle.clearing == clearing and who in battle.fighters else None
    weapon, variant, hidden = reading.weapon_of(me), view.variant, me.hidden if hidden is None else hidden
    states = {
        chit: ChitState.ACTIVE if fresh and now in (ChitState.FATIGUED, ChitState.WOUNDED) else now
        for chit, now in me.chits.items()
        if not me.form
    }
    casts = tuple(dict.fromkeys(_casts(view, me, clearing)))
    beasts = tuple(_beast(view, name, who, clearing) for name in sorted(foes))
    dark, rides = engaged.dark if engaged else _alerted(view, beasts, hidden), not is_cave(clearing)
    match = Match(
        kit_of(me, variant),
        reading.character_figure(me, Play(), variant=variant)._replace(hidden=False),
        () if me.form else spare_first(view, who),
        tuple(p for p in me.pieces if p not in me.chits and (rides or p not in STEED_OF)),
        casts,
        beasts,
        frozenset(effect.shifts for effect in me.effects if effect.shifts),
        me.kills,
        life,
        keen,
        variant,
        me.sources if variant.optional_combat else (),
        hide_chance(me.effects, clearing) if variant.ambushes and not view.calendar.bars_hiding else 0,
    )
    colours = [] if me.form else me.colour_pieces
    # A Tremendous monster that holds another is not red side up for him.
    held = [name for name, victim in engaged.grips.items() if victim != who] if engaged else []
    start = Bout(
        tuple(
            Foe(
                number,
                beast.name in dark and beast.name not in held,
                not beast.figure.horse and beast.extra in dark,
                beast.figure.horse is not None,
            )
            for number, beast in enumerate(beasts)
        ),
        frozenset(chit for chit, now in states.items() if now in reading.USABLE),
        frozenset(chit for chit, now in states.items() if now is ChitState.FATIGUED),
        frozenset((*colours, *(piece for cast in casts for piece in cast.pieces if piece not in me.chits))),
        alerted=(weapon is not None and weapon.alerted) if alerted is None else alerted,
        berserk=me.berserk or bool(alerted and any(me.values_of(c).action == "berserk" for c in states)),
        wished=match.figure.wished,
        hidden=hidden,
        first=not engaged or engaged.round <= 1,
        quiet=engaged.quiet_rounds if engaged else 0,
    )
    return Question(match, start)


@lru_cache(maxsize=4096)
def _answer(asked: Question, stand: bool, care: int) -> Sizing:
    work = working(asked, stand=stand, care=care)
    try:
        while True:
            next(work)
    except StopIteration as finished:
        sizing: Sizing = finished.value
        return sizing


def size_up(
    view: View,
    who: str,
    foes: Sequence[str],
    *,
    hidden: bool | None = None,
    alerted: bool | None = None,
    fresh: bool = False,
    life: float = LIFE,
    stand: bool = False,
    keen: bool = False,
    at: str | None = None,
    care: int = CARE,
) -> Sizing:
    """A character alone against these denizens, from the present round if he is in a battle with them.

    `hidden` gives him a first round unanswered; `alerted` is for his weapon and a Berserk chit; `fresh` rests
    every chit. He never runs if he must `stand`, and if `keen` would risk half his `life` to win.
    They fight `at` a clearing: by default the first foe's, or else his own.
    """
    asked = question(
        view, who, foes, hidden=hidden, alerted=alerted, fresh=fresh, life=life, keen=keen, at=at
    )
    return _answer(asked, stand, care)

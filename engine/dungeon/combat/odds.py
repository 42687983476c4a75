"""What an attack, a spell or a power is likely to do. The table and the computer players both ask here.

A chance to hit or to cast is exact, before Fortune, dispelling and tests of Courage. Expected wounds leave
out rerolled damage, saves, and the die for being pinned against a wall.
"""

from collections.abc import Sequence

from engine.core.frozen import frozen
from engine.dungeon.combat import arms, attacks, blows, chances, circumstances, powers
from engine.dungeon.combat.blows import Blow, Cause
from engine.dungeon.combat.chances import Throw
from engine.dungeon.combat.choices import Choice
from engine.dungeon.combat.content import SPELLS
from engine.dungeon.effects import asking
from engine.dungeon.effects.status import Term
from engine.dungeon.effects.terms import Attribute, Moment, Question, When
from engine.dungeon.effects.vocabulary import Attempt, Check, Circumstances, Deed, Harm, Reroll, Trigger
from engine.dungeon.figures import Figure
from engine.dungeon.magic import aiming
from engine.dungeon.scene import Scene
from engine.dungeon.terms import Square

TESTING = frozenset({When.TEST})
_CRITICAL = frozenset({When.CRITICAL})


@frozen
class Toll:
    """The wounds that a figure can expect, no more than it has left, and its chance of being knocked out."""

    who: str
    wounds: float = 0.0
    kill: float = 0.0


@frozen
class Forecast:
    """`terms` are added to the actor's 2D6, which must reach 10 or beat the target's with its `defence`.

    `block` is what the target's die must show, and `count` dice (the sum of `dice`) wound on `needs` (from
    `armour`), all without a critical. `tolls` has everyone affected, the target first.
    """

    chance: float
    terms: tuple[Term, ...] = ()
    defence: tuple[Term, ...] = ()
    wins_ties: bool = False
    automatic: bool = False
    block: int | None = None
    dice: tuple[Term, ...] = ()
    armour: tuple[Term, ...] = ()
    count: int = 0
    needs: int = 0
    tolls: tuple[Toll, ...] = ()
    squares: tuple[Square, ...] = ()

    @property
    def wounds(self) -> float:
        return self.tolls[0].wounds if self.tolls else 0.0

    @property
    def kill(self) -> float:
        return self.tolls[0].kill if self.tolls else 0.0


def forecast_of(scene: Scene, figure: Figure, choice: Choice) -> Forecast:
    aim = choice.aim(scene, figure)
    if choice.how == arms.SPELL:
        return spell_forecast(scene, figure, choice.what, aim)
    assert isinstance(aim, Figure)
    if choice.how == arms.POWER:
        return power_forecast(scene, figure, choice.what, aim)
    return forecast(scene, figure, choice.what, aim, choice.how)


def forecast(scene: Scene, figure: Figure, weapon: str, target: Figure, how: str | None = None) -> Forecast:
    attack = attacks.plan(scene, figure, weapon, target, how)
    ways = hit_chances(scene, attack)
    plain = blows.of_attack(scene, attack, None if attack.automatic else 0, asking.NOTHING)
    critical = blows.of_attack(scene, attack, 1, _CRITICAL)
    blocks = (
        blows.block_of(scene, attack, 0, asking.NOTHING),
        blows.block_of(scene, attack, 1, _CRITICAL),
        None,
    )
    left, wounds, kill = asking.vitality_left(scene, target), 0.0, 0.0
    for criticals, blow in enumerate((plain, critical, critical)):
        if ways[criticals] and not blows.barred_by(scene, blow, target):
            block = blocks[criticals]
            lands = ways[criticals] * ((block[1] - 1) / 6 if block else 1)
            more, fatal = chances.toll(blow.count + (criticals > 1), blow.needs, left)
            wounds, kill = wounds + lands * more, kill + lands * fatal
    return Forecast(
        *(sum(ways), attack.terms, attack.defence, attack.wins_ties, attack.automatic),
        *(blocks[0][1] if blocks[0] else None, plain.dice, plain.armour, plain.count, plain.needs),
        (Toll(target.id, wounds, kill),),
    )


def hit_chances(scene: Scene, attack: attacks.Attack) -> tuple[float, float, float]:
    """Of hitting with no critical, one and two."""
    if attack.automatic:
        return 1.0, 0.0, 0.0
    if attack.how != arms.MELEE:
        return chances.passes(
            throw_of(scene, attack.actor, Attribute.SHOOTING, attack.terms, attack.now, attack.weapon)
        )
    mine = throw_of(scene, attack.actor, Attribute.MELEE, attack.terms, attack.now, attack.weapon)
    theirs = throw_of(scene, attack.target, Attribute.MELEE, attack.defence, attack.guarding, attack.guard)
    return chances.beats(mine, theirs, attack.wins_ties)


def spell_forecast(scene: Scene, figure: Figure, name: str, aim: aiming.Aim) -> Forecast:
    """A ward's toll is for one turn spent in it."""
    spell, terms = SPELLS[name], aiming.casting_terms(scene, figure, name)
    ways = chances.passes(throw_of(scene, figure, Question.CASTING, terms, aiming.setting(name)))
    lurking = [one for one in spell.ward if isinstance(one, Trigger) and one.at is Moment.ACTIVATED]
    deeds = (*spell.deeds, *(deed for trigger in lurking for deed in trigger.deeds))
    tolls, shown = [], None
    for target in aiming.affected(scene, figure, name, aim):
        able = [
            0.0 if aiming.unmoved_by(scene, name, target, criticals) else chance
            for criticals, chance in enumerate(ways)
        ]
        cause = aiming.cause_of(scene, figure, name, aim, target, 0)
        toll, blow = _toll(scene, deeds, target, cause, [sum(able)] if lurking else able)
        tolls.append(toll)
        shown = shown or blow
    return _with_blow(sum(ways), terms, shown, tolls, aiming.area(scene, name, aim))


def power_forecast(scene: Scene, figure: Figure, source: str, aim: Figure) -> Forecast:
    power = powers.powers_of(scene, figure)[source]
    casts = pass_chance(scene, figure, power.cast_by, asking.NOTHING) if power.cast_by else 1.0
    tolls, shown = [], None
    for target in powers.affected(scene, figure, power, aim):
        cause = Cause(source, figure, frozenset(circumstances.of_foe(scene, figure, target)))
        toll, blow = _toll(scene, power.deeds, target, cause, [casts])
        tolls.append(toll)
        shown = shown or blow
    first = power.deeds[0]
    chance = check_chance(scene, first.check, figure, aim) if isinstance(first, Attempt) else 1.0
    return _with_blow(casts * chance, (), shown, tolls, ())


def throw_of(
    scene: Scene,
    figure: Figure,
    asked: Attribute | Question,
    terms: Sequence[Term],
    now: Circumstances,
    weapon: str | None = None,
) -> Throw:
    rerolls = [
        effect
        for source, effect in asking.about(scene, figure, "reroll", now, weapon)
        if isinstance(effect, Reroll)
        and effect.roll in (asked, Question.ANY_ROLL)
        and (effect.uses is None or figure.status.used.count(source) < effect.uses)
    ]
    retry = next((one for one in rerolls if one.which in ("lowest", "failure")), None)
    return Throw(
        asking.total(terms),
        asking.attribute(scene, figure, Question.SPARE_DICE, now, weapon),
        1 + asking.attribute(scene, figure, Question.FUMBLE_RANGE, now, weapon),
        6 - asking.attribute(scene, figure, Question.CRITICAL_RANGE, now, weapon),
        any(one.which in ("ones", "one") for one in rerolls),
        retry.which if retry else "",
        bool(retry and retry.fumbles),
    )


def pass_chance(scene: Scene, figure: Figure, asked: Attribute, now: Circumstances = TESTING) -> float:
    return sum(chances.passes(_own_throw(scene, figure, asked, now)))


def check_chance(scene: Scene, check: Check, actor: Figure | None, target: Figure) -> float:
    """That the deeds which depend on a check will happen."""
    if check.kind == "chance":
        return check.up_to / 6
    if check.kind == "die":
        return min(6, max(0, 7 - resisting(scene, check, target))) / 6
    if check.kind == "own_test":
        return pass_chance(scene, actor or target, check.attribute)
    if check.kind != "opposed" or actor is None:
        return 1 - pass_chance(scene, target, check.attribute)
    mine, theirs = (_own_throw(scene, one, check.attribute, TESTING) for one in (actor, target))
    wins, losses = sum(chances.beats(mine, theirs, False)), sum(chances.beats(theirs, mine, False))
    return wins if check.strict else wins / (wins + losses)


def resisting(scene: Scene, check: Check, target: Figure) -> int:
    """What the die of a poison or a disease must show."""
    now = frozenset({check.of} if check.of else ())
    bonus = asking.attribute(scene, target, Question.RESISTANCE, now) if check.of else 0
    return asking.attribute(scene, target, check.attribute, now) + bonus


def _own_throw(scene: Scene, figure: Figure, asked: Attribute, now: Circumstances) -> Throw:
    return throw_of(scene, figure, asked, asking.terms(scene, figure, asked, now), now)


def _toll(
    scene: Scene, deeds: Sequence[Deed], target: Figure, cause: Cause, ways: Sequence[float]
) -> tuple[Toll, Blow | None]:
    """`ways` are the chances that the deeds happen with no critical, one and two."""
    wounds, kill, shown = 0.0, 0.0, None
    for deed in deeds:
        if deed.on_self or not deed.applies(cause.now):
            continue
        if isinstance(deed, Attempt):
            chance = check_chance(scene, deed.check, cause.actor, target)
            inner, blow = _toll(scene, deed.deeds, target, cause, [chance * way for way in ways])
            wounds, kill, shown = wounds + inner.wounds, kill + inner.kill, shown or blow
        elif isinstance(deed, Harm):
            blow = blows.of_harm(scene, deed, target, cause)
            shown, left = shown or blow, asking.vitality_left(scene, target)
            for criticals, way in enumerate(() if blows.barred_by(scene, blow, target) else ways):
                more, fatal = chances.toll(blow.count + criticals, blow.needs, left)
                wounds, kill = wounds + way * more, kill + way * fatal
    return Toll(target.id, wounds, min(kill, 1.0)), shown


def _with_blow(
    chance: float, terms: tuple[Term, ...], blow: Blow | None, tolls: list[Toll], squares: tuple[Square, ...]
) -> Forecast:
    if blow is None:
        return Forecast(chance, terms, tolls=tuple(tolls), squares=squares)
    return Forecast(
        chance,
        terms,
        (),
        False,
        False,
        None,
        blow.dice,
        blow.armour,
        blow.count,
        blow.needs,
        (*tolls,),
        squares,
    )

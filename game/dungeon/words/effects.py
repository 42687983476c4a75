"""Effects and deeds in words, derived from the same data that the rules obey.

An effect reads as something that a figure has; a deed, as something that happens to one.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple, assert_never

from engine.dungeon.effects import vocabulary as v
from engine.dungeon.effects.terms import Attribute, Condition, Question, Trait, Until, When, Whom
from game.dungeon.language import _, ngettext
from game.dungeon.words import phrases
from game.dungeon.words.names import listed, name, purpose, sentence, signed
from game.words import N_

_DAMAGE_KINDS = {
    When.FIRE: N_("fire damage"),
    When.POISON: N_("poison damage"),
    When.DISEASE: N_("disease damage"),
    When.BLAST: N_("blast damage"),
    When.SPELL: N_("magic damage"),
}
_CHECKS = {
    "die": N_("rolls a die and, if it reaches {attribute}, {deeds}"),
    "test": N_("tests {attribute} and, on a failure, {deeds}"),
    "dodge": N_("tests {attribute} to step aside and, on a failure, {deeds}"),
    "opposed": N_("makes an opposed {attribute} roll and, on losing it, {deeds}"),
    "own_test": N_("tests {attribute} and, on a success, {deeds}"),
    "chance": N_("rolls a die and, on {up_to} or less, {deeds}"),
}
_REROLLS = {
    "ones": N_("a reroll of all 1s in {roll} rolls"),
    "one": N_("a reroll of one 1 in {roll} rolls"),
    "lowest": N_("a reroll of the lower die of a failed {roll} roll"),
    "failure": N_("a reroll of a failed {roll} roll"),
}
_TAKES = {
    "attack": N_("In place of an attack"),
    "action": N_("As an action"),
    "quick": N_("As a quick action"),
    "start": N_("Before doing anything else"),
    "free": N_("Freely, once a turn"),
}
_ONE = {Whom.ENEMIES: N_("an enemy"), Whom.ALLIES: N_("an ally"), Whom.ALL: N_("a figure")}
_EACH = {Whom.ENEMIES: N_("each enemy"), Whom.ALLIES: N_("each ally"), Whom.ALL: N_("everyone")}
_ARCS = {"any": "{whom}", "front": N_("{whom} in front"), "rear": N_("{whom} behind")}


class Cast(NamedTuple):
    """Who the deeds happen to, and who does them."""

    target: str
    actor: str
    spell: bool = False
    """What they bestow or inflict lasts as long as a spell."""


def squares(count: int) -> str:
    return ngettext("{count} square", "{count} squares", count).format(count=count)


def dice(count: int) -> str:
    return ngettext("{count} die", "{count} dice", count).format(count=count)


def _turns(count: int) -> str:
    return ngettext("for {count} turn", "for {count} turns", count).format(count=count)


def _uses(count: int) -> str:
    return ngettext("once an adventure", "{count} times an adventure", count).format(count=count)


def _conditions(conditions: Sequence[Condition]) -> str:
    return listed([name(f"condition:{one}").lower() for one in conditions], alternatives=True)


def _circumstances(whens: Sequence[When]) -> list[str]:
    for pair, phrase in phrases.PAIRS.items():
        if set(pair) <= set(whens):
            return [_(phrase), *_circumstances([one for one in whens if one not in pair])]
    return [_(phrases.CIRCUMSTANCES[one]) for one in whens]


def _qualified(text: str, unit: v.Unit) -> str:
    text = " ".join([text, ", ".join(_circumstances(unit.when))]).strip()
    if unit.unless:
        exceptions = listed(_circumstances(unit.unless), alternatives=True)
        return _("{rule} (not {exceptions})").format(rule=text, exceptions=exceptions)
    return text


def _harm(harm: v.Harm, cast: Cast) -> str:
    kind = _(_DAMAGE_KINDS[harm.kinds[0]]) if harm.kinds else _("damage")
    amount = dice(harm.dice)
    if harm.strength:
        amount = (
            _("Strength + {dice}").format(dice=amount) if harm.dice else _("the attacker's Strength in dice")
        )
    text = _("takes {amount} of {kind}").format(amount=amount, kind=kind)
    if harm.against is not Attribute.ARMOUR or harm.armour:
        against = name(f"attribute:{harm.against}") + (f" {signed(harm.armour)}" if harm.armour else "")
        text = _("{harm} against {attribute}").format(harm=text, attribute=against)
    if harm.six_kills:
        text = _("{harm} (a 6 knocks out)").format(harm=text)
    if harm.then:
        then = deeds_text(harm.then, cast._replace(target=_("it")))
        return _("{harm}; if it is hurt, {then}").format(harm=text, then=then)
    return text


def _is_bane(effect: v.Effect) -> bool:
    if isinstance(effect, v.Modifier):
        return (effect.by < 0) != (effect.to in phrases.BANES)
    return isinstance(effect, v.Grant) and effect.trait is Trait.CANNOT_RUN


def _bestowal(deed: v.Bestow, cast: Cast) -> str:
    until = Until.SPELL if cast.spell else deed.until
    time = _turns(deed.turns) if until is Until.TURNS else _(phrases.DURATIONS[until])
    if until is Until.TURNS and not deed.turns:
        time = _("for as many turns as the lower die")
    bad = all(map(_is_bane, deed.effects))
    clauses = effect_clauses(deed.effects)
    if len(clauses) > 1 or isinstance(deed.effects[0], v.Trigger):
        return _("has this {time}: {effects}").format(time=time, effects="; ".join(clauses))
    form = _("suffers {effects} {time}") if bad else _("gains {effects} {time}")
    return form.format(time=time, effects=clauses[0])


def _infliction(deed: v.Inflict, cast: Cast) -> str:
    if deed.condition is Condition.HELD:
        return _("loses the next activation")
    text = _("is {condition}").format(condition=_conditions([deed.condition]))
    if deed.condition is Condition.PRONE:
        text = _("is knocked down")
    if cast.spell or deed.for_good:
        return f"{text} {_(phrases.DURATIONS[Until.SPELL if cast.spell else Until.ADVENTURE])}"
    return f"{text} {_turns(deed.turns)}" if deed.turns else text


def _refreshment(deed: v.Refresh) -> str:
    gains = [_("{mana} Mana").format(mana=deed.mana)] if deed.mana else []
    if deed.dice:
        gains.append(
            _("1 Mana for each of {dice} (a 1 costs 1 Vitality instead)").format(dice=dice(deed.dice))
        )
    if deed.spells:
        form = ngettext(
            "a cast of the spell most used", "a cast of each of the {count} spells most used", deed.spells
        )
        gains.append(form.format(count=deed.spells))
    return _("regains {gains}").format(gains=listed(gains))


def _predicate(deed: v.Deed, cast: Cast) -> str:
    match deed:
        case v.Harm():
            return _harm(deed, cast)
        case v.Lose():
            return _("loses {count} Vitality").format(count=deed.vitality)
        case v.Heal():
            return _("regains {count} Vitality").format(count=deed.vitality)
        case v.Feed():
            return ngettext(
                "regains 1 Vitality for each wound", "regains 1 Vitality for every {count} wounds", deed.per
            ).format(count=deed.per)
        case v.Regrow():
            return _("rolls a die for each fresh wound, and heals it on {face}+").format(face=deed.on)
        case v.Inflict():
            return _infliction(deed, cast)
        case v.Cure():
            return _("is no longer {conditions}").format(conditions=_conditions(deed.conditions))
        case v.Bestow():
            return _bestowal(deed, cast)
        case v.Shove():
            return _("is pushed back {squares}").format(squares=squares(deed.squares))
        case v.Blink():
            return _("moves to the square aimed at, whatever lies between")
        case v.Compel():
            return _("at once attacks a friend of its own within reach")
        case v.Siphon():
            return _("gives up 1 Mana to {actor} for each of {dice} that reaches its Intelligence").format(
                actor=cast.actor, dice=dice(deed.dice)
            )
        case v.Refresh():
            return _refreshment(deed)
        case v.Unravel():
            return _("is rid of hostile spells")
        case v.Disarm():
            return _("drops its weapon")
        case v.Strike():
            return _("is hit without a roll")
        case v.Hasten():
            return _("gains one more attack, once a turn")
        case v.Flee():
            return _("flees the dungeon")
        case v.Devour():
            return _("is swallowed and knocked out")
        case v.Hurl():
            return _(
                "is thrown a square, and takes a die of damage, for each point of the thrower's Strength"
            )
        case v.Scout():
            return _("sees the Dark Player's next encounters")
        case v.Slip():
            return _("cannot hold the user in its zone")
        case v.Transform():
            return _("becomes a {form} until it rolls a 1, from the next turn on").format(
                form=name(deed.form)
            )
        case v.Attempt(check=check):
            then = listed(_qualified(_predicate(one, cast), one) for one in deed.deeds)
            attribute = name(f"attribute:{check.attribute}")
            return _(_CHECKS[check.kind]).format(attribute=attribute, up_to=check.up_to, deeds=then)
    assert_never(deed)


def deeds_text(deeds: Sequence[v.Deed], cast: Cast) -> str:
    """One clause for each run of deeds that happen to the same figure."""

    def subject(deed: v.Deed) -> str:
        return cast.actor if deed.on_self or isinstance(deed, v.Feed | v.Blink) else cast.target

    if len(deeds) == 2 and deeds[0].unless and deeds[0].unless == deeds[1].when:
        return _("{who} {usually}; {case}, it {instead} instead").format(
            who=subject(deeds[0]),
            usually=_predicate(deeds[0], cast),
            case=", ".join(_circumstances(deeds[1].when)),
            instead=_predicate(deeds[1], cast),
        )
    return "; ".join(
        f"{who} {listed(_qualified(_predicate(deed, cast), deed) for deed in run)}"
        for who, run in groupby(deeds, subject)
    )


def reached(aim: v.Aimed, actor: str) -> str:
    """Whom a spell or a power is for."""
    if aim.radius:
        centre = _("the target") if aim.range else actor
        return _("{whom} within {squares} of {centre}").format(
            whom=_(_EACH[aim.whom]), squares=squares(aim.radius), centre=centre
        )
    return _(_ONE[aim.whom]) if aim.range else actor


def _power(power: v.Power) -> str:
    user = _("the user")
    whom = _(_ARCS[power.arc]).format(whom=reached(power, user))
    if power.cone:
        whom = _("{whom} in a cone {squares} long").format(
            whom=_(_EACH[power.whom]), squares=squares(power.range)
        )
    elif power.range:
        whom = _("{whom} within {squares}").format(whom=whom, squares=squares(power.range))
    if power.targets:
        whom = _("{whom} (up to {count})").format(whom=whom, count=power.targets)
    deeds, tested = power.deeds, power.cast_by
    if len(deeds) == 1 and isinstance(aim := deeds[0], v.Attempt) and aim.check.kind == "own_test":
        deeds, tested = aim.deeds, aim.check.attribute  # it is the user who rolls, and not the target
    limits = [
        _qualified(_(_TAKES[power.takes]), power),
        _uses(power.uses) if power.uses else "",
        _("with no move in that turn") if power.still else "",
        _("once against each foe") if power.once_each else "",
        _("by a test of {attribute}").format(attribute=name(tested)) if tested else "",
        _("{mana} Mana").format(mana=power.mana) if power.mana else "",
        _("with an instrument") if power.tool else "",
        "" if power.engaged else _("not beside an enemy"),
    ]
    text = f"{', '.join(filter(None, limits))}: {deeds_text(deeds, Cast(whom, user))}"
    return _("{power}, but does nothing else in that turn").format(power=text) if power.rests else text


def _modifier(effect: v.Modifier) -> str:
    if isinstance(effect.to, Question):
        form = _(phrases.QUESTIONS[effect.to][abs(effect.by) != 1])
        return form.format(by=signed(effect.by), face=6 - effect.by, double=1 + effect.by)
    return f"{signed(effect.by)} {name(f'attribute:{effect.to}')}"


def _bare(effect: v.Modifier | v.Grant | v.Immunity | v.Reroll | v.Save | v.Aura | v.Arm) -> str:
    match effect:
        case v.Modifier():
            return _modifier(effect)
        case v.Grant():
            return _(phrases.TRAITS[effect.trait])
        case v.Immunity():
            return _("immunity to being {conditions}").format(conditions=_conditions(effect.to))
        case v.Reroll(roll=Question.ANY_ROLL):
            return _("a reroll of any failed test, attack or defence")
        case v.Reroll():
            roll = name(f"attribute:{effect.roll}") if isinstance(effect.roll, Attribute) else None
            text = _(_REROLLS[effect.which]).format(roll=roll or purpose(effect.roll).lower())
            notes = [_("even a fumble")] * effect.fumbles + ([_uses(effect.uses)] if effect.uses else [])
            return f"{text} ({', '.join(notes)})" if notes else text
        case v.Save(against="wound"):
            return _("a save that cancels one wound of each hit on {face}+").format(face=effect.on)
        case v.Save():
            return _("a save that cancels a hostile spell on {face}+").format(face=effect.on)
        case v.Aura():
            return _("{effects} for {whom} within {squares}").format(
                effects=listed(effect_clauses(effect.effects)),
                whom=_(_EACH[effect.whom]),
                squares=squares(effect.radius),
            )
        case v.Arm():
            return _("an attack that takes no hand ({weapon})").format(weapon=name(f"item:{effect.weapon}"))
    assert_never(effect)


def effect_clauses(effects: Sequence[v.Effect]) -> list[str]:
    """Neighbours that apply in the same circumstances share a clause."""
    clauses: list[str] = []
    for _circumstance, run in groupby(effects, lambda one: (set(one.when), set(one.unless))):
        plain, rest = [], []
        for effect in run:
            if isinstance(effect, v.Power):
                rest.append(_power(effect))
            elif isinstance(effect, v.Trigger):
                bearer = _("the figure")
                cast = Cast(bearer if effect.at in phrases.SOLITARY_MOMENTS else _("the foe"), bearer)
                moment = _qualified(_(phrases.MOMENTS[effect.at]), effect)
                rest.append(f"{moment}, {deeds_text(effect.deeds, cast)}")
            else:
                plain.append(effect)
        if plain:
            clauses.append(_qualified(listed(map(_bare, plain)), plain[0]))
        clauses += rest
    return clauses


def effects_text(effects: Sequence[v.Effect]) -> str:
    """Several circumstances that all of them need are said once, at the start."""
    shared = [one for one in effects[0].when if all(one in effect.when for effect in effects)]
    if len(effects) < 2 or len(shared) < 2:
        return " ".join(map(sentence, effect_clauses(effects)))
    barred = [one for one in effects[0].unless if all(one in effect.unless for effect in effects)]
    said = {*shared, When.MELEE, When.ATTACKING} if When.ATTACKING in shared else set(shared)
    rest = [
        one.model_copy(
            update={
                "when": tuple(when for when in one.when if when not in said),
                "unless": tuple(when for when in one.unless if when not in barred),
            }
        )
        for one in effects
    ]
    if When.ATTACKING in shared and any(When.MELEE in one.when for one in effects):
        shared = [*dict.fromkeys([When.MELEE, *shared])]
    case = _qualified("", v.Unit(when=tuple(shared), unless=tuple(barred)))
    return sentence(f"{case}: {'; '.join(effect_clauses(rest))}")

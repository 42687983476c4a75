"""The effects of a figure's skills and gear, indexed once for each way in which it can be equipped."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.dungeon.careers.components import Ban
from engine.dungeon.combat.components import Attributes, Skill
from engine.dungeon.combat.content import SIZE_SKILLS, SKILLS
from engine.dungeon.effects.terms import Attribute, Question, When
from engine.dungeon.effects.vocabulary import Effect, Grant, Modifier, Trigger
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.terms import design_of

Sourced = tuple[str, Effect]
MANOEUVRE = "manoeuvre"
"""Declared like a skill, for a weapon that can be used in another way."""
MOST_DECLARED = 2
CREATURE_USES = 3
_MOST_KITS = 4096


@dataclass(frozen=True, slots=True)
class Kit:
    effects: dict[str, tuple[Sourced, ...]]
    """By `topic_of`."""
    worn: tuple[tuple[str, int], ...]
    heavy: bool
    burdens: tuple[int, int]
    """In a party, and alone."""
    attributes: Attributes
    """Kept alive, because the kit is filed under its identity."""


_KITS: dict[tuple[object, ...], Kit] = {}


def topic_of(effect: Effect) -> str:
    """The attribute, question, trait or moment that it concerns, or else its kind."""
    if isinstance(effect, Modifier):
        return effect.to
    if isinstance(effect, Grant):
        return effect.trait
    return effect.at if isinstance(effect, Trigger) else effect.does


def kit_of(figure: Figure, weapon: str | None = None) -> Kit:
    status = figure.status
    key = (
        *(
            figure.skills,
            figure.hands,
            figure.body,
            figure.pack,
            figure.size,
            figure.bans,
            figure.coins,
            figure.seat,
        ),
        *(id(figure.attributes), status.declared, status.used, status.turn.skills, weapon),
    )
    kit = _KITS.get(key)
    if kit is None:
        if len(_KITS) >= _MOST_KITS:
            _KITS.clear()
        kit = _KITS[key] = _packed(figure, weapon)
    return kit


def declared(figure: Figure) -> tuple[str, ...]:
    """The active skills that it attacks with. Until its player chooses, a hero's are those with no cost."""
    if not figure.commanded:
        return tuple(name for name in figure.skills if SKILLS[name].serves and not _spent(figure, name))
    if figure.status.declared is not None:
        return figure.status.declared
    chosen: tuple[str, ...] = ()
    for name in figure.skills:
        if SKILLS[name].serves and not SKILLS[name].costly and (figure.owner or has_room(chosen, name)):
            chosen += (name,)
    return chosen


def has_room(chosen: tuple[str, ...], name: str) -> bool:
    """ "Uso de habilidades": no more than two active skills serve one attack."""
    others = [SKILLS[one] for one in chosen if one != MANOEUVRE]
    return name == MANOEUVRE or all(
        sum(use in other.serves for other in others) < MOST_DECLARED for use in SKILLS[name].serves
    )


def forfeited(skill: str) -> str:
    """In `Status.used`, for a skill that is lost for the adventure."""
    return f"forfeited:{skill}"


def _spent(figure: Figure, name: str) -> bool:
    status = figure.status
    return status.used.count(f"skill:{name}") >= CREATURE_USES and name not in status.turn.skills


def _packed(figure: Figure, weapon: str | None) -> Kit:
    gear_effects = [*_of_gear(figure, weapon)]
    index: dict[str, tuple[Sourced, ...]] = {}
    for source, effect in (*_of_skills(figure, gear_effects), *gear_effects):
        index[topic_of(effect)] = (*index.get(topic_of(effect), ()), (source, effect))
    worn = [(f"item:{design_of(item)}", one.armour) for item in figure.body if (one := gear.armour_of(item))]
    burdens = gear.burden(figure), gear.burden(figure, alone=True)
    return Kit(index, tuple(worn), gear.in_heavy_armour(figure), burdens, figure.attributes)


def _of_skills(figure: Figure, gear_effects: list[Sourced]) -> Iterator[Sourced]:
    chosen = declared(figure)
    by_size = (SIZE_SKILLS[figure.size],) if figure.size in SIZE_SKILLS else ()
    for name in dict.fromkeys(figure.skills + by_size):
        skill = SKILLS[name]
        if forfeited(name) in figure.status.used or not _qualifies(figure, skill, gear_effects):
            continue
        for effect in skill.effects:
            if skill.serves and name not in chosen:
                effect = effect.model_copy(update={"unless": (*effect.unless, When.ATTACKING)})
            yield f"skill:{name}", effect


def falls_short(figure: Figure, name: str) -> bool:
    """It has the skill, but not the attributes to use it."""
    return name in figure.skills and not _qualifies(figure, SKILLS[name], [*_of_gear(figure, None)])


def _qualifies(figure: Figure, skill: Skill, gear_effects: list[Sourced]) -> bool:
    """ "Atributo mínimo": it is measured with armour on."""
    worn = {f"item:{design_of(item)}" for item in figure.body}

    def value(attribute: Attribute) -> int:
        base: int = getattr(figure.attributes, attribute)
        return base + sum(
            effect.by
            for source, effect in gear_effects
            if source in worn and isinstance(effect, Modifier) and effect.to == attribute and not effect.when
        )

    return all(value(attribute) >= least for attribute, least in skill.needs.items())


def _of_gear(figure: Figure, weapon: str | None) -> Iterator[Sourced]:
    if Ban.TWO_HANDS in figure.bans:
        yield "injury:one_armed", Modifier(to=Question.CASTING, by=-1)
    for item in figure.hands + figure.body:
        if armament := gear.shield_of(item) or gear.armour_of(item):
            yield from ((f"item:{design_of(item)}", effect) for effect in armament.effects)
    for item, effect in gear.own_effects(figure):
        if weapon in (None, item) or gear.weapon_of(item) is None:
            yield f"item:{design_of(item)}", effect
    if weapon is not None and (used := gear.weapon_of(weapon)):
        extra = used.manoeuvre if MANOEUVRE in declared(figure) else ()
        yield from ((f"item:{design_of(weapon)}", effect) for effect in used.effects + extra)

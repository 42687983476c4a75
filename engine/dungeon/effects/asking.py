"""What is true of a figure now. Each answer is worked out when asked, so nothing needs undoing.

`now` holds the circumstances. A `weapon` is the one in use, whose own rules apply only then.
"""

from collections.abc import Iterable

from engine.dungeon import light
from engine.dungeon.companions import ties
from engine.dungeon.effects.kits import Kit, Sourced, kit_of, topic_of
from engine.dungeon.effects.status import Term
from engine.dungeon.effects.terms import Attribute, Condition, Question, Trait, When, Whom
from engine.dungeon.effects.vocabulary import Aura, Circumstances, Effect, Immunity, Modifier
from engine.dungeon.figures import Figure
from engine.dungeon.scene import Scene
from engine.dungeon.terms import HUGE, Ground, Light

NOTHING: Circumstances = frozenset()
MOST_ARMOUR, MOST_FROM_SKILLS, MOST_BONUS = 6, 3, 5
HUGE_WOUNDED_AT = 4

_UNSHAKEN = (Attribute.NATURAL_ARMOUR, Attribute.ARMOUR, Attribute.MANA, Attribute.VITALITY)
_UNROLLED = frozenset((*_UNSHAKEN, Attribute.MOVE, *Question)) - {Question.CASTING, Question.DISPELLING}
_HELPLESS = (Condition.PRONE, Condition.IMMOBILE, Condition.HELD)
_BLINDING: dict[str, dict[Light, int]] = {
    Attribute.PERCEPTION: {Light.GLOOM: -1, Light.DARK: -2},
    Attribute.SHOOTING: {Light.GLOOM: -1, Light.DARK: -2},
    Attribute.MELEE: {Light.DARK: -1},
}


def about(
    scene: Scene, figure: Figure, topic: str, now: Circumstances = NOTHING, weapon: str | None = None
) -> list[Sourced]:
    """The effects on one topic that apply, each with its source."""
    kit = kit_of(figure, weapon or figure.status.wielding)
    found = kit.effects.get(topic, ())
    if figure.status.lasting or scene.fighting.spells or scene.fighting.auras:
        found = (*found, *[one for one in _borrowed(scene, figure) if topic_of(one[1]) == topic])
    return _applying(scene, figure, kit, found, now) if found else []


def units(scene: Scene, figure: Figure, topic: str) -> list[Sourced]:
    """The effects on one topic, whether or not they apply."""
    borrowed = [one for one in _borrowed(scene, figure) if topic_of(one[1]) == topic]
    return [*kit_of(figure, figure.status.wielding).effects.get(topic, ()), *borrowed]


def applies(scene: Scene, figure: Figure, effect: Effect, now: Circumstances) -> bool:
    return bool(_applying(scene, figure, kit_of(figure), [("", effect)], now))


def effects(scene: Scene, figure: Figure, now: Circumstances = NOTHING) -> list[Sourced]:
    """Every effect that applies, with its source."""
    kit = kit_of(figure, figure.status.wielding)
    own = [one for found in kit.effects.values() for one in found]
    return _applying(scene, figure, kit, (*own, *_borrowed(scene, figure)), now)


def has(
    scene: Scene, figure: Figure, trait: Trait, now: Circumstances = NOTHING, weapon: str | None = None
) -> bool:
    return bool(about(scene, figure, trait, now, weapon))


def terms(
    scene: Scene,
    figure: Figure,
    asked: Attribute | Question,
    now: Circumstances = NOTHING,
    weapon: str | None = None,
) -> tuple[Term, ...]:
    """The named parts of a number. An attribute's first is its printed value."""
    found = [
        Term(source, effect.by)
        for source, effect in about(scene, figure, asked, now, weapon)
        if isinstance(effect, Modifier)
    ]
    if asked is Attribute.PERCEPTION and figure.is_hero:
        found += _borrowed_senses(scene, figure)
    if len(found) and asked not in _UNROLLED:
        found += _excess(found)
    if isinstance(asked, Question):
        return tuple(found)
    if asked is Attribute.ARMOUR:
        worn = [Term(*one) for one in kit_of(figure).worn]
        found = [*terms(scene, figure, Attribute.NATURAL_ARMOUR, now, weapon), *worn, *found]
        over = total(found) - MOST_ARMOUR
        return (*found, Term("rule:cap", -over)) if over > 0 else tuple(found)
    if asked not in _UNSHAKEN:
        found += [_PENALTIES[one] for one in conditions(scene, figure) if one in _PENALTIES]
    if now and asked in _BLINDING:
        found += _darkness(scene, figure, _BLINDING[asked])
    return (Term(f"attribute:{asked}", getattr(figure.attributes, asked)), *found)


def total(found: Iterable[Term]) -> int:
    return sum([term.by for term in found])


def attribute(
    scene: Scene,
    figure: Figure,
    asked: Attribute | Question,
    now: Circumstances = NOTHING,
    weapon: str | None = None,
) -> int:
    return total(terms(scene, figure, asked, now, weapon))


def vitality_left(scene: Scene, figure: Figure) -> int:
    return attribute(scene, figure, Attribute.VITALITY) - figure.wounds


def conditions(scene: Scene, figure: Figure) -> tuple[Condition, ...]:
    """Each counts once, whatever its causes."""
    status = figure.status
    found = status.conditions
    if status.lasting:
        found += tuple([one.condition for one in status.lasting if one.condition])
    if figure.wounds and _badly_hurt(scene, figure):
        found += (Condition.WOUNDED,)
    if figure.is_hero and _burden(scene, figure):
        found += (Condition.STUNNED,)
    return tuple([one for one in dict.fromkeys(found) if not immune(scene, figure, one)]) if found else ()


def immune(scene: Scene, figure: Figure, condition: Condition) -> bool:
    if condition is Condition.FRIGHTENED and has(scene, figure, Trait.FEARLESS):
        return True
    return any(
        isinstance(effect, Immunity) and condition in effect.to
        for _, effect in about(scene, figure, "immunity")
    )


def can_act(scene: Scene, figure: Figure) -> bool:
    return figure.here and not any(one in _HELPLESS for one in conditions(scene, figure))


def can_run(scene: Scene, figure: Figure) -> bool:
    if figure.status.flying or figure.status.sheltering or has(scene, figure, Trait.CANNOT_RUN):
        return False
    return all(one is Condition.FRIGHTENED for one in conditions(scene, figure))


def reaches(whom: Whom, actor: Figure, other: Figure) -> bool:
    return whom is Whom.ALL or (whom is Whom.ALLIES) == (actor.side is other.side)


def _burden(scene: Scene, figure: Figure) -> int:
    together, alone = kit_of(figure).burdens
    return together if together == alone or len(scene.party) > 1 else alone


def _badly_hurt(scene: Scene, figure: Figure) -> bool:
    return vitality_left(scene, figure) <= (HUGE_WOUNDED_AT if figure.size == HUGE else 1)


def _applying(
    scene: Scene, figure: Figure, kit: Kit, found: Iterable[Sourced], now: Circumstances
) -> list[Sourced]:
    if kit.heavy:
        now = now | _HEAVY
    applying = []
    for one in found:
        unit = one[1]
        if unit.when or unit.unless:
            asked = _OWN.intersection(unit.when + unit.unless)
            if not unit.applies(now | {it for it in asked if _holds(scene, figure, it)} if asked else now):
                continue
        applying.append(one)
    return applying


def is_in_dark(scene: Scene, figure: Figure) -> bool:
    return light.light_at(scene, figure.square) is not Light.LIT


def _holds(scene: Scene, figure: Figure, when: When) -> bool:
    """The circumstances that are read from the figure itself, and only if an effect asks."""
    match when:
        case When.WOUNDED:
            return Condition.WOUNDED in conditions(scene, figure)
        case When.IN_DARK:
            return is_in_dark(scene, figure)
        case When.ON_ROUGH:
            return scene.board.grid.ground.get(figure.square) is Ground.DIFFICULT
        case When.IN_COMBAT:
            return scene.in_combat
        case When.CALLED_IN:
            return figure.status.called_in
        case _:
            return not figure.commanded


def _borrowed_senses(scene: Scene, hero: Figure) -> list[Term]:
    """ "Animales con sentido agudizado"."""
    near = ties.animals_near(scene, hero, ties.SENSES_RANGE)
    return [Term(source, 1) for one in near for source, _ in about(scene, one, Trait.LENDS_SENSES)][:1]


def _borrowed(scene: Scene, figure: Figure) -> list[Sourced]:
    """From spells, potions and cards; from the wards that it stands in; and from others' auras."""
    found = [(one.source, effect) for one in figure.status.lasting for effect in one.effects]
    for spell in scene.fighting.spells:
        if spell.ward and figure.side in spell.sides and figure.square in spell.squares:
            found += [(f"spell:{spell.spell}", effect) for effect in spell.ward]
    for name in scene.fighting.auras:
        other = scene.figures.get(name)
        if other is not None and other.here and other.id != figure.id:
            for source, aura in auras_of(other):
                near = reaches(aura.whom, other, figure) and scene.distance(other, figure) <= aura.radius
                if near and applies(scene, other, aura, NOTHING):
                    found += [(source, effect) for effect in aura.effects]
    return found


def auras_of(figure: Figure) -> list[tuple[str, Aura]]:
    lent: list[tuple[str, Effect]] = [(one.source, it) for one in figure.status.lasting for it in one.effects]
    found = (*kit_of(figure).effects.get("aura", ()), *lent)
    return [(source, effect) for source, effect in found if isinstance(effect, Aura)]


def _excess(found: list[Term]) -> list[Term]:
    """ "Máximo de bonificadores": +3 from skills, and +5 with items and spells."""
    gains = sum([term.by for term in found if term.by > 0])
    if gains <= MOST_FROM_SKILLS:
        return []
    skills = sum([term.by for term in found if term.by > 0 and term.source.startswith("skill:")])
    allowed = min(MOST_BONUS, gains - max(0, skills - MOST_FROM_SKILLS))
    return [Term("rule:cap", allowed - gains)] if allowed < gains else []


def _darkness(scene: Scene, figure: Figure, penalties: dict[Light, int]) -> list[Term]:
    if not scene.board.sections or scene.board.section_at(figure.square).light is Light.LIT:
        return []
    by = penalties.get(light.light_at(scene, figure.square))
    return [Term("rule:darkness", by)] if by and not has(scene, figure, Trait.SEES_IN_DARK) else []


_OWN = frozenset({When.WOUNDED, When.IN_DARK, When.ON_ROUGH, When.IN_COMBAT, When.CALLED_IN, When.ARTIFICIAL})
_HEAVY = frozenset({When.HEAVY_ARMOUR})
_PENALTIES = {
    one: Term(f"condition:{one}", -1) for one in Condition if one not in (Condition.IMMOBILE, Condition.HELD)
}

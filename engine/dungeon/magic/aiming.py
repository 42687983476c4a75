"""Who may cast what, at whom, and with which modifiers ("Magia")."""

from collections.abc import Iterator

from engine.core.decisions import Refusal
from engine.dungeon import footing
from engine.dungeon.combat import arms, circumstances, zones
from engine.dungeon.combat.blows import Cause
from engine.dungeon.combat.content import SPELLS
from engine.dungeon.combat.sight import sight, sight_of_square, swims
from engine.dungeon.effects import asking
from engine.dungeon.effects.status import Term
from engine.dungeon.effects.terms import Attribute, Condition, Nature, Question, Trait, When
from engine.dungeon.effects.vocabulary import Circumstances
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.scene import Scene
from engine.dungeon.terms import LARGE, Square

APPRENTICE_BELOW, ARCHMAGE_FROM = 15, 30
USUAL_CASTS, LONE_CASTS = 3, 2
DISPEL_RANGE = 8
CHAMPION = 3
DISPELLING = frozenset({When.SPELL, When.DEFENDING})

Aim = Figure | Square


def is_apprentice(figure: Figure) -> bool:
    return figure.is_hero and figure.value < APPRENTICE_BELOW


def casts_left(scene: Scene, figure: Figure, spell: str) -> int:
    limit = USUAL_CASTS
    if figure.is_hero:
        limit += (
            (figure.value >= ARCHMAGE_FROM) - is_apprentice(figure) + LONE_CASTS * (len(scene.party) == 1)
        )
    return limit - figure.status.casts.count(spell)


def setting(spell: str) -> Circumstances:
    return _SETTINGS[SPELLS[spell].nature]


def hindrance(scene: Scene, figure: Figure, name: str) -> Refusal | None:
    """Why a figure with an action to spend cannot cast a spell that it knows."""
    spell = SPELLS[name]
    if figure.mana < spell.mana:
        return Refusal("no-mana", "magic")
    if casts_left(scene, figure, name) <= 0:
        return Refusal("no-casts-left", "magic")
    if spell.superior and arms.has_moved(figure):
        return Refusal("superior-after-moving", "magic")
    if zones.beside(scene, figure):
        return Refusal("beside-enemy", "zones")
    if figure.is_hero and gear.free_hands(figure) < 1:
        return Refusal("no-free-hand", "magic")
    return Refusal("in-deep-water", "terrain") if swims(scene, figure) else None


def casting_terms(scene: Scene, figure: Figure, spell: str) -> tuple[Term, ...]:
    sustains = any(one.caster == figure.id for one in scene.fighting.spells)
    extra = (Term("rule:sustaining", -1),) if sustains else ()
    aid = [Term(source, 1) for source, _ in familiars(scene, figure)[:1]]
    return (*_terms(scene, figure, Question.CASTING, setting(spell)), *aid, *extra)


def familiars(scene: Scene, caster: Figure) -> list[tuple[str, Figure]]:
    """Its own that are beside it, each with the source of its gift."""
    near = [one for one in scene.companions if one.owner == caster.id and one.here]
    beside = [one for one in near if zones.adjacent(scene, caster, one)]
    return [(source, one) for one in beside for source, _ in asking.about(scene, one, Trait.FAMILIAR)]


def dispelling_terms(scene: Scene, figure: Figure) -> tuple[Term, ...]:
    pending = scene.fighting.pending
    spell = SPELLS.get(pending.source.partition(":")[2]) if pending else None
    control = {When.CONTROL} if spell and spell.nature is Nature.CONTROL else set()
    return _terms(scene, figure, Question.DISPELLING, DISPELLING | control)


def aims(scene: Scene, figure: Figure, name: str, *, squares: bool = True) -> Iterator[Aim]:
    """Figures in range and sight; and for an area, the empty squares from which it would reach someone."""
    spell, grid = SPELLS[name], scene.board.grid
    if not spell.range:
        if affected(scene, figure, name, figure):
            yield figure
        return
    others = [one for one in scene.standing() if one.id != figure.id]
    able = [one for one in (figure, *others) if asking.reaches(spell.whom, figure, one)]
    if spell.hostile:
        able = [one for one in able if one.side is not figure.side]
    if not spell.at_square:
        for one in able:
            if one is figure or (
                scene.distance(figure, one) <= spell.range and sight(scene, figure, one).seen
            ):
                yield one
    if not (spell.at_square or (squares and spell.radius and scene.fought)):
        return
    taken = {square for one in (figure, *others) for square in one.squares}
    distances = grid.distances(figure.square)
    around = [square for one in able for square in one.squares]
    for square in (
        grid.spread(figure.squares, spell.range) if spell.at_square else grid.spread(around, spell.radius)
    ):
        if square in taken or distances.get(square, spell.range + 1) > spell.range:
            continue
        lands = not spell.at_square or (
            footing.can_stand(scene, figure, square) and not footing.is_drop(scene, figure, square)
        )
        if lands and sight_of_square(scene, figure, square).seen:
            yield square


def square_aimed(aim: Aim) -> Square:
    return aim.square if isinstance(aim, Figure) else aim


def area(scene: Scene, spell: str, aim: Aim) -> tuple[Square, ...]:
    return tuple(scene.board.grid.spread((square_aimed(aim),), SPELLS[spell].radius))


def affected(scene: Scene, figure: Figure, name: str, aim: Aim) -> list[Figure]:
    """The one aimed at comes first."""
    spell = SPELLS[name]
    if spell.at_square:
        return [figure]
    first = [aim] if isinstance(aim, Figure) else []
    if spell.radius:
        squares, named = set(area(scene, name, aim)), {one.id for one in first}
        present = [figure if one.id == figure.id else one for one in scene.standing() if one.id not in named]
        first += [one for one in present if not squares.isdisjoint(one.squares)]
    return [one for one in first if asking.reaches(spell.whom, figure, one)]


def unmoved_by(scene: Scene, name: str, target: Figure, criticals: int) -> str | None:
    """ "Dominio": why a spell of control does nothing to a figure, if so."""
    spell = SPELLS[name]
    if spell.nature is not Nature.CONTROL or spell.summons:
        return None
    if asking.has(scene, target, Trait.UNDEAD):
        return f"trait:{Trait.UNDEAD}"
    mighty = target.size >= LARGE or (target.level >= CHAMPION and not target.is_hero)
    return "rule:control" if mighty and not criticals else None


def cause_of(scene: Scene, figure: Figure, name: str, aim: Aim, target: Figure, criticals: int) -> Cause:
    spell = SPELLS[name]
    direct = isinstance(aim, Figure) and aim.id == target.id
    return Cause(
        f"spell:{name}",
        figure,
        setting(name) | circumstances.of_foe(scene, figure, target),
        criticals,
        apprentice=is_apprentice(figure),
        splash=spell.nature is Nature.MISSILE and not direct,
        sustained=spell.lasting,
        aim=square_aimed(aim),
    )


def dispellers(scene: Scene, caster: Figure, aim: Aim) -> list[Figure]:
    """ "Dispersar hechizos": enemy casters with Mana, free of zones, near the caster or its target."""
    ends = (*caster.squares, *(aim.squares if isinstance(aim, Figure) else (aim,)))
    return [
        one
        for one in scene.enemies_of(caster)
        if one.spells
        and one.mana
        and min(scene.board.grid.distance(one.square, end) for end in ends) <= DISPEL_RANGE
        and Condition.IMMOBILE not in asking.conditions(scene, one)
        and not swims(scene, one)
        and not zones.holders(scene, one)
    ]


def _terms(scene: Scene, figure: Figure, asked: Question, now: Circumstances) -> tuple[Term, ...]:
    rough = (Term("rule:difficult_ground", -1),) if footing.on_difficult(scene, figure) else ()
    read = [one.source.removeprefix("item:") for one in figure.status.lasting]
    if gear.has_tool(tuple(read), "scroll"):
        now |= {When.SCROLL}
    own = asking.terms(scene, figure, Attribute.INTELLIGENCE, now)
    return (*own, *asking.terms(scene, figure, asked, now), *rough)


_NATURES = {Nature.MISSILE: {When.MISSILE}, Nature.CONTROL: {When.CONTROL}, Nature.HARMFUL: {When.HARMFUL}}
_SETTINGS = {one: frozenset({When.SPELL, When.ATTACKING, *_NATURES.get(one, ())}) for one in Nature}

"""What awaits a figure that moves or is activated: snares and gazes ("Trampero", "Mirada letal")."""

from engine.core.decisions import Option, Rule
from engine.dungeon import rolls
from engine.dungeon.asking import KEEP, ask
from engine.dungeon.combat import arms
from engine.dungeon.combat.asks import Fight
from engine.dungeon.combat.blows import Cause
from engine.dungeon.combat.sight import sight
from engine.dungeon.effects import asking, changes, deeds
from engine.dungeon.effects.status import Term
from engine.dungeon.effects.terms import Attribute, Trait, When
from engine.dungeon.effects.vocabulary import Harm
from engine.dungeon.figures import Figure
from engine.dungeon.skills.events import SkillTold
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Cover, span

SNARES, SNARE_RANGE, SNARE_NEEDS, GAZE_RANGE = 2, 3, 8, 6
_SNARE, _GAZE = Harm(dice=4), Harm(dice=10, against=Attribute.INTELLIGENCE)


def meet(table: DungeonTable, figure: Figure) -> Rule[None]:
    """Each enemy has one chance at it in an activation."""
    state = table.state
    for enemy in state.enemies_of(figure):
        near = enemy.skills and span(enemy.square, figure.square) <= GAZE_RANGE + 2
        if near and figure.here and enemy.id not in figure.status.turn.braved:
            for source, _ in asking.about(state, enemy, Trait.DEADLY_GAZE)[:1]:
                yield from _gaze(table, enemy, figure, source)
            for source, _ in asking.about(state, enemy, Trait.SETS_SNARES)[: figure.here]:
                yield from _snare(table, enemy, figure, source)


def _note(figure: Figure, enemy: Figure) -> None:
    changes.exert(figure, braved=(*figure.status.turn.braved, enemy.id))


def _gaze(table: DungeonTable, gazer: Figure, figure: Figure, source: str) -> Rule[None]:
    state = table.state
    if state.distance(gazer, figure) > GAZE_RANGE or asking.has(state, figure, Trait.UNDEAD):
        return
    line = sight(state, gazer, figure, turning=False)
    if not line.seen:
        return
    _note(figure, gazer)
    table.emit(SkillTold(gazer.id, "gazes", figure.id))
    helps = {"shield": arms.shield_of(state, figure, melee=True), "cover": line.cover is not Cover.NONE}
    extra = [Term(f"rule:{name}", 1) for name, holds in helps.items() if holds]
    if not (yield from rolls.test(table, figure, Attribute.INTELLIGENCE, "resist", extra=extra)).passed:
        yield from deeds.enact(table, (_GAZE,), figure, Cause(source, gazer))


def _snare(table: DungeonTable, trapper: Figure, figure: Figure, source: str) -> Rule[None]:
    state, mark = table.state, f"met:{source}"
    if figure.leader or mark in figure.status.used or trapper.status.used.count(source) >= SNARES:
        return
    if state.distance(trapper, figure) > SNARE_RANGE or not asking.can_act(state, trapper):
        return
    _note(figure, trapper)
    if (
        trapper.commanded
        and (yield from ask(trapper, Fight.SNARE, [Option("snare", figure.id), KEEP])) == KEEP
    ):
        return
    trapper.status.used += (source,)
    figure.status.used += (mark,)
    table.emit(SkillTold(trapper.id, "snares", figure.id))
    roll = yield from rolls.test(
        table, figure, Attribute.PERCEPTION, "detect", now=[When.TRAP], target=SNARE_NEEDS
    )
    if not roll.passed:
        changes.cut_short(figure)
        yield from deeds.enact(table, (_SNARE,), figure, Cause(source, trapper))

"""What skills bring to the start of an adventure, and what does not outlast it."""

from engine.core.decisions import Option, Rule
from engine.dungeon.asking import Ask, ask
from engine.dungeon.combat.content import SKILLS
from engine.dungeon.effects import asking, changes
from engine.dungeon.effects.terms import Attribute, Trait, Until
from engine.dungeon.effects.vocabulary import Modifier
from engine.dungeon.figures import Figure
from engine.dungeon.items import handling
from engine.dungeon.scene import Scene
from engine.dungeon.skills import shapes
from engine.dungeon.skills.events import SkillTold
from engine.dungeon.state import DungeonTable

FREE = "f"
"""At the end of the id of an item that a skill has supplied."""
BEST_PUPIL = 4
_LESSON = (Modifier(to=Attribute.MELEE, by=1),)


def begin(table: DungeonTable) -> Rule[None]:
    for index, hero in enumerate(table.state.adventurers):
        for name in hero.skills:
            skill = SKILLS[name]
            if skill.supplies and (hero.spells or not skill.supplies_casters):
                design = yield from _one_of(hero, Ask.BREW, skill.supplies)
                handling.receive(table, hero, f"{design}#{index}{FREE}")
        for source, _ in asking.about(table.state, hero, Trait.TEACHES):
            yield from _teach(table, hero, source)


def end(table: DungeonTable) -> None:
    for figure in (*table.state.party, *table.state.companions):
        shapes.revert(table, figure)
        for item in figure.items:
            if "#" in item and item.endswith(FREE):
                handling.lose(table, figure, item, "spoiled")


def pupils_of(scene: Scene, teacher: Figure, source: str) -> list[Figure]:
    """ "Profesor marcial"."""
    return [
        one
        for one in scene.allies_of(teacher)
        if one.attributes.melee < BEST_PUPIL and all(had.source != source for had in one.status.lasting)
    ]


def give_lesson(table: DungeonTable, teacher: Figure, pupil: Figure, source: str) -> None:
    table.emit(SkillTold(teacher.id, "teaches", pupil.id))
    changes.bestow(table, pupil, source, _LESSON, Until.ADVENTURE)


def _teach(table: DungeonTable, teacher: Figure, source: str) -> Rule[None]:
    if pupils := tuple(one.id for one in pupils_of(table.state, teacher, source)):
        give_lesson(
            table, teacher, table.state.figures[(yield from _one_of(teacher, Ask.TEACH, pupils))], source
        )


def _one_of(hero: Figure, kind: str, names: tuple[str, ...]) -> Rule[str]:
    if len(names) == 1:
        return names[0]
    return str((yield from ask(hero, kind, [Option(f"select:{name}", name) for name in names])).piece)

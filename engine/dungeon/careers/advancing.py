"""Gaining experience and spending it ("Puntos de experiencia", "Evolución del personaje")."""

from engine.core.decisions import DONE, Option, Rule
from engine.dungeon.asking import ask
from engine.dungeon.careers import learning
from engine.dungeon.careers.asks import Career
from engine.dungeon.careers.content import PROFESSIONS
from engine.dungeon.careers.events import ExperienceGained, Improved, LearningRolled
from engine.dungeon.careers.figures import revise, sheet_of
from engine.dungeon.careers.learning import EXPERIENCE_STEP
from engine.dungeon.careers.sheet import MOST_TALLY, Advance, HeroSheet
from engine.dungeon.combat.content import SKILLS
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable


def gain_experience(table: DungeonTable, hero: str, points: int, why: str) -> None:
    total = max(0, min(sheet_of(table.state, hero).experience + points, MOST_TALLY))
    table.emit(ExperienceGained(hero, points, total, why))
    revise(table, hero, experience=total)


def others(scene: Scene, hero: str) -> list[HeroSheet]:
    return [one for one in scene.sheets if one.id != hero and one.status != "lost"]


def spells_to_learn(scene: Scene, hero: str) -> list[str]:
    """Whatever they cost. They are taught only at a school of magic."""
    return learning.spells_to_learn(sheet_of(scene, hero), others(scene, hero), scene.packs)


def learn_spell(table: DungeonTable, hero: str, spell: str, cost: int = EXPERIENCE_STEP) -> None:
    """Takes the experience. The school takes its own coins."""
    _improve(table, hero, Advance(kind="spell", what=spell), cost)


def improvements(scene: Scene, hero: str) -> list[Option]:
    """Those that it can pay for now."""
    sheet = sheet_of(scene, hero)
    if sheet.experience < EXPERIENCE_STEP or sheet.status != "alive":
        return []
    usual = (("cost", EXPERIENCE_STEP),)
    found = [
        Option(f"raise:{name}", name.value, None, (("cost", cost),))
        for name, cost in learning.attributes_to_raise(sheet).items()
        if cost <= sheet.experience
    ]
    if learning.fortune_to_gain(sheet) > 0:
        found.append(Option("fortune", details=usual))
    skills = learning.skills_to_learn(sheet, others(scene, hero))
    if any(SKILLS[name].group != "natural" for name in skills):
        found.append(Option("study", details=usual))
    return found + [
        Option(f"nature:{name}", name, None, usual) for name in skills if SKILLS[name].group == "natural"
    ]


def advance(table: DungeonTable, hero: str) -> Rule[None]:
    """Its player spends as much experience as it likes. A hero who can afford nothing is not asked."""
    state = table.state
    while options := improvements(state, hero):
        chosen = yield from ask(state.figures[hero], Career.ADVANCE, [*options, Option(DONE)])
        if chosen.id == DONE:
            return
        if chosen.verb == "raise":
            gain = Advance(kind="attribute", what=str(chosen.piece))
        elif chosen.verb == "fortune":
            gain = Advance(kind="fortune")
        else:
            gain = Advance(kind="skill", what=chosen.piece or (yield from _study(table, hero)))
        _improve(table, hero, gain, int(chosen.detail("cost") or 0))


def _study(table: DungeonTable, hero: str) -> Rule[str]:
    """The die names the kind, unless that is the kind last learned or has nothing left to teach."""
    state = table.state
    sheet, die = sheet_of(state, hero), table.dice.die()
    group: str = PROFESSIONS[sheet.profession].learning[die - 1]
    learned = [SKILLS[name].group for name in sheet.gained("skill") if SKILLS[name].group != "natural"]
    skills = learning.skills_to_learn(sheet, others(state, hero))
    named = [name for name in skills if SKILLS[name].group == group]
    if learned[-1:] == [group] or not named:
        group, named = "", [name for name in skills if SKILLS[name].group != "natural"]
    table.emit(LearningRolled(hero, die, group))
    options = [Option(f"learn:{name}", name) for name in named]
    return str((yield from ask(state.figures[hero], Career.LEARN, options)).piece)


def _improve(table: DungeonTable, hero: str, gain: Advance, cost: int) -> None:
    sheet = sheet_of(table.state, hero)
    advances = (*sheet.advances, gain)
    table.emit(Improved(hero, gain, cost, sheet.but(advances=advances).value))
    revise(table, hero, advances=advances, experience=sheet.experience - cost)

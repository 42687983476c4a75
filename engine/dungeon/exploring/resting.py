"""Resting points and recovery points ("Megadungeons"). Each serves each hero once, out of combat."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.decisions import Option, Rule
from engine.dungeon.careers.figures import full_fortune
from engine.dungeon.combat.content import HEROES
from engine.dungeon.companions import hiring
from engine.dungeon.dark.scaling import extra_fortune
from engine.dungeon.effects import asking, changes
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.events import FixtureChanged, FortuneGained
from engine.dungeon.exploring.attempts import within_reach
from engine.dungeon.figures import Figure
from engine.dungeon.items.components import Rest
from engine.dungeon.items.content import FIXTURES
from engine.dungeon.pieces import Fixture
from engine.dungeon.scene import Scene
from engine.dungeon.spending import has_action, use_action
from engine.dungeon.state import DungeonTable

VERB = "repose"


def options(scene: Scene, hero: Figure, calm: bool) -> Iterator[Option]:
    if not (calm and has_action(hero)):
        return
    for fixture in scene.board.fixtures:
        if would_help(scene, hero, fixture) and within_reach(scene, hero, fixture.squares):
            gain = gains(scene, hero, fixture)
            details = ("vitality", gain.vitality), ("mana", gain.mana), ("fortune", gain.fortune)
            yield Option(f"{VERB}:{fixture.id}", hero.id, fixture.id, details)


def would_help(scene: Scene, hero: Figure, fixture: Fixture) -> bool:
    """A hero's one rest there is never spent on nothing."""
    rest = FIXTURES[fixture.kind].rest
    if rest is None or hero.owner or hero.id in fixture.served:
        return False
    wants = any(gains(scene, one, fixture) != Rest() for one in _sleepers(scene, hero, rest))
    return wants or (rest.whole and bool(hero.status.casts))


def gains(scene: Scene, figure: Figure, fixture: Fixture) -> Rest:
    """What it would get back there. Fortune beyond its own is temporary, and does not return."""
    rest = FIXTURES[fixture.kind].rest or Rest()
    mana = max(0, asking.attribute(scene, figure, Attribute.MANA) - figure.mana)
    fortune = 0 if figure.owner else max(0, _own_fortune(scene, figure) - figure.fortune)
    if rest.whole:
        return Rest(vitality=figure.wounds, mana=mana, fortune=fortune)
    return Rest(
        vitality=min(rest.vitality, figure.wounds),
        mana=min(rest.mana, mana),
        fortune=min(rest.fortune, fortune),
    )


def perform(table: DungeonTable, hero: Figure, option: Option) -> Rule[None]:
    yield from ()
    state = table.state
    fixture = state.board.fixture(str(option.place))
    assert fixture is not None
    rest = FIXTURES[fixture.kind].rest or Rest()
    use_action(hero)
    served = (*fixture.served, hero.id)
    fixture = replace(fixture, served=served, used=all(one.id in served for one in state.adventurers))
    state.board = state.board.with_fixture(fixture)
    table.emit(FixtureChanged(hero.id, fixture, "recovered" if rest.whole else "rested"))
    if rest.whole:
        hero.status.casts = ()
    for figure in _sleepers(state, hero, rest):
        gain = gains(state, figure, fixture)
        changes.heal(table, figure, gain.vitality, f"fixture:{fixture.kind}")
        changes.change_mana(table, figure, gain.mana)
        if gain.fortune:
            figure.fortune += gain.fortune
            table.emit(FortuneGained(figure.id, figure.fortune))


def _sleepers(scene: Scene, hero: Figure, rest: Rest) -> list[Figure]:
    """As at an inn, a hero's companions recover with it."""
    return [hero, *(one for one in hiring.of(scene, hero) if rest.whole and one.here)]


def _own_fortune(scene: Scene, hero: Figure) -> int:
    if scene.sheets:
        return full_fortune(scene, hero.id)
    sheet = HEROES[hero.kind]
    return sheet.fortune + extra_fortune(len(scene.party), sheet.size, invulnerable=False)

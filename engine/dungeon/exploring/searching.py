"""Searching rooms, walls and corpses, and tending the fallen ("Acciones" 10, 11 and 15)."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.decisions import Option, Rule
from engine.dungeon import rolls, roster
from engine.dungeon.combat import zones
from engine.dungeon.dice import Roll, d3
from engine.dungeon.effects import asking, changes
from engine.dungeon.effects.terms import Attribute, Trait, Until, When
from engine.dungeon.effects.vocabulary import Reroll
from engine.dungeon.events import Rolled, Searched
from engine.dungeon.exploring import traps
from engine.dungeon.exploring.attempts import attempt, is_free_to_help, odds, within_reach
from engine.dungeon.exploring.revealing import find_door, hidden_doors
from engine.dungeon.figures import Figure
from engine.dungeon.items import finding, gear, handling
from engine.dungeon.items.components import Deck, Haul
from engine.dungeon.opponent import dark_player
from engine.dungeon.routes import is_watched
from engine.dungeon.scene import Scene
from engine.dungeon.skills.events import SkillTold
from engine.dungeon.spending import has_action, use_action, use_whole_turn
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Occasion, design_of

COIN_NEEDS = 4
_LORE_RADIUS = 6
_FOREWARNED = (Reroll(roll=Attribute.PERCEPTION, which="failure", fumbles=True, when=(When.INITIATIVE,)),)
_BY_SIXES: tuple[tuple[Deck, ...], ...] = (
    (),
    (),
    ("common",),
    ("special",),
    ("common", "special"),
    ("magic",),
)


def options(scene: Scene, hero: Figure, calm: bool) -> Iterator[Option]:
    if hero.carrying:
        yield Option("set_down", hero.id)
    if not has_action(hero):
        return
    for fallen in scene.party:
        if scene.lies_open(fallen) and not hero.carrying and within_reach(scene, hero, fallen.squares):
            yield from _lifts(scene, hero, fallen)
    if not calm:
        return
    section = scene.board.section_at(hero.square)
    if section.kind == "room" and section.id not in scene.board.searched:
        yield Option("search", hero.id, None, odds(scene, hero, Attribute.PERCEPTION, When.SEARCH))
    if not hero.act.spent:
        yield Option("seek", hero.id, None, odds(scene, hero, Attribute.PERCEPTION, When.SECRET_DOOR))
    if scene.corpses:
        yield Option("loot", hero.id, None, (("dice", sum(corpse.dice for corpse in scene.corpses)),))


def perform(table: DungeonTable, hero: Figure, option: Option) -> Rule[None]:
    if option.verb == "set_down":
        roster.set_down(table, hero)
    elif option.verb == "carry":
        use_action(hero)
        if helper := table.state.figures.get(str(option.detail("helper"))):
            hero.spend(helper=helper.id, halted=hero.act.halted or helper.act.halted or helper.act.spent > 0)
            use_whole_turn(helper)
        roster.carry(table, hero, table.state.figures[str(option.place)])
    else:
        yield from {"search": _search, "seek": _seek, "loot": _loot}[option.verb](table, hero)


def _lifts(scene: Scene, hero: Figure, fallen: Figure) -> Iterator[Option]:
    """ "Transportar a compañeros": a larger one takes the actions of two adjacent heroes."""
    if fallen.size <= hero.size:
        yield Option(f"carry:{fallen.id}", hero.id, fallen.id)
        return
    for ally in scene.allies_of(hero):
        if zones.adjacent(scene, hero, ally) and is_free_to_help(scene, ally) and not ally.carrying:
            yield Option(f"carry:{fallen.id}:{ally.id}", hero.id, fallen.id, (("helper", ally.id),))


def _search(table: DungeonTable, hero: Figure) -> Rule[None]:
    state = table.state
    section = state.board.section_at(hero.square)
    if section.id not in state.tested and not is_watched(state, hero.square):
        trap = yield from dark_player(table).obstacle(table, hero, Occasion.SEARCH, hero.square, None)
        if trap is not None:
            state.tested += (section.id,)
            yield from traps.meet_nearby(table, hero, trap)
        if trap is not None or hero.act.over or not hero.here:
            return
    use_action(hero)
    state.board = replace(state.board, searched=(*state.board.searched, section.id))
    roll = yield from attempt(table, hero, Attribute.PERCEPTION, "search", When.SEARCH)
    table.emit(Searched(hero.id, "room", section.id, roll.passed))
    if (
        roll.doubles
        and roll.dice[0] >= _treasure_face(state, hero)
        and roll.passed
        and asking.attribute(state, hero, Attribute.PERCEPTION) >= 0
    ):
        yield from finding.find_treasure(table, hero)
    elif roll.passed:
        yield from finding.find(table, hero, Haul(coins=d3(table.dice.die()) + 1))


def _treasure_face(scene: Scene, hero: Figure) -> int:
    """Near one who knows the secrets of magic, a double 5 finds treasure too."""
    near = (one for one in scene.heroes if scene.distance(one, hero) <= _LORE_RADIUS)
    return 6 - any(asking.has(scene, one, Trait.IDENTIFIES_MAGIC) for one in near)


def _seek(table: DungeonTable, hero: Figure) -> Rule[None]:
    section = table.state.board.section_at(hero.square)
    use_whole_turn(hero)
    roll = yield from attempt(table, hero, Attribute.PERCEPTION, "seek", When.SECRET_DOOR)
    doors = hidden_doors(table.state, section) if roll.passed else []
    table.emit(Searched(hero.id, "secret_doors", section.id, bool(doors)))
    for door in doors:
        find_door(table, hero, door)


def _loot(table: DungeonTable, hero: Figure) -> Rule[None]:
    state = table.state
    corpses, state.corpses = state.corpses, ()
    use_action(hero)
    roll = rolls.pool(table, hero, "loot", sum(corpse.dice for corpse in corpses), COIN_NEEDS)
    roll = _go_through(table, hero, roll)
    carried = tuple(design_of(item) for corpse in corpses for item in corpse.loot)
    table.emit(
        Searched(hero.id, "corpses", state.board.section_at(hero.square).id, roll.passed or bool(carried))
    )
    last = corpses[-1]
    if last.weapon and last.size == hero.size and _needs_a_weapon(state, hero):
        handling.receive(table, hero, state.numbered(design_of(last.weapon)) + gear.SALVAGED)
    draws = _BY_SIXES[min(roll.dice.count(6), len(_BY_SIXES) - 1)]
    yield from finding.find(table, hero, Haul(coins=roll.hits, items=carried, draws=draws))


def _go_through(table: DungeonTable, hero: Figure, roll: Roll) -> Roll:
    """ "Robar" and "Torturador"."""
    state = table.state
    for source, _ in asking.about(state, hero, Trait.PILFERS)[: min(roll.dice, default=6) <= 2]:
        roll = replace(roll, dice=tuple(table.dice.die() if die <= 2 else die for die in roll.dice))
        table.emit(Rolled(roll, source))
    for source, _ in asking.about(state, hero, Trait.TORTURES)[: 6 in roll.dice]:
        table.emit(SkillTold(hero.id, "questions"))
        for one in state.heroes:
            changes.bestow(table, one, source, _FOREWARNED, Until.INITIATIVE)
    return roll


def _needs_a_weapon(scene: Scene, hero: Figure) -> bool:
    """It has none, and no companion has one to spare."""

    def arms(figure: Figure) -> int:
        return sum(gear.weapon_of(item) is not None for item in figure.items)

    return arms(hero) == 0 and all(arms(ally) < 2 for ally in scene.allies_of(hero))

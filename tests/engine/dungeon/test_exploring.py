"""Doors, chests, searches, traps, pits and furniture."""

from dataclasses import replace

import pytest

from engine.dungeon.dark.components import Deck
from engine.dungeon.dark.state import Post
from engine.dungeon.effects.status import Term
from engine.dungeon.effects.terms import Condition
from engine.dungeon.effects.vocabulary import Harm
from engine.dungeon.events import Found, Rolled
from engine.dungeon.exploring import gaps
from engine.dungeon.items.content import ITEMS
from engine.dungeon.light import light_at
from engine.dungeon.pieces import Obstacle
from engine.dungeon.scene import Corpse
from engine.dungeon.terms import DoorKind, DoorState, Ground, Light, design_of
from tests.engine.dungeon.scene import Scene

LOCK = Obstacle("locked_door", "lock", on="door")


def two_rooms(kind=DoorKind.DOOR, **far):
    scene = Scene(*["....."] * 3).section("beyond", (5, 0), ["......"] * 3, **far)
    return scene.door("door", ((4, 1), (5, 1)), kind=kind)


def cross(scene, creature, choice, *dice):
    """A creature is never asked, so its option is carried out directly."""
    scene.begin().dice += dice
    (option,) = [one for one in gaps.options(scene.state, creature) if one.id == choice]
    assert list(gaps.perform(scene.match._table, creature, option)) == scene.dice == []


def sections(scene):
    return [section.id for section in scene.match.view(0).board.sections]


def test_revealing_from_an_arrow_and_opening_a_door_are_actions():
    """Desvelar zona, Abrir puertas inexploradas."""
    scene = two_rooms(DoorKind.ARCH)
    hero = scene.plain("sylwen", (1, 1))
    assert sections(scene.act(hero).do("move:4,1")) == ["hall"]
    assert sections(scene.do("reveal:door")) == ["hall", "beyond"]
    assert hero.act.acted
    scene = two_rooms()
    hero = scene.plain("odrun", (4, 1))
    assert "move:10,1" in scene.act(hero).do("open:door").offered
    assert hero.act.acted


def test_a_door_is_opened_only_squarely_but_may_be_tackled_diagonally():
    """Abrir puertas inexploradas."""
    scene = two_rooms()
    hero = scene.plain("odrun", (4, 0))
    assert scene.act(hero).refusal(hero.id, "door") == "door-diagonal"
    for obstacle, verb in (
        (Obstacle("riddle", "riddle", on="door"), "solve"),
        (Obstacle("darts", "trap", on="door"), "disarm"),
        (Obstacle("locked_door", "lock", on="door", failed=True), "smash"),
    ):
        scene = two_rooms().obstacle(obstacle)
        assert f"{verb}:door" in scene.act(scene.plain("odrun", (4, 0))).offered


def test_a_locked_door_spares_the_action_and_is_picked():
    """Ejemplo de juego, turno 1: lockpicks add one."""
    scene = two_rooms().cards(Deck.OBSTACLE, "locked_door", reserve=5)
    hero = scene.plain("odrun", (2, 1), hands=("javelin#90", "axe#91"))
    (picks,) = scene.give(hero, "lockpicks")
    scene.act(hero).do("move:4,1").do("open:door", scene.OBSTACLE).do("stow:javelin#90").do(f"equip:{picks}")
    assert (scene.detail("pick:door", "bonus"), hero.act.quick) == (1, 1)
    scene.do("pick:door", 4, 5)
    assert (scene.state.dark.reserve, scene.state.achievements, sections(scene)) == (4, 1, ["hall", "beyond"])


def test_a_door_that_resists_is_broken_with_noise():
    """Romper puertas: one quiet attempt, no roll to hit, and +1 initiative for each turn of it."""
    scene = two_rooms().obstacle(LOCK)
    hero = scene.plain("brannoch", (4, 1), strength=4, hands=("broadsword#90",))
    assert "smash:door" not in scene.act(hero).offered
    assert "pick:door" not in scene.do("pick:door", 2, 3).do("done").act(hero).offered
    scene.do("smash:door", 1, 3, 4, 5, 5).do("done")
    assert scene.state.board.door("door").wounds == 2
    scene.act(hero).do("smash:door", 2, 4, 5, 6, 6)
    assert (scene.state.board.door("door").state, scene.state.noise) == (DoorState.BROKEN, 2)
    assert scene.refusal(hero.id, "door") == "cannot-shut"


def test_enemies_behind_a_battered_door_add_the_noise_to_their_initiative():
    """Romper puertas."""
    scene = two_rooms().obstacle(replace(LOCK, failed=True))
    scene.state.dark.posts, scene.state.dark.prepaid = (Post("orc_raider", (9, 1)),), True
    hero = scene.plain("brannoch", (4, 1), strength=5, hands=("broadsword#90",))
    scene.act(hero).loosely("smash:door").do("done").act(hero).loosely("smash:door", *[6] * 6, 6, 5, 1, 2)
    rolls = [event.roll for event in scene.told(Rolled) if event.roll.who.startswith("orc_raider")]
    assert Term("rule:noise", 2) in rolls[0].terms
    assert scene.state.noise == 0


def test_an_explored_door_swings_as_a_quick_action():
    """Acciones rápidas."""
    scene = two_rooms()
    hero = scene.plain("odrun", (4, 1))
    scene.act(hero).do("open:door").do("close:door")
    assert "open:door" not in scene.offered
    assert scene.refusal(hero.id, "5,1") == "no-way"


def test_a_failed_riddle_seals_a_chest():
    """Resolver acertijo."""
    scene = Scene().fixture("chest", (1, 0)).obstacle(Obstacle("riddle", "riddle", on="chest"))
    hero = scene.plain("odrun", (0, 0))
    scene.act(hero).do("solve:chest", 2, 3).do("done").act(hero)
    assert scene.refusal(hero.id, "chest") == "sealed"


def test_a_picked_chest_yields_a_treasure():
    """Abrir cofre."""
    scene = Scene().fixture("chest", (1, 0))
    scene.act(scene.plain("pim", (0, 0))).loosely("open:chest", 5, 5)
    assert scene.told(Found)[0].treasure
    assert (scene.state.board.fixture("chest").used, scene.state.achievements) == (True, 1)


def test_an_undetected_trap_keeps_a_chest_shut_and_ends_the_activation():
    """Reacción ante las trampas."""
    scene = Scene().fixture("chest", (1, 0)).cards(Deck.OBSTACLE, "poisoned_needle", reserve=9)
    hero, _ = scene.plain("odrun", (0, 0), vitality=30), scene.plain("pim", (9, 7))
    scene.act(hero).loosely("open:chest", scene.OBSTACLE, 1, 2)
    assert (hero.act.over, scene.state.board.fixture("chest").used) == (True, False)


def test_a_detected_trap_stops_the_hero_and_has_its_own_target_to_disarm():
    """Desactivar trampas: detection 7, disarming 5."""
    scene = Scene().show((0, 0))
    hero = scene.plain("pim", (0, 0))
    with scene.playing(Obstacle("darts", "trap", detect=7, disarm=5)):
        scene.act(hero).do("move:6,0", 3, 4)
    assert (hero.square, scene.refusal(hero.id, "2,1")) == ((3, 0), "no-movement")
    scene.do("disarm:4,0", 2, 3)
    assert (scene.state.board.obstacles, scene.state.achievements) == ((), 2)


def test_a_runner_detects_at_minus_two_and_a_double_six_eases_disarming():
    """Correr, Desactivar trampas."""
    scene = Scene()
    hero = scene.plain("pim", (0, 0))
    with scene.playing(Obstacle("darts", "trap")):
        scene.act(hero).do("run", 3, 3).do("move:6,0", 6, 6)
    assert scene.told(Rolled)[-1].roll.total == 10
    assert scene.do("done").act(hero).detail("disarm:4,0", "bonus") == 1


def test_failing_to_disarm_springs_it_and_a_fumble_feeds_the_reserve():
    """Desactivar trampas, Pifias durante la exploración."""
    scene = Scene().obstacle(Obstacle("darts", "trap", deeds=(Harm(dice=1),), squares=((1, 0),)))
    hero = scene.plain("pim", (0, 0))
    scene.act(hero).do("disarm:1,0", 1, 1, 6)
    assert (hero.wounds, scene.state.dark.reserve, scene.state.board.obstacles) == (1, 1, ())


def test_a_pit_on_an_arrow_is_jumped_into_the_unknown():
    """Máxima incertidumbre."""
    scene = two_rooms(DoorKind.ARCH)
    hero = scene.plain("sylwen", (3, 1))
    with scene.playing(Obstacle("pit", "trap", disarm=None, pit=True)):
        scene.act(hero).do("move:4,1").do("reveal:door", 5, 5)
    assert (hero.square, hero.act.acted, sections(scene)) == ((3, 1), False, ["hall"])
    scene.do("done").act(hero).do("jump:5,1", 3, 3)
    assert (hero.square, sections(scene)) == ((5, 1), ["hall", "beyond"])


def test_a_jump_interrupts_a_move():
    """Salto destacado: -1 over more than one square, and no further in all than Move."""
    scene = Scene("..oo......")
    hero = scene.plain("sylwen", (0, 0), move=6, agility=4)
    scene.act(hero).do("move:1,0").do("jump:4,0", 3, 4)
    assert scene.told(Rolled)[-1].roll.total == 10
    assert ("move:6,0" in scene.offered, "move:7,0" in scene.offered) == (True, False)


def test_a_pit_at_a_bend_can_be_jumped():
    scene = Scene(".o", "#.")
    assert "jump:1,1" in scene.act(scene.plain("sylwen", (0, 0))).offered


def test_no_jump_crosses_more_than_three_squares():
    scene = Scene(".vvvv.")
    assert "jump:5,0" not in scene.act(scene.plain("sylwen", (0, 0))).offered


def test_a_jumper_pushes_back_whoever_fills_the_landing():
    """Salto destacado."""
    scene = Scene(".o...", ".o...")
    hero, foe, _ = scene.plain("sylwen", (0, 0)), scene.brute((2, 0)), scene.brute((2, 1))
    scene.act(hero).do("jump:2,0", 5, 5)
    assert (hero.square, foe.square[0], hero.act.halted) == ((2, 0), 3, True)


def test_a_failed_jump_is_a_fall_of_four_dice_and_a_stun():
    """Caídas."""
    scene = Scene(".o..")
    hero, _ = scene.plain("sylwen", (0, 0), natural_armour=3), scene.plain("pim", (3, 0))
    scene.act(hero).do("jump:2,0", 2, 2, 1, 2, 3, 6)
    assert (hero.square, hero.wounds, hero.status.conditions) == ((1, 0), 2, (Condition.STUNNED,))
    assert hero.act.over


def test_a_chasm_is_the_end():
    """Caídas."""
    scene = Scene(".v..")
    hero, _ = scene.plain("sylwen", (0, 0)), scene.plain("pim", (3, 0))
    assert not scene.act(hero).do("jump:2,0", 2, 2).state.figures[hero.id].here


def test_a_creature_that_fails_to_jump_a_chasm_is_eliminated():
    """Caídas."""
    scene = Scene(".v...")
    _, foe = scene.plain("sylwen", (4, 0)), scene.brute((0, 0))
    cross(scene, foe, "jump:2,0", 2, 2)
    assert scene.state.creatures == []


def test_a_creature_may_destroy_a_walkway():
    """Construir pasarela."""
    scene = Scene(".vv...").show((0, 0))
    scene.state.board = scene.state.board.with_ground([(1, 0), (2, 0)], Ground.WALKWAY)
    _, foe = scene.plain("sylwen", (5, 0)), scene.brute((0, 0))
    cross(scene, foe, "unbridge:1,0")
    assert (scene.state.board.grid.ground[2, 0], foe.act.acted) == (Ground.CHASM, True)


@pytest.mark.parametrize(("die", "holds"), [(1, False), (2, True)])
def test_a_walkway_gives_way_under_a_large_figure_on_a_one(die, holds):
    """Construir pasarela."""
    scene = Scene(".==..")
    giant, _ = scene.plain("torvek", (0, 0), size=3), scene.plain("pim", (4, 0))
    scene.act(giant).do("move:3,0", die)
    assert (giant.here, scene.state.board.grid.ground[2, 0] is Ground.WALKWAY) == (holds, holds)


def test_a_push_from_a_ledge_is_a_fall_of_one_die():
    """Caídas."""
    scene = Scene("11..")
    hero, foe = scene.plain("hild", (0, 0), strength=1), scene.brute((1, 0), vitality=30)
    scene.act(hero).loosely(f"attack:unarmed:{foe.id}", 5, 4, 1, 2).loosely("push:2,0")
    assert scene.told(Rolled)[-1].roll.dice == (1,)
    assert (foe.square, foe.status.conditions) == ((2, 0), (Condition.STUNNED,))


@pytest.mark.parametrize(("enemy", "totals"), [(None, [8, 10]), ((0, 0), [7, 10]), ((3, 0), [8, 9])])
def test_a_rope_helps_a_climber_out(enemy, totals):
    """Trepar fosos, Ayuda de un aliado: an enemy hinders whichever it is beside."""
    scene = Scene(".o..", "#...")
    climber, helper = scene.plain("sylwen", (1, 0)), scene.plain("brannoch", (2, 0))
    scene.give(helper, "rope")
    if enemy:
        scene.brute(enemy)
    scene.act(climber).do("climb:2,1", 2, 2, 3, 3)
    assert [event.roll.total for event in scene.told(Rolled)] == totals
    assert climber.square == ((2, 1) if totals[1] == 10 else (1, 0))


def test_two_heroes_build_a_walkway_which_an_action_destroys():
    """Construir pasarela."""
    scene = Scene(".vv.")
    first, second = scene.plain("sylwen", (0, 0)), scene.plain("odrun", (3, 0))
    scene.give(second, "rope", "pitons")
    scene.act(first).do("bridge:3,0")
    assert (second.pack, second.act.acted, scene.detail("move:2,0", "cost")) == ((), True, 4)
    scene.do("done").do("end_turn").act(first).do("unbridge:1,0")
    assert scene.state.board.grid.ground[2, 0] is Ground.CHASM


@pytest.mark.parametrize(("perception", "dice"), [(2, (4, 5)), (-1, (5, 6))])
def test_a_secret_door_is_found_standing_still(perception, dice):
    """Buscar puertas secretas; Ejemplo de juego, turno 6."""
    scene = two_rooms(DoorKind.SECRET)
    hero = scene.plain("sylwen", (1, 1), perception=perception)
    assert scene.act(hero).match.view(0).board.doors == ()
    assert scene.do("seek", *dice).refusal(hero.id, "2,1") == "no-movement"
    assert "seek" not in scene.do("done").act(hero).do("move:4,1").offered
    assert (sections(scene.do("open:door")), scene.state.achievements) == (["hall", "beyond"], 1)


@pytest.mark.parametrize(("dice", "coins"), [((4, 5), 0), ((5, 5, 1), 2), ((5, 5, 6), 4)])
def test_a_room_is_searched_once_for_a_few_coins(dice, coins):
    """Registrar habitación; Ejemplo de juego, turno 3: the scenario die comes first."""
    scene = Scene().cards(Deck.OBSTACLE, "shock")
    hero = scene.plain("odrun", (0, 0))
    scene.act(hero).do("search", scene.BLANK, *dice)
    assert (hero.coins, "move:2,0" in scene.offered) == (coins, True)
    assert "search" not in scene.do("done").act(hero).offered


def test_finding_the_main_room_closes_earlier_searches():
    """Registrar habitación, Registrar o interactuar con elemento."""
    scene = two_rooms(main=True).fixture("barrels", (3, 0))
    hero = scene.plain("odrun", (4, 1))
    assert {"search", "examine:barrels"} <= {*scene.act(hero).offered}
    assert {"search", "examine:barrels"}.isdisjoint(scene.loosely("open:door").do("done").act(hero).offered)
    assert scene.state.achievements == 1


def test_nothing_is_explored_in_combat_but_a_door():
    """Acciones."""
    scene = two_rooms().fixture("chest", (4, 2))
    hero, _ = scene.plain("odrun", (4, 1)), scene.brute((0, 0))
    assert {"search", "seek", "open:chest", "open:door"} & {*scene.act(hero).offered} == {"open:door"}
    assert scene.refusal(hero.id, "chest") == "in-combat"


def test_a_wardrobe_gives_a_special_item_on_eleven_and_fortune_cannot_help():
    """Ejemplo de juego, turno 2; La Fortuna, nota 1."""
    scene = Scene().fixture("wardrobe", (1, 0))
    hero = scene.plain("brannoch", (0, 0), fortune=3)
    scene.act(hero).do("examine:wardrobe", 5, 6)
    (item,) = scene.told(Found)[0].items
    scene.do(f"give:{item}:{hero.id}")
    assert ITEMS[design_of(item)].deck == "special" or ITEMS[design_of(item)].veiled == "potion"
    assert hero.pack == (item,)
    assert scene.do("done").act(hero).refusal(hero.id, "wardrobe") == "already-searched"


def test_what_a_fountain_gives_one_it_gives_each_once():
    """Registrar o interactuar con elemento."""
    scene = Scene().fixture("fountain", (1, 0), (2, 0), (1, 1), (2, 1))
    first, second = scene.plain("hild", (0, 0), wounds=3), scene.plain("pim", (0, 1), wounds=3)
    scene.act(first).do("examine:fountain", 4).do("done").act(second).do("examine:fountain").do("done")
    assert first.wounds == second.wounds < 3
    assert "examine:fountain" not in scene.act(first).offered


def test_corpses_give_a_coin_for_each_four_and_an_item_for_two_sixes():
    """Registrar cadáveres."""
    scene = Scene()
    hero = scene.plain("hild", (0, 0))
    scene.act(hero).state.corpses = (Corpse("orc_raider", 1, 2), Corpse("orc_ravager", 3, 2, weapon="axe"))
    scene.do("face:3").do("loot", 3, 4, 6, 6)
    (found,) = scene.told(Found)
    assert (found.coins, [ITEMS[design_of(item)].deck for item in found.items]) == (3, ["common"])
    assert [design_of(item) for item in hero.pack] == ["axe"]


@pytest.mark.parametrize(("kind", "dice", "moved"), [("barrels", (), True), ("wardrobe", (2, 3), False)])
def test_furniture_as_tall_as_its_mover_takes_a_strength_test(kind, dice, moved):
    """Mover mobiliario."""
    scene = Scene().fixture(kind, (1, 0))
    scene.act(scene.plain("hild", (0, 0))).do(f"shift:{kind}:2,0", *dice)
    assert scene.state.board.fixture(kind).squares == (((2, 0) if moved else (1, 0)),)


def test_persuasion_loses_ties_and_grows_harder():
    """Persuadir: +1 for the same race, -1 for each hero before, and one threat for the party."""
    scene = Scene().fixture("prisoner", (1, 0))
    first, second = scene.plain("brannoch", (0, 0)), scene.plain("hild", (0, 1), race="dwarf")
    assert scene.act(first).detail("persuade:prisoner", "bonus") == 5
    scene.do("persuade:prisoner", 2, 3, 3, 4).do("done").act(second)
    assert scene.detail("persuade:prisoner", "bonus") == 3
    scene.do("threaten:prisoner", 1, 2, 6, 5).do("done").act(first)
    assert {"persuade:prisoner", "threaten:prisoner"}.isdisjoint(scene.offered)


def test_a_torch_in_hand_lights_its_section():
    """Encender fuente de luz."""
    scene = Scene(light=Light.DARK)
    hero = scene.plain("hild", (0, 0), hands=("torch#90",))
    assert light_at(scene.act(hero).state, (9, 7)) is Light.DARK
    assert light_at(scene.do("light:torch#90").state, (9, 7)) is Light.LIT
    assert light_at(scene.do("stow:torch#90").state, (9, 7)) is Light.DARK

"""The adventurer's choices in staged situations, and in whole games."""

from dataclasses import replace

import pytest

import engine
from engine.dungeon.bots.adventurer import Adventurer
from engine.dungeon.bots.reasons import Why
from engine.dungeon.combat.content import HEROES
from engine.dungeon.items.content import FIXTURES
from engine.dungeon.pieces import Obstacle
from engine.dungeon.terms import DoorKind, DoorState, Side
from tests.engine.dungeon.scene import Scene


def advice_in(scene):
    return Adventurer().advise(scene.match.view(0), scene.decision)


def play(scene, until, limit=200):
    """With real dice. Returns the options chosen."""
    match, chosen = scene.start(seed=3), []
    while not until():
        assert match.decision is not None and len(chosen) < limit, chosen[-9:]
        chosen.append(Adventurer().choose(match.view(0), match.decision))
        match.choose(chosen[-1])
    return chosen


def is_open(scene):
    return lambda: (
        scene.state.board.door("door").state is not DoorState.UNEXPLORED
        or len(scene.state.board.sections) > 1
    )


def test_it_finishes_off_the_weaker_enemy():
    scene = Scene()
    hero = scene.plain("brannoch", (2, 4), hands=("broadsword",))
    scene.brute((3, 4))
    weak = scene.brute((3, 3), wounds=7)
    advice = advice_in(scene.act(hero))
    assert (advice.option, advice.reason) == (f"attack:broadsword:{weak.id}", Why.ATTACK)


def test_an_archer_draws_a_sword_when_an_enemy_is_upon_it():
    scene = Scene()
    hero = scene.plain("sylwen", (2, 4), hands=("longbow",), pack=("broadsword",), agility=0)
    scene.brute((3, 4))
    assert advice_in(scene.act(hero)).option == "equip:broadsword"


def test_it_walks_up_to_strike_and_steps_out_to_shoot():
    for hands, option in ((("broadsword",), "move:5,"), (("short_bow",), "move:")):
        scene = Scene().fixture("statue", (3, 4))
        hero = scene.plain("brannoch", (2, 4), hands=hands)
        scene.brute((6, 4))
        advice = advice_in(scene.act(hero))
        assert (advice.option.startswith(option), advice.reason) == (True, Why.TAKE_POSITION)


def test_it_drinks_when_badly_hurt_and_not_for_a_scratch():
    for wounds, drinks in ((6, True), (1, False)):
        scene = Scene()
        hero = scene.plain("brannoch", (2, 4), pack=("healing_potion",), wounds=wounds)
        assert (advice_in(scene.act(hero)).option == "use:healing_potion") == drinks


def test_it_keeps_its_last_fortune_for_a_fatal_blow():
    scene = Scene()
    scene.plain("brannoch", (2, 4), fortune=2, wounds=7, facing=2)
    scene.brute((3, 4), hands=("broadsword",))
    match, answers = scene.start(Side.DARK, seed=1), []
    for _ in range(40):
        if match.decision is None or match.decision.kind == "fate":
            break
        answers.append(Adventurer().choose(match.view(0), match.decision))
        match.choose(answers[-1])
    assert (scene.state.figures["brannoch"].fortune, Adventurer().choose(match.view(0), match.decision)) == (
        2,
        "defy",
    )


def test_the_party_marches_to_a_far_door_and_the_locksmith_picks_it():
    scene = Scene(*["." * 24] * 2).section("beyond", (24, 0), ["..", ".."]).door("door", ((23, 0), (24, 0)))
    scene.plain("brannoch", (1, 0), melee=6)
    scene.plain("pim", (0, 0), dexterity=4)
    scene.obstacle(Obstacle("locked_door", "lock", on="door"))
    chosen = play(scene, is_open(scene))
    assert chosen[0].startswith("march") and chosen[-1] == "pick:door"
    assert scene.state.figures["pim"].square == (23, 0)


@pytest.mark.parametrize("row", ["...o...", "......o", "...~~.."])
def test_it_crosses_what_lies_between_it_and_the_way_on(row):
    scene = Scene(row).section("beyond", (7, 0), [".."]).door("door", ((6, 0), (7, 0)), kind=DoorKind.ARCH)
    scene.plain("sylwen", (0, 0), agility=8)
    assert {"jump", "swim"} & {option.partition(":")[0] for option in play(scene, is_open(scene))}


@pytest.mark.parametrize("disarm", [5, None])
def test_a_trap_before_an_arch_does_not_hold_the_party_up(disarm):
    scene = Scene(*["." * 6] * 2).section("beyond", (6, 0), ["..", ".."])
    scene.door("door", ((5, 0), (6, 0)), ((5, 1), (6, 1)), kind=DoorKind.ARCH)
    for name, square, melee in (("pim", (4, 0), 4), ("sylwen", (4, 1), 4), ("hild", (3, 0), 6)):
        scene.plain(name, square, melee=melee)
    scene.obstacle(Obstacle("stakes", "trap", disarm=disarm, squares=((5, 0), (5, 1))))
    assert play(scene, is_open(scene))[-1] == "reveal:door"


@pytest.mark.parametrize("served", [("hild",), ("hild", "sylwen")])
def test_a_blessing_that_the_foremost_have_had_does_not_hold_the_party_up(served):
    """In single file, those who have had theirs stand between the altar and the rest."""
    scene = Scene("." * 14).section("beyond", (14, 0), [".."]).door("door", ((13, 0), (14, 0)))
    scene.fixture("altar", (0, 0), (1, 0))
    for name, x, melee in (("hild", 2, 4), ("pim", 4, 6), ("sylwen", 3, 4)):
        scene.plain(name, (x, 0), melee=melee, move=2)
    plan = scene.state.plan
    shared = next(row for row, one in enumerate(FIXTURES["altar"].outcomes) if one.shared)
    altar = replace(plan.fixtures[0], used=True, outcome=shared, served=served)
    scene.state.plan = replace(plan, fixtures=(altar,))
    assert play(scene, is_open(scene))[-1] == "open:door"


def test_a_poor_swimmer_hemmed_in_by_friends_does_not_hold_the_party_up():
    scene = Scene("....", "~...").section("beyond", (4, 0), ["..", ".."]).door("door", ((3, 1), (4, 1)))
    scene.plain("brannoch", (0, 1), melee=6, agility=1)
    for name, square in (("hild", (0, 0)), ("pim", (1, 0)), ("sylwen", (1, 1))):
        scene.plain(name, square)
    assert play(scene, is_open(scene), limit=60)[-1] == "open:door"


@pytest.mark.parametrize("hero", HEROES)
def test_every_hero_plays_an_adventure_to_its_end(hero):
    match = engine.new_match("dungeon", players=1, seed=5, options={"heroes": hero})
    for _ in range(1500):
        if match.decision is None:
            break
        advice = Adventurer().advise(match.view(0), match.decision)
        assert Why(advice.reason) is not Why.GIVE_UP
        match.choose(advice.option)
    assert match.view(0).ending in ("won", "fallen")

"""Fortune for the lesser rolls, what creatures do when their way is barred, and the end of a march."""

from dataclasses import replace

from engine.dungeon.dark import activation
from engine.dungeon.effects import deeds
from engine.dungeon.effects.vocabulary import Harm
from engine.dungeon.terms import DoorKind, DoorState, Side
from tests.engine.dungeon.combat.arena import HIT, Arena, wounding
from tests.engine.dungeon.combat.test_natures import beast, uses
from tests.engine.dungeon.combat.test_skills import attack, skilled

CHASM = ["....v....."] * 8


def activate(arena, *dice):
    arena.state.side = Side.DARK
    arena.run(activation.activate(arena.table, arena.foe), *dice)
    return arena.foe


def test_fortune_rerolls_a_heros_breakage_and_save():
    """La Fortuna: the last roll that the hero made."""
    arena = attack(skilled("mighty", fortune=1), 1, 1, 2, 3, 1, 6, say=["keep", "reroll:0"])
    assert [one.item for one in arena.state.board.dropped] == ["broadsword"]
    arena = skilled("scarred", fortune=1)
    arena.play(arena.foe, "attack", *HIT, *wounding(2, 4), 3, 4, say=["keep", "keep", "reroll:0"])
    assert (arena.me.wounds, arena.me.fortune) == (1, 0)


def test_fortune_rerolls_an_attackers_poison():
    """La Fortuna: the last roll of a rival who has attacked."""
    arena = beast("venom", hero={"fortune": 1})
    uses(arena, "attack", *HIT, *wounding(1, 4), 3, 2, say=["keep", "keep", "reroll:0"])
    assert (arena.me.wounds, arena.conditions(arena.me)) == (1, set())


def test_a_traps_dice_are_marked_as_against_the_hero():
    arena = skilled("mighty", fortune=1)
    arena.run(deeds.do(arena.table, [Harm(dice=2)], None, arena.me, "card:trap"), 5, 5)
    assert arena.asked[0].options[0].detail("suffered")


def test_a_creature_uses_the_dearest_consumable_that_helps():
    """Objetos consumibles."""
    arena = Arena(*["...vvvv..."] * 8).pair(
        foe={"pack": ("bandages", "healing_potion"), "wounds": 4}, apart=5
    )
    assert (activate(arena).wounds, arena.foe.pack) == (0, ("bandages",))
    assert activate(Arena(*["...vvvv..."] * 8).pair(foe={"pack": ("bandages",)}, apart=5)).pack == (
        "bandages",
    )


def test_a_creature_jumps_a_gap_that_it_cannot_walk_round():
    """Movimiento de criaturas; Saltar."""
    assert activate(Arena(*CHASM).pair(apart=3), 3, 3).square[0] == 3
    assert not activate(Arena(*CHASM).pair(apart=3), 2, 3).here


def test_a_flyer_crosses_a_chasm_at_half_its_move_indoors():
    """Volar."""
    for theme, column in (("hall", 8), ("meadow", 5)):
        arena = Arena(*[".........v.."] * 8, theme=theme).pair(foe={"skills": ("flight",)}, apart=9)
        arena.foe.kind = "crypt_bat"
        assert activate(arena).square[0] == column


def test_a_creature_breaks_a_barricade():
    """Mover mobiliario: Armour 5 and Vitality 5."""
    arena = Arena(*["....."] * 8).section("beyond", (5, 3), (".....",) * 3).fixture("wardrobe", (4, 4))
    arena.door("door", ((4, 4), (5, 4)), kind=DoorKind.ARCH, state=DoorState.OPEN)
    board = arena.pair(foe={"hands": ("broadsword",)}, apart=5).state.board
    arena.state.board = board.with_fixture(replace(board.fixture("wardrobe"), moved=True))
    activate(arena, *wounding(5, 5))
    assert arena.state.board.fixture("wardrobe") is None


def test_nobody_ends_a_march_facing_a_wall():
    arena = Arena()
    hero = arena.plain("brannoch", (7, 4))
    arena.loose = True
    arena.begin().do("march:9,4")
    assert (hero.square, hero.facing in (0, 4)) == ((9, 4), True)

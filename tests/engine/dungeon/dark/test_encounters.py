"""Encounters, where their creatures stand, and the Leader."""

import pytest

from engine.dungeon import roster
from engine.dungeon.combat import arms
from engine.dungeon.dark import encounters, hooks
from engine.dungeon.dark import events as e
from engine.dungeon.dark.components import Deck
from engine.dungeon.dark.content import ENCOUNTERS
from engine.dungeon.dark.state import Post
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.terms import DoorState, Light, span
from tests.engine.dungeon.dark.lair import BLANK, ENCOUNTER, Lair

pytestmark = pytest.mark.usefixtures("bestiary")
LARGE = ["." * 8] * 8


def drawing(card, *rows, **more):
    return Lair.before(*rows, **more).cards(Deck.ENCOUNTER, card)


def test_the_die_calls_an_encounter_and_the_table_names_its_creatures():
    """Activación de cartas de Encuentro: a 3 is the second row."""
    lair = drawing("enemies")
    assert len(lair.reveal(ENCOUNTER, 3)) == 5
    assert (lair.kinds, lair.reserve) == (["mummy", *["zombie"] * 4], 14)
    assert all(one.facing in (5, 6, 7) for one in lair.state.creatures)


def test_an_encounter_steps_back_to_a_row_that_can_be_paid_for():
    """The example of the undead: with 4, four skeletons come instead of a mummy and four zombies."""
    lair = drawing("enemies", reserve=4)
    lair.reveal(ENCOUNTER, 3)
    assert (lair.kinds, lair.reserve) == (["bow", "bow", "spear", "spear"], 0)


def test_an_encounter_beyond_the_reserve_is_discarded():
    """The same example, with 3."""
    lair = drawing("enemies", reserve=3)
    assert lair.reveal(ENCOUNTER, 3) == []
    assert lair.reserve == 3 + ENCOUNTERS["enemies"].discard


def test_no_creature_takes_more_than_half_of_the_budget():
    """Cartas de Encuentro."""
    lair = drawing("special_creature", reserve=9)
    lair.state.dark.budget = 9
    assert lair.reveal(ENCOUNTER, 1) == []


def test_no_die_is_rolled_in_the_first_turn():
    lair = drawing("enemies")
    lair.state.round = 1
    assert lair.reveal() == []


@pytest.mark.parametrize(
    ("empty", "value", "broken", "again"),
    [(1, 20, False, None), (2, 20, False, "quiet"), (0, 20, True, "broken_door"), (1, 101, False, "quiet")],
)
def test_a_miss_is_rolled_again_after_noise_or_quiet(empty, value, broken, again):
    """Activación de cartas de Encuentro, and Aumenta el reto above 100."""
    lair = drawing("enemies")
    lair.state.dark.empty_sections, lair.state.dark.party_value = empty, value
    lair.reveal(*[BLANK] * (2 if again else 1), broken=broken)
    assert lair.told(e.ScenarioRolled)[-1].again == again
    assert lair.state.dark.empty_sections == empty + 1


@pytest.mark.parametrize(("value", "modifier"), [(29, 1), (30, 2), (149, 4)])
def test_a_large_room_always_has_an_encounter_and_adds_to_its_die(value, modifier):
    """+1 for a large section and +1 for each 30 of the party, up to +4."""
    lair = drawing("wanderers", *LARGE)
    lair.state.dark.party_value = value
    assert lair.reveal(1)
    assert lair.told(e.CreaturesGenerated)[0].modifier == modifier


def test_a_room_is_filled_cheapest_first_like_a_chequerboard():
    """Colocación en habitaciones: axes, spear, bows, then the Elite; the first is three squares ahead."""
    lair = drawing("enemies")
    lair.state.dark.party_value = 30
    lair.reveal(ENCOUNTER, 6)
    assert [kind for kind, _ in lair.placed] == ["axe", "axe", "axe", "spear", "bow", "bow", "veteran"]
    assert [square for _, square in lair.placed] == [(8, 2), (8, 4), (8, 0), (9, 3), (9, 5), (9, 1), (10, 2)]


def test_in_a_large_room_no_two_touch():
    """Salas grandes."""
    lair = drawing("enemies", *LARGE)
    lair.reveal(6)
    squares = [square for _, square in lair.placed]
    assert len(squares) == 7 and all(span(a, b) > 1 for a in squares for b in squares if a != b)


def test_a_creature_alone_stands_in_the_middle_on_the_far_side():
    """Criaturas solitarias."""
    lair = drawing("wanderers")
    lair.reveal(ENCOUNTER, 5)
    assert lair.placed == [("mummy", (9, 3))]


def test_a_corridor_is_filled_in_a_zigzag_from_its_far_end():
    """Colocación en pasillos: missiles come before long weapons."""
    lair = drawing("enemies", " ", " ", "......", "......", kind="corridor")
    lair.reveal(ENCOUNTER, 1)
    assert lair.placed == [("bow", (11, 2)), ("bow", (10, 3)), ("spear", (9, 2)), ("spear", (8, 3))]


def test_those_without_a_square_are_neither_placed_nor_paid_for():
    """Colocación en habitaciones: six squares, one with a table; a wardrobe fills the seventh."""
    lair = (
        drawing("enemies", " ", "....", ".....", "....")
        .fixture("crates", (9, 1))
        .fixture("wardrobe", (10, 2))
    )
    lair.state.dark.party_value = 30
    lair.reveal(ENCOUNTER, 6)
    assert {square for _, square in lair.placed} == {(x, y) for x in (8, 9) for y in (1, 2, 3)}
    assert (lair.told(e.CreaturesLeftOut)[0].creatures, lair.reserve) == (("veteran",), 14)


def test_a_large_creature_fills_four_squares_and_rolls_for_a_skill_with_each_hero():
    """Habilidades extra."""
    lair = drawing("special_creature")
    lair.reveal(ENCOUNTER, 1, 3, 3)
    (ogre,) = lair.state.creatures
    assert len(ogre.squares) == 4 and min(span(square, (5, 2)) for square in ogre.squares) > 2
    assert (ogre.skills, ogre.value, lair.reserve) == (("mighty",), 8, 12)


def test_a_quiet_element_keeps_encounters_out():
    """Elementos especiales, H."""
    assert drawing("enemies", *LARGE).fixture("witch", (13, 7)).reveal() == []


def test_a_posted_creature_comes_only_if_it_is_free_or_can_be_paid_for():
    """Aventuras, Otros elementos."""
    lair = Lair.before(reserve=2)
    lair.state.dark.posts = (Post("veteran", (10, 0)), Post("mummy", (10, 4)), Post("axe", (9, 5), free=True))
    lair.reveal()
    assert (lair.placed, lair.reserve) == ([("mummy", (10, 4)), ("axe", (9, 5))], 0)


def test_darkness_that_lay_face_up_falls_on_the_next_section():
    lair = Lair.before()
    lair.state.dark.waiting = ("darkness",)
    lair.reveal()
    assert (lair.state.board.section("beyond").light, lair.state.dark.waiting) == (Light.DARK, ())


def test_above_150_an_elite_is_hardened():
    """Aumenta el reto: +1 to its rolls and an extra action, at double the cost."""
    lair = drawing("wanderers")
    lair.state.dark.party_value = 151
    lair.reveal(ENCOUNTER, 6)
    (veteran,) = lair.state.creatures
    assert asking.attribute(lair.state, veteran, Attribute.MELEE) == 4
    assert (arms.attacks_left(lair.state, veteran), lair.reserve) == (2, 14)


def test_a_thief_stands_three_squares_from_the_least_perceptive():
    """Colocación por la carta de Ladrón."""
    lair = Lair()
    lair.plain("brannoch", (0, 0), perception=1), lair.plain("odrun", (6, 4), perception=-1)
    encounters.play_unbidden(lair.table, "thief")
    ((_, square),) = lair.placed
    assert span(square, (6, 4)) == 3 and span(square, (0, 0)) >= 3


@pytest.mark.parametrize(("other", "square"), [(0, 7), (8, 1)])
def test_a_thief_stands_no_nearer_to_any_other_hero(other, square):
    """Colocación por la carta de Ladrón: of the two squares at three from its victim, one is too near."""
    lair = Lair("." * 9)
    lair.plain("brannoch", (other, 0), perception=1), lair.plain("odrun", (4, 0))
    encounters.play_unbidden(lair.table, "thief")
    assert lair.placed == [("zombie", (square, 0))]


@pytest.mark.parametrize(("heroes", "kinds"), [(2, ["bow", "bow", "spear", "spear"]), (1, ["zombie"] * 2)])
def test_an_ambush_comes_from_an_explored_section_next_door(heroes, kinds):
    """Colocación por Emboscada y Refuerzos; a lone hero meets only wanderers."""
    lair = Lair.before(heroes=heroes)
    lair.section("unknown", (0, 3), ["." * 6] * 6).door("shut", ((0, 2), (0, 3))).show((6, 2))
    lair.dice += [1]
    encounters.play_unbidden(lair.table, "ambush")
    assert lair.kinds == kinds
    assert {lair.state.board.section_at(square).id for _, square in lair.placed} == {"beyond"}


def test_an_ambush_may_come_from_out_of_sight():
    """Colocación por Emboscada y Refuerzos, D: the door to the explored section has been shut again."""
    lair = Lair(*["......"] * 3).section("beyond", (6, 0), ["." * 6] * 6)
    lair.door("door", ((5, 2), (6, 2)), state=DoorState.CLOSED).show((6, 2)).plain("brannoch", (5, 2))
    lair.dice += [1]
    encounters.play_unbidden(lair.table, "ambush")
    assert [lair.state.board.section_at(square).id for _, square in lair.placed] == ["beyond"] * 2


@pytest.mark.parametrize("why", ["unexplored", "start", "two cards"])
def test_an_ambush_with_nowhere_to_come_from_is_discarded(why):
    """Cartas de Encuentro: not in the first section, and no more than two in one."""
    lair = Lair("......", "......", "......").section("beyond", (6, 0), ["." * 6] * 6)
    lair.door("door", ((5, 2), (6, 2)), state=DoorState.UNEXPLORED if why == "unexplored" else DoorState.OPEN)
    lair.show((6, 2)).plain("brannoch", (5, 2))
    lair.entrance(*[(11, 5)] * (why == "start"))
    lair.state.dark.encounters = ("beyond",) * 2 * (why == "two cards")
    assert encounters.play_unbidden(lair.table, "ambush") == []
    assert lair.told(e.DarkCardDiscarded)[0].why == "no_room"


def test_what_an_element_wakes_costs_half():
    """Elementos especiales, G."""
    lair = Lair.before(reserve=1).fixture("bone_pile", (6, 3)).show((6, 2))
    lair.play(hooks.wake(lair.table, lair.state.heroes[0], lair.state.board.fixtures[0]), 1)
    assert (lair.kinds, lair.reserve) == (["zombie"] * 2, 0)


def throne_room(heroes, reserve, leader="champion"):
    lair = Lair.before(*LARGE, heroes=heroes, reserve=reserve, main=True)
    lair.state.dark.posts = (Post(leader, (13, 7), leader=True),)
    return lair


def leader_of(lair):
    return next(one for one in lair.state.creatures if one.leader)


def test_the_leader_gains_skills_vitality_and_actions():
    """Mejora del Líder, the example: 6, 2, 1, 1 buy 4 points of skills, and 16 down to 10 buys 2 Vitality."""
    lair = throne_room(heroes=4, reserve=24)
    lair.reveal(1, 6, 2, 1, 1)
    leader = leader_of(lair)
    assert lair.kinds == ["bow", "bow", "champion", "spear", "spear"]
    assert leader.skills == ("invulnerable", "shriek", "magic_resistance", "lethal_blow")
    assert (leader.square, leader.attributes.vitality, lair.reserve) == ((13, 7), 10, 10)
    assert arms.attacks_left(lair.state, leader) == 3


def test_an_ordinary_leader_gains_a_vitality_for_every_two():
    lair = throne_room(heroes=3, reserve=21, leader="minotaur")
    lair.reveal(1, 6, 6, 6)
    leader = leader_of(lair)
    assert (leader.attributes.vitality, arms.attacks_left(lair.state, leader)) == (3 + 3, 2)


def test_a_lone_hero_finds_the_leader_with_wanderers():
    """Reglas para héroes solitarios."""
    lair = throne_room(heroes=1, reserve=6)
    lair.reveal(1, 6)
    assert (lair.kinds, lair.reserve) == (["champion", "zombie", "zombie"], 4)


def test_troops_near_a_fallen_leader_test_their_courage():
    """Muerte del Líder: Troops within six squares flee unless they reach 10."""
    lair = Lair()
    lair.plain("brannoch", (0, 7))
    leader = lair.creature("champion", (0, 0), leader=True)
    for kind, square in (("axe", (6, 0)), ("spear", (1, 0)), ("bow", (7, 0)), ("veteran", (2, 0))):
        lair.creature(kind, square)
    lair.play(roster.knock_out(lair.table, leader), 3, 3, 3, 4)
    assert lair.kinds == ["bow", "spear", "veteran"]

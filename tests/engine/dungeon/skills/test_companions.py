"""Mercenarios y animales."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine.dungeon import ending, fortune, roster, routes
from engine.dungeon.careers import fates
from engine.dungeon.careers.figures import sheet_of
from engine.dungeon.careers.sheet import ready_sheet
from engine.dungeon.companions import following, hiring
from engine.dungeon.companions.content import ANIMALS, COMPANIONS, MERCENARIES
from engine.dungeon.effects import kits
from engine.dungeon.game import RULES
from engine.dungeon.items.content import ITEMS
from engine.dungeon.magic import aiming
from engine.dungeon.terms import Ending
from tests.engine.dungeon.combat.arena import Arena, named, wounding


def followed(kind, square=(3, 4), arena=None, **hero):
    arena = arena or Arena()
    arena.me = arena.plain("brannoch", (2, 4), **hero)
    arena.pet = arena.state.figures[kind] = hiring.figure_of(kind, arena.me)
    arena.pet.square, arena.pet.presence = square, "here"
    return arena.ready()


def test_a_partys_value_counts_companions_and_items():
    """Valoración del grupo: 10 + a wolf 2 + a potion 1 + a magic sword 4."""
    sword = next(name for name, one in ITEMS.items() if one.base == "broadsword" and one.value == 4)
    arena = followed("wolf", value=10, hands=(sword,), pack=("dexterity_potion",))
    assert following.party_value(arena.state) == 17


def test_the_reserve_counts_a_companion_but_the_hero_is_still_alone():
    alone, served = (engine.new_match("dungeon", 1, 1, {"companion": one}).view(0) for one in ("", "wolf"))
    assert (served.dark.party_value - alone.dark.party_value, len(served.party)) == (2, 1)
    assert served.figures["wolf"].here


def test_a_horse_stays_outside_and_adds_nothing():
    """Solo monturas."""
    alone, served = (engine.new_match("dungeon", 1, 1, {"companion": one}).view(0) for one in ("", "horse"))
    assert (served.dark.party_value, served.companions[0].here) == (alone.dark.party_value, False)


@pytest.mark.parametrize(
    ("heroes", "kept", "kind", "refusal"),
    [
        (3, [("b", "wolf")], "owl", None),
        (3, [("b", "wolf")], "wolf", "companion-twice"),
        (3, [("a", "wolf")], "sellsword", "companion-has-one"),
        (3, [("b", "wolf"), ("c", "owl")], "sellsword", "companions-full"),
        (3, [("b", "wolf"), ("c", "owl")], "horse", None),
        (5, [("b", "wolf")], "owl", "companions-full"),
        (1, [("a", "wolf")], "sellsword", None),
        (1, [("a", "lookout")], "sellsword", None),
        (1, [("a", "wolf")], "owl", "companion-has-one"),
    ],
)
def test_limits(heroes, kept, kind, refusal):
    """One each, two in all, six figures, none alike. Héroes solitarios may have two."""
    assert hiring.why_not(heroes, kept, "a", kind) == refusal


def test_eloquence_and_animal_training_halve_prices():
    """Elocuencia: rounded up, one at a time, never the ogre. Adiestrar animal."""
    full = {kind: one.price for kind, one in COMPANIONS.items()}
    assert hiring.price(("eloquence",), "sawbones") == -(-full["sawbones"] // 2)
    assert hiring.price(("eloquence",), "sawbones", ["lookout"]) == full["sawbones"]
    assert [hiring.price(("eloquence",), one) for one in ("hired_ogre", "wolf")] == [
        full["hired_ogre"],
        full["wolf"],
    ]
    assert hiring.price(("animal_training",), "wolf") == full["wolf"] // 2
    arena = followed("sellsword", skills=("eloquence",))
    assert hiring.upkeep(arena.state, arena.pet) == -(-COMPANIONS["sellsword"].upkeep // 2)


def test_it_keeps_within_twelve_squares():
    arena = followed("wolf", (12, 4), Arena(*["." * 24] * 8))
    assert max(x for x, _ in routes.routes(arena.state, arena.pet)) == 14
    assert arena.act(arena.pet).refusal("wolf", "15,4") == "leash"


def test_only_heroes_and_sentries_explore():
    """Acciones: "solo los héroes"; Centinela."""
    for kind, explores in (("sellsword", False), ("lookout", True)):
        arena = Arena().section("beyond", (10, 3), ("...",) * 3).door("door", ((9, 4), (10, 4)))
        offered = followed(kind, (9, 4), arena).act(arena.pet).offered
        assert ("open:door" in offered, "search" in offered) == (explores, explores)


def test_it_takes_one_thing_to_use_up_and_gives_nothing():
    arena = followed("sellsword", pack=("healing_potion#1", "bandages#2", "rope#3", "axe#4"), coins=4)
    arena.plain("hild", (0, 0))
    arena.pet.wounds = 2
    gifts = [one for one in arena.act(arena.me).offered if one.endswith("sellsword")]
    assert gifts == ["give:healing_potion#1:sellsword", "give:bandages#2:sellsword"]
    assert "give:bandages#2:sellsword" not in arena.do(gifts[0]).offered
    offered = arena.do("done").act(arena.pet).offered
    assert not any(one.startswith(("give", "drop")) for one in offered)
    assert arena.do("use:healing_potion#1").pet.wounds == 0


def test_a_mercenary_borrows_a_weapon_only_for_one_that_it_has_lost():
    arena = followed("sellsword", pack=("axe#4",))
    arena.pet.hands = ("shield",)
    arena.act(arena.me).do("give:axe#4:sellsword")
    ending.finish(arena.table, Ending.WITHDREW)
    assert (arena.me.pack, arena.pet.pack) == (("axe#4",), ())


def test_an_animal_lends_its_senses_within_three_squares():
    """Animales con sentido agudizado."""
    arenas = [followed("wolf", (x, 4)) for x in (5, 6)]
    assert [one.value(one.me, "perception") for one in arenas] == [1, 0]


def test_a_familiar_helps_its_caster_and_shares_a_backlash():
    """Familiar."""
    arena = followed("owl", spells=("rune_of_iron",), mana=4)
    assert named(aiming.casting_terms(arena.state, arena.me, "rune_of_iron")) == {"familiar": 1}
    assert arena.play(arena.me, "cast", 1, 1, *wounding(2, 5)).pet.wounds == 2
    arena.pet.square = (4, 4)
    assert "familiar" not in named(aiming.casting_terms(arena.state, arena.me, "rune_of_iron"))


def test_only_a_lone_heros_companion_has_its_fortune():
    """La Fortuna, note 2; Héroes solitarios."""
    arena = followed("wolf", fortune=3)
    assert arena.run(fortune.defy_fate(arena.table, arena.pet), 5, say=["defy"]) and arena.me.fortune == 2
    arena.plain("hild", (0, 0))
    assert not arena.run(fortune.defy_fate(arena.table, arena.pet))


def test_it_may_declare_more_than_two_skills():
    """Uso de habilidades."""
    arena = followed("lookout")
    arena.pet.skills = ("accurate_shot", "vital_shot", "expert_marksman")
    assert kits.declared(arena.pet) == arena.pet.skills


def test_its_kills_score_and_its_fall_is_for_good():
    arena = followed("wolf")
    arena.run(roster.knock_out(arena.table, arena.brute((4, 4)), arena.pet))
    arena.run(roster.knock_out(arena.table, arena.pet))
    ending.finish(arena.table, Ending.WITHDREW)
    assert (arena.state.achievements, arena.state.dark_achievements, arena.state.companions) == (1, 0, [])


def test_it_follows_another_hero_when_its_own_falls_and_cannot_go_on_alone():
    arena = followed("wolf")
    others = [arena.plain("hild", (0, 0)), arena.plain("pim", (0, 1))]
    arena.run(roster.knock_out(arena.table, arena.me))
    arena.run(following.find_keeper(arena.table, arena.pet), say=["select:pim"])
    assert (arena.pet.status.keeper, arena.pet.owner) == ("pim", "brannoch")
    for hero in others:
        arena.run(roster.knock_out(arena.table, hero))
    ending.finish_if_deserted(arena.table)
    assert arena.state.ending is Ending.FALLEN


@pytest.mark.parametrize(("die", "kept"), [(1, ()), (6, ("wolf",))])
def test_it_stays_on_its_heros_sheet_unless_the_hero_dies(die, kept):
    arena = followed("wolf")
    arena.state.sheets = (ready_sheet("brannoch"),)
    arena.entrance((0, 0)).run(roster.knock_out(arena.table, arena.me))
    arena.run(fates.roll_fate(arena.table, arena.me, carried=False), die)
    assert (
        sheet_of(arena.state, "brannoch").companions
        == kept
        == tuple(one.id for one in arena.state.companions)
    )


@settings(max_examples=6, deadline=None, derandomize=True)
@given(st.sampled_from(MERCENARIES + ANIMALS), st.integers(0, 99), st.sampled_from(["adventurer", "random"]))
def test_games_with_a_companion_are_sound(kind, seed, bot):
    match = engine.new_match("dungeon", 1, seed, {"party": 2, "companion": kind})
    player = engine.new_bot("dungeon", bot, seed)
    for _ in range(60):
        if match.decision:
            match.choose(player.choose(match.view(0), match.decision))
    assert RULES.faults(match.state) + RULES.journal_faults(match.state, match.events(0)) == []

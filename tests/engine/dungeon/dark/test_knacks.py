"""The forms that skills take for the artificial Dark Player ("Listado de habilidades")."""

import pytest

from engine.dungeon import roster, routes
from engine.dungeon.combat import arms, sight
from engine.dungeon.combat.choices import Choice
from engine.dungeon.combat.events import Attacked, PowerUsed
from engine.dungeon.dark import knacks, mustering, plans
from engine.dungeon.dark.components import Creature
from engine.dungeon.dark.content import CREATURES
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Attribute, Question, When
from engine.dungeon.events import Moved
from engine.dungeon.terms import Cover, Ground, span
from tests.engine.dungeon.dark.lair import Lair

pytestmark = pytest.mark.usefixtures("bestiary")


@pytest.fixture
def lair():
    lair = Lair(*["." * 12] * 6)
    lair.plain("brannoch", (0, 0), vitality=60)
    return lair


def used(lair):
    return [(one.source.removeprefix("skill:"), *one.targets) for one in lair.told(PowerUsed)]


def borne(figure):
    return [one.source for one in figure.status.lasting]


def gifted(monkeypatch, *skills):
    monkeypatch.setitem(CREATURES, "axe", Creature(**dict(CREATURES["axe"]) | {"skills": skills}))


def test_an_escort_joins_the_dearest_ally_and_gives_it_light_cover(lair):
    """Escolta."""
    hero, ward = lair.state.heroes[0], lair.creature("veteran", (6, 0))
    lair.creature("mummy", (10, 5))
    escort = lair.creature("axe", (10, 2), skills=("escort",))
    assert sight.sight(lair.state, hero, ward).cover is Cover.NONE
    lair.play(knacks.begin(lair.table, escort))
    assert span(escort.square, ward.square) == 1 and escort.act.halted
    assert sight.sight(lair.state, hero, ward).cover is Cover.LIGHT


def test_a_trainer_brings_an_animal_for_nothing(lair, monkeypatch):
    """Adiestrar animal."""
    gifted(monkeypatch, "animal_training")
    names = mustering.bring_on(lair.table, mustering.line_up(lair.table, ["axe"], [(8, 3)]))
    trainer, pet = map(lair.state.figures.get, names)
    assert lair.state.distance(trainer, pet) == 1 and pet.attributes.intelligence <= 2 and lair.reserve == 20
    assert lair.dark_turn().told(Moved)


def test_a_teacher_trains_its_strongest_ally(lair):
    """Profesor marcial: +1 Melee, and never to 5."""
    weak, strong = lair.creature("axe", (9, 0)), lair.creature("axe", (9, 1), strength=4)
    master = lair.creature("axe", (9, 2), strength=5, melee=4)
    (teacher,) = mustering.line_up(lair.table, ["axe"], [(8, 4)])
    teacher.skills, teacher.attributes = ("martial_teacher",), master.attributes
    mustering.bring_on(lair.table, [teacher])
    assert [asking.attribute(lair.state, one, Attribute.MELEE) for one in (weak, strong, master)] == [3, 4, 4]


@pytest.mark.parametrize(
    ("skill", "melee", "potion", "keeps"),
    [
        ("poison_craft", 3, "poison_potion", False),
        ("poison_craft", 4, "poison_potion", True),
        ("herbalism", 4, "dexterity_potion", False),
    ],
)
def test_a_brewer_doses_the_dearest_ally_once(lair, skill, melee, potion, keeps):
    """Confección de venenos; Herbología. With Melee 4 it uses the poison itself."""
    ally, brewer = lair.creature("veteran", (6, 0), melee=5), lair.creature("axe", (10, 2), melee=melee)
    brewer.skills = (skill,)
    for _ in range(2):
        assert not lair.play(knacks.begin(lair.table, brewer))
    taker = brewer if keeps else ally
    assert used(lair) == [(skill, taker.id)] and borne(taker) == [f"item:{potion}"]


@pytest.mark.parametrize("allies", [2, 3])
def test_it_rallies_only_three_allies_or_more(lair, allies):
    """Insuflar ánimo."""
    for row in range(allies):
        lair.creature("axe", (10, row), value=0)
    lair.creature("veteran", (11, 5), skills=("rally",))
    assert len(used(lair.dark_turn())) == (allies == 3)


def test_first_aid_goes_to_the_dearest_wounded_ally(lair):
    """Primeros auxilios: 2 Vitality, for its action."""
    near, dear = lair.creature("mummy", (10, 3), wounds=1), lair.creature("champion", (6, 0), wounds=3)
    medic = lair.creature("axe", (10, 2), skills=("first_aid",))
    assert lair.play(knacks.begin(lair.table, medic)) and (near.wounds, dear.wounds) == (1, 1)


@pytest.mark.parametrize(("left", "dice", "after"), [(0, (2, 3, 6, 1), 3), (1, (), 1)])
def test_mana_is_recovered_only_when_none_is_left(lair, left, dice, after):
    """Recuperar Maná."""
    caster = lair.creature("axe", (10, 2), skills=("recover_mana",), mana=6)
    caster.attributes, caster.mana = caster.attributes.model_copy(update={"mana": 6}), left
    lair.play(knacks.begin(lair.table, caster), *dice)
    assert caster.mana == after


def test_it_distracts_rather_than_shoots(lair):
    """Despistar: as soon as it can."""
    lair.creature("bow", (4, 0), skills=("distract",))
    assert used(lair.dark_turn()) == [("distract", "brannoch")] and not lair.told(Attacked)


def test_an_alchemist_uses_components_on_its_first_spell(lair):
    """Alquimia."""
    caster = lair.creature("a_caster", (4, 0), skills=("alchemy",))
    caster.mana = 3
    lair.dark_turn()
    assert used(lair) == [("alchemy", caster.id)] and "item:magic_components" in borne(caster)
    assert asking.attribute(lair.state, caster, Question.CASTING) > 0


def test_a_battle_mage_closes_in(lair):
    """Hechicero guerrero."""
    assert not plans.behaviour_of(lair.creature("a_caster", (4, 0), skills=("battle_mage",))).keeps_away


@pytest.mark.parametrize(("skills", "melee"), [(("fearsome",), 4), ((), 3)])
def test_a_roar_helps_the_defence_of_the_fearsome(lair, skills, melee):
    """Rugido atronador."""
    beast = lair.creature("axe", (1, 0), skills=("thunderous_roar", *skills))
    lair.play(knacks.perform(lair.table, beast, Choice(arms.POWER, "skill:thunderous_roar", beast.id)))
    assert asking.attribute(lair.state, beast, Attribute.MELEE, frozenset({When.DEFENDING})) == melee


def test_a_pilferer_takes_something_light_which_stays_on_its_corpse(lair):
    """Robar: opposed Perception, in its first activation."""
    hero, thief = lair.state.heroes[0], lair.creature("axe", (6, 0), skills=("pilfer",))
    javelin, armour = lair.give(hero, "javelin", "chain_mail")
    lair.play(knacks.begin(lair.table, thief), 5, 4, 2, 3)
    assert hero.pack == (armour,) and thief.pack == (javelin,)
    lair.play(knacks.begin(lair.table, thief))
    lair.play(roster.knock_out(lair.table, thief, hero))
    assert lair.state.corpses[0].loot == (javelin,)


def test_an_aquatic_creature_rises_in_a_corner_of_the_water(monkeypatch):
    """Animal acuático."""
    gifted(monkeypatch, "aquatic")
    lair = Lair.before(*["...~~~"] * 5).show((6, 2))
    section = lair.state.board.section("beyond")
    placed = mustering.line_up(lair.table, ["axe", "spear"], list(section.glyphs()), section)
    assert placed[0].square in ((9, 0), (11, 0), (9, 4), (11, 4))
    assert lair.state.board.grid.ground[placed[1].square] is Ground.FLOOR


@pytest.mark.parametrize(("size", "width", "crosses"), [(4, 1, True), (4, 2, False), (3, 1, False)])
def test_a_huge_figure_strides_over_a_gap_narrower_than_its_base(size, width, crosses):
    """Tamaño enorme."""
    lair = Lair(*["....." + "o" * width + "......"] * 4)
    lair.plain("brannoch", (0, 0), vitality=60)
    giant = lair.creature("ogre", (8, 1), size=size)
    ends = {x for x, _ in routes.routes(lair.state, giant)}
    assert (4 in ends) == crosses and 5 not in ends
    if crosses:
        assert lair.dark_turn() and giant.square[0] < 5 and not giant.wounds

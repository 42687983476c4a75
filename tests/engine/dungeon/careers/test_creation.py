"""Making a hero, and choosing a party."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine.dungeon.careers import creation, files, party, suggesting
from engine.dungeon.careers.content import CONTENT, PROFESSIONS, RACES
from engine.dungeon.careers.figures import written_back
from engine.dungeon.careers.sheet import HeroSheet, ready_sheet
from engine.dungeon.combat.content import HEROES, LORES, SKILLS, SPELLS
from engine.dungeon.effects.kits import falls_short
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.items import gear


def buying(sheet, *attributes):
    for name in map(Attribute, attributes):
        assert creation.why_not_raise(sheet, name) is None
        sheet = creation.raised(sheet, name)
    return sheet


def start(*own, **options):
    return engine.new_match("dungeon", 1, 1, {"own": [one.model_dump() for one in own], **options})


def test_the_elf_warrior_of_the_example_pays_seven():
    """Escoge la raza: Move 6 costs 1, Melee 4 and 5 cost 1 and 2, and Strength 4, its limit, costs 3."""
    elf = buying(creation.begin("elf", "warrior"), "move", "melee", "melee", "strength")
    assert (elf.attributes.move, elf.attributes.melee, elf.attributes.strength) == (6, 5, 4)
    assert creation.points_left(elf) == 8 - 7
    assert creation.why_not_raise(elf, Attribute.STRENGTH).key == "racial-limit"


def test_the_elf_mage_of_the_example_has_ten_mana():
    """Escoge la raza, nota 2: two points buy +2 Mana, on top of the 8 of four spells."""
    mage = suggesting.spells(creation.begin("elf", "mage"))
    assert mage.attributes.mana == 8
    mage = buying(mage, "mana", "mana")
    assert (mage.attributes.mana, creation.points_left(mage)) == (10, 6)
    assert creation.why_not_raise(mage, Attribute.MANA).key == "racial-limit"


@pytest.mark.parametrize("name", ["dexterity", "perception", "natural_armour", "mana"])
def test_some_attributes_cannot_be_bought(name):
    """Escoge la raza, notas 1 y 2."""
    assert creation.why_not_raise(creation.begin("human", "mage"), Attribute(name)).key == "fixed-attribute"


def test_the_party_of_the_example_is_worth_seventeen():
    """Elegir y preparar los héroes: a hero 10, a wolf 2, a potion 1 and a magic sword 4."""
    aki = creation.begin("human", "ranger").but(
        name="Aki", hands=("duellists_sword",), pack=("dexterity_potion",), companions=("wolf",)
    )
    assert party.worth(aki) == start(aki).state.dark.party_value == 17


def test_every_race_and_profession_makes_a_sound_hero_worth_ten():
    """Valoración del personaje; Escoge el equipo."""
    for race in RACES:
        for profession in PROFESSIONS:
            hero = suggesting.whole(race, profession, "Zoë")
            assert not creation.unfinished(hero) and not [*creation.breaches(hero)], (race, profession)
            assert hero.value == 10 and hero.hands
            assert hero.coins + sum(creation.price_of(hero, item) for item in hero.items) == 20


def test_the_data_names_only_what_exists():
    skills = [*CONTENT.magical_skills, *CONTENT.untaught_skills]
    for race in RACES.values():
        skills += race.skills + race.natures
        assert {*race.professions} <= PROFESSIONS.keys() and {*race.barred_lores} <= LORES.keys()
    for one in PROFESSIONS.values():
        skills += one.skills + one.barred_skills + one.favourites
        assert {*one.spellbook} <= SPELLS.keys() and {*one.lores} <= LORES.keys()
        assert {item for entry in one.shopping for item in entry} <= {*creation.wares()}
    assert {*skills} <= SKILLS.keys()


def test_a_ready_hero_begins_its_career_as_it_is_printed():
    for name, printed in HEROES.items():
        sheet = ready_sheet(name)
        figure = start(sheet, party=2).state.figures[name]
        assert (figure.attributes, figure.skills, figure.spells) == (
            printed.attributes,
            printed.skills,
            printed.spells,
        )
        assert (figure.fortune, figure.size, len(figure.hands)) == (
            printed.fortune,
            printed.size,
            len(printed.hands),
        )


def test_a_large_hero_pays_double_for_arms_alone():
    """Tamaño grande."""
    ogre, human = creation.begin("ogre", "warrior"), creation.begin("human", "warrior")
    assert creation.price_of(ogre, "axe") == 2 * creation.price_of(human, "axe")
    assert creation.price_of(ogre, "rope") == creation.price_of(human, "rope")


def test_the_shop_keeps_to_the_limits():
    """Limitaciones de equipo: one shield, and nothing that the profession forbids."""
    warrior = creation.with_item(creation.begin("human", "warrior"), "buckler")
    assert creation.why_not_buy(warrior, "shield").key == "too-many-arms"
    assert creation.why_not_buy(warrior, "oathkeeper").key == "not-for-sale"
    assert creation.why_not_buy(warrior.but(coins=0), "rope").key == "beyond-purse"
    assert creation.why_not_buy(creation.begin("human", "mage"), "chain_mail").key == "not-for-profession"


def test_an_animal_needs_its_skill():
    """Escoge el equipo: a new hero may have a mercenary, or an animal if it can train one."""
    hero = creation.begin("human", "knight")
    assert creation.why_not_hire(hero, "sellsword") is None
    assert creation.why_not_hire(hero, "wolf").key == "cannot-train"
    master = creation.with_companion(hero.but(picks=("animal_training",)), "wolf")
    forgetful = creation.recast(master.but(picks=()), "human", "knight")
    assert (forgetful.companions, forgetful.coins) == ((), 20)


@settings(max_examples=10)
@given(st.sampled_from([*RACES]), st.sampled_from([*PROFESSIONS]), st.randoms(use_true_random=False))
def test_no_run_of_allowed_choices_breaks_the_rules(race, profession, dice):
    """Creación de personajes: 8 points, 20 coins and the weight limit hold, whatever is changed."""
    hero = creation.begin(race, profession).but(name="A")
    for _ in range(20):
        attribute, item = dice.choice([*Attribute]), dice.choice(creation.wares())
        skill, spell = dice.choice([*SKILLS]), dice.choice([*SPELLS])
        hero = hero if creation.why_not_raise(hero, attribute) else creation.raised(hero, attribute)
        hero = hero if creation.why_not_buy(hero, item) else creation.with_item(hero, item)
        hero = hero if creation.why_not_pick(hero, skill) else hero.but(picks=(*hero.picks, skill))
        hero = (
            hero
            if creation.why_not_spell(hero, spell)
            else hero.but(first_spells=(*hero.first_spells, spell))
        )
    hero = creation.recast(hero, dice.choice([*RACES]), dice.choice([*PROFESSIONS]))
    assert not [*creation.breaches(hero)] and gear.burden(creation.model_of(hero)) == 0
    assert hero.coins + sum(creation.price_of(hero, item) for item in hero.items) == 20


def test_a_party_has_its_limits():
    """Elegir y preparar los héroes: one of each kind among three, and no spell twice."""
    mage, knight = suggesting.whole("human", "mage", "M"), suggesting.whole("goblin", "knight", "K")
    twin = mage.but(name="N")
    assert party.why_not([mage, twin]).key == "spell-twice"
    assert party.why_not([mage, knight, ready_sheet("hild")]).key == "party-unbalanced"
    assert party.why_not([knight.but(status="dead")]).key == "hero-gone"
    assert [one.key for one in party.cautions([knight, ready_sheet("hild")])] == ["mixed-alignments"]
    for size in range(1, 6):
        assert party.why_not(party.completed([mage], size)) is None
    with pytest.raises(engine.OptionError, match="same spell"):
        start(mage, twin)


def test_a_hero_travels_inside_the_save(tmp_path):
    hero = suggesting.whole("dwarf", "scout", "Þóra {x} <b>").but(pack=("axe#x",))
    match = start(hero, party=2)
    engine.save(match, tmp_path / "game")
    assert written_back(engine.load(tmp_path / "game").view(0), hero.id) == hero


def test_what_a_skill_supplies_stays_off_the_sheet():
    """Confección de venenos: the potion is for one adventure."""
    hero = creation.begin("human", "rogue").but(name="A", picks=("poison_craft",))
    state = start(hero).state
    assert len(state.party[0].items) == 1 and written_back(state, hero.id).items == ()


def test_a_lone_hero_has_its_extra_coins_only_once():
    """Reglas para héroes solitarios: 30 coins at its creation, and 3 more Fortune."""
    hero = creation.begin("human", "knight").but(name="A")
    first, later = (start(one).state.party[0] for one in (hero, hero.but(adventures=1)))
    assert (first.coins, later.coins, later.fortune) == (30, 20, hero.fortune + 3)


def test_large_heroes_start_on_squares_of_their_own():
    """Tamaño grande: four squares, or one where there is no room."""
    match = start(*(suggesting.whole("ogre", one, "O") for one in ("warrior", "scout")), party=5)
    assert match.rules.faults(match.state) == []


def test_a_file_gives_back_its_hero(tmp_path):
    hero, path = suggesting.whole("elf", "mage", "Naëra"), tmp_path / "a.hero"
    files.write(hero, path)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert files.read(path) == hero and [*tmp_path.iterdir()] == [path]


def document(**changes):
    hero = HeroSheet(race="human", profession="knight", name="A").model_dump(mode="json")
    return json.dumps({"kind": "realmtable-hero", "format": 1, "hero": hero | changes})


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("", "hero-foreign"),
        ("[" * 30_000, "hero-foreign"),
        (document()[:-9], "hero-foreign"),
        (document() + " " * 70_000, "hero-too-large"),
        (document().replace('"format": 1', '"format": 2'), "hero-newer"),
        (document(race="dragon"), "hero-field"),
        (document(name="two\nlines"), "hero-field"),
        (document(name="\ud800"), "hero-field"),
        (document(coins=10**9), "hero-field"),
        (document(pack=["../../secret"]), "hero-field"),
        (document(bought=["move"] * 5), "hero-field"),
        (document(bought=["melee"] * 3 + ["intelligence"] * 3), "hero-illegal"),
        (document(picks=["invulnerable"]), "hero-illegal"),
        (document(advances=[{"kind": "spell", "what": "fireball"}]), "hero-illegal"),
        (document(advances=[{"kind": "fortune"}] * 3), "hero-illegal"),
        (document(hands=["longbow", "battle_axe"]), "hero-illegal"),
    ],
    ids=lambda value: value if value.startswith("hero") else "",
)
def test_a_bad_file_is_refused_with_its_reason(tmp_path, text, key):
    (tmp_path / "a.hero").write_text(text)
    with pytest.raises(engine.ContentError) as caught:
        files.read(tmp_path / "a.hero")
    assert caught.value.key == key


def test_nothing_suggested_puts_a_skill_out_of_use():
    """Atributo mínimo: it is measured with armour on."""
    for race in RACES:
        hero = suggesting.whole(race, "scout", "Zoë")
        assert not any(falls_short(creation.model_of(hero), skill) for skill in hero.skills), race
    scout = suggesting.whole("human", "scout", "Zoë")
    nimble = scout.but(picks=("feline_reflexes",))
    assert scout.body and not suggesting.shopping(nimble, mindful=True).body
    assert suggesting.shopping(nimble).body == scout.body, "an heir is equipped as ever"

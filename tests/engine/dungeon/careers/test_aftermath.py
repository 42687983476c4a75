"""Fates, injuries, experience and advancement."""

from dataclasses import replace

import pytest

from engine.core.dice import Dice
from engine.core.game import Table
from engine.dungeon.careers import advancing, bot, creation, fates, learning, steps, suggesting
from engine.dungeon.careers.figures import absent, figure_from, sheet_of
from engine.dungeon.careers.sheet import Advance, Injury, ready_sheet
from engine.dungeon.combat.content import SKILLS
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Attribute, Question
from engine.dungeon.items import gear
from engine.dungeon.pieces import Plan, Section
from engine.dungeon.state import State

KIT = {"hands": ("broadsword", "shield"), "body": (), "pack": ("rope", "torch", "bandages", "pitons")}
KNIGHT = creation.begin("human", "knight").but(name="Shara", picks=("parry",), coins=6, **KIT)
FRIEND = ready_sheet("pim").but(coins=12)
KNEE = (2, 2)


class Party:
    """The first hero is the one that things happen to."""

    def __init__(self, *sheets):
        self.state, self.faces, self.id = State(sheets=sheets), [], sheets[0].id
        self.state.dark.faction = "mire"
        self.state.plan = Plan(sections=(Section("cells", (0, 0), (".",)),))
        for sheet in sheets:
            self.state.figures[sheet.id] = figure_from(self.state, sheet, 0, len(sheets))
        self.table = Table(self.state, 0, [], lambda stream: Loaded(stream, self.faces))

    @property
    def hero(self):
        return self.state.figures[self.id]

    @property
    def sheet(self):
        return sheet_of(self.state, self.id)

    def run(self, rule, dice=(), answers=()):
        """Exactly these dice are rolled and these answers given. Returns the decisions."""
        self.faces += dice
        asked, answers, chosen = [], list(answers), None
        while True:
            try:
                asked.append(rule.send(chosen))
            except StopIteration:
                assert not self.faces and not answers
                return asked
            assert asked[-1].option(bot.advise(self.state, asked[-1]).option)
            chosen = asked[-1].option(answers.pop(0))
            assert chosen

    def end(self, dice=(), answers=(), fallen=True, **how):
        if fallen:
            self.hero.presence, self.hero.wounds = "fallen", self.hero.attributes.vitality
        step = steps.aftermath(**{"won": False} | how)
        return self.run(steps.STEPS[step.name](self.table, *step.args), dice, answers)

    def advance(self, *answers, dice=()):
        return self.run(advancing.advance(self.table, self.id), dice, answers)


class Loaded(Dice):
    def __init__(self, stream, faces):
        super().__init__(stream)
        self._faces = faces

    def die(self, sides=6):
        return self._faces.pop(0)


def offered(decision):
    return {option.id for option in decision.options}


@pytest.mark.parametrize(
    ("won", "first", "points", "gain"),
    [(True, True, 6, 2), (True, True, 5, 1), (True, False, 6, 1), (True, False, 5, 0), (False, True, 6, 0)],
)
def test_experience(won, first, points, gain):
    """Puntos de experiencia: 1 for the first attempt and 1 for more achievements, if the mission is won."""
    party = Party(KNIGHT, FRIEND)
    party.state.achievements, party.state.dark_achievements = points, 5
    party.end(fallen=False, won=won, first_attempt=first)
    assert (party.sheet.experience, party.sheet.value, party.sheet.adventures) == (gain, 10, 1)


def test_a_hero_carried_out_is_injured_and_gains_nothing():
    """Consecuencias tras quedar fuera de combate: 2-6, and notes 1 and 2."""
    party = Party(KNIGHT, FRIEND)
    party.end([2, *KNEE], won=True)
    assert party.sheet.injuries == (Injury(kind="bad_knee", curable=True),)
    assert (len(party.hero.items), asking.vitality_left(party.state, party.hero)) == (4, 1)
    assert (party.sheet.experience, party.sheet.value, party.state.sheets[1].experience) == (0, 10, 1)


def test_the_dead_who_were_carried_out_can_be_raised_with_a_lasting_injury():
    """Consecuencias tras quedar fuera de combate: 1; Lesiones: an incurable one costs 2 value points."""
    party = Party(KNIGHT, FRIEND)
    party.state.figures["pim"].carrying = party.id
    party.end([1])
    assert party.id not in party.state.figures
    party.run(fates.raise_dead(party.table, *absent(party.state, "dead")), KNEE)
    assert (party.hero.value, fates.curable(party.state, party.id), party.state.absent) == (8, [], ())


@pytest.mark.parametrize(
    ("dice", "status", "injuries", "items"),
    [
        ([1], "lost", [], 6),
        ([4, *KNEE], "alive", [False], 4),
        ([5, *KNEE], "alive", [False], 4),
        ([6], "alive", [], 4),
    ],
)
def test_the_abandoned(dice, status, injuries, items):
    """Consecuencias tras quedar fuera de combate: the second table."""
    party = Party(KNIGHT, FRIEND)
    party.end(dice)
    sheet = party.sheet
    assert (sheet.status, [one.curable for one in sheet.injuries], len(sheet.items)) == (
        status,
        injuries,
        items,
    )


def test_an_heir_starts_afresh_and_hates_the_faction():
    """Venganza."""
    party = Party(KNIGHT.but(experience=2, advances=(Advance(kind="fortune"),)), FRIEND)
    party.end([2])
    assert (party.sheet.experience, party.hero.value, party.hero.wounds) == (0, 10, 0)
    assert (party.hero.attributes, party.hero.fortune) == (KNIGHT.attributes, KNIGHT.fortune)
    assert [SKILLS[one].hates for one in party.hero.skills if SKILLS[one].hates] == ["mire"]


def test_a_ransom_is_ten_coins_and_the_injury_is_known_only_afterwards():
    """Héroe preso: half its gear is lost, and it has its Vitality and Fortune but no Mana."""
    mage = suggesting.whole("human", "mage", "M").but(**KIT | {"hands": ("staff", "sling")})
    party = Party(mage, FRIEND)
    party.hero.fortune = 0
    (asked,) = party.end([3, *KNEE], ["ransom"])
    hero = party.hero
    assert offered(asked) == {"ransom", "forsake"} and party.state.figures["pim"].coins == 2
    assert (len(hero.items), hero.wounds, hero.mana, hero.fortune) == (3, 0, 0, mage.fortune)
    assert fates.curable(party.state, party.id) == [0]


@pytest.mark.parametrize(("won", "status"), [(True, "alive"), (False, "lost")])
def test_a_captive_lives_only_if_the_rescue_finds_it(won, status):
    """Héroe preso."""
    party = Party(KNIGHT, FRIEND.but(coins=9))
    (asked,) = party.end([3], ["rescue"], may_return=True)
    assert offered(asked) == {"rescue", "forsake"}
    party.state.seeking_cell = True
    party.end(KNEE * won, fallen=False, won=won)
    assert party.sheet.status == status


@pytest.mark.parametrize(("friends", "gaol"), [((), True), ((FRIEND,), False)])
def test_with_nobody_free_or_in_the_open_a_captive_escapes_maimed(friends, gaol):
    """Héroe preso: the following result applies."""
    party = Party(KNIGHT, *friends)
    party.end([3, *KNEE], gaol=gaol)
    assert (party.sheet.status, party.hero.value) == ("alive", 8)


@pytest.mark.parametrize(("die", "status"), [(5, "lost"), (6, "alive")])
def test_an_attempt_begun_with_no_cell_on_its_board_rolls_for_its_rooms_afterwards(die, status):
    """Héroe preso, as an earlier release's save must finish it."""
    party = Party(KNIGHT, FRIEND)
    party.end([3], ["rescue"], may_return=True)
    rooms = tuple(Section(f"room_{x}", (x, 0), (".",), kind="room") for x in (0, 2))
    party.state.plan = Plan(sections=rooms, entrance=((0, 0),))
    party.state.board = replace(party.state.board, sections=rooms[:1])
    party.end([die, *KNEE * (status == "alive")], fallen=False)
    assert party.sheet.status == status


@pytest.mark.parametrize("where", ["aside", "apart"])
def test_a_captive_goes_on_waiting_while_a_hero_who_took_no_part_is_free(where):
    """Héroe preso: only if every hero is taken do they escape."""
    party = Party(KNIGHT, FRIEND, ready_sheet("odrun"))
    party.end([3], ["rescue"], may_return=True)
    setattr(party.state, where, (party.state.figures.pop("odrun"),))
    party.state.figures[FRIEND.id].presence = "fallen"
    party.end([1], fallen=False, elsewhere=True)
    assert party.sheet.status == "captive"


def test_nobody_is_taken_captive_in_an_adventure_that_is_wholly_outdoors():
    """Héroe preso, its note."""
    party = Party(KNIGHT, FRIEND)
    party.state.plan = Plan(sections=(Section("glade", (0, 0), (".",), theme="woods"),))
    party.end([3, *KNEE])
    assert (party.sheet.status, party.hero.value) == ("alive", 8)


@pytest.mark.parametrize(
    ("total", "losses"),
    [
        *[
            (2, "melee dexterity"),
            (3, "agility"),
            (4, "move"),
            (5, "strength"),
            (6, "courage"),
            (7, "courage"),
        ],
        *[(8, ""), (9, "courage"), (10, "shooting perception"), (11, "vitality"), (12, "intelligence")],
    ],
)
def test_each_injury_acts_in_the_next_adventure_until_it_is_cured(total, losses):
    """Lesiones."""
    unshielded = KNIGHT.but(hands=("broadsword",))
    party = Party(unshielded, FRIEND)
    dice, answers = (total // 2, total - total // 2), ["lower:courage"] * (total in (6, 7))
    party.run(fates.injure(party.table, party.hero, curable=True), dice, answers)
    later, whole = Party(party.sheet, FRIEND), Party(unshielded, FRIEND)
    for name in Attribute:
        now, before = (asking.attribute(one.state, one.hero, name) for one in (later, whole))
        assert before - now == (name in losses.split()), name
    assert len(whole.hero.skills) - len(later.hero.skills) == (total == 8)
    fates.cure(later.table, later.id, 0)
    assert (later.hero.attributes, later.hero.skills) == (whole.hero.attributes, whole.hero.skills)


def test_a_hero_with_one_arm_holds_one_thing_and_casts_worse():
    """Lesiones, 2: no two-handed gear, no weapon with a shield, and -1 to casting."""
    party = Party(KNIGHT, FRIEND)
    party.run(fates.injure(party.table, party.hero, curable=True), (1, 1))
    hero = party.hero
    assert [gear.base_of(one) for one in hero.hands] == ["broadsword"] and len(hero.items) == 6
    assert gear.free_hands(hero) == 0 and not gear.fits("longbow", hero)
    assert asking.attribute(party.state, hero, Question.CASTING) == -1


def test_the_elf_of_the_example_saves_nine_points_for_strength():
    """Valoración del personaje: 8 points change nothing, and each improvement adds 2 whatever it cost."""
    taeral = creation.begin("elf", "ranger").but(name="Taeral", experience=8)
    party = Party(taeral, FRIEND)
    assert "raise:strength" not in offered(*party.advance("done")) and party.hero.value == 10
    advancing.gain_experience(party.table, party.id, 1, "adventure")
    party.advance("raise:strength")
    assert (party.hero.attributes.strength, party.hero.value, party.sheet.experience) == (4, 12, 0)
    advancing.gain_experience(party.table, party.id, 3, "adventure")
    party.advance("study", "learn:eagle_eye", dice=[6])
    assert party.hero.value == 14 and "eagle_eye" in party.hero.skills


def test_an_attribute_rises_once_and_fortune_twice():
    """Aumentar una característica; Aumento de Fortuna."""
    party = Party(KNIGHT.but(experience=30), FRIEND)
    last = party.advance("raise:vitality", "fortune", "fortune", "done")[-1]
    assert not {"raise:vitality", "fortune"} & offered(last) and party.hero.fortune == KNIGHT.fortune + 2
    assert learning.fortune_to_gain(creation.begin("ogre", "warrior")) == 1


def test_the_rune_master_of_the_example_rolls_four_for_an_academic_skill():
    """Aprendizaje de habilidades: the same kind twice running leaves the choice free."""
    party = Party(suggesting.whole("dwarf", "rune_master", "Borgron").but(experience=6), FRIEND)
    asked = party.advance("study", "learn:cold_blood", "study", "learn:parry", dice=[4, 4])
    assert {SKILLS[one.piece].group for one in asked[1].options} == {"academic"}
    assert "learn:alchemy" not in offered(asked[1]), "another hero has it"
    assert {SKILLS[one.piece].group for one in asked[3].options} == {"academic", "combat", "exploration"}


def test_no_more_new_skills_than_twice_its_intelligence():
    """Escoge habilidades."""
    hero = creation.begin("orc", "warrior")
    for _ in range(2 * hero.attributes.intelligence):
        skill = Advance(kind="skill", what=learning.skills_to_learn(hero)[0])
        hero = hero.but(advances=(*hero.advances, skill))
    assert learning.skills_to_learn(hero) == []


def test_a_spell_adds_two_mana_up_to_three_times_intelligence():
    """Aprendizaje de hechizos."""
    mage = suggesting.spells(creation.begin("human", "mage")).but(name="M", experience=6)
    party = Party(mage, ready_sheet("caelith"))
    assert mage.attributes.intelligence == 3 and "lightning" not in advancing.spells_to_learn(
        party.state, party.id
    )
    for mana in (9, 9):
        advancing.learn_spell(party.table, party.id, advancing.spells_to_learn(party.state, party.id)[0])
        assert party.hero.attributes.mana == mana
    assert (len(party.hero.spells), party.hero.value, party.sheet.experience) == (6, 14, 0)

import pytest

import engine
from engine.realm import events as e
from engine.realm.belongings import own_strength
from engine.realm.effects import Roll, effects_on
from engine.realm.odds import dice_for
from engine.realm.terms import DiceTable, Purpose, Weight
from engine.realm.variants import Variant
from engine.realm.variants.abilities import abilities_of
from tests.engine.realm.combat.fight import OGRE, Fight
from tests.engine.realm.natives.company import INN, standing
from tests.engine.realm.scene import Scene, face_of


def dice(scene, name, table, clearing=INN, purpose=None):
    return dice_for(effects_on(scene.state, name), Roll(table, clearing, purpose=purpose))[0]


def test_the_captain_hires_with_one_die():
    """10.A.6.2."""
    scene = Scene("captain", captain_ability=True)
    assert [dice(scene, "captain", DiceTable.MEETING, purpose=why) for why in Purpose] == [2, 1, 2]
    assert dice(Scene("captain"), "captain", DiceTable.MEETING, purpose=Purpose.HIRE) == 2


@pytest.mark.parametrize("rule", [False, True])
def test_site_chits_ignore_the_druid(rule):
    """10.A.6.3: on a 1, the Lair calls a Tremendous Dragon."""
    scene = Scene("druid", druid_ability=rule)
    scene.put("druid", scene.site("lair", "cliff")).day(1).until("encounter")
    assert bool(scene.events(e.Summoned)) != rule


def test_no_curse_touches_the_druid():
    """10.A.6.3."""
    scene = Scene("druid", druid_ability=True)
    scene.site("hoard", "cliff", "druid")
    scene.pile("hoard", "mouldy_skeleton").day(6, 1, 1, druid=["search"]).until("search").choose("loot:hoard")
    assert scene.events(e.CurseDefied) and not scene["druid"].curses


@pytest.mark.parametrize(("rule", "state"), [(False, "fatigued"), (True, "active")])
def test_the_magicians_alerted_chits_survive_midnight(rule, state):
    """10.A.6.4."""
    scene = Scene("magician", magician_ability=rule).set_chits("magician", "alerted", "MAGIC II3*")
    assert scene.evening().until("plan")["magician"].chits[scene.chit("magician", "MAGIC II3*")] == state


def test_the_wizard_has_another_magic_chit_and_need_not_meditate():
    """10.A.6.5."""
    scene = Scene("wizard", wizard_ability=True)
    faces = [face_of(chit) for chit in scene["wizard"].chits]
    assert (len(faces), faces.count("MOVE M5"), faces.count("MAGIC III2*")) == (12, 2, 1)
    scene.day(wizard=["enchant"]).until("enchant").choose(f"enchant:{scene.chit('wizard', 'MAGIC III2*')}")
    assert scene.faces("wizard", "enchanted") == ["MAGIC III2*"] and not scene.events(e.Meditated)


@pytest.mark.parametrize(
    ("clearing", "count"),
    [("borderland.1", 1), ("cliff.2", 1), ("borderland.4", 2), ("cliff.1", 2), ("ruins.1", 2), (INN, 2)],
)
def test_the_woods_girl_tracks_in_woods_clearings(clearing, count):
    """10.A.6.6."""
    scene = Scene("woods_girl", woods_girl_ability=True)
    tables = (DiceTable.HIDE, DiceTable.LOCATE, DiceTable.LOOT, DiceTable.MEETING)
    assert {dice(scene, "woods_girl", table, clearing) for table in tables} == {count}


def test_the_elf_chooses_his_kind_as_he_is_picked():
    """10.A.6.7."""
    match = engine.new_match("realm", 1, 1, {"characters": "elf", "elf_ability": True})
    assert [option.id for option in match.decision.options] == ["kin:light_elf", "kin:great_elf"]
    match.choose("kin:great_elf")
    assert match.view(None).individuals["elf"].kin == "great_elf"


@pytest.mark.parametrize(
    ("kin", "barred", "moves", "carries"),
    [
        ("light_elf", "MOVE M4", {"MOVE L3*", "MOVE L2*"}, Weight.L),
        ("great_elf", "MOVE L2*", {"MOVE L3*", "MOVE M4"}, Weight.M),
    ],
)
def test_an_elf_cannot_play_the_other_kinds_chits_but_can_wound_them(kin, barred, moves, carries):
    """10.A.6.7."""
    fight = Fight("elf", OGRE)
    fight["elf"].kin = kin
    assert (
        fight.to("encounter").offered("run") == moves and own_strength(fight.state, fight["elf"]) is carries
    )
    assert fight.refusal(barred, "road:crag.6") == "not-for-his-kin"
    fight.state.battle.fighters["elf"].wounds = 1
    fight.run("MOVE L3*")
    assert barred in fight.offered("wound")


@pytest.mark.parametrize(("knight", "group"), [("white_knight", "order"), ("black_knight", "company")])
def test_a_knights_allies_are_only_friendly(knight, group):
    """10.A.6.8."""
    assert standing(Scene(knight).birdsong(), group) == "ally"
    assert standing(Scene(knight, knights_ability=True).birdsong(), group) == "friendly"


def test_abilities_come_with_their_stages():
    """10.A.6.1, 10.A.6.3."""
    variant = Variant(druid_ability=True)
    assert [len(abilities_of(variant, "druid", stage)) for stage in (1, 2, 3, 4)] == [0, 0, 1, 2]
    assert abilities_of(variant, "captain") == []

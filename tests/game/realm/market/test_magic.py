from engine.realm.content import MEMBERS
from tests.engine.realm.magic.wizardry import Wizardry
from tests.engine.realm.natives.company import INN, doing, lying

COUNTER, PACK = "market:counter", "market:pack"
WOODS, GOBLINS = "oak_woods.2", ("goblin_with_axe#1", "goblin_with_axe#2")


def at_the_shaman(name, *others):
    scene = lying(Wizardry(name, *others), "shaman").runes("shaman", "fog", "lost")
    scene[name].gold = 50
    return doing(scene, "trade")


def among_goblins():
    scene = Wizardry("witch").at(WOODS).monsters(WOODS, *GOBLINS)
    return doing(scene.bewitch("witch", "deal_with_goblins", "MAGIC VIII4*", *GOBLINS), "hire")


def test_a_spell_is_bought_by_dragging(stall):
    """7.6.7: the basic price is 10, and as Neutral a 2 is price x 3."""
    scene = at_the_shaman("wizard")
    driver = stall(scene)
    driver.drag("lesson:III", COUNTER)
    assert driver.shows("30 gold") and not driver.shows("Lost")
    driver.click("market:study")
    driver.drag("lesson:lost", COUNTER)
    scene.roll(2, 2)
    driver.click("market:bid")
    driver.drag("market:wanted", PACK)
    assert (scene["wizard"].gold, scene["wizard"].spells[-1].spell) == (20, "lost")


def test_a_spell_of_a_type_that_he_lacks_is_shown_and_refused(stall):
    """7.6.7b: the Witch has type II chits, and none of type III."""
    driver = stall(at_the_shaman("witch"))
    driver.click("market:study")
    driver.drag("lesson:lost", COUNTER)
    assert driver.shows("Magic chit of type III") and driver.targets("lesson:fog")
    driver.click("market:pass")
    assert not driver.ids("lesson:")


def test_other_players_never_see_which_spell_is_bought(stall):
    """7.6.7b."""
    scene = at_the_shaman("wizard", "amazon").roll(2, 2).choose("study:shaman", "learn:lost")
    driver = stall(scene)
    assert driver.shows("They ask 30 gold") and not driver.shows("Lost")
    assert driver.region("market:wanted").tip.title == "A face-down spell"
    assert driver.has("lesson:II") and driver.has("lesson:III")


def test_pacified_goblins_are_hired_as_neutral_for_their_notoriety(stall):
    """7.7.5a-b: each is worth 1, and as Neutral a 2 is price x 3."""
    scene = among_goblins()
    driver = stall(scene)
    assert driver.shows("Neutral") and driver.shows("Basic wages 2 gold") and not driver.shows("Blocked")
    driver.drag(f"native:{GOBLINS[0]}", PACK)
    scene.roll(2, 2)
    driver.click("market:done")
    driver.click("market:done")
    assert [scene.state.denizens[name].employer for name in GOBLINS] == ["witch"] * 2


def test_pacified_monsters_do_not_block_on_the_worst_roll(stall):
    """8.4.4b."""
    scene = among_goblins()
    driver = stall(scene)
    driver.click("market:bid")
    scene.roll(6, 6, 6, 6)
    driver.click("market:done")
    assert driver.shows("No deal") and not driver.shows("Blocked")


def test_persuaded_natives_are_hired_as_friendly(stall):
    """7.7.5a: the Lancers are the Elf's enemies."""
    lancers = MEMBERS["lancers"]
    scene = Wizardry("elf").monsters(INN, *lancers).bewitch("elf", "persuade", "MAGIC III4*", *lancers)
    driver = stall(doing(scene, "hire"))
    assert driver.shows("Friendly") and driver.shows("Ally") and not driver.shows("Enemy")


def test_a_transmorphized_character_can_be_dealt_with_but_his_goods_are_frozen(stall):
    """4.6.9b."""
    scene = Wizardry("amazon", "sorceror").bewitch(
        "sorceror", "transform", "MAGIC VI4*", "amazon", result="lion"
    )
    scene.day(amazon=["blank", "blank"]).until("rearrange", "amazon").choose("deal:sorceror")
    driver = stall(scene)
    driver.click("curtain")
    assert driver.shows("Gold is frozen") and driver.shows("belongings are frozen")


def test_a_controlled_monster_is_handed_a_treasure(stall):
    """7.7.5e: it takes a turn and carries things, like a hired leader."""
    bat = "giant_bat#1"
    scene = Wizardry("elf").at(WOODS).monsters(WOODS, bat).bewitch("elf", "control_bats", "MAGIC VII4*", bat)
    scene.order.append(bat)
    scene.give("elf", "sacred_grail", active=False)
    driver = stall(scene.day(elf=["blank", "blank"]).until("rearrange", "elf").choose(f"deal:{bat}"))
    driver.drag("deal:item:sacred_grail", "deal:offer:elf")
    driver.click("market:done")
    assert "sacred_grail" in scene[bat].belongings

"""The choices that magic asks for at the map."""

from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.board import TERRAIN, tile_of
from engine.realm.content import SPELLS
from engine.realm.terms import ChitState
from tests.engine.realm.magic.wizardry import Wizardry
from tests.engine.realm.natives.company import INN
from tests.game.realm.combat.arena import PLACE, go_on_to

BOOK = "book_of_lore"


def enchanter():
    scene = Wizardry("sorceror", strict=False).colour("sorceror", "MAGIC IV5*")
    return scene.day(sorceror=["enchant", "enchant"])


def reader(*characters):
    return (
        Wizardry(*characters, strict=False).give(characters[0], BOOK).runes(BOOK, "fiery_blast", "exorcise")
    )


def spells(scene, name):
    return [recorded.spell for recorded in scene[name].spells]


def sit_at(table, scene, kind):
    driver = table(scene.until(kind))
    if driver.has("curtain"):
        driver.click("curtain")
    return driver


def test_a_magic_chit_is_dragged_to_its_colour(table):
    """7.10.3."""
    scene = enchanter()
    chit = scene.chit("sorceror", "MAGIC IV3*")
    table(scene).drag(f"enchant:{chit}", "zone:colour")
    assert scene["sorceror"].chits[chit] is ChitState.ENCHANTED


def test_a_magic_chit_is_dragged_onto_the_tile(table):
    """7.10.4: the colour chit fatigues, and the Magic chit does not."""
    scene = enchanter()
    driver = table(scene)
    driver.drag(f"enchant:{scene.chit('sorceror', 'MAGIC IV3*')}", f"hex:{tile_of(INN)}")
    assert scene.told(e.TileEnchanted, "tile") == [tile_of(INN)]
    assert scene.faces("sorceror", "fatigued") == ["MAGIC IV5*"]


def test_a_magic_chit_is_alerted(table):
    """7.9.3."""
    scene = Wizardry("sorceror", strict=False).day(sorceror=["alert", "search"])
    table(scene).drag(f"option:alert:{scene.chit('sorceror', 'MAGIC IV3*')}", "zone:picked")
    assert scene.faces("sorceror", "alerted") == ["MAGIC IV3*"]


def test_runes_are_read_and_the_spell_is_shown(table):
    """7.5.6c: 1 to 3 learns, and his Lore rolls one die."""
    scene = reader("sorceror").day(6, 2, 1, sorceror=["search", "search"])
    driver = table(scene)
    assert driver.shows("50%")
    driver.click(f"option:runes:{BOOK}")
    assert driver.shows("Fiery Blast") and driver.shows("You have learned")
    driver.click("continue")
    driver.click("search:runes")
    driver.click(f"option:runes:{BOOK}")
    assert driver.shows("Exorcise") and driver.shows("Magic chit of its type")
    assert spells(scene, "sorceror") == ["fiery_blast"]


def test_runes_stay_secret_until_their_reader_holds_the_button(table):
    """7.5.6c."""
    driver = sit_at(table, reader("sorceror", "amazon").day(6, 2, 2, sorceror=["search"]), Ask.SEARCH)
    driver.click(f"option:runes:{BOOK}")
    assert not driver.shows("Fiery Blast")
    driver.press("secret:look")
    assert driver.shows("Fiery Blast")
    driver.release("secret:look")
    assert not driver.shows("Fiery Blast")


def test_magic_sight_learns_a_spell_in_place_of_another(table):
    """7.5.7e: a 4 perceives a spell. 7.5.6g: he has fourteen boxes."""
    known = [name for name in SPELLS if name != "fiery_blast"][:14]
    scene = reader("witch_king").teach("witch_king", *known).day(6, 4, 4, witch_king=["search"])
    driver = sit_at(table, scene, Ask.PERCEIVE)
    driver.click(f"option:read:{BOOK}")
    assert driver.shows("Needs a type I chit") and not driver.has("option:learn:exorcise")
    driver.drag("option:learn:fiery_blast", "zone:picked")
    driver.click(f"option:erase:{known[-1]}")
    assert spells(scene, "witch_king") == [*known[:-1], "fiery_blast"]


def test_the_wise_bird_takes_the_evening_back_to_the_map(table):
    scene = (
        Wizardry("wizard", strict=False).teach("wizard", "talk_to_wise_bird").colour("wizard", "MAGIC III3*")
    )
    scene.evening().play_spell("talk_to_wise_bird", "MAGIC II3*")
    driver = sit_at(table, scene, Ask.SEARCH)
    driver.click("clearing:crag.2")
    assert scene.told(e.Searched, "place") == ["crag.2"]


def test_the_demon_is_asked_about_a_card(table):
    scene = Wizardry("witch_king", "amazon", "dwarf", strict=False).teach("witch_king", "ask_demon")
    scene.give("dwarf", "amulet", active=False).colour("witch_king", "MAGIC V4*")
    scene.put("witch_king", "crag.4", hidden=True).monsters("crag.4", "demon#1").evening()
    scene.until(Ask.LURE).choose("done").cast("ask_demon", "MAGIC V2*", "demon#1")
    driver = sit_at(table, scene, Ask.QUESTION)
    driver.click("about:dwarf")
    driver.click("option:ask:dwarf:card")
    driver.click("option:about:amulet")
    driver.press("secret:look")
    assert driver.shows("It answers")
    assert scene.told(e.DemonAnswered, "about", "subject", "answer", seat=0) == [("dwarf", "amulet", 1)]


def test_hurricane_winds_blow_to_the_tile_that_is_clicked(table):
    scene = Wizardry("sorceror", strict=False).teach("sorceror", "hurricane_winds").at("crag.4")
    scene.colour("sorceror", "MAGIC IV5*").evening().play_spell("hurricane_winds", "MAGIC IV3*")
    driver = sit_at(table, scene, Ask.WHITHER)
    tile = scene.decision.options[-1].place
    driver.click(f"hex:{tile}")
    assert scene["sorceror"].aloft == tile
    driver.click("activity:hide")
    assert not scene["sorceror"].plan
    driver.click("hex:crag")
    driver.click("plan:begin")
    assert tile_of(scene.told(e.Landed, "clearing")[0]) == "crag"


def test_a_storm_takes_the_phase_that_is_given_up(table):
    scene = Wizardry("sorceror", strict=False).at("crag.4")
    scene.bewitch("sorceror", "violent_storm", "MAGIC IV3*", "crag", result="1")
    driver = sit_at(table, scene.day(sorceror=["blank", "search", "hide"]), Ask.STORM)
    driver.drag("option:cancel:1", "zone:picked")
    assert not scene.events(e.Searched) and scene.events(e.HideTried)


def test_the_wand_sets_the_red_die_of_someone_lost(table):
    scene = Wizardry("sorceror", strict=False).give("sorceror", "magic_wand")
    scene.bewitch("sorceror", "lost", "MAGIC IV3*", "sorceror")
    there = next(road.to for road in scene.state.board.roads[INN] if road.to in TERRAIN)
    driver = sit_at(table, scene.day(6, 1, sorceror=[there]), Ask.RED_DIE)
    driver.click(f"option:red:{there[-1]}")
    assert scene["sorceror"].place[-1] == there[-1] and scene["sorceror"].place != INN


def test_the_amulet_lifts_the_curse_that_is_picked(table):
    scene = Wizardry("sorceror", strict=False).cursed("sorceror", "ashes", "squeak")
    scene.bewitch("sorceror", "melt_into_mist", "MAGIC IV3*", "sorceror", inert=True)
    scene.give("sorceror", "amulet", active=False).day(sorceror=["search"])
    driver = table(scene.until(Ask.REARRANGE).choose("activate:amulet"))
    driver.click("option:aim:curse#sorceror#ashes")
    assert scene.told(e.CurseLifted, "curse") == ["ashes"]


def test_he_picks_his_wings(table):
    """7.3.3c."""
    scene = Wizardry("witch", strict=False).bewitch("witch", "broomstick", "MAGIC V6*", "witch")
    scene.give("witch", "flying_carpet").radiate(INN, "dragon_essence")
    driver = sit_at(table, scene.day(witch=[f"fly:{tile_of(INN)}"]), Ask.FLIGHT)
    driver.click("option:wings:flying_carpet.fly")
    assert scene.told(e.Flew, "wings") == ["flying_carpet.fly"]


def test_he_picks_which_absorbed_monster_he_becomes(table):
    """4.6.9g."""
    scene = Wizardry("witch_king", strict=False).radiate(INN, "cloven_hoof")
    for monster in ("giant_bat#1", "ogre#1"):
        scene.bewitch("witch_king", "absorb_essence", "MAGIC V3*", monster, inert=True)
    driver = sit_at(table, scene.birdsong(), Ask.FORM)
    driver.click(driver.ids("option:become:")[0])
    assert scene["witch_king"].form == "giant_bat#1"


def test_a_lent_broomstick_is_invoked(table):
    scene = Wizardry("witch", "elf", strict=False).bewitch("witch", "broomstick", "MAGIC V4*", "elf")
    sit_at(table, scene.day(elf=["fly:deep_woods"]), Ask.INVOKE).click("option:invoke")
    assert scene.told(e.Flew, "who") == ["elf"]


def test_a_wish_in_the_middle_of_a_battle_is_answered_at_the_map(table):
    """4.6.8b.1: a 1 takes him to any clearing."""
    scene = Wizardry("pilgrim", strict=False).teach("pilgrim", "small_blessing").at("crag.4")
    scene.colour("pilgrim", "MAGIC I6*").monsters("crag.4", "ogre#1").evening()
    scene.until(Ask.ENCOUNTER).roll(1, 1).play_spell("small_blessing", "MAGIC I4*").aim("pilgrim")
    driver = sit_at(table, scene, Ask.TELEPORT)
    driver.click("clearing:cavern.3")
    assert scene["pilgrim"].place == "cavern.3"


def test_the_next_day_begins_after_a_battle_that_ends_in_another_shape(table):
    """4.6.7h.2: the spell falls inert at Midnight, which is shown after the battle and is no part of it."""
    scene = Wizardry("witch_king").at(PLACE).teach("witch_king", "melt_into_mist")
    scene.colour("witch_king", "MAGIC IV4*").monsters(PLACE, "giant#1")
    driver = table(scene.evening(), animation="normal")
    go_on_to(driver, scene, Ask.ENCOUNTER)
    driver.drag(scene.chit("witch_king", "MAGIC VI2*"), "spell:melt_into_mist")
    driver.drag("spell", "witch_king")
    driver.click("continue")
    assert scene.told(e.FellInert, "spell") == ["melt_into_mist"]
    assert driver.shows("Plan your day")

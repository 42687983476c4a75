"""Magic on the map: what stands where, what explains it, and how it is played back."""

import math

import pytest

from engine.realm import events as e
from engine.realm.content import ACTION_CHITS
from engine.realm.terms import FOREST, ChitState, Curse
from game.realm import lagging, sprites
from game.realm.board.dangers import dangers_at
from game.realm.board.view import MapView, Marks, region_of, tile_at
from game.ui import Rect
from tests.engine.realm.magic.wizardry import Wizardry
from tests.game.driver import Driver
from tests.game.realm.walks import begin_without_waiting

WOODS, GLADE = "oak_woods.2", "oak_woods.4"
GOBLINS = "goblin_with_axe#1", "goblin_with_axe#2"


class Map:
    """The map alone, with a piece to drop on it."""

    def __init__(self, view, marks):
        self.view, self.marks, self.map, self.dropped = view, marks, None, []

    def draw(self, ui):
        if not self.map:
            self.map = MapView(ui)
            self.map.camera.viewport = ui.rect
            self.map.look_at(self.view, "oak_woods")
        self.map.draw(ui.rect, self.view, self.marks, None)
        self.map.draw_buttons((20, 880), self.view, None)
        places = [region_of(place) for place in self.marks.near]
        ui.draggable("piece", Rect(20, 20, 50, 50), lambda at: None, places, self.dropped.append)


@pytest.fixture
def look(tmp_path):
    drivers = []

    def at(scene, **marks):
        screen = Map(scene.birdsong().match.view(0), Marks(**marks))
        drivers.append(Driver(tmp_path, screen=screen))
        return drivers[-1]

    yield at
    for driver in drivers:
        driver.app.close()


def says(driver, region, *words):
    driver.hover(region)
    return all(map(driver.shows, words))


def apart(driver, one, other):
    return math.dist(driver.region(one).rect.centre, driver.region(other).rect.centre)


def test_badges_tell_working_inert_and_nullified_spells_and_curses(look):
    """4.6.7h.2: Bad Luck is inert without black. Melt into Mist nullifies the other spells on him."""
    scene = Wizardry("sorceror", "witch").at(WOODS).put("witch", GLADE).cursed("witch", Curse.ASHES)
    scene.bewitch("witch", "bad_luck", "MAGIC VIII4*", "witch", inert=True)
    scene.bewitch("sorceror", "melt_into_mist", "MAGIC VI4*", "sorceror")
    scene.bewitch("witch", "prophecy", "MAGIC II3*", "sorceror").state.unsettled = True
    driver = look(scene)
    assert says(driver, "charm:witch:inert", "Bad Luck", "Asleep")
    assert says(driver, "charm:witch:cursed", "Ashes")
    assert says(driver, "charm:sorceror:spell", "Melt into Mist", "Working")
    assert says(driver, "charm:sorceror:nullified", "Prophecy", "Nullified")
    assert says(driver, "token:sorceror", "shape of: Mist")


def test_pacified_and_controlled_monsters_and_the_familiar_are_marked(look):
    scene = Wizardry("magician", "witch", familiar=True).at(WOODS).monsters(WOODS, *GOBLINS, "giant_bat#1")
    scene.bewitch("magician", "control_bats", "MAGIC VII4**", "giant_bat#1")
    scene.bewitch("magician", "deal_with_goblins", "MAGIC VIII4*", *GOBLINS).state.unsettled = True
    driver = look(scene)
    assert says(driver, f"charm:stack:{WOODS}:monsters:pacified", "Deal with Goblins")
    assert says(driver, "token:giant_bat#1", "Controlled by the Magician")
    assert says(driver, "token:familiar#witch", "Familiar")


def test_those_in_the_air_or_the_forest_stand_in_no_clearing(look):
    """8.3.8e.2: one who flew out of a fight is between two tiles."""
    scene = Wizardry("amazon", "elf").at(WOODS)
    scene["elf"].road, scene["elf"].fled, scene["amazon"].road = "cliff", True, FOREST
    scene.state.denizens["giant#1"].aloft = "cliff"
    driver = look(scene)
    assert says(driver, "token:elf", "between the Oak Woods and the Cliff")
    assert says(driver, "token:amazon", "In the forest")
    assert says(driver, "stack:cliff:monsters", "Blown away")
    assert min(apart(driver, f"token:{name}", region_of(WOODS)) for name in ("amazon", "elf")) > 50
    driver.hover(region_of(WOODS))
    assert not driver.shows("Here:")


def test_each_colour_names_its_source(look):
    """4.6.2b, 4.6.2d, 4.6.2e: enchanted woods are gold, the Dragon Essence purple, and day 14 grey."""
    scene = Wizardry("amazon").at(WOODS).enchant_tile(WOODS).radiate(WOODS, "dragon_essence")
    scene.state.day = 14
    driver = look(scene)
    assert driver.shows("Grey magic is everywhere today")
    assert says(driver, f"colour:{WOODS}:gold", "the enchanted tile")
    assert says(driver, f"colour:{WOODS}:purple", "Dragon Essence")
    assert says(driver, region_of(GLADE), "Gold magic", "the day itself")
    assert not driver.shows("Purple")


def test_spells_on_a_clearing_and_a_tile_have_markers(look):
    scene = Wizardry("sorceror").at(WOODS).bewitch("sorceror", "blazing_light", "MAGIC IV4*", WOODS)
    driver = look(scene.bewitch("sorceror", "violent_storm", "MAGIC IV4*", "oak_woods", result="2"))
    assert says(driver, "aura:spell#1", "Blazing Light")
    assert says(driver, "aura:spell#2", "Violent Storm")


def test_a_whole_tile_takes_a_piece_or_a_click(look):
    clicks = []
    driver = look(
        Wizardry("amazon").at(WOODS), near=["cliff", GLADE], clicks={"cliff": lambda: clicks.append(1)}
    )
    driver.drag("piece", driver.region(region_of("cliff.4")).rect.centre)
    driver.drag("piece", region_of(GLADE))
    driver.click(region_of("cliff"))
    assert (list(map(tile_at, driver.app.screen.dropped)), clicks) == (["cliff", None], [1])


def test_the_dragon_essence_is_a_danger_in_mountains_but_not_in_woods():
    """Dragon Essence: it calls Dragons as a Smoke chit does, in mountain and cave tiles."""
    view = Wizardry("amazon").at(WOODS).give("amazon", "dragon_essence").birdsong().match.view(0)
    dangers = dangers_at(view, "cliff.2", view.individuals["amazon"])
    assert [(d.chit, d.rows) for d in dangers if "dragon" in d.monsters[0]] == [("dragon_essence", (1,))]
    assert not dangers_at(view, GLADE, view.individuals["amazon"])
    assert not dangers_at(view, "cliff.2")


def played_back(driver, look):
    """What is seen from the start of the day to the next Birdsong, without repeats."""
    begin_without_waiting(driver)
    playback, shown = driver.app.screen.table.playback, []
    while not driver.has("plan:begin"):
        shown.append(look(playback.view))
        driver.wait(0.25)
    return list(dict.fromkeys(shown))


def test_a_flight_is_shown_tile_by_tile(table):
    """7.3.3b, 4.6.7e.1: she lands by a die, and the Broomstick then expires."""
    scene = Wizardry("witch").at(WOODS).bewitch("witch", "broomstick", "MAGIC V4*", "witch")
    driver = table(scene.birdsong().record("fly:cliff", "fly:nut_woods").roll(6, 6, 4), animation="normal")

    def witch(view):
        return view.individuals["witch"].aloft or view.individuals["witch"].place, len(view.castings)

    assert played_back(driver, witch) == [(WOODS, 1), ("cliff", 1), ("nut_woods", 1), ("nut_woods.4", 0)]


def test_he_changes_shape_only_once_he_has_reached_the_colour(table):
    """4.6.7h.3."""
    scene = Wizardry("sorceror", strict=False).at(WOODS).radiate(GLADE, "dragon_essence")
    scene.bewitch("sorceror", "transform", "MAGIC VI4*", "sorceror", result="lion", inert=True)
    driver = table(scene.birdsong().record(GLADE), animation="normal")

    def sorceror(view):
        return (
            view.individuals["sorceror"].place,
            view.castings[0].energized,
            view.individuals["sorceror"].form,
        )

    steps = [(WOODS, False, None), (GLADE, True, None), (GLADE, True, "lion")]
    assert played_back(driver, sorceror) == steps


def test_a_tile_gives_its_colour_only_once_it_has_turned_over(table):
    """7.10.4, 4.6.2e."""
    scene = Wizardry("wizard", strict=False).at(WOODS).radiate(WOODS, "golden_icon")
    driver = table(scene.play(wizard=["enchant", "enchant"]), animation="normal")
    playback = driver.app.screen.table.playback
    driver.session.choose(next(option for option in scene.options if option.startswith("flip")))
    driver.move((400, 300))
    assert isinstance(playback.beat.event, e.TileEnchanted)
    assert not playback.view.board.enchanted
    turned = lagging.after(playback.view, playback.beat.event)
    assert (set(turned.board.enchanted), turned.colours[GLADE]) == ({"oak_woods"}, ("gold",))
    for _ in range(8):
        driver.wait(0.25)
    assert set(playback.view.board.enchanted) == {"oak_woods"}


def test_a_colour_chit_is_named_for_its_colour():
    """4.6.4d: a type IV chit becomes purple."""
    chit = next(piece for piece, face in ACTION_CHITS.items() if face.magic_type == "IV")
    assert sprites.chit_tip(chit, ChitState.ENCHANTED).title == "Purple colour chit"

"""4.6.1-4, 7.2.3, 7.9.3, 7.10: colours, Magic chits and enchanting."""

import pytest

import engine
from engine.realm import events as ev
from engine.realm.board import CLEARINGS
from tests.engine.realm.magic.wizardry import Wizardry
from tests.engine.realm.natives.company import CHAPEL, INN, among, bid, hired

WOODS = "oak_woods.2"


def colours(scene, name):
    return scene.match.view(None).individuals[name].colours


@pytest.mark.parametrize(
    ("day", "supplied"),
    [(6, ()), (7, ("white", "black")), (14, ("grey",)), (21, ("purple",)), (28, ("gold",))],
)
def test_the_seventh_days_supply_colour_everywhere(day, supplied):
    """4.6.2d, 6.1.2."""
    scene = Wizardry("amazon")
    scene.state.day = day
    assert colours(scene.birdsong(), "amazon") == supplied


@pytest.mark.parametrize(
    ("clearing", "supplied"),
    [
        ("bad_valley.1", ("grey",)),
        ("ruins.1", ("grey",)),
        (WOODS, ("gold",)),
        ("caves.1", ("purple",)),
        ("crag.1", ("grey", "gold", "purple")),
        ("borderland.2", ("gold",)),
        ("borderland.6", ("grey", "purple")),
        (CHAPEL, ("white", "grey")),
    ],
)
def test_an_enchanted_tile_and_the_chapel_supply_their_colours(clearing, supplied):
    """4.6.2c, 4.6.2e.1."""
    assert colours(Wizardry("amazon").at(clearing).enchant_tile(clearing).birdsong(), "amazon") == supplied


def test_a_road_has_the_colours_of_both_tiles_but_not_the_chapels():
    """4.6.2e.2."""
    scene = Wizardry("amazon").at(CHAPEL).enchant_tile(CHAPEL).enchant_tile(WOODS)
    scene["amazon"].road = WOODS
    assert colours(scene.birdsong(), "amazon") == ("grey", "gold")


def test_a_card_carried_on_a_road_supplies_neither_end():
    """4.6.2b.2."""
    scene = Wizardry("amazon", "elf").at(WOODS).give("amazon", "sacred_grail")
    scene.state.items["sacred_grail"].face_up, scene["amazon"].road = True, "oak_woods.4"
    assert (colours(scene.birdsong(), "amazon"), colours(scene, "elf")) == (("white",), ())


def test_a_card_seen_among_a_leaders_goods_radiates_wherever_he_is():
    """4.4.2a-b."""
    scene = among("rogues", "amazon").pile("rogues", "dragon_essence", "amulet")
    bid(scene.day(amazon=["trade", "blank"]), "rogues", "amulet", 4, 4)
    assert scene.match.view(None).colours[INN] == ("purple",)


def test_the_seventh_day_energizes_permanent_spells_until_midnight():
    """6.1.3, 4.6.7h.3, 8.9.2d."""
    scene = Wizardry("witch").at(WOODS).bewitch("witch", "bad_luck", "MAGIC VIII4*", "witch", inert=True)
    scene.state.day = 6
    assert scene.play().casting("bad_luck").energized
    assert not scene.roll(6).answer("done").casting("bad_luck").energized


def test_a_steady_supply_keeps_a_spell_energized_overnight():
    """8.9.2d."""
    scene = (
        Wizardry("witch").at(WOODS).enchant_tile(WOODS).bewitch("witch", "bad_luck", "MAGIC VIII4*", "witch")
    )
    assert scene.play().casting("bad_luck").energized and not scene.events(ev.FellInert)


def test_a_colour_chit_wakes_a_spell_as_another_begins_a_phase():
    """7.2.3b, 4.6.7h.6."""
    scene = Wizardry("amazon", "witch").at(WOODS).colour("witch", "MAGIC V6*")
    scene.bewitch("witch", "bad_luck", "MAGIC VIII4*", "amazon", inert=True).day(6, 5, 1, amazon=["hide"])
    scene.until("colours").choose(f"energize:{scene.chit('witch', 'MAGIC V6*')}:spell#1")
    assert scene.told(ev.HideTried, "hidden") == [False]
    assert scene.faces("witch", "fatigued") == ["MAGIC V6*"]


def test_a_colour_chit_may_be_spent_on_nothing():
    """4.6.4i, 7.2.3c."""
    scene = Wizardry("witch").colour("witch", "MAGIC V6*").day().until("rearrange")
    assert scene.choose(f"release:{scene.chit('witch', 'MAGIC V6*')}").faces("witch", "fatigued") == [
        "MAGIC V6*"
    ]


def test_a_phase_from_an_inert_spell_commits_him_to_energize_it():
    """6.2.2c.2."""
    scene = Wizardry("magician").at(WOODS).colour("magician", "MAGIC IV3*")
    scene.bewitch("magician", "sense_danger", "MAGIC VII4**", "magician", inert=True)
    scene.play(magician=[*["blank"] * 4, "alert", "alert"]).answer("pass", "pass")
    assert scene.faces("magician", "fatigued") == ["MAGIC IV3*"] and not scene.events(ev.PhaseCancelled)


def test_an_alerted_chit_has_no_time_and_fatigues_at_midnight():
    """4.6.3c, 7.9.3, 8.9.2c."""
    scene = Wizardry("pilgrim").play(pilgrim=["alert"])
    chit = scene.chit("pilgrim", "MAGIC I6*")
    assert scene.choose(f"alert:{chit}").match.view(0).individuals["pilgrim"].values_of(chit).time == 0
    assert scene.until().faces("pilgrim", "fatigued") == ["MAGIC I6*"]


def test_the_first_enchant_phase_is_meditation_and_each_later_one_makes_a_colour_chit():
    """4.6.4, 7.10.1, 7.10.3."""
    scene = Wizardry("magician").play(magician=["enchant", "blank", "enchant", "enchant"])
    assert scene.told(ev.PhaseBegan, "index") == [0, 1, 2]
    scene.answer(*(f"enchant:{scene.chit('magician', face)}" for face in ("MAGIC II3*", "MAGIC V4**")))
    assert scene.faces("magician", "enchanted") == ["MAGIC II3*", "MAGIC V4**"]


def test_only_types_one_to_five_enchant_and_he_cannot_decline():
    """4.6.4f, 7.10.1b, 7.10.2."""
    scene = Wizardry("magician").play(magician=["enchant", "enchant"])
    faces = ("MAGIC II3*", "MAGIC III3*", "MAGIC IV3*", "MAGIC V4**")
    assert scene.options == [f"enchant:{scene.chit('magician', face)}" for face in faces]
    scene = Wizardry("woods_girl").play(woods_girl=["enchant", "enchant"])
    assert scene.told(ev.PhaseCancelled, "reason") == ["no-magic-chit"]


def test_a_tile_turns_for_a_chit_and_its_colour_and_only_the_colour_tires():
    """7.10.4."""
    scene = Wizardry("wizard").at(WOODS).colour("wizard", "MAGIC II4*").play(wizard=["enchant", "enchant"])
    fuel, chit = (scene.chit("wizard", face) for face in ("MAGIC II4*", "MAGIC II3*"))
    assert scene.refusal(scene.chit("wizard", "MAGIC III3*"), "oak_woods") == "no-colour"
    scene.choose(f"flip:oak_woods:{chit}:{fuel}")
    assert (scene.state.board.enchanted, scene.faces("wizard", "fatigued")) == ({"oak_woods"}, ["MAGIC II4*"])


def test_an_enchanted_tile_supplies_the_colour_to_turn_itself_back():
    """7.10.4, 7.10.4b."""
    scene = Wizardry("wizard").at(WOODS).enchant_tile(WOODS).play(wizard=["enchant", "enchant"])
    assert not scene.choose(f"flip:oak_woods:{scene.chit('wizard', 'MAGIC III3*')}").state.board.enchanted


def test_someone_whose_road_vanishes_can_only_go_back():
    """7.10.4d.2."""
    turned = Wizardry("amazon").enchant_tile("ruins").state.board
    scene = Wizardry("wizard", "amazon").at("ruins.2").radiate("ruins.2", "golden_icon")
    board = scene.state.board
    roads = ((at, road.to) for at in CLEARINGS["ruins"] for road in board.usable_roads(at, ()))
    start, end = next(pair for pair in roads if not turned.road(*pair, ()))
    scene["amazon"].place, scene["amazon"].road = start, end
    scene.play(wizard=["enchant", "enchant"], amazon=[end, end])
    scene.answer(f"flip:ruins:{scene.chit('wizard', 'MAGIC II3*')}")
    assert scene.told(ev.Stranded, "who") == ["amazon"] and not scene.events(ev.Moved)
    assert {option.place for option in scene.answer("done").decision.options if option.piece == "amazon"} == {
        start
    }


@pytest.mark.parametrize("name", ["sorceror", "witch_king"])
def test_the_aura_of_power_is_an_extra_enchant_phase(name):
    """6.2.2c."""
    scene = Wizardry(name).birdsong().record(*["blank"] * 4)
    assert [option for option in scene.options if option.startswith("add:")] == ["add:enchant"]


def test_wounds_go_to_active_chits_then_colour_chits_and_never_to_committed_ones():
    """4.2.5a."""
    scene = (
        Wizardry("white_knight")
        .at("crag.4")
        .colour("white_knight", "MAGIC I5**")
        .monsters("crag.4", "heavy_troll#1")
    )
    scene.evening().until("encounter").choose("done").until("melee").roll(4, 1, 1).choose("done")
    assert scene.refusal(scene.chit("white_knight", "MAGIC I5**"), "wounded") == "wound-active-first"


def choosing_spells(name):
    match = engine.new_match("realm", 2, 1, {"characters": [name, "amazon"]})
    while match.decision.kind != "spells":
        match.choose(match.decision.default)
    return match


def test_he_starts_with_as_many_spells_as_his_card_gives_of_its_types_and_may_double_one():
    """3.3.3: the Sorceror has three, of types IV and VI."""
    match = choosing_spells("sorceror")
    assert match.decision.private and match.why_not("roof_collapses", "book").key == "book-full"
    match.choose("remove:transform")
    assert not match.decision.option("done") and match.why_not("exorcise", "book").key == "not-his-type"
    match.choose("add:fiery_blast")
    assert [page.spell for page in match.view(0).own.book] == ["fiery_blast", "melt_into_mist", "fiery_blast"]


def test_starting_colour_chits_are_secret_until_the_dwellings_are_placed():
    """3.3.4, 4.6.4j."""
    match = choosing_spells("white_knight")
    match.choose("enchant:white_knight#9")
    assert match.view(1).individuals["white_knight"].chits["white_knight#9"] == "active"
    while match.decision.kind != "plan":
        match.choose(match.decision.default or match.decision.options[0].id)
    assert match.view(1).individuals["white_knight"].chits["white_knight#9"] == "enchanted"


def test_a_card_among_a_hired_leaders_group_goods_goes_with_him_and_smokes():
    """4.4.2b: it cannot be bought, but still gives Purple and calls Dragons."""
    scene = hired(Wizardry("captain").at("crag.6"), "captain", "phq", guide="captain", at="crag.6")
    scene.radiate("patrol", "dragon_essence").play(row=1, captain=["crag.4", "crag.4", "trade"])
    assert scene.told(ev.PhaseCancelled, "reason") == ["nobody-here"]
    assert scene.match.view(None).colours["crag.4"] == ("purple",)
    assert scene.told(ev.Summoned, "chit", "clearing")[0] == ("dragon_essence", "crag.4")


@pytest.mark.parametrize(("others", "can_undo"), [((), True), (("amazon",), False)])
def test_a_cast_can_be_taken_back_only_if_nobody_else_has_seen_the_spell(others, can_undo):
    """7.5.6e: spells are secret until they are used."""
    scene = Wizardry("pilgrim", *others).put("pilgrim", CHAPEL).teach("pilgrim", "make_whole")
    assert scene.evening().play_spell("make_whole", "MAGIC I4*").match.can_undo == can_undo

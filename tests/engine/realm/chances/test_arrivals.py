"""The chances of monsters arriving, against real days played for every Monster Roll and face-down chit."""

from collections import Counter
from itertools import product

import pytest

from engine.realm.chances.arrivals import arrivals
from engine.realm.content import CONTENT, MONSTERS
from engine.realm.events import Prowled, Summoned
from tests.engine.realm.scene import Scene

WARNINGS = [name for name, chit in CONTENT.map_chits.items() if chit.letter == "M"]
NUMBERED = [name for name, chit in CONTENT.map_chits.items() if chit.kind in ("site", "sound")]


def came(scene, clearing, *roll):
    scene.day(*roll, **{scene.order[0]: []})
    events = scene.until(None).events(Summoned | Prowled)
    there = [name for event in events for name in event.monsters]
    return {name for name in there if scene.state.denizens[name].place == clearing}


def assert_foretold(staged, clearing, days):
    """`days` are equally likely: what to stage, and the Monster Roll."""
    scene = staged(*days[0][0]).birdsong()
    foretold, chances, played = arrivals(scene.match.view(0), clearing, scene.order[0]), Counter(), Counter()
    for group in foretold.groups:
        chances.update(dict.fromkeys(group.monsters, group.chance))
    for chits, roll in days:
        monsters = came(staged(*chits), clearing, *roll)
        played.update(dict.fromkeys((*monsters, *["any"] * bool(monsters)), 1 / len(days)))
    assert played["any"]
    assert {**chances, "any": foretold.any} == pytest.approx(played)


def shown(scene, tile, *chits):
    scene.map_chits(tile, *chits)
    for chit in chits:
        scene.state.map_chits[chit].public = True
    return scene


@pytest.mark.parametrize(("who", "day"), [("amazon", 1), ("druid", 1), ("amazon", 7)])
def test_known_chits_and_prowlers(who, day):
    """7.13.2a, 7.13.3c: lower numbers empty the boxes first; 6.3.4 regenerates; the Druid quiets sounds."""

    def staged():
        scene = shown(Scene(who), "crag", "smoke_m", "flutter_1", "roar_4", "howl_4", "shrine_4", "patter_2")
        scene.state.day = day
        scene.monsters("crag.2", "wolf_a#1", "wolf_a#2", "giant#1").monsters("crag.5", "ghost#1")
        return scene.put(who, "crag.4", hidden=True)

    assert_foretold(staged, "crag.4", [((), (die,)) for die in range(1, 7)])


def test_solitaire_rolls_a_second_die():
    """10.E.1.7."""

    def staged():
        scene = shown(Scene("amazon"), "crag", "bones_m", "roar_4").monsters("crag.2", "wolf_a#1")
        scene.state.solitaire = True
        return scene.put("amazon", "crag.4", hidden=True)

    assert_foretold(staged, "crag.4", [((), roll) for roll in product(range(1, 7), repeat=2)])


def test_face_down_chits_are_averaged_over_those_not_seen_elsewhere():
    """3.5.4: a mountain tile has one warning and one other chit."""
    warnings, numbered = ["smoke_m", "bones_m"], ["roar_4", "flutter_1", "shrine_4"]

    def staged(*chits):
        scene = Scene("amazon").put("amazon", "crag.4", hidden=True).map_chits("crag", *chits)
        seen = [name for name in (*WARNINGS, *NUMBERED) if name not in warnings + numbered]
        return shown(scene, "cliff", *seen, "lost_castle_1")

    days = [(chits, (die,)) for chits in product(warnings, numbered) for die in range(1, 7)]
    assert_foretold(staged, "crag.4", days)


def test_a_face_down_chit_may_be_the_lost_castle():
    """3.5.3-4: one mountain tile in five has five chits for one, so the Shrine is here 9 times in 90."""
    scene = Scene("amazon", chits=True).put("amazon", "crag.4").birdsong()
    groups = {group.monsters: group for group in arrivals(scene.match.view(0), "crag.4").groups}
    demon = groups["winged_demon#1",]
    assert MONSTERS["winged_demon#1"].row == 2
    assert (demon.chance, demon.chit) == (pytest.approx((4 / 5 * 1 / 18 + 1 / 5 * 5 / 18) / 6), "shrine_4")


def test_after_sunrise_the_roll_is_known():
    """7.12.5: a blocked monster stays where it is."""
    scene = Scene("amazon").put("amazon", "crag.4").monsters("crag.2", "wolf_a#1", "wolf_a#2", "giant#1")
    scene.state.prowling, scene.state.denizens["wolf_a#2"].blocked = [3], True
    found = arrivals(scene.birdsong().match.view(0), "crag.4")
    assert [(group.monsters, group.chance) for group in found.groups] == [(("wolf_a#1",), 1)]

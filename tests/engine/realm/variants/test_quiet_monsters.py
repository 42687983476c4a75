import pytest

from engine.realm import events as e
from engine.realm.chances.arrivals import arrivals
from tests.engine.realm.combat.fight import AXE_GOBLIN, CLUB, GIANT, OTHER_WOLF, WOLF, Fight
from tests.engine.realm.natives.company import hired
from tests.engine.realm.scene import Scene
from tests.engine.realm.variants.customs import playing


def at_the_lair(*finders):
    scene = Scene("amazon", quiet_monsters=True, strict=False)
    return scene.put("amazon", scene.site("lair", "cliff", *finders))


@pytest.mark.parametrize(("die", "stirs"), [(1, False), (6, True)])
def test_a_hidden_character_turns_up_no_chits_and_summons_nothing(die, stirs):
    """10.B.1.1, 10.B.1.2: on a 1, the Lair calls a Tremendous Dragon."""
    scene = at_the_lair().day(1, die, die, amazon=["hide"]).until("encounter")
    assert bool(scene.events(e.Summoned)) == scene.state.map_chits["lair_3"].public == stirs


def test_monsters_in_the_tile_still_prowl():
    """10.B.1.1."""
    scene = at_the_lair().monsters("cliff.2", WOLF).day(3, 1, 1, amazon=["hide"]).until("encounter")
    assert scene.state.denizens[WOLF].place == "cliff.3"


def test_natives_still_come():
    """10.B.1.1: on a 1, the Company comes to the Inn."""
    scene = Scene("amazon", quiet_monsters=True, strict=False).day(1, 1, 1, amazon=["hide"]).until()
    assert scene.told(e.NativesArrived, "group") == ["company"]


def test_looting_shows_the_site():
    """10.B.1.3."""
    scene = at_the_lair("amazon").day(1, 1, 1, amazon=["hide", "search"]).until("search").choose("loot:lair")
    assert scene.state.map_chits["lair_3"].public


def test_a_hidden_leader_is_as_quiet():
    """10.B.1.4."""
    scene = Scene("amazon", quiet_monsters=True, strict=False)
    hired(scene, "amazon", "rhq", at=scene.site("lair", "cliff")).order = ["rhq", "amazon"]
    assert not scene.day(1, 1, 1, rhq=["hide"]).until("encounter").state.map_chits["lair_3"].public


def test_the_odds_know_it():
    """10.B.1.1."""
    scene = at_the_lair()
    scene.state.map_chits["lair_3"].public = True
    view = scene.birdsong().match.view(0)
    assert arrivals(view, "cliff.3", "amazon").any == pytest.approx(1 / 6)
    assert arrivals(view, "cliff.3", "amazon", hidden=True).any == 0


@pytest.mark.parametrize(("rules", "lanes"), [((), 3), (("free_grouping",), 1), (("quiet_monsters",), 1)])
def test_attackers_may_be_grouped_freely(rules, lanes):
    """10.B.1.5."""
    foes = WOLF, OTHER_WOLF, AXE_GOBLIN
    fight = playing(Fight("amazon", *foes), *rules).place(smash=" ".join(foes))
    assert len(set(fight.lanes("amazon").values())) == lanes


def test_a_club_still_keeps_apart_from_its_giant():
    """10.B.1.5."""
    fight = playing(Fight("amazon", GIANT), "free_grouping").place(smash=f"{GIANT} {CLUB}")
    assert fight.lanes("amazon")[GIANT] != fight.lanes("amazon")[CLUB]

import pytest

from engine.realm import events as e
from engine.realm.game import RULES
from tests.engine.realm.natives.company import INN, TRAIL, hired
from tests.engine.realm.scene import Scene
from tests.engine.realm.variants.customs import cached

CACHE, RING, GEM = "cache#1", "hidden_ring", "glowing_gem"


def storing(*others, hidden=False):
    scene = Scene("amazon", *others, caches=True).give("amazon", RING, GEM, active=False)
    plan = ["hide"] * hidden + ["cache", "blank"]
    return scene.day(6, *(1, 1) * hidden, amazon=plan).until("cache")


def test_the_activity_needs_its_rule():
    """10.A.4."""
    assert Scene("amazon").birdsong().refusal("cache", "plan") == "no-caches"
    assert "add:cache" in Scene("amazon", caches=True).birdsong().options


def test_a_new_cache_holds_gold_and_belongings_in_his_order_and_in_secret():
    """10.A.4.1, 10.A.4.2.1."""
    scene = storing().choose(f"store:{GEM}", f"store:{RING}", "gold:5", "gold:1", "done")
    own, public = scene.match.view(0), scene.match.view(None)
    assert [item.id for item in own.piles[CACHE]] == [GEM, RING] and public.piles[CACHE] == (None, None)
    assert (own.caches[CACHE].gold, own.own.gold, public.caches[CACHE].gold) == (6, 4, None)
    assert scene.told(e.CacheUsed, "stored") == [(None, None)]
    assert {line.category: line.owned for line in own.own.score.lines}["notoriety"] == 0
    assert RULES.faults(scene.state) == []


def test_an_empty_cache_is_never_made():
    """10.A.4.2.1a."""
    scene = storing().choose(f"store:{GEM}", f"fetch:{GEM}", "done")
    assert not scene.state.caches and not scene.events(e.CacheUsed) and CACHE not in scene.state.piles


def test_an_enchanted_card_shows_and_works_from_a_cache():
    """10.A.4.2.1a, 4.4.2b."""
    scene = Scene("amazon", caches=True).give("amazon", "sacred_grail")
    scene.state.items["sacred_grail"].face_up = True
    view = (
        scene.day(amazon=["cache", "blank"])
        .until("cache")
        .choose("store:sacred_grail", "done")
        .match.view(None)
    )
    assert view.piles[CACHE][0].id == "sacred_grail" and view.colours[INN] == ("white",)


def test_he_opens_one_of_his_own_caches_and_an_emptied_one_vanishes():
    """10.A.4.2.2, 10.A.4.4."""
    scene = cached(
        cached(Scene("amazon", "dwarf"), "amazon", RING, gold=1), "dwarf", GEM, known_to=["amazon"]
    )
    scene.day(amazon=["cache", "blank"]).until("which_cache")
    assert scene.options == [f"open:{CACHE}", "new"]
    scene.choose(f"open:{CACHE}", f"fetch:{RING}", "gold:-1", "done", f"keep:{RING}").until("rearrange")
    assert list(scene.state.caches) == ["cache#2"] and scene["amazon"].discoveries == ["cache#2"]
    assert RING in scene["amazon"].belongings and scene["amazon"].gold == 11


@pytest.mark.parametrize("hidden", [False, True])
def test_whoever_sees_him_make_it_discovers_it(hidden):
    """10.A.4.3.1."""
    scene = storing("dwarf", hidden=hidden).choose("gold:1", "done")
    assert (CACHE in scene["dwarf"].discoveries) != hidden


def test_discovering_sites_finds_every_cache_even_of_the_dead():
    """10.A.4.3.1, 10.A.4.5: a 4 on Locate."""
    scene = cached(cached(Scene("amazon"), "dwarf", gold=3), "elf", GEM).day(amazon=["search", "blank"])
    assert not any(option.startswith("loot") for option in scene.until("search").options)
    scene.roll(4, 1).choose(f"locate:{INN}")
    assert scene["amazon"].discoveries == [CACHE, "cache#2"]


def test_a_cache_is_told_of_in_a_deal():
    """10.A.4.3.1."""
    scene = cached(Scene("amazon", "dwarf"), "amazon", gold=3).day().until("rearrange")
    scene.choose("deal:dwarf", f"tell:{CACHE}:amazon", "offer", "hear", "done")
    assert scene["dwarf"].discoveries == [CACHE]


@pytest.mark.parametrize(
    ("roll", "stored", "gold", "taken"),
    [(1, 7, 17, None), (1, 0, 10, None), (2, 7, 10, RING), (3, 7, 10, GEM), (4, 7, 10, None)],
)
def test_a_looter_finds_the_gold_on_top(roll, stored, gold, taken):
    """10.A.4.3.2."""
    scene = cached(Scene("amazon").bare("amazon"), "dwarf", RING, GEM, gold=stored, known_to=["amazon"])
    scene.day(amazon=["search", "blank"]).until("search").roll(roll, 1).choose(f"loot:{CACHE}")
    assert (scene["amazon"].gold, scene["amazon"].belongings) == (gold, [taken] if taken else [])


def test_magic_sight_takes_a_card_and_never_the_gold():
    """10.A.4.3.2: a 3 is treasure cards."""
    scene = cached(Scene("witch_king"), "dwarf", RING, gold=7, known_to=["witch_king"])
    scene.day(6, 3, 3, witch_king=["search", "blank"]).until("take_from").choose(f"take:{CACHE}")
    assert scene["witch_king"].belongings == [RING] and scene.state.caches[CACHE].gold == 7


def test_a_leaders_cache_is_not_his_employers():
    """10.A.4.1, 10.A.4.3.3."""
    scene = hired(Scene("amazon", caches=True), "amazon", "rhq", at=TRAIL[0])
    scene["rhq"].gold, scene.order = 5, ["rhq", "amazon"]
    scene.day(rhq=["cache"], amazon=[TRAIL[0], "cache"]).until("cache").choose("gold:5", "done")
    assert scene.until("cache", "amazon").decision.option("done").detail("cache") == "cache#2"
    assert scene["rhq"].discoveries == [CACHE] and not scene["amazon"].discoveries

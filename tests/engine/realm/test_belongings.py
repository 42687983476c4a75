"""Activating, putting away and abandoning belongings."""

from fractions import Fraction

import pytest

from tests.engine.realm.scene import Scene


def owning(name, *items):
    """At the start of his first phase, with just these in his pack."""
    return Scene(name, "druid").put(name, "ledges.1").bare(name).give(name, *items, active=False).day()


def active(scene):
    return [item.id for item in scene.match.view(None).individuals[scene.order[0]].belongings if item.active]


@pytest.mark.parametrize(
    "pair",
    [
        ("axe#1", "spear#1"),
        ("helmet#1", "gold_helmet#1"),
        ("breastplate#1", "silver_breastplate#1"),
        ("shield#1", "jade_shield#1"),
        ("suit_of_armor#1", "tremendous_armor#1"),
        ("power_boots", "7_league_boots"),
        ("deft_gloves", "handy_gloves"),
    ],
)
def test_one_of_each_sort_is_active_at_a_time(pair):
    """4.3.1, 4.3.6, 4.3.7, 4.4.4b, 4.4.5, 7.2.2."""
    assert active(owning("amazon", *pair).choose(*(f"activate:{item}" for item in pair))) == [pair[1]]


def test_all_sorts_of_armor_and_every_armor_card_are_worn_together():
    """4.3.7, 4.4.6."""
    armor = ["suit_of_armor#1", "helmet#1", "breastplate#1", "shield#1"]
    armor += ["golden_crown", "golden_arm_band", "bejeweled_dwarf_vest"]
    assert active(owning("amazon", *armor).choose(*(f"activate:{item}" for item in armor))) == armor


@pytest.mark.parametrize("name", ["captain", "pilgrim"])
def test_boots_must_bear_their_wearer(name):
    """4.4.4a."""
    scene = owning(name, "shoes_of_stealth", "elven_slippers", "quick_boots")
    refusals = [scene.refusal(boots, "active") for boots in scene[name].belongings]
    assert refusals == ["boots-too-weak", "boots-too-weak", None]


def test_boots_must_bear_his_load_too():
    """4.4.4a."""
    scene = owning("captain", "quick_boots", "golden_crown")
    assert scene.refusal("quick_boots", "active") == "boots-too-weak"
    assert scene.choose("abandon:golden_crown").refusal("quick_boots", "active") is None


def test_a_card_is_face_up_only_while_active():
    """4.3.5, 4.4.1b, 4.5.3."""
    scene = owning("amazon", "lost_keys")
    seen = []
    for choice in ("activate:lost_keys", "deactivate:lost_keys"):
        assert scene.decision.private
        amazon = scene.choose(choice).match.view(1).individuals["amazon"]
        seen.append(([item.id for item in amazon.belongings], amazon.face_down_cards))
    assert seen == [(["lost_keys"], 0), ([], 1)]


def test_what_is_abandoned_goes_under_the_clearings_one_pile():
    """4.3.4, 4.4.1c."""
    scene = owning("amazon", "axe#1", "amulet", "spear#1")
    scene.choose("abandon:spear#1", "abandon:amulet", "abandon:axe#1")
    assert [item and item.id for item in scene.match.view(1).piles["ledges.1"]] == ["spear#1", None, "axe#1"]


def test_he_stacks_what_he_leaves_at_once_as_he_likes():
    """4.3.4."""
    scene = Scene("elf").put("elf", "ledges.1").pile("ledges.1", "axe#1")
    scene.give("elf", "chest", "golden_crown", active=False).day(elf=["ledges.4"]).until("stack")
    assert scene.choose("next:golden_crown").state.piles["ledges.1"] == ["axe#1", "golden_crown", "chest"]


def test_belongings_are_rearranged_before_each_phase_and_after_combat_only():
    """4.3.3, 7.2.2."""
    scene = Scene("elf").birdsong()
    bow = scene["elf"].belongings[0]
    assert scene.refusal(bow, "pack") == "cannot-rearrange"
    scene.record("blank", "blank").roll(6).choose("done")
    chances = []
    while scene.decision.kind != "plan":
        if f"deactivate:{bow}" in scene.options:
            chances.append(scene.match.view(0).period)
        scene.choose(scene.decision.default)
    assert chances == ["daylight", "daylight", "evening"]


def test_fame_and_notoriety_are_public_but_gold_and_discoveries_are_not():
    """4.5.1, 4.5.4, 4.5.7."""

    def as_the_elf_sees(**recorded):
        scene = Scene("amazon", "elf")
        for field, value in recorded.items():
            setattr(scene["amazon"], field, value)
        return scene.birdsong().match.view(1)

    assert as_the_elf_sees(gold=99, discoveries=["lair"]) == as_the_elf_sees()
    amazon = as_the_elf_sees(fame=Fraction(3), notoriety=Fraction(4)).individuals["amazon"]
    assert (amazon.fame, amazon.notoriety) == (3, 4)


@pytest.mark.parametrize(("cards", "secret"), [([], False), (["golden_icon"], True)])
def test_the_weight_of_a_face_down_card_is_secret(cards, secret):
    """4.4.1b, 4.5.3."""
    scene = Scene("amazon", "elf").put("amazon", "crag.4").monsters("crag.4", "wolf_a#1")
    scene.give("amazon", *cards, active=False).evening().until("encounter")
    loads = [scene.match.view(seat).individuals["amazon"].load.name for seat in (0, 1)]
    assert (loads, scene.decision.private) == (["T" if secret else "M", "M"], secret)

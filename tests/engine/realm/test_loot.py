"""Looting sites, piles and the treasures within treasures."""

import pytest

from engine.realm import events as ev
from tests.engine.realm.natives.company import hired
from tests.engine.realm.scene import Scene, face_of

CARDS = ["amulet", "lucky_charm", "magic_wand", "toadstool_ring"]


def at_site(site, *items, name="amazon", others=()):
    scene = Scene(name, *others).pile(site, *items)
    scene.site(site, "deep_woods", name)
    return scene


def at_card(card, name="amazon", *others, site="lair"):
    """At a site card that he has found, with the keys to it."""
    scene = at_site(site, card, name=name, others=others).give(name, "lost_keys")
    scene[name].discoveries.append(card)
    return scene


def loot(scene, pile, *dice):
    name = scene.order[0]
    return scene.play(*dice, **{name: ["search", "search"]}).choose(f"loot:{pile}")


@pytest.mark.parametrize("site", ["hoard", "lair", "altar", "shrine", "statue"])
@pytest.mark.parametrize(("size", "taken"), [(4, ["magic_wand"]), (2, [])])
def test_loot_counts_from_the_top(site, size, taken):
    """7.5.5c."""
    scene = loot(at_site(site, *CARDS[:size]).bare("amazon"), site, 1, 3)
    assert scene["amazon"].belongings == taken
    assert scene.state.piles[site] == [card for card in CARDS[:size] if card not in taken]
    assert not scene.events(ev.ChitChanged)


def test_an_undiscovered_site_cannot_be_looted_but_a_pile_can():
    """7.5.5b.1."""
    scene = Scene("amazon")
    lair = scene.site("lair", "deep_woods")
    scene.put("amazon", lair).pile(lair, "axe#1").play(1, 1, amazon=["search"])
    assert scene.refusal("loot", "lair") == "site-not-discovered"
    assert "axe#1" in scene.choose(f"loot:{lair}")["amazon"].belongings


@pytest.mark.parametrize("verb", ["keep", "abandon", "activate"])
def test_a_looted_card_stays_secret_unless_activated(verb):
    """4.3.2, 4.3.5, 4.4.1b-c, 4.5.3, 7.5.5e-f."""
    scene = loot(at_site("lair", "cloak_of_mist", others=["elf"]), "lair", 1, 1)
    assert scene.decision.private
    scene.answer(f"{verb}:cloak_of_mist")
    assert ("cloak_of_mist" in repr((scene.match.view(1), scene.match.events(1)))) == (verb == "activate")
    assert scene.told(ev.CardSeen, "item", seat=0) == ["cloak_of_mist"]


def test_an_enchanted_card_is_shown_and_active_for_good():
    """4.4.2, 7.5.5e."""
    scene = loot(at_site("lair", "sacred_grail"), "lair", 1, 1).choose("keep:sacred_grail")
    assert scene.told(ev.Looted, "item") == ["sacred_grail"]
    assert scene.refusal("sacred_grail", "pack") == "always-active"
    scene.choose("abandon:sacred_grail")
    assert scene.match.view(None).piles["deep_woods.3"][0].id == "sacred_grail"


@pytest.mark.parametrize(("site", "asterisks"), [("cairns", 2), ("pool", 1)])
def test_the_cairns_tire_on_every_roll_and_the_pool_on_every_find(site, asterisks):
    """4.2.2, 7.5.5d.1."""
    scene = at_site(site, *CARDS[:3], name="berserker").play(5, 2, 2, 1, berserker=["search"] * 2)
    for _ in range(2):
        scene.answer(f"loot:{site}")
        if scene.decision.kind == "fatigue":
            scene.answer(scene.options[0])
    assert "".join(scene.faces("berserker", "fatigued")).count("*") == asterisks
    assert scene.told(ev.CardSeen, "item", seat=0) == ["lucky_charm"]


@pytest.mark.parametrize("site", ["cairns", "pool"])
def test_with_no_asterisk_in_play_he_cannot_loot_where_it_tires(site):
    """4.2.4c-d, 7.5.5d.1."""
    scene = at_site(site, *CARDS)
    scene.set_chits("amazon", "fatigued", *(face for face in scene.faces("amazon", "active") if "*" in face))
    assert scene.play(amazon=["search"]).refusal("loot", site) == "too-tired-to-loot"
    assert scene.answer("pass").decision.kind == "plan"


def test_two_asterisks_pay_for_one_only_with_change_of_their_type():
    """4.2.4a."""
    scene = loot(at_site("cairns").set_chits("amazon", "fatigued", "MOVE M3*"), "cairns", 6, 6)
    assert scene.refusal(scene.chit("amazon", "FIGHT M3**"), "fatigued") == "wrong-chit-to-fatigue"
    scene = loot(at_site("cairns").set_chits("amazon", "fatigued", "FIGHT M4*"), "cairns", 6, 6)
    scene.choose(f"fatigue:{scene.chit('amazon', 'FIGHT M3**')}")
    assert scene.faces("amazon", "fatigued") == ["FIGHT M3**"]


@pytest.mark.parametrize("pile", ["vault", "crypt_of_the_knight"])
def test_doors_hold_without_tremendous_strength_or_active_keys(pile):
    """7.5.5d.2."""
    scene = at_card("crypt_of_the_knight", site="vault").give("amazon", "lost_keys", active=False)
    assert scene.play(amazon=["search"]).refusal("loot", pile) == "door-too-strong"


@pytest.mark.parametrize("item", ["lost_keys", "gloves_of_strength", "7_league_boots"])
def test_keys_or_tremendous_gloves_or_boots_open_the_vault_without_fatigue(item):
    """4.4.4, 4.4.5, 7.5.5d.2."""
    scene = loot(at_site("vault", *CARDS).give("amazon", item), "vault", 1, 1)
    assert (scene["amazon"].belongings[-1], scene.faces("amazon", "fatigued")) == ("amulet", [])


def test_the_duck_chit_breaks_the_vault_open_for_good():
    """7.5.5d.2."""
    scene = loot(at_site("vault", name="dwarf"), "vault", 6, 6, 6, 6)
    assert {face_of(option.piece).split()[1][0] for option in scene.decision.options} == {"T"}
    scene.answer(f"force:{scene.chit('dwarf', 'DUCK T3*')}", "loot:vault")
    assert (len(scene.events(ev.LootMissed)), scene.faces("dwarf", "fatigued")) == (2, ["DUCK T3*"])


def test_the_duck_chit_carries_nothing():
    """The Dwarf, in the list of characters."""
    scene = Scene("dwarf").put("dwarf", "ledges.1").give("dwarf", "chest", active=False)
    scene.set_chits("dwarf", "fatigued", "MOVE T6*", "MOVE T5**").play(dwarf=["ledges.4"])
    assert scene.state.piles["ledges.1"] == ["chest"]


def test_the_crypt_must_be_forced_each_time():
    """7.5.5d.2."""
    scene = loot(at_card("crypt_of_the_knight", "dwarf").bare("dwarf"), "crypt_of_the_knight", 5, 5)
    scene.answer(scene.options[0], "loot:crypt_of_the_knight")
    assert scene.decision.kind == "force"


@pytest.mark.parametrize("pile", ["lair", "enchanted_meadow"])
def test_the_deft_gloves_loot_with_one_die(pile):
    """4.1.2; the list of treasures."""
    scene = loot(at_card("enchanted_meadow").give("amazon", "deft_gloves"), pile, 6)
    assert scene.told(ev.Rolled, "dice") == [(6,)]


def test_the_chest_opens_only_to_the_keys():
    """The list of treasures."""
    scene = Scene("berserker").bare("berserker").pile("chest", *CARDS[:2])
    scene.give("berserker", "chest", "lost_keys", active=False).day()
    assert scene.refusal("chest", "active") == "chest-needs-keys"
    scene.choose("activate:lost_keys", "activate:chest", "keep:amulet", "keep:lucky_charm")
    assert (scene["berserker"].gold, scene["berserker"].belongings) == (60, ["lost_keys", *CARDS[:2]])
    assert "chest" in scene.state.piles["out"]


def test_the_skeleton_curses_and_restocks_the_site():
    """7.5.5e; the list of treasures."""
    scene = at_site("lair", "amulet", "mouldy_skeleton", "lucky_charm").bare("amazon")
    loot(scene, "lair", 2, 1, 2, 2)
    assert (scene["amazon"].curses, scene["amazon"].belongings) == (["squeak"], [])
    assert scene.state.piles["lair"] == ["gold_helmet#1", "silver_breastplate#1", "jade_shield#1", *CARDS[:2]]
    assert scene.told(ev.Looted, "item") == ["mouldy_skeleton"]


def test_the_thief_curses_and_gives_up_his_hoard():
    """7.5.5e; the list of treasures."""
    scene = (
        at_site("lair", "remains_of_thief")
        .bare("amazon")
        .pile("remains_of_thief", "living_sword#1", "amulet")
    )
    amazon = loot(scene, "lair", 1, 1, 6, 1).choose("keep:living_sword#1", "keep:amulet")["amazon"]
    assert (amazon.curses, amazon.gold, amazon.belongings) == (["disgust"], 30, ["living_sword#1", "amulet"])


@pytest.mark.parametrize("card", ["crypt_of_the_knight", "enchanted_meadow", "toadstool_circle"])
def test_a_site_card_is_discovered_and_goes_face_up_to_the_bottom(card):
    """7.5.5d.1, 7.5.5g: at the Pool that is not a find."""
    scene = loot(at_site("pool", card, "amulet").give("amazon", "lost_keys"), "pool", 1, 1).until()
    assert [item and item.id for item in scene.match.view(None).piles["pool"]] == [None, card]
    assert f"loot:{card}" in scene.options
    assert scene.faces("amazon", "fatigued") == []


def test_locating_the_site_does_not_discover_its_card():
    """7.5.4f."""
    scene = (
        at_site("lair", "enchanted_meadow").play(4, 4, amazon=["search"] * 2).answer("locate:deep_woods.3")
    )
    assert scene.refusal("enchanted_meadow", "enchanted_meadow") == "site-not-discovered"


@pytest.mark.parametrize(
    ("card", "die", "prize"),
    [
        ("crypt_of_the_knight", 1, "warhorse_t3_t5#1"),
        ("crypt_of_the_knight", 2, "tremendous_armor#1"),
        ("crypt_of_the_knight", 3, "bane_sword#1"),
        ("crypt_of_the_knight", 4, None),
        ("enchanted_meadow", 1, "pony_l2_l4#1"),
        ("enchanted_meadow", 2, "truesteel_sword#1"),
        ("toadstool_circle", 1, "devil_sword#1"),
        ("toadstool_circle", 2, None),
    ],
)
def test_a_site_card_gives_each_prize_once(card, die, prize):
    """7.5.5g.3; with no prize named, it is the treasure card."""
    scene = at_card(card)
    prize = prize or next(item for item in scene.state.piles[card] if "#" not in item)
    loot(scene, card, die, 1, die, 1).answer(f"keep:{prize}", f"loot:{card}")
    assert scene["amazon"].belongings[-1] == prize
    assert scene.told(ev.LootMissed, "pile") == [card]


@pytest.mark.parametrize(
    ("card", "die", "tables", "gold"),
    [
        ("crypt_of_the_knight", 5, [], 11),
        ("crypt_of_the_knight", 6, ["curses"], 10),
        ("enchanted_meadow", 3, ["wishes"], 10),
        ("enchanted_meadow", 5, ["curses"], 10),
        ("enchanted_meadow", 6, [], 10),
        ("toadstool_circle", 5, ["power_of_the_pit"], 10),
        ("toadstool_circle", 6, ["curses"], 10),
    ],
)
def test_a_site_cards_other_rows(card, die, tables, gold):
    """7.5.5g.3, and 7.5.5d.1: a card at the Cairns costs no fatigue."""
    scene = loot(at_card(card, site="cairns"), card, die, 1, 6, 6)
    assert (scene.told(ev.Rolled, "table"), scene["amazon"].gold) == ([card, *tables], gold)
    assert scene.faces("amazon", "fatigued") == []


def test_the_meadow_heals_and_breaks_wither_alone():
    """The list of treasures."""
    scene = at_card("enchanted_meadow").set_chits("amazon", "fatigued", "MOVE M3*")
    scene.set_chits("amazon", "wounded", "FIGHT H4**").cursed("amazon", "wither", "ill_health")
    loot(scene, "enchanted_meadow", 4, 4)
    assert (len(scene.faces("amazon", "active")), scene["amazon"].curses) == (12, ["ill_health"])


def test_the_circle_sends_him_hidden_to_any_cave_where_sunlight_ends():
    """7.3.1c.2; the list of treasures."""
    scene = at_card("toadstool_circle").play(1, 1, 3, 3, amazon=["hide", "search", "search"])
    assert len(scene.choose("loot:toadstool_circle").options) == 18
    scene.answer("go:caves.1")
    assert (scene["amazon"].place, scene["amazon"].hidden) == ("caves.1", True)
    assert scene.told(ev.PhaseCancelled, "reason") == ["no-sunlight"]


def test_the_circle_lets_him_peer_anywhere_for_the_day():
    """The list of treasures."""
    scene = loot(at_card("toadstool_circle"), "toadstool_circle", 4, 4).until()
    assert sum(option.startswith("peer:") for option in scene.options) == 95
    scene.roll(6, 6).answer(f"locate:{scene['amazon'].place}").record("search").roll(6).answer("done")
    assert sum(option.startswith("peer:") for option in scene.options) == 1


def test_magic_sight_leaves_site_cards_their_own_tables():
    """7.5.7a."""
    scene = loot(at_card("enchanted_meadow", "witch_king"), "enchanted_meadow", 6, 6)
    assert scene.told(ev.Rolled, "table") == ["enchanted_meadow"]


@pytest.mark.parametrize(("verb", "worn"), [("keep", False), ("abandon", True)])
def test_a_find_too_heavy_for_his_boots_takes_them_off_unless_he_leaves_it(verb, worn):
    """4.4.4a."""
    scene = loot(at_site("lair", "golden_crown").give("amazon", "quick_boots"), "lair", 1, 1)
    assert scene.choose(f"{verb}:golden_crown").state.items["quick_boots"].active == worn


def test_once_open_the_vault_is_open_to_anyone_who_finds_it():
    """4.5.6b.2, 7.5.5d.2."""
    scene = at_site("vault", *CARDS, others=["elf"]).give("amazon", "lost_keys").put("elf", "deep_woods.3")
    scene.play(6, 6, 1, 1, amazon=["search"], elf=["search"]).answer("loot:vault", "loot:vault")
    assert scene["elf"].belongings[-1] == "amulet"


def test_a_hidden_looter_shows_the_chit_but_teaches_nobody():
    """4.5.6b.2, 7.5.5b.2."""
    scene = at_site("lair", others=["elf"]).put("elf", "deep_woods.3")
    scene.play(1, 1, 6, 6, amazon=["hide", "search", "search"]).answer("loot:lair")
    view = scene.match.view(1)
    assert (view.own.discoveries, [chit.id for chit in view.chits["deep_woods"].known]) == ((), ["lair_3"])


def test_the_circle_leaves_his_followers_behind():
    """7.11.6a.8."""
    scene = at_card("toadstool_circle")
    here = scene["amazon"].place
    hired(scene, "amazon", "r7", "r6", guide="amazon", at=here).play(3, 3, amazon=["search", "blank"])
    scene.choose("loot:toadstool_circle", "go:caves.1")
    rogues = [scene.state.denizens[name] for name in ("r7", "r6")]
    assert [(one.place, one.employer, one.guide) for one in rogues] == [(here, "amazon", None)] * 2

"""Peer, Locate, Magic Sight and spying."""

import pytest

from engine.realm import events as ev
from engine.realm.content import CONTENT
from engine.realm.state import RecordedSpell
from tests.engine.realm.scene import Scene

HERE, PATH, PASSAGE = "crag.3", "crag.2-3", "crag.1-6"


def searched(table, die, name="elf", clearing=HERE):
    scene = Scene(name, "dwarf").put(name, clearing).map_chits("crag", "lair_3", "dank_m")
    if table == "magic_sight":
        return scene.day(6, 1, die, **{name: ["search"]}).until()
    return scene.play(1, die, **{name: ["search", "search"]}).answer(f"{table}:{clearing}")


def findings(scene, seat=0):
    view = scene.match.view(seat)
    sights = scene.told(ev.EnemiesFound, "who", "sight")
    found = {*view.own.discoveries, *(sight for who, sight in sights if who == view.own.id)}
    return found | ({"chits"} if scene.events(ev.ChitsSeen, seat) else set())


@pytest.mark.parametrize(
    ("table", "clearing", "die", "found"),
    [
        ("peer", HERE, 2, {"chits", PATH}),
        ("peer", HERE, 3, {"all", PATH}),
        ("peer", HERE, 4, {"all"}),
        ("peer", HERE, 5, {"chits"}),
        ("peer", HERE, 6, set()),
        ("peer", "crag.6", 2, {"chits"}),
        ("locate", "crag.6", 2, {"chits", PASSAGE}),
        ("locate", "crag.6", 3, {PASSAGE}),
        ("locate", HERE, 3, set()),
        ("locate", HERE, 4, {"chits", "lair"}),
        ("locate", "crag.6", 4, {"chits"}),
        ("locate", HERE, 5, set()),
        ("locate", HERE, 6, set()),
    ],
)
def test_each_row_of_peer_and_locate_is_for_the_searcher_alone(table, clearing, die, found):
    """7.5.1, 7.5.3, 7.5.4a, 7.5.4c-d: the roll is public, the findings are not."""
    scene = searched(table, die, clearing=clearing)
    assert (findings(scene), findings(scene, 1)) == (found, set())
    assert scene.told(ev.Rolled, "table", "total", seat=1) == [(table, die)]
    assert not scene.events((ev.Discovered, ev.ChitsSeen, ev.NothingNew), 1)


@pytest.mark.parametrize(
    ("name", "table"), [("elf", "peer"), ("elf", "locate"), ("witch_king", "magic_sight")]
)
@pytest.mark.parametrize(
    ("result", "found"), [("discover_chits", {"chits", "lair"}), ("clues_and_paths", {"chits", PATH})]
)
def test_a_one_gives_any_result_of_peer_or_locate(name, table, result, found):
    """7.5.4, 7.5.7f."""
    scene = searched(table, 1, name)
    assert "result:counters" not in scene.options
    assert findings(scene.answer(f"result:{result}")) == found


def test_others_cannot_tell_whether_a_site_was_there():
    """4.5.4, 7.5.4d."""

    def as_the_dwarf_sees_it(chit):
        scene = Scene("elf", "dwarf").put("elf", HERE).map_chits("crag", chit)
        scene.play(4, 4, elf=["search", "search"]).answer(f"locate:{HERE}")
        assert scene.decision.private
        return scene.match.view(1), scene.match.events(1)

    assert as_the_dwarf_sees_it("lair_3") == as_the_dwarf_sees_it("howl_4")


def test_from_a_mountain_he_peers_into_this_tile_and_the_next_but_no_cave():
    """7.5.2, 7.5.4b."""
    scene = Scene("elf").put("elf", "high_pass.1").play(elf=["search"])
    near = scene.state.board.neighbours("high_pass")
    tiles = {option[5:].split(".")[0] for option in scene.options if option.startswith("peer:")}
    assert tiles == {"high_pass", *near} - {"caves", "cavern"}
    assert scene.refusal("peer", "high_pass.3") == "out-of-view"
    assert [option for option in scene.options if option.startswith("locate")] == ["locate:high_pass.1"]


def test_peering_from_afar_finds_the_paths_there():
    """7.5.4b."""
    scene = Scene("elf").put("elf", "crag.1").play(3, 3, elf=["search"]).answer("peer:crag.2")
    assert scene.match.view(0).own.discoveries == (PATH,)


def test_from_the_woods_he_searches_only_his_own_clearing():
    """7.5.4b."""
    scene = Scene("elf").put("elf", "ledges.1").play(elf=["search"])
    assert set(scene.options) == {"peer:ledges.1", "locate:ledges.1"}


@pytest.mark.parametrize("exchanges", [True, False])
def test_clues_let_him_exchange_the_lost_castle_and_see_its_chits(exchanges):
    """4.5.2, 7.5.4c."""
    scene = (
        Scene("elf").put("elf", HERE).map_chits("crag", "lost_castle_1").map_chits("lost_castle_1", "lair_3")
    )
    scene.play(5, 5, elf=["search", "search"]).choose(f"peer:{HERE}")
    scene.answer("exchange:lost_castle_1" if exchanges else "done")
    own, public = ({chit.id for chit in scene.match.view(seat).chits["crag"].known} for seat in (0, None))
    assert ("lair_3" in own, public) == (exchanges, {"lost_castle_1"} if exchanges else set())


@pytest.mark.parametrize(
    ("die", "found"), [(2, {"counters"}), (3, {"cards"}), (4, {"spells"}), (5, {"chits", "lair"}), (6, set())]
)
def test_each_row_of_magic_sight(die, found):
    """7.5.7c."""
    assert findings(searched("magic_sight", die, "witch_king")) == found


@pytest.mark.parametrize(("die", "prize"), [(2, "axe#1"), (3, "lucky_charm")])
def test_magic_sight_replaces_the_other_tables_and_takes_the_top_counter_or_card(die, prize):
    """7.5.7, 7.5.7b, 7.5.7d."""
    scene = Scene("witch_king").put("witch_king", HERE).pile(HERE, "lucky_charm", "axe#1", "amulet", "axe#2")
    scene.play(die, 1, witch_king=["search"])
    assert scene.told(ev.Searched, "table") == ["magic_sight"]
    assert scene.answer(f"take:{HERE}")["witch_king"].belongings == [prize]


def test_magic_sight_neither_opens_the_vault_nor_spares_the_pools_toil():
    """7.5.7d."""
    scene = Scene("witch_king").pile("pool", "amulet").pile("vault", "lucky_charm")
    vault = scene.site("vault", "caves", "witch_king")
    scene.play(3, 3, witch_king=["search"]).choose(f"magic_sight:{vault}")
    assert "take:vault" not in scene.options
    scene = Scene("witch_king").pile("pool", "amulet")
    pool = scene.site("pool", "caves", "witch_king")
    scene.play(3, 3, witch_king=["search"]).choose(f"magic_sight:{pool}", "take:pool")
    assert scene.decision.kind == "fatigue"


@pytest.mark.parametrize(
    ("other", "die", "seen"),
    [("amazon", 2, True), ("amazon", 3, False), ("amazon", 4, False), ("druid", 4, True)],
)
def test_magic_sight_finds_enemies_by_what_they_have(other, die, seen):
    """7.5.7c."""
    scene = Scene("witch_king", other).put("witch_king", HERE).put(other, HERE, hidden=True)
    scene[other].spells = [RecordedSpell(spell) for spell in CONTENT.characters[other].suggested_spells]
    scene.day(6, die, 1, witch_king=["search"]).until("block")
    assert (f"block:{other}" in scene.options) == seen


def test_everyone_present_spies_on_an_unhidden_looter():
    """4.5.6b.2, 7.5.5b.2: whether or not he takes anything."""
    scene = Scene("elf", "captain", "amazon", "dwarf")
    altar = scene.site("altar", "ledges", "elf")
    scene.put("captain", altar).put("amazon", altar, hidden=True).play(6, 6, elf=["search"]).choose(
        "loot:altar"
    )
    assert [scene.match.view(seat).own.discoveries for seat in (1, 2, 3)] == [("altar",), ("altar",), ()]
    assert [chit.id for chit in scene.match.view(3).chits["ledges"].known] == ["altar_1"]


@pytest.mark.parametrize("watching_from", ["ledges.1", "ledges.3"])
@pytest.mark.parametrize(("hide", "peer", "learns"), [(6, 6, True), (1, 6, False), (1, 4, True)])
def test_a_path_is_learned_at_either_end_by_whoever_sees_it_used(watching_from, hide, peer, learns):
    """4.5.6, 7.5.4g."""
    scene = Scene("elf", "wizard").put("elf", watching_from).put("wizard", "ledges.1")
    scene.play(peer, 1, hide, 1, elf=["search"], wizard=["hide", "ledges.3"]).answer(f"peer:{watching_from}")
    assert ("ledges.1-3" in scene.match.view(0).own.discoveries) == learns


def test_a_choice_from_afar_offers_the_results_of_locate_too():
    """7.5.4, 7.5.4b."""
    scene = Scene("elf").put("elf", HERE).play(1, 1, elf=["search"]).choose("peer:crag.5")
    assert {"result:passages", "result:discover_chits"} <= set(scene.options)

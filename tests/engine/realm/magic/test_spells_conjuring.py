"""The List of Spells, type VI."""

import pytest

from engine.realm import events as ev
from engine.realm.terms import Weight
from tests.engine.realm.combat.fight import HERE, TROLL, WOLF
from tests.engine.realm.magic.duel import Duel


def test_dissolve_spell_breaks_one_casting_that_is_already_there_and_no_curse():
    """4.6.10g.3, 8.4.2d.5."""
    duel = Duel("sorceror witch").cursed("witch", "ashes")
    duel.bewitch("witch", "bad_luck", "MAGIC VIII4*", "sorceror").bewitch(
        "witch", "bad_luck", "MAGIC VIII2*", "witch"
    )
    duel.declare("sorceror dissolve_spell VI4*", "witch fog II3*").to("spell_target")
    assert duel.options == ["aim:spell#1", "aim:spell#2", "done"]
    duel.point("sorceror dissolve_spell VI4* spell#1", "witch fog II3* crag")
    assert duel.faces("witch", "fatigued") == ["MAGIC VIII4*"] and duel.casting("bad_luck").targets == [
        "witch"
    ]


def enchanted(item, added, *awakened):
    duel = Duel("sorceror", hidden=True).give("sorceror", item).runes(item, *awakened, awakened=True)
    return duel.teach("sorceror", added, "premonition")


def test_enchant_artifact_adds_a_spell_and_its_type_each_usable_once_a_day():
    """Enchant Artifact 1-3: with type VII the Good Book casts its own type VII cards too."""
    duel = enchanted("good_book", "sense_danger", "make_whole", "protection_from_magic")
    duel.cast("sorceror enchant_artifact VI4* good_book").choose("add:sense_danger")
    assert duel.spells_offered() == {"make_whole", "protection_from_magic", "sense_danger"}
    assert duel["sorceror"].hidden
    assert duel.cast("sorceror sense_danger good_book sorceror").spells_offered() == {"make_whole"}
    assert not duel.cast("sorceror make_whole good_book sorceror").spells_offered()


@pytest.mark.parametrize("purple", [True, False])
def test_enchant_artifact_adds_nothing_while_inert(purple):
    duel = enchanted("sacred_statue", "bad_luck").cast("sorceror enchant_artifact VI4* sacred_statue")
    duel.choose("add:bad_luck").put("sorceror", HERE if purple else "pine_woods.2").morning()
    book = duel.match.view(0).own.book
    assert [page.spell for page in book if page.item] == ["bad_luck"] * purple


def test_melt_into_mist_takes_him_out_of_the_fight_and_past_monsters_by_day():
    """Melt into Mist 1, 3: through a secret passage that he does not discover."""
    duel = Duel("sorceror", TROLL).give("sorceror", "helmet#1").cast("sorceror melt_into_mist VI4* sorceror")
    assert duel["sorceror"].frozen == ["helmet#1"] and not duel.attackers("sorceror")
    duel.tomorrow(sorceror=["crag.5", "crag.5"])
    assert not (duel.hits() or duel.events(ev.Blocked) or duel["sorceror"].discoveries)
    assert duel["sorceror"].place == "crag.5"


def test_melt_into_mist_leaves_the_monster_to_his_hireling():
    """4.6.9c.2, 4.6.9d, 8.3.5a.3; Melt into Mist."""
    duel = Duel("sorceror amazon", TROLL, hidden="amazon").hire("sorceror", "r7")
    duel.bewitch("sorceror", "melt_into_mist", "MAGIC VI4*", "sorceror").to("target", "amazon")
    assert duel.told(ev.Assigned, "who") == ["r7"]
    assert "target:sorceror" not in duel.options


def test_melt_into_mist_suspends_other_magic_without_ending_it():
    """4.6.9g."""
    duel = Duel("witch_king", colours=False).cursed("witch_king", "squeak")
    duel.bewitch("witch_king", "absorb_essence", "MAGIC V3*", TROLL, inert=True)
    duel.colour("witch_king", "MAGIC IV4*", "MAGIC V4*", "MAGIC V2*")
    duel.cast("witch_king melt_into_mist VI4* witch_king").to("encounter")
    duel.choose(next(option for option in duel.options if option.startswith("energize")))
    assert (duel["witch_king"].form, duel["witch_king"].curses) == ("mist", [])
    assert (duel.morning()["witch_king"].form, duel["witch_king"].curses) == (None, ["squeak"])
    duel.roll(6).choose("done").until("rearrange")
    duel.choose(next(option for option in duel.options if option.startswith("energize")), "done")
    assert duel["witch_king"].form == TROLL and not duel.events(ev.MonsterFreed)


def test_melt_into_mist_is_immune_to_the_pit():
    """Melt into Mist 2."""
    duel = Duel("witch_king", TROLL, WOLF, hidden=True).teach("witch_king", "power_of_the_pit")
    duel.cast(f"witch_king melt_into_mist VI4* {WOLF}").declare("witch_king power_of_the_pit V2*")
    assert f"aim:{WOLF}" not in duel.to("spell_target").options
    assert not duel.point(f"witch_king power_of_the_pit V2* {TROLL}", dice=(3, 3)).is_dead(WOLF)


def test_melt_into_mist_can_run_but_not_maneuver():
    """8.4.5p.1."""
    duel = Duel("sorceror").cast("sorceror melt_into_mist VI4* sorceror").to("encounter")
    assert duel.offered("run") == {"mist.light.move"}
    assert duel.run("mist.light.move", towards="crag.5")["sorceror"].road == "crag.5"


def test_phantasm_takes_a_turn_before_him_and_shares_what_it_finds():
    """Phantasm 1-3."""
    duel = Duel("sorceror").cast("sorceror phantasm VI4* sorceror").morning().monsters("crag.6", WOLF)
    duel.record("hide").choose("switch:phantasm#sorceror")
    assert not {"add:hide", "add:search", "add:rest"} & set(duel.options)
    duel.record("crag.6", "crag.6", "peer").roll(6, 4, 4, 1, 1).answer("done")
    assert duel.told(ev.TurnBegan, "who") == ["phantasm#sorceror", "sorceror"]
    assert duel.told(ev.Moved, "who") == ["phantasm#sorceror"] and not duel.events(ev.Blocked)
    assert duel.rolls("peer", "result") == ["hidden_enemies"] and list(duel.state.individuals) == ["sorceror"]


def test_phantasm_enchants_with_his_chits():
    """Phantasm 2."""
    duel = Duel("sorceror").cast("sorceror phantasm VI4* sorceror").morning()
    duel.choose("switch:phantasm#sorceror").record("enchant", "enchant").roll(6).answer("done")
    duel.answer(f"enchant:{duel.chit('sorceror', 'MAGIC IV5*')}")
    assert duel.faces("sorceror", "enchanted") == ["MAGIC IV5*"]


@pytest.mark.parametrize(
    ("die", "form"), list(enumerate(["dragon", "lion", "eagle", "bird", "squirrel", "frog"], 1))
)
def test_transform_gives_the_form_rolled_and_freezes_gold_and_belongings(die, form):
    """Transform 1."""
    duel = Duel("sorceror captain").cast("sorceror transform VI4* captain", dice=(die, 1))
    captain = duel["captain"]
    assert (captain.form, captain.belongings, captain.gold, len(captain.frozen)) == (form, [], 0, 4)


def test_transform_gives_the_same_form_each_time_that_it_is_energized():
    duel = Duel("sorceror", colours=False).colour("sorceror", "MAGIC IV5*", "MAGIC IV4*")
    duel.cast("sorceror transform VI4* sorceror", dice=(2, 1)).morning()
    duel.roll(6).choose("done").until("rearrange")
    duel.answer(next(option for option in duel.options if option.startswith("energize")))
    assert duel.told(ev.Transmorphized, "form") == ["lion", None, "lion", None]
    assert duel["sorceror"].gold == 10 and duel.faces("sorceror", "committed") == ["MAGIC VI4*"]


def test_transform_lasts_overnight_where_purple_is_supplied():
    duel = Duel("sorceror").cast("sorceror transform VI4* sorceror", dice=(3, 1))
    duel.tomorrow(2, sorceror=["fly:pine_woods"])
    assert duel["sorceror"].place == "pine_woods.2"
    assert duel.told(ev.Transmorphized, "form") == ["eagle", None]


def test_unleash_power_makes_move_fight_chits_whose_strength_is_their_time():
    duel = Duel("sorceror").teach("sorceror", "fiery_blast")
    duel.declare("sorceror unleash_power VI4*").to("spell_target").choose("aim_all", "done")
    faces = ("MAGIC IV3*", "MAGIC IV4*", "MAGIC IV5*", "MAGIC VI6*")
    assert [duel.values("sorceror", face).strength.name for face in faces] == ["L", "M", "H", "T"]
    assert not duel.spells_offered() and "MAGIC IV4*" in duel.offered("run")


def test_unleash_power_plays_a_chit_once_a_round_as_either():
    duel = Duel("witch_king", WOLF, hidden=True).declare("witch_king unleash_power VI4*")
    duel.to("spell_target").choose("aim_all", "done").next_round().aim(WOLF)
    duel.play(attack="MAGIC V4* thrust")
    assert "MAGIC V4*" not in duel.offered("maneuver") and "MAGIC IV4*" in duel.offered("maneuver")
    assert duel.resolve().told(ev.Hit, "harm") == [Weight.M]


def test_unleash_power_gives_even_an_alerted_chit_its_printed_time():
    duel = Duel("sorceror").set_chits("sorceror", "alerted", "MAGIC VI6*")
    duel.cast(f"sorceror unleash_power VI4* {duel.chit('sorceror', 'MAGIC VI6*')}")
    assert duel.values("sorceror", "MAGIC VI6*").time == 6


@pytest.mark.parametrize(("card", "strength"), [("garb_of_speed", Weight.T), ("belt_of_strength", Weight.H)])
def test_unleash_power_ignores_the_garb_and_yields_to_the_belt(card, strength):
    """Unleash Power 1, 2: the Belt makes a chit with one asterisk Heavy."""
    duel = Duel("sorceror").give("sorceror", card)
    duel.cast(f"sorceror unleash_power VI4* {duel.chit('sorceror', 'MAGIC VI6*')}")
    assert duel.values("sorceror", "MAGIC VI6*").strength == strength


def test_world_fades_rolls_to_hide_him_after_each_round_with_a_clear_sheet():
    duel = Duel("sorceror").cast("sorceror world_fades VI4* sorceror", dice=(6, 6, 3, 3)).morning()
    assert duel.rolls("hide", "total") == [6, 3] and duel["sorceror"].hidden


def test_world_fades_does_not_hide_him_from_a_monster_on_his_sheet():
    duel = Duel("sorceror", TROLL).cast("sorceror world_fades VI4* sorceror")
    assert not duel.play(maneuver="MOVE M4* smash").resolve().events(ev.HideTried)


@pytest.mark.parametrize(("name", "table"), [("sorceror", "magic_sight"), ("witch_king", "locate")])
def test_world_fades_starts_or_stops_magic_sight(name, table):
    """7.5.7."""
    duel = Duel(name).radiate(HERE, "cloven_hoof").cast(f"{name} world_fades VI4* {name}", dice=(1, 1))
    duel.tomorrow(5, 5, 1, 1, **{name: ["search"]})
    if table == "locate":
        assert f"magic_sight:{HERE}" not in duel.options
        duel.answer(f"locate:{HERE}")
    assert duel.rolls(table, "who") == [name]

"""Who fights whom: the order of battles, luring, random assignment and targets."""

import pytest

from engine.realm.events import (
    Assigned,
    BattleBegan,
    Blocked,
    Lured,
    Missed,
    Repositioned,
    Rolled,
    Targeted,
)
from tests.engine.realm.combat.fight import (
    BAT,
    CLUB,
    DEMON,
    DRAGON,
    GIANT,
    HERE,
    IMP,
    OGRE,
    OTHER_WOLF,
    SPEAR_GOBLIN,
    TROLL,
    WINGED_DEMON,
    WOLF,
    Fight,
)


def test_each_clearing_with_characters_has_one_battle_of_its_own():
    """8.1.2a, 8.1.2c, 8.1.3b."""
    fight = Fight("amazon captain elf", WOLF, hidden=True).put("elf", "crag.2", hidden=True)
    fight.monsters("crag.3", OGRE).to("midnight")
    battles = [(b.clearing, set(b.characters), b.monsters) for b in fight.events(BattleBegan)]
    assert sorted(battles) == [("crag.2", {"elf"}, ()), (HERE, {"amazon", "captain"}, (WOLF,))]


def test_a_monster_in_another_clearing_can_be_neither_lured_nor_attacked():
    """8.1.3c."""
    fight = Fight("amazon", WOLF, hidden=True).monsters("crag.6", OGRE)
    assert fight.to("lure").offered("lure") == {WOLF}
    assert fight.to("target").options == [f"target:{WOLF}", "done"]


def test_turns_start_with_whoever_went_first_today_and_go_to_the_left():
    """8.3.2."""
    fight = Fight("amazon captain elf", DRAGON)
    fight.order = ["captain", "amazon", "elf"]
    fight.day().to("lure").choose("lure_all")
    turns = []
    while fight.decision.kind != "target":
        turns.append((fight.decision.kind, fight.decision.actor))
        fight.choose("done")
    assert [who for kind, who in turns if kind == "encounter"] == ["captain", "elf", "amazon"]
    assert [who for kind, who in turns if kind == "lure"][-2:] == ["elf", "amazon"]
    assert fight.events(Lured) == [Lured("captain", (DRAGON,))]


def test_luring_takes_only_the_chosen_monster_and_ends_hiding():
    """8.3.4, 8.3.4b."""
    fight = Fight("amazon", WOLF, OGRE, hidden=True).to("lure").choose(f"lure:{WOLF}")
    assert fight.attackers("amazon") == {WOLF}
    assert not fight["amazon"].hidden


def test_a_monster_can_be_lured_off_another_sheet():
    """8.3.4."""
    fight = Fight("amazon captain", WOLF, OGRE).lure("amazon")
    fight.to("lure", "captain").choose(f"lure:{OGRE}")
    assert (fight.attackers("amazon"), fight.attackers("captain")) == ({WOLF}, {OGRE})


def test_a_monster_cannot_be_pushed_onto_another_sheet():
    """8.3.4a."""
    fight = Fight("amazon captain", WOLF).to("lure", "amazon")
    assert fight.refusal(WOLF, "sheet:captain") == "lure-to-own-sheet"
    assert fight.refusal(WOLF, "sheet:amazon") is None


def test_each_monster_goes_to_whoever_rolls_the_highest_die():
    """8.3.5a: the higher die counts, not the sum."""
    fight = Fight("amazon captain", WOLF, OTHER_WOLF).roll(5, 1, 4, 4, 2, 2, 1, 3).to("encounter")
    assert (fight.attackers("amazon"), fight.attackers("captain")) == ({WOLF}, {OTHER_WOLF})


def test_only_those_tied_for_the_highest_roll_again():
    """8.3.5a."""
    fight = Fight("amazon captain dwarf", WOLF).roll(5, 1, 2, 2, 3, 5, 1, 1, 2, 1).to("encounter")
    assert [roll.who for roll in fight.events(Rolled)] == ["amazon", "captain", "dwarf", "amazon", "dwarf"]
    assert fight.events(Assigned) == [Assigned("dwarf", (WOLF,))]


def test_a_hidden_character_does_not_roll_for_monsters():
    """8.3.5a.1."""
    fight = Fight("amazon captain", WOLF, hidden="amazon").to("encounter")
    assert fight.events(Assigned) == [Assigned("captain", (WOLF,))]
    assert not fight.events(Rolled)


def test_monsters_stay_unassigned_while_everyone_hides():
    """8.3.5b, 8.4.2b.3: naming no target keeps him hidden."""
    fight = Fight("amazon", WOLF, hidden=True).next_round()
    assert fight.battle.round == 2
    assert fight["amazon"].hidden
    assert not fight.attackers("amazon")


def test_a_character_may_stop_hiding_and_so_draw_the_monsters():
    """8.4.2b.5, 8.3.5."""
    fight = Fight("amazon", WOLF, hidden=True).to("lure").choose("unhide").to("encounter")
    assert fight.attackers("amazon") == {WOLF}


def test_lying_low_gives_up_no_later_choice():
    """8.3.4b: he may still lure in the second round."""
    fight = Fight("amazon", WOLF, hidden=True).to("lure").choose("lie_low").next_round()
    assert fight.decision.routine
    assert fight.lure().attackers("amazon") == {WOLF}


@pytest.mark.parametrize("fiend", [DEMON, WINGED_DEMON, IMP])
def test_the_pilgrim_neither_lures_nor_draws_a_fiend_but_his_companion_does(fiend):
    """Heavenly Protection; 8.3.4, 8.3.5."""
    fight = Fight("pilgrim captain", fiend).to("lure", "pilgrim")
    assert fight.refusal(fiend, "sheet:pilgrim") == "warded"
    assert fight.to("encounter").events(Assigned) == [Assigned("captain", (fiend,))]


def test_the_pilgrim_may_attack_an_imp_that_cannot_answer():
    """Heavenly Protection; 8.4.2c."""
    fight = Fight("pilgrim", IMP, SPEAR_GOBLIN).play(target=IMP, attack="FIGHT M4 thrust")
    assert fight.attackers("pilgrim") == {SPEAR_GOBLIN}
    assert [(hit.attacker, hit.outcome) for hit in fight.resolve().hits()] == [("pilgrim", "killed")]


def test_a_demon_does_not_block_the_pilgrim_though_he_may_block_it():
    """Heavenly Protection."""
    fight = Fight("pilgrim", DEMON).day(1, pilgrim=["alert"]).to("block")
    assert not fight.events(Blocked)
    assert f"block:{DEMON}" in fight.options


def test_attacking_from_hiding_reveals_him_but_draws_no_answer_that_round():
    """8.4.2b.2, 8.4.5o, 8.6.1."""
    fight = Fight("black_knight", DRAGON, BAT, hidden=True).aim(DRAGON)
    assert not fight["black_knight"].hidden
    fight.play(attack="FIGHT M5 thrust").resolve()
    assert [(hit.attacker, hit.target) for hit in fight.hits()] == [("black_knight", DRAGON)]
    assert not fight.events(Missed)
    assert [[move[0] for move in roll.moves] for roll in fight.events(Repositioned)] == [[DRAGON]]
    assert fight.to("encounter").attackers("black_knight") == {DRAGON, BAT}


def test_a_target_on_another_sheet_stays_there():
    """8.4.2b.6, 8.4.2c."""
    fight = Fight("amazon captain", WOLF, TROLL).lure("amazon")
    fight.to("lure", "captain").choose(f"lure:{TROLL}").aim(TROLL, "amazon").to("melee")
    assert fight.battle.fighters["amazon"].target == TROLL
    assert (fight.attackers("amazon"), fight.attackers("captain")) == ({WOLF}, {TROLL})


def test_targets_are_named_in_an_order_drawn_by_lot():
    """8.4.2b."""
    fight = Fight("amazon captain", WOLF, hidden=True)
    fight.order = ["captain", "amazon"]
    fight.aim(WOLF).aim(WOLF)
    assert [named.who for named in fight.events(Targeted)] == ["captain", "amazon"]


def test_with_no_target_there_is_no_attack():
    """8.4.2b.3."""
    fight = Fight("amazon", WOLF).to("melee").choose("untarget")
    assert not fight.offered("attack")
    assert fight.refusal("FIGHT M5", "attack:swing") == "no-target"


def test_a_club_cannot_be_a_target():
    """8.4.7e.4."""
    fight = Fight("amazon", GIANT, hidden=True).to("target")
    assert fight.refusal("attention", CLUB) == "part-cannot-be-attacked"
    assert fight.refusal("attention", GIANT) is None

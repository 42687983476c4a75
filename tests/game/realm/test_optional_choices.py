"""What optional rules add to learning a spell, to ending a game, and to the words on cards."""

import pytest

import engine
from engine.core.game import Step
from engine.realm.bots.adventurer import Adventurer
from engine.realm.terms import Standing
from engine.realm.variants import Variant
from game.aftermath.admission import entries_for
from game.realm import words
from game.realm.aftermath import AFTERMATH
from tests.engine.realm.combat.fight import HERE, Fight
from tests.engine.realm.variants.test_advanced_magic import LORE, PLACE, bookish, spells_scored
from tests.engine.realm.variants.test_development import won
from tests.engine.realm.variants.test_expanding import fulfilled
from tests.engine.realm.variants.test_optional_combat import optional

SKULL = "enchanters_skull"


def advised(scene):
    return Adventurer(1).advise(scene.match.view(scene.decision.seat), scene.decision).option


@pytest.mark.parametrize(("chosen", "scored"), [(SKULL, 1), (LORE, 0)])
def test_he_chooses_which_of_two_artifacts_records_a_spell(table, chosen, scored):
    """10.C.3.1: both are of type IV, and he then parts with the book."""
    scene = bookish().give("amazon", SKULL).runes(LORE, "fiery_blast")
    scene.play(amazon=["search"]).roll(1, 1).answer(f"runes:{LORE}")
    assert scene.options == [f"through:{LORE}", f"through:{SKULL}"] and advised(scene) in scene.options
    driver = table(scene)
    assert driver.shows("Which one records it?")
    driver.click(f"option:through:{chosen}")
    assert spells_scored(scene.pile(PLACE, LORE), "amazon") == scored


def test_the_runes_say_that_the_spell_is_learned_while_he_has_yet_to_choose(table):
    """10.C.3.1."""
    scene = bookish().give("amazon", SKULL).runes(LORE, "fiery_blast")
    driver = table(scene.play(amazon=["search"]).roll(1, 1).until("search"))
    driver.click("search:runes")
    driver.click(f"option:runes:{LORE}")
    assert driver.shows("choose what records it")


def test_ending_the_game_leaves_a_last_chance_to_rearrange(table):
    """10.E.3.2, 9.3.1: the Beast Pipes are worth -5 Fame, which is what the Elf needs."""
    scene = fulfilled("elf").give("elf", "beast_pipes")
    scene["elf"].goals = dict(scene["amazon"].goals)
    scene.start(Step("midnight")).choose("claim", "done")
    assert (scene.decision.kind, scene.decision.actor, scene.decision.routine) == ("camp", "elf", False)
    assert advised(scene) == "abandon:beast_pipes"
    before = scene.match.view(1).own.score.total
    driver = table(scene.choose("abandon:beast_pipes"))
    assert driver.shows("The last evening")
    driver.click("tray:done")
    assert driver.session.result.scores[1] > before


def elf_gone(standing):
    """From a game that the Amazon has just won."""
    scene = won()
    elf = scene["elf"]
    scene.state.piles["out"] += elf.belongings
    del scene.state.individuals["elf"]
    seat = scene.state.seats[1]
    seat.standing, seat.score = standing, scene.match.view(0).own.score
    scene.choose("next_month")
    while scene.decision.kind != "character":
        scene.choose(scene.decision.default or scene.options[0])
    return scene


def morning(scene):
    while scene.decision.kind != "plan":
        scene.choose(scene.decision.default or scene.options[0])
    assert scene.state.day == 29 and not scene.match.rules.faults(scene.state)
    return scene


@pytest.mark.parametrize(("standing", "chits"), [(Standing.LEFT, 5), (Standing.RETIRED, 4)])
def test_a_player_who_left_one_game_joins_the_next(standing, chits):
    """10.E.6.9, 10.E.6.3.1: leaving the map is surviving, which earns a chit."""
    scene = elf_gone(standing)
    assert scene.decision.seat == 1 and "character:amazon" not in scene.options
    assert len(morning(scene.choose("character:elf"))["elf"].chits) == chits


def test_a_player_who_sits_out_the_next_game_keeps_no_score_from_the_last(table):
    """10.E.6.9."""
    scene = elf_gone(Standing.LEFT)
    table(scene).click("setup:retire")
    assert morning(scene).state.seats[1].score.total == -100


def test_the_cards_and_the_advice_follow_the_rules_in_force():
    """10.C.4.3, 10.A.6.3."""
    rules = Variant(power_of_the_pit=True, druid_ability=True)
    assert words.spell_card("power_of_the_pit").duration == "Instant"
    assert words.spell_card("power_of_the_pit", rules).duration == "Attack"
    assert "sites still call" in words.advice("druid")
    assert "sites ignore you" in words.advice("druid~2", rules)


@pytest.mark.parametrize("riders", [["l1"], []])
def test_the_aim_at_a_rider_lasts_into_the_next_round(riders):
    """10.D.3.3: alone among the Lancers, he names his target along with his plays."""
    fight = optional(Fight("berserker").monsters(HERE, "l1")).roll(4, 4).pick_fight()
    fight.aim("l1").choose("rider:l1" if riders else "horse:l1").strict = False
    fight.next_round().to("melee")
    assert ("horse:l1" if riders else "rider:l1") in fight.options
    assert (fight.state.battle.round, fight.state.battle.fighters["berserker"].riders) == (2, riders)


@pytest.mark.parametrize(
    ("options", "league"),
    [
        ({}, ""),
        ({"weeks": 2, "solitaire": True}, ""),
        ({"commerce": True}, "+optional"),
        ({"season": "ice"}, "+optional"),
        ({"realms": 2}, "+optional"),
        ({"scope": "combat", "improvise": True, "quiet_monsters": True}, "combat+improvised+optional"),
        ({"sudden_death": True}, "expanded"),
    ],
)
def test_games_with_optional_rules_are_ranked_apart(options, league):
    assert AFTERMATH.league({"scope": "everything", "improvise": False, **options}) == league
    assert ("optional rules" in AFTERMATH.name_league(league)) == league.endswith("optional")


@pytest.mark.parametrize(("commands", "league"), [((), "explore"), (("extend:1",), "explore+optional")])
def test_a_game_that_was_extended_is_ranked_apart(commands, league):
    """10.E.2.6."""
    match = engine.new_match("realm", 1, 1, {"weeks": 1, "quick": True, "scope": "explore"})
    for command in commands:
        match.command(command)
    while decision := match.decision:
        match.choose(decision.default or (decision.option("done") or decision.options[0]).id)
    assert [entry.league for entry in entries_for(match)] == [league]

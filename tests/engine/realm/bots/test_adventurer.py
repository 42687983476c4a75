"""What the adventurer chooses in staged positions, where the rules leave one sensible answer."""

import re
from pathlib import Path

import pytest

import engine
from engine.core.dice import Dice
from engine.realm import bots
from engine.realm.bots import perils
from engine.realm.bots.sites import draws
from engine.realm.bots.stakes import Gain, Stakes
from engine.realm.content import CONTENT
from engine.realm.events import BountyWon
from engine.realm.scoring import score_line
from engine.realm.state import Score
from engine.realm.terms import Category
from game.realm.advice import REASONS
from tests.benchmarks import takeovers
from tests.contract.realm import reshuffle
from tests.engine.realm.combat.fight import BAT, GIANT, SPIDER, T_DRAGON, TROLL, Fight
from tests.engine.realm.scene import Scene

TWO_DICE = tuple(ways / 36 for ways in (1, 3, 5, 7, 9, 11))


def advice(scene):
    decision = scene.decision
    return engine.new_bot("realm", "adventurer").advise(scene.match.view(decision.seat), decision)


def follow(scene, kind):
    """Takes his advice up to a decision of this kind, and returns the advice there."""
    while scene.decision.kind != kind:
        scene.choose(advice(scene).option)
    return advice(scene)


def plan(scene):
    suggested = advice(scene)
    return [suggested.option, *suggested.then]


def test_a_shortfall_weighs_three_times_a_surplus():
    """9.3.2: with two points in Fame, each ten short costs 3 x (1 + 2), and each ten over earns 1 + 2."""
    lines = tuple(
        score_line(one, 2 * (one is Category.FAME), 10 * (one is Category.FAME)) for one in Category
    )
    stakes = Stakes(Score(-9, lines), days_left=5)
    assert stakes.worth(Gain(fame=10)) == pytest.approx(9)
    assert stakes.worth(Gain(fame=20)) == pytest.approx(12)


def test_the_first_draw_from_the_lair_is_large_on_a_three_or_less():
    """3.1.3c, 7.5.5c: three large cards lie on four small ones, and the higher die counts."""
    assert draws((3, 4), 7, TWO_DICE)[0] == pytest.approx((9 / 36, 27 / 36))
    assert draws((4, 0), 2, TWO_DICE)[0] == pytest.approx((4 / 36, 0))


def test_he_runs_from_a_monster_that_he_cannot_hurt():
    """8.3.8, 8.4.9: a Short Sword cannot kill a Tremendous Dragon, whose move of 6 he can beat."""
    assert follow(Fight("amazon", T_DRAGON).evening(), "encounter").option.startswith("run:")


def test_he_stays_hidden_from_what_would_kill_him():
    fight = Fight("wizard", BAT, "giant_bat#2", "giant_bat#3", hidden=True).evening()
    assert follow(fight, "target").option == "done"


def test_he_strikes_from_hiding_at_what_he_can_beat():
    """8.3.5a, 8.4.2: nobody is assigned to a hidden character, so his first blow is unanswered."""
    fight = Fight("white_knight", GIANT, hidden=True).evening()
    assert follow(fight, "target").option == f"target:{GIANT}"
    fight.strict = False
    while not fight.events(BountyWon):
        fight.choose(advice(fight).option)
    assert fight["white_knight"].fame == 8


def test_he_escapes_as_mist():
    """4.6.9d, 8.3.9b.5: too slow to run from a Troll, the Sorceror has a VI4 chit and purple magic."""
    fight = Fight("sorceror", TROLL, "heavy_troll#2").teach("sorceror", "melt_into_mist")
    fight.set_chits("sorceror", "enchanted", "MAGIC IV5*").evening()
    assert follow(fight, "encounter").option.startswith("cast:melt_into_mist")
    assert follow(fight, "spell_target").option == "aim:sorceror"


def test_he_hides_first_where_a_monster_guards_the_site_that_he_loots():
    """7.12.2: any other first phase would get him blocked."""
    scene = Scene("swordsman")
    place = scene.site("hoard", "deep_woods", "swordsman")
    scene.state.map_chits["hoard_6"].public = True
    phases = plan(scene.put("swordsman", place).monsters(place, T_DRAGON).birdsong())
    assert phases[:2] == ["add:hide", "add:search"]


def test_he_locates_a_site_before_he_loots_it():
    """7.5.5b.1."""
    for finders, table in (((), "locate"), (("amazon",), "loot")):
        scene = Scene("amazon")
        scene.put("amazon", scene.site("lair", "deep_woods", *finders))
        scene.state.map_chits["lair_3"].public = True
        assert advice(scene.play(amazon=["search"])).option.startswith(table)


def test_he_does_not_wait_for_a_fight_that_he_will_not_begin(monkeypatch):
    """If a closer look will put him off every evening, he must not plan for it every morning."""

    def reason_on(day):
        fight = Fight("white_knight", GIANT, hidden=True)
        fight.state.day = day
        return advice(fight.birdsong()).reason

    assert reason_on(1) == "plan-hunt"
    monkeypatch.setattr(perils, "SECOND_THOUGHTS", -1000)
    assert reason_on(2) != "plan-hunt"


def test_he_rests_when_he_is_worn_out():
    scene = Scene("amazon")
    for face in ("MOVE M3*", "FIGHT M3**", "FIGHT H4**"):
        scene.set_chits("amazon", "wounded", face)
    assert "add:rest" in plan(scene.birdsong())


def test_he_leaves_a_treasure_that_would_keep_him_from_running():
    """8.3.7c: under a Medium load the Woods Girl could play none of her Move chits."""
    fight = Fight("woods_girl").give("woods_girl", "crystal_ball", active=False).evening()
    assert follow(fight, "camp").option == "abandon:crystal_ball"


def test_on_the_last_evening_he_drops_what_lowers_his_score():
    """9.3.2: the Beast Pipes are worth -5 Fame and 5 Notoriety, and his points are in Fame."""
    fight = Fight("amazon").give("amazon", "beast_pipes")
    fight["amazon"].goals = dict.fromkeys(Category, 0) | {Category.FAME: 5}
    fight.state.day = fight.state.last_day
    assert follow(fight.evening(), "camp").option == "abandon:beast_pipes"


def test_he_does_not_try_to_sell_a_card_that_his_plan_still_needs():
    """6.2.4d. Asking to sell it, and backing out, would go on for ever."""

    def first_trade(*searches):
        scene = Scene("druid", strict=False).bare("druid").give("druid", "magic_spectacles")
        scene["druid"].goals = dict.fromkeys(Category, 0) | {Category.GOLD: 5}
        scene.put("druid", scene.state.dwellings["inn"]).state.day = scene.state.last_day
        scene.monsters(scene["druid"].place, "rhq").play(druid=["trade", *searches])
        assert scene.decision.kind == "trade"
        return advice(scene).option

    assert first_trade() == "sell:rogues"
    assert first_trade(*["search"] * 4) != "sell:rogues"


def test_he_starts_again_from_a_plan_that_he_dislikes():
    scene = Scene("amazon").birdsong().record("blank", "blank")
    scene.choose(*plan(scene))
    assert "blank" not in [phase.activity for phase in scene["amazon"].plan]
    assert plan(scene) == ["done"]


def test_his_plan_does_not_depend_on_secrets():
    scene = Scene("amazon").monsters("crag.4", SPIDER).birdsong()
    rules, before = scene.match.rules, advice(scene)
    twin = rules.state_adapter.validate_json(rules.state_adapter.dump_json(scene.state))
    reshuffle(twin, 0, Dice("secrets"))
    assert twin != scene.state
    assert engine.new_bot("realm", "adventurer", 5).advise(rules.view(twin, 0), scene.decision) == before


def test_he_can_take_over_from_random_play():
    assert {"plan", "encounter"} <= takeovers.play(3, days=2).keys()


@pytest.mark.parametrize("character", CONTENT.characters)
def test_he_sets_up_every_character(character):
    match = engine.new_match("realm", 1, 3, {"characters": [character]}, checkpoints=False)
    bot = engine.new_bot("realm", "adventurer")
    while match.decision.kind != "plan":
        match.choose(bot.choose(match.view(0), match.decision))
    assert sum(match.view(0).own.goals.values()) == 5


def test_no_reason_in_words_is_spare():
    source = "".join(path.read_text() for path in Path(bots.__file__).parent.glob("*.py"))
    built = re.compile(r"^(plan|open|cast|find)-")
    assert [key for key in REASONS if f'"{key}"' not in source and not built.match(key)] == []

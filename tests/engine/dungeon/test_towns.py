"""Settlements and their services ("Entre aventuras", "Lugares y Servicios", "Venta de equipo")."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine.dungeon.careers.figures import full_fortune, sheet_of
from engine.dungeon.careers.sheet import Advance, Injury, ready_sheet
from engine.dungeon.combat.content import SKILLS, SPELLS, WEAPONS
from engine.dungeon.companions import hiring
from engine.dungeon.companions.content import COMPANIONS
from engine.dungeon.effects.terms import Condition, Trait
from engine.dungeon.game import RULES
from engine.dungeon.items import gear
from engine.dungeon.items.content import ITEMS
from engine.dungeon.skills.away import grants
from engine.dungeon.terms import design_of
from engine.dungeon.towns import prices, steps
from engine.dungeon.towns.content import FEES, HAPPENINGS
from engine.dungeon.towns.events import TownEventRolled
from engine.dungeon.towns.state import KINDS
from tests.engine.dungeon.town import PLACE, QUIET, Town

RARE = next(name for name, arm in WEAPONS.items() if arm.rare == 9)


def skill_with(trait):
    return next(name for name in SKILLS if grants([name], trait))


def designs(hero):
    return [design_of(item) for item in hero.items]


def give(town, hero, design):
    return town.give(town[hero], design)[0]


@pytest.mark.parametrize(
    ("die", "kind"), [*enumerate(["village", "village", "castle", "city", "city", "city"], 1)]
)
def test_a_die_gives_the_kind_of_settlement(die, kind):
    """Entre aventuras: 1-2 a village, 3 a castle, 4-6 a city."""
    town = Town().play(steps.between_adventures(), dice=(die, QUIET))
    assert town.state.towns.stay.settlement.kind == kind


def test_the_inn_is_compulsory_and_three_more_places_follow():
    """Entre aventuras."""
    town = Town()
    hero = town["ysolde"]
    hero.wounds, hero.mana, hero.fortune = 2, 0, 0
    town.play(steps.between_adventures(), dice=(6, QUIET))
    assert "done" not in town.offered and town.refusal("ysolde", "smith") == "inn-first"
    town.do("lodge")
    assert (hero.wounds, hero.mana, hero.coins) == (0, hero.attributes.mana, 20 - FEES.lodging["city"])
    assert hero.fortune == full_fortune(town.state, "ysolde") and town.state.towns.rested
    for service in ("smith", "market", "tavern"):
        town.visit("ysolde", service)
    assert town.refusal("ysolde", "healer") == "no-visits-left"
    assert {"visit:ysolde:smith", "visit:brannoch:healer"} <= set(town.offered)


def test_a_penniless_party_is_lodged_after_an_adventure_but_not_on_the_road():
    town = Town(coins=0)
    town["brannoch"].wounds = 2
    town.play(steps.between_adventures(), dice=(6, QUIET)).do("lodge")
    assert town["brannoch"].wounds == 0
    town = Town(coins=0).enter().visit("brannoch", "inn")
    assert town.refusal("rest", "brannoch") == "too-dear"


def test_a_fourth_place_waits_for_another_turn_and_another_event_roll():
    """Lugares y Servicios: the example of the inn, the tavern and the fighting school."""
    town = Town().enter("castle", weeks=2)
    for service in ("inn", "tavern", "fighting_school"):
        town.visit("brannoch", service)
    assert town.refusal("brannoch", "smith") == "no-visits-left"
    town.do("done", QUIET).visit("brannoch", "smith")
    assert len(town.told(TownEventRolled)) == 2


@pytest.mark.parametrize(("hostile", "price"), [(False, 1), (True, 2)])
def test_a_hostile_settlement_asks_a_coin_more_and_adds_one_to_its_event_roll(hostile, price):
    """Poblaciones y alineamiento diferente: provisions cost 2 instead of 1."""
    needs = HAPPENINGS["harvest_feast"].needs
    town = Town().enter("village", needs - 1, hostile=hostile, card="harvest_feast")
    assert bool(town.state.towns.stay.event) == hostile
    town.visit("brannoch", "market").do("buy:provisions")
    assert town["brannoch"].coins == 20 - price and "provisions" in designs(town["brannoch"])


def test_fortune_may_change_what_comes_of_an_event():
    """Eventos de viaje: not the event roll, but its results."""
    town = Town("brannoch").enter("city", 6, 1, 2, card="cutpurses")
    assert town.decision.kind == "fortune"
    town.do("keep")
    assert town["brannoch"].coins == 20 - HAPPENINGS["cutpurses"].fine


def test_events_shut_places_move_prices_change_visits_and_spread_sickness():
    assert Town().enter("castle", 6, card="levy").refusal("brannoch", "smith") == "service-closed"
    fair = Town().enter("city", 6, card="great_fair").visit("brannoch", "market")
    assert (fair.detail("buy:lantern", "price"), fair.detail("buy:torch", "price")) == (
        ITEMS["lantern"].price - 1,
        1,
    )
    curfew = Town().enter("city", 6, card="curfew").visit("brannoch", "inn").visit("brannoch", "smith")
    assert curfew.refusal("brannoch", "market") == "no-visits-left"
    well = Town("brannoch").enter("village", 6, 1, 2, card="bad_well").do("keep")
    well.visit("brannoch", "inn").do("rest")
    assert Condition.SICK in well["brannoch"].status.conditions
    well.visit("brannoch", "healer").do("tend")
    assert not well["brannoch"].status.conditions


def test_anything_sells_for_half_rounded_up_without_a_visit():
    """Venta de equipo: magic items too."""
    town = Town(coins=0)
    potion, ring = give(town, "brannoch", "healing_potion"), give(town, "brannoch", "ring_of_might")
    town.enter("village").do(f"sell:{potion}").do(f"sell:{ring}")
    halves = [-(-ITEMS[one].price // 2) for one in ("healing_potion", "ring_of_might")]
    assert town["brannoch"].coins == sum(halves) and not town.state.towns.stay.visits


@pytest.mark.parametrize(("dice", "found"), [((4, 5), True), ((4, 4), False)])
def test_the_party_has_one_roll_for_a_rare_item(dice, found):
    """Equipo, Infrecuente: 2D6 must equal or beat its number, once for the item and the party."""
    town = Town("brannoch", "hild").enter("castle").visit("brannoch", "smith")
    assert f"buy:{RARE}" not in town.offered
    town.do(f"enquire:{RARE}", *dice).visit("hild", "smith")
    assert f"enquire:{RARE}" not in town.offered and (f"buy:{RARE}" in town.offered) == found


def test_a_village_has_nothing_rare():
    town = Town().enter("village").visit("brannoch", "smith")
    assert "buy:dagger" in town.offered and not [one for one in town.offered if RARE in one]


def test_no_more_can_be_bought_than_there_are_cards():
    """Límite de cartas."""
    town = Town().enter().visit("brannoch", "market")
    for _ in range(ITEMS["lantern"].copies):
        town.do("buy:lantern")
    assert town.refusal("buy:lantern", "brannoch") == "sold-out"
    town.do("sell:" + next(item for item in town["brannoch"].items if design_of(item) == "lantern"))
    assert "buy:lantern" in town.offered


def test_arms_cost_a_large_hero_double_and_fit_nobody_else():
    """Tamaño grande."""
    town = Town()
    town["brannoch"].size = 3
    town.enter().visit("brannoch", "smith").do("buy:dagger")
    dagger = town["brannoch"].pack[-1]
    assert town["brannoch"].coins == 20 - 2 * WEAPONS["dagger"].price
    assert prices.sale_price(dagger) == WEAPONS["dagger"].price and not gear.fits(dagger, town["ysolde"])


def test_only_one_players_heroes_pay_for_each_other_and_players_go_in_turn():
    town = Town("brannoch", "ysolde", "hild", seats=2, coins=3).enter().visit("brannoch", "herbalist")
    assert town.refusal("ysolde", "inn") == "not-their-errand"
    town.do("buy:healing_potion")
    assert town["ysolde"].coins == 3 and town["hild"].coins == 6 - ITEMS["healing_potion"].price
    assert town.do("done").decision.seat == 1


def test_a_healer_cures_only_curable_injuries_and_raises_the_dead_with_an_incurable_one():
    """Consecuencias tras quedar fuera de combate."""
    town = Town("brannoch", coins=30)
    injuries = Injury(kind="bad_knee", curable=False), Injury(kind="wasted_muscles")
    town.enlist(ready_sheet("hild").but(injuries=injuries, adventures=1))
    town.enlist(ready_sheet("pim").but(status="dead"))
    town.enter().visit("hild", "healer")
    assert [one for one in town.offered if one.startswith("mend")] == ["mend:1"]
    town.do("mend:1").do("revive:pim", 2, 2)
    assert sheet_of(town.state, "hild").injuries == injuries[:1]
    assert sheet_of(town.state, "pim").injuries == (Injury(kind="bad_knee", curable=False),)
    assert "visit:pim:inn" in town.offered


def test_raising_an_earlier_players_hero_does_not_cut_the_visit_short():
    town = Town("brannoch", "hild", seats=2)
    town.enlist(ready_sheet("brannoch").but(status="dead"))
    town.enter().visit("hild", "healer").do("revive:brannoch", 2, 2)
    assert town.decision.seat == 1 and town.do("done").decision.seat == 0


def test_schools_give_experience_once_in_a_stay_and_no_fortune_helps():
    """Puntos de experiencia, Lugares y Servicios."""
    town = Town(coins=30).enter().visit("ysolde", "fighting_school").do("drill")
    assert town.refusal("drill", "ysolde") == "once-a-stay"
    town.visit("ysolde", "library").do("study", 6, 6).visit("brannoch", "library").do("study", 1, 2)
    assert [one.experience for one in town.state.sheets] == [0, 2] and town.decision.kind == "town"


@pytest.mark.parametrize(("quick", "discount", "left"), [(False, 0, 0), (True, 5, 1)])
def test_a_spell_takes_coins_and_experience_at_a_school(quick, discount, left):
    """Aprendizaje de hechizos; Habilidad mental: 5 coins less, and 2 experience."""
    town = Town("brannoch")
    gift = (Advance(kind="skill", what=skill_with(Trait.QUICK_STUDY)),) * quick
    town.enlist(ready_sheet("ysolde").but(experience=3, coins=20, adventures=1, advances=gift))
    town.enter().visit("ysolde", "magic_school")
    lesson = next(one for one in town.offered if one.startswith("learn:"))
    spell = lesson.partition(":")[2]
    town.do(lesson)
    assert spell in town["ysolde"].spells and town["ysolde"].coins == 20 - SPELLS[spell].price + discount
    assert sheet_of(town.state, "ysolde").experience == left
    assert not [one for one in town.offered if one.startswith("learn:")]


def test_experts_identify_potions_and_magic_items():
    """Detectar poderes mágicos."""
    town = Town()
    potion, ring = give(town, "brannoch", "unknown_potion"), give(town, "ysolde", "unknown_ring")
    town.enter().visit("brannoch", "herbalist").do(f"appraise:{potion}", 6)
    town.visit("brannoch", "magic_school").do(f"appraise:{ring}")
    assert design_of(town["brannoch"].pack[-1]) == "healing_potion"
    assert ITEMS[design_of(town["ysolde"].pack[-1])].veil == "unknown_ring"


@pytest.mark.parametrize(("kind", "free"), [("village", True), ("castle", True), ("city", False)])
def test_a_survivor_lodges_free_outside_cities(kind, free):
    """Supervivencia."""
    town = Town()
    town["brannoch"].skills += (skill_with(Trait.LIVES_OFF_THE_LAND),)
    assert (town.enter(kind).visit("brannoch", "inn").detail("rest", "price") == 0) == free


@pytest.mark.parametrize("paid", [True, False])
def test_a_companion_is_paid_and_healed_at_a_rest_or_else_leaves(paid):
    """Mercenarios y animales."""
    sellsword = COMPANIONS["sellsword"]
    town = Town("brannoch", coins=sellsword.price + FEES.lodging["city"] + sellsword.upkeep * paid)
    town.enter().visit("brannoch", "tavern").do("hire:sellsword")
    town["sellsword"].wounds = 1
    town.visit("brannoch", "inn").do("rest")
    assert [one.wounds for one in hiring.of(town.state, town["brannoch"])] == [0] * paid
    assert town["brannoch"].coins == 0


def test_a_trainer_pays_half_for_an_animal_and_a_mount_wears_leather():
    """Adiestrar animal; Monturas."""
    town = Town()
    town["ysolde"].skills += (skill_with(Trait.TRAINS_ANIMALS),)
    town.enter().visit("ysolde", "breeder").do("hire:horse")
    assert town["ysolde"].coins == 20 - COMPANIONS["horse"].price // 2
    (horse,), armour = hiring.of(town.state, town["ysolde"]), town["ysolde"].body[0]
    assert town.do(f"hand:{armour}:{horse.id}").state.figures[horse.id].body == (armour,)


def test_only_a_lone_tamer_finds_a_giant_at_a_shrine():
    """Gigantes."""
    for heroes, giants, sold in (
        (["ysolde"], True, True),
        (["ysolde"], False, False),
        (["ysolde", "hild"], True, False),
    ):
        town = Town(*heroes, coins=60, giants=giants)
        town["ysolde"].skills += (skill_with(Trait.TAMES_GIANTS),)
        assert any(one.startswith("hire:") for one in town.enter().visit("ysolde", "shrine").offered) == sold


def test_a_home_rests_for_nothing_and_keeps_things():
    """Hogar."""
    town = Town().enter(weeks=2).visit("brannoch", "home").do("settle")
    hero, sword = town["brannoch"], town["brannoch"].hands[0]
    hero.wounds, hero.coins = 2, 7
    town.do("sleep").do(f"store:{sword}").do("bank:brannoch")
    assert (hero.wounds, hero.coins, sword in hero.items) == (0, 0, False)
    town.do("done", QUIET).visit("brannoch", "home").do(f"fetch:{sword}").do("draw")
    assert (hero.coins, sword in hero.pack) == (7, True) and "settle" not in town.offered


def test_the_dock_the_tavern_and_the_shrine_serve_the_traveller():
    town = Town(coins=15)
    town["ysolde"].fortune = 0
    town.enter().visit("brannoch", "dock").do("charter:rowing_boat").do("labour", 6, 6)
    town.visit("brannoch", "tavern").do("rumour").do("gamble", 4, 4).visit("ysolde", "shrine").do("pray")
    assert (town.state.towns.vessel, town.state.towns.rumours, town["ysolde"].fortune) == (
        "rowing_boat",
        1,
        1,
    )
    assert town["brannoch"].coins == 15 - FEES.vessels["rowing_boat"] + FEES.wage - FEES.rumour + FEES.stake


def finish(town, bot, most):
    player = engine.new_bot("dungeon", bot, seed=town.match.record.seed)
    for _ in range(most):
        if (decision := town.decision) is None:
            return
        town.match.choose(player.choose(town.match.view(decision.seat), decision))
        assert RULES.faults(town.state) == []
    pytest.fail("the party never left")


def test_the_adventurer_heals_rearms_and_sells_what_is_spare():
    town = Town("brannoch", "sylwen", coins=25)
    town.enlist(ready_sheet("hild").but(injuries=(Injury(kind="bad_knee"),), adventures=1))
    town["sylwen"].hands, town["brannoch"].wounds = (), 3
    gem, town.loose = give(town, "brannoch", "gem"), True
    finish(town.enter(), "adventurer", 80)
    assert not town["brannoch"].wounds and gem not in town["brannoch"].items
    assert not sheet_of(town.state, "hild").injuries
    assert any(not gear.weapon_of(item).melee for item in town["sylwen"].hands)


@settings(max_examples=8, deadline=None, derandomize=True)
@given(
    st.integers(0, 999), st.sampled_from(KINDS), st.integers(0, 45), st.sampled_from(["random", "adventurer"])
)
def test_any_stay_ends_and_the_adventurer_leaves_unburdened(seed, kind, coins, bot):
    town = Town("torvek", "ysolde", "pim", seats=2, coins=coins)
    town.loose = True
    give(town, "pim", "unknown_wand")
    finish(town.play(steps.stay(steps.Settlement(PLACE, kind)), seed=seed), bot, 400)
    assert town.state.towns.stay is None
    assert bot == "random" or not any(map(gear.burden, town.state.party))

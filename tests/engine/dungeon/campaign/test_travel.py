"""Weeks on the road ("Turnos de campaña", "Eventos de viaje", "Embarcaciones", "Marcadores de Peligro")."""

import pytest

from engine.dungeon.campaign import events, geography, routes
from engine.dungeon.campaign.components import Terrain
from engine.dungeon.campaign.content import CARDS, DANGERS, DECKS, STORY, TERRITORIES, TRAVEL_EVENTS
from engine.dungeon.campaign.state import Boat, Lair
from engine.dungeon.campaign.visits import settlement_at
from engine.dungeon.game import RULES
from tests.engine.dungeon.campaign.trek import QUIET, Trek


def ship(place, structure=5, kind="merchant_ship"):
    return Trek(place, boat=Boat(kind, structure, place))


def test_the_map_has_every_terrain_and_the_story_can_be_walked():
    assert len({one.terrain for one in TERRITORIES.values()}) == 8
    assert (len(TRAVEL_EVENTS), len(DANGERS), len(STORY.episodes)) == (40, 6, 10) and all(DECKS.values())
    assert all(b in geography.neighbours(a) for a, b in (*geography.ROADS, *geography.BRIDGES))
    for winter in (False, True):
        assert {one.place for one in STORY.episodes} <= routes.ways(STORY.start, winter).keys()


@pytest.mark.parametrize(("way", "deck"), [("", "plain"), (":road", "road")])
def test_a_territory_and_then_its_settlement_each_have_a_roll(way, deck):
    """ "Eventos de viaje" and "Caminos": the plain or the road, the castle, and the plain on leaving it."""
    trek = Trek("barrow_downs").do(f"travel:wardstone{way}", QUIET).do("enter", 1).do("done")
    assert trek.decks == [deck, "town"] and trek.campaign.turn == 2
    trek.do("travel:springhead", QUIET, QUIET)
    assert trek.decks[2:] == ["plain", "mountain"]


def test_a_week_in_a_settlement_and_then_the_way_to_an_adventure():
    """ "Un ejemplo de turnos de campaña": one roll for staying; then the plain, the forest, the adventure."""
    trek = Trek("larkmoot", inside=True, results=(True,)).do("stay", 1)
    assert trek.kind == "town" and trek.decks == ["town"]
    trek.do("done").do("travel:wolfwood", QUIET, QUIET)
    assert trek.decks == ["town", "plain", "forest"] and trek.campaign.turn == 2
    assert trek.loosely("delve:story").state.delving


def test_a_fourth_service_waits_for_another_week_and_another_roll():
    """ "Lugares y Servicios": the inn is one of the three."""
    trek = Trek("wardstone", inside=True).do("stay", 1)
    inn = "visit:brannoch:inn"
    *three, fourth = [inn, *(one for one in trek.offered if one.startswith("visit:") and one != inn)][:4]
    for visit in three:
        trek.do(visit).do("back")
    assert fourth not in trek.offered
    trek.do("done").do("stay", 1)
    assert fourth in trek.offered and trek.decks == ["town", "town"]


def test_hostile_land_and_a_camp_each_add_one():
    """ "Poblaciones y alineamiento diferente" and "Acampar". An elf is good, and a human neutral."""
    good, neutral = Trek("scoria", heroes=("sylwen",)), Trek("scoria")
    assert [one.do("camp", 1).told(events.TravelRolled)[0].modifier for one in (good, neutral)] == [2, 1]
    assert settlement_at(good.state, "scoria").hostile and not settlement_at(good.state, "larkmoot").hostile


def test_provisions_cost_two_coins_in_a_hostile_settlement():
    """ "Poblaciones y alineamiento diferente"."""
    trek = Trek("scoria", inside=True, heroes=("sylwen",)).do("stay", 1).do("visit:sylwen:market")
    assert trek.do("buy:provisions").hero.coins == 8


def test_a_camp_restores_two_vitality_and_one_mana_and_no_settlement_is_entered():
    """ "Acampar"."""
    trek = Trek("wardstone")
    trek.hero.wounds, trek.hero.mana = 3, 0
    trek.do("camp", QUIET)
    assert (trek.hero.wounds, trek.hero.mana, trek.hero.fortune, trek.campaign.turn) == (1, 1, 0, 2)


def test_items_and_healing_spells_come_before_the_roll():
    """ "Acciones en un turno de campaña"."""
    trek = Trek("sheepwalk")
    (food,) = trek.give("provisions")
    trek.hero.wounds, trek.hero.mana, trek.hero.spells = 2, 1, ("healing_light",)
    assert trek.do(f"use:{food}").hero.wounds == 1 and not trek.hero.pack
    trek.do("cast:healing_light:brannoch:brannoch", 3, 4)
    assert (trek.hero.wounds, trek.hero.mana, trek.campaign.turn, trek.decks) == (0, 0, 1, [])


def test_hunger_takes_provisions_or_else_vitality():
    trek = Trek("red_waste")
    trek.give("provisions")
    for wounds in (0, CARDS["thirst"].courses["endure"].passed.hunger):
        trek.do("stay", 6, card="thirst").do("course:endure")
        assert trek.hero.wounds == wounds and not trek.hero.pack


def test_an_overloaded_party_takes_two_weeks():
    """ "Viajar"."""
    trek = Trek("barley_downs")
    trek.give("shield")  # its second
    assert trek.do("travel:elder_wood", QUIET).campaign.place == "barley_downs"
    assert trek.do("travel:elder_wood", QUIET).campaign.place == "elder_wood"


def test_riders_go_further_over_plains_and_roads_only_if_all_ride():
    """ "Viajar"."""
    alone, pair = Trek("saltmere"), Trek("saltmere", heroes=("brannoch", "pim"))
    for trek in (alone, pair):
        trek.follower("horse")
        trek.do("travel:barley_downs", QUIET)
    assert pair.campaign.turn == 2
    assert {"travel:larkmoot", "travel:oakenhold:road"} <= {*alone.offered}
    assert "travel:oakenhold" not in alone.offered
    assert alone.do("travel:larkmoot", QUIET).offered == ["enter", "halt"] and alone.campaign.turn == 1


def test_a_river_is_crossed_only_at_a_bridge():
    """ "Puentes"."""
    trek = Trek("toll_meads").begin()
    assert trek.match.why_not("party", "stilts").key == "needs-a-bridge"
    trek.do("travel:heron_marsh").do("toll", QUIET)
    assert trek.campaign.place == "heron_marsh" and trek.hero.coins < 10


def test_a_boat_goes_two_reaches_down_a_river_and_one_up():
    """ "Ríos navegables": each has its roll."""
    down = ship("middle_lode").do("travel:lower_lode", QUIET).do("travel:lode_mouth", QUIET)
    assert down.decks == ["river", "sea"] and down.campaign.turn == 2
    up = ship("lode_mouth").do("travel:lower_lode", QUIET)
    assert "travel:middle_lode" not in up.offered and up.campaign.boat.place == "lower_lode"


def test_water_takes_a_boat_and_the_open_sea_a_ship():
    assert Trek("saltmere").begin().match.why_not("party", "saltmere_bay").key == "needs-a-boat"
    rowing = ship("gull_roads", 1, "rowing_boat").begin()
    assert rowing.match.why_not("party", "outer_deep").key == "needs-a-ship"
    assert "travel:outer_deep" in ship("gull_roads").offered


def test_a_boat_left_behind_costs_a_coin_for_each_week():
    """ "Embarcaciones"."""
    trek = ship("sheepwalk").do("travel:barley_downs", QUIET).do("stay", QUIET).do("travel:sheepwalk")
    assert trek.offered == ["moor", "forfeit"]
    assert trek.do("moor", QUIET).hero.coins == 8 and "travel:herring_bank" in trek.offered


def test_a_wreck_on_a_river():
    """ "Hundimientos": a bank is chosen and rolled for, two items are lost, and animals drown."""
    trek = ship("upper_lode", 1)
    trek.follower("horse")
    held = len(trek.hero.items)
    trek.do("stay", 6, card="rapids").do("course:steer", 1, 2)
    assert trek.offered == ["land:oakenhold", "land:twinford"]
    trek.do("land:oakenhold", QUIET)
    assert trek.decks == ["river", "forest"] and trek.campaign.boat is None and not trek.state.companions
    assert (len(trek.hero.items), trek.hero.wounds) == (held - 2, 0)


def test_a_wreck_at_sea_also_deals_two_dice_against_natural_armour():
    """ "Hundimientos"."""
    trek = ship("grey_swell", 1).do("stay", 6, card="gale").do("course:steer", 1, 2, 3, 2)
    assert trek.hero.wounds == 1 and {*trek.offered} == {"land:stilts", "land:bellhaven"}


@pytest.mark.parametrize(("week", "dice"), [(12, (3,)), (13, ())])
def test_the_first_twelve_weeks_are_cold_in_the_mountains(week, dice):
    """ "Los años y el invierno"."""
    assert Trek("grey_teeth", first_week=week).do("stay", QUIET, *dice).hero.wounds == len(dice)
    assert not Trek("highhearth", inside=True, first_week=week).do("stay", 1).do("done").told(events.ColdBit)


def test_the_sea_beside_a_glacier_freezes_and_thaws():
    """ "Los años y el invierno"."""
    trek = Trek("pinewatch", first_week=12).do("travel:frozen_sound", QUIET, 1)
    assert trek.decks == ["glacier"] and trek.kind == "shore"
    assert geography.terrain_of("frozen_sound") is Terrain.SEA


def test_a_one_unlocks_a_lair_until_the_year_ends():
    """ "El mapa de campaña"."""
    trek = Trek("sheepwalk", first_week=52).do("stay", 1)
    assert trek.offered == ["delve:side", "halt"]
    assert trek.do("halt").campaign.lairs == () and (trek.campaign.week, trek.campaign.year) == (1, 2)


@pytest.mark.parametrize(
    ("attempts", "won", "is_open"), [(1, False, True), (2, False, False), (1, True, False)]
)
def test_a_lair_is_tried_twice_and_won_once(attempts, won, is_open):
    trek = Trek("sheepwalk", lairs=(Lair("sheepwalk", 1, 10, attempts, won),)).do("stay", 1)
    assert ("delve:side" in trek.offered) == is_open


def test_a_rest_places_markers_that_wait_while_older_ones_advance():
    """ "Marcadores de Peligro": 11 dice for 114 points, and one that arrives draws a card."""
    trek = Trek("wardstone", inside=True, dangers=("barrow_downs", "oakenhold"))
    trek.hero.value, trek.hero.wounds = 114, 1
    trek.do("stay", 1).do("lodge").do("done", 6, 6, *[3] * 9, card="hex")
    assert sorted(trek.campaign.dangers) == [STORY.base, STORY.base, "twinford"]
    assert trek.campaign.card == "hex"


def test_markers_do_not_share_a_territory_and_are_never_more_than_ten():
    """ "Limitaciones a los Marcadores de Peligro"."""
    trek = Trek("larkmoot", inside=True, dangers=(STORY.base,) * 9)
    trek.hero.value, trek.hero.wounds = 30, 1
    trek.do("stay", 1).do("lodge").do("done", 6, 6, 6)
    away = [one for one in trek.campaign.dangers if one != STORY.base]
    assert len(trek.campaign.dangers) == 10 and 0 < len(away) == len({*away})


def test_a_hero_knocked_out_on_the_road_is_never_abandoned():
    """ "Consecuencias tras quedar fuera de combate": a 2 is then an injury, not a death."""
    trek = Trek("red_waste")
    trek.hero.wounds = 7
    trek.do("stay", 6, card="thirst").do("course:endure", 2, 4, 5)
    assert trek.hero.here and trek.hero.attributes.vitality - trek.hero.wounds == 1 and trek.kind == "week"


def test_a_delay_costs_the_next_weeks_travel():
    trek = Trek("sheepwalk").do("stay", 6, card="thunderstorm").do("course:shelter")
    assert trek.match.why_not("party", "larkmoot").key == "party-delayed"
    assert "travel:larkmoot" in trek.do("stay", QUIET).offered


@pytest.mark.parametrize("name", CARDS)
def test_every_course_of_every_card_plays_out(name):
    card = CARDS[name]
    for course in card.courses:
        if card.deck is None:
            trek = Trek("sheepwalk", dangers=("larkmoot",)).do("stay", QUIET, card=name)
        elif card.deck is Terrain.ROAD:
            trek = Trek("saltmere").do("travel:barley_downs:road", 6, card=name)
        else:
            place = next((key for key, one in TERRITORIES.items() if one.terrain is card.deck), "upper_lode")
            trek = ship(place).do("stay", 6, card=name)
        trek.loosely(f"course:{course}")
        while trek.kind == "share":
            trek.loosely(trek.offered[-1])
        assert trek.told(events.CourseTaken) == [events.CourseTaken(name, course)]
        assert trek.told(events.CardSettled) and RULES.journal_faults(trek.state, trek.match.events(0)) == []

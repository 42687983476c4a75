"""10.D.1: seasons and weather."""

from dataclasses import replace

import pytest

import engine
from engine.core.game import Step
from engine.realm import events as e
from engine.realm.board import TERRAIN
from engine.realm.magic.colours import day_colours
from engine.realm.natives.tasks import distance, mission_terms
from engine.realm.terms import ChitState, Terrain
from engine.realm.variants.seasons import SEASONS, Calendar
from tests.engine.realm.magic.wizardry import Wizardry


def under(season, chit, *characters, **options):
    scene = Wizardry(*characters or ["amazon"], season=season, **{"strict": False} | options)
    scene.state.calendar = replace(scene.state.calendar, chit=chit)
    return scene


def road(scene, start, end):
    """Two clearings of these terrains, with an open road between them and no dwelling."""
    board, homes = scene.state.board, scene.state.dwellings.values()
    return next(
        (here, way.to)
        for here in board.roads
        for way in board.usable_roads(here, ())
        if (TERRAIN[here], TERRAIN.get(way.to)) == (start, end) and here not in homes and way.to not in homes
    )


def next_week(scene, chit, die):
    scene.state.day, scene.state.weather_chit = 7, chit
    return scene.roll(die, 1).start(Step("birdsong"))


def spent(scene, name="amazon"):
    who = scene[name]
    return sum(face.count("*") for face in scene.faces(who.id, "fatigued"))


def test_the_year_has_thirteen_seasons_and_goes_round():
    """10.D.1.1."""
    assert (len(SEASONS), SEASONS[0], SEASONS[6]) == (13, "christmas", "midsummer")
    assert [Calendar("desolate").season_in(week) for week in (4, 5)] == ["desolate", "christmas"]


def test_chance_can_pick_the_season():
    """10.D.1.3."""
    picked = {
        engine.new_match("realm", 1, seed, {"season": "random"}).view(0).calendar.season for seed in range(4)
    }
    assert len(picked) > 1
    assert picked <= set(SEASONS)


def test_an_unknown_season_is_refused():
    with pytest.raises(engine.OptionError):
        engine.new_match("realm", 1, 1, {"season": "winter"})


@pytest.mark.parametrize(("season", "points"), [("snow", 3), ("ice", 4), ("spring", 5), ("harvest", 6)])
def test_the_season_sets_the_victory_points(season, points):
    """10.D.1.2.1."""
    assert sum(under(season, "clear")["amazon"].goals.values()) == points


def test_the_first_week_is_clear_and_may_be_short():
    """10.D.1.5, 10.D.1.2.2: clear weather in Snow has five days, which are days 3 to 7."""
    view = engine.new_match("realm", 1, 1, {"season": "snow", "quick": True}).view(0)
    assert (view.day, view.calendar.chit, view.last_day) == (3, "clear", 28)


@pytest.mark.parametrize(
    ("chit", "die", "weather", "day"),
    [(6, 1, "clear", 8), (2, 5, "showers", 11), (4, 4, "storm", 12), (3, 1, "special", 11)],
)
def test_the_higher_of_chit_and_die_is_the_weather(chit, die, weather, day):
    """10.D.1.6, in Ice, whose weeks have 7, 4, 3 and 4 days. A new chit is then picked."""
    state = next_week(under("ice", "clear"), chit, die).state
    assert (state.calendar.chit, state.day, state.weather_chit) == (weather, day, 1)


def test_the_weather_may_be_always_clear():
    """10.D.1.4: nothing is rolled."""
    scene = under("ice", "clear", weather="clear", strict=True)
    scene.state.day = 7
    assert scene.start(Step("birdsong")).told(e.WeatherTurned, "weather", "dice") == [("clear", ())]


def test_a_term_of_hire_runs_out_on_a_skipped_day():
    """10.D.1.2.2."""
    scene = under("ice", "clear", natives=True)
    for name, until in (("r1", 9), ("r2", 12)):
        scene.state.denizens[name].employer, scene.state.denizens[name].hired_until = "amazon", until
    assert next_week(scene, 4, 4).state.hirelings_of("amazon") == ["r2"]


def test_the_weather_sets_everyones_phases():
    """10.D.1.2.3: Rain in Freshet gives 2 and 4, but the Dwarf has no sunlight."""
    match = under("freshet", "storm", "witch", "dwarf", familiar=True).birdsong().match
    budgets = {name: own.budget for seat in (0, 1) for name, own in match.view(seat).owned.items()}
    phases = {name: (budget.basic, budget.sunlight) for name, budget in budgets.items()}
    assert phases == {"witch": (2, 4), "familiar#witch": (2, 4), "dwarf": (2, 0)}


@pytest.mark.parametrize(("place", "phases"), [("inn", 6), ("cave", 6), ("campfire", 4), ("woods", 4)])
def test_sheltered_phases_are_for_caves_and_buildings(place, phases):
    """10.D.1.2.3b: a Blizzard gives 4 basic and 2 sheltered, even to the Dwarf."""
    scene = under("snow", "special", "dwarf")
    if place != "inn":
        clearing = road(scene, *[Terrain.CAVE if place == "cave" else Terrain.WOODS] * 2)[0]
        scene.put("dwarf", clearing).state.dwellings |= (
            {"small_campfire": clearing} if place == "campfire" else {}
        )
    scene.birdsong().record(*["rest"] * phases)
    assert scene.refusal("rest", "plan") == "no-phase-left"


def test_a_move_into_the_open_forfeits_sheltered_phases():
    """10.D.1.2.3b."""
    scene = under("snow", "special", "dwarf")
    cave, woods = road(scene, Terrain.CAVE, Terrain.WOODS)
    scene.put("dwarf", cave).birdsong().record(*["rest"] * 4)
    assert scene.refusal("dwarf", woods) == "leaves-shelter"
    assert scene.refusal("dwarf", scene.state.dwellings["inn"]) is None
    scene.choose("clear").record(woods, *["rest"] * 3)
    assert scene.refusal("rest", "plan") == "no-phase-left"


def test_someone_who_chooses_as_he_goes_cannot_leave_after_a_sheltered_phase():
    """10.D.1.2.3b."""
    scene = under("snow", "special", "dwarf")
    scene.state.variant = replace(scene.state.variant, improvise=True)
    cave, woods = road(scene, Terrain.CAVE, Terrain.WOODS)
    scene.put("dwarf", cave).play()
    for _ in range(4):
        assert f"add:move:{woods}" in scene.options
        scene.answer("add:blank")
    assert f"add:move:{woods}" not in scene.options
    assert "add:hide" in scene.options


@pytest.mark.parametrize(("season", "moves"), [("christmas", 3), ("snow", 4), ("spring", 2)])
def test_the_season_sets_the_moves_to_enter_a_mountain(season, moves):
    """10.D.1.2.4."""
    for recorded in (moves - 1, moves):
        scene = under(season, "clear")
        foot, peak = road(scene, Terrain.WOODS, Terrain.MOUNTAIN)
        scene.put("amazon", foot).play(amazon=[peak] * recorded)
        assert scene["amazon"].place == (peak if recorded == moves else foot)


def test_the_season_sets_where_missions_go_and_their_pay():
    """10.D.1.2.5: in Snow the escort goes to the Inn, or from there to the Guard House, at 4 a clearing."""
    state = under("snow", "clear").state
    inn, guard, chapel = (state.dwellings[name] for name in ("inn", "guard_house", "chapel"))

    def terms(clearing, calendar=state.calendar):
        return mission_terms(state.board, state.dwellings, "escort_party", clearing, calendar)

    assert terms(chapel) == ("inn", 4 * distance(state.board, chapel, inn))
    assert terms(inn) == ("guard_house", 4 * distance(state.board, inn, guard))
    assert terms(inn, Calendar("spring")) == ("large_campfire", 30)


def test_the_season_sets_the_colour_of_day_seven():
    """10.D.1.2.6, 10.E.2.4.2."""
    state, colours = under("snow", "clear", weeks=8).state, []
    for state.day in (7, 14, 35):
        colours.append(day_colours(state))
    assert colours == [("purple",), ("grey",), ("white",)]


@pytest.mark.parametrize(
    ("season", "terrain", "asterisks"),
    [
        *(("christmas", *case) for case in (("woods", 1), ("mountain", 1), ("cave", 0), (None, 0))),
        *(("high_summer", *case) for case in (("woods", 1), ("mountain", 0), ("cave", 0), (None, 1))),
    ],
)
def test_icy_winds_and_heat_waves_tire_at_birdsong(season, terrain, asterisks):
    """10.D.1.4, the calendar's notes 1 and 4. With no terrain he is at the Inn."""
    scene = under(season, "special")
    if terrain:
        scene.put("amazon", road(scene, terrain, terrain)[0])
    scene.start(Step("birdsong"))
    if asterisks:
        scene.choose(f"fatigue:{scene.chit('amazon', 'MOVE M3*')}")
    assert (scene.decision.kind, spent(scene)) == ("plan", asterisks)


def pay(scene):
    while scene.decision.kind in ("fatigue", "change"):
        scene.answer(scene.options[0])
    return scene


@pytest.mark.parametrize(
    ("season", "terrain", "asterisks"),
    [
        ("ice", "woods", 3),
        ("ice", "cave", 0),
        ("ice", None, 0),
        ("swelter", "mountain", 3),
        ("swelter", "woods", 0),
    ],
)
def test_frigid_air_and_ball_lightning_tire_each_phase(season, terrain, asterisks):
    """10.D.1.4, the calendar's notes 2 and 5."""
    scene = under(season, "special")
    if terrain:
        scene.put("amazon", road(scene, terrain, terrain)[0])
    assert spent(pay(scene.play(amazon=["blank"] * 3))) == asterisks


def test_phases_lost_to_a_block_tire_too():
    """10.D.1.4, the calendar's note 2."""
    scene = under("ice", "special")
    woods = road(scene, Terrain.WOODS, Terrain.WOODS)[0]
    scene.put("amazon", woods).monsters(woods, "wolf_a#1").play(amazon=["blank"] * 4)
    assert scene.told(e.WeatherBit, "count") == [4]
    assert len(scene.events(e.PhaseBegan)) == 1


def test_a_follower_suffers_with_his_guide():
    """10.D.1.4, 7.11."""
    scene = under("ice", "special", "amazon", "captain")
    scene.at(road(scene, Terrain.WOODS, Terrain.WOODS)[0])["captain"].guide = "amazon"
    pay(scene.play(amazon=["blank"] * 2))
    assert (spent(scene), spent(scene, "captain")) == (2, 2)


def exposed(name, now):
    scene = under("christmas", "special", name)
    scene.at(road(scene, Terrain.WOODS, Terrain.WOODS)[0])[name].chits = dict.fromkeys(scene[name].chits, now)
    return scene


def test_with_no_asterisk_in_play_a_colour_chit_fatigues():
    """4.2.4e."""
    scene = exposed("witch", ChitState.WOUNDED).colour("witch", "MAGIC II3*").start(Step("birdsong"))
    assert scene.faces("witch", "fatigued") == ["MAGIC II3*"]


def test_with_no_chit_in_play_the_weather_wounds_and_kills():
    """4.2.4e, 4.2.5b."""
    scene = exposed("amazon", ChitState.WOUNDED).set_chits("amazon", "fatigued", "MOVE M3*")
    assert scene.start(Step("birdsong")).told(e.Died, "cause") == ["weather"]


def test_nobody_hides_on_soft_ground():
    """10.D.1.4, the calendar's note 3."""
    scene = under("easter", "special", strict=True).play(amazon=["hide"])
    assert scene.told(e.PhaseCancelled, "reason") == ["no-hiding"]


def test_world_fades_hides_nobody_on_soft_ground():
    """10.D.1.4, the calendar's note 3."""
    scene = under("easter", "special", "druid").bewitch("druid", "world_fades", "MAGIC II3*", "druid")
    assert not scene.at(scene["druid"].place).evening().until().events(e.HideTried)


def test_blowing_leaves_allow_no_peering():
    """10.D.1.4, the calendar's note 6."""
    scene = under("halloween", "special")
    here = scene["amazon"].place
    scene.pile(here, "broadsword#1").play(amazon=["search"])
    assert scene.refusal("peer", here) == "no-peering"
    assert scene.refusal("locate", here) is None


def seer(**options):
    scene = under("ice", "clear", "amazon", "captain", **options).give("amazon", "eye_of_the_moon")
    scene.state.weather_chit *= 0 if options else 1
    return scene.radiate(scene["amazon"].place, "golden_icon")


def test_the_eye_of_the_moon_shows_next_weeks_chit_to_its_owner_alone():
    """10.D.1.6, 4.4.8."""
    scene = seer().evening().cast("eye_of_the_moon", "eye_of_the_moon", "next_weeks_weather")
    scene.until("forecast").choose("look")
    assert [scene.match.view(seat).weather_chit for seat in (0, 1, None)] == [
        scene.state.weather_chit,
        None,
        None,
    ]
    assert [len(scene.events(e.WeatherForeseen, seat)) for seat in (0, 1)] == [1, 0]


def test_the_eye_of_the_moon_has_another_chit_picked_unseen():
    """10.D.1.6, 4.4.8."""
    scene = seer()
    scene.state.weather_chit, scene.state.weather_seen_by = 2, [0]
    scene.evening().cast("eye_of_the_moon", "eye_of_the_moon", "next_weeks_weather")
    scene.until("forecast").roll(6).choose("repick")
    assert (scene.state.weather_chit, scene.match.view(0).weather_chit) == (6, None)


def test_the_eye_of_the_moon_needs_changing_weather():
    """10.D.1.4."""
    page = seer(weather="clear").birdsong().match.view(0).own.book[0]
    assert [lack.key for lack in page.lacks] == ["needs-seasons"]

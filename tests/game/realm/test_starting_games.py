"""The new-game screen's presets and switches, what players keep, and 10.E.3-6 at the table."""

import json
from fractions import Fraction

import pytest

import engine
from engine.core.game import Step
from engine.realm.options import Options
from engine.realm.variants.conflicts import NEEDS
from game import seed_code
from game.errors import explain
from game.keeping import KeepingError
from game.realm.starting.careers import Careers
from game.realm.starting.presets import PRESETS, OwnPresets
from game.realm.starting.switches import BY_KEY, DEFAULTS, GROUPS
from game.settings import Folders
from tests.engine.realm.variants.test_development import aim, won, young
from tests.engine.realm.variants.test_expanding import fulfilled
from tests.game.driver import Driver


@pytest.fixture
def form(tmp_path):
    with Driver(tmp_path) as driver:
        driver.click("title:new")
        yield driver


@pytest.fixture
def presets(tmp_path):
    return OwnPresets(Folders.inside(tmp_path))


def click(driver, names):
    for name in names.split():
        driver.click(name)


def test_every_rule_has_a_switch_and_every_refusal_a_sentence(form):
    options = Options().model_dump()
    assert options.keys() - BY_KEY.keys() == {"characters", "goals", "careers", "characters_each"}
    assert all(options[key] == DEFAULTS[key] for key in options.keys() & DEFAULTS.keys())
    assert all(explain(engine.OptionError(need.reason, option="x")).startswith("“x”") for need in NEEDS)
    form.click("rules")
    for group in GROUPS:
        form.click(f"group:{group.id}")
        assert all(form.ids(f"option:{one.key}") and form.shows(one.note) for one in group.switches)


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.id)
def test_a_preset_starts_its_game_and_its_code_brings_it_back(form, preset):
    click(form, f"players:more preset:veteran preset:{preset.id}")
    assert form.app.overlays[-1].preset is preset
    form.click("start")
    match = form.session.match
    expected = Options(goals="recommended", **preset.options).model_dump(mode="json")
    assert match.options == expected and match.players == (1 if preset.id == "solo" else 2)
    assert seed_code.decode(seed_code.encode(match)).options.items() <= expected.items()


def test_a_switch_that_does_not_fit_is_refused_and_one_that_no_longer_does_goes_off(form):
    click(form, "rules group:magic option:enhanced_magic back preset:natives")
    assert form.shows("no longer apply: Enhanced magic")
    click(form, "players:more rules option:solitaire")
    assert form.shows("for one player only")
    click(form, "group:magic option:enhanced_magic")
    assert form.shows("“Enhanced magic” needs magic")
    click(form, "group:advanced option:caches back start")
    options = form.session.match.options
    assert (options["enhanced_magic"], options["solitaire"], options["caches"]) == (False, False, True)
    click(form, "menu menu:rules")
    assert form.shows("Bury gold") and form.shows("Add natives") and not form.shows("Enhanced magic")


def test_a_code_sets_every_switch_and_the_characters_each(form):
    options = {"weeks": 9, "characters_each": [1, 3], "season": "ice", "sudden_death": True}
    form.click("seed")
    form.type(seed_code.encode(engine.new_match("realm", 4, 12, options)))
    assert form.shows("The options now match the code")
    form.click("start")
    assert options.items() <= form.session.match.options.items()
    assert form.session.names == ("Player 1", "Player 2", "Player 2", "Player 2")


def test_no_curtain_rises_between_one_players_characters(form):
    click(form, "option:quick players:more rules option:several back characters:1:less start curtain")
    click(form, "activity:hide plan:begin")
    assert form.session.decision.seat == form.session.viewer == 1
    click(form, "activity:hide plan:begin")
    assert form.session.curtain == 2


def test_own_presets_are_saved_loaded_replaced_and_deleted(form, presets):
    name = "../{x} <b>Ñ</b>"
    for choice in ("solo", "veteran"):
        click(form, f"preset:{choice} own-presets")
        form.type(name)
        click(form, "own:save dialog:yes back" if choice == "veteran" else "own:save back")
    assert [one.name for one in presets.entries()] == [name]
    click(form, "preset:standard own-presets")
    assert form.shows(name)
    form.click("own:load:0")
    assert form.app.overlays[-1].preset.id == "veteran"
    click(form, "own-presets own:delete:0 dialog:yes")
    assert presets.entries() == []


@pytest.mark.parametrize(
    "damage", [b"", b"[1]", b'{"format": 1, "entries": [{"name": 3}]}', b"\xff" * 9, None]
)
def test_a_damaged_or_missing_file_is_restored(presets, damage):
    saved = presets.save("Mine", {"caches": True})
    presets.path.unlink() if damage is None else presets.path.write_bytes(damage)
    assert presets.entries() == saved and bool(presets.notice) == (damage is not None)
    assert json.loads(presets.path.read_text())["entries"][0]["name"] == "Mine"


def test_with_no_spare_what_is_sound_is_kept_and_so_is_the_damaged_file(presets):
    presets.path.parent.mkdir(parents=True)
    text = json.dumps({"entries": [7, {"name": "Old", "options": {}}]})
    presets.path.write_text(text)
    assert [one.name for one in presets.entries()] == ["Old"]
    assert [path.read_text() for path in presets.path.parent.glob("*damaged*")] == [text]


def test_a_newer_file_is_left_alone(presets):
    presets.save("Mine", {})
    presets.path.write_text(text := '{"format": 2}')
    with pytest.raises(KeepingError, match="newer"):
        presets.save("Other", {})
    assert presets.path.read_text() == text


def test_options_from_another_release_are_named_and_not_lost(form, presets):
    strange = {"caches": True, "moats": True, "weeks": "many", "realms": 9}
    presets.save("Strange", strange)
    click(form, "own-presets own:load:0")
    assert form.shows("moats, weeks, realms") and form.app.overlays[-1].agreement.changes == {"caches": True}
    assert presets.save("Other", {})[0].options == strange


def test_a_character_is_kept_once_and_comes_back_under_his_players_name(form, tmp_path):
    """10.E.6.3.1: a chit for surviving, which an old save cannot earn twice."""
    careers, save = Careers(Folders.inside(tmp_path)), tmp_path / "old.realmtable"
    for name, earned in (("Ana", 4), ("ana", 5)):
        click(form, "preset:development option:quick name:0")
        form.type(name)
        form.click("start")
        if earned == 5:
            form.click("setup:gain:amazon#5")
        else:
            engine.save(form.session.match, save)
        click(form, "menu menu:end dialog:yes")
        assert [(one.player, one.character, one.earned) for one in careers.entries()] == [
            ("Ana", "amazon", earned)
        ]
        assert form.shows("Next game: Stage 1: Scout")
        click(form, "score:menu title:new")
    form.app.play(engine.load(save))
    form.settle()
    click(form, "activity:hide menu menu:end dialog:yes")
    assert form.shows("Not kept") and careers.entries()[0].earned == 5
    click(form, "score:menu title:new preset:development kept kept:delete:0 dialog:yes")
    assert careers.entries() == []


def test_a_stage_is_chosen_and_a_chit_gained_by_clicking(tmp_path, table):
    """10.E.5.2, 10.E.5.4."""
    with Driver(
        tmp_path, engine.new_match("realm", 1, 3, {"development": True, "characters": "elf"})
    ) as driver:
        click(driver, "setup:stage:1 setup:done setup:done")
        assert driver.session.decision.kind == "plan" and driver.shows("Stage 1")
    scene = young("amazon")
    aim(scene["amazon"], fame=2)
    scene["amazon"].fame = Fraction(10)
    driver = table(scene.start(Step("midnight")))
    driver.click("setup:gain:amazon#6")
    assert driver.shows("gains a chit") and "amazon#6" in scene["amazon"].chits


def test_the_table_stops_only_for_someone_who_can_end_the_game(table):
    """10.E.3.2."""
    driver = table(fulfilled("elf").start(Step("midnight")))
    driver.click("option:claim")
    assert driver.shows("is the victor") and driver.session.result.winners == (0,)


def test_the_next_game_is_begun_at_the_same_table(table):
    """10.E.6.9."""
    driver = table(won())
    driver.click("option:next_month")
    assert driver.session.view.day == 29

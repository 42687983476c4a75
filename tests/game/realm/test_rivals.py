"""Seats that the computer plays."""

import threading
from functools import partial

import pygame
import pytest

import engine
from engine.realm import events as e
from engine.realm.terms import Standing
from game import computer
from game.cli import main
from game.realm.entry import HABITS
from game.seating import Seating
from game.session import Session
from tests.engine.realm.combat.fight import HERE, T_DRAGON
from tests.engine.realm.natives.company import INN, TRAIL
from tests.engine.realm.scene import Scene
from tests.game.driver import Driver
from tests.game.realm.scripted import Scripted, planning, seated
from tests.game.realm.walks import begin_without_waiting


@pytest.fixture
def bot(monkeypatch):
    return Scripted(monkeypatch, plan=planning("add:hide", "add:hide"))


def party(*characters, computers):
    return seated(Scene(*characters, strict=False).birdsong(), *computers)


def new_match(players, computers):
    match = engine.new_match("realm", players, 3, {"quick": True, "weeks": 1})
    Seating(computers=computers).write_to(match)
    return match


def watch(driver, look, until, step=0.1):
    """What `look` sees in each frame, with no click given."""
    seen = []
    while not until():
        assert len(seen) < 400, f"stuck at {driver.session.match.decision}"
        seen.append(look())
        driver.ui.dirty = True
        driver.wait(step)
    return seen


def test_a_lone_person_meets_no_curtain_and_only_ever_sees_his_own_view(table, bot):
    scene = party("dwarf", "amazon", "elf", computers=[0, 2])
    driver = table(scene)
    session = driver.session
    assert session.names == ("Computer 1", "Player 2", "Computer 3")
    assert session.decision.actor == "amazon" and not driver.has("curtain")
    session.peek(0)
    begin_without_waiting(driver)
    views = watch(driver, lambda: (session.view.seat, session.curtain), lambda: session.view.day == 2)
    assert set(views) == {(1, None)}
    assert scene.told(e.PhaseBegan, "who") == ["dwarf", "dwarf", "amazon", "elf", "elf"]
    assert {(viewer, seat) for viewer, seat, _kind in bot.asked} == {(0, 0), (2, 2)}


def test_curtains_rise_only_between_people(bot):
    session, curtains = Session(new_match(4, [0, 2]), HABITS), []
    while session.match.chapter < 2:
        if session.curtain is not None:
            curtains.append(session.curtain)
            session.lift_curtain()
        assert session.viewer in (None, 1, 3)
        session.choose(bot.choose(session.view, session.decision))
    assert curtains == [1, 3]


def test_seats_that_do_not_exist_are_ignored(bot):
    session = Session(new_match(2, [-1, 1, 1, 99]), HABITS)
    assert (session.people, session.computers) == ((0,), {1})
    assert Seating.of(session.match).ever_computer(2) == {1}


def test_undo_takes_back_only_a_persons_choices(bot):
    session = Session(new_match(2, [0]), HABITS)
    assert session.asked == 1 and not session.can_undo
    session.choose("add:hide")
    session.undo()
    assert session.asked == 1 and not session.view.own.plan and not session.can_undo


def test_a_slow_thought_holds_up_no_frame(table, bot):
    ready = threading.Event()
    bot.script["plan"] = lambda _view, _decision: () if ready.wait(20) else 1 / 0
    driver = table(party("amazon", "dwarf", computers=[1]))
    woken = threading.Event()
    driver.session.computer.work_in_background(woken.set)
    begin_without_waiting(driver)
    driver.key_down(pygame.K_ESCAPE)
    assert driver.has("menu:players") and driver.session.asked == 1
    driver.key_down(pygame.K_RETURN)
    ready.set()
    assert woken.wait(20)
    watch(driver, lambda: None, lambda: driver.session.view.day == 2)


def test_a_rivals_turn_is_short_and_leaves_the_camera_alone(table, bot):
    scene = Scene("amazon", "dwarf", strict=False).put("amazon", HERE)
    driver = table(seated(scene.birdsong().roll(6), 1), animation="normal")
    bot.script["plan"] = planning(f"add:move:{TRAIL[0]}", "add:hide")
    camera, playback = driver.app.screen.table.map.camera, driver.app.screen.table.playback
    begin_without_waiting(driver)
    watch(driver, lambda: None, lambda: playback.view.acting == "dwarf", step=0.5)
    began = driver.time
    seen = watch(
        driver,
        lambda: (camera.to_screen((0, 0)), driver.shows("Dwarf's turn")),
        lambda: not playback.view.acting,
    )
    assert len(set(seen)) == 1 and seen[0][1] and driver.time - began < 1.5
    assert scene["dwarf"].place == TRAIL[0]


def test_a_rival_fights_and_dies_on_the_map_without_a_click(table, bot):
    """8.4.5: with no maneuver he is hit, and a Tremendous blow kills."""
    scene = Scene("amazon", "elf", strict=False).put("elf", HERE)
    scene.monsters(HERE, T_DRAGON)
    driver = table(seated(scene.birdsong().roll(6), 1), animation="normal")
    bot.script["plan"] = ()
    playback = driver.app.screen.table.playback
    begin_without_waiting(driver)

    def look():
        return driver.has("map"), driver.has("death:close"), type(playback.last_news)

    seen = watch(driver, look, lambda: driver.has("plan:begin"), step=0.4)
    assert (True, False, e.Died) in seen and all(on_map and not dialog for on_map, dialog, _news in seen)


def test_a_fight_beside_a_rival_is_fought_on_the_sheets(table, bot):
    scene = Scene("amazon", "dwarf", strict=False).put("amazon", HERE).put("dwarf", HERE)
    scene.monsters(HERE, T_DRAGON)
    driver = table(seated(scene.evening(), 1))
    assert driver.has("commit") and not driver.has("map") and driver.session.decision.seat == 0


@pytest.mark.parametrize("hidden", [True, False])
def test_a_rivals_blows_are_played_out_only_for_a_person_who_stands_in_the_open(table, bot, hidden):
    scene = Scene("amazon", "elf", strict=False).put("amazon", HERE, hidden=hidden).put("elf", HERE)
    scene.monsters(HERE, T_DRAGON)
    lure = f"lure:{T_DRAGON}"
    bot.script["lure"] = lambda _view, asked: [lure] if asked.seat == 1 and asked.option(lure) else ()
    driver = table(seated(scene.evening(), 1), animation="normal")
    session, combat = driver.session, driver.app.screen.table.combat

    def look():
        if session.decision and not combat.busy:
            session.choose(bot.choose(session.view, session.decision))
        return combat.busy and driver.has("skip")

    def over():
        return driver.has("continue") or (session.view.day == 2 and driver.has("map"))

    assert any(watch(driver, look, over, step=1)) is not hidden
    assert driver.has("continue") is not hidden


def dealing(proposer, partner):
    scene = Scene("amazon", "dwarf", strict=False).give("amazon", "sacred_grail")
    scene.day(**{proposer: ["blank", "blank"]}).until("rearrange", proposer)
    return seated(scene.choose(f"deal:{partner}"), 1)


def test_a_rival_hears_an_offer_and_accepts_it(table, bot):
    bot.script["hear_offer"] = ["hear"]
    scene = dealing("amazon", "dwarf")
    driver = table(scene)
    driver.drag("deal:item:sacred_grail", "deal:offer:amazon")
    driver.click("market:offer")
    assert "sacred_grail" in scene["dwarf"].belongings


def test_a_person_can_accept_a_rivals_offer(table, bot):
    bot.script["deal"] = ["gold:dwarf:5", "offer"]
    scene = dealing("dwarf", "amazon")
    gold = scene["amazon"].gold
    driver = table(scene)
    driver.click("market:hear")
    driver.click("market:done")
    assert scene["amazon"].gold == gold + 5


def hand_over(driver, *switches):
    for name in ("menu", "menu:players", *switches, "players:apply"):
        driver.click(name)


def test_a_seat_changes_hands_without_showing_its_secrets(table, bot):
    driver = table(party("amazon", "dwarf", computers=[]))
    session = driver.session
    driver.click("curtain")
    driver.click("activity:search")
    hand_over(driver, "players:0:computer")
    assert driver.shows("Pass to Player 2") and session.viewer is None
    driver.click("curtain")
    assert (session.viewer, session.decision.actor) == (1, "dwarf")
    hand_over(driver, "players:0:person")
    assert driver.has("curtain") and session.viewer is None
    session.finish_saving()
    (save,) = driver.app.folders.saves.glob("*.realm*")
    seating = Seating.of(engine.load(save))
    assert seating.computers == [] and seating.ever_computer(2) == {0}


def test_with_nobody_playing_it_is_a_spectacle_that_the_menu_holds_and_that_can_be_run_out(tmp_path, bot):
    bot.script["plan"] = ()
    with Driver(tmp_path, animation="normal") as driver:
        session = driver.app.play(new_match(2, [0, 1]))
        watch(driver, lambda: None, lambda: driver.has("rush") and session.view.day, step=1)
        driver.key(pygame.K_ESCAPE)
        moves = len(session.match.record.moves)
        driver.ui.dirty = True
        driver.wait(30)
        assert len(session.match.record.moves) == moves and session.viewer is None
        driver.key_down(pygame.K_RETURN)
        spot = driver.point("rush")
        driver.press(spot)
        driver.release(spot)
        watch(driver, lambda: None, lambda: driver.has("score:menu"), step=0)


def test_running_to_the_end_is_offered_once_the_last_person_has_left(table, bot):
    scene = Scene("amazon", "dwarf", strict=False)
    gate = scene.gate()
    driver = table(seated(scene.put("amazon", gate).put("dwarf", INN).birdsong(), 1), animation="normal")
    driver.session.choose("add:move:edge")
    driver.frame()
    driver.session.choose("done")
    seats = watch(driver, lambda: driver.session.view.seats[0].standing, lambda: driver.has("rush"), step=0.5)
    assert seats[0] is Standing.PLAYING and driver.session.view.seats[0].standing is Standing.LEFT


def test_an_error_in_the_computer_keeps_the_game_and_waits_to_be_tried_again(tmp_path, bot, capsys):
    with Driver(tmp_path, new_match(2, [1])) as driver:
        driver.frame = lambda: driver.app.safely(partial(driver.app.step, pygame.event.get()))
        bot.script["plan"] = lambda _view, _decision: 1 / 0
        driver.click("plan:begin")
        assert driver.shows("ZeroDivisionError") and driver.shows("Your game is saved")
        driver.click("mishap:play")
        assert driver.shows("The computer is waiting") and driver.session.decision is None
        assert driver.session.view.seat == 0
        (report,) = driver.app.folders.reports.glob("bug-*")
        assert main(["replay", str(report)]) == 1
        assert "happened again: ZeroDivisionError" in "".join(capsys.readouterr())
        bot.script["plan"] = ()
        driver.click("halt:go")
        assert driver.session.view.day == 2


@pytest.mark.parametrize(
    ("advised", "complaint"), [("fly-away", "does not offer"), ("add:hide clear", "circles")]
)
def test_a_computer_that_cheats_or_never_finishes_is_an_error(bot, monkeypatch, advised, complaint):
    monkeypatch.setattr(computer, "MOST_IN_A_ROW", 10)
    bot.script["plan"] = advised.split()
    with pytest.raises(RuntimeError, match=complaint):
        Session(new_match(1, [0]), HABITS)

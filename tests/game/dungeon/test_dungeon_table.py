"""The dungeon's table, through real mouse and key events."""

import pygame
import pytest

from engine import Option
from engine.core.simulate import play_on, seat_bots
from engine.dungeon import events as e
from engine.dungeon import fortune
from engine.dungeon.asking import KEEP, PARTY, Ask, ask
from engine.dungeon.combat import events as fight
from engine.dungeon.combat.asks import Fight
from engine.dungeon.combat.blows import Blow
from engine.dungeon.combat.content import ARMOURS
from engine.dungeon.combat.damage import _roll
from engine.dungeon.dice import Roll
from engine.dungeon.effects.status import Pending, Term
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.pieces import Obstacle
from engine.dungeon.rolls import Entrant, opposed
from engine.dungeon.terms import Ground, Side
from game import catalog, seed_code
from game.dungeon.panels.rolls import prospect
from game.habits import Answer
from game.screens.new_game import NewGame
from game.ui.notes import KEPT_CLEAR, draw_toast
from tests.engine.dungeon.scene import Scene
from tests.game.dungeon.mouse_player import answer, carry, new_match, play, tab_to

CORRIDOR = ("." * 16,) * 2


@pytest.fixture
def table(driver):
    def sit(scene, animation="off"):
        if isinstance(scene, Scene):
            scene.loose = True
            scene = (scene if scene.match else scene.begin()).match
        driver.app.change_settings(animation=animation)
        driver.app.play(scene)
        driver.settle()
        driver.gestures = 0
        return driver

    return sit


def pair(*rows, **first):
    """Two heroes, so that the turn does not end with the first."""
    scene = Scene(*rows)
    return scene, scene.plain("brannoch", (1, 1), **first), scene.plain("hild", (0, 0))


def toast(driver):
    return driver.ui.remarks.toast and driver.ui.remarks.toast[0]


def test_one_drag_chooses_a_hero_and_moves_it_and_shows_the_cost_on_the_way(table):
    scene, hero, _ = pair()
    driver = table(scene)
    driver.lift("figure:brannoch")
    driver.move("square:5,1")
    assert driver.shows("Move 4 of 6") and driver.shows("may spring a trap")
    driver.move("square:3,1")
    assert driver.shows("Move 2 of 6") and not driver.shows("may spring a trap")
    driver.drop("square:3,1")
    assert (hero.square, hero.facing, driver.gestures) == ((3, 1), 2, 1)
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert driver.session.view.figures["brannoch"].square == (1, 1)


def test_the_wheel_the_handle_and_the_keys_all_turn_a_hero(table):
    scene, hero, _ = pair()
    driver = table(scene)
    driver.lift("figure:brannoch")
    driver.wheel("square:3,1", -1)
    driver.drop("square:3,1")
    assert hero.facing == 3
    carry(driver, "facing", "face:6")
    assert hero.facing == 6
    driver.key(pygame.K_q)
    assert hero.facing == 5


def test_a_drop_that_is_too_far_comes_back_with_the_reason(table):
    scene, hero, _ = pair()
    driver = table(scene)
    driver.lift("figure:brannoch")
    driver.drop("square:9,1")
    assert hero.square == (1, 1) and "far" in toast(driver)


def test_a_hero_who_was_only_touched_keeps_its_turn(table):
    scene, _, _ = pair()
    driver = table(scene)
    driver.key(pygame.K_1)
    driver.key(pygame.K_2)
    view = driver.session.view
    assert view.active == "hild" and not view.figures["brannoch"].act.over


def test_an_unspent_action_is_not_lost_by_touching_another_hero_in_combat(table):
    scene, hero, _ = pair()
    scene.brute((8, 6))
    driver = table(scene)
    driver.drag("figure:brannoch", "square:2,1")
    driver.click("party:hild")
    assert not hero.act.over and "has not acted" in toast(driver)


def test_a_hero_dropped_on_an_enemy_walks_up_and_strikes_at_the_odds_shown(table):
    """ "Ataques cuerpo a cuerpo": 2D6 + 5 against 2D6 + 4 from the front, with ties to the defender."""
    scene, hero, _ = pair(hands=("broadsword#90",), melee=5)
    orc = scene.brute((4, 1), facing=6, hands=("broadsword",))
    driver = table(scene)
    driver.lift("figure:brannoch")
    driver.move(f"figure:{orc.id}")
    assert driver.shows("Melee +5") and driver.shows("Melee +4") and driver.shows("A tie misses")
    scene.dice += [5, 4, 3, 2]
    driver.drop(f"figure:{orc.id}")
    assert hero.square[0] == 3
    assert [(one.who, one.target) for one in scene.told(fight.Attacked)] == [("brannoch", orc.id)]


def test_a_bow_shows_its_range_and_its_chance(table):
    """ "Ataques a distancia": seven squares cost 2, so Shooting 4 needs 8 on the dice, 15 in 36."""
    scene, _, _ = pair(hands=("longbow#90",))
    orc = scene.brute((8, 1), facing=6)
    driver = table(scene)
    driver.click("party:brannoch")
    driver.lift("gear:longbow#90")
    driver.move(f"figure:{orc.id}")
    assert driver.shows("42%") and driver.shows("−2")
    scene.dice += [2, 3]
    driver.drop(f"figure:{orc.id}")
    assert scene.told(fight.AttackSettled)[-1].outcome == "miss"


def test_fortune_shows_the_roll_and_what_another_would_do(table):
    scene, hero, _ = pair(hands=("longbow#90",), fortune=2)
    orc = scene.brute((8, 1), facing=6)
    driver = table(scene)
    driver.click("party:brannoch")
    scene.dice += [2, 3]
    driver.click(f"figure:{orc.id}")
    assert driver.shows("Short of 10") and driver.shows("42% to succeed")
    scene.dice += [3, 3]
    driver.key(pygame.K_1)
    assert hero.fortune == 1


def test_gear_is_dragged_between_hands_pack_floor_and_friends(table):
    scene, hero, friend = pair(hands=("broadsword#90",), pack=("dagger#91",))
    driver = table(scene)
    driver.click("party:brannoch")
    driver.drag("gear:dagger#91", "slot:body")
    assert hero.pack == ("dagger#91",) and toast(driver)
    driver.drag("gear:broadsword#90", "slot:pack")
    driver.drag("gear:dagger#91", "slot:hands")
    assert (hero.hands, hero.pack) == (("dagger#91",), ("broadsword#90",))
    driver.drag("gear:broadsword#90", "party:hild")
    assert friend.pack == ("broadsword#90",)


def test_one_click_walks_the_party_down_a_corridor_and_one_more_opens_its_door(table):
    scene, hero, friend = pair(*CORRIDOR)
    scene.section("vault", (16, 0), ("...",) * 3).door("gate", ((15, 0), (16, 0)))
    driver = table(scene)
    driver.click("door:gate")
    assert min(hero.square[0], friend.square[0]) >= 14 and scene.state.round > 1
    driver.click("door:gate")
    assert [one.section.id for one in scene.told(e.SectionRevealed)] == ["vault"]


def test_a_locked_door_is_picked_on_the_map_at_the_odds_shown(table):
    scene, _, _ = pair("..", "..")
    scene.section("vault", (2, 0), ("...",) * 3).door("gate", ((1, 1), (2, 1)))
    scene.show((0, 0)).obstacle(Obstacle("locked_door", "lock", on="gate"))
    driver = table(scene)
    driver.click("party:brannoch")
    assert driver.ids("badge:") == ["badge:pick:gate"] and driver.shows("17%")
    scene.dice += [2, 3]
    driver.click("badge:pick:gate")
    assert scene.state.board.obstacle_on("gate").failed


def test_the_keyboard_alone_moves_a_hero(table):
    scene, hero, _ = pair()
    driver = table(scene)
    driver.key(pygame.K_RETURN)
    driver.key(pygame.K_m)
    tab_to(driver, "square:2,1")
    driver.key(pygame.K_RIGHT)
    driver.key(pygame.K_SPACE)
    assert hero.square == (3, 1)


def test_the_dark_players_turn_is_shown_step_by_step_and_can_be_skipped(table):
    scene, _, _ = pair()
    orc = scene.brute((6, 1), facing=6)
    driver = table(scene, animation="normal")
    driver.press("act:end_turn")
    driver.release("act:end_turn")
    shown = driver.app.screen.table.playback
    assert shown.view.figures[orc.id].square == (6, 1) != orc.square and not driver.has("next")
    assert shown.view.side is Side.DARK
    driver.key_down(pygame.K_SPACE)
    driver.key_up(pygame.K_SPACE)
    assert not shown.busy and shown.view.figures[orc.id].square == orc.square


def test_a_walk_is_one_line_of_the_journal(table):
    scene, _, _ = pair()
    driver = table(scene)
    driver.drag("figure:brannoch", "square:3,1")
    assert driver.shows("moves 2 squares") and not driver.shows("moves 1 square")


def test_a_pushed_enemy_is_dragged_back_and_followed_with_a_click(table):
    scene, hero, _ = pair(hands=("broadsword#90",))
    orc = scene.brute((2, 1), facing=6, hands=("broadsword",))
    driver = table(scene)
    driver.click("party:brannoch")
    scene.dice += [5, 4, 3, 2]
    driver.click(f"strike:{orc.id}")
    driver.drag(f"figure:{orc.id}", "square:3,1")
    driver.click("square:2,1")
    assert (hero.square, orc.square) == ((2, 1), (3, 1))


def test_a_gap_is_jumped_with_its_own_piece(table):
    scene, hero, _ = pair("..v..", "..v..")
    driver = table(scene)
    driver.click("party:brannoch")
    driver.click("tool:jump")
    scene.dice += [5, 5]
    driver.click("square:3,1")
    assert hero.square == (3, 1)


def test_a_pit_is_climbed_out_of_with_its_own_piece(table):
    scene, hero, _ = pair("....", ".o..")
    driver = table(scene)
    driver.click("party:brannoch")
    scene.dice += [5, 5]
    driver.drag("tool:climb", "square:2,1")
    assert hero.square == (2, 1)


def test_a_walkway_is_rigged_towards_a_friend_and_cut_again(table):
    scene = Scene(".vv.", ".vv.")
    hero, _ = scene.plain("brannoch", (0, 0)), scene.plain("hild", (3, 0))
    scene.give(hero, "rope", "pitons")
    driver = table(scene)
    driver.click("party:brannoch")
    driver.drag("tool:bridge", "square:3,0")
    assert scene.state.board.grid.ground[1, 0] is Ground.WALKWAY
    driver.click("act:done")
    driver.click("act:done")
    driver.click("party:brannoch")
    driver.drag("tool:unbridge", "square:1,0")
    assert scene.state.board.grid.ground[1, 0] is Ground.CHASM


@pytest.mark.parametrize("verb", ["persuade", "threaten"])
def test_a_prisoner_is_talked_to_on_the_map(table, verb):
    scene, _, _ = pair()
    driver = table(scene.fixture("prisoner", (2, 1)))
    driver.click("party:brannoch")
    scene.dice += [5, 5, 2, 3]
    driver.click(f"badge:{verb}:prisoner")
    assert scene.told(e.FixtureChanged)[0].how == "persuaded"


def test_two_small_heroes_carry_a_larger_one(table):
    scene, hero, friend = pair(size=1)
    friend.size, fallen = 1, scene.plain("torvek", (2, 1), presence="fallen")
    driver = table(scene)
    driver.click("party:brannoch")
    driver.click("act:carry:torvek:hild")
    driver.drag("figure:brannoch", "square:3,1")
    assert (hero.square, hero.carrying, friend.square) == ((3, 1), fallen.id, (2, 1))


def test_the_computer_plays_its_seats_hero(table):
    driver = table(new_match(2, computers=(1,)))
    second = driver.session.view.party[1].id
    driver.click(f"party:{second}")
    assert e.ActivationEnded(second) in driver.session.events and driver.session.decision.seat == 0


def test_giving_up_is_not_one_slip_away(table):
    scene, _, _ = pair()
    driver = table(scene)
    assert not driver.has("act:withdraw")
    driver.click("act:more")
    driver.click("act:withdraw")
    driver.click("dialog:yes")
    assert driver.shows("The Dark Player wins")


def test_the_party_is_chosen_and_must_be_balanced(driver):
    driver.app.to_title()
    driver.app.push(NewGame(driver.app, catalog.entry("dungeon")))
    driver.settle()
    driver.click("start")
    party = driver.app.overlays[-1].party
    driver.click(f"muster:{party[2]}")
    driver.click("muster:hild")
    driver.click("muster:start")
    assert "seeker" in toast(driver)
    driver.click("muster:pim")
    driver.click("muster:start")
    assert [hero.id for hero in driver.session.view.party][2:] == ["hild", "pim"]
    assert seed_code.decode(seed_code.encode(driver.session.match)).options["party"] == 4


@pytest.mark.parametrize("by_keyboard", [False, True])
def test_random_choices_can_all_be_made(table, by_keyboard):
    driver = table(new_match(seed=3, party=5))
    moves = driver.session.match.record.moves
    play(driver, "random", 2, lambda _decision: len(moves) > 22, by_keyboard)
    assert len(moves) > 22 or driver.session.result


ORC = "orc_raider#93"
STEPS = [Option(f"move:{place}", "brannoch", place) for place in ("1,2", "2,2")]
INTERRUPTIONS = {
    Ask.FATE: [Option("defy", "brannoch", details=(("sure", False),)), KEEP],
    Ask.DODGE: [*STEPS, KEEP],
    Ask.SHARE: [Option(f"give:dagger#91:{hero}", "dagger#91", hero) for hero in ("brannoch", "hild")],
    Fight.SURPRISE: [Option("place:5,5", ORC, "5,5"), KEEP],
    Fight.SNAP: [Option("snap:longbow#90", "longbow#90", ORC, (("chance", 28),)), KEEP],
    Fight.SHELTER: [Option("shelter", "shield#92"), KEEP],
    Fight.BLOCK: [Option("block", "shield#92"), Option("endure")],
    Ask.RETRY: [Option("retry", "skill:veteran_caster"), KEEP],
    Fight.FINISH: [Option("stun"), Option("throw")],
    Fight.DISPEL: [Option("dispel", "brannoch", ORC, (("bonus", 4), ("needs", 12))), KEEP],
    Fight.SIDESTEP: STEPS,
}


@pytest.mark.parametrize("kind", INTERRUPTIONS)
def test_an_interruption_is_answered_by_mouse_and_by_keyboard(table, monkeypatch, kind):
    """The question is put as the rules put it, but without the long chain of dice that leads to it."""
    scene, hero, _ = pair(hands=("longbow#90",))
    scene.brute((4, 4), id=ORC)
    scene.state.fighting.pending = Pending(ORC, hero.id, "spell:fireball")
    options, answers = INTERRUPTIONS[kind], []

    def interrupt(_table, _waiting):
        while True:
            answers.append((yield from ask(hero, kind, options)))

    monkeypatch.setattr("engine.dungeon.activation._choose_next", interrupt)
    driver = table(scene)
    answer(driver, options[0])
    answer(driver, options[0], by_keyboard=True)
    answer(driver, options[-1])
    assert answers == [options[0], options[0], options[-1]]


def test_suggest_marks_its_choice_and_makes_it(table):
    driver = table(new_match(party=3))
    driver.key(pygame.K_s)
    assert driver.app.screen.suggesting.marked
    driver.key(pygame.K_RETURN)
    assert driver.session.match.record.moves


def test_the_score_leads_to_the_chart_the_replay_and_the_hall(table):
    match = new_match(party=1)
    play_on(match, seat_bots(match.rules, ["random"], 1, 1), 5000)
    driver = table(match)
    assert driver.shows("achievements")
    for door in ("score:chart", "score:hall"):
        driver.click(door)
        driver.key(pygame.K_ESCAPE)
    driver.click("score:replay")
    driver.wait(1)
    assert driver.has("party:brannoch") and driver.shows("A replay")


def engaged(**first):
    scene, hero, _ = pair(**first)
    return scene, hero, scene.brute((2, 1), facing=6, hands=("broadsword",))


def test_a_click_on_an_enemy_asks_for_a_hero_if_none_is_acting(table):
    scene, _, orc = engaged()
    driver = table(scene)
    driver.click(f"figure:{orc.id}")
    assert toast(driver) == "Choose a hero to act first."


def test_enter_does_not_throw_an_attack_away(table):
    scene, hero, _ = engaged(hands=("broadsword#90",))
    driver = table(scene)
    driver.click("party:brannoch")
    driver.key(pygame.K_RETURN)
    assert not hero.act.over and "can still attack" in toast(driver)
    tab_to(driver, "act:done")
    driver.key(pygame.K_RETURN)
    assert hero.act.over


@pytest.mark.parametrize("dragged", [False, True])
def test_an_archer_draws_a_sword_and_strikes_in_one_gesture(table, dragged):
    """ "Acciones rápidas": a weapon drawn beside an enemy is at -1."""
    scene, hero, orc = engaged(hands=("longbow#90",), pack=("broadsword#91",), melee=5)
    driver, enemy = table(scene), f"figure:{orc.id}"
    driver.click("party:brannoch")
    if dragged:
        driver.lift("gear:broadsword#91")
    driver.move(enemy)
    assert driver.shows("Draw and strike") and driver.shows("Two dice +4") and driver.shows("Just drawn −1")
    scene.dice += [5, 4, 3, 2]
    (driver.drop if dragged else driver.click)(enemy)
    assert hero.hands == ("broadsword#91",) and scene.told(e.Rolled)[0].roll.total == 13


def test_a_spell_that_cannot_be_cast_says_why(table):
    scene, _, _ = pair(spells=("fireball",), mana=8)
    scene.brute((8, 1))
    driver = table(scene)
    driver.click("party:brannoch")
    driver.click("spell:fireball")
    assert driver.shows("Choose a lit figure or square")
    driver.key(pygame.K_ESCAPE)
    driver.drag("figure:brannoch", "square:2,1")
    driver.hover("spell:fireball")
    assert driver.shows("cannot be cast after moving")


def test_an_action_says_what_it_is_for(table):
    driver = table(pair()[0])
    driver.click("party:brannoch")
    driver.hover("act:run")
    assert driver.shows("add two dice to Move")


def test_a_push_says_what_it_is_for(table):
    scene, _, orc = engaged(hands=("broadsword#90",))
    driver = table(scene)
    driver.click("party:brannoch")
    scene.dice += [5, 4, 3, 2]
    driver.click(f"figure:{orc.id}")
    assert driver.shows("clear a doorway")


def test_a_hero_who_has_acted_still_walks_up_to_a_door(table):
    scene, hero, _ = pair(".....", ".....")
    scene.section("vault", (5, 0), ("...",) * 3).door("gate", ((4, 1), (5, 1)))
    driver = table(scene)
    driver.click("party:brannoch")
    scene.dice += [2, 3]
    driver.click("act:run")
    driver.click("door:gate")
    assert hero.square == (4, 1) and not scene.told(e.SectionRevealed)


def test_the_journal_returns_to_the_present_with_the_next_choice(table):
    scene, _, _ = pair()
    driver = table(scene)
    for _turn in range(9):
        driver.click("act:end_turn")
    driver.click("journal:earlier")
    assert driver.has("journal:later")
    driver.drag("figure:brannoch", "square:3,1")
    assert driver.shows("moves 2 squares")


def test_the_map_stays_still_when_a_hero_in_sight_is_chosen(table):
    scene = Scene(*["." * 30] * 3)
    scene.plain("brannoch", (12, 1)), scene.plain("hild", (11, 0))
    driver = table(scene)
    lens = driver.app.screen.table.map.lens
    lens.camera.centre = lens.camera.centre[0] + lens.point((11, 0))[0] - lens.clear.x - lens.side, 96
    before = lens.camera.centre
    driver.click("party:hild")
    assert lens.camera.centre == before


def test_a_hopeless_reroll_is_not_made_to_look_inviting():
    """Damage of 1 wound from five dice at 4+ is below the 2.5 that another throw gives on average."""
    roll = Roll(who=ORC, purpose="damage", dice=(1, 2, 2, 3, 5), target=4, each=True)
    assert [prospect(None, hero, roll)[1] for hero in ("brannoch", ORC)] == [False, True]


def test_an_open_door_is_shut_from_the_tray_and_has_no_badge_over_the_hero(table):
    scene, _, _ = pair("..", "..")
    scene.section("vault", (2, 0), ("...",) * 3).door("gate", ((1, 1), (2, 1)))
    driver = table(scene.show((0, 0)))
    driver.click("party:brannoch")
    driver.click("door:gate")
    assert driver.has("act:close:gate") and not driver.ids("badge:")


def test_the_party_in_hand_asks_for_a_square(table):
    driver = table(pair()[0])
    driver.click(PARTY)
    assert driver.shows("Choose the square to walk to")


@pytest.mark.parametrize("rollers", [("brannoch", ORC), (ORC, "brannoch"), (ORC,)])
def test_fortunes_keys_mean_the_same_whoever_rolled_first(table, monkeypatch, rollers):
    scene, hero, _ = pair(fortune=5)
    scene.brute((4, 4), id=ORC)
    rolls = [Roll(who, "melee", (4, 5) if who == ORC else (2, 3), target=9) for who in rollers]

    def interrupt(game, _waiting):
        while True:
            yield from fortune.offer(game, hero, rolls, bad=True)

    monkeypatch.setattr("engine.dungeon.activation._choose_next", interrupt)
    driver = table(scene)
    driver.key(pygame.K_1)
    driver.key(pygame.K_2)
    assert [one.roll.who for one in scene.told(e.Rolled)] == sorted(rollers)


@pytest.mark.parametrize(
    ("shooting", "dice", "stop", "asked"),
    [(1, [2, 3], False, False), (1, [2, 3], True, True), (1, [1, 1], False, True), (2, [2, 3], False, True)],
)
def test_a_hopeless_offer_of_fortune_passes_unless_there_is_a_stop(table, shooting, dice, stop, asked):
    """Seven squares cost 2, so Shooting 1 hits on 3 throws in 36, and Shooting 2 on 6."""
    scene, hero, _ = pair(hands=("longbow#90",), fortune=2, shooting=shooting)
    orc = scene.brute((8, 1), facing=6)
    driver = table(scene)
    driver.session.set_answer(0, Ask.FORTUNE, Answer.ASK if stop else Answer.NEVER)
    driver.click("party:brannoch")
    scene.dice += dice
    driver.click(f"figure:{orc.id}")
    assert (driver.shows("Keep the dice"), hero.fortune) == (asked, 2)


@pytest.mark.parametrize(
    ("damage", "wounds", "asked"),
    [([1, 1, 5, 5], 0, False), ([1, 5, 5, 5], 0, True), ([1, 1, 5, 5], 6, True)],
)
def test_fortune_is_offered_for_damage_that_is_above_average_or_fatal(
    table, monkeypatch, damage, wounds, asked
):
    """Four dice at 4+ give two wounds on average."""
    scene, hero, _ = pair(fortune=2, wounds=wounds)
    orc, four = scene.brute((4, 4)), (Term("weapon:broadsword", 4),)

    def interrupt(game, _waiting):
        scene.dice += damage
        yield from _roll(game, hero, Blow("weapon:broadsword", four, four, orc))
        yield from ask(hero, Fight.FINISH, INTERRUPTIONS[Fight.FINISH])

    monkeypatch.setattr("engine.dungeon.activation._choose_next", interrupt)
    assert table(scene).shows("Keep the dice") == asked


@pytest.mark.parametrize(("start", "end"), [("pack", "body"), ("body", "pack")])
def test_a_change_of_armour_is_asked_about_first(table, start, end):
    armour = f"{next(iter(ARMOURS))}#90"
    scene, hero, _ = pair(**{start: (armour,)})
    driver = table(scene)
    driver.click("party:brannoch")
    driver.drag(f"gear:{armour}", f"slot:{end}")
    assert driver.shows("move and action")
    driver.click("dialog:no")
    assert getattr(hero, start) == (armour,) and not hero.act.acted
    driver.drag(f"gear:{armour}", f"slot:{end}")
    driver.click("dialog:yes")
    assert getattr(hero, end) == (armour,) and hero.act.acted


def test_a_refusal_keeps_off_the_odds(table, monkeypatch):
    sheets = []
    monkeypatch.setattr(
        "game.ui.remarks.draw_toast", lambda *how: sheets.append(draw_toast(*how)) or sheets[-1]
    )
    scene, _, orc = engaged(hands=("broadsword#90",))
    driver = table(scene)
    driver.click("party:brannoch")
    driver.key(pygame.K_RETURN)
    driver.move(f"figure:{orc.id}")
    odds = driver.region(KEPT_CLEAR).rect
    assert sheets[0].overlaps(odds) and not sheets[-1].overlaps(odds) and driver.shows("can still attack")


def test_a_hint_stands_aside_for_the_odds_and_comes_back(table):
    """The fight is in the corner where the odds usually lie, so they go to the top."""
    scene = Scene()
    scene.plain("brannoch", (8, 6), hands=("broadsword#90",)), scene.plain("hild", (0, 0))
    orc = scene.brute((9, 6), facing=6)
    driver = table(scene)
    driver.click("party:brannoch")
    driver.app.change_settings(hints=True)
    driver.hover("act:done")
    before = driver.has("hint:close")
    driver.hover(f"figure:{orc.id}")
    during = driver.has("hint:close"), driver.shows("To hit")
    driver.hover("act:done")
    after = driver.has("hint:close")
    driver.app.change_settings(hints=False)
    assert (before, during, after) == (True, (False, True), True)


@pytest.mark.parametrize(
    ("tie", "said", "chance"),
    [
        (True, "Brannoch wins a tie", "58%"),
        (False, "Brannoch loses a tie", "42%"),
        (None, "tie is rolled again", "42%"),
    ],
)
def test_fortune_says_who_wins_a_tie_and_counts_it(table, monkeypatch, tie, said, chance):
    """Two dice beat a 7 on 15 throws in 36, and match it on 6."""
    scene, hero, _ = pair(fortune=2)
    sides = [Entrant(one, Attribute.MELEE, "melee", terms=()) for one in (hero, scene.brute((4, 4)))]

    def interrupt(game, _waiting):
        scene.dice += [2, 3, 3, 4]
        yield from opposed(game, *sides, tie)

    monkeypatch.setattr("engine.dungeon.activation._choose_next", interrupt)
    driver = table(scene)
    assert driver.shows(said) and driver.shows(f"{chance} to come out ahead")

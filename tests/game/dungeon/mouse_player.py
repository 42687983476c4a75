"""Makes a computer player's choices as a person would: by dragging pieces and pressing buttons."""

import pygame

import engine
from game.dungeon.choices import BUTTON, SKILL, gesture_for
from game.dungeon.dark.gestures import CARD
from game.dungeon.dark.tray import shelf_of
from game.dungeon.orders import OWN_TURN
from game.dungeon.panels.actions import MORE
from game.dungeon.panels.kit import SWITCHES
from game.seating import Seating

MOST_STOPS = 600


def new_match(players=1, seed=1, computers=(), **options):
    match = engine.new_match("dungeon", players, seed, options)
    Seating(computers=list(computers)).write_to(match)
    return match


def clear_the_way(driver):
    while name := next(filter(driver.has, ("hint:close",)), None):
        driver.click(name)


def answer(driver, option, by_keyboard=False):
    clear_the_way(driver)
    session = driver.session
    moves, press = len(session.match.record.moves), _press if by_keyboard else _click
    piece, place = gesture_for(session.view, session.decision, option)
    if option.verb in SWITCHES:
        piece = SKILL + option.piece
    if piece.startswith(CARD) and not driver.has(piece):
        press(driver, f"shelf:{shelf_of(option.piece)}")
    if place:
        (_carry_by_keys if by_keyboard else carry)(driver, piece, place)
    elif not driver.has(piece) and session.decision.kind in OWN_TURN:
        press(driver, MORE)
    if not place or driver.has("list:close"):
        press(driver, BUTTON + option.id if driver.has("list:close") else piece)
    if driver.has("dialog:yes"):
        press(driver, "dialog:yes")
    assert session.match.record.moves[moves].id == option.id


def carry(driver, piece, place):
    driver.reach(piece)
    driver.lift(piece)
    driver.settle()
    driver.drop(place)


def _click(driver, name):
    driver.click(name)


def tab_to(driver, name):
    for _ in range(MOST_STOPS):
        if driver.ui.gestures.focus == name and driver.ui.gestures.by_keyboard:
            return
        driver.ui.gestures.key_down(pygame.K_TAB, 0)  # a frame for each would be slow
        driver.ui.gestures.key_up(pygame.K_TAB)
    raise AssertionError(f"Tab never reaches {name}")


def _press(driver, name):
    tab_to(driver, name)
    driver.key(pygame.K_RETURN)


def _carry_by_keys(driver, piece, place):
    tab_to(driver, piece)
    driver.key(pygame.K_SPACE)
    tab_to(driver, place)
    driver.key(pygame.K_SPACE)


def play(driver, bot="adventurer", seed=1, until=lambda decision: False, by_keyboard=False):
    """To the end, or to the first decision that `until` accepts."""
    session, player = driver.session, engine.new_bot("dungeon", bot, seed)
    while True:
        clear_the_way(driver)
        decision = session.decision
        if decision is None or until(decision):
            return decision
        chosen = player.choose(session.match.view(decision.seat), decision)
        answer(driver, decision.option(chosen), by_keyboard)

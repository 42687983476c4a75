"""Makes a computer player's choices as a person would: by dragging pieces and pressing buttons."""

import pygame

import engine
from game.kingdom.panels.cards import target_of
from game.seating import Seating


def new_match(players=2, seed=1, computers=(), **options):
    match = engine.new_match("kingdom", players, seed, {"short": True, **options})
    Seating(computers=list(computers)).write_to(match)
    return match


def clear_the_way(driver):
    while name := next(filter(driver.has, ("death:close", "hint:close", "curtain")), None):
        driver.click(name)


def answer(driver, option):
    clear_the_way(driver)
    moves = len(driver.session.match.record.moves)
    match option.verb:
        case "lay":
            _lay(driver, option)
        case "move" | "tunnel":
            carry(driver, "pawn", f"square:{option.place}")
        case "look":
            driver.click(f"spot:{option.place}")
        case "put":
            carry(driver, f"token:{option.piece}", f"spot:{option.place}")
        case "take" | "buy":
            carry(driver, f"ware:{option.piece}", "zone:pack")
        case "cast" | "use" | "equip" | "stow" | "discard" | "sell":
            carry(driver, f"card:{option.piece}", target_of(option))
        case _:
            driver.click(f"act:{option.id}")
    assert driver.session.match.record.moves[moves].id == option.id


def carry(driver, piece, place):
    driver.reach(place) if driver.has(place) else None
    driver.drag(piece, place)


def _lay(driver, option):
    cell, laying = f"cell:{option.place}", driver.app.screen.table.laying
    driver.reach(cell)
    driver.lift("tile")
    driver.move(cell)
    for _ in range(3):
        if laying.turn_on(driver.session.decision, option.place) != option.detail("turn"):
            driver.key(pygame.K_r)
    driver.drop(cell)


def play(driver, bot="adventurer", seed=1, until=lambda decision: False):
    """To the end, or to the first decision that `until` accepts."""
    session, player = driver.session, engine.new_bot("kingdom", bot, seed)
    while True:
        clear_the_way(driver)
        decision = session.decision
        if decision is None or until(decision):
            return decision
        answer(driver, decision.option(player.choose(session.match.view(decision.seat), decision)))

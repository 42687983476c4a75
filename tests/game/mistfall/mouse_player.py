"""Makes a computer player's choices as a person would: by dragging pieces and pressing buttons."""

import engine
from game.mistfall.context import region_of
from game.seating import Seating


def new_match(players=1, seed=1, computers=(), **options):
    match = engine.new_match("mistfall", players, seed, options)
    Seating(computers=list(computers)).write_to(match)
    return match


def answer(driver, option):
    if driver.has("hint:close"):
        driver.click("hint:close")
    moves, button = len(driver.session.match.record.moves), f"act:{option.id}"
    if option.verb in ("go", "scout") and not driver.has("party"):
        driver.click("map:toggle")
    if option.verb == "buy":
        driver.click("feats")
    if (
        option.verb == "tie"
        and driver.has(f"enemy:{option.piece}")
        and driver.region(f"enemy:{option.piece}").piece
    ):
        driver.drag(f"enemy:{option.piece}", region_of(option.place))
    elif option.verb == "tie":
        driver.click(region_of(option.place))
    elif driver.has(button):
        driver.click(button)
    elif option.verb == "go":
        driver.drag("party", region_of(option.place))
    elif option.verb in ("enrage", "next", "degrade"):
        driver.click(region_of(option.place if option.verb == "degrade" else option.piece))
    else:
        driver.drag(f"card:{option.piece}", region_of(option.place))
        if len(driver.session.match.record.moves) == moves:
            driver.click(button)
    if driver.has("dialog:yes"):
        driver.click("dialog:yes")
    assert driver.session.match.record.moves[moves].id == option.id


def play(driver, bot="adventurer", seed=1, until=lambda decision: False):
    """To the end, or to the first decision that `until` accepts."""
    session, player = driver.session, engine.new_bot("mistfall", bot, seed)
    while (decision := session.decision) and not until(decision):
        answer(driver, decision.option(player.choose(session.match.view(decision.seat), decision)))
    return decision

"""What the hand does while frames are timed. Each scene is one bout, which is repeated."""

import math
from random import Random

import pygame

from engine import Bot
from game.bench.hand import Hand
from game.ui import Point
from game.ui.regions import Region

# A click may land on a link to the rule book that has appeared over its button.
_ONWARD = ("curtain", "death:close", "continue", "market:continue", "reference:close")
_CARRY_FRAMES = 24


def _in_sight(region: Region) -> bool:
    return region.clip.inset(110, 130).contains(region.rect.centre)


def _map_point(hand: Hand, angle: float, reach: float) -> Point:
    x, y = hand.centre("map")
    return x + reach * math.cos(angle), y + reach * 0.6 * math.sin(angle)


def drag(hand: Hand, chance: Random) -> None:
    """Carries the character over the map, drops him on a clearing, and takes the move back."""
    regions = hand.ui.gestures.regions
    clearings = [name for name in regions if name.startswith("clearing:") and _in_sight(regions[name])]
    hand.press(hand.centre("me"))
    for clearing in chance.sample(clearings, 2):
        hand.sweep(hand.centre(clearing), _CARRY_FRAMES)
    if hand.ui.held != "me":
        raise RuntimeError("the character was not picked up")
    version = hand.session.version
    hand.release()
    hand.wait(0.2)
    if hand.session.version != version:
        hand.click("undo")


def pan(hand: Hand, chance: Random) -> None:
    """Pulls the map right across the window and back."""
    angle = chance.uniform(0, math.tau)
    start = _map_point(hand, angle, 420)
    hand.press(start, pygame.BUTTON_MIDDLE)
    hand.sweep(_map_point(hand, angle, -420), 30)
    hand.sweep(start, 30)
    hand.release(pygame.BUTTON_MIDDLE)


def zoom(hand: Hand, chance: Random) -> None:
    """Wheels in, far out and back, with a stop at each end, when the map is drawn sharply again."""
    hand.move(_map_point(hand, chance.uniform(0, math.tau), 200))
    for notches in (5, -14, 9):
        for _notch in range(abs(notches)):
            hand.wheel(1 if notches > 0 else -1)
            hand.turn()
        hand.wait(0.4)


def fight(hand: Hand, chance: Random, bot: Bot) -> None:
    """Carries a piece about and lets go of it, then has the bot choose, and watches what comes of it."""
    pieces = [region for region in hand.ui.gestures.regions.values() if region.piece and not region.disabled]
    if pieces:
        home = chance.choice(pieces).rect.centre
        hand.press(home)
        hand.sweep(hand.ui.rect.centre, 8)
        hand.sweep(home, 8)
        hand.release()
    if not go_onward(hand) and (decision := hand.session.decision):
        hand.session.choose(bot.choose(None, decision))
        hand.ui.dirty = True
    hand.wait(0.15)


def onward(hand: Hand) -> str | None:
    return next(filter(hand.has, _ONWARD), None)


def go_onward(hand: Hand) -> bool:
    """Clicks away whatever is waiting to be read, if anything is."""
    if button := onward(hand):
        hand.click(button)
    return button is not None

"""Someone who knows nothing of the game, and does what the coach points at."""

from functools import partial

import pygame

from game.learning.coach import Attempt
from game.learning.course import Cue
from game.realm.lessons import COURSE

MOST_STEPS = 150
WAYS_OUT = ("menu", "coach:", "score:")
IDS = [lesson.id for lesson in COURSE.lessons]


def begin(driver, lesson, tries=0):
    Attempt("realm", IDS.index(lesson), tries).begin(driver.app)
    driver.settle()


def obey(driver):
    """Takes one step, and returns its cue. The pointer must have brought what it points at into sight."""
    cue = driver.app.screen.step
    if driver.has("dialog:yes"):
        driver.click("dialog:yes")
        return cue
    assert driver.shows(cue.text.replace("\N{NO-BREAK SPACE}", " "))
    if cue.note:
        assert cue.look and all(map(driver.has, cue.look)), cue
        driver.click("coach:next")
    elif cue.onto:
        driver.lift(in_sight(driver, cue.use))
        driver.drop(in_sight(driver, cue.onto))
    else:
        assert cue.use, f"nothing is pointed at: {cue}, for {driver.session.decision}"
        driver.click(in_sight(driver, cue.use))
    return cue


def check_the_card(driver):
    """It keeps to the ribbon's strip, so it hides no journal, portrait or piece."""
    button = driver.region("coach:more").rect
    solid = [one.rect for one in driver.ui.gestures.regions.values() if one.solid]
    card = [rect for rect in solid if rect.contains(button.centre)][-1]
    assert card.bottom <= 160 and card.right <= driver.ui.rect.right - 360, driver.app.screen.step
    assert not driver.has("effort") or card.x >= 312  # beside a battle's portrait


def in_sight(driver, name):
    spot = driver._spot(name)
    assert spot, f"{name!r} is covered or out of sight"
    return spot


def follow(driver, until=lambda: False):
    """Goes on to the lesson's end, and returns the cues followed."""
    cues = []
    while isinstance(driver.app.screen.step, Cue) and not until():
        assert len(cues) < MOST_STEPS, f"going round in circles: {cues[-4:]}"
        cues.append(obey(driver))
    return cues


def blunder(driver, random):
    """One gesture at random, with anything on the table but the ways out of the lesson."""
    regions = driver.ui.gestures.regions
    usable = [name for name in regions if regions[name].operable and not name.startswith(WAYS_OUT)]
    near = [name for name in usable if not name.startswith(("clearing:", "side:", "journal"))]
    name = random.choice(near if near and random.random() < 0.8 else usable or [None])
    if name and (spot := driver._spot(name)):
        targets = driver.targets(name) if regions[name].piece else []
        if targets:
            driver.lift(spot)
            places = [place for target in targets if driver.has(target) and (place := driver._spot(target))]
            driver.drop(random.choice(places or [spot]))
        else:
            driver.click(spot)
    if driver.has("dialog:yes"):
        driver.click("dialog:yes")
    while driver.app.overlays or driver.ui.held:
        driver.key(pygame.K_ESCAPE)


def _look_again(driver):
    """For one who has moved the map, or spread a stack over it, since the step was shown."""
    cue = driver.app.screen.step
    if cue.use and not all(
        driver.has(name) and driver._spot(name) for name in filter(None, (cue.use, cue.onto))
    ):
        driver.click("coach:show")


def stumble_through(driver, random, blunders):
    """Mixes blunders with the coach's steps, and then only obeys."""
    for _ in range(blunders):
        steps = [partial(obey, driver)] * random.randrange(3)
        for act in (partial(blunder, driver, random), partial(_look_again, driver), *steps):
            if isinstance(driver.app.screen.step, Cue):
                act()
    follow(driver)

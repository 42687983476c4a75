"""A caster's staged evening."""

from game.habits import Answer
from tests.engine.realm.magic.wizardry import Wizardry
from tests.game.realm.combat.arena import PLACE, go_on_to

GIANT = "giant#1"


def sorceror(*spells, monsters=(GIANT,)):
    scene = Wizardry("sorceror", strict=False).at(PLACE).teach("sorceror", *spells)
    return scene.colour("sorceror", "MAGIC IV5*").monsters(PLACE, *monsters)


def at_the_encounter(sit, scene, who=None, **settings):
    driver = sit(scene, **settings)
    go_on_to(driver, scene, "encounter", who)
    return driver


def on_a_quiet_evening(table, scene, **settings):
    """He has set a stop at the Encounter Step."""
    driver = table(scene.birdsong(), **settings)
    driver.session.set_answer(0, "encounter", Answer.ASK)
    scene.roll(6)
    driver.session.choose("done")
    driver.ui.dirty = True
    driver.settle()
    return driver


def cast(driver, scene, spell, face):
    who = scene.decision.actor
    chits = (scene.chit(who, face, nth) for nth in range(12))
    driver.drag(next(chit for chit in chits if scene[who].chits[chit] == "active"), f"spell:{spell}")

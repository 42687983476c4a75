"""Staging for natives. A day ends in a blank phase, so that play stops before the evening."""

from engine.realm.content import MEMBERS
from engine.realm.natives.hiring import engage
from engine.realm.state import VisitorChit
from tests.engine.realm.scene import Scene

INN, CHAPEL, HOUSE, GUARD_HOUSE = "curst_valley.5", "evil_valley.5", "bad_valley.5", "dark_valley.5"
TRAIL = ["deep_woods.1", "deep_woods.6", "deep_woods.4", "deep_woods.5", "deep_woods.3", "deep_woods.2"]
"""Woods clearings on open roads from the Inn."""


def among(group, name, *others, gold=100):
    scene = Scene(name, *others).monsters(INN, *MEMBERS.get(group, ()))
    scene[name].gold = gold
    return scene if group in MEMBERS else lying(scene, group)


def lying(scene, *faces, at=INN):
    scene.state.visitors = [VisitorChit(face, place=at) for face in faces]
    return scene


def hired(scene, employer, *natives, guide=None, at=INN):
    for native in natives:
        engage(scene.monsters(at, native).state, scene[employer], native)
        scene.state.figure(native).guide = guide
    return scene


def doing(scene, *phases, who=None):
    """Start the day, and go on to the first Trade or Hire."""
    return scene.day(**{who or scene.order[0]: [*phases, "blank"]}).until(phases[0])


def roll_sober(scene, choice, *dice):
    scene.roll(*dice).choose(choice)
    return scene.choose("done") if scene.decision.kind == "drinks" else scene


def bid(scene, trader, item, *dice):
    return roll_sober(scene.until("trade").choose(f"buy:{trader}"), f"pick:{item}", *dice)


def standing(scene, trader):
    return scene.match.view(None).individuals[scene.order[0]].relationships[trader].name.lower()

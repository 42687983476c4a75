"""A staged battle at the real table."""

from engine.realm.natives.hiring import engage
from tests.engine.realm.scene import Scene

PLACE = "deep_woods.6"
NO_CHANGE = (4, 1, 1)  # with one foe: it keeps its lane and its side
GOBLINS = tuple(f"goblin_with_{arm}#{n}" for arm in ("axe", "spear", "great_sword") for n in range(1, 7))


def staged(characters, *monsters, hidden=False, place=PLACE, strict=True, **options):
    scene = Scene(*characters.split(), strict=strict, **options)
    for name in characters.split():
        scene.put(name, place, hidden)
    return scene.monsters(place, *monsters)


def play(driver, scene, who, attack=None, maneuver=None):
    """Drags the chits, each given as "FIGHT M4* swing"."""
    for where, text in (("attack", attack), ("maneuver", maneuver)):
        if text:
            face, lane = text.rsplit(" ", 1)
            driver.drag(scene.chit(who, face), f"{where}:{lane}")


def hire(scene, employer, *natives, hidden=False, place=PLACE):
    for native in natives:
        engage(scene.monsters(place, native).state, scene[employer], native)
        scene.state.figure(native).hidden = hidden
    return scene


def go_on_to(driver, scene, kind, who=None):
    """Takes the main button's choice, and attacks nobody, up to a decision of this kind."""
    while driver.has("curtain") or not (scene.decision.kind == kind and who in (None, scene.decision.actor)):
        driver.click(next(filter(driver.has, ("curtain", "warning:commit", "hold", "commit"))))

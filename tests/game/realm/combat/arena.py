"""A staged battle at the real table."""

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

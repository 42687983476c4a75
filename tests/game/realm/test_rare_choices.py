"""The day's rarer questions, and playing a day again."""


def open_table(scene):
    scene.match.notes["open_table"] = True
    return scene


def wishing(result):
    """7.5.5: a 3 on the Toadstool Circle's..."""

"""7.13.3b-c: which monsters a chit takes from the Setup Card."""

from collections.abc import Callable, Iterable, Sequence

from engine.realm.content import CONTENT, MONSTER_BOXES


def first_box(called: Sequence[str], rows: Iterable[int], waits: Callable[[str], bool]) -> tuple[str, ...]:
    """Of the appearances `called`: the first box with monsters in it, in the first row that has one."""
    boxes = (
        box
        for row in rows
        for name in called
        if CONTENT.appearances[name].row == row
        for box in MONSTER_BOXES[name]
    )
    return next(filter(None, (tuple(filter(waits, box)) for box in boxes)), ())

"""What may come to a clearing, from what the viewer knows of its tile."""

from dataclasses import dataclass

from engine.realm.board import clearing_id, tile_of
from engine.realm.content import CONTENT, MONSTER_BOXES, MONSTERS
from engine.realm.day.prowling import answers_to, summoning_order
from engine.realm.views import IndividualView, View

ROWS = range(1, 7)


@dataclass(frozen=True, slots=True)
class Danger:
    """Monsters that come on one of these Monster Rolls: called by a `chit`, or else already in the tile."""

    monsters: tuple[str, ...]
    rows: tuple[int, ...]
    chit: str | None = None


def monsters_in(view: View, clearing: str) -> list[str]:
    return [name for name, denizen in view.denizens.items() if denizen.place == clearing and name in MONSTERS]


def callable_by(view: View, chit: str, tile: str) -> list[Danger]:
    """7.13.3: for each row of the Setup Card, the first box that the chit would empty."""
    found: dict[int, Danger] = {}
    for appearance in answers_to(chit, tile):
        row = CONTENT.appearances[appearance].row
        for box in MONSTER_BOXES[appearance]:
            ready = tuple(name for name in box if not (view.denizens[name].place or view.denizens[name].dead))
            if ready:
                found.setdefault(row, Danger(ready, (row,), chit))
    return sorted(found.values(), key=lambda danger: danger.rows)


def dangers_at(view: View, clearing: str, who: IndividualView | None = None) -> list[Danger]:
    """7.13.2, 7.13.3: what may arrive here when a turn ends here."""
    tile, dangers = tile_of(clearing), []
    for chit in summoning_order(known.id for known in view.chits[tile].known):
        values = CONTENT.map_chits[chit]
        quieted = who is not None and any(effect.quiets(values) for effect in who.effects)
        if not quieted and (not values.clearing or clearing_id(tile, values.clearing) == clearing):
            dangers += callable_by(view, chit, tile)
    prowlers: dict[int | None, list[str]] = {}
    for name, denizen in view.denizens.items():
        if (
            name in MONSTERS
            and denizen.place not in (None, clearing)
            and tile_of(denizen.place or "") == tile
        ):
            prowlers.setdefault(MONSTERS[name].row, []).append(name)
    return dangers + [Danger(tuple(names), (row,) if row else tuple(ROWS)) for row, names in prowlers.items()]


def chance_of(view: View, dangers: list[Danger]) -> float:
    """That the next Monster Roll brings any of them. Solitaire rolls two dice (10.E.1.7)."""
    calm = 1 - len({row for danger in dangers for row in danger.rows}) / len(ROWS)
    return 1 - (calm * calm if view.solitaire else calm)

"""What may come to a clearing, from what the viewer knows of its tile."""

from dataclasses import dataclass, replace

from engine.realm.board import clearing_id, tile_of
from engine.realm.chances.arrivals import (
    ROWS,
    is_wild,
    monster_rolls,
    monsters_in,
    smokes_in,
    waits_on_card,
)
from engine.realm.content import CONTENT, MONSTERS
from engine.realm.day.prowling import answers_to, smoke_chit, summoning_order
from engine.realm.sets import set_of
from engine.realm.summoning import first_box
from engine.realm.views import IndividualView, View

__all__ = [
    "ROWS",
    "Danger",
    "callable_by",
    "chance_of",
    "dangers_at",
    "is_wild",
    "monsters_in",
    "waits_on_card",
]


@dataclass(frozen=True, slots=True)
class Danger:
    """Monsters that come on one of these Monster Rolls: called by a `chit` or card, or in the tile."""

    monsters: tuple[str, ...]
    rows: tuple[int, ...]
    chit: str | None = None


def callable_by(view: View, chit: str, tile: str) -> list[Danger]:
    """7.13.3: for each row of the Setup Card, the first box that the chit would empty."""
    called = answers_to(chit, tile)
    boxes = {row: first_box(called, [row], lambda name: waits_on_card(view.denizens[name])) for row in ROWS}
    return [Danger(monsters, (row,), chit) for row, monsters in boxes.items() if monsters]


def _drawn_by_smoke(view: View, clearing: str, who: IndividualView | None) -> list[Danger]:
    tile = tile_of(clearing)
    return [
        replace(danger, chit=card)
        for card in smokes_in(view, clearing, who)
        for danger in callable_by(view, smoke_chit(card, tile), tile)
    ]


def dangers_at(view: View, clearing: str, who: IndividualView | None = None) -> list[Danger]:
    """7.13.2, 7.13.3: what may arrive here when a turn ends here."""
    tile, dangers = tile_of(clearing), _drawn_by_smoke(view, clearing, who)
    for chit in summoning_order(known.id for known in view.chits[tile].known):
        values = CONTENT.map_chits[chit]
        quieted = who is not None and any(effect.quiets(values) for effect in who.effects)
        if not quieted and (not values.clearing or clearing_id(tile, values.clearing) == clearing):
            dangers += callable_by(view, chit, tile)
    prowlers: dict[tuple[int | None, int], list[str]] = {}
    for name, denizen in view.denizens.items():
        if (
            is_wild(view, name)
            and denizen.place not in (None, clearing)
            and tile_of(denizen.place or "") == tile
        ):
            prowlers.setdefault((MONSTERS[name].row, set_of(name)), []).append(name)
    return dangers + [
        Danger(tuple(names), (row,) if row else tuple(ROWS)) for (row, _set), names in prowlers.items()
    ]


def chance_of(view: View, dangers: list[Danger]) -> float:
    """That the next Monster Roll brings any of them. Solitaire rolls two dice (10.E.1.7)."""
    by_roll: dict[int, set[int]] = {}
    for danger in dangers:
        roller = set_of(danger.monsters[0]) if view.variant.separate_rolls else 1
        by_roll.setdefault(roller, set()).update(danger.rows)
    rolls, found = monster_rolls(view.solitaire).items(), 0.0
    for rows in by_roll.values():
        found += (1 - found) * sum(chance for roll, chance in rolls if not rows.isdisjoint(roll))
    return found

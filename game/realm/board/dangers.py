"""What may come to a clearing, from what the viewer knows of its tile."""

from dataclasses import dataclass, replace

from engine.realm.board import clearing_id, tile_of
from engine.realm.content import CONTENT, MONSTER_BOXES, MONSTERS
from engine.realm.day.prowling import answers_to, summoning_order
from engine.realm.effects import EFFECTS
from engine.realm.views import DenizenView, IndividualView, View
from game.realm.board.sources import sources_in

ROWS = range(1, 7)


@dataclass(frozen=True, slots=True)
class Danger:
    """Monsters that come on one of these Monster Rolls: called by a `chit` or card, or in the tile."""

    monsters: tuple[str, ...]
    rows: tuple[int, ...]
    chit: str | None = None


def is_wild(view: View, name: str) -> bool:
    """A monster that nobody has hired or controls."""
    return name in MONSTERS and not view.denizens[name].employer


def waits_on_card(denizen: DenizenView) -> bool:
    return not (denizen.place or denizen.dead or denizen.aloft or denizen.absorbed)


def monsters_in(view: View, clearing: str) -> list[str]:
    return [name for name in MONSTERS if view.denizens[name].place == clearing and is_wild(view, name)]


def callable_by(view: View, chit: str, tile: str) -> list[Danger]:
    """7.13.3: for each row of the Setup Card, the first box that the chit would empty."""
    found: dict[int, Danger] = {}
    for appearance in answers_to(chit, tile):
        row = CONTENT.appearances[appearance].row
        for box in MONSTER_BOXES[appearance]:
            ready = tuple(name for name in box if waits_on_card(view.denizens[name]))
            if ready:
                found.setdefault(row, Danger(ready, (row,), chit))
    return sorted(found.values(), key=lambda danger: danger.rows)


def _drawn_by_smoke(view: View, clearing: str, who: IndividualView | None) -> list[Danger]:
    """The Dragon Essence, lying there or brought by him, is a Smoke chit in mountains and caves."""
    cards = [source.giver for source in sources_in(view, clearing)]
    cards += [item.id for item in who.belongings if item.active] if who else []
    tile = tile_of(clearing)
    smoking = next((card for card in cards if card in EFFECTS and EFFECTS[card].smokes), None)
    if not smoking or (letter := CONTENT.tiles[tile].letter) not in "MC":
        return []
    return [replace(danger, chit=smoking) for danger in callable_by(view, f"smoke_{letter.lower()}", tile)]


def dangers_at(view: View, clearing: str, who: IndividualView | None = None) -> list[Danger]:
    """7.13.2, 7.13.3: what may arrive here when a turn ends here."""
    tile, dangers = tile_of(clearing), _drawn_by_smoke(view, clearing, who)
    for chit in summoning_order(known.id for known in view.chits[tile].known):
        values = CONTENT.map_chits[chit]
        quieted = who is not None and any(effect.quiets(values) for effect in who.effects)
        if not quieted and (not values.clearing or clearing_id(tile, values.clearing) == clearing):
            dangers += callable_by(view, chit, tile)
    prowlers: dict[int | None, list[str]] = {}
    for name, denizen in view.denizens.items():
        if (
            is_wild(view, name)
            and denizen.place not in (None, clearing)
            and tile_of(denizen.place or "") == tile
        ):
            prowlers.setdefault(MONSTERS[name].row, []).append(name)
    return dangers + [Danger(tuple(names), (row,) if row else tuple(ROWS)) for row, names in prowlers.items()]


def chance_of(view: View, dangers: list[Danger]) -> float:
    """That the next Monster Roll brings any of them. Solitaire rolls two dice (10.E.1.7)."""
    calm = 1 - len({row for danger in dangers for row in danger.rows}) / len(ROWS)
    return 1 - (calm * calm if view.solitaire else calm)

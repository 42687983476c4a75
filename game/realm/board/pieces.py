"""Characters, monsters and garrisons on the map: standing, stacked, spread out or travelling."""

import math
from collections.abc import Collection, Sequence
from functools import partial

from art.palette import BRASS, CREAM, GREEN, INK, LEATHER, RED
from engine.realm import events as e
from engine.realm.board import number_of, tile_of
from engine.realm.content import MONSTERS
from engine.realm.terms import EDGE
from engine.realm.views import ItemView, View
from game.realm import sprites
from game.realm.board import tips, tokens
from game.realm.board.atlas import along
from game.realm.board.lens import Lens
from game.realm.board.tokens import TOKEN
from game.realm.playback import Beat
from game.ui import Action, Point, Rect
from game.ui.geometry import between

SPREAD_COLUMNS = 6
CROWD_COLUMNS = 4
MAT = 6  # the rim of the mat that a crowd stands on


def _prowls(view: View, name: str) -> bool:
    return name in MONSTERS and bool(view.prowling) and MONSTERS[name].row in (None, *view.prowling)


def _on_the_move(beat: Beat | None) -> Sequence[str]:
    event = beat.event if beat else None
    if isinstance(event, e.Moved | e.Teleported):
        return (event.who,)
    return event.monsters if isinstance(event, e.Prowled | e.Summoned) else ()


class Pieces:
    def __init__(self) -> None:
        self._spread: str | None = None
        self._spread_at: tuple[list[str], Point] | None = None

    def gather(self) -> None:
        self._spread = None

    def draw(self, lens: Lens, beat: Beat | None, lifted: str | None, lit: Collection[str]) -> None:
        """A click on a stack in a `lit` clearing is meant for the clearing."""
        view, moving = lens.view, _on_the_move(beat)
        crowds: dict[tuple[str, str | None], list[str]] = {}
        for who in view.individuals.values():
            if who.place and who.id not in moving:
                crowds.setdefault((who.place, who.road), []).append(who.id)
        stacks: dict[str, dict[str, list[str]]] = {}
        for name, denizen in view.denizens.items():
            if denizen.place and name not in moving:
                kind = "monsters" if name in MONSTERS else "garrison"
                stacks.setdefault(denizen.place, {}).setdefault(kind, []).append(name)
        self._spread_at = None
        for clearing, kinds in stacks.items():
            (x, y), crowd = lens.at(clearing), len(crowds.get((clearing, None), ()))
            side = _free_side(lens, clearing)
            x += side * (_crowd_width(crowd) + TOKEN + 12) / 2 * lens.size if crowd else 0
            for index, (kind, names) in enumerate(kinds.items() if lens.shows((x, y)) else ()):
                at, stack = (x + side * index * (TOKEN + 14) * lens.size, y), f"stack:{clearing}:{kind}"
                spreads = len(names) > 1 and clearing not in lit
                _draw_stack(lens, stack, names, at, partial(self._toggle, stack) if spreads else None)
                if not (crowd or index):
                    draw_number(lens, Rect.around(at, TOKEN * lens.size).corner, clearing)
                if stack == self._spread:
                    self._spread_at = names, at
        for (place, road), names in crowds.items():
            _draw_crowd(lens, names, lens.camera.to_screen(lens.atlas.standing(place, road)), lifted)
        if beat:
            _draw_beat(lens, beat)

    def draw_spread(self, lens: Lens) -> None:
        if self._spread_at:
            _draw_spread(lens, *self._spread_at)

    def _toggle(self, id: str) -> None:
        self._spread = None if self._spread == id else id


def _free_side(lens: Lens, clearing: str) -> int:
    """Left (-1) or right (1) of a clearing, whichever leaves its dwelling in sight."""
    if clearing not in lens.view.dwellings.values() or tile_of(clearing) not in lens.surveyed:
        return 1
    return -1 if lens.atlas.homestead(clearing)[0] > lens.atlas.clearings[clearing][0] else 1


def draw_number(lens: Lens, at: Point, clearing: str) -> None:
    """Stands for a clearing that pieces cover."""
    tokens.number(lens.ui, at, lens.size, number_of(clearing))
    tip = partial(tips.clearing_card, lens.ui, lens.view, clearing)
    lens.ui.region(f"number:{clearing}", Rect.around(at, 24), round=True, tip=tip)


def _draw_stack(lens: Lens, id: str, names: list[str], at: Point, spread: Action | None) -> None:
    ui, place = lens.ui, Rect.around(at, TOKEN * lens.size)
    top = _draw_denizens(lens, names, at)
    if any(_prowls(lens.view, name) for name in names):
        tokens.badge(ui, (place.x - 4 * lens.size, place.cy), lens.size, "pawprint", RED)
    tip = partial(tips.stack_tip, lens.view, names)
    ui.region(id, place, spread, tip=tip, inspect=partial(tokens.card, ui, top))


def _draw_denizens(lens: Lens, names: Sequence[str], at: Point) -> str:
    """A stack with its largest on top, which is returned."""
    size = lens.size
    ranked = sorted(names, key=lambda name: -MONSTERS[name].size if name in MONSTERS else 0)
    for depth, name in reversed(list(enumerate(ranked[:3]))):
        tokens.denizen(lens.ui, name, (at[0] + depth * 4 * size, at[1] + depth * 4 * size), size)
    if len(names) > 1:
        lens.ui.pill(f"×{len(names)}", (at[0] + 25 * size, at[1] - 29 * size), INK, 15)
    return ranked[0]


def _draw_spread(lens: Lens, names: list[str], at: Point) -> None:
    ui, cell = lens.ui, TOKEN + 10
    columns = min(len(names), SPREAD_COLUMNS)
    rows = math.ceil(len(names) / columns)
    grid = Rect.around(
        (at[0], at[1] - (rows * cell + TOKEN * lens.size) / 2 - 24), columns * cell, rows * cell
    )
    grid = grid.kept_inside(lens.camera.viewport.inset(20, 90))
    ui.panel(grid.inset(-12), leather=True)
    for name, place in zip(names, grid.grid(columns, rows), strict=False):
        tokens.denizen(ui, name, place.centre, 1)
        tip = partial(tips.stack_tip, lens.view, [name])
        ui.region(f"denizen:{name}", place, tip=tip, inspect=partial(tokens.card, ui, name))


def _crowd_scale(count: int) -> float:
    return 1.0 if count == 1 else 0.875 if count <= CROWD_COLUMNS else 0.75


def _crowd_columns(count: int) -> int:
    return min(CROWD_COLUMNS, math.ceil(math.sqrt(count)))


def _crowd_width(count: int) -> float:
    return _crowd_columns(count) * TOKEN * _crowd_scale(count) + 2 * MAT * (count > CROWD_COLUMNS)


def _draw_crowd(lens: Lens, names: list[str], centre: Point, lifted: str | None) -> None:
    if not lens.shows(centre):
        return
    ui, size, columns = lens.ui, lens.size * _crowd_scale(len(names)), _crowd_columns(len(names))
    rows = math.ceil(len(names) / columns)
    area = Rect.around(centre, columns * TOKEN * size, rows * TOKEN * size)
    matted = len(names) > CROWD_COLUMNS
    if matted:
        ui.wash(area.inset(-MAT * lens.size), LEATHER + "e0", 14, BRASS)
    for name, place in zip(names, area.grid(columns, rows), strict=False):
        who, lens.stands[name] = lens.view.individuals[name], place.centre
        if name == lens.view.acting:
            ui.glow(place.inset(-2), True, CREAM)
        tokens.character(
            ui, name, place.centre, size, who.hidden and not matted, 0.45 if name == lifted else 1
        )
        if who.hidden and matted:  # leaves would make so small a token unreadable
            tokens.badge(ui, (place.right - 9 * size, place.bottom - 9 * size), size, "closed-eye", GREEN)
        if who.blocked:
            tokens.badge(ui, (place.right - 6 * size, place.y + 6 * size), size, "hand", RED)
        tip = partial(tips.character_tip, who)
        ui.region(f"token:{name}", place, round=True, tip=tip, inspect=partial(tokens.card, ui, name))
    first = lens.view.individuals[names[0]]
    if not first.road and names != [lifted]:
        draw_number(lens, (area.x + 3, area.y + 3), first.place)


def _draw_beat(lens: Lens, beat: Beat) -> None:
    event, t, view = beat.event, beat.tween.linear, lens.view
    eased = t * t * (3 - 2 * t)
    match event:
        case e.Moved() if event.who in view.individuals:
            who = view.individuals[event.who]
            begun = 0.5 if who.road and who.road != EDGE else 0.0
            spot = along(lens.atlas.road(event.start, event.end), begun + (1 - begun) * eased)
            tokens.character(lens.ui, who.id, lens.camera.to_screen(spot), lens.size, who.hidden)
        case e.Teleported():
            at = between(lens.at(event.start), lens.at(event.end or event.start), eased)
            if event.who in view.denizens:
                _draw_denizens(lens, [event.who], at)
            else:
                tokens.character(lens.ui, event.who, at, lens.size, False)
        case e.Prowled():
            _draw_denizens(lens, event.monsters, between(lens.at(event.start), lens.at(event.end), eased))
        case e.Summoned():
            x, y = lens.at(event.clearing)
            lens.ui.glow(lens.clearing(event.clearing).inset(-10), True, RED, filled=True)
            fall = (1 - min(1.0, t * 2)) ** 2
            _draw_denizens(lens, event.monsters, (x + (TOKEN + 8) * lens.size, y - fall * 260))
        case e.Blocked():
            x, y = lens.at(event.clearing)
            lens.ui.glow(lens.clearing(event.clearing).inset(-10), True, RED)
            lens.ui.icon("crossed-swords", (x, y - 58 * lens.size), 44, (CREAM, BRASS), INK)
        case e.Looted() if event.who in view.individuals:
            x, y = lens.at(view.individuals[event.who].place)
            found = ItemView(event.item) if event.item else None
            sprites.item(lens.ui, found, (x, y - 40 - 60 * beat.tween.t), 84)
        case e.CardSeen() if event.who in view.individuals:
            x, y = lens.at(view.individuals[event.who].place)
            sprites.item(lens.ui, ItemView(event.item), (x, y - 110), 110)

"""Characters, monsters and garrisons on the map: standing, stacked, spread out or travelling."""

import math
from collections.abc import Sequence
from functools import partial

from art.palette import BRASS, CREAM, INK, RED
from engine.realm import events as e
from engine.realm.board import number_of
from engine.realm.content import MONSTERS
from engine.realm.terms import EDGE
from engine.realm.views import View
from game.realm import words
from game.realm.board import tips, tokens
from game.realm.board.atlas import along
from game.realm.board.lens import Lens
from game.realm.board.tokens import TOKEN
from game.realm.playback import Beat
from game.ui import Point, Rect
from game.ui.geometry import between

SPREAD_COLUMNS = 6
CROWD_COLUMNS = 4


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

    def gather(self) -> None:
        self._spread = None

    def draw(self, lens: Lens, beat: Beat | None, lifted: str | None) -> None:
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
        spread = None
        for clearing, kinds in stacks.items():
            (x, y), crowd = lens.at(clearing), len(crowds.get((clearing, None), ()))
            x += (_crowd_width(crowd) + TOKEN + 12) / 2 * lens.size if crowd else 0
            for index, (kind, names) in enumerate(kinds.items() if lens.shows((x, y)) else ()):
                at, stack = (x + index * (TOKEN + 14) * lens.size, y), f"stack:{clearing}:{kind}"
                self._draw_stack(lens, stack, names, at, None if crowd or index else clearing)
                spread = (names, at) if stack == self._spread else spread
        for (place, road), names in crowds.items():
            _draw_crowd(lens, names, lens.camera.to_screen(lens.atlas.standing(place, road)), lifted)
        if beat:
            _draw_beat(lens, beat)
        if spread:
            _draw_spread(lens, *spread)

    def _draw_stack(self, lens: Lens, id: str, names: list[str], at: Point, covered: str | None) -> None:
        ui, size = lens.ui, lens.size
        top = _draw_denizens(lens, names, at)
        place = Rect.around(at, TOKEN * size)
        if covered:
            tokens.number(ui, place.corner, size, number_of(covered))
        if any(_prowls(lens.view, name) for name in names):
            tokens.badge(ui, (place.x - 4 * size, place.cy), size, "pawprint", RED)
        spread = partial(self._toggle, id) if len(names) > 1 else None
        tip = partial(tips.stack_tip, lens.view, names)
        ui.region(id, place, spread, tip=tip, inspect=partial(tokens.card, ui, top))

    def _toggle(self, id: str) -> None:
        self._spread = None if self._spread == id else id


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
    return 1.0 if count == 1 else 0.875 if count == 2 else 0.75 if count <= CROWD_COLUMNS else 0.625


def _crowd_columns(count: int) -> int:
    return min(CROWD_COLUMNS, math.ceil(math.sqrt(count)))


def _crowd_width(count: int) -> float:
    return _crowd_columns(count) * TOKEN * _crowd_scale(count)


def _draw_crowd(lens: Lens, names: list[str], centre: Point, lifted: str | None) -> None:
    if not lens.shows(centre):
        return
    ui, size, columns = lens.ui, lens.size * _crowd_scale(len(names)), _crowd_columns(len(names))
    rows = math.ceil(len(names) / columns)
    area = Rect.around(centre, columns * TOKEN * size, rows * TOKEN * size)
    for name, place in zip(names, area.grid(columns, rows), strict=False):
        who, lens.stands[name] = lens.view.individuals[name], place.centre
        if name == lens.view.acting:
            ui.glow(place.inset(-2), True, CREAM)
        tokens.character(ui, name, place.centre, size, who.hidden, 0.45 if name == lifted else 1)
        if who.blocked:
            tokens.badge(ui, (place.right - 6 * size, place.y + 6 * size), size, "hand", RED)
        tip = partial(tips.character_tip, who)
        ui.region(f"token:{name}", place, round=True, tip=tip, inspect=partial(tokens.card, ui, name))
    first = lens.view.individuals[names[0]]
    if not first.road and names != [lifted]:
        tokens.number(ui, (area.x + 3, area.y + 3), lens.size, number_of(first.place))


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
            name = words.name(event.item) if event.item else tips.face_down_card()
            lens.ui.pill(name, (x, y - (36 + 30 * beat.tween.t) * lens.size), size=18)

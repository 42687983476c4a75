"""Individuals, monsters, natives and visitors on the map: standing, stacked or spread out."""

import math
from collections.abc import Collection
from functools import partial

from art.palette import BRASS, CREAM, GREEN, LEATHER, RED
from engine.realm.board import TERRAIN, number_of
from engine.realm.content import CONTENT, MONSTERS, NATIVES
from engine.realm.variants.combining import rows_for
from engine.realm.views import View
from game.playback import Beat
from game.realm.board import people_tips, tips, tokens
from game.realm.board.atlas import footing
from game.realm.board.berths import STACK_ROWS as STACK_ROWS
from game.realm.board.berths import berths
from game.realm.board.charms import draw_charms
from game.realm.board.dangers import is_wild
from game.realm.board.latest import Latest
from game.realm.board.lens import Lens
from game.realm.board.sources import stands_in
from game.realm.board.tokens import TOKEN
from game.realm.board.travel import on_the_move
from game.ui import Action, Hint, Point, Rect

SPREAD_COLUMNS = 6
CROWD_COLUMNS = 4
REACH = 300  # from a clearing to the farthest of its stacks
MAT = 6  # the rim of the mat that a crowd stands on


def _prowls(view: View, name: str) -> bool:
    return is_wild(view, name) and bool(view.prowling) and MONSTERS[name].row in (None, *rows_for(view, name))


def _stacks(view: View, moving: Collection[str] = ()) -> dict[str, dict[str, list[str]]]:
    """By clearing or tile: each employer's underlings, the monsters, each native group, each visitor."""
    stacks: dict[str, dict[str, list[str]]] = {}
    for name, denizen in sorted(view.denizens.items(), key=lambda entry: not entry[1].employer):
        if (place := denizen.aloft or denizen.place) and name not in moving and name not in view.individuals:
            kind = denizen.employer or ("monsters" if name in MONSTERS else NATIVES[name].group)
            kind += ":hidden" * denizen.hidden
            stacks.setdefault(place, {}).setdefault(kind, []).append(name)
    for chit in view.visitors:
        if chit.place:
            stacks.setdefault(chit.place, {})[chit.face] = [chit.face]
    return stacks


def _stack_tip(lens: Lens, names: list[str]) -> Hint:
    if is_wild(lens.view, names[0]):
        return partial(people_tips.monsters_card, lens.ui, lens.view, names)
    return partial(people_tips.natives_card, lens.ui, lens.view, names)


class Pieces:
    def __init__(self) -> None:
        self._spread: str | None = None
        self._spread_at: tuple[list[str], Point] | None = None
        self._at_rest = Latest(_stacks)

    def gather(self) -> None:
        self._spread = None

    def draw(self, lens: Lens, beat: Beat | None, lifted: Collection[str], lit: Collection[str]) -> None:
        """A click on a stack in a `lit` clearing is meant for the clearing."""
        moving = on_the_move(beat)
        key = lens.key, moving, tuple(lifted), tuple(lit), dict(lens.picks)
        stands, tops = lens.ui.part(self, key, partial(self._draw, lens, moving, lifted, lit))
        lens.stands.update(stands)
        lens.tops.update(tops)

    def _draw(
        self, lens: Lens, moving: Collection[str], lifted: Collection[str], lit: Collection[str]
    ) -> tuple[dict[str, Point], dict[str, float]]:
        view = lens.view
        crowds: dict[tuple[str, str | None], list[str]] = {}
        for who in view.individuals.values():
            if who.place and who.id not in moving:
                crowds.setdefault(footing(who), []).append(who.id)
        self._spread_at = None
        for clearing, kinds in (_stacks(view, moving) if moving else self._at_rest(view)).items():
            (x, y), crowd = lens.at(clearing), len(crowds.get((clearing, None), ()))
            if not lens.shows((x, y), REACH):
                continue
            side, offsets = berths(lens, clearing, _crowd_size(crowd), len(kinds))
            for index, ((kind, names), (dx, dy)) in enumerate(zip(kinds.items(), offsets, strict=True)):
                at, stack = (x + dx * lens.size, y + dy * lens.size), f"stack:{clearing}:{kind}"
                spreads = len(names) > 1 and clearing not in lit
                spread = partial(self._toggle, stack) if spreads else None
                _draw_stack(lens, stack, names, at, spread, side * bool(crowd))
                if clearing in TERRAIN and not (crowd or index):
                    draw_number(lens, Rect.around(at, TOKEN * lens.size).corner, clearing)
                    lens.tops[clearing] = at[1] - (TOKEN / 2 + 8) * lens.size
                if stack == self._spread:
                    self._spread_at = names, at
        for (place, road), names in crowds.items():
            _draw_crowd(lens, names, lens.camera.to_screen(lens.atlas.standing(place, road)), lifted)
        return dict(lens.stands), dict(lens.tops)

    def draw_spread(self, lens: Lens) -> None:
        if self._spread_at:
            _draw_spread(lens, *self._spread_at)

    def _toggle(self, id: str) -> None:
        self._spread = None if self._spread == id else id


def draw_number(lens: Lens, at: Point, clearing: str) -> None:
    """Stands for a clearing that pieces cover."""
    tokens.number(lens.ui, at, lens.size, number_of(clearing))
    tip = partial(tips.clearing_card, lens.ui, lens.view, clearing)
    lens.ui.region(f"number:{clearing}", Rect.around(at, 24), round=True, tip=tip)


def _draw_stack(lens: Lens, id: str, names: list[str], at: Point, spread: Action | None, side: int) -> None:
    """`side` is that of the crowd on which the stack stands, or 0. Its marks keep clear of the crowd."""
    ui, place = lens.ui, Rect.around(at, TOKEN * lens.size)
    if names[0] in CONTENT.visitors:
        tokens.visitor(ui, names[0], at, lens.size)
        ui.region(id, place, tip=partial(people_tips.visitor_card, ui, lens.view, names[0]))
        return
    lens.stands.update(dict.fromkeys(names, at))
    if lens.view.denizens[names[0]].aloft:
        tokens.cloud(ui, place, lens.size)
    if any(name in lens.picks for name in names):
        ui.glow(place.inset(-3))
    top = tokens.stack(ui, lens.view, names, at, lens.size, side or 1)
    denizen = lens.view.denizens[top]
    edge = place.cx + (side or -1) * (place.w / 2 + 4 * lens.size), place.cy
    if any(_prowls(lens.view, name) for name in names):
        tokens.badge(ui, edge, lens.size, "pawprint", RED)
    if denizen.hidden:
        tokens.badge(ui, edge, lens.size, "closed-eye", GREEN)
    if denizen.employer:
        tokens.employer(ui, denizen.employer, place.moved(4 * lens.size, 4 * lens.size))
    click, card = spread or lens.picks.get(top), partial(people_tips.stack_card, ui, lens.view, top, names)
    ui.region(id, place, click, tip=_stack_tip(lens, names), inspect=card)
    draw_charms(lens, id, names, place)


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
        if name in lens.picks:
            ui.glow(place.inset(4))
        tokens.denizen(ui, name, place.centre, 1, lens.view)
        tip, card = _stack_tip(lens, [name]), partial(people_tips.stack_card, ui, lens.view, name, [name])
        ui.region(f"denizen:{name}", place, lens.picks.get(name), tip=tip, inspect=card)


def _crowd_scale(count: int) -> float:
    return 1.0 if count == 1 else 0.875 if count <= CROWD_COLUMNS else 0.75


def _crowd_columns(count: int) -> int:
    return min(CROWD_COLUMNS, math.ceil(math.sqrt(count)))


def _crowd_size(count: int) -> Point:
    if not count:
        return 0, 0
    columns, token = _crowd_columns(count), TOKEN * _crowd_scale(count)
    rim = 2 * MAT * (count > CROWD_COLUMNS)
    return columns * token + rim, math.ceil(count / columns) * token + rim


def _draw_crowd(lens: Lens, names: list[str], centre: Point, lifted: Collection[str]) -> None:
    if not lens.shows(centre):
        return
    ui, size, columns = lens.ui, lens.size * _crowd_scale(len(names)), _crowd_columns(len(names))
    rows = math.ceil(len(names) / columns)
    area = Rect.around(centre, columns * TOKEN * size, rows * TOKEN * size)
    matted, first = len(names) > CROWD_COLUMNS, lens.view.individuals[names[0]]
    if first.aloft:
        tokens.cloud(ui, area, lens.size)
    if matted:
        ui.wash(area.inset(-MAT * lens.size), LEATHER + "e0", 14, BRASS)
    places = dict(zip(names, area.grid(columns, rows), strict=False))
    for name, place in places.items():
        who, lens.stands[name] = lens.view.individuals[name], place.centre
        if name in lens.picks:
            ui.glow(place.inset(-3), True)
        elif name == lens.view.acting:
            ui.glow(place.inset(-2), True, CREAM)
        alpha = 0.45 if name in lifted else 1
        tokens.character(ui, name, place.centre, size, who.hidden and not matted, alpha, who.form)
        if who.hidden and matted:  # leaves would make so small a token unreadable
            tokens.badge(ui, (place.right - 9 * size, place.bottom - 9 * size), size, "closed-eye", GREEN)
        if who.employer and not who.phantom and name not in lifted:
            tokens.employer(ui, who.employer, place.inset(5))
        if who.blocked:
            tokens.badge(ui, (place.right - 6 * size, place.y + 6 * size), size, "hand", RED)
        tip, card = (
            partial(people_tips.individual_card, ui, lens.view, who),
            partial(tokens.card, ui, name, lens.view),
        )
        ui.region(f"token:{name}", place, lens.picks.get(name), round=True, tip=tip, inspect=card)
    for name, place in places.items():
        draw_charms(lens, name, [name], place)
    if stands_in(first, first.place):
        lens.tops[first.place] = area.y - 4 * lens.size
        if not (len(names) == 1 and first.id in lifted):
            draw_number(lens, (area.x + 3, area.y + 3), first.place)

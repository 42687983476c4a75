"""Doors, furniture, traps, exits and all else that lies on the floor, and what can be done to each."""

from collections.abc import Iterator
from functools import partial

from art.palette import CREAM, INK, RED, TEAL
from engine.dungeon.exploring.doors import sturdiness
from engine.dungeon.items.content import CELL, RESTS
from engine.dungeon.pieces import Door, Fixture, Obstacle
from engine.dungeon.terms import DoorKind, DoorState, Ground, Square, place_of, square_of
from game.dungeon import intents, sprites, words
from game.dungeon.board import marks
from game.dungeon.board.lens import Lens
from game.dungeon.choices import BUTTON, DOOR, FIXTURE, SQUARE
from game.dungeon.context import Context
from game.dungeon.language import _
from game.dungeon.panels import actions
from game.dungeon.panels.sheets import item_source, tip_of
from game.dungeon.words.journal import battered
from game.dungeon.words.names import listed
from game.ui import Rect, Tip
from game.words import N_

OBJECTIVE, BADGE = "objective:", 30
ALTERED = {Ground.PIT: "pit", Ground.WALKWAY: "walkway", Ground.DIFFICULT: "difficult"}
NOTABLE = frozenset(Ground) - {Ground.FLOOR, Ground.ROCK, Ground.PIT}
OBSTACLE_ICONS = {"lock": "padlock", "riddle": "jigsaw-piece", "trap": "bear-trap"}
DOORS = {
    DoorKind.DOOR: N_("Door"),
    DoorKind.REINFORCED: N_("Reinforced door"),
    DoorKind.ARCH: N_("Archway"),
    DoorKind.SECRET: N_("Secret door"),
}
DOOR_STATES = {
    DoorState.UNEXPLORED: N_("What lies beyond is unexplored."),
    DoorState.OPEN: N_("It stands open."),
    DoorState.CLOSED: N_("It is shut."),
    DoorState.BROKEN: N_("It is broken, and cannot be shut."),
}
Thing = Door | Fixture | Square


def things_of(context: Context) -> Iterator[tuple[str, Thing]]:
    """Those that a hero may go and see to, by region."""
    board = context.view.board
    yield from ((FIXTURE + one.id, one) for one in board.fixtures)
    yield from ((DOOR + one.id, one) for one in board.doors)
    yield from (
        (OBJECTIVE + place_of(one.square), one.square)
        for one in context.view.quest.objectives
        if not one.done
    )


def draw_floor(lens: Lens, context: Context) -> None:
    ui, view, board = lens.ui, context.view, context.view.board
    terms = {square: ground.name.lower() for square, ground in board.grid.ground.items() if ground in NOTABLE}
    for square, term in (terms | dict.fromkeys(board.exits, "exit")).items():
        ui.region(f"ground:{place_of(square)}", lens.rect(square), tip=partial(tip_of, f"term:{term}"))
    for square, ground in board.altered:
        if ground in ALTERED:
            sprites.mark(ui, ALTERED[ground], lens.rect(square))
    for square in board.exits:
        sprites.mark(ui, "exit", lens.rect(square))
    for fixture in board.fixtures:
        sprites.fixture(ui, fixture, lens.rect(*fixture.squares))
    for door in board.doors:
        sprites.door(ui, door, lens.rect(*door.squares))
    for objective in view.quest.objectives:
        if not objective.done:
            sprites.mark(ui, view.quest.kind, lens.rect(objective.square))
    for spell in view.fighting.spells:
        for square in spell.squares:
            ui.paint(marks.reach, lens.side, marks.MAGIC, True, at=lens.point(square), size=lens.side)
    for trap in board.obstacles:
        for square in trap.squares if trap.on is None else ():
            sprites.mark(ui, "trap", lens.rect(square))
    for lying in board.dropped:
        place = lens.rect(lying.square)
        sprites.tile(ui, item_source(lying.item), place.centred(lens.side // 2, lens.side // 2))


def rect_of(lens: Lens, context: Context, thing: Thing) -> Rect:
    """A door's lies along its wall, and over the dark beyond it. Another's leaves a rim to stand on."""
    if not isinstance(thing, Door):
        return lens.rect(*thing.squares if isinstance(thing, Fixture) else [thing]).inset(lens.side // 5)
    both, (a, b), known = lens.rect(*thing.squares), thing.edges[0], context.view.board.grid.ground
    first, second = (round(lens.side * (0.2 if one in known else 0.8)) for one in sorted((a, b)))
    if a[0] == b[0]:
        return Rect(both.x, both.cy - first, both.w, first + second)
    return Rect(both.cx - first, both.y, first + second, both.h)


def name_things(lens: Lens, context: Context) -> None:
    """Over the squares' regions, and under the figures'."""
    ui, board = lens.ui, context.view.board
    for trap in board.obstacles:
        for square in trap.squares if trap.on is None else ():
            ui.region(f"trap:{place_of(square)}", lens.rect(square), tip=partial(tip_of, f"card:{trap.card}"))
    for lying in board.dropped:
        place = lens.rect(lying.square).inset(lens.side // 4)
        ui.region(f"lying:{lying.item}", place, tip=partial(tip_of, item_source(lying.item)))
    for region, thing in things_of(context):
        rect, errand = rect_of(lens, context, thing), intents.errand_for(context, thing)
        obstacle = board.obstacle_on(region.partition(":")[2])
        tip = partial(_tip, context, thing, obstacle, errand)
        card = partial(tip_of, f"fixture:{thing.kind}") if isinstance(thing, Fixture) else None
        if errand:
            ui.target(region, rect, errand.run, tip=tip, inspect=card)
        elif isinstance(thing, Fixture) and thing.kind in RESTS and context.acting:
            ui.target(region, rect, partial(_refuse, lens, context, thing), tip=tip, inspect=card)
        elif isinstance(thing, Door) and not thing.is_open and context.decision:
            ui.target(region, rect, partial(_refuse, lens, context, thing), tip=tip)
        else:
            plain = isinstance(thing, Door) and thing.is_open
            ui.region(region, rect, tip=None if plain else tip, inspect=card or tip)
        if obstacle:
            ui.paint(marks.badge, 26, RED, OBSTACLE_ICONS[obstacle.kind], at=rect.centre, size=26)
        elif isinstance(thing, Door) and thing.state is DoorState.UNEXPLORED:
            beyond = [one for one in thing.squares if one not in board.grid.ground] or list(thing.squares)
            ui.text(
                "?", (lens.rect(*beyond).cx, lens.rect(*beyond).cy + 10), 30, CREAM + "b0", "title", 0.5, INK
            )


def _refuse(lens: Lens, context: Context, thing: Door | Fixture) -> None:
    if options := context.choices.about.get(DOOR + thing.id):
        context.orders.listed = tuple(options)
    elif reason := context.refusal(context.hero.id, thing.id):
        lens.ui.refuse(reason)


def _tip(context: Context, thing: Thing, obstacle: Obstacle | None, errand: intents.Errand | None) -> Tip:
    if isinstance(thing, Door):
        title, text = _(DOORS[thing.kind]), _(DOOR_STATES[thing.state])
    elif isinstance(thing, Fixture):
        title, text = words.name(f"fixture:{thing.kind}"), words.fixture_use(thing.kind)
        if thing.kind in RESTS and thing.served:
            text += " " + _("Already rested: {heroes}.").format(heroes=listed(map(words.name, thing.served)))
        elif thing.used and thing.kind == CELL:
            text = _(DOOR_STATES[DoorState.OPEN])
        elif thing.used:
            text += " " + _("It has been searched.")
        else:
            text += "".join(f" {roll}: {outcome}." for roll, outcome in words.outcomes(thing.kind))
    else:
        title, text = words.name(goal := f"term:{context.view.quest.kind}"), words.describe(goal)
    if isinstance(thing, Door | Fixture) and 0 < thing.wounds < sturdiness(thing) and obstacle:
        text += " " + battered(thing)
    if obstacle:
        text += f" {words.name(f'card:{obstacle.card}')}: {words.describe(f'card:{obstacle.card}')}"
    return Tip(title, text + (" " + errand.label if errand else ""))


def draw_badges(lens: Lens, context: Context) -> None:
    """A small button on a thing for each deed that can be done to it now."""
    ui, things = lens.ui, dict(things_of(context))
    for region, options in context.choices.about.items() if context.acting else ():
        name = region.partition(":")[2]
        if region in things:
            rect = rect_of(lens, context, things[region])
        elif region.startswith(SQUARE):
            rect = lens.rect(square_of(name))
        elif name in context.view.figures and not context.view.figures[name].here:
            rect = lens.rect(context.view.figures[name].square)
        else:
            continue
        for index, option in enumerate(options):
            at = rect.cx + (index - (len(options) - 1) / 2) * (BADGE + 3), rect.cy
            badge = f"badge:{option.id}"
            if ui.hovers(BUTTON + option.id):
                ui.glow(rect.inset(-6))
            if option.verb == "close":  # it would cover whoever stands in the doorway
                continue
            colour = "#3a98a2" if ui.hovers(badge) else TEAL
            ui.paint(marks.badge, BADGE, colour, actions.icon_of(option), at=at, size=BADGE)
            choose, tip = partial(context.choose, option.id), partial(actions.tip_of, context, option)
            ui.region(badge, Rect.around(at, BADGE), choose, round=True, tip=tip)

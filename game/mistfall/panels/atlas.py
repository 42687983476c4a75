"""The map of locations, small in the side panel or large for travelling."""

from functools import partial

from art.mistfall import looks
from art.palette import AMBER, CREAM, FADED, GOLD, GREEN, INK, RED, VIOLET
from art.pieces import hero as emblem
from engine.mistfall.asking import Ask
from engine.mistfall.board import TILE, coming_spread, corner_of
from engine.mistfall.content import QUESTS
from engine.mistfall.terms import PARTY, SCOUTING_PRICE
from engine.mistfall.views import View
from game.mistfall import sprites
from game.mistfall.context import SPOT, Context, place_of
from game.mistfall.language import _
from game.mistfall.panels import notes
from game.mistfall.panels.cards import by_region, take
from game.mistfall.words import lore, name
from game.ui import Point, Rect, Span, Ui

STORY_WIDTH, LARGEST = 380, 220
_STATES = (GREEN, AMBER, RED)


def tile_places(view: View, rect: Rect, gap: float) -> dict[str, Rect]:
    corners = {spot: corner_of(spot) for spot in view.tiles}
    across, down = (max(axis) / TILE + 1 for axis in zip(*corners.values(), strict=True))
    side = min(LARGEST, rect.w / across, rect.h / down) // 2 * 2
    left, top = rect.centred(side * across, side * down).corner
    return {
        spot: Rect(left + x * side / TILE, top + y * side / TILE, side, side).inset(gap / 2)
        for spot, (x, y) in corners.items()
    }


def draw_small_map(ui: Ui, rect: Rect, view: View) -> None:
    for spot, place in tile_places(view, rect, 4).items():
        tile = view.tiles[spot]
        sprites.tile(ui, tile.location, place)
        if spot == QUESTS[view.quest].lair or tile.sealed:
            ui.icon("key" if tile.sealed else "crown", place.centre, 22, GOLD, INK)
        for pip in range(tile.danger if tile.location else 0):
            ui.wash(Rect(place.x + 3 + 10 * pip, place.y + 3, 9, 9), RED, 5, CREAM)
        if spot == view.spot:
            _draw_party(ui, place.centre, 28)


def _draw_party(ui: Ui, at: Point, size: float) -> None:
    ui.paint(emblem, 0, 0, size / 2, "castle-flag", "#2c5c9c", at=at, size=size)


def draw_map(ui: Ui, rect: Rect, context: Context) -> None:
    view = context.view
    story, field = rect.cut_left(STORY_WIDTH, 16)
    _draw_story(ui, story, view)
    places = tile_places(view, field.inset(8), 12)
    moves = by_region(context.offered("go"))
    for spot, place in places.items():
        _draw_tile(ui, place, context, spot)
    here, size = places[view.spot], 64
    rest = ui.motion.glide(PARTY, (here.cx, here.cy - 4))

    def draw(at: Point) -> None:
        _draw_party(ui, at, size)

    if context.kind != Ask.TRAVEL:
        draw(rest)
        return
    ui.draggable(
        PARTY,
        Rect.around(rest, size),
        draw,
        moves,
        lambda target: take(context, moves[target]),
        why_not=lambda target: context.refusal(PARTY, place_of(target) or "nowhere"),
        round=True,
        tip=_("The party. Drag it to a glowing location."),
    )


def _draw_tile(ui: Ui, rect: Rect, context: Context, spot: str) -> None:
    view, tile, quest = context.view, context.view.tiles[spot], QUESTS[context.view.quest]
    options = {
        option.verb: option for option in context.offered("go", "scout", "degrade") if option.place == spot
    }
    chosen = options.get("go") or options.get("degrade")
    if chosen and not ui.held:
        ui.glow(rect.inset(-1))
    sprites.tile(ui, tile.location, rect)
    if spot == quest.lair:
        ui.icon("crown", (rect.x + 26, rect.y + 24), 34, GOLD, INK)
    elif tile.location:
        ui.pill(_(lore.DANGERS[tile.danger]), (rect.x + 6, rect.y + 18), _STATES[tile.danger], 15, 0)
    marks = [("key", VIOLET)] * tile.sealed
    marks += [(looks.OMENS[tile.token].icon if tile.token else "help", "#4c5c94")] * tile.has_token
    for index, (icon, colour) in enumerate(marks):
        ui.paint(emblem, 0, 0, 18, icon, colour, at=(rect.right - 22, rect.y + 22 + 38 * index), size=36)
    if (due := coming_spread(view).get(spot)) and not view.ending:
        ui.pill(
            _("Mist: round {n}").format(n=due),
            (rect.x + 6, rect.y + 18 + 26 * bool(tile.location)),
            VIOLET,
            15,
            0,
        )
    note = partial(notes.tile_note, ui, view, spot)
    ui.target(SPOT + spot, rect, partial(context.choose, chosen.id) if chosen else None, tip=note)
    if chosen and (price := chosen.detail("price")):
        sprites.gem(ui, rect.centre, int(price), 22)
    if (scout := options.get("scout")) and not ui.held:
        tip = _("Spend {n} Resolve to turn this location up before moving.").format(n=SCOUTING_PRICE)
        place = Rect.around((rect.cx, rect.bottom - 24), min(rect.w - 8, 144), 32)
        ui.button(
            f"act:{scout.id}", place, _("Scout"), partial(context.choose, scout.id), icon="diamond", tip=tip
        )


def _draw_story(ui: Ui, rect: Rect, view: View) -> None:
    quest, story = QUESTS[view.quest], lore.QUESTS[view.quest]
    reach = _("Reach {lair} and eliminate {boss} before time runs out.")
    aims = [reach.format(lair=name(quest.lair_location), boss=name(quest.boss))]
    aims += [_("First make both sealed locations Safe.")] * any(tile.sealed for tile in view.tiles.values())
    aim = [Span(" ".join(aims), RED, bold=True)]
    width = rect.w - 56
    told, boss = (
        ui.measure(_(story.opening), width, 18, "italic")[1],
        max(140, ui.measure(aim, width - 116, 18)[1]),
    )
    page = rect.centred(rect.w, min(rect.h, told + boss + 112))
    ui.panel(page)
    title, rest = page.inset(28, 24).cut_top(38, 4)
    ui.label(name(view.quest), title, 25, INK, "title", 0.5)
    ui.paragraph(_(story.opening), rest, 18, FADED, "italic")
    card, text = rest.cut_top(told + 18)[1].cut_left(100, 16)
    sprites.enemy(ui, quest.boss, card := card._replace(h=139))
    ui.region("boss", card, tip=partial(notes.boss_note, ui, view))
    ui.paragraph(aim, text, 18)

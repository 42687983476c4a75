"""What stays put on the map: dwellings, map chits, heaps, and the roads that the viewer has discovered."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from art.palette import CREAM, GOLD, INK, TEAL
from art.realm import chits, terrain
from engine.realm import events as e
from engine.realm.board import TERRAIN, Placement, clearing_id, tile_of
from engine.realm.content import CONTENT
from engine.realm.sets import original
from engine.realm.views import View
from game.playback import Beat
from game.realm import sprites, words
from game.realm.board import people_tips, tips, tokens
from game.realm.board.atlas import hex_centre, on_tile, tile_art
from game.realm.board.auras import draw_tile_spells
from game.realm.board.ground import tile_turning
from game.realm.board.lens import KNOWN, Lens
from game.realm.board.stores import draw_stores
from game.realm.language import _
from game.ui import Action, Rect, Tip


def sites_seen(view: View, tile: str) -> dict[str, str]:
    """The clearing of each site chit that the viewer knows of in a tile."""
    known = {chit.id: CONTENT.map_chits[chit.id] for chit in view.chits[tile].known}
    return {
        name: clearing_id(tile, chit.clearing)
        for name, chit in known.items()
        if chit.kind == "site" and chit.clearing
    }


def landmarked(view: View) -> list[str]:
    """The clearings with a dwelling or a known site."""
    sites = (clearing for tile in view.chits for clearing in sites_seen(view, tile).values())
    return [*view.dwellings.values(), *sites]


def draw_landmarks(lens: Lens, beat: Beat | None, clicks: Mapping[str, Action] | None = None) -> None:
    """A click on a dwelling or a site does what `clicks` has for its clearing."""
    view, flipping, clicks = lens.view, tile_turning(beat), clicks or {}
    settled = [tile for tile in lens.atlas.tiles if tile in lens.surveyed and tile != flipping]
    discoveries = set(view.own.discoveries if view.own else ())
    for clearing, roads in lens.atlas.board.roads.items() if discoveries else ():
        for road in roads:
            if road.discovery in discoveries and clearing < road.to and tile_of(clearing) != flipping:
                lens.trail(clearing, road.to, KNOWN)
    for name, clearing in view.dwellings.items():
        if original(name) in terrain.DWELLINGS and tile_of(clearing) in settled:
            _draw_dwelling(lens, name, clearing, clicks.get(clearing))
    turning = beat.event.chits if beat and isinstance(beat.event, e.ChitsRevealed | e.ChitsSeen) else ()
    for tile in (tile for tile in view.tiles if tile.tile in settled):
        if lens.shows(lens.camera.to_screen(hex_centre(tile.q, tile.r)), terrain.RADIUS * lens.camera.zoom):
            _draw_chits(lens, tile, discoveries, turning, clicks)
            draw_tile_spells(lens, tile.tile)
    for clearing, heap in view.piles.items():
        if heap and clearing in TERRAIN:
            _draw_heap(lens, clearing)
    draw_stores(lens)


def _draw_dwelling(lens: Lens, name: str, clearing: str, on_click: Action | None) -> None:
    (x, y), zoom = lens.camera.to_screen(lens.atlas.homestead(clearing)), lens.size
    lens.ui.paint(
        terrain.dwelling, original(name), at=(x, y), bounds=terrain.DWELLING_RECT, zoom=zoom * 0.875
    )
    sprites.set_mark(lens.ui, name, (x + 28 * zoom, y - 36 * zoom), tokens.TOKEN * zoom)
    place = Rect.around((x, y - 18 * zoom), 64 * zoom, 52 * zoom)
    lens.ui.region(
        f"dwelling:{name}", place, on_click, tip=partial(people_tips.dwelling_card, lens.ui, lens.view, name)
    )


def draw_missions(lens: Lens) -> None:
    """A flag over each dwelling to which a mission is on its way."""
    ui, view, flags = lens.ui, lens.view, Counter[str]()
    for chit in view.visitors:
        if chit.holder and (clearing := view.dwellings.get(chit.destination or "")):
            flags[clearing] += 1
            x, y = lens.at(clearing)
            y -= 92 * lens.size + 42 * flags[clearing]
            text = _("{task} by day {day}").format(task=words.name(chit.face), day=chit.deadline)
            flag = Rect.around((x, y), ui.measure(text, size=17, face="bold")[0] + 84, 36)
            ui.wash(Rect(x - 2, y, 4, 42 + 40 * lens.size), INK, 2)
            ui.wash(flag, CREAM, 8, INK)
            tokens.visitor(ui, chit.face, (flag.x + 20, y), 0.5)
            tokens.character(ui, chit.holder, (flag.right - 20, y), 0.5, False)
            ui.label(text, flag.inset(40, 0), 17, INK, "bold", 0.5)
            ui.region(f"mission:{chit.face}", flag, tip=people_tips.task_line(chit))


def chit_clearings(view: View, tile: str) -> tuple[int | None, ...]:
    """The clearing that each of a tile's chits lies beside, if any. Those face down lie together, last."""
    there = view.chits[tile]
    return *(CONTENT.map_chits[chit.id].clearing for chit in there.known), *[None] * bool(there.unknown)


def _draw_chits(
    lens: Lens, tile: Placement, discoveries: set[str], turning: tuple[str, ...], clicks: Mapping[str, Action]
) -> None:
    ui, size, there = lens.ui, lens.size, lens.view.chits[tile.tile]
    beside = chit_clearings(lens.view, tile.tile)
    if not beside:
        return
    spots = [
        lens.camera.to_screen(on_tile(tile, spot)) for spot in terrain.chit_spots(tile_art(tile), beside)
    ]
    sites = sites_seen(lens.view, tile.tile)
    for chit, at in zip(there.known, spots, strict=False):
        place = Rect.around(at, tokens.map_chit_width(chit.id) * size, chits.MAP_CHIT_HEIGHT * size)
        if chit.id in turning:
            ui.glow(place.inset(-3))
        tokens.map_chit(ui, chit.id, at, size)
        values = CONTENT.map_chits[chit.id]
        found = values.kind == "site" and values.call in discoveries
        if found:
            tokens.badge(ui, (place.right, place.y), size, "shovel", TEAL)
        if not chit.public:
            tokens.badge(ui, place.corner, size, "eye", INK)
        ui.region(
            f"chit:{chit.id}",
            place,
            clicks.get(sites.get(chit.id, "")),
            tip=partial(tips.chit_card, ui, lens.view, tile.tile, chit, found),
        )
    for index in range(there.unknown):
        at = spots[-1][0] + (index - (there.unknown - 1) / 2) * 26 * size, spots[-1][1]
        ui.paint(chits.face_down_chit, 0, 0, 28, index * 11 - 6, at=at, size=28, zoom=size)
        text = _("End a turn in this tile to turn it up, or find clues to look at it in secret.")
        ui.region(
            f"unknown:{tile.tile}:{index}", Rect.around(at, 28 * size), tip=Tip(_("Face-down chit"), text)
        )


def _draw_heap(lens: Lens, clearing: str) -> None:
    (x, y), size = lens.at(clearing), lens.size
    at = x - 36 * size, y + 28 * size
    lens.ui.icon("pouch", at, 38 * size, GOLD, INK)
    lens.ui.pill(f"×{len(lens.view.piles[clearing])}", (at[0] - 28 * size, at[1] + 8 * size), INK, 15)
    lens.ui.region(
        f"heap:{clearing}", Rect.around(at, 36 * size), tip=partial(tips.heap_tip, lens.view, clearing)
    )

"""What the palette offers."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from engine.dungeon.adventures.review import WITH_OBJECTIVES
from engine.dungeon.adventures.sheet import FLOOR, Doorway, Furnished, Leader, Posted, Section, Theme
from engine.dungeon.dark.components import CHAMPION
from engine.dungeon.dark.content import CREATURES, FACTIONS, OBSTACLES
from engine.dungeon.items.content import ELEMENTS, FURNITURE, RESTS
from game.dungeon import words
from game.dungeon.editor.changes import GROUNDS
from game.dungeon.editor.pieces import Piece, entrance, token
from game.dungeon.language import _

HOME = (0, 0)
_ROOMS: tuple[tuple[int, int, Theme], ...] = (
    (3, 3, "cells"),
    (4, 4, "store"),
    (6, 4, "barracks"),
    (6, 6, "crypt"),
    (10, 4, "library"),
    (8, 6, "hall"),
    (8, 8, "cave"),
    (10, 8, "forge"),
)
_CORRIDORS = ((6, 2), (4, 2), (3, 2), (2, 2), (6, 1))
"""The rulebook's tiles."""
_BEND = ("....", "....", "..  ", "..  ")


@dataclass(frozen=True, slots=True)
class Tray:
    id: str
    label: str
    icon: str
    groups: dict[str, dict[str, Piece]]
    """Under each heading, the pieces by their ids."""


@cache
def trays(faction: str, _language: str = "") -> tuple[Tray, ...]:
    """The language can change during a trial, with the editor waiting."""
    traps = {name: card for name, card in OBSTACLES.items() if card.kind == "trap"}
    on_floors = [name for name, card in traps.items() if {"room", "corridor"} & set(card.places)]
    guarded = {name: _door(obstacle=name) for name, card in OBSTACLES.items() if "door" in card.places}
    goals = {kind: token("objective", kind) for kind in WITH_OBJECTIVES}
    ways = {"entrance": entrance([HOME]), "exit": token("exit")}
    foes = {words.name(f"faction:{one}"): _creatures(one) for one in dict.fromkeys([faction, *FACTIONS])}
    return (
        Tray("rooms", _("Sections"), "maze", {_("Rooms"): _rooms(), _("Corridors"): _corridors()}),
        Tray("doors", _("Doors"), "door", {_("Doors"): _doors(), _("Locked and trapped"): guarded}),
        Tray(
            "mission",
            _("Mission"),
            "crown",
            {_("Ways in and out"): ways, _("Leader"): _leaders(faction), _("Objectives"): goals},
        ),
        Tray(
            "furniture",
            _("Furniture"),
            "chest",
            {
                _("Furniture"): {"chest": token("chest"), **_fixtures(FURNITURE)},
                _("Special elements"): _fixtures(ELEMENTS),
                _("Places to rest"): _fixtures(RESTS),
            },
        ),
        Tray("enemies", _("Enemies"), "orc", foes),
        Tray("traps", _("Traps"), "bear-trap", {_("Traps"): {one: token("trap", one) for one in on_floors}}),
        Tray("ground", _("Ground"), "shovel", {_("Ground"): {one: token("ground", one) for one in GROUNDS}}),
    )


def champions(faction: str) -> list[str]:
    """The cheapest first."""
    found = (one for one in FACTIONS[faction].creatures if CREATURES[one].level == CHAMPION)
    return sorted(found, key=lambda one: CREATURES[one].value)


def _tile(width: int, depth: int, **fields: Any) -> Piece:
    return Piece("section", Section(at=HOME, rows=(FLOOR * width,) * depth, **fields))


def _rooms() -> dict[str, Piece]:
    rooms = {f"room_{width}x{depth}": _tile(width, depth, theme=theme) for width, depth, theme in _ROOMS}
    return rooms | {"main_room": _tile(8, 6, theme="throne", main=True)}


def _corridors() -> dict[str, Piece]:
    straight = {f"corridor_{w}x{depth}": _tile(w, depth, kind="corridor") for w, depth in _CORRIDORS}
    return straight | {"bend": Piece("section", Section(kind="corridor", at=HOME, rows=_BEND))}


def _door(**fields: Any) -> Piece:
    return Piece("door", Doorway(a=HOME, b=(0, 1), **fields))


def _doors() -> dict[str, Piece]:
    kinds: dict[str, dict[str, Any]] = {
        "door": {},
        "reinforced": {"reinforced": True},
        "arch": {"kind": "arch"},
    }
    single = {name: _door(**fields) for name, fields in kinds.items()}
    double = {f"double_{name}": _door(double=True, **fields) for name, fields in kinds.items()}
    return single | double | {"secret": _door(kind="secret")}


def _fixtures(kinds: tuple[str, ...]) -> dict[str, Piece]:
    return {kind: Piece("fixture", Furnished(kind=kind, at=HOME)) for kind in kinds}


def _leaders(faction: str) -> dict[str, Piece]:
    return {f"leader_{kind}": Piece("leader", Leader(kind=kind, at=HOME)) for kind in champions(faction)}


def _creatures(faction: str) -> dict[str, Piece]:
    return {kind: Piece("creature", Posted(kind=kind, at=HOME)) for kind in FACTIONS[faction].creatures}

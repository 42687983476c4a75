""" "Activación de cartas de Obstáculos". What the heroes then do about one is a matter of exploration."""

from dataclasses import replace

from engine.core.decisions import Rule
from engine.dungeon import turns
from engine.dungeon.dark import encounters, reserve, scaling
from engine.dungeon.dark.components import Deck
from engine.dungeon.dark.content import ENCOUNTERS, OBSTACLES
from engine.dungeon.dark.events import DarkCardKept
from engine.dungeon.dark.state import Dark
from engine.dungeon.events import LightChanged
from engine.dungeon.figures import Figure
from engine.dungeon.pieces import Obstacle, Section
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Light, Occasion, Square


def obstacle(
    table: DungeonTable, hero: Figure, occasion: Occasion, square: Square, on: str | None = None
) -> Rule[Obstacle | None]:
    """The sheet's own card comes first, then one that lies face up, and only then the die."""
    state, dark = table.state, table.state.dark
    place = occasion if occasion in (Occasion.DOOR, Occasion.CHEST) else state.board.section_at(square).kind
    card = dark.door_cards.pop(on, None) if on else None
    if card is not None and _play_for_sheet(table, card, hero):
        return _piece(dark, card, square, on)
    if card := _waiting(table, place, ("lock", "riddle"), (hero.id,)):
        return _piece(dark, card, square, on)
    if not reserve.calls_for(table, Deck.OBSTACLE, occasion):
        return None
    card = reserve.draw(table, Deck.OBSTACLE, "die")
    assert card is not None
    if card in ENCOUNTERS:
        yield from turns.meet(table, encounters.play_unbidden(table, card), surprise=False)
        return None
    design = OBSTACLES[card]
    in_place = place in design.places and design.kind != "darkness"
    if _cost(dark, card) > dark.reserve:
        reserve.discard(table, card, "too_dear")
    elif in_place:
        reserve.play(table, card, _cost(dark, card), (hero.id,))
        return _piece(dark, card, square, on)
    elif design.waits:
        dark.waiting += (card,)
        table.emit(DarkCardKept(card))
    else:
        reserve.discard(table, card, "wrong_place")
    return None


def preset_trap(table: DungeonTable, hero: Figure, square: Square) -> Obstacle | None:
    """No die is rolled for a trap that the sheet puts on a square."""
    dark = table.state.dark
    for post in dark.traps:
        if post.square == square:
            dark.traps = tuple(one for one in dark.traps if one is not post)
            return _piece(dark, post.kind, square, None) if _play_for_sheet(table, post.kind, hero) else None
    return None


def hidden_traps(dark: Dark) -> list[Obstacle]:
    """The sheet's, that nobody has trodden on."""
    return [_piece(dark, post.kind, post.square, None) for post in dark.traps]


def darken(table: DungeonTable, section: Section) -> None:
    """Darkness that lies face up falls on the next section to be revealed."""
    if section.light is not Light.DARK and _waiting(table, section.kind, ("darkness",), ()):
        table.state.board = table.state.board.with_section(replace(section, light=Light.DARK))
        table.emit(LightChanged(section.id, Light.DARK))


def _waiting(table: DungeonTable, place: str, kinds: tuple[str, ...], on: tuple[str, ...]) -> str | None:
    dark = table.state.dark
    for index, card in enumerate(dark.waiting):
        design = OBSTACLES[card]
        if design.kind in kinds and place in design.places and _cost(dark, card) <= dark.reserve:
            dark.waiting = dark.waiting[:index] + dark.waiting[index + 1 :]
            reserve.play(table, card, _cost(dark, card), on, "waited")
            return card
    return None


def _play_for_sheet(table: DungeonTable, card: str, hero: Figure) -> bool:
    dark = table.state.dark
    if not dark.prepaid and _cost(dark, card) > dark.reserve:
        table.reveal()
        return False
    reserve.play(table, card, 0 if dark.prepaid else _cost(dark, card), (hero.id,), "sheet")
    return True


def _hardness(dark: Dark, card: str) -> int:
    return scaling.trap_hardness(dark.party_value) if OBSTACLES[card].kind == "trap" else 0


def _cost(dark: Dark, card: str) -> int:
    return OBSTACLES[card].cost * (1 + _hardness(dark, card))


def _piece(dark: Dark, card: str, square: Square, on: str | None) -> Obstacle:
    design, harder = OBSTACLES[card], _hardness(dark, card)
    assert design.kind != "darkness"
    return Obstacle(
        card,
        design.kind,
        detect=design.detect + harder,
        disarm=None if design.disarm is None else design.disarm + harder,
        deeds=design.deeds,
        radius=design.radius,
        pit=design.pit,
        on=on,
        squares=() if on else (square,),
    )

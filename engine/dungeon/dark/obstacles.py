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
from engine.dungeon.human.state import Escalation
from engine.dungeon.pieces import Obstacle, Section
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Light, Occasion, Square


def obstacle(
    table: DungeonTable, hero: Figure, occasion: Occasion, square: Square, on: str | None = None
) -> Rule[Obstacle | None]:
    """The sheet's own card comes first, then one that lies face up, and only then the die."""
    state, dark = table.state, table.state.dark
    place = occasion if occasion in (Occasion.DOOR, Occasion.CHEST) else state.board.section_at(square).kind
    if found := on_sheet(table, hero, square, on):
        return found
    if card := _waiting(table, place, ("lock", "riddle"), (hero.id,)):
        return piece_of(dark, card, square, on)
    if not reserve.calls_for(table, Deck.OBSTACLE, occasion):
        return None
    card = reserve.draw(table, Deck.OBSTACLE, "die")
    assert card is not None
    if card in ENCOUNTERS:
        yield from turns.meet(table, encounters.play_unbidden(table, card), surprise=False)
        return None
    design = OBSTACLES[card]
    in_place = place in design.places and design.kind != "darkness"
    if cost_of(dark, card) > dark.reserve:
        reserve.discard(table, card, "too_dear")
    elif in_place:
        reserve.play(table, card, cost_of(dark, card), (hero.id,))
        return piece_of(dark, card, square, on)
    elif design.waits:
        dark.waiting += (card,)
        table.emit(DarkCardKept(card))
    else:
        reserve.discard(table, card, "wrong_place")
    return None


def on_sheet(table: DungeonTable, hero: Figure, square: Square, on: str | None) -> Obstacle | None:
    """The card that the sheet puts on a door."""
    dark = table.state.dark
    card = dark.door_cards.pop(on, None) if on else None
    return piece_of(dark, card, square, on) if card and _play_for_sheet(table, card, hero) else None


def preset_trap(table: DungeonTable, hero: Figure, square: Square) -> Obstacle | None:
    """No die is rolled for a trap that the sheet puts on a square."""
    dark = table.state.dark
    for post in dark.traps:
        if post.square == square:
            dark.traps = tuple(one for one in dark.traps if one is not post)
            return (
                piece_of(dark, post.kind, square, None) if _play_for_sheet(table, post.kind, hero) else None
            )
    return None


def hidden_traps(dark: Dark) -> list[Obstacle]:
    """The sheet's, that nobody has trodden on."""
    return [piece_of(dark, post.kind, post.square, None) for post in dark.traps]


def darken(table: DungeonTable, section: Section) -> None:
    """Darkness that lies face up falls on the next section to be revealed."""
    if section.light is not Light.DARK and _waiting(table, section.kind, ("darkness",), ()):
        table.state.board = table.state.board.with_section(replace(section, light=Light.DARK))
        table.emit(LightChanged(section.id, Light.DARK))


def _waiting(table: DungeonTable, place: str, kinds: tuple[str, ...], on: tuple[str, ...]) -> str | None:
    dark = table.state.dark
    for index, card in enumerate(dark.waiting):
        design = OBSTACLES[card]
        if design.kind in kinds and place in design.places and cost_of(dark, card) <= dark.reserve:
            dark.waiting = dark.waiting[:index] + dark.waiting[index + 1 :]
            reserve.play(table, card, cost_of(dark, card), on, "waited")
            return card
    return None


def _play_for_sheet(table: DungeonTable, card: str, hero: Figure) -> bool:
    dark = table.state.dark
    if not dark.prepaid and cost_of(dark, card) > dark.reserve:
        table.reveal()
        return False
    reserve.play(table, card, 0 if dark.prepaid else cost_of(dark, card), (hero.id,), "sheet")
    return True


def _hardness(dark: Dark, card: str) -> int:
    hardness = (
        Escalation.TRAPS in dark.human.escalations if dark.human else scaling.trap_hardness(dark.party_value)
    )
    return int(hardness) if OBSTACLES[card].kind == "trap" else 0


def cost_of(dark: Dark, card: str) -> int:
    return OBSTACLES[card].cost * (1 + _hardness(dark, card))


def piece_of(dark: Dark, card: str, square: Square, on: str | None) -> Obstacle:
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

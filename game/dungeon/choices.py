"""Sorts a decision's options by the gesture that makes each: a piece carried to a place, or a button."""

from typing import TYPE_CHECKING, NamedTuple

from engine import Decision, Option
from engine.dungeon.asking import PARTY
from engine.dungeon.combat.choices import VERBS as AIMED
from engine.dungeon.human.state import DARK, Scheme
from engine.dungeon.terms import Square, design_of, is_square, square_of
from engine.dungeon.views import View
from game.dungeon.dark import gestures as behind
from game.dungeon.orders import OWN_TURN

if TYPE_CHECKING:
    from game.dungeon.intents import Strike

FIGURE, SQUARE, DOOR, FIXTURE, SLOT = "figure:", "square:", "door:", "fixture:", "slot:"
GEAR, SPELL, SKILL, TOOL, BUTTON, MEMBER = "gear:", "spell:", "skill:", "tool:", "act:", "party:"
FACING, FACE, STRIKE, VITALITY = "facing", "face:", "strike:", "vitality:"
HANDLING = ("equip", "stow", "give", "drop", "take", "use")


class Gesture(NamedTuple):
    """Regions. With no `place`, the piece is only clicked."""

    piece: str
    place: str | None = None


def region_of(view: View, place: str) -> str:
    if is_square(place):
        return SQUARE + place
    if place in view.figures:
        return FIGURE + place
    if view.board.door(place):
        return DOOR + place
    return (FIXTURE if view.board.fixture(place) else SLOT) + place


def means_of(option: Option) -> str:
    """The region of the weapon, spell or skill that an option uses."""
    if option.verb == "power" and not str(option.detail("what")).startswith("item:"):
        return str(option.detail("what"))
    return f"{SPELL if option.verb == 'cast' else GEAR}{option.piece}"


def gesture_for(view: View, decision: Decision, option: Option) -> Gesture:
    verb, place, button = option.verb, option.place, Gesture(BUTTON + option.id)
    if decision.kind in behind.SCHEMES:
        carried = place and not (verb == "discard" and decision.kind == Scheme.MUSTER)
        return Gesture(behind.piece_of(option), behind.region_of(view, str(place))) if carried else button
    if verb == "activate":
        return Gesture(f"{FIGURE if decision.actor == DARK else MEMBER}{option.piece}")
    if verb == "face":
        return Gesture(FACING, f"{FACE}{option.detail('facing')}")
    if place is None:
        return button
    target = region_of(view, place)
    if decision.kind not in OWN_TURN:
        mover = option.piece if option.piece in view.figures else decision.actor
        return Gesture(FIGURE + mover, target) if is_square(place) else button
    if verb == "power" and str(option.detail("what")).startswith("item:"):
        held = (item for item in view.figures[decision.actor].items if design_of(item) == option.piece)
        return Gesture(GEAR + next(held, str(option.piece)), target)
    if verb in AIMED or verb in HANDLING:
        return Gesture(means_of(option), target)
    if verb in ("move", "march"):
        return Gesture(PARTY if verb == "march" else FIGURE + decision.actor, target)
    if is_square(place) and verb in (
        "jump",
        "climb",
        "vault",
        "bridge",
        "unbridge",
        "shift",
        "dismount",
        "scale",
    ):
        return Gesture(TOOL + option.id.rpartition(":")[0], target)
    return button


class Choices:
    def __init__(self, view: View, decision: Decision | None) -> None:
        self.decision = decision
        self.carried: dict[str, dict[str, list[Option]]] = {}
        """By piece, and then by place. One drop may have several meanings."""
        self.buttons: list[Option] = []
        self.about: dict[str, list[Option]] = {}
        """The buttons that concern something on the map, by its region."""
        self.squares: set[Square] = set()
        self.strikes: dict[str, Strike | None] = {}
        """The best way to attack each enemy, once it has been worked out."""
        for option in decision.options if decision else ():
            assert decision
            piece, place = gesture_for(view, decision, option)
            if option.place and is_square(option.place):
                self.squares.add(square_of(option.place))
            if place:
                self.carried.setdefault(piece, {}).setdefault(place, []).append(option)
            elif piece.startswith(BUTTON):
                self.buttons.append(option)
                if option.place and decision.kind not in behind.SCHEMES:
                    self.about.setdefault(region_of(view, option.place), []).append(option)

    def places_for(self, piece: str | None) -> dict[str, list[Option]]:
        return self.carried.get(piece or "", {})

    def pieces(self, prefix: str) -> list[str]:
        return [piece for piece in self.carried if piece.startswith(prefix)]

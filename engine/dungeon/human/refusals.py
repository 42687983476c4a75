"""Why a card or a creature may not go where the Dark Player would put it."""

from engine.core.decisions import Decision, Refusal
from engine.dungeon.asking import FLOOR
from engine.dungeon.dark import obstacles, placement
from engine.dungeon.dark.content import CARDS, CREATURES, ENCOUNTERS, OBSTACLES, POWERS
from engine.dungeon.figures import Figure
from engine.dungeon.human import hand, laying, recruiting
from engine.dungeon.human.state import DISCARDS, SECTION, Muster, Scheme
from engine.dungeon.items import gear
from engine.dungeon.state import State
from engine.dungeon.terms import DoorState, Slot, design_of, is_square, square_of

KEYS = {
    **dict.fromkeys(("no-reserve", "finish-first", "no-creature", "suits-nobody"), "dark_hand"),
    **dict.fromkeys(("wrong-place", "place-taken", "already-laid", "when-revealed"), "dark_obstacles"),
    **dict.fromkeys(("not-for-this-card", "card-is-full", "half-the-budget"), "dark_mustering"),
    **dict.fromkeys(("too-few-troops", "too-many-shooters", "too-near", "not-there"), "dark_mustering"),
    **dict.fromkeys(("no-encounter-here", "nobody-fits", "needs-a-fight"), "dark_mustering"),
    "no-discards": "dark_classic",
    "creatures-stay": "dark_hand",
}


def why_not(state: State, decision: Decision, piece: str, place: str | None) -> Refusal:
    muster = hand.human_of(state).muster
    if muster and piece in CREATURES:
        key = recruiting.objection(state, muster, piece) or _square(state, muster, place)
    else:
        key = _card(state, decision.kind, piece, place)
    return Refusal(key, KEYS[key])


def is_for_heroes(state: State, creature: Figure, piece: str, place: str | None) -> bool:
    """Furniture, unexplored doors, and handling any gear but the creatures' own arms."""
    door = state.board.door(place or "")
    unexplored = door is not None and door.state is DoorState.UNEXPLORED
    if design_of(piece) == piece and (gear.weapon_of(piece) or gear.shield_of(piece)):
        lying = any(one.item == piece for one in state.board.dropped)
        if lying or (piece in creature.pack and place == Slot.HANDS):
            return False
    handled = place in (*Slot, FLOOR) or any(one.item == piece for one in state.board.dropped)
    return unexplored or (handled and piece not in creature.spells) or bool(state.board.fixture(place or ""))


def _square(state: State, muster: Muster, place: str | None) -> str:
    if place and is_square(place) and square_of(place) in muster.squares:
        near = state.board.grid.spread([at for one in state.heroes for at in one.squares], placement.TOO_NEAR)
        return "too-near" if square_of(place) in near else "not-there"
    return "not-there"


def _card(state: State, kind: str, card: str, place: str | None) -> str:
    human = hand.human_of(state)
    if place == DISCARDS and human.form == "classic":
        return "no-discards"
    if kind in (Scheme.MUSTER, Scheme.TRIM) or card not in human.hand:
        return "finish-first"
    dear = (
        obstacles.cost_of(state.dark, card) if card in OBSTACLES else CARDS[card].cost
    ) > state.dark.reserve
    if kind == Scheme.CHANCE:
        return "no-reserve" if dear else "wrong-place"
    if laying.lies_in_wait(card):
        taken = {*state.tested, *state.dark.door_cards, *(order.place for order in human.orders)}
        if not hand.unlaid(human, card):
            return "already-laid"
        return "place-taken" if place in taken and not str(place).startswith(SECTION) else "wrong-place"
    if card in POWERS:
        creature = state.figures.get(place or "")
        aimed = not creature.is_hero if creature else bool(state.creatures) and place is None
        return "no-creature" if not aimed else "no-reserve" if dear else "suits-nobody"
    if card in ENCOUNTERS and ENCOUNTERS[card].arrives == "nearby":
        return "needs-a-fight"
    if human.revealed is None or place not in (None, SECTION + human.revealed):
        return "when-revealed"
    if card not in ENCOUNTERS:
        return "no-reserve" if dear else "wrong-place"
    muster = recruiting.muster_for(state, card, state.board.section(human.revealed))
    return "nobody-fits" if muster.squares else "no-encounter-here"

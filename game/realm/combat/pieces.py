"""Pieces as they lie on a sheet, where a card would be too small to read and so is drawn as a counter."""

from art.realm import chits, counters, looks
from engine.realm.content import ACTION_CHITS, DAGGER, ITEMS, STEED_OF, values_of
from engine.realm.terms import ChitState
from engine.realm.views import ItemView
from game.realm import sprites
from game.ui import Point, Ui
from game.words import _


def playable(ui: Ui, piece: str, at: Point, size: float, state: ChitState = ChitState.ACTIVE) -> None:
    """An action chit, a horse at one gait, or boots or gloves as the chit that they stand for."""
    if piece in ACTION_CHITS:
        sprites.chit(ui, piece, at, size, state)
        return
    if piece in STEED_OF:
        sprites.horse(ui, piece, at, size)
        return
    face, label = values_of(piece), _("BOOTS") if ITEMS[piece].kind == "boots" else _("GLOVES")
    values = face.action.value, label, face.strength.name, face.time, face.effort
    ui.paint(chits.action_chit, 0, 0, size, *values, at=at, size=size)


def armor(ui: Ui, thing: ItemView, at: Point, size: float) -> None:
    values = ITEMS[thing.id]
    if values.deck and values.armor:
        look, toughness = looks.BELONGINGS[thing.id], values.armor.toughness.name
        ui.paint(counters.armor_counter, 0, 0, size, look, toughness, at=at, size=size)
    else:
        sprites.item(ui, thing, at, size)


def weapon(ui: Ui, thing: ItemView | None, at: Point, size: float) -> None:
    """8.4.5h.3: with no weapon, a dagger."""
    if thing:
        sprites.item(ui, thing, at, size)
        return
    assert DAGGER.weapon
    side = DAGGER.weapon.unalerted
    attack = counters.Attack(side.harm.name, side.time, side.stars)
    ui.paint(counters.weapon_counter, 0, 0, size, looks.BELONGINGS["dagger"], attack, at=at, size=size)

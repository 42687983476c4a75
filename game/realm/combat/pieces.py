"""Pieces as they lie on a sheet, where a card would be too small to read and so is drawn as a counter."""

from art.realm import chits, counters
from engine.realm.components import Item
from engine.realm.content import DAGGER, ITEMS, RIDER_OF, STEED_OF
from engine.realm.sets import original
from engine.realm.terms import SPELL, Action, ChitState
from engine.realm.views import ItemView
from game.realm import magic_sprites, sprites
from game.realm.combat.fight import Fight
from game.realm.language import _
from game.realm.looks import BELONGINGS
from game.ui import Point, Ui


def playable(
    ui: Ui, fight: Fight, who: str, piece: str, at: Point, size: float, state: ChitState = ChitState.ACTIVE
) -> None:
    """A chit as magic leaves it, a horse at one gait, an Attack spell, or a card drawn as a chit."""
    if piece == SPELL:
        if casting := fight.spell_of(who):
            magic_sprites.spell_marker(ui, casting.spell, at, size)
    elif piece in STEED_OF:
        sprites.horse(ui, piece, at, size)
    elif piece in ITEMS and piece in fight.individuals[who].artifacts:
        sprites.chit_of(ui, fight.individuals[who], piece, at, size)
    elif piece in ITEMS:
        ui.paint(chits.action_chit, 0, 0, size, *_as_chit(ITEMS[piece]), at=at, size=size)
    else:
        sprites.chit(ui, piece, at, size, state, fight.values_of(who, piece))


def _as_chit(card: Item) -> tuple[str, str, str, int, int]:
    """8.3.9c: a treasure casts in no time."""
    if face := card.acts_as:
        label = _("Boots") if card.kind == "boots" else _("Gloves")
        return face.action.value, label, face.strength.name, face.time, face.effort
    return Action.MAGIC.value, _("Runes"), card.magic_type or "", 0, 0


def denizen(ui: Ui, fight: Fight, counter: str, at: Point, size: float, dark: bool) -> None:
    """With the values and the shape that magic gives it."""
    if counter in RIDER_OF:
        sprites.horse(ui, counter, at, size, dark, time=fight.counter(counter).face(dark).move)
    else:
        magic = fight.altered.get(counter), fight.forms.get(counter)
        ui.paint(sprites.paint_counter, size, counter, dark, *magic, at=at, size=size)


def armor(ui: Ui, thing: ItemView, at: Point, size: float) -> None:
    values = ITEMS[thing.id]
    if values.deck and values.armor:
        look, toughness = BELONGINGS[original(thing.id)], values.armor.toughness.name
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
    ui.paint(counters.weapon_counter, 0, 0, size, BELONGINGS["dagger"], attack, at=at, size=size)

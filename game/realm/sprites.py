"""The view's pieces as the art draws them, each with its tooltip and its full card."""

from collections.abc import Iterable
from functools import cache, partial

from art.lettering import Span
from art.palette import FADED, INK, RED
from art.realm import cards, chits, counters, looks
from art.realm.counters import Attack, Denizen
from engine.realm.content import ACTION_CHITS, CONTENT, COUNTERS, ITEMS, MONSTERS, kind_of
from engine.realm.terms import Action, ChitState
from engine.realm.views import ItemView
from game.realm import words
from game.realm.words import lore
from game.ui import Card, Point, Rect, Tip, Ui
from game.words import N_, _

CARD_ASPECT = cards.CARD_ASPECT
_CHIT_STATES = {
    ChitState.FATIGUED: N_("Fatigued: out of play until you rest it."),
    ChitState.WOUNDED: N_("Wounded: out of play until you rest it. You die if every chit is wounded."),
}


def token(ui: Ui, who: str, at: Point, size: float, hidden: bool = False) -> None:
    ui.paint(counters.character_token, 0, 0, size, looks.CHARACTERS[who], hidden, at=at, size=size)


def chit(ui: Ui, piece: str, at: Point, size: float, state: ChitState = ChitState.ACTIVE) -> None:
    face = ACTION_CHITS[piece]
    values = (face.action.value, words.name(face.action).upper(), face.magic_type or face.strength.name)
    ui.paint(chits.action_chit, 0, 0, size, *values, face.time, face.effort, state.value, at=at, size=size)


def in_order(pieces: Iterable[str]) -> list[str]:
    """Action chits with like beside like."""

    def rank(piece: str) -> tuple[int, str, int, int, int]:
        face = ACTION_CHITS[piece]
        return (
            list(Action).index(face.action.family),
            face.magic_type or "",
            face.effort,
            face.strength,
            face.time,
        )

    return sorted(pieces, key=rank)


def chit_tip(piece: str, state: ChitState = ChitState.ACTIVE) -> Tip:
    status = [Span(_(_CHIT_STATES[state]) + "\n", RED, bold=True)] if state in _CHIT_STATES else []
    return Tip(words.name(piece), (*status, Span(words.describe(piece))))


def is_card(piece: str) -> bool:
    return ITEMS[piece].deck is not None


@cache
def _card_notes(piece: str) -> tuple[str, ...]:
    values = ITEMS[piece]
    notes = [words.chit_face(values.acts_as)] if values.acts_as else []
    if piece in lore.CARD_NOTES:
        notes.append(_(lore.CARD_NOTES[piece]))
    if values.armor and words.works(piece):
        notes.append(_("Armor {toughness}").format(toughness=values.armor.toughness.name))
    for category, points in (("fame", values.fame), ("notoriety", values.notoriety)):
        if points:
            notes.append(f"{words.name(category)} {words.number(points)}")
    return tuple(notes[:2])


def item(ui: Ui, thing: ItemView | None, at: Point, width: float) -> None:
    """A counter is square, and a card CARD_ASPECT times as high. None is a face-down card."""
    card_size = width, width * CARD_ASPECT
    if thing is None:
        ui.paint(cards.treasure_back, 0, 0, width, at=at, size=card_size)
        return
    values = ITEMS[thing.id]
    look = looks.BELONGINGS[values.horse.breed if values.horse else kind_of(thing.id)]
    paint = partial(ui.paint, at=at, size=card_size if values.deck else width)
    if values.deck:
        face = words.name(thing.id), _card_notes(thing.id), values.deck == "large", values.great
        paint(cards.treasure_card, 0, 0, width, look, *face)
    elif values.weapon:
        side = values.weapon.alerted if thing.alerted else values.weapon.unalerted
        attack = Attack(side.harm.name, side.time, side.stars)
        paint(counters.weapon_counter, 0, 0, width, look, attack, thing.alerted)
    elif values.armor:
        paint(counters.armor_counter, 0, 0, width, look, values.armor.toughness.name, thing.damaged)
    elif values.horse:
        paint(
            counters.horse_counter, 0, 0, width, look, values.horse.walk.strength.name, values.horse.walk.time
        )


def item_rect(thing: ItemView | None, at: Point, width: float) -> Rect:
    return Rect.around(at, width, width * CARD_ASPECT if thing is None or is_card(thing.id) else width)


def item_tip(thing: ItemView | None, owned: bool = True) -> Tip:
    if thing is None:
        return Tip(_("A face-down card"), _("A treasure that you have not seen."))
    status = [_("In use.") if thing.active else _("In the pack.")] if owned else []
    status += [_("Alerted.")] * thing.alerted + [_("Damaged.")] * thing.damaged
    lead = [Span(" ".join(status) + "\n", FADED, bold=True)] if status else []
    return Tip(words.name(thing.id), (*lead, Span(words.describe(thing.id))))


def item_card(ui: Ui, thing: ItemView | None) -> Card:
    """The piece enlarged, beside its description."""
    tip = item_tip(thing, owned=False)

    def draw(rect: Rect) -> None:
        picture, text = rect.cut_left(220, 28)
        item(ui, thing, picture.centre, 216)
        title, text = text.cut_top(56)
        ui.label(tip.title, title, 26, INK, "title")
        ui.paragraph(tip.text, text, 20)

    return Card(620, 310, draw)


@cache
def denizen_side(piece: str, dark: bool = False) -> Denizen:
    """A monster, head, club or native."""
    counter = COUNTERS[piece]
    face, native = counter.face(dark), CONTENT.natives.get(piece)
    attack = None
    if face.special:
        spell = face.special != "grip"
        attack = Attack("V" * spell if face.special != "curse" else "VIII", face.time, spell=spell)
    elif face.harm is not None:
        attack = Attack(face.harm.name, face.time, face.stars)
    side = "red" if face.special == "grip" else "dark" if dark else "light"
    if native:
        look = looks.native_look(native.type, native.group)
        toughness = native.vulnerability.name, native.armored
        return Denizen(look, _(native.name), attack, face.move, side, *toughness, native.code)
    monster, kind = MONSTERS.get(piece), kind_of(piece)
    toughness = (monster.size.name, monster.armored) if monster else ("", False)
    return Denizen(looks.MONSTERS[kind], words.name(kind), attack, face.move, side, *toughness)


def denizen(ui: Ui, piece: str, at: Point, size: float, dark: bool = False, alpha: float = 1) -> None:
    ui.paint(counters.denizen_counter, 0, 0, size, denizen_side(piece, dark), at=at, size=size, alpha=alpha)


def denizen_card(ui: Ui, piece: str) -> Card:
    sides = (denizen_side(piece), _("Light side")), (denizen_side(piece, True), _("Dark side"))
    note = footer = ""
    if monster := MONSTERS.get(piece):
        text = _("Armored. {harm} harm kills it.") if monster.armored else _("{harm} harm kills it.")
        note = text.format(harm=words.weight_name(monster.size))
        footer = _("Fame {fame}, notoriety {notoriety}").format(
            fame=monster.fame, notoriety=monster.notoriety
        )
    w, h = cards.PORTRAIT_SIZE

    def draw(rect: Rect) -> None:
        bounds = Rect(0, 0, w, h).inset(-36)
        ui.paint(cards.portrait_card, 0, 0, sides, note, footer, at=rect.corner, bounds=bounds)

    return Card(w, h, draw, bare=True)


def tip(piece: str) -> Tip:
    return Tip(words.name(piece), words.describe(piece))

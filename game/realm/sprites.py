"""The view's pieces as the art draws them, each with its tooltip and its full card."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial

from art.lettering import Span
from art.palette import FADED, INK, RED
from art.realm import cards, chits, counters, looks
from art.realm.counters import Attack, Denizen
from engine.realm.content import (
    ACTION_CHITS,
    CONTENT,
    COUNTERS,
    GAITS,
    ITEMS,
    MEMBERS,
    MONSTERS,
    NATIVE_HORSES,
    NATIVES,
    OWNER_OF,
    RIDER_OF,
    STEED_OF,
    breed_of,
    hardiness,
    kind_of,
)
from engine.realm.terms import Action, ChitState
from engine.realm.views import ItemView
from game.realm import words
from game.realm.words import folk, lore
from game.ui import Card, Point, Rect, Tip, Ui
from game.words import N_, _

CARD_ASPECT = cards.CARD_ASPECT
_CHIT_STATES = {
    ChitState.FATIGUED: N_("Fatigued: out of play until you rest it."),
    ChitState.WOUNDED: N_("Wounded: out of play until you rest it. You die if every chit is wounded."),
}
_KEPT = {
    (False, True): N_("In use."),
    (False, False): N_("In the pack."),
    (True, True): N_("Ridden."),
    (True, False): N_("Led as a pack horse."),
}


def look_of(who: str) -> looks.Look:
    """For a character, native, native group (by its leader), visitor chit or monster."""
    if native := NATIVES.get(MEMBERS[who][0] if who in MEMBERS else who):
        return looks.native_look(native.type, native.group)
    return looks.CHARACTERS.get(who) or looks.VISITORS.get(who) or looks.MONSTERS[kind_of(who)]


def token(ui: Ui, who: str, at: Point, size: float, hidden: bool = False) -> None:
    """A medallion for anyone that `look_of` knows. A native's bears his code."""
    tag = NATIVES[who].code if who in NATIVES else ""
    ui.paint(counters.character_token, 0, 0, size, look_of(who), hidden, 3, tag, at=at, size=size)


def visitor(ui: Ui, face: str, at: Point, size: float) -> None:
    """A visitor, mission or campaign chit. From a size of 64 it bears its name."""
    values = looks.VISITORS[face], CONTENT.visitors[face].kind, words.name(face)
    ui.paint(chits.visitor_chit, 0, 0, size, *values, at=at, size=size)


def horse(ui: Ui, piece: str, at: Point, size: float, galloping: bool = False, alpha: float = 1) -> None:
    """A native's horse, a character's horse, or one gait of a character's horse."""
    values = NATIVE_HORSES.get(piece) or ITEMS[STEED_OF.get(piece, piece)].horse
    assert values
    galloping = piece.endswith(".gallop") if piece in STEED_OF else galloping
    gait = values.gallop if galloping else values.walk
    look, tag = looks.HORSES[values.breed], ""
    if piece in RIDER_OF:
        look, tag = replace(look, colour=look_of(RIDER_OF[piece]).colour), NATIVES[RIDER_OF[piece]].code
    face = look, gait.strength.name, gait.time, galloping, 2, tag
    ui.paint(counters.horse_counter, 0, 0, size, *face, at=at, size=size, alpha=alpha)


def chit(ui: Ui, piece: str, at: Point, size: float, state: str = ChitState.ACTIVE) -> None:
    """`state` is a ChitState, or for a Magic chit "alerted" (its time is then 0) or "committed"."""
    face = ACTION_CHITS[piece]
    time = 0 if state == "alerted" else face.time
    values = (face.action.value, words.name(face.action).upper(), face.magic_type or face.strength.name)
    ui.paint(chits.action_chit, 0, 0, size, *values, time, face.effort, str(state), at=at, size=size)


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
    return piece not in STEED_OF and ITEMS[piece].deck is not None


@cache
def _card_notes(piece: str) -> tuple[str, ...]:
    values = ITEMS[piece]
    notes = [words.chit_face(values.acts_as)] if values.acts_as else []
    if piece in lore.CARD_NOTES:
        notes.append(_(lore.CARD_NOTES[piece]))
    if values.armor:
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
    if thing.id in STEED_OF or ITEMS[thing.id].horse:
        horse(ui, thing.id, at, width)
        return
    values, look = ITEMS[thing.id], looks.BELONGINGS[kind_of(thing.id)]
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


def item_rect(thing: ItemView | None, at: Point, width: float) -> Rect:
    return Rect.around(at, width, width * CARD_ASPECT if thing is None or is_card(thing.id) else width)


def item_tip(thing: ItemView | None, owned: bool = True) -> Tip:
    if thing is None:
        return Tip(_("A face-down card"), _("A treasure that you have not seen."))
    status = [_(_KEPT[thing.id in GAITS, thing.active])] if owned else []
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
    """A monster, head, club, native or native's horse."""
    counter = COUNTERS[piece]
    face, native = counter.face(dark), CONTENT.natives.get(piece)
    attack = None
    if face.special:
        spell = face.special != "grip"
        attack = Attack("V" * spell if face.special != "curse" else "VIII", face.time, spell=spell)
    elif face.harm is not None:
        attack = Attack(face.harm.name, face.time, face.stars)
    side = "red" if face.special == "grip" else "dark" if dark else "light"
    if piece in RIDER_OF:
        breed, rider = breed_of(piece), RIDER_OF[piece]
        look = replace(looks.HORSES[NATIVE_HORSES[piece].breed], colour=look_of(rider).colour)
        toughness = breed.vulnerability.name, breed.armored
        return Denizen(look, _(breed.name), None, face.move, side, *toughness, NATIVES[rider].code)
    if native:
        look = look_of(piece)
        toughness = native.vulnerability.name, native.armored
        return Denizen(look, _(native.name), attack, face.move, side, *toughness, native.code)
    monster, kind = MONSTERS.get(piece), kind_of(piece)
    toughness = (monster.size.name, monster.armored) if monster else ("", False)
    return Denizen(looks.MONSTERS[kind], words.name(kind), attack, face.move, side, *toughness)


def denizen(ui: Ui, piece: str, at: Point, size: float, dark: bool = False, alpha: float = 1) -> None:
    """A native's horse gallops on its dark side."""
    if piece in RIDER_OF:
        horse(ui, piece, at, size, dark, alpha)
    else:
        ui.paint(
            counters.denizen_counter, 0, 0, size, denizen_side(piece, dark), at=at, size=size, alpha=alpha
        )


def denizen_card(ui: Ui, piece: str) -> Card:
    sides = (denizen_side(piece), _("Light side")), (denizen_side(piece, True), _("Dark side"))
    note = footer = ""
    if piece not in OWNER_OF:
        note = folk.hardiness(*hardiness(piece))
    if piece in NATIVES:
        footer = folk.bounty(NATIVES[piece])
    elif monster := MONSTERS.get(piece):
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

"""The view's pieces as the art draws them, each with its tooltip and its full card."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial

from art.lettering import Span
from art.palette import FADED, INK, RED, VIOLET
from art.pen import Pen
from art.realm import bewitched, cards, chits, counters, looks, marks
from art.realm.counters import Attack, Denizen
from art.realm.gems import gem
from engine.core.packs import LABELS
from engine.realm.components import ActionChit, Counter
from engine.realm.content import (
    BANDS,
    CONTENT,
    COUNTERS,
    CREATURES,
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
    values_of,
)
from engine.realm.magic.colours import COLOUR_OF
from engine.realm.sets import original, set_of
from engine.realm.terms import SPELL, Action, ChitState
from engine.realm.views import IndividualView, ItemView, View
from game.realm import words
from game.realm.language import _
from game.realm.looks import BELONGINGS, CHARACTERS
from game.realm.words import folk, lore
from game.realm.words.treasures import treasure_summary
from game.ui import Card, Point, Rect, Tip, Ui
from game.words import N_

CARD_ASPECT = cards.CARD_ASPECT
_CHIT_STATES = {
    ChitState.FATIGUED: N_("Fatigued: out of play until you rest it."),
    ChitState.WOUNDED: N_("Wounded: out of play until you rest it. You die if every chit is wounded."),
    ChitState.ALERTED: N_("Alerted: it casts with a time of 0, and fatigues at midnight if unused."),
    ChitState.COMMITTED: N_("Committed: out of play until its spell ends."),
}
_PHANTOMS = {"familiar": looks.COMPANIONS["familiar"], "phantasm": looks.COMPANIONS["phantom"]}
_KEPT = {
    (False, True): N_("In use."),
    (False, False): N_("In the pack."),
    (True, True): N_("Ridden."),
    (True, False): N_("Led as a pack horse."),
}


def look_of(who: str) -> looks.Look:
    """For a character, native, native group (by its leader), visitor chit, monster, phantom or form."""
    who = original(who)
    if native := NATIVES.get(MEMBERS[who][0] if who in MEMBERS else who):
        return looks.native_look(native.type, native.group)
    kind = kind_of(BANDS[who][0] if who in BANDS else who)
    known = CHARACTERS[who] if who in CHARACTERS else looks.VISITORS.get(who) or looks.FORMS.get(who)
    return known or _PHANTOMS.get(kind) or looks.MONSTERS[kind]


def paint_token(pen: Pen, size: float, who: str, hidden: bool, form: str | None) -> None:
    kind, _mark, master = who.partition("#")
    if kind in _PHANTOMS:
        bewitched.companion_token(pen, 0, 0, size, look_of(who), look_of(master), kind == "familiar")
    elif form:
        bewitched.transformed_token(pen, 0, 0, size, look_of(form), look_of(who), hidden)
    else:
        tag = NATIVES[who].code if who in NATIVES else ""
        counters.character_token(pen, 0, 0, size, look_of(who), hidden, 3, tag)
    marks.set_mark(pen, -size * 0.4, -size * 0.32, _mark_size(size), set_of(who))


def _mark_size(piece_size: float) -> float:
    return round(min(30, 9 + piece_size / 6))


def set_mark(ui: Ui, piece: str, at: Point, piece_size: float, alpha: float = 1) -> None:
    """10.E.7.2: for a piece of the second or third set."""
    if (number := set_of(piece)) > 1:
        size = _mark_size(piece_size)
        ui.paint(marks.set_mark, 0, 0, size, number, at=at, size=size, alpha=alpha)


def token(ui: Ui, who: str, at: Point, size: float, hidden: bool = False, form: str | None = None) -> None:
    """A medallion for anyone that `look_of` knows. A native's bears his code."""
    ui.paint(paint_token, size, who, hidden, form, at=at, size=size * 1.2)


def token_of(ui: Ui, who: IndividualView, at: Point, size: float) -> None:
    """As he is now: hidden or not, and in whatever form."""
    token(ui, who.id, at, size, who.hidden, who.form)


def form_of(view: View, name: str) -> str | None:
    figure = view.individuals.get(name) or view.denizens.get(name)
    return figure.form if figure else None


def visitor(ui: Ui, face: str, at: Point, size: float) -> None:
    """A visitor, mission or campaign chit. From a size of 64 it bears its name."""
    values = look_of(face), CONTENT.visitors[face].kind, words.name(original(face))
    ui.paint(chits.visitor_chit, 0, 0, size, *values, at=at, size=size)
    set_mark(ui, face, (at[0] + size * 0.41, at[1] - size * 0.06), size)


def horse(
    ui: Ui,
    piece: str,
    at: Point,
    size: float,
    galloping: bool = False,
    alpha: float = 1,
    time: int | None = None,
) -> None:
    """A native's horse, a character's horse, or one gait of one. A spell may have changed its `time`."""
    values = NATIVE_HORSES.get(piece) or ITEMS[STEED_OF.get(piece, piece)].horse
    assert values
    galloping = piece.endswith(".gallop") if piece in STEED_OF else galloping
    gait = values.gallop if galloping else values.walk
    look, tag = looks.HORSES[values.breed], ""
    if piece in RIDER_OF:
        look, tag = replace(look, colour=look_of(RIDER_OF[piece]).colour), NATIVES[RIDER_OF[piece]].code
    face = look, gait.strength.name, time or gait.time, galloping, 2, tag
    ui.paint(counters.horse_counter, 0, 0, size, *face, at=at, size=size, alpha=alpha)
    if piece in RIDER_OF:
        set_mark(ui, piece, (at[0] + size * 0.41, at[1] - size * 0.06), size, alpha)


def chit(
    ui: Ui,
    piece: str,
    at: Point,
    size: float,
    state: str = ChitState.ACTIVE,
    values: ActionChit | None = None,
) -> None:
    """Anything that is played like an action chit, in any state, with its printed or its present `values`."""
    face = values or values_of(piece)
    if state == ChitState.ENCHANTED:
        colour = COLOUR_OF[face.magic_type]
        ui.paint(chits.colour_chit, 0, 0, size, colour, words.colour_term(colour).name, at=at, size=size)
        return
    label, strength = words.name(face.action), face.magic_type or face.strength.name
    if piece == SPELL:
        label, strength = _("Spell"), ""
    elif piece in ITEMS and face.magic_type:
        label = _("Runes")
    time = 0 if state == ChitState.ALERTED else face.time
    signs = face.effort, str(state), 0, 2, _is_altered(piece, face)
    ui.paint(
        chits.action_chit, 0, 0, size, face.action.value, label, strength, time, *signs, at=at, size=size
    )


def chit_of(ui: Ui, who: IndividualView, piece: str, at: Point, size: float) -> None:
    """One of his chits or `pieces`, as it is now."""
    chit(ui, piece, at, size, _state_of(who, piece), who.values_of(piece))


def _state_of(who: IndividualView, piece: str) -> ChitState:
    return who.chits.get(piece) or (ChitState.ENCHANTED if piece in who.colour_pieces else ChitState.ACTIVE)


def _is_altered(piece: str, face: ActionChit) -> bool:
    """Being alerted is shown in its own way."""
    if piece in ITEMS:
        return False
    printed = values_of(piece)
    return face not in (printed, printed.model_copy(update={"time": 0}))


def in_order(pieces: Iterable[str]) -> list[str]:
    """Action chits with like beside like."""

    def rank(piece: str) -> tuple[int, str, int, int, int]:
        face = values_of(piece)
        return (
            list(Action).index(face.action.family),
            face.magic_type or "",
            face.effort,
            face.strength,
            face.time,
        )

    return sorted(pieces, key=rank)


def chit_tip(piece: str, state: ChitState = ChitState.ACTIVE, values: ActionChit | None = None) -> Tip:
    face = values or values_of(piece)
    if state is ChitState.ENCHANTED:
        title = _("{colour} colour chit").format(colour=words.colour_term(COLOUR_OF[face.magic_type]).name)
        source = _("Enchanted from {chit}.").format(chit=words.chit_face(face)) + "\n"
        return Tip(title, (Span(source, VIOLET, bold=True), Span(words.glossary("colour_chit").text)))
    ink = RED if state in (ChitState.FATIGUED, ChitState.WOUNDED) else VIOLET
    status = [Span(_(_CHIT_STATES[state]) + "\n", ink, bold=True)] if state in _CHIT_STATES else []
    if _is_altered(piece, face):
        change = _("Magic has made it {chit}.").format(chit=words.chit_face(face))
        status.append(Span(change + "\n", VIOLET, bold=True))
    return Tip(words.name(piece), (*status, Span(words.describe(piece))))


def chit_tip_of(who: IndividualView, piece: str) -> Tip:
    if piece in who.artifacts:
        return item_tip(next(thing for thing in who.belongings if thing.id == piece))
    return chit_tip(piece, who.chits.get(piece, ChitState.ACTIVE), who.values_of(piece))


def is_card(piece: str) -> bool:
    return piece not in STEED_OF and ITEMS[piece].deck is not None


@cache
def _card_notes(piece: str) -> tuple[str, ...]:
    values = ITEMS[piece]
    notes = [words.chit_face(values.acts_as)] if values.acts_as else []
    if piece in lore.CARD_NOTES:
        notes.append(_(lore.CARD_NOTES[piece]))
    elif values.power:
        notes.append(treasure_summary(piece))
    elif values.colour and piece in LABELS:
        notes.append(words.colour_term(values.colour).name)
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
        set_mark(ui, thing.id, (at[0] + width * 0.41, at[1] - width * 0.06), width)
        return
    values, look = ITEMS[thing.id], BELONGINGS[original(kind_of(thing.id))]
    paint = partial(ui.paint, at=at, size=card_size if values.deck else width)
    if values.deck:
        face = (
            words.name(original(thing.id)),
            _card_notes(original(thing.id)),
            values.deck == "large",
            values.great,
        )
        paint(cards.treasure_card, 0, 0, width, look, *face)
        if thing.colour:
            ui.paint(gem, 0, 0, width * 0.5, thing.colour, at=at, size=width * 0.6)
    elif values.weapon:
        side = values.weapon.alerted if thing.alerted else values.weapon.unalerted
        attack = Attack(side.harm.name, side.time, side.stars)
        paint(counters.weapon_counter, 0, 0, width, look, attack, thing.alerted)
    elif values.armor:
        paint(counters.armor_counter, 0, 0, width, look, values.armor.toughness.name, thing.damaged)
    set_mark(ui, thing.id, (at[0] + width * 0.41, at[1] - width * (0.28 if values.deck else 0.06)), width)


def item_rect(thing: ItemView | None, at: Point, width: float) -> Rect:
    return Rect.around(at, width, width * CARD_ASPECT if thing is None or is_card(thing.id) else width)


def item_tip(thing: ItemView | None, owned: bool = True) -> Tip:
    if thing is None:
        return Tip(_("A face-down card"), _("A treasure that you have not seen."))
    status = [_(_KEPT[thing.id in GAITS, thing.active])] if owned else []
    status += [_("Alerted.")] * thing.alerted + [_("Damaged.")] * thing.damaged
    if thing.colour:
        status.append(_("It holds {colour} magic.").format(colour=words.colour_term(thing.colour).name))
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
def denizen_side(piece: str, dark: bool = False, values: Counter | None = None) -> Denizen:
    """A monster, head, club, native, native's horse or form, with its printed or its present `values`."""
    counter = values or COUNTERS.get(piece) or CREATURES[piece]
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
    monster, kind = CREATURES.get(piece), kind_of(piece)
    toughness = (monster.size.name, monster.armored) if monster else ("", False)
    name = words.form_term(kind).name if kind in CONTENT.forms else words.name(kind)
    return Denizen(look_of(kind), name, attack, face.move, side, *toughness)


def paint_counter(
    pen: Pen, size: float, piece: str, dark: bool, values: Counter | None, form: str | None
) -> None:
    counters.denizen_counter(pen, 0, 0, size, denizen_side(form or piece, dark, values))
    if form:
        named = size >= counters.DETAILED_FROM
        corner = -size * 0.4, 0 if named else -size * 0.4
        bewitched.true_self(pen, *corner, min(14 + size / 5, 40), look_of(piece))
    marks.set_mark(pen, size * 0.41, -size * 0.06, _mark_size(size), set_of(piece))


def denizen(
    ui: Ui,
    piece: str,
    at: Point,
    size: float,
    dark: bool = False,
    alpha: float = 1,
    view: View | None = None,
) -> None:
    """A native's horse gallops on its dark side.

    With a `view` it has its present values and form, and may be a transmorphized character.
    """
    if piece in RIDER_OF:
        horse(ui, piece, at, size, dark, alpha, view.counter(piece).face(dark).move if view else None)
    else:
        values, form = (view.counters.get(piece), form_of(view, piece)) if view else (None, None)
        ui.paint(paint_counter, size, piece, dark, values, form, at=at, size=size, alpha=alpha)


def denizen_card(ui: Ui, piece: str, view: View | None = None) -> Card:
    """With a `view` it has its present values and form."""
    values, shape = (view.counters.get(piece), form_of(view, piece) or piece) if view else (None, piece)
    light, dark = (denizen_side(shape, side, values) for side in (False, True))
    sides = (light, _("Light side")), (dark, _("Dark side"))
    note = footer = ""
    if piece not in OWNER_OF:
        note = folk.hardiness(*hardiness(shape))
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

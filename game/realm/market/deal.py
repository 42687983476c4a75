"""A deal between two individuals: what each gives lies on a cloth above what each keeps."""

from dataclasses import dataclass
from functools import partial

from art.palette import BRASS, CREAM, GLOW, INK, PAPER, RED, TEAL
from art.realm import stall as art
from art.widgets import PALE, pill_size
from engine import Decision, Option
from engine.core.decisions import DONE
from engine.realm.deals import GOLD_STEPS
from engine.realm.terms import Curse
from engine.realm.views import IndividualView, ItemView, OfferView, View
from game.realm import sprites, words
from game.realm.context import Context
from game.realm.language import _
from game.realm.market.goods import Good, draw_row
from game.realm.market.stall import GAP, Choice, Layout, draw_booth, draw_choices, draw_prompt, draw_purse
from game.realm.market.story import Verdict
from game.ui import Action, Rect, Ui


@dataclass(frozen=True, slots=True)
class Side:
    context: Context
    decision: Decision
    view: View
    who: IndividualView
    offer: OfferView

    @property
    def cloth(self) -> str:
        return f"deal:offer:{self.who.id}"

    @property
    def pack(self) -> str:
        return f"deal:pack:{self.who.id}"

    @property
    def own(self) -> bool:
        return self.who.seat == self.decision.seat

    def moves(self, option_id: str, *places: str) -> dict[str, Action]:
        legal = self.decision.option(option_id)
        return dict.fromkeys(places, partial(self.context.choose, option_id)) if legal else {}


def _good(side: Side, other: Side, name: str | None, index: int, offered: bool) -> Good:
    """A card that the other side has shown is in the offer, but not among his known belongings."""
    thing = next(
        (thing for thing in side.who.belongings if thing.id == name), ItemView(name) if name else None
    )
    if offered:
        moves = side.moves(f"remove:{name}", side.pack)
    else:
        moves = side.moves(f"add:{name}", side.cloth, other.pack)

    def why_not(_place: str | None) -> str | None:
        if name is None:
            return _("Only its owner can move a card that you have not seen.")
        return _("Drop it on a lit place.") if moves else side.context.refusal(name)

    return Good(f"deal:item:{name or f'{side.who.id}:{offered:d}:{index}'}", thing, moves, why_not)


def _draw_discoveries(ui: Ui, side: Side, rect: Rect, names: list[str | None], offered: bool) -> None:
    verb, place = ("untell", side.pack) if offered else ("tell", side.cloth)
    for index, (name, cell) in enumerate(zip(names, rect.columns(len(names), 6), strict=False)):
        text = words.name(name) if name else _("A secret site")
        moves = side.moves(f"{verb}:{name}:{side.who.id}", place)
        ui.draggable(
            f"deal:discovery:{side.who.id}:{name or index}",
            cell.centred(*pill_size(text, 17)),
            partial(ui.pill, text, colour=PAPER, size=17),
            moves,
            partial(_drop, moves),
            tip=_("A discovery. Whoever tells of it still knows it."),
        )


def _drop(moves: dict[str, Action], place: str) -> None:
    moves[place]()


def _draw_gold(ui: Ui, side: Side, rect: Rect) -> None:
    steps = sorted(GOLD_STEPS)
    less, rest = rect.cut_left(168, 8)
    more, amount = rest.cut_right(168, 8)
    for step, place in zip(steps, [*less.columns(3, 6), *more.columns(3, 6)], strict=True):
        option = f"gold:{side.who.id}:{step}"
        limit = _("There is no more gold to give.") if step > 0 else _("The offer cannot go below nothing.")
        choose, legal = partial(side.context.choose, option), side.decision.option(option)
        ui.button(f"deal:{option}", place, "", choose, disabled=None if legal else limit)
        ui.label(words.number(step, signed=True), place, 19, CREAM if legal else "#a99c86", "bold", 0.5)
    ui.label(_("{gold} gold").format(gold=side.offer.gold), amount, 26, CREAM, "bold", 0.5)


def _draw_offer(ui: Ui, side: Side, other: Side, rect: Rect, colour: str) -> None:
    ui.paint_in(rect, art.counter, colour)
    ui.target(side.cloth, rect)
    head, rest = rect.inset(30, 22).cut_top(30, 2)
    ui.label(_("The {who} gives").format(who=words.name(side.who.id)), head, 22, "#f0d48c", "title", 0.5)
    gold, rest = rest.cut_bottom(38, 4)
    told, row = rest.cut_bottom(32, 2)
    goods = [_good(side, other, name, index, True) for index, name in enumerate(side.offer.items)]
    draw_row(ui, goods, row)
    if not goods:
        hint = _("Drag here what is to be given.") if side.own else _("Drag here what you ask for.")
        ui.label(hint, row, 19, PALE, "italic", 0.5)
    _draw_discoveries(ui, side, told, list(side.offer.discoveries), offered=True)
    _draw_gold(ui, side, gold)


def _draw_pack(ui: Ui, side: Side, other: Side, rect: Rect) -> None:
    who = side.who
    ui.panel(rect, leather=True)
    head, rest = rect.inset(20, 14).cut_top(46, 6)
    face, head = head.cut_left(46, 10)
    purse, name = head.cut_right(170)
    sprites.token_of(ui, who, face.centre, 46)
    ui.label(words.name(who.id), name, 21, CREAM, "title")
    draw_purse(ui, purse, side.view, who)
    ui.socket(rest)
    ui.target(side.pack, rest)
    known = [thing.id for thing in who.belongings]
    unseen = who.face_down_cards - sum(name not in known for name in side.offer.items)
    names = [*(name for name in known if name not in side.offer.items), *[None] * unseen]
    secrets = [
        option.piece for option in side.decision.options if option.id == f"tell:{option.piece}:{who.id}"
    ]
    told, row = rest.inset(12, 6).cut_bottom(34 * bool(secrets))
    draw_row(ui, [_good(side, other, name, index, False) for index, name in enumerate(names)], row)
    if who.frozen and not names:
        ui.label(_("In this shape, belongings are frozen and cannot be given."), row, 18, PALE, "italic", 0.5)
    _draw_discoveries(ui, side, told, secrets, offered=False)


def _draw_showing(ui: Ui, context: Context, rect: Rect, cards: list[Option]) -> None:
    head, rest = rect.cut_top(24, 6)
    ui.heading(_("Your cards are offered face down"), head, BRASS)
    for option, cell in zip(cards, rest.grid(3, max(2, -(-len(cards) // 3)), 6), strict=False):
        label = _("Show {card}").format(card=words.name(option.piece or ""))
        tip = _("Let the other side see this card when you make the offer.")
        ui.button(f"deal:{option.id}", cell, label, partial(context.choose, option.id), tip=tip)


def _shortfall(side: Side) -> str:
    """The other side cannot see his purse, and so may ask for more than is in it."""
    own = side.view.owned.get(side.who.id)
    purse = own.gold if own and Curse.ASHES not in side.who.curses else 0
    text = _("You are asked for {asked} gold, but can pay only {purse}. Offer less, or walk away.")
    return text.format(asked=side.offer.gold, purse=purse) if side.offer.gold > purse else ""


def _closing(context: Context, decision: Decision, transfer: bool) -> Choice:
    if decision.option(DONE):
        label, caption = (_("Hand over"), "") if transfer else (_("Accept"), _("The deal is made at once"))
        return Choice(DONE, label, partial(context.choose, DONE), caption)
    reason = (
        None if decision.option("offer") else _("Put something on a cloth, and no more than you can give.")
    )
    if transfer:
        return Choice(DONE, _("Hand over"), partial(context.choose, DONE), disabled=reason)
    caption = _("They accept, decline or change it")
    return Choice("offer", _("Make this offer"), partial(context.choose, "offer"), caption, reason)


def draw_deal(ui: Ui, layout: Layout, context: Context, decision: Decision) -> None:
    view: View = context.session.view
    names = sorted(view.deal, key=lambda name: name != decision.actor)
    mine, theirs = (Side(context, decision, view, view.individuals[name], view.deal[name]) for name in names)
    draw_booth(ui, layout, TEAL)
    halves = layout.body.columns(2, GAP * 2)
    for side, other, half, colour in ((mine, theirs, halves[0], TEAL), (theirs, mine, halves[1], RED)):
        cloth, pack = half.cut_top(round(half.h * 0.55), 12)
        _draw_offer(ui, side, other, cloth, colour)
        _draw_pack(ui, side, other, pack)
    transfer, partner = theirs.own, words.name(theirs.who.id)
    if transfer:
        title, text = _("Hand things over"), _("Drag belongings from one to the other.")
    elif decision.option(DONE):
        title, text = _("An offer"), _("Accept it, decline it, or change it to make a counter-offer.")
    else:
        title, text = _("A deal with the {who}").format(who=partner), _("Lay out what each side gives.")
    draw_prompt(ui, context, layout.whole, "pouch", title, text)
    ui.panel(layout.tray, leather=True)
    notes = layout.tray.cut_right(layout.notes.w)[1].inset(26, 22)
    cards = [] if transfer else [option for option in decision.options if option.verb == "show"]
    if shortfall := _shortfall(mine):
        ui.paragraph(shortfall, notes.centred(min(notes.w, 640), 52), 22, GLOW, "bold", 0.5)
    elif cards:
        _draw_showing(ui, context, notes, cards)
    else:
        rule = _(
            "Belongings, gold and discoveries in this clearing can change hands, "
            "at any price. Fame and notoriety cannot."
        )
        rule += " " + _("Everyone learns what gold is paid, but not what is left.")
        width = min(notes.w, 640)
        ui.paragraph(
            rule, notes.centred(width, ui.measure(rule, width, 20, "italic")[1]), 20, PALE, "italic", 0.5
        )
    parting = _("Cancel") if transfer else _("Decline") if decision.option(DONE) else _("Walk away")
    leave = Choice("decline", parting, partial(context.choose, "decline"))
    draw_choices(ui, layout.buttons, [_closing(context, decision, transfer)], [leave])


def _draw_letter(ui: Ui, layout: Layout) -> tuple[Rect, Rect]:
    """A sheet alone on the stall. Returns the room for words, and for buttons."""
    draw_booth(ui, layout, TEAL)
    sheet = layout.whole.centred(680, 440)
    ui.panel(sheet)
    buttons, room = sheet.inset(44, 34).cut_bottom(130, 10)
    return room, buttons.centred(380, buttons.h)


def draw_summons(ui: Ui, layout: Layout, context: Context, decision: Decision) -> None:
    hear = decision.option("hear")
    assert hear and hear.piece
    room, buttons = _draw_letter(ui, layout)
    faces, text = room.cut_top(130, 14)
    for name, side in ((hear.piece, -1), (decision.actor, 1)):
        sprites.token_of(ui, context.session.view.individuals[name], (faces.cx + side * 130, faces.cy), 112)
    ui.icon("speech-bubbles", faces.centre, 64, INK)
    asking = _("The {proposer} has an offer for the {who}. Hearing it binds you to nothing.")
    ui.paragraph(
        asking.format(proposer=words.name(hear.piece), who=words.name(decision.actor)), text, 22, align=0.5
    )
    draw_prompt(ui, context, layout.whole, "pouch", _("Will you hear an offer?"))
    main = Choice("hear", _("Hear it"), partial(context.choose, "hear"))
    draw_choices(ui, buttons, [main], [Choice("decline", _("Decline"), partial(context.choose, "decline"))])


def draw_outcome(ui: Ui, layout: Layout, verdict: Verdict) -> Rect:
    """Returns the room for buttons."""
    room, buttons = _draw_letter(ui, layout)
    mark, room = room.cut_top(76)
    ui.icon(verdict.icon, mark.centre, 64, RED)
    title, text = room.cut_top(50)
    ui.label(verdict.title, title, 32, INK, "title", 0.5)
    ui.paragraph(verdict.text, text, 20, align=0.5)
    return buttons

"""The spell cards that lie before a caster: his book, and the spells in play that he may wake."""

from collections.abc import Callable, Sequence
from functools import partial

from art.palette import FADED, GREEN, INK, RED, VIOLET
from engine.realm.magic.bewitching import ABSORB
from engine.realm.terms import SPELL, ChitState
from engine.realm.views import CastingView, ItemView, PageView
from game.realm import magic_sprites, sprites, words
from game.realm.combat import pieces
from game.realm.combat.frame import Frame
from game.realm.language import _
from game.realm.spellbook import lacks_of, page_tip
from game.ui import Action, Point, Rect, Tip

CARD = 96
CARD_HEIGHT = CARD * sprites.CARD_ASPECT
BOOK_HEIGHT = 40 + CARD_HEIGHT + 20
NARROWEST, WIDEST = 132, 160  # of the room for one card


def _pages(frame: Frame) -> list[PageView]:
    """One card for each spell, by its most useful copy; those that he can cast come first.

    One that is tied up is left out where the spell itself lies there to be woken.
    """
    best: dict[str, PageView] = {}
    for page in sorted(frame.book, key=lambda page: (bool(page.lacks), page.aimless, len(page.lacks))):
        best.setdefault(page.spell, page)
    shown = {casting.spell for casting in _dormant(frame) if casting.who == frame.moves.actor}
    return [page for page in best.values() if not (page.spell in shown and _is_tied_up(page))]


def _is_tied_up(page: PageView) -> bool:
    return any(lack.key == "spell-committed" for lack in page.lacks)


def _dormant(frame: Frame) -> list[CastingView]:
    options = (option for option in frame.moves.options if option.verb in ("energize", "protect"))
    named = {name for option in options for name in (option.piece, option.place)}
    return [casting for casting in frame.fight.castings if casting.id in named]


def book_height(frame: Frame) -> float:
    return BOOK_HEIGHT if frame.book or _dormant(frame) else 0


def draw_book(frame: Frame, rect: Rect) -> None:
    heading, row = rect.cut_top(8)[1].cut_top(24, 8)
    frame.ui.heading(_("Your spells"), _colours(frame, heading))
    cards = [partial(_in_play, frame, casting) for casting in _dormant(frame)]
    _lay_out(frame, row, [*cards, *(partial(_page, frame, page) for page in _pages(frame))])


def _colours(frame: Frame, rect: Rect) -> Rect:
    """Those that are there for the taking. Returns the room that is left."""
    ui, colours = frame.ui, frame.fight.individuals[frame.me or ""].colours
    for colour in reversed(colours):
        term = words.colour_term(colour)
        cell, rect = rect.cut_right(ui.measure(term.name, size=16, face="bold")[0] + 38)
        magic_sprites.mote(ui, colour, (cell.x + 18, cell.cy), 20)
        ui.label(term.name, cell.cut_left(34)[1], 16, INK, "bold")
        ui.region(f"colour:{colour}", cell, tip=Tip(term.name, term.text))
    text = _("Colour here:") if colours else _("No colour here: use a colour chit")
    cell, rect = rect.cut_right(ui.measure(text, size=16, face="italic")[0] + 4, 10)
    ui.label(text, cell, 16, FADED, "italic")
    return rect


def _lay_out(frame: Frame, row: Rect, cards: Sequence[Callable[[Rect], None]]) -> None:
    if len(cards) * NARROWEST > row.w:
        more, row = row.cut_right(84)
        fitting = int(row.w // NARROWEST)
        leaves = -(-len(cards) // fitting)
        leaf = frame.moves.leaf % leaves
        cards = cards[leaf * fitting : (leaf + 1) * fitting]
        caption = _("{leaf} of {leaves}").format(leaf=leaf + 1, leaves=leaves)
        frame.ui.button(
            "more-spells", more.centred(80, 64), _("More"), frame.moves.turn_leaf, size=17, caption=caption
        )
    cells = row.centred(min(row.w, WIDEST * len(cards)), row.h).columns(len(cards))
    for card, cell in zip(cards, cells, strict=True):
        card(cell)


def _card_in(cell: Rect) -> Rect:
    return Rect(cell.cx - CARD / 2, cell.y, CARD, CARD_HEIGHT)


def _caption(frame: Frame, cell: Rect, text: str, colour: str) -> None:
    frame.ui.label(text, Rect(cell.x, cell.y + CARD_HEIGHT + 4, cell.w, 20), 16, colour, "bold", 0.5)


def _page(frame: Frame, page: PageView, cell: Rect) -> None:
    ui, moves, card, place = frame.ui, frame.moves, _card_in(cell), f"{SPELL}:{page.spell}"
    casts = [option for option in moves.options if option.place == place]
    if casts:
        ui.glow(card.inset(-2), colour=VIOLET)
    magic_sprites.spell(ui, page.spell, card.centre, CARD, 1 if casts else 0.45)
    who = frame.view.individuals[moves.actor or ""]
    if not casts:
        lacks = lacks_of(frame.view, who, page)
        _caption(frame, cell, lacks[0].title if lacks else _("Not now"), RED)
    elif page.aimless:
        _caption(frame, cell, _("No target"), FADED)
    else:
        _caption(frame, cell, _("Spends a colour") if casts[0].detail("colour_chit") else _("Ready"), GREEN)
    tip = partial(page_tip, frame.view, who, page)
    ui.target(
        place, card, tip=tip, inspect=partial(magic_sprites.spell_card, ui, page.spell, frame.fight.variant)
    )
    if moves.laid and moves.laid[1] == place and frame.me:
        chit, spot = moves.laid[0], Rect.around((card.cx, card.bottom - 36), 60)
        state = frame.fight.individuals[frame.me].chits.get(chit, ChitState.ACTIVE)
        pieces.playable(ui, frame.fight, frame.me, chit, spot.centre, spot.w, state)
        ui.region(chit, spot, moves.take_back, tip=_("Click to take it back."))


def _in_play(frame: Frame, casting: CastingView, cell: Rect) -> None:
    """An inert spell that a colour chit would wake, or his Protection from Magic."""
    ui, card = frame.ui, _card_in(cell)
    if raise_it := frame.moves.action(f"protect:{casting.id}"):
        carry_card(frame, casting.id, casting.spell, card.centre, raise_it)
        _caption(frame, cell, _("Click to raise"), VIOLET)
        return
    ui.glow(card.inset(-2), colour=VIOLET)
    magic_sprites.spell(ui, casting.spell, card.centre, CARD)
    subject = casting.form if casting.spell == ABSORB and casting.form else casting.bearers[0]
    ui.pill(_("Asleep"), (card.cx, card.cy), VIOLET, 15)
    _caption(frame, cell, _("On you") if subject == frame.me else words.name(subject), VIOLET)
    text = _("Drop a colour chit here to wake it. That is not your action, and is never too slow.")
    text += "\n" + words.spell_card(casting.spell).text
    inspect = partial(magic_sprites.spell_card, ui, casting.spell, frame.fight.variant)
    ui.target(casting.id, card, tip=Tip(words.spell_name(casting.spell), text), inspect=inspect)


def carry_card(frame: Frame, piece: str, spell: str, at: Point, on_click: Action | None = None) -> None:
    """A spell's card that can be dragged."""
    ui, card = frame.ui, Rect.around(at, CARD, CARD_HEIGHT)
    draw = partial(magic_sprites.spell, ui, spell, width=CARD)
    tip, inspect = (
        partial(magic_sprites.spell_tip, spell),
        partial(magic_sprites.spell_card, ui, spell, frame.fight.variant),
    )
    frame.moves.piece(ui, piece, card, draw, on_click, tip, inspect)


def draw_adding(frame: Frame, rect: Rect) -> None:
    """Enchant Artifact: his spells, and the treasure that takes one."""
    ui, options = frame.ui, frame.moves.options
    heading, row = rect.cut_top(8)[1].cut_top(24, 8)
    ui.heading(_("Your spells"), heading)
    cell, row = row.cut_right(NARROWEST, 20)
    treasure = ItemView(options[0].place or "")
    sprites.item(ui, treasure, _card_in(cell).centre, CARD)
    ui.target(treasure.id, _card_in(cell), tip=sprites.item_tip(treasure, owned=False))

    def offer(spell: str, cell: Rect) -> None:
        carry_card(frame, spell, spell, _card_in(cell).centre, frame.moves.action(f"add:{spell}"))

    _lay_out(frame, row, [partial(offer, option.piece) for option in options if option.piece])

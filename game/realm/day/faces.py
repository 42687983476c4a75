"""How each thing that can be picked from the tray is drawn."""

from functools import partial

from art.palette import CREAM, INK, RED
from art.pieces import die
from art.realm import looks
from engine import Option
from engine.realm.content import ITEMS, SPELLS, table_row
from engine.realm.effects import Roll
from engine.realm.odds import dice_for, roll_total
from engine.realm.state import Phase
from engine.realm.terms import ChitState, DiceTable
from engine.realm.variants import BASIC_GAME, Variant
from engine.realm.views import CastingView, IndividualView, ItemView, View
from game.realm import magic_sprites, sprites, words
from game.realm.board import tokens
from game.realm.day.offering import Face
from game.realm.day.panel import card_face, draw_phase
from game.realm.language import _
from game.realm.roll_odds import outcome_name
from game.realm.spellbook.castings import bearers, casting_tip
from game.ui import Point, Rect, Tip, Ui

CARD, SMALL_CARD, PIECE = 152, 108, 72


def _card(width: float) -> Point:
    return width, width * sprites.CARD_ASPECT


def figure(ui: Ui, view: View, option: Option, name: str) -> Face:
    def draw(at: Point) -> None:
        if who := view.individuals.get(name):
            sprites.token(ui, name, at, 62, form=who.form)
        else:
            sprites.denizen(ui, name, at, 62, view=view)

    return Face(option, draw, (66, 66), words.name(name), inspect=partial(tokens.card, ui, name))


def spell(
    ui: Ui,
    option: Option | None,
    name: str,
    caption: str = "",
    width: float = CARD,
    variant: Variant = BASIC_GAME,
) -> Face:
    def draw(at: Point) -> None:
        magic_sprites.spell(ui, name, at, width, variant=variant)

    card = partial(magic_sprites.spell_card, ui, name, variant)
    return Face(option, draw, _card(width), caption, magic_sprites.spell_tip(name), card)


def casting(ui: Ui, view: View, option: Option, cast: CastingView) -> Face:
    card = spell(ui, option, cast.spell, width=SMALL_CARD, variant=view.variant)
    return Face(option, card.draw, card.size, bearers(view, cast), casting_tip(view, cast), card.inspect)


def plaque(ui: Ui, option: Option, icon: str, colour: str, name: str, caption: str, tip: Tip) -> Face:
    """For what has no card of its own."""
    size = _card(SMALL_CARD)

    def draw(at: Point) -> None:
        rect = Rect.around(at, *size)
        ui.paint_in(rect, card_face, "#f0e2bc", None)
        text, picture = rect.inset(6).cut_bottom(54)
        ui.icon(icon, picture.centre, 62, colour)
        ui.paragraph(name, text, 17, INK, "bold", 0.5)

    return Face(option, draw, size, caption, tip)


def curse(ui: Ui, option: Option, target: str) -> Face:
    _kind, who, name = target.split("#")
    look = looks.CURSES[name]
    return plaque(ui, option, look.icon, look.colour, words.name(name), words.name(who), sprites.tip(name))


def runes(ui: Ui, view: View, option: Option) -> Face:
    """An artifact, book or site, or an awakened card that lies with it."""
    box = option.place or ""
    if name := option.detail("spell"):
        return spell(ui, option, str(name), _("Already awake"), SMALL_CARD, view.variant)
    caption = _("{count} unread").format(count=view.spell_cards.get(box, 0))
    if box not in ITEMS:
        look = looks.ACTIVITIES["read_runes"]
        return plaque(ui, option, look.icon, look.colour, words.name(box), caption, sprites.tip(box))
    return artifact(ui, option, box, caption)


def artifact(ui: Ui, option: Option, name: str, caption: str) -> Face:
    item = ItemView(name, active=True)
    card = partial(sprites.item_card, ui, item)

    def draw(at: Point) -> None:
        sprites.item(ui, item, at, SMALL_CARD)

    return Face(option, draw, _card(SMALL_CARD), caption, sprites.item_tip(item), card)


def chit(ui: Ui, who: IndividualView, option: Option | None, piece: str, caption: str = "") -> Face:
    def draw(at: Point) -> None:
        sprites.chit_of(ui, who, piece, at, PIECE)

    return Face(option, draw, (PIECE, PIECE), caption, sprites.chit_tip_of(who, piece))


def wings(ui: Ui, view: View, who: IndividualView, option: Option) -> Face:
    piece = option.piece or ""
    if piece in view.individuals or piece in view.denizens:
        return figure(ui, view, option, piece)
    source = piece.partition(".")[0]
    return chit(ui, who, option, piece, words.spell_name(source) if source in SPELLS else "")


def readiness(ui: Ui, who: IndividualView, option: Option) -> Face:
    """7.9: a chit to alert, or a side of his weapon."""
    piece = option.piece or ""
    if piece in who.chits:
        alerts = option.place == ChitState.ALERTED
        return chit(ui, who, option, piece, _("to time 0") if alerts else _("Go berserk"))
    side = ItemView(piece, True, option.id == "alert")

    def draw(at: Point) -> None:
        sprites.item(ui, side, at, PIECE)

    tip = Tip(words.name(piece), words.weapon_side(piece, side.alerted))
    return Face(option, draw, (PIECE, PIECE), _("Alerted") if side.alerted else _("Unalerted"), tip)


def phase(ui: Ui, option: Option, recorded: Phase, number: int) -> Face:
    def draw(at: Point) -> None:
        draw_phase(ui, Rect.around(at, 150, 90), recorded, words.name(recorded.source))

    return Face(option, draw, (150, 90), _("Phase {number}").format(number=number))


def red_die(ui: Ui, who: IndividualView, option: Option) -> Face:
    """The higher die counts, so the white one may still beat it."""
    pips, table = int(option.piece or 0), DiceTable(str(option.detail("table")))
    count, modifier = dice_for(who.effects, Roll(table, who.place))
    rolls = [[pips]] if count == 1 else [[pips, white] for white in range(1, 7)]
    rows = [table_row(table, roll_total(dice, modifier)) for dice in rolls]
    results = [_result(table, row.result, row.amount) for row in rows]
    chances = [f"{one}: {results.count(one) / len(results):.0%}" for one in dict.fromkeys(results)]

    def draw(at: Point) -> None:
        ui.paint(die, 0, 0, 60, pips, RED if count > 1 else CREAM, at=at, size=84)

    return Face(option, draw, (66, 66), chances[0], Tip(words.name(table), "\n".join(chances)))


def _result(table: DiceTable, result: str, amount: int) -> str:
    """Short enough to stand under a die."""
    return (
        _("{count} lost").format(count=amount)
        if table is DiceTable.VIOLENT_STORM
        else outcome_name(table, result, amount)
    )

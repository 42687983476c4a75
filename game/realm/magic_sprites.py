"""Magic as the art draws it: spell cards, colours, badges and markers."""

from art.lettering import Span
from art.palette import FADED, INK, VIOLET
from art.realm import bewitched, gems, spell_cards
from art.realm.spell_looks import SPELLS
from engine.realm import content
from engine.realm.variants import BASIC_GAME, Variant
from game.realm import sprites, words
from game.realm.language import _
from game.ui import Card, Point, Rect, Tip, Ui


def _needs(spell_id: str) -> tuple[str, str]:
    """The type of Magic chit, which a treasure's own spell lacks, and the colour."""
    values = content.SPELLS[spell_id]
    return values.magic_type or "", values.colour


def spell(
    ui: Ui, spell_id: str, at: Point, width: float, alpha: float = 1, variant: Variant = BASIC_GAME
) -> None:
    """A spell's card, CARD_ASPECT times as high as wide. From 140 wide it also says what it does."""
    card, size = words.spell_card(spell_id, variant), (width, width * sprites.CARD_ASPECT)
    face = SPELLS[spell_id], card.name, *_needs(spell_id), (card.summary, card.duration)
    ui.paint(spell_cards.spell_card, 0, 0, width, *face, at=at, size=size, alpha=alpha)


def spell_back(ui: Ui, magic_type: str, at: Point, width: float) -> None:
    """A face-down spell card of a type from "I" to "VIII"."""
    ui.paint(
        spell_cards.spell_back, 0, 0, width, magic_type, at=at, size=(width, width * sprites.CARD_ASPECT)
    )


def spell_tip(spell_id: str) -> Tip:
    """A spell's name and what it does."""
    card = words.spell_card(spell_id)
    return Tip(card.name, card.text, SPELLS[spell_id].icon)


def spell_card(ui: Ui, spell_id: str, variant: Variant = BASIC_GAME) -> Card:
    """The spell's card enlarged, beside its target, its text and a hint on its use."""
    card, text_width = words.spell_card(spell_id), 460
    text = (
        Span(_("Target: {target}").format(target=card.target) + "\n", VIOLET, bold=True),
        Span(card.text + "\n"),
        Span(card.tip, FADED),
    )

    def draw(rect: Rect) -> None:
        picture, rest = rect.cut_left(220, 28)
        spell(ui, spell_id, picture.centre, 216, variant=variant)
        title, rest = rest.cut_top(56)
        ui.label(card.name, title, 26, INK, "title")
        ui.paragraph(text, rest, 20)

    return Card(248 + text_width, max(310, 64 + ui.measure(text, text_width, 20)[1]), draw)


def gem(ui: Ui, colour: str, at: Point, size: float, alpha: float = 1) -> None:
    """The sign of a colour of magic, or of "any". It can be told from 16 across."""
    ui.paint(gems.gem, 0, 0, size, colour, at=at, size=size, alpha=alpha)


def mote(ui: Ui, colour: str, at: Point, size: float) -> None:
    """A shining gem, for a colour that is present now."""
    ui.paint(gems.mote, 0, 0, size, colour, at=at, size=size * 1.4)


def badge(ui: Ui, kind: str, at: Point, size: float = 28, count: int = 1) -> None:
    """`kind` is a key of `bewitched.BADGES`."""
    ui.paint(bewitched.badge, 0, 0, size, kind, count, at=at, size=size)


def spell_marker(ui: Ui, spell_id: str, at: Point, size: float, on_tile: bool = False) -> None:
    """A spell that lies on a clearing (round) or on a tile (hexagonal)."""
    face = SPELLS[spell_id], _needs(spell_id)[1], on_tile
    ui.paint(bewitched.spell_marker, 0, 0, size, *face, at=at, size=size * 1.2)

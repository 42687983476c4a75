"""One page of a spell book: the card, what it needs, and what it lacks."""

from functools import partial

from art.palette import BRASS, FADED, INK
from engine.realm.content import SPELLS
from engine.realm.views import IndividualView, PageView, View
from game.realm import magic_sprites, sprites, words
from game.realm.language import _
from game.realm.spellbook.easel import Easel
from game.realm.spellbook.lacks import READY, verdict
from game.ui import Rect, Span, Ui

CARD_WIDTH = 150
PADDING, GAP, HEAD, TEXT_SIZE = 10, 14, 58, 17


def _text(view: View, who: IndividualView, page: PageView | str, full: bool) -> list[Span]:
    """`full` adds the spell's rules."""
    if isinstance(page, str):
        return [Span(words.spell_card(page).text)]
    spans = verdict(view, who, page)
    if full:
        spans.append(Span("\n" * bool(spans) + words.spell_card(page.spell).text))
    hint = Span("\n" * bool(spans) + words.spell_card(page.spell).tip, FADED)
    return spans if len(page.lacks) > 1 else [*spans, hint]


def page_height(
    ui: Ui, width: float, view: View, who: IndividualView, page: PageView | str, full: bool
) -> float:
    text = ui.measure(_text(view, who, page, full), width - CARD_WIDTH - GAP - 2 * PADDING, TEXT_SIZE)[1]
    return max(CARD_WIDTH * sprites.CARD_ASPECT, HEAD + text) + 2 * PADDING


def draw_page(
    ui: Ui,
    region: str,
    rect: Rect,
    view: View,
    who: IndividualView,
    page: PageView | str,
    easel: Easel,
    full: bool,
) -> None:
    """A spell's id in place of a page is one that others have only seen him cast."""
    spell = page if isinstance(page, str) else page.spell
    ready = isinstance(page, PageView) and bool(who.place) and not page.lacks
    ui.wash(rect, READY + "1c" if ready else FADED + "14", 8, READY if ready else BRASS)
    picture, text = rect.inset(PADDING).cut_left(CARD_WIDTH, GAP)
    picture = picture._replace(h=CARD_WIDTH * sprites.CARD_ASPECT)
    easel.spell(ui, spell, picture.centre, CARD_WIDTH, variant=view.variant)
    inspect = partial(magic_sprites.spell_card, ui, spell, view.variant)
    ui.region(region, rect, inspect=inspect)
    ui.region(f"{region}:card", picture, tip=magic_sprites.spell_tip(spell), inspect=inspect)
    title, text = text.cut_top(30)
    ui.label(words.spell_name(spell), title, 21, INK, "title")
    line, text = text.cut_top(HEAD - 34, 4)
    gem, line = line.cut_left(20, 6)
    magic_sprites.gem(ui, SPELLS[spell].colour, gem.centre, 20)
    shared = view.variant.enhanced_artifacts and SPELLS[spell].magic_type
    ui.label(_needs(spell, None if isinstance(page, str) or shared else page.item), line, 16, FADED, "italic")
    ui.paragraph(_text(view, who, page, full), text, TEXT_SIZE)


def _needs(spell: str, item: str | None) -> str:
    colour = words.colour_term(SPELLS[spell].colour).name
    if item:
        return _("{colour}, with the {item}").format(colour=colour, item=words.name(item))
    return _("{colour}, with a type {numeral} chit").format(colour=colour, numeral=SPELLS[spell].magic_type)

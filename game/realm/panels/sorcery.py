"""The magic on a character's panel: his spells, the spells on him, and the shape that he has taken."""

from collections.abc import Callable
from functools import partial

from art.palette import CREAM, FADED, INK, VIOLET
from engine.realm.content import CONTENT, hardiness
from engine.realm.terms import MIST
from engine.realm.views import IndividualView, View
from game.realm import magic_sprites, sprites, words
from game.realm.language import _
from game.realm.panels.handling import spread
from game.realm.panels.page import Page
from game.realm.spellbook import page_tip
from game.realm.spellbook.castings import casting_tip, condition
from game.realm.spellbook.lacks import READY
from game.realm.words import folk
from game.ui import Rect, Span, Tip

Mark = tuple[str, str, Tip]
MARKER = 36


def marks(view: View, who: IndividualView) -> list[Mark]:
    """A label, a colour and a tooltip for each curse and spell on him."""
    found = [(_("Curse: {curse}").format(curse=words.name(c)), VIOLET, sprites.tip(c)) for c in who.curses]
    for curse in who.dormant_curses:
        lead = Span(words.glossary("nullifying").text + "\n", VIOLET, bold=True)
        tip = Tip(words.name(curse), (lead, Span(words.describe(curse))))
        found.append((_("Dormant: {curse}").format(curse=words.name(curse)), FADED, tip))
    for casting in view.castings:
        if who.id in casting.bearers:
            now, name = condition(casting, who.id), words.spell_name(casting.spell)
            label = name if who.id in casting.working else f"{name}: {now.label}"
            found.append((label, now.colour, casting_tip(view, casting, who.id)))
    return found


def draw_form(page: Page, who: IndividualView) -> None:
    if not (form := who.form):
        return
    ui = page.ui
    page.heading(_("Transformed"), words.name(form))
    text = words.form_term(form).text if form in CONTENT.forms else folk.hardiness(*hardiness(form))
    sides = () if form == MIST else (False,) if form in CONTENT.forms else (False, True)
    row = page.take(max(60, ui.measure(text, page.rect.w - 66 * len(sides), 16)[1]) + 4)
    card = partial(sprites.denizen_card, ui, who.id, page.context.view) if sides else None
    ui.region("side:form", row, tip=Tip(*words.glossary("transformed")), inspect=card)
    for dark in sides:
        cell, row = row.cut_left(58, 8)
        sprites.denizen(ui, form, (cell.cx, cell.y + 30), 54, dark)
    ui.paragraph(text, row, 16)


def draw_spells(page: Page, who: IndividualView, open_book: Callable[[str], object]) -> None:
    """His own book, or for others what they have seen him cast."""
    ui, view = page.ui, page.context.view
    own, show = view.owned.get(who.id), partial(open_book, who.id)
    spells = [one.spell for one in own.book] if own else who.spells_shown
    if not (spells and view.variant.has_magic):
        return
    row = page.take(MARKER + 12)
    if ui.hovers("side:book"):
        ui.wash(row, FADED + "28")
    ui.region("side:book", row, show, tip=_("Click to open the spell book."))
    title, room = row.cut_left(max(70, ui.measure(_("Spells"), size=15, face="title")[0] + 8))
    top, bottom = title.inset(0, 4).rows(2)
    ui.label(_("Spells"), top, 15, FADED, "title")
    ready = [not one.lacks for one in own.book] if own else []
    note = _("{count} ready").format(count=sum(ready)) if own else _("seen")
    ui.label(note, bottom, 16, READY if any(ready) else FADED, "italic")
    for index, at in enumerate(spread(room, len(spells), MARKER + 4, 4, align=0)):
        spell, place = spells[index], Rect.around(at, MARKER + 4)
        magic_sprites.spell_marker(ui, spell, at, MARKER)
        if own and ready[index]:
            ui.icon("fairy-wand", (place.x + 6, place.y + 6), 18, CREAM, INK)
        tip = (
            partial(page_tip, view, who, own.book[index]) if own else partial(magic_sprites.spell_tip, spell)
        )
        card = partial(magic_sprites.spell_card, ui, spell, view.variant)
        ui.region(f"side:spell:{index}", place, show, tip=tip, inspect=card)

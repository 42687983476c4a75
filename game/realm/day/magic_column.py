"""Beside the map while planning: the spells that he can wake this morning."""

from collections.abc import Sequence
from functools import partial

from art.palette import BRASS, CREAM, INK, VIOLET
from engine.realm.content import MONSTERS, SPELLS
from engine.realm.views import IndividualView
from game.realm import magic_sprites, sprites, words
from game.realm.context import Context
from game.realm.day import intents, waking
from game.realm.day.panel import card_face
from game.realm.day.pauses import Pause
from game.realm.day.waking import Waking
from game.realm.language import _
from game.ui import BAR_WIDTH, Rect, Ui

WIDTH, ROW, GAP = 350, 100, 8
TOP, SWITCH, FOOT = 44, 36, 12


def draw_magic(ui: Ui, room: Rect, context: Context, who: IndividualView, switches: Sequence[Pause]) -> None:
    """`switches` are those for which the tray has no room."""
    casts, wakings = bool(switches), waking.wakings_of(context.session, context.view, who)
    if not (casts or wakings):
        return
    content = len(wakings) * (ROW + GAP)
    rect = room._replace(w=WIDTH, h=min(room.h, TOP + content + SWITCH * casts + FOOT))
    ui.panel(rect, leather=True)
    head, rest = rect.inset(16, 0).cut_bottom(FOOT)[1].cut_top(TOP)
    ui.heading(_("Magic today"), head.cut_bottom(30)[0].cut_top(24)[0], BRASS)
    switch, cards = rest.cut_bottom(SWITCH * casts)
    if casts:
        intents.draw_switches(ui, switch.inset(4, 2), context, switches)
    with ui.scroll("wakings", cards._replace(w=cards.w + BAR_WIDTH), content) as page:
        for one in wakings:
            card, page = page.cut_top(ROW, GAP)
            _draw_waking(ui, card.inset(1), context, who, one)


def _draw_waking(ui: Ui, rect: Rect, context: Context, who: IndividualView, one: Waking) -> None:
    spell, form = one.casting.spell, one.casting.form
    id, colour = f"wake:{one.casting.id}", SPELLS[spell].colour
    ui.paint_in(rect, card_face, CREAM if one.ordered else "#d9c698" if one.chit else "#b9aa88", None)
    face, text = rect.inset(8, 6).cut_left(56, 14)
    if form:
        sprites.token(ui, who.id, face.centre, 50, form=form)
    else:
        magic_sprites.spell_marker(ui, spell, face.centre, 48)
    magic_sprites.gem(ui, colour, (face.right - 4, face.cy + 20), 22)
    title, note = text.cut_top(30)
    label = _("Wake {spell}").format(spell=words.spell_name(spell))
    tip, name = magic_sprites.spell_tip(spell), words.colour_term(colour).name
    if one.chit is None:
        ui.label(words.spell_name(spell), title, 19, INK, "bold")
        why = _("Asleep. To wake it another day, enchant a {colour} chit.").format(colour=name)
        ui.paragraph(_("Asleep. You must be in a clearing to wake it.") if who.road else why, note, 16, INK)
        ui.region(id, rect, tip=tip)
        return
    switch = partial(waking.switch, context.session, context.view, who, one)
    ui.toggle(id, title, label, one.ordered, lambda _wanted: switch())
    spent = words.colour_term(waking.colour_chits(who)[one.chit]).name
    cost = _("From the start of your turn until Midnight. Fatigues a {colour} chit.")
    if form in MONSTERS:
        cost = _("Be the {monster} from your turn until Midnight. Fatigues a {colour} chit.")
    cost = cost.format(colour=spent, monster=words.name(form or who.id))
    ui.paragraph(cost, note, 16, VIOLET if one.ordered else INK, "italic")
    ui.region(id, rect, switch, tip=tip, inspect=partial(magic_sprites.spell_card, ui, spell))

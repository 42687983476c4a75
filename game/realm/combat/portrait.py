"""The denizen that is pointed at or aimed at, enlarged, with both of its sides."""

import math

from art import widgets
from art.palette import CREAM, FADED, INK
from art.pen import Pen
from art.realm import cards
from engine.realm.combat.sheets import is_fickle
from engine.realm.components import Face
from engine.realm.content import MONSTERS, NATIVES, OWNER_OF
from engine.realm.odds import TURNS
from game.realm import sprites, words
from game.realm.combat import pieces
from game.realm.combat.fight import Fight
from game.realm.language import _
from game.ui import Rect, Ui
from game.words import N_

NOTES_HEIGHT = 292
LEAST_HEIGHT = NOTES_HEIGHT + 130
PICTURE = (0, 0, 328, 300)
SPECIALS: dict[str | None, str] = {
    "grip": N_("It has hold of its victim, and its next hit kills, armor or no."),
    "curse": N_("It attacks with a spell. A hit lays a curse on you, whatever your armor."),
    "power_of_the_pit": N_(
        "It attacks with a spell of type V. A hit ignores armor, and a roll says what it does: it may kill."
    ),
}


def height_for(width: float) -> float:
    return NOTES_HEIGHT + (width - 28) * PICTURE[3] / PICTURE[2] + 32


def draw(ui: Ui, rect: Rect, fight: Fight, counter: str) -> None:
    look, dark = sprites.denizen_side(fight.forms.get(counter, counter)).look, counter in fight.dark
    ui.panel(rect, leather=True)
    notes, window = rect.inset(14).cut_bottom(NOTES_HEIGHT, 4)
    bounds = *PICTURE[:3], math.ceil(PICTURE[2] * window.h / window.w / 20) * 20  # few heights to paint
    picture = window.centred(window.w, window.w * bounds[3] / bounds[2])
    with ui.clip(window):
        if not ui.picture(cards.portrait, *bounds, look, bounds=bounds, into=picture):
            ui.fill(window, look.colour)
            ui.icon(look.icon, window.centre, min(150, window.h * 0.7), look.metal, INK)
    ui.parchment(notes, frame=False, lift=2)
    plate = Rect.around((rect.cx, notes.y), notes.w - 16, 42)
    ui.paint_in(plate, _plate, look.colour)
    title = words.name(counter)
    if form := fight.forms.get(counter):
        title = f"{words.name(form)} ({title})"
    ui.label(title, plate.inset(12, 0), 22, CREAM, "title", 0.5, "#00000050")
    inner = notes.inset(12, 0)
    ui.paragraph(_toughness(fight, counter), inner.moved(0, 28), 17, INK, "italic", 0.5)
    now, turned = _("This side"), _("If it flips")
    if is_fickle(counter) and counter not in fight.employers:
        now = _("This side: {chance:.0%}").format(chance=1 - TURNS)
        turned = _("If it flips: {chance:.0%}").format(chance=TURNS)
    if fight.can_grip(counter):
        turned = _("Before it seized") if dark else _("Once it hits")
    for cell, side, title in zip(inner.columns(2), (dark, not dark), (now, turned), strict=True):
        pieces.denizen(ui, fight, counter, (cell.cx, notes.y + 120), 88, side)
        ui.label(title, Rect(cell.x, notes.y + 170, cell.w, 22), 17, INK, "bold", 0.5)
        for index, text in enumerate(_values(fight.counter(counter).face(side))):
            ui.label(text, Rect(cell.x, notes.y + 192 + index * 19, cell.w, 20), 16, FADED, align=0.5)
        if (special := fight.counter(counter).face(side).special) in SPECIALS:
            ui.region(f"portrait:side:{side:d}", cell, tip=_(SPECIALS[special]))
    if monster := MONSTERS.get(counter):
        bounty = _("Bounty: {fame} Fame, {notoriety} Notoriety")
        text = bounty.format(fame=monster.fame, notoriety=monster.notoriety)
        ui.label(text, inner.cut_bottom(42)[0], 17, FADED, "italic", 0.5)
    elif native := NATIVES.get(counter):
        text = _("Bounty: {notoriety} Notoriety, {gold} gold").format(
            notoriety=native.notoriety, gold=native.gold
        )
        ui.label(text, inner.cut_bottom(42)[0], 17, FADED, "italic", 0.5)


def _plate(pen: Pen, w: float, h: float, colour: str) -> None:
    widgets.plate(pen, 0, 0, w, h, colour)


def _toughness(fight: Fight, counter: str) -> str:
    if counter in OWNER_OF:
        return _("It cannot be attacked: kill the {owner}.").format(owner=words.name(OWNER_OF[counter]))
    toughness, armored = fight.hardiness(counter)
    text = _("Armored. {harm} harm kills it.") if armored else _("Unarmored. {harm} harm kills it.")
    return text.format(harm=words.weight_name(toughness))


def _values(face: Face) -> list[str]:
    """The counter's figures in words."""
    specials = {"grip": _("Kills outright"), "curse": _("Curses"), "power_of_the_pit": _("Power of the Pit")}
    if face.special:
        lines = [specials[face.special]]
    elif face.harm is None:
        lines = [_("No attack")]
    else:
        lines = [
            (_("{harm}, sharp") if face.stars else _("{harm} harm")).format(harm=words.weight_name(face.harm))
        ]
    if face.time is not None:
        lines.append(_("Attack time {time}").format(time=face.time))
    if face.move is not None:
        lines.append(_("Move time {time}").format(time=face.move))
    return lines

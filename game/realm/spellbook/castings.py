"""The spells in force: on whom each lies, for how long, and whether it is working."""

from functools import partial
from typing import NamedTuple

from art.palette import AMBER, FADED, INK, RED, TEAL, lit
from art.widgets import WOOD
from engine.realm.content import SPELLS
from engine.realm.views import CastingView, View
from game.realm import magic_sprites, words
from game.realm.language import _
from game.realm.spellbook.lacks import READY
from game.ui import Rect, Span, Tip, Ui
from game.words import N_

MARKER = 44
_ENDINGS = {
    "instant": N_("Acts once."),
    "attack": N_("Attacks this round."),
    "combat": N_("Ends at Midnight."),
    "day": N_("Ends at the next Sunset."),
    "phase": N_("Lasts one phase or round."),
    "fly": N_("Lasts for one flight."),
    "permanent": N_("Stays until broken."),
}


class Condition(NamedTuple):
    label: str
    colour: str
    meaning: str


def condition(casting: CastingView, bearer: str | None = None) -> Condition:
    """4.6.7f, 4.6.7h, 4.6.10d: for one of its bearers, or for them all."""
    spell = SPELLS[casting.spell]
    if casting.pending:
        return Condition(_("Being cast"), TEAL, _("It comes to life once everyone has chosen a target."))
    if not casting.energized and spell.duration == "phase":
        return Condition(_("Waiting"), lit(AMBER, -0.3), words.duration_term("phase").text)
    if not casting.energized:
        text = _("It is inert until {colour} magic wakes it, and then works until Midnight.")
        colour = _("any") if spell.colour == "any" else words.colour_term(spell.colour).name
        return Condition(_("Asleep"), WOOD, text.format(colour=colour))
    if not casting.working or (bearer and bearer not in casting.working):
        return Condition(_("Nullified"), RED, words.glossary("nullifying").text)
    return Condition(_("Working"), READY, words.duration_term(spell.duration).text)


def bearers(view: View, casting: CastingView) -> str:
    spells = {other.id: other.spell for other in view.castings}
    named = [words.spell_name(spells[name]) for name in casting.bearers if name in spells]
    others = [name for name in casting.bearers if name not in spells]
    return words.listed([*named, words.counted(others)] if others else named)


def summary(view: View, casting: CastingView) -> str:
    parts = [_("On: {targets}.").format(targets=bearers(view, casting))] if casting.bearers else []
    if casting.form:
        parts.append(_("Shape: {form}.").format(form=words.name(casting.form)))
    if casting.who:
        parts.append(_("Caster: {who}.").format(who=words.name(casting.who)))
    if casting.working and (spared := [name for name in casting.bearers if name not in casting.working]):
        parts.append(_("Nullified on: {targets}.").format(targets=words.counted(spared)))
    return " ".join([*parts, _(_ENDINGS[SPELLS[casting.spell].duration])])


def casting_tip(view: View, casting: CastingView, bearer: str | None = None) -> Tip:
    now, card = condition(casting, bearer), words.spell_card(casting.spell)
    lead = Span(f"{now.label}. ", now.colour, bold=True)
    return Tip(card.name, (lead, Span(f"{now.meaning}\n{summary(view, casting)}\n"), Span(card.text, FADED)))


def casting_height(ui: Ui, width: float, view: View, casting: CastingView) -> float:
    return max(MARKER + 12, 36 + ui.measure(summary(view, casting), width - MARKER - 14, 16)[1])


def draw_casting(ui: Ui, region: str, rect: Rect, view: View, casting: CastingView) -> None:
    marker, text = rect.cut_left(MARKER + 6, 8)
    magic_sprites.spell_marker(ui, casting.spell, (marker.cx, marker.y + 4 + MARKER / 2), MARKER)
    (title, text), now = text.cut_top(28), condition(casting)
    used = ui.pill(now.label, (title.right, title.cy), now.colour, 15, 1)
    ui.label(words.spell_name(casting.spell), title.cut_right(used, 6)[1], 18, INK, "bold")
    ui.paragraph(summary(view, casting), text, 16, FADED)
    card = partial(magic_sprites.spell_card, ui, casting.spell, view.variant)
    ui.region(region, rect, tip=partial(casting_tip, view, casting), inspect=card)

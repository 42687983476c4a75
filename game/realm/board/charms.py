"""The badges under a counter: the spells and curses on it, and what else magic has done to it."""

from collections.abc import Sequence
from functools import partial

from art.palette import INK, RED, VIOLET
from art.realm import bewitched
from engine.realm.content import PART_OF
from engine.realm.magic.bewitching import CONTROLLING, PACIFYING
from engine.realm.views import CastingView, View
from game.realm import magic_sprites, words
from game.realm.board.lens import Lens
from game.realm.language import _, pgettext
from game.realm.spellbook.castings import casting_tip, condition
from game.ui import Rect, Span, Text, Tip
from game.words import N_

BADGE = 26
_TITLES = {
    "spell": N_("Spells at work"),
    "inert": N_("Spells that are waiting"),
    "nullified": N_("Nullified spells"),
    "pacified": N_("Pacified"),
    "controlled": N_("Controlled"),
}
_LIST_LIMIT = 6

Hold = tuple[CastingView, str]
"""A spell, and one of its bearers."""


def _holds(view: View, names: Sequence[str]) -> list[Hold]:
    """Each spell on these figures, or on their chits, belongings or clubs, once."""
    if not view.castings:
        return []
    parts = [*names, *(PART_OF[name] for name in names if name in PART_OF)]
    for who in filter(None, map(view.individuals.get, names)):
        parts += [*who.chits, *(item.id for item in (*who.belongings, *who.frozen) if item)]
    bearers = ((casting, [one for one in parts if one in casting.bearers]) for casting in view.castings)
    return [(casting, borne[0]) for casting, borne in bearers if borne and not casting.pending]


def _kind(casting: CastingView, bearer: str) -> str:
    if not casting.energized:
        return "inert"
    if bearer not in casting.working:
        return "nullified"
    return (
        "pacified"
        if casting.spell in PACIFYING
        else "controlled"
        if casting.spell in CONTROLLING
        else "spell"
    )


def spell_line(casting: CastingView, bearer: str) -> tuple[Span, ...]:
    now, card = condition(casting, bearer), words.spell_card(casting.spell)
    return Span(f"{card.name} ({now.label}): ", VIOLET, bold=True), Span(card.summary)


def _spells_tip(view: View, kind: str, holds: Sequence[Hold]) -> Tip:
    if len(holds) == 1 and kind not in ("pacified", "controlled"):
        return casting_tip(view, *holds[0])
    spans = [span for hold in holds for span in (*spell_line(*hold), Span("\n"))]
    meaning = (
        words.glossary(kind).text if kind in ("pacified", "controlled") else condition(*holds[0]).meaning
    )
    return Tip(_(_TITLES[kind]), (*spans, Span(meaning)) if kind != "spell" else tuple(spans[:-1]))


def _curse_lines(view: View, names: Sequence[str]) -> list[tuple[Span, ...]]:
    lines: list[tuple[Span, ...]] = []
    for who in filter(None, map(view.individuals.get, names)):
        for curse in (*who.curses, *who.dormant_curses):
            title = _("Curse: {curse}. ") if curse in who.curses else _("Curse, nullified for now: {curse}. ")
            lines.append(
                (Span(title.format(curse=words.name(curse)), RED, bold=True), Span(words.describe(curse)))
            )
    return lines


def _curses_tip(view: View, names: Sequence[str]) -> Tip:
    spans = [span for line in _curse_lines(view, names) for span in (*line, Span("\n"))]
    return Tip(words.glossary("curses").name, tuple(spans[:-1]))


def _state_tips(view: View, name: str) -> dict[str, Tip]:
    who, tips = view.individuals.get(name), {}
    if (who or view.denizens[name]).aloft:
        tips["flying"] = Tip(*words.glossary("flying"))
    if who and who.in_forest:
        tips["forest"] = Tip(_("In the forest"), _("Off the roads, and in no clearing until the next Move."))
    if who and who.asleep:
        tips["asleep"] = Tip(
            pgettext("a character", "Asleep"),
            _("Lulled by the Flowers of Rest: no more phases until Sunset."),
        )
    return tips


def charm_lines(view: View, names: Sequence[str]) -> list[Text]:
    """For the tooltip of a counter or a stack."""
    lines: list[Text] = []
    for name in names:
        figure = view.individuals.get(name) or view.denizens[name]
        if figure.form:
            text = _("{who} has the shape of: {form}.").format(
                who=words.name(name), form=words.name(figure.form)
            )
            lines.append((Span(text, INK, bold=True),))
    if sleep := _state_tips(view, names[0]).get("asleep"):
        lines.append(sleep.text)
    holds = _holds(view, names)
    lines += [*_curse_lines(view, names), *(spell_line(*hold) for hold in holds[:_LIST_LIMIT])]
    if len(holds) > _LIST_LIMIT:
        lines.append(_("More spells are listed in the spell book."))
    return lines


def draw_charms(lens: Lens, id: str, names: Sequence[str], piece: Rect) -> None:
    """A row under a counter or a stack, closed up so as to be no wider than it."""
    view, by_kind = lens.view, dict[str, list[Hold]]()
    for hold in _holds(view, names):
        by_kind.setdefault(_kind(*hold), []).append(hold)
    badges = {kind: (len(holds), partial(_spells_tip, view, kind, holds)) for kind, holds in by_kind.items()}
    cursed = [view.individuals[name] for name in names if name in view.individuals]
    if curses := sum(len(who.curses) + len(who.dormant_curses) for who in cursed):
        badges["cursed"] = curses, partial(_curses_tip, view, names)
    states = _state_tips(view, names[0])
    if not (badges or states):
        return
    kinds = [kind for kind in bewitched.BADGES if kind in badges or kind in states]
    across = round(BADGE * max(0.875, lens.size))
    step = min(across * 0.95, (piece.w + across * 0.4) / max(1, len(kinds) - 1))
    for index, kind in enumerate(kinds):
        at = piece.cx + (index - (len(kinds) - 1) / 2) * step, piece.bottom + across * 0.36
        magic_sprites.badge(lens.ui, kind, at, across, badges[kind][0] if kind in badges else 1)
        tip = badges[kind][1] if kind in badges else states[kind]
        lens.ui.region(f"charm:{id}:{kind}", Rect.around(at, step, across), tip=tip)

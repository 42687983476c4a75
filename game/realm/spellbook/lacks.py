"""What keeps a character from casting a spell, and what he can do about it."""

from typing import NamedTuple

from art.palette import FADED, GREEN, RED, lit
from engine import Refusal
from engine.realm.board import CLEARINGS, tile_of
from engine.realm.content import SPELLS
from engine.realm.magic.colours import COLOUR_OF, serves
from engine.realm.terms import ChitState
from engine.realm.views import IndividualView, PageView, View
from game.realm import words
from game.realm.language import _
from game.realm.roll_odds import SPELL_TABLES, table_line
from game.ui import Span, Tip
from game.words import N_

MOST_PLACES = 3
READY = lit(GREEN, -0.25)
_ANY_TITLE = N_("Not this round")
_TITLES = {
    "needs-seasons": N_("No weather"),
    "at-peace": N_("At peace"),
    "book-of-another-type": N_("Must be learned"),
    "spell-committed": N_("Tied up"),
    "item-spent": N_("Used today"),
    "just-drained": N_("Next round"),
    "only-in-cave": N_("Needs a cave"),
    "only-in-mountain": N_("Needs a mountain"),
    "too-slow-to-cast": N_("Too slow"),
}
_REGAINING = {
    ChitState.FATIGUED: N_("Plan a Rest phase to bring one back."),
    ChitState.WOUNDED: N_("Yours is wounded. Rest heals it."),
    ChitState.ENCHANTED: N_("Yours is a colour chit. Spend or release it, then rest it."),
    ChitState.COMMITTED: N_("Yours is tied up until its spell ends."),
}


class Lack(NamedTuple):
    """`title` is two to four words."""

    title: str
    remedy: str


def lacks_of(view: View, who: IndividualView, page: PageView) -> list[Lack]:
    return [_lack(view, who, page.spell, refusal) for refusal in page.lacks]


def _lack(view: View, who: IndividualView, spell: str, refusal: Refusal) -> Lack:
    needs = SPELLS[spell]
    if refusal.key == "no-magic-chit":
        states = [
            now for chit, now in who.chits.items() if who.values_of(chit).magic_type == needs.magic_type
        ]
        remedy = next((text for now, text in _REGAINING.items() if now in states), None)
        title = _("No type {numeral} chit").format(numeral=needs.magic_type)
        return Lack(title, _(remedy) if remedy else _("You own none of that type just now."))
    if refusal.key == "no-colour":
        title = _("No {colour} magic").format(colour=words.colour_term(needs.colour).name)
        return Lack(
            _("No colour magic") if needs.colour == "any" else title, _supply(view, who, needs.colour)
        )
    if refusal.key == "spell-committed" and _sleeps_on(view, who, spell):
        text = _("It lies on you already. A {colour} chit wakes it, in your plan or in a fight.")
        return Lack(_("Cast and asleep"), text.format(colour=words.colour_term(needs.colour).name))
    if refusal.key == "transmorphized":
        return Lack(_("In another shape"), _("You can cast again once its spell is asleep or broken."))
    return Lack(_(_TITLES.get(refusal.key, _ANY_TITLE)), words.refusal_text(refusal))


def _sleeps_on(view: View, who: IndividualView, spell: str) -> bool:
    return SPELLS[spell].duration == "permanent" and any(
        casting.spell == spell and who.id in casting.bearers and not (casting.energized or casting.pending)
        for casting in view.castings
    )


def _supply(view: View, who: IndividualView, colour: str) -> str:
    """4.6.2, 4.6.4: the ways to a colour, the handiest first."""
    types = {chit: who.values_of(chit).magic_type for chit in who.chits}
    chits = [chit for chit, kind in types.items() if kind in COLOUR_OF and serves(colour, [COLOUR_OF[kind]])]
    ways = []
    if active := [chit for chit in chits if who.chits[chit] in (ChitState.ACTIVE, ChitState.ALERTED)]:
        ways.append(_("Plan two Enchant phases for a type {numeral} chit.").format(numeral=types[active[0]]))
    elif tired := [chit for chit in chits if who.chits[chit] in (ChitState.FATIGUED, ChitState.WOUNDED)]:
        ways.append(_("Rest a type {numeral} chit, then enchant it.").format(numeral=types[tired[0]]))
    if places := _places_with(view, colour):
        ways.append(_("It is found in {places}.").format(places=words.listed(places[:MOST_PLACES])))
    coming = view.calendar.colours_to_come(view.day, view.last_day)
    if day := next((day for day, colours in coming.items() if serves(colour, colours)), None):
        ways.append(_("It is everywhere on day {day}.").format(day=day))
    return " ".join(ways) or words.colour_term(colour).text


def _places_with(view: View, colour: str) -> list[str]:
    """A tile that has it throughout is named once."""
    clearings = [place for place, colours in view.colours.items() if serves(colour, colours)]
    places = (tile if set(CLEARINGS[tile := tile_of(c)]) <= set(clearings) else c for c in clearings)
    return [words.name(place) for place in dict.fromkeys(places)]


def verdict(view: View, who: IndividualView, page: PageView) -> list[Span]:
    """That a spell can be cast, or each thing that it lacks, a line to each."""
    spans: list[Span] = []
    for lack in lacks_of(view, who, page):
        spans += [Span("\n" * bool(spans) + f"{lack.title}. ", RED, bold=True), Span(lack.remedy)]
    if spans or not who.place:
        return spans
    if page.aimless:
        return [Span(_("Ready, but with no target here. "), FADED, bold=True), _target(page.spell)]
    cost = "" if serves(SPELLS[page.spell].colour, who.colours) else _("It will spend a colour chit.")
    return [Span(_("Ready to cast in the evening. "), READY, bold=True), Span(cost), _target(page.spell)]


def _target(spell: str) -> Span:
    return Span("\n" + _("Target: {target}").format(target=words.spell_card(spell).target))


def page_tip(view: View, who: IndividualView, page: PageView) -> Tip:
    card = words.spell_card(page.spell)
    table = SPELL_TABLES.get(page.spell)
    rolls = (Span("\n"), *table_line(who, table)) if table else ()
    return Tip(card.name, (*verdict(view, who, page), Span("\n" + card.text, FADED), *rolls))

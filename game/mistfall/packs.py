"""Mistfall's content packs in words: the rules that they must keep, and their pages in the reference."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.mistfall.content import BOSSES, CARDS, DECK_OF, DESIGNS, ENCOUNTERS, LOCATIONS, QUESTS, SHEETS
from engine.mistfall.reckoning import kind_of
from engine.mistfall.terms import Section
from game.mistfall.language import _
from game.words import N_

if TYPE_CHECKING:
    from art.lettering import Span
    from game.packs.pieces import Page

_RULES = {
    "too-many": N_("This list takes at most {limit}."),
    "too-few": N_("To replace “{table}”, the pack needs some of its own."),
    "no-encounter": N_("To replace the encounters, the pack needs one for “{terrain}”."),
    "pile": N_("A hero has {least} to {most} cards here, counting their copies."),
    "cost": N_("An advanced feat has a cost, and no other card has."),
    "needs-field": N_("This field is needed here."),
    "not-here": N_("This field has no use here."),
    "needs-amount": N_("This needs a number other than 0."),
    "no-amount": N_("This effect takes no “n” or “per”."),
    "no-minus": N_("This effect's numbers must be above 0."),
    "quest-amount": N_("This effect takes no “per”, and an “n” of at most {limit}."),
    "holds-nothing": N_("Tokens lie only on a card in the Hero Area that “holds” enough of them."),
    "does-nothing": N_("This needs at least one effect."),
    "must-be-direct": N_('Only an action attacks: write harm = "direct".'),
    "played": N_("A trigger on “played” has a keyword, and no other has."),
    "placing": N_("The action that places a card comes first, and is played from the hand."),
    "never-met": N_("No quest names this, so it would never be met."),
    "too-few-locations": N_("These terrains have only {limit} locations to lay."),
    "overlap": N_("The tiles at {one} and {other} overlap. A tile is 2 wide."),
    "cut-off": N_("The party could not reach the tile at {one}."),
    "not-a-spot": N_("{one} is not among the quest's “spots”."),
    # The components' own checks are known by their words.
    "afflict needs a condition": N_("“afflict” needs a “condition”."),
    "that cannot be done to them": N_("This effect cannot be done “to” them: heroes and enemies differ."),
    "a Reflex, and nothing else, answers a moment": N_("A Reflex has “on”, and no other action has."),
    "an action's hits come first, so that they can be foreseen": N_("An action's hits come first."),
    "only an attack can be boosted": N_("Only an attack can be boosted."),
    "it could never reach the Hero Area": N_("A card that works in the Hero Area needs “stays”."),
    "it does not hold its own tokens": N_("“tokens” cannot be more than “holds”."),
    "rage adds numbers to numbers, and lists to lists": N_(
        "“rage” adds numbers to numbers, and lists to lists."
    ),
}


def rule_text(rule: str) -> str:
    return _(_RULES[rule])


def _said(text: Sequence["Span"]) -> str:
    return "".join(span.text for span in text)


def page(piece: str) -> "Page":
    # Here, as checking a pack needs none of the table.
    from game.mistfall import looks, sprites
    from game.mistfall.words import cards, lore, name
    from game.packs.pieces import Page
    from game.reference.entries import Picture

    copy = piece if piece in CARDS or piece in DECK_OF or piece in BOSSES else f"{piece}#1"
    if piece in SHEETS:
        picture = Picture(220, 220, lambda ui, at: sprites.portrait(ui, piece, at))
        return Page(lore.HEROES[piece].calling, picture, [_said(cards.hero_text(piece))], [Section.SETUP])
    if piece in DESIGNS:
        picture = Picture(210, 292, lambda ui, at: sprites.card(ui, copy, at))
        return Page(name(CARDS[copy].keywords[0]), picture, [_said(cards.full_text(copy))], [Section.ACTIONS])
    if piece in ENCOUNTERS:
        picture = Picture(220, 190, lambda ui, at: sprites.picture(ui, looks.ENCOUNTERS[piece], at))
        text = _said(cards.encounter_text(piece))
        return Page(name(ENCOUNTERS[piece].terrain), picture, [text], [Section.ENCOUNTERS])
    if piece in LOCATIONS:
        picture = Picture(220, 220, lambda ui, at: sprites.tile(ui, piece, at))
        return Page(_("Location"), picture, [cards.location_text(piece)], [Section.TRAVEL])
    if piece in QUESTS:
        quest, aim = QUESTS[piece], _("Reach {lair} and eliminate {boss} before time runs out.")
        aim = aim.format(lair=name(quest.lair_location), boss=name(quest.boss))
        return Page(_("Quest"), None, [lore.QUESTS[piece].opening, aim], [Section.QUESTS])
    life = kind_of(copy).life
    figure = _("Life: {life}").format(life=life if isinstance(life, int) else cards.by_party(life, None))
    picture = Picture(180, 250, lambda ui, at: sprites.enemy(ui, copy, at))
    kind = _("Boss") if piece in BOSSES else name(DECK_OF[copy])
    return Page(kind, picture, [figure, _said(cards.enemy_text(copy))], [Section.ENEMIES])

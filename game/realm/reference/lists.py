"""The small tables inside articles, from the game's data and its tooltips' words."""

from engine.realm.components import WeaponSide
from engine.realm.content import CONTENT
from engine.realm.terms import Curse
from game.realm import words
from game.realm.language import _
from game.realm.reference import figures
from game.realm.reference.chances import percent
from game.realm.reference.links import named
from game.realm.words import magic
from game.realm.words.scopes import SCOPES
from game.reference.entries import Table, bold, link


def scopes() -> Table:
    return Table((_("Game"), _("What it adds")), [(bold(_(name)), _(line)) for name, line in SCOPES.values()])


def dice_chances() -> Table:
    rows = [(figures.dice(roll), percent(2, [roll]), percent(1, [roll])) for roll in range(1, 7)]
    return Table((_("Result"), _("Two dice"), _("One die")), rows)


def lanes() -> Table:
    pairs = ("thrust", _("Charge")), ("swing", _("Dodge")), ("smash", _("Duck"))
    return Table((_("This attack"), _("Catches this maneuver")), [(words.name(a), m) for a, m in pairs])


def _blow(side: WeaponSide) -> str:
    text = _("{harm}, chit's time") if side.time is None else _("{harm}, time {time}")
    return text.format(harm=words.weight_name(side.harm) + "*" * side.stars, time=side.time)


def weapon_list() -> Table:
    rows = [
        (
            named(kind),
            words.weight_name(item.weight),
            str(item.weapon.length),
            _blow(item.weapon.unalerted),
            _blow(item.weapon.alerted),
        )
        for kind, item in CONTENT.items.items()
        if item.weapon
    ]
    return Table((_("Weapon"), _("Weight"), _("Length"), _("Unalerted"), _("Alerted")), rows)


def magic_types() -> Table:
    rows = [(bold(numeral), *words.magic_type_term(numeral)) for numeral in magic.MAGIC_TYPES]
    return Table((_("Type"), _("Name"), _("Use")), rows)


def colour_sources() -> Table:
    terms = {colour: words.colour_term(colour) for colour in magic.COLOURS if colour != "any"}
    rows = [(figures.gem(colour), bold(term.name), term.text) for colour, term in terms.items()]
    return Table(("", _("Colour"), _("Where it is found")), rows)


def spell_durations() -> Table:
    terms = map(words.duration_term, magic.DURATIONS)
    return Table((_("Duration"), _("Meaning")), [(bold(term.name), term.text) for term in terms])


def curse_list() -> Table:
    rows = [(link(words.name(curse), f"curse:{curse}"), words.describe(curse)) for curse in Curse]
    return Table((_("Curse"), _("Effect")), rows)


def form_list() -> Table:
    terms = map(words.form_term, magic.FORMS)
    return Table((_("Shape"), _("Values")), [(bold(term.name), term.text) for term in terms])

"""Entries for spells and curses."""

from engine.realm.content import CONTENT, SPELLS
from engine.realm.terms import Curse
from game.realm import magic_sprites, words
from game.realm.language import _, pgettext
from game.realm.reference import figures
from game.realm.reference.links import facts, named, see_also
from game.reference.entries import Aside, Entry, Paragraph, Picture, link


def _spell(name: str) -> Entry:
    values, card = SPELLS[name], words.spell_card(name)
    blocks = (
        facts(
            (pgettext("heading", "Magic chit"), values.magic_type and link(values.magic_type, "magic")),
            (_("Comes with"), name in CONTENT.treasures and named(name)),
            (_("Colour"), link(words.colour_term(values.colour).name, "colours")),
            (_("Target"), card.target),
            (_("Duration"), link(card.duration, "durations")),
        ),
        Paragraph(card.text),
        Aside(_("In play"), card.tip),
        see_also(*[f"table:{name}"] * (name in CONTENT.tables), "casting"),
    )
    subtitle = _("Spell") + " · " + card.summary
    return Entry(f"spell:{name}", card.name, blocks, subtitle, picture=figures.spell(name, 216))


def _curse(curse: Curse) -> Entry:
    picture = Picture(90, 90, lambda ui, rect: magic_sprites.badge(ui, "cursed", rect.centre, rect.w))
    blocks = Paragraph(words.describe(curse)), see_also("curses", "table:curses")
    return Entry(f"curse:{curse}", words.name(curse), blocks, _("Curse"), picture=picture)


def entries() -> list[Entry]:
    return [*sorted(map(_spell, SPELLS), key=lambda entry: entry.title), *map(_curse, Curse)]

"""Entries for the characters and their advantages."""

from engine.realm.content import CONTENT, copies
from game.realm import sprites, words
from game.realm.language import _
from game.realm.reference import figures
from game.realm.reference.links import all_named, facts, see_also, spells_named
from game.realm.words import lore
from game.reference.entries import Bullets, Entry, Gallery, Heading, Paragraph, link
from game.words import N_

_DIFFICULTIES = {1: N_("Easy to play"), 2: N_("Harder to play"), 3: N_("For experienced players")}


def _character(name: str) -> Entry:
    values, (difficulty, nature, _advice) = CONTENT.characters[name], lore.CHARACTERS[name]
    start = values.stages[-1]
    advantages = [
        f"{link(words.name(advantage), f'advantage:{advantage}')}: {_(lore.ADVANTAGES[advantage])}"
        for advantage in values.advantages
    ]
    spells = _("{count}, of type {types}").format(
        count=start.spells, types=words.listed(start.spell_types, alternatives=True)
    )
    blocks = (
        Paragraph(_(nature)),
        Bullets(advantages),
        Gallery([figures.piece(chit, 60) for chit in sprites.in_order(copies(name, len(values.chits)))]),
        facts(
            (_("Vulnerability"), words.weight_name(values.vulnerability)),
            (_("Starts at"), all_named(values.starts, alternatives=True)),
            (_("Starts with"), all_named(start.items)),
            (_("Starting worth"), _("{gold} gold").format(gold=start.worth)),
            (_("Spells"), start.spells and spells),
            (_("Suggested spells"), spells_named(values.suggested_spells)),
            *(
                (words.name(level), all_named(getattr(values, level)))
                for level in ("ally", "friendly", "unfriendly", "enemy")
            ),
        ),
        Heading(_("How to play")),
        Paragraph(words.advice(name)),
        see_also("characters", "action_chits"),
    )
    subtitle = _("Character") + " · " + _(_DIFFICULTIES[difficulty])
    return Entry(f"character:{name}", words.name(name), blocks, subtitle, picture=figures.likeness(name))


def _advantage(name: str) -> Entry:
    owners = [who for who, values in CONTENT.characters.items() if name in values.advantages]
    blocks = Paragraph(words.advantage_text(name)), facts((_("Belongs to"), all_named(owners)))
    picture = figures.piece(owners[0], 120)
    return Entry(f"advantage:{name}", words.name(name), blocks, _("Special advantage"), picture=picture)


def characters() -> list[Entry]:
    return list(map(_character, CONTENT.characters))


def advantages() -> list[Entry]:
    return list(map(_advantage, lore.ADVANTAGES))

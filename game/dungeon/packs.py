"""The dungeon's content packs in words: the rules that they must keep, and their pages in the reference."""

from typing import TYPE_CHECKING

from engine.dungeon.combat.content import HEROES
from engine.dungeon.dark.content import CREATURES
from game.dungeon.language import _
from game.words import N_

if TYPE_CHECKING:
    from game.packs.pieces import Page

_RULES = {
    "key": N_("A key has 1 to {limit} Latin letters or digits, and begins with a letter."),
    "spelling": N_("Write it as “{word}”."),
    "twice": N_("Something is listed twice."),
    "not-here": N_("This field cannot be used here."),
    "does-nothing": N_("As it is written, this does nothing."),
    "turns": N_("“turns” goes with until = “turns”, and with nothing else."),
    "natural": N_("A natural weapon has hands = 0, and no other has."),
    "thrown": N_("A thrown weapon needs a range."),
    "veil": N_("Magic items and relics have a “veil”, and nothing else has."),
    "relic": N_("A relic has a “value” of 5 or more."),
    "used-up": N_("Only a common or special item in the pack, without “effects”, can be used up."),
    "potion": N_("A potion is in the special deck, and has “deeds”."),
    "ward": N_("A spell has “deeds” or a “ward”, but not both."),
    "no-spells": N_("No spell belongs to this lore."),
    "no-magic": N_("This profession casts no spells."),
    "misworn": N_("Nobody could hold and wear all this."),
    "caster": N_("“lores”, “mana” and a caster's behaviour go together."),
    "stand-in": N_("A creature in the place of “{name}” is of level {level}, and of size {size} at most."),
    "never-met": N_("No faction has this creature, so it would never be met."),
    "no-way-through": N_("A lock or a riddle needs this field."),
    "encounter": N_("No encounter has this mix of “deck”, “arrives”, “column” and “steals”."),
    # The components' own checks are known by their words.
    "a weapon strikes, or has a range": N_("A weapon strikes, or has a range."),
    "a spell has deeds or a ward": N_("A spell has “deeds” or a “ward”, but not both."),
    "a spell with a ward is lasting": N_("A spell with a “ward” is lasting."),
    "a trap has deeds or a pit": N_("A trap has “deeds” or a “pit”."),
    "a power has deeds or Fortune": N_("A power has “deeds” or “fortune”."),
    "a doorway joins two squares that share an edge": N_("A doorway joins two squares that share an edge."),
}


def rule_text(rule: str) -> str:
    if rule.startswith("map:"):
        from game.dungeon.editor.wording import FAULTS

        what, _colon, placed = rule.removeprefix("map:").partition(":")
        return _(FAULTS[what]) + " [{square}]" * bool(placed)
    return _(_RULES[rule]) if rule in _RULES else rule.replace("{", "{{").replace("}", "}}")


def page(piece: str) -> "Page":
    # Here, as checking a pack needs none of the table.
    from game.dungeon import words
    from game.dungeon.reference import figures
    from game.dungeon.words.pieces import subtitle
    from game.packs.pieces import Page

    kind = words.resolve(piece)[0]
    said = [words.flavour(piece) if kind == "adventure" else "", words.describe(piece)]
    if profile := HEROES.get(piece) or CREATURES.get(piece):
        values = (f"{words.name(f'attribute:{name}')} {value}" for name, value in profile.attributes if value)
        return Page(subtitle(piece), figures.portrait(piece), [" · ".join(values), *said])
    tile = figures.tile(piece) if kind in ("item", "spell") else None
    return Page(subtitle(piece), figures.card(piece) if kind == "card" else tile, said)

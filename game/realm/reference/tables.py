"""An entry for each dice table that is played, with the chance of every row."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from engine.realm.components import Row
from engine.realm.content import CONTENT, table_row
from engine.realm.terms import Lane
from game.realm import words
from game.realm.language import _, ngettext
from game.realm.reference import figures
from game.realm.reference.chances import percent
from game.realm.reference.links import all_named, counted, named, see_also
from game.realm.words import lore
from game.reference.entries import Block, Entry, Heading, Paragraph, Picture, Table, bold, link
from game.words import N_

ROLLS = range(1, 7)


class _About(NamedTuple):
    article: str
    text: str


_ABOUT = {
    "hide": _About("hiding", N_("Rolled in a Hide phase, unless you are hidden already.")),
    "peer": _About("searching", N_("A search for hidden paths, hidden characters and clues.")),
    "locate": _About("searching", N_("A search for treasure sites and secret passages.")),
    "loot": _About("looting", N_("You take one item, counting from the top. A shorter pile gives nothing.")),
    "reading_runes": _About("runes", N_("A search of an artifact, a book or a site for one of its spells.")),
    "magic_sight": _About("magic_sight", N_("The only search for those who see by magic.")),
    "meeting": _About("relationships", N_("Rolled to buy, to hire, and on an evening among natives.")),
    "commerce": _About("commerce", N_("Rolled to sell, when the Commerce rule is played.")),
    "missile": _About("harm", N_("Rolled when a missile hits. Harm beyond Tremendous kills through armor.")),
    "change_tactics": _About("hitting", N_("Rolled for each lane of foes, always with two plain dice.")),
    "curses": _About("curses", N_("Rolled by whoever is cursed.")),
    "wishes": _About("wishes", N_("Rolled by whoever is granted a wish.")),
    "power_of_the_pit": _About("wishes", N_("Rolled for a Demon's hit, or for the spell of this name.")),
    "transform": _About("transformed", N_("The shape that the Transform spell gives.")),
    "violent_storm": _About("spell:violent_storm", N_("How much of the day the storm takes.")),
    "lost": _About("spell:lost", N_("Where a Move leads someone who is lost.")),
    "crypt_of_the_knight": _About("item:crypt_of_the_knight", N_("Rolled in place of Loot at this site.")),
    "enchanted_meadow": _About("item:enchanted_meadow", N_("Rolled in place of Loot at this site.")),
    "toadstool_circle": _About("item:toadstool_circle", N_("Rolled in place of Loot at this site.")),
}
# Results whose tooltip is missing, or is about something else of the same name.
_MEANINGS = {
    "hidden": N_("You are hidden until your next turn starts."),
    "no_effect": "",
    "choice": N_("Take any other result of this table."),
    "magic_sight.choice": N_("Take any result of the Peer or the Locate table."),
    "counters": N_("Take the top counter of a pile, and see hidden enemies who own counters."),
    "treasure_cards": N_("Take the top card of a pile, and see hidden enemies who own cards."),
    "perceive_spell": N_("Learn a spell from an item or site, and see hidden enemies who know spells."),
    "learn_and_awaken": N_("The spell wakes, and you learn it if you own a Magic chit of its type."),
    "awaken": N_("You see the spell, and an item that holds it can now cast it."),
    "curse": N_("Roll for a [curse](table:curses)."),
    "wish": N_("Roll for a [wish](table:wishes)."),
    "power_of_the_pit": N_("Roll on [that table](table:power_of_the_pit), with yourself as the victim."),
    "health": lore.WISH_FOR_HEALTH,
    "heal": N_("Your fatigued and wounded chits return to play, and Wither is lifted."),
    "card": N_("You take the card that lies here, if it is still there."),
    "teleport": N_("You go at once to a cave clearing of your choice."),
    "far_sight": N_("For the rest of today you can peer and enchant anywhere on the map."),
}


def _title(table: str) -> str:
    return _("Change Tactics") if table == "change_tactics" else words.name(table)


def _result(table: str, row: Row) -> tuple[str, str]:
    """Its name and its meaning."""
    result, amount = row.result, row.amount
    counts = {
        "treasure": _("Item {number} from the top").format(number=amount),
        "clearing": _("Clearing {number}").format(number=amount),
        "gold": _("{gold} gold").format(gold=amount),
        "lose": ngettext("{count} phase is lost", "{count} phases are lost", amount).format(count=amount),
        "shift": ngettext("{change} level of harm", "{change} levels of harm", abs(amount)).format(
            change=words.number(amount, signed=True)
        ),
        "change_tactics": _("The counters in the lane turn over"),
    }
    if result in counts:
        return bold(counts[result] if amount or result != "shift" else _("No change")), ""
    if table == "commerce" and result in ("offer", "demand"):
        meaning = _("Sell for the changed price, or be blocked.") if result == "demand" else ""
        return bold(
            f"{words.name(result)} {words.number(amount, signed=True) if amount else ''}".strip()
        ), meaning
    if result == "price":
        return bold(_("Price ×{times}").format(times=amount)), ""
    if result in CONTENT.items:
        return named(result), _("You take it, if it is still there.")
    if table == "transform":
        return bold(words.form_term(result).name), words.form_term(result).text
    said = _MEANINGS.get(f"{table}.{result}", _MEANINGS.get(result, lore.OTHERS.get(result)))
    assert said is not None, f"{table} has no words for {result}"
    return bold(words.name(result)), said and _(said)


def _column(table: str, column: str) -> Table:
    rows: list[list[Picture | str]] = []
    for (name, meaning), group in groupby(ROLLS, lambda roll: _result(table, table_row(table, roll, column))):
        rolls = list(group)
        text = f"{name}\n{meaning}" if meaning else name
        rows.append([figures.dice(rolls[0], rolls[-1]), text, percent(2, rolls), percent(1, rolls)])
    heads = _("Roll"), _("Result"), _("Two dice"), _("One die")
    shown = 3 if table == "change_tactics" else 4
    return Table(heads[:shown], [row[:shown] for row in rows])


def _entry(table: str, title: str, blocks: list[Block]) -> Entry:
    return Entry(f"table:{table}", _("{name} table").format(name=title), blocks, _("Dice table"))


def _played(table: str) -> Entry:
    blocks: list[Block] = [Paragraph(_(_ABOUT[table].text))]
    for column in CONTENT.tables[table]:
        if column != "rows":
            blocks.append(Heading(words.name(column)))
        blocks.append(_column(table, column))
    return _entry(table, _title(table), [*blocks, see_also(_ABOUT[table].article, "dice")])


def _repositioning() -> Entry:
    rows: list[tuple[Picture | str, ...]] = [
        (
            figures.dice(roll),
            *(words.name(table_row("repositioning", roll, lane).result) for lane in Lane),
            percent(1, [roll]),
        )
        for roll in ROLLS
    ]
    heads = [_("From {lane} to").format(lane=words.name(lane)) for lane in Lane]
    text = Paragraph(_("One plain die moves the foes on a sheet, after the plays are shown."))
    table = Table((_("Roll"), *heads, _("One die")), rows)
    return _entry("repositioning", _("Repositioning"), [text, table, see_also("hitting")])


def _prowlers(roll: int) -> Iterator[str]:
    yield from counted(
        {kind: values.count for kind, values in CONTENT.monsters.items() if values.row == roll}
    )
    if travellers := [box.group for box in CONTENT.appearances.values() if box.row == roll and box.group]:
        yield all_named(travellers)
    if any(box.row == roll and not (box.group or box.boxes) for box in CONTENT.appearances.values()):
        yield link(_("visitors"), "missions")


def _monster_roll() -> Entry:
    rows = [(figures.dice(roll), ", ".join(_prowlers(roll)), percent(1, [roll])) for roll in ROLLS]
    text = Paragraph(_("One plain die at Sunrise. The [Ghosts](monster:ghost) prowl whatever it shows."))
    table = Table((_("Roll"), _("Who prowls"), _("One die")), rows)
    return _entry("monster_roll", _("Monster Roll"), [text, table, see_also("prowling", "summoning")])


def entries() -> list[Entry]:
    return [_monster_roll(), *map(_played, _ABOUT), _repositioning()]

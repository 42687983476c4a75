"""Entries for map chits, sites, dwellings and tiles."""

from collections.abc import Iterable

from engine.realm import components as c
from engine.realm.content import CONTENT
from engine.realm.terms import Terrain
from game.realm import words
from game.realm.language import _, ngettext
from game.realm.reference import figures
from game.realm.reference.links import all_named, counted, facts, named, see_also
from game.reference.entries import Block, Entry, Gallery, Paragraph, Picture, Table, link
from game.words import N_

_LANDS = {"V": N_("valleys"), "W": N_("small woods"), "M": N_("mountain tiles"), "C": N_("cave tiles")}
_KINDS = {
    "warning": N_("Warning chit"),
    "sound": N_("Sound chit"),
    "site": N_("Treasure site"),
    "lost": N_("Map chit"),
}


def contents(box: str) -> str:
    """What a box of the Setup Card holds at the start of every game."""
    values = CONTENT.boxes[box]
    cards = (
        (ngettext("{count} large treasure", "{count} large treasures", values.large), values.large),
        (ngettext("{count} small treasure", "{count} small treasures", values.small), values.small),
        (_("{count} gold"), values.gold),
    )
    parts = counted(values.counters) + [text.format(count=count) for text, count in cards if count]
    for numeral, count in values.spells.items():
        text = ngettext("{count} spell of type {type}", "{count} spells of type {type}", count)
        parts.append(text.format(count=count, type=numeral))
    return words.listed(parts)


def callers(boxes: Iterable[c.Appearance]) -> str:
    def caller(summons: c.Summons) -> str:
        if summons.letter is None:
            return named(summons.call)
        return _("{chit} in {lands}").format(chit=named(summons.call), lands=_(_LANDS[summons.letter]))

    return ", ".join(caller(summons) for box in boxes for summons in box.summoned_by)


def _calls(call: str) -> list[Table]:
    rows: list[tuple[Picture, str, str]] = []
    for box in CONTENT.appearances.values():
        comers = (
            named(box.group) if box.group else _(", then ").join(words.listed(counted(b)) for b in box.boxes)
        )
        rows += [
            (
                figures.dice(box.row),
                comers or link(_("A visitor, if one waits for this place"), "missions"),
                _(_LANDS[summons.letter]).capitalize() if summons.letter else _("Anywhere"),
            )
            for summons in box.summoned_by
            if summons.call == call
        ]
    shown = 3 if any(row[2] != _("Anywhere") for row in rows) else 2
    heads = _("Monster Roll"), _("Who comes"), _("Where")
    return [Table(heads[:shown], [row[:shown] for row in rows])] if rows else []


def _chit(call: str, pieces: list[str]) -> Entry:
    kind = CONTENT.map_chits[pieces[0]].kind
    homes = {home.chit: name for name, home in CONTENT.dwellings.items()}
    blocks: list[Block] = [
        Gallery([figures.piece(piece, 96, named(homes[piece]) if piece in homes else "") for piece in pieces])
    ]
    if kind == "warning":
        text = _(
            "What it calls comes to your own clearing. A chit with a name under it stands for that place."
        )
    elif kind == "sound":
        text = _("What it calls comes to the clearing with its number.")
    else:
        text = words.describe(pieces[0])
    blocks.append(Paragraph(text))
    if call in CONTENT.boxes:
        blocks.append(facts((_("Holds at set-up"), contents(call))))
    blocks += [*_calls(call), see_also("map_chits", "summoning", *["looting"] * (kind == "site"))]
    return Entry(f"chit:{call}", words.name(pieces[0]).rpartition(" ")[0], blocks, _(_KINDS[kind]))


def map_chits() -> list[Entry]:
    pieces: dict[str, list[str]] = {}
    for piece, chit in CONTENT.map_chits.items():
        pieces.setdefault(chit.call, []).append(piece)
    return [_chit(call, alike) for call, alike in pieces.items()]


def _dwelling(name: str) -> Entry:
    home = CONTENT.dwellings[name]
    starters = [who for who, values in CONTENT.characters.items() if name in values.starts]
    blocks: tuple[Block, ...] = (
        Paragraph(words.describe(name)),
        facts(
            (_("Its chit"), named(home.chit)),
            (_("Home of"), all_named(filter(None, (home.garrison, home.monster)))),
            (_("Colour"), home.magic and link(words.colour_term(home.magic).name, "colours")),
            (
                _("May start here"),
                _("Everyone") if starters == list(CONTENT.characters) else all_named(starters),
            ),
        ),
        *_calls(name),
        see_also("dwellings"),
    )
    picture = figures.piece(f"{home.monster}#1" if home.monster else name, 170)
    subtitle = _("Haunted valley") if home.monster else _("Dwelling")
    return Entry(f"dwelling:{name}", words.name(name), blocks, subtitle, picture=picture)


def dwellings() -> list[Entry]:
    return list(map(_dwelling, CONTENT.dwellings))


def _hidden_ways(side: c.TileSide, kind: str) -> str:
    return ", ".join(f"{road.start}–{road.end}" for road in side.roadways if road.kind == kind) or "–"


def _tile(name: str) -> Entry:
    tile = CONTENT.tiles[name]

    def numbers(terrain: Terrain) -> str:
        return ", ".join(str(spot.number) for spot in tile.normal.clearings if spot.terrain is terrain)

    colours = dict.fromkeys(colour for spot in tile.enchanted.clearings for colour in spot.magic)
    ways = [
        (label, _hidden_ways(tile.normal, kind), _hidden_ways(tile.enchanted, kind))
        for label, kind in ((_("Hidden paths"), "path"), (_("Secret passages"), "passage"))
    ]
    blocks: tuple[Block, ...] = (
        Paragraph(words.describe(name)),
        figures.tile_sides(name),
        facts(
            (_("Woods clearings"), numbers(Terrain.WOODS)),
            (_("Mountain clearings"), numbers(Terrain.MOUNTAIN)),
            (_("Cave clearings"), numbers(Terrain.CAVE)),
            (
                _("Colour when enchanted"),
                words.listed([words.colour_term(colour).name for colour in colours]),
            ),
        ),
        *[Table(("", _("Green side"), _("Enchanted side")), ways)] * (tile.letter in "MC"),
        see_also("map", "moving", "summoning", "enchanting"),
    )
    return Entry(f"tile:{name}", words.name(name), blocks, _("Map tile"))


def tiles() -> list[Entry]:
    return list(map(_tile, CONTENT.tiles))

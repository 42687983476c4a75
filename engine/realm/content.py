"""Every component, loaded once, and the ids of the pieces made from them.

A piece's id is its kind's id, followed by `#` and a number where a kind has numbered copies:
`lost_keys`, `helmet#2`, `wolf_a#1`, `rhq`. A head or club shares its monster's number, and an
action chit is `amazon#1` to `amazon#12`. A native's horse is `horse#l1`. A character's horse is played
at one of its gaits, as `pony_l2_l4#1.walk` or `pony_l2_l4#1.gallop`. Someone transmorphized plays his
form's values, as `lion.light.fight` or `heavy_troll.dark.move`, and a Fly chit is `broomstick.fly`.
The Witch's familiar is `familiar#witch`, and a phantasm is named for its master likewise.

The tables here are `Catalogue`s, which also know the pieces of a second and third set: see `sets`.
"""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from importlib.resources import files
from typing import Self

from pydantic import model_validator

from engine.core.content import Component, read_content
from engine.realm import components as c
from engine.realm.copying import copy_of_appearance, copy_of_chit, copy_of_item, marked_all, marking
from engine.realm.sets import Catalogue, Series, in_sets, marked
from engine.realm.terms import SPELL, Action, Weight


class Content(Component):
    tiles: dict[str, c.Tile]
    map_chits: dict[str, c.MapChit]
    dwellings: dict[str, c.Dwelling]
    monsters: dict[str, c.Monster]
    parts: dict[str, c.Part]
    groups: dict[str, c.Group]
    natives: dict[str, c.Native]
    visitors: dict[str, c.Visitor]
    equipment: dict[str, c.Item]
    breeds: dict[str, c.Breed]
    treasures: dict[str, c.Item]
    appearances: dict[str, c.Appearance]
    boxes: dict[str, c.Box]
    characters: dict[str, c.Character]
    spells: dict[str, c.Spell]
    item_spells: dict[str, c.Spell]
    forms: dict[str, c.Creature]
    tables: dict[str, dict[str, tuple[c.Row, ...]]]
    seasons: dict[str, c.Season]

    @cached_property
    def items(self) -> dict[str, c.Item]:
        return self.equipment | self.treasures

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        for owner, names, known in self._references():
            for name in names:
                if name is not None and name not in known:
                    raise ValueError(f"{owner} names {name!r}, which does not exist")
        for name, columns in self.tables.items():
            for rows in columns.values():
                rolls = [roll for row in rows for roll in range(row.low, row.high + 1)]
                if rolls != list(range(rolls[0], rolls[-1] + 1)):
                    raise ValueError(f"table {name} does not cover each roll once")
        return self

    def _references(self) -> Iterator[tuple[str, Iterable[object], Iterable[object]]]:
        traders = self.groups.keys() | self.visitors.keys()
        calls = {chit.call for chit in self.map_chits.values()}
        for name, tile in self.tiles.items():
            for side in (tile.normal, tile.enchanted):
                ends = [end for road in side.roadways for end in (road.start, road.end)]
                yield name, ends, [clearing.number for clearing in side.clearings]
        for name, dwelling in self.dwellings.items():
            yield name, [dwelling.chit], self.map_chits
            yield name, [dwelling.garrison], self.groups
            yield name, [dwelling.monster], self.monsters
        for name, monster in self.monsters.items():
            yield name, [monster.part], self.parts
        for name, native in self.natives.items():
            yield name, [native.group], self.groups
            yield name, [native.horse and native.horse.breed], self.breeds
        for name, visitor in self.visitors.items():
            yield name, [visitor.reverse], self.visitors
            yield name, visitor.partners + visitor.foes, self.groups.keys() | self.monsters.keys()
            yield name, visitor.destinations, self.dwellings
        for name, item in self.items.items():
            yield name, [item.reward_from, item.returns_to, *item.visitor_prices], traders
            yield name, [item.horse and item.horse.breed], self.breeds
        for name, appearance in self.appearances.items():
            callers = calls.union(self.dwellings, self.natives, self.treasures)
            yield name, [summons.call for summons in appearance.summoned_by], callers
            yield name, [kind for box in appearance.boxes for kind in box], self.monsters
            yield name, [appearance.group], self.groups
        for name, box in self.boxes.items():
            yield name, box.counters, self.equipment
        for name, character in self.characters.items():
            yield name, character.starts, self.dwellings
            yield name, character.suggested_spells, self.spells
            yield name, [item for stage in character.stages for item in stage.items], self.equipment
            yield name, character.ally + character.friendly + character.unfriendly + character.enemy, traders
        yield "item_spells", self.item_spells, self.treasures
        for name, season in self.seasons.items():
            yield name, season.food_ale_to + season.escort_to, self.dwellings


_READ = read_content(files("engine.realm") / "data", Content)
_SIGNS = frozenset(chit.call for chit in _READ.map_chits.values() if chit.kind != "site")
TILES = Catalogue(_READ.tiles)
MAP_CHITS = Catalogue(_READ.map_chits, copy_of_chit)
DWELLINGS = Catalogue(_READ.dwellings, marking("chit", "garrison"))
GROUPS = Catalogue(_READ.groups)
NATIVES = Catalogue(_READ.natives, marking("group"))
VISITORS = Catalogue(_READ.visitors, marking("reverse", "partners", "foes", "destinations"))
TREASURES = Catalogue(_READ.treasures, copy_of_item)
APPEARANCES = Catalogue(_READ.appearances, copy_of_appearance(_SIGNS))
BOXES = Catalogue(_READ.boxes)
CHARACTERS = Catalogue(_READ.characters, marking("starts"))
KINDS = Catalogue(_READ.items, copy_of_item)
"""Of belongings."""
CONTENT = _READ.model_copy(
    update={
        "tiles": TILES,
        "map_chits": MAP_CHITS,
        "dwellings": DWELLINGS,
        "monsters": Catalogue(_READ.monsters),
        "groups": GROUPS,
        "natives": NATIVES,
        "visitors": VISITORS,
        "treasures": TREASURES,
        "items": KINDS,
        "appearances": APPEARANCES,
        "boxes": BOXES,
        "characters": CHARACTERS,
        "item_spells": Catalogue(_READ.item_spells),
    }
)


def kind_of(piece: str) -> str:
    return piece.partition("#")[0]


def copies(kind: str, count: int) -> list[str]:
    return [f"{kind}#{number}" for number in range(1, count + 1)]


def _chit_in_set(chit: str, number: int) -> str:
    """An action chit is named for its owner."""
    return marked(kind_of(chit), number) + chit[chit.index("#") :]


def _piece_in_set(piece: str, number: int) -> str:
    return (_chit_in_set if piece in ACTION_CHITS else marked)(piece, number)


ITEMS: Catalogue[c.Item] = Catalogue(
    _READ.treasures
    | {piece: item for kind, item in CONTENT.equipment.items() for piece in copies(kind, item.count)},
    copy_of_item,
)
MONSTERS: Catalogue[c.Monster] = Catalogue(
    {piece: monster for kind, monster in CONTENT.monsters.items() for piece in copies(kind, monster.count)}
)
PART_OF = Catalogue(
    {piece: monster.part + piece[piece.index("#") :] for piece, monster in MONSTERS.items() if monster.part},
    marked,
)
"""Each monster's head or club."""
OWNER_OF = Catalogue({part: monster for monster, part in PART_OF.items()}, marked)
NATIVE_HORSES: Catalogue[c.Horse] = Catalogue(
    {f"horse#{name}": native.horse for name, native in NATIVES.items() if native.horse}
)
RIDER_OF = Catalogue({horse: horse.partition("#")[2] for horse in NATIVE_HORSES}, marked)
HORSE_OF = Catalogue({rider: horse for horse, rider in RIDER_OF.items()}, marked)
MEMBERS: Catalogue[tuple[str, ...]] = Catalogue(
    {group: tuple(name for name, native in NATIVES.items() if native.group == group) for group in GROUPS},
    marked_all,
)
"""Each group's natives: the leader, then by their numbers."""
GAITS: Catalogue[tuple[str, ...]] = Catalogue(
    {item: (f"{item}.walk", f"{item}.gallop") for item, values in ITEMS.items() if values.horse}, marked_all
)
STEED_OF = Catalogue({gait: item for item, gaits in GAITS.items() for gait in gaits}, marked)
COUNTERS: Catalogue[c.Counter] = Catalogue(
    {
        **{
            name: c.Counter(
                name=CONTENT.breeds[horse.breed].name,
                light=c.Face(move=horse.walk.time),
                dark=c.Face(move=horse.gallop.time),
            )
            for name, horse in NATIVE_HORSES.items()
        },
        **MONSTERS,
        **{part: CONTENT.parts[kind_of(part)] for part in OWNER_OF},
        **NATIVES,
    }
)
ACTION_CHITS: Catalogue[c.ActionChit] = Catalogue(
    {
        piece: chit
        for kind, character in CHARACTERS.items()
        for piece, chit in zip(copies(kind, len(character.chits)), character.chits, strict=True)
    }
    | {"wizard#13": c.ActionChit(action=Action.MAGIC, magic_type="III", time=2, effort=1, stage=2)},
    name=_chit_in_set,
)
SUBSTITUTE_CHITS = Catalogue({"wizard#4": "wizard#13"}, _chit_in_set, _chit_in_set)
"""10.A.6.5: the chit that an optional ability puts in a printed one's place."""
SPELLS = _READ.spells | _READ.item_spells
CREATURES: Catalogue[c.Creature] = Catalogue({**CONTENT.forms, **MONSTERS})
"""By the ids that a transmorphized figure has for its `form`."""
FORM_FACES: dict[str, c.Face] = {
    f"{kind}.{side}.fight": face
    for kind, counter in {**CONTENT.forms, **CONTENT.monsters, **CONTENT.parts}.items()
    for side, face in (("light", counter.light), ("dark", counter.dark))
    if face.time is not None
}
"""The attacks that a transmorphized character can play."""
DAGGER = CONTENT.equipment["dagger"]


def _monster_boxes() -> dict[str, tuple[tuple[str, ...], ...]]:
    unboxed = {kind: iter(copies(kind, monster.count)) for kind, monster in CONTENT.monsters.items()}
    return {
        name: tuple(
            tuple(next(unboxed[kind]) for kind, count in box.items() for _ in range(count))
            for box in appearance.boxes
        )
        for name, appearance in CONTENT.appearances.items()
        if appearance.boxes
    }


MONSTER_BOXES = Catalogue(
    _monster_boxes(), lambda boxes, number: tuple(marked_all(box, number) for box in boxes)
)
"""3.1.3b: the monsters that belong in each box of each appearance, left to right."""


def table_row(table: str, roll: int, column: str = "rows") -> c.Row:
    rows = CONTENT.tables[table][column]
    return next((row for row in rows if roll <= row.high), rows[-1])


def values_of(piece: str) -> c.ActionChit:
    """The printed values of anything that is played like an action chit. Magic can alter a chit's."""
    return PRINTED[piece]


_STAND_INS = {piece: item.acts_as for piece, item in ITEMS.items() if item.acts_as} | {
    piece: c.ActionChit(action=Action.MOVE, strength=gait.strength, time=gait.time)
    for item, pieces in GAITS.items()
    if (horse := ITEMS[item].horse)
    for piece, gait in zip(pieces, (horse.walk, horse.gallop), strict=True)
}
_STAND_INS |= {
    f"{name}.fly": c.ActionChit(action=Action.FLY, strength=spell.flight.strength, time=spell.flight.time)
    for name, spell in SPELLS.items()
    if spell.flight
}
_STAND_INS |= {
    piece: c.ActionChit(action=Action.FIGHT, strength=face.harm or Weight.N, time=face.time or 0)
    for piece, face in FORM_FACES.items()
}
_STAND_INS |= {
    f"{kind}.{side}.move": c.ActionChit(
        action=Action.FLY if creature.flies else Action.MOVE, strength=creature.size, time=face.move or 0
    )
    for kind, creature in {**CONTENT.forms, **CONTENT.monsters}.items()
    for side, face in (("light", creature.light), ("dark", creature.dark))
}
_STAND_INS[SPELL] = c.ActionChit(action=Action.MAGIC, time=0)
PRINTED = Catalogue({**_STAND_INS, **ACTION_CHITS}, name=_piece_in_set)
PLAYABLE = frozenset(PRINTED.of())
"""The pieces that `values_of` knows."""


def breed_of(horse: str) -> c.Breed:
    """For a native's horse or a character's."""
    values = NATIVE_HORSES.get(horse) or ITEMS[horse].horse
    assert values
    return CONTENT.breeds[values.breed]


def hardiness(piece: str) -> tuple[Weight, bool]:
    """8.4.9h: the vulnerability of a monster, form, native or horse, and whether it is armored."""
    if piece in CREATURES:
        return CREATURES[piece].size, CREATURES[piece].armored
    values = NATIVES.get(piece) or breed_of(piece)
    return values.vulnerability, values.armored


def bounty_of(denizen: str) -> int:
    """In Notoriety. It is also a monster's wage (7.7.5b)."""
    return (MONSTERS.get(denizen) or NATIVES[denizen]).notoriety


BANDS: dict[str, tuple[str, ...]] = {
    band: tuple(name for name in MONSTERS if kind_of(name).startswith(prefix))
    for band, prefix in (("goblins", "goblin"), ("ogres", "ogre"), ("bats", "giant_bat"))
} | {"giants": tuple(copies("giant", CONTENT.monsters["giant"].count))}
"""8.4.2d.2: the monsters that a spell takes, and that are hired, together."""
GROUP_OF = Catalogue(
    {name: group for group, members in {**MEMBERS, **BANDS}.items() for name in members},
    lambda group, number: group if group in BANDS else marked(group, number),
)
"""10.E.7.7: each set's natives are separate groups, but a band has its monsters of every set."""
DEMONS = Series(name for name in MONSTERS if kind_of(name) in ("demon", "winged_demon", "imp"))


@cache
def groups_in(realms: int) -> dict[str, tuple[str, ...]]:
    """The members of each native group and band of monsters, in a game of so many sets."""
    return MEMBERS.of(realms) | {band: in_sets(members, realms) for band, members in BANDS.items()}

"""What a content pack may add to Mistfall, and how it is read."""

from collections.abc import Mapping
from itertools import combinations
from typing import Annotated, Any

from pydantic import Field

from engine.core.content import Component
from engine.core.packs import Reading, Shelf, Where
from engine.core.packs.model import Name, Story, Text
from engine.core.packs.reading import validated
from engine.mistfall import boxes, grammar
from engine.mistfall.board import TILE, corner_of, neighbours
from engine.mistfall.boxes import Part
from engine.mistfall.components import Action, Boss, Card, Encounter, Foe, Location, Powers, Quest, Sheet
from engine.mistfall.content import CONTENT, HAVEN, copies_of
from engine.mistfall.grammar import ENEMY_MOMENTS, HERO_MOMENTS, LOCATION_MOMENTS
from engine.mistfall.terms import HAND, Goal, Keyword, Moment, Terrain

LIMITS = {
    "n": range(-10, 11),
    "each": range(-3, 4),
    "most": range(1, 11),
    "gain": range(1, 4),
    "copies": range(1, 7),
    "cost": range(10),
    "tokens": range(10),
    "holds": range(10),
    "discards": range(4),
    "buries": range(4),
    "focus": range(7),
    "restoration": range(7),
    "life": range(1, 200),
    "physical": range(6),
    "magical": range(6),
    "resolve": range(4),
    "enemies": range(9),
    "reinforcement": range(5),
    "spreads_every": range(1, 10),
}
PILES = {"gear": range(5), "basic": range(HAND, 25), "advanced": range(25), "personal": range(1, 5)}
"""How many cards a hero may have in each, with their copies."""
_TABLES = ("heroes", "rewards", "enemies", "bosses", "encounters", "finales", "locations", "quests")


class Hero(Powers):
    """A `Sheet` without its cards."""

    focus: int = Field(ge=0, le=4)
    restoration: int
    proficiencies: Annotated[tuple[Keyword, ...], Field(min_length=1)]


class Calling(Component):
    calling: Name
    signature: Name | None = None


class Tale(Component):
    opening: Story = ""
    victory: Text = ""


CALLINGS: dict[str, Calling] = {}
TALES: dict[str, Tale] = {}
"""The words of a pack's heroes and quests, beyond their labels."""


def _read(pack: Reading) -> Part:
    pack.only(*_TABLES, "replace")
    pack.only(*Terrain, inside=("enemies",))
    heroes = pack.pieces(Hero, "heroes", limits=LIMITS, apart=(*PILES, *Calling.model_fields))
    sheets = {name: _sheet(pack, name, hero) for name, hero in heroes.items()}
    rewards = _cards(pack, ("rewards",))
    enemies = {terrain: pack.pieces(Foe, "enemies", terrain.value, limits=LIMITS) for terrain in Terrain}
    bosses = pack.pieces(Boss, "bosses", limits=LIMITS)
    encounters, finales = (
        pack.pieces(Encounter, table, limits=LIMITS) for table in ("encounters", "finales")
    )
    locations = pack.pieces(Location, "locations", limits=LIMITS)
    quests = pack.pieces(Quest, "quests", limits=LIMITS, apart=tuple(Tale.model_fields))
    replaces = pack.replaced("heroes", "rewards", "enemies", "encounters")
    part = Part(
        pack.pack.digest, sheets, rewards, enemies, bosses, encounters, finales, locations, quests, replaces
    )
    _check_foes(pack, part)
    for name, location in locations.items():
        grammar.check_powers(pack, pack.where(name), location, LOCATION_MOMENTS)
    for name, encounter in (encounters | finales).items():
        _check_encounter(pack, name, encounter, part)
    quests.update({name: _quest(pack, name, quest, part) for name, quest in quests.items()})
    used = {piece for quest in quests.values() for piece in (quest.boss, quest.finale)}
    for name in (*bosses, *finales):
        pack.need(name in used, pack.where(name), "never-met")
    _check_replacing(pack, part)
    return part


def _apart(pack: Reading, name: str, fields: Mapping[str, object]) -> dict[str, object]:
    return {field: value for field, value in pack.table(*pack.where(name)).items() if field in fields}


def _sheet(pack: Reading, name: str, hero: Hero) -> Sheet:
    where = pack.where(name)
    CALLINGS[name] = validated(Calling, _apart(pack, name, Calling.model_fields), where)
    grammar.check_powers(pack, where, hero, HERO_MOMENTS)
    piles = {pile: _cards(pack, (*where, pile)) for pile in PILES}
    for pile, sizes in PILES.items():
        fits = len(copies_of(piles[pile])) in sizes
        pack.need(fits, (*where, pile), "pile", least=sizes[0], most=sizes[-1])
    for card, design in piles["gear"].items():
        pack.need(design.stays, pack.where(card, "stays"), "needs-field")
    for card, design in piles["personal"].items():
        pack.need(design.copies == 1, pack.where(card, "copies"), "not-here")
    fields: dict[str, Any] = dict(hero, **piles)
    return Sheet.model_construct(None, **fields)


def _cards(pack: Reading, where: Where) -> dict[str, Card]:
    written = {}
    for key in pack.table(*where):
        actions = pack.table(*where, key).get("actions")
        actions = actions if isinstance(actions, list) else []
        written[pack.pack.id_of(key)] = len(actions)
        for index, action in enumerate(actions):  # alone first, as a card may put another before them
            pack.part(Action, action, (*where, key, "actions", index), LIMITS)
    cards = pack.pieces(Card, *where, limits=LIMITS)
    for name, card in cards.items():
        grammar.check_card(pack, pack.where(name), card, written[name], where[-1] in ("rewards", "personal"))
        pack.need(bool(card.cost) == (where[-1] == "advanced"), pack.where(name, "cost"), "cost")
    return cards


def _check_foes(pack: Reading, part: Part) -> None:
    for deck in part.enemies.values():
        for name, foe in deck.items():
            grammar.check_powers(pack, pack.where(name), foe, ENEMY_MOMENTS)
            if foe.rage:
                grammar.check_powers(pack, pack.where(name, "rage"), foe.rage, ENEMY_MOMENTS)
    for name, boss in part.bosses.items():
        grammar.check_powers(pack, pack.where(name, "front"), boss.front, ENEMY_MOMENTS)
        grammar.check_powers(pack, pack.where(name, "back"), boss.back, (*ENEMY_MOMENTS, Moment.ENTERED))


def _check_encounter(pack: Reading, name: str, encounter: Encounter, part: Part) -> None:
    where, is_finale = pack.where(name), name in part.finales
    goals = [Goal.BOSS] if is_finale else [Goal.CLEAR, Goal.OBJECTIVE, Goal.SURVIVE]
    pack.refer((*where, "goal"), encounter.goal, goals)
    grammar.check_powers(pack, where, encounter, LOCATION_MOMENTS)
    if is_finale:
        pack.need(not encounter.retreat, (*where, "retreat"), "not-here")
    else:
        grammar.check_retreat(pack, (*where, "retreat"), encounter.retreat)
    if encounter.goal in (Goal.OBJECTIVE, Goal.SURVIVE):
        pack.need(all(encounter.needs), (*where, "needs"), "needs-amount")
    else:
        pack.need(not any(encounter.needs), (*where, "needs"), "not-here")
    rule = "not-here" if encounter.favours else "needs-field"
    pack.need(bool(encounter.favours) == (encounter.goal is Goal.OBJECTIVE), (*where, "favours"), rule)
    if encounter.keyword:
        deck = boxes.enemies_of([part], encounter.terrain).values()
        pack.refer((*where, "keyword"), encounter.keyword, [word for foe in deck for word in foe.keywords])


def _quest(pack: Reading, name: str, quest: Quest, part: Part) -> Quest:
    """With ids for the names in it."""
    where, spots = pack.where(name), (quest.start, quest.lair, *quest.spots)
    TALES[name] = validated(Tale, _apart(pack, name, Tale.model_fields), where)
    locations = part.locations | {key: one for key, one in CONTENT.locations.items() if key != HAVEN}
    lair = pack.refer((*where, "lair_location"), quest.lair_location, part.locations, locations)
    room = sum(one.terrain in quest.terrains for key, one in locations.items() if key != lair)
    pack.need(len(quest.spots) <= room, (*where, "spots"), "too-few-locations", limit=room)
    for one, other in combinations(spots, 2):
        apart = max(abs(a - b) for a, b in zip(corner_of(one), corner_of(other), strict=True))
        pack.need(apart >= TILE, (*where, "spots"), "overlap", one=one, other=other)
    reached = [quest.start]
    for spot in reached:
        reached += [other for other in neighbours(spots, spot) if other not in reached and spot != quest.lair]
    for spot in spots:
        pack.need(spot in reached, (*where, "spots"), "cut-off", one=spot)
    for field in ("seals", "spread"):
        for spot in getattr(quest, field):
            pack.need(spot in quest.spots, (*where, field), "not-a-spot", one=spot)
    boss = pack.refer((*where, "boss"), quest.boss, part.bosses, CONTENT.bosses)
    finale = pack.refer((*where, "finale"), quest.finale, part.finales, CONTENT.finales)
    return quest.model_copy(update={"lair_location": lair, "boss": boss, "finale": finale})


def _check_replacing(pack: Reading, part: Part) -> None:
    own = {"heroes": part.sheets, "rewards": part.rewards, "enemies": any(part.enemies.values())}
    for table in sorted(part.replaces & own.keys()):
        pack.need(own[table], ("replace",), "too-few", table=table)
    for terrain in Terrain if "encounters" in part.replaces else ():
        has_one = any(encounter.terrain is terrain for encounter in part.encounters.values())
        pack.need(has_one, ("replace",), "no-encounter", terrain=terrain.value)


SHELF = Shelf(_read, boxes.learn)

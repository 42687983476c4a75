"""Packs to try: the shipped cards written out as one, invented pieces, and any pack with a slip in it."""

import tomllib
from copy import deepcopy
from importlib import import_module
from importlib.resources import files

from engine.core.packs import Pack, PackError
from engine.kingdom import packs as kingdom
from engine.kingdom import terms as k
from engine.mistfall import terms as m

NAMES = ("Orc", "Épée [à](b) __c__", "{name} <El>{who}", "W" * 32, "A very long name of many parts", "龍")
SLIPS = (0, -1, 1, 3, 99, 10**30, 1.5, True, "", "x", "2", "any", [], [1], ["x"], [[]], [{}], {}, {"x": 1})


def is_sound(game, tables):
    try:
        import_module(f"engine.{game}.packs").SHELF.admit((Pack(name="Trial", tables=tables),))
    except PackError:
        return False
    return True


def _named(table):
    return {key: {"name": key[:32], **piece} for key, piece in table.items()}


def shipped(game):
    """The game's own components, as an owner would enter them."""
    folder, tables = files(f"engine.{game}") / "data", {}
    for file in sorted(folder.glob("*.toml")):
        tables |= tomllib.loads(file.read_text("utf-8"))
    if game == "kingdom":
        tables = {name: _named(table) for name, table in tables.items() if name != "tiles"}
        return tables | {"replace": ["archetypes", "items", "spells", "treasures", "legends", "tokens"]}
    enemies, heroes = {land: _named(deck) for land, deck in tables.pop("enemies").items()}, {}
    for file in sorted(folder.glob("heroes/*.toml")):
        [(key, hero)] = tomllib.loads(file.read_text("utf-8")).items()
        piles = {pile: _named(hero[pile]) for pile in ("gear", "basic", "advanced", "personal")}
        heroes[key] = hero | piles | {"name": key, "calling": key}
    del tables["times"], tables["tokens"], tables["locations"]["haven"]
    replace = ["heroes", "rewards", "enemies", "encounters"]
    return {name: _named(table) for name, table in tables.items()} | {
        "enemies": enemies,
        "heroes": heroes,
        "replace": replace,
    }


def _places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _places(value[key])


def with_slip(tables, random):
    """One value is lost, spoilt, or swapped for another of the pack's."""
    tables = deepcopy(tables)
    places = list(_places(tables))
    (holder, key), (other, its) = random.choice(places), random.choice(places)
    if random.random() < 0.2:
        del holder[key]
    else:
        holder[key] = deepcopy(random.choice([other[its], random.choice(SLIPS)]))
    return tables


class Inventor:
    """It writes pieces at random, up to every limit, and keeps those that the check lets through."""

    def __init__(self, random):
        self.random = random

    def one(self, among):
        picked = self.random.choice(list(among))
        return getattr(picked, "value", picked)

    def some(self, make, most, least=0):
        return [make() for _ in range(self.random.randint(least, most))]

    def maybe(self, chance, **fields):
        return {name: value for name, value in fields.items() if self.random.random() < chance}

    def label(self):
        return {"name": self.one(NAMES), "text": self.one(("", NAMES[1], "Many wide words. " * 11))}

    def amounts(self, words, limits, most, least=0):
        return {word: self.one(limits[word]) for word in self.some(lambda: self.one(words), most, least)}

    def sound(self, game, make, wrap):
        """`wrap` makes a whole pack round the piece."""
        while not is_sound(game, wrap(piece := make())):
            pass
        return piece

    def kingdom(self):
        tables = shipped("kingdom") if self.random.random() < 0.2 else {}
        for index in range(self.random.randint(1, 40)):
            more = self.sound("kingdom", lambda key=f"p{index}": self._kingdom_piece(key), dict)
            for table, pieces in more.items():
                tables.setdefault(table, {}).update(pieces)
        return self._replacing("kingdom", tables, ("archetypes", *k.Deck, "tokens"))

    def _replacing(self, game, tables, decks):
        for deck in decks:
            more = tables | {"replace": [*tables.get("replace", ()), str(deck)]}
            tables = more if self.random.random() < 0.6 and is_sound(game, more) else tables
        return tables

    def _kingdom_piece(self, key):
        table, face = self.one(("archetypes", *k.Deck, "items", "tokens", "tokens", "tokens")), range(1, 7)
        if table == "archetypes":
            piece = {name: self.one(range(5)) for name in ("singles", "doubles", "items", "spells")}
            return {table: {key: self.label() | piece | {"hearts": self.one(range(1, 13))}}}
        if table != "tokens":
            piece = {"kind": self.one(kingdom.KINDS[k.Deck(table)]), "copies": self.one(range(1, 10))}
            piece |= {"price": self.one((0, 1, 50, 125, 999))} | self.maybe(
                0.2, spent=True, doubling=["double"]
            )
            piece |= self.maybe(0.5, gives=self.amounts(k.Boon, kingdom.CARD_LIMITS, 4))
            piece |= self.maybe(0.5, does=self.amounts(k.Deed, kingdom.CARD_LIMITS, 1, 1))
            return {table: {key: self.label() | piece}}
        foe = self.label() | {name: self.one(face) for name in ("dice", "wounds_on", "resistance")}
        foe |= self.maybe(
            0.5, key=self.one(face), perseverance=self.one(range(1, 8)), ability=self.one(k.Ability)
        )
        token, loot = (
            self.label() | {"site": self.one(k.Site)},
            self.amounts(k.Deed, kingdom.DEED_LIMITS, 4, 1),
        )
        if token["site"] == "enchanted":
            foe |= {
                "rank": "lesser",
                "life": self.one(range(1, 9)),
                "number": self.one((1, 2, 3)),
                "reward": loot,
            }
            return {"guardians": {f"{key}f": foe}, table: {key: token | {"guardians": [f"{key}f"] * 6}}}
        token |= self.maybe(0.7, loot=loot) | self.maybe(
            0.3, colour=self.one(k.Colour), surprise=True, fee=30
        )
        if self.random.random() < 0.3:
            return {table: {key: token}}
        token |= {"dwellers": f"{key}f", "modifier": self.one(range(-5, 4))}
        return {"dwellers": {f"{key}f": foe | {"rank": "elite"}}, table: {key: token}}

    def _scaled(self):
        counted = (
            {"per": self.one(m.Count), "each": self.one((-1, 1, 1, 3))} if self.random.random() < 0.2 else {}
        )
        facts = self.maybe(
            0.3, of=self.one(m.Keyword), condition=self.one(m.Condition), harm=self.one(m.Harm)
        )
        return {"n": self.one((-2, 1, 1, 1, 2, 3, 10))} | counted | facts

    def _deeds(self):
        def deed():
            aim = self.maybe(0.5, to=self.one(m.Who)) | self.maybe(0.1, only=self.one(m.Count))
            return {"do": self.one(m.Verb)} | aim | self._scaled()

        return self.some(deed, 2, 1)

    def _powers(self):
        law = (
            {"stat": self.one(m.Stat)}
            | self._scaled()
            | self.maybe(0.3, keyword=self.one(m.Keyword), shared=True)
        )
        trigger = {"on": self.one(m.Moment), "does": self._deeds()} | self.maybe(0.1, keyword="fire")
        return self.maybe(0.3, laws=[law]) | self.maybe(0.8, triggers=[trigger])

    def _action(self):
        action = {"speed": self.one(m.Speed), "does": self._deeds(), "focus": self.one(range(7))}
        action |= {"on": self.one(m.Moment)} if action["speed"] == "reflex" else {}
        action |= self.maybe(0.3, source="area", range=2, then=self.one(m.Zone))
        return action | self.maybe(0.1, discards=2, buries=1, tokens=1, needs="fire", boost={"most": 3})

    def _card(self, stays=False):
        def make():
            card = self.label() | {
                "keywords": ["fire", self.one(m.Keyword)],
                "actions": self.some(self._action, 2),
            }
            lasting = {"stays": self.one(("any", "A1", "b2")), "holds": 3, "tokens": 2} | self._powers()
            return card | (lasting if stays else {})

        return self.sound("mistfall", make, lambda card: {"rewards": {"trial": card}})

    def _hero(self, key):
        def cards(pile, count, **more):
            stays = (pile == "gear" or self.random.random() < 0.3 for _ in range(count))
            made = {f"{key}{pile}{index}": self._card(each) | more for index, each in enumerate(stays)}
            for card in made.values() if pile != "personal" else ():
                card["actions"] = [
                    one | {"then": "hand"} if one.get("then") == "rewards" else one for one in card["actions"]
                ]
            return made

        hero = self.label() | {
            "calling": self.one(NAMES),
            "focus": 2,
            "restoration": 6,
            "proficiencies": ["fire"],
        }
        hero |= {
            "gear": cards("gear", self.one(range(5))),
            "basic": cards("basic", 5, copies=self.one(range(1, 5))),
        }
        hero |= {"advanced": cards("advanced", self.one(range(5)), cost=1), "personal": cards("personal", 1)}
        return self.sound("mistfall", lambda: hero | self._powers(), lambda one: {"heroes": {key: one}})

    def _side(self):
        return {
            "attack": self.one(range(5)),
            "traits": self.some(lambda: self.one(m.Trait), 3),
        } | self._powers()

    def _foe(self):
        foe = self.label() | self._side() | {"life": self.one((1, 2, 9)), "copies": 6, "keywords": ["beast"]}
        return foe | self.maybe(0.5, rage=self._side())

    def _encounter(self, land):
        encounter = (
            self.label()
            | self._powers()
            | {"terrain": land, "retreat": self._deeds(), "goal": self.one(m.Goal)}
        )
        return encounter | self.maybe(
            0.4, needs=[2] * 4, favours=["fire"], enemies=[self.one(range(9))] * 4, reinforcement=[4] * 4
        )

    def _quest(self):
        spots = self.random.sample(
            [f"{x},{y}" for x in (0, 2, 4, 6) for y in (0, 2, 4)], self.one(range(2, 13))
        )
        quest = self.label() | {"start": spots[0], "lair": spots[1], "spots": spots[2:], "time": [0] * 4}
        quest |= {
            "lair_location": "lair",
            "boss": "boss",
            "finale": "last_gate",
            "terrains": list(map(str, m.Terrain)),
        }
        quest |= self.maybe(
            0.4, tokens=True, seals=spots[2:4], spread=spots[3:], opening="Many wide words. " * 23
        )
        boss = self.label() | {
            "life": [self.one((1, 30))] * 4,
            "keywords": [],
            "front": self._side(),
            "back": self._side(),
        }
        lair = self.label() | self._powers() | {"terrain": "deadlands", "restoration": 1}
        return {"quests": {"trial": quest}, "bosses": {"boss": boss}, "locations": {"lair": lair}}

    def mistfall(self):
        tables = self.sound("mistfall", self._quest, dict)
        tables["heroes"] = {f"h{index}": self._hero(f"h{index}") for index in range(self.one((2, 2, 3)))}
        tables["rewards"] = {f"r{index}": self._card(bool(index)) for index in range(2)}
        tables |= {"enemies": {}, "encounters": {}}
        for land in map(str, m.Terrain):
            foe = self.sound("mistfall", self._foe, lambda one: {"enemies": {"wildlands": {"trial": one}}})
            tables["enemies"][land] = {f"{land}_foe": foe}
            tables["encounters"][land] = self.sound(
                "mistfall",
                lambda land=land: self._encounter(land),
                lambda one: {"encounters": {"trial": one}},
            )
        return self._replacing("mistfall", tables, ("heroes", "rewards", "enemies", "encounters"))

"""Invented packs for Magic Realm and Dungeon Universalis, up to every limit."""

import tomllib
from importlib.resources import files

from engine.dungeon.careers.content import PROFESSIONS, RACES
from engine.dungeon.combat.content import ARMOURS, LORES, SHIELDS, SPELLS, WEAPONS
from engine.dungeon.dark.content import BEHAVIOURS, CREATURES, ENCOUNTERS, FACTIONS
from engine.dungeon.effects import terms as d
from engine.dungeon.packs import grammar
from engine.dungeon.packs.dark import CREATURE_SKILLS
from engine.dungeon.packs.gear import VEILS
from engine.dungeon.packs.heroes import HERO_SKILLS, Figures
from engine.realm import packs as realm
from tests.game.packs.inventing import Inventor, is_sound

TYPES = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII")


def example(game):
    return tomllib.loads(
        (files("game.packs") / "example" / f"{game}.toml").read_text("utf-8").replace("picture =", "#")
    )


class Inventing(Inventor):
    def gather(self, game, tables, makers):
        """Each maker gives some tables, which are kept once the pack is sound with them."""
        for index, make in enumerate(makers):
            for _ in range(200):
                more = make(f"p{index}")
                if is_sound(
                    game, trial := tables | {name: tables.get(name, {}) | more[name] for name in more}
                ):
                    tables = trial
                    break
        return tables

    def span(self, least, most):
        return self.random.randint(least, most)


class RealmInventor(Inventing):
    def tables(self):
        cards = [self._treasure] * self.one((3, 20, 50))
        return self.gather("realm", {}, [self._character, self._character, *cards])

    def _outfit(self):
        magic = self.one(
            ({}, {"spells": self.span(1, 4), "spell_types": self.some(lambda: self.one(TYPES), 3, 1)})
        )
        return {"gear": self.random.sample(realm.GEAR, self.span(0, 3)), **magic}

    def _chit(self, actions):
        action = self.one(actions)
        if action == "magic":
            return {
                "action": action,
                "magic_type": self.one(TYPES),
                "time": self.span(1, 8),
                "effort": self.span(1, 2),
            }
        return {
            "action": action,
            "strength": self.one("LMHT"),
            "time": self.span(1, 8),
            "effort": self.span(0, 2),
        }

    def _character(self, key):
        advantages = self.random.sample(realm.ADVANTAGES, 2)
        actions = self.some(lambda: self.one(("move", "fight", "magic")), 6, 1)
        actions += ["berserk"] * ("berserk" in advantages) + ["duck"] * ("short_legs" in advantages)
        levels = zip(
            ("ally", "friendly", "unfriendly", "enemy"), self.random.sample(realm.TRADERS, 4), strict=True
        )
        character = {
            "vulnerability": self.one("LMH"),
            "advantages": advantages,
            "chits": [self._chit(actions) for _ in range(12)],
            "starts": [self.one(realm.STARTS)],
            "stages": self.some(lambda: {"title": self.label()["name"], **self._outfit()}, 3),
            **{level: [trader] for level, trader in levels},
        }
        return {"characters": {key: self.label() | self._outfit() | character}}

    def _treasure(self, key):
        power = self.one(realm.POWERS)
        kind = self.one(
            (realm.POWERS[power].kind, self.one(("armor", "boots", "gloves", "enchanted", "treasure")))
        )
        played = {"acts_as": {"strength": self.one("LMHT"), "time": self.span(1, 8)}}
        card = {"kind": kind, "deck": self.one(("small", "large")), "price": self.span(0, 100)} | {
            "boots": played,
            "gloves": played,
            "armor": {
                "armor": {"toughness": self.one("LMHT"), "covers": [self.one(("thrust", "swing", "smash"))]}
            },
            "enchanted": {"colour": self.one(("white", "grey", "gold", "purple", "black"))},
            "potion": {"returns_to": self.one(("crone", "scholar", "shaman", "warlock"))},
        }.get(kind, {})
        card |= self.maybe(0.3, great=True, weight=self.one("LMHT"), fame=self.span(-50, 50), notoriety=9)
        card |= self.one(({}, {"reward_from": "guard", "fame_reward": 5}))
        return {"treasures": {key: self.label() | card | self.maybe(0.7, power=power)}}


class DungeonInventor(Inventing):
    def tables(self):
        makers = [self._weapon] * 3 + [self._defence] * 2 + [self._item] * 6 + [self._spell] * 6
        makers += [self._card] * 8
        self._known = self.gather("dungeon", example("dungeon"), makers)
        heroes = [lambda _key, at=at: self._hero(f"hero{at}") for at in range(2)]
        return self.gather("dungeon", self._known, [*heroes, self._faction])

    def units(self, place, depth=0):
        return self.some(lambda: self._unit(place, depth), 2, 1)

    def _unit(self, place, depth):
        words = [
            one for one in grammar.WORDS[place] if depth < 2 or one not in ("attempt", "bestow", "trigger")
        ]
        does, asked = self.one(words), (*d.Attribute, *d.Question)
        conditions = [self.one(d.Condition)]
        fields = {
            "modifier": lambda: {"to": self.one(asked), "by": self.span(-5, 5)},
            "grant": lambda: {"trait": self.one(grammar.TRAITS)},
            "immunity": lambda: {"to": conditions},
            "reroll": lambda: (
                {"roll": self.one(grammar.REROLLS), "which": self.one(("ones", "one", "lowest", "failure"))}
                | self.maybe(0.3, fumbles=True, uses=2)
            ),
            "save": lambda: {"against": self.one(("wound", "spell")), "on": self.span(1, 6)},
            "trigger": lambda: {"at": self.one(grammar.MOMENTS), "deeds": self.units("trigger", depth + 1)},
            "power": lambda: (
                {"deeds": self.units("power", depth + 1), "whom": self.one(d.Whom)}
                | self.maybe(
                    0.4, range=6, radius=1, uses=1, takes="action", still=True, rests=True, once_each=True
                )
            ),
            "harm": lambda: (
                {"dice": self.span(1, 10), "against": self.one(d.Attribute)}
                | self.maybe(
                    0.2, on_self=True, strength=True, six_kills=True, kinds=[self.one(grammar.HARMS)]
                )
            ),
            "lose": lambda: self.maybe(0.4, vitality=3, poison=True, on_self=True),
            "heal": lambda: {"vitality": self.span(1, 9)} | self.maybe(0.2, on_self=True),
            "inflict": lambda: (
                {"condition": conditions[0]} | self.maybe(0.3, turns=2, for_good=True, on_self=True)
            ),
            "cure": lambda: {"conditions": conditions},
            "refresh": lambda: self.maybe(0.5, mana=3, dice=3, spells=1),
            "siphon": lambda: {"dice": 3},
            "bestow": lambda: (
                {"effects": self.units("lasting", depth + 1)}
                | self.one(
                    ({}, {"until": "turns", "turns": 2}, {"until": "activation"}, {"until": "adventure"})
                )
            ),
            "attempt": lambda: {
                "check": {"kind": self.one(grammar.CHECKS), "attribute": self.one(d.Attribute)},
                "deeds": self.units(place, depth + 1),
            },
        }.get(does, dict)()
        return {"does": does, **fields, **self.maybe(0.1, when=[self.one(d.When)])}

    def _arm(self):
        return (
            self.label() | {"price": self.span(0, 15)} | self.maybe(0.6, effects=self.units("gear"), weight=3)
        )

    def _weapon(self, key):
        switches = ["fixed", "thrown", "long", "versatile", "reloads", "noisy", "twins", "swims", "lance"]
        weapon = {"hands": self.span(1, 2), "damage": self.span(-5, 5)} | self.maybe(
            0.2, **dict.fromkeys(switches, True)
        )
        weapon |= self.maybe(
            0.3, range=8, range_per_strength=2, melee=False, manoeuvre=self.units("manoeuvre")
        )
        return {"weapons": {key: self._arm() | weapon}}

    def _defence(self, key):
        shield = {"blocks_on": self.span(1, 6), "breaks_on": self.span(1, 6)}
        armour = {"armour": self.span(1, 5)} | self.maybe(0.5, heavy=True)
        return self.one(({"shields": {key: self._arm() | shield}}, {"armours": {key: self._arm() | armour}}))

    def _item(self, key):
        magic = {"deck": self.one(("magic", "relic")), "veil": self.one(VEILS), "value": 5}
        potion = {"deck": "special", "deeds": self.units("potion")} | self.maybe(0.5, potion=self.span(1, 6))
        worn = {"effects": self.units("gear"), "slot": self.one(("pack", "body")), "copies": 5}
        return {"items": {key: self.label() | {"price": 4} | self.one((potion, worn, worn | magic))}}

    def _spell(self, key):
        spell = {
            "lore": self.one((*LORES, *[f"{key}_lore"] * 3)),
            "nature": self.one(d.Nature),
            "whom": self.one(d.Whom),
        }
        spell |= self.maybe(0.5, range=8, radius=self.span(1, 3), mana=2, lasting=True)
        spell |= self.one(
            [{"deeds": self.units("spell")}] * 4
            + [{"ward": self.units("lasting")}, {"at_square": True, "deeds": self.units("square")}]
        )
        lores = {} if spell["lore"] in LORES else {spell["lore"]: self.label()}
        return {"spells": {key: self.label() | spell}, "lores": lores}

    def _card(self, key):
        card = self.label() | {"discard": self.span(0, 3), "copies": self.span(1, 10)}
        places = self.some(lambda: self.one(("room", "corridor", "door", "chest")), 3, 1)
        trap = {"places": places, "deeds": self.units("trap")} | self.maybe(
            0.3, pit=True, radius=2, disarm=9, cost=2
        )
        lock = {"kind": self.one(("lock", "riddle")), "places": ["door"], "disarm": self.span(2, 15)}
        power = {"whom": self.one(("one", "all")), "suits": self.one(("any", "hurt", "drained", "ailing"))}
        power |= self.maybe(0.7, deeds=self.units("potion"), fortune=2, cost=1)
        meeting = ENCOUNTERS[self.one(ENCOUNTERS)].model_dump(mode="json")
        obstacle = self.one((trap, trap, lock, {"kind": "darkness", "places": ["room"]}))
        table, piece = self.one((("obstacles", obstacle), ("powers", power), ("encounters", meeting)))
        return {table: {key: piece | card}}

    def _ours(self, table, shipped):
        return self.one(
            self._known[table] if table in self._known and self.random.random() < 0.8 else shipped
        )

    def _kit(self):
        hands = [self._ours("weapons", WEAPONS), self._ours("shields", SHIELDS)][: self.span(0, 2)]
        return self.label() | {"hands": hands} | self.maybe(0.6, body=[self._ours("armours", ARMOURS)])

    def _hero(self, key):
        hero = {"race": self.one(RACES), "profession": self.one(PROFESSIONS)}
        hero["attributes"] = {name: self.span(1, 8) for name in Figures.model_fields}
        hero["skills"] = self.some(lambda: self.one(HERO_SKILLS), 8)
        hero["pack"] = self.some(lambda: self.one(self._known["items"]), 4)
        if PROFESSIONS[hero["profession"]].lores:
            hero["spells"] = self.some(lambda: self._ours("spells", SPELLS), 4)
        return {"heroes": {key: self._kit() | hero}}

    def _faction(self, _key):
        like, creatures = self.one(FACTIONS), {}
        for old in self.random.sample(FACTIONS[like].creatures, 3):
            behaviour = self.one(BEHAVIOURS)
            casts = BEHAVIOURS[behaviour].casts
            figures = {name: self.span(name in ("move", "vitality"), 8) for name in Figures.model_fields}
            creatures[f"like_{old}"] = self._kit() | {
                "level": CREATURES[old].level,
                "size": self.span(1, max(2, CREATURES[old].size)),
                "value": self.span(1, 12),
                "behaviour": behaviour,
                "attributes": figures | {"natural_armour": self.span(1, 6), "mana": 4 * casts},
                "skills": self.some(lambda: self.one(CREATURE_SKILLS), 4),
                "lores": [self.one((*LORES, *self._known.get("lores", ())))] * casts,
            }
        swaps = {name.removeprefix("like_"): name for name in creatures}
        return {
            "creatures": creatures,
            "factions": {"trial": self.label() | {"like": like, "creatures": swaps}},
        }

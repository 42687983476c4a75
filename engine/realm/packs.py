"""What a content pack may add to the Realm: characters and treasure cards."""

import re
from copy import copy
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from engine.core.content import Component
from engine.core.frozen import frozen
from engine.core.packs import Reading, Shelf, Where, key_of
from engine.core.packs.model import Name
from engine.realm import components as c
from engine.realm.content import ACTION_CHITS, CHARACTERS, CONTENT, ITEMS, KINDS, PRINTED, TREASURES, copies
from engine.realm.effects import EFFECTS
from engine.realm.sets import in_sets
from engine.realm.terms import CHITS_IN_STAGE, FULL_STAGE, Action, Lane, Weight

LONGEST_KEY = 24
STARTING_GOLD = 10
CHITS = CHITS_IN_STAGE * FULL_STAGE
LIMITS = {
    "time": range(1, 9),
    "spells": range(5),
    "price": range(101),
    "fame": range(-50, 51),
    "notoriety": range(-50, 51),
    "fame_reward": range(51),
}
ADVANTAGES = tuple(sorted({name for who in CHARACTERS.values() for name in who.advantages}))
STARTS = tuple(dict.fromkeys(start for who in CHARACTERS.values() for start in who.starts))
GEAR = tuple(
    kind
    for kind, item in CONTENT.equipment.items()
    if (item.weapon or item.armor) and item.count and not item.treasure_counter
)
TRADERS = (*CONTENT.groups, *(name for name, one in CONTENT.visitors.items() if one.kind == "visitor"))
UNIQUE = ("lost_keys", "crystal_ball", "dragon_essence")
"""Other components, and the rules themselves, refer to these cards."""
POWERS = {name: card for name, card in TREASURES.items() if name in EFFECTS and name not in UNIQUE}
_RELATIONS = ("ally", "friendly", "unfriendly", "enemy")
_ADVANTAGE_FOR = {Action.BERSERK: "berserk", Action.DUCK: "short_legs"}
_FIELD_OF = {"boots": "acts_as", "gloves": "acts_as", "armor": "armor", "enchanted": "colour"}

Strength = Literal["L", "M", "H", "T"]


class Chit(Component):
    action: Literal["move", "fight", "magic", "duck", "berserk"]
    time: int
    strength: Strength | None = None
    magic_type: c.MagicType | None = None
    effort: Annotated[int, Field(ge=0, le=2)] = 0


class Outfit(Component):
    gear: tuple[str, ...] = ()
    spells: int = 0
    spell_types: tuple[c.MagicType, ...] = ()


class Stage(Outfit):
    title: Name


class Character(Outfit):
    """Its own outfit is that of the last stage, and of any `stages` that it does not give."""

    vulnerability: Literal["L", "M", "H"]
    advantages: Annotated[tuple[str, ...], Field(min_length=2, max_length=2)]
    chits: Annotated[tuple[Chit, ...], Field(min_length=CHITS, max_length=CHITS)]
    stages: Annotated[tuple[Stage, ...], Field(max_length=FULL_STAGE - 1)] = ()
    starts: tuple[str, ...] = ()
    ally: tuple[str, ...] = ()
    friendly: tuple[str, ...] = ()
    unfriendly: tuple[str, ...] = ()
    enemy: tuple[str, ...] = ()
    suggested_spells: tuple[str, ...] = ()


class Played(Component):
    strength: Strength
    time: int


class Cover(Component):
    toughness: Strength
    covers: Annotated[tuple[Lane, ...], Field(min_length=1, max_length=len(Lane))]


class Treasure(Component):
    kind: Annotated[
        Literal["treasure", "boots", "gloves", "armor", "potion", "enchanted"],
        BeforeValidator(lambda kind: "armor" if kind == "armour" else kind),
    ] = "treasure"
    deck: Literal["small", "large"] = "small"
    power: str | None = None
    great: bool = False
    weight: Literal["N", "L", "M", "H", "T"] = "N"
    price: int
    fame: int = 0
    notoriety: int = 0
    fame_reward: int = 0
    reward_from: str | None = None
    returns_to: str | None = None
    colour: c.Colour | None = None
    acts_as: Played | None = None
    armor: Cover | None = None


@frozen
class Part:
    characters: dict[str, c.Character]
    treasures: dict[str, c.Item]


def _read(pack: Reading) -> Part:
    pack.only("characters", "treasures")
    characters = pack.pieces(Character, "characters", limits=LIMITS)
    treasures = pack.pieces(Treasure, "treasures", limits=LIMITS)
    for name in (*characters, *treasures):
        is_plain = re.fullmatch(f"[a-z0-9_]{{1,{LONGEST_KEY}}}", key_of(name))
        pack.need(is_plain, pack.where(name), "key", limit=LONGEST_KEY)
    return Part(
        {name: _character(pack, name, one) for name, one in characters.items()},
        {name: _treasure(pack, name, one) for name, one in treasures.items()},
    )


def _each_once(
    pack: Reading, where: Where, names: tuple[str, ...], among: tuple[str, ...]
) -> tuple[str, ...]:
    found = tuple(pack.refer(where, name, among) for name in names)
    pack.need(len(set(found)) == len(found), where, "twice")
    return found


def _character(pack: Reading, name: str, one: Character) -> c.Character:
    def listed(field: str, among: tuple[str, ...]) -> tuple[str, ...]:
        return _each_once(pack, pack.where(name, field), getattr(one, field), among)

    title, (first, second) = pack.labels[name].name, listed("advantages", ADVANTAGES)
    chits = tuple(_chit(pack, name, at, chit, (first, second)) for at, chit in enumerate(one.chits))
    if "berserk" in (first, second):
        pack.need(any(chit.action is Action.BERSERK for chit in chits), pack.where(name, "chits"), "berserk")
    relations = {level: listed(level, TRADERS) for level in _RELATIONS}
    known: set[str] = set()
    for level, traders in relations.items():
        pack.need(known.isdisjoint(traders), pack.where(name, level), "two-levels")
        known.update(traders)
    stages = [
        _stage(pack, pack.where(name, "stages", at), stage, stage.title)
        for at, stage in enumerate(one.stages)
    ]
    stages += [_stage(pack, pack.where(name), one, title)] * (FULL_STAGE - len(stages))
    spells = tuple(spell for spell, card in CONTENT.spells.items() if card.magic_type in one.spell_types)
    return c.Character(
        name=title,
        vulnerability=Weight[one.vulnerability],
        starts=tuple(dict.fromkeys((STARTS[0], *listed("starts", STARTS)))),
        advantages=(first, second),
        stages=tuple(stages),
        chits=chits,
        ally=relations["ally"],
        friendly=relations["friendly"],
        unfriendly=relations["unfriendly"],
        enemy=relations["enemy"],
        suggested_spells=listed("suggested_spells", spells),
    )


def _chit(pack: Reading, name: str, at: int, chit: Chit, advantages: tuple[str, ...]) -> c.ActionChit:
    action, where = Action(chit.action), pack.where(name, "chits", at)
    is_magic = action is Action.MAGIC
    pack.need((bool(chit.magic_type), bool(chit.strength)) == (is_magic, not is_magic), where, "chit")
    pack.need(chit.effort or not is_magic, where, "magic-effort")
    if needed := _ADVANTAGE_FOR.get(action):
        pack.need(needed in advantages, where, "advantage", advantage=needed)
    return c.ActionChit(
        action=action,
        time=chit.time,
        strength=Weight[chit.strength or "N"],
        magic_type=chit.magic_type,
        effort=chit.effort,
        stage=at // CHITS_IN_STAGE + 1,
    )


def _stage(pack: Reading, where: Where, outfit: Outfit, title: str) -> c.CharacterStage:
    gear = _each_once(pack, (*where, "gear"), outfit.gear, GEAR)
    items = [CONTENT.equipment[kind] for kind in gear]
    pack.need(sum(bool(item.weapon) for item in items) <= 1, (*where, "gear"), "one-weapon")
    pack.need(bool(outfit.spells) == bool(outfit.spell_types), (*where, "spells"), "spell-types")
    return c.CharacterStage(
        title=title,
        worth=STARTING_GOLD + sum(item.price for item in items),
        items=gear,
        spells=outfit.spells,
        spell_types=tuple(dict.fromkeys(outfit.spell_types)),
    )


def _treasure(pack: Reading, name: str, one: Treasure) -> c.Item:
    def trader(field: str, among: tuple[str, ...]) -> str | None:
        written = getattr(one, field)
        return None if written is None else pack.refer(pack.where(name, field), written, among)

    for field in dict.fromkeys(_FIELD_OF.values()):
        wanted = _FIELD_OF.get(one.kind) == field
        rule = "kind-needs" if wanted else "kind-lacks"
        pack.need(bool(getattr(one, field)) == wanted, pack.where(name, field), rule, kind=one.kind)
    is_potion = one.kind == "potion"
    for field in ("power", "returns_to") if is_potion else ():
        pack.need(getattr(one, field), pack.where(name, field), "kind-needs", kind=one.kind)
    pack.need(is_potion or not one.returns_to, pack.where(name, "returns_to"), "kind-lacks", kind=one.kind)
    pack.need(bool(one.fame_reward) == bool(one.reward_from), pack.where(name, "fame_reward"), "reward")
    power = None
    if one.power is not None:
        kind = "treasure" if one.kind == "armor" else one.kind
        powers = [card for card, values in POWERS.items() if values.kind == kind]
        power = pack.refer(pack.where(name, "power"), one.power, powers)
    acts_as = one.acts_as and c.ActionChit(
        action=Action.MOVE if one.kind == "boots" else Action.FIGHT,
        strength=Weight[one.acts_as.strength],
        time=one.acts_as.time,
    )
    if power and acts_as and (model := POWERS[power].acts_as):
        least = model.strength
        pack.need(acts_as.strength >= least, pack.where(name, "acts_as"), "too-weak", strength=least.name)
    return c.Item(
        name=pack.labels[name].name,
        **one.model_dump(
            include={"kind", "deck", "great", "price", "fame", "notoriety", "fame_reward", "colour"}
        ),
        weight=Weight[one.weight],
        use=POWERS[power].use if power else None,
        reward_from=trader("reward_from", tuple(CONTENT.groups)),
        returns_to=trader("returns_to", TRADERS[len(CONTENT.groups) :]),
        acts_as=acts_as,
        armor=one.armor
        and c.Armor(
            slot="card", toughness=Weight[one.armor.toughness], covers=tuple(dict.fromkeys(one.armor.covers))
        ),
        power=power,
    )


def _learn(part: Part) -> None:
    for name, card in part.treasures.items():
        for piece in in_sets([name]) if card.power else ():
            effect = EFFECTS[piece] = copy(EFFECTS[str(card.power)])
            if effect.extra_phase:
                effect.extra_phase = replace(effect.extra_phase, source=piece)
    for table in (TREASURES, KINDS, ITEMS):
        table.learn(part.treasures)
    CHARACTERS.learn(part.characters)
    chits = {
        piece: chit
        for name, who in part.characters.items()
        for piece, chit in zip(copies(name, CHITS), who.chits, strict=True)
    }
    ACTION_CHITS.learn(chits)
    PRINTED.learn(chits | {name: card.acts_as for name, card in part.treasures.items() if card.acts_as})


SHELF = Shelf(_read, _learn)

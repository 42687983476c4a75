"""A pack's creatures, factions and Dark Player cards."""

from pydantic import Field

from engine.core.content import Component
from engine.core.packs import Reading, key_of
from engine.dungeon.combat.content import ARMOURS, LORES, SHIELDS, WEAPONS
from engine.dungeon.dark.components import Column, Creature, Encounter, Faction, Obstacle, Power
from engine.dungeon.dark.content import (
    BEHAVIOURS,
    CARDS,
    CREATURES,
    ENCOUNTERS,
    FACTION_OF,
    FACTIONS,
    OBSTACLES,
    POWERS,
)
from engine.dungeon.packs import grammar
from engine.dungeon.packs.gear import arms, named, own

HANDS = 2
_MET = [CREATURES[name] for name in FACTION_OF]
CREATURE_SKILLS = sorted(
    {name for one in _MET for name in (*one.skills, *(extra.skill for extra in one.extras))}
)
_PLACES = {"lock": ("door",), "riddle": ("door",), "darkness": ("room", "corridor")}


class Band(Component):
    """A shipped faction, with the pack's `creatures` in the places of some of its own."""

    like: str
    creatures: dict[str, str] = Field(min_length=1)


def read_factions(pack: Reading) -> None:
    creatures = pack.pieces(Creature, "creatures", limits=grammar.LIMITS)
    CREATURES.update({name: _creature(pack, name, one) for name, one in creatures.items()})
    placed: dict[str, str] = {}
    for name, band in pack.pieces(Band, "factions").items():
        like, swaps = FACTIONS[pack.refer(pack.where(name, "like"), band.like, FACTIONS)], {}
        for theirs, ours in band.creatures.items():
            where = pack.where(name, "creatures", theirs)
            old, new = pack.refer(where, theirs, like.creatures), pack.refer(where, ours, creatures)
            pack.need(new not in placed and old not in swaps, where, "twice")
            model, one = CREATURES[old], CREATURES[new]
            fits = one.level == model.level and one.size <= max(2, model.size)
            pack.need(fits, where, "stand-in", level=model.level, size=max(2, model.size), name=key_of(old))
            swaps[old], placed[new] = new, name
        FACTIONS[name] = _recast(like, swaps)
    for name in creatures:
        pack.need(name in placed, pack.where(name), "never-met")
    FACTION_OF.update(placed)


def _recast(like: Faction, swaps: dict[str, str]) -> Faction:
    def cast(kinds: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(swaps.get(kind, kind) for kind in kinds)

    rows = (row.model_copy(update={one.value: cast(row.of(one)) for one in Column}) for row in like.table)
    return Faction(creatures=cast(like.creatures), thief=swaps.get(like.thief, like.thief), table=tuple(rows))


def _creature(pack: Reading, name: str, one: Creature) -> Creature:
    behaviour = pack.refer(pack.where(name, "behaviour"), one.behaviour, BEHAVIOURS)
    lores = named(pack, name, "lores", one.lores, own(pack, LORES))
    pack.need(BEHAVIOURS[behaviour].casts == bool(lores), pack.where(name, "lores"), "caster")
    pack.need(bool(one.attributes.mana) == bool(lores), pack.where(name, "attributes", "mana"), "caster")
    held = [kind for kind in arms(pack, natural=True) if kind not in ARMOURS]
    hands = named(pack, name, "hands", one.hands, held)
    body = named(pack, name, "body", one.body, own(pack, ARMOURS))
    full = sum((WEAPONS.get(kind) or SHIELDS[kind]).hands for kind in hands)
    pack.need(full <= HANDS and len(hands) <= HANDS and len(body) <= 1, pack.where(name, "hands"), "misworn")
    extras = tuple(
        extra.model_copy(
            update={"skill": pack.refer(pack.where(name, "extras"), extra.skill, CREATURE_SKILLS)}
        )
        for extra in one.extras
    )
    return one.model_copy(
        update={
            "behaviour": behaviour,
            "lores": lores,
            "hands": hands,
            "body": body,
            "pack": named(
                pack, name, "pack", one.pack, [kind for kind in arms(pack, natural=False) if kind in WEAPONS]
            ),
            "skills": tuple(dict.fromkeys(named(pack, name, "skills", one.skills, CREATURE_SKILLS))),
            "extras": extras,
        }
    )


def read_cards(pack: Reading) -> None:
    obstacles = grammar.pieces(pack, Obstacle, "obstacles", deeds="trap")
    for name, card in obstacles.items():
        if card.kind != "trap":
            for place in card.places:
                pack.refer(pack.where(name, "places"), place, _PLACES[card.kind])
            for field in ("deeds", "pit", "radius", *["disarm"] * (card.kind == "darkness")):
                pack.need(not getattr(card, field), pack.where(name, field), "not-here")
            pack.need(card.disarm or card.kind == "darkness", pack.where(name, "disarm"), "no-way-through")
        on_floor = {"room", "corridor"}.issuperset(card.places)
        pack.need(on_floor or not card.pit, pack.where(name, "pit"), "not-here")
    powers = grammar.pieces(pack, Power, "powers", deeds="potion")
    encounters = pack.pieces(Encounter, "encounters", limits=grammar.LIMITS)
    for name, meeting in encounters.items():
        ways = [(one.deck, one.arrives, one.column, bool(one.steals)) for one in ENCOUNTERS.values()]
        way = meeting.deck, meeting.arrives, meeting.column, bool(meeting.steals)
        pack.need(way in ways, pack.where(name), "encounter")
        pack.need(not meeting.cost, pack.where(name, "cost"), "not-here")
    OBSTACLES.update(obstacles)
    POWERS.update(powers)
    ENCOUNTERS.update(encounters)
    CARDS.update({**obstacles, **powers, **encounters})

"""The rules text of every piece, from its data."""

from collections import ChainMap
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from engine.dungeon.adventures.content import ADVENTURES
from engine.dungeon.adventures.state import Quest
from engine.dungeon.campaign.sheets import EPICS
from engine.dungeon.combat.content import ARMOURS, HEROES, LORES, SHIELDS, SKILLS, SPELLS, WEAPONS
from engine.dungeon.companions.content import COMPANIONS, FORMS
from engine.dungeon.dark.content import BEHAVIOURS, CREATURES, ENCOUNTERS, FACTIONS, OBSTACLES, POWERS
from engine.dungeon.items.content import ITEMS, TREASURES
from engine.dungeon.terms import MEDIUM, PIT_DEPTH
from game.dungeon.language import _
from game.dungeon.words import glossary, phrases
from game.dungeon.words.effects import Cast, deeds_text, squares
from game.dungeon.words.names import LEVELS, SIZES, counted, listed, name, resolve, sentence
from game.dungeon.words.own import KNOWN
from game.dungeon.words.things import (
    coins,
    fixture_text,
    haul_parts,
    item_text,
    only_if,
    sentences,
    skill_text,
    spell_text,
)
from game.words import N_

_PLACES = {"room": N_("room"), "corridor": N_("corridor"), "door": N_("door"), "chest": N_("chest")}
_SUITS = {
    "any": N_("creature"),
    "hurt": N_("hurt creature"),
    "drained": N_("caster that has spent Mana"),
    "ailing": N_("afflicted creature"),
}
_COLUMNS = {
    "wanderers": N_("A few stray creatures"),
    "enemies": N_("Enemies"),
    "special": N_("The rarer creatures"),
}
_MISSIONS = {
    "": N_("Explore the dungeon."),
    "slay": N_("Find the enemy's Leader and knock it out."),
    "retrieve": N_("Find the relic and carry it back to the entrance."),
    "rescue": N_("Pick the locks of the captives' cages."),
    "seal": N_("Find the rifts and seal them."),
    "escape": N_("Find the far stair, and leave by it."),
}


def _obstacle(key: str) -> str:
    card = OBSTACLES[key]
    if card.kind == "darkness":
        return _("The section is dark until a torch is lit: −2 to Perception and Shooting, and −1 to Melee.")
    if card.kind != "trap":
        form = (
            _("One try to pick the lock: Dexterity, {needs} or more. If that fails, break it down.")
            if card.kind == "lock"
            else _("One try to answer it: Intelligence, {needs} or more. If that fails, break it down.")
        )
        return form.format(needs=card.disarm)
    whom = (
        _("everyone within {squares}").format(squares=squares(card.radius)) if card.radius else _("the hero")
    )
    return sentences(
        only_if(card.pit, _("The hero falls into a pit {depth} deep").format(depth=PIT_DEPTH)),
        deeds_text(card.deeds, Cast(whom, whom)),
        (_("Spot {detect}+, disarm {disarm}+") if card.disarm else _("Spot {detect}+; no disarming")).format(
            detect=card.detect, disarm=card.disarm
        ),
    )


def _card(key: str) -> str:
    if key in OBSTACLES:
        return _obstacle(key)
    if power := POWERS.get(key):
        whom = (_("each {creature}") if power.whom == "all" else _("one {creature}")).format(
            creature=_(_SUITS[power.suits])
        )
        luck = _("{whom} gains {count} Fortune, to reroll with").format(whom=whom, count=power.fortune)
        return sentences(only_if(power.fortune, luck), deeds_text(power.deeds, Cast(whom, whom)))
    card = ENCOUNTERS[key]
    if card.arrives == "thief":
        return _("A thief appears 3 squares away, and tries to run off with {coins}.").format(
            coins=coins(card.steals)
        )
    form = (
        _("{creatures} of the faction are in the section just revealed, as far as the Reserve can pay.")
        if card.arrives == "revealed"
        else _("{creatures} arrive in an explored section next to the heroes, as far as the Reserve can pay.")
    )
    return form.format(creatures=_(_COLUMNS[card.column]))


def _behaviour(key: str) -> str:
    ways = BEHAVIOURS[key]
    order = _(", then ").join(_(phrases.PRIORITIES[one]) for one in ways.targets)
    return sentences(
        _("It goes for {order}").format(order=order),
        only_if(ways.spreads, _("It prefers a hero who has not been attacked in this turn")),
        only_if(ways.casts, _("It casts if it can")),
        only_if(ways.keeps_away, _("It keeps its distance")),
        only_if(ways.flanks, _("It goes round to attack from behind")),
        only_if(ways.disengages, _("It tries to slip out of a melee")),
    )


def _kit(items: Iterable[str], skills: Iterable[str], spells: Iterable[str]) -> list[str]:
    lists = (
        (_("Gear: {list}"), counted(f"item:{one}" for one in items)),
        (_("Skills: {list}"), counted(f"skill:{one}" for one in skills)),
        (_("Spells: {list}"), counted(f"spell:{one}" for one in spells)),
    )
    return [form.format(list=text) for form, text in lists if text]


def _hero(key: str) -> str:
    hero = HEROES.get(key) or KNOWN.get(key)
    return sentences(_kit(hero.hands + hero.body + hero.pack, hero.skills, hero.spells)) if hero else ""


def _creature(key: str) -> str:
    one = CREATURES[key]
    spells = [spell for lore in one.lores for spell in LORES[lore]]
    return (
        f"{sentences(_kit(one.hands + one.body + one.pack, one.skills, spells))} {_behaviour(one.behaviour)}"
    )


def _companion(key: str) -> str:
    if key in FORMS:
        return sentences(_kit(FORMS[key].hands, FORMS[key].skills, ()))
    return sentences(_kit(COMPANIONS[key].items, COMPANIONS[key].skills, ()))


def _adventure(key: str) -> str:
    sheet = ADVENTURES.get(key) or EPICS.get(key)
    if sheet is None:
        return _("A new dungeon, mission and enemy for every seed.")
    goal = sheet.mission
    limit = only_if(goal.turn_limit, " " + _("You have {turns} turns.").format(turns=goal.turn_limit))
    return _(_MISSIONS[goal.kind]) + limit


_DESCRIBERS: dict[str, Callable[[str], str]] = {
    "item": item_text,
    "spell": spell_text,
    "skill": skill_text,
    "card": _card,
    "fixture": fixture_text,
    "hero": _hero,
    "creature": _creature,
    "companion": _companion,
    "behaviour": _behaviour,
    "adventure": _adventure,
    "treasure": lambda key: sentence(listed(haul_parts(TREASURES[key]))),
    "faction": lambda key: sentence(counted(FACTIONS[key].creatures)),
    "lore": lambda key: sentence(counted(f"spell:{one}" for one in LORES[key])),
}


@lru_cache(maxsize=1024)
def describe(source: str) -> str:
    """What it does. Empty for a mere word, such as a race."""
    kind, key = resolve(source)
    if kind in _DESCRIBERS:
        return _DESCRIBERS[kind](key)
    return _(glossary.MEANINGS[key]) if key in glossary.MEANINGS else ""


def subtitle(source: str) -> str:
    """What sort of thing it is, in a few words."""
    kind, key = resolve(source)
    parts = []
    if kind == "hero" and (hero := HEROES.get(key) or KNOWN.get(key)):
        race, profession = name(f"people:{hero.race}"), name(f"people:{hero.profession}")
        parts = [_("{race} {profession}").format(race=race, profession=profession)]
    elif kind == "creature":
        one = CREATURES[key]
        size = only_if(one.size != MEDIUM, _(SIZES[one.size]))
        parts = [size, _(LEVELS[one.level]), _("Value {value}").format(value=one.value)]
    elif kind == "companion" and key in COMPANIONS:
        hired = COMPANIONS[key]
        group = name("term:animal" if hired.group == "animal" else "term:mercenary")
        parts = [group, _("Value {value}").format(value=hired.value)]
    elif kind == "spell":
        spell = SPELLS[key]
        reach = only_if(spell.range, _("Range {range}").format(range=spell.range))
        parts = [name(f"term:{spell.nature}"), _("{mana} Mana").format(mana=spell.mana), reach]
    elif kind == "skill" and key in SKILLS:
        parts = [_("Active skill") if SKILLS[key].active else _("Skill")]
    elif kind == "item":
        plain = ChainMap[str, Any](WEAPONS, SHIELDS, ARMOURS)
        item = ITEMS.get(key)
        weight = plain[item.base].weight if item and item.base else (item or plain[key]).weight
        deck = name(f"term:{item.deck}") if item and item.deck != "none" else ""
        parts = [deck, _("Weight {weight}").format(weight=weight)]
    elif kind == "card" and key in OBSTACLES:
        parts = [sentence(listed((_(_PLACES[one]) for one in OBSTACLES[key].places), alternatives=True))[:-1]]
    return " · ".join(filter(None, parts))


def mission(quest: Quest) -> str:
    """What is left to do."""
    text = _(_MISSIONS[quest.kind])
    if quest.kind == "slay" and quest.leader:
        form = _("Knock out the {leader}.") if quest.leader_met else _("Find the {leader} and knock it out.")
        text = form.format(leader=name(quest.leader))
    elif quest.bearer:
        text = _("{bearer} must carry the relic out by the entrance.").format(bearer=name(quest.bearer))
    return text + only_if(
        quest.turn_limit, " " + _("You have until turn {turn}.").format(turn=quest.turn_limit)
    )

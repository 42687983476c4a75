"""What everything is called."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from engine.core.packs import LABELS
from engine.realm.board import TERRAIN, inner_roads, number_of, tile_of
from engine.realm.components import ActionChit
from engine.realm.content import (
    ACTION_CHITS,
    CONTENT,
    OWNER_OF,
    RIDER_OF,
    STEED_OF,
    TILES,
    breed_of,
    kind_of,
    values_of,
)
from engine.realm.sets import original, set_of
from engine.realm.terms import Relationship, Weight, dropped_in
from game.realm.language import _
from game.realm.words import customs, development
from game.realm.words.magic import FORMS
from game.realm.words.sets import with_numeral
from game.realm.words.spells import spell_name
from game.words import N_

TERMS = {
    **customs.TERMS,
    **development.TERMS,
    "aim": N_("Aim"), "archer": N_("Archer"), "aura_of_power": N_("Aura of Power"), "barter": N_("Barter"),
    "berserk": N_("Berserk"), "cave_knowledge": N_("Cave Knowledge"), "clever": N_("Clever"),
    "concealment": N_("Concealment"), "disembodied": N_("Disembodied"), "elusiveness": N_("Elusiveness"),
    "experience": N_("Experience"), "familiar": N_("Familiar"), "fear": N_("Fear"), "health": N_("Health"),
    "heavenly_protection": N_("Heavenly Protection"), "honor": N_("Honor"), "knowledge": N_("Knowledge"),
    "learning": N_("Learning"), "lore": N_("Lore"), "magical_paraphernalia": N_("Magical Paraphernalia"),
    "peace_with_nature": N_("Peace with Nature"), "reputation": N_("Reputation"), "robust": N_("Robust"),
    "short_legs": N_("Short Legs"), "stamina": N_("Stamina"), "tracking_skills": N_("Tracking Skills"),
    "eyemist": N_("Eyemist"), "squeak": N_("Squeak"), "wither": N_("Wither"), "ill_health": N_("Ill Health"),
    "ashes": N_("Ashes"), "disgust": N_("Disgust"),
    "great_treasures": N_("Great Treasures"), "spells": N_("Spells"), "fame": N_("Fame"),
    "notoriety": N_("Notoriety"), "gold": N_("Gold"),
    "move": N_("Move"), "hide": N_("Hide"), "search": N_("Search"), "rest": N_("Rest"), "alert": N_("Alert"),
    "blank": N_("Wait"), "fight": N_("Fight"), "magic": N_("Magic"), "duck": N_("Duck"),
    "basic": N_("Basic"), "sunlight": N_("Sunlight"), "edge": N_("the edge of the map"),
    "sheltered": N_("Sheltered"), "next_weeks_weather": N_("Weather to come"),
    "thrust": N_("Thrust"), "swing": N_("Swing"), "smash": N_("Smash"),
    "peer": N_("Peer"), "locate": N_("Locate"), "loot": N_("Loot"), "magic_sight": N_("Magic Sight"),
    "serious_wound": N_("Serious Wound"), "optional_missile": N_("Optional Missile"),
    "fumble": N_("Fumble"), "stumble": N_("Stumble"),
    "missile": N_("Missile"), "curses": N_("Curses"), "wishes": N_("Wishes"),
    "power_of_the_pit": N_("Power of the Pit"), "assignment": N_("Who is attacked"),
    "hidden": N_("Hidden"), "no_effect": N_("No effect"), "choice": N_("Choice"), "nothing": N_("Nothing"),
    "clues_and_paths": N_("Clues and paths"), "hidden_enemies_and_paths": N_("Hidden enemies and paths"),
    "hidden_enemies": N_("Hidden enemies"), "clues": N_("Clues"), "passages": N_("Passages"),
    "passages_and_clues": N_("Passages and clues"), "discover_chits": N_("Discover sites"),
    "treasure": N_("Treasure"), "counters": N_("Counters"), "treasure_cards": N_("Treasure cards"),
    "perceive_spell": N_("Perceive spell"), "shift": N_("Change in harm"), "card": N_("Treasure card"),
    "curse": N_("Curse"), "wish": N_("Wish"), "heal": N_("Healing"), "teleport": N_("Teleport"),
    "far_sight": N_("Far sight"), "leave": N_("To be elsewhere"), "banish": N_("To send another away"),
    "vision": N_("A vision"), "peace": N_("Peace"), "strength": N_("Strength"),
    "fiery_chasm": N_("Fiery Chasm"), "carried_away": N_("Carried Away"), "terror": N_("Terror"),
    "blight": N_("Blight"), "forget": N_("Forget"), "rust": N_("Rust"), "attention": N_("Attention"),
    "trade": N_("Trade"), "hire": N_("Hire"), "follow": N_("Follow"), "buy": N_("Buy"), "sell": N_("Sell"),
    "repay": N_("Repay"), "battle": N_("Battle"), "meeting": N_("Meeting"), "enemy": N_("Enemy"),
    "unfriendly": N_("Unfriendly"), "neutral": N_("Neutral"), "friendly": N_("Friendly"), "ally": N_("Ally"),
    "price": N_("Price"), "boon": N_("Boon"), "no_deal": N_("No deal"), "insult": N_("Insult"),
    "challenge": N_("Challenge"), "block_battle": N_("Block or battle"), "opportunity": N_("Opportunity"),
    "trouble": N_("Trouble"), "visitor": N_("Visitor"), "mission": N_("Mission"), "campaign": N_("Campaign"),
    "stay": N_("Stay"), "walk": N_("Walk"), "gallop": N_("Gallop"), "treachery": N_("Treachery"),
    "enchant": N_("Enchant"), "fly": N_("Fly"), "reading_runes": N_("Reading Runes"),
    "remote_enchant": N_("Enchant from afar"), "move_fight": N_("Move/Fight"), "spell": N_("Spell"),
    "forest": N_("the forest"), "goblins": N_("Goblins"), "ogres": N_("Ogres"), "bats": N_("Bats"),
    "giants": N_("Giants"), "learn_and_awaken": N_("Learn and awaken"), "awaken": N_("Awaken"),
    "lose": N_("Lost phases"), "clearing": N_("A clearing"), "active": N_("In play"),
    "fatigued": N_("Fatigued"), "wounded": N_("Wounded"), "alerted": N_("Alerted"),
    "enchanted": N_("Colour chit"), "committed": N_("Tied to a spell"), "white": N_("White"),
    "grey": N_("Grey"), "purple": N_("Purple"), "black": N_("Black"), "any": N_("Any colour"),
    "spells_learned": N_("Spells learned"), "goal": N_("Goal"), "site": N_("Site"), "road": N_("Hidden way"),
    "setup": N_("Set-up"), "birdsong": N_("Birdsong"), "sunrise": N_("Sunrise"), "daylight": N_("Daylight"),
    "sunset": N_("Sunset"), "evening": N_("Evening"), "midnight": N_("Midnight"), "over": N_("The end"),
}  # fmt: skip
_WEIGHTS = (N_("Negligible"), N_("Light"), N_("Medium"), N_("Heavy"), N_("Tremendous"))
_NAMED = {
    **{spell: values.name for spell, values in CONTENT.spells.items()},
    **{form: term.name for form, term in FORMS.items()},
    **{chit.call: chit.name for chit in CONTENT.map_chits.values()},
    **{
        key: thing.name
        for table in (
            CONTENT.appearances, CONTENT.boxes, CONTENT.visitors, CONTENT.groups, CONTENT.breeds,
            CONTENT.dwellings, CONTENT.tiles, CONTENT.parts, CONTENT.monsters, CONTENT.items,
            CONTENT.characters,
        )
        for key, thing in table.items()
    },
}  # fmt: skip
HIDDEN_ROADS = {
    road.discovery: road.kind
    for tile in TILES.of()
    for enchanted in (False, True)
    for ways in inner_roads(tile, enchanted).values()
    for road in ways
    if road.discovery
}


def weight_name(weight: Weight) -> str:
    return _(_WEIGHTS[weight])


def relationship_name(level: Relationship) -> str:
    return name(level.name.lower())


def number(value: float, signed: bool = False) -> str:
    """Shared bounties leave fractions."""
    return format(round(value, 2), "+g" if signed and value else "g").replace("-", "−")


def chit_face(chit: ActionChit) -> str:
    strength = f"{chit.magic_type} " if chit.magic_type else chit.strength.name
    return f"{name(chit.action)} {strength}{chit.time}{'*' * chit.effort}"


def _coded(native: str) -> str:
    code, copy = CONTENT.natives[native].code, set_of(native)
    return with_numeral(code, copy) if copy > 1 else code


def _magical(piece: str) -> str | None:
    """A curse on somebody, a phantom, a Fly chit, or what a transmorphized character plays."""
    match piece.split("#"):
        case ["curse", *victim, curse] if victim:
            return _("{curse} on the {victim}").format(curse=name(curse), victim=name("#".join(victim)))
        case ["cache", serial]:
            return _("Cache {number}").format(number=serial)
        case ["spell", _serial]:
            return _("spell")
        case ["familiar" | "phantasm" as kind, master]:
            return _("{master}'s {phantom}").format(master=name(master), phantom=name(kind))
    match piece.split("."):
        case [spell, "fly"]:
            return f"{name(spell)} ({chit_face(values_of(piece))})"
        case [form, "light" | "dark", "move" | "fight"]:
            return f"{name(form)} {chit_face(values_of(piece))}"
    return None


def target_name(target: str) -> str:
    """With its article, where it takes one."""
    if target in CONTENT.spells:
        return spell_name(target)
    bare = (
        target in TERRAIN or target in CONTENT.tiles or target in ACTION_CHITS or target in CONTENT.map_chits
    )
    return name(target) if bare or kind_of(target) == "curse" else _("the {thing}").format(thing=name(target))


@cache
def name(piece: str) -> str:
    """Any piece, place, advantage, curse, discovery, table or result, by its id."""
    if piece in ACTION_CHITS:
        return chit_face(ACTION_CHITS[piece])
    if piece in OWNER_OF:
        return _("{monster}'s {part}").format(monster=name(OWNER_OF[piece]), part=name(kind_of(piece)))
    if piece in RIDER_OF:
        return _("{rider}'s {horse}").format(rider=_coded(RIDER_OF[piece]), horse=_(breed_of(piece).name))
    if piece in STEED_OF:
        gait = values_of(piece)
        text = _("{horse} walking {gait}") if piece.endswith(".walk") else _("{horse} galloping {gait}")
        return text.format(horse=name(STEED_OF[piece]), gait=f"{gait.strength.name}{gait.time}")
    if piece in TERRAIN:
        return f"{name(tile_of(piece))} {number_of(piece)}"
    if piece in HIDDEN_ROADS:
        tile, ends, *enchanted = piece.split(".")
        text = _("{tile} path {ends}") if HIDDEN_ROADS[piece] == "path" else _("{tile} passage {ends}")
        road = text.format(tile=name(tile), ends=ends.replace("-", "–"))
        return _("{road} (enchanted)").format(road=road) if enchanted else road
    if piece.startswith(dropped_in("")):
        return name(piece.removeprefix(dropped_in("")))
    if magical := _magical(piece):
        return magical
    if (copy := set_of(piece)) > 1:
        return with_numeral(name(original(piece)), copy)
    if chit := CONTENT.map_chits.get(piece):
        return f"{_(chit.name)} {chit.letter or chit.clearing}"
    if native := CONTENT.natives.get(piece):
        return f"{_(native.name)} {native.code}"
    if piece in LABELS:
        return LABELS[piece].name
    return _(TERMS.get(piece) or _NAMED[kind_of(piece)])


def listed(words: Sequence[str], alternatives: bool = False) -> str:
    if len(words) < 2:
        return "".join(words)
    text = _("{some} or {last}") if alternatives else _("{some} and {last}")
    return text.format(some=", ".join(words[:-1]), last=words[-1])


def counted(pieces: Iterable[str | None]) -> str:
    """Like pieces are named once, with their number. None is a face-down card."""
    pieces = list(pieces)
    bands: dict[str, list[str]] = {}
    for piece in pieces:
        if native := CONTENT.natives.get(piece or ""):
            bands.setdefault(native.group, []).append(piece or "")
    banded = {piece for band in bands.values() if len(band) > 1 for piece in band}
    counts = Counter(
        name(piece) if piece else _("a face-down card") for piece in pieces if piece not in banded
    )
    words = [word if count == 1 else f"{word} ×{count}" for word, count in counts.items()]
    return listed(words + [_band(group, band) for group, band in bands.items() if len(band) > 1])


def _band(group: str, natives: Sequence[str]) -> str:
    """Several natives of one group go by their codes."""
    return f"{name(group)} ({', '.join(CONTENT.natives[native].code for native in natives)})"

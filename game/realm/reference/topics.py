"""Which entry explains a piece, a tooltip, a message or a decision.

Treasures, spells and map chits can lie face down, so they are known only by the words that a note shows,
never by the id of its region.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from engine.core.packs import LABELS
from engine.realm.asking import Ask
from engine.realm.board import TERRAIN, tile_of
from engine.realm.content import CONTENT, COUNTERS, NATIVES, OWNER_OF, RIDER_OF, SPELLS, kind_of
from engine.realm.sets import original
from engine.realm.terms import Action, Curse, DiceTable
from game.realm import words
from game.realm.language import _
from game.realm.words import customs, lore, magic
from game.realm.words.sets import NUMERALS
from game.words import N_

_DECISIONS = {
    "optional_abilities": "kin",
    "commerce": "sale",
    "enhanced_artifacts": "teacher",
    "caches": "which_cache cache",
    "dropping": "shed pick_up dash",
    "building_map": "tile visitor",
    "characters": "character equipment start",
    "goals": "goals",
    "magic": "spells",
    "solitaire": "entry",
    "planning": "plan",
    "phases": "phase",
    "following": "follow shake_off company",
    "trade": "trade sell buy pay",
    "hiring": "hire",
    "relationships": "drinks affront",
    "dealing": "hear_offer deal",
    "turns": "turn",
    "belongings": "rearrange camp found stack ready",
    "permanent_spells": "colours",
    "transformed": "form",
    "enchanting": "enchant",
    "flying": "flight",
    "seasons": "forecast",
    "spell:broomstick": "invoke",
    "spell:lost": "lost",
    "spell:violent_storm": "storm",
    "spell:enchant_artifact": "add_spell",
    "spell:ask_demon": "question",
    "item:magic_wand": "red_die",
    "item:amulet": "amulet",
    "magic_sight": "perceive take_from",
    "runes": "learn erase",
    "searching": "search search_result",
    "map_chits": "exchange",
    "hard_sites": "force",
    "resting": "rest",
    "fatigue": "fatigue change",
    "wounds": "wound",
    "alerting": "alert weapon_side",
    "blocking": "block",
    "wishes": "teleport banish vision",
    "evening": "stance",
    "luring": "lure assign",
    "deploying": "deploy aim",
    "encounter": "encounter",
    "targets": "target",
    "riding_in_combat": "mark",
    "casting": "spell_target whither",
    "servants": "recall",
    "melee": "melee shift",
    "midnight": "midnight",
    "sudden_death": "claim",
    "development": "stage new_chit",
    "extended_development": "gift next_game",
}
_TOPIC_OF_KIND = {Ask(kind): topic for topic, kinds in _DECISIONS.items() for kind in kinds.split()}

# The ids of words in `words.name`, under the entry that explains them.
_TERMS = {
    "caches": "cache",
    "optional_abilities": " ".join(customs.ABILITIES),
    "moving": "move edge road",
    "hiding": "hide hidden",
    "searching": "search clues hidden_enemies",
    "resting": "rest",
    "alerting": "alert alerted",
    "trade": "trade buy sell price",
    "hiring": "hire",
    "enchanting": "enchant remote_enchant",
    "flying": "fly",
    "following": "follow",
    "phases": "basic sunlight blank",
    "goals": "great_treasures spells fame notoriety gold",
    "relationships": "enemy unfriendly neutral friendly ally boon no_deal insult challenge block_battle",
    "melee": "thrust swing smash",
    "planning": "birdsong",
    "prowling": "sunrise",
    "turns": "daylight",
    "evening": "sunset evening",
    "midnight": "midnight",
    "fatigue": "fatigued",
    "wounds": "wounded",
    "looting": "loot",
    "runes": "reading_runes",
    "table:peer": "peer",
    "table:locate": "locate",
}
_MAGIC_TERMS = {
    "casting": "casting interrupting",
    "colours": "colour_chit enchanted_tile",
    "enchanting": "enchanting",
    "alerting": "alerted_magic",
    "magic_sight": "magic_sight",
    "artifacts": "awakening",
    "flying": "flying",
    "breaking_spells": "nullifying breaking",
    "permanent_spells": "energising",
    "transformed": "transformed walking_the_woods",
    "servants": "pacified controlled phantasm",
    "curses": "curses",
}
_TITLES = {
    N_("A face-down card"): "treasures",
    N_("A face-down spell"): "runes",
    N_("Face-down chit"): "map_chits",
    N_("On the ground"): "looting",
    N_("Dropped"): "dropping",
    N_("Undiscovered road"): "searching",
    N_("Leave the Realm"): "death",
    N_("The day's magic"): "colours",
    N_("Effort"): "effort",
    N_("Attention chit"): "targets",
    N_("Vulnerability"): "harm",
}
# For notes whose words name nothing: the start of the region's id.
_REGIONS = {
    "phase": "phases",
    "follow": "following",
    "planner": "hirelings",
    "side:term": "hirelings",
    "side:gold": "goals",
    "side:fame": "goals",
    "side:notoriety": "goals",
    "side:goal": "goals",
    "side:book": "magic",
    "side:task": "missions",
    "mission": "missions",
    "card:day": "day",
    "map:weather": "seasons",
    "map:extend": "game_length",
    "goal": "goals",
    "point": "goals",
    "progress": "score",
    "score": "score",
    "charm": "durations",
    "aura": "durations",
    "colour": "colours",
    "market:odds": "table:meeting",
    "market:sale": "table:commerce",
    "store": "caches",
    "market:roll": "table:meeting",
    "attack": "melee",
    "maneuver": "melee",
    "foes": "hitting",
    "shield": "armor",
    "armor": "armor",
    "rung": "harm",
    "stack": "denizens",
    "road": "running",
    "step": "day",
    "pause:cast": "casting",
    "spell-book": "magic",
    "setup-card": "setup_card",
    "suggest": "help",
    "odds": "help",
    "belongings": "encounter",
}


def topic_of_decision(kind: str) -> str:
    return _TOPIC_OF_KIND[Ask(kind)]


@cache
def _first_named() -> dict[str, str]:
    """Kinds of monster that share a name share an entry."""
    return {monster.name: kind for kind, monster in reversed(CONTENT.monsters.items())}


def topic_of_piece(piece: str) -> str:
    """For anything in the data but spells and advantages, whose ids others share."""
    piece = original(OWNER_OF.get(piece) or RIDER_OF.get(piece) or piece)
    kind = kind_of(piece)
    if kind in LABELS:
        return f"pack:{kind}"
    if kind in CONTENT.monsters:
        return f"monster:{_first_named()[CONTENT.monsters[kind].name]}"
    if kind in CONTENT.items:
        horse = CONTENT.items[kind].horse
        return f"horse:{horse.breed}" if horse else f"item:{kind}"
    if chit := CONTENT.map_chits.get(piece):
        return f"chit:{chit.call}"
    for family, known in (
        ("character", CONTENT.characters),
        ("native", NATIVES),
        ("group", CONTENT.groups),
        ("visitor", CONTENT.visitors),
        ("dwelling", CONTENT.dwellings),
        ("tile", CONTENT.tiles),
        ("horse", CONTENT.breeds),
    ):
        if kind in known:
            return f"{family}:{kind}"
    return f"chit:{piece}"


def table_title(table: str) -> str:
    return _("{name} table").format(name=words.name(table))


def _names() -> Iterator[tuple[str, str]]:
    """Where two things have one name, the later wins."""
    for table, name in ((_MAGIC_TERMS, lambda term: magic.glossary(term).name), (_TERMS, words.name)):
        yield from ((name(term), topic) for topic, terms in table.items() for term in terms.split())
    yield from ((words.name(advantage), f"advantage:{advantage}") for advantage in lore.ADVANTAGES)
    yield from ((_(term.name), "colours") for colour, term in magic.COLOURS.items() if colour != "gold")
    yield from ((words.name(curse), f"curse:{curse}") for curse in Curse)
    yield from ((words.spell_name(spell), f"spell:{spell}") for spell in SPELLS)
    yield from ((words.name(clearing), f"tile:{tile_of(clearing)}") for clearing in TERRAIN)
    sites = [chit.call for chit in CONTENT.map_chits.values() if chit.kind in ("site", "lost")]
    for pieces in (
        sites, CONTENT.map_chits, CONTENT.tiles, CONTENT.dwellings, CONTENT.visitors, CONTENT.groups,
        CONTENT.items, COUNTERS, CONTENT.characters,
    ):  # fmt: skip
        yield from ((words.name(piece), topic_of_piece(piece)) for piece in pieces)
    yield from (
        (table_title(table), f"table:{table}") for table in DiceTable if table != DiceTable.ASSIGNMENT
    )
    yield from ((_(title), topic) for title, topic in _TITLES.items())


@cache
def _by_name() -> dict[str, str]:
    return dict(_names())


@cache
def _citation() -> re.Pattern[str]:
    forms = _("Rule {number}").format(number="@"), _("{reason} (Rule {rule})").format(reason="", rule="@")
    return re.compile("|".join(re.escape(form.strip()).replace("@", r"(\d+\.[\w.]*\w)") for form in forms))


def _of_title(region: str, title: str) -> str | None:
    steps = region.split(":")
    if title == _(magic.COLOURS["gold"].name) and "colour" in steps:
        return "colours"
    if title == words.name("peace_with_nature") and steps[:2] == ["side", "mark"]:
        return "advantage:peace_with_nature"
    single = title.partition(" ×")[0]
    unmarked, _space, numeral = single.rpartition(" ")
    if topic := _by_name().get(single) or (numeral in NUMERALS.values() and _by_name().get(unmarked)):
        return topic
    if any(title == _("{colour} colour chit").format(colour=_(term.name)) for term in magic.COLOURS.values()):
        return "colours"
    action = re.fullmatch(r"(.+) (?:[NLMHT]|[IV]+ )\d\**", title)
    return "action_chits" if action and action[1] in map(words.name, Action) else None


def _of_region(region: str) -> str | None:
    steps = region.split(":")
    for step in steps:
        if step in COUNTERS or step in CONTENT.characters:
            return topic_of_piece(step)
    return _REGIONS.get(":".join(steps[:2])) or _REGIONS.get(steps[0])


def topic_of(region: str, shown: Sequence[str]) -> str | None:
    """`shown` are the words of a tooltip or card, its title first, or of a message, which has no region."""
    if cited := _citation().search(" ".join(shown)):
        return f"rule:{cited[1] or cited[2]}"
    return (_of_title(region, shown[0]) if shown else None) or _of_region(region)

"""Which entry explains a piece, a decision, a tooltip or a refusal. An event's rule is an entry's id too."""

from collections.abc import Sequence
from functools import cache

from engine.core.decisions import Refusal
from engine.core.packs import LABELS
from engine.dungeon.advanced.asks import Extra
from engine.dungeon.asking import Ask
from engine.dungeon.campaign.asks import Trek
from engine.dungeon.campaign.refusals import KEYS as ROAD_KEYS
from engine.dungeon.campaign.sheets import EPICS
from engine.dungeon.careers.asks import Career
from engine.dungeon.careers.sheet import is_own
from engine.dungeon.combat.asks import Fight
from engine.dungeon.human.refusals import KEYS as DARK_KEYS
from engine.dungeon.human.state import Scheme
from engine.dungeon.refusals import KEYS
from engine.dungeon.towns.asks import HOMECOMING, TOWN
from engine.dungeon.towns.checks import KEYS as TOWN_KEYS
from game.dungeon import words
from game.dungeon.words import careers
from game.dungeon.words.names import NAMES, printed_name

PIECES = (
    "hero",
    "creature",
    "companion",
    "item",
    "spell",
    "skill",
    "card",
    "fixture",
    "adventure",
    "faction",
)
"""The kinds of thing that each have a page."""
_TOGETHER = {
    "attribute": "attributes",
    "condition": "conditions",
    "treasure": "searching",
    "behaviour": "behaviour",
}
_DECISIONS: dict[str, str] = {
    Ask.NEXT: "turn",
    Ask.ACT: "activation",
    Ask.FORTUNE: "fortune",
    Ask.RETRY: "skills",
    Ask.FATE: "fortune",
    Ask.SHARE: "equipment",
    Ask.DODGE: "traps",
    Fight.SURPRISE: "initiative",
    Fight.SNAP: "shooting",
    Fight.SHELTER: "shields",
    Fight.BLOCK: "shields",
    Fight.PUSH: "attacks",
    Fight.FOLLOW: "attacks",
    Fight.FINISH: "skills",
    Fight.DISPEL: "dispelling",
    Fight.SIDESTEP: "skills",
    **dict.fromkeys((Ask.BREW, Ask.TEACH, Ask.LUCK, Fight.GUARD, Fight.INTERPOSE, Fight.SNARE), "skills"),
    Ask.ADOPT: "companions",
    Extra.LANDING: "mounts",
    Extra.POUNCE: "leaping",
    Scheme.PREPARE: "dark_preparing",
    Scheme.PLOT: "dark_hand",
    Scheme.PEOPLE: "dark_mustering",
    Scheme.CHANCE: "dark_obstacles",
    Scheme.MUSTER: "dark_mustering",
    Scheme.TRIM: "dark_hand",
    Trek.WEEK: "weeks",
    Trek.ONWARD: "weeks",
    Trek.CARD: "travel-events",
    Trek.BRIDGE: "travel",
    Trek.MOORING: "boats",
    Trek.SHORE: "boats",
    Trek.SETBACK: "story",
    Trek.RECRUIT: "story",
    Trek.PURSUIT: "dangers",
    Career.CAPTIVE: "fate",
    Career.DIMINISH: "injuries",
    Career.ADVANCE: "experience",
    Career.LEARN: "experience",
    HOMECOMING: "fate",
    TOWN: "settlements",
}
_REGIONS = {
    "square": "movement",
    "facing": "facing",
    "face": "facing",
    "door": "doors",
    "trap": "traps",
    "slot": "equipment",
    "sheet": "attributes",
    "sheet:load": "equipment",
    "party": "turn",
    "mission": "mission",
    "objective": "mission",
    "reserve": "reserve",
    "service": "services",
    "news": "settlements",
    "coins": "trade",
    "slot:stall": "trade",
    "well": "dark_obstacles",
    "section": "dark_obstacles",
    "card": "dark_hand",
    "recruit": "dark_mustering",
    "roll": "tests",
    "act:run": "running",
    "act:swim": "swimming",
    "act:search": "searching",
    "act:seek": "searching",
    "act:loot": "searching",
    "act:withdraw": "ending",
    "act:finish": "ending",
    "act": "actions",
    **dict.fromkeys(("act:mount", "act:lead", "act:tether", "tool:dismount"), "mounts"),
    **{"act:command": "giants", "act:pounce": "leaping", "tool:scale": "scaling-walls", "clock": "timed"},
}
_COMBAT_REFUSALS = {
    "magic": ("no-mana", "no-casts-left", "superior-after-moving", "no-free-hand", "in-deep-water"),
    "zones": ("beside-enemy", "must-fight-nearest"),
    "shields": ("sheltering",),
    "attacks": ("no-attacks-left", "wrong-target", "out-of-range"),
    "shooting": ("thrown", "unloaded"),
    "equipment": ("not-in-hand",),
    "sight": ("no-sight",),
    "companions": ("companion-has-one", "companion-twice", "companions-full"),
}


def topic_of_piece(source: str) -> str | None:
    kind, key = words.resolve(source)
    if is_own(key):
        return "creation"
    if key in LABELS:
        return f"pack:{key}"
    if key in EPICS:
        return "travel-events"
    return f"{kind}:{key}" if kind in PIECES else _TOGETHER.get(kind)


def topic_of_decision(kind: str) -> str:
    return _DECISIONS[kind]


@cache
def _by_words() -> dict[str, str | None]:
    rules = KEYS | DARK_KEYS | {key: topic for topic, keys in _COMBAT_REFUSALS.items() for key in keys}
    rules = dict.fromkeys(careers.REFUSALS, "creation") | rules | TOWN_KEYS | ROAD_KEYS
    sources = [f"{kind}:{key}" for kind in (*_TOGETHER, *reversed(PIECES)) for key in NAMES[kind]]
    titles = {printed_name(source): topic_of_piece(source) for source in sources}
    return titles | {words.refusal_text(Refusal(key)): topic for key, topic in rules.items()}


def topic_of(region: str, shown: Sequence[str]) -> str | None:
    """`shown` are the words of a tooltip or card, its title first, or of a message, which has no region."""
    steps = region.split(":")
    if topic := _REGIONS.get(":".join(steps[:2])) if len(steps) > 1 else None:
        return topic
    if steps[0] in ("figure", "gear", "spell", "skill", "fixture", "waiting", "party") and len(steps) > 1:
        return topic_of_piece(f"{'card' if steps[0] == 'waiting' else steps[0]}:{steps[1]}")
    return (_by_words().get(shown[0]) if shown else None) or _REGIONS.get(steps[0])

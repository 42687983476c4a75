"""The values that each id and number in the state may have."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias, get_args

from engine.core.game import Step
from engine.core.limits import LARGEST_NUMBER
from engine.realm import state as s
from engine.realm.board import TERRAIN, Placement
from engine.realm.components import MagicType
from engine.realm.content import (
    ACTION_CHITS,
    CONTENT,
    COUNTERS,
    CREATURES,
    FORM_FACES,
    GROUP_OF,
    ITEMS,
    MONSTERS,
    NATIVE_HORSES,
    NATIVES,
    PLAYABLE,
    SPELLS,
)
from engine.realm.content import CHARACTERS as EVERY_CHARACTER
from engine.realm.content import TILES as EVERY_TILE
from engine.realm.day.plans import BASIC, SHELTERED, SUNLIGHT
from engine.realm.effects import DAGGER, EFFECTS
from engine.realm.hiding import FAMILIAR, PHANTASM
from engine.realm.magic.breaking import UNBREAKABLE, spent_key
from engine.realm.magic.demon import TOPICS
from engine.realm.sets import SETS, original
from engine.realm.steps import STEPS
from engine.realm.terms import (
    CACHE,
    CHITS_IN_STAGE,
    EDGE,
    FOREST,
    FULL_STAGE,
    Category,
    ChitState,
    Curse,
    Lane,
    dropped_in,
)
from engine.realm.variants import Variant
from engine.realm.variants.abilities import KINS
from engine.realm.variants.seasons import NEXT_WEEK, SEASONS, WEATHER_CHITS, Calendar
from engine.realm.variants.stages import IMMORTAL


@dataclass(frozen=True, slots=True)
class Between:
    low: int
    high: int

    def __contains__(self, number: object) -> bool:
        return isinstance(number, int | float | Fraction) and self.low <= number <= self.high


@dataclass(frozen=True, slots=True)
class Keyed:
    """For a dictionary."""

    keys: "Allowed"
    values: "Allowed" = ()


Allowed: TypeAlias = Container[object] | Callable[[s.State], Container[object]] | Keyed
"""It applies to each member of a list. `None` passes wherever the field's type lets it."""

RECORD: Allowed = ()
"""For a field that holds records, which have their own entries."""

# Each bound is far above any real game's, and low enough that no rule or drawing loops on it for long.
FEW, MANY, SIGNED = Between(0, 1000), Between(0, 100_000), Between(-1_000_000, 1_000_000)
EARNED = range(CHITS_IN_STAGE, IMMORTAL * CHITS_IN_STAGE + 1)
COUNT = Between(0, LARGEST_NUMBER)
AXIS = Between(-len(EVERY_TILE.of()), len(EVERY_TILE.of()))

CHARACTERS, TILES = CONTENT.characters, CONTENT.tiles
DENIZENS = {*MONSTERS, *NATIVES}
PHANTOMS = {f"{kind}#{name}" for kind in (FAMILIAR, PHANTASM) for name in CHARACTERS}
FIGURES = {*CHARACTERS, *DENIZENS, *PHANTOMS}
COMBATANTS = {*CHARACTERS, *COUNTERS}
TRADERS = {*CONTENT.groups, *CONTENT.visitors}
GROUPS = set(GROUP_OF.values())
DISCOVERIES = {*TOPICS["site"][0], *TOPICS["road"][0]}
PLACES = {*TERRAIN, *TILES}
DROPPED_PILES = set(map(dropped_in, TERRAIN))
PIECES = {*PLAYABLE, *ITEMS}
CURSES = {f"curse#{name}#{curse}" for name in FIGURES for curse in Curse}
TARGETS = {
    *FIGURES,
    *COUNTERS,
    *GROUPS,
    *PLACES,
    *ITEMS,
    *ACTION_CHITS,
    *CONTENT.map_chits,
    *CURSES,
    NEXT_WEEK,
}


@dataclass(frozen=True, slots=True)
class _Castings:
    """The ids that castings have had so far, the Flying Carpet's, and some `others`."""

    tally: int
    others: Container[object] = ()

    def __contains__(self, name: object) -> bool:
        kind, _, number = str(name).partition("#")
        is_casting = kind == "spell" and number.isdecimal() and len(number) < 10 and int(number) <= self.tally
        return is_casting or original(str(name)) == UNBREAKABLE or original(str(name)) in self.others


@dataclass(frozen=True, slots=True)
class OrCache:
    """These `others`, or an id that a cache may have had."""

    others: Container[object]

    def __contains__(self, name: object) -> bool:
        kind, _, number = str(name).partition("#")
        return name in self.others or (kind == CACHE and number.isdecimal() and len(number) < 10)


def _caches(state: s.State) -> Container[object]:
    return state.caches


def _castings(state: s.State) -> Container[object]:
    return _Castings(state.tally)


def _seats(state: s.State) -> Container[object]:
    return range(len(state.seats))


def _individuals(state: s.State) -> Container[object]:
    return state.individuals


def _characters(state: s.State) -> Container[object]:
    return state.individuals.keys() & EVERY_CHARACTER.of(state.realms, state.variant.packs).keys()


ALLOWED: dict[type, dict[str, Allowed]] = {
    s.State: {
        "seats": RECORD,
        "weeks": FEW,
        "weeks_added": FEW,
        "variant": RECORD,
        "day": lambda state: range(state.last_day + 1),
        "steps_taken": COUNT,
        "agenda": RECORD,
        "tiles": RECORD,
        "laying": RECORD,
        "map_chits": Keyed(CONTENT.map_chits),
        "dwellings": Keyed(CONTENT.dwellings, TERRAIN),
        "denizens": Keyed(DENIZENS),
        "items": Keyed(ITEMS),
        "piles": Keyed(OrCache({*TERRAIN, *DROPPED_PILES, *CONTENT.boxes, s.OUT_OF_PLAY}), ITEMS),
        "spell_cards": Keyed(CONTENT.boxes, CONTENT.spells),
        "visitors": RECORD,
        "market": RECORD,
        "deal": Keyed(_individuals),
        "individuals": Keyed(FIGURES),
        "dying": FIGURES,
        "fallen": _seats,
        "prowling": range(1, 7),
        "prowling_apart": range(1, 7),
        "other_vaults_open": ("vault",),
        "waiting": {*FIGURES, *TERRAIN},
        "acting": _individuals,
        "stragglers": FIGURES,
        "first_seat": _seats,
        "peaceful": TERRAIN,
        "battle": RECORD,
        "castings": RECORD,
        "tally": COUNT,
        "awakened": Keyed(ITEMS, CONTENT.spells),
        "spent": {
            spent_key(item, kind) for item in CONTENT.treasures for kind in (None, *get_args(MagicType))
        },
        "last_seat": _seats,
        "caches": Keyed(OrCache(())),
        "caches_made": MANY,
        "in_front": Keyed(ITEMS, _individuals),
        "calendar": RECORD,
        "careers": RECORD,
        "enders": _seats,
        "weather_chit": range(7),
        "weather_seen_by": _seats,
        "newcomers": lambda state: range(len(CHARACTERS) - len(state.seats) + 1),
    },
    Calendar: {
        "first_season": SEASONS,
        "first_week": range(1, 5),
        "week": lambda state: range(1, state.last_week + 1),
        "chit": WEATHER_CHITS,
    },
    Variant: {
        "realms": SETS,
        "packs": lambda state: state.variant.packs,  # `misfits_in` holds them against the options
        "first_stage": range(FULL_STAGE + 1),
        "career_points": range(1, 4),
        "career_game": ("race", "timed", "open"),
        "winners_prize": ("stage", "chit", "nothing"),
    },
    s.Career: {
        "seat": _seats,
        "character": CHARACTERS,
        "earned": EARNED,
        "held": ACTION_CHITS,
        "immortals": FEW,
    },
    Step: {"name": STEPS, "args": {*FIGURES, *map(str, range(len(CHARACTERS)))}},
    Placement: {"tile": TILES, "q": AXIS, "r": AXIS, "turn": range(6)},
    s.Laying: {"hands": TILES, "turn": _seats, "laid_by": _seats, "barred": RECORD},
    s.Seat: {
        "character": CHARACTERS,
        "returns_on": MANY,
        "first_week": lambda state: range(1, state.last_week + 1),
        "entry": TERRAIN,
        "played_with": _seats,
        "chits_won": SIGNED,
        "score": RECORD,
    },
    s.Score: {"total": SIGNED, "lines": RECORD, "discarded": ITEMS},
    s.ScoreLine: {
        **dict.fromkeys(("points", "factor", "needed", "starting"), MANY),
        **dict.fromkeys(("recorded", "owned", "score", "basic", "bonus"), SIGNED),
    },
    s.ChitPlace: {"holder": {*TILES, *CONTENT.map_chits}, "seen_by": _seats},
    s.Belonging: {"seen_by": _seats, "applied_to": {*ITEMS, DAGGER}},
    s.Denizen: {
        "place": TERRAIN,
        "employer": _characters,
        "hired_until": MANY,
        "guide": _individuals,
        "last_guide": FIGURES,
        "form": CREATURES,
        "aloft": TILES,
        "absorbed_by": _castings,
    },
    s.VisitorChit: {
        "face": CONTENT.visitors,
        "box": CONTENT.appearances,
        "place": TERRAIN,
        "holder": _individuals,
        "deadline": MANY,
        "destination": CONTENT.dwellings,
        "reward": FEW,
        "full_term": MANY,
    },
    s.Market: {
        "who": FIGURES,
        "trader": TRADERS | GROUPS,
        "item": ITEMS,
        "spell": CONTENT.spells,
        "natives": DENIZENS,
        "price": SIGNED,
        "multiplier": FEW,
        "basket": ITEMS,
    },
    s.Offer: {"items": ITEMS, "gold": MANY, "discoveries": OrCache(DISCOVERIES), "shown": ITEMS},
    s.Individual: {
        "id": FIGURES,
        "seat": _seats,
        "chits": Keyed(ACTION_CHITS, set(ChitState)),
        "employer": _characters,
        "place": {"", *TERRAIN},
        "road": {*PLACES, EDGE, FOREST},
        "start": CONTENT.dwellings,
        "belongings": ITEMS,
        "gold": MANY,
        "fame": SIGNED,
        "notoriety": SIGNED,
        "goals": Keyed(set(Category), FEW),
        "discoveries": OrCache(DISCOVERIES),
        "located": TERRAIN,
        "spells": RECORD,
        "spells_shown": CONTENT.spells,
        "friendship": Keyed(TRADERS | GROUPS, Between(-1000, 1000)),
        "boons": RECORD,
        "guide": _individuals,
        "last_guide": FIGURES,
        "plan": RECORD,
        "phases_begun": FEW,
        "climbed": range(5),
        "points_owed": FEW,
        "first_stage": range(1, IMMORTAL),
        "earned": EARNED,
        "points_spent": FEW,
        "home": TERRAIN,
        "came_from": {*TERRAIN, EDGE},
        "sights": ("all", "counters", "cards", "spells"),
        "local_phases": EFFECTS,
        "kills": FEW,
        "form": CREATURES,
        "frozen": ITEMS,
        "frozen_gold": MANY,
        "kin": KINS,
        "caches": _caches,
        "wings": {*PIECES, *DENIZENS, *CHARACTERS},
    },
    s.Phase: {
        "target": {*TERRAIN, EDGE},
        "source": {BASIC, SUNLIGHT, SHELTERED, *EFFECTS, *PIECES, *NATIVE_HORSES},
        "at": PLACES,
    },
    s.RecordedSpell: {"spell": CONTENT.spells, "source": CONTENT.boxes, "through": ITEMS},
    s.Cache: {"place": TERRAIN, "maker": FIGURES, "seat": _seats, "gold": MANY},
    s.Boon: {"trader": TRADERS | GROUPS, "price": MANY},
    s.Casting: {
        "id": _castings,
        "spell": SPELLS,
        "caster": CHARACTERS,
        "borrowed_from": {*ITEMS, *CHARACTERS},
        "piece": {*ITEMS, *ACTION_CHITS},
        "time": range(10),
        "targets": lambda state: _Castings(state.tally, TARGETS),
        "energized": lambda state: range(state.tally + 1),
        "result": {*CONTENT.forms, *CONTENT.spells, *"1234"},
        "place": TERRAIN,
    },
    s.Battle: {
        "watchful": NATIVES,
        "forestalled": DENIZENS,
        "clearing": TERRAIN,
        "fighters": Keyed(_characters),
        "sheets": Keyed(COMBATANTS),
        "dark": COUNTERS,
        "grips": Keyed(MONSTERS, COMBATANTS),
        "battling": Keyed(CHARACTERS, GROUPS),
        "stilled": DENIZENS,
        "last_deployed": Keyed(DENIZENS, COMBATANTS),
        "round": MANY,
        "quiet_rounds": FEW,
    },
    s.Fighter: {
        "riders": FIGURES,
        **dict.fromkeys(("target", "last_target", "wounded_by", "holding"), COMBATANTS),
        **dict.fromkeys(("play", "last_play"), RECORD),
        "used": PLAYABLE,
        "wounds": FEW,
        "stalled": FEW,
        "drained": ITEMS,
        "charge": PLAYABLE,
        "casting": _castings,
    },
    s.Play: {
        "attack": PLAYABLE,
        "maneuver": PLAYABLE,
        "ready": PLAYABLE,
        "second": FORM_FACES,
        "own": PLAYABLE,
    },
    s.Sheet: {"attackers": DENIZENS, "lanes": Keyed(COUNTERS, set(Lane)), "target": COMBATANTS},
}

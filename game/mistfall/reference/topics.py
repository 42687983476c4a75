"""Which entry explains a piece, a decision, a tooltip or a refusal. Each `Section` is an entry's id too."""

from collections.abc import Sequence
from functools import cache

from engine.core.decisions import Refusal
from engine.mistfall.asking import Ask
from engine.mistfall.content import (
    BOSSES,
    DESIGNS,
    ENCOUNTERS,
    FOES,
    LOCATIONS,
    SHEETS,
    TIMES,
    TOKENS,
    design_of,
)
from engine.mistfall.refusals import REFUSALS
from engine.mistfall.terms import Section
from game.mistfall import words

_DECISIONS = {
    Ask.HERO: Section.SETUP,
    Ask.TRAVEL: Section.TRAVEL,
    Ask.TIE: Section.PURSUIT,
    Ask.TURN: Section.TURN,
    Ask.BOOST: Section.ATTACKS,
    Ask.REFLEX: Section.ACTIONS,
    Ask.BURY: Section.DEFENCE,
    Ask.DISCARD: Section.TURN,
    Ask.CROWDED: Section.AREA,
    Ask.RESTORE: Section.RESTORATION,
    Ask.RECALL: Section.RESTORATION,
    Ask.ENRAGE: Section.ENEMIES,
    Ask.ORDER: Section.DEFENCE,
    Ask.SHED: Section.CONDITIONS,
    Ask.REWARD: Section.REWARDS,
    Ask.DEGRADE: Section.TIME,
}
_REGIONS = {
    "focus": Section.FOCUS,
    "pursuit": Section.PURSUIT,
    "line": Section.PURSUIT,
    "life": Section.DEFENCE,
    "threat": Section.DEFENCE,
    "zone": Section.RESTORATION,
    "time": Section.TIME,
    "reinforcement": Section.REINFORCEMENT,
    "pool": Section.FEATS,
    "feats": Section.FEATS,
    "party": Section.TRAVEL,
    "spot": Section.TRAVEL,
    "map": Section.TRAVEL,
    "step": Section.ROUND,
}
_PIECES = {*SHEETS, *DESIGNS, *map(design_of, FOES), *BOSSES, *ENCOUNTERS, *LOCATIONS, *TIMES, *TOKENS}


def topic_of_piece(piece: str) -> str:
    return f"piece:{design_of(piece)}"


def topic_of_decision(kind: str) -> str:
    return str(_DECISIONS[Ask(kind)])


@cache
def _by_words() -> dict[str, str]:
    refusals = {
        words.refusal_text(Refusal(key)): str(section) for key, section in REFUSALS.items() if section
    }
    return refusals | {words.name(piece): topic_of_piece(piece) for piece in _PIECES}


def topic_of(region: str, shown: Sequence[str]) -> str | None:
    """`shown` are the words of a tooltip or card, its title first, or of a message, which has no region."""
    if shown and (topic := _by_words().get(shown[0])):
        return topic
    kind, piece = region.partition(":")[0], design_of(region.rpartition(":")[2])
    if kind in _REGIONS:
        return str(_REGIONS[kind])
    return topic_of_piece(piece) if piece in _PIECES else None

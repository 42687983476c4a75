"""10.E.5-6: what a character has, and must achieve, at each stage of his development."""

from collections.abc import Iterable

from engine.realm.components import CharacterStage
from engine.realm.content import ACTION_CHITS, CONTENT
from engine.realm.state import Score
from engine.realm.terms import CHITS_IN_STAGE, FULL_STAGE, Category
from engine.realm.variants import Variant

FEWEST_POINTS = 2
KNOWN_FROM = 3
"""10.E.5.2.2: a character who starts earlier than this has no friends and no enemies."""
GOLD_FROM, TREASURE_FROM, RENOWN_FROM, HORSE_FROM, PHASE_FROM, ARMS_FROM, IMMORTAL = range(5, 12)
SEASONED = "seasoned"
"""10.E.6.7.5: the source of the bonus phase."""
_MAY_BE_NEGATIVE = (Category.FAME, Category.NOTORIETY)


def outfit(character: str, stage: int) -> CharacterStage:
    """10.E.5.2: his title, and the arms and spells that he would start with."""
    return CONTENT.characters[character].stages[min(stage, FULL_STAGE) - 1]


def advantages_at(character: str, stage: int, first_stage: int = 1) -> tuple[str, ...]:
    """10.E.5.2.1: one at the second stage, and the other at the fourth."""
    return CONTENT.characters[character].advantages[: stage // 2] + (SEASONED,) * (first_stage >= PHASE_FROM)


def of_stage(chits: Iterable[str], stage: int) -> list[str]:
    return [chit for chit in chits if ACTION_CHITS[chit].stage == stage]


def chits_brought(printed: list[str], earned: int, held: Iterable[str]) -> list[str]:
    """10.E.6.3: those of his stages, and the extra ones that he `held`. With too many, he picks afresh."""
    stage, spare = divmod(earned, CHITS_IN_STAGE)
    extra = set(of_stage(printed, stage + 1)).intersection(held)
    return [
        chit
        for chit in printed
        if ACTION_CHITS[chit].stage <= stage or (chit in extra and len(extra) <= spare)
    ]


def points_required(variant: Variant, usual: int, first_stage: int, additional: int = 0) -> int:
    """10.E.5.3, 10.E.6.2, 10.E.6.8, 10.E.6.10, with the `additional` points of 10.E.4.3."""
    if variant.has_no_goals:
        return 0
    if variant.extended_development:
        return (first_stage + 1) * variant.career_points + additional
    if variant.development:
        return max(FEWEST_POINTS, usual + additional - (FULL_STAGE - first_stage))
    return usual + additional


def points_gained(variant: Variant, score: Score) -> int:
    """10.E.5.4.2: whole points towards his requirements; or of any kind, less debts of honour (10.E.6.10)."""
    total = 0
    for line in score.lines:
        points = int((line.recorded + line.owned - line.starting) // line.factor)
        if not variant.has_no_goals:
            total += max(0, min(points, line.points))
        else:
            total += points if line.category in _MAY_BE_NEGATIVE else max(0, points)
    return total


def most_chits(variant: Variant) -> int:
    """10.E.6.6: a kept character goes on counting them."""
    return CHITS_IN_STAGE * (IMMORTAL if variant.extended_development else FULL_STAGE)

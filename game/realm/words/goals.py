"""Victory requirements in words: how each is met, what falling short costs, and why some are recommended."""

from collections.abc import Mapping

from engine.realm.content import CONTENT
from engine.realm.scoring import SHORTFALL_PENALTY
from engine.realm.state import Score, ScoreLine
from engine.realm.terms import Category
from engine.realm.variants import Variant
from game.realm.language import _, ngettext
from game.realm.words.descriptions import describe
from game.realm.words.names import name, number
from game.words import N_

_WITHOUT_COMBAT = {Category.NOTORIETY: N_("Own notorious treasures, weapons and horses.")}
_WITHOUT_FEUDS = {Category.NOTORIETY: N_("Kill monsters, and own notorious treasures.")}


def how_to_earn(category: Category, variant: Variant) -> str:
    narrower = {} if variant.has_feuds else _WITHOUT_FEUDS if variant.has_combat else _WITHOUT_COMBAT
    return _(narrower[category]) if category in narrower else describe(category)


def amount(category: Category, count: int) -> str:
    if category is Category.GREAT_TREASURES:
        return ngettext("{count} Great Treasure", "{count} Great Treasures", count).format(count=count)
    return _("{count} {category}").format(count=count, category=name(category))


def earned(line: ScoreLine) -> float:
    return line.recorded + line.owned - line.starting


def progress(line: ScoreLine) -> tuple[float, int]:
    """What he has and must have. Gold is what is in his purse, so his starting worth is among his needs."""
    return line.recorded + line.owned, line.needed + line.starting


def from_belongings(line: ScoreLine) -> str:
    text = _("{earned} is earned for good, and {owned} comes with belongings, for as long as you keep them.")
    return text.format(earned=number(line.recorded), owned=number(line.owned))


def standing(line: ScoreLine) -> str:
    """9.3.2: where one category stands, and what that does to the score."""
    (have, needed), worth = progress(line), line.basic + line.bonus
    parts = [_("You have {have} and need {needed}.").format(have=number(have), needed=needed)]
    if line.starting:
        text = _("Goal or no goal, you must make up the {worth} that your purse and arms were worth.")
        parts.append(text.format(worth=line.starting))
    if line.owned and line.category in (Category.FAME, Category.NOTORIETY):
        parts.append(from_belongings(line))
    if earned(line) < line.needed:
        text = _("A shortfall counts {times} times over: these {short} would cost {cost} of your score.")
        parts.append(text.format(times=SHORTFALL_PENALTY, short=number(needed - have), cost=-worth))
        parts.append(_("The score moves in steps, so a small gain may not show in it."))
    else:
        text = _("It adds {worth} to your score, and {step} more for every further {factor}.")
        parts.append(text.format(worth=worth, step=line.points + 1, factor=line.factor))
    return " ".join(parts)


def summary(score: Score) -> str:
    """9.3.2 in a sentence: what raised the total, and what lowered it."""
    costs: list[str] = []
    gains: list[str] = []
    for line in score.lines:
        if not (worth := line.basic + line.bonus):
            continue
        text, (have, needed) = _("{category} {have} of {needed} ({worth})"), progress(line)
        if worth < 0 and line.starting and not line.points:
            text = _("less gold than the starting worth ({worth})")
        elif not (line.points or line.starting):
            text = _("{category} {have} ({worth})")
        values = {"have": number(have), "needed": needed, "worth": number(worth, signed=True)}
        (costs if worth < 0 else gains).append(text.format(category=name(line.category), **values))
    parts = [_("Short: {goals}.").format(goals=", ".join(costs))] * bool(costs)
    return " ".join(parts + [_("Ahead: {goals}.").format(goals=", ".join(gains))] * bool(gains))


def why_recommended(character: str, goals: Mapping[Category, int], variant: Variant) -> str:
    """It goes by the points themselves, so that it stays true however they are chosen."""
    fighting = goals[Category.FAME] + goals[Category.NOTORIETY]
    if not variant.has_combat:
        text = _("With no combat, Fame is not scored and treasure is all that the {who} can win by.")
    elif goals[Category.SPELLS]:
        text = _("The {who} can learn spells at the same sites that hold treasure, without a fight.")
    elif 2 * fighting <= sum(goals.values()):
        text = _("The {who} does better by looting sites than by fighting for a name.")
    elif not CONTENT.characters[character].stages[-1].items:
        text = _("Treasures and kills both make a name, so the {who} can pick the safer of the two.")
    elif goals[Category.FAME] and goals[Category.NOTORIETY]:
        text = _("The {who} is armed to kill monsters, and most kills earn Fame and Notoriety at once.")
    else:
        text = _("The {who} can earn this from kills and from treasures alike.")
    return text.format(who=name(character))

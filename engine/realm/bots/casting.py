"""Keeping colour magic at hand, and the spells that are not attacks."""

from collections.abc import Sequence

from engine.core.bots import Advice
from engine.core.decisions import Option
from engine.realm.belongings import BROOMSTICK
from engine.realm.bots.guises import cast_on, colours_held, fitness
from engine.realm.bots.situation import Situation
from engine.realm.bots.stakes import PACE, PHASE, Gain
from engine.realm.content import ACTION_CHITS, COUNTERS, DEMONS, MONSTERS, SPELLS
from engine.realm.magic.bewitching import ABSORB, MELT
from engine.realm.magic.colours import COLOUR_OF
from engine.realm.terms import ChitState
from engine.realm.variants import PIT
from engine.realm.views import CastingView

EXORCISE = "exorcise"
SLOWEST = 9
PRECAUTIONS = (MELT, BROOMSTICK)
"""Cast on himself on a quiet evening, against a day when he must get away."""
A_COLOUR = 2.5 * PHASE
"""What it takes to rest a colour chit and enchant it again."""


def _wants(situation: Situation, precaution: str) -> bool:
    """A Broomstick would tie up a chit that absorbing needs for its colour."""
    absorbs = precaution == BROOMSTICK and any(page.spell == ABSORB for page in situation.own.book)
    return not absorbs and not cast_on(situation.view, situation.who, precaution)


def _colours_wanted(situation: Situation) -> list[tuple[str, float]]:
    """Each chit that he lacks, with the points that having it is worth. The most needed come first."""
    wanted: list[tuple[str, float]] = []
    for name in {page.spell: None for page in situation.own.book if not page.item}:
        spell = SPELLS[name]
        if name == MELT:
            wanted.append((spell.colour, 4))
        elif name == ABSORB or (spell.attack and not spell.only_in):
            wanted += [(spell.colour, 2), (spell.colour, 1)]
        elif name == EXORCISE or (name == BROOMSTICK and _wants(situation, name)):
            wanted.append((spell.colour, 1))
    held, lacking = colours_held(situation.who), []
    for colour, worth in sorted(wanted, key=lambda one: -one[1]):
        held[colour] -= 1
        lacking += [(colour, worth)] * (held[colour] < 0)
    return lacking


def _chits_to_enchant(situation: Situation) -> list[tuple[str, float]]:
    """The slowest go first, and one is kept of each type that he casts with."""
    who, found = situation.who, []
    types = {
        chit: ACTION_CHITS[chit].magic_type for chit, now in who.chits.items() if now is ChitState.ACTIVE
    }
    needed = {
        SPELLS[page.spell].magic_type
        for page in situation.own.book
        if not cast_on(situation.view, who, page.spell)
    }
    for colour, worth in _colours_wanted(situation):
        able = [chit for chit, kind in types.items() if COLOUR_OF.get(kind) == colour]
        if len(able) > any(types[chit] in needed for chit in able):
            slowest = max(able, key=lambda chit: ACTION_CHITS[chit].time)
            found.append((slowest, worth))
            del types[slowest]
    return found


def enchanting_gains(situation: Situation) -> list[tuple[float, int]]:
    """Each gain with the phases that it takes. The day's first is spent meditating (7.10.1)."""
    worths = [worth for _, worth in _chits_to_enchant(situation)] if situation.days_left > 1 else []
    ready = situation.who.meditated or any(effect.needs_no_meditation for effect in situation.effects)
    first = 1 if ready else 2
    return [(sum(worths[:count]), first + count - 1) for count in range(min(3, len(worths)), 0, -1)]


def enchant(situation: Situation) -> Advice:
    wanted = (
        [f"enchant:{chit}" for chit, _ in _chits_to_enchant(situation)] if situation.is_his_own_choice else []
    )
    return situation.say(next(filter(situation.can, wanted), situation.decision.options[0]), "store-colour")


def _is_ready(situation: Situation, spell: str, allowed: int) -> bool:
    """8.3.9b.5: with a chit that is no slower than `allowed`."""
    chits = (ACTION_CHITS[chit] for chit, now in situation.who.chits.items() if now is ChitState.ACTIVE)
    quick = any(chit.magic_type == SPELLS[spell].magic_type and chit.time <= allowed for chit in chits)
    return quick and any(page.spell == spell and not page.lacks for page in situation.own.book)


def stroke(situation: Situation, foes: Sequence[str], unseen: bool) -> tuple[float, str, str] | None:
    """A spell that settles the matter at once: what it is worth, its name, and whom it is meant for."""
    prize = max(foes, key=fitness)
    allowed = SLOWEST if unseen else min(COUNTERS[foe].light.move or 0 for foe in foes)
    if fitness(prize) and _is_ready(situation, ABSORB, allowed):
        return 0.4 * fitness(prize) * PACE * situation.days_left, ABSORB, prize
    if all(foe in DEMONS for foe in foes) and _is_ready(situation, EXORCISE, SLOWEST):
        bounty = Gain(
            fame=sum(MONSTERS[foe].fame for foe in foes),
            notoriety=sum(MONSTERS[foe].notoriety for foe in foes),
        )
        return situation.stakes.worth(bounty) - 2 * A_COLOUR, EXORCISE, foes[0]
    return None


def _demons_time(situation: Situation) -> int | None:
    """10.C.4.2: that of the fastest Demon who is about to cast a spell on him."""
    battle = situation.view.battle
    sheet = (
        battle.sheets.get(situation.own.id) if battle and situation.view.variant.power_of_the_pit else None
    )
    faces = [COUNTERS[name].face(name in battle.dark) for name in sheet.attackers] if battle and sheet else []
    return min((face.time for face in faces if face.special == PIT and face.time), default=None)


def casting_of(situation: Situation, spell: str) -> Option | None:
    """With the slowest chit that will do, since a lasting spell ties it up."""
    options = [
        one for one in situation.offered("cast") if one.detail("spell") == spell and not one.detail("aimless")
    ]
    if limit := _demons_time(situation):
        who = situation.who
        options = [
            one
            for one in options
            if one.piece not in who.chits or who.values_of(one.piece or "").time <= limit
        ]
    return max(
        options,
        key=lambda one: ACTION_CHITS[one.piece].time if one.piece and one.piece in ACTION_CHITS else 0,
        default=None,
    )


def waking_of(situation: Situation, casting: CastingView | None) -> Option | None:
    return next((one for one in situation.offered("energize") if casting and one.place == casting.id), None)


def precaution(situation: Situation) -> Advice | None:
    for spell in PRECAUTIONS if situation.days_left > 2 and situation.view.variant.has_combat else ():
        if _wants(situation, spell) and (option := casting_of(situation, spell)):
            return situation.say(option, "precaution")
    return None

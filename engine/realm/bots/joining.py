"""Setting up: the map, a character, his spells, his goals and where he starts."""

from collections.abc import Sequence

from engine.core.bots import Advice
from engine.core.decisions import DONE, Option
from engine.core.dice import Dice
from engine.realm.board import CLEARINGS, phases_to_enter
from engine.realm.bots.chores import WILD_TILES
from engine.realm.bots.situation import Situation
from engine.realm.content import CONTENT
from engine.realm.day.budgets import BASIC_PHASES
from engine.realm.natives.tasks import distance
from engine.realm.sets import original, set_of
from engine.realm.setup.goals import recommended
from engine.realm.setup.spells import suggested_spells
from engine.realm.terms import Category
from engine.realm.variants.abilities import GREAT_ELF

STRONGEST = ("white_knight", "black_knight", "berserker")
STURDY = 10
"""He picks among so many of the most forgiving characters."""


def let_chance_decide(situation: Situation) -> Advice:
    return situation.say("deal" if situation.can("deal") else situation.decision.options[0], "any-will-do")


def character(situation: Situation) -> Advice:
    """After a death there is no time left for any but the strongest."""
    view, offered = situation.view, situation.offered("character")
    strong = [option for name in STRONGEST for option in offered if original(option.piece or "") == name]
    if view.variant.extended_development or view.variant.first_stage in (1, 2):
        return situation.say(_most_grown(situation, strong or offered), "sturdy-character")
    dice = Dice(f"adventurer:{situation.seed}:{view.seat}")
    # He takes the sets in turn, so that not everyone starts at one Inn.
    offered = sorted(offered, key=lambda one: set_of(one.piece or "") != (view.seat or 0) % view.realms + 1)
    return situation.say(
        strong[0] if view.day and strong else dice.pick(offered[:STURDY]), "sturdy-character"
    )


def _most_grown(situation: Situation, fighters: Sequence[Option]) -> Option:
    """10.E.5-6: a young character has little but his arms, unless this player has brought one further."""
    view = situation.view
    first = view.seats[seat].played_with if (seat := view.seat or 0) < len(view.seats) else None
    earned = {
        one.character: one.earned for one in view.careers if one.seat == (seat if first is None else first)
    }
    return max((*fighters, *situation.offered("character")), key=lambda one: earned.get(one.piece or "", 0))


def spells(situation: Situation) -> Advice:
    suggested = suggested_spells(situation.own.id, situation.view.individuals[situation.own.id].first_stage)
    for page in situation.own.book:
        if page.spell in suggested:
            suggested.remove(page.spell)
    if situation.can(DONE):
        return situation.say(DONE, "usual-spells")
    return situation.say(f"add:{suggested[0]}", "usual-spells")


def goals(situation: Situation) -> Advice:
    view, now = situation.view, situation.own.goals
    if any(option.details for option in situation.offered(DONE)):  # an extension's points come as recommended
        return situation.say(DONE, "usual-goals")
    wanted = recommended(situation.own.id, view.victory_points, view.variant.scope)
    spare = [one for one in Category for _ in range(now[one] - wanted.get(one, 0))]
    lacking = [one for one in Category for _ in range(wanted.get(one, 0) - now[one])]
    first, *rest = [f"shift:{source}:{goal}" for source, goal in zip(spare, lacking, strict=True)] or [DONE]
    return situation.say(first, "usual-goals", rest)


def start(situation: Situation) -> Advice:
    """In solitaire, the way in that is nearest to the wilds. Otherwise the dwellings are not yet known."""
    board, climb = situation.view.board, situation.view.calendar.climb

    def remoteness(gate: str) -> int:
        return sum(
            sorted(distance(board, gate, CLEARINGS[tile][0]) or 0 for tile in WILD_TILES.of(board.realms))[:3]
        )

    if gates := situation.offered("enter"):
        # In winter a day may be too short to climb a mountain.
        gates = [one for one in gates if phases_to_enter(one.place or "", climb) <= BASIC_PHASES] or gates
        return situation.say(min(gates, key=lambda gate: remoteness(gate.place or "")), "near-the-wilds")
    homes = [one for one in situation.decision.options if not CONTENT.dwellings[one.place or ""].monster]
    return situation.say(homes[-1], "among-friends")


def kin(situation: Situation) -> Advice:
    return situation.say(f"kin:{GREAT_ELF}", "carries-more")

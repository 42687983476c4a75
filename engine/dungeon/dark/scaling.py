"""How the Dark Player is measured to the party."""

from typing import Literal, TypeAlias

from engine.dungeon.dark.components import TROOP, Creature, Deck
from engine.dungeon.dark.state import Dark
from engine.dungeon.human.state import Escalation

Difficulty: TypeAlias = Literal["very_easy", "easy", "normal", "hard", "very_hard"]
RESERVE_PERCENT: dict[Difficulty, int] = {
    "very_easy": 50,
    "easy": 75,
    "normal": 100,
    "hard": 125,
    "very_hard": 150,
}
CARDS_PER_HERO = 6
GREATEST_MODIFIER = 4
GREATEST_SURCHARGE = 25
# Parties worth more than these meet a harder Dark Player.
OBSTACLES_AGAIN, RESTLESS, POWERS_AGAIN, ELITES_HARDENED, TRAPS_HARDENED, TROOPS_HARDENED = range(75, 201, 25)


def budget(party_value: int, heroes: int, difficulty: Difficulty = "normal", *, revisit: bool = False) -> int:
    return (party_value + 2 * heroes * revisit) * RESERVE_PERCENT[difficulty] // 100


def deck_size(deck: Deck, heroes: int, party_value: int) -> int:
    """Before the Thief, Ambush and Reinforcements are added."""
    return -(-party_value // 10) if deck is Deck.ENCOUNTER else CARDS_PER_HERO * heroes


def generation_modifier(party_value: int, *, large: bool) -> int:
    return min(party_value // 30 + large, GREATEST_MODIFIER)


def rolls_again(deck: Deck, party_value: int) -> bool:
    limit = {Deck.OBSTACLE: OBSTACLES_AGAIN, Deck.POWER: POWERS_AGAIN}.get(deck)
    return limit is not None and party_value > limit


def patience(party_value: int) -> int:
    """After so many empty sections, a failed encounter roll is made again."""
    return 1 if party_value > RESTLESS else 2


def hardened(creature: Creature, party_value: int) -> bool:
    """Whether it has +1 to its rolls, and unless a Troop an extra action. Never asked of the Leader."""
    return party_value > (TROOPS_HARDENED if creature.level == TROOP else ELITES_HARDENED)


def price(creature: Creature, party_value: int) -> int:
    return creature.value + hardened(creature, party_value) * surcharge(creature)


def surcharge(creature: Creature) -> int:
    return min(creature.value, GREATEST_SURCHARGE)


def is_hardened(dark: Dark, creature: Creature, *, leader: bool = False) -> bool:
    """A person chooses its escalations, and the artificial Dark Player's come with the party's value."""
    if dark.human is None:
        return not leader and hardened(creature, dark.party_value)
    rank = Escalation.TROOPS if creature.level == TROOP else Escalation.ELITES
    return (Escalation.LEADER if leader else rank) in dark.human.escalations


def price_for(dark: Dark, creature: Creature) -> int:
    return creature.value + is_hardened(dark, creature) * surcharge(creature)


def trap_hardness(party_value: int) -> int:
    """Added to what it takes to detect and disarm a trap. A harder trap costs double."""
    return int(party_value > TRAPS_HARDENED)


def leader_actions(heroes: int) -> int:
    """Besides its own."""
    return max(0, min(heroes - 2, 2))


def safety_radius(heroes: int) -> int:
    return 3 if heroes == 1 else 2


def extra_fortune(heroes: int, size: int, *, invulnerable: bool) -> int:
    if heroes > 1:
        return 0
    return 2 if size > 2 or invulnerable else 4 if size == 1 else 3


def extra_coins(heroes: int) -> int:
    return 10 if heroes == 1 else 0


def extra_casts(heroes: int) -> int:
    return 2 if heroes == 1 else 0


def achievement_factor(heroes: int) -> int:
    return 2 if heroes == 1 else 1

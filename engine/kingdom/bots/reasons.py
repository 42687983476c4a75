"""Why the adventurer chooses as it does. The card, if there is one, is the advised option's piece."""

from enum import StrEnum

from engine.core.bots import Advice
from engine.core.decisions import Detail, Option


class Why(StrEnum):
    """Each docstring names the values that come with the key. A `chance` is a percentage."""

    ONLY_CHOICE = "only-choice"
    ANY_WILL_DO = "any-will-do"
    """The options are as good as each other."""
    BEST_CARD = "best-card"
    """Of those on offer, it helps most or is worth most."""
    LEAST_USEFUL = "least-useful"
    """The card or counter that will be missed least."""
    BEST_GEAR = "best-gear"
    LAY_NEAR = "lay-near"
    """Within easy reach of the hero and of home."""
    LAY_PRIZE = "lay-prize"
    """An Enchanted Place, nearer to the hero than to the rivals."""
    ROLL = "roll"
    CARRY_HOME = "carry-home"
    SEEK_OBJECT = "seek-object"
    """spot, site, chance (to beat the guardian). The next five have spot and site as well."""
    SEEK_LOOT = "seek-loot"
    SEEK_REST = "seek-rest"
    SEEK_SPIRIT = "seek-spirit"
    SEEK_TRADER = "seek-trader"
    SEEK_CAMP = "seek-camp"
    WANDER = "wander"
    """Nothing is worth going to yet, so stay near home, where new tiles are laid."""
    REST = "rest"
    SHORTCUT = "shortcut"
    """A tunnel or a spell gets the hero on faster."""
    EXPLORE = "explore"
    """chance (to win)"""
    TAKE_OFFER = "take-offer"
    """A place with no enemies has something worth having."""
    TOO_RISKY = "too-risky"
    """chance (to win)"""
    BUY = "buy"
    SELL = "sell"
    """It is of no use, and the gold is."""
    SCOUT = "scout"
    """Look at the token that matters most."""
    BLEND_IN = "blend-in"
    """Pass for the colour of this place."""
    RECOVER = "recover"
    """Regain hearts or spirit with a card."""
    DUEL = "duel"
    """chance. The rival carries an object."""
    NOTHING_MORE = "nothing-more"
    ATTACK = "attack"
    """chance (to win)"""
    FLEE = "flee"
    """chance (to win by fighting on). By the die or with a card."""
    TURN_THE_FIGHT = "turn-the-fight"
    """The card gains more in this fight than it costs."""
    SAVE_SPIRIT = "save-spirit"
    """No card is worth playing now."""


def advice(option: Option | str, why: Why, **values: Detail) -> Advice:
    return Advice(option if isinstance(option, str) else option.id, why.value, tuple(values.items()))


def percent(chance: float) -> int:
    return round(100 * chance)

"""When heroes who have a future give an adventure up."""

from engine.dungeon.campaign.content import STORY
from engine.dungeon.campaign.state import MOST_ATTEMPTS
from engine.dungeon.effects.asking import vitality_left
from engine.dungeon.views import View

_FORTUNE = 1.5
"""What a point of it is worth in Vitality."""
_SPENT = 5.5
"""The Vitality for each hero below which the party opens no more doors."""
_ODDS = 1.0
"""The Vitality that it costs to overcome a point of the enemy's value."""


def should_retreat(view: View) -> bool:
    if view.options.mode == "adventure" or _is_last_chance(view):
        return False
    if view.quest.kind == "escape" and view.main_found:  # one hero through the gate brings the fallen out too
        return False
    life = sum(vitality_left(view, hero) + _FORTUNE * hero.fortune for hero in view.adventurers)
    if not view.fought:
        return not view.main_found and life < _SPENT * len(view.party)
    menace = sum(one.value * vitality_left(view, one) / one.attributes.vitality for one in view.creatures)
    return life < _SPENT * len(view.party) and life < _ODDS * menace + len(view.party)


def _is_last_chance(view: View) -> bool:
    campaign = view.campaign
    if campaign is None or campaign.outing is None:
        return False
    finale = campaign.outing.kind == "story" and campaign.episode == len(STORY.episodes) - 1
    return finale and campaign.outing.attempt == MOST_ATTEMPTS

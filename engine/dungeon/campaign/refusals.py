"""Why the party may not go somewhere, or use something, on the road."""

from engine.core.decisions import Decision, Refusal
from engine.dungeon.asking import PARTY
from engine.dungeon.campaign import geography as geo
from engine.dungeon.campaign import routes
from engine.dungeon.campaign.asks import Trek
from engine.dungeon.campaign.content import PLACES, TERRITORIES
from engine.dungeon.campaign.state import Campaign

KEYS = {
    "party-delayed": "travel-events",
    "party-is-here": "travel",
    "week-is-spent": "travel",
    "too-far-for-a-week": "travel",
    "needs-a-boat": "boats",
    "needs-a-ship": "boats",
    "boat-icebound": "weeks",
    "needs-a-bridge": "travel",
    "no-use-on-the-road": "weeks",
    "must-pursue": "dangers",
}
KINDS = (Trek.WEEK, Trek.ONWARD, Trek.PURSUIT)


def why_not(campaign: Campaign, decision: Decision, piece: str, place: str | None) -> Refusal:
    if decision.kind == Trek.PURSUIT:
        return Refusal("must-pursue", KEYS["must-pursue"])
    key = _reason(campaign, decision, place) if piece == PARTY else "no-use-on-the-road"
    return Refusal(key, KEYS[key])


def _reason(campaign: Campaign, decision: Decision, place: str | None) -> str:
    here, boat = campaign.place, campaign.boat
    if place == here:
        return "party-is-here"
    if campaign.delayed:
        return "party-delayed"
    if decision.kind == Trek.ONWARD:
        return "week-is-spent"
    if place not in PLACES or place not in (
        *geo.waterways(here),
        *(geo.neighbours(here) if here in TERRITORIES else ()),
    ):
        return "too-far-for-a-week"
    if not geo.is_water(place, campaign.winter):
        return "boat-icebound" if routes.is_afloat(campaign) else "needs-a-bridge"
    if boat is None or boat.place != here:
        return "needs-a-boat"
    return (
        "needs-a-ship" if geo.terrain_of(here) is geo.terrain_of(here, campaign.winter) else "boat-icebound"
    )

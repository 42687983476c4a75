"""What a place holds and what the way there would take, for the tray."""

from collections.abc import Iterator

from art.palette import BRASS, CREAM, GLOW
from art.widgets import PALE
from engine.dungeon.campaign import company, routes
from engine.dungeon.campaign import geography as geo
from engine.dungeon.campaign.cards import PROVISIONS
from engine.dungeon.campaign.chronicle import campaign_of
from engine.dungeon.campaign.content import STORY
from engine.dungeon.campaign.outlook import Outlook
from engine.dungeon.terms import design_of
from engine.dungeon.views import View
from game.dungeon.campaign import looks
from game.dungeon.language import _, ngettext
from game.dungeon.panels.rolls import BAD
from game.dungeon.titles import title_of
from game.dungeon.words.campaign import place_name, terrain_name
from game.dungeon.words.towns import service_name
from game.ui import Rect, Ui
from game.words import N_

TOWNS = {"village": N_("Village"), "castle": N_("Castle"), "city": N_("City")}


def provisions(view: View) -> int:
    return sum(design_of(item) == PROVISIONS for hero in view.party for item in hero.pack)


def weeks_of(count: int) -> str:
    return ngettext("{count} week", "{count} weeks", count).format(count=count)


def features(view: View, place: str) -> Iterator[str]:
    campaign, town = campaign_of(view), geo.town_at(place)
    yield terrain_name(geo.terrain_of(place, campaign.winter))
    if town:
        yield _(TOWNS[town.kind])
        if town.dock:
            yield _("Boats for sale")
    yield from map(service_name, geo.wayside_at(place))
    if place == routes.goal(campaign):
        yield title_of(STORY.episodes[campaign.episode].adventure)
    if (lair := campaign.lair(place)) and lair.is_open:
        yield _("Side dungeon")
    if place == STORY.base:
        yield _("Dangers set out from here")


def why_not(view: View, place: str) -> str:
    """For a place to which there is no way."""
    campaign = campaign_of(view)
    if place == campaign.place:
        return _("The party is here.")
    if campaign.boat and campaign.boat.place == campaign.place:
        return _("This boat cannot get there.")
    if campaign.boat:
        return _("It takes a boat, and yours is at {place}.").format(place=place_name(campaign.boat.place))
    return _("It takes a boat. They are sold at docks.")


def _warnings(view: View, ahead: Outlook) -> Iterator[str]:
    if ahead.pursued:
        yield _("A danger may catch you")
    if ahead.cold:
        yield ngettext("{count} week of cold", "{count} weeks of cold", ahead.cold).format(count=ahead.cold)
    if company.is_overloaded(view):
        yield _("Overloaded: half speed")
    if ahead.hostile:
        yield _("Hostile land")
    if any(leg.bridge for leg in ahead.legs):
        yield _("Toll bridge")


def draw_forecast(ui: Ui, rect: Rect, view: View, place: str, ahead: Outlook | None) -> None:
    head, rest = rect.cut_top(28)
    mark, title = head.cut_left(26, 8)
    ui.icon(looks.TERRAINS[geo.terrain_of(place, campaign_of(view).winter)], mark.centre, 24, BRASS)
    if ahead:
        length, title = title.cut_right(110, 6)
        ui.label(weeks_of(ahead.weeks), length, 22, GLOW, "bold", 1)
    ui.label(place_name(place), title, 21, CREAM, "title")
    line, rest = rest.cut_top(24, 2)
    ui.label(" · ".join(features(view, place)), line, 17, PALE, "italic")
    if ahead is None:
        ui.paragraph(why_not(view, place), rest.moved(0, 8), 18, CREAM)
        return
    figures, foot = rest.cut_top(30, 2)
    chances = (
        ("dice-six", _("An event: {chance:.0%}").format(chance=ahead.event)),
        (looks.PROVISIONS, _("Provisions needed: {chance:.0%}").format(chance=ahead.hunger)),
    )
    for (icon, text), cell in zip(chances, figures.cut_left(figures.w * 0.4), strict=True):
        ui.icon(icon, (cell.x + 11, cell.cy), 20, BRASS)
        ui.label(text, cell.cut_left(28)[1], 18, CREAM)
    ui.paragraph(" · ".join(_warnings(view, ahead)), foot, 16, BAD, "bold")

"""The year, the provisions, the dangers and the boat, at a glance."""

from art.palette import BRASS, CREAM, GLOW, INK
from engine.dungeon.campaign import geography as geo
from engine.dungeon.campaign.chronicle import campaign_of
from engine.dungeon.campaign.content import VESSELS
from engine.dungeon.campaign.state import WEEKS_IN_YEAR, WINTER_WEEKS, Campaign
from engine.dungeon.views import View
from game.dungeon.campaign import looks
from game.dungeon.campaign.forecast import provisions
from game.dungeon.language import _, ngettext
from game.dungeon.panels.rolls import BAD
from game.dungeon.words import places
from game.dungeon.words.campaign import place_name
from game.ui import Rect, Tip, Ui

WIDTH, CLOSE = 290, 2


def date_of(campaign: Campaign) -> str:
    return _("Week {week}, year {year}").format(week=campaign.week, year=campaign.year)


def _season(campaign: Campaign) -> str:
    if campaign.winter:
        left = WINTER_WEEKS + 1 - campaign.week
        return ngettext("Thaw in {count} week", "Thaw in {count} weeks", left).format(count=left)
    left = WEEKS_IN_YEAR + 1 - campaign.week
    return ngettext("Winter in {count} week", "Winter in {count} weeks", left).format(count=left)


def draw_almanac(ui: Ui, rect: Rect, view: View) -> None:
    campaign = campaign_of(view)
    year, rest = rect.cut_top(44, 2)
    _draw_year(ui, year, campaign)
    food, dangers, boat = rest.rows(3)
    tip = _("Some events cost a hero Vitality unless it eats. Towns sell provisions.")
    text = _("Provisions: {count}").format(count=provisions(view))
    _draw_fact(ui, food, "provisions", looks.PROVISIONS, text, tip, not provisions(view))
    nearest = min((geo.crow_flight(campaign.place)[one] for one in campaign.dangers), default=None)
    text = _("No danger is on your trail") if nearest is None else _("Dangers: {count}, nearest {far} away")
    tip = _("Resting at inns draws dangers. Each moves one territory towards you every week.")
    text = text.format(count=len(campaign.dangers), far=nearest)
    _draw_fact(ui, dangers, "dangers", "skull", text, tip, nearest is not None and nearest <= CLOSE)
    if one := campaign.boat:
        text = f"{_(places.VESSELS[one.kind])} {one.structure}/{VESSELS[one.kind]}"
        tip = _(
            "At {place}. It sinks with no Structure left, and costs a coin for each week that you are away."
        )
        _draw_fact(
            ui, boat, "boat", looks.BOAT, text, tip.format(place=place_name(one.place)), one.structure < 2
        )


def _draw_year(ui: Ui, rect: Rect, campaign: Campaign) -> None:
    head, strip = rect.cut_top(24, 4)
    ui.heading(_season(campaign), head, BRASS)
    strip = strip._replace(h=12)
    cold, mild = strip.cut_left(strip.w * WINTER_WEEKS / WEEKS_IN_YEAR, 2)
    ui.wash(cold, "#b8dae8", 5)
    ui.wash(mild, "#7c9c44", 5)
    ui.icon("flake", cold.centre, 13, INK)
    ui.icon("sun", (strip.x + strip.w * (campaign.week - 0.5) / WEEKS_IN_YEAR, strip.cy), 22, GLOW, INK)
    tip = _("In winter, a week that ends out of doors on a mountain or on ice harms every hero.")
    ui.region("calendar", rect, tip=Tip(date_of(campaign), tip, "flake"))


def _draw_fact(ui: Ui, row: Rect, name: str, icon: str, text: str, tip: str, urgent: bool) -> None:
    mark, rest = row.cut_left(22, 8)
    ui.icon(icon, mark.centre, 20, BAD if urgent else BRASS)
    ui.label(text, rest, 18, BAD if urgent else CREAM)
    ui.region(name, row, tip=Tip(text, tip, icon))

"""Beside the map: where the story leads, the side dungeons, the party and the journal."""

from collections.abc import Callable
from functools import partial

from art.dungeon.atlas import tokens
from art.palette import CREAM, FADED, INK, RED, VIOLET
from engine.dungeon.campaign import geography as geo
from engine.dungeon.campaign import outlook
from engine.dungeon.campaign.chronicle import campaign_of
from engine.dungeon.campaign.content import LAIRS, STORY
from engine.dungeon.campaign.state import MOST_ATTEMPTS
from game.dungeon import words
from game.dungeon.campaign import bands, looks
from game.dungeon.campaign.book import chapter_number, tale_of
from game.dungeon.campaign.forecast import weeks_of
from game.dungeon.choices import MEMBER
from game.dungeon.context import Context
from game.dungeon.language import _
from game.dungeon.panels import company, party, sheets
from game.dungeon.panels.journal import CHRONICLER, Walks
from game.dungeon.titles import title_of
from game.dungeon.words.campaign import place_name
from game.ui import Action, Rect, Tip, Ui
from game.ui.journal import JournalPanel

WIDTH, GOAL, LAIR_ROW, MOST_LAIRS, CARD = company.SIDE_WIDTH, 104, 26, 3, 84
Plan = Callable[[str], object]


class Side:
    def __init__(self, *, from_top: bool = False) -> None:
        self._journal = JournalPanel(CHRONICLER, from_top=from_top)
        self._version: object = None

    def draw(
        self, ui: Ui, rect: Rect, context: Context, plan: Plan | None = None, split: Action | None = None
    ) -> None:
        session, campaign = context.session, campaign_of(context.view)
        if self._version != session.version and context.decision:
            self._journal.follow()
            self._version = session.version
        ui.part("side", rect, partial(ui.panel, rect, leather=True))
        lairs = [lair.place for lair in campaign.lairs if lair.is_open]
        lairs = sorted(lairs, key=geo.crow_flight(campaign.place).__getitem__)[:MOST_LAIRS]
        top, rest = rect.inset(12).cut_top(GOAL + 28 + LAIR_ROW * max(1, len(lairs)), 6)
        ui.part("goals", (top, context.stamp), partial(_draw_goals, ui, top, context, lairs, plan))
        cards, rest = rest.cut_top(CARD * len(context.view.party), 6)
        ui.part("company", (cards, context.stamp), partial(_draw_company, ui, cards, context))
        if height := bands.height(context.view, playing=split is not None):
            others, rest = rest.cut_top(height, 4)
            draw = partial(bands.draw_others, ui, others, context, split, plan)
            ui.part("bands", (others, context.stamp), draw)
        show = partial(
            self._journal.show, ui, rest, Walks(session.events, context.told), context.told, session.names
        )
        ui.part("journal", (rest, session.version, context.told), show, patient=True)


def _distance(context: Context, place: str) -> str:
    if place == campaign_of(context.view).place:
        return _("here")
    ahead = outlook.outlook(context.view, place)
    return weeks_of(ahead.weeks) if ahead else _("by boat")


def _draw_goals(ui: Ui, rect: Rect, context: Context, lairs: list[str], plan: Plan | None) -> None:
    campaign = campaign_of(context.view)
    ui.panel(rect, frame=False)
    goal, rest = rect.inset(16, 12).cut_top(GOAL - 4, 4)
    number = min(campaign.episode, len(STORY.episodes) - 1)
    episode = STORY.episodes[number]
    if ui.hovers("goal"):
        ui.wash(goal, CREAM)
    picture, text = goal.cut_left(88, 12)
    icon = looks.of_adventure(episode.adventure)
    ui.paint_in(picture.inset(0, 4), tokens.vignette, geo.terrain_of(episode.place).value, icon)
    chapter, title, where, tries = text.rows(4)
    ui.heading(chapter_number(number), chapter)
    ui.label(title_of(episode.adventure), title, 21, RED, "title")
    ui.label(f"{place_name(episode.place)} · {_distance(context, episode.place)}", where, 18, INK, "bold")
    left = _("Tries left: {count}").format(count=MOST_ATTEMPTS - campaign.attempts)
    ui.label(_("The story is over") if campaign.finale else left, tries, 16, FADED, "italic")
    tip = Tip(title_of(episode.adventure), _(tale_of(number).briefing), icon)
    ui.region("goal", goal, partial(plan, episode.place) if plan else None, tip=tip)
    if not lairs:
        ui.label(_("No side dungeon is known. Listen for rumours."), rest, 16, FADED, "italic")
    for place, row in zip(lairs, rest.rows(max(1, len(lairs))), strict=False):
        if ui.hovers(f"lair:{place}"):
            ui.wash(row, CREAM)
        mark, name = row.cut_left(22, 6)
        far = ui.label(_distance(context, place), name, 17, FADED, "bold", 1)
        name = name.cut_right(far + 8)[1]
        ui.icon(looks.LAIR, mark.centre, 20, VIOLET)
        ui.label(_("Side dungeon: {place}").format(place=place_name(place)), name, 17, INK)
        tip = Tip(
            words.name(f"faction:{LAIRS[place]}"), _("Open until the year ends, for loot and experience.")
        )
        ui.region(f"lair:{place}", row, partial(plan, place) if plan else None, tip=tip)


def _draw_company(ui: Ui, rect: Rect, context: Context) -> None:
    for index, hero in enumerate(context.view.party):
        card = Rect(rect.x, rect.y + index * CARD, rect.w, CARD - 2)
        followers = [one for one in context.view.companions if one.owner == hero.id]
        for follower in followers[::-1]:
            tab, card = card.cut_right(party.TAB, 2)
            party.draw_tab(ui, tab, context, follower)
            sheet = partial(sheets.figure_card, ui, context.view, follower)
            ui.region(MEMBER + follower.id, tab, tip=sheet, inspect=sheet)
        company.draw_card(ui, card, context, hero, sheets.role(hero))
        sheet = partial(sheets.figure_card, ui, context.view, hero)
        ui.region(MEMBER + hero.id, card, tip=sheet, inspect=sheet)

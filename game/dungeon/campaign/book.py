"""The story so far. Each spread tells what has just happened, and where the party must go next."""

from functools import partial

import pygame

from art.dungeon.atlas import tokens
from art.palette import FADED, INK, RED
from engine.dungeon.campaign import geography as geo
from engine.dungeon.campaign.content import STORY
from engine.dungeon.campaign.state import Campaign
from game.dungeon.campaign import looks
from game.dungeon.language import _
from game.dungeon.titles import title_of
from game.dungeon.words import story
from game.dungeon.words.campaign import place_name
from game.ui import Rect, Ui

PICTURE = 280


def chapter_number(episode: int) -> str:
    return _("Chapter {number} of {count}").format(number=episode + 1, count=len(STORY.episodes))


def tale_of(episode: int) -> story.Tale:
    return story.CHAPTERS[STORY.episodes[episode].adventure]


class Book:
    def __init__(self, campaign: Campaign | None) -> None:
        """A game that is taken up again does not repeat its last spread."""
        self._read = campaign.episode if campaign and (campaign.turn > 1 or campaign.outings) else -1
        self.page: int | None = None

    def open_if_new(self, campaign: Campaign) -> None:
        if self._read < campaign.episode < len(STORY.episodes):
            self.page = campaign.episode
        self._read = campaign.episode

    def turn_to(self, page: int | None) -> None:
        self.page = page

    def draw(self, ui: Ui, campaign: Campaign) -> None:
        if self.page is None:
            return
        last, close = min(campaign.episode, len(STORY.episodes) - 1), partial(self.turn_to, None)
        page = min(self.page, last)
        ui.modal(close, 0.55)
        cover = ui.rect.centred(1160, 760)
        ui.panel(cover, leather=True)
        foot, spread = cover.inset(22, 20).cut_bottom(46, 14)
        left, right = spread.columns(2, 6)
        ui.part(
            "book", (spread, page, campaign.results), partial(_draw_spread, ui, left, right, campaign, page)
        )
        if page:
            ui.button("book:earlier", foot.cut_left(190)[0], _("Earlier"), partial(self.turn_to, page - 1))
        if page < last:
            ui.button("book:later", foot.cut_right(190)[0], _("Later"), partial(self.turn_to, page + 1))
        ui.button(
            "book:close", foot.centred(260, 46), _("To the map"), close, colour=RED, key=pygame.K_RETURN
        )


def _draw_spread(ui: Ui, left: Rect, right: Rect, campaign: Campaign, page: int) -> None:
    if page:
        past, won = STORY.episodes[page - 1], campaign.results[page - 1]
        tale, land = tale_of(page - 1), geo.terrain_of(past.place).value
        picture = (land, "trophy") if won else ("night", "broken-shield")
        verdict = _("Won") if won else _("Lost")
        draw_page(ui, left, picture, verdict, title_of(past.adventure), _(tale.won if won else tale.lost))
    else:
        draw_page(ui, left, ("night", "fire-symbol"), _("Prologue"), _(story.TITLE), _(story.PROLOGUE))
    episode = STORY.episodes[page]
    picture = geo.terrain_of(episode.place).value, looks.of_adventure(episode.adventure)
    draw_page(
        ui, right, picture, chapter_number(page), title_of(episode.adventure), _(tale_of(page).briefing)
    )
    errand = _("Go to {place}, under the red banner.").format(place=place_name(episode.place))
    if page == campaign.episode:
        ui.paragraph(errand, right.inset(40, 30).cut_bottom(56)[0], 20, RED, "bold", 0.5)


def draw_page(ui: Ui, rect: Rect, picture: tuple[str, str], heading: str, title: str, text: str) -> None:
    ui.panel(rect)
    frame, rest = rect.inset(36, 32).cut_top(min(PICTURE, rect.h * 0.42), 10)
    ui.paint_in(frame, tokens.vignette, *picture)
    line, rest = rest.cut_top(24)
    ui.label(heading, line, 18, FADED, "italic", 0.5)
    line, rest = rest.cut_top(38, 20)
    ui.label(title, line, 29, RED, "title", 0.5)
    ui.flourish((line.cx, line.bottom + 6), 240)
    size = next((one for one in (22, 20, 18) if ui.measure(text, rest.w, one)[1] <= rest.h), 16)
    ui.paragraph(text, rest, size, INK)

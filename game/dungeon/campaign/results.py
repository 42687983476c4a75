"""The end of a campaign: the last page of its story, and how each chapter went."""

from functools import partial
from typing import TYPE_CHECKING

from art.palette import FADED, GREEN, INK, RED
from engine.dungeon.campaign.chronicle import campaign_of
from engine.dungeon.campaign.content import STORY
from engine.dungeon.campaign.state import Finale
from engine.dungeon.careers.figures import able
from engine.dungeon.terms import Ending
from engine.dungeon.views import View
from game.aftermath.doors import Doors
from game.dungeon import sprites, words
from game.dungeon.campaign import book, looks
from game.dungeon.campaign.forecast import weeks_of
from game.dungeon.campaign.land import Land
from game.dungeon.campaign.replay import Replay
from game.dungeon.context import Context
from game.dungeon.language import _, ngettext
from game.dungeon.titles import outing_title, title_of
from game.dungeon.words import story
from game.dungeon.words.campaign import place_name
from game.dungeon.words.names import party_names
from game.screens.scoring import Rung, ScoreFrame
from game.session import Session
from game.ui import Rect, Ui

if TYPE_CHECKING:
    from game.app import App

PICTURES = {
    Finale.TRIUMPH: ("plain", "sun"),
    Finale.VICTORY: ("volcanic", "trophy"),
    Finale.DARKNESS: ("volcanic", "fire-symbol"),
    Finale.PERISHED: ("night", "cairn"),
    Finale.ABANDONED: ("road", "cottage"),
}


class Finish(ScoreFrame):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(partial(app.leave_game, app.to_title))
        self._app, self._session, self._land = app, session, Land()

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        session, view = self._session, context.view
        self.doors = self.doors or Doors(self._app, session, partial(Replay, self._app, session))
        with self._land.board(ui, rect, campaign_of(view)):
            self._land.draw_at_rest(ui, view)
        won, subtitle = view.ending is Ending.WON, summary(view)
        if not session.ranked:
            subtitle += " · " + _("Unranked: a turn was played again.")
        verdict = _("The heroes win") if won else _("The Dark Player wins"), subtitle
        if sheet := self.draw_frame(ui, rect, verdict, [Rung(0, "", "", "", won, None)]):
            ui.part("score", (sheet, view.campaign), partial(draw_ending, ui, sheet[0], view))


def describe(view: View) -> str:
    """A saved campaign."""
    campaign = campaign_of(view)
    return _("Campaign, chapter {chapter}, {place}: {who}").format(
        chapter=min(campaign.episode + 1, len(STORY.episodes)),
        place=outing_title(view) or place_name(campaign.place),
        who=party_names((hero.id for hero in (*view.party, *view.apart) if not hero.owner), view.options.own),
    )


def summary(view: View) -> str:
    campaign = campaign_of(view)
    won = _("Chapters won: {won} of {count}").format(won=sum(campaign.results), count=len(STORY.episodes))
    points = ngettext("{count} point", "{count} points", campaign.score).format(count=campaign.score)
    return " · ".join((won, weeks_of(campaign.turn), points))


def draw_ending(ui: Ui, rect: Rect, view: View) -> None:
    campaign = campaign_of(view)
    assert campaign.finale
    left, right = rect.columns(2, 6)
    title, text = map(_, story.ENDINGS[campaign.finale])
    if campaign.episode == len(STORY.episodes):
        tale = book.tale_of(campaign.episode - 1)
        text = f"{_(tale.won if campaign.results[-1] else tale.lost)} {text}"
    book.draw_page(ui, left, PICTURES[campaign.finale], _(story.TITLE), title, text)
    ui.panel(right)
    faces, rest = right.inset(40, 30).cut_top(100, 8)
    heroes = able(view)
    if not heroes:
        ui.label(_("Nobody came home."), faces, 22, FADED, "italic", 0.5)
    for hero, cell in zip(heroes, faces.columns(max(1, len(heroes))), strict=False):
        sprites.portrait(ui, hero.kind, cell.cut_top(72)[0].centred(72, 72))
        ui.label(words.name(hero.id), cell.cut_bottom(26)[0], 17, INK, "bold", 0.5)
    fates = [(_("Won"), GREEN) if won else (_("Lost"), RED) for won in campaign.results]
    fates += [("—", FADED)] * (len(STORY.episodes) - len(fates))
    for episode, (fate, colour), row in zip(STORY.episodes, fates, rest.rows(len(fates)), strict=True):
        ui.icon(looks.of_adventure(episode.adventure), (row.x + 14, row.cy), 24, colour)
        ui.label(title_of(episode.adventure), row.cut_left(40)[1], 20, FADED if colour == FADED else INK)
        ui.label(fate, row, 20, colour, "bold", 1)

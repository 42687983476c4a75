"""The end of a quest: how it went, and the party's points."""

from functools import partial
from typing import TYPE_CHECKING

from art.palette import FADED, GOLD, GREEN, INK
from engine.mistfall import ending
from engine.mistfall.reckoning import cards_left
from engine.mistfall.terms import END_OF_TIME, Ending
from engine.mistfall.views import View
from game import catalog
from game.learning import LESSON_NOTE
from game.mistfall import sprites
from game.mistfall.context import Context
from game.mistfall.language import _, ngettext
from game.mistfall.panels.atlas import draw_map
from game.mistfall.words import lore, name
from game.screens.scoring import Rung, ScoreFrame
from game.session import Session
from game.ui import Rect, Ui

if TYPE_CHECKING:
    from game.app import App


class ScoreScreen(ScoreFrame):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(partial(app.leave_game, app.to_title))
        self._app, self._session = app, session

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        session, view = self._session, self._session.view
        if not self.doors:
            self.doors = catalog.part(session.match.game, "aftermath.replay").open_doors(self._app, session)
        won = view.ending is Ending.VICTORY
        subtitle = _(lore.QUESTS[view.quest].victory if won else lore.ENDINGS[view.ending])
        if not session.ranked and LESSON_NOTE not in session.match.notes:
            subtitle += " " + _("Unranked: a round was played again.")
        verdict = _("The quest is won") if won else _("The quest is lost"), subtitle
        party = Rung(next(iter(session.people), 0), _("The party"), "", "", won, None)
        if sheet := self.draw_frame(ui, rect, verdict, [party], session.people):
            ui.part("score", sheet, partial(_draw_sheet, ui, sheet[0], view))
        else:
            draw_map(ui, rect.inset(120, 110), context)


def _draw_sheet(ui: Ui, rect: Rect, view: View) -> None:
    ui.panel(rect)
    party, body = rect.inset(36, 26).cut_top(190, 10)
    for hero, cell in zip(
        view.heroes, party.centred(220 * len(view.heroes), party.h).columns(len(view.heroes)), strict=True
    ):
        face, rest = cell.cut_top(132, 4)
        sprites.portrait(ui, hero.id, face.centred(132, 132))
        title, fate = rest.cut_top(28)
        left = ngettext("{n} card left", "{n} cards left", cards_left(hero)).format(n=cards_left(hero))
        ui.label(name(hero.id), title, 22, INK, "title", 0.5)
        ui.label(_("Fell") if hero.fallen else left, fate, 18, FADED, "italic", 0.5)
    score = ending.score_of(view)
    foot, body = body.cut_bottom(54, 4)
    cleared = _("{n} overcome, at {each} each. Enemies eliminated: {slain}.")
    lines = (
        ("crown", _("Victory"), f"{name(view.quest)} · {name(view.difficulty)}", score.victory),
        (
            "crossed-swords",
            _("Encounters"),
            cleared.format(n=view.cleared, each=ending.ENCOUNTER_POINTS, slain=view.slain),
            score.encounters,
        ),
        (
            "hourglass",
            _("Time"),
            _("{n} left, at {each} each in a victory.").format(
                n=END_OF_TIME - view.time, each=ending.TIME_POINTS
            ),
            score.time,
        ),
        (
            "skull",
            _("The fallen"),
            _("A victory is worth {each} less for each hero who fell.").format(each=-ending.FALLEN_POINTS),
            score.fallen,
        ),
    )
    for (icon, label, working, points), row in zip(lines, body.rows(len(lines), 6), strict=True):
        ui.wash(row, FADED + "16")
        mark, rest = row.inset(18, 4).cut_left(44, 14)
        ui.icon(icon, mark.centre, 38, GOLD, INK)
        title, rest = rest.cut_left(200, 10)
        ui.label(label, title, 22, INK, "title")
        ui.label(working, rest, 19, FADED)
        ui.label(str(points).replace("-", "−"), rest, 30, INK, "bold", 1)
    ui.region("score:total", foot)
    total = ngettext("{n} point", "{n} points", score.points).format(n=score.points)
    ui.label(total, foot.inset(18, 0), 40, GREEN, "bold", 1)

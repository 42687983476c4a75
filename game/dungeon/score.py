"""The end of an adventure: how it went, and what earned the achievements."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from art.palette import FADED, GOLD, GREEN, INK, RED
from engine import Event
from engine.dungeon.advanced import rivalry
from engine.dungeon.effects.asking import vitality_left
from engine.dungeon.ending import score_of
from engine.dungeon.events import Achieved
from engine.dungeon.figures import Figure
from engine.dungeon.terms import Ending, Feat, Side
from engine.dungeon.views import View
from game import catalog
from game.dungeon import sprites, words
from game.dungeon.board.view import MapView, extent_of
from game.dungeon.context import Context
from game.dungeon.language import _, ngettext
from game.dungeon.town import tidings
from game.learning import LESSON_NOTE
from game.screens.scoring import Rung, ScoreFrame
from game.session import Session
from game.ui import Point, Rect, Ui
from game.words import N_

if TYPE_CHECKING:
    from game.app import App

FEATS = {
    Feat.KILL: ("crossed-swords", N_("Enemies knocked out")),
    Feat.SPELL: ("sparkle", N_("Spells and dispels")),
    Feat.DISCOVERY: ("compass", N_("Discoveries")),
    Feat.TRAP: ("bear-trap", N_("Traps overcome")),
    Feat.SECRET_DOOR: ("eye", N_("Secret doors")),
    Feat.LOCK: ("key", N_("Locks picked")),
    Feat.RIDDLE: ("jigsaw-piece", N_("Riddles solved")),
    Feat.FORTUNE: ("clover", N_("Fortune that the heroes spent")),
    Feat.TURN: ("hourglass", N_("Turns before the main room")),
    Feat.KNOCKOUT: ("skull", N_("Heroes knocked out")),
    **dict.fromkeys((Feat.OVERTIME, Feat.DARK_OVERTIME), ("hourglass", N_("The other side's delays"))),
}
_WHEN_EARNED = (Feat.OVERTIME, Feat.DARK_OVERTIME)
DARK_FEATS = (Feat.FORTUNE, Feat.TURN, Feat.KNOCKOUT, Feat.OVERTIME)
ROW = 34


class ScoreScreen(ScoreFrame):
    def __init__(self, app: "App", session: Session, map: MapView) -> None:
        super().__init__(partial(app.leave_game, app.to_title))
        self._app, self._session, self._map = app, session, map
        self._page = "heroes"

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        session, view = self._session, context.view
        assert view.ending
        if not self.doors:
            self.has_map = view.delving
            if view.delving:
                self._map.lens.fit(extent_of(view))
            replays = catalog.part(session.match.game, "aftermath.replay")
            self.doors = replays.open_doors(self._app, session, self._map)
        subtitle, won = _(words.ENDINGS[view.ending]), view.ending is Ending.WON
        if reward := tidings.reward_of(view):
            subtitle += " " + reward
        if not session.ranked and LESSON_NOTE not in session.match.notes:
            subtitle += " " + _("Unranked: a turn was played again.")
        verdict = _("The heroes win") if won else _("The Dark Player wins"), subtitle
        if sheet := self.draw_frame(ui, rect, verdict, [Rung(0, "", "", "", won, None)]):
            ui.part("score", (sheet, self._page), partial(self._draw_page, ui, sheet[0], view))

    def _draw_page(self, ui: Ui, rect: Rect, view: View) -> None:
        """A career opens on what has become of its heroes."""
        events = self._session.events
        if view.delving:
            _draw_sheet(ui, rect, view, events)
            return
        if self._page == "heroes":
            ui.panel(rect, leather=True)
            tidings.draw_heroes(ui, rect.inset(18).cut_top(40)[1], view, tidings.since_closing(events))
        else:
            _draw_sheet(ui, rect, view, events, faces=False)
        pages = {"heroes": _("Heroes"), "points": _("Achievements")}
        ui.chips("page", rect.inset(24, 16), pages, self._page, partial(setattr, self, "_page"))


def _draw_sheet(ui: Ui, rect: Rect, view: View, events: Sequence[Event], faces: bool = True) -> None:
    ui.panel(rect)
    top, body = rect.inset(40, 28).cut_top(146 if faces else 40, 10)
    if faces:
        _draw_faces(ui, top, view)
    _draw_points(ui, body, view, events)


def _draw_faces(ui: Ui, rect: Rect, view: View) -> None:
    row = rect.centred(216 * len(view.party), rect.h)
    for hero, cell in zip(view.party, row.columns(len(view.party)), strict=True):
        picture, text = cell.cut_top(92, 4)
        sprites.portrait(ui, hero.kind, picture.centred(92, 92))
        if view.options.competitive:
            _draw_tally(ui, (picture.cx + 62, picture.cy), view, hero)
        name, fate = text.rows(2)
        ui.label(words.name(hero.id), name, 20, INK, "title", 0.5)
        ui.label(_fate(view, hero), fate, 17, FADED, "italic", 0.5)


def _draw_points(ui: Ui, body: Rect, view: View, events: Sequence[Event]) -> None:
    earned = Counter[tuple[Side, Feat]]()
    for event in events:
        if isinstance(event, Achieved):
            earned[event.side, event.feat] += event.points
    sides = (
        (Side.HEROES, _("The heroes' achievements"), score_of(view), GREEN),
        (Side.DARK, _("The Dark Player's"), view.dark_achievements, RED),
    )
    for (side, title, total, colour), column in zip(sides, body.columns(2, 50), strict=True):
        head, rest = column.cut_top(24, 4)
        doubled = side is Side.HEROES and total != view.achievements
        ui.heading(title, head, note=_("points, doubled for a lone hero") if doubled else _("points"))
        foot, rest = rest.cut_bottom(48)
        for feat, (icon, label) in FEATS.items():
            if (feat in DARK_FEATS) == (side is Side.DARK) and (
                earned[side, feat] or feat not in _WHEN_EARNED
            ):
                (line, rest), ink = rest.cut_top(ROW), INK if earned[side, feat] else FADED + "a0"
                ui.icon(icon, (line.x + 14, line.cy), 24, FADED)
                ui.label(_(label), line.cut_left(40)[1], 20, ink)
                ui.label(str(earned[side, feat]), line, 22, ink, "bold", 1)
        if side is Side.DARK:
            remark = _("The mission alone decides who wins. The points say how well it was done.")
            ui.paragraph(remark, rest.cut_top(24)[1], 19, FADED, "italic")
        ui.fill(foot._replace(h=1), FADED)
        points = ngettext("{count} point", "{count} points", total).format(count=total)
        ui.label(points, foot, 34, colour, "bold", 1)


def _draw_tally(ui: Ui, at: Point, view: View, hero: Figure) -> None:
    """Its own achievements, with a crown for the best."""
    best, (x, y) = rivalry.experience_shift(view, hero.id) > 0, at
    ui.icon(
        "crown" if best else "trophy",
        (x + 6, y - 16),
        30 if best else 22,
        GOLD if best else FADED,
        INK if best else None,
    )
    ui.label(str(rivalry.tally(view, hero.id)), Rect.around((x + 6, y + 18), 44, 30), 24, INK, "bold", 0.5)


def _fate(view: View, hero: Figure) -> str:
    if hero.presence in ("fallen", "carried"):
        return _("Knocked out")
    text = ngettext("Vitality {left} · {coins} coin", "Vitality {left} · {coins} coins", hero.coins)
    return text.format(left=vitality_left(view, hero), coins=hero.coins)

"""The side panel: the Time and Reinforcement tracks, the Resolve pool, the map, the decks and the journal."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from art.mistfall.looks import ICE
from art.palette import BRASS, CREAM, GLOW, INK, RED, VIOLET
from art.widgets import PALE
from engine import Event
from engine.mistfall import events as e
from engine.mistfall.content import CARDS, TIMES, TOKENS
from engine.mistfall.reckoning import encounter_of
from engine.mistfall.terms import (
    DEGRADING_TIME,
    END_OF_TIME,
    ENRAGING_TIME,
    MOST_REINFORCEMENT,
    POOL,
    SLOW_REINFORCEMENT,
)
from engine.mistfall.views import View
from game.mistfall import sprites, words
from game.mistfall.context import Context
from game.mistfall.language import _
from game.mistfall.panels import notes
from game.mistfall.panels.atlas import draw_small_map
from game.mistfall.words import name
from game.mistfall.words.journal import location_of
from game.ui import Action, Hint, Rect, Tip, Ui
from game.ui.journal import Chronicler, JournalPanel, Line, Seats

SIDEBAR_WIDTH, TRACKS_HEIGHT = 340, 268


def _link(_event: Event, line: Line) -> tuple[str, Hint]:
    return line.rule, _("Click to read the rule.")


def _card(ui: Ui, event: Event) -> Hint:
    card = getattr(event, "card", None) or getattr(event, "token", None)
    show: Callable[..., object] = notes.card_note if card in CARDS else notes.omen_note
    return partial(show, ui, card) if card in CARDS or card in TIMES or card in TOKENS else None  # type: ignore[return-value]


_line = lru_cache(maxsize=2048)(words.journal_line)
CHRONICLER = Chronicler(_line, e.RoundBegan, _link, _card)


class Sidebar:
    def __init__(self) -> None:
        self._view: View | None = None
        self.chronicler = replace(CHRONICLER, line=self._tell)
        self.journal = JournalPanel(self.chronicler)

    def _tell(self, event: Event, seats: Seats) -> Line | None:
        return _line(event, seats, location_of(event, self._view) if self._view else None)

    def draw(self, ui: Ui, rect: Rect, context: Context, open_map: Action | None = None) -> None:
        view, session = context.view, context.session
        self._view = view
        tracks, journal = rect.inset(8, 6).cut_top(TRACKS_HEIGHT, 10)
        shown = (
            view.time,
            view.fired,
            view.reinforcement,
            view.resolve,
            view.encounter,
            view.tiles,
            view.spot,
        )
        ui.part("tracks", (tracks, shown, view.times), partial(_draw_tracks, ui, tracks, view, open_map))
        show = partial(self.journal.show, ui, journal, session.events, context.told, session.names)
        ui.part("journal", (journal, session.version, context.told, self.journal), show, patient=True)


def _draw_tracks(ui: Ui, rect: Rect, view: View, open_map: Action | None) -> None:
    ui.panel(rect, leather=True)
    time, rest = rect.inset(20, 14).cut_top(58, 8)
    _draw_time(ui, time, view)
    row, rest = rest.cut_top(54, 8)
    pool, calls = row.cut_right(86, 12)
    _draw_reinforcement(ui, calls, view)
    ui.label(_("Resolve"), pool.cut_top(20)[0].inset(-10, 0), 15, BRASS, "title", 0.5)
    sprites.gem(ui, (pool.cx, pool.y + 38), view.resolve, 18)
    text = _("The party shares it. Eliminating enemies earns it; feats, scouting and long marches cost it.")
    ui.target(POOL, pool, tip=Tip(_("Resolve"), text, "diamond"))
    decks, chart = rest.cut_right(86, 8)
    draw_small_map(ui, chart, view)
    ui.region("map", chart, open_map, tip=_("The map. Click to see it large (M)."))
    sprites.back(ui, sprites.card_rect((decks.cx, decks.y + 42), 58), VIOLET, "hourglass")
    ui.label(_("Decks"), decks.cut_bottom(22)[0], 15, BRASS, "title", 0.5)
    ui.region("decks", decks, tip=partial(_decks_tip, view))


def _draw_time(ui: Ui, rect: Rect, view: View) -> None:
    head, track = rect.cut_top(26, 6)
    left = END_OF_TIME - view.time
    ui.label(_("Time"), head, 15, BRASS, "title")
    ui.label(_("{n} left").format(n=left), head, 22, "#ff9c78" if left <= 5 else CREAM, "bold", 1)
    first = min(0, view.time)
    step = track.w / (END_OF_TIME - first)
    ui.wash(track, "#00000070", 5, BRASS + "80")
    if view.time > first:
        ui.wash(track._replace(w=round(step * (view.time - first))), "#7c94bc", 5)
    for space in (*ENRAGING_TIME, *DEGRADING_TIME):
        ahead = space not in view.fired and space > view.time
        icon = "burning-eye" if space in ENRAGING_TIME else "mist"
        ui.icon(icon, (track.x + step * (space - first), track.cy), 19, GLOW if ahead else PALE + "50")
    ui.icon("skull", (track.right - 11, track.cy), 18, CREAM)
    text = _(
        "The cube is on {now}, and at {end} the quest is lost. Each round's time card moves it 1 to 3.\n"
        "At {rages}, an enemy is enraged in every Hero Area. At {mists}, a revealed location gets worse."
    ).format(
        now=view.time,
        end=END_OF_TIME,
        rages=words.listed([*map(str, ENRAGING_TIME)]),
        mists=words.listed([*map(str, DEGRADING_TIME)]),
    )
    ui.region("time", rect, tip=Tip(_("Time"), text, "hourglass"))


def _draw_reinforcement(ui: Ui, rect: Rect, view: View) -> None:
    head, track = rect.cut_top(20, 6)
    ui.label(_("Reinforcement"), head, 15, BRASS, "title")
    for space, cell in enumerate(track.columns(MOST_REINFORCEMENT + 1, 3)):
        here = space == view.reinforcement
        ui.wash(
            cell._replace(w=round(cell.w)),
            "#c8902c" if here else RED + "70" if space in SLOW_REINFORCEMENT else "#00000070",
            5,
        )
        ui.label(str(space), cell, 18, "#1c1004" if here else ICE, "bold", 0.5)
        if space in SLOW_REINFORCEMENT:
            ui.icon("hourglass", (cell.right - 3, cell.y + 2), 14, CREAM, INK)
    encounter = encounter_of(view)
    if encounter and encounter.reinforcement:
        adds = encounter.reinforcement[view.party - 1]
        text = _("Next round the encounter adds {adds}, and {n} will come. Stopping on 4 or 5 costs 1 Time.")
        text = text.format(adds=adds, n=min(MOST_REINFORCEMENT, view.reinforcement + adds))
    else:
        text = _(
            "Nobody will come: there is no encounter that brings reinforcements. Stopping on 4 or 5 costs "
            "1 Time."
        )
    ui.region("reinforcement", rect, tip=Tip(_("Reinforcement"), text, "horn-call"))


def _decks_tip(view: View) -> Tip:
    def pile(title: str, left: int, discards: tuple[str, ...]) -> str:
        gone = sorted({name(card) for card in discards})
        text = _("{title}: {left} left. Discarded: {cards}.") if gone else _("{title}: {left} left.")
        return text.format(title=title, left=left, cards=", ".join(gone))

    lines = [pile(_("Time cards"), view.times.left, view.times.discard)]
    lines.append(pile(_("Encounters"), view.encounters.left, view.encounters.discard))
    lines += [pile(name(land), deck.left, deck.discard) for land, deck in view.enemy_decks.items()]
    return Tip(_("Decks"), "\n".join([*lines, pile(_("Rewards"), view.rewards, ())]))

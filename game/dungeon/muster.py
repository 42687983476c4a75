"""Choosing the party, between the new-game screen and the table."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame

from art.palette import AMBER, BRASS, CREAM, FADED, INK, RED, TEAL, VIOLET
from art.widgets import tick_box
from engine.core.packs import Pack, digests, key_of
from engine.dungeon.careers import party as parties
from engine.dungeon.careers.sheet import HeroSheet, ready_sheet
from engine.dungeon.combat.content import HEROES
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.packs import SHELF, needed_by
from engine.dungeon.terms import MOST_HEROES
from game.dungeon import sprites, words
from game.dungeon.careers.card import draw_card, draw_tiles, figures_of, gear_of
from game.dungeon.careers.making import Making
from game.dungeon.careers.roster import Roster, attempt
from game.dungeon.language import _
from game.dungeon.titles import briefing_of, heading_of
from game.dungeon.words import careers
from game.screens.page import sheet
from game.ui import BAR_WIDTH, Button, Card, Rect, Span, Ui
from game.words import N_

if TYPE_CHECKING:
    from game.app import App

GROUPS = {"fighter": N_("Fighter"), "seeker": N_("Seeker"), "spellcaster": N_("Spellcaster")}
SHOWN = (Attribute.VITALITY, Attribute.MOVE, Attribute.MELEE, Attribute.SHOOTING, Attribute.INTELLIGENCE)
FACE, TILE = 84, 34
COLUMNS, CELL, GAP = 4, 236, 10


class Muster:
    def __init__(
        self,
        app: "App",
        players: Sequence[str],
        options: Mapping[str, Any],
        begin: Callable[[Mapping[str, Any]], object],
    ) -> None:
        players = players if options.get("dark_player", "artificial") == "artificial" else players[:-1]
        self._app, self._players, self._options, self._begin = app, players, options, begin
        self._size = min(MOST_HEROES, max(len(players), options.get("party", 0)))
        self._packs = digests(SHELF.admit(tuple(map(Pack.model_validate, options.get("packs", ())))))
        self._offered: dict[str, HeroSheet] = {}
        """The roster's heroes by their uids, and then the ready ones by their ids."""
        self._read_roster()
        self.party = [_key(one) for one in parties.completed(self._regulars(), self._size)]

    def _read_roster(self) -> None:
        kept = attempt(self._app, Roster.entries) or []
        own = [one.sheet for one in kept if not one.retired and one.sheet.status == "alive"]
        added = [name for name in HEROES.of(self._packs) if key_of(name) != name]
        self._offered = {
            _key(one): one for one in (*own, *map(ready_sheet, added), *map(ready_sheet, HEROES))
        }

    def _regulars(self) -> list[HeroSheet]:
        """A career or a campaign offers first those of the roster who were last out, if they go together."""
        chosen: list[HeroSheet] = []
        for one in self._offered.values():
            wanted = (
                one.uid and len(chosen) < self._size and self._options.get("mode", "adventure") != "adventure"
            )
            if wanted and parties.why_not(parties.completed([*chosen, one], self._size)) is None:
                chosen.append(one)
        return chosen

    @property
    def _going(self) -> list[HeroSheet]:
        return [self._offered[key] for key in self.party]

    @property
    def _fault(self) -> str | None:
        if len(self._players) > MOST_HEROES:
            return _("There are at most five heroes. Go back, and make the sixth player the Dark Player.")
        if len(self.party) < len(self._players):
            return _("Every player needs a hero.")
        refusal = parties.why_not(self._going)
        return words.refusal_text(refusal) if refusal else None

    def _toggle(self, key: str) -> None:
        namesakes = [at for at, one in enumerate(self._going) if one.id == self._offered[key].id]
        if key in self.party:
            self.party.remove(key)
        elif namesakes:
            self.party[namesakes[0]] = key
        elif len(self.party) < MOST_HEROES:
            self.party.append(key)
        else:
            self._app.ui.refuse(_("The party is full. Click a hero to leave it behind."))

    def arrived(self, hero: HeroSheet) -> None:
        """A new hero goes in place of a ready one of its kind, or else as well."""
        self._read_roster()
        self.party = [key for key in self.party if key in self._offered]
        if hero.uid in self.party or hero.uid not in self._offered:
            return
        spare = [at for at, one in enumerate(self._going) if not one.uid]
        alike = [at for at in spare if self._going[at].group == hero.group or len(self.party) == 1]
        if hero.lone and not hero.adventures and len(self.party) == 1:
            self.party = [hero.uid]
        elif alike:
            self.party[alike[0]] = hero.uid
        else:
            self._toggle(hero.uid)

    def _make(self) -> None:
        lone = self._size == 1 and len(self.party) <= 1
        self._app.push(Making(self._app, [one for one in self._going if one.uid], self.arrived, lone))

    def _start(self) -> None:
        going = self._going
        own = {"own": [one.model_dump(mode="json") for one in going if one.uid]}
        party = {"party": len(going), "heroes": tuple(one.id for one in going)}
        lent = [pack for pack in needed_by(going) if pack.digest not in self._packs]
        options = {key: value for key, value in self._options.items() if key != "lent"}
        self._begin({**options, **({"lent": lent} if lent else {}), **party, **(own if own["own"] else {})})

    def draw(self, ui: Ui) -> None:
        buttons = [
            Button("muster:back", _("Back"), self._app.pop),
            Button("muster:make", _("Make a hero"), self._make, TEAL),
            Button("muster:start", _("Set out"), self._start, RED, pygame.K_RETURN, disabled=self._fault),
        ]
        body = sheet(ui, heading_of(self._options), 1500, 960, buttons)
        ui.hotkey(pygame.K_ESCAPE, self._app.pop)
        told = ui.paragraph(briefing_of(self._options), body.inset(60, 0), 19, FADED, "italic", 0.5)
        head, body = body.cut_top(told, 10)[1].cut_top(24, 8)
        ui.heading(_("Choose the party"), head, note=_("click a hero to take it or leave it"))
        foot, body = body.cut_bottom(28, 8)
        rows = -(-len(self._offered) // COLUMNS)
        pitch = max(CELL + GAP, (body.h + GAP) / (2 if rows == 2 else 2.3))
        with ui.scroll("muster:heroes", body._replace(w=body.w + BAR_WIDTH), rows * pitch - GAP - 1) as area:
            for key, cell in zip(self._offered, area.grid(COLUMNS, rows, GAP), strict=False):
                if cell.overlaps(body.inset(0, -pitch)):  # a row beyond the rim lets Tab scroll on
                    self._draw_hero(ui, cell, key)
        self._draw_verdict(ui, foot)

    def _draw_verdict(self, ui: Ui, line: Rect) -> None:
        going = self._going
        text = _("Going: {heroes}. Their value is {value}.").format(
            heroes=", ".join(map(careers.title, going)), value=sum(map(parties.worth, going))
        )
        colour = INK
        if fault := self._fault:
            text, colour = fault, RED
        elif cautions := parties.cautions(going):
            text, colour = f"{text} {words.refusal_text(cautions[0])}", AMBER
        ui.label(text, line, 20, colour, "bold", 0.5)

    def _draw_hero(self, ui: Ui, cell: Rect, key: str) -> None:
        hero, region, going = self._offered[key], f"muster:{key}", key in self.party
        toggle = partial(self._toggle, key)
        ui.wash(cell, CREAM if going or ui.hovers(region) else FADED + "14", 10, TEAL if going else BRASS)
        if going:
            ui.glow(cell.inset(2), colour=TEAL)
        ui.region(region, cell, toggle, inspect=Card(320, 600, lambda rect: draw_card(ui, rect, hero)))
        head, rest = cell.inset(12).cut_top(FACE, 8)
        face, head = head.cut_left(FACE, 12)
        sprites.portrait(ui, sprites.likeness_of(hero), face)
        if hero.uid:  # or a veteran could be taken for the ready hero that it began as
            ui.pill(_("Yours"), (face.cx, face.bottom - 6), VIOLET, 15)
        ui.paint(tick_box, 24, going, at=(head.right - 24, head.y + 2), bounds=(-4, -6, 36, 36))
        title, remark, group = head.rows(3)
        ui.label(careers.title(hero), title._replace(w=title.w - 28), 23, INK, "title")
        ui.label(careers.calling(hero), remark, 17, FADED, "italic")
        label = _(GROUPS[hero.group])
        if going and len(self._players) > 1:
            label += " · " + self._players[self.party.index(key) % len(self._players)]
        carried = parties.worth(hero) - hero.value  # so that the cards add up to the party's value
        worth = _("Value {value}").format(value=f"{hero.value}+{carried}" if carried else hero.value)
        used = ui.pill(worth, (group.right, group.cy), VIOLET, 15, 1) + 6 if hero.uid else 0
        ui.label(label, group.cut_right(used)[1], 17, TEAL, "bold")
        spans: list[Span] = []
        attributes = figures_of(hero)
        for attribute in SHOWN:
            spans += (
                Span(words.name(f"attribute:{attribute}") + "\N{NO-BREAK SPACE}", FADED),
                Span(f"{attributes[attribute]}   ", bold=True),
            )
        spans += Span(_("Fortune") + "\N{NO-BREAK SPACE}", FADED), Span(str(hero.fortune), bold=True)
        rest = rest.cut_top(ui.paragraph(spans, rest, 17), 6)[1]
        arts = [*(f"skill:{one}" for one in hero.skills), *(f"spell:{one}" for one in hero.spells)]
        for sources, row in zip((gear_of(hero), arts), rest.cut_top(2 * TILE + 5)[0].rows(2, 5), strict=True):
            draw_tiles(ui, region, row, sources, toggle)


def _key(hero: HeroSheet) -> str:
    return hero.uid or hero.id

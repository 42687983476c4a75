"""Choosing the party, between the new-game screen and the table."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame

from art.palette import BRASS, CREAM, FADED, INK, RED, TEAL
from art.widgets import tick_box
from engine.dungeon import setup
from engine.dungeon.combat.content import HEROES
from engine.dungeon.terms import MOST_HEROES
from game.dungeon import sprites, words
from game.dungeon.panels.sheets import tip_of
from game.dungeon.titles import briefing_of, heading_of
from game.screens.page import sheet
from game.ui import Button, Rect, Span, Ui
from game.words import N_, _

if TYPE_CHECKING:
    from game.app import App

GROUPS = {"fighter": N_("Fighter"), "seeker": N_("Seeker"), "spellcaster": N_("Spellcaster")}
SHOWN = ("vitality", "move", "melee", "shooting", "intelligence")
FACE, TILE = 84, 34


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
        self.party = setup.completed((), min(MOST_HEROES, max(len(players), options.get("party", 0))))

    @property
    def _fault(self) -> str | None:
        if len(self._players) > MOST_HEROES:
            return _("There are at most five heroes. Go back, and make the sixth player the Dark Player.")
        if len(self.party) < len(self._players):
            return _("Every player needs a hero.")
        if not setup.is_balanced(self.party):
            return _("A party of three or more needs a fighter, a seeker and a spellcaster.")
        return None

    def _toggle(self, name: str) -> None:
        if name in self.party:
            self.party.remove(name)
        elif len(self.party) < MOST_HEROES:
            self.party.append(name)
        else:
            self._app.ui.refuse(_("The party is full. Click a hero to leave it behind."))

    def _start(self) -> None:
        self._begin({**self._options, "party": len(self.party), "heroes": tuple(self.party)})

    def draw(self, ui: Ui) -> None:
        buttons = [
            Button("muster:back", _("Back"), self._app.pop),
            Button("muster:start", _("Set out"), self._start, RED, pygame.K_RETURN, disabled=self._fault),
        ]
        body = sheet(ui, heading_of(self._options), 1500, 850, buttons)
        ui.hotkey(pygame.K_ESCAPE, self._app.pop)
        told = ui.paragraph(briefing_of(self._options), body.inset(120, 0), 19, FADED, "italic", 0.5)
        head, body = body.cut_top(told, 10)[1].cut_top(24, 8)
        ui.heading(_("Choose the party"), head, note=_("click a hero to take it or leave it"))
        foot, body = body.cut_bottom(28, 8)
        for name, cell in zip(HEROES, body.grid(4, -(-len(HEROES) // 4), 10), strict=False):
            self._draw_hero(ui, cell, name)
        going = _("Going: {heroes}.").format(heroes=", ".join(map(words.name, self.party)))
        ui.label(self._fault or going, foot, 20, RED if self._fault else INK, "bold", 0.5)

    def _draw_hero(self, ui: Ui, cell: Rect, name: str) -> None:
        hero, region, going = HEROES[name], f"muster:{name}", name in self.party
        ui.wash(cell, CREAM if going or ui.hovers(region) else FADED + "14", 10, TEAL if going else BRASS)
        if going:
            ui.glow(cell.inset(2), colour=TEAL)
        ui.region(region, cell, partial(self._toggle, name))
        head, rest = cell.inset(12).cut_top(FACE, 8)
        face, head = head.cut_left(FACE, 12)
        sprites.portrait(ui, name, face)
        ui.paint(tick_box, 24, going, at=(head.right - 24, head.y + 2), bounds=(-4, -6, 36, 36))
        title, remark, group = head.rows(3)
        ui.label(words.name(name), title._replace(w=title.w - 28), 23, INK, "title")
        ui.label(f"{words.name(hero.race)} · {words.name(hero.profession)}", remark, 17, FADED, "italic")
        label = _(GROUPS[hero.group])
        if going and len(self._players) > 1:
            label += " · " + self._players[self.party.index(name) % len(self._players)]
        ui.label(label, group, 17, TEAL, "bold")
        spans: list[Span] = []
        for attribute in SHOWN:
            spans += (
                Span(words.name(f"attribute:{attribute}") + "\N{NO-BREAK SPACE}", FADED),
                Span(f"{getattr(hero.attributes, attribute)}   ", bold=True),
            )
        spans += Span(_("Fortune") + "\N{NO-BREAK SPACE}", FADED), Span(str(hero.fortune), bold=True)
        rest = rest.cut_top(ui.paragraph(spans, rest, 17), 6)[1]
        gear = [f"item:{item}" for item in (*hero.hands, *hero.body, *hero.pack)]
        arts = [*(f"skill:{one}" for one in hero.skills), *(f"spell:{one}" for one in hero.spells)]
        for sources, row in zip((gear, arts), rest.cut_top(2 * TILE + 5)[0].rows(2, 5), strict=True):
            step = min(TILE + 5, (row.w - TILE) / max(1, len(sources) - 1))
            for index, source in enumerate(sources):
                place = Rect(row.x + index * step, row.y, TILE, TILE)
                sprites.tile(ui, source, place)
                ui.region(f"{region}:{source}", place, tip=partial(tip_of, source))

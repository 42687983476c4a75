"""The new-game screen, which also offers the adventures on the player's shelf, and what packs add."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine import Match
from engine.core.packs import LABELS
from engine.dungeon.adventures.content import ADVENTURES, FIRST
from engine.dungeon.adventures.homemade import Homemade
from engine.dungeon.options import GENERATED, HOMEMADE
from engine.dungeon.terms import Ending
from engine.dungeon.views import View
from game.catalog import Choice, GameEntry, Toggle
from game.dungeon.editor.shelf import Shelf
from game.screens.new_game import NewGame
from game.seating import Seating

if TYPE_CHECKING:
    from game.app import App


def _value_for(path: Path) -> str:
    return f"shelf:{path.name}"


class NewAdventure(NewGame):
    def __init__(self, app: "App", entry: GameEntry, code: str = "") -> None:
        self._plain = entry
        self._own: dict[str, Homemade] = {}
        super().__init__(app, entry, code)
        self.read_shelf()

    def read_shelf(self, chosen: Path | None = None) -> None:
        shelved = Shelf(self.app.folders).adventures()
        self._own = {_value_for(one.path): one.adventure for one in shelved if one.adventure and one.playable}
        self._offer()
        if chosen:
            self.values["adventure"] = _value_for(chosen)
        if self.values["adventure"].startswith("shelf:") and self.values["adventure"] not in self._own:
            self.values["adventure"] = ""

    def follow(self, match: Match, view: View) -> None:
        """Goes on from a career: the same players and rules, and after a victory the next adventure."""
        seating, options = Seating.of(match), view.options
        self.players, self.open_table = match.players, seating.open_table
        self.names = [*seating.names, *self.names][: len(self.names)]
        self.computers = set(seating.computers) if seating.people(match.players) else set()
        self.preset = next(one for one in self._presets if one.options.get("mode") == options.mode)
        self._follow_packs()
        for option in self.entry.options:
            value = getattr(options, option.key, option.default)
            if isinstance(option, Toggle) or value in option.labels:
                self.values[option.key] = value
        self.values["party"] = len(view.sheets)
        order, played = [*ADVENTURES, GENERATED], options.adventure or FIRST
        if view.ending is Ending.WON and played in order[:-1]:
            self.values["adventure"] = order[order.index(played) + 1]

    def _follow_packs(self) -> None:
        before = self.packs
        super()._follow_packs()
        if self.packs != before:
            self._offer()
            for option in self.entry.options:
                is_gone = isinstance(option, Choice) and self.values[option.key] not in option.labels
                if is_gone and "__" in str(self.values[option.key]):
                    self.values[option.key] = option.default

    def _offer(self) -> None:
        self.entry = replace(self._plain, options=[self._with_more(one) for one in self._plain.options])

    def _with_more(self, option: Choice | Toggle) -> Choice | Toggle:
        if option.key not in ("adventure", "faction") or not isinstance(option, Choice):
            return option
        added = (pack.id_of(key) for pack in self.packs for key in pack.tables.get(f"{option.key}s", ()))
        more = {name: LABELS[name].name for name in added}
        if option.key == "adventure":
            more |= {value: f"“{adventure.title}”" for value, adventure in self._own.items()}
        return replace(option, labels={**option.labels, **more})

    def _options(self) -> dict[str, Any]:
        options = super()._options()
        own = self._own.get(options.get("adventure", ""))
        return options | {"adventure": HOMEMADE, "homemade": own} if own else options

"""The heroes that players keep from game to game. See docs/dungeon-careers.md."""

import hashlib
import uuid
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from pydantic import BaseModel, Field, SerializerFunctionWrapHandler, model_serializer, model_validator

from engine.core.packs import PackError
from engine.dungeon.careers.figures import written_back
from engine.dungeon.careers.sheet import HeroSheet
from engine.dungeon.packs import admit, written_packs
from engine.dungeon.views import View
from game import keeping
from game.keeping import KeptList
from game.settings import Folders

if TYPE_CHECKING:
    from game.app import App

GAMES_REMEMBERED = 50
T = TypeVar("T")


class KeptHero(BaseModel, frozen=True, extra="allow"):
    sheet: HeroSheet
    retired: bool = False
    games: Annotated[tuple[str, ...], Field(max_length=GAMES_REMEMBERED)] = ()
    """The fingerprints of the latest games that it has come home from."""

    @model_validator(mode="before")
    @classmethod
    def _with_its_packs(cls, written: Any) -> Any:
        if not isinstance(written, dict):
            return written
        try:
            admit(written.get("packs"))
        except PackError as error:
            raise ValueError(error.key) from error
        return {name: value for name, value in written.items() if name != "packs"}

    @model_serializer(mode="wrap")
    def _and_its_packs(self, plainly: SerializerFunctionWrapHandler) -> Any:
        """It keeps its own copy of any pack that it has something from."""
        packs = written_packs([self.sheet])
        return plainly(self) | ({"packs": packs} if packs else {})


class Outcome(Enum):
    KEPT = auto()
    OVERTAKEN = auto()
    """The roster's hero has changed since this game began."""
    STRANGER = auto()
    """It is not in this roster."""


def new_uid() -> str:
    return uuid.uuid4().hex[:16]


class Roster(KeptList[KeptHero]):
    """The hero who was last made or played comes first."""

    def __init__(self, folders: Folders | None) -> None:
        super().__init__(folders.saves.parent / "dungeon-heroes.json" if folders else None, KeptHero)

    def add(self, sheet: HeroSheet, game: str = "") -> HeroSheet:
        """Never in place of another. Adding the very same hero again changes nothing."""
        added = sheet

        def edit(kept: list[KeptHero]) -> list[KeptHero]:
            nonlocal added
            if twin := next((one for one in kept if _is_twin(one, sheet, game)), None):
                added = twin.sheet
                return kept
            if not sheet.uid or any(one.sheet.uid == sheet.uid for one in kept):
                added = sheet.but(uid=new_uid())
            return [KeptHero(sheet=added, games=(game,) * bool(game)), *kept]

        self.change(edit)
        return added

    def copy(self, sheet: HeroSheet) -> HeroSheet:
        return self.add(sheet.but(uid=new_uid()))

    def retire(self, uid: str, retired: bool = True) -> None:
        news = {"retired": retired}
        self.change(
            lambda kept: [one.model_copy(update=news) if one.sheet.uid == uid else one for one in kept]
        )

    def rename(self, uid: str, name: str) -> None:
        def renamed(one: KeptHero) -> KeptHero:
            return one.model_copy(update={"sheet": one.sheet.but(name=name)})

        self.change(lambda kept: [renamed(one) if one.sheet.uid == uid else one for one in kept])

    def delete(self, uid: str) -> None:
        self.change(lambda kept: [one for one in kept if one.sheet.uid != uid])

    def record(
        self, view: View, seed: int, game: str, amending: Mapping[str, HeroSheet] | None = None
    ) -> dict[str, tuple[HeroSheet, Outcome]]:
        """Writes down a finished game, once. Returns each hero's last sheet and its outcome, by its id.

        A hero is changed only if the roster still has it exactly as it set out, or an old save could be
        played again to undo a death or repeat a win. `amending` holds sheets that may be replaced too.
        """
        brought, outcomes = {one.id: one for one in view.options.own}, {}

        def edit(kept: list[KeptHero]) -> list[KeptHero]:
            for new in reversed(homecomers(view, seed)):
                old = next((one for one in kept if one.sheet.uid == new.uid), None)
                expected = brought.get(new.id), (amending or {}).get(new.id)
                if any(game in one.games and _same(one, new) for one in kept):
                    outcome = Outcome.KEPT
                elif old is None and (new.id in brought or new.status != "alive"):
                    outcome = Outcome.STRANGER
                elif old is None:
                    outcome, kept = Outcome.KEPT, [KeptHero(sheet=new, games=(game,)), *kept]
                elif old.sheet.but(name=new.name) in expected:  # a new name is no change
                    news = {
                        "sheet": new.but(name=old.sheet.name),
                        "games": (*old.games, game)[-GAMES_REMEMBERED:],
                    }
                    kept = [old.model_copy(update=news), *(one for one in kept if one is not old)]
                    outcome = Outcome.KEPT
                else:
                    outcome = Outcome.OVERTAKEN
                outcomes[new.id] = new, outcome
            return kept

        self.change(edit)
        return dict(reversed(outcomes.items()))


def homecomers(view: View, seed: int) -> Sequence[HeroSheet]:
    """A ready hero's uid comes from the deal, so that finishing that game twice does not make two of it."""
    sheets = [written_back(view, one.id) for one in view.sheets]
    deal = f"{seed} {view.options.mode} {view.options.adventure} {[one.id for one in view.options.own]}"
    return [
        one if one.uid else one.but(uid=hashlib.sha256(f"{deal} {one.id}".encode()).hexdigest()[:16])
        for one in sheets
    ]


def _same(kept: KeptHero, sheet: HeroSheet) -> bool:
    """It is that hero, or a copy of it."""
    one = kept.sheet
    return one.uid == sheet.uid or one.but(uid=sheet.uid) == sheet


def _is_twin(kept: KeptHero, sheet: HeroSheet, game: str) -> bool:
    return kept.sheet == sheet or (game in kept.games and kept.sheet.but(uid=sheet.uid) == sheet)


def attempt(app: "App", action: Callable[[Roster], T]) -> T | None:
    roster = Roster(app.folders)
    return keeping.attempt(app, roster, lambda: action(roster))

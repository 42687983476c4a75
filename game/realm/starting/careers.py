"""10.E.6: the characters that players keep from game to game, under their names."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, Field

from engine import Match
from engine.realm.content import CHARACTERS
from engine.realm.state import Career
from engine.realm.terms import CHITS_IN_STAGE
from engine.realm.variants.stages import IMMORTAL
from game.keeping import KeptList
from game.realm.starting.presets import same_name
from game.seating import LONGEST_NAME, tidy
from game.settings import Folders

NOTE = "careers"
"""In a match's notes: by seat and character, how many games each kept one had finished when this began."""


class KeptCharacter(BaseModel, frozen=True, extra="allow"):
    player: Annotated[str, AfterValidator(lambda text: tidy(text, LONGEST_NAME))]
    character: Annotated[str, Field(pattern=r"^[a-z0-9_]{1,40}(~\d)?$")]
    earned: Annotated[int, Field(ge=CHITS_IN_STAGE, lt=IMMORTAL * CHITS_IN_STAGE)]
    held: Annotated[tuple[str, ...], Field(max_length=12)] = ()
    games: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    immortals: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    last_game: str = ""

    def is_of(self, player: str, character: str) -> bool:
        return self.character == character and same_name(self.player, player)


def brought_by(kept: Sequence[KeptCharacter], players: dict[int, str]) -> tuple[list[Any], dict[str, int]]:
    """The `careers` option, and the `NOTE`, for these players by their first seats."""
    found = {
        (seat, one.character): one
        for seat, name in players.items()
        for one in kept
        if same_name(one.player, name) and one.character in CHARACTERS
    }
    option = [
        {"seat": seat, "character": character, "earned": one.earned, "held": one.held}
        for (seat, character), one in found.items()
    ]
    return option, {f"{seat}:{character}": one.games for (seat, character), one in found.items()}


class Careers(KeptList[KeptCharacter]):
    def __init__(self, folders: Folders | None) -> None:
        super().__init__(folders.saves.parent / "realm-characters.json" if folders else None, KeptCharacter)

    def delete(self, gone: KeptCharacter) -> list[KeptCharacter]:
        return self.change(lambda old: [one for one in old if not one.is_of(gone.player, gone.character)])

    def record(self, match: Match, names: Sequence[str], identity: str) -> list[Career]:
        """Writes down a finished game, once. Returns those who have finished another since it began.

        They are left as they are, or an old save could be played again to undo a death or repeat a win.
        """
        note = match.notes.get(NOTE)
        began, overtaken = note if isinstance(note, dict) else {}, []

        def edit(kept: list[KeptCharacter]) -> list[KeptCharacter]:
            for career in (one for one in match.view(None).careers if one.played):
                player = names[career.seat]
                fresh = KeptCharacter(player=player, character=career.character, earned=CHITS_IN_STAGE)
                old = next((one for one in kept if one.is_of(player, career.character)), fresh)
                if old.last_game == identity:
                    continue
                if old is not fresh and old.games != began.get(f"{career.seat}:{career.character}"):
                    overtaken.append(career)
                    continue
                news = {"earned": career.earned, "held": career.held, "last_game": identity}
                counts = {"games": old.games + 1, "immortals": old.immortals + career.immortals}
                kept = [*(one for one in kept if one is not old), old.model_copy(update=news | counts)]
            return kept

        self.change(edit)
        return overtaken

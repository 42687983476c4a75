"""The rules of every game, behind one small interface."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.core.catalog import start_bot, start_match
from engine.core.decisions import Decision, Option, Refusal
from engine.core.errors import ContentError, GameError, IllegalChoice, OptionError, SaveError
from engine.core.events import Event
from engine.core.game import Bot, Game, Result
from engine.core.match import Match
from engine.core.saves import Autosave, PathLike, SaveHeader, load_match, read_header, save

if TYPE_CHECKING:
    from engine.core.hindsight import Hindsight
    from engine.core.packs.source import Source

__all__ = [
    "Autosave",
    "Bot",
    "ContentError",
    "Decision",
    "Event",
    "GameError",
    "IllegalChoice",
    "Match",
    "Option",
    "OptionError",
    "Refusal",
    "Result",
    "SaveError",
    "SaveHeader",
    "games",
    "load",
    "look_back",
    "new_bot",
    "new_match",
    "read_header",
    "read_pack",
    "rules",
    "save",
]

_GAMES = {name: f"engine.{name}.game" for name in ("realm", "kingdom", "mistfall", "dungeon")}


def games() -> tuple[str, ...]:
    return tuple(_GAMES)


def rules(game: str) -> Game[Any]:
    """A game's rules, imported on first use."""
    if game not in _GAMES:
        raise OptionError("unknown-game", game=game, known=", ".join(_GAMES))
    found: Game[Any] = import_module(_GAMES[game]).RULES
    return found


def new_match(
    game: str,
    players: int = 1,
    seed: int = 0,
    options: Mapping[str, Any] | None = None,
    *,
    checkpoints: bool = True,
) -> Match:
    """Start a match. Without `checkpoints` it runs faster, but cannot be undone or saved."""
    return start_match(rules(game), players, seed, options or {}, checkpoints=checkpoints)


def new_bot(game: str, name: str, seed: int = 0) -> Bot:
    return start_bot(rules(game), name, seed)


def load(path: PathLike, chapter: int | None = None) -> Match:
    """Resume a save, or go back, unranked, to the start of one of its days or rounds.

    See `Match.moves_lost` for a save made under older rules.
    """
    return load_match(path, rules, chapter)


def look_back(match: Match) -> "Hindsight":
    """Every day or round of a match, with all its secrets. Raises IllegalChoice unless it is finished."""
    from engine.core.hindsight import Hindsight

    package = _GAMES[match.game].rpartition(".")[0]
    return Hindsight(match, import_module(f"{package}.hindsight").RETROSPECT)


def read_pack(path: PathLike) -> "Source":
    """Read and check a content pack's folder or zip. Its `parts` go in a game's `packs` option."""
    from engine.core.packs import source

    return source.read_pack(Path(path), games(), lambda game: import_module(f"engine.{game}.packs").SHELF)

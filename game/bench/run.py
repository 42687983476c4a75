"""All the measurements, in turn."""

import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from game.bench import rules, window
from game.bench.figures import Figure
from game.version import VERSION
from game.words import _


def measure(seen: bool, effort: float = 1) -> Iterator[Figure]:
    """Unless `seen`, frames go to no screen. An `effort` below 1 shortens everything, to try the bench."""
    with TemporaryDirectory(prefix="realmtable-bench-") as scratch:
        lab = window.Laboratory(Path(scratch), effort, seen)
        for part in (window.starting, window.late_game, window.battle, window.whole_game, window.other_games):
            yield from part(lab)
        yield download(_dist())
        yield from rules.random_play(effort)
        yield from rules.scaling(effort)
        yield from rules.long_game(Path(scratch), effort)


def download(dist: Path) -> Figure:
    archive = next(dist.glob(f"realmtable-{VERSION}-linux-*.tar.gz"), None)
    size = archive.stat().st_size / 1e6 if archive else None
    note = archive.name if archive else _("dist/ has no archive of this release")
    return Figure("download", _("Linux download"), size, "MB", 75, note=note)


def _dist() -> Path:
    return (
        Path(sys.executable).parents[1]
        if getattr(sys, "frozen", False)
        else Path(__file__).parents[2] / "dist"
    )

"""`realmtable bench`: the figures of docs/performance.md, measured on this machine."""

import json
import os
import platform
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from game.bench.figures import Figure
from game.commands.arguments import CommandError
from game.commands.graphics import require_display, require_libraries
from game.version import VERSION
from game.words import _


def run(request: Namespace) -> None:
    require_libraries()
    if request.probe:
        _probe(*request.probe)
        return
    from game.bench.run import measure

    seen = _has_display()
    machine = {
        "version": VERSION,
        "system": platform.platform(),
        "cores": os.cpu_count(),
        "python": platform.python_version(),
        "window": seen,
    }
    if request.json:
        figures = [asdict(figure) | {"met": figure.met} for figure in measure(seen)]
        print(json.dumps(machine | {"figures": figures}))
        return
    print(_("Realmtable {version} on {system}, {cores} cores, Python {python}.").format_map(machine))
    if not seen:
        print(_("There is no display, so the times leave out copying each frame to a screen."))
    print("", _row(_("Measure"), _("Figure"), _("Target"), _("Met"), _("Note")), _row(*["---"] * 5), sep="\n")
    for figure in measure(seen):
        print(row_of(figure), flush=True)


def _probe(name: str, folder: str, effort: str) -> None:
    """Starts as `play` does, so that a launch is timed in full."""
    require_display()
    from game.bench import probes

    samples = probes.run(name, Path(folder), float(effort))
    Path(folder).mkdir(exist_ok=True)
    Path(folder, "samples.json").write_text(json.dumps(samples))


def _has_display() -> bool:
    try:
        require_display()
    except CommandError:
        return False
    return os.environ.get("SDL_VIDEODRIVER") not in ("dummy", "offscreen")


def row_of(figure: Figure) -> str:
    """A row of a Markdown table."""

    def amount(value: float) -> str:
        return f"{value:.{0 if value >= 100 else 1 if value >= 10 else 2}f} {figure.unit}".strip()

    bound = _("at least {target:.3g}") if figure.at_least else _("at most {target:.3g}")
    return _row(
        figure.label,
        _("not measured") if figure.value is None else amount(figure.value),
        "" if figure.target is None else bound.format(target=figure.target),
        {True: _("yes"), False: _("NO"), None: ""}[figure.met],
        figure.note,
    )


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"

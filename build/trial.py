"""Tries an installed Realmtable from outside, as a player would: its commands, then a day in its window.

With the checkout on PYTHONPATH, `python build/trial.py PROGRAM` tries any `realmtable` on Linux.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import engine
from engine.realm.terms import Period
from game.version import VERSION

WINDOW_TOOLS = {"Xvfb": "xvfb", "xdotool": "xdotool"}
PATIENCE = 120
"""Seconds before a step is given up. Each ends as soon as it has succeeded."""

_PNG_MARK = b"\x89PNG"
_NEEDED_BY_WINDOWS = ("SYSTEMROOT", "TEMP", "TMP", "USERPROFILE")


class Failure(Exception):
    """Says in a line or two what went wrong."""


@dataclass(frozen=True)
class Installed:
    """A program, and an empty home for it. It sees no Python, no checkout and none of our variables."""

    command: list[str]
    home: Path
    variables: dict[str, str] = field(default_factory=dict)

    @property
    def under_wine(self) -> bool:
        return "WINEPREFIX" in self.variables

    def start(self, *arguments: str, **variables: str) -> "subprocess.Popen[str]":
        bare = {name: os.environ[name] for name in _NEEDED_BY_WINDOWS if name in os.environ}
        bare |= {"HOME": str(self.home), "PATH": str(self.home / "nothing"), "SDL_AUDIODRIVER": "dummy"}
        return subprocess.Popen(
            [*self.command, *arguments],
            cwd=self.home,
            env=bare | self.variables | variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            errors="replace",
        )

    def output(self, *arguments: str) -> str:
        return _finish(self.start(*arguments), " ".join(arguments))


def require(tools: dict[str, str]) -> None:
    """Takes programs, each with the Debian package that has it."""
    if missing := {tool: package for tool, package in tools.items() if not shutil.which(tool)}:
        packages = " ".join(dict.fromkeys(missing.values()))
        raise Failure(f"{', '.join(missing)} not found (on Debian or Ubuntu: apt install {packages}).")


def _finish(process: "subprocess.Popen[str]", what: str) -> str:
    try:
        output, errors = process.communicate(timeout=PATIENCE)
    except subprocess.TimeoutExpired:
        process.kill()
        raise Failure(f"{what} did not end.") from None
    if process.returncode or "Traceback" in errors:
        raise Failure(f"{what} ended with status {process.returncode}:\n{errors}")
    return output


def run_commands(app: Installed) -> None:
    """Every game must give the checkout's outcomes in worker processes, and draw its table."""
    if VERSION not in (version := app.output("--version")):
        raise Failure(f"--version printed {version!r}, not {VERSION}.")
    # Python's process pool hangs under Wine 8, frozen or not.
    jobs = "--jobs=1" if app.under_wine else "--jobs=2"
    for game in engine.games():
        simulate = ["simulate", game, "--players=2", "--games=2", "--json"]
        ours = subprocess.check_output([sys.executable, "-m", "game", *simulate])
        if json.loads(app.output(*simulate, jobs))["games"] != json.loads(ours)["games"]:
            raise Failure(f"{game} has other outcomes than in the checkout.")
        picture = app.home / f"{game} é.png"
        app.output("screenshot", game, "--after=60", "--size=1280x720", f"--out={picture.name}")
        if not (picture.is_file() and picture.read_bytes().startswith(_PNG_MARK)):
            raise Failure(f"screenshot {game} drew nothing.")
    print(f"{app.command[-1]} simulates and draws: {', '.join(engine.games())}", flush=True)


@contextmanager
def virtual_screen() -> Iterator[str]:
    """Gives the DISPLAY of a new Xvfb, which picks a free number and says it once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            if not (number := server.stdout and server.stdout.readline().strip()):
                raise Failure("Xvfb did not start.")
            yield f":{number}"
        finally:
            server.terminate()


def play_a_day(app: Installed, display: str) -> None:
    """Enter takes the quick start, then confirms the plan. The autosave and the art cache show the effect."""
    with app.start(DISPLAY=display, SDL_FRAMEBUFFER_ACCELERATION="0") as game:
        try:
            _press_enter_until_played(app, game, display)
            if app.under_wine:
                _press(display, "alt+F4")
            else:
                game.terminate()  # SDL turns this into a click on the close button
            _finish(game, "the game")
        finally:
            game.kill()
    for save in _autosaves(app.home):
        app.output("check", str(save))
    print(f"{app.command[-1]} played a day in its window, painting in a second process", flush=True)


def _press_enter_until_played(app: Installed, game: "subprocess.Popen[str]", display: str) -> None:
    deadline = time.monotonic() + PATIENCE
    pictures_at_birth: dict[int, int] = {}
    played = painted_apart = False
    while not (played and painted_apart):
        if game.poll() is not None:
            raise Failure(f"the game closed by itself:\n{_finish(game, 'the game')}")
        if time.monotonic() > deadline:
            problem = "no second process painted" if played else "no autosave got past the first plan"
            game.kill()
            raise Failure(f"{problem}.\n{game.communicate(timeout=PATIENCE)[1]}".strip())
        if not played:
            _press(display, "Return")
        time.sleep(0.3)
        played = played or any(past_first_plan(save, app.home) for save in _autosaves(app.home))
        # When its painter dies the game paints by itself, so one must be seen to outlive a finished picture.
        before = _pictures(app.home)
        for painter in _spawned(app.home):
            painted_apart |= before > pictures_at_birth.setdefault(painter, _pictures(app.home))


def _press(display: str, key: str) -> None:
    """Does nothing while there is no window. With no window manager, nothing else would focus it."""
    # Any window is ours on this screen. In some locales xdotool cannot read the title.
    command = ["xdotool", "search", "--onlyvisible", "--class", ".", "windowfocus", "key", key]
    subprocess.run(command, env=os.environ | {"DISPLAY": display}, capture_output=True, timeout=PATIENCE)


def _autosaves(home: Path) -> list[Path]:
    return sorted(home.glob("**/saves/auto-*.realmtable"))


def past_first_plan(save: Path, scratch: Path) -> bool:
    """The dice may stop the day at any question, so it need not have ended."""
    try:
        # A copy keeps us out of the game's way. One caught in mid-write is tried again.
        view = engine.load(Path(shutil.copy(save, scratch / "copy"))).view(None)
    except (engine.SaveError, FileNotFoundError):
        return False
    return bool(view.day > 1 or view.period not in (Period.SETUP, Period.BIRDSONG))


def _pictures(home: Path) -> int:
    return len(list(home.glob("**/pictures/*.pixels")))


def _spawned(home: Path) -> Iterator[int]:
    """The ids of the multiprocessing children that live in this home."""
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            is_ours = (process / "cwd").samefile(home)
            if is_ours and b"--multiprocessing-fork" in (process / "cmdline").read_bytes():
                yield int(process.name)


if __name__ == "__main__":
    try:
        require(WINDOW_TOOLS)
        with tempfile.TemporaryDirectory() as folder, virtual_screen() as screen:
            installed = Installed([os.path.abspath(sys.argv[1])], Path(folder))
            run_commands(installed)
            play_a_day(installed, screen)
    except Failure as failure:
        sys.exit(f"The trial failed: {failure}")

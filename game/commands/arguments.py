"""The grammar of the command line."""

import argparse
import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

import engine
from game.errors import one_line
from game.languages import code_of
from game.version import VERSION
from game.words import LANGUAGES, N_, _

SMALLEST_PICTURE = (640, 360)
LARGEST_PICTURE = (7680, 4320)
MOST_GAMES = 1_000_000_000
MOST_JOBS = 60
"""Windows allows a pool no more."""


ARGPARSE_MESSAGES = (
    N_("usage: "),
    N_("options"),
    N_("positional arguments"),
    N_("show this help message and exit"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("expected one argument"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
    N_("the following arguments are required: %s"),
    N_("unrecognized arguments: %s"),
)
vars(argparse)["_"] = _  # its own would look for these in the system's catalogues, which have none


class CommandError(Exception):
    """A translated line that says why a command cannot go on."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(one_line(message))
        self.status = status


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(
            _("{problem} (see {command} --help)").format(problem=message, command=self.prog), 2
        )


def parse(arguments: Sequence[str] | None) -> Namespace:
    about = _("Big fantasy board games with every rule enforced. With no command, opens the menu.")
    parser = _Parser(prog="realmtable", description=about)
    parser.add_argument(
        "--version",
        action="version",
        version=f"Realmtable {VERSION}",
        help=_("show program's version number and exit"),
    )
    _add_language(parser)
    parser.set_defaults(command="play", target=None)
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(name: str, summary: str) -> ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(command=name)
        _add_language(added)
        return added

    games = ", ".join(engine.games())
    game_or_save = _("a game ({games}) or a save file").format(games=games)

    play = command("play", _("go straight to a table"))
    playable = _("a game ({games}), a save file, an adventure file or a seed code").format(games=games)
    play.add_argument("target", metavar="GAME_OR_SAVE", help=playable)
    _add_match_arguments(play, _("the same seed deals the same game (default: by chance)"))

    simulate = command("simulate", _("let computer players play whole games, with no window"))
    simulate.add_argument("target", metavar="GAME", help=games)
    _add_match_arguments(simulate, _("the first game's seed; the others count up from it (default: 0)"))
    _add_count(simulate, "--games", "G", 1, MOST_GAMES, _("games to play (default: 1)"))
    bots = _("one computer player for all seats, or one for each (default: random)")
    simulate.add_argument("--bots", metavar="A,B", default="random", help=bots)
    _add_count(simulate, "--jobs", "J", 1, MOST_JOBS, _("processes to use (default: 1)"))
    simulate.add_argument("--json", action="store_true", help=_("print every game's outcome as JSON"))

    screenshot = command("screenshot", _("draw a table into a file, with no window"))
    screenshot.add_argument("target", metavar="GAME_OR_SAVE", help=game_or_save)
    _add_match_arguments(screenshot, _("the seed of the game and of the choices (default: 0)"))
    _add_count(screenshot, "--after", "N", 0, MOST_GAMES, _("computer choices to make first (default: 0)"))
    size = _("in pixels (default: 1920x1080)")
    screenshot.add_argument("--size", metavar="WxH", type=_size, default=(1920, 1080), help=size)
    screenshot.add_argument("--out", metavar="PNG", type=Path, required=True, help=_("the file to write"))

    check = command("check", _("say whether a save or a shared file is sound"))
    check.add_argument(
        "path", metavar="PATH", type=Path, help=_("a save, a content pack, or a file such as an adventure")
    )

    replay = command("replay", _("play a bug report up to its error, with no window"))
    replay.add_argument("path", metavar="PATH", type=Path, help=_("a bug report"))

    bench = command("bench", _("measure how fast the app is on this machine, in a few minutes"))
    bench.add_argument("--json", action="store_true", help=_("print the figures as JSON"))
    bench.add_argument("--probe", nargs=3, help=SUPPRESS)  # how the bench starts its own processes
    return parser.parse_args(arguments)


def language_in(arguments: Sequence[str] | None) -> str | None:
    """Read first, as the help and every complaint about the rest are in that language."""
    parser = _Parser(prog="realmtable", add_help=False)
    _add_language(parser)
    return getattr(parser.parse_known_args(arguments)[0], "lang", None)


def _add_language(parser: ArgumentParser) -> None:
    summary = _("one of {codes} (default: as in the settings, or the system's)")
    summary = summary.format(codes=", ".join(LANGUAGES))
    parser.add_argument("--lang", metavar="CODE", type=_language, default=SUPPRESS, help=summary)


def _language(text: str) -> str:
    if code := code_of(text):
        return code
    problem = _("“{text}” is not one of the languages: {codes}")
    raise ArgumentTypeError(problem.format(text=text, codes=", ".join(LANGUAGES)))


def _add_match_arguments(parser: ArgumentParser, seed_help: str) -> None:
    parser.add_argument("--players", metavar="N", type=_whole, help=_("seats at the table (default: 1)"))
    parser.add_argument("--seed", metavar="S", type=_whole, help=seed_help)
    option = _("one of the game's options; may be repeated")
    parser.add_argument("--option", metavar="K=V", type=_setting, action="append", default=[], help=option)
    pack = _("a content pack's folder or zip to play with; may be repeated")
    parser.add_argument("--pack", metavar="PATH", type=Path, action="append", default=[], help=pack)


def _add_count(parser: ArgumentParser, flag: str, metavar: str, least: int, most: int, summary: str) -> None:
    parser.add_argument(flag, metavar=metavar, type=_between(least, most), default=least, help=summary)


def _whole(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(_("“{text}” is not a whole number").format(text=text)) from None


def _between(least: int, most: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not least <= (number := _whole(text)) <= most:
            problem = _("must be from {least} to {most}, not {text}")
            raise ArgumentTypeError(problem.format(least=least, most=most, text=text))
        return number

    return count


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (name and equals):
        raise ArgumentTypeError(_("“{text}” is not of the form NAME=VALUE").format(text=text))
    return name, value


def _size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"([0-9]{1,9})[xX×]([0-9]{1,9})", text):
        size = int(found[1]), int(found[2])
        if all(SMALLEST_PICTURE[axis] <= size[axis] <= LARGEST_PICTURE[axis] for axis in (0, 1)):
            return size
    smallest, largest = ("{}x{}".format(*limit) for limit in (SMALLEST_PICTURE, LARGEST_PICTURE))
    problem = _("“{text}” is not a size from {smallest} to {largest}")
    raise ArgumentTypeError(problem.format(text=text, smallest=smallest, largest=largest))

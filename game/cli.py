"""The `realmtable` command."""

import gc
import io
import multiprocessing
import os
import sys
from collections.abc import Sequence
from importlib import import_module

INTERRUPTED = 130
_YOUNG_OBJECTS = 10_000  # Python's 700 has the collector run many times in each frame and each import


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start a busy thread for each core
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # it would search every installed package
    gc.set_threshold(_YOUNG_OBJECTS)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a title may have letters that the terminal lacks
    try:
        status = _run(arguments)
        if sys.stdout:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again on flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _run(arguments: Sequence[str] | None) -> int:
    # Imported late, as every process that we spawn imports this module again.
    from engine import GameError
    from game.commands.arguments import CommandError, language_in, parse
    from game.errors import explain
    from game.languages import speak, system_language
    from game.settings import Folders, load_settings

    try:
        speak(load_settings(Folders.of_user().settings_file)[0].language or system_language())
        if code := language_in(arguments):
            speak(code)
        request = parse(arguments)
        import_module(f"game.commands.{request.command}").run(request)
    except GameError as error:
        return _fail(explain(error), 1)
    except CommandError as error:
        return _fail(str(error), error.status)
    return 0


def _fail(message: str, status: int) -> int:
    print(f"realmtable: {message}", file=sys.stderr)
    return status

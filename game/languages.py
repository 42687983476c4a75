"""Choosing the language, and changing it while the app runs."""

import os
import sys
from collections.abc import Mapping
from types import ModuleType

import game
from game import words
from game.catalog import ENTRIES

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_editions: dict[str, dict[str, ModuleType]] = {}


def system_language(environment: Mapping[str, str] = os.environ) -> str:
    """The first of the player's languages that we have."""
    wanted = next(filter(None, map(environment.get, _VARIABLES)), "").split(":")
    if wanted == [""] and sys.platform != "linux":  # there, a program started from the desktop has no LANG
        import pygame

        wanted = [locale["language"] for locale in pygame.system.get_pref_locales()]
    return next(filter(None, map(code_of, wanted)), words.SOURCE_LANGUAGE)


def code_of(locale: str) -> str | None:
    """`es` for `es`, `es-MX` or `es_ES.UTF-8`."""
    code = locale[:2].lower()
    return code if code in words.LANGUAGES and not locale[2:3].isalpha() else None


def speak(code: str) -> None:
    """A game's front end writes its rule book and fills its caches once, in the language of the moment.

    So each language has its own import of those packages, which only `game.catalog` names. Setting the last
    one aside leaves no stale word anywhere, and the rules' own modules are untouched.
    """
    if code == words.language():
        return
    packages = tuple(f"game.{name}." for name in ENTRIES)
    loaded = [name for name in tuple(sys.modules) if f"{name}.".startswith(packages)]
    _editions[words.language()] = {name: sys.modules.pop(name) for name in loaded}
    sys.modules.update(_editions.pop(code, {}))
    for name in ENTRIES:
        vars(game).pop(name, None)
        if package := sys.modules.get(f"game.{name}"):
            setattr(game, name, package)
    words.translate_into(code)

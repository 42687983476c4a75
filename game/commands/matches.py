"""The match that a command's arguments describe."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import engine
from game import catalog, files
from game.commands.arguments import CommandError
from game.words import _, ngettext


def open_match(request: Namespace, default_seed: int) -> engine.Match:
    """Start the game that the target names, or load it as a file, or else read it as a seed code."""
    target = request.target
    if target in engine.games():
        seed = default_seed if request.seed is None else request.seed
        return engine.new_match(target, players_of(request), seed, asked_options(target, request))
    if not os.path.lexists(target):
        from game import seed_code

        if seed_code.resembles_code(target):
            deal = seed_code.decode(target)
            if request.seed is not None:
                raise CommandError(_("A seed code has its own seed: leave out --seed."), 2)
            options = {**deal.options, **asked_options(deal.game, request)}
            return engine.new_match(deal.game, players_of(request), deal.seed, options)
        problem = _("There is no game or file called “{name}”. The games are: {known}.")
        raise CommandError(problem.format(name=target, known=", ".join(engine.games())))
    if (kind := files.kind_of(Path(target))) and kind.game:
        game, given = kind.game(Path(target))
        seed = default_seed if request.seed is None else request.seed
        return engine.new_match(game, players_of(request), seed, {**given, **asked_options(game, request)})
    if kind is catalog.resolve(files.KINDS[files.FOLDER]):
        raise CommandError(
            _("To play with a pack, name a game and add --pack {path}.").format(path=target), 2
        )
    if getattr(request, "pack", None):
        raise CommandError(_("A save has its own packs: leave out --pack."), 2)
    if request.players is not None or request.option:
        raise CommandError(_("A save has its own players and options: leave out --players and --option."), 2)
    return load(Path(target))


def load(path: Path) -> engine.Match:
    match = engine.load(path)
    if match.moves_lost:
        warning = ngettext(
            "The rules have changed since this game was saved: it resumes {count} choice earlier.",
            "The rules have changed since this game was saved: it resumes {count} choices earlier.",
            match.moves_lost,
        )
        print(warning.format(count=match.moves_lost), file=sys.stderr)
    return match


def players_of(request: Namespace) -> int:
    return 1 if request.players is None else int(request.players)


def asked_options(game: str, request: Namespace) -> dict[str, Any]:
    """Those of --option, and the packs of --pack."""
    options = options_of(game, request.option)
    if paths := getattr(request, "pack", None):
        from game.packs import checking

        options["packs"] = [checking.part_for(game, path).model_dump() for path in paths]
    return options


def options_of(game: str, settings: Iterable[tuple[str, str]]) -> dict[str, Any]:
    """Read each value as JSON if it is JSON, and otherwise as text, or as a list with commas."""
    fields = engine.rules(game).options_type.model_json_schema()["properties"]
    return {name: _value(text, fields.get(name, {})) for name, text in settings}


def _value(text: str, schema: dict[str, Any]) -> Any:
    kinds = {choice.get("type") for choice in schema.get("anyOf", [schema])}
    if "array" in kinds and not text.startswith("["):
        return [_value(item.strip(), {}) for item in text.split(",")] if text else []
    try:
        return text if kinds == {"string"} else json.loads(text)
    except (ValueError, RecursionError):
        return text

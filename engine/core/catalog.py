"""Starting matches and computer players for a game's rules."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from engine.core.bots import RandomBot
from engine.core.errors import OptionError, Reason
from engine.core.game import Bot, Game
from engine.core.match import Match
from engine.core.record import Record


def start_match(
    rules: Game[Any], players: int, seed: int, options: Mapping[str, Any], *, checkpoints: bool
) -> Match:
    if type(seed) is not int:
        raise OptionError("seed", seed=seed)
    if type(players) is not int or players not in rules.seats:
        raise OptionError("players", players=players, fewest=rules.seats[0], most=rules.seats[-1])
    try:
        chosen = rules.options_type.model_validate(dict(options))
    except ValidationError as error:
        fault = error.errors()[0]
        if not fault["loc"]:
            raise OptionError("options", reason=Reason.of_fault(fault)) from error
        name = str(fault["loc"][0])
        if fault["type"] == "extra_forbidden":
            known = ", ".join(rules.options_type.model_fields)
            raise OptionError("unknown-option", option=name, known=known) from error
        raise OptionError(
            "option-value", option=name, value=fault["input"], reason=Reason.of_fault(fault)
        ) from error
    record = Record(rules.id, players, seed, chosen.model_dump(mode="json"))
    return Match(rules, record, rules.start(players, chosen), checkpoints=checkpoints)


def start_bot(rules: Game[Any], name: str, seed: int) -> Bot:
    if name == "random":
        return RandomBot(seed, rules.favours)
    if name not in rules.bots:
        raise OptionError("unknown-bot", bot=name, known=", ".join(["random", *rules.bots]))
    return rules.bots[name](seed)

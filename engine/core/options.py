"""What every game's options have in common."""

from engine.core.errors import OptionError

MISMATCH = "the position does not match the players or the options"
"""For `Game.misfits`."""


def comma_separated(value: object) -> object:
    """Lets a list be given as one text, as it is on the command line."""
    return [name.strip() for name in value.split(",") if name.strip()] if isinstance(value, str) else value


def wrong_value(option: str, value: str, reason: str) -> OptionError:
    return OptionError("option-value", option=option, value=value, reason=reason)

"""The text of each spell's card."""

from typing import NamedTuple


class Written(NamedTuple):
    summary: str
    text: str
    tip: str

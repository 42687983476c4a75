"""Translation, and templates whose values stay plain text."""

import gettext
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from art.lettering import Span

_translations = gettext.translation("realmtable", Path(__file__).with_name("locale"), fallback=True)


def _(message: str) -> str:
    return _translations.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks a message in a table for translation; pass it to `_` when it is shown."""
    return message


def rich(template: str, accent: str | None = None, /, **values: object) -> "tuple[Span, ...]":
    """Fills a translated template's named placeholders. Values are never parsed.

    A value is shown bold in the accent colour; a Span, or a tuple of them, keeps its own look.
    """
    from art.lettering import Span  # here, so that commands with no window need no graphics library

    spans: list[Span] = []
    for literal, name, spec, _conversion in Formatter().parse(template):
        if literal:
            spans.append(Span(literal))
        if name is None:
            continue
        value = values[name]
        if isinstance(value, Span):
            spans.append(value)
        elif isinstance(value, tuple):
            spans.extend(value)
        else:
            spans.append(Span(format(value, spec or ""), accent, bold=True))
    return tuple(spans)

"""Translation, and templates whose values stay plain text.

Each game has a catalogue of its own, as one English word can be a different term in each rulebook. A game's
code takes `_` from its package's `language` module; the `_` here is for what all games share.
"""

import gettext
from collections.abc import Mapping
from dataclasses import replace
from string import Formatter
from typing import TYPE_CHECKING, Any, Self

from game.grammar import DIRECTIVE, LOCALES, grammar_of

if TYPE_CHECKING:
    from art.lettering import Span

SOURCE_LANGUAGE = "en"
LANGUAGES = {"en": "English", "es": "Español", "it": "Italiano"}
SHARED = "realmtable"

_language = SOURCE_LANGUAGE


def language() -> str:
    return _language


def translate_into(code: str) -> None:
    """Only later calls change. `game.languages.speak` also renews the texts that games have worked out."""
    global _language
    _language = code


class Phrase(str):
    """A translation with articles or endings that depend on its values: see `game.grammar`."""

    def agreed(self, values: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
        template, dropped = grammar_of(_language).resolve(
            self, {name: _first_text(value) for name, value in values.items()}
        )
        return template, {name: _without(value, dropped.get(name, 0)) for name, value in values.items()}

    def format(self, *_unnamed: object, **values: object) -> str:
        return self.format_map(values)

    def format_map(self, values: Any, /) -> str:
        template, agreed = self.agreed(values)
        return template.format_map(agreed)


def _first_text(value: Any) -> str:
    if isinstance(value, tuple):
        return "".join(map(_first_text, value))
    text = str(getattr(value, "text", value))
    return text.lstrip("[_")  # the reference's marks for a link and for bold


def _without(value: Any, letters: int) -> Any:
    if not letters:
        return value
    if isinstance(value, tuple):
        return (_without(value[0], letters), *value[1:])
    if not isinstance(value, str):
        return replace(value, text=value.text[letters:])
    marks = len(value) - len(_first_text(value))
    return value[:marks] + value[marks + letters :]


class InContext(str):
    """An English word in one of its senses. It reads as the word itself."""

    context: str

    def __new__(cls, context: str, message: str) -> Self:
        marked = super().__new__(cls, message)
        marked.context = context
        return marked


class Verbatim(str):
    """A player's own words, which `_` leaves alone even if they happen to be one of our messages."""


class Catalogue:
    """One gettext domain, read when it is first wanted."""

    def __init__(self, domain: str) -> None:
        self._domain = domain
        self._read: dict[str, gettext.NullTranslations] = {}

    @property
    def _translations(self) -> gettext.NullTranslations:
        if _language not in self._read:
            found = gettext.translation(self._domain, LOCALES, [_language], fallback=True)
            if self._domain != SHARED:
                found.add_fallback(gettext.translation(SHARED, LOCALES, [_language], fallback=True))
            self._read[_language] = found
        return self._read[_language]

    def gettext(self, message: str) -> str:
        # gettext keeps its header under ""
        if _language == SOURCE_LANGUAGE or not message or isinstance(message, Verbatim):
            return str(message)
        if isinstance(message, InContext):
            return self.pgettext(message.context, str(message))
        return _phrase(self._translations.gettext(message), message)

    def pgettext(self, context: str, message: str) -> str:
        return _phrase(self._translations.pgettext(context, message), message)

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        return _phrase(self._translations.ngettext(singular, plural, count), singular, plural)


def _phrase(text: str, *english: str) -> str:
    """What has no translation, such as a name from a pack, is never read for directives."""
    return Phrase(text) if "<" in text and text not in english and DIRECTIVE.search(text) else text


_shared = Catalogue(SHARED)
_, ngettext, pgettext = _shared.gettext, _shared.ngettext, _shared.pgettext


def N_(message: str) -> str:
    """Marks a message in a table for translation; pass it to `_` when it is shown."""
    return message


def NP_(context: str, message: str) -> str:
    """As `N_`, for a word that has another sense elsewhere."""
    return InContext(context, message)


def rich(template: str, accent: str | None = None, /, **values: object) -> "tuple[Span, ...]":
    """Fills a translated template's named placeholders. Values are never parsed.

    A value is shown bold in the accent colour; a Span, or a tuple of them, keeps its own look.
    """
    from art.lettering import Span  # here, so that commands with no window need no graphics library

    if isinstance(template, Phrase):
        template, values = template.agreed(values)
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

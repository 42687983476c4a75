"""Articles and agreement, which a translation cannot know until its placeholders are filled.

A translation marks them with directives:

    <el>{who}         an article, or a preposition joined to one, for the value that follows
    <de>{who}         a preposition that joins the value's own article, if it has one
    <who:o/a/os/as>   an ending for that value: masculine, feminine and, if given, their plurals

A capital in the directive gives a capital in the text.
"""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from pathlib import Path

LOCALES = Path(__file__).with_name("locale")
DIRECTIVE = re.compile(r"<([A-Za-z]+)>(?=\{(\w+))|<(\w+):([^<>/]*(?:/[^<>/]*){1,3})>")
_LONGEST_NAME = 5  # words


class Gender(IntEnum):
    MASCULINE = 0
    FEMININE = 1
    MASCULINE_PLURAL = 2
    FEMININE_PLURAL = 3


@dataclass(frozen=True)
class Grammar:
    """The forms of an article come in the order of `Gender`, and then those that a first sound calls for."""

    articles: Mapping[str, tuple[str, ...]]
    prepositions: Mapping[str, str]  # and the article that each becomes
    endings: tuple[tuple[str, Gender], ...]
    sounds: tuple[tuple[str, Mapping[Gender, int]], ...]
    nouns: Mapping[str, Gender]  # those that their endings belie
    proper: frozenset[str]  # names that take no article
    inflections: tuple[
        tuple[str, str], ...
    ] = ()  # patterns and their replacements, which leave a word's stem

    @property
    def _definite(self) -> tuple[str, ...]:
        return next(iter(self.articles.values()))

    def knows(self, word: str) -> bool:
        return word.lower() in self.articles or word.lower() in self.prepositions

    def _own_article(self, text: str) -> tuple[int, int] | None:
        """Which form a text begins with, and its length. With a capital, it is part of a name."""
        forms = enumerate(self._definite)
        return next(((at, len(form)) for at, form in forms if text.startswith(form)), None)

    def _openings(self, text: str) -> list[str]:
        words = re.findall(r"[^\W\d_]+", text.lower())[:_LONGEST_NAME]
        return [" ".join(words[:length]) for length in range(len(words), 0, -1)]

    def gender(self, text: str) -> Gender:
        if own := self._own_article(text.lower()):
            if own[0] in (Gender.FEMININE, Gender.MASCULINE_PLURAL, Gender.FEMININE_PLURAL):
                return Gender(own[0])  # the other forms serve two genders
            text = text[own[1] :]
        openings = self._openings(text) or [""]
        listed = (self.nouns[opening] for opening in openings if opening in self.nouns)
        guessed = (gender for ending, gender in self.endings if openings[-1].endswith(ending))
        return next(listed, next(guessed, Gender.MASCULINE))

    def _form(self, text: str) -> int:
        gender = self.gender(text)
        forms = (forms for sound, forms in self.sounds if re.match(sound, text.lower()))
        return next(forms, {}).get(gender, gender)

    def before(self, word: str, text: str) -> tuple[str, int]:
        """What a directive puts before a value, and how much of the value that replaces."""
        key = word.lower()
        forms = self.articles[self.prepositions.get(key, key)]
        if own := self._own_article(text):
            put, replaced = forms[own[0]], own[1]
        elif key in self.prepositions:
            put, replaced = f"{key} ", 0
        elif self._own_article(text.lower()) or self.proper.intersection(self._openings(text)):
            put, replaced = "".join(f"{bare} " for bare, full in self.prepositions.items() if full == key), 0
        else:
            put, replaced = forms[self._form(text)], 0
        return put.capitalize() if word[0].isupper() else put, replaced

    def resolve(self, template: str, texts: Mapping[str, str]) -> tuple[str, dict[str, int]]:
        """The template without its directives, and how many letters to drop from the front of each value."""
        dropped: dict[str, int] = {}

        def resolved(found: re.Match[str]) -> str:
            word, following, named, endings = found.groups()
            if word:
                put, dropped[following] = self.before(word, texts[following])
                return put
            choices: list[str] = endings.split("/")
            return choices[self.gender(texts[named]) % len(choices)]

        return DIRECTIVE.sub(resolved, template), dropped


@cache
def grammar_of(language: str) -> Grammar:
    folder = LOCALES / language
    rules = tomllib.loads((folder / "grammar.toml").read_text("utf-8"))
    lists = [tomllib.loads(path.read_text("utf-8")) for path in sorted(folder.glob("nouns/*.toml"))]
    return Grammar(
        {key: tuple(forms) for key, forms in rules["articles"].items()},
        rules["prepositions"],
        tuple((ending, Gender[gender.upper()]) for ending, gender in rules["endings"].items()),
        tuple(
            (sound["begins"], {Gender[gender.upper()]: form for gender, form in sound["forms"].items()})
            for sound in rules["sounds"]
        ),
        {
            noun.lower(): gender
            for nouns in lists
            for gender in Gender
            for noun in nouns.get(gender.name.lower(), ())
        },
        frozenset(name.lower() for nouns in lists for name in nouns.get("proper", ())),
        tuple(rules.get("inflections", {}).items()),
    )

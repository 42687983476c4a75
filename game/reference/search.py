"""Ranked search that forgives case, accents, endings, British spelling, unfinished words and slips."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache

from game.grammar import grammar_of
from game.reference.entries import Entry, texts_of, unmarked
from game.words import SOURCE_LANGUAGE, _, language

_TITLE, _KEYWORD, _SUBTITLE, _MOST_FOR_TEXT = 12, 10, 4, 3
_WHOLE_TITLE, _HAS_RULES = 30, 2.5
_UNFINISHED, _MISSPELT = 0.6, 0.5
_SPELLINGS = {"gray": "grey", "oeuv": "euv", "euvre": "euver", "isi": "izi", "ise": "ize"}
_SPELLING = re.compile("|".join(_SPELLINGS))
_ENDINGS = ((r"ies$", "y"), (r"(?<=..[^s])s$", ""), (r"(?<=...)(ing|ed)$", ""), (r"(?<=..)e$", ""))
_ROOT_ENDS = ((r"(?<=.)(.)\1$", r"\1"), (r"v$", "f"))  # running and run, wolves and wolf


@lru_cache(maxsize=8192)
def _spelt_plainly(word: str, code: str) -> str:
    letters = "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c))
    if code != SOURCE_LANGUAGE:
        return letters
    return _SPELLING.sub(lambda found: _SPELLINGS[found[0]], letters[:3] + letters[3:].replace("our", "or"))


def _words(text: str) -> list[str]:
    text = unicodedata.normalize("NFC", text).casefold()
    if language() == SOURCE_LANGUAGE:  # elsewhere an apostrophe parts two words, as in "l'orco"
        text = text.replace("'", "").replace("’", "")
    return [_spelt_plainly(word, language()) for word in re.findall(r"[^\W_]+", text)]


def _stem(word: str) -> str:
    return _stem_in(word, language())


@lru_cache(maxsize=8192)
def _stem_in(word: str, code: str) -> str:
    for ending, rest in (*_ENDINGS, *_ROOT_ENDS) if code == SOURCE_LANGUAGE else grammar_of(code).inflections:
        word = re.sub(ending, rest, word)
    return word


class Index:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._fillers = set(_words(_("a an the of to in on at and or is are do does how what i my can")))
        self._titles = [self._gist(_words(entry.title)) for entry in entries]
        self._weights: dict[str, dict[int, float]] = defaultdict(dict)
        for number, entry in enumerate(entries):
            counts = Counter(_words(unmarked(" ".join(texts_of(entry)))))
            weights = {word: min(_MOST_FOR_TEXT, 1 + math.log(count) / 2) for word, count in counts.items()}
            for text, weight in (
                (entry.subtitle, _SUBTITLE),
                (entry.keywords, _KEYWORD),
                (entry.title, _TITLE),
            ):
                weights |= dict.fromkeys(_words(text), weight)
            for word, value in weights.items():
                self._weights[word][number] = value
        self._forms: dict[str, list[str]] = defaultdict(list)
        for word in self._weights:
            self._forms[_stem(word)].append(word)

    def _telling(self, words: list[str]) -> list[str]:
        return [word for word in words if word not in self._fillers] or words

    def _gist(self, words: list[str]) -> list[str]:
        return [_stem(word) for word in self._telling(words)]

    def _scores(self, term: str) -> dict[int, float]:
        trust = {word: _UNFINISHED for word in self._weights if word.startswith(term)}
        trust |= dict.fromkeys(self._forms.get(_stem(term), ()), 1)
        trust = trust or dict.fromkeys(get_close_matches(term, self._weights, 3, 0.78), _MISSPELT)
        scores: dict[int, float] = {}
        for word, share in trust.items():
            for number, weight in self._weights[word].items():
                scores[number] = max(scores.get(number, 0), weight * share)
        return scores

    def search(self, query: str) -> list[Entry]:
        """The entries that have the most of its words."""
        terms = self._telling(_words(query))
        gist, found = self._gist(terms), [self._scores(term) for term in terms]
        matched = Counter(number for scores in found for number in scores)
        most = max(matched.values(), default=0)

        def rank(number: int) -> tuple[float, int]:
            title = self._titles[number]
            merit = sum(scores.get(number, 0) for scores in found) - len(title) / 10
            merit += _WHOLE_TITLE * (title == gist) + _HAS_RULES * bool(self._entries[number].rules)
            return -merit, number

        return [self._entries[n] for n in sorted((n for n in matched if matched[n] == most), key=rank)]

"""A game's entries, by chapter, by id and by rule number."""

import re
from collections.abc import Sequence

from game.reference.entries import Chapter, Entry
from game.reference.search import Index

RULE = "rule:"
_RULE_NUMBER = re.compile(r"(?:[^\W\d]+\s*)?(\d+\.[\w.]*)")


def _steps(rule: str) -> tuple[str, ...]:
    """7.3.1c.2 lies under 7.3.1c, 7.3.1 and 7.3, while 7.13 does not lie under 7.1."""
    return tuple(re.findall(r"\d+|[a-z]", rule.lower()))


class Book:
    def __init__(self, title: str, chapters: Sequence[Chapter]) -> None:
        self.title = title
        self.chapters = chapters
        self.entries = {entry.id: entry for chapter in chapters for entry in chapter.entries}
        self.first = chapters[0].entries[0]
        self._chapters = {entry.id: chapter for chapter in chapters for entry in chapter.entries}
        self._rules = {_steps(rule): entry for entry in self.entries.values() for rule in entry.rules}
        self.numbered = bool(self._rules)
        self._index = Index(list(self.entries.values()))

    def chapter_of(self, entry: Entry) -> Chapter:
        return self._chapters[entry.id]

    def beside(self, entry: Entry, step: int) -> Entry | None:
        """The next entry, or with -1 the one before."""
        ids = list(self.entries)
        place = ids.index(entry.id) + step
        return self.entries[ids[place]] if 0 <= place < len(ids) else None

    def covering(self, rule: str) -> Entry | None:
        """The entry that names the rule most narrowly."""
        steps = _steps(rule)
        wider = (steps[:length] for length in range(len(steps), 0, -1))
        return next((self._rules[number] for number in wider if number in self._rules), None)

    def entry(self, topic: str) -> Entry:
        found = self.covering(topic.removeprefix(RULE)) if topic.startswith(RULE) else self.entries.get(topic)
        if found is None:
            raise KeyError(f"{self.title} has no entry for {topic!r}")
        return found

    def search(self, query: str) -> list[Entry]:
        """The best first. A rule's number finds the entry that covers it, then those on its parts."""
        number = _RULE_NUMBER.fullmatch(query.strip(" ()"))
        if not number:
            return self._index.search(query)
        steps = _steps(number[1])
        parts = [entry for rule, entry in self._rules.items() if rule[: len(steps)] == steps]
        return list({entry.id: entry for entry in (self.covering(number[1]), *parts) if entry}.values())

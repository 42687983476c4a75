"""A decision's options, sorted for looking things up."""

from collections import defaultdict

from engine.core.decisions import Decision, Option
from engine.dungeon.terms import Square, square_of


class Menu:
    def __init__(self, decision: Decision) -> None:
        self._by_verb: dict[str, list[Option]] = defaultdict(list)
        for option in decision.options:
            self._by_verb[option.id.partition(":")[0]].append(option)

    def all(self, *verbs: str) -> list[Option]:
        return [option for verb in verbs for option in self._by_verb[verb]]

    def first(self, *verbs: str, piece: str | None = None, place: str | None = None) -> Option | None:
        fitting = (
            one for one in self.all(*verbs) if piece in (None, one.piece) and place in (None, one.place)
        )
        return next(fitting, None)

    def squares(self, *verbs: str) -> dict[Square, Option]:
        return {square_of(one.place): one for one in self.all(*verbs) if one.place and "," in one.place}


def number(option: Option, name: str) -> int:
    return int(option.detail(name) or 0)

"""What the journal's lines are made of."""

from typing import NamedTuple

from art.lettering import Span
from art.palette import INK, RED, TEAL
from game.dungeon.language import _
from game.dungeon.looks import look_of
from game.dungeon.words.names import name, resolve

SOMEONE_ELSE = ("creature", "companion", "fixture")


class Told(NamedTuple):
    icon: str
    colour: str
    template: str
    values: dict[str, object]


def told(icon: str, colour: str, template: str, /, **values: object) -> Told:
    """The template is already translated."""
    return Told(icon, colour, template, values)


def who(figure: str | None) -> tuple[Span, ...]:
    """A hero by name, and a creature with its article."""
    kind, _key = resolve(figure or "dark")
    title = Span(name(figure or "dark"), TEAL if kind in ("hero", "companion") else RED, bold=True)
    if kind not in SOMEONE_ELSE:
        return (title,)
    before, _name, after = _("the {creature}").format(creature=title.text).rpartition(title.text)
    return tuple(span for span in (Span(before), title, Span(after)) if span.text)


def plainly(text: object) -> Span:
    return Span(str(text))


def figures(number: object) -> Span:
    return Span(str(number).replace("-", "−") if isinstance(number, int) else str(number), INK, bold=True)


def icon_of(source: str) -> str:
    return look_of(source).icon

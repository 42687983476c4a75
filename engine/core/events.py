"""What happened, and who may know it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, TypeVar, dataclass_transform

from pydantic import ConfigDict, TypeAdapter

from engine.core.frozen import frozen


class Event:
    __slots__ = ()
    __dataclass_fields__: ClassVar[dict[str, Any]]  # `event` makes a dataclass of each kind
    tag: ClassVar[str]
    rule: ClassVar[str]
    reveals: ClassVar[bool]


E = TypeVar("E", bound=Event)


@dataclass_transform(frozen_default=True)
def event(tag: str, rule: str, *, reveals: bool = False) -> Callable[[type[E]], type[E]]:
    """Declare an event under the tag that saves know it by. One that `reveals` a secret closes undo."""

    def declare(cls: type[E]) -> type[E]:
        cls.tag, cls.rule, cls.reveals = tag, rule, reveals
        return frozen(cls)

    return declare


def events_in(namespace: Iterable[object]) -> dict[str, type[Event]]:
    """The events that a module declares, by tag."""
    classes = (thing for thing in namespace if isinstance(thing, type) and thing is not Event)
    return {cls.tag: cls for cls in classes if issubclass(cls, Event)}


@frozen
class Entry:
    """A line of the journal. No `audience` means everyone."""

    __pydantic_config__ = ConfigDict(arbitrary_types_allowed=True)

    event: Event
    audience: tuple[int, ...] | None = None

    def known_to(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience

    def to_json(self) -> dict[str, Any]:
        fields = adapter_of(type(self.event)).dump_python(self.event, mode="json")
        return {"tag": self.event.tag, "fields": fields, "audience": self.audience}

    def essence(self) -> tuple[str, Any]:
        """The event without its default fields."""
        return self.event.tag, adapter_of(type(self.event)).dump_python(
            self.event, mode="json", exclude_defaults=True
        )

    @classmethod
    def from_json(cls, data: Mapping[str, Any], classes: Mapping[str, type[Event]]) -> "Entry":
        happened = adapter_of(classes[data["tag"]]).validate_python(data["fields"])
        return cls(happened, _AUDIENCES.validate_python(data["audience"]))


_AUDIENCES: TypeAdapter[tuple[int, ...] | None] = TypeAdapter(tuple[int, ...] | None)
_ADAPTERS: dict[type[Event], TypeAdapter[Event]] = {}


def adapter_of(cls: type[Event]) -> TypeAdapter[Event]:
    if cls not in _ADAPTERS:
        _ADAPTERS[cls] = TypeAdapter(cls)
    return _ADAPTERS[cls]

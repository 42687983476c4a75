"""What settlements keep in the state. All of it is public, and is replaced rather than changed."""

from typing import Literal

from engine.core.frozen import frozen

Kind = Literal["village", "castle", "city"]
KINDS: tuple[Kind, ...] = ("village", "castle", "city")
VISITS = 3


@frozen
class Settlement:
    id: str
    """Empty for the nameless one that follows a single adventure."""
    kind: Kind
    services: tuple[str, ...] = ()
    """With none, those that are usual for its kind."""
    hostile: bool = False
    """Its alignment is opposed to the party's."""
    wayside: bool = False
    """It is only services in open country, at a village's prices: no event, no limit to visits, no buyers."""


@frozen
class Stay:
    settlement: Settlement
    lodging: bool = False
    """The inn comes first, and is not one of the three visits."""
    event: str = ""
    """The card that befell the party, if any did."""
    visits: tuple[tuple[str, str], ...] = ()
    """Each hero and service."""
    inside: tuple[str, str] | None = None
    """The hero who is being served, and where."""
    had: tuple[tuple[str, str], ...] = ()
    """Each hero and a deed that is done once in a stay."""
    sought: tuple[tuple[str, bool], ...] = ()
    """Each rare design that has been asked for, and whether it is on sale."""

    def visited(self, hero: str) -> tuple[str, ...]:
        return tuple(service for who, service in self.visits if who == hero)


@frozen
class Towns:
    stay: Stay | None = None
    rested: bool = False
    """In the last stay, someone recovered at an inn or at home."""
    rumours: int = 0
    """Of adventures, heard in the last stay."""
    vessel: str = ""
    """Bought at a dock, and yet to be taken over by the campaign."""
    home: str = ""
    """The settlement in which the party has a house."""
    stored: tuple[str, ...] = ()
    savings: int = 0

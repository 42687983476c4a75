"""Services, their fees, and the settlements' event cards, loaded once."""

from importlib.resources import files
from typing import Literal, Self

from pydantic import model_validator

from engine.core.content import Component, read_content
from engine.dungeon.effects.terms import Attribute, When
from engine.dungeon.effects.vocabulary import Count, Face, Shift
from engine.dungeon.items.content import ITEMS
from engine.dungeon.towns.state import VISITS, Kind, Stay

Deal = Literal[
    "rest", "tend", "mend", "taste", "appraise", "learn", "drill", "study", "hire", "tame", "awaken",
    "rumour", "gamble", "pray", "charter", "labour", "settle", "sleep", "fetch",
]  # fmt: skip
INN, HOME = "inn", "home"


class Fees(Component):
    lodging: dict[Kind, Count]
    tending: Count
    surgery: Count
    revival: Count
    potion_lore: Count
    magic_lore: Count
    drill: Count
    study: Count
    stake: Count
    rumour: Count
    blessing: Count
    house: Count
    wage: Count
    vessels: dict[str, Count]


class Service(Component):
    deals: tuple[Deal, ...] = ()
    wares: tuple[str, ...] = ()
    armoury: bool = False
    """It sells every weapon, shield and armour that has a price."""


class Happening(Component):
    kind: Kind
    needs: Face
    test: Attribute | None = None
    """Each hero takes it. Passing earns the `reward`; failing costs the `fine`, or `sickens`."""
    now: tuple[When, ...] = ()
    """The circumstances of the test, for skills."""
    reward: Count = 0
    fine: Count = 0
    sickens: bool = False
    prices: Shift = 0
    """Of wares, during the stay."""
    visits: Shift = 0
    closes: str = ""
    free_lodging: bool = False


class Content(Component):
    fees: Fees
    usual: dict[Kind, tuple[str, ...]]
    services: dict[str, Service]
    happenings: dict[str, Happening]

    @model_validator(mode="after")
    def _names_what_exists(self) -> Self:
        places = {name for names in self.usual.values() for name in names}
        places |= {card.closes for card in self.happenings.values() if card.closes}
        wares = {ware for service in self.services.values() for ware in service.wares}
        if unknown := sorted((places - self.services.keys()) | (wares - ITEMS.keys())):
            raise ValueError(f"{unknown[0]} does not exist")
        return self


CONTENT = read_content(files("engine.dungeon.towns") / "data", Content)
FEES, USUAL, SERVICES, HAPPENINGS = CONTENT.fees, CONTENT.usual, CONTENT.services, CONTENT.happenings
_UNEVENTFUL = Happening(kind="village", needs=1)


def happening_of(stay: Stay) -> Happening:
    return HAPPENINGS.get(stay.event, _UNEVENTFUL)


def visits_left(stay: Stay, hero: str) -> int:
    counted = [one for one in stay.visited(hero) if not (stay.lodging and one == INN)]
    most = len(stay.settlement.services) if stay.settlement.wayside else VISITS + happening_of(stay).visits
    return most - len(counted)

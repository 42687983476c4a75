"""Everything about a game in progress, secrets included, as plain data."""

from dataclasses import dataclass, field
from typing import TypeAlias

from engine.core.game import BaseState, Table
from engine.realm.board import TERRAIN, Board, Placement, board_of
from engine.realm.content import MONSTERS, NATIVES
from engine.realm.records.battle import Battle as Battle
from engine.realm.records.battle import Fighter as Fighter
from engine.realm.records.battle import Play as Play
from engine.realm.records.battle import Sheet as Sheet
from engine.realm.records.people import Career as Career
from engine.realm.records.people import Individual as Individual
from engine.realm.records.people import Phase as Phase
from engine.realm.records.people import RecordedSpell as RecordedSpell
from engine.realm.records.people import Score as Score
from engine.realm.records.people import ScoreLine as ScoreLine
from engine.realm.records.people import Seat as Seat
from engine.realm.records.pieces import Belonging as Belonging
from engine.realm.records.pieces import Cache as Cache
from engine.realm.records.pieces import Casting as Casting
from engine.realm.records.pieces import ChitPlace as ChitPlace
from engine.realm.records.pieces import Denizen as Denizen
from engine.realm.records.pieces import Laying as Laying
from engine.realm.records.pieces import VisitorChit as VisitorChit
from engine.realm.records.trade import Boon as Boon
from engine.realm.records.trade import Market as Market
from engine.realm.records.trade import Offer as Offer
from engine.realm.terms import (
    DAYS_IN_WEEK,
    DROPPED,
    Period,
    dropped_in,
)
from engine.realm.variants import BASIC_GAME, Variant
from engine.realm.variants.seasons import MOST_WEEKS, PLAIN, Calendar

OUT_OF_PLAY = "out"
"""The pile of belongings that have left the game."""


@dataclass(slots=True, kw_only=True)
class State(BaseState):
    seats: list[Seat]
    weeks: int
    solitaire: bool = False
    quick: bool = False
    variant: Variant = BASIC_GAME
    day: int = 0
    period: Period = Period.SETUP
    tiles: tuple[Placement, ...] = ()
    laying: Laying | None = None
    map_chits: dict[str, ChitPlace] = field(default_factory=dict)
    dwellings: dict[str, str] = field(default_factory=dict)
    denizens: dict[str, Denizen] = field(default_factory=dict)
    items: dict[str, Belonging] = field(default_factory=dict)
    piles: dict[str, list[str]] = field(default_factory=dict)
    """Belongings that nobody owns, top first: by box of the Setup Card, by clearing, or out of play."""
    spell_cards: dict[str, list[str]] = field(default_factory=dict)
    visitors: list[VisitorChit] = field(default_factory=list)
    market: Market | None = None
    deal: dict[str, Offer] = field(default_factory=dict)
    vault_open: bool = False
    other_vaults_open: list[str] = field(default_factory=list)
    """10.E.7: those of the second and third sets."""
    individuals: dict[str, Individual] = field(default_factory=dict)
    dying: list[str] = field(default_factory=list)
    """Those whose deaths are being dealt with."""
    fallen: list[int] = field(default_factory=list)
    """Seats that may start again, in the order in which their characters died."""
    prowling: list[int] = field(default_factory=list)
    prowling_apart: list[list[int]] = field(default_factory=list)
    """10.E.7.5: with separate Monster Rolls, the rows of the second and third sets."""
    waiting: list[str] = field(default_factory=list)
    """Individuals who have not had their turn today; in the evening, clearings yet to be fought over."""
    acting: str | None = None
    stragglers: list[str] = field(default_factory=list)
    """7.11.5: those who stopped following, and end their turns when the guide's phase is over."""
    first_seat: int | None = None
    peaceful: list[str] = field(default_factory=list)
    """Clearings under a wish for peace today."""
    battle: Battle | None = None
    castings: list[Casting] = field(default_factory=list)
    tally: int = 0
    """Numbers castings and their energizing."""
    unsettled: bool = False
    """A spell has ended, and what follows from that is yet to be worked out."""
    awakened: dict[str, list[str]] = field(default_factory=dict)
    """The spell cards that lie with each artifact or book."""
    spent: list[str] = field(default_factory=list)
    """8.3.9c.4: the treasures that can cast no more this evening, each with the type, as `good_book:I`."""
    last_seat: int = 0
    """Who took the latest turn."""
    caches: dict[str, Cache] = field(default_factory=dict)
    caches_made: int = 0
    in_front: dict[str, str] = field(default_factory=dict)
    """10.A.5.2: who dropped each belonging, until he leaves its clearing."""
    calendar: Calendar = PLAIN
    weather_chit: int = 0
    """10.D.1.6: the number that lies face down on next week."""
    weather_seen_by: list[int] = field(default_factory=list)
    weeks_added: int = 0
    """10.E.2.6: how many of the `weeks` were agreed on in the course of play."""
    newcomers: int = 0
    """10.E.2.5: the players who are waiting to join."""
    careers: list[Career] = field(default_factory=list)
    enders: list[int] = field(default_factory=list)
    """10.E.3.2, 10.E.6.3: the seats whose characters have ended the game."""

    @property
    def board(self) -> Board:
        return board_of(self.tiles)

    @property
    def realms(self) -> int:
        return self.variant.realms

    @property
    def open_vaults(self) -> tuple[str, ...]:
        return ("vault",) * self.vault_open + tuple(self.other_vaults_open)

    @property
    def last_week(self) -> int:
        """In a game with no last day, `weeks` only sets the victory points."""
        return MOST_WEEKS if self.variant.is_open_ended else self.weeks

    @property
    def last_day(self) -> int:
        return self.last_week * DAYS_IN_WEEK

    @property
    def victory_points(self) -> int:
        return self.points_from(1)

    def points_from(self, week: int) -> int:
        """10.E.2.2, 10.E.2.4.1: for the game from this week on."""
        points = self.calendar.victory_points(week, self.weeks)
        if points is None:
            return self.variant.victory_points(self.weeks - week + 1)
        return points if self.variant.has_combat else max(1, points // 2)

    @property
    def characters(self) -> list[Individual]:
        return [who for who in self.individuals.values() if not who.employer]

    def master_of(self, who: Individual) -> Individual:
        """The character himself, or whoever a leader, monster or phantom serves."""
        return self.individuals[who.employer] if who.employer else who

    def hirelings_of(self, character: str) -> list[str]:
        return [name for name, one in self.denizens.items() if one.employer and one.employer == character]

    def phantoms_of(self, character: str) -> list[Individual]:
        return [who for who in self.individuals.values() if who.phantom and who.employer == character]

    def discoveries_of(self, who: Individual) -> list[str]:
        """A phantom shares its master's."""
        return self.master_of(who).discoveries if who.phantom else who.discoveries

    def casting(self, name: str | None) -> Casting | None:
        for casting in self.castings:
            if casting.id == name:
                return casting
        return None

    def figure(self, name: str) -> Individual | Denizen:
        """Whichever record says if someone is hidden, blocked or following."""
        return self.individuals.get(name) or self.denizens[name]

    def place(self, name: str, clearing: str) -> None:
        if name in self.individuals:
            self.individuals[name].place = clearing
        if name in self.denizens:
            self.denizens[name].place = clearing

    def natives_in(self, clearing: str) -> list[str]:
        return [
            name
            for name in NATIVES.of(self.realms)
            if (place := self.denizens[name].place) is not None and place == clearing
        ]

    def individuals_in(self, clearing: str) -> list[Individual]:
        """Phantoms are not counted."""
        return [
            who
            for who in self.individuals.values()
            if who.place == clearing and not (who.road or who.phantom)
        ]

    def denizens_in(self, clearing: str) -> list[str]:
        # Most have no place, and comparing None with a text takes three times as long as ruling it out.
        return [
            name for name, one in self.denizens.items() if one.place is not None and one.place == clearing
        ]

    def monsters_in(self, clearing: str) -> list[str]:
        return [
            name
            for name in MONSTERS.of(self.realms)
            if (place := self.denizens[name].place) is not None and place == clearing
        ]

    def wild_monsters_in(self, clearing: str) -> list[str]:
        """Those that nobody has hired or controls."""
        return [name for name in self.monsters_in(clearing) if not self.denizens[name].employer]

    def remove_from_pile(self, pile: str, item: str) -> None:
        self.piles[pile].remove(item)
        self.items[item].seen_by = []
        if not self.piles[pile] and (pile in TERRAIN or pile.startswith(DROPPED)):
            del self.piles[pile]

    def ground_under(self, pile: str | None) -> str | None:
        """The clearing of a heap, a cache or the dropped belongings; `None` for any other pile."""
        if pile in self.caches:
            return self.caches[pile].place
        clearing = (pile or "").removeprefix(dropped_in(""))
        return clearing if clearing in TERRAIN else None

    def chits_in(self, holder: str) -> list[str]:
        return [name for name, chit in self.map_chits.items() if chit.holder == holder]


RealmTable: TypeAlias = Table[State]

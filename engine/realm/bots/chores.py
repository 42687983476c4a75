"""What each phase would bring that is spent on something other than moving or hiding."""

from dataclasses import dataclass
from functools import cached_property

from engine.realm.board import tile_of
from engine.realm.bots.casting import enchanting_gains
from engine.realm.bots.shopping import Shopper
from engine.realm.bots.sites import Prospector, Site
from engine.realm.bots.situation import Situation
from engine.realm.bots.stakes import PHASE
from engine.realm.bots.valuing import Appraiser
from engine.realm.content import ACTION_CHITS, CONTENT, ITEMS
from engine.realm.sets import Series
from engine.realm.terms import MIST, Activity, ChitState, Curse

LEAST_GAIN = 0.25
"""A search that brings less is not worth staying for."""
CLUES = 0.5
WILD_TILES = Series(name for name, tile in CONTENT.tiles.items() if tile.letter in "MC")
MOST_PHASES = 6


@dataclass(frozen=True, slots=True)
class Chore:
    """So many `phases` of an activity, which only together bring the `gain`."""

    activity: Activity
    gain: float
    phases: int = 1


def worthwhile(site: Site) -> list[float]:
    return [gain for gain in site.gains if gain > LEAST_GAIN]


class Chores:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self.appraiser = Appraiser(situation)
        self.prospector = Prospector(situation, self.appraiser)
        self.shopper = Shopper(situation, self.appraiser)
        self._dealings: dict[str, list[Chore]] = {}
        self._here: dict[str, list[Chore]] = {}

    def at(self, clearing: str) -> list[Chore]:
        """The best first."""
        if clearing not in self._here:
            found = [*self.anywhere, *self._searches(clearing), *self.dealings(clearing)]
            if form := self._situation.who.form:
                found = [chore for chore in found if chore.activity is Activity.SEARCH and form != MIST]
            self._here[clearing] = sorted(found, key=lambda chore: -chore.gain / chore.phases)
        return self._here[clearing]

    @cached_property
    def anywhere(self) -> list[Chore]:
        situation = self._situation
        enchanting = [Chore(Activity.ENCHANT, gain, phases) for gain, phases in enchanting_gains(situation)]
        books = [item.id for item in situation.who.belongings if ITEMS[item.id].magic_type and item.active]
        reading = max((self.prospector.runes(book, situation.who.place) for book in books), default=0)
        runes = [Chore(Activity.SEARCH, reading)] * 2 if reading and not self.prospector.blind else []
        return [*self._rests(), *enchanting, *runes, *self._alerting()]

    def _rests(self) -> list[Chore]:
        """The more worn he is, the more each rest matters."""
        situation, who = self._situation, self._situation.who
        if Curse.ILL_HEALTH in who.curses or situation.days_left < 1:
            return []
        effort = {chit: ACTION_CHITS[chit].effort for chit in who.chits}
        withered = Curse.WITHER in who.curses
        tired = sum(effort[chit] for chit, now in who.chits.items() if now is ChitState.FATIGUED)
        hurt = [effort[chit] for chit, now in who.chits.items() if now is ChitState.WOUNDED]
        owed = hurt.count(0) if withered else tired + sum(max(1, 2 * stars) for stars in hurt)
        each = 1 + sum(effect.extra_rest for effect in situation.effects)
        urgency = min(1, situation.days_left / 4) * (4 if situation.is_lamed else 1)
        return [
            Chore(Activity.REST, urgency * PHASE * (0.6 + 0.35 * left) * min(each, left))
            for left in range(owed, 0, -each)[:MOST_PHASES]
        ]

    def _alerting(self) -> list[Chore]:
        weapons = (
            ITEMS[item.id].weapon
            for item in self._situation.who.belongings
            if item.active and not item.alerted
        )
        keener = any(weapon and weapon.alerted != weapon.unalerted for weapon in weapons)
        return [Chore(Activity.ALERT, 0.05)] * (keener and self._situation.view.variant.has_combat)

    def per_search(self, site: Site) -> float:
        """Of a site yet to be discovered: its haul, spread over the searches that finding it takes too."""
        gains = worthwhile(site)[: 2 * (self._situation.days_left - 1) + 1]
        return sum(gains) / (len(gains) + 1 / self.prospector.finding(site.place))

    def _searches(self, clearing: str) -> list[Chore]:
        view = self._situation.view
        # 10.B.1.1: hidden, he learns what a tile holds only by searching for clues.
        unknown = (
            view.variant.quiet_monsters
            and tile_of(clearing) in WILD_TILES
            and view.chits[tile_of(clearing)].unknown
        )
        gains = [CLUES * 0.65**turn for turn in range(4)] if unknown and not self.prospector.blind else []
        for site in self.prospector.known:
            if site.place == clearing:
                gains += (
                    site.gains[:MOST_PHASES] if site.discovered else [self.per_search(site)] * MOST_PHASES
                )
        return [
            Chore(Activity.SEARCH, gain) for gain in sorted(gains, reverse=True)[:MOST_PHASES] if gain > 0.02
        ]

    def dealings(self, clearing: str) -> list[Chore]:
        if clearing not in self._dealings:
            self._dealings[clearing] = self._deal(clearing)
        return self._dealings[clearing]

    def _deal(self, clearing: str) -> list[Chore]:
        shopper, found = self.shopper, []
        traders = self._situation.traders.get(clearing, ())
        if (sale := max((shopper.selling(trader) for trader in traders), default=0)) > 0:
            found.append(Chore(Activity.TRADE, sale))
        if (bargain := max((shopper.buying(trader, clearing) for trader in traders), default=0)) > 0:
            found += [Chore(Activity.TRADE, bargain * 0.8**turn) for turn in range(3)]
        if (help_ := shopper.best_hiring(clearing)) > 0:
            found += [Chore(Activity.HIRE, help_ * 0.6**turn) for turn in range(3)]
        return found

"""What he might set out to do, and which of it pays best for the days that it takes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from engine.core.decisions import Detail
from engine.realm.board import CLEARINGS, is_cave, tile_of
from engine.realm.bots.chores import WILD_TILES, Chores, worthwhile
from engine.realm.bots.perils import Perils
from engine.realm.bots.sites import Site
from engine.realm.bots.situation import Situation
from engine.realm.bots.stakes import PACE, Gain
from engine.realm.bots.ways import Ways
from engine.realm.content import CONTENT
from engine.realm.day.plans import Budget
from engine.realm.sets import original
from engine.realm.terms import Activity, Category, Curse, DiceTable

EARLY_TRAVEL = 0.6
WAIT = 4
"""The days for which he would lie in wait."""
CURIOSITY = 0.75
"""The share of an unknown site's haul that its guardians and its roads will leave him."""
CURSES_A_DAY = {Curse.EYEMIST: 0.8, Curse.SQUEAK: 1.5, Curse.WITHER: 1.5, Curse.ILL_HEALTH: 0.6}
LEAST_RATE = 0.05


@dataclass(frozen=True, slots=True)
class Errand:
    """It brings its `gain` in so many `days`, once he is at any of its `places`."""

    reason: str
    places: tuple[str, ...]
    gain: float
    days: float
    values: tuple[tuple[str, Detail], ...] = ()
    rate: float = 0


class Errands:
    def __init__(self, situation: Situation, budget: Budget, chores: Chores) -> None:
        self._situation, self._budget, self._chores = situation, budget, chores
        self._perils = Perils(situation, fresh=True)
        self.ways = Ways(situation, budget, self._toll)
        self._away = self.ways.outward(budget.place)

    def _toll(self, clearing: str) -> float:
        """Monsters in the way may catch him, even if he tries twice to hide."""
        foes = self._situation.monsters.get(clearing)
        return 0.3 - 0.1 * min(0, self._perils.fight(foes, False)) / PACE if foes else 0

    def _days_to(self, *places: str) -> float:
        return min((self._away[place].days for place in places if place in self._away), default=99)

    def _nearest(self, tile: str) -> str:
        return min(CLEARINGS[tile], key=self._days_to)

    def ranked(self) -> list[Errand]:
        """The best first, and last of all lying low."""
        left, home = self._situation.days_left, self._situation.who.home
        if home and all(line.score >= 0 for line in self._situation.own.score.lines):
            return [Errand("home", (home,), PACE, 0.5, (("place", home),), PACE), Errand("lie-low", (), 0, 0)]
        errands = [
            *self._lootings(),
            *self._explorations(),
            *self._hunts(),
            *self._dealings(),
            *self._cures(),
        ]
        # Early on, a journey brings him near more than the one thing that he set out for.
        rated: list[Errand] = []
        haste = max(EARLY_TRAVEL, 1 - left / 40)
        for errand in errands:
            travel = self._days_to(*errand.places)
            done = min(1, (left - travel) / errand.days)
            rate = errand.gain * done / (travel * haste + errand.days * done) if done > 0.3 else 0
            rated += [replace(errand, rate=rate)] * (rate > LEAST_RATE)
        return [*sorted(rated, key=lambda errand: -errand.rate), Errand("lie-low", (), 0, 0)]

    def _day_at(self, clearing: str, per_phase: float) -> tuple[float, float]:
        """What a day there costs or earns, with as many hides as pay, and the phases left for work."""
        situation, evening = self._situation, self._perils.evening(clearing)
        sunless = is_cave(clearing) or any(effect.forgoes_sunlight for effect in situation.effects)
        extras = [extra.activity for extra in self._budget.extras]
        phases = 2 + 2 * (not sunless) + extras.count(Activity.SEARCH)
        failing = (
            1.0
            if Curse.SQUEAK in situation.who.curses
            else 1 - situation.chances(DiceTable.HIDE, clearing)["hidden"]
        )
        days, company = [], 2 * sum(group.chance for group in situation.arrivals(clearing))
        for hides in range(evening.guarded, min(3, phases) + 1):
            seen = failing if evening.guarded else failing**hides
            working: float = min(phases, phases - hides + extras.count(Activity.HIDE))
            # Caught, he loses the day, and most of the next in coming back.
            working *= (
                (1 - seen) / (1 + 0.7 * seen) if evening.guarded else 1 - 0.6 * min(1, company) * failing
            )
            days.append((seen * evening.exposed + (1 - seen) * (evening.hidden - evening.prey), working))
        return max(days, key=lambda day: day[0] + per_phase * day[1] - (not day[1] and per_phase > 0) * 99)

    def _haul(self, site: Site) -> tuple[float, float]:
        """Its gain and its days."""
        gains = worthwhile(site)
        if not gains:
            return 0, 1
        finding = 0 if site.discovered else 1 / self._chores.prospector.finding(site.place)
        daily, working = self._day_at(site.place, sum(gains) / (len(gains) + finding))
        travel, left = self._days_to(site.place), self._situation.days_left
        hauls = [(0.0, 1.0)]
        for count in range(1, len(gains) + 1):
            days = (finding + count) / max(0.1, working)
            if travel + days <= left:
                hauls.append(
                    (sum(gains[:count]) + (daily * days if daily < 0 else daily * min(days, WAIT)), days)
                )
        return max(hauls, key=lambda haul: haul[0] / (travel + haul[1] + 1))

    def _lootings(self) -> Iterator[Errand]:
        for site in self._chores.prospector.known:
            gain, days = self._haul(site)
            gain += self._perils.evening(site.place).prey
            reason = "heap" if site.name == site.place else "loot" if site.discovered else "locate"
            yield Errand(
                reason, (site.place,), gain, max(0.5, days), (("site", site.name), ("place", site.place))
            )

    @cached_property
    def unexplored(self) -> list[str]:
        chits = self._situation.view.chits
        unknown = [tile for tile in WILD_TILES.of(self._situation.view.realms) if chits[tile].unknown]
        dwellings = self._situation.view.dwellings
        valleys = [
            tile for tile, known in chits.items() if known.unknown and CONTENT.tiles[tile].land == "valley"
        ]
        return unknown + ([] if "inn" in map(original, dwellings) else valleys)

    def _explorations(self) -> Iterator[Errand]:
        prospector, chits = self._chores.prospector, self._situation.view.chits
        unknown = [tile for tile in WILD_TILES.of(self._situation.view.realms) if chits[tile].unknown]
        unfound, here = prospector.unfound, self._budget.place
        hauls = [worthwhile(Site(name, here, False, prospector.gains(name, here))) for name in unfound]
        good = [gains for gains in hauls if gains]
        likely = min(0.75, 0.6 * len(good) / max(1, len(unknown)))
        haul, searches = (sum(map(count, good)) / max(1, len(good)) for count in (sum, len))
        # In a larger Realm he weighs no more tiles than one set has.
        nearest = sorted(unknown, key=lambda tile: self._days_to(*CLEARINGS[tile]))[: len(WILD_TILES)]
        for tile in (tile for tile in unknown if tile in nearest):
            near = self._nearest(tile)
            caves = sum(map(is_cave, CLEARINGS[tile])) / len(CLEARINGS[tile])
            days = likely * (1 + (searches + 1 / prospector.finding(near)) / (2.6 - 1.2 * caves))
            daily = self._day_at(near, 0.5)[0]
            gain = CURIOSITY * likely * haul + daily * (WAIT if daily > 0 else 1 + days)
            yield Errand(
                "explore", CLEARINGS[tile], gain, 1 + max(days, WAIT * (daily > 0)), (("tile", tile),)
            )

    def _hunts(self) -> Iterator[Errand]:
        situation = self._situation
        for place in {**situation.monsters, **situation.natives}:
            if self._days_to(place) < 6 and (prey := self._perils.evening(place).prey) > 0:
                risk = min(0, self._day_at(place, 0)[0])
                foes = situation.monsters.get(place) or next(iter(situation.natives[place].values()))
                yield Errand("hunt", (place,), prey + risk / 2, 0.8, (("foe", foes[0]), ("place", place)))
        for tile, chits in situation.view.chits.items():
            numbers = [CONTENT.map_chits[chit.id].clearing for chit in chits.known]
            haunts = [f"{tile}.{number}" for number in numbers if number] + [self._nearest(tile)] * bool(
                numbers
            )
            for place in haunts if not chits.unknown and self._days_to(*CLEARINGS[tile]) < 6 else ():
                if place not in situation.monsters:
                    yield Errand(
                        "lie-in-wait", (place,), WAIT * self._day_at(place, 0)[0], WAIT, (("place", place),)
                    )

    def _dealings(self) -> Iterator[Errand]:
        """A sale can wait until the end draws near, unless he passes by."""
        left, shopper = self._situation.days_left, self._chores.shopper
        for place, traders in self._situation.traders.items():
            travel = self._days_to(place)
            if travel < left:
                trader = max(traders, key=shopper.selling)
                pressing = left <= 1.25 * travel + 2
                gain = shopper.selling(trader) * (1.5 if pressing else 0.1) + min(
                    0, self._day_at(place, 0.5)[0]
                )
                yield Errand("sell", (place,), gain, 0.3, (("trader", trader), ("place", place)))
            if travel < min(left, 3):
                trader = max(traders, key=lambda one: shopper.buying(one, place))
                gain = 1.2 * shopper.buying(trader, place) + min(0, self._day_at(place, 0.5)[0])
                yield Errand("buy", (place,), gain, 1, (("trader", trader), ("place", place)))

    def _cures(self) -> Iterator[Errand]:
        """4.6.8b: a night at the Chapel, before the last, lifts all curses."""
        situation = self._situation
        chapels = [place for name, place in situation.view.dwellings.items() if original(name) == "chapel"]
        chapel, curses = min(chapels, key=self._days_to, default=None), situation.who.curses
        if not (chapel and curses) or (after := situation.days_left - self._days_to(chapel) - 1) < 0.5:
            return
        lines = {line.category: line for line in situation.own.score.lines}
        fame = situation.who.fame - lines[Category.FAME].recorded
        gold = situation.own.gold - lines[Category.GOLD].recorded + 20 * (Curse.ASHES in curses)
        gain = situation.stakes.worth(Gain(fame=fame + after * (Curse.DISGUST in curses), gold=gold))
        gain += after * sum(CURSES_A_DAY.get(curse, 0) for curse in curses)
        yield Errand("chapel", (chapel,), gain, 0.5)

    def first_night(self, errand: Errand) -> float:
        """What he must risk on arriving, however long he puts it off."""
        return min(0, self._day_at(min(errand.places, key=self._days_to), 0.5)[0]) if errand.places else 0

    def discovery(self, clearing: str) -> float:
        """What it is worth to turn up the chits of a tile on the way."""
        return 0.3 * (tile_of(clearing) in self.unexplored) * (self._situation.days_left > 5)

"""One character's position, with what is worked out about it once for each decision."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from engine.core.bots import Advice
from engine.core.decisions import DONE, Decision, Detail, Option
from engine.realm.board import tile_of
from engine.realm.bots.glancing import Glancer
from engine.realm.bots.guises import Guise, guises_of
from engine.realm.bots.stakes import Stakes
from engine.realm.chances.arrivals import Arrival, arriving_groups, waits_on_card
from engine.realm.chances.kits import Kit, kit_of, runner
from engine.realm.content import (
    APPEARANCES,
    CONTENT,
    COUNTERS,
    DEMONS,
    HORSE_OF,
    MEMBERS,
    MONSTERS,
    NATIVES,
    kind_of,
)
from engine.realm.effects import Effect, Roll, effects_from
from engine.realm.odds import meeting_chances, result_chances
from engine.realm.sets import set_of
from engine.realm.terms import DAYS_IN_WEEK, MIST, DiceTable, Period, Purpose, Relationship, Weight
from engine.realm.views import IndividualView, OwnView, View

UNLIKELY = 0.004


@lru_cache(maxsize=2048)
def _results(sources: tuple[str, ...], table: DiceTable, clearing: str) -> dict[str, float]:
    return result_chances(effects_from(sources), Roll(table, clearing))


@lru_cache(maxsize=512)
def _meetings(
    sources: tuple[str, ...], clearing: str, purpose: Purpose, level: Relationship
) -> dict[tuple[str, int], float]:
    return meeting_chances(effects_from(sources), clearing, purpose, level)


def _together(groups: Iterable[Arrival], apart: bool) -> list[Arrival]:
    """Where the chits are known, all the monsters of one row come on the same roll."""
    rows: dict[tuple[int | None, int], Arrival] = {}
    for group in groups:
        row = MONSTERS[group.monsters[0]].row, set_of(group.monsters[0]) if apart else 1
        others = rows[row].monsters if row in rows else ()
        rows[row] = Arrival(tuple(sorted({*others, *group.monsters})), group.chance)
    return list(rows.values())


OWN_DEADLINE = 3 * DAYS_IN_WEEK


class Situation:
    def __init__(self, view: View, decision: Decision, seed: int) -> None:
        self.view, self.decision, self.seed = view, decision, seed
        self._arrivals: dict[str, list[Arrival]] = {}

    # ---- the decision
    def offered(self, *verbs: str) -> list[Option]:
        return [option for option in self.decision.options if option.verb in verbs]

    def can(self, option_id: str) -> bool:
        return self.decision.option(option_id) is not None

    def say(self, option: Option | str, reason: str, then: Sequence[str] = (), **values: Detail) -> Advice:
        return Advice(
            option if isinstance(option, str) else option.id, reason, tuple(values.items()), tuple(then)
        )

    def let_pass(self, reason: str = "nothing-better") -> Advice:
        """The answer that changes least."""
        quiet = (self.decision.default, DONE, "pass", "decline")
        return self.say(
            next((one for one in quiet if one and self.can(one)), self.decision.options[0]), reason
        )

    # ---- the character
    @cached_property
    def own(self) -> OwnView:
        assert self.view.own
        return self.view.own

    @cached_property
    def who(self) -> IndividualView:
        return self.view.individuals[self.own.id]

    @property
    def is_his_own_choice(self) -> bool:
        return self.view.own is not None and self.decision.actor == self.view.own.id

    @cached_property
    def effects(self) -> list[Effect]:
        return self.who.effects

    @cached_property
    def days_left(self) -> int:
        """Counting today, until its Daylight is over. With no last day, he sets himself deadlines."""
        if self.view.enders:
            return 0
        if self.view.variant.is_open_ended:
            return OWN_DEADLINE - (self.view.day - 1) % OWN_DEADLINE
        return (
            self.view.last_day - self.view.day + (self.view.period not in (Period.EVENING, Period.MIDNIGHT))
        )

    @cached_property
    def stakes(self) -> Stakes:
        return Stakes(
            self.own.score, self.days_left, self.view.variant.is_open_ended and not self.view.enders
        )

    @cached_property
    def items(self) -> list[str]:
        return [item.id for item in self.who.belongings]

    @cached_property
    def strength(self) -> Weight:
        """What he can carry once he is rested."""
        chits = map(self.who.values_of, self.who.chits)
        return max([self.who.can_carry, *(chit.strength for chit in chits if chit.action.moves)])

    def chances(self, table: DiceTable, clearing: str) -> dict[str, float]:
        results = _results(self.who.sources, table, clearing)
        barred = table is DiceTable.HIDE and self.view.calendar.bars_hiding
        return dict.fromkeys(results, 0.0) if barred else results

    def meeting(self, clearing: str, purpose: Purpose, level: Relationship) -> dict[tuple[str, int], float]:
        return _meetings(self.who.sources, clearing, purpose, level)

    @cached_property
    def _move_times(self) -> list[int]:
        """By the weight that he carries, his best."""
        moves = [chit for chit in map(self.who.values_of, self.who.chits) if chit.action.moves]
        return [min((chit.time for chit in moves if chit.strength >= load), default=9) for load in Weight]

    @cached_property
    def _kit(self) -> Kit:
        return kit_of(self.who)

    def outruns(self, foes: Iterable[str]) -> bool:
        """With the chits that he has in play today."""
        moves = {name: COUNTERS[HORSE_OF.get(name, name)].light.move or 0 for name in foes}
        aloft = min(
            (time for name, time in moves.items() if name in MONSTERS and MONSTERS[name].flies), default=None
        )
        return runner(self._kit, self.who.pieces, min(moves.values()), aloft) is not None

    @cached_property
    def is_lamed(self) -> bool:
        """Whether his best Move chits are all out of play."""
        moves = (chit for chit in map(self.who.values_of, self.who.pieces) if chit.action.moves)
        return (
            min((chit.time for chit in moves if chit.strength >= self.who.load), default=9)
            > self._move_times[self.who.load]
        )

    def slowing(self, load: Weight) -> float:
        """The points a day that it costs him to run and dodge under a load."""
        light, laden = self._move_times[Weight.N], self._move_times[load]
        return (1.5 if light < 4 else 0.5) * min(2, laden - light)

    @cached_property
    def guises(self) -> list[Guise]:
        return guises_of(self.view, self.who)

    @cached_property
    def glancers(self) -> list[Glancer]:
        return [Glancer(self.view, guise.who) for guise in self.guises]

    # ---- the land
    @cached_property
    def monsters(self) -> dict[str, tuple[str, ...]]:
        """By clearing, those that would attack him."""
        kinds = [kind for kind in CONTENT.monsters if any(effect.wards_off(kind) for effect in self.effects)]
        return (
            {}
            if self.who.form == MIST
            else self._by_place(n for n in MONSTERS.of(self.view.realms) if kind_of(n) not in kinds)
        )

    @cached_property
    def demons(self) -> tuple[str, ...]:
        """Those in his clearing, whether or not he is safe from them."""
        return self._by_place(DEMONS.of(self.view.realms)).get(self.who.place, ())

    @cached_property
    def natives(self) -> dict[str, dict[str, tuple[str, ...]]]:
        """By clearing and then by group, those whom nobody has hired."""
        found: dict[str, dict[str, tuple[str, ...]]] = {}
        for group, members in MEMBERS.of(self.view.realms).items():
            for place, names in self._by_place(members).items():
                found.setdefault(place, {})[group] = names
        return found

    @cached_property
    def callers(self) -> dict[str, list[str]]:
        """7.13.4: by clearing, the groups that its dwelling may bring from the Setup Card."""
        found: dict[str, list[str]] = {}
        for box in APPEARANCES.of(self.view.realms).values():
            if box.group and waits_on_card(self.view.denizens[MEMBERS[box.group][0]]):
                for summons in box.summoned_by:
                    found.setdefault(self.view.dwellings.get(summons.call, ""), []).append(box.group)
        return found

    @cached_property
    def traders(self) -> dict[str, list[str]]:
        """By clearing."""
        found = {
            place: [group for group, names in groups.items() if NATIVES[names[0]].leader]
            for place, groups in self.natives.items()
        }
        for chit in self.view.visitors:
            if chit.place and CONTENT.visitors[chit.face].kind == "visitor":
                found.setdefault(chit.place, []).append(chit.face)
        return {place: traders for place, traders in found.items() if traders}

    @cached_property
    def hirelings(self) -> list[str]:
        """Those who are with him."""
        return [
            name
            for name, denizen in self.view.denizens.items()
            if denizen.employer == self.own.id and denizen.place == self.who.place
        ]

    def arrivals(self, clearing: str) -> list[Arrival]:
        if clearing not in self._arrivals:
            groups = [one for one in arriving_groups(self.view, clearing, self.who) if one.chance > UNLIKELY]
            self._arrivals[clearing] = (
                groups
                if self.view.chits[tile_of(clearing)].unknown
                else _together(groups, self.view.variant.separate_rolls)
            )
        return self._arrivals[clearing]

    def _by_place(self, names: Iterable[str]) -> dict[str, tuple[str, ...]]:
        found: dict[str, tuple[str, ...]] = {}
        for name in names:
            denizen = self.view.denizens[name]
            if denizen.place and not denizen.employer:
                found[denizen.place] = (*found.get(denizen.place, ()), name)
        return found

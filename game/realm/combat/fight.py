"""A battle as it is shown: taken from a view, or carried forward by events when the view has moved on."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from engine import Event
from engine.realm import events as e
from engine.realm.belongings import slot_of
from engine.realm.combat.limits import EFFORT_LIMIT
from engine.realm.combat.sheets import is_tremendous, with_parts
from engine.realm.content import ITEMS, OWNER_OF
from engine.realm.state import Play
from engine.realm.terms import ChitState, Lane, Stage, Weight
from engine.realm.views import BattleView, FighterView, IndividualView, ItemView, View

_FRESH = FighterView(None, Play(), (), 0, EFFORT_LIMIT, 0, False)


@dataclass(slots=True)
class Fight:
    """`attackers` and `lanes` go by a sheet's owner. The `fallen` stay in place until the round ends."""

    clearing: str
    monsters: tuple[str, ...]
    fighters: dict[str, FighterView]
    individuals: dict[str, IndividualView]
    round: int = 1
    stage: Stage = Stage.LURING
    quiet_rounds: int = 0
    dark: frozenset[str] = frozenset()
    fallen: frozenset[str] = frozenset()
    attackers: dict[str, tuple[str, ...]] = field(default_factory=dict)
    lanes: dict[str, dict[str, Lane]] = field(default_factory=dict)

    @classmethod
    def of(cls, battle: BattleView, view: View) -> "Fight":
        return cls(
            battle.clearing,
            battle.monsters,
            dict(battle.fighters),
            dict(view.individuals),
            battle.round,
            battle.stage,
            battle.quiet_rounds,
            frozenset(battle.dark),
            attackers={owner: sheet.attackers for owner, sheet in battle.sheets.items()},
            lanes={owner: dict(sheet.lanes) for owner, sheet in battle.sheets.items()},
        )

    @classmethod
    def opening(cls, began: e.BattleBegan, view: View) -> "Fight":
        fighters = dict.fromkeys(began.characters, _FRESH)
        return cls(began.clearing, began.monsters, fighters, dict(view.individuals))

    # ---- questions
    @property
    def owners(self) -> list[str]:
        """Everyone who has a sheet."""
        return list(dict.fromkeys([*self.fighters, *self.attackers, *self.lanes]))

    @property
    def in_lanes(self) -> bool:
        return self.stage in (Stage.MELEE, Stage.RESULTS, Stage.FATIGUE)

    @property
    def unassigned(self) -> list[str]:
        return [monster for monster in self.monsters if not self.victim_of(monster)]

    def victim_of(self, counter: str) -> str | None:
        monster = OWNER_OF.get(counter, counter)
        return next((owner for owner, names in self.attackers.items() if monster in names), None)

    def sheet_of(self, name: str) -> str | None:
        """The sheet on which someone is struck."""
        if name in self.fighters:
            return name
        return next((owner for owner, lanes in self.lanes.items() if name in lanes), self.victim_of(name))

    def foes_of(self, owner: str) -> list[str]:
        """The counters that attack someone, heads and clubs among them."""
        return with_parts(self.attackers.get(owner, ()))

    def aiming_at(self, monster: str) -> list[str]:
        return [name for name, fighter in self.fighters.items() if fighter.target == monster]

    def is_red(self, counter: str) -> bool:
        return is_tremendous(counter) and counter in self.dark

    def play_of(self, name: str) -> Play | None:
        return self.fighters[name].play if name in self.fighters else None

    def in_use(self, name: str) -> list[ItemView]:
        who = self.individuals.get(name)
        return [item for item in who.belongings if item.active] if who else []

    def weapon_of(self, name: str) -> ItemView | None:
        return next((item for item in self.in_use(name) if slot_of(item.id) == "weapon"), None)

    def armor_of(self, name: str) -> list[ItemView]:
        return [item for item in self.in_use(name) if ITEMS[item.id].armor]

    # ---- going forward
    def after(self, events: Iterable[Event]) -> "Fight":
        fight = replace(
            self,
            fighters=dict(self.fighters),
            individuals=dict(self.individuals),
            attackers=dict(self.attackers),
            lanes=dict(self.lanes),
        )
        for event in events:
            fight._move_counters(event)
            fight._change_people(event)
        return fight

    def _move_counters(self, event: Event) -> None:
        match event:
            case e.RoundBegan():
                self._begin_round(event.round)
            case e.Lured() | e.Assigned():
                self._unassign(event.monsters)
                self.attackers[event.who] = (*self.attackers.get(event.who, ()), *event.monsters)
            case e.RanAway():
                self.stage = Stage.ENCOUNTER
                self.attackers.pop(event.who, None)
                self._fighter(event.who, ran=True)
            case e.Targeted():
                self.stage = Stage.TARGETS
                self._fighter(event.who, target=event.target)
            case e.PlayRevealed():
                self.stage = Stage.RESULTS
                self._fighter(event.who, play=event.play, target=event.target)
            case e.Repositioned():
                self.lanes[event.owner] = {counter: lane for counter, _was, lane in event.moves}
            case e.TacticsRolled():
                self.dark ^= set(event.flipped)
            case e.Seized():
                self.dark |= {event.monster}
            case e.DenizenKilled():
                self.fallen |= set(with_parts([event.denizen]))
            case e.Died():
                self.fallen |= {event.who}

    def _change_people(self, event: Event) -> None:
        match event:
            case e.Unhidden():
                self._individual(event.who, hidden=False)
            case e.WentBerserk():
                self._individual(event.who, berserk=True, vulnerability=Weight.T)
            case e.WeaponTurned():
                self._item(event.who, event.weapon, alerted=event.alerted)
            case e.ArmorHarmed():
                self._item(event.who, event.armor, damaged=True, active=not event.destroyed)
            case e.Hit(outcome="wounded") if event.target in self.fighters:
                self._fighter(event.target, wounds=self.fighters[event.target].wounds + 1)
            case e.ChitChanged() if event.who in self.individuals:
                self._individual(
                    event.who, chits={**self.individuals[event.who].chits, event.chit: event.now}
                )
                if event.now is ChitState.WOUNDED and event.who in self.fighters:
                    self._fighter(event.who, wounds=max(0, self.fighters[event.who].wounds - 1))

    def _begin_round(self, number: int) -> None:
        gone = self.fallen | {name for name, fighter in self.fighters.items() if fighter.ran}
        self.round, self.stage, self.lanes = number, Stage.LURING, {}
        self._unassign(gone)
        self.monsters = tuple(monster for monster in self.monsters if monster not in gone)
        self.fighters = {name: _FRESH for name in self.fighters if name not in gone}
        self.attackers = {name: foes for name, foes in self.attackers.items() if name in self.fighters}
        self.dark = frozenset(
            name for name in self.dark - gone if not self.is_red(name) or self.victim_of(name)
        )
        self.fallen = frozenset()

    def _unassign(self, monsters: Iterable[str]) -> None:
        leaving = set(monsters)
        self.attackers = {
            owner: tuple(name for name in names if name not in leaving)
            for owner, names in self.attackers.items()
        }

    def _fighter(self, name: str, **changes: Any) -> None:
        self.fighters[name] = replace(self.fighters[name], **changes)

    def _individual(self, name: str, **changes: Any) -> None:
        if name in self.individuals:
            self.individuals[name] = replace(self.individuals[name], **changes)

    def _item(self, name: str, item_id: str, **changes: Any) -> None:
        if who := self.individuals.get(name):
            items = (replace(item, **changes) if item.id == item_id else item for item in who.belongings)
            self._individual(name, belongings=tuple(items))

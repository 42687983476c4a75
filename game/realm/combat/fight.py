"""A battle as it is shown."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from engine.realm.belongings import slot_of
from engine.realm.board import is_cave
from engine.realm.combat import blows
from engine.realm.combat.layout import body_of
from engine.realm.combat.limits import EFFORT_LIMIT
from engine.realm.combat.sheets import is_tremendous
from engine.realm.components import ActionChit, Counter
from engine.realm.content import (
    COUNTERS,
    CREATURES,
    ITEMS,
    MONSTERS,
    NATIVES,
    PART_OF,
    SPELLS,
    hardiness,
)
from engine.realm.magic.bewitching import PACIFYING
from engine.realm.state import Play
from engine.realm.terms import MIST, Lane, Stage, Weight
from engine.realm.variants import BASIC_GAME, Variant
from engine.realm.views import BattleView, CastingView, FighterView, IndividualView, ItemView, View


def fresh_fighter(absent: bool) -> FighterView:
    return FighterView(None, Play(), (), 0, EFFORT_LIMIT, 0, False, absent)


@dataclass(slots=True)
class Fight:
    """`attackers`, `lanes` and `aims` go by a sheet's owner. The `fallen` lie there until the round ends."""

    clearing: str
    denizens: tuple[str, ...]
    fighters: dict[str, FighterView]
    individuals: dict[str, IndividualView]
    employers: dict[str, str]
    mounts: dict[str, str]
    hidden: frozenset[str]
    battling: dict[str, tuple[str, ...]]
    round: int = 1
    stage: Stage = Stage.LURING
    quiet_rounds: int = 0
    dark: frozenset[str] = frozenset()
    fallen: frozenset[str] = frozenset()
    grips: dict[str, str] = field(default_factory=dict)
    attackers: dict[str, tuple[str, ...]] = field(default_factory=dict)
    lanes: dict[str, dict[str, Lane]] = field(default_factory=dict)
    aims: dict[str, str | None] = field(default_factory=dict)
    calm: bool = False
    castings: tuple[CastingView, ...] = ()
    forms: dict[str, str] = field(default_factory=dict)
    altered: dict[str, Counter] = field(default_factory=dict)
    view: View | None = field(default=None, compare=False, repr=False)
    watchful: frozenset[str] = frozenset()
    forestalled: frozenset[str] = frozenset()

    @classmethod
    def opening(cls, clearing: str, view: View) -> "Fight":
        """Everyone who is in the clearing, before anyone attacks."""
        here = {name: denizen for name, denizen in view.denizens.items() if denizen.place == clearing}
        employers = {name: denizen.employer for name, denizen in here.items() if denizen.employer}
        standing = {name: who for name, who in view.individuals.items() if who.place == clearing}
        fighters = {
            name: fresh_fighter(False)
            for name, who in standing.items()
            if not (who.employer or who.road or who.aloft or who.in_forest)
        }
        fighters |= {name: fresh_fighter(True) for name in employers.values() if name not in fighters}
        hidden = [name for name, denizen in here.items() if denizen.hidden]
        return cls(
            clearing,
            tuple(here),
            fighters,
            dict(view.individuals),
            employers,
            {
                name: denizen.horse
                for name, denizen in here.items()
                if denizen.horse and not is_cave(clearing)
            },
            frozenset(hidden + [name for name, who in standing.items() if who.hidden]),
            dict(view.battle.battling) if view.battle and view.battle.clearing == clearing else {},
            castings=view.castings,
            forms={name: one.form for some in (here, standing) for name, one in some.items() if one.form},
            altered=dict(view.counters),
            view=view,
        )

    @classmethod
    def of(cls, battle: BattleView, view: View) -> "Fight":
        fight = cls.opening(battle.clearing, view)
        fight.fighters, fight.dark, fight.grips = (
            dict(battle.fighters),
            frozenset(battle.dark),
            dict(battle.grips),
        )
        fight.round, fight.stage, fight.quiet_rounds = battle.round, battle.stage, battle.quiet_rounds
        fight.calm = battle.calm
        fight.watchful, fight.forestalled = frozenset(battle.watchful), frozenset(battle.forestalled)
        for owner, sheet in battle.sheets.items():
            fight.attackers[owner], fight.lanes[owner] = sheet.attackers, dict(sheet.lanes)
            fight.aims[owner] = sheet.target
        return fight

    @property
    def variant(self) -> Variant:
        return self.view.variant if self.view else BASIC_GAME

    # ---- sides
    @property
    def present(self) -> list[str]:
        """The characters who stood in the clearing as the round began."""
        return [name for name, fighter in self.fighters.items() if not fighter.absent]

    def controller(self, counter: str) -> str | None:
        return counter if counter in self.fighters else self.employers.get(body_of(counter))

    def hirelings_of(self, character: str) -> list[str]:
        return [name for name in self.denizens if self.employers.get(name) == character]

    def battled_by(self, group: str) -> list[str]:
        return [name for name in self.fighters if group in self.battling.get(name, ())]

    def is_hostile(self, denizen: str, character: str) -> bool:
        """8.2.3c."""
        if (
            denizen in self.employers
            or not self.can_fight(denizen)
            or character in self.pacifiers_of(denizen)
        ):
            return False
        return denizen in MONSTERS or character in self.battled_by(NATIVES[denizen].group)

    # ---- magic
    def spells_on(self, name: str) -> list[CastingView]:
        return [casting for casting in self.castings if name in casting.bearers and not casting.pending]

    def spell_of(self, name: str) -> CastingView | None:
        """The spell that takes the place of his attack: one yet to come to life, or an Attack spell."""
        his = (casting for casting in self.castings if casting.who == name)
        return next(
            (casting for casting in his if casting.pending or self.variant.is_attack(casting.spell)), None
        )

    def can_fight(self, name: str) -> bool:
        at_peace = any(casting.spell == "peace" and name in casting.working for casting in self.castings)
        return not at_peace and self.forms.get(name) != MIST

    def pacifiers_of(self, name: str) -> list[str]:
        return [c.who for c in self.castings if c.spell in PACIFYING and name in c.working and c.who]

    def seen_as(self, name: str) -> str:
        """What to call anyone: a transformed denizen goes by the form that its counter shows."""
        return name if name in self.fighters else self.forms.get(name, name)

    def counter(self, name: str) -> Counter:
        return self.altered.get(name) or CREATURES.get(self.forms.get(name, "")) or COUNTERS[name]

    def hardiness(self, name: str) -> tuple[Weight, bool]:
        """What kills anyone, and whether he is armored. A character in his own shape is taken as bare."""
        if name in self.fighters and name not in self.forms:
            return self.individuals[name].vulnerability, False
        return hardiness(self.forms.get(name, name))

    def values_of(self, who: str, piece: str) -> ActionChit:
        return self.individuals[who].values_of(piece)

    def blow_of(self, counter: str, dark: bool, target: str, lane: Lane) -> blows.Blow | None:
        if not self.can_fight(body_of(counter)) or counter in self.forestalled:
            return None
        return blows.counter_blow(counter, dark, target, lane, self.counter(counter))

    def can_grip(self, counter: str) -> bool:
        return is_tremendous(self.forms.get(counter, counter))

    # ---- sheets
    @property
    def owners(self) -> list[str]:
        """Everyone who has a sheet."""
        return [*self.present, *filter(self.has_sheet, self.denizens)]

    def has_sheet(self, denizen: str) -> bool:
        holds_from_afar = denizen in self.grips and not self.victim_of(denizen)
        return bool(self.attackers.get(denizen) or self.lanes.get(denizen)) or holds_from_afar

    @property
    def in_lanes(self) -> bool:
        return self.stage in (Stage.MELEE, Stage.RESULTS, Stage.FATIGUE)

    @property
    def unassigned(self) -> list[str]:
        attacking = {name for names in self.attackers.values() for name in names}
        return [name for name in self.denizens if name not in attacking and not self.has_sheet(name)]

    def counters_of(self, denizens: Iterable[str]) -> tuple[str, ...]:
        """Each with its head, club or horse."""
        sets = (
            (name, None if name in self.forms else PART_OF.get(name) or self.mounts.get(name))
            for name in denizens
        )
        return tuple(counter for counters in sets for counter in counters if counter)

    def victim_of(self, counter: str) -> str | None:
        """The owner of the sheet on which it is an attacker."""
        body = body_of(counter)
        return next((owner for owner, names in self.attackers.items() if body in names), None)

    def sheet_of(self, name: str) -> str | None:
        """The sheet on which someone is struck."""
        return self.victim_of(name) or (body_of(name) if body_of(name) in self.owners else None)

    def foes_of(self, owner: str) -> tuple[str, ...]:
        """The counters that attack someone on his sheet."""
        return self.counters_of(self.attackers.get(owner, ()))

    def holders_of(self, name: str) -> list[str]:
        holds = self.grips | {who: fighter.holding for who, fighter in self.fighters.items()}
        return [holder for holder, victim in holds.items() if victim == name]

    def target_of(self, name: str) -> str | None:
        """8.4.2: whom anyone attacks, if that is settled."""
        if name in self.fighters:
            return self.fighters[name].target
        if known := self.grips.get(name) or self.victim_of(name) or self.aims.get(name):
            return known
        attackers = self.attackers.get(name, ())
        return attackers[-1] if len(attackers) == 1 or (attackers and name not in self.employers) else None

    def zones(self, owner: str) -> list[tuple[str, ...]]:
        """8.4.2f: on a denizen's sheet the other attackers, the defender, and his target."""
        if owner in self.fighters:
            return [self.foes_of(owner)]
        attackers, target = self.attackers.get(owner, ()), self.target_of(owner)
        parts = [name for name in attackers if name != target], [owner], [n for n in attackers if n == target]
        return [self.counters_of(names) for names in parts]

    def targets_of(self, character: str) -> list[str]:
        """Those at whom he aims his spell, or else the one whom he attacks."""
        spell, target = self.spell_of(character), self.fighters[character].target
        if spell is None:
            return [target] if target else []
        everyone = [*self.denizens, *self.present]
        if SPELLS[spell.spell].attack and self.clearing in spell.targets:
            return everyone
        return [name for name in spell.targets if name in everyone]

    def aiming_at(self, name: str) -> list[str]:
        return [who for who in self.fighters if name in self.targets_of(who)]

    def is_attacked(self, name: str) -> bool:
        return bool(self.attackers.get(name) or self.holders_of(name) or self.aiming_at(name))

    def is_threatened(self, name: str) -> bool:
        """Attacked by someone who has an attack on either side, as a Squirrel has not."""
        foes = self.foes_of(name)
        armed = any(self.blow_of(foe, dark, name, Lane.THRUST) for foe in foes for dark in (False, True))
        return armed or bool(self.holders_of(name) or self.aiming_at(name))

    def is_red(self, counter: str) -> bool:
        return self.can_grip(counter) and counter in self.dark

    def front_of(self, denizen: str) -> str:
        """8.4.9i: the counter that maneuvers for him, and takes the blows."""
        return denizen if denizen in self.forms else self.mounts.get(denizen, denizen)

    def move_time(self, denizen: str, dark: bool | None = None) -> int:
        front = self.front_of(denizen)
        return self.counter(front).face(front in self.dark if dark is None else dark).move or 0

    # ---- characters
    def play_of(self, name: str) -> Play | None:
        return self.fighters[name].play if name in self.fighters else None

    def in_use(self, name: str) -> list[ItemView]:
        who = self.individuals.get(name)
        return [item for item in who.belongings if item.active] if who else []

    def weapon_of(self, name: str) -> ItemView | None:
        held = (item for item in self.in_use(name) if slot_of(item.id) == "weapon")
        return None if name in self.forms else next(held, None)

    def steed_of(self, name: str) -> str | None:
        """10.D.3.3: a character's active horse, where rivals may aim at it."""
        rides = self.variant.optional_combat and name in self.fighters and name not in self.forms
        return next((item.id for item in self.in_use(name) if rides and slot_of(item.id) == "horse"), None)

    def armor_of(self, name: str) -> list[ItemView]:
        return [item for item in self.in_use(name) if ITEMS[item.id].armor and name not in self.forms]

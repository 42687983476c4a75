"""4.6.10f.2: what simultaneous magic does to chits and armor."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from engine.realm.belongings import harm_armor
from engine.realm.chits import set_chits
from engine.realm.content import kind_of
from engine.realm.events import ArmorRepaired
from engine.realm.state import Individual, RealmTable
from engine.realm.terms import ChitState


@dataclass(slots=True)
class Instant:
    """Results gathered from spells that work at one instant. Healing and harm to one piece cancel out."""

    healed: list[str] = field(default_factory=list)
    hurt: dict[str, ChitState] = field(default_factory=dict)
    repaired: dict[str, str] = field(default_factory=dict)
    """Armor, with its owner; so too for `rusted`."""
    rusted: dict[str, str] = field(default_factory=dict)
    doomed: dict[str, list[str]] = field(default_factory=dict)
    """Who dies, and by whose spells."""
    cause: str = "pit"

    def heal(self, who: Individual) -> None:
        """4.6.9e: no spell touches the chits of someone transmorphized."""
        self.healed += [c for c, now in who.chits.items() if now is not ChitState.COMMITTED and not who.form]

    def harm(self, who: Individual, chits: Iterable[str], now: ChitState) -> None:
        for chit in () if who.form else chits:
            if who.chits[chit] is not ChitState.COMMITTED and self.hurt.get(chit) is not ChitState.WOUNDED:
                self.hurt[chit] = now

    def doom(self, names: Iterable[str], caster: str | None) -> None:
        for name in names:
            self.doomed.setdefault(name, []).extend([caster] if caster else [])

    def mark_pieces(self, table: RealmTable) -> None:
        state = table.state
        for chit in dict.fromkeys((*self.healed, *self.hurt)):
            who = state.individuals[kind_of(chit)]
            if chit not in self.healed:
                set_chits(table, who, [chit], self.hurt[chit])
            elif chit not in self.hurt and who.chits[chit] in (ChitState.FATIGUED, ChitState.WOUNDED):
                set_chits(table, who, [chit], ChitState.ACTIVE)
        for armor, owner in (self.repaired | self.rusted).items():
            if armor not in self.repaired:
                harm_armor(table, state.individuals[owner], armor, shattering=False)
            elif armor not in self.rusted and state.items[armor].damaged:
                state.items[armor].damaged = False
                table.emit(ArmorRepaired(owner, armor))

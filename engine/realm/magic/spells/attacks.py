"""8.4.4a: Attack spells, which strike in the melee."""

from dataclasses import replace

from engine.realm.combat.sheets import battle_of, combatants
from engine.realm.magic.instant import Instant
from engine.realm.magic.spells.base import Working, working
from engine.realm.state import Casting, RealmTable
from engine.realm.terms import SPELL, Lane


@working("stones_fly", "fiery_blast", "lightning_bolt")
class Missile(Working):
    lane = Lane.THRUST

    def work(self, table: RealmTable, casting: Casting, instant: Instant) -> None:
        """The attack is laid in a circle for him, so that it is not forgotten."""
        if fighter := battle_of(table.state).fighters.get(casting.caster):
            fighter.play = replace(fighter.play, attack=SPELL, attack_lane=self.lane)


@working("roof_collapses")
class RoofCollapses(Missile):
    lane = Lane.SMASH

    def work(self, table: RealmTable, casting: Casting, instant: Instant) -> None:
        casting.targets = combatants(table.state) or casting.targets
        super().work(table, casting, instant)

"""4.6.10g: spells that undo others."""

from engine.realm.combat.sheets import battle_of
from engine.realm.content import DEMONS
from engine.realm.magic.breaking import dispel, end_spell, spells_in
from engine.realm.magic.curses import lift
from engine.realm.magic.energizing import colour_chits, spend_colour
from engine.realm.magic.instant import Instant
from engine.realm.magic.spells.base import Working, working
from engine.realm.potions import undo_magic
from engine.realm.state import Casting, RealmTable
from engine.realm.terms import Curse


@working("exorcise")
class Exorcise(Working):
    supreme = True

    def work(self, table: RealmTable, casting: Casting, instant: Instant) -> None:
        state, clearing = table.state, casting.targets[0]
        instant.doom([name for name in state.monsters_in(clearing) if name in DEMONS], casting.caster)
        for other in [other for other in state.castings if other.pending]:
            end_spell(table, other, "cancelled")
        for other in spells_in(state, clearing):
            if other.spell != casting.spell:
                dispel(table, other, clearing)
        for who in state.individuals_in(clearing):
            lift(table, who, Curse)
            for piece in colour_chits(state, who):
                spend_colour(table, who, piece)


@working("dissolve_spell", "remedy")
class Dissolve(Working):
    def work(self, table: RealmTable, casting: Casting, instant: Instant) -> None:
        undo_magic(table, casting.targets[0], battle_of(table.state).clearing)

"""The powers of treasure cards, while they are active."""

from engine.realm.effects.base import Effect, Roll, effect, grant_phase
from engine.realm.terms import LOOT_TABLES, Activity, DiceTable

grant_phase("7_league_boots", Activity.MOVE)
grant_phase("cloak_of_mist", Activity.HIDE)
grant_phase("magic_spectacles", Activity.SEARCH)
grant_phase("regent_of_jewels", Activity.TRADE)
grant_phase("royal_sceptre", Activity.HIRE)
grant_phase("shielded_lantern", where="cave")


@effect("deft_gloves")
class DeftGloves(Effect):
    def one_die(self, roll: Roll) -> bool:
        return roll.table in LOOT_TABLES


@effect("lost_keys")
class LostKeys(Effect):
    opens_doors = True


@effect("shoes_of_stealth")
class ShoesOfStealth(Effect):
    def one_die(self, roll: Roll) -> bool:
        return roll.table is DiceTable.HIDE

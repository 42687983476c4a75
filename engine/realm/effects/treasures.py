"""The powers of treasure cards, while they are active."""

from engine.realm.board import tile_of
from engine.realm.components import ActionChit
from engine.realm.content import CONTENT
from engine.realm.effects.base import Effect, Roll, effect, grant_phase
from engine.realm.sets import original
from engine.realm.terms import LOOT_TABLES, Action, Activity, DiceTable, Weight

NO_LIMIT = 99

grant_phase("7_league_boots", Activity.MOVE)
grant_phase("ancient_telescope", Activity.PEER, "mountain")
grant_phase("cloak_of_mist", Activity.HIDE)
grant_phase("magic_spectacles", Activity.SEARCH)
grant_phase("regent_of_jewels", Activity.TRADE)
grant_phase("royal_sceptre", Activity.HIRE)
grant_phase("shielded_lantern", where="cave")
grant_phase("toadstool_circle", Activity.ENCHANT, "here")
grant_phase("toadstool_ring", Activity.ENCHANT)


@effect("crystal_ball")
class CrystalBall(Effect):
    works_from_afar = True


@effect("dragon_essence")
class DragonEssence(Effect):
    smokes = True


@effect("flowers_of_rest")
class FlowersOfRest(Effect):
    lulls = True


@effect("poultice_of_health")
class PoulticeOfHealth(Effect):
    extra_rest = 1


@effect("timeless_jewel", "prophecy")
class TimelessJewel(Effect):
    improvises = True


@effect("cloven_hoof", "bad_luck")
class ClovenHoof(Effect):
    def modifier(self, roll: Roll) -> int:
        return 1


@effect("deft_gloves")
class DeftGloves(Effect):
    def one_die(self, roll: Roll) -> bool:
        return roll.table in LOOT_TABLES


@effect("lost_keys")
class LostKeys(Effect):
    opens_doors = True


@effect("lucky_charm")
class LuckyCharm(Effect):
    def one_die(self, roll: Roll) -> bool:
        return True


@effect("magic_wand")
class MagicWand(Effect):
    picks_red_die = True


class _Map(Effect):
    call: str

    def modifier(self, roll: Roll) -> int:
        names = (original(tile_of(roll.clearing)), *(CONTENT.map_chits[chit].call for chit in roll.map_chits))
        return -1 if roll.table is DiceTable.LOCATE and self.call in names else 0


@effect("map_of_lost_castle")
class MapOfLostCastle(_Map):
    call = "lost_castle"


@effect("map_of_lost_city")
class MapOfLostCity(_Map):
    call = "lost_city"


@effect("map_of_ruins")
class MapOfRuins(_Map):
    call = "ruins"


@effect("shoes_of_stealth")
class ShoesOfStealth(Effect):
    def one_die(self, roll: Roll) -> bool:
        return roll.table is DiceTable.HIDE


@effect("belt_of_strength")
class BeltOfStrength(Effect):
    precedence = 1

    def alter(self, chit: ActionChit, printed: ActionChit) -> ActionChit:
        if chit.action is Action.MAGIC:
            return chit
        return chit.model_copy(update={"strength": Weight(Weight.M + chit.effort)})


@effect("garb_of_speed")
class GarbOfSpeed(Effect):
    precedence = 1
    slowest = 5

    def alter(self, chit: ActionChit, printed: ActionChit) -> ActionChit:
        return chit.model_copy(update={"time": self.slowest - chit.effort})


@effect("draught_of_speed")
class DraughtOfSpeed(GarbOfSpeed):
    precedence = 2
    slowest = 4


@effect("vial_of_healing")
class VialOfHealing(Effect):
    mends_wounds = True


@effect("gripping_dust")
class GrippingDust(Effect):
    keeps_alerted = True


@effect("oil_of_poison", "poison")
class OilOfPoison(Effect):
    extra_stars = 1


@effect("ointment_of_bite")
class OintmentOfBite(Effect):
    hits_on_ties = True


@effect("penetrating_grease")
class PenetratingGrease(Effect):
    ignores_armor = True


@effect("reflecting_grease")
class ReflectingGrease(Effect):
    armor_stops_wounds = True


@effect("girtle_of_energy")
class GirtleOfEnergy(Effect):
    effort_limit = 3


@effect("potion_of_energy")
class PotionOfEnergy(Effect):
    effort_limit = NO_LIMIT


@effect("battle_bracelets")
class BattleBracelets(Effect):
    shifts = "attack"


@effect("elusive_cloak")
class ElusiveCloak(Effect):
    shifts = "maneuver"

"""The characters' special advantages."""

from engine.realm.board import is_cave, tile_of
from engine.realm.components import MapChit
from engine.realm.effects.base import Effect, Roll, effect, grant_phase
from engine.realm.sets import original
from engine.realm.terms import SEARCH_TABLES, Activity, DiceTable, Purpose
from engine.realm.variants.stages import SEASONED

FIELDCRAFT = (DiceTable.HIDE, DiceTable.MEETING, *SEARCH_TABLES)

grant_phase("stamina", Activity.MOVE)
grant_phase("robust", Activity.REST)
grant_phase("health", Activity.REST)
grant_phase("elusiveness", Activity.HIDE)
grant_phase("magical_paraphernalia", Activity.ALERT)
grant_phase("aura_of_power", Activity.ENCHANT)
grant_phase("reputation", where="dwelling")
grant_phase(SEASONED)


@effect("aim")
class Aim(Effect):
    def modifier(self, roll: Roll) -> int:
        return -1 if roll.table is DiceTable.MISSILE else 0


@effect("archer")
class Archer(Effect):
    def one_die(self, roll: Roll) -> bool:
        return roll.table is DiceTable.MISSILE and roll.weapon in ("light_bow", "medium_bow", "crossbow")


@effect("barter")
class Barter(Effect):
    def one_die(self, roll: Roll) -> bool:
        return roll.purpose is Purpose.TRADE


@effect("berserk")
class Berserk(Effect):
    """The Berserk chit itself carries this advantage."""


@effect("cave_knowledge")
class CaveKnowledge(Effect):
    def one_die(self, roll: Roll) -> bool:
        return roll.table in FIELDCRAFT and is_cave(roll.clearing)


@effect("clever", "premonition")
class Clever(Effect):
    picks_turn = True


@effect("concealment")
class Concealment(Effect):
    def one_die(self, roll: Roll) -> bool:
        return roll.table is DiceTable.HIDE


@effect("disembodied", "phantom_glass")
class Disembodied(Effect):
    magic_sight = True


@effect("experience")
class Experience(Effect):
    knows_roads = True


@effect("familiar")
class Familiar(Effect):
    has_familiar = True


@effect("fear")
class Fear(Effect):
    def one_die(self, roll: Roll) -> bool:
        return roll.table is DiceTable.MEETING


@effect("honor")
class Honor(Effect):
    def modifier(self, roll: Roll) -> int:
        return -1 if roll.table is DiceTable.MEETING else 0


@effect("heavenly_protection", "pentangle")
class HeavenlyProtection(Effect):
    def wards_off(self, monster_kind: str) -> bool:
        return monster_kind in ("demon", "winged_demon", "imp")


@effect("knowledge")
class Knowledge(Effect):
    def modifier(self, roll: Roll) -> int:
        return -1 if roll.table is DiceTable.READING_RUNES else 0


@effect("learning", "lore")
class Lore(Effect):
    def one_die(self, roll: Roll) -> bool:
        return roll.table is DiceTable.READING_RUNES


@effect("peace_with_nature")
class PeaceWithNature(Effect):
    """The Druid's advantage, and the spell of that name."""

    def quiets(self, chit: MapChit) -> bool:
        return chit.kind in ("warning", "sound")


@effect("short_legs")
class ShortLegs(Effect):
    forgoes_sunlight = True
    extra_rest = 1


@effect("tracking_skills")
class TrackingSkills(Effect):
    def one_die(self, roll: Roll) -> bool:
        return roll.table in FIELDCRAFT and original(tile_of(roll.clearing)).endswith("_woods")

"""What spells do for as long as they work. Some share an effect with an advantage or a treasure."""

from collections.abc import Mapping

from engine.realm.components import ActionChit, MagicType
from engine.realm.effects.base import Effect, Roll, effect, grant_phase
from engine.realm.terms import SEARCH_TABLES, Action, Activity, Weight

grant_phase("blazing_light", where="here")
grant_phase("blend_into_background", Activity.HIDE)
grant_phase("see_hidden_signs", Activity.SEARCH)
grant_phase("sense_danger", Activity.ALERT)

RETYPING: dict[str, Mapping[MagicType | None, MagicType]] = {
    "witchs_brew": {"II": "IV", "VIII": "III"},
    "faerie_lights": {"III": "II", "VII": "VI"},
    "elemental_spirit": {"IV": "VIII", "VI": "V"},
}
"""4.6.10c."""


def _retype(spell: str) -> None:
    @effect(spell)
    class Retype(Effect):
        def alter(self, chit: ActionChit, printed: ActionChit) -> ActionChit:
            return chit.model_copy(
                update={"magic_type": RETYPING[spell].get(chit.magic_type, chit.magic_type)}
            )


for _spell in RETYPING:
    _retype(_spell)


@effect("unleash_power")
class UnleashPower(Effect):
    def alter(self, chit: ActionChit, printed: ActionChit) -> ActionChit:
        strength = Weight(min(Weight.T, max(Weight.L, printed.time - 2)))
        return chit.model_copy(update={"action": Action.MOVE_FIGHT, "strength": strength, "magic_type": None})


@effect("elven_grace")
class ElvenGrace(Effect):
    def alter(self, chit: ActionChit, printed: ActionChit) -> ActionChit:
        return chit.model_copy(update={"time": int(printed.strength)}) if chit.action is Action.MOVE else chit

    def move_time(self, size: Weight, time: int) -> int:
        return int(size)


@effect("fog")
class Fog(Effect):
    fogs = True


@effect("illusion")
class Illusion(Effect):
    def modifier(self, roll: Roll) -> int:
        return 1 if roll.table in SEARCH_TABLES else 0


@effect("lost")
class Lost(Effect):
    misleads = True


@effect("world_fades")
class WorldFades(Effect):
    fades = True
    magic_sight = True

"""10.A.6: the optional abilities. `variants.abilities` says who has them."""

from engine.realm.board import TERRAIN, tile_of
from engine.realm.components import MapChit
from engine.realm.content import CONTENT
from engine.realm.effects.advantages import FIELDCRAFT
from engine.realm.effects.base import Effect, Roll, effect
from engine.realm.sets import original
from engine.realm.terms import Purpose, Terrain


@effect("known_for_victory")
class KnownForVictory(Effect):
    """10.A.6.2."""

    def one_die(self, roll: Roll) -> bool:
        return roll.purpose is Purpose.HIRE


@effect("beyond_curses")
class BeyondCurses(Effect):
    """10.A.6.3."""

    defies_curses = True


@effect("peace_with_sites")
class PeaceWithSites(Effect):
    """10.A.6.3."""

    def quiets(self, chit: MapChit) -> bool:
        return chit.kind == "site"


@effect("lasting_charms")
class LastingCharms(Effect):
    """10.A.6.4."""

    spares_alerted_chits = True


@effect("ready_enchanter")
class ReadyEnchanter(Effect):
    """10.A.6.5."""

    needs_no_meditation = True


@effect("woodcraft")
class Woodcraft(Effect):
    """10.A.6.6."""

    def one_die(self, roll: Roll) -> bool:
        if roll.table not in FIELDCRAFT or TERRAIN.get(roll.clearing) is not Terrain.WOODS:
            return False
        tile = tile_of(roll.clearing)
        return original(tile) != "ruins" and CONTENT.tiles[tile].land != "valley"

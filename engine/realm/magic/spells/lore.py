"""Spells that find things out, or work on the map and on treasures."""

from engine.core.decisions import Option, Rule
from engine.realm.asking import Ask, ask, place_of
from engine.realm.board import CLEARINGS, TERRAIN, tile_of
from engine.realm.combat.sheets import battle_of
from engine.realm.day.search import peer
from engine.realm.events import SoundMoved
from engine.realm.magic.aiming import FULL_TILE
from engine.realm.magic.demon import question_the_demon
from engine.realm.magic.instant import Instant
from engine.realm.magic.spells.base import Working, working
from engine.realm.state import Casting, RealmTable, State
from engine.realm.terms import DiceTable


@working("talk_to_wise_bird")
class TalkToWiseBird(Working):
    def work(self, table: RealmTable, casting: Casting, instant: Instant) -> Rule[None]:
        who = table.state.individuals[casting.targets[0]]
        options = [
            Option(f"peer:{clearing}", DiceTable.PEER.value, clearing)
            for clearing in TERRAIN.of(table.state.realms)
        ]
        yield from peer(table, who, place_of((yield from ask(who, Ask.SEARCH, options))))


@working("ask_demon")
class AskDemon(Working):
    def work(self, table: RealmTable, casting: Casting, instant: Instant) -> Rule[None]:
        yield from question_the_demon(table, table.state.individuals[casting.caster])


@working("whistle_for_monsters")
class WhistleForMonsters(Working):
    def work(self, table: RealmTable, casting: Casting, instant: Instant) -> Rule[None]:
        state, sound = table.state, casting.targets[0]
        start, end = state.map_chits[sound].holder or "", tile_of(battle_of(state).clearing)
        if start == end:
            tiles = [
                tile
                for tile in CLEARINGS.of(table.state.realms)
                if len(CLEARINGS[tile]) == FULL_TILE and tile != start
            ]
            options = [Option(f"to:{tile}", sound, tile) for tile in tiles]
            end = place_of((yield from ask(state.individuals[casting.caster], Ask.WHITHER, options)))
        state.map_chits[sound].holder = end
        table.emit(SoundMoved(sound, start, end))


@working("enchant_artifact")
class EnchantArtifact(Working):
    def duplicates(self, state: State, casting: Casting, other: Casting) -> bool:
        return False

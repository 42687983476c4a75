"""8.4.2d: what each sort of spell can be aimed at."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

from engine.realm.belongings import active_items, is_card, own_weight
from engine.realm.board import CLEARINGS, tile_of
from engine.realm.chits import magic_chits
from engine.realm.content import CONTENT, GROUP_OF, ITEMS, MEMBERS, MONSTERS, NATIVES, SPELLS, kind_of
from engine.realm.effects.spells import RETYPING
from engine.realm.figures import is_mist, part_of, played_as
from engine.realm.hiding import sees
from engine.realm.magic.breaking import spells_in
from engine.realm.potions import breakable_in
from engine.realm.state import Individual, State
from engine.realm.terms import Weight
from engine.realm.variants.seasons import NEXT_WEEK

FULL_TILE = 6
Finder: TypeAlias = Callable[[State, Individual, str], Iterable[str]]


@dataclass(frozen=True, slots=True)
class Aim:
    find: Finder
    several: bool = False


def _figures(state: State, who: Individual, spell: str) -> list[str]:
    """8.4.2d.6, 4.6.9d: those he can see, himself included. Nothing can be aimed at mist."""
    here = dict.fromkeys(
        (*(one.id for one in state.individuals_in(who.place)), *state.denizens_in(who.place))
    )
    return [name for name in here if not is_mist(state, name) and (name == who.id or sees(state, who, name))]


def _those(test: Callable[[State, str], bool]) -> Finder:
    return lambda state, who, spell: [name for name in _figures(state, who, spell) if test(state, name)]


def _kinds(*endings: str) -> Finder:
    return _those(lambda state, name: name in MONSTERS and kind_of(name).endswith(endings))


_characters = _those(lambda state, name: name in CONTENT.characters)


def members_of(state: State, who: Individual, group: str) -> list[str]:
    """8.4.2d.2: those of a native group or a band of monsters that a spell on it takes."""
    here = [name for name in _figures(state, who, "") if GROUP_OF.get(name) == group]
    return [name for name in here if not state.denizens[name].controlled]


def _groups(*groups: str) -> Finder:
    def find(state: State, who: Individual, spell: str) -> list[str]:
        here = {GROUP_OF.get(name) for name in state.denizens_in(who.place)}
        return [group for group in groups if group in here and members_of(state, who, group)]

    return find


def _own_chits(state: State, who: Individual, spell: str) -> list[str]:
    types = RETYPING.get(spell)
    return [c for c in magic_chits(state, who) if not types or played_as(state, who, c).magic_type in types]


def _weapons(state: State, who: Individual, spell: str) -> list[str]:
    """8.4.2d.4."""
    owned = [item for one in state.individuals_in(who.place) for item in one.belongings]
    figures = _figures(state, who, spell)
    clubs = [part_of(state, name) for name in figures if GROUP_OF.get(name) == "giants"]
    return [
        *(item for item in owned if ITEMS[item].weapon and not is_card(item)),
        *(name for name in figures if name in NATIVES or GROUP_OF.get(name) in ("goblins", "ogres")),
        *(club for club in clubs if club),
    ]


def _sounds(state: State, who: Individual, spell: str) -> list[str]:
    if len(CLEARINGS[tile_of(who.place)]) < FULL_TILE:
        return []
    return [n for n, chit in state.map_chits.items() if chit.face_up and CONTENT.map_chits[n].kind == "sound"]


def _artifacts(state: State, who: Individual, spell: str) -> list[str]:
    plain = [item for item in active_items(state, who) if not state.items[item].charge]
    return [item for item in plain if ITEMS[item].magic_type and who.spells]


AIMS: dict[str, Aim] = {
    "casters_clearing": Aim(lambda state, who, spell: [who.place]),
    "casters_tile": Aim(lambda state, who, spell: [tile_of(who.place)]),
    "character": Aim(_characters),
    "character_of_weight_l": Aim(
        _those(
            lambda state, name: name in CONTENT.characters and own_weight(state.individuals[name]) is Weight.L
        )
    ),
    "character_or_casters_tile": Aim(
        lambda state, who, spell: [*_characters(state, who, spell), tile_of(who.place)]
    ),
    "character_hired_leader_or_controlled_monster": Aim(
        _those(lambda state, name: name in state.individuals)
    ),
    "character_native_or_monster": Aim(_figures),
    "any_number_of_characters_natives_monsters": Aim(_figures, several=True),
    "monster": Aim(_kinds("")),
    "demon_or_winged_demon": Aim(_kinds("demon")),
    "one_spider_or_the_octopus": Aim(_kinds("spider", "octopus")),
    "one_dragon": Aim(_kinds("dragon")),
    "all_bats_in_the_clearing": Aim(_groups("bats")),
    "all_goblins_in_the_clearing": Aim(_groups("goblins")),
    "one_native_group_or_all_giants_or_all_ogres_in_the_clearing": Aim(
        _groups(*MEMBERS.of(), "giants", "ogres")
    ),
    "casters_ii_and_viii_chits": Aim(_own_chits, several=True),
    "casters_iii_and_vii_chits": Aim(_own_chits, several=True),
    "casters_iv_and_vi_chits": Aim(_own_chits, several=True),
    "any_of_the_casters_magic_chits": Aim(_own_chits, several=True),
    "existing_spell_in_the_clearing": Aim(
        lambda state, who, spell: [c.id for c in spells_in(state, who.place)]
    ),
    "existing_spell_or_curse_in_the_clearing": Aim(lambda state, who, spell: breakable_in(state, who.place)),
    "casters_active_artifact_or_spell_book": Aim(_artifacts),
    "weapon_counter_native_goblin_ogre_or_giants_club": Aim(_weapons),
    "face_up_sound_chit_anywhere": Aim(_sounds),
    NEXT_WEEK: Aim(lambda state, who, spell: [NEXT_WEEK] * state.calendar.changing),
}
"""By a spell's `target`."""


def targets_for(state: State, who: Individual, spell: str) -> list[str]:
    aim = AIMS.get(SPELLS[spell].target)
    return list(aim.find(state, who, spell)) if aim and not who.road else []

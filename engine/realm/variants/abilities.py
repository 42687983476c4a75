"""10.A.6: the optional abilities. `effects.abilities` has those that answer a procedure's questions."""

from functools import cache
from typing import NamedTuple

from engine.core.decisions import Option, Refusal, Rule
from engine.realm.asking import Ask, ask, piece_of
from engine.realm.content import ACTION_CHITS, CONTENT, SUBSTITUTE_CHITS, copies
from engine.realm.events import KinChosen
from engine.realm.sets import in_sets, original
from engine.realm.state import Individual, RealmTable, State
from engine.realm.terms import Action, Weight
from engine.realm.variants import Variant

LAST_STAGE = 4
LIGHT_ELF, GREAT_ELF = KINS = "light_elf", "great_elf"


class Ability(NamedTuple):
    switch: str
    character: str
    stage: int
    """That of the Development Game in which he gains it."""


ABILITIES = {
    "known_for_victory": Ability("captain_ability", "captain", 3),
    "beyond_curses": Ability("druid_ability", "druid", 3),
    "peace_with_sites": Ability("druid_ability", "druid", 4),
    "lasting_charms": Ability("magician_ability", "magician", 2),
    "ready_enchanter": Ability("wizard_ability", "wizard", 3),
    "woodcraft": Ability("woods_girl_ability", "woods_girl", 2),
    "errant_of_the_order": Ability("knights_ability", "white_knight", 3),
    "errant_of_the_company": Ability("knights_ability", "black_knight", 3),
}
GIFTED = frozenset(in_sets(ability.character for ability in ABILITIES.values()))
_COOLER = {"errant_of_the_order": "order", "errant_of_the_company": "company"}


@cache
def _granted(character: str) -> tuple[tuple[str, Ability], ...]:
    return tuple((name, one) for name, one in ABILITIES.items() if one.character == original(character))


def abilities_of(variant: Variant, character: str, stage: int = LAST_STAGE) -> list[str]:
    return [name for name, one in _granted(character) if getattr(variant, one.switch) and one.stage <= stage]


def gained(state: State, who: Individual) -> list[str]:
    """Those that he has now."""
    return abilities_of(state.variant, who.id, who.stage)


def cooler_allies(state: State, who: Individual) -> list[str]:
    """10.A.6.8: the groups that are a level less friendly than a Knight's card says."""
    abilities = gained(state, who) if state.variant.knights_ability else []
    return [group for one in abilities if one in _COOLER for group in in_sets([_COOLER[one]], state.realms)]


def chits_of(variant: Variant, character: str) -> list[str]:
    """10.A.6.5: the Wizard has a Magic chit in place of one of his Move chits."""
    printed = copies(character, len(CONTENT.characters[character].chits))
    return [SUBSTITUTE_CHITS.get(chit, chit) for chit in printed] if variant.wizard_ability else printed


def choose_kin(table: RealmTable, who: Individual) -> Rule[None]:
    """10.A.6.7."""
    if table.state.variant.elf_ability and original(who.id) == "elf":
        who.kin = piece_of((yield from ask(who, Ask.KIN, [Option(f"kin:{kin}", kin) for kin in KINS])))
        table.emit(KinChosen(who.id, who.kin))


def is_unplayable(kin: str | None, piece: str) -> bool:
    """10.A.6.7: by what is printed on the chit, whatever magic has made of it."""
    chit = ACTION_CHITS.get(piece) if kin else None
    if chit is None:
        return False
    if kin == LIGHT_ELF:
        return chit.strength is Weight.M
    return (chit.action, chit.strength, chit.time) == (Action.MOVE, Weight.L, 2)


def refusal_to_play(who: Individual, piece: str) -> Refusal | None:
    return Refusal("not-for-his-kin", "10.A.6.7") if is_unplayable(who.kin, piece) else None

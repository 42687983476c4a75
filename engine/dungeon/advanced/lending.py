"""Heroes of a single adventure have had no chance to buy a mount or a giant, so they are lent them."""

from engine.dungeon.advanced import beasts
from engine.dungeon.combat.content import SKILLS
from engine.dungeon.companions import hiring
from engine.dungeon.companions.content import COMPANIONS
from engine.dungeon.effects.terms import Trait
from engine.dungeon.skills.away import grants
from engine.dungeon.state import DungeonTable

_HORSE = next(kind for kind, one in COMPANIONS.items() if one.mount_only)
_TAMING = next(name for name in SKILLS if grants((name,), Trait.TAMES_GIANTS))


def lend(table: DungeonTable) -> None:
    """Before the Dark Player reckons the party's value."""
    state, party = table.state, table.state.party
    if state.options.mode != "adventure":
        return
    for hero in party if state.options.mounts != "off" else ():
        mounted = any(beasts.is_mount(state, one) for one in hiring.of(state, hero))
        if not mounted and hero.size <= COMPANIONS[_HORSE].size:
            hiring.hire(table, hero, _HORSE)
    hero, giant = party[0], state.options.lent_giant
    alone = len(party) == 1 and not any(map(beasts.is_tame_giant, state.companions))
    wanted = state.options.giants and giant in beasts.GIANTS
    if wanted and alone and hero.attributes.mana and hiring.why_not_hire(state, hero, giant) is None:
        hero.skills = tuple(dict.fromkeys((*hero.skills, _TAMING)))
        hiring.hire(table, hero, giant)

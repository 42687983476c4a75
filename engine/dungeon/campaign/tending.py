"""What heroes may do before the week's travel ("Acciones en un turno de campaña")."""

from collections.abc import Iterator, Sequence

from engine.core.decisions import Option, Rule
from engine.dungeon import rolls
from engine.dungeon.asking import FLOOR
from engine.dungeon.campaign.events import SpellWorked
from engine.dungeon.careers.figures import able
from engine.dungeon.combat.content import SPELLS
from engine.dungeon.effects import asking, changes, deeds
from engine.dungeon.effects.status import Term
from engine.dungeon.effects.terms import Attribute, Nature, Question
from engine.dungeon.effects.vocabulary import Cure, Deed, Harm, Heal, Refresh
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear, handling
from engine.dungeon.magic import aiming
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import USUAL_TARGET

VERBS = ("use", "give", "drop", "cast")
_BACKLASH = (Harm(dice=5, against=Attribute.INTELLIGENCE),)


def options(scene: Scene) -> Iterator[Option]:
    """Only what would restore something can be used or cast: nothing else outlasts a week."""
    party = able(scene)
    for hero in party:
        for item in hero.items:
            if (card := gear.card_of(item)) and restores(scene, hero, card.deeds):
                yield Option(f"use:{item}", item, hero.id)
            yield from (Option(f"give:{item}:{one.id}", item, one.id) for one in party if one is not hero)
            yield Option(f"drop:{item}", item, FLOOR)
        for name in hero.spells:
            spell = SPELLS[name]
            if spell.nature is Nature.HEALING and spell.mana <= hero.mana:
                bonus = asking.total(_casting(scene, hero, name))
                details = ("caster", hero.id), ("bonus", bonus), ("needs", USUAL_TARGET)
                for one in party:
                    if restores(scene, one, spell.deeds):
                        yield Option(f"cast:{name}:{hero.id}:{one.id}", name, one.id, details)


def restores(scene: Scene, hero: Figure, remedy: Sequence[Deed]) -> bool:
    return any(
        (isinstance(deed, Heal) and hero.wounds)
        or (isinstance(deed, Cure) and set(deed.conditions) & set(hero.status.conditions))
        or (isinstance(deed, Refresh) and hero.mana < asking.attribute(scene, hero, Attribute.MANA))
        for deed in remedy
    )


def perform(table: DungeonTable, option: Option) -> Rule[None]:
    state, piece = table.state, str(option.piece)
    if option.verb == "cast":
        yield from _cast(table, state.figures[str(option.detail("caster"))], piece, str(option.place))
        return
    owner = next(hero for hero in able(state) if piece in hero.items)
    handling.lose(table, owner, piece, {"use": "used", "give": "gave", "drop": "dropped"}[option.verb])
    if option.verb == "give":
        handling.receive(table, state.figures[str(option.place)], piece)
    elif option.verb == "use" and (card := gear.card_of(piece)):
        yield from deeds.do(table, card.deeds, owner, owner, f"item:{gear.base_of(piece)}")


def _casting(scene: Scene, hero: Figure, name: str) -> tuple[Term, ...]:
    now = aiming.setting(name)
    return *asking.terms(scene, hero, Attribute.INTELLIGENCE, now), *asking.terms(
        scene, hero, Question.CASTING, now
    )


def _cast(table: DungeonTable, caster: Figure, name: str, patient: str) -> Rule[None]:
    """A spell with an area reaches the whole party."""
    state, spell = table.state, SPELLS[name]
    terms = _casting(state, caster, name)
    roll = yield from rolls.test(
        table, caster, Question.CASTING, "casting", now=aiming.setting(name), terms=terms
    )
    if roll.passed or roll.fumble:
        changes.change_mana(table, caster, -spell.mana)
    table.emit(SpellWorked(caster.id, name, "cast" if roll.passed else "fumble" if roll.fumble else "failed"))
    if roll.fumble:
        yield from deeds.do(table, _BACKLASH, None, caster, "rule:backlash")
    elif roll.passed:
        for one in able(state) if spell.radius else [state.figures[patient]]:
            yield from deeds.do(table, spell.deeds, caster, one, f"spell:{name}")

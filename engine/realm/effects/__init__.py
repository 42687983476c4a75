"""Small exceptions to the procedures, each registered under the id of its source."""

from collections.abc import Iterable

from engine.realm.board import tile_of
from engine.realm.content import CHARACTERS, ITEMS, TREASURES
from engine.realm.effects import abilities, advantages, spells, treasures
from engine.realm.effects.base import EFFECTS, Effect, ExtraPhase, Roll
from engine.realm.magic.bewitching import spells_on
from engine.realm.magic.colours import cards_around, cards_in
from engine.realm.state import Individual, State
from engine.realm.terms import MIST
from engine.realm.variants.abilities import GIFTED, gained
from engine.realm.variants.stages import advantages_at

__all__ = ["EFFECTS", "Effect", "ExtraPhase", "Roll", "abilities", "advantages", "spells", "treasures"]

DAGGER = "dagger"
_COATINGS = TREASURES.series(lambda name, card: card.use == "weapon")
_ADVANTAGES = CHARACTERS.each(lambda name, character: character.advantages)
_PERSONAL = ITEMS.where(lambda card: card.deck and not (card.colour or card.use == "weapon"))
"""The cards that work on their owner alone."""


def effects_from(sources: Iterable[str]) -> list[Effect]:
    return [EFFECTS[source] for source in sources if source in EFFECTS]


def _advantages(name: str) -> tuple[str, ...]:
    """4.1.4: only a character has any."""
    return _ADVANTAGES.get(name, ())


def effects_of(character: str, active_items: Iterable[str]) -> list[Effect]:
    return effects_from((*_advantages(character), *active_items))


def sources_on(state: State, name: str) -> list[str]:
    """All that affects a figure: his advantages and cards, the cards around him, and spells."""
    who = state.individuals.get(name)
    figure = who or state.denizens[name]
    sources, place = [*_advantages(name)], figure.place or ""
    if state.variant.develops and who and sources:
        sources = [*advantages_at(name, who.stage, who.first_stage)]
    if who and name in GIFTED:
        sources += gained(state, who)
    if who and not _PERSONAL.isdisjoint(who.belongings):
        sources += [item for item in who.belongings if item in _PERSONAL and state.items[item].active]
    sources += cards_around(state, who) if who else cards_in(state, place)
    if state.castings:
        areas = (tile_of(place),) if who and who.road else (tile_of(place), place)
        for target in (name, *areas) if figure.form != MIST else (name,):
            if castings := spells_on(state, target):
                sources += dict.fromkeys(casting.spell for casting in castings)
    return sources


def effects_on(state: State, who: Individual | str) -> list[Effect]:
    """For an individual, or any denizen by its id."""
    return effects_from(sources_on(state, who if isinstance(who, str) else who.id))


def sources_on_weapon(state: State, who: Individual, weapon: str | None) -> list[str]:
    """4.4.3d: the potions applied to it, and spells. With no `weapon`, his dagger's."""
    potions = [
        potion
        for potion in _COATINGS.of(state.realms, state.variant.packs)
        if state.items[potion].applied_to == (weapon or DAGGER)
        and (weapon or (potion in who.belongings and state.items[potion].active))
    ]
    return [*potions, *dict.fromkeys(casting.spell for casting in spells_on(state, weapon or DAGGER))]


def effects_on_weapon(state: State, who: Individual, weapon: str | None) -> list[Effect]:
    return effects_from(sources_on_weapon(state, who, weapon))

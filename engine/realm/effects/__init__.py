"""Small exceptions to the procedures, each registered under the id of its source."""

from collections.abc import Iterable

from engine.realm.content import CONTENT
from engine.realm.effects import advantages, treasures
from engine.realm.effects.base import EFFECTS, Effect, ExtraPhase, Roll
from engine.realm.state import Individual, State

__all__ = ["EFFECTS", "Effect", "ExtraPhase", "Roll", "advantages", "effects_of", "effects_on", "treasures"]


def effects_of(character: str, active_items: Iterable[str]) -> list[Effect]:
    """A hired leader has no advantages (4.1.4)."""
    advantages = CONTENT.characters[character].advantages if character in CONTENT.characters else ()
    sources = (*advantages, *active_items)
    return [EFFECTS[source] for source in sources if source in EFFECTS]


def effects_on(state: State, who: Individual) -> list[Effect]:
    return effects_of(who.id, [item for item in who.belongings if state.items[item].active])

"""Changing shape, and back ("Licantropía")."""

from engine.dungeon import rolls
from engine.dungeon.companions.content import FORMS
from engine.dungeon.effects import asking
from engine.dungeon.effects.status import Guise
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.figures import Figure
from engine.dungeon.skills.events import Transformed
from engine.dungeon.state import DungeonTable


def transform(table: DungeonTable, figure: Figure, form: str) -> None:
    """Its gear comes along, weightless and of no use. It keeps its wounds."""
    profile = FORMS[form]
    figure.status.guise = Guise(
        form,
        figure.attributes,
        figure.skills,
        figure.spells,
        figure.hands,
        figure.body,
        figure.pack,
        table.state.round,
    )
    figure.attributes, figure.skills, figure.spells = profile.attributes, profile.skills, ()
    figure.hands, figure.body, figure.pack, figure.lit = profile.hands, (), (), ()
    figure.wounds = min(figure.wounds, profile.attributes.vitality - 1)
    table.emit(Transformed(figure.copy()))


def waver(table: DungeonTable, figure: Figure) -> None:
    """At the end of each activation but the one in which it changed, a 1 changes it back."""
    guise = figure.status.guise
    if guise and guise.since < table.state.round and not rolls.pool(table, figure, "shape", 1, 2).passed:
        revert(table, figure)


def revert(table: DungeonTable, figure: Figure) -> None:
    """With the Vitality that it has left, up to its own."""
    state, guise = table.state, figure.status.guise
    if guise is None:
        return
    left = asking.vitality_left(state, figure)
    gained = tuple(item for item in figure.items if item not in FORMS[guise.form].hands)
    figure.attributes, figure.skills, figure.spells = guise.attributes, guise.skills, guise.spells
    figure.hands, figure.body, figure.pack = guise.hands, guise.body, guise.pack + gained
    figure.status.guise, figure.status.broken = None, ()
    figure.wounds = max(0, asking.attribute(state, figure, Attribute.VITALITY) - left)
    table.emit(Transformed(figure.copy()))

""" "Activación de cartas de Poder"."""

from engine.core.decisions import Rule
from engine.dungeon.combat import initiative
from engine.dungeon.dark import encounters, reserve
from engine.dungeon.dark.components import Deck, Power
from engine.dungeon.dark.content import ENCOUNTERS, POWERS
from engine.dungeon.dark.events import Playing
from engine.dungeon.effects import asking, deeds
from engine.dungeon.effects.terms import Condition
from engine.dungeon.events import FortuneGained
from engine.dungeon.figures import Figure
from engine.dungeon.state import DungeonTable, State

_INCURABLE = (Condition.WOUNDED, Condition.HELD, Condition.IMMOBILE)


def call_on_power(table: DungeonTable) -> Rule[list[str]]:
    """At the start of a turn of combat. Against a party, those of the main room need no die.

    Returns the reinforcements that have lost the initiative, and must wait for the next turn.
    """
    state, dark = table.state, table.state.dark
    certain = len(state.party) > 1 and any(one.id in dark.garrison for one in state.creatures)
    if not certain and not reserve.calls_for(table, Deck.POWER, "combat"):
        return []
    card = reserve.draw(table, Deck.POWER, "main_room" if certain else "die")
    if card and card in ENCOUNTERS:
        newcomers = encounters.play_unbidden(table, card)
        figures = [state.figures[name] for name in newcomers]
        if figures and (yield from initiative.contest(table, figures, surprise=False)):
            return newcomers
    elif card is not None:
        yield from _play(table, card)
    return []


def _play(table: DungeonTable, card: str) -> Rule[None]:
    state, power = table.state, POWERS[card]
    suited = [one for one in state.creatures if suits(state, power, one)]
    if power.cost > state.dark.reserve or not suited:
        reserve.discard(table, card, "too_dear" if suited else "nobody")
        return
    why: Playing = "all"
    if power.whom == "one":
        best = max((one.leader, one.value) for one in suited)
        suited = [table.dice.pick([one for one in suited if (one.leader, one.value) == best])]
        why = "leader" if suited[0].leader else "dearest"
    reserve.play(table, card, power.cost, tuple(one.id for one in suited), why)
    for creature in suited:
        yield from empower(table, card, creature)


def empower(table: DungeonTable, card: str, creature: Figure) -> Rule[None]:
    power = POWERS[card]
    if power.fortune:
        creature.fortune += power.fortune
        table.emit(FortuneGained(creature.id, creature.fortune))
    yield from deeds.do(table, power.deeds, creature, creature, f"card:{card}")


def suits(state: State, power: Power, creature: Figure) -> bool:
    if power.suits == "hurt":
        return creature.wounds > 0
    if power.suits == "drained":
        return creature.mana < creature.attributes.mana
    if power.suits == "ailing":
        heroes = {hero.id for hero in state.party}
        cursed = any(one.caster in heroes for one in creature.status.lasting)
        return cursed or any(one not in _INCURABLE for one in asking.conditions(state, creature))
    return True

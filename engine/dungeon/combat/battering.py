"""Blows at doors and furniture, which need no roll to hit ("Romper una puerta")."""

from engine.core.decisions import Rule
from engine.dungeon import fortune, rolls
from engine.dungeon.combat import arms
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Attribute, Question, When
from engine.dungeon.figures import Figure
from engine.dungeon.state import DungeonTable


def batter(table: DungeonTable, figure: Figure, armour: int) -> Rule[int]:
    """The wounds that its best weapon deals to a door or furniture, which count as heavily armoured."""
    now = frozenset({When.MELEE, When.ARMED, When.ATTACKING, When.FOE_HEAVY_ARMOUR})
    ways = []
    for weapon in arms.melee_weapons(table.state, figure):
        used, held = arms.profile(weapon), now | arms.grip(figure, weapon)
        dice, pierces = (
            sum(
                term.by
                for term in asking.terms(table.state, figure, asked, held, weapon)
                if not term.source.startswith("skill:")
            )
            for asked in (Question.DAMAGE, Question.TARGET_ARMOUR)
        )
        dice += used.damage + asking.attribute(table.state, figure, Attribute.STRENGTH)
        ways.append((max(1, dice), max(2, armour + used.armour + pierces)))
    count, needs = max(ways, key=lambda way: way[0] * (7 - way[1]))
    roll = rolls.pool(table, figure.id, "damage", count, min(needs, 6))
    [roll] = yield from fortune.offer(table, figure, [roll], bad=False)
    return rolls.pool(table, figure.id, "damage", roll.hits, 6).hits if needs > 6 and roll.hits else roll.hits

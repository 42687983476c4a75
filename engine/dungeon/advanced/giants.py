"""Giants, tame and wild ("Gigantes", "Domador de gigantes")."""

from collections.abc import Iterator

from engine.core.decisions import Option, Rule
from engine.dungeon import rolls
from engine.dungeon.advanced import beasts, bonds
from engine.dungeon.advanced.events import GiantCommanded
from engine.dungeon.effects import asking, changes
from engine.dungeon.effects.terms import Attribute, Condition, Trait
from engine.dungeon.exploring.attempts import odds
from engine.dungeon.figures import Figure
from engine.dungeon.options import Options
from engine.dungeon.scene import Scene
from engine.dungeon.spending import has_quick, use_quick
from engine.dungeon.state import DungeonTable

WITHIN = 6


def wild(options: Options) -> tuple[str, ...]:
    """Those that the Dark Player may bring on."""
    return beasts.WILD_GIANTS if options.giants else ()


def why_not_command(scene: Scene, tamer: Figure, giant: Figure) -> str | None:
    """A refusal's key."""
    if not (asking.has(scene, tamer, Trait.TAMES_GIANTS) and tamer.attributes.mana):
        return "no-tamer"
    if giant.id in scene.advanced.commanded:
        return "already-commanded"
    if scene.distance(tamer, giant) > WITHIN:
        return "giant-too-far"
    return None if has_quick(tamer) else "no-quick-action"


def options(scene: Scene, tamer: Figure) -> Iterator[Option]:
    """It may be tried beside enemies."""
    for giant in filter(beasts.is_tame_giant, scene.allies_of(tamer)):
        if why_not_command(scene, tamer, giant) is None:
            yield Option(
                f"command:{giant.id}", tamer.id, giant.id, odds(scene, tamer, Attribute.INTELLIGENCE)
            )


def command(table: DungeonTable, tamer: Figure, giant: Figure) -> Rule[None]:
    state = table.state
    use_quick(tamer)
    bonds.note(state, commanded=(*state.advanced.commanded, giant.id))
    roll = yield from rolls.test(table, tamer, Attribute.INTELLIGENCE, "command_giant")
    table.emit(GiantCommanded(tamer.id, giant.id, roll.passed))
    if roll.passed:
        bonds.note(state, roused=(*state.advanced.roused, giant.id))
        changes.shake_off(table, giant, Condition.IMMOBILE)
    else:
        changes.change_mana(table, tamer, -min(1, tamer.mana))
        changes.inflict(table, giant, Condition.IMMOBILE)

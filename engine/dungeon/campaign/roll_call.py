"""Heroes who sit out an adventure or an epic event ("El grupo durante la campaña")."""

from collections.abc import Sequence

from engine.core.decisions import Option, Rule
from engine.dungeon.asking import ask_party
from engine.dungeon.campaign.chronicle import campaign_of, record
from engine.dungeon.campaign.events import RollCalled
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable

VERBS = ("sit_out", "take_part")


def ask(table: DungeonTable, kind: str, options: Sequence[Option]) -> Rule[Option]:
    """If an option leads on to the board, the party may first say who goes. At least one must."""
    at_the_door = any(one.verb in ("delve", "epic") for one in options)
    while True:
        out = campaign_of(table.state).sitting_out
        going = [hero.id for hero in table.state.party if hero.id not in out]
        changes = [Option(f"sit_out:{name}", name) for name in going if len(going) > 1]
        changes += [Option(f"take_part:{name}", name) for name in out]
        chosen = yield from ask_party(kind, [*options, *changes * at_the_door])
        if chosen.verb not in VERBS:
            if out and chosen.verb not in ("delve", "epic"):
                record(table, RollCalled(()))
            return chosen
        name = str(chosen.piece)
        record(table, RollCalled(tuple(one for one in out if one != name) if name in out else (*out, name)))


def set_aside(scene: Scene) -> None:
    """With their companions, until the board is cleared."""
    out = campaign_of(scene).sitting_out
    scene.aside = tuple(one for one in scene.figures.values() if (one.owner or one.id) in out)
    for one in scene.aside:
        del scene.figures[one.id]

"""What the players know. The heroes keep no secrets from each other, so all their seats see the same."""

from dataclasses import dataclass, fields

from engine.dungeon.adventures.state import Quest
from engine.dungeon.dark.state import DarkView
from engine.dungeon.human.state import Secrets
from engine.dungeon.options import Options
from engine.dungeon.scene import Scene
from engine.dungeon.state import State
from engine.dungeon.terms import Ending

_PUBLIC = tuple(one.name for one in fields(Scene))


@dataclass(kw_only=True)
class View(Scene):
    """A copy: changing it changes nothing in the match."""

    seat: int | None
    seats: int
    options: Options
    dark: DarkView
    quest: Quest
    secrets: Secrets | None = None
    """For a human Dark Player alone."""
    coins_won: int = 0
    """The adventure's reward for the whole party, once it is won."""

    def copy(self) -> "View":
        twin = View(**{one.name: getattr(self, one.name) for one in fields(self)})
        twin.figures = {name: figure.copy() for name, figure in self.figures.items()}
        twin.fighting, twin.quest = self.fighting.copy(), self.quest.copy()
        return twin

    @property
    def packs(self) -> tuple[str, ...]:
        return self.options.digests


def view_of(state: State, seat: int | None) -> View:
    public = {name: getattr(state, name) for name in _PUBLIC}
    public["figures"] = {name: figure.copy() for name, figure in state.figures.items()}
    public["fighting"] = state.fighting.copy()
    return View(
        seat=seat,
        seats=state.seats,
        options=_told(state.options),
        dark=state.dark.view(),
        quest=state.quest.copy(),
        secrets=_secrets(state) if seat == state.seats and state.dark.human else None,
        coins_won=state.reward.coins if state.ending is Ending.WON else 0,
        **public,
    )


def _told(options: Options) -> Options:
    """A home-made adventure's map is as secret as any other."""
    return options.model_copy(update={"homemade": options.homemade.cover()}) if options.homemade else options


def _secrets(state: State) -> Secrets:
    # The rules that lay out its map use views, so they are imported late.
    from engine.dungeon.human.laying import secrets_of

    return secrets_of(state)

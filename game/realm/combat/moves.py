"""The decision in hand, as pieces that may be carried to places."""

from collections.abc import Callable
from functools import partial

from engine import Option
from game.realm.context import Context
from game.realm.language import _
from game.ui import Action, Hint, Point, Rect, Text, Ui


def _chits_in(cast: Option) -> tuple[object, ...]:
    return cast.piece, cast.detail("colour_chit")


class Moves:
    """Regions take the engine's own ids for pieces and places. Good for one version of the session."""

    def __init__(self, context: Context, answering: bool, choose: Callable[[Option], object]) -> None:
        decision = context.decision if answering else None
        self.kind = decision.kind if decision else None
        self.actor = decision.actor if decision else None
        self.options: tuple[Option, ...] = decision.options if decision else ()
        self.default = decision.default if decision else None
        self._context = context
        self._choose = choose
        self._by_id = {option.id: option for option in self.options}
        self._verbs = {option.verb for option in self.options}
        self._refusals: dict[str, str | None] = {}
        self._places: dict[str, dict[str, str]] = {}
        for option in self.options:
            if option.piece and option.place:
                self._places.setdefault(option.piece, {}).setdefault(option.place, option.id)
            if option.place and (colour_chit := option.detail("colour_chit")):
                self._places.setdefault(str(colour_chit), {}).setdefault(option.place, option.id)
        self.laid: tuple[str, str] | None = None  # a chit and the spell card on which it waits for another
        self.leaf = 0  # of a spell book that is too long to show at once

    def places(self, piece: str) -> dict[str, str]:
        """Where a piece may go, with the id of the option that takes it there."""
        return self._places.get(piece, {})

    def action(self, option_id: str) -> Action | None:
        return partial(self._choose, self._by_id[option_id]) if option_id in self._by_id else None

    def drop(self, piece: str, place: str) -> None:
        """8.3.9b: a spell may need two chits. The second is asked for only if there is a choice."""
        casts = [option for option in self.options if option.verb == "cast" and option.place == place]
        if not casts:
            self._choose(self._by_id[self.places(piece)[place]])
            return
        fitting = [option for option in casts if piece in _chits_in(option)]
        if self.laid and self.laid[1] == place and self.laid[0] != piece:
            fitting = [option for option in fitting if self.laid[0] in _chits_in(option)] or fitting
        if len({self._likeness(option, piece) for option in fitting}) == 1:
            self.laid = None
            self._choose(fitting[0])
        else:
            self.laid = piece, place

    def _likeness(self, option: Option, dropped: str) -> object:
        """What tells the other chit from the rest: its colour, or a Magic chit's values."""
        who = self._context.view.individuals[self.actor or ""]
        if dropped != option.piece:
            return who.values_of(option.piece) if option.piece and option.piece in who.chits else option.piece
        colour_chit = option.detail("colour_chit")
        return colour_chit and who.values_of(str(colour_chit)).magic_type

    def take_back(self) -> None:
        self.laid = None

    def turn_leaf(self) -> None:
        self.leaf += 1

    def offers(self, verb: str) -> bool:
        return verb in self._verbs

    def refusal(self, piece: str) -> str | None:
        """Why a piece can go nowhere."""
        if piece not in self._refusals:
            self._refusals[piece] = self._context.refusal(piece) if self.kind else None
        return self._refusals[piece]

    def piece(
        self,
        ui: Ui,
        piece: str,
        rect: Rect,
        draw: Callable[[Point], object],
        on_click: Action | None = None,
        tip: Hint = None,
        inspect: Hint = None,
        disabled: Text | None = None,
        round: bool = False,
    ) -> None:
        """Draws a piece, which can be dragged if it has somewhere to go."""
        if places := self.places(piece):
            ui.draggable(
                piece,
                rect,
                draw,
                places,
                partial(self.drop, piece),
                why_not=partial(self._why_not, piece),
                on_click=on_click,
                round=round,
                tip=tip,
                inspect=inspect,
            )
        else:
            draw(rect.centre)
            ui.region(piece, rect, on_click, round=round, tip=tip, inspect=inspect, disabled=disabled)

    def _why_not(self, piece: str, place: str | None) -> str | None:
        refused = self._context.session.why_not(piece, place) if place else None
        if refused is None or refused.key == "not-now":
            return _("Drop it on one of the places that glow while you hold it.")
        return self._context.refusal(piece, place)

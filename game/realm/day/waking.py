"""Inert Permanent spells that a character means to energize as his turn begins (4.6.7h.5, 7.2.3b)."""

from dataclasses import dataclass

from engine.realm.asking import Ask
from engine.realm.components import Colour
from engine.realm.content import SPELLS
from engine.realm.magic.colours import COLOUR_OF, serves
from engine.realm.views import CastingView, IndividualView, View
from game.session import Session


@dataclass(frozen=True, slots=True)
class Waking:
    """`chit` is the colour chit that is, or would be, spent on it; he may have none to spare."""

    casting: CastingView
    chit: str | None
    ordered: bool

    @property
    def option(self) -> str:
        return _option(self.chit or "", self.casting)


def _option(chit: str, casting: CastingView) -> str:
    return f"energize:{chit}:{casting.id}"


def colour_chits(who: IndividualView) -> dict[str, Colour]:
    return {chit: COLOUR_OF[who.values_of(chit).magic_type] for chit in who.colour_pieces}


def _inert_on(view: View, who: IndividualView) -> list[CastingView]:
    his = {who.id, *(item.id for item in who.belongings)}
    return [
        casting
        for casting in view.castings
        if SPELLS[casting.spell].duration == "permanent"
        and not (casting.pending or casting.energized)
        and his.intersection(casting.bearers)
    ]


def wakings_of(session: Session, view: View, who: IndividualView) -> list[Waking]:
    """Between clearings he cannot play a colour chit."""
    orders, castings = session.orders_today(who.seat, Ask.REARRANGE), _inert_on(view, who)
    chits = {} if who.road else colour_chits(who)
    ordered = {c.id: chit for c in castings for chit in chits if _option(chit, c) in orders}
    shapes = {casting.id for casting in castings if casting.form}
    found = []
    for casting in castings:
        # One shape takes the place of another, and so may take its chit.
        rivals = shapes if casting.form else ()
        taken = [chit for other, chit in ordered.items() if other not in rivals]
        fit = [c for c in chits if c not in taken and serves(SPELLS[casting.spell].colour, [chits[c]])]
        slowest = max(fit, key=lambda chit: who.values_of(chit).time, default=None)
        found.append(Waking(casting, ordered.get(casting.id, slowest), casting.id in ordered))
    return found


def switch(session: Session, view: View, who: IndividualView, changed: Waking) -> None:
    kept = [
        waking
        for waking in wakings_of(session, view, who)
        if waking.ordered and waking != changed and not (waking.casting.form and changed.casting.form)
    ]
    wanted = kept if changed.ordered else [*kept, changed]
    session.set_orders_today(who.seat, Ask.REARRANGE, [waking.option for waking in wanted])

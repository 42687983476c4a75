"""The shapes that a colour chit can give him in a fight: mist, or a monster that he has absorbed."""

from collections import Counter
from dataclasses import dataclass, replace

from engine.realm.content import ACTION_CHITS, CREATURES, MONSTERS, SPELLS, kind_of
from engine.realm.day.flying import BROOM_CHIT
from engine.realm.magic.bewitching import ABSORB, MELT
from engine.realm.magic.colours import COLOUR_OF
from engine.realm.terms import ChitState, Weight
from engine.realm.views import CastingView, IndividualView, View

SURE_ESCAPE = "hurricane_winds.fly"
"""Stands in for turning to mist, since nothing catches either."""


@dataclass(frozen=True, slots=True)
class Guise:
    """He as he would fight. With a `casting`, he must first wake that."""

    who: IndividualView
    casting: CastingView | None = None


def colours_held(who: IndividualView) -> Counter[str]:
    enchanted = (chit for chit, now in who.chits.items() if now is ChitState.ENCHANTED)
    return Counter(COLOUR_OF[ACTION_CHITS[chit].magic_type] for chit in enchanted)


def cast_on(view: View, who: IndividualView, spell: str) -> CastingView | None:
    return next((one for one in view.castings if one.spell == spell and who.id in one.bearers), None)


def wakeable(view: View, who: IndividualView, spell: str) -> CastingView | None:
    casting = cast_on(view, who, spell)
    return casting if casting and not casting.energized and colours_held(who)[SPELLS[spell].colour] else None


def guises_of(view: View, who: IndividualView) -> list[Guise]:
    guises = [Guise(who)]
    if wakeable(view, who, MELT) and not who.form:
        purple = (
            chit for chit in who.chits if COLOUR_OF.get(ACTION_CHITS[chit].magic_type) == SPELLS[MELT].colour
        )
        reserve = next(chit for chit in purple if who.chits[chit] is ChitState.ENCHANTED)
        chits = {**who.chits, reserve: ChitState.COMMITTED}
        guises.append(Guise(replace(who, chits=chits, pieces=(*who.pieces, SURE_ESCAPE))))
    if (absorbed := wakeable(view, who, ABSORB)) and absorbed.form and not who.form:
        guises.append(Guise(_as_monster(who, absorbed.form), absorbed))
    return guises


def _as_monster(who: IndividualView, monster: str) -> IndividualView:
    creature = CREATURES[monster]
    sides = ("light",) if creature.size is Weight.T else ("light", "dark")
    pieces = [f"{kind_of(monster)}.{side}.{use}" for side in sides for use in ("move", "fight")]
    pieces += [f"{creature.part}.{side}.fight" for side in ("light", "dark") if creature.part]
    return replace(who, form=monster, vulnerability=creature.size, belongings=(), pieces=tuple(pieces))


def fitness(monster: str) -> float:
    """From 0 to 1: how good a monster is to become. One that flies could not walk on his days as it."""
    values = MONSTERS.get(monster)
    if values is None or values.size + values.armored < Weight.T:
        return 0
    return 0.15 * (values.size + 2 * values.armored) * (0.8 if values.flies else 1)


def on_foot(who: IndividualView) -> IndividualView:
    """He keeps his Broomstick for when he is caught, and picks no fight that would use it up."""
    return replace(who, pieces=tuple(piece for piece in who.pieces if piece != BROOM_CHIT))

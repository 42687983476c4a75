"""What a character fights with, and the attacks and maneuvers that this leaves him."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from engine.realm.chances.reading import weapon_of
from engine.realm.combat import limits
from engine.realm.combat.blows import Blow, face_blow, weapon_blow
from engine.realm.components import ActionChit
from engine.realm.content import CONTENT, CREATURES, FORM_FACES, ITEMS, STEED_OF, values_of
from engine.realm.effects import effects_from
from engine.realm.terms import MIST, Action, Lane, Weight
from engine.realm.variants import BASIC_GAME, Variant
from engine.realm.variants.dragon_heads import form_face
from engine.realm.views import IndividualView, View


class Kit(NamedTuple):
    """What stays the same all through a fight."""

    name: str
    form: str | None
    altered: tuple[tuple[str, ActionChit], ...]
    weapon: str | None
    weapon_sources: tuple[str, ...]
    weight: Weight
    load: Weight
    flying_load: Weight
    effort_limit: int
    fiery: bool = False
    """10.B.3."""
    must_ride: bool = False
    """10.D.3.2: so long as his horse is among his pieces."""
    kin: str | None = None
    """10.A.6.7."""

    def values_of(self, piece: str) -> ActionChit:
        return next((values for chit, values in self.altered if chit == piece), None) or values_of(piece)

    def burden(self, values: ActionChit) -> Weight:
        return self.flying_load if values.action is Action.FLY else self.load


class Attack(NamedTuple):
    """Its `blows` have no target yet, and their lanes are counted from Thrust."""

    piece: str
    effort: int
    blows: tuple[Blow, ...]
    second: str | None = None
    at_all: bool = False
    """A spell that strikes every target."""


class Dodge(NamedTuple):
    piece: str
    effort: int
    time: int
    horse: str | None = None
    ducks: bool = False


Piece = TypeVar("Piece", Attack, Dodge)


def kit_of(who: IndividualView, variant: Variant = BASIC_GAME) -> Kit:
    weapon = None if who.form else weapon_of(who)
    weight = CREATURES[who.form].size if who.form else CONTENT.characters[who.id].vulnerability
    return Kit(
        who.id,
        who.form,
        tuple(who.altered.items()),
        weapon.id if weapon else None,
        who.weapon_sources,
        weight,
        who.load,
        limits.flying_burden(weight, (item.id for item in who.belongings)),
        max((effect.effort_limit for effect in who.effects), default=limits.EFFORT_LIMIT),
        variant.dragon_heads,
        variant.optional_combat and not who.form,
        kin=who.kin,
    )


def _is_second(piece: str) -> bool:
    return piece.partition(".")[0] in CONTENT.parts


@lru_cache(maxsize=4096)
def attacks_with(kit: Kit, pieces: tuple[str, ...], alerted: bool) -> tuple[Attack, ...]:
    """One of each sort, less those that another beats in every way."""
    if kit.form:
        heads: list[str | None] = [*filter(_is_second, pieces)] or [None]
        return tuple(
            Attack(piece, 0, _form_blows(kit, piece, head), head)
            for piece in pieces
            for head in heads
            if piece in FORM_FACES and not _is_second(piece)
        )
    effects, found = effects_from(kit.weapon_sources), []
    for piece in pieces:
        values = kit.values_of(piece)
        if values.action.fights and limits.can_wield(values, kit.weapon):
            blow = weapon_blow(kit.name, "", Lane.THRUST, values, kit.weapon, alerted, effects)
            costs = values.effort, blow.time, not blow.strong, values.action.moves
            found.append((costs, Attack(piece, values.effort, (blow,))))
    return _unbeaten(found)


def _form_blows(kit: Kit, piece: str, head: str | None) -> tuple[Blow, ...]:
    played = enumerate(zip((piece, head), Lane, strict=False))
    return tuple(
        face_blow(kit.name, form_face(one, kit.fiery), "", lane, n) for n, (one, lane) in played if one
    )


def to_move_with(kit: Kit, pieces: tuple[str, ...]) -> tuple[str, ...]:
    """10.D.3.2."""
    gaits = tuple(piece for piece in pieces if piece in STEED_OF)
    return gaits if gaits and kit.must_ride else pieces


@lru_cache(maxsize=4096)
def dodges_with(kit: Kit, pieces: tuple[str, ...], held: bool) -> tuple[Dodge, ...]:
    found, pieces = [], pieces if held else to_move_with(kit, pieces)
    for piece in pieces if kit.form != MIST else ():
        values, horse = kit.values_of(piece), STEED_OF.get(piece)
        strong = limits.can_maneuver_with(values, piece, kit.burden(values), kit.weight)
        if values.action.evades and strong and not (horse and held):
            ducks, flies = values.action is Action.DUCK, values.action is Action.FLY
            costs = values.effort, values.time, ducks, values.action.fights, flies, bool(horse), not horse
            found.append((costs, Dodge(piece, values.effort, values.time, horse, ducks)))
    return tuple(dodge for _, dodge in found) if kit.form else _unbeaten(found)


def _unbeaten(costed: Sequence[tuple[tuple[int, ...], Piece]]) -> tuple[Piece, ...]:
    kept: list[tuple[tuple[int, ...], Piece]] = []
    for costs, piece in sorted(costed, key=lambda pair: pair[0]):
        if not any(all(map(int.__le__, others, costs)) for others, _ in kept):
            kept.append((costs, piece))
    return tuple(piece for _, piece in kept)


@lru_cache(maxsize=4096)
def runner(kit: Kit, pieces: tuple[str, ...], allowed: int | None, allowed_aloft: int | None) -> str | None:
    """8.3.8: the least tiring piece with which he can run or fly away."""
    able, moving = [], to_move_with(kit, pieces)
    for piece in pieces:
        values = kit.values_of(piece)
        flies = values.action is Action.FLY
        quick = limits.is_quick_enough(values, allowed_aloft if flies else allowed)
        strong = limits.can_rush_with(values, kit.burden(values), kit.weight)
        if ((values.action.moves and piece in moving) or flies) and ((quick and strong) or kit.form == MIST):
            able.append((flies, values.effort, piece))
    return min(able)[2] if able else None


def _use_of(kit: Kit, chit: str, casts: bool) -> float:
    values = kit.values_of(chit)
    if values.action is Action.MAGIC:
        return (6.0 - values.time / 2) * casts
    wields = values.action.fights and limits.can_wield(values, kit.weapon)
    if not (wields or (values.action.evades and values.strength >= kit.load)):
        return 2.0 * (values.action is Action.BERSERK)
    strong = wields and kit.weapon is not None and values.strength > ITEMS[kit.weapon].weight
    return 1.5 * (8 - values.time) - 1.2 * values.effort + 1.5 * strong + values.action.evades


@lru_cache(maxsize=256)
def least_missed(kit: Kit, chits: tuple[str, ...], casts: bool) -> tuple[str, ...]:
    """A chit is missed less for every better one of its kind, and much less for a twin."""
    uses = {chit: _use_of(kit, chit, casts) for chit in chits}
    worths: dict[str, float] = {}
    for chit in sorted(chits, key=uses.__getitem__, reverse=True):
        values = kit.values_of(chit)
        kin = [other for other in map(kit.values_of, worths) if other.action is values.action]
        twins = sum((other.time, other.effort) == (values.time, values.effort) for other in kin)
        worths[chit] = uses[chit] * 0.9 ** len(kin) * 0.5**twins
    return tuple(sorted(chits, key=worths.__getitem__))


def spare_first(view: View, name: str) -> tuple[str, ...]:
    """A character's chits, in the order in which he had best fatigue or wound them."""
    who, own = view.individuals[name], view.owned.get(name)
    return least_missed(kit_of(who), tuple(who.chits), bool(own and own.book))

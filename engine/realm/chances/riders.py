"""10.D.3.3: whether to aim at a rider or at his horse."""

from collections.abc import Iterable
from dataclasses import replace

from engine.realm.chances.kits import attacks_with, kit_of
from engine.realm.chances.model import LANES, Figure, Spread
from engine.realm.chances.reading import (
    attack_spell,
    battle_in,
    character_figure,
    denizen_figure,
    values_of_counter,
    weapon_of,
)
from engine.realm.chances.tactics import beyond, kill_chance
from engine.realm.chances.tolls import Toll, guard_after
from engine.realm.combat.blows import Blow, Maneuver, how_it_hits, spell_blows
from engine.realm.content import COUNTERS
from engine.realm.state import Play
from engine.realm.terms import SPELL, Lane
from engine.realm.variants.fumbles import adjusted
from engine.realm.views import View

HORSE_WORTH = 0.5
"""Of its rider's."""


def _kill(blow: Blow, rolls: Spread, mounted: Figure, move: int) -> float:
    """Over the lanes in which a galloping horse may end, with its rider in the next."""
    assert mounted.horse
    guard, gallop = guard_after(mounted, Toll(), blow.at_rider), COUNTERS[mounted.horse].dark.move or 0
    pairs = ((Maneuver(lane, gallop), Maneuver(beyond(lane, Lane.SWING), move)) for lane in LANES)
    hits = (adjusted(blow, horse, own) for horse, own in pairs if how_it_hits(blow, horse))
    return sum(kill_chance(hit, guard, rolls, False) for hit in hits) / len(LANES)


def is_rider_better(blows: Iterable[Blow], rolls: Spread, mounted: Figure, move: int) -> bool:
    """With the best of these blows, against a native whose own move time is given."""
    both = [
        [_kill(replace(blow, at_rider=at_rider), rolls, mounted, move) for at_rider in (False, True)]
        for blow in blows
    ]
    horse, rider = (max((pair[side] for pair in both), default=0) for side in (0, 1))
    return rider >= HORSE_WORTH * horse


def goes_for_rider(view: View, name: str, target: str) -> bool:
    """A character is always worth more than his horse."""
    if target not in view.denizens:
        return True
    who, battle, spell = view.individuals[name], battle_in(view), attack_spell(view, name)
    weapon = weapon_of(who)
    attacks = attacks_with(kit_of(who, view.variant), who.pieces, weapon is not None and weapon.alerted)
    blows = [attack.blows[0] for attack in attacks]
    if spell:
        blows = spell_blows(name, spell.spell, spell.time, [target], Lane.THRUST)
    rolls = character_figure(who, Play(attack=SPELL if spell else None), variant=view.variant).missile
    move = values_of_counter(view, target).face(target in battle.dark).move or 0
    return is_rider_better(blows, rolls, denizen_figure(view, target, battle.clearing), move)

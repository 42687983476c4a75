"""The arithmetic of attacks, as pure functions that the table shares."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from engine.realm.components import ActionChit, Counter, Face
from engine.realm.content import COUNTERS, DAGGER, FORM_FACES, ITEMS, NATIVES, SPELLS, table_row, values_of
from engine.realm.effects import Effect
from engine.realm.state import Play
from engine.realm.terms import Adjustment, Lane, Weight
from engine.realm.variants import PIT, penetrating
from engine.realm.variants.dragon_heads import form_face

ARMOR_ORDER = ("shield", "card", "helmet", "breastplate", "suit")
PIT_ATTACK = Face(special=PIT, length=17)
"""10.C.4.1: a character's reaches as far as a Demon's."""


@dataclass(frozen=True, slots=True)
class Blow:
    """One attack. `harm` is before sharpness; `strong` is the level that a stronger chit adds."""

    attacker: str
    target: str
    lane: Lane
    time: int
    length: int
    harm: Weight | None
    stars: int = 0
    strong: bool = False
    missile: bool = False
    special: str | None = None
    spell: str | None = None
    serial: int = 0
    """Tells apart one attacker's blows at one target."""
    hits_on_ties: bool = False
    ignores_armor: bool = False
    fire: bool = False
    """10.B.3: a missile for which the target rolls."""
    at_rider: bool = False
    adjustment: int | None = None
    """10.D.3.4: what is added to the roll for its harm, which is the sum of the `terms`."""
    terms: tuple[Adjustment, ...] = field(default=(), compare=False)
    sources: tuple[str, ...] | None = field(default=None, compare=False)
    """10.D.3.4.3: all that affected the attacker when it was found to hit."""


@dataclass(frozen=True, slots=True)
class Maneuver:
    lane: Lane
    time: int


class Guard(NamedTuple):
    """What a hit meets. Only a character in his own shape has anything `worn`, or can be wounded."""

    toughness: Weight
    armored: bool = False
    worn: tuple[str, ...] | None = None
    shield_lane: Lane = Lane.THRUST
    padded: bool = False
    """Nothing that strikes his armor wounds him."""
    hardy: bool = False
    """10.A.1: harm that only matches his toughness is a serious wound."""
    rolled: bool = False
    """10.D.3.4: every hit on him is adjusted, and rolled for."""


class Impact(NamedTuple):
    """`dents` is 1 for harm that damages the `armor` struck, and 2 for harm that shatters it."""

    outcome: str
    harm: Weight
    armor: str | None = None
    dents: int = 0
    pierced: tuple[str, ...] = ()


def weapon_blow(
    attacker: str,
    target: str,
    lane: Lane,
    piece: str | ActionChit,
    weapon: str | None,
    alerted: bool,
    effects: Sequence[Effect] = (),
) -> Blow:
    """8.4.5h, 8.4.9f: a Fight chit or gloves, with a weapon or else the dagger, and what works on that."""
    item, played = ITEMS[weapon] if weapon else DAGGER, values_of(piece) if isinstance(piece, str) else piece
    assert item.weapon
    side = item.weapon.alerted if alerted else item.weapon.unalerted
    strong = not item.weapon.missile and played.strength > item.weight
    time = side.time or played.time
    return Blow(
        attacker,
        target,
        lane,
        time,
        item.weapon.length,
        side.harm,
        side.stars + sum(effect.extra_stars for effect in effects),
        strong,
        item.weapon.missile,
        hits_on_ties=any(effect.hits_on_ties for effect in effects),
        ignores_armor=any(effect.ignores_armor for effect in effects),
    )


def face_blow(attacker: str, face: Face, target: str, lane: Lane, serial: int = 0) -> Blow:
    assert face.time is not None
    return Blow(
        attacker,
        target,
        lane,
        face.time,
        face.length,
        face.harm,
        face.stars,
        missile=face.fire,
        special=face.special,
        serial=serial,
        fire=face.fire,
    )


def form_blows(attacker: str, target: str, play: Play, *, fiery: bool = False) -> list[Blow]:
    """A transmorphed character's, and that of his head or club. A Dragon's head may be `fiery` (10.B.3)."""
    played = (play.attack, play.attack_lane), (play.second, play.second_lane)
    return [
        face_blow(attacker, form_face(piece, fiery), target, lane, serial)
        for serial, (piece, lane) in enumerate(played)
        if piece in FORM_FACES and lane
    ]


def spell_blows(
    attacker: str, spell: str, time: int, targets: Sequence[str], lane: Lane, *, blunted: bool = False
) -> list[Blow]:
    """8.4.5l: one at each target. Stones Fly makes at least four, the spare one at the first of three."""
    values = SPELLS[spell]
    face = PIT_ATTACK if spell == PIT else values.attack
    assert face
    count = max(len(targets), values.least_attacks if targets else 0)
    return [
        Blow(
            attacker,
            targets[serial % len(targets)],
            lane,
            face.time or time,
            face.length,
            face.harm,
            face.stars - blunted,
            missile=values.missile,
            special=face.special,
            spell=spell,
            serial=serial,
        )
        for serial in range(count)
    ]


def counter_blow(
    counter: str, dark: bool, target: str, lane: Lane, values: Counter | None = None
) -> Blow | None:
    """The attack of a denizen, head or club, unless this side has none (8.4.7a).

    `values` are its own, if magic has changed them.
    """
    values = values or COUNTERS[counter]
    face = values.face(dark)
    if face.time is None:
        return None
    missile = counter in NATIVES and NATIVES[counter].missile and values.name == NATIVES[counter].name
    return replace(face_blow(counter, face, target, lane), missile=missile or face.fire)


def move_time(denizen: str, dark: bool) -> int:
    time = COUNTERS[denizen].face(dark).move
    assert time is not None
    return time


def how_it_hits(blow: Blow, maneuver: Maneuver | None) -> str | None:
    """8.4.8: undercut, intercept or standing; `None` for a miss."""
    if maneuver is None:
        return "standing"
    if blow.time < maneuver.time + blow.hits_on_ties:
        return "undercut"
    return "intercept" if blow.lane is maneuver.lane else None


def priority(blow: Blow, first_round: bool) -> tuple[int, int]:
    """8.4.9a-b: the lower lands first."""
    return (-blow.length, blow.time) if first_round else (blow.time, -blow.length)


def in_order(blows: Iterable[Blow], first_round: bool) -> list[list[Blow]]:
    """8.4.9a-b: hits in the order in which they land, the simultaneous ones together."""
    key = partial(priority, first_round=first_round)
    return [list(group) for _, group in groupby(sorted(blows, key=key), key)]


def level_of(blow: Blow, armored: bool, missile_shift: int) -> int:
    """Its harm, which may lie beyond either end of the scale."""
    assert blow.harm is not None
    return blow.harm + max(0, blow.stars - armored) + blow.strong + missile_shift


def final_harm(blow: Blow, armored: bool, missile_shift: int = 0) -> Weight:
    """8.4.9e-f: armor takes one sharpness star."""
    return Weight(min(Weight.T, max(Weight.N, level_of(blow, armored, missile_shift))))


def pierces(blow: Blow, armored: bool, missile_shift: int) -> bool:
    """8.4.9j.2: a missile whose harm exceeds Tremendous kills through any armor."""
    return blow.missile and level_of(blow, armored, missile_shift) > Weight.T


def armor_struck(worn: Sequence[str], shield_lane: Lane, lane: Lane) -> str | None:
    """8.4.9j.3: the outermost active piece that covers a lane."""
    return next(armor_layers(worn, shield_lane, lane), None)


def armor_layers(worn: Sequence[str], shield_lane: Lane, lane: Lane) -> Iterator[str]:
    for slot in ARMOR_ORDER:
        for item in worn:
            armor = ITEMS[item].armor
            if (
                armor
                and armor.slot == slot
                and (lane is shield_lane if slot == "shield" else lane in armor.covers)
            ):
                yield item


def impact(blow: Blow, guard: Guard, missile_shift: int = 0, *, wished: bool = False) -> Impact:
    """8.4.9e-n: what a hit does. A wish for strength makes it Tremendous (4.6.8b.3)."""
    worn = () if blow.ignores_armor else guard.worn or ()
    struck = armor_struck(worn, guard.shield_lane, blow.lane) if worn else None
    armored = struck is not None or (guard.armored and not blow.ignores_armor)
    harm = Weight.T if wished else final_harm(blow, armored, missile_shift)
    if guard.worn is None:
        return Impact("killed" if harm >= guard.toughness else "absorbed", harm)
    penetrates = blow.missile and blow.adjustment is not None
    # 10.D.3.5.1: there the star that armor would take counts towards a vital spot.
    if not wished and pierces(blow, armored and not penetrates, missile_shift):
        return Impact("killed", Weight.T if penetrates else harm)
    if struck and penetrates:
        left = penetrating.through(tuple(armor_layers(worn, guard.shield_lane, blow.lane)), harm)
        stopped = "wounded" if left.wounds and not guard.padded else "absorbed"
        outcome = stopped if left.stopped else _on_flesh(left.harm, guard)
        return Impact(outcome, left.harm, left.stopped, pierced=left.pierced)
    if struck and (armor := ITEMS[struck].armor):
        outcome = "wounded" if harm >= Weight.M and not guard.padded else "absorbed"
        return Impact(outcome, harm, struck, (harm >= armor.toughness) + (harm > armor.toughness))
    # 10.A.1: more than Tremendous is not exactly a Tremendous vulnerability.
    if guard.hardy and not wished and level_of(blow, armored, missile_shift) > Weight.T:
        return Impact("killed", harm)
    return Impact(_on_flesh(harm, guard), harm)


def _on_flesh(harm: Weight, guard: Guard) -> str:
    """8.4.9l, 10.A.1."""
    if guard.hardy and harm == guard.toughness:
        return "serious"
    return "killed" if harm >= guard.toughness else "wounded" if harm > Weight.N else "absorbed"


def repositioned(lane: Lane, die: int) -> Lane:
    """8.4.6a."""
    return Lane(table_row("repositioning", die, lane).result)

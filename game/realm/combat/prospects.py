"""What a play would do, by the engine's own arithmetic."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product

from engine.realm.combat import blows
from engine.realm.combat.blows import Blow, Maneuver
from engine.realm.combat.sheets import is_tremendous
from engine.realm.content import COUNTERS, ITEMS, RIDER_OF, STEED_OF, hardiness, table_row, values_of
from engine.realm.state import Play
from engine.realm.terms import ChitState, DiceTable, Lane, Weight
from game.realm.combat.fight import Fight

DIE = range(1, 7)
FEEBLEST_SHOT = min(table_row(DiceTable.MISSILE, roll).amount for roll in DIE)


def is_fickle(counter: str) -> bool:
    """8.4.6c: whether the dice can turn it over."""
    return not is_tremendous(counter) and counter not in RIDER_OF


def _least_harm(blow: Blow, armored: bool) -> Weight:
    return blows.final_harm(blow, armored, FEEBLEST_SHOT * blow.missile)


@dataclass(frozen=True, slots=True)
class Prospect:
    """One character's play, made or only considered."""

    fight: Fight
    who: str
    play: Play
    target: str | None

    @property
    def blow(self) -> Blow | None:
        play, weapon = self.play, self.fight.weapon_of(self.who)
        if not (self.target and play.attack and play.attack_lane):
            return None
        held, alerted = (weapon.id, weapon.alerted) if weapon else (None, False)
        return blows.weapon_blow(self.who, self.target, play.attack_lane, play.attack, held, alerted)

    @property
    def maneuver(self) -> Maneuver | None:
        piece, lane = self.play.maneuver, self.play.maneuver_lane
        return Maneuver(lane, values_of(piece).time) if piece and lane else None

    @property
    def armor(self) -> list[str]:
        return [item.id for item in self.fight.armor_of(self.who)]

    @property
    def horse(self) -> str | None:
        """8.4.9j.1: the horse that he maneuvers on, which takes the blows."""
        return STEED_OF.get(self.play.maneuver or "")

    def hardiness(self, target: str) -> tuple[Weight, bool]:
        """What kills his target, or its horse, and whether it is armored. A character is taken as bare."""
        if target in self.fight.fighters:
            return self.fight.individuals[target].vulnerability, False
        return hardiness(self.fight.front_of(target))

    def considering(self, piece: str, place: str) -> "Prospect":
        """The same with one more piece played, by the place that it is held over."""
        where, _colon, lane = place.partition(":")
        if piece == "attention":
            return replace(
                self, target=place if place in (*self.fight.denizens, *self.fight.fighters) else None
            )
        if where == "attack":
            return replace(self, play=replace(self.play, attack=piece, attack_lane=Lane(lane)))
        if where == "maneuver":
            return replace(self, play=replace(self.play, maneuver=piece, maneuver_lane=Lane(lane)))
        return replace(self, play=replace(self.play, shield_lane=Lane(lane))) if where == "shield" else self

    def harm(self, blow: Blow, missile_roll: int = 1) -> Weight:
        """What his own blow does to its target; for a missile, at best unless the roll is given."""
        if self.fight.individuals[self.who].wished_strength:
            return Weight.T
        shift = table_row(DiceTable.MISSILE, missile_roll).amount if blow.missile else 0
        return blows.final_harm(blow, self.hardiness(blow.target)[1], shift)

    def killing_rolls(self, blow: Blow) -> list[int]:
        """The missile rolls on which a hit kills: all or none, for any other weapon."""
        return [roll for roll in DIE if self.harm(blow, roll) >= self.hardiness(blow.target)[0]]

    def threats(
        self, lanes: Mapping[str, Lane] | None = None, dark: Collection[str] | None = None
    ) -> list[Blow]:
        """The attacks against him, as the counters lie now unless told otherwise."""
        if lanes is None:
            holders = dict.fromkeys(self.fight.counters_of(self.fight.holders_of(self.who)), Lane.THRUST)
            lanes = holders | self.fight.lanes.get(self.who, {})
        dark = self.fight.dark if dark is None else dark
        attacks = (blows.counter_blow(name, name in dark, self.who, lane) for name, lane in lanes.items())
        return [blow for blow in attacks if blow]

    def is_fatal(self, blow: Blow, armor: Collection[str]) -> bool:
        """8.4.7d, 8.4.9n: whether this hit is sure to kill him outright, if it gets past any horse."""
        if blow.special:
            return blow.special == "grip"
        if blows.armor_struck(list(armor), self.play.shield_lane, blow.lane):
            return False
        return _least_harm(blow, armored=False) >= self.fight.individuals[self.who].vulnerability

    # ---- certain death
    @property
    def is_doomed(self) -> bool:
        """Whether he dies however the dice fall, even if his companions kill all that they aim at."""
        faces = (COUNTERS[name].face(dark) for name in self.fight.denizens for dark in (False, True))
        if len(self.fight.denizens) > 1 and any(face.special == "power_of_the_pit" for face in faces):
            return False  # the Pit may swallow his other foes first
        return all(self._dies(lanes, dark) for lanes, dark in self._layouts())

    def _layouts(self) -> Iterator[tuple[dict[str, Lane], frozenset[str]]]:
        """8.4.6: every way that the counters on his sheet can end up."""
        others = (fighter.target for name, fighter in self.fight.fighters.items() if name != self.who)
        spared = self.fight.counters_of(filter(None, others))
        for die, *flips in product(DIE, *[(False, True)] * len(Lane)):
            turned = dict(zip(Lane, flips, strict=True))
            lanes = {
                name: blows.repositioned(lane, die)
                for name, lane in self.fight.lanes.get(self.who, {}).items()
                if name not in spared
            }
            yield lanes, self.fight.dark ^ {n for n in lanes if turned[lanes[n]] and is_fickle(n)}

    def _hits(self, lanes: Mapping[str, Lane], dark: Collection[str]) -> Iterator[list[Blow]]:
        """The hits that land on him, in order, less those of a target that he can kill first."""
        hits = [blow for blow in self.threats(lanes, dark) if blows.how_it_hits(blow, self.maneuver)]
        own, slain = self.blow, tuple[str, ...]()
        if own and own.target in lanes and own.target not in self.fight.mounts and self.killing_rolls(own):
            evasion = Maneuver(lanes[own.target], blows.move_time(own.target, own.target in dark))
            hits += [own] if blows.how_it_hits(own, evasion) else []
        for together in blows.in_order(hits, self.fight.round == 1):
            yield [blow for blow in together if blow is not own and blow.attacker not in slain]
            if own in together:
                slain = self.fight.counters_of([own.target])

    def _dies(self, lanes: Mapping[str, Lane], dark: Collection[str]) -> bool:
        lives = {
            item.id: 1 if item.damaged or ITEMS[item.id].deck else 2 for item in self.fight.armor_of(self.who)
        }
        stamina = sum(now is not ChitState.WOUNDED for now in self.fight.individuals[self.who].chits.values())
        horse = self.horse
        for together in self._hits(lanes, dark):
            if horse:
                toughness, armored = hardiness(horse)
                if any(not blow.special and _least_harm(blow, armored) >= toughness for blow in together):
                    horse = None
                together = [blow for blow in together if blow.special]
            worn = [item for item, left in lives.items() if left > 0]
            if any(self.is_fatal(blow, worn) for blow in together):
                return True
            for blow in (blow for blow in together if not blow.special):
                struck = blows.armor_struck(worn, self.play.shield_lane, blow.lane)
                harm = _least_harm(blow, armored=bool(struck))
                stamina -= harm >= (Weight.M if struck else Weight.L)
                if struck and (armor := ITEMS[struck].armor):
                    lives[struck] -= (harm >= armor.toughness) + (harm > armor.toughness)
        return stamina <= 0

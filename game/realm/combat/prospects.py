"""What a play would do, by the engine's own arithmetic."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product

from engine.realm.combat import blows
from engine.realm.combat.blows import Blow, Maneuver
from engine.realm.combat.sheets import is_tremendous
from engine.realm.components import ActionChit
from engine.realm.content import (
    CONTENT,
    FORM_FACES,
    ITEMS,
    RIDER_OF,
    SPELLS,
    STEED_OF,
    hardiness,
    kind_of,
    table_row,
)
from engine.realm.effects import Effect, effects_from
from engine.realm.state import Play
from engine.realm.terms import SPELL, ChitState, DiceTable, Lane, Weight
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
    def form(self) -> str | None:
        return self.fight.forms.get(self.who)

    @property
    def effects(self) -> list[Effect]:
        return self.fight.individuals[self.who].effects

    def values_of(self, piece: str) -> ActionChit:
        return self.fight.values_of(self.who, piece)

    @property
    def blows(self) -> list[Blow]:
        """By his spell, by his form, or with his weapon."""
        play, weapon = self.play, self.fight.weapon_of(self.who)
        if play.attack == SPELL:
            casting, targets = self.fight.spell_of(self.who), self.fight.targets_of(self.who)
            if not (casting and SPELLS[casting.spell].attack and play.attack_lane):
                return []
            if self.target and not targets:
                targets = [self.target]
            return blows.spell_blows(self.who, casting.spell, casting.time, targets, play.attack_lane)
        if self.target and self.form:
            played = (play.attack, play.attack_lane), (play.second, play.second_lane)
            return [
                blows.face_blow(self.who, FORM_FACES[piece], self.target, lane, serial)
                for serial, (piece, lane) in enumerate(played)
                if piece in FORM_FACES and lane
            ]
        if not (self.target and play.attack and play.attack_lane):
            return []
        held, alerted = (weapon.id, weapon.alerted) if weapon else (None, False)
        values, effects = (
            self.values_of(play.attack),
            effects_from(self.fight.individuals[self.who].weapon_sources),
        )
        return [blows.weapon_blow(self.who, self.target, play.attack_lane, values, held, alerted, effects)]

    @property
    def blow(self) -> Blow | None:
        return next(iter(self.blows), None)

    @property
    def maneuver(self) -> Maneuver | None:
        piece, lane = self.play.maneuver, self.play.maneuver_lane
        return Maneuver(lane, self.values_of(piece).time) if piece and lane else None

    @property
    def armor(self) -> list[str]:
        return [item.id for item in self.fight.armor_of(self.who)]

    @property
    def horse(self) -> str | None:
        """8.4.9j.1: the horse that he maneuvers on, which takes the blows."""
        return STEED_OF.get(self.play.maneuver or "")

    def hardiness(self, target: str) -> tuple[Weight, bool]:
        """What kills his target, or its horse, and whether it is armored."""
        return self.fight.hardiness(self.fight.front_of(target))

    def is_armored(self, blow: Blow) -> bool:
        return self.hardiness(blow.target)[1] and not blow.ignores_armor

    def is_wished(self, blow: Blow) -> bool:
        """4.6.8b.3."""
        return self.fight.individuals[self.who].wished_strength and not (blow.spell or self.form)

    def considering(self, piece: str, place: str) -> "Prospect":
        """The same with one more piece played, by the place that it is held over."""
        where, _colon, lane = place.partition(":")
        if piece == "attention":
            return replace(
                self, target=place if place in (*self.fight.denizens, *self.fight.fighters) else None
            )
        if where == "attack" and kind_of(piece.partition(".")[0]) in CONTENT.parts:
            return replace(self, play=replace(self.play, second=piece, second_lane=Lane(lane)))
        if where == "attack":
            return replace(self, play=replace(self.play, attack=piece, attack_lane=Lane(lane)))
        if where == "maneuver":
            return replace(self, play=replace(self.play, maneuver=piece, maneuver_lane=Lane(lane)))
        return replace(self, play=replace(self.play, shield_lane=Lane(lane))) if where == "shield" else self

    def harm(self, blow: Blow, missile_roll: int = 1) -> Weight:
        """What his own blow does to its target; for a missile, at best unless the roll is given."""
        if blow.special == "grip" or self.is_wished(blow):
            return Weight.T
        if blow.harm is None:
            return Weight.N
        shift = table_row(DiceTable.MISSILE, missile_roll).amount if blow.missile else 0
        return blows.final_harm(blow, self.is_armored(blow), shift)

    def killing_rolls(self, blow: Blow) -> list[int]:
        """The missile rolls on which a hit kills: all or none, for any other weapon."""
        return [roll for roll in DIE if self.harm(blow, roll) >= self.hardiness(blow.target)[0]]

    def threats(
        self, lanes: Mapping[str, Lane] | None = None, dark: Collection[str] | None = None
    ) -> list[Blow]:
        """The attacks against him, as the counters lie now unless told otherwise."""
        if lanes is None:
            monsters = (name for name in self.fight.holders_of(self.who) if name in self.fight.grips)
            holders = dict.fromkeys(self.fight.counters_of(monsters), Lane.THRUST)
            lanes = holders | self.fight.lanes.get(self.who, {})
        dark = self.fight.dark if dark is None else dark
        attacks = (self.fight.blow_of(name, name in dark, self.who, lane) for name, lane in lanes.items())
        effects = self.effects
        return [
            blow
            for blow in attacks
            if blow and not any(effect.wards_off(kind_of(blow.attacker)) for effect in effects)
        ]

    def is_fatal(self, blow: Blow, armor: Collection[str]) -> bool:
        """8.4.7d, 8.4.9n: whether this hit is sure to kill him outright, if it gets past any horse."""
        if blow.special:
            return blow.special == "grip"
        if blows.armor_struck(list(armor), self.play.shield_lane, blow.lane):
            return False
        toughness, armored = self.fight.hardiness(self.who)
        return _least_harm(blow, armored) >= toughness

    # ---- certain death
    @property
    def is_doomed(self) -> bool:
        """Whether he dies however the dice fall, even if his companions kill all that they aim at."""
        spells = any(map(self.fight.spell_of, self.fight.fighters))
        if (spells and self.play.attack != SPELL) or any(effect.shifts for effect in self.effects):
            return False  # another's spell may save him, or a play that is changed after the dice
        faces = (
            self.fight.counter(name).face(dark) for name in self.fight.denizens for dark in (False, True)
        )
        if len(self.fight.denizens) > 1 and any(face.special == "power_of_the_pit" for face in faces):
            return False  # the Pit may swallow his other foes first
        return all(self._dies(lanes, dark) for lanes, dark in self._layouts())

    def _layouts(self) -> Iterator[tuple[dict[str, Lane], frozenset[str]]]:
        """8.4.6: every way that the counters on his sheet can end up."""
        others = (self.fight.targets_of(name) for name in self.fight.fighters if name != self.who)
        spared = self.fight.counters_of(target for targets in others for target in targets)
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
        slain: set[str] = set()
        for own in self.blows:
            deadly = own.special or self.killing_rolls(own)
            if deadly and own.target in lanes and self.fight.front_of(own.target) == own.target:
                evasion = Maneuver(lanes[own.target], self.fight.move_time(own.target, own.target in dark))
                hits += [own] if blows.how_it_hits(own, evasion) else []
        for together in blows.in_order(hits, self.fight.round == 1):
            yield [blow for blow in together if blow.attacker not in (self.who, *slain)]
            slain.update(
                self.fight.counters_of(blow.target for blow in together if blow.attacker == self.who)
            )

    def _dies(self, lanes: Mapping[str, Lane], dark: Collection[str]) -> bool:
        lives = {
            item.id: 1 if item.damaged or ITEMS[item.id].deck else 2 for item in self.fight.armor_of(self.who)
        }
        stamina = sum(now is not ChitState.WOUNDED for now in self.fight.individuals[self.who].chits.values())
        horse, padded = self.horse, any(effect.armor_stops_wounds for effect in self.effects)
        for together in self._hits(lanes, dark):
            if horse:
                toughness, armored = hardiness(horse)
                if any(not blow.special and _least_harm(blow, armored) >= toughness for blow in together):
                    horse = None
                together = [blow for blow in together if blow.special]
            worn = [item for item, left in lives.items() if left > 0]
            if any(self.is_fatal(blow, worn) for blow in together):
                return True
            for blow in (blow for blow in together if not (blow.special or self.form)):
                struck = blows.armor_struck(worn, self.play.shield_lane, blow.lane)
                harm = _least_harm(blow, armored=bool(struck))
                stamina -= harm >= (Weight.M if struck else Weight.L) and not (struck and padded)
                if struck and (armor := ITEMS[struck].armor):
                    lives[struck] -= (harm >= armor.toughness) + (harm > armor.toughness)
        return stamina <= 0

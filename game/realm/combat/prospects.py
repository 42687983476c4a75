"""What a play would do, by the engine's own arithmetic."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from engine.realm.combat import blows
from engine.realm.combat.blows import Blow, Maneuver
from engine.realm.combat.sheets import is_fickle as is_fickle
from engine.realm.components import ActionChit
from engine.realm.content import (
    CONTENT,
    STEED_OF,
    kind_of,
    table_row,
)
from engine.realm.effects import Effect, effects_from
from engine.realm.state import Play
from engine.realm.terms import SPELL, Action, DiceTable, Lane, Weight
from engine.realm.variants import fumbles, riding
from game.realm.combat.fight import Fight

DIE = range(1, 7)
FEEBLEST_SHOT = min(table_row(DiceTable.MISSILE, roll).amount for roll in DIE)


def _least_harm(blow: Blow, armored: bool) -> int:
    return blows.level_of(blow, armored, FEEBLEST_SHOT * blow.missile)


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
        return riding.aimed(self._blows(), self.fight.fighters[self.who].riders)

    def _blows(self) -> list[Blow]:
        play, weapon = self.play, self.fight.weapon_of(self.who)
        if play.attack == SPELL:
            casting, targets = self.fight.spell_of(self.who), self.fight.targets_of(self.who)
            if not (casting and self.fight.variant.is_attack(casting.spell) and play.attack_lane):
                return []
            if self.target and not targets:
                targets = [self.target]
            blunted = fumbles.is_blunted(self.fight.variant, casting.spell, casting.piece, casting.time)
            return blows.spell_blows(
                self.who, casting.spell, casting.time, targets, play.attack_lane, blunted=blunted
            )
        if self.target and self.form:
            return blows.form_blows(self.who, self.target, play, fiery=self.fight.variant.dragon_heads)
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
        return self.fight.hardiness(self.struck(target))

    def struck(self, target: str) -> str:
        """10.D.3.3: the horse, unless he aims at its rider."""
        if target in self.fight.fighters[self.who].riders:
            return target
        return self.fight.steed_of(target) or self.fight.front_of(target)

    def adjusted(self, blow: Blow, *, elsewhere: bool = False) -> Blow:
        """10.D.3.4: against a target in its lane or `elsewhere`. A sealed maneuver is taken to be as fast."""
        fight, other = self.fight, next(lane for lane in Lane if lane is not blow.lane)
        if blow.target not in fight.denizens:
            return fumbles.adjusted(blow, Maneuver(other if elsewhere else blow.lane, blow.time))
        own = Maneuver(other, fight.counter(blow.target).face(blow.target in fight.dark).move or 0)
        front = Maneuver(other if elsewhere else blow.lane, fight.move_time(blow.target))
        return fumbles.adjusted(blow, front, own if blow.target in fight.mounts else None)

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
        if (
            where == "maneuver"
            and self.fight.variant.optional_combat
            and self.horse
            and piece not in STEED_OF
        ):
            return replace(self, play=replace(self.play, own=piece, own_lane=Lane(lane)))
        if where == "maneuver":
            return replace(self, play=replace(self.play, maneuver=piece, maneuver_lane=Lane(lane)))
        return replace(self, play=replace(self.play, shield_lane=Lane(lane))) if where == "shield" else self

    def harm(self, blow: Blow, missile_roll: int = 1, *, elsewhere: bool = False) -> Weight:
        """What his own blow does to its target; for a missile, at best unless the roll is given."""
        return Weight(min(Weight.T, max(Weight.N, self._level(blow, missile_roll, elsewhere))))

    def _level(self, blow: Blow, missile_roll: int, elsewhere: bool) -> int:
        """10.A.1: only harm beyond the scale kills someone berserk outright, as a grip does."""
        if blow.special == "grip" or self.is_wished(blow):
            return Weight.T + (blow.special == "grip")
        if blow.harm is None:
            return Weight.N
        shift = table_row(DiceTable.MISSILE, missile_roll).amount if blow.missile else 0
        if self.fight.variant.optional_combat:
            shift = fumbles.shift_for(self.adjusted(blow, elsewhere=elsewhere), missile_roll)
        return blows.level_of(blow, self.is_armored(blow), shift)

    def killing_rolls(self, blow: Blow, *, elsewhere: bool = False) -> list[int]:
        """The missile rolls on which a hit kills: all or none, for any other weapon."""
        needed = self.hardiness(blow.target)[0] + self._is_hardy(self.struck(blow.target))
        return [roll for roll in DIE if self._level(blow, roll, elsewhere) >= needed]

    def _is_hardy(self, name: str) -> bool:
        """10.A.1."""
        return (
            self.fight.variant.serious_wounds and name in self.fight.fighters and name not in self.fight.forms
        )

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
        if self.fight.variant.optional_combat:  # it may be fumbled
            return False
        return _least_harm(blow, armored) >= toughness + self._is_hardy(self.who)

    @property
    def is_doomed(self) -> bool:
        """Whether he dies however the dice fall, even if his companions kill all that they aim at."""
        from engine.realm.chances.rounds import is_doomed

        assert self.fight.view is not None
        return is_doomed(self.fight.view, self.who, self.play, self.target)

    @property
    def is_hopeless(self) -> bool:
        """Whether he is doomed with any pair of his pieces in any lanes, even a pair that is not allowed."""
        pieces = self.fight.individuals[self.who].pieces
        unlike = {self.values_of(piece): piece for piece in pieces if piece not in STEED_OF}
        attacks = [piece for values, piece in unlike.items() if values.action.fights]
        on_foot = [
            piece for values, piece in unlike.items() if values.action.evades or values.action is Action.DUCK
        ]
        maneuvers = sorted(on_foot, key=lambda piece: self.values_of(piece).time)[:1]
        maneuvers += [piece for piece in pieces if piece in STEED_OF]
        if self.fight.spell_of(self.who):
            attacks = [SPELL] if self.blows else []
        nothing: Sequence[str | None] = [None]
        plays = (
            replace(
                self.play,
                attack=attack,
                attack_lane=attack_lane if attack else None,
                maneuver=maneuver,
                maneuver_lane=maneuver_lane if maneuver else None,
            )
            for attack, maneuver, attack_lane, maneuver_lane in product(
                attacks or nothing, maneuvers or nothing, Lane, Lane
            )
        )
        return all(replace(self, play=play).is_doomed for play in plays)

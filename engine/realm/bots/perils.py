"""What an evening in each clearing would cost or earn him."""

from dataclasses import dataclass, replace

from engine.realm.bots.casting import A_COLOUR, stroke
from engine.realm.bots.guises import Guise, on_foot, wakeable
from engine.realm.bots.situation import Situation
from engine.realm.bots.stakes import PHASE, Gain
from engine.realm.chances.arrivals import ROWS
from engine.realm.chances.sizing import Sizing, size_up
from engine.realm.content import MEMBERS, NATIVES, bounty_of
from engine.realm.magic.bewitching import MELT
from engine.realm.natives.meeting import AFFRONT_COST
from engine.realm.terms import ChitState, Purpose, Relationship
from engine.realm.variants.grudges import cost_of_killing

LIVES = (20, 40, 80, 160, 320)
"""In bounty points. There are few, so that fights already sized up are met again."""
WORTH_A_FEUD = 4.0
"""Natives are attacked only for more than this, since they are also his market."""
SECOND_THOUGHTS = 2.0
CLOSELY = 24
BLUNTING = 0.85
FLIGHT = 1.4
"""What running away costs him tomorrow."""
HOST = 8
"""More foes than this are not sized up at all."""
DEADLY_BOUNTY = 25
CORNERED = 0.4
TRAPPED = 0.7
"""The chance of death in a fight that he would have run from, had he the chits."""
WORN_RISK = 0.05
UNSEEN_RISK = 0.008
"""A sampled fight misses the rare death, which is likelier the more blows get through."""


@dataclass(frozen=True, slots=True)
class Evening:
    """The points for ending a turn `hidden` or `exposed`. `prey` is the part that is there already."""

    hidden: float
    exposed: float
    prey: float
    guarded: bool


@dataclass(frozen=True, slots=True)
class Fight:
    sizing: Sizing
    guise: Guise
    worth: float


class Perils:
    def __init__(self, situation: Situation, *, fresh: bool = False) -> None:
        """`fresh` supposes him rested."""
        self._situation, self._fresh = situation, fresh
        worn = [now for now in situation.who.chits.values() if now in (ChitState.FATIGUED, ChitState.WOUNDED)]
        self._worn = 0 if fresh else max(0, len(worn) + worn.count(ChitState.WOUNDED) - 1)
        stakes = situation.stakes
        in_bounty = stakes.life / ((stakes.rates.fame + stakes.rates.notoriety) / 2)
        self.life = min(LIVES, key=lambda life: max(life / in_bounty, in_bounty / life))
        self._fights: dict[tuple[tuple[str, ...], bool], float] = {}
        self._evenings: dict[str, Evening] = {}

    def at_hand(self, foes: tuple[str, ...], unseen: bool) -> Fight:
        """Closely, as things stand, and in his best guise."""
        view, fights = self._situation.view, []
        for guise in self._situation.guises:
            seen = replace(
                view,
                individuals={**view.individuals, guise.who.id: on_foot(guise.who) if unseen else guise.who},
            )
            sizing = size_up(seen, guise.who.id, foes, hidden=unseen, life=self.life, care=CLOSELY)
            fights.append(Fight(sizing, guise, self.worth(sizing) - self._price(guise, sizing)))
        return max(fights, key=lambda fight: fight.worth)

    def _lure_of(self, foes: tuple[str, ...]) -> float:
        if not foes or foes[0] not in NATIVES:
            return self.fight(foes, True)
        level = self._situation.who.relationships[NATIVES[foes[0]].group]
        grudge = cost_of_killing(self._situation.view.variant, level)
        return self.fight(foes, True) - WORTH_A_FEUD * (1 + grudge / 2)

    def ambush(self, foes: tuple[str, ...]) -> Fight | None:
        """He does what he came for, unless a closer look shows it to be clearly bad."""
        fight = self.at_hand(foes, True) if self._lure_of(foes) > 0 else None
        return fight if fight and fight.worth > -SECOND_THOUGHTS else None

    def _prey(self, clearing: str, foes: tuple[str, ...]) -> float:
        """Beside them he looks closely, or he might wait for ever for a fight that he will not begin."""
        worth = max(0, self._lure_of(foes))
        beside = worth and clearing == self._situation.who.place and not stroke(self._situation, foes, True)
        return 0 if beside and not self.ambush(foes) else worth

    def _price(self, guise: Guise, sizing: Sizing) -> float:
        return A_COLOUR * (1 if guise.casting else sizing.flee * (guise.who is not self._situation.who))

    def bounty(self, foes: tuple[str, ...]) -> float:
        return self._situation.glancers[0].at(foes, True).notoriety

    def worth(self, sizing: Sizing, worn: int = 0) -> float:
        """A fight that was sized up for him at his best goes worse for each chit that is `worn`."""
        stakes, edge = self._situation.stakes, BLUNTING**worn
        wear = PHASE * (sizing.fatigue + 1.5 * sizing.wounds + 3 * sizing.armor) + FLIGHT * sizing.flee / 2
        wear *= min(1, self._situation.days_left / 3)
        bounty = stakes.worth(Gain(fame=sizing.fame, notoriety=sizing.notoriety))
        blows = sizing.wounds + sizing.armor
        die = min(
            1,
            sizing.die / edge
            + UNSEEN_RISK * (blows + sizing.fatigue / 2 * (not sizing.can_run))
            + WORN_RISK * worn * min(1, blows),
        )
        return bounty * edge - stakes.life * die - wear

    def fight(self, foes: tuple[str, ...], hidden: bool) -> float:
        """A hidden character may always stay out of it."""
        if not foes or not self._situation.view.variant.has_combat:
            return 0
        if (foes, hidden) not in self._fights:
            self._fights[foes, hidden] = self._fight(foes, hidden)
        return self._fights[foes, hidden]

    def _fight(self, foes: tuple[str, ...], hidden: bool) -> float:
        situation = self._situation
        if len(foes) > HOST:
            away = situation.outruns(foes) or wakeable(situation.view, situation.who, MELT)
            return 0 if hidden else -FLIGHT if away else -situation.stakes.life
        worths = [0 if hidden else -situation.stakes.life]
        for guise, glancer in zip(situation.guises, situation.glancers, strict=True):
            sizing = glancer.at(foes, hidden)
            worth = self.worth(sizing, 0 if guise.casting else self._worn) - self._price(guise, sizing)
            lamed = guise.who is situation.who and not self._fresh and situation.is_lamed
            trapped = lamed and sizing.can_run and not situation.outruns(foes)
            worths.append(worth - trapped * TRAPPED * situation.stakes.life * sizing.flee)
            if sizing.can_run and not trapped:
                worths.append(-FLIGHT - A_COLOUR * (guise.who is not situation.who))
        if blow := stroke(situation, foes, hidden):
            worths.append(blow[0] + (0 if hidden else max(worths) / 2))
        return max(worths)

    def evening(self, clearing: str) -> Evening:
        if clearing not in self._evenings:
            self._evenings[clearing] = self._evening(clearing)
        return self._evenings[clearing]

    def _evening(self, clearing: str) -> Evening:
        situation = self._situation
        there = situation.monsters.get(clearing, ())
        prey, exposed = self._prey(clearing, there), self.fight(there, False)
        hidden, undisturbed = 0.0, 1.0
        for group in situation.arrivals(clearing):
            undisturbed -= group.chance
            exposed += group.chance * self._joined_by(there, group.monsters)
            stays_away = (
                situation.view.variant.quiet_monsters and not situation.view.denizens[group.monsters[0]].place
            )
            hidden += 0 if there or stays_away else group.chance * self.fight(group.monsters, True)
        prey *= max(0.5, undisturbed)
        for name, natives in situation.natives.get(clearing, {}).items():
            if situation.view.variant.has_feuds:
                exposed += self.meeting(clearing, name, situation.who.relationships[name])
                prey = max(prey, 0 if there else self._prey(clearing, natives))
        for name in situation.callers.get(clearing, ()) if situation.view.variant.has_feuds else ():
            exposed += self.meeting(clearing, name, situation.who.relationships[name]) / len(ROWS)
        return Evening(hidden + prey, exposed, prey, bool(there))

    def cornered(self, clearing: str) -> float:
        """8.3.8b: in sight there, having come from where monsters are. He can only run back towards them."""
        there = self._situation.monsters.get(clearing)
        groups = (
            [(there, 1.0)]
            if there
            else [(one.monsters, one.chance) for one in self._situation.arrivals(clearing)]
        )
        return self.evening(clearing).exposed + sum(chance * self._trap(foes) for foes, chance in groups)

    def _trap(self, foes: tuple[str, ...]) -> float:
        if len(self._situation.guises) > 1 or not self._situation.view.variant.has_combat:
            return 0
        sizing = self._situation.glancers[0].at(foes, False)
        standing = self.worth(sizing, self._worn) - CORNERED * self._situation.stakes.life * sizing.flee
        return min(0, standing - self.fight(foes, False))

    def _joined_by(self, there: tuple[str, ...], newcomers: tuple[str, ...]) -> float:
        """Two bands at once are far worse than each by itself, unless he can run from both."""
        situation, alone = self._situation, self.fight(newcomers, False)
        if not there or not situation.view.variant.has_combat:
            return alone
        if situation.outruns(there + newcomers) or wakeable(situation.view, situation.who, MELT):
            return 0
        menace = min(1, sum(map(bounty_of, there + newcomers)) / DEADLY_BOUNTY)
        return max(-situation.stakes.life, min(2 * alone, -menace * situation.stakes.life))

    def meeting(self, clearing: str, group: str, level: Relationship) -> float:
        """8.2.2: the evening's roll, for one who is in sight."""
        situation = self._situation
        chances = situation.meeting(clearing, Purpose.BATTLE, level)
        if not any(result == "block_battle" and chance for (result, _), chance in chances.items()):
            return 0
        battle = min(0, self.fight(situation.natives.get(clearing, {}).get(group) or MEMBERS[group], False))
        losses = {
            "block_battle": battle,
            "insult": max(battle, situation.stakes.worth(Gain(notoriety=-AFFRONT_COST))),
            "challenge": max(battle, situation.stakes.worth(Gain(fame=-AFFRONT_COST))),
        }
        return sum(chance * losses.get(result, 0) for (result, _), chance in chances.items())

"""The adventurer in a fight: each card is weighed by the exact odds with and without it."""

from engine.core.bots import Advice
from engine.core.decisions import DONE, Decision
from engine.kingdom import blows
from engine.kingdom.bots.playing import Play, plays_in
from engine.kingdom.bots.reasons import Why, advice, percent
from engine.kingdom.bots.valuing import HEART, OBJECT, life_worth, reserve
from engine.kingdom.content import FOES
from engine.kingdom.kit import kit_of
from engine.kingdom.odds import Side, arms_of, opponent_of, side_of, value_of
from engine.kingdom.terms import Deed, Moment
from engine.kingdom.views import HeroView, View

_LOOT = 150
_THRIFT = 1.6
"""Against dwellers a card must gain this many times its cost, or it is kept for a guardian."""


class _Bout:
    def __init__(self, view: View, hero: HeroView) -> None:
        assert view.fight is not None
        self.fight, self.hero, self.arms = view.fight, hero, arms_of(kit_of(hero))
        self.foe = FOES[view.fight.foe] if view.fight.foe else None
        self.mine = side_of(hero)
        self.other, self.theirs = opponent_of(view, hero)
        self.is_great = self.foe is None or self.foe.is_guardian
        self.prize, self.life = _LOOT + OBJECT * self.is_great, life_worth(hero)

    def worth(self, mine: Side, theirs: Side, more_hits: int = 0) -> float:
        """Once the hits on the table have landed."""
        fight = self.fight
        my_attack = fight.striker == self.hero.seat
        if fight.moment is Moment.AFTER_ATTACK:
            theirs, my_attack = self._hurt(theirs, fight.hits + more_hits), False
        elif fight.moment is Moment.UNDER_ATTACK:
            mine, my_attack = mine._replace(life=mine.life - max(0, fight.hits - mine.ward), ward=0), True
        elif fight.moment is Moment.AFTER_DEFENCE:
            my_attack = True
        win, hearts = value_of(self.arms, self.other, mine, theirs, my_attack)
        return win * (self.prize + self.life) + HEART * hearts

    def worth_with(self, play: Play) -> float | None:
        """None for a card that is better played at another moment."""
        mine, theirs, moment = self.mine, self.theirs, self.fight.moment
        if play.deed is Deed.HEAL:
            hearts = min(self.hero.most_hearts, mine.life + play.amount)
            fully = hearts == mine.life + play.amount or moment is Moment.UNDER_ATTACK
            return self.worth(mine._replace(life=hearts), theirs) if fully else None
        if play.deed is Deed.SMITE:
            return self.worth(mine, self._hurt(theirs, play.amount))
        if play.deed is Deed.HEX:
            return self.worth(mine._replace(hex=play.amount), theirs)
        if play.deed is Deed.EMPOWER and moment is Moment.BEFORE_ATTACK:
            return self.worth(mine._replace(dice=play.amount), theirs)
        if play.deed is Deed.WARD and moment is Moment.UNDER_ATTACK:
            return self.worth(mine._replace(ward=play.amount), theirs)
        resistance = blows.resistance_of(self.foe)
        if play.deed is Deed.SHARPEN and moment is Moment.AFTER_ATTACK:
            boosts = (play.amount,) * play.times
            blow = blows.best_blow(tuple(sorted(self.fight.dice)), resistance, self.arms.boosts, boosts)
            return self.worth(mine, theirs, blow.hits - self.fight.hits)
        if play.deed is Deed.RETRY:
            miss = ((resistance.least - 1) / 6) ** play.amount
            return miss * self.worth(mine, theirs) + (1 - miss) * self.worth(mine, theirs, 1)
        return None

    def chance(self) -> float:
        """To win from the hero's attack, counting what potions and spells may yet save."""
        hero = self.hero
        mine = self.mine._replace(
            life=hero.hearts + int(0.7 * reserve(hero.cards, hero.singles, hero.doubles))
        )
        return value_of(self.arms, self.other, mine, self.theirs, True)[0]

    def danger(self) -> int:
        """The dice of the enemy's next attack."""
        return blows.foe_dice(self.foe, self.theirs.life, self.mine.hex) if self.foe else self.hero.hearts

    def _hurt(self, theirs: Side, hits: int) -> Side:
        return theirs._replace(
            life=blows.life_after(self.foe, theirs.life, hits) if self.foe else theirs.life - hits
        )


def cast(view: View, hero: HeroView, decision: Decision) -> Advice:
    return _best_play(_Bout(view, hero), plays_in(decision)) or advice(DONE, Why.SAVE_SPIRIT)


def fight(view: View, hero: HeroView, decision: Decision) -> Advice:
    bout, plays = _Bout(view, hero), plays_in(decision)
    win = bout.chance()
    staying, escapes = win * bout.prize - (1 - win) * bout.life, []
    if hero.hearts <= bout.danger() + 1 and (flee := decision.option("flee")):
        caught = ((int(flee.detail("needs") or 0) - 1) / 6) ** hero.hearts
        escapes.append((-caught * bout.life - HEART, flee))
    if hero.hearts <= bout.danger():
        escapes += [(-play.cost, play.option) for play in plays if play.deed is Deed.ESCAPE]
    if escapes and (best := max(escapes, key=lambda escape: escape[0]))[0] > staying:
        return advice(best[1], Why.FLEE, chance=percent(win))
    plain = value_of(bout.arms, bout.other, bout.mine, bout.theirs, True)[0]
    return _best_play(bout, plays) or advice("attack", Why.ATTACK, chance=percent(plain))


def _best_play(bout: _Bout, plays: list[Play]) -> Advice | None:
    if not plays:
        return None
    plain, best, most = bout.worth(bout.mine, bout.theirs), None, 0.0
    for play in plays:
        if play.deed is Deed.RESTORE and bout.is_great and not bout.hero.singles + bout.hero.doubles:
            if reserve(bout.hero.cards, 1, 0) > reserve(bout.hero.cards, 0, 0):
                return advice(play.option, Why.RECOVER)
        elif (worth := bout.worth_with(play)) is not None:
            gain = worth - plain - play.cost * (1 if bout.is_great else _THRIFT)
            # By the counter, so that a double is not spent where a single would do.
            if gain > 1e-6 and (gain := (worth - plain) / (play.cost + 10)) > most:
                best, most = play, gain
    return advice(best.option, Why.TURN_THE_FIGHT) if best else None
